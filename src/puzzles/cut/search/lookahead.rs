//! A bounded backtracking search, which refutes most shapes before an exact cover is built for them.
//!
//! In goes a shape that lies on the root. Copies are laid on the first free cell, in every
//! orientation. Cells are taken by diagonals from the corner of the box nearest the root, so that the
//! tiles press against each other from the start. Most shapes run out of ways within a few tiles.

use std::ops::Range;

use super::figure::{OUTSIDE, PaddedFigure};
use crate::Point;

/// A shape has passed once this many tiles lie together, or that many have been tried.
const MAX_DEPTH: usize = 24;
const MAX_TILES: usize = 400;

/// The order of the cells, which all lookaheads in a figure share.
pub(super) struct Diagonals {
    /// As many as `MAX_DEPTH` tiles cover.
    cells: Vec<u32>,
    /// The places that those tiles can reach.
    window: Range<usize>,
    /// Which ways the diagonals advance.
    down: i64,
    right: i64,
    /// For each number of steps down, and of steps right, from `-reach` on: what it adds in each orientation.
    steps: [Vec<Turned>; 2],
    reach: i64,
}

#[derive(Clone, Copy)]
struct Turned {
    /// 256 times the diagonal, plus the row. The cell with the least key comes first.
    keys: [i16; 8],
    offsets: [i32; 8],
}

impl Diagonals {
    pub fn new(figure: &PaddedFigure, root: u32) -> Self {
        let Point { row, col } = figure.point(root);
        let down = if 2 * row < (figure.kinds.len() / figure.stride) as i64 { 1 } else { -1 };
        let right = if 2 * col + 1 < figure.stride as i64 { 1 } else { -1 };
        let key = |Point { row, col }| (down * row + right * col, down * row);
        let (mut cells, wanted) = (figure.cells.clone(), (MAX_DEPTH + 1) * figure.part_size);
        let order = |&cell: &u32| key(figure.point(cell));
        if wanted < cells.len() {
            cells.select_nth_unstable_by_key(wanted, order);
            cells.truncate(wanted);
        }
        cells.sort_by_cached_key(order);
        let reach = figure.part_size * figure.stride;
        let start = cells.iter().min().map_or(0, |&cell| (cell as usize).saturating_sub(reach));
        let end = cells.iter().max().map_or(0, |&cell| cell as usize + reach);
        let reach = figure.part_size as i64 - 1;
        let turned = |step: Point| {
            let turns = &figure.orientations;
            let steps: [Point; 8] = std::array::from_fn(|at| turns[at % turns.len()].apply(step));
            Turned {
                keys: steps.map(key).map(|(diagonal, row)| (256 * diagonal + row) as i16),
                offsets: steps.map(|step| figure.offset(step) as i32),
            }
        };
        let along = |unit: Point| (-reach..=reach).map(|steps| turned(unit * steps)).collect();
        let steps = [Point::new(1, 0), Point::new(0, 1)].map(along);
        Self { cells, window: start..end.min(figure.kinds.len()), down, right, steps, reach }
    }
}

/// Scratch space for trying shapes.
pub(super) struct Lookahead<'a> {
    figure: &'a PaddedFigure,
    order: &'a Diagonals,
    /// Whether each place of the window is a cell that is not covered.
    is_free: Vec<bool>,
    /// The offset of each of the shape's cells in each orientation, and that of the one that comes first.
    offsets: Vec<[i32; 8]>,
    firsts: [i32; 8],
    laid: usize,
    pub work: usize,
}

impl<'a> Lookahead<'a> {
    pub fn new(figure: &'a PaddedFigure, order: &'a Diagonals) -> Self {
        Self {
            figure,
            order,
            is_free: Vec::new(),
            offsets: Vec::new(),
            firsts: [0; 8],
            laid: 0,
            work: 0,
        }
    }

    /// Whether a tiling that has this shape at `root` may exist.
    pub fn passes(&mut self, root: u32, shape: &[Point]) -> bool {
        let Self { figure, order, .. } = *self;
        if self.is_free.is_empty() {
            self.is_free.extend(figure.kinds[order.window.clone()].iter().map(|&k| k != OUTSIDE));
        }
        let mut least = [i16::MAX; 8];
        self.offsets.clear();
        self.offsets.extend(shape.iter().map(|&Point { row, col }| {
            let down = &order.steps[0][(order.reach + row) as usize];
            let right = &order.steps[1][(order.reach + col) as usize];
            least = std::array::from_fn(|turn| least[turn].min(down.keys[turn] + right.keys[turn]));
            std::array::from_fn(|turn| down.offsets[turn].wrapping_add(right.offsets[turn]))
        }));
        self.firsts = least.map(|key| {
            let diagonal = (i64::from(key) + 128) >> 8;
            let row = i64::from(key) - 256 * diagonal;
            figure.offset(Point::new(order.down * row, order.right * (diagonal - row))) as i32
        });
        let set_given = |is_free: &mut [bool], value| {
            for &step in shape {
                let place = root.wrapping_add(figure.offset(step)) as usize;
                let index = place.wrapping_sub(order.window.start);
                is_free.get_mut(index).into_iter().for_each(|is_free| *is_free = value);
            }
        };
        set_given(&mut self.is_free, false);
        self.laid = 0;
        let passes = self.cover_from(0, 0);
        set_given(&mut self.is_free, true);
        self.work += (10 + 6 * self.laid) * shape.len();
        passes
    }

    /// Covers the first free cell in each way. The cells before `index` are covered.
    fn cover_from(&mut self, index: usize, depth: usize) -> bool {
        let order = self.order;
        let starts = order.cells.iter().map(|&cell| cell as usize - order.window.start);
        let free = starts.enumerate().skip(index).find(|&(_, start)| self.is_free[start]);
        let Some((index, start)) = free.filter(|_| depth < MAX_DEPTH && self.laid < MAX_TILES)
        else {
            return true;
        };
        for turn in 0..self.figure.orientations.len() {
            let origin = start.wrapping_sub(self.firsts[turn] as usize);
            let place = |offsets: &[i32; 8]| origin.wrapping_add(offsets[turn] as usize);
            if self.offsets.iter().all(|cell| self.is_free.get(place(cell)) == Some(&true)) {
                self.laid += 1;
                self.offsets.iter().for_each(|cell| self.is_free[place(cell)] = false);
                let passes = self.cover_from(index, depth + 1);
                self.offsets.iter().for_each(|cell| self.is_free[place(cell)] = true);
                if passes {
                    return true;
                }
            }
        }
        false
    }
}
