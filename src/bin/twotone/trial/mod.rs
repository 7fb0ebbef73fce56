//! `twotone test`: runs someone's program on many inputs, and shrinks the first that it fails.

mod evidence;
mod runner;
mod system;
mod verdict;
pub mod warden;

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Arg, ArgMatches, Command, value_parser};
use evidence::{Keep, excerpt, quoted};
use indicatif::{ProgressBar, ProgressStyle};
use runner::{Halt, Runner};
use twotone::judge::{Problem, Suite};
use verdict::{Fault, Limits, Verdict};

use crate::arguments::{self, flag, is_set, option, value};
use crate::exit::{note, shown};
use crate::input::Input;
use crate::interrupt::Interrupt;

/// Shrinking starts no run after this long, or after this many have run out of time.
const SHRINK_TIME: Duration = Duration::from_secs(10);
const SHRINK_TIMEOUTS: u32 = 3;

pub fn command() -> Command {
    let about = "Run a solution on many inputs, and shrink the first that it fails";
    Command::new("test").about(about).defer(|command| {
        let path = value_parser!(PathBuf);
        command
            .args([
                arguments::contest_puzzle(),
                Arg::new("COMMAND")
                    .help("The program and its arguments, run as given and with no shell")
                    .value_parser(value_parser!(OsString))
                    .num_args(1..)
                    .required(true)
                    .last(true),
                option(
                    "time-limit",
                    "SECONDS",
                    "For each input; 0 for none [default: the contest's]",
                )
                .value_parser(arguments::seconds),
                option("memory-limit", "MB", "For each input; 0 for none [default: the contest's]")
                    .value_parser(value_parser!(u64)),
                arguments::seed_option("Another seed gives other random inputs [default: 1]"),
                option("case", "FILE", "Run this one input")
                    .value_parser(path)
                    .conflicts_with("seed"),
                flag("shrink", "Shrink and save the input of --case too").requires("case"),
            ])
            .after_help(
                "Exit status: 0 every case passed, 1 one failed, 2 the program cannot be started.\n\
                 This is no sandbox: the program runs with all your rights.\n\n\
                 Examples:\n  twotone test bisect -- ./solution\n  \
                 twotone test flip --time-limit 5 -- python3 solution.py",
            )
    })
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    let command: Vec<OsString> =
        arguments.get_many("COMMAND").into_iter().flatten().cloned().collect();
    let problem = arguments::problem(arguments);
    let given =
        value::<PathBuf>(arguments, "case").map(|path| read_case(problem, path)).transpose();
    let interrupt = Interrupt::catch();
    let outcome = given.and_then(|given| {
        Trial::new(arguments, &command, Runner::new(&command, &interrupt)?).conduct(given)
    });
    let status = match outcome {
        Ok((report, has_passed)) => {
            // The verdict is in the status, whether or not anyone reads the report.
            let _ = io::stdout().write_all(report.as_bytes());
            u8::from(!has_passed)
        }
        Err(halt) => {
            note(explain(halt, Path::new(&command[0])));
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
    read.map_err(|error| Halt::Other(format!("cannot read {name}: {error}")))?;
    let refusal = |violation| Halt::Other(format!("{name} is not a contest input: {violation}"));
    problem.validate(&bytes[..]).map_err(refusal)?;
    Ok((String::from_utf8_lossy(&bytes).into(), path))
}

fn explain(halt: Halt, program: &Path) -> String {
    match halt {
        Halt::Interrupted => "interrupted".into(),
        Halt::Other(message) => message,
        Halt::CannotStart(reason) => {
            let name = shown(program);
            let hint = match program.extension().and_then(|extension| extension.to_str()) {
                _ if !program.is_file() => String::new(),
                Some("c" | "cc" | "cpp" | "rs") => {
                    "\nhint: compile it, and name the program".into()
                }
                Some("py") => format!("\nhint: name its interpreter, as in -- python3 {name}"),
                _ if program.parent() == Some(Path::new("")) => format!("\nhint: write ./{name}"),
                _ => String::new(),
            };
            format!("cannot start {name}: {reason}{hint}")
        }
    }
}

struct Trial<'a> {
    arguments: &'a ArgMatches,
    command: &'a [OsString],
    problem: Problem,
    limits: Limits,
    runner: Runner<'a>,
    /// It hides itself where standard error is no terminal, and is cleared when it is dropped.
    bar: ProgressBar,
    cases_run: usize,
    /// The longest run, and on which case.
    slowest: (Duration, String),
    peak_bytes: Option<u64>,
}

impl<'a> Trial<'a> {
    fn new(arguments: &'a ArgMatches, command: &'a [OsString], runner: Runner<'a>) -> Self {
        let problem = arguments::problem(arguments);
        let time = value(arguments, "time-limit").unwrap_or(problem.contest().time_limit);
        let megabytes =
            value(arguments, "memory-limit").unwrap_or(problem.contest().memory_limit.into());
        let limits = Limits {
            time: if time.is_zero() { Duration::MAX } else { time },
            megabytes: if megabytes == 0 { u64::MAX } else { megabytes },
        };
        let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {wide_msg}");
        let bar = ProgressBar::new(1).with_style(style.expect("the template is valid"));
        let (cases_run, slowest, peak_bytes) = Default::default();
        Self { arguments, command, problem, limits, runner, bar, cases_run, slowest, peak_bytes }
    }

    /// The report, and whether the program passed.
    fn conduct(mut self, given: Option<(String, PathBuf)>) -> Result<(String, bool), Halt> {
        let found = match &given {
            Some((input, path)) => self.try_case(input, Input(path).name())?,
            None => self.try_suite()?,
        };
        let Some((fault, origin)) = found else {
            let count = self.cases_run;
            let cases = if count == 1 { "the case".into() } else { format!("all {count} cases") };
            return Ok((format!("accepted: {cases} passed\n{}", self.measures()), true));
        };
        let size = |fault: &Fault| self.problem.validate(fault.input.as_bytes()).ok();
        let (first_input, first_size) = (fault.input.clone(), size(&fault));
        let kept = given.map(|(_, path)| path).filter(|_| !is_set(self.arguments, "shrink"));
        let fault = if kept.is_some() { fault } else { self.shrink(fault) };

        let mut report = format!("{}: {}\n", fault.verdict, fault.reason);
        report += &format!("failed case {}: {origin}\n", self.cases_run);
        if let Some((from, to)) =
            first_size.zip(size(&fault)).filter(|_| fault.input != first_input)
        {
            report += &match from == to {
                true => format!("simplified, at the same size of {to}\n"),
                false => format!("shrunk from {from} to {to}\n"),
            };
        }
        report += &self.measures();
        report += &self.exhibits(&fault);
        if kept.is_none() {
            report += &self.save(&fault.input);
        }
        Ok((report, false))
    }

    fn try_suite(&mut self) -> Result<Option<(Fault, String)>, Halt> {
        let cases = self.problem.cases(Suite::Full, value(self.arguments, "seed").unwrap_or(1));
        self.bar.set_length(cases.len() as u64);
        let mut seen = HashSet::new();
        for case in cases {
            self.bar.inc(1);
            if let Some(input) = case.input().filter(|input| seen.insert(input.clone()))
                && let Some(found) = self.try_case(&input, case.to_string())?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The fault, if there is one, and where its input came from.
    fn try_case(&mut self, input: &str, origin: String) -> Result<Option<(Fault, String)>, Halt> {
        self.bar.set_message(origin.clone());
        let run = self.runner.run(input, self.limits.time)?;
        self.cases_run += 1;
        self.peak_bytes = self.peak_bytes.max(run.record.usage.map(|(_, bytes)| bytes));
        if run.record.time > self.slowest.0 {
            self.slowest = (run.record.time, origin.clone());
        }
        Ok(Fault::find(self.problem, self.limits, input, run)?.map(|fault| (fault, origin)))
    }

    /// The fault on the smallest input that is found with the same verdict. Ctrl-C ends the search.
    fn shrink(&self, mut fault: Fault) -> Fault {
        // An input that is only just too slow might pass when it is replayed.
        let is_slow = fault.verdict == Verdict::TimeLimit;
        let margin = if is_slow { self.limits.time / 2 } else { Duration::ZERO };
        let patience = self.limits.time.saturating_add(margin);
        let (start, mut timeouts) = (Instant::now(), 0);
        let _ = self.problem.shrink(&fault.input.clone(), |input| {
            if start.elapsed() > SHRINK_TIME || timeouts == SHRINK_TIMEOUTS {
                return Break(());
            }
            self.bar.set_message(format!(
                "{}: shrinking {} bytes",
                fault.verdict,
                fault.input.len()
            ));
            let Ok(run) = self.runner.run(input, patience) else { return Break(()) };
            let has_timed_out = run.record.time >= patience;
            timeouts += u32::from(has_timed_out);
            match Fault::find(self.problem, self.limits, input, run) {
                Ok(Some(found)) if found.verdict == fault.verdict && has_timed_out == is_slow => {
                    fault = found;
                    Continue(true)
                }
                _ => Continue(false),
            }
        });
        fault
    }

    fn measures(&self) -> String {
        let (time, origin) = &self.slowest;
        let memory = self.peak_bytes.map_or("not known on this system".into(), |bytes| {
            format!("{:.1} MB", verdict::megabytes(bytes))
        });
        format!("slowest time: {:.3} s ({origin})\npeak memory: {memory}\n", time.as_secs_f64())
    }

    fn exhibits(&self, fault: &Fault) -> String {
        let mut shown = excerpt("input", fault.input.as_bytes(), Keep::Start);
        shown += &excerpt("output", &fault.run.output, Keep::Start);
        if !fault.run.record.complaints.is_empty() {
            shown += &excerpt("standard error", &fault.run.record.complaints, Keep::End);
        }
        if matches!(fault.verdict, Verdict::WrongAnswer | Verdict::WrongFormat)
            && let Ok(answer) = self.problem.answer(&fault.input)
        {
            shown += &excerpt("a right output", answer.as_bytes(), Keep::Start);
        }
        shown
    }

    /// Saves the input in the current folder, or else the temporary one, and says how to replay it.
    fn save(&self, input: &str) -> String {
        let name = self.problem.game().name;
        let saved = evidence::save(Path::new(""), name, input)
            .or_else(|_| evidence::save(&std::env::temp_dir(), name, input));
        let path = match saved {
            Ok(path) => path,
            Err(error) => return format!("\nthe input cannot be saved: {error}\n"),
        };
        let this = std::env::args_os().next().unwrap_or("twotone".into());
        let mut words =
            vec![this, "test".into(), name.into(), "--case".into(), path.clone().into()];
        for limit in ["time-limit", "memory-limit"] {
            let given = self.arguments.get_raw(limit).into_iter().flatten();
            words.extend(given.flat_map(|value| [format!("--{limit}").into(), value.into()]));
        }
        words.push("--".into());
        let words: Vec<_> = words.iter().chain(self.command).map(|word| quoted(word)).collect();
        format!("\nsaved as {}; to replay it:\n    {}\n", shown(&path), words.join(" "))
    }
}
