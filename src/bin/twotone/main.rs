//! The `twotone` command: arguments, files, progress and exit statuses. It holds no puzzle logic.

mod arguments;
mod check;
mod destination;
mod exit;
mod generate;
mod input;
mod interrupt;
mod manual;
mod options;
mod overwrite;
mod package;
mod problem;
mod progress;
mod sheet;
mod solve;
mod tester;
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
        .subcommands([
            solve::any_command(),
            check::command(),
            validate::command(),
            generate::command(),
            sheet::command(),
        ])
        .subcommands([problem::command(), tester::command(), package::command()])
        .subcommands(manual::commands())
        .after_help("Example:\n  echo '#..#.' | twotone flip")
}

fn main() -> ExitCode {
    let matches = match command().try_get_matches() {
        Ok(matches) => matches,
        Err(error) => match std::env::args_os().nth(1).unwrap_or_default().to_str() {
            Some("check" | "validate") if error.use_stderr() => return check::refuse_usage(&error),
            Some(tester::supervisor::WORD) => return tester::supervisor::run(),
            _ => error.exit(),
        },
    };
    let outcome = match matches.subcommand() {
        Some(("check", arguments)) => return check::run(arguments),
        Some(("validate", arguments)) => return validate::run(arguments),
        Some(("test", arguments)) => return tester::run(arguments),
        Some(("problem", arguments)) => problem::run(arguments),
        Some(("package", arguments)) => package::run(arguments),
        Some(("solve", arguments)) => solve::run(None, arguments),
        Some(("gen", arguments)) => generate::run(arguments),
        Some(("sheet", arguments)) => sheet::run(arguments),
        Some(("completions", arguments)) => manual::completions(command(), arguments),
        Some(("man", _)) => manual::man(command()),
        Some((name, arguments)) => match puzzles::find(name) {
            Some(game) => solve::run(Some(game), arguments),
            None => unreachable!("every subcommand is matched"),
        },
        None => unreachable!("a subcommand is required"),
    };
    outcome.unwrap_or_else(Failure::report).into()
}

/// What a subcommand comes to, unless it gives a verdict with statuses of its own.
type Outcome = Result<Exit, Failure>;
