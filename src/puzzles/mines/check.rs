//! Judging an output by adding up its numbers and counting its edits.

use super::{Mines, Outcome, SYMBOLS, explain, score};
use crate::Search;
use crate::puzzle::Rejection::{self, Fail, WrongAnswer};
use crate::puzzle::Status;
use crate::text::Tokens;
use crate::wording::{Thousands, counted};

pub(super) fn check(
    puzzle: &Mines,
    output: &mut Tokens,
    search: Search,
) -> Result<String, Rejection> {
    if output.take("-1")? {
        output.end()?;
        return check_none(&puzzle.solve(search)?);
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
    let verified = format!("the map scores {found} and changes {changed}");
    if !puzzle.fewest || edits == 0 {
        return Ok(verified);
    }
    let outcome = puzzle.solve(search)?;
    match (outcome.edits().filter(|&enough| enough < edits), outcome.lower_bound().unwrap_or(0)) {
        (Some(enough), _) => Err(WrongAnswer(format!(
            "the map changes {changed}, but another changes only {}",
            Thousands(enough)
        ))),
        (None, bound) if bound == edits => Ok(format!("{verified}, which is the fewest")),
        (None, bound) => Err(Fail(format!(
            "cannot settle the claim: {verified}, and the lower bound is {}",
            Thousands(bound)
        ))),
    }
}

fn check_none(outcome: &Outcome) -> Result<String, Rejection> {
    if outcome.status() == Status::Unsolvable {
        Ok(format!("no map: {}", explain::verdict(outcome)))
    } else if outcome.edits().is_some() {
        Err(WrongAnswer("the output says -1, but there is a map".into()))
    } else {
        Err(Fail("cannot settle the claim: no map was found, and none is ruled out".into()))
    }
}
