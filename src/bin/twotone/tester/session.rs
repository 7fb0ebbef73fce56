//! One use of `twotone test`: the cases, the shrinking of a failure, and the report.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::ArgMatches;
use twotone::judge::{Problem, Suite};

use super::evidence::{self, Keep, excerpt, quoted};
use super::program::Program;
use super::runner::{Halt, Run, Runner};
use super::verdict::{self, Fault, Verdict};
use crate::arguments::{self, is_set, value};
use crate::exit::shown;
use crate::input::Input;
use crate::progress;

/// Shrinking starts no run after this long, or after this many have run out of time.
const SHRINK_TIME: Duration = Duration::from_secs(10);
const SHRINK_TIMEOUTS: u32 = 3;
/// A close call is run again up to this many times.
const MAX_RERUNS: usize = 2;
/// A program that fails its first case and this many more in the same way fails on every input.
const PROBES: usize = 7;

pub struct Session<'a> {
    arguments: &'a ArgMatches,
    program: &'a Program,
    problem: Problem,
    runner: Runner<'a>,
    /// The number of the case in hand, and how many there are.
    place: (usize, usize),
    cases_run: usize,
    /// The longest run, and on which case.
    slowest: (Duration, String),
    peak_bytes: Option<u64>,
    /// The first standard error of any case, and which case that was.
    first_stderr: Option<(Vec<u8>, String)>,
}

impl<'a> Session<'a> {
    pub fn new(arguments: &'a ArgMatches, program: &'a Program, runner: Runner<'a>) -> Self {
        let problem = arguments::problem(arguments);
        let (cases_run, slowest, peak_bytes, first_stderr) = Default::default();
        Self {
            arguments,
            program,
            problem,
            runner,
            place: (1, 1),
            cases_run,
            slowest,
            peak_bytes,
            first_stderr,
        }
    }

    /// The report, and whether the program passed.
    pub fn run(mut self, given: Option<(String, PathBuf)>) -> Result<(String, bool), Halt> {
        let found = match &given {
            Some((input, path)) => self.try_case(input, Input(path).name())?,
            None => self.try_suite()?,
        };
        let Some((mut fault, origin)) = found else { return Ok((self.acceptance(), true)) };

        let mut history = format!("failed case {}: {origin}\n", self.cases_run);
        let is_replay = given.is_some() && !is_set(self.arguments, "shrink");
        let always_fails = !is_replay && self.cases_run == 1 && self.always_fails(&fault);
        if always_fails {
            history +=
                "it fails in the same way on every input that was tried, so none is shrunk\n";
        } else if !is_replay {
            history += &self.shrink(&mut fault);
        }
        let mut report = format!("{}: {}\n{history}", fault.verdict, fault.reason);
        report += &self.measures();
        report += &self.exhibits(&fault, always_fails);
        if !is_replay {
            report += &self.save(&fault.input);
        }
        Ok((report, false))
    }

    fn show(&self, doing: &str) {
        progress::show(|| format!("case {} of {}: {doing}", self.place.0, self.place.1));
    }

    fn try_suite(&mut self) -> Result<Option<(Fault, String)>, Halt> {
        let cases = self.problem.cases(Suite::Full, value(self.arguments, "seed").unwrap_or(1));
        self.place = (0, cases.len());
        let mut seen = HashSet::new();
        for case in cases {
            self.place.0 += 1;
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
        self.show(&origin);
        let mut run = self.run_once(input)?;
        for _ in 0..MAX_RERUNS {
            if self.program.limits.is_close_call(&run) {
                run = self.run_once(input)?;
            }
        }
        self.cases_run += 1;
        self.peak_bytes = self.peak_bytes.max(run.record.peak_bytes);
        if run.record.time >= self.slowest.0 {
            self.slowest = (run.record.time, origin.clone());
        }
        if self.first_stderr.is_none() && !run.record.stderr.bytes.is_empty() {
            self.first_stderr = Some((run.record.stderr.bytes.clone(), origin.clone()));
        }
        let fault = Fault::find(self.problem, self.program.limits, input, run)?;
        Ok(fault.map(|fault| (fault, origin)))
    }

    fn run_once(&self, input: &str) -> Result<Run, Halt> {
        self.runner.run(input, self.program.limits.cutoff())
    }

    /// The fault on another input, if it has this verdict and would have it again on a replay.
    fn fault_like(&self, verdict: Verdict, input: &str, run: Run) -> Option<Fault> {
        let is_sure = !self.program.limits.is_close_call(&run);
        let fault = Fault::find(self.problem, self.program.limits, input, run).ok()??;
        (is_sure && fault.verdict == verdict).then_some(fault)
    }

    /// Whether the samples and the tiniest inputs all fail as this one did.
    fn always_fails(&self, fault: &Fault) -> bool {
        let cases =
            self.problem.cases(Suite::Package, 1).into_iter().filter_map(|case| case.input());
        let mut probes: Vec<_> = cases.filter(|input| *input != fault.input).take(PROBES).collect();
        // Each run out of time is slow, so only the shortest input is tried.
        probes.sort_by_key(String::len);
        probes.truncate(if fault.verdict == Verdict::TimeLimit { 1 } else { PROBES });
        probes.iter().all(|input| {
            self.run_once(input)
                .is_ok_and(|run| self.fault_like(fault.verdict, input, run).is_some())
        })
    }

    /// Moves the fault to the smallest input that is found with the same verdict, and says what
    /// that came to. Ctrl-C ends the search.
    fn shrink(&self, fault: &mut Fault) -> String {
        let (first, start, mut timeouts) = (fault.input.clone(), Instant::now(), 0);
        let _ = self.problem.shrink(&first, |input| {
            if start.elapsed() > SHRINK_TIME || timeouts == SHRINK_TIMEOUTS {
                return Break(());
            }
            let (verdict, bytes) = (fault.verdict, fault.input.len());
            self.show(&format!("{verdict}: shrinking {bytes} bytes"));
            let Ok(run) = self.run_once(input) else { return Break(()) };
            timeouts += u32::from(
                run.record.wall_time >= self.program.limits.cutoff().processor
                    && run.record.was_stopped,
            );
            Continue(self.fault_like(verdict, input, run).map(|found| *fault = found).is_some())
        });
        match [&first, &fault.input].map(|input| self.problem.validate(input.as_bytes())) {
            _ if first == fault.input => String::new(),
            [Ok(from), Ok(to)] if from != to => format!("shrunk from {from} to {to}\n"),
            [_, Ok(size)] => format!("simplified, at the same size of {size}\n"),
            _ => String::new(),
        }
    }

    fn acceptance(&self) -> String {
        let count = self.cases_run;
        let cases = if count == 1 { "the case".into() } else { format!("all {count} cases") };
        let mut report = format!("accepted: {cases} passed\n{}", self.measures());
        if let Some((bytes, origin)) = &self.first_stderr {
            let heading = format!("standard error, first written on {origin}");
            report += &excerpt(&heading, &self.program.message(bytes), Keep::End);
        }
        report
    }

    fn measures(&self) -> String {
        let (time, origin) = &self.slowest;
        let memory = self.peak_bytes.map_or("not known on this system".into(), |bytes| {
            format!("{:.1} MB", verdict::megabytes(bytes))
        });
        let mut text = format!("slowest time: {:.3} s ({origin})\n", time.as_secs_f64());
        text += &format!("peak memory: {memory}\n");
        if let Some(language) = self.program.language() {
            text += &format!("limits for {}: {}\n", language.name(), self.program.limits);
        }
        text
    }

    fn exhibits(&self, fault: &Fault, always_fails: bool) -> String {
        let mut shown = excerpt("input", fault.input.as_bytes(), Keep::Start);
        shown += &excerpt("output", &fault.run.output, Keep::Start);
        let stderr = &fault.run.record.stderr;
        if !stderr.bytes.is_empty() {
            let keep =
                if always_fails || stderr.is_sanitiser_report { Keep::All } else { Keep::End };
            shown += &excerpt("standard error", &self.program.message(&stderr.bytes), keep);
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
        let words: Vec<_> =
            words.iter().chain(&self.program.words).map(|word| quoted(word)).collect();
        format!("\nsaved as {}; to replay it:\n    {}\n", shown(&path), words.join(" "))
    }
}
