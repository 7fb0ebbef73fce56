//! The scores, the edits against the budget, and the argument for the bound.

use super::outcome::{Argument, Found, Proof};
use super::{Mines, Outcome, highest_score, score};
use crate::puzzle::Status;
use crate::wording::{Thousands, counted};

pub(super) fn outcome(outcome: &Outcome) -> String {
    let puzzle = outcome.puzzle;
    let mut paragraphs = vec![scores(puzzle)];
    paragraphs.extend(outcome.found.as_ref().map(|found| edits(puzzle, found)));
    if outcome.edits() != Some(0) && (outcome.found.is_none() || outcome.proof.is_some()) {
        paragraphs.push(sentence(&verdict(outcome)));
        paragraphs.extend(outcome.proof.map(|proof| reason(puzzle, proof)));
    }
    paragraphs.join("\n")
}

/// What is proved, as a clause.
pub(super) fn verdict(outcome: &Outcome) -> String {
    let (puzzle, bound) = (outcome.puzzle, outcome.lower_bound().unwrap_or(0));
    let (size, target) = (puzzle.map.size(), Thousands(puzzle.target()));
    let needed = format!("a score of {target} takes at least {}", counted(bound, "edit"));
    match (outcome.status(), outcome.edits(), puzzle.budget) {
        (Status::Unsolvable, _, Some(budget)) if budget < bound && bound <= size.area() => {
            format!("{needed}, and the budget is {}", Thousands(budget))
        }
        (Status::Unsolvable, ..) => format!("no {size} map scores {target}"),
        (_, Some(edits), _) if edits == bound => "no map with that score is nearer".into(),
        (_, Some(_), _) => format!("{needed}, so a nearer map is not ruled out"),
        (_, None, _) => format!("{needed}; no map was found, and none is ruled out"),
    }
}

pub(super) fn sentence(clause: &str) -> String {
    format!("{}{}.", clause[..1].to_uppercase(), &clause[1..])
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
        (true, false) => "The answer is A itself. It".into(),
        (true, true) => {
            "The answer is A with every cell inverted, which scores the same, since the \
                         score counts the touching pairs of a mine and a free cell. It"
                .into()
        }
        (false, _) => format!("The answer scores {} and", Thousands(puzzle.target())),
    };
    let budget =
        puzzle.budget.map(|budget| format!(", within the budget of {}", Thousands(budget)));
    format!("{source} changes {}{}.", counted(found.edits, "cell"), budget.unwrap_or_default())
}

fn reason(puzzle: &Mines, proof: Proof) -> String {
    let (before, target) = (score(&puzzle.map), puzzle.target());
    let (way, sort) = if target > before { ("rise", "like") } else { ("fall", "unlike") };
    let distance = Thousands(before.abs_diff(target));
    let neighbours = format!(
        "The score must {way} by {distance}, and each edit helps by at most its cell's number of \
         {sort} neighbours."
    );
    match proof {
        Proof::TooHigh => format!(
            "The highest score of that size is {}, which stripes reach.",
            Thousands(highest_score(puzzle.map.size()))
        ),
        Proof::Skipped => "The score counts the touching pairs of a mine and a free cell. A map \
            with both has at least 3 such pairs, as at a lone corner, and if no side is under 3 the \
            next fewest is 5."
            .into(),
        Proof::Bound(_, Argument::OneColour) => {
            "Only two maps score 0: the one with no mine, and the one with no free cell.".into()
        }
        Proof::Bound(_, Argument::Neighbours) => {
            format!("{neighbours} Fewer cells do not have enough of those between them.")
        }
        Proof::Bound(_, Argument::Parity) => format!(
            "{neighbours} Only border cells can change the score's parity, so an {} number of those \
             that do must be edited, and then fewer cells are not enough.",
            if distance.0 % 2 == 1 { "odd" } else { "even" }
        ),
        Proof::Bound(_, Argument::Patches) => format!(
            "The score must {way} by exactly {distance}. Every patch of up to three touching cells \
             was tried, and no patches with fewer cells between them add up to that."
        ),
        Proof::Bound(_, Argument::Lagrangian(points)) => format!(
            "The score must {way} by {distance}. Charge {points:.2} points for each edit, and share \
             the charges and the score among the 2 × 2 blocks: even if every block makes its best \
             profit, fewer edits do not get that far."
        ),
        Proof::Bound(_, Argument::BeamSearch) => {
            "A sweep along the map, a cell at a time, ruled out every map with fewer edits.".into()
        }
        Proof::Bound(_, Argument::Perimeter) => format!(
            "The score must {way} by {distance}, and an area needs a perimeter: a blob with p unlike \
             pairs round it holds at most about p²/112 cells. However the score is shared among \
             the map's blobs, fewer edits do not shrink them that far or join them up."
        ),
        Proof::Bound(_, Argument::RowCounts) => format!(
            "The score must {way} by {distance}. However fewer edits are shared among the rows, they \
             do not get that far, even if each two neighbouring rows place theirs as suits them best."
        ),
        Proof::Bound(_, Argument::Exhaustion) => {
            "A search by branch and bound ruled out every map with fewer edits.".into()
        }
    }
}
