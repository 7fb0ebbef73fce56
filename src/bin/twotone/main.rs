//! The `twotone` command: arguments, files, progress and exit statuses. It holds no puzzle logic.

mod arguments;
mod check;
mod destination;
mod exit;
mod generate;
mod input;
mod manual;
mod report;
mod solve;
mod validate;
mod watch;

use std::process::ExitCode;

use clap::Command;
use exit::{Exit, Failure};
use twotone::puzzles;

/// Each subcommand's arguments are defined only when it is called: start-up is most of the time
/// that a contest input takes.
fn command() -> Command {
    Command::new("twotone")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(puzzles::ALL.iter().map(|game| solve::command(game)))
        .subcommands([check::command(), validate::command(), generate::command()])
        .subcommands(manual::commands())
        .after_help("Example:\n  echo '#..#.' | twotone flip")
}

fn main() -> ExitCode {
    let matches = match command().try_get_matches() {
        Ok(matches) => matches,
        Err(error)
            if error.use_stderr()
                && std::env::args_os()
                    .nth(1)
                    .is_some_and(|word| word == "check" || word == "validate") =>
        {
            return check::refuse_usage(&error);
        }
        Err(error) => error.exit(),
    };
    let outcome = match matches.subcommand() {
        Some(("check", arguments)) => return check::run(arguments),
        Some(("validate", arguments)) => return validate::run(arguments),
        Some(("gen", arguments)) => generate::run(arguments),
        Some(("completions", arguments)) => manual::completions(command(), arguments),
        Some(("man", _)) => manual::man(command()),
        Some((name, arguments)) => match puzzles::find(name) {
            Some(game) => solve::run(game, arguments),
            None => unreachable!("every subcommand is matched"),
        },
        None => unreachable!("a subcommand is required"),
    };
    outcome.unwrap_or_else(Failure::report).into()
}

/// What every subcommand but `check` and `validate` comes to.
type Outcome = Result<Exit, Failure>;
