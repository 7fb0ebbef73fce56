//! Running a search without the GIL, under a time limit, a progress callback and Ctrl-C.
//!
//! Only the calling thread can hear Ctrl-C, and a search on many threads may leave that one waiting.
//! So a search runs on threads of its own while the caller listens. Starting them costs more than
//! a small board does, so that is first tried in place, and started again if it proves long.
//!
//! No thread outlives its search. A shared pool would hang in a process that has been forked.

use std::cell::Cell;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyRuntimeError, PyStopIteration, PyTypeError};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use twotone::{Progress, Search, Size};

use crate::error::InputError;

/// How long a search may run in place.
const QUICK: Duration = Duration::from_millis(3);
/// A larger board may outlast that before its search first reports.
const MAX_QUICK_CELLS: u64 = 1 << 14;
const LISTEN_EVERY: Duration = Duration::from_millis(20);
const REPORT_EVERY: Duration = Duration::from_millis(100);

thread_local! {
    /// Whether the last search was long. In a sweep, the next is then likely to be.
    static WAS_LONG: Cell<bool> = const { Cell::new(false) };
    /// While a thread is a pool of one, the library's parallel loops stay on it.
    static ALONE: Option<ThreadPool> =
        ThreadPoolBuilder::new().num_threads(1).use_current_thread().build().ok();
}

/// Does some of the library's work on this thread alone, without the GIL.
pub fn in_place<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> T {
    ALONE.with(|_| py.detach(work))
}

/// A thread for each core, or as many as `RAYON_NUM_THREADS` says.
pub fn new_pool() -> PyResult<ThreadPool> {
    ThreadPoolBuilder::new().build().map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

/// What the threads of a search share with its caller.
pub struct Clock {
    stopwatch: Mutex<Stopwatch>,
    pub limit: Option<Duration>,
    is_stopped: AtomicBool,
    latest: Mutex<Progress>,
}

/// The time that has been counted, and since when more is being.
struct Stopwatch {
    counted: Duration,
    since: Option<Instant>,
}

impl Clock {
    /// The search's hook.
    pub fn hear(&self, progress: Progress) -> ControlFlow<()> {
        if let Ok(mut latest) = self.latest.try_lock() {
            *latest = progress;
        }
        self.flow()
    }

    /// Breaks once the search is to stop.
    pub fn flow(&self) -> ControlFlow<()> {
        if self.limit.is_some_and(|limit| self.elapsed() >= limit) {
            self.stop();
        }
        if self.is_stopped() { Break(()) } else { Continue(()) }
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    pub fn elapsed(&self) -> Duration {
        let Stopwatch { counted, since } = *self.stopwatch();
        counted + since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// Counts on from this time.
    pub fn resume(&self, counted: Duration) {
        *self.stopwatch() = Stopwatch { counted, since: Some(Instant::now()) };
    }

    /// Does not count the time for which the search waits for its caller.
    pub fn pause_for(&self, wait: impl FnOnce()) {
        let counted = self.elapsed();
        *self.stopwatch() = Stopwatch { counted, since: None };
        wait();
        self.resume(counted);
    }

    fn stopwatch(&self) -> MutexGuard<'_, Stopwatch> {
        self.stopwatch.lock().expect("no panic")
    }
}

/// One call's time limit and progress callback.
#[pyclass(frozen, module = "twotone._native")]
pub struct Watch {
    pub clock: Arc<Clock>,
    progress: Option<Py<PyAny>>,
    last_report: Mutex<Instant>,
}

#[pymethods]
impl Watch {
    #[new]
    #[pyo3(signature = (time_limit=None, progress=None))]
    fn new(time_limit: Option<f64>, progress: Option<Bound<PyAny>>) -> PyResult<Self> {
        let seconds = time_limit.unwrap_or(0.0);
        if seconds < 0.0 || seconds.is_nan() {
            return Err(InputError::new_err("time_limit is a number of seconds, or None or 0"));
        } else if progress.as_ref().is_some_and(|progress| !progress.is_callable()) {
            return Err(PyTypeError::new_err("progress is a function of one argument"));
        }
        let limit = Duration::try_from_secs_f64(seconds).ok().filter(|_| seconds > 0.0);
        Ok(Self::of(limit, progress.map(Bound::unbind)))
    }
}

impl Watch {
    pub fn of(limit: Option<Duration>, progress: Option<Py<PyAny>>) -> Self {
        let start = Instant::now();
        let clock = Clock {
            stopwatch: Stopwatch { counted: Duration::ZERO, since: Some(start) }.into(),
            limit,
            is_stopped: false.into(),
            latest: Mutex::default(),
        };
        Self { last_report: start.into(), clock: clock.into(), progress }
    }

    /// Runs a search on a board of this size, if it is known. It may be started twice.
    pub fn run<T: Send>(
        &self,
        py: Python,
        size: Option<Size>,
        work: impl Fn(Search) -> T + Sync,
    ) -> PyResult<T> {
        let clock = &*self.clock;
        if !WAS_LONG.get() && size.is_none_or(|size| size.area() <= MAX_QUICK_CELLS) {
            let is_long = AtomicBool::new(false);
            let hook = |progress| match clock.elapsed() < QUICK {
                true => clock.hear(progress),
                false => {
                    is_long.store(true, Relaxed);
                    Break(())
                }
            };
            let outcome = in_place(py, || work(Search::watched(&hook)));
            if !is_long.into_inner() {
                return Ok(outcome);
            }
        }
        let ((sender, mut receiver), work) = (mpsc::channel(), &work);
        let (outcome, time) = new_pool()?.in_place_scope(|scope| {
            scope.spawn(move |_| {
                let start = Instant::now();
                let outcome = work(Search::watched(&|progress| clock.hear(progress)));
                _ = sender.send((outcome, start.elapsed()));
            });
            self.wait(py, &mut receiver).inspect_err(|_| _ = py.detach(move || receiver.recv()))
        })?;
        WAS_LONG.set(time >= QUICK);
        Ok(outcome)
    }

    /// Waits for a search's next message. An exception stops the search, and is passed on.
    pub fn wait<T: Send>(&self, py: Python, receiver: &mut Receiver<T>) -> PyResult<T> {
        loop {
            let receiver = &mut *receiver;
            let heard = match py.detach(move || { receiver }.recv_timeout(LISTEN_EVERY)) {
                Ok(message) => return Ok(message),
                Err(RecvTimeoutError::Timeout) => py.check_signals(),
                Err(_) => Err(PyRuntimeError::new_err("the search ended with no result")),
            };
            heard.and_then(|()| self.report(py)).inspect_err(|_| self.clock.stop())?;
        }
    }

    /// Calls the progress callback, if that is due.
    pub fn report(&self, py: Python) -> PyResult<()> {
        let Some(callback) = &self.progress else { return Ok(()) };
        match self.last_report.try_lock() {
            Ok(mut last) if last.elapsed() >= REPORT_EVERY && !self.clock.is_stopped() => {
                *last = Instant::now();
            }
            _ => return Ok(()),
        }
        let Progress { done, best, lower_bound } = *self.clock.latest.lock().expect("no panic");
        let fields = (self.clock.elapsed().as_secs_f64(), done, best, lower_bound);
        let progress = py.import("twotone")?.call_method1("Progress", fields)?;
        match callback.call1(py, (progress,)) {
            Err(error) if error.is_instance_of::<PyStopIteration>(py) => self.clock.stop(),
            other => _ = other?,
        }
        Ok(())
    }
}
