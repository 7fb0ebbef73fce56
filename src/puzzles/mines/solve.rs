//! A map with the wanted score, or the proof that there is none.

use std::borrow::Cow;

use super::Mines;
use crate::{Error, Grid, Search};

/// What is known about a puzzle.
#[derive(Clone, Debug)]
pub struct Outcome<'a> {
    pub(super) puzzle: &'a Mines,
    pub(super) found: Option<Found<'a>>,
}

/// A map with the wanted score. The model and its inverse are borrowed, not copied.
#[derive(Clone, Debug)]
pub(super) struct Found<'a> {
    pub cells: Cow<'a, Grid>,
    /// Whether the black `cells` are the free ones.
    pub inverted: bool,
    pub edits: u64,
}

impl Mines {
    /// A map with the wanted score within the budget, or the proof that there is none.
    pub fn solve(&self, _: Search) -> Result<Outcome<'_>, Error> {
        let found = self.model_or_inverse().filter(|found| self.affords(found.edits));
        if found.is_none() || self.fewest {
            return Err(Error::Unsupported("only the contest's rules are solved"));
        }
        Ok(Outcome { puzzle: self, found })
    }

    pub(super) fn affords(&self, edits: u64) -> bool {
        self.budget.is_none_or(|budget| edits <= budget)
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
    /// The changed map, if there is one.
    pub fn to_grid(&self) -> Option<Grid> {
        self.found.as_ref().map(Found::to_grid)
    }

    /// The number of cells in which it differs from the given map.
    pub fn edits(&self) -> Option<u64> {
        self.found.as_ref().map(|found| found.edits)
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
