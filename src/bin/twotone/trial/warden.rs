//! A fresh copy of this command that stands between `twotone test` and one run of a program.
//!
//! It is a process of its own for two reasons. A child's peak memory is counted from its parent's,
//! and the tester's is large. And it can clear up after a tester that is killed outright.
//!
//! Its standard input brings the [`Orders`] on one line, then the program's input, and then stays
//! open for as long as the run is wanted. Its standard output is the program's. Its standard error
//! takes the [`Record`], or else why the program cannot be started.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, Read, Seek, Write};
use std::process::{Command, ExitCode, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::system::{self, Family};
use crate::interrupt::Interrupt;

/// The first argument that makes the command a warden. The rest are the program's command.
pub const WORD: &str = "--warden";

/// How long a pipe gets to close after the last process known to hold it has ended.
pub const LINGER: Duration = Duration::from_secs(1);

/// How much of the end of the program's standard error is kept.
const KEPT_BYTES: usize = 8 << 10;

#[derive(Serialize, Deserialize)]
pub struct Orders {
    pub input_bytes: u64,
    pub time_limit: Duration,
}

/// How a run went.
#[derive(Serialize, Deserialize)]
pub struct Record {
    /// By the wall clock.
    pub time: Duration,
    /// Its processor time and peak bytes, where the system tells.
    pub usage: Option<(Duration, u64)>,
    /// How it ended, if not with status 0.
    pub crash: Option<String>,
    /// The end of its standard error.
    pub complaints: Vec<u8>,
}

pub fn run() -> ExitCode {
    // A signal to every process of this name must leave the warden to do its work.
    let _ignored = Interrupt::catch();
    let command: Vec<OsString> = std::env::args_os().skip(2).collect();
    let outcome = guard(&command).map_err(|error| error.to_string());
    let _ = io::stderr().write_all(&serde_json::to_vec(&outcome).unwrap_or_default());
    ExitCode::SUCCESS
}

fn guard(command: &[OsString]) -> io::Result<Record> {
    let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let (orders, input) = receive()
        .map_err(|error| io::Error::other(format!("its input cannot be stored: {error}")))?;
    let (errors, errors_end) = io::pipe()?;
    let family = Family::found();
    system::set_limits();

    let start = Instant::now();
    let mut child = system::isolate(Command::new(program).args(arguments))
        .stdin(input)
        .stdout(Stdio::inherit())
        .stderr(errors_end)
        .spawn()?;
    let id = child.id();
    // The program's end, or `None` when the tester stops wanting it.
    let (on_end, events) = mpsc::channel();
    let on_leave = on_end.clone();
    thread::spawn(move || on_end.send(Some((child.wait(), start.elapsed()))));
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        on_leave.send(None)
    });
    let (on_close, complaints) = mpsc::channel();
    thread::spawn(move || on_close.send(last_bytes(errors)));

    let ending = events.recv_timeout(orders.time_limit).ok().flatten();
    family.kill(id, ending.is_some());
    let ending = ending.or_else(|| (0..2).find_map(|_| events.recv_timeout(LINGER).ok()?));
    family.end();
    let (status, time) = ending.unzip();
    Ok(Record {
        time: time.unwrap_or_else(|| start.elapsed()),
        usage: system::usage(),
        crash: status.transpose()?.filter(|status| !status.success()).map(system::describe),
        complaints: complaints.recv_timeout(LINGER).unwrap_or_default(),
    })
}

/// The input goes in a file, as at a judge: the program may seek in it, map it or leave it unread.
fn receive() -> io::Result<(Orders, File)> {
    let (mut stdin, mut line) = (io::stdin().lock(), String::new());
    stdin.read_line(&mut line)?;
    let orders: Orders = serde_json::from_str(&line)?;
    let mut input = tempfile::tempfile()?;
    io::copy(&mut stdin.take(orders.input_bytes), &mut input)?;
    input.rewind()?;
    Ok((orders, input))
}

fn last_bytes(mut stream: impl Read) -> Vec<u8> {
    let mut last = Vec::new();
    while stream.by_ref().take(1 << 16).read_to_end(&mut last).is_ok_and(|count| count > 0) {
        last.drain(..last.len().saturating_sub(KEPT_BYTES));
    }
    last
}
