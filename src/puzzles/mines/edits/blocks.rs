//! Raising the bound from a price, by trades between the blocks.
//!
//! Two blocks that share a pair of cells may trade: one adds to its loss any amount that depends on
//! the pair, and the other subtracts it. No trade changes a map's loss, so *every* choice of trades
//! gives a true bound, and good ones give a high one. They are found by sequential tree-reweighted
//! message passing, in whole numbers.

use fearless_simd::{i32x4, prelude::*};
use fearless_simd_macros::simd;

use super::board::Board;
use super::ledger::{Ledger, Over};
use super::tariff::{self, Losses, Tariff};
use crate::Grid;
use crate::grid::vector::vectorized;

/// What a block adds for each state of its top pair and of its left pair. The first is always 0, so
/// nothing is traded over two blanks, where there may be no second block.
#[derive(Clone, Copy, Default)]
struct Trades {
    top: [i32; 4],
    left: [i32; 4],
}

/// Keeps every sum of a loss and four trades well inside 32 bits.
const LARGEST_TRADE: i32 = 1 << 26;

#[derive(Clone)]
pub(super) struct Blocks {
    /// When its price changes the trades stay, as a start for the new one.
    pub tariff: Tariff,
    pitch: usize,
    sorts: Vec<u8>,
    /// A last row of these has no blocks, and stays 0.
    trades: Vec<Trades>,
}

impl Blocks {
    pub fn new(board: &Board) -> Self {
        let (pitch, sorts) = (board.pitch(), tariff::sorts(board).collect::<Vec<_>>());
        let trades = vec![Trades::default(); sorts.len() + pitch];
        Self { tariff: Tariff::new(board), pitch, sorts, trades }
    }

    pub fn len(&self) -> usize {
        self.sorts.len()
    }

    /// Improves the trades by a pass down the map and a pass back up.
    pub fn trade(&mut self, ledger: &mut Ledger) -> Result<(), Over> {
        vectorized!(simd => pass::<_, true>(simd, self, ledger))?;
        vectorized!(simd => pass::<_, false>(simd, self, ledger))
    }

    /// Has each block, from the last, hand all that its top pair decides to the block above. Then
    /// the rows above a line answer for what they force on those below.
    pub fn shift_losses_up(&mut self) {
        for block in (self.pitch..self.len()).rev() {
            let least = self.losses(block).map(|row| row.into_iter().min().unwrap_or(0));
            let top = &mut self.trades[block].top;
            *top = std::array::from_fn(|pair| {
                (top[pair] - least[pair] + least[0]).clamp(-LARGEST_TRADE, LARGEST_TRADE)
            });
        }
    }

    pub fn losses(&self, block: usize) -> Losses {
        vectorized!(simd => self.traded(simd, block).map(Into::into))
    }

    /// The sum of the blocks' least losses, and a map that loses little: each cell in turn is what
    /// suits its block and the next, given the cells before it.
    pub fn survey(&self, board: &Board, ledger: &mut Ledger) -> Result<(i64, Grid), Over> {
        let mut map = Grid::white(board.size());
        Ok((vectorized!(simd => survey(simd, self, &mut map, ledger))?, map))
    }

    #[inline(always)]
    fn traded<S: Simd>(&self, simd: S, block: usize) -> [i32x4<S>; 4] {
        let Trades { top, left } = self.trades[block];
        let (right, bottom) = (self.trades[block + 1].left, self.trades[block + self.pitch].top);
        let losses = self.tariff.losses(self.sorts[block]);
        let (left, right) = (i32x4::load_array(simd, left), i32x4::load_array(simd, right));
        let bottom = i32x4::load_array(simd, bottom);
        let lefts = [left.zip_low(left) - bottom, left.zip_high(left) - bottom];
        let swapped = right.slide::<2>(right);
        let rights = [swapped.slide::<2>(right), right.slide::<2>(swapped)];
        let row = |pair: usize, loss| lefts[pair / 2] - rights[pair % 2] + top[pair] + loss;
        [
            row(0, i32x4::load_array(simd, losses[0])),
            row(1, i32x4::load_array(simd, losses[1])),
            row(2, i32x4::load_array(simd, losses[2])),
            row(3, i32x4::load_array(simd, losses[3])),
        ]
    }
}

/// Each block hands half of what each of two pairs decides to the blocks that come after it.
#[simd]
fn pass<S: Simd, const DOWN: bool>(
    simd: S,
    blocks: &mut Blocks,
    ledger: &mut Ledger,
) -> Result<(), Over> {
    // A block waits for the one before it, so several rows go together, each a step behind the last.
    const BAND: usize = 4;
    let (pitch, count) = (blocks.pitch, blocks.len());
    for first in (0..count).step_by(BAND * pitch) {
        ledger.spend(5 * BAND * pitch)?;
        for step in 0..pitch + BAND - 1 {
            for row in step.saturating_sub(pitch - 1)..BAND.min(step + 1) {
                let turn = first + row * pitch + step - row;
                if turn >= count {
                    break;
                }
                let block = if DOWN { turn } else { count - 1 - turn };
                let [a, b, c, d] = blocks.traded(simd, block);
                if DOWN {
                    let (even, odd) = (a.min(c), b.min(d));
                    let right = least_of_twos(
                        even.zip_low(even.slide::<2>(even)),
                        odd.zip_low(odd.slide::<2>(odd)),
                    );
                    add_half(&mut blocks.trades[block + 1].left, right);
                    add_half(&mut blocks.trades[block + pitch].top, even.min(odd));
                } else {
                    let (upper, lower) = (least_of_twos(a, b), least_of_twos(c, d));
                    add_half(&mut blocks.trades[block].left, -least_of_twos(a.min(b), c.min(d)));
                    add_half(&mut blocks.trades[block].top, -least_of_twos(upper, lower));
                }
            }
        }
    }
    Ok(())
}

/// The less of each two neighbouring lanes, of `low` and then of `high`.
#[inline(always)]
fn least_of_twos<S: Simd>(low: i32x4<S>, high: i32x4<S>) -> i32x4<S> {
    low.unzip_low(high).min(low.unzip_high(high))
}

#[inline(always)]
fn add_half<S: Simd>(trade: &mut [i32; 4], losses: i32x4<S>) {
    let half = (losses - losses[0]) >> 1;
    let sum = i32x4::load_array(losses.simd, *trade) + half;
    sum.clamp(-LARGEST_TRADE, LARGEST_TRADE).store_array(trade);
}

#[simd]
fn survey<S: Simd>(
    simd: S,
    blocks: &Blocks,
    map: &mut Grid,
    ledger: &mut Ledger,
) -> Result<i64, Over> {
    let (pitch, mut sum) = (blocks.pitch, 0);
    let mut mines = vec![0_u8; pitch + 1];
    for row in 0..=map.height() {
        ledger.spend(8 * pitch)?;
        // The block's top pair and bottom left cell. `mines` is this row up to here, then the row above.
        let (mut top, mut left) = (usize::from(mines[0]), 0);
        let mut next = blocks.traded(simd, row * pitch);
        for col in 0..pitch {
            let here = next;
            sum += i64::from(here[0].min(here[1]).min(here[2].min(here[3])).reduce_min());
            if col + 1 == pitch {
                break;
            }
            next = blocks.traded(simd, row * pitch + col + 1);
            let next_top = top % 2 * 2 + usize::from(mines[col + 1]);
            let loss = |mine: usize| {
                here[top][2 * left + mine]
                    + next[next_top][2 * mine].min(next[next_top][2 * mine + 1])
            };
            (top, left) = (next_top, usize::from(loss(1) < loss(0)));
            mines[col] = left as u8;
            if row < map.height() {
                map.row_mut(row)[col / 64] |= (left as u64) << (col % 64);
            }
        }
    }
    Ok(sum)
}
