//! Running someone's program on one input, under a [warden](super::warden).

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::system::{self, Family};
use super::warden::{self, LINGER, Orders, Record};
use crate::interrupt::Interrupt;

/// The ICPC package format's default, and eight times the longest right output.
pub const OUTPUT_LIMIT: usize = 8 << 20;

/// How often Ctrl-C is looked for.
const POLL: Duration = Duration::from_millis(20);
/// How long a warden may overstay before it is taken to be stuck.
const GRACE: Duration = Duration::from_secs(5);

pub struct Runner<'a> {
    command: &'a [OsString],
    interrupt: &'a Interrupt,
    warden: PathBuf,
    family: Family,
}

pub struct Run {
    /// A byte longer than [`OUTPUT_LIMIT`] if the program was stopped for printing more.
    pub output: Vec<u8>,
    pub record: Record,
}

/// Why there is no verdict.
pub enum Halt {
    Interrupted,
    CannotStart(String),
    /// A fault that is not the program's.
    Other(String),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::CannotStart(error.to_string())
    }
}

enum Event {
    Output(Vec<u8>),
    Report(Vec<u8>),
}

impl<'a> Runner<'a> {
    pub fn new(command: &'a [OsString], interrupt: &'a Interrupt) -> io::Result<Self> {
        Ok(Self { command, interrupt, warden: std::env::current_exe()?, family: Family::found() })
    }

    /// When this returns, none of the program's processes is left.
    pub fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Halt> {
        let [(orders_end, mut lifeline), (output, output_end), (report, report_end)] =
            [io::pipe()?, io::pipe()?, io::pipe()?];
        let mut warden = system::isolate(Command::new(&self.warden).arg(warden::WORD))
            .args(self.command)
            .stdin(orders_end)
            .stdout(output_end)
            .stderr(report_end)
            .spawn()?;
        let (sender, events) = mpsc::channel();
        for (stream, event) in [(output, Event::Output as fn(_) -> _), (report, Event::Report)] {
            let sender = sender.clone();
            thread::spawn(move || {
                let mut bytes = Vec::new();
                let _ = stream.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut bytes);
                sender.send(event(bytes))
            });
        }
        drop(sender);
        let orders = Orders { input_bytes: input.len() as u64, time_limit };
        // A warden that stops reading says why in its report.
        let _ = writeln!(lifeline, "{}", serde_json::json!(orders))
            .and_then(|()| lifeline.write_all(input.as_bytes()));

        let (start, mut lifeline) = (Instant::now(), Some(lifeline));
        let (mut output, mut allowed) = (None::<Vec<u8>>, time_limit);
        let report = loop {
            match events.recv_timeout(POLL) {
                Ok(Event::Output(bytes)) => output = Some(bytes),
                Ok(Event::Report(bytes)) => break bytes,
                Err(RecvTimeoutError::Timeout)
                    if start.elapsed() < allowed.saturating_add(GRACE) => {}
                Err(_) => break Vec::new(),
            }
            let is_flood = output.as_ref().is_some_and(|output| output.len() > OUTPUT_LIMIT);
            if (is_flood || self.interrupt.has_come()) && lifeline.take().is_some() {
                allowed = start.elapsed();
            }
        };
        // A warden that has reported has nothing more to do. One that has not leaves its work here.
        let _ = warden.kill();
        let status = warden.wait()?;
        self.family.end();
        if let Ok(Event::Output(bytes)) = events.recv_timeout(LINGER) {
            output = Some(bytes);
        }

        if self.interrupt.has_come() {
            return Err(Halt::Interrupted);
        }
        match (serde_json::from_slice(&report), output) {
            (Ok(Ok(record)), Some(output)) => Ok(Run { output, record }),
            (Ok(Ok(_)), None) => Err(Halt::Other(
                "a process that cannot be reached still holds the program's output open".into(),
            )),
            (Ok(Err(reason)), _) => Err(Halt::CannotStart(reason)),
            (Err(_), _) => Err(Halt::Other(format!(
                "the process that watches the program {}",
                system::describe(status)
            ))),
        }
    }
}
