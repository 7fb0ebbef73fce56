//! Timing whole processes.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use twotone::Search;
use twotone::puzzle::{Game, Rules};
use twotone::text::{Style, Writer};

/// The build of the command that is timed.
pub fn twotone() -> PathBuf {
    std::env::var_os("TWOTONE").unwrap_or(env!("CARGO_BIN_EXE_twotone").into()).into()
}

/// A program with its arguments and its standard input.
#[derive(Clone)]
pub struct Run {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub input: Option<PathBuf>,
}

impl Run {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        let input =
            self.input.as_ref().map_or(Stdio::null(), |path| File::open(path).unwrap().into());
        // Cargo's library path would send the loader through folders that a user's run never sees.
        command
            .args(&self.arguments)
            .env_remove("LD_LIBRARY_PATH")
            .stdin(input)
            .stderr(Stdio::null());
        command
    }

    fn time(&self) -> Duration {
        let mut command = self.command();
        command.stdout(Stdio::null());
        let start = Instant::now();
        command.status().unwrap();
        start.elapsed()
    }

    /// The time of all its threads. Its reader leaves after `most_bytes`, if it has one.
    pub fn processor_time(&self, most_bytes: Option<u64>) -> Duration {
        let (before, mut command) = (usage(Whose::Children).0, self.command());
        let out = most_bytes.map_or(Stdio::null(), |_| Stdio::piped());
        let mut child = command.stdout(out).spawn().unwrap();
        if let Some((out, most)) = child.stdout.take().zip(most_bytes) {
            assert_eq!(io::copy(&mut out.take(most), &mut io::sink()).unwrap(), most);
        }
        assert!(child.wait().unwrap().success(), "{:?} failed", self.arguments);
        usage(Whose::Children).0 - before
    }

    /// Runs it once, and returns the bytes that it printed and its exit status.
    pub fn print_to(&self, out: &mut impl io::Write) -> (u64, Option<i32>) {
        let mut child = self.command().stdout(Stdio::piped()).spawn().unwrap();
        let bytes = io::copy(child.stdout.as_mut().unwrap(), out).unwrap();
        (bytes, child.wait().unwrap().code())
    }

    /// Its peak resident memory. A child is charged with its parent's peak, so the parent is a
    /// fresh copy of this program, in [`report_peak`].
    pub fn megabytes(&self) -> f64 {
        let arguments = ["--peak".into(), self.program.clone().into()]
            .into_iter()
            .chain(self.arguments.clone());
        let parent = Self {
            program: std::env::current_exe().unwrap(),
            arguments: arguments.collect(),
            ..self.clone()
        };
        String::from_utf8(parent.command().output().unwrap().stdout)
            .unwrap()
            .parse()
            .unwrap_or(f64::NAN)
    }
}

pub fn report_peak(program: &str, arguments: &[String]) {
    Command::new(program).args(arguments).stdout(Stdio::null()).status().unwrap();
    print!("{}", usage(Whose::Children).1);
}

/// The time of all this program's threads while they do some work.
pub fn own_processor_time(work: impl Fn()) -> Duration {
    let before = usage(Whose::Own).0;
    work();
    usage(Whose::Own).0 - before
}

enum Whose {
    Own,
    Children,
}

/// The processor time so far, and the peak of resident memory in megabytes.
#[cfg(unix)]
fn usage(whose: Whose) -> (Duration, f64) {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let used = getrusage(match whose {
        Whose::Own => UsageWho::RUSAGE_SELF,
        Whose::Children => UsageWho::RUSAGE_CHILDREN,
    });
    let (used, unit) = (used.unwrap(), if cfg!(target_os = "macos") { 1.0 } else { 1024.0 });
    let microseconds = (used.user_time() + used.system_time()).num_microseconds();
    (Duration::from_micros(microseconds as u64), used.max_rss() as f64 * unit / 1e6)
}

#[cfg(not(unix))]
fn usage(_: Whose) -> (Duration, f64) {
    panic!("the benchmark needs Unix")
}

/// The median seconds of each run. They take turns, so that the machine's moods fall on all alike.
pub fn medians(runs: &[Run]) -> Vec<f64> {
    in_turn(runs.len(), 0.4, |index| runs[index].time())
}

/// The median seconds that the library takes to read, solve and write, from memory to nowhere.
/// An input that is refused has none.
pub fn in_library(game: &'static Game, input: &[u8]) -> Option<f64> {
    game.read(input, &Rules::default()).ok()?;
    let time = |_| {
        let (start, mut nowhere) = (Instant::now(), io::sink());
        let puzzle = game.read(input, &Rules::default()).unwrap();
        let mut out = Writer::new(&mut nowhere, Style::Plain);
        puzzle.answer(Search::UNLIMITED).unwrap().write(&mut out).unwrap();
        start.elapsed()
    };
    Some(in_turn(1, 0.05, time)[0])
}

/// Takes from 5 to 301 turns in about `seconds`, and fewer of a job that is slow.
fn in_turn(jobs: usize, seconds: f64, time: impl Fn(usize) -> Duration) -> Vec<f64> {
    let (start, mut times) = (Instant::now(), vec![Vec::new(); jobs]);
    let is_enough = |turns| match start.elapsed().as_secs_f64() {
        elapsed if turns >= 301 || elapsed > 6.0 * seconds => turns > 0,
        elapsed => turns >= 5 && elapsed > seconds,
    };
    while !is_enough(times[0].len()) {
        times.iter_mut().enumerate().for_each(|(job, times)| times.push(time(job)));
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2].as_secs_f64()
    };
    times.into_iter().map(median).collect()
}

/// Builds a C or C++ source of the project as a judge would, unless that has been done. A line
/// `// Link with …` gives its libraries and flags.
pub fn compiled(source: &str, folder: &Path) -> PathBuf {
    let program = folder.join(source.replace(['/', '.'], "-"));
    if !program.exists() {
        let compiler = if source.ends_with(".c") { "cc" } else { "c++" };
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
        let text = std::fs::read_to_string(&source).unwrap();
        let libraries = text.lines().filter_map(|line| line.strip_prefix("// Link with "));
        let mut command = Command::new(compiler);
        command.arg("-O2").arg(&source).arg("-o").arg(&program);
        let status = command.args(libraries.flat_map(str::split_whitespace)).status();
        assert!(
            status.is_ok_and(|status| status.success()),
            "{compiler} cannot build {}",
            source.display()
        );
    }
    program
}
