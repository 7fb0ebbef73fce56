//! The arguments that several subcommands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use twotone::judge::Problem;
use twotone::puzzle::{Game, Rules, Setting};
use twotone::puzzles;
use twotone::text::Symbols;

use crate::exit::Failure;

/// The settings that are fields of [`Rules`], with their names on the command line.
const RULES: [(Setting, &str); 8] = [
    (Setting::Parts, "parts"),
    (Setting::Mirror, "no-mirror"),
    (Setting::Distinct, "distinct"),
    (Setting::Fewest, "fewest"),
    (Setting::Torus, "torus"),
    (Setting::TopRow, "top-row"),
    (Setting::Target, "target"),
    (Setting::Budget, "budget"),
];

pub fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

pub fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

pub fn path(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).value_parser(value_parser!(PathBuf)).help(help)
}

/// An argument's value, or `None` if it was not given or this subcommand has no such argument.
pub fn value<T: Clone + Send + Sync + 'static>(arguments: &ArgMatches, name: &str) -> Option<T> {
    arguments.try_get_one(name).ok().flatten().cloned()
}

pub fn is_set(arguments: &ArgMatches, name: &str) -> bool {
    value(arguments, name).unwrap_or(false)
}

/// The positional `PUZZLE`, whose value is a `&'static Game`.
pub fn puzzle(is_offered: fn(&Game) -> bool) -> Arg {
    let names = puzzles::ALL.iter().filter(|game| is_offered(game)).map(|game| game.name);
    let parser = PossibleValuesParser::new(names)
        .try_map(|name| puzzles::find(&name).ok_or("no such puzzle"));
    Arg::new("PUZZLE").required(true).value_parser(parser).help("Which puzzle")
}

/// The game that [`puzzle`] named.
pub fn game(arguments: &ArgMatches) -> &'static Game {
    value(arguments, "PUZZLE").expect("the argument is required")
}

/// The positional `PUZZLE`, for the games that come from a contest.
pub fn contest_puzzle() -> Arg {
    puzzle(|game| game.contest.is_some())
}

/// The problem that [`contest_puzzle`] named.
pub fn problem(arguments: &ArgMatches) -> Problem {
    Problem::of(game(arguments)).expect("only contest problems are offered")
}

/// The options for those of the rules that `is_offered` picks.
pub fn rule_options(is_offered: impl Fn(Setting) -> bool) -> impl Iterator<Item = Arg> {
    RULES.into_iter().filter(move |&(setting, _)| is_offered(setting)).map(|(setting, name)| {
        match setting {
            Setting::Parts => {
                option(name, "K", "How many parts to cut the figure into [default: 2]")
                    .value_parser(|text: &str| {
                        text.parse::<NonZeroUsize>().map_err(|_| "K is a whole number from 1 up")
                    })
            }
            Setting::Mirror => flag(name, "Parts may be turned, but not turned over"),
            Setting::Distinct => {
                flag(name, "Count or list cuts up to the figure's own turns and mirrorings")
            }
            Setting::Fewest => flag(name, "Use the fewest presses or edits, and prove it"),
            Setting::Torus => flag(name, "Join the board's opposite edges"),
            Setting::TopRow => {
                flag(name, "Give only the first row of presses, which fixes the rest")
            }
            Setting::Target => option(name, "SCORE", "Read one map, and give it this score")
                .value_parser(value_parser!(u64)),
            _ => option(
                name,
                "EDITS",
                "Change at most this many cells [default: half, or any number with --target]",
            )
            .value_parser(value_parser!(u64)),
        }
    })
}

/// The rules that the options give, unless one of them is another game's.
pub fn rules(game: &Game, arguments: &ArgMatches) -> Result<Rules, Failure> {
    let is_given = |name| {
        arguments.try_contains_id(name).unwrap_or(false)
            && arguments.value_source(name) == Some(ValueSource::CommandLine)
    };
    if let Some((_, name)) =
        RULES.iter().find(|(setting, name)| !game.settings.contains(setting) && is_given(name))
    {
        return Err(no_such_option(game, name));
    }
    Ok(Rules {
        parts: value(arguments, "parts").unwrap_or(Rules::default().parts),
        mirror: !is_set(arguments, "no-mirror"),
        distinct: is_set(arguments, "distinct"),
        torus: is_set(arguments, "torus"),
        top_row: is_set(arguments, "top-row"),
        fewest: is_set(arguments, "fewest"),
        target: value(arguments, "target"),
        budget: value(arguments, "budget"),
    })
}

pub fn no_such_option(game: &Game, name: &str) -> Failure {
    Failure::usage(format_args!("{} has no option --{name}", game.name))
}

pub fn symbols_option() -> Arg {
    option(
        "symbols",
        "BW",
        "The input's black and white characters, where they are not the usual ones",
    )
    .allow_hyphen_values(true)
    .value_parser(str::parse::<Symbols>)
}

pub fn output_option(help: &'static str) -> Arg {
    option("output", "FILE", help).short('o').value_parser(value_parser!(PathBuf))
}

pub fn seed_option(help: &'static str) -> Arg {
    option("seed", "S", help).value_parser(value_parser!(u64))
}

pub fn time_limit_option() -> Arg {
    option("time-limit", "SECONDS", "Stop a search after this long; 0 for never [default: 10]")
        .value_parser(seconds)
}

/// How long a search may run, if not for ever.
pub fn time_limit(arguments: &ArgMatches) -> Option<Duration> {
    Some(value(arguments, "time-limit").unwrap_or(Duration::from_secs(10)))
        .filter(|limit| !limit.is_zero())
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("give a number of seconds, such as 10 or 0.5")
}
