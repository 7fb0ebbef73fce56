//! The caller's hold on a long computation. The library itself reads no clock.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::Error;

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// The share of the work that is done, from 0 to 1, where that can be estimated.
    pub done: Option<f64>,
    /// The cost of the best answer so far, in a search for the fewest of something.
    pub best: Option<u64>,
    /// What that cost is proved to be at least.
    pub lower_bound: Option<u64>,
}

/// The caller's hook stopped a search before it was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped before it finished")]
pub struct Stopped;

/// Hears a search's progress and may stop it.
///
/// ```
/// use std::ops::ControlFlow::{Break, Continue};
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(2);
/// let hook = |_| if Instant::now() < deadline { Continue(()) } else { Break(()) };
/// let search = twotone::Search::watched(&hook);
/// ```
#[derive(Clone, Copy, Default)]
pub struct Search<'a> {
    hook: Option<&'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)>,
}

impl<'a> Search<'a> {
    /// A search that runs to its end.
    pub const UNLIMITED: Search<'static> = Search { hook: None };

    /// A search that calls `hook` every few milliseconds, from any of its threads, and stops
    /// when the hook breaks.
    pub fn watched(hook: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)) -> Self {
        Self { hook: Some(hook) }
    }

    /// Runs `work` with no hook, so that nothing stops it.
    pub(crate) fn to_the_end<T>(work: impl FnOnce(Search) -> Result<T, Stopped>) -> T {
        work(Search::UNLIMITED).expect("only a hook stops a search")
    }

    /// Runs `work` with its reports going to `report`, which passes them on to this search.
    pub(crate) fn relayed<T>(
        self,
        report: impl Fn(Progress) -> Result<(), Stopped> + Sync,
        work: impl FnOnce(Search) -> T,
    ) -> T {
        let hook =
            |progress| report(progress).map_or(ControlFlow::Break(()), ControlFlow::Continue);
        work(Search { hook: self.hook.and(Some(&hook)) })
    }

    /// Runs `work`, and also says whether the hook stopped any of it.
    pub(crate) fn noting_stop<T>(self, work: impl FnOnce(Search) -> T) -> (T, Result<(), Stopped>) {
        let was_stopped = AtomicBool::new(false);
        let report =
            |progress| self.report(progress).inspect_err(|_| was_stopped.store(true, Relaxed));
        let outcome = self.relayed(report, work);
        (outcome, if was_stopped.into_inner() { Err(Stopped) } else { Ok(()) })
    }

    /// Runs work that is built on searches which give their best so far when they are stopped. If
    /// it then fails, nothing is known to be impossible, and the error is [`Error::Stopped`].
    pub(crate) fn keeping_stop<T>(
        self,
        work: impl FnOnce(Search) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (outcome, stopped) = self.noting_stop(work);
        outcome.map_err(|error| stopped.err().map_or(error, Error::from))
    }

    /// Reports progress. Searches call this after each millisecond or so of work.
    pub(crate) fn report(self, progress: Progress) -> Result<(), Stopped> {
        match self.hook {
            Some(hook) if hook(progress).is_break() => Err(Stopped),
            _ => Ok(()),
        }
    }
}

/// Counts one thread's work, and reports to the caller's hook after each millisecond or so of it.
///
/// A unit of work takes about a nanosecond. Searches budget in these units and not in time, so a
/// run gives the same answer on every machine.
pub(crate) struct Meter<'a> {
    /// What the next report says. The search keeps it up to date.
    pub progress: Progress,
    search: Search<'a>,
    work: u64,
    next_report: u64,
}

impl<'a> Meter<'a> {
    const WORK_BETWEEN_REPORTS: u64 = 1 << 20;

    pub fn new(search: Search<'a>) -> Self {
        let progress = Progress::default();
        Self { progress, search, work: 0, next_report: Self::WORK_BETWEEN_REPORTS }
    }

    /// The search that it reports to.
    pub fn search(&self) -> Search<'a> {
        self.search
    }

    /// All the work so far.
    #[inline(always)]
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Counts work at a point where the search cannot stop.
    #[inline(always)]
    pub fn add(&mut self, work: usize) {
        self.work += work as u64;
    }

    /// Counts work, and reports if a report is due.
    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.add(work);
        if self.work < self.next_report {
            return Ok(());
        }
        self.next_report = self.work + Self::WORK_BETWEEN_REPORTS;
        self.search.report(self.progress)
    }

    /// Sorts, but not stably. A long list is first split at its median, to report in between.
    pub fn sort<T, K: Ord>(
        &mut self,
        items: &mut [T],
        key: &impl Fn(&T) -> K,
    ) -> Result<(), Stopped> {
        self.spend(10 * items.len())?;
        if items.len() <= 1 << 16 {
            items.sort_unstable_by_key(key);
        } else if !items.is_sorted_by_key(key) {
            let (lower, _, upper) = items.select_nth_unstable_by_key(items.len() / 2, key);
            self.sort(lower, key)?;
            self.sort(upper, key)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn a_long_list_is_sorted_between_reports() {
        let mut numbers: Vec<u32> = (0..300_000).collect();
        Random::new(1).shuffle(&mut numbers);
        let mut meter = Meter::new(Search::watched(&|_| ControlFlow::Break(())));
        assert_eq!(meter.sort(&mut numbers, &|&number| number), Err(Stopped));
        Meter::new(Search::UNLIMITED).sort(&mut numbers, &|&number| number).unwrap();
        assert!(numbers.into_iter().eq(0..300_000));
    }
}
