//! `twotone gen`: a new input or a set of puzzles, as text, JSON, a picture or a worksheet.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, Command, value_parser};
use twotone::api::Order;
use twotone::puzzle::{Game, Label, Level, Puzzle, Selection, Set, Shortfall};
use twotone::sheet::Sheet;
use twotone::text::{Style, Writer};
use twotone::{Error, Size, Stopped};

use crate::arguments::{self, flag, is_set, option, value};
use crate::destination::{Destination, Form};
use crate::exit::{Exit, Failure, note};
use crate::sheet::{self, Worksheet};
use crate::watch::{self, Watch};
use crate::{Outcome, options};

pub fn command() -> Command {
    Command::new("gen").about("Make a test input, or puzzles for people").defer(|command| {
        let levels = PossibleValuesParser::new(Level::ALL.map(Level::name));
        command
            .args([
                arguments::puzzle(|_| true),
                option("size", "N|HxW", "Its size [default: the kind's own]")
                    .value_parser(str::parse::<Size>),
                option("number", "N", "Make this many for people, no two alike, from easy to hard")
                    .value_parser(value_parser!(u32).range(1..=Selection::MAX_NUMBER as i64)),
                option("level", "LEVEL", "Make puzzles for people, of this level")
                    .value_parser(levels.try_map(|name| name.parse::<Level>())),
                option("kind", "NAME", "What it stresses [default: the first that is listed]"),
                arguments::seed_option("The same seed gives the same puzzle [default: a new one]"),
                flag("list-kinds", "Print the kinds and what each stresses"),
            ])
            .args(options::of_all_games(Game::wishes))
            .args(options::of_all_games(Game::options))
            .args([
                flag("json", "Print each puzzle as a JSON object, on one line"),
                arguments::output_option().help(
                    "Write there: a worksheet for .pdf, .tex and .html, a picture for .svg and .png, \
                     JSON for .json, else text",
                ),
                arguments::time_limit_option()
                    .help("Stop after this long; 0 for never [default: 10 for each puzzle]"),
            ])
            .args(sheet::options())
            .after_help(
                "Examples:\n  twotone gen mines --kind budget-missed --size 5x7 --seed 1\n  \
                 twotone gen cut --parts 3 --size 7 --unique -o puzzle.svg\n  \
                 twotone gen lights --number 20 --level medium -o sheet.pdf",
            )
    })
}

pub fn run(arguments: &ArgMatches) -> Outcome {
    let (game, output) = (arguments::game(arguments), value::<PathBuf>(arguments, "output"));
    let order = order(game, arguments)?;
    if let Some(worksheet) = Worksheet::asked(arguments)? {
        return print(order, arguments, worksheet);
    }
    let (output, form) = (output.as_deref(), Form::asked(arguments, output.as_deref())?);
    match (is_set(arguments, "list-kinds"), form) {
        (false, _) => {}
        (true, Form::Text) => {
            return Destination::write_once(output, |out| list(game, out)).map(|()| Exit::Decided);
        }
        (true, _) => return Err(Failure::usage("--list-kinds writes only text")),
    }
    let number = order.number;
    if form.is_picture() && number > Some(1) {
        return Err(Failure::usage(
            "a picture holds one puzzle\nhint: for a set, end the name in .pdf, .html, .json or .txt",
        ));
    }

    let mut destination = Destination::open(output)?;
    let (Set { puzzles, .. }, failure) = make(order, arguments, &destination, form)?;
    write(&puzzles, form, number.is_some(), &mut destination)?;
    destination.commit()?;
    failure.map_or(Ok(Exit::Decided), Err)
}

/// Makes puzzles for a worksheet, which are for people unless a kind is named.
fn print(mut order: Order, arguments: &ArgMatches, mut worksheet: Worksheet) -> Outcome {
    if let Some(name) = ["json", "list-kinds"].into_iter().find(|name| is_set(arguments, name)) {
        return Err(Failure::usage(format_args!("--{name} cannot be written as a worksheet")));
    }
    order.kind = value(arguments, "kind");
    let number = *order.number.get_or_insert(1);
    Sheet::check_room(number.into(), order.size).map_err(Failure::usage)?;
    let (Set { puzzles, .. }, failure) =
        make(order, arguments, &worksheet.destination, Form::Text)?;
    for (number, (puzzle, label)) in (1..).zip(puzzles) {
        worksheet.add(format!("puzzle {number}"), puzzle, label)?;
    }
    let shortfall = failure.map_or(Exit::Decided, Failure::report);
    Ok(worksheet.write()?.max(shortfall))
}

/// The puzzles, and the failure to report after they are written, if they are too few.
fn make(
    order: Order,
    arguments: &ArgMatches,
    destination: &Destination,
    form: Form,
) -> Result<(Set, Option<Failure>), Failure> {
    let (seed, number) = (order.seed, order.number.unwrap_or(1));
    let share = if arguments.contains_id("time-limit") { 1 } else { number };
    let watch = Watch::new(arguments::time_limit(arguments).map(|limit| limit * share));
    let unsettled = |message| Failure { exit: Exit::Unsettled, message: Some(message) };
    let unreplaced = |why| unsettled(format!("{why}; {} is left as it was", destination.name));
    let mut set = watch.run(|search| order.make_set(search)).map_err(|error| match error {
        Error::Stopped(_) if destination.replaces => unreplaced(watch.reason()),
        Error::Stopped(_) => unsettled(watch.reason()),
        error => Failure::usage(error),
    })?;
    if !arguments.contains_id("seed") {
        note(format_args!("made with --seed {seed}"));
    }
    let so_far = match set.puzzles.len() {
        count if count < number as usize => {
            format!("{}, after {count} of {number} puzzles", watch.reason())
        }
        _ => format!("{}, with enough puzzles but before their choice was final", watch.reason()),
    };
    // Ctrl-C may have come after the last report.
    let late = watch::was_interrupted().then_some(Shortfall::Stopped(Stopped));
    let failure = match set.shortfall.take().or(late) {
        Some(Shortfall::Stopped(_)) if destination.replaces => {
            // A set that is not whole replaces no file, and its puzzles are not to be lost.
            let form = if form.is_picture() { Form::Text } else { form };
            write(&set.puzzles, form, true, &mut Destination::open(None)?)?;
            return Err(unreplaced(so_far));
        }
        Some(Shortfall::Stopped(_)) => Some(unsettled(so_far)),
        shortfall => shortfall.map(Failure::usage),
    };
    Ok((set, failure))
}

fn order(game: &Game, arguments: &ArgMatches) -> Result<Order, Failure> {
    let kind = value::<String>(arguments, "kind");
    kind.as_deref().map(|kind| game.kind(kind)).transpose().map_err(Failure::usage)?;
    Ok(Order {
        puzzle: game.name.into(),
        seed: value(arguments, "seed").unwrap_or_else(new_seed),
        kind,
        level: value(arguments, "level"),
        number: value(arguments, "number"),
        size: value(arguments, "size"),
        rules: options::given(game, Game::options, arguments)?,
        wishes: options::given(game, Game::wishes, arguments)?,
    }
    .with_usual_kind())
}

/// Writes all that was made. In a set, each puzzle's text names its game, whatever its rules.
fn write(
    puzzles: &[(Box<dyn Puzzle>, Label)],
    form: Form,
    is_set: bool,
    destination: &mut Destination,
) -> Result<(), Failure> {
    let name = destination.name.clone();
    let mut out = Writer::new(destination.writer(), Style::Plain);
    for (puzzle, label) in puzzles {
        let written = match form {
            Form::Text if is_set => puzzle.write_named(&mut out),
            Form::Text => puzzle.write(&mut out),
            Form::Json => label.write_json(&**puzzle, &mut out),
            Form::Svg | Form::Png => {
                form.draw(&label.draw(&**puzzle).map_err(Failure::usage)?, &mut out)
            }
        };
        written.map_err(|error| Failure::writing(&name, &error))?;
    }
    out.flush().map_err(|error| Failure::writing(&name, &error))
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
