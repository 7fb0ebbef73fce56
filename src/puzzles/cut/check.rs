//! Judging an output against the definition: parts of one size, each connected, all congruent.

use std::ops::ControlFlow;

use super::painting::{Name, Painting, Part};
use super::search::Want;
use super::{Cut, Parts, Piece, explain};
use crate::Search;
use crate::puzzle::Rejection::{self, WrongAnswer};
use crate::search::Meter;
use crate::text::Tokens;
use crate::wording::{Thousands, counted};

pub(super) fn check(
    puzzle: &Cut,
    output: &mut Tokens,
    search: Search,
) -> Result<String, Rejection> {
    if !output.yes_or_no()? {
        output.end()?;
        return match puzzle.solve(search)? {
            Ok(_) => wrong("the output says NO, but there is a cut".into()),
            Err(obstacle) => Ok(format!("no cut: {obstacle}")),
        };
    }
    let (cells, mut meter) = (puzzle.figure.count(), Meter::new(search));
    let counts = puzzle.part_counts(cells);
    let painting = Painting::read(puzzle, &counts, output, &mut meter)?;
    let parts = painting.parts();
    let number = parts.len() as u64;
    if !counts.contains(&number) {
        let found = counted(number, "part");
        return wrong(match counts[..] {
            [wanted] => format!("this cut has {found}, not {}", Thousands(wanted)),
            _ => format!("this cut has {found}, which the rules do not allow"),
        });
    } else if let Some((name, [a, b])) = painting.crossed {
        return wrong(format!("{name} crosses the wall between {a} and {b}"));
    }
    check_shapes(puzzle, &parts, &mut meter)?;
    check_marks(&painting.marks, &parts, &mut meter)?;

    let is_least_wanted = puzzle.rules.parts == Some(Parts::Any);
    for &fewer in counts.iter().filter(|&&fewer| is_least_wanted && fewer < number) {
        if puzzle.run_for(cells, fewer, Want::One, search, &mut |_| ControlFlow::Break(()))?.is_ok()
        {
            return wrong(format!("this cut has {number} parts, but there is a cut into {fewer}"));
        }
    }
    let task = explain::task(puzzle, Some(parts.len()));
    Ok(format!("{task}, of {} each", counted(cells / number, "cell")))
}

fn wrong<T>(fault: String) -> Result<T, Rejection> {
    Err(WrongAnswer(fault))
}

fn check_shapes(puzzle: &Cut, parts: &[Part], meter: &mut Meter) -> Result<(), Rejection> {
    let first = parts[0];
    let (name, cells, model) = (first.name(), first.cells(), first.shape());
    if let Some(other) = parts.iter().find(|part| part.cells() != cells) {
        let (own, others) = (counted(cells, "cell"), Thousands(other.cells()));
        return wrong(format!("{name} has {own}, and {other} has {others}"));
    }

    // A part that is a mere shift of one that passed needs no second look.
    let mut passed = Vec::new();
    for &part in parts {
        meter.spend(10 + cells as usize)?;
        if passed.iter().any(|&other| part.is_shift_of(other)) {
            continue;
        } else if let Some(cell) = part.first_cut_off(meter)? {
            return wrong(format!("{part} is not connected: {cell} is cut off"));
        }
        match model.congruence(&part.shape(), true) {
            None => return wrong(format!("{part} is not congruent to {name}")),
            Some(motion) if motion.orientation.is_mirroring() && !puzzle.rules.mirror => {
                return wrong(format!("{part} is {name} turned over, which is not allowed"));
            }
            Some(_) => passed.push(part),
        }
    }

    let is_given = |mirror| {
        let fits = |piece: &Piece| piece.grid().congruence(&model, mirror).is_some();
        puzzle.rules.piece.is_empty() || puzzle.rules.piece.iter().any(fits)
    };
    if !is_given(true) {
        return wrong(format!("{first} is not the shape of a given piece"));
    } else if !is_given(puzzle.rules.mirror) {
        return wrong(format!("{first} is a given piece turned over, which is not allowed"));
    }
    Ok(())
}

/// The marks are sorted.
fn check_marks(marks: &[(u8, Name)], parts: &[Part], meter: &mut Meter) -> Result<(), Rejection> {
    for alike in marks.chunk_by(|a, b| a.0 == b.0) {
        meter.spend(50 * parts.len())?;
        let held = |part: &Part| {
            let from = &alike[alike.partition_point(|&(_, name)| name < part.name())..];
            from.partition_point(|&(_, name)| name == part.name()) as u64
        };
        let (name, letter, share) = (parts[0].name(), char::from(alike[0].0), held(&parts[0]));
        if let Some(other) = parts.iter().find(|part| held(part) != share) {
            let (own, others) = (counted(share, "cell"), held(other));
            return wrong(format!("{name} has {own} marked {letter}, and {other} has {others}"));
        }
    }
    Ok(())
}
