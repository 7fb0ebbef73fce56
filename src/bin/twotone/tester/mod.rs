//! `twotone test`: runs someone's program on many inputs, and shrinks the first that it fails.

mod evidence;
mod java;
mod language;
mod program;
mod runner;
mod session;
mod stderr;
pub mod supervisor;
mod system;
mod verdict;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgGroup, ArgMatches, Command, value_parser};
use program::Program;
use runner::{Halt, Runner};
use session::Session;
use twotone::judge::Problem;

use crate::arguments::{self, flag, option, path, value};
use crate::exit::note;
use crate::input::Input;
use crate::interrupt::Interrupt;
use crate::progress;

pub fn command() -> Command {
    let about = "Run a solution on many inputs, and shrink the first that it fails";
    Command::new("test").about(about).defer(|command| {
        command
            .override_usage(
                "twotone test [OPTIONS] <PUZZLE> <SOURCE>\n       \
                 twotone test [OPTIONS] <PUZZLE> -- <COMMAND>...",
            )
            .args([
                arguments::contest_puzzle(),
                path("SOURCE", "A solution in C, C++, Java, Python, Rust or JavaScript"),
                Arg::new("COMMAND")
                    .help("A program and its arguments, run as given and with no shell")
                    .value_parser(value_parser!(OsString))
                    .num_args(1..)
                    .last(true),
                option(
                    "time-limit",
                    "SECONDS",
                    "Processor time for each input; 0 for none [default: the contest's]",
                )
                .value_parser(arguments::seconds),
                option("memory-limit", "MB", "For each input; 0 for none [default: the contest's]")
                    .value_parser(value_parser!(u64)),
                arguments::seed_option("Another seed gives other random inputs [default: 1]"),
                option("case", "FILE", "Run this one input")
                    .value_parser(value_parser!(PathBuf))
                    .conflicts_with("seed"),
                flag("shrink", "Shrink and save the input of --case too").requires("case"),
            ])
            .group(ArgGroup::new("program").args(["SOURCE", "COMMAND"]).required(true))
            .after_help(
                "Exit status: 0 every case passed, 1 one failed, 2 the program cannot be compiled \
                 or started.\nThis is no sandbox: the program runs with all your rights.\n\n\
                 Examples:\n  twotone test bisect solution.cpp\n  \
                 twotone test flip --time-limit 5 -- pypy3 solution.py",
            )
    })
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    let problem = arguments::problem(arguments);
    let given =
        value::<PathBuf>(arguments, "case").map(|path| read_case(problem, path)).transpose();
    let interrupt = Interrupt::catch();
    let outcome = given.and_then(|given| {
        let program = Program::prepare(arguments)?;
        let runner = Runner::new(&program.command, &interrupt)?;
        Session::new(arguments, &program, runner).run(given)
    });
    progress::clear();
    let status = match outcome {
        Ok((report, has_passed)) => {
            // The verdict is in the status, whether or not anyone reads the report.
            let _ = io::stdout().write_all(report.as_bytes());
            u8::from(!has_passed)
        }
        Err(Halt(reason)) => {
            note(if interrupt.has_come() { "interrupted" } else { &reason });
            2
        }
    };
    interrupt.obey();
    ExitCode::from(status)
}

/// A valid input, and its file.
fn read_case(problem: Problem, path: PathBuf) -> Result<(String, PathBuf), Halt> {
    let (name, mut bytes) = (Input(&path).name(), Vec::new());
    // Every valid input is far shorter, so one that is cut off here is refused below.
    let read = Input(&path).open().and_then(|file| file.take(1 << 26).read_to_end(&mut bytes));
    read.map_err(|error| Halt(format!("cannot read {name}: {error}")))?;
    let refusal = |violation| Halt(format!("{name} is not a contest input: {violation}"));
    problem.validate(&bytes[..]).map_err(refusal)?;
    Ok((String::from_utf8_lossy(&bytes).into(), path))
}
