//! The search for the price that gives the highest bound, and the two maps that are best at it.

use super::approach::descend;
use super::blocks::Blocks;
use super::board::{Board, Change, Price};
use super::ledger::{Ledger, Over};
use crate::Grid;
use crate::puzzles::mines::range::{highest_map, striped};

/// One narrowing starts no more passes after this much work.
const MOST_WORK: u64 = 400_000_000;

/// A map that falls short of the target and one that does not, with the changes that make them.
pub(super) struct Bracket([(Grid, Change); 2]);

impl Bracket {
    /// The given map, and the nearest of some maps with the lowest or the highest score.
    pub fn widest(board: &Board) -> Self {
        let size = board.size();
        let mut extremes =
            vec![if board.sign < 0 { striped(size, [0; 2]) } else { highest_map(size) }];
        if board.sign > 0 && size.height() == size.width() {
            extremes.push(extremes[0].transposed());
        }
        let past = extremes.into_iter().map(|mut map| {
            if map.distance(board.given) > size.area() / 2 {
                map.invert();
            }
            let change = board.change_to(&map);
            (map, change)
        });
        let short = (board.given.clone(), Change::default());
        let past = past.min_by_key(|(_, change)| change.edits).unwrap_or_else(|| short.clone());
        Self([short, past])
    }

    pub fn maps(&self) -> [&Grid; 2] {
        [&self.0[0].0, &self.0[1].0]
    }

    pub fn changes(&self) -> [Change; 2] {
        [self.0[0].1, self.0[1].1]
    }

    /// The price at which the two maps lose the same.
    pub fn price(&self) -> Price {
        Price::of(self.0[1].1 - self.0[0].1)
    }

    /// What the two maps lose at their price.
    fn loss(&self) -> i64 {
        self.price().loss(self.0[0].1).min(self.price().loss(self.0[1].1))
    }

    /// A map that loses less than both replaces the one on its side of the target.
    pub fn admit(&mut self, board: &Board) {
        if self.price().loss(board.total) < self.loss() {
            self.0[usize::from(board.missing() <= 0)] = (board.to_grid(), board.total);
        }
    }

    /// Admits the best map at the two maps' price until there is no better one, and proves a bound
    /// at each price. This is Newton's method on the lower convex hull of edits by gain.
    ///
    /// Returns the last of those bounds, unrounded.
    pub fn narrow(
        &mut self,
        blocks: &mut Blocks,
        first_trades: usize,
        board: &mut Board,
        ledger: &mut Ledger,
    ) -> Result<f64, Over> {
        let end = ledger.work() + MOST_WORK;
        loop {
            let price = self.price();
            blocks.tariff.set_price(price);
            // Losses are compared in edits: as the bound would be if no map lost less.
            let wanted = price.loss(Change { gain: board.wanted, edits: 0 });
            let in_edits = |loss: i64| (loss - wanted) as f64 / f64::from(price.0);
            let chord = in_edits(self.loss());
            let (mut lowest, mut last, mut trades) = (chord, f64::MIN, first_trades);
            let bound = loop {
                for _ in 0..trades {
                    if ledger.work() < end {
                        blocks.trade(ledger)?;
                    }
                }
                let (least, map) = blocks.survey(board, ledger)?;
                blocks.tariff.prove(least, ledger)?;
                board.load(&map);
                descend(board, price, ledger)?;
                ledger.offer(board)?;
                lowest = lowest.min(in_edits(price.loss(board.total)));
                self.admit(board);

                // More trades are of no use if the price is plainly wrong, if they cannot reach the
                // next whole edit, or if they have all but stopped helping.
                let bound = blocks.tariff.paid(least) as f64 / blocks.tariff.edit() as f64;
                let (open, risen) = (lowest - bound, bound - last);
                let is_spent = open < 0.01 || chord <= ledger.bound() as f64;
                if open < (chord - lowest) / 2.0
                    || is_spent
                    || risen <= open / 8.0
                    || ledger.work() >= end
                {
                    break bound;
                }
                (last, trades) = (bound, 2 * trades);
            };
            if chord - lowest < 0.02 || ledger.work() >= end {
                return Ok(bound);
            }
        }
    }
}
