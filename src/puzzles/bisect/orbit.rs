//! Following one cell under a move.
//!
//! The cells …, c, g(c), g²(c), … are an *orbit*, and each unbroken run of them in the figure is a
//! *chain*. The halves must alternate along a chain, from A to B, so g splits the figure exactly
//! when every chain is even.

use std::ops::RangeInclusive;

use crate::{Grid, Move, Point};

/// A chain of odd length: the proof that a move does not split the figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OddChain {
    pub first: Point,
    pub last: Point,
    pub length: u64,
}

impl OddChain {
    /// The chain that ends with `last`, or the cell that the move leaves in place.
    pub fn ending(figure: &Grid, motion: Move, last: Point) -> Self {
        let back = motion.inverse();
        let mut chain = Self { first: last, last, length: 1 };
        while back.apply(chain.first) != last && figure.get(back.apply(chain.first)) {
            chain = Self { first: back.apply(chain.first), last, length: chain.length + 1 };
        }
        chain
    }
}

/// What one orbit says about a move g.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// Nothing against it.
    Even,
    /// It has an odd chain, so g fails.
    Odd,
    /// The figure has more cells at its even places than at its odd ones, or fewer. Every odd
    /// power of g pairs even places with odd ones, so all of them fail.
    Unbalanced,
}

/// The orbits of one move on one figure.
pub(super) struct Orbits<'a> {
    figure: &'a Grid,
    motion: Move,
    /// The move made twice, if that is a shift of some length.
    stride: Option<Point>,
}

impl<'a> Orbits<'a> {
    pub fn new(figure: &'a Grid, motion: Move) -> Self {
        Self { figure, motion, stride: stride(motion) }
    }

    /// Judges the orbit through `place`, which need not be in the figure. Also gives the number of
    /// cells looked at.
    pub fn through(&self, place: Point) -> (Verdict, u64) {
        match self.stride {
            Some(stride) => self.open([place, self.motion.apply(place)], stride),
            None => (self.closed(place), 4),
        }
    }

    /// An orbit of one, two or four cells.
    fn closed(&self, mut place: Point) -> Verdict {
        let is_fixed = self.motion.apply(place) == place;
        let [a, b, c, d] = [(); 4].map(|()| {
            place = self.motion.apply(place);
            u8::from(self.figure.get(place))
        });
        if a + c != b + d || is_fixed && a == 1 { Verdict::Odd } else { Verdict::Even }
    }

    /// An endless orbit, whose even and odd places lie on two lines.
    fn open(&self, lines: [Point; 2], stride: Point) -> (Verdict, u64) {
        let [evens, odds] = lines.map(|place| self.steps_inside(place, stride));
        let (start, end) = (*evens.start().max(odds.start()), *evens.end().min(odds.end()));
        // Only where both lines are inside the grid, and one step beyond, can cells pair up.
        let paired = start - 1..=end + 1;
        let at = |line: usize, step: i64| self.figure.get(lines[line] + stride * step);
        let (mut balance, mut waiting, mut is_odd) = (0, false, false);
        for step in paired.clone() {
            for (is_black, sign) in [(at(0, step), 1), (at(1, step), -1)] {
                balance += sign * i64::from(is_black);
                is_odd |= waiting & !is_black;
                waiting = is_black & !waiting;
            }
        }
        let mut looked_at = 2 * (end - start + 3).max(1) as u64;
        for (line, steps, sign) in [(0, evens, 1), (1, odds, -1)] {
            let before = *steps.start()..(start - 1).min(steps.end() + 1);
            let after = (end + 2).max(before.end).max(before.start)..steps.end() + 1;
            for step in before.chain(after) {
                balance += sign * i64::from(at(line, step));
                is_odd |= at(line, step);
                looked_at += 1;
            }
        }
        let verdict = match balance {
            0 if is_odd || waiting => Verdict::Odd,
            0 => Verdict::Even,
            _ => Verdict::Unbalanced,
        };
        (verdict, looked_at)
    }

    /// The numbers of strides that lead from `place` to a cell of the grid.
    fn steps_inside(&self, place: Point, stride: Point) -> RangeInclusive<i64> {
        const FAR: i64 = 1 << 32;
        let within = |from: i64, step: i64, side: usize| {
            let last = side as i64 - 1;
            let (from, step) = if step < 0 { (last - from, -step) } else { (from, step) };
            match step {
                0 if (0..=last).contains(&from) => (-FAR, FAR),
                0 => (FAR, -FAR),
                _ => (-from.div_euclid(step), (last - from).div_euclid(step)),
            }
        };
        let rows = within(place.row, stride.row, self.figure.height());
        let cols = within(place.col, stride.col, self.figure.width());
        rows.0.max(cols.0)..=rows.1.min(cols.1)
    }
}

/// The shift that a shift or glide comes to when it is made twice. Other moves have closed orbits.
pub(super) fn stride(motion: Move) -> Option<Point> {
    let twice = motion.then(motion);
    (twice.orientation == Move::IDENTITY.orientation && twice != Move::IDENTITY)
        .then_some(twice.shift)
}
