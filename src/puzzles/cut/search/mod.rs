//! The searches, and the choice between them.

mod board;
mod dominoes;
mod floor;
mod moves;
mod shapes;
mod symmetry;
mod tiling;
mod tree;
mod trial;

use board::Board;
pub(super) use symmetry::Symmetries;
use tree::Goal;
pub(super) use tree::{Hear, Meter, Want};

use super::Cut;
use crate::{Error, Limit, Search};

/// A tiling takes about 100 bytes a cell.
const MOST_CELLS_TILED: u64 = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Moves,
    Shapes,
}

impl Method {
    /// The faster search for parts of this number and size.
    pub fn choose(parts: u64, part_size: u64) -> Result<Self, Limit> {
        let cells = parts * part_size;
        let suits_moves = parts <= moves::MOST_PARTS as u64 && cells <= moves::MOST_CELLS as u64;
        // Measured: shapes cost about 3.5^size, and moves grow faster with the number of parts.
        if suits_moves && part_size > (parts + 2).min(parts / 2 + 8).max(7) {
            return Ok(Self::Moves);
        }
        if part_size > shapes::LARGEST_PART as u64 {
            Limit::check(
                "cells in the figure, when a part has over 64",
                cells,
                moves::MOST_CELLS as u64,
            )?;
            Limit::check("parts of over 64 cells to search for", parts, moves::MOST_PARTS as u64)?;
        }
        Ok(Self::Shapes)
    }
}

/// Searches a figure whose cells and letters two or more parts can share. Returns the number of
/// cuts, if all were sought.
pub(super) fn run(
    puzzle: &Cut,
    method: Method,
    want: Want,
    search: Search,
    hear: &mut Hear,
) -> Result<u64, Error> {
    let board = Board::new(puzzle)?;
    if board.part_size == 2 {
        let Some(mut labels) = dominoes::pair(&board, &mut Meter::new(search))? else {
            return Ok(0);
        };
        if want == Want::One {
            Symmetries::default().admit(&mut labels, &mut Vec::new());
            let _ = hear(labels);
            return Ok(1);
        }
    }
    let symmetries = if puzzle.distinct && want != Want::One {
        Symmetries::of(puzzle)?
    } else {
        Symmetries::default()
    };
    let goal = Goal { want, symmetries: &symmetries, search };
    Ok(match method {
        Method::Moves => moves::search(&board, goal, hear)?,
        Method::Shapes => {
            Limit::check("cells in a figure to tile", board.cells.len() as u64, MOST_CELLS_TILED)?;
            shapes::search(&board, goal, hear)?
        }
    })
}
