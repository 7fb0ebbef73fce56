//! Judging an output by adding up its numbers and counting its edits.

use super::{Mines, SYMBOLS, explain, score};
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
        return check_none(puzzle, search);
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
    let Some(fewer) = edits.checked_sub(1).filter(|_| puzzle.fewest) else { return Ok(verified) };

    let nearer = Mines { budget: Some(fewer), fewest: false, ..puzzle.clone() };
    let outcome = nearer.solve(search)?;
    match (outcome.status(), outcome.edits()) {
        (Status::Unsolvable, _) => Ok(format!("{verified}, which is the fewest")),
        (_, Some(enough)) => Err(WrongAnswer(format!(
            "the map changes {changed}, but another changes only {}",
            Thousands(enough)
        ))),
        _ => Err(Fail(format!(
            "cannot settle the claim: {verified}, but only {} are proved to be needed",
            Thousands(outcome.lower_bound().unwrap_or(0))
        ))),
    }
}

fn check_none(puzzle: &Mines, search: Search) -> Result<String, Rejection> {
    let any = Mines { fewest: false, ..puzzle.clone() };
    let outcome = any.solve(search)?;
    match outcome.status() {
        Status::Solved => Err(WrongAnswer("the output says -1, but there is a map".into())),
        Status::Unsolvable => Ok(format!("no map: {}", explain::verdict(&outcome))),
        Status::Undecided => {
            Err(Fail("cannot settle the claim: no map was found, and none is ruled out".into()))
        }
    }
}
