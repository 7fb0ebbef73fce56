//! A part of an answer that is slow to work out, and that the answer stands without.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::{Search, Stopped};

/// Holds what [`Answer::elaborate`](super::Answer::elaborate) finds.
#[derive(Default)]
pub(crate) struct Extra<T> {
    value: OnceLock<T>,
    was_stopped: AtomicBool,
}

impl<T> Extra<T> {
    /// Works it out, unless that has been done.
    pub fn seek(
        &self,
        search: Search,
        work: impl FnOnce(Search) -> Result<T, Stopped>,
    ) -> Result<&T, Stopped> {
        if let Some(value) = self.value.get() {
            return Ok(value);
        }
        let value = work(search).inspect_err(|_| self.was_stopped.store(true, Relaxed))?;
        Ok(self.value.get_or_init(|| value))
    }

    /// Works it out with no limit, unless the caller has already set one and that was reached.
    pub fn get(&self, work: impl FnOnce(Search) -> Result<T, Stopped>) -> Option<&T> {
        match self.was_stopped.load(Relaxed) {
            true => self.value.get(),
            false => self.seek(Search::UNLIMITED, work).ok(),
        }
    }
}
