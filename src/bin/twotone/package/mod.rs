//! `twotone package`: a problem package in the ICPC format's legacy version, which problemtools
//! reads and BAPCtools upgrades.

mod folder;
mod sources;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};
use folder::Folder;
use sources::Sources;
use twotone::judge::{Problem, Suite};

use crate::Outcome;
use crate::arguments::{self, path, value};
use crate::exit::{Exit, Failure, note, shown};
use crate::interrupt::Interrupt;

pub fn command() -> Command {
    Command::new("package").about("Write a complete ICPC problem package").defer(|command| {
        command
            .args([
                arguments::contest_puzzle(),
                path("DIR", "A folder that is empty or does not exist").required(true),
                arguments::seed_option("Another seed gives other secret tests [default: 1]"),
            ])
            .after_help("Example:\n  twotone package bisect bisection && verifyproblem bisection")
    })
}

pub fn run(arguments: &ArgMatches) -> Outcome {
    let (problem, seed) = (arguments::problem(arguments), value(arguments, "seed").unwrap_or(1));
    let path: PathBuf = value(arguments, "DIR").expect("the argument is required");
    let sources = sources::of(problem.game().name)
        .ok_or_else(|| Failure::usage("this problem has no statement or solutions yet"))?;

    let interrupt = Interrupt::catch();
    let written = Folder::create(&path).and_then(|folder| {
        write_description(&folder, problem, &sources, seed)?;
        write_validators(&folder, problem)?;
        let secret = write_tests(&folder, problem, seed, &interrupt)?;
        folder.commit().map(|()| secret)
    });
    interrupt.obey();
    let name = shown(&path);
    let secret = written.map_err(|error| match error.kind() {
        io::ErrorKind::DirectoryNotEmpty => Failure::usage(format_args!("{name} is not empty")),
        _ => Failure::writing(&name, &error),
    })?;
    note(format_args!("wrote {} to {name}, with {secret} secret tests", problem.game().title));
    if !is_short_name(&path) {
        note("judges take the folder's name as the problem's, and allow only a-z and 0-9 in it");
    }
    Ok(Exit::Decided)
}

fn is_short_name(path: &Path) -> bool {
    let path = path.canonicalize().unwrap_or_default();
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

fn write_description(
    folder: &Folder,
    problem: Problem,
    sources: &Sources,
    seed: u64,
) -> io::Result<()> {
    let (title, contest) = (problem.game().title, problem.contest());
    let (source, memory, time) =
        (contest.source, contest.memory_limit, contest.time_limit.as_secs_f64());
    let uuid = uuid(problem.game().name, seed);
    folder.write(
        "problem.yaml",
        format!(
            "name: {title}\nuuid: {uuid}\nsource: {source}\nlicense: permission\n\
             rights_owner: The Twotone contributors\nvalidation: custom\nlimits:\n  memory: {memory}\n"
        ),
    )?;
    // This version of the format has no field for the time limit, so each judge has a file for it.
    folder.write(".timelimit", format!("{time}\n"))?;
    folder.write("domjudge-problem.ini", format!("timelimit = {time}\n"))?;
    folder.write("problem_statement/problem.en.tex", sources.statement)?;
    sources
        .submissions()
        .try_for_each(|(name, source)| folder.write(&format!("submissions/{name}"), source))
}

/// A UUID of version 8, whose bits are its maker's to choose: the name's first six bytes and the seed.
fn uuid(name: &str, seed: u64) -> String {
    let name = name.bytes().take(6).fold(0, |bits, byte| bits << 8 | u64::from(byte));
    let (top, middle, bottom) = (seed >> 60, seed >> 48 & 0xfff, seed & 0xffff_ffff_ffff);
    format!("{:08x}-{:04x}-8{top:03x}-8{middle:03x}-{bottom:012x}", name >> 16, name & 0xffff)
}

/// Each validator is a copy of this program. Judges build and run each folder on its own.
fn write_validators(folder: &Folder, problem: Problem) -> io::Result<()> {
    let this = std::env::current_exe()?;
    for (place, subcommand) in
        [("input_validators/validate", "validate"), ("output_validators/check", "check")]
    {
        let run = format!(
            "#!/bin/sh\nexec \"$(dirname \"$0\")/twotone\" {subcommand} --kattis {} \"$@\"\n",
            problem.game().name
        );
        folder.write_script(&format!("{place}/run"), &run)?;
        folder.write_script(&format!("{place}/build"), sources::BUILD)?;
        folder.copy(&format!("{place}/twotone"), &this)?;
    }
    Ok(())
}

/// Returns the number of secret tests.
fn write_tests(
    folder: &Folder,
    problem: Problem,
    seed: u64,
    interrupt: &Interrupt,
) -> io::Result<usize> {
    let (mut samples, mut secret, mut seen) = (0, 0, HashSet::new());
    for case in problem.cases(Suite::Package, seed) {
        let Some(input) = case.input().filter(|input| seen.insert(input.clone())) else { continue };
        let name = if case.is_sample() {
            samples += 1;
            format!("data/sample/{samples}")
        } else {
            secret += 1;
            let name =
                format!("data/secret/{secret:03}-{}", case.kind().map_or("tiny", |kind| kind.name));
            let stresses = case.kind().map_or(String::new(), |kind| format!(": {}", kind.stresses));
            folder.write(&format!("{name}.desc"), format!("{case}{stresses}\n"))?;
            name
        };
        folder.write(&format!("{name}.ans"), problem.answer(&input).map_err(io::Error::other)?)?;
        folder.write(&format!("{name}.in"), input)?;
        if interrupt.has_come() {
            return Err(io::ErrorKind::Interrupted.into());
        }
    }
    Ok(secret)
}
