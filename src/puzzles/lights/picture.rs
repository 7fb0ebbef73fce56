//! The board, with the presses or the proof over it or beside it.
//!
//! With two states, a disc or a diamond on a cell says all. With more, each cell has its digit and a
//! shade that darkens with it, and the presses or weights get a board of their own.

use super::{Digits, Goal, Lights, Presses};
use crate::picture::{Ink, Mark, Panel, Picture};
use crate::wording::{Thousands, counted};
use crate::{Error, Grid};

pub(super) fn puzzle(lights: &Lights) -> Result<Picture, Error> {
    Ok(with_rule(lights, Picture::new([board(lights)?].into_iter().chain(goal(lights)))))
}

/// A game in progress: the board as it stands, and the presses that have been made.
pub(super) fn played(lights: &Lights, presses: Digits) -> Result<Picture, Error> {
    let board = match lights.state_count() {
        2 => board(lights)?.mark(presses.into_nonzero(), Mark::Disc),
        _ => board(lights)?.badged(move |cell| Some(presses.get(cell)).filter(|&times| times > 0)),
    };
    Ok(with_rule(lights, Picture::new(goal(lights).into_iter().chain([board]))))
}

pub(super) fn presses(
    lights: &Lights,
    presses: &Presses,
    lower_bound: Option<u64>,
) -> Result<Picture, Error> {
    Picture::check_size(lights.size())?;
    let presses = presses.to_digits()?;
    let count = presses.total();
    let claim = match lower_bound {
        Some(bound) if bound < count => format!(". At least {} are needed", Thousands(bound)),
        Some(_) => ", the fewest possible".into(),
        None => String::new(),
    };
    let what = if lights.state_count() == 2 { "each disc" } else { "each cell as often as shown" };
    let caption = format!("Press {what} to {}: {}{claim}.", lights.task(), counted(count, "press"));
    Ok(showing(lights, presses, Mark::Disc, "How often to press")?.captioned(caption))
}

pub(super) fn proof(lights: &Lights, weights: Option<Digits>) -> Result<Picture, Error> {
    let Some(weights) = weights else {
        return Ok(puzzle(lights)?.captioned(format!("No presses can {}.", lights.task())));
    };
    let caption = match lights.state_count() {
        2 => format!(
            "Every press turns an even number of the marked cells, and an odd number of them are \
             {}. So no presses can {}.",
            lights.wrong(),
            lights.task()
        ),
        states => {
            let [now, goal] = lights.weighted_sums(&weights);
            format!(
                "Multiply each cell's number by its weight, add up, and divide by {states}. No press \
                 changes the remainder. It is {now} here, and would have to be {goal} to {}.",
                lights.task()
            )
        }
    };
    Ok(showing(lights, weights, Mark::Diamond, "Weights")?.captioned(caption))
}

/// The board with a number for each cell, as a mark or on a board of their own, and then the goal.
fn showing(lights: &Lights, numbers: Digits, mark: Mark, heading: &str) -> Result<Picture, Error> {
    let mut panels = match lights.state_count() {
        2 => vec![board(lights)?.mark(numbers.into_nonzero(), mark)],
        _ => {
            let beside = shaded(lights, &numbers, Ink::Cool).headed(heading);
            let digit = move |cell| Some(numbers.get(cell)).filter(|&digit| digit > 0);
            vec![headed(lights, board(lights)?, Some("Board")), beside.numbered(digit)]
        }
    };
    panels.extend(goal(lights));
    Ok(Picture::new(panels.into_iter().map(Panel::with_rulers)))
}

/// States the rule and the goal, unless they are the classic ones.
fn with_rule(lights: &Lights, picture: Picture) -> Picture {
    if lights.rules.is_classic() && lights.rules.goal == Goal::Off {
        return picture;
    }
    let mut task = lights.task();
    task[..1].make_ascii_uppercase();
    picture.captioned(format!("{} {task}.", lights.rule()))
}

pub(super) fn board(lights: &Lights) -> Result<Panel, Error> {
    Picture::check_size(lights.size())?;
    let name = lights.rules.goal.drawn().map(|_| "Board");
    Ok(headed(lights, states(lights, lights.states()?), name))
}

pub(super) fn goal(lights: &Lights) -> Option<Panel> {
    let goal = lights.rules.goal.drawn()?;
    Some(states(lights, goal.states.clone()).headed("Goal").of_rule("goal"))
}

fn headed(lights: &Lights, panel: Panel, name: Option<&str>) -> Panel {
    match lights.is_torus().then_some("Opposite edges are joined").or(name) {
        Some(heading) => panel.headed(heading),
        None => panel,
    }
}

fn states(lights: &Lights, states: Digits) -> Panel {
    if lights.state_count() == 2 {
        return with_holes(
            lights,
            Panel::new(states.size(), Ink::White).fill(states.into_nonzero(), Ink::Bright),
        );
    }
    let (panel, holes) = (shaded(lights, &states, Ink::Warm), lights.holes().as_deref().cloned());
    let is_hole = move |cell| holes.as_ref().is_some_and(|holes: &Grid| holes.get(cell));
    panel.numbered(move |cell| (!is_hole(cell)).then(|| states.get(cell)))
}

/// White for 0, and shades that are spread evenly over the other numbers.
fn shaded(lights: &Lights, numbers: &Digits, ink: fn(u8) -> Ink) -> Panel {
    let (size, highest) = (numbers.size(), lights.state_count() - 1);
    let panel = (1..=highest).fold(Panel::new(size, Ink::White), |panel, number| {
        panel.fill(numbers.cells_with(number), ink(number * Ink::DARKEST / highest))
    });
    with_holes(lights, panel)
}

pub(super) fn with_holes(lights: &Lights, panel: Panel) -> Panel {
    match lights.holes() {
        Some(holes) => panel.fill(holes.into_owned(), Ink::Dim),
        None => panel,
    }
}
