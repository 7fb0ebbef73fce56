//! `twotone check`: a checker in testlib's convention, or the ICPC package's.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};
use twotone::file::{Reader, Reading};
use twotone::puzzle::{Game, Puzzle, Rejection};
use twotone::text::{ReadError, Tokens, printable};

use crate::arguments::{self, flag, is_set, path, value};
use crate::exit::{Failure, shown};
use crate::input::{Input, note_reading};
use crate::options;
use crate::problem::html;
use crate::watch::Watch;

type Verdict = Result<String, Rejection>;

pub fn command() -> Command {
    Command::new("check").about("Judge an output, with testlib's verdicts and exit statuses").defer(|command| {
        command
            .args([
                arguments::puzzle(|_| true),
                path("INPUT", "The puzzle").required(true),
                path("OUTPUT", "The output to judge; - for standard input").required(true),
                path("ANSWER", "The judges' answer. It is not needed, but it must be right"),
                path("REPORT", "A file to write the verdict in").allow_hyphen_values(true),
                path("MORE", "-appes, for the report as testlib's XML; with --kattis, anything")
                    .num_args(1..)
                    .allow_hyphen_values(true),
            ])
            .args(named_options())
            .after_help(
                "Exit status: 0 accepted, 1 wrong answer, 2 wrong format, 3 a fault on the judge's side.\n\n\
                 Example:\n  ./solution < in.txt | twotone check bisect in.txt -",
            )
    })
}

fn named_options() -> impl Iterator<Item = Arg> {
    let kattis =
        "Take INPUT ANSWER FEEDBACK_DIR, read the output from standard input, and exit 42 or 43";
    [flag("kattis", kattis).requires("ANSWER")]
        .into_iter()
        .chain(options::of_all_games(Game::options))
        .chain([arguments::symbols_option(), arguments::time_limit_option()])
        .chain(arguments::image_options())
        .chain(["testset", "group"].map(ignored_option))
}

/// One of testlib's options that makes no difference here.
pub fn ignored_option(name: &'static str) -> Arg {
    Arg::new(name).long(name).value_parser(value_parser!(OsString)).hide(true)
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    let [input, second, third, fourth] =
        ["INPUT", "OUTPUT", "ANSWER", "REPORT"].map(|name| value::<PathBuf>(arguments, name));
    let is_kattis = is_set(arguments, "kattis");
    let (output, answer, report) = match is_kattis {
        true => (Some("-".into()), second, third.map(|folder| folder.join("judgemessage.txt"))),
        false => (second, third, fourth),
    };
    let is_xml = match further_arguments(arguments, is_kattis) {
        Ok(is_xml) => is_xml,
        Err(usage) => return conclude(&Err(usage), is_kattis),
    };
    let (input, output) = (input.unwrap_or_default(), output.unwrap_or_default());
    let mut verdict = judge(arguments, &input, &output, answer.as_deref());
    if let Some(report) = report {
        let text = if is_xml { xml(&verdict) } else { line(&verdict) };
        // A plain write needs no /proc, and no right to make other files beside the report.
        let written = match Input(&report).is_standard() {
            true => io::stdout().write_all(text.as_bytes()),
            false => fs::write(&report, text),
        };
        match written {
            // The ICPC format's verdict is the status, and its message may be left out.
            Err(error)
                if is_kattis && matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem) => {}
            Err(error) => verdict = Err(Failure::writing(&shown(&report), &error).into()),
            Ok(()) => {}
        }
    }
    conclude(&verdict, is_kattis)
}

/// Whether the words after the files ask for the report as XML. The ICPC format allows any words
/// there, but a rule among them would be lost, so that is refused.
fn further_arguments(arguments: &ArgMatches, is_kattis: bool) -> Result<bool, Rejection> {
    let unexpected =
        |word: &str, hint| Rejection::Fail(format!("unexpected argument '{word}'{hint}"));
    let words = |name| arguments.get_raw(name).into_iter().flatten().map(OsStr::to_string_lossy);
    if let Some(word) =
        words("REPORT").find(|word| !is_kattis && word.len() > 1 && word.starts_with('-'))
    {
        return Err(unexpected(&word, ""));
    }
    let (mut more, mut is_xml) = (words("MORE"), false);
    while let Some(word) = more.next() {
        let name = word.strip_prefix("--").and_then(|rest| rest.split('=').next());
        match &*word {
            "--testset" | "--group" => drop(more.next()),
            _ if name.is_some() && named_options().any(|option| option.get_long() == name) => {
                return Err(unexpected(&word, ": give it before the files"));
            }
            _ if is_kattis => {}
            "-appes" | "-APPES" => is_xml = true,
            _ => return Err(unexpected(&word, "")),
        }
    }
    Ok(is_xml)
}

/// Bad usage is the judge's fault, and has its status.
pub fn refuse_usage(error: &clap::Error) -> ExitCode {
    let message = error.to_string();
    let first_paragraph = message.lines().take_while(|line| !line.is_empty()).map(str::trim);
    let reason = first_paragraph.collect::<Vec<_>>().join(" ");
    conclude(&Err(Rejection::Fail(reason.trim_start_matches("error: ").into())), false)
}

fn judge(arguments: &ArgMatches, input: &Path, output: &Path, answer: Option<&Path>) -> Verdict {
    let (game, input, output) = (arguments::game(arguments), Input(input), Input(output));
    if [Some(input), Some(output), answer.map(Input)]
        .iter()
        .flatten()
        .filter(|file| file.is_standard())
        .count()
        > 1
    {
        return Err(Rejection::Fail("only one file can be standard input".into()));
    }
    let rules = options::given(game, Game::options, arguments)?;
    let (symbols, image) = (value(arguments, "symbols"), arguments::image_choices(arguments));
    let reading = Reading { game: Some(game), rules, symbols, image, ..Reading::default() };
    let read = || {
        let entry = Reader::new(input.open().map_err(ReadError::Io)?, &reading).only()?;
        note_reading(&input.name(), &entry);
        entry.build()
    };
    let (puzzle, _) = read().map_err(|error| Failure::of_input(&input.name(), &error))?;
    let unreadable =
        |file: Input, error| Rejection::Fail(format!("cannot read {}: {error}", file.name()));

    if let Some(answer) = answer.map(Input) {
        // Graders that always pass an answer pass an empty one where they have none.
        let mut first = Vec::new();
        let mut file = answer.open().map_err(|error| unreadable(answer, error))?;
        file.by_ref().take(1).read_to_end(&mut first).map_err(|error| unreadable(answer, error))?;
        if !first.is_empty() {
            check(&*puzzle, &mut first.chain(file), arguments).map_err(|rejection| {
                Rejection::Fail(format!("the judges' answer is not accepted: {rejection}"))
            })?;
        }
    }
    match output.open() {
        Ok(mut file) => check(&*puzzle, &mut file, arguments),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(Rejection::WrongFormat(format!("there is no output file {}", output.name())))
        }
        Err(error) => Err(unreadable(output, error)),
    }
}

fn check(puzzle: &dyn Puzzle, output: &mut dyn Read, arguments: &ArgMatches) -> Verdict {
    let watch = Watch::new(arguments::time_limit(arguments));
    watch.run(|search| puzzle.check(&mut Tokens::new(&mut watch.patient(output)), search))
}

fn line(verdict: &Verdict) -> String {
    let text =
        verdict.as_ref().map_or_else(Rejection::to_string, |verified| format!("ok {verified}"));
    text.lines().next().unwrap_or_default().chars().map(printable).chain(['\n']).collect()
}

/// testlib's form. All of it is ASCII, which the encoding that testlib names includes.
fn xml(verdict: &Verdict) -> String {
    let (outcome, reason) = match verdict {
        Ok(reason) => ("accepted", reason),
        Err(Rejection::WrongAnswer(reason)) => ("wrong-answer", reason),
        Err(Rejection::WrongFormat(reason)) => ("presentation-error", reason),
        Err(Rejection::Fail(reason)) => ("fail", reason),
    };
    let reason = html::escaped(&reason.chars().map(printable).collect::<String>());
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{outcome}\">{reason}</result>\n"
    )
}

fn conclude(verdict: &Verdict, is_kattis: bool) -> ExitCode {
    let _ = io::stderr().write_all(line(verdict).as_bytes());
    let (testlib, kattis) = match verdict {
        Ok(_) => (0, 42),
        Err(Rejection::WrongAnswer(_)) => (1, 43),
        Err(Rejection::WrongFormat(_)) => (2, 43),
        Err(Rejection::Fail(_)) => (3, 3),
    };
    ExitCode::from(if is_kattis { kattis } else { testlib })
}

impl From<Failure> for Rejection {
    fn from(failure: Failure) -> Self {
        Self::Fail(failure.message.unwrap_or_else(|| "the report's reader has left".into()))
    }
}
