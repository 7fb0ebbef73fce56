//! What a search knows: its best map, and its proof of a bound.

use std::borrow::Cow;

use super::Mines;
use crate::Grid;
use crate::puzzle::Status;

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
    /// Only the two maps of one colour score 0.
    OneColour,
    /// An edit moves the score by at most its cell's like, or unlike, neighbours.
    Neighbours,
    /// That, and only cells with an odd number of neighbours change the score's parity.
    Parity,
    /// A list of every gain that up to three edits can have.
    Patches,
    /// The Lagrangian relaxation, when an edit costs this many points of score.
    Lagrangian(f64),
    /// A beam search that dropped no nearer map.
    BeamSearch,
    /// The perimeters that the map's blobs need for the cells that they keep.
    Perimeter,
    /// Dynamic programming on the number of edits in each row.
    RowCounts,
    /// A depth-first search of all nearer maps.
    Exhaustion,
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

impl Mines {
    /// Whether the budget allows this many edits.
    pub(super) fn affords(&self, edits: u64) -> bool {
        edits <= self.max_edits()
    }

    /// The budget, or the number of cells if that is less.
    pub(super) fn max_edits(&self) -> u64 {
        self.budget.unwrap_or(u64::MAX).min(self.map.size().area())
    }
}
