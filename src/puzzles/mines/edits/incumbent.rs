//! The incumbent: the best map so far, with the best lower bound and the work that has been done.
//!
//! Every method offers its maps and bounds here. Once they settle the puzzle, or the caller stops
//! the search, the call returns [`Finished`], and `?` carries that out of the method.

use std::borrow::Cow;

use super::board::EditBoard;
use crate::puzzle::Status;
use crate::puzzles::mines::outcome::{Argument, Found, Proof};
use crate::puzzles::mines::{Mines, Outcome};
use crate::search::Meter;
use crate::{Grid, Progress, Search};

/// The search is over, since it is settled or the caller stopped it.
#[derive(Debug)]
pub(super) struct Finished;

pub(super) struct Incumbent<'a, 's> {
    pub outcome: Outcome<'a>,
    meter: Meter<'s>,
}

impl<'a, 's> Incumbent<'a, 's> {
    pub fn new(outcome: Outcome<'a>, search: Search<'s>) -> Self {
        let mut incumbent = Self { outcome, meter: Meter::new(search) };
        incumbent.update_progress();
        incumbent
    }

    pub fn work(&self) -> u64 {
        self.meter.work()
    }

    /// The highest lower bound so far.
    pub fn bound(&self) -> u64 {
        self.outcome.lower_bound().unwrap_or(0)
    }

    /// A map is of use only with fewer edits than this.
    pub fn to_beat(&self) -> u64 {
        self.outcome.edits().unwrap_or(self.outcome.puzzle.max_edits() + 1)
    }

    /// The numbers of edits that are neither reached nor ruled out.
    pub fn gap(&self) -> u64 {
        self.to_beat().saturating_sub(self.bound())
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Finished> {
        self.meter.spend(work).map_err(|_| Finished)
    }

    /// Keeps the board's map if it has the wanted score and is the nearest so far.
    pub fn offer(&mut self, board: &EditBoard) -> Result<(), Finished> {
        let edits = board.total.edits as u64;
        if board.missing() != 0 || edits >= self.to_beat() {
            return Ok(());
        }
        let cells = Cow::Owned(board.to_grid());
        self.outcome.found = Some(Found { cells, inverted: false, edits });
        self.check_settled()
    }

    /// Keeps a bound if it is the highest so far.
    pub fn prove(&mut self, edits: u64, argument: Argument) -> Result<(), Finished> {
        if self.outcome.lower_bound() < Some(edits) {
            self.outcome.proof = Some(Proof::Bound(edits, argument));
        }
        self.check_settled()
    }

    /// The best map that `run` finds for another puzzle. Its work counts here, and the caller goes on
    /// hearing of this puzzle alone.
    pub fn aside(
        &mut self,
        puzzle: &Mines,
        run: impl FnOnce(&mut Incumbent) -> Result<(), Finished>,
    ) -> Result<Option<Grid>, Finished> {
        let progress = self.meter.progress;
        let ((map, work), stopped) = self.meter.search().noting_stop(|search| {
            let report = |_| search.report(progress);
            search.relayed(report, |search| {
                let mut other =
                    Incumbent::new(Outcome { puzzle, found: None, proof: None }, search);
                _ = run(&mut other);
                (other.outcome.to_grid(), other.work())
            })
        });
        self.meter.add(work.try_into().unwrap_or(usize::MAX));
        stopped.map(|()| map).map_err(|_| Finished)
    }

    fn update_progress(&mut self) {
        let (best, lower_bound) = (self.outcome.edits(), self.outcome.lower_bound());
        self.meter.progress = Progress { done: None, best, lower_bound };
    }

    fn check_settled(&mut self) -> Result<(), Finished> {
        self.update_progress();
        if self.outcome.status() == Status::Undecided { Ok(()) } else { Err(Finished) }
    }
}
