//! What is tried when. Each stage is dearer than the last, and all end once the puzzle is settled.

use std::borrow::Cow;

use super::blocks::Blocks;
use super::board::{Board, Change, Price};
use super::bracket::Bracket;
use super::ledger::{Ledger, Over};
use super::sweep::Sweep;
use super::{anneal, approach, few, mend, neighbours, tariff};
use crate::grid::bits;
use crate::puzzles::mines::Outcome;
use crate::random::Random;

/// A larger map gets only what takes a few bytes a cell and a few passes.
const MOST_POLISHED_CELLS: u64 = 1 << 22;
/// A tool is put down once it has done this much work without closing a sixteenth of the gap.
const PATIENCE: u64 = 40_000_000;
/// A round is four times as long as the last, so none follows one of this much work.
const LONGEST_ROUND: u64 = 200_000_000;
/// Nor does any start after this much in all, or after less if the gap is under 1% of the bound.
const WORK_FOR_A_PERCENT: u64 = 3_000_000_000;

pub(super) fn run<'a>(board: Board, ledger: Ledger<'a, '_>) -> Outcome<'a> {
    let (random, price) = (Random::new(0), Price::HIGHEST);
    let mut stages = Stages { board, ledger, random, price, priced: 0.0, spliced: None };
    let _ = stages.run();
    stages.ledger.outcome
}

struct Stages<'a, 'b, 's> {
    board: Board<'b>,
    ledger: Ledger<'a, 's>,
    random: Random,
    /// The best guess at what the last edits gain.
    price: Price,
    /// The last bound from that price, which may be rising while it is still below the best.
    priced: f64,
    /// The bracket that was spliced last.
    spliced: Option<[Change; 2]>,
}

/// What is tried in rounds of growing effort.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Sweep,
    Anneal,
    Price,
}

/// The order in which a patch's cells are flipped.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Greedy,
    Reading,
    Inwards,
}

impl Stages<'_, '_, '_> {
    fn run(&mut self) -> Result<(), Over> {
        let Self { board, ledger, .. } = self;
        ledger.offer(board)?;
        neighbours::prove(board, ledger)?;
        approach::greedily(board, board.all_places(), 1, ledger)?;
        self.land()?;

        let mut bracket = Bracket::widest(&self.board);
        if self.board.size().area() > MOST_POLISHED_CELLS {
            if self.board.missing() > mend::REACH {
                bracket.admit(&self.board);
            }
            self.price = bracket.price();
            self.splice(&bracket)?;
            return tariff::prove_without_trades(&self.board, &mut self.ledger);
        }
        bracket.admit(&self.board);
        if self.ledger.bound() <= few::MOST_EDITS {
            few::prove(&mut self.board, &mut self.ledger)?;
        }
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
        for effort in (2..=10).map(|round| 1 << (2 * round)) {
            for (tool, mut idle) in std::mem::take(&mut tools) {
                let (gap, priced, start) = (self.ledger.gap(), self.priced, self.ledger.work());
                let worth =
                    (gap * 100).saturating_mul(WORK_FOR_A_PERCENT) / self.ledger.bound().max(1);
                if start > worth.clamp(PATIENCE, WORK_FOR_A_PERCENT) {
                    return Ok(());
                }
                match tool {
                    Tool::Sweep if !Sweep::fits(&self.board) => continue,
                    Tool::Sweep => self.use_sweep(blocks, effort)?,
                    Tool::Anneal => self.use_annealing(bracket, effort)?,
                    Tool::Price => self.use_price(bracket, blocks, effort / 2)?,
                }
                let work = self.ledger.work() - start;
                let closed = (gap - self.ledger.gap()).max((self.priced - priced) as u64);
                idle = if 16 * closed > gap { 0 } else { idle + work };
                // A sweep's bound rises in whole edits, so less often. Trading goes on from where it
                // was, and cuts its own rounds short.
                let patience = if tool == Tool::Sweep { 6 * PATIENCE } else { PATIENCE };
                if idle < patience && (work < LONGEST_ROUND || tool == Tool::Price) {
                    tools.push((tool, idle));
                }
            }
        }
        Ok(())
    }

    fn use_price(
        &mut self,
        bracket: &mut Bracket,
        blocks: &mut Blocks,
        trades: usize,
    ) -> Result<(), Over> {
        self.priced = bracket.narrow(blocks, trades, &mut self.board, &mut self.ledger)?;
        self.price = blocks.tariff.price();
        self.splice(bracket)
    }

    fn use_sweep(&mut self, blocks: &Blocks, room: usize) -> Result<(), Over> {
        let sweep = Sweep::new(blocks, room.min(256), &mut self.ledger)?;
        sweep.run(room, &mut self.board, &mut self.ledger)
    }

    fn use_annealing(&mut self, bracket: &mut Bracket, passes: usize) -> Result<(), Over> {
        let Self { board, ledger, random, price, .. } = self;
        if let Some(Cow::Owned(best)) = ledger.outcome.found.as_ref().map(|found| &found.cells) {
            board.load(best);
        }
        anneal::anneal(board, *price, passes, random, ledger)?;
        bracket.admit(board);
        self.land()
    }

    /// Tries to reach the target exactly from a map that is near it.
    fn land(&mut self) -> Result<(), Over> {
        let Self { board, ledger, random, price, .. } = self;
        ledger.offer(board)?;
        for (tried, longest) in [1, 4, 8, 3].into_iter().cycle().take(32).enumerate() {
            // Mending changes few cells, so it cannot make a new best of a poor map.
            let is_poor = board.total.edits as u64 > ledger.to_beat() + 8;
            let has_tried = tried >= 4 && ledger.outcome.found.is_some();
            if is_poor || has_tried || board.missing().abs() > mend::REACH {
                break;
            }
            mend::mend(board, (*price, longest), random, ledger)?;
        }
        Ok(())
    }

    /// Makes maps from part of each of two. The one patch that must be split is split in several
    /// ways, from none of its cells or from all.
    fn splice(&mut self, bracket: &Bracket) -> Result<(), Over> {
        if self.spliced.replace(bracket.changes()) == self.spliced {
            return Ok(());
        }
        let patch = approach::by_patches(&mut self.board, bracket.maps(), &mut self.ledger)?;
        let splits = [
            (Order::Greedy, false),
            (Order::Greedy, true),
            (Order::Reading, false),
            (Order::Reading, true),
            (Order::Inwards, false),
        ];
        let cells = bits::ones(&patch).count() as u64;
        let is_nearer_all = bracket.changes()[1].gain - self.board.wanted < self.board.missing();
        let is_worth_trying = |&split: &(Order, bool)| match cells {
            0..=8 => split == splits[0],
            9..=MOST_POLISHED_CELLS => true,
            _ => split.0 != Order::Inwards && split.1 == is_nearer_all,
        };
        let short = self.board.to_grid();
        for (order, is_from_all) in splits.into_iter().filter(is_worth_trying) {
            let Self { board, ledger, .. } = self;
            board.load(&short);
            if is_from_all {
                approach::whole(board, &patch, ledger)?;
            }
            match order {
                Order::Greedy => approach::greedily(board, patch.clone(), -8, ledger)?,
                Order::Reading => approach::in_order(board, bits::ones(&patch), ledger)?,
                Order::Inwards => {
                    approach::in_order(board, approach::inwards(board, &patch), ledger)?;
                }
            }
            self.land()?;
        }
        Ok(())
    }
}
