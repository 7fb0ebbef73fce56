//! `twotone flip`, `twotone mines` and the other solvers.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{ArgAction, ArgMatches, Command};
use twotone::puzzle::{Answer, Count, Figures, Game, Puzzle, Rules, Setting, Status, Unsettled};
use twotone::text::Style;
use twotone::{Error, Size, puzzles};

use crate::Outcome;
use crate::arguments::{self, flag, is_set, option, path, value};
use crate::destination::{Destination, Form};
use crate::exit::{Exit, Failure, note};
use crate::input::Input;
use crate::report::{Fault, Manner, Report, Subject};
use crate::watch::{self, Watch};

pub fn command(game: &Game) -> Command {
    Command::new(game.name).about(game.summary).defer(|command| {
        let game = puzzles::find(command.get_name()).expect("the subcommand is named for its game");
        let counting = [
            flag("count", "Print only the number of solutions").conflicts_with("all"),
            flag("all", "Print every solution"),
        ];
        let all_on = game.all_on.map(|_| {
            let help = "Solve the board of this size with every light on, and read no input";
            option("all-on", "N|HxW", help).value_parser(str::parse::<Size>).conflicts_with("FILE")
        });
        command
            .long_about(game.rules)
            .arg(
                path("FILE", "Text, PNG or PBM; standard input for none, or for -")
                    .action(ArgAction::Append),
            )
            .args(arguments::rule_options(|setting| game.settings.contains(&setting)))
            .args(all_on)
            .args(counting.into_iter().filter(|_| game.settings.contains(&Setting::Count)))
            .args([
                flag("explain", "After the answer, say why it is right"),
                flag("json", "Print one JSON object a line"),
                arguments::output_option(
                    "Write there: a picture for .svg and .png, JSON for .json, else text",
                ),
                arguments::symbols_option(),
                arguments::time_limit_option(),
            ])
            .after_help(format!(
                "Examples:\n  twotone gen {name} --size 6 | twotone {name} --explain\n  \
                 twotone {name} puzzle.txt -o answer.svg",
                name = game.name
            ))
    })
}

pub fn run(game: &'static Game, arguments: &ArgMatches) -> Outcome {
    let rules = arguments::rules(game, arguments)?;
    let inputs: Vec<Input> = match arguments.get_many::<PathBuf>("FILE") {
        Some(paths) => paths.map(|path| Input(path)).collect(),
        None => vec![Input(Path::new("-"))],
    };
    let output = value::<PathBuf>(arguments, "output");
    let manner = Manner {
        puzzle: game.name,
        form: form(arguments, output.as_deref())?,
        explain: is_set(arguments, "explain"),
        labelled: inputs.len() > 1,
        listing: is_set(arguments, "all"),
    };

    let mut destination = Destination::open(output.as_deref())?;
    let (name, replaces) = (destination.name.clone(), destination.replaces);
    let job = Job { game, arguments, rules, replaces };
    let style =
        if wants_colour() && destination.is_terminal() { Style::Coloured } else { Style::Plain };
    let mut report = Report::new(manner, destination.writer(), style);
    let (mut exit, mut is_whole) = (Exit::Decided, true);
    for input in inputs {
        let ending = match job.answer(input, &mut report) {
            Ok(ending) => ending,
            Err(Fault::Input(error)) => {
                Ending::Failed(Failure::of_input(&job.name(input), &error).report())
            }
            Err(Fault::Output(error)) => {
                return Ok(exit.max(Failure::writing(&name, &error).report()));
            }
        };
        exit = exit.max(ending.exit());
        is_whole &= !matches!(ending, Ending::Failed(_));
        if watch::was_interrupted() {
            (exit, is_whole) = (exit.max(Exit::Unsettled), false);
            break;
        }
    }
    // A sheet that ran into its limit would pass for all the solutions.
    let is_worthless =
        report.is_empty() || manner.form.is_picture() && manner.listing && exit >= Exit::BadInput;
    if is_worthless {
        return Ok(exit);
    }
    report.finish().map_err(|error| Failure::writing(&name, &error))?;
    if !is_whole && replaces {
        note(format_args!("{name} is left as it was"));
        return Ok(exit);
    }
    destination.commit()?;
    Ok(exit)
}

fn form(arguments: &ArgMatches, output: Option<&Path>) -> Result<Form, Failure> {
    let form = Form::of(output);
    match ["json", "count"].into_iter().find(|name| is_set(arguments, name)) {
        Some(name) if form.is_picture() => {
            Err(Failure::usage(format_args!("--{name} cannot be written as a picture")))
        }
        Some("json") => Ok(Form::Json),
        _ => Ok(form),
    }
}

fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
}

/// How one input came out.
#[derive(Clone, Copy)]
enum Ending {
    Decided,
    /// The best answer found, which is worth keeping.
    Unproved,
    Failed(Exit),
}

impl Ending {
    fn exit(self) -> Exit {
        match self {
            Self::Decided => Exit::Decided,
            Self::Unproved => Exit::Unsettled,
            Self::Failed(exit) => exit,
        }
    }
}

struct Job<'a> {
    game: &'static Game,
    arguments: &'a ArgMatches,
    rules: Rules,
    /// Whether the output would replace a file.
    replaces: bool,
}

impl Job<'_> {
    fn all_on(&self) -> Option<Size> {
        value(self.arguments, "all-on")
    }

    fn name(&self, input: Input) -> String {
        self.all_on().map_or_else(|| input.name(), |size| format!("the {size} board"))
    }

    fn answer(&self, input: Input, report: &mut Report) -> Result<Ending, Fault> {
        let (puzzle, title) = match self.game.all_on.zip(self.all_on()) {
            Some((all_on, size)) => (all_on(size, &self.rules)?, None),
            None => input.read(self.game, &self.rules, value(self.arguments, "symbols"))?,
        };
        let file = (!input.is_standard()).then(|| input.0.to_string_lossy().into_owned());
        report.begin(Subject { file, name: self.name(input), title });

        let (puzzle, watch) = (&*puzzle, Watch::new(arguments::time_limit(self.arguments)));
        let unproved = if is_set(self.arguments, "count") {
            self.count(puzzle, &watch, report)
        } else if is_set(self.arguments, "all") {
            list(puzzle, &watch, self.arguments.contains_id("time-limit"), report)
        } else {
            self.solve(puzzle, &watch, report)
        };
        let unproved = match unproved {
            Err(Fault::Input(Error::Stopped(_))) => show(&Unsettled(puzzle), report)?,
            other => other?,
        };
        report.flush()?;

        let Some(figures) = unproved else { return Ok(Ending::Decided) };
        let best = figures
            .presses
            .map(|best| ("presses", best))
            .or(figures.edits.map(|best| ("edits", best)));
        let known = match (best, figures.lower_bound) {
            (Some((what, best)), Some(bound)) => {
                format!("; {what}: {best} in this answer, lower bound {bound}")
            }
            (None, Some(bound)) => format!("; lower bound {bound}"),
            _ => String::new(),
        };
        note(format_args!("{}: {}{known}", self.name(input), watch.reason()));
        Ok(if best.is_some() { Ending::Unproved } else { Ending::Failed(Exit::Unsettled) })
    }

    fn solve(&self, puzzle: &dyn Puzzle, watch: &Watch, report: &mut Report) -> Shown {
        let answer = watch.run(|search| puzzle.answer(search))?;
        // An interrupted run replaces no file, and what its search found is not to be lost either.
        if self.replaces && watch::was_interrupted() {
            io::stdout().write_all(answer.text().as_bytes())?;
        }
        show(&*answer, report)
    }

    fn count(&self, puzzle: &dyn Puzzle, watch: &Watch, report: &mut Report) -> Shown {
        let (count, explanation) = watch.run(|search| {
            let count = puzzle.count_answers(search)?;
            let explanation = match count {
                _ if !is_set(self.arguments, "explain") => None,
                Count::Exactly(0) => Some(puzzle.answer(search)?.explain()),
                _ => Some(count.explain()),
            };
            Ok::<_, Error>((count, explanation))
        })?;
        report.count(count, explanation)?;
        Ok(None)
    }
}

/// The figures of what was shown, if it was undecided.
type Shown = Result<Option<Figures>, Fault>;

fn show(answer: &dyn Answer, report: &mut Report) -> Shown {
    report.answer(answer)?;
    Ok((answer.status() == Status::Undecided).then(|| answer.figures()))
}

/// A list that needs no search streams until its reader leaves, unless a time limit was given.
fn list(puzzle: &dyn Puzzle, watch: &Watch, is_timed: bool, report: &mut Report) -> Shown {
    let (mut shown, mut flushed) = (Ok(None), None::<Instant>);
    let listed = watch.run(|search| {
        puzzle.each_answer(search, &mut |answer| {
            shown = watch.aside(|| {
                let shown = show(answer, report)?;
                // Solutions that come slowly are passed on as they come.
                if flushed.is_none_or(|time| time.elapsed() > Duration::from_millis(20)) {
                    report.flush()?;
                    flushed = Some(Instant::now());
                }
                Ok(shown)
            });
            if shown.is_ok() && (watch::was_interrupted() || is_timed && watch.is_out_of_time()) {
                shown = Err(Error::from(twotone::Stopped).into());
            }
            if shown.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    shown.and_then(|shown| Ok(listed.map(|()| shown)?))
}
