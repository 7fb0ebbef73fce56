//! A map with the wanted score, or the proof that there is none.

use std::borrow::Cow;

use super::{Mines, edits, range};
use crate::puzzle::Status;
use crate::{Error, Grid, Search};

/// What is known about a puzzle: a map, a bound on the edits, or both.
#[derive(Clone, Debug)]
pub struct Outcome<'a> {
    pub(super) puzzle: &'a Mines,
    /// The nearest map that was found within the budget.
    pub(super) found: Option<Found<'a>>,
    pub(super) proof: Option<Proof>,
}

/// A map with the wanted score. The model and its inverse are borrowed, not copied.
#[derive(Clone, Debug)]
pub(super) struct Found<'a> {
    pub cells: Cow<'a, Grid>,
    /// Whether the black `cells` are the free ones.
    pub inverted: bool,
    pub edits: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Proof {
    /// The target is above the highest score.
    TooHigh,
    /// The target is one of the small scores that no map has.
    Skipped,
    /// Every map with the wanted score is at least this many edits away.
    Bound(u64, Argument),
}

/// What proves a bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Argument {
    /// An edit moves the score by at most its cell's like, or unlike, neighbours.
    Neighbours,
    /// That, and only cells with an odd number of neighbours change the score's parity.
    Parity,
    /// A list of all that up to three edits can do.
    Patches,
    /// The 2 × 2 blocks' best deals, when an edit costs this many points.
    Price(f64),
    /// A sweep over all nearer maps.
    Sweep,
}

impl Mines {
    /// The most cells in a map on which edits are searched for. The contest's answer needs no search.
    pub const MAX_SEARCHED_CELLS: u64 = 1 << 28;

    /// A map with the wanted score within the budget, or the proof that there is none.
    ///
    /// Under the contest's rules this is one pass over the maps. Other rules may need a search,
    /// which ends by itself when more work would hardly help. If it is stopped, the outcome holds
    /// the best that it had, which is never worse than the contest's answer.
    ///
    /// ```
    /// use twotone::puzzle::{Answer, Status};
    /// use twotone::{Grid, Search, puzzles::mines::Mines};
    ///
    /// let map: Grid = "X...\n\
    ///                  ..X.\n\
    ///                  ....".parse()?;
    /// let puzzle = Mines::with_target(map, 3);
    /// assert_eq!(puzzle.clone().fewest().solve(Search::UNLIMITED)?.text(), "X...\n\
    ///                                                                       ....\n\
    ///                                                                       ....\n");
    /// assert_eq!(puzzle.within(0).solve(Search::UNLIMITED)?.status(), Status::Unsolvable);
    /// # Ok::<(), twotone::Error>(())
    /// ```
    pub fn solve(&self, search: Search) -> Result<Outcome<'_>, Error> {
        let found = self.model_or_inverse().filter(|found| self.affords(found.edits));
        if found.is_some() && !self.fewest {
            return Ok(Outcome { puzzle: self, found, proof: None });
        }
        let (size, target) = (self.map.size(), self.target());
        let refuted = |proof| Ok(Outcome { puzzle: self, found: None, proof: Some(proof) });
        if target > range::highest_score(size) {
            return refuted(Proof::TooHigh);
        } else if range::is_skipped(size, target) {
            return refuted(Proof::Skipped);
        }
        edits::improve(Outcome { puzzle: self, found, proof: None }, target, search)
    }

    fn affords(&self, edits: u64) -> bool {
        edits <= self.most_edits()
    }

    pub(super) fn most_edits(&self) -> u64 {
        self.budget.unwrap_or(u64::MAX).min(self.map.size().area())
    }

    /// The score counts the pairs of touching cells that differ, so a map and its inverse score the
    /// same. Each cell differs from just one of the two, so the nearer is within half of the cells.
    fn model_or_inverse(&self) -> Option<Found<'_>> {
        let model = self.model()?;
        let differing = model.distance(&self.map);
        let alike = model.size().area() - differing;
        let edits = differing.min(alike);
        Some(Found { cells: Cow::Borrowed(model), inverted: alike < differing, edits })
    }
}

impl Outcome<'_> {
    /// Whether the puzzle is solved, with the fewest edits if they were asked for, or refuted.
    pub fn status(&self) -> Status {
        match (&self.found, self.proof) {
            (Some(_), _) if !self.puzzle.fewest || self.is_fewest() => Status::Solved,
            (_, Some(Proof::TooHigh | Proof::Skipped)) => Status::Unsolvable,
            (_, Some(Proof::Bound(edits, _))) if !self.puzzle.affords(edits) => Status::Unsolvable,
            _ => Status::Undecided,
        }
    }

    /// The changed map, if one was found.
    pub fn to_grid(&self) -> Option<Grid> {
        self.found.as_ref().map(Found::to_grid)
    }

    /// The number of cells in which it differs from the given map.
    pub fn edits(&self) -> Option<u64> {
        self.found.as_ref().map(|found| found.edits)
    }

    /// No map with the wanted score is fewer edits away. Only a search gives a bound.
    pub fn lower_bound(&self) -> Option<u64> {
        match self.proof {
            Some(Proof::Bound(edits, _)) => Some(edits),
            _ => None,
        }
    }

    /// Whether a map was found, and is proved to be a nearest one.
    pub fn is_fewest(&self) -> bool {
        self.found.is_some() && self.edits() == self.lower_bound()
    }
}

impl Found<'_> {
    pub fn to_grid(&self) -> Grid {
        let mut map = Grid::clone(&self.cells);
        if self.inverted {
            map.invert();
        }
        map
    }
}
