//! The searches, and the choice between them.

mod beam;
mod exact_cover;
mod figure;
mod growth;
pub(super) mod half_turn;
mod lookahead;
mod matching;
mod moves;
mod placements;
mod portfolio;
mod profile;
pub(super) mod proofs;
mod shape;
mod shapes;
mod symmetry;
mod table;
mod tiling;
mod tree;
mod weights;

use std::ops::ControlFlow;

use num_bigint::BigUint;

pub(super) use figure::PaddedFigure;
pub(super) use moves::MAX_CELLS as MAX_CELLS_FOR_MOVES;
pub(super) use symmetry::Symmetries;
use tree::Goal;
pub(super) use tree::{Visitor, Want};

use super::Cut;
use crate::search::Meter;
use crate::{Error, Limit, Search};

/// A tiling takes about 100 bytes a cell.
pub(super) const MAX_CELLS_TILED: u64 = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Moves,
    Shapes,
    /// Moves for this much work, and if that settles nothing, shapes.
    Trial(u64),
    /// Tiling with the pieces that are given.
    Pieces,
}

impl Method {
    /// The fastest search for parts of this number and size, of any shape.
    pub fn choose(parts: u64, part_size: u64) -> Result<Self, Limit> {
        let cells = parts * part_size;
        let suits_moves = parts <= moves::MAX_PARTS as u64 && cells <= moves::MAX_CELLS as u64;
        // Measured: shapes cost about 3.4^size on any figure. Moves cost little on a ragged one, but
        // on a solid one they grow fast with the number of parts.
        if suits_moves && part_size > (parts + 2).min(parts / 2 + 8).max(7) {
            return Ok(match part_size < (parts + 6).min(22) {
                true => Self::Trial((0..part_size).fold(1000, |work, _| work * 17 / 5) / 4000),
                false => Self::Moves,
            });
        }
        if part_size > shapes::MAX_PART_SIZE as u64 {
            Limit::check(
                "cells in the figure, when a part has over 64",
                cells,
                moves::MAX_CELLS as u64,
            )?;
            Limit::check("parts of over 64 cells to search for", parts, moves::MAX_PARTS as u64)?;
        }
        Ok(Self::Shapes)
    }
}

/// Searches a figure whose cells and letters the parts can share. Returns the number of cuts if all
/// were sought, and otherwise a number that is 0 only if there is none.
pub(super) fn run(
    puzzle: &Cut,
    parts: usize,
    method: Method,
    want: Want,
    search: Search,
    visit: &mut Visitor,
) -> Result<BigUint, Error> {
    let figure = PaddedFigure::new(puzzle, parts)?;
    let mut meter = Meter::new(search);
    meter.spend(5 * figure.cells.len())?;
    if figure.part_size == 2 {
        let Some(mut labels) = matching::pair(&figure, &mut meter)? else {
            return Ok(BigUint::ZERO);
        };
        if want == Want::One {
            Symmetries::default().is_canonical(&mut labels, &mut Vec::new());
            let _ = visit(labels);
            return Ok(1_u8.into());
        }
    }
    let symmetries = if puzzle.rules.distinct && want != Want::One {
        Symmetries::of(puzzle, &mut meter)?
    } else {
        Symmetries::default()
    };
    let goal = Goal { want, symmetries: &symmetries, search };
    let by_moves = match method {
        Method::Moves => moves::search(&figure, goal, None, visit)?,
        Method::Trial(work) => moves::search(&figure, goal, Some(work), visit)?,
        Method::Shapes | Method::Pieces => None,
    };
    if let Some(count) = by_moves {
        return Ok(count.into());
    }
    Limit::check("cells in a figure to tile", figure.cells.len() as u64, MAX_CELLS_TILED)?;
    if method == Method::Pieces {
        return portfolio::settle(&figure, figure.pieces.clone(), goal, visit);
    }
    let mut flow = ControlFlow::Continue(());
    let (easy, hard) = shapes::search(&figure, goal, &mut |labels| {
        flow = visit(labels);
        flow
    })?;
    let hard = hard.into_iter().filter(|_| flow.is_continue());
    Ok(portfolio::settle(&figure, hard, goal, visit)? + easy)
}
