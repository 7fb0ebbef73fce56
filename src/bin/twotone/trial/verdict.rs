//! What a run comes to.

use std::fmt;
use std::time::Duration;

use twotone::judge::Problem;
use twotone::puzzle::Rejection;

use super::runner::{Halt, OUTPUT_LIMIT, Run};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    WrongFormat,
    TimeLimit,
    MemoryLimit,
    RunTimeError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WrongAnswer => "wrong answer",
            Self::WrongFormat => "wrong format",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::RunTimeError => "run-time error",
        })
    }
}

/// What one run may take. No limit is the type's maximum.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

/// An input that the program fails on.
pub struct Fault {
    pub verdict: Verdict,
    pub reason: String,
    pub input: String,
    pub run: Run,
}

/// Judges count a megabyte as 2^20 bytes.
pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}

impl Fault {
    /// A limit comes before a crash, since a program that is stopped at one ends by a signal.
    pub fn find(
        problem: Problem,
        limits: Limits,
        input: &str,
        run: Run,
    ) -> Result<Option<Self>, Halt> {
        let (processor, peak) = run.record.usage.unzip();
        let peak = megabytes(peak.unwrap_or(0));
        let (verdict, reason) = if run.output.len() > OUTPUT_LIMIT {
            (
                Verdict::WrongFormat,
                format!("the output is past the limit of {} MB", OUTPUT_LIMIT >> 20),
            )
        } else if run.record.time >= limits.time {
            let busy = processor.map_or(String::new(), |time| {
                format!(" ({:.2} s on the processor)", time.as_secs_f64())
            });
            let (time, limit) = (run.record.time.as_secs_f64(), limits.time.as_secs_f64());
            (
                Verdict::TimeLimit,
                format!("the program ran for {time:.2} s{busy}, and the limit is {limit} s"),
            )
        } else if let Some(crash) = &run.record.crash {
            (Verdict::RunTimeError, format!("the program {crash}"))
        } else if peak > limits.megabytes as f64 {
            let limit = limits.megabytes;
            (
                Verdict::MemoryLimit,
                format!("the program took {peak:.1} MB, and the limit is {limit} MB"),
            )
        } else {
            match problem.check(input, &run.output) {
                Ok(_) => return Ok(None),
                Err(Rejection::WrongAnswer(reason)) => (Verdict::WrongAnswer, reason),
                Err(Rejection::WrongFormat(reason)) => (Verdict::WrongFormat, reason),
                Err(Rejection::Fail(reason)) => return Err(Halt::Other(reason)),
            }
        };
        Ok(Some(Self { verdict, reason, input: input.into(), run }))
    }
}
