//! The orbit of one cell under a move, and the parity argument that rules a move out.
//!
//! The cells …, c, g(c), g²(c), … are an *orbit*, and each unbroken run of them in the figure is a
//! *chain*. Along a chain the cells must pair up, A then B, so g splits the figure exactly when
//! every chain is even. For a shift of one column:
//!
//! ```text
//! ####.###     a chain of 4 and a chain of 3
//! ABAB.ABA     the last A has no B, so the shift fails
//! ```
//!
//! In go a figure, a move and a place; out comes an odd chain there, if there is one.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use crate::grid::bits;
use crate::grid::vector::vectorized;
use crate::{Grid, Move, Orientation, Point};

/// A chain of odd length: the proof that a move does not split the figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OddChain {
    pub first: Point,
    pub last: Point,
    pub length: u64,
}

/// The shift that a shift or glide comes to when it is made twice. Other moves have closed orbits.
pub(super) fn stride(motion: Move) -> Option<Point> {
    let twice = motion.then(motion);
    let is_shift = twice.orientation == Orientation::Identity && twice != Move::IDENTITY;
    is_shift.then_some(twice.shift)
}

/// The orbits of one move on one figure.
pub(super) struct Orbits<'a> {
    figure: &'a Grid,
    forth: Move,
    back: Move,
    stride: Option<Point>,
    /// How many more cells it may look at.
    pub budget: u64,
}

impl<'a> Orbits<'a> {
    pub fn new(figure: &'a Grid, motion: Move, budget: u64) -> Self {
        Self { figure, forth: motion, back: motion.inverse(), stride: stride(motion), budget }
    }

    /// An odd chain that holds `place`, or ends or starts next to it, unless the budget runs out.
    pub fn odd_chain_at(&mut self, place: Point) -> Option<OddChain> {
        self.budget = self.budget.checked_sub(1)?;
        let is_black = self.figure.get(place);
        if self.forth.apply(place) == place {
            return is_black.then_some(OddChain { first: place, last: place, length: 1 });
        }
        let (first, before) = self.run(place, self.back)?;
        let (last, after) = self.run(place, self.forth)?;
        let chain = match is_black {
            true => OddChain { first, last, length: before + 1 + after },
            false if before % 2 == 1 => {
                OddChain { first, last: self.back.apply(place), length: before }
            }
            false => OddChain { first: self.forth.apply(place), last, length: after },
        };
        (chain.length % 2 == 1).then_some(chain)
    }

    /// How far `step` leads from `place` through the figure: to which cell, and in how many steps.
    /// A closed chain has no end, and is even.
    fn run(&mut self, place: Point, step: Move) -> Option<(Point, u64)> {
        let most = if self.stride.is_some() { self.budget } else { 4 };
        // Adding is quicker than moving, and the steps of every orbit repeat after four.
        let mut steps = [step.apply(place) - place; 4];
        for index in 1..4 {
            steps[index] = step.orientation.apply(steps[index - 1]);
        }
        let (mut end, mut length) = (place, 0);
        while length < most && self.figure.get(end + steps[length as usize % 4]) {
            end = end + steps[length as usize % 4];
            length += 1;
        }
        self.budget = self.budget.saturating_sub(length);
        (length < most).then_some((end, length))
    }

    /// Whether the figure has more cells at the even places of this orbit than at the odd ones, or
    /// fewer. Every odd power of a shift or glide pairs even places with odd ones, so then they
    /// all fail.
    pub fn is_unbalanced_at(&self, place: Point) -> bool {
        self.stride.is_some_and(|stride| {
            let count = |from| count_on_line(self.figure, from, stride);
            count(place) != count(self.forth.apply(place))
        })
    }
}

/// The black cells that are a whole number of strides from `place`, either way.
fn count_on_line(figure: &Grid, place: Point, stride: Point) -> u64 {
    let strides_inside = |from: i64, step: i64, side: usize| {
        let last = side as i64 - 1;
        let (from, step) = if step < 0 { (last - from, -step) } else { (from, step) };
        match step {
            0 if (0..=last).contains(&from) => (i64::MIN, i64::MAX),
            0 => (1, 0),
            _ => (-from.div_euclid(step), (last - from).div_euclid(step)),
        }
    };
    let rows = strides_inside(place.row, stride.row, figure.height());
    let cols = strides_inside(place.col, stride.col, figure.width());
    let strides = rows.0.max(cols.0)..rows.1.min(cols.1) + 1;

    if stride.row == 0 && stride.col.abs() < 64 && !strides.is_empty() {
        let (row, step) = (figure.row(place.row as usize), stride.col.abs());
        let first = place.col.rem_euclid(step) as usize;
        return vectorized!(simd => count_every(simd, row, step as usize, first));
    }
    let (words, pitch) = (figure.words(), 64 * figure.stride() as i64);
    let [start, step] = [place, stride].map(|point| point.row * pitch + point.col);
    strides.map(|k| start + k * step).map(|bit| words[(bit >> 6) as usize] >> (bit & 63) & 1).sum()
}

/// The set columns among `first`, `first + step`, …, for a step within a word.
#[simd]
fn count_every<S: Simd>(_: S, row: &[u64], step: usize, first: usize) -> u64 {
    // The line meets the words alike after every `step` of them.
    let (mut masks, period) = ([0; 64], (64 / step * step).min(row.len()));
    masks[..period].iter_mut().zip(bits::every(step, first)).for_each(|(mask, word)| *mask = word);
    let mut count = 0;
    for words in row.chunks(period) {
        for (word, mask) in words.iter().zip(&masks) {
            count += u64::from((word & mask).count_ones());
        }
    }
    count
}
