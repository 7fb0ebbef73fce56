//! The clock, Ctrl-C and the progress line behind a search's hook.

use std::io::{self, IsTerminal, Read};
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, LazyLock, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};
use twotone::{Progress, Search};

use crate::progress;

/// A search shows nothing until it has run this long.
const QUIET: Duration = Duration::from_secs(1);

/// Set up by the first search that reports, so that quick runs pay nothing for it.
static CTRL_C: OnceLock<CtrlC> = OnceLock::new();

/// Whether a search is waiting on a pipe or a file, where it cannot hear Ctrl-C.
static IS_WAITING: AtomicBool = AtomicBool::new(false);

static ANSWERS_ON_SCREEN: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());

struct CtrlC {
    pressed: Arc<AtomicBool>,
    /// Outside a search, Ctrl-C ends the program as it usually does. Once it has stopped a search it
    /// does not for a moment, since `timeout` and its kind send the signal twice.
    is_fatal: Arc<AtomicBool>,
}

impl CtrlC {
    const MOMENT: Duration = Duration::from_millis(200);

    fn install() -> Self {
        let this = Self { pressed: Arc::default(), is_fatal: Arc::default() };
        // If a handler is refused, Ctrl-C keeps its usual effect.
        let _ = flag::register_conditional_default(SIGINT, this.is_fatal.clone())
            .and_then(|_| flag::register(SIGINT, this.pressed.clone()));
        let _ = thread::Builder::new().spawn(|| CTRL_C.wait().see_through());
        this
    }

    /// Sees that the program does not seem deaf while it gives what its search found.
    fn see_through(&self) {
        while !self.pressed.load(Relaxed) {
            thread::sleep(Self::MOMENT / 2);
        }
        thread::sleep(Self::MOMENT);
        self.is_fatal.store(true, Relaxed);
        progress::clear();
        if IS_WAITING.load(Relaxed) {
            let _ = low_level::emulate_default_handler(SIGINT);
        }
    }
}

/// Whether Ctrl-C has stopped a search.
pub fn was_interrupted() -> bool {
    CTRL_C.get().is_some_and(|ctrl_c| ctrl_c.pressed.load(Relaxed))
}

/// Watches one search.
pub struct Watch {
    start: Instant,
    limit: Option<Duration>,
    /// Microseconds spent waiting on a pipe, which are not the search's.
    waited: AtomicU64,
}

impl Watch {
    pub fn new(limit: Option<Duration>) -> Self {
        Self { start: Instant::now(), limit, waited: AtomicU64::new(0) }
    }

    pub fn run<T>(&self, search: impl FnOnce(Search) -> T) -> T {
        let outcome = self.run_part(true, search);
        Self::finish();
        outcome
    }

    /// Runs some of the work, under the time limit or under Ctrl-C alone.
    pub fn run_part<T>(&self, is_timed: bool, work: impl FnOnce(Search) -> T) -> T {
        work(Search::watched(&|progress| self.hear(progress, is_timed)))
    }

    /// The search is over: its progress line goes, and Ctrl-C has its usual effect again.
    pub fn finish() {
        if let Some(ctrl_c) = CTRL_C.get() {
            progress::clear();
            ctrl_c.is_fatal.fetch_or(!was_interrupted(), Relaxed);
        }
    }

    /// Writes in the middle of a search, with the progress line out of the way.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.wait_for(|| if *ANSWERS_ON_SCREEN { progress::hide_for(write) } else { write() })
    }

    /// A reader whose delays are not the search's.
    pub fn patient(&self, reader: impl Read) -> impl Read {
        Patient(self, reader)
    }

    fn wait_for<T>(&self, transfer: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        IS_WAITING.store(true, Relaxed);
        let outcome = transfer();
        IS_WAITING.store(false, Relaxed);
        if start.elapsed() > Duration::from_millis(50) {
            self.waited.fetch_add(start.elapsed().as_micros() as u64, Relaxed);
        }
        outcome
    }

    pub fn is_out_of_time(&self) -> bool {
        self.limit.is_some_and(|limit| self.elapsed() >= limit)
    }

    /// Why the search ended early, for a message.
    pub fn reason(&self) -> String {
        match self.limit {
            _ if was_interrupted() => "the search was interrupted".into(),
            Some(limit) if self.is_out_of_time() => {
                format!(
                    "the time limit of {} s was reached (--time-limit 0 lifts it)",
                    limit.as_secs_f64()
                )
            }
            _ => "the search could not settle this".into(),
        }
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed().saturating_sub(Duration::from_micros(self.waited.load(Relaxed)))
    }

    fn hear(&self, progress: Progress, is_timed: bool) -> ControlFlow<()> {
        let ctrl_c = CTRL_C.get_or_init(CtrlC::install);
        let elapsed = self.elapsed();
        if was_interrupted() || is_timed && self.is_out_of_time() {
            return ControlFlow::Break(());
        }
        ctrl_c.is_fatal.store(false, Relaxed);
        if elapsed >= QUIET {
            progress::show(|| describe(progress, elapsed));
        }
        ControlFlow::Continue(())
    }
}

struct Patient<'a, R>(&'a Watch, R);

impl<R: Read> Read for Patient<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.wait_for(|| self.1.read(buffer))
    }
}

fn describe(progress: Progress, elapsed: Duration) -> String {
    let parts = [
        Some(format!("searching for {} s", elapsed.as_secs())),
        progress.done.map(|done| format!("{:.1}% done", 100.0 * done)),
        progress.best.map(|best| format!("best {best}")),
        progress.lower_bound.map(|bound| format!("at least {bound}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
