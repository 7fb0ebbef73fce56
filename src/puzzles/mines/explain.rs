//! The scores, the edits against the budget, and the argument for the bound.

use super::solve::Found;
use super::{Mines, Outcome, score};
use crate::wording::{Thousands, counted};

pub(super) fn outcome(outcome: &Outcome) -> String {
    let puzzle = outcome.puzzle;
    let mut paragraphs = vec![scores(puzzle)];
    paragraphs.extend(outcome.found.as_ref().map(|found| edits(puzzle, found)));
    paragraphs.join("\n")
}

fn scores(puzzle: &Mines) -> String {
    let (before, target) = (Thousands(score(&puzzle.map)), Thousands(puzzle.target()));
    match puzzle.model() {
        Some(_) => format!("Map A scores {target} and map B scores {before}."),
        None => format!("The map scores {before} and the target is {target}."),
    }
}

fn edits(puzzle: &Mines, found: &Found) -> String {
    let source = match (puzzle.model() == Some(&found.cells), found.inverted) {
        (true, false) => "The answer is A itself. It",
        (true, true) => {
            "The answer is A with every cell inverted, which scores the same, since the score \
             counts the touching pairs of a mine and a free cell. It"
        }
        (false, _) => "The answer has that score and",
    };
    let budget =
        puzzle.budget.map(|budget| format!(", within the budget of {}", Thousands(budget)));
    format!("{source} changes {}{}.", counted(found.edits, "cell"), budget.unwrap_or_default())
}
