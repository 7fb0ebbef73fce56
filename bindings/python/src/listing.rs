//! The library pushes solutions and Python pulls them, so a thread runs a little ahead of the reader.

use std::ops::ControlFlow::{Break, Continue};
use std::process;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use twotone::api::{self, Question, Response};
use twotone::puzzle::Status;
use twotone::{Search, Stopped};

use crate::answer;
use crate::error::raise;
use crate::puzzle::Puzzle;
use crate::watch::{Watch, new_pool};

/// How far it may run ahead, in cells.
const MAX_CELLS_AHEAD: u64 = 1 << 20;

/// Some views of one solution.
type Views = Vec<Vec<u8>>;

#[pyclass(frozen, module = "twotone._native")]
pub struct Listing {
    /// `None` ends the list.
    receiver: Mutex<Receiver<PyResult<Option<Views>>>>,
    watch: Py<Watch>,
    /// The one that has the thread. A fork copies no thread but the caller's.
    process: u32,
}

#[pymethods]
impl Listing {
    /// Starts on these views of each solution but the first `skip`, up to `ahead` before the reader.
    #[new]
    fn new(
        source: &Puzzle,
        names: Vec<String>,
        mut skip: u64,
        ahead: u64,
        watch: Py<Watch>,
    ) -> PyResult<Self> {
        let (source, clock, pool) = (source.clone(), watch.get().clock.clone(), new_pool()?);
        let ahead = ahead.min(MAX_CELLS_AHEAD / source.puzzle.size().area());
        let (sender, receiver) = mpsc::sync_channel(ahead as usize);
        clock.resume(Duration::ZERO);
        let list = move || {
            let (hook, mut is_cut_short) = (|progress| clock.hear(progress), false);
            let question = Question::List { explain: false };
            let listed = api::ask(&*source.puzzle, &question, Search::watched(&hook), &mut |it| {
                if let (0, Response::Answer(answer)) = (skip, &it) {
                    _ = answer.elaborate(Search::watched(&hook));
                }
                is_cut_short = clock.flow().is_break();
                match it {
                    _ if is_cut_short => return Break(()),
                    _ if skip > 0 => skip -= 1,
                    Response::Answer(answer) if answer.status() == Status::Solved => {
                        let views = names.iter().map(|name| answer::view(&source, answer, name));
                        let views = views.collect::<PyResult<_>>().map(Some);
                        clock.pause_for(|| _ = sender.send(views));
                    }
                    _ => {}
                }
                Continue(())
            });
            let listed = if is_cut_short { Err(Stopped.into()) } else { listed };
            _ = sender.send(listed.map(|()| None).map_err(raise));
        };
        std::thread::Builder::new().spawn(move || pool.install(list))?;
        Ok(Self { receiver: receiver.into(), watch, process: process::id() })
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Views>> {
        if process::id() != self.process {
            return Err(PyRuntimeError::new_err(
                "these solutions were started before a fork: call solutions() again in this process",
            ));
        }
        self.watch.get().report(py)?;
        let busy = |_| PyValueError::new_err("another thread is reading these solutions");
        let mut receiver = self.receiver.try_lock().map_err(busy)?;
        receiver.try_recv().or_else(|_| self.watch.get().wait(py, &mut receiver))?
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.watch.get().clock.stop();
    }
}
