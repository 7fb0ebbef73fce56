//! Flows between touching cells, as in the dual of a minimum cut or of total variation denoising.
//!
//! In go a cost for choosing each cell, and a price for each touching pair of which just one is
//! chosen. Out come new costs, such that every choice of cells has
//!
//! ```text
//! its costs + price × its cut  ≥  its new costs.
//! ```
//!
//! Each pair moves some cost, no more than the price, from one of its cells to the other. That
//! changes a choice's total only at the pairs that it cuts, and by at most the price at each. So the
//! inequality holds for *any* such flow, and whole numbers keep it exact.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::incumbent::{Finished, Incumbent};
use crate::grid::vector::vectorized;

/// The cost of one edit.
pub(super) const EDIT: i32 = 1 << 12;
/// Keeps a cost with sixteen prices, and the difference of two, inside 32 bits.
pub(super) const MAX_PRICE: i32 = 1 << 24;

/// Costs on a rectangle, whose places are numbered as a [board's](super::board::EditBoard) are.
pub(super) struct Network {
    pitch: usize,
    price: i32,
    /// All bits are set at the cells that take part. The others have no cost and no pairs.
    open: Vec<i8>,
    costs: Vec<i32>,
    /// What each place has moved to the next on its right, and to the three below it.
    flows: [Vec<i32>; 4],
}

impl Network {
    /// No cell takes part yet.
    pub fn new(height: usize, width: usize, price: i32) -> Self {
        let places = (height + 2) * (width + 1) + 1;
        let (open, costs) = (vec![0; places], vec![0; places]);
        Self { pitch: width + 1, price, open, costs, flows: [(); 4].map(|()| vec![0; places]) }
    }

    /// Has the cell at a place take part, with this cost.
    #[inline]
    pub fn open(&mut self, at: usize, cost: i32) {
        (self.open[at], self.costs[at]) = (-1, cost);
    }

    /// The costs of the cells that take part, in reading order.
    pub fn into_costs(mut self) -> Vec<i32> {
        let mut open = self.open.iter();
        self.costs.retain(|_| open.next() != Some(&0));
        self.costs
    }

    /// The sum of the negative costs. No choice of cells costs less.
    pub fn least(&self) -> i64 {
        self.costs.iter().map(|&cost| i64::from(cost.min(0))).sum()
    }

    /// Evens out the costs by over-relaxation, so that no cells are much cheaper than the rest.
    pub fn level(&mut self, passes: usize, incumbent: &mut Incumbent) -> Result<(), Finished> {
        for pass in 0..passes {
            // Overshooting spreads cost faster, and the last passes smooth what it leaves.
            let shortfall = if pass < passes - passes / 4 { 3 } else { 1 };
            let rule = |from: i32, to: i32| (from - to) - ((from - to) >> shortfall);
            for way in 0..4 {
                vectorized!(simd => sweep(simd, self, (way, true), rule, incumbent))?;
            }
        }
        Ok(())
    }

    /// Adds to the cost at a place, if its cell takes part.
    #[inline]
    pub fn add(&mut self, at: usize, cost: i32) {
        self.costs[at] += cost & i32::from(self.open[at]);
    }

    /// Carries negative costs towards one of the eight neighbours, counted in reading order, as far
    /// as it takes for positive ones to cancel them. That crosses the map where levelling would creep.
    pub fn carry(&mut self, direction: usize, incumbent: &mut Incumbent) -> Result<(), Finished> {
        vectorized!(simd => match direction.checked_sub(4) {
            Some(way) => sweep(simd, self, (way, true), |from, _| from.min(0), incumbent),
            None => sweep(simd, self, (3 - direction, false), |_, to| -to.min(0), incumbent),
        })
    }
}

/// Visits the pairs that lie one way, in reading order or against it. Each moves what `rule` makes of
/// its two costs, or as much of that as it can.
#[simd]
fn sweep<S: Simd>(
    _: S,
    Network { pitch, price, open, costs, flows }: &mut Network,
    (way, is_forward): (usize, bool),
    rule: impl Fn(i32, i32) -> i32,
    incumbent: &mut Incumbent,
) -> Result<(), Finished> {
    let (pitch, price) = (*pitch, *price);
    let (height, width) = ((costs.len() - 1) / pitch - 2, pitch - 1);
    let exchange = |from: &mut i32, to: &mut i32, flow: &mut i32, open: i8| {
        let price = price & i32::from(open);
        let moved = (*flow + rule(*from, *to)).min(price).max(-price) - *flow;
        (*from, *to, *flow) = (*from - moved, *to + moved, *flow + moved);
    };
    for row in 0..height {
        let first = if is_forward { row + 1 } else { height - row } * pitch + 1;
        let (open, flows) = (&open[first..], &mut flows[way][first..][..width]);
        let (row, below) = costs[first..].split_at_mut(width);
        if way == 0 {
            incumbent.spend(3 * pitch)?;
            for col in (1..width).map(|col| if is_forward { col - 1 } else { width - 1 - col }) {
                let [mut from, mut to] = [row[col], row[col + 1]];
                exchange(&mut from, &mut to, &mut flows[col], open[col] & open[col + 1]);
                [row[col], row[col + 1]] = [from, to];
            }
        } else {
            incumbent.spend(10 + pitch / 2)?;
            let pairs = row.iter_mut().zip(&mut below[way - 1..]).zip(flows);
            for (((from, to), flow), (a, b)) in pairs.zip(open.iter().zip(&open[width + way - 1..]))
            {
                exchange(from, to, flow, a & b);
            }
        }
    }
    Ok(())
}
