//! The search for a near map with the wanted score, and for a bound that meets it.
//!
//! Bounds come from [`neighbours`], [`few`], [`tariff`] with [`blocks`], and [`sweep`]. The rest
//! only look for maps, and [`stages`] says what is tried when.

mod anneal;
mod approach;
mod blocks;
mod board;
mod bracket;
mod few;
mod ledger;
mod mend;
mod neighbours;
mod stages;
mod sweep;
mod tariff;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use board::Board;
use ledger::Ledger;

use super::{Mines, Outcome};
use crate::{Error, Limit, Search};

/// Adds to an outcome the nearest map and the highest bound that can be found.
pub(super) fn improve<'a>(
    outcome: Outcome<'a>,
    target: u64,
    search: Search,
) -> Result<Outcome<'a>, Error> {
    let given = &outcome.puzzle.map;
    Limit::check("cells in a search for edits", given.size().area(), Mines::MAX_SEARCHED_CELLS)?;
    // The sweep and straight cuts both want short rows.
    let turned = (given.width() > given.height()).then(|| given.transposed());
    let board = Board::new(turned.as_ref().unwrap_or(given), target);
    let mut outcome = stages::run(board, Ledger::new(outcome, search));
    if let Some(Cow::Owned(map)) = outcome.found.as_mut().map(|found| &mut found.cells)
        && turned.is_some()
    {
        *map = map.transposed();
    }
    Ok(outcome)
}
