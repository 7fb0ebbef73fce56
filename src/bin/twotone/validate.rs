//! `twotone validate`: an input validator in testlib's convention, or the ICPC package's.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use twotone::judge::Violation;

use crate::arguments::{self, flag, is_set, path, value};
use crate::input::Input;

pub fn command() -> Command {
    let about = "Accept only an input in the contest's exact format and limits";
    Command::new("validate").about(about).defer(|command| {
        command
            .args([
                arguments::contest_puzzle(),
                path("FILE", "The input; standard input for none, or for -"),
                flag("kattis", "Exit 42 for a valid input and 43 for an invalid one"),
            ])
            .after_help(
                "Exit status: 0 valid, 3 not.\n\nExample:\n  twotone validate mines test-07.in",
            )
    })
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    let problem = arguments::problem(arguments);
    let path = value::<PathBuf>(arguments, "FILE").unwrap_or("-".into());
    let (input, name) = (Input(&path), Input(&path).name());
    let verdict = input.open().map_err(Violation::Io).and_then(|file| problem.validate(file));
    let (line, testlib, kattis) = match verdict {
        Ok(size) => {
            (format!("ok {name} is a valid {} input of {size}\n", problem.game().name), 0, 42)
        }
        Err(Violation::Io(error)) => (format!("FAIL cannot read {name}: {error}\n"), 3, 3),
        Err(violation) => (format!("FAIL {name}: {violation}\n"), 3, 43),
    };
    let _ = io::stderr().write_all(line.as_bytes());
    ExitCode::from(if is_set(arguments, "kattis") { kattis } else { testlib })
}
