//! Why the presses are right, or why there are none.

use super::board::Board;
use super::{Digits, Goal, Lights, Presses, Solutions, words};
use crate::puzzle::Explanation;
use crate::text;
use crate::wording::{Thousands, counted};

/// A longer list would be of no more use than the answer's own rows.
const MAX_LISTED: u64 = 10_000;

pub(super) fn presses(
    solutions: &Solutions,
    presses: &Presses,
    count: Option<u64>,
    lower_bound: Option<u64>,
) -> Explanation {
    let lights = solutions.lights;
    let steps = match (count, &lights.rules.goal) {
        (Some(0), Goal::Off) => goal(lights).then("No light is on, so no press is needed."),
        (Some(0), _) => goal(lights).then("The board is at its goal, so no press is needed."),
        _ => list(lights, presses, count).then(effect(lights, count)),
    };
    let mut choice = match solutions.nullity() {
        0 => "This is the only solution: every set of presses changes some light.".into(),
        _ => format!(
            "It is one of {} solutions, which differ by sets of presses that change nothing.",
            solutions.count().in_words()
        ),
    };
    match lower_bound {
        Some(bound) if Some(bound) < count => {
            choice += &format!(
                " The search for the fewest presses did not finish: it proved only that at least {} are needed.",
                Thousands(bound)
            )
        }
        Some(_) if solutions.nullity() > 0 => choice += " None of them has fewer presses.",
        _ => {}
    }
    steps.then(choice)
}

/// The goal's rows, if it is drawn.
fn goal(lights: &Lights) -> Explanation {
    let shown = |goal: &super::DrawnGoal| {
        Explanation::new("The goal is:").rows(&drawing(lights, &goal.states))
    };
    lights.rules.goal.drawn().map(shown).unwrap_or_default()
}

fn drawing(lights: &Lights, digits: &Digits) -> String {
    text::to_string(|out| digits.write(out, lights.state_count(), lights.holes().as_deref()))
}

/// The presses, by row and column.
fn list(lights: &Lights, presses: &Presses, count: Option<u64>) -> Explanation {
    let (task, states, top_row) = (lights.task(), lights.state_count(), lights.rules.top_row);
    let listed = match top_row {
        true => Some(presses.top_row().into()),
        false => count
            .is_some_and(|count| count <= MAX_LISTED * u64::from(states - 1))
            .then(|| presses.to_digits().ok())
            .flatten(),
    };
    let text = match listed.map(|times: Digits| (times.nonzero(), times)) {
        Some((cells, _)) if cells.count() == 0 => {
            goal(lights).then(format!("To {task}, press nothing in the top row."))
        }
        Some((cells, times)) if cells.count() <= MAX_LISTED => {
            let item = |cell| match states {
                2 => format!("{cell}"),
                _ => format!("{cell}: {}", words::times(times.get(cell))),
            };
            goal(lights).then(format!("To {task}, press:")).list(cells.black_cells().map(item))
        }
        None if count.is_none() => {
            goal(lights).then(format!("To {task}, press as the answer's rows show."))
        }
        _ => goal(lights)
            .then(format!("To {task}, press as the answer's rows show: too many cells to list.")),
    };
    match top_row {
        true => text.then(format!(
            "The top row fixes the rest: going down, press below each light that is still {}.",
            lights.wrong()
        )),
        false => text,
    }
}

fn effect(lights: &Lights, count: Option<u64>) -> String {
    let presses = count.map_or("these presses".into(), |count| counted(count, "press"));
    match lights.state_count() {
        2 => format!(
            "With {presses}, in any order, each light that is {} is turned an odd number of times and \
             each other light an even number.",
            lights.wrong()
        ),
        states => format!(
            "With {presses}, in any order, each cell gains what it lacks of its goal, modulo {states}."
        ),
    }
}

pub(super) fn proof(lights: &Lights, weights: Option<&Digits>) -> Explanation {
    let (task, states) = (lights.task(), lights.state_count());
    let Some(weights) = weights else {
        return goal(lights).then(format!(
            "The board's equations have no solution, so no presses can {task}. The search for the \
             cells that show it was stopped."
        ));
    };
    let reason = if states == 2 {
        let cells = counted(weights.total(), "cell");
        let even = match lights.board {
            Board::Classic(_) => format!(
                "Pressing the {cells} marked # below changes nothing, so every press turns an even \
                 number of them."
            ),
            Board::Variant(_) => {
                format!("Every press turns an even number of the {cells} marked # below.")
            }
        };
        let never = match lights.rules.goal {
            Goal::Off => "all be off",
            Goal::On => "all be on",
            Goal::Drawn(_) => "all match the goal",
        };
        let (wrong, count) = (lights.wrong(), Thousands(lights.wrong_among(weights.odd())));
        format!(
            "{even} An odd number of them are {wrong} ({count}), and that number stays odd: they can \
             never {never}."
        )
    } else {
        let [now, goal] = lights.weighted_sums(weights);
        format!(
            "Multiply each cell's state by its weight below, add up, and take the remainder modulo \
             {states}. No press changes that remainder, since the weights of the cells that it changes \
             add up to a multiple of {states}. It is {now} on this board and {goal} at the goal, so no \
             presses can {task}."
        )
    };
    goal(lights).then(reason).rows(&drawing(lights, weights))
}
