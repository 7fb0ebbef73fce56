//! `twotone solve`, and `twotone flip`, `twotone mines` and the other solvers.

mod job;
mod report;

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command};
use job::Job;
use report::{OutputOptions, Report};
use twotone::api::Question;
use twotone::file::Reading;
use twotone::puzzle::{Game, Rules};
use twotone::text::Style;
use twotone::{Size, puzzles};

use crate::arguments::{self, flag, is_set, option, path, value};
use crate::destination::{Destination, Form};
use crate::exit::{Exit, Failure, note};
use crate::input::Input;
use crate::{Outcome, options, watch};

/// The subcommand of one game.
pub fn command(game: &Game) -> Command {
    Command::new(game.name).about(game.summary).defer(|command| {
        let game = puzzles::find(command.get_name()).expect("the subcommand is named for its game");
        let preset = game.preset.as_ref().map(|preset| {
            let size = option(preset.name, "N|HxW", preset.help).value_parser(str::parse::<Size>);
            size.conflicts_with("FILE")
        });
        command
            .long_about(game.rules)
            .args(options::of_game(game, Game::options))
            .args(preset)
            .args(shared_arguments(game.counts))
            .after_help(format!(
                "An option here overrides the same rule in the file.\n\n\
                 Examples:\n  twotone gen {name} --size 6 | twotone {name} --explain\n  \
                 twotone {name} puzzle.txt -o answer.svg",
                name = game.name
            ))
    })
}

/// The subcommand for any game.
pub fn any_command() -> Command {
    Command::new("solve").about("Solve puzzles that name their own game and rules").defer(
        |command| {
            command
                .arg(arguments::fallback_option())
                .args(shared_arguments(true))
                .after_help("Example:\n  twotone gen cut --parts 3 | twotone solve --explain")
        },
    )
}

fn shared_arguments(counts: bool) -> impl Iterator<Item = Arg> {
    let files = path("FILE", "Text, JSON or a picture; standard input for none, or for -");
    let counting = [
        flag("count", "Print only the number of solutions").conflicts_with("all"),
        flag("all", "Print every solution"),
    ];
    let [cells, invert] = arguments::image_options();
    counting.into_iter().filter(move |_| counts).chain([
        files.action(ArgAction::Append),
        flag("explain", "After the answer, say why it is right"),
        flag("json", "Print one JSON object a line"),
        arguments::output_option(),
        arguments::symbols_option(),
        cells,
        invert,
        arguments::time_limit_option(),
    ])
}

/// Solves as this game, or else as each file says.
pub fn run(game: Option<&'static Game>, arguments: &ArgMatches) -> Outcome {
    let rules = game.map(|game| options::given(game, Game::options, arguments)).transpose()?;
    let reading = Reading {
        game,
        fallback: value(arguments, "puzzle").map(|game| (game, Rules::default())),
        rules: rules.unwrap_or_default(),
        symbols: value(arguments, "symbols"),
        image: arguments::image_choices(arguments),
    };
    let inputs: Vec<Input> = match arguments.get_many::<PathBuf>("FILE") {
        Some(paths) => paths.map(|path| Input(path)).collect(),
        None => vec![Input(Path::new("-"))],
    };
    let (output, explain) = (value::<PathBuf>(arguments, "output"), is_set(arguments, "explain"));
    let question = match (is_set(arguments, "count"), is_set(arguments, "all")) {
        (true, _) => Question::Count { explain },
        (_, true) => Question::List { explain },
        _ => Question::Solve { explain },
    };
    let form = Form::asked(arguments, output.as_deref())?;
    let listing = matches!(question, Question::List { .. });

    let mut destination = Destination::open(output.as_deref())?;
    let (name, replaces) = (destination.name.clone(), destination.replaces);
    let style =
        if wants_colour() && destination.is_terminal() { Style::Coloured } else { Style::Plain };
    let options = OutputOptions { form, explain, labelled: inputs.len() > 1, listing };
    let report = Report::new(options, destination.writer(), style);
    let mut job = Job::new(arguments, question, report, replaces && form.is_picture());
    let preset = game.and_then(|game| game.preset.as_ref());
    let written = match preset.and_then(|preset| Some((preset, value(arguments, preset.name)?))) {
        Some((preset, size)) => job.answer_preset(preset, size, &reading.rules),
        None => inputs.into_iter().try_for_each(|input| job.answer_file(input, &reading)),
    };
    let Job { report, mut exit, mut is_whole, .. } = job;
    if let Err(error) = written {
        return Ok(exit.max(Failure::writing(&name, &error).report()));
    } else if watch::was_interrupted() {
        (exit, is_whole) = (exit.max(Exit::Unsettled), false);
    }
    let is_stopped = exit == Exit::Unsettled || watch::was_interrupted();
    // A sheet that ran into its limit would pass for all the solutions.
    if report.is_empty() || form.is_picture() && listing && exit >= Exit::BadInput {
        return Ok(exit);
    }
    report.finish().map_err(|error| Failure::writing(&name, &error))?;
    if !is_whole && replaces {
        // What was settled before a search was stopped is not to be lost.
        if is_stopped && !form.is_picture() {
            destination.divert().map_err(|error| Failure::writing("standard output", &error))?;
        }
        note(format_args!("{name} is left as it was"));
        return Ok(exit);
    }
    destination.commit()?;
    Ok(exit)
}

fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
}
