//! What the unit tests share.

use crate::Search;
use crate::grid::{Grid, Size};
use crate::puzzle::{Puzzle, Rejection};
use crate::random::Random;
use crate::text::Tokens;

/// Widths on either side of each word and vector boundary.
pub const EDGE_WIDTHS: [usize; 20] =
    [1, 2, 3, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 257, 511, 512, 513];

pub fn random_grid(random: &mut Random, height: usize, width: usize, density: f64) -> Grid {
    let mut grid = Grid::white(Size::of(height, width));
    random.fill(&mut grid, density);
    grid
}

/// The grid whose cells, in reading order, are the bits of `number` from the lowest.
pub fn numbered_grid(height: usize, width: usize, number: u64) -> Grid {
    let is_black = |cell: crate::Cell| number >> (cell.row * width + cell.col) & 1 == 1;
    Grid::from_fn(Size::of(height, width), is_black).unwrap()
}

/// Runs the puzzle's checker on an output.
pub fn judge(puzzle: &dyn Puzzle, output: &str) -> Result<String, Rejection> {
    puzzle.check(&mut Tokens::new(output.as_bytes()), Search::UNLIMITED)
}
