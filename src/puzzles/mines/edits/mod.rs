//! The search for a near map with the wanted score, and for a bound that meets it.
//!
//! Each stage is dearer than the last, and the search ends as soon as the puzzle is settled.

mod anneal;
mod approach;
mod blocks;
mod board;
mod bracket;
mod ledger;
mod mend;
mod neighbours;
mod sweep;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use blocks::Blocks;
use board::{Board, Price};
use bracket::Bracket;
use ledger::{Ledger, Over};
use sweep::Sweep;

use super::{Mines, Outcome};
use crate::grid::bits;
use crate::random::Random;
use crate::{Error, Limit, Search};

/// The blocks take 33 bytes a cell, and many passes.
const MOST_PRICED_CELLS: u64 = 1 << 22;
/// A tool is put down once it has done this much work without closing a sixteenth of the gap.
const PATIENCE: u64 = 40_000_000;
/// It is also put down after a round of this much work, since the next would be four times that.
const LONGEST_ROUND: u64 = 200_000_000;

/// Adds to an outcome the nearest map and the highest bound that can be found.
pub(super) fn improve<'a>(
    outcome: Outcome<'a>,
    target: u64,
    search: Search,
) -> Result<Outcome<'a>, Error> {
    let given = &outcome.puzzle.map;
    Limit::check("cells in a search for edits", given.size().area(), Mines::MAX_SEARCHED_CELLS)?;
    // The sweep and straight cuts both want short rows.
    let turned = (given.width() > given.height()).then(|| given.transposed());
    let board = Board::new(turned.as_ref().unwrap_or(given), target);
    let (ledger, random) = (Ledger::new(outcome, search), Random::new(0));
    let mut stages = Stages { board, ledger, random, price: Price::HIGHEST };
    let _ = stages.run();

    let mut outcome = stages.ledger.outcome;
    if let Some(Cow::Owned(map)) = outcome.found.as_mut().map(|found| &mut found.cells)
        && turned.is_some()
    {
        *map = map.transposed();
    }
    Ok(outcome)
}

struct Stages<'a, 'b, 's> {
    board: Board<'b>,
    ledger: Ledger<'a, 's>,
    random: Random,
    /// The best guess at what the last edits gain.
    price: Price,
}

/// What is tried in rounds of growing effort.
#[derive(Clone, Copy, Debug)]
enum Tool {
    Sweep,
    Anneal,
    Price,
}

impl Stages<'_, '_, '_> {
    fn run(&mut self) -> Result<(), Over> {
        self.ledger.offer(&self.board)?;
        neighbours::prove(&self.board, &mut self.ledger)?;
        let everywhere = self.board.places_of(&self.board.given.zip(self.board.given, |_, _| !0));
        approach::greedily(&mut self.board, everywhere, 1, &mut self.ledger)?;
        self.land()?;

        let mut bracket = Bracket::widest(&self.board);
        if self.board.size().area() > MOST_PRICED_CELLS {
            self.price = bracket.price();
            return self.splice(&bracket);
        }
        bracket.admit(&self.board);
        let mut blocks = Blocks::new(&self.board);
        self.use_price(&mut bracket, &mut blocks, 1)?;
        self.polish(&mut bracket, &mut blocks)?;
        if Sweep::is_sure(&self.board) {
            self.use_sweep(&blocks, usize::MAX)?;
        }
        Ok(())
    }

    fn polish(&mut self, bracket: &mut Bracket, blocks: &mut Blocks) -> Result<(), Over> {
        // Each tool, with the work that it has done since it last helped.
        let mut tools = vec![(Tool::Sweep, 0), (Tool::Anneal, 0), (Tool::Price, 0)];
        let mut effort = 16;
        while !tools.is_empty() {
            for (tool, mut idle) in std::mem::take(&mut tools) {
                let (gap, start) = (self.ledger.gap(), self.ledger.work());
                // On a large map, the last edit in ten thousand is not worth the wait.
                if start > PATIENCE && gap < self.ledger.bound() / 10_000 {
                    return Ok(());
                }
                match tool {
                    Tool::Sweep if !Sweep::fits(&self.board) => continue,
                    Tool::Sweep => self.use_sweep(blocks, effort)?,
                    Tool::Anneal => self.use_annealing(bracket, effort)?,
                    Tool::Price => self.use_price(bracket, blocks, effort / 2)?,
                }
                let work = self.ledger.work() - start;
                idle = if 16 * self.ledger.gap() < 15 * gap { 0 } else { idle + work };
                if idle < PATIENCE && work < LONGEST_ROUND && effort < 1 << 20 {
                    tools.push((tool, idle));
                }
            }
            effort *= 4;
        }
        Ok(())
    }

    fn use_price(
        &mut self,
        bracket: &mut Bracket,
        blocks: &mut Blocks,
        trades: usize,
    ) -> Result<(), Over> {
        bracket.narrow(blocks, trades as u64, &mut self.board, &mut self.ledger)?;
        self.price = blocks.price();
        self.splice(bracket)
    }

    fn use_sweep(&mut self, blocks: &Blocks, room: usize) -> Result<(), Over> {
        let sweep = Sweep::new(blocks, room.min(256), &mut self.ledger)?;
        sweep.run(room, &mut self.board, &mut self.ledger)
    }

    fn use_annealing(&mut self, bracket: &mut Bracket, passes: usize) -> Result<(), Over> {
        let Self { board, ledger, random, price } = self;
        if let Some(Cow::Owned(best)) = ledger.outcome.found.as_ref().map(|found| &found.cells) {
            board.load(best);
        }
        let heat = 70;
        anneal::anneal(board, *price, (heat, passes as i64), random, ledger)?;
        bracket.admit(board);
        self.land()
    }

    /// Tries to reach the target exactly from a map that is near it.
    fn land(&mut self) -> Result<(), Over> {
        let Self { board, ledger, random, price } = self;
        ledger.offer(board)?;
        for (tried, longest) in [1, 4, 8, 3].into_iter().cycle().take(32).enumerate() {
            // Mending changes few cells, so it cannot make a new best of a poor map.
            let lead = ledger.to_beat() as i64 - board.total.edits;
            let is_hopeless = board.missing().abs() > mend::REACH || lead < -8;
            if is_hopeless || tried >= 4 && ledger.outcome.found.is_some() {
                break;
            }
            mend::mend(board, (*price, longest), random, ledger)?;
        }
        Ok(())
    }

    /// Makes maps from part of each of two. The one patch that must be split is split in four ways.
    fn splice(&mut self, bracket: &Bracket) -> Result<(), Over> {
        let patch = approach::by_patches(&mut self.board, bracket.maps(), &mut self.ledger)?;
        let is_small = bits::ones(&patch).nth(8).is_none();
        let short = self.board.to_grid();
        for (is_backwards, is_greedy) in
            [(false, true), (true, true), (false, false), (true, false)]
        {
            let Self { board, ledger, .. } = self;
            board.load(&short);
            if is_backwards {
                approach::whole(board, &patch, ledger)?;
            }
            match is_greedy {
                true => approach::greedily(board, patch.clone(), -8, ledger)?,
                false => approach::in_order(board, &patch, ledger)?,
            }
            self.land()?;
            if is_small {
                break;
            }
        }
        Ok(())
    }
}
