//! A bound by state-space relaxation: dynamic programming on the number of edits in each row.
//!
//! In go the blocks' [excess losses](Excess) at one multiplier; out comes a lower bound.
//!
//! The Lagrangian bound lets a few edits gain at the rate of a whole map of them. In truth a patch
//! of edits has ends in every row that it crosses, and an edge wherever it widens. So for each strip
//! of two rows, find the least excess for each number of edits in the upper row and in the lower.
//! Then chain the strips, which need agree only on the number of edits in the row that they share.
//! That gives a least excess for each total of edits, and a total that cannot afford it is ruled out.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::board::EditBoard;
use super::incumbent::{Finished, Incumbent};
use super::lagrangian::{Excess, LagrangianBound};
use super::message_passing::DualDecomposition;
use crate::grid::vector::vectorized;
use crate::puzzles::mines::outcome::Argument;

/// Excess is counted in units of this many, rounded down.
const UNIT: i32 = 32;
/// A larger excess is counted as this, which can only lower the bound. Two of these fit 32 bits.
const MUCH: i32 = (1 << 30) - 1;
/// The most pairs of a count and a total.
const MAX_STATES: usize = 1 << 22;

/// Counts a row's edits up to `cap`, which is at least 1 and stands for that many or more.
pub(super) fn prove(
    board: &EditBoard,
    losses: (&LagrangianBound, Option<&DualDecomposition>),
    cap: usize,
    incumbent: &mut Incumbent,
) -> Result<(), Finished> {
    let most_edits = (incumbent.to_beat() - 1).min(2 * incumbent.bound() + 8) as usize;
    let cap = cap.min(most_edits + 1).min(board.size().width() + 1);
    // With many edits, chaining the strips would take far longer than filling them.
    if most_edits > 64 * board.size().width() || cap * most_edits > MAX_STATES {
        return Ok(());
    }
    let excess = Excess::new(board, losses, incumbent)?;
    let least = vectorized!(simd => chain(simd, board, &excess, (cap, most_edits), incumbent))?;
    let is_possible =
        |&edits: &usize| i64::from(least[edits]) * i64::from(UNIT) <= excess.allowed(edits as u64);
    let bound = (incumbent.bound() as usize..=most_edits).find(is_possible);
    incumbent.prove(bound.unwrap_or(most_edits + 1) as u64, Argument::RowCounts)
}

/// The least excess for each total of edits.
#[simd]
fn chain<S: Simd>(
    simd: S,
    board: &EditBoard,
    excess: &Excess,
    (cap, most_edits): (usize, usize),
    incumbent: &mut Incumbent,
) -> Result<Vec<i32>, Finished> {
    // By the count of the last row, and then by the total so far.
    let mut least = vec![vec![MUCH; most_edits + 1]; cap + 1];
    let mut next = least.clone();
    least[0][0] = 0;
    for row in 0..=board.size().height() {
        let strip = strip(simd, board, excess, (row, cap), incumbent)?;
        for (lower, next) in next.iter_mut().enumerate() {
            next.fill(MUCH);
            for (least, strip) in least.iter().zip(strip.chunks(cap + 2)) {
                if strip[lower] < MUCH {
                    incumbent.spend(4 + most_edits / 4)?;
                    for (next, least) in next[lower.min(most_edits + 1)..].iter_mut().zip(least) {
                        *next = (*next).min(least + strip[lower]);
                    }
                }
            }
        }
        for total in 1..=most_edits {
            next[cap][total] = next[cap][total].min(next[cap][total - 1]);
        }
        std::mem::swap(&mut least, &mut next);
    }
    // The last row is blank, so it has no edits.
    Ok(least.swap_remove(0))
}

/// The least excess of a row of blocks, at `(cap + 2) × upper count + lower count`.
#[simd]
fn strip<S: Simd>(
    _: S,
    board: &EditBoard,
    excess: &Excess,
    (row, cap): (usize, usize),
    incumbent: &mut Incumbent,
) -> Result<Vec<i32>, Finished> {
    let (pitch, stride) = (board.pitch(), cap + 2);
    // A table for each way to edit the last column: 2 for its upper cell and 1 for its lower.
    let mut tables: [_; 4] = std::array::from_fn(|_| vec![MUCH; stride * stride]);
    let mut next = tables.clone();
    tables[0][0] = 0;
    for (col, block) in (row * pitch..(row + 1) * pitch).enumerate() {
        let used = (col.min(cap) + 1) * stride - 1;
        incumbent.spend(60 + 8 * cap + used)?;
        let (by_edits, [a, b, c, d]) = (excess.by_edits(board, block), &tables);
        for (right, next) in next.iter_mut().enumerate() {
            let (upper, lower) = (right / 2, right % 2);
            let [to_a, to_b, to_c, to_d] = [0, 1, 2, 3].map(|left: usize| {
                let excess = by_edits[left / 2 * 8 + upper * 4 + left % 2 * 2 + lower];
                if excess == i32::MAX { MUCH } else { excess / UNIT }
            });
            let shift = upper * stride + lower;
            let sources = a[..used].iter().zip(&b[..used]).zip(c[..used].iter().zip(&d[..used]));
            for (next, ((a, b), (c, d))) in next[shift..][..used].iter_mut().zip(sources) {
                *next = (a + to_a).min(b + to_b).min((c + to_c).min(d + to_d)).min(MUCH);
            }
            // A count that has passed the cap comes back to it.
            let mut fold = |past: usize, capped: usize| {
                next[capped] = next[capped].min(std::mem::replace(&mut next[past], MUCH));
            };
            if col >= cap {
                (1..=stride * lower).for_each(|end| fold(end * stride - 1, end * stride - 2));
                (cap * stride..(cap + upper) * stride).for_each(|at| fold(at + stride, at));
            }
        }
        std::mem::swap(&mut tables, &mut next);
    }
    // The last column is blank, so it has no edits.
    Ok(std::mem::take(&mut tables[0]))
}
