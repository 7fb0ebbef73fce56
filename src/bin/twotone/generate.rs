//! `twotone gen`: a new input, as text or as a picture of the unsolved puzzle.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{ArgMatches, Command, value_parser};
use twotone::puzzle::{Game, Kind, Request, Setting};
use twotone::text::{Style, Writer};
use twotone::{Error, Size};

use crate::Outcome;
use crate::arguments::{self, flag, is_set, option, value};
use crate::destination::{Destination, Form};
use crate::exit::{Exit, Failure, note};
use crate::watch::Watch;

pub fn command() -> Command {
    Command::new("gen").about("Make a test input, or a puzzle for people").defer(|command| {
        command
            .args([
                arguments::puzzle(|_| true),
                option("size", "N|HxW", "Its size [default: the kind's own]")
                    .value_parser(str::parse::<Size>),
                option("kind", "NAME", "What it stresses [default: the first that is listed]"),
                arguments::seed_option("The same seed gives the same puzzle [default: a new one]"),
                flag("list-kinds", "Print the kinds and what each stresses"),
                flag("unique", "Make a puzzle with exactly one solution"),
                option("par", "PRESSES", "Make a board that takes exactly this many presses")
                    .value_parser(value_parser!(u64)),
            ])
            .args(arguments::rule_options(|setting| setting != Setting::Distinct))
            .args([
                arguments::output_option("Write there: a picture for .svg and .png, else text"),
                arguments::time_limit_option(),
            ])
            .after_help(
                "Examples:\n  twotone gen mines --kind budget-missed --size 5x7 --seed 1\n  \
                 twotone gen cut --parts 3 --size 7 --unique -o puzzle.svg",
            )
    })
}

pub fn run(arguments: &ArgMatches) -> Outcome {
    let (game, output) = (arguments::game(arguments), value::<PathBuf>(arguments, "output"));
    let (output, form) = (output.as_deref(), Form::of(output.as_deref()));
    let is_listing = is_set(arguments, "list-kinds");
    if form == Form::Json || form.is_picture() && is_listing {
        return Err(Failure::usage("gen writes text, or a puzzle's picture as .svg or .png"));
    }
    let (request, kind) = (request(game, arguments)?, kind(game, arguments)?);
    if is_listing {
        return Destination::write_once(output, |out| list(game, out)).map(|()| Exit::Decided);
    }

    let mut destination = Destination::open(output)?;
    let given_seed = value(arguments, "seed");
    let seed = given_seed.unwrap_or_else(new_seed);
    let watch = Watch::new(arguments::time_limit(arguments));
    let refusal = |error| match error {
        Error::Stopped(_) => Failure { exit: Exit::Unsettled, message: Some(watch.reason()) },
        error => Failure::usage(error),
    };
    let puzzle = watch.run(|search| kind.make(&request, seed, search)).map_err(refusal)?;
    if given_seed.is_none() {
        note(format_args!("made with --seed {seed}"));
    }
    let written = if form.is_picture() {
        form.draw(&puzzle.picture().map_err(refusal)?, destination.writer())
    } else {
        let mut out = Writer::new(destination.writer(), Style::Plain);
        puzzle.write(&mut out).and_then(|()| out.flush())
    };
    written.map_err(|error| Failure::writing(&destination.name, &error))?;
    destination.commit().map(|()| Exit::Decided)
}

fn request(game: &Game, arguments: &ArgMatches) -> Result<Request, Failure> {
    let request = Request {
        size: value(arguments, "size"),
        rules: arguments::rules(game, arguments)?,
        unique: is_set(arguments, "unique"),
        par: value(arguments, "par"),
    };
    let asked =
        [(request.unique, Setting::Unique, "unique"), (request.par.is_some(), Setting::Par, "par")];
    match asked.iter().find(|(is_asked, setting, _)| *is_asked && !game.settings.contains(setting))
    {
        Some((.., name)) => Err(arguments::no_such_option(game, name)),
        None => Ok(request),
    }
}

fn kind(game: &Game, arguments: &ArgMatches) -> Result<&'static Kind, Failure> {
    let name = value::<String>(arguments, "kind");
    let is_named = |kind: &&Kind| name.as_ref().is_none_or(|name| kind.name == name);
    game.kinds.iter().find(is_named).ok_or_else(|| {
        let names: Vec<_> = game.kinds.iter().map(|kind| kind.name).collect();
        let (name, names) = (name.clone().unwrap_or_default(), names.join(", "));
        Failure::usage(format_args!("{} has no kind {name:?}; its kinds are {names}", game.name))
    })
}

fn list(game: &Game, out: &mut dyn Write) -> io::Result<()> {
    let width = game.kinds.iter().map(|kind| kind.name.len()).max().unwrap_or(0);
    game.kinds.iter().try_for_each(|kind| {
        let is_beyond = game.contest.is_some() && !kind.in_contest;
        let remark = if is_beyond { " (not a contest input)" } else { "" };
        writeln!(out, "{:width$}  {}{remark}", kind.name, kind.stresses)
    })
}

/// From the system's randomness, and short enough to copy by hand.
fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
