//! The bound from a price on edits.
//!
//! Call `price × edits − gain` a map's *loss*. If no map loses less than L, then a map that gains
//! what is wanted has at least `(L + wanted) / price` edits. A loss is a sum over the 2 × 2 blocks,
//! so L can be the sum of each block's least loss over its 16 states.
//!
//! Block number `b` has the board's place `b` at its top left. Blanks included, each cell is in four
//! blocks, each upright or level pair in two and each diagonal pair in one. So the blocks' losses
//! are four times as large, to keep the shares whole. They count the whole score as gain.

use super::board::{Board, Price};
use super::ledger::{Ledger, Over};
use crate::puzzles::mines::solve::Argument;

/// A loss for each state of a block, by its top pair and then its bottom pair. A pair is
/// `2 × left + right` or `2 × top + bottom`, with 1 for a mine and 0 for a free cell or a blank.
pub(super) type Losses = [[i32; 4]; 4];

/// Each block's sort: which of its places are cells, then which are given as mines, in four bits each.
pub(super) fn sorts(board: &Board) -> impl Iterator<Item = u8> {
    let bits = |cell: i8| u8::from(cell != 0) << 4 | u8::from(cell > 0);
    let pairs = move |from: usize| {
        board.given_cells()[from..].array_windows().map(move |&[a, b]| bits(a) << 1 | bits(b))
    };
    pairs(0).zip(pairs(board.pitch())).map(|(top, bottom)| top << 2 | bottom)
}

/// What each sort of block loses at one price.
#[derive(Clone)]
pub(super) struct Tariff {
    losses: Box<[Losses; 256]>,
    price: Price,
    /// What a quarter of a point of score takes off a block's loss.
    quarter: i32,
    target: i64,
}

impl Tariff {
    pub fn new(board: &Board) -> Self {
        let (losses, price) = (Box::new([Losses::default(); 256]), Price::HIGHEST);
        let quarter = Price::POINT * i32::from(board.sign);
        let mut tariff = Self { losses, price, quarter, target: board.target as i64 };
        tariff.set_price(price);
        tariff
    }

    pub fn price(&self) -> Price {
        self.price
    }

    pub fn set_price(&mut self, price: Price) {
        const SHARES: [(usize, i32); 6] =
            [(0b1100, 2), (0b0011, 2), (0b1010, 2), (0b0101, 2), (0b1001, 4), (0b0110, 4)];
        self.price = price;
        for (sort, losses) in self.losses.iter_mut().enumerate() {
            let (cells, given) = (sort >> 4, sort & 15);
            if given & !cells != 0 {
                continue;
            }
            for (state, loss) in losses.as_flattened_mut().iter_mut().enumerate() {
                let is_unlike = |pair| cells & pair == pair && ![0, pair].contains(&(state & pair));
                let quarters = SHARES.map(|(pair, share)| if is_unlike(pair) { share } else { 0 });
                let edits = ((state ^ given) & cells).count_ones() as i32;
                *loss = price.0 * edits - self.quarter * quarters.iter().sum::<i32>();
            }
        }
    }

    #[inline(always)]
    pub fn losses(&self, sort: u8) -> &Losses {
        &self.losses[usize::from(sort)]
    }

    /// What one edit adds to the sum of the blocks' losses.
    pub fn edit(&self) -> i64 {
        4 * i64::from(self.price.0)
    }

    /// What the edits cost in a map with the wanted score, if its blocks' losses add up to `sum`.
    pub fn paid(&self, sum: i64) -> i64 {
        sum + 4 * i64::from(self.quarter) * self.target
    }

    /// Proves the bound that follows if the blocks' losses add up to `least` or more in every map.
    pub fn prove(&self, least: i64, ledger: &mut Ledger) -> Result<(), Over> {
        let edits = (self.paid(least).max(0) as u64).div_ceil(self.edit() as u64);
        ledger.prove(edits, Argument::Price(f64::from(self.price.0) / f64::from(Price::POINT)))
    }
}

/// Tries a range of prices with no trades between the blocks, which needs only the sorts' numbers.
pub(super) fn prove_without_trades(board: &Board, ledger: &mut Ledger) -> Result<(), Over> {
    let mut counts = [0_i64; 256];
    for sort in sorts(board) {
        counts[usize::from(sort)] += 1;
        ledger.spend(2)?;
    }
    let mut tariff = Tariff::new(board);
    (1..=32).try_for_each(|quarters| {
        tariff.set_price(Price(quarters * Price::POINT / 4));
        let least = |losses: &Losses| losses.as_flattened().iter().copied().min().unwrap_or(0);
        let sums =
            tariff.losses.iter().zip(counts).map(|(all, count)| i64::from(least(all)) * count);
        tariff.prove(sums.sum(), ledger)
    })
}
