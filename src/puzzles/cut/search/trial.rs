//! A quick refutation of most shapes: they cannot cover even the first few rows.

use super::board::{Board, OUTSIDE};
use crate::grid::Point;

/// A shape that gets this many tiles laid, on the way to any dead ends, has passed.
const ENOUGH: usize = 24;

/// Scratch space for trying shapes.
pub(super) struct Trial<'a> {
    board: &'a Board,
    /// The first places of the board, with those that are covered made [`OUTSIDE`].
    free: Vec<u8>,
    /// The offsets of the shape's cells from the first, in each orientation.
    poses: Vec<u32>,
    laid: usize,
}

impl<'a> Trial<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, free: Vec::new(), poses: Vec::new(), laid: 0 }
    }

    /// Whether a tiling that has this shape at `root` may exist.
    pub fn passes(&mut self, root: u32, shape: &[Point]) -> bool {
        let board = self.board;
        if self.free.is_empty() {
            let last = board.cells[((ENOUGH + 1) * shape.len()).min(board.cells.len() - 1)];
            let end = last as usize + shape.len() * board.stride;
            self.free.extend(board.kinds.iter().take(end));
        }
        board.poses(shape, &mut self.poses);
        let given = shape.iter().map(|&step| root.wrapping_add(board.offset(step)) as usize);
        let given = given.filter({
            let end = self.free.len();
            move |&place| place < end
        });
        given.clone().for_each(|place| self.free[place] = OUTSIDE);
        self.laid = 0;
        let passes = self.cover_from(0);
        given.for_each(|place| self.free[place] = board.kinds[place]);
        passes
    }

    /// Covers the first free cell in each way. The board's cells before `index` are covered.
    fn cover_from(&mut self, mut index: usize) -> bool {
        let Board { cells, kinds, part_size, .. } = self.board;
        while cells.get(index).is_some_and(|&cell| self.free[cell as usize] == OUTSIDE) {
            index += 1;
        }
        let Some(&start) = cells.get(index).filter(|_| self.laid < ENOUGH) else { return true };
        for first in (0..self.poses.len()).step_by(*part_size) {
            let (pose, place) =
                (first..first + part_size, |offset: &u32| start.wrapping_add(*offset) as usize);
            if self.poses[pose.clone()]
                .iter()
                .all(|offset| self.free.get(place(offset)).is_some_and(|&kind| kind != OUTSIDE))
            {
                self.laid += 1;
                self.poses[pose.clone()]
                    .iter()
                    .map(place)
                    .for_each(|place| self.free[place] = OUTSIDE);
                let passes = self.cover_from(index);
                self.poses[pose]
                    .iter()
                    .map(place)
                    .for_each(|place| self.free[place] = kinds[place]);
                if passes {
                    return true;
                }
            }
        }
        false
    }
}
