//! Simulated annealing, with the score tied to the target by a spring.

use super::board::{Board, Price};
use super::ledger::{Ledger, Over};
use crate::random::Random;

/// Being n points from the target costs n² times this.
const SPRING: i64 = Price::POINT as i64 / 64;

/// At these temperatures, each such loss halves a flip's chance.
const HOT: i64 = Price::POINT as i64 * 7 / 10;
const COLD: i64 = Price::POINT as i64 / 10;

/// Passes over the map this many times while it cools.
pub(super) fn anneal(
    board: &mut Board,
    price: Price,
    passes: usize,
    random: &mut Random,
    ledger: &mut Ledger,
) -> Result<(), Over> {
    let mut dice = random.word();
    for pass in 1..=passes {
        let temperature = HOT + (COLD - HOT) * pass as i64 / passes as i64;
        for row in board.rows() {
            ledger.spend(5 * row.len())?;
            for at in row {
                let change = board.change(at);
                let stretch = change.gain * (change.gain - 2 * board.missing());
                dice = dice.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
                if price.loss(change) + SPRING * stretch < (temperature * surprise(dice)) >> 23 {
                    board.flip(at);
                }
            }
        }
        if pass > passes / 2 {
            ledger.offer(board)?;
        }
    }
    Ok(())
}

/// About −log₂ of a word as a fraction, times 2²³: a float's bits are nearly its logarithm.
#[inline(always)]
fn surprise(dice: u64) -> i64 {
    i64::from(((1 << 24) as f32).to_bits() - (((dice >> 40) as u32 + 1) as f32).to_bits())
}
