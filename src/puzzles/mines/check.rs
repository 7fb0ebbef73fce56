//! Judging an output by adding up its numbers and counting its edits.

use super::{Mines, SYMBOLS, score};
use crate::Search;
use crate::puzzle::Rejection::{self, WrongAnswer};
use crate::text::Tokens;
use crate::wording::{Thousands, counted};

pub(super) fn check(
    puzzle: &Mines,
    output: &mut Tokens,
    search: Search,
) -> Result<String, Rejection> {
    if output.take("-1")? {
        output.end()?;
        puzzle.solve(search)?;
        return Err(WrongAnswer("the output says -1, but there is a map".into()));
    }
    let map = output.grid(puzzle.map.size(), SYMBOLS)?;
    output.end()?;

    let (found, wanted) = (Thousands(score(&map)), Thousands(puzzle.target()));
    if found.0 != wanted.0 {
        return Err(WrongAnswer(format!("the map scores {found}, not {wanted}")));
    }
    let edits = map.distance(&puzzle.map);
    let changed = counted(edits, "cell");
    if let Some(budget) = puzzle.budget.filter(|&budget| edits > budget).map(Thousands) {
        return Err(WrongAnswer(format!("the map changes {changed}, and the budget is {budget}")));
    }
    Ok(format!("the map scores {found} and changes {changed}"))
}
