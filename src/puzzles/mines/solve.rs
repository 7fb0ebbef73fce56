//! A map with the wanted score, or the proof that there is none.

use std::borrow::Cow;

use super::outcome::{Argument, Found, Outcome, Proof};
use super::{Mines, edits, range};
use crate::{Error, Grid, Search};

impl Mines {
    /// A map with the wanted score within the budget, or the proof that there is none.
    ///
    /// Under the contest's rules this is one pass over the maps. Other rules may need a search,
    /// which goes on until it has a proof. On a hard map that may be for ever in practice, so give
    /// it a [hook](Search::watched). If it is stopped, the outcome holds the best that it had, which
    /// is never worse than the contest's answer.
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
        self.solve_within(u64::MAX, search)
    }

    /// The same, but it gives up after about a second's work. A hint or a grade can do without a proof.
    pub(super) fn solve_briefly(&self, search: Search) -> Result<Outcome<'_>, Error> {
        self.solve_within(500_000_000, search)
    }

    fn solve_within(&self, max_work: u64, search: Search) -> Result<Outcome<'_>, Error> {
        let found = self.model().map(|model| self.nearer(Cow::Borrowed(model)));
        let found = found.filter(|found| self.affords(found.edits));
        if found.is_some() && !self.fewest {
            return Ok(Outcome { puzzle: self, found, proof: None });
        }
        let (size, target) = (self.map.size(), self.target());
        let refuted = |proof| Ok(Outcome { puzzle: self, found: None, proof: Some(proof) });
        if target > range::highest_score(size) {
            return refuted(Proof::TooHigh);
        } else if range::is_skipped(size, target) {
            return refuted(Proof::Skipped);
        } else if target == 0 {
            // Only a map of one colour scores 0, so there are just two to choose from.
            let found = self.nearer(Cow::Owned(Grid::white(size)));
            let proof = Some(Proof::Bound(found.edits, Argument::OneColour));
            let found = Some(found).filter(|found| self.affords(found.edits));
            return Ok(Outcome { puzzle: self, found, proof });
        }
        edits::improve(Outcome { puzzle: self, found, proof: None }, target, max_work, search)
    }

    /// The score counts the pairs of touching cells that differ, so a map and its inverse score the
    /// same. Each cell differs from just one of the two, so the nearer is within half of the cells.
    fn nearer<'a>(&self, cells: Cow<'a, Grid>) -> Found<'a> {
        let differing = cells.distance(&self.map);
        let alike = cells.size().area() - differing;
        Found { cells, inverted: alike < differing, edits: differing.min(alike) }
    }
}
