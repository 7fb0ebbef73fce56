//! Dual decomposition by sequential tree-reweighted message passing (Kolmogorov's TRW-S).
//!
//! In go the 2 × 2 blocks' losses at one multiplier. Out come a higher
//! [Lagrangian bound](super::lagrangian), and a map that loses little.
//!
//! That bound is weak where neighbouring blocks would each pick another state for the pair of cells
//! that they share. A *message* is an amount for each of the pair's four states, which one block
//! adds to its losses and the other subtracts. Messages change no map's total loss, so *any* messages
//! give a true bound, and those that make the blocks agree give a high one. They are whole numbers,
//! so no rounding can spoil the proof.

use fearless_simd::{i32x4, prelude::*};
use fearless_simd_macros::simd;

use super::board::EditBoard;
use super::incumbent::{Finished, Incumbent};
use super::lagrangian::{self, LagrangianBound, Losses};
use crate::Grid;
use crate::grid::vector::vectorized;

/// What a block adds for each state of its top pair and of its left pair. The first is always 0, so
/// no message passes over two blanks, where there may be no second block.
#[derive(Clone, Copy, Default)]
struct Messages {
    top: [i32; 4],
    left: [i32; 4],
}

/// Keeps every sum of a loss and four messages well inside 32 bits.
const MAX_MESSAGE: i32 = 1 << 27;

#[derive(Clone)]
pub(super) struct DualDecomposition {
    /// When its multiplier changes the messages stay, as a start for the new one.
    pub lagrangian: LagrangianBound,
    pitch: usize,
    kinds: Vec<u8>,
    /// A last row of these has no blocks, and stays 0.
    messages: Vec<Messages>,
}

impl DualDecomposition {
    pub fn new(board: &EditBoard) -> Self {
        let (pitch, kinds) = (board.pitch(), lagrangian::kinds(board).collect::<Vec<_>>());
        let messages = vec![Messages::default(); kinds.len() + pitch];
        Self { lagrangian: LagrangianBound::new(board), pitch, kinds, messages }
    }

    pub fn len(&self) -> usize {
        self.kinds.len()
    }

    /// Improves the messages by a pass down the map and a pass back up.
    pub fn pass_messages(&mut self, incumbent: &mut Incumbent) -> Result<(), Finished> {
        vectorized!(simd => pass::<_, true>(simd, self, incumbent))?;
        vectorized!(simd => pass::<_, false>(simd, self, incumbent))
    }

    /// Has each block, from the last, send the block above its least loss for each state of the pair
    /// that they share. A block's losses then include what its bottom pair will cost further down, so
    /// a beam search from the top sees that cost as soon as it chooses the pair.
    pub fn send_messages_up(&mut self) {
        for block in (self.pitch..self.len()).rev() {
            let least = self.losses(block).map(|row| row.into_iter().min().unwrap_or(0));
            let top = &mut self.messages[block].top;
            *top = std::array::from_fn(|pair| {
                (top[pair] - least[pair] + least[0]).clamp(-MAX_MESSAGE, MAX_MESSAGE)
            });
        }
    }

    pub fn losses(&self, block: usize) -> Losses {
        vectorized!(simd => self.reparametrised(simd, block).map(Into::into))
    }

    /// The sum of the blocks' least losses, and a map that loses little. Each cell in turn takes the
    /// value with the least loss in its block and the next, given the cells before it.
    pub fn decode(
        &self,
        board: &EditBoard,
        incumbent: &mut Incumbent,
    ) -> Result<(i64, Grid), Finished> {
        let mut map = Grid::white(board.size());
        Ok((vectorized!(simd => decode(simd, self, &mut map, incumbent))?, map))
    }

    /// A block's losses with its four messages applied, a vector for each state of its top pair.
    #[inline(always)]
    fn reparametrised<S: Simd>(&self, simd: S, block: usize) -> [i32x4<S>; 4] {
        let Messages { top, left } = self.messages[block];
        let (right, bottom) =
            (self.messages[block + 1].left, self.messages[block + self.pitch].top);
        let losses = self.lagrangian.losses(self.kinds[block]);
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

/// One pass. For each of the two pairs that a block shares with later blocks, it sends on half of
/// its min-marginal: its least loss for each state of that pair.
#[simd]
fn pass<S: Simd, const DOWN: bool>(
    simd: S,
    dual: &mut DualDecomposition,
    incumbent: &mut Incumbent,
) -> Result<(), Finished> {
    // A block waits for the one before it, so several rows go together, each a step behind the last.
    const BAND: usize = 4;
    let (pitch, count) = (dual.pitch, dual.len());
    for first in (0..count).step_by(BAND * pitch) {
        incumbent.spend(5 * BAND * pitch)?;
        for step in 0..pitch + BAND - 1 {
            for row in step.saturating_sub(pitch - 1)..BAND.min(step + 1) {
                let turn = first + row * pitch + step - row;
                if turn >= count {
                    break;
                }
                let block = if DOWN { turn } else { count - 1 - turn };
                let [a, b, c, d] = dual.reparametrised(simd, block);
                if DOWN {
                    let (even, odd) = (a.min(c), b.min(d));
                    let right = least_of_twos(
                        even.zip_low(even.slide::<2>(even)),
                        odd.zip_low(odd.slide::<2>(odd)),
                    );
                    add_half(&mut dual.messages[block + 1].left, right);
                    add_half(&mut dual.messages[block + pitch].top, even.min(odd));
                } else {
                    let (upper, lower) = (least_of_twos(a, b), least_of_twos(c, d));
                    add_half(&mut dual.messages[block].left, -least_of_twos(a.min(b), c.min(d)));
                    add_half(&mut dual.messages[block].top, -least_of_twos(upper, lower));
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
fn add_half<S: Simd>(message: &mut [i32; 4], losses: i32x4<S>) {
    let half = (losses - losses[0]) >> 1;
    let sum = i32x4::load_array(losses.simd, *message) + half;
    sum.clamp(-MAX_MESSAGE, MAX_MESSAGE).store_array(message);
}

#[simd]
fn decode<S: Simd>(
    simd: S,
    dual: &DualDecomposition,
    map: &mut Grid,
    incumbent: &mut Incumbent,
) -> Result<i64, Finished> {
    let (pitch, mut sum) = (dual.pitch, 0);
    let mut mines = vec![0_u8; pitch + 1];
    for row in 0..=map.height() {
        incumbent.spend(8 * pitch)?;
        // The block's top pair and bottom left cell. `mines` is this row up to here, then the row above.
        let (mut top, mut left) = (usize::from(mines[0]), 0);
        let mut next = dual.reparametrised(simd, row * pitch);
        for col in 0..pitch {
            let here = next;
            sum += i64::from(here[0].min(here[1]).min(here[2].min(here[3])).reduce_min());
            if col + 1 == pitch {
                break;
            }
            next = dual.reparametrised(simd, row * pitch + col + 1);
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
