//! The fewest edits: a search for a near map with the wanted score, and for a bound that meets it.
//!
//! A map's score is a cut in the king's graph, so this asks for the nearest cut of an exact size.
//! In go a map and a target; out come the nearest map that was found and a proved lower bound.
//! [`stages`] says what is tried when, and the [`incumbent`] keeps the best of each.
//!
//! | Method | Finds maps | Proves bounds |
//! |---|---|---|
//! | [`neighbours`]: counting, and parity | | ✓ |
//! | [`few_edits`]: a list of all that three edits can do | | ✓ |
//! | [`greedy`] flips, local search and crossover | ✓ | |
//! | [`knapsack`]: the last few points of score | ✓ | |
//! | [`lagrangian`] relaxation, with [`message_passing`] and a [`bracket`] on its multiplier | ✓ | ✓ |
//! | [`beam_search`] on a narrow map | ✓ | ✓ |
//! | Simulated [`anneal`]ing | ✓ | |
//! | [`isoperimetry`]: the perimeter that each [`blob`] needs, with flows in a [`network`] | ✓ | ✓ |
//! | [`row_counts`]: dynamic programming on each row's number of edits | | ✓ |
//! | [`depth_first`] branch and bound, which ends on any map | ✓ | ✓ |
//!
//! Throughout, a *gain* is a change of score in the direction of the target, and a *patch* is a set
//! of cells that are joined by their sides or corners.

mod anneal;
mod beam_search;
mod blob;
mod board;
mod bracket;
mod depth_first;
mod few_edits;
mod greedy;
mod incumbent;
mod isoperimetry;
mod knapsack;
mod lagrangian;
mod message_passing;
mod multiplier;
mod neighbours;
mod network;
mod row_counts;
mod stages;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use board::EditBoard;
use incumbent::Incumbent;

use super::{Mines, Outcome};
use crate::{Error, Limit, Search};

impl Mines {
    /// The most cells in a map on which edits are searched for. The contest's answer needs no search.
    pub const MAX_SEARCHED_CELLS: u64 = 1 << 28;
}

/// Adds to an outcome the nearest map and the highest bound that can be found. No round of the search
/// starts after `max_work`.
pub(super) fn improve<'a>(
    outcome: Outcome<'a>,
    target: u64,
    max_work: u64,
    search: Search,
) -> Result<Outcome<'a>, Error> {
    let given = &outcome.puzzle.map;
    Limit::check("cells in a search for edits", given.size().area(), Mines::MAX_SEARCHED_CELLS)?;
    // Short rows give the beam search a short frontier, and a cut in reading order a short edge.
    let turned = (given.width() > given.height()).then(|| given.transposed());
    let mut incumbent = Incumbent::new(outcome, search);
    let board = EditBoard::new(turned.as_ref().unwrap_or(given), target, &mut incumbent);
    let _ = board.and_then(|board| stages::run(board, &mut incumbent, max_work));
    let mut outcome = incumbent.outcome;
    if let Some(Cow::Owned(map)) = outcome.found.as_mut().map(|found| &mut found.cells)
        && turned.is_some()
    {
        *map = map.transposed();
    }
    Ok(outcome)
}
