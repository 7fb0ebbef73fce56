//! The schedule: which method is tried when. It ends as soon as the puzzle is settled, and no sooner.
//!
//! 1. The bound from [`neighbours`], then [`greedy`] flips and a [`knapsack`] repair.
//! 2. The bound from [`few_edits`], then the [`lagrangian`] bound and a crossover of its two maps.
//! 3. Every [`Method`] that suits the map, in rounds that grow fourfold. The one that has cost least
//!    goes next, and a round that hardly closes the gap counts as dearer than it was.

use std::borrow::Cow;

use super::beam_search::BeamSearch;
use super::board::{Change, EditBoard};
use super::bracket::Bracket;
use super::incumbent::{Finished, Incumbent};
use super::lagrangian::Excess;
use super::message_passing::DualDecomposition;
use super::multiplier::Multiplier;
use super::{
    anneal, depth_first, few_edits, greedy, isoperimetry, knapsack, lagrangian, neighbours,
    row_counts,
};
use crate::grid::bits;
use crate::puzzles::mines::Mines;
use crate::random::Random;

/// A larger map gets only the methods that take a few bytes a cell.
const MAX_POLISHED_CELLS: u64 = 1 << 22;
/// Rounds grow no further, which keeps their arithmetic inside 32 bits.
const MAX_EFFORT: usize = 1 << 24;

pub(super) fn run(
    board: EditBoard,
    incumbent: &mut Incumbent,
    max_work: u64,
) -> Result<(), Finished> {
    let (random, multiplier) = (Random::new(0), Multiplier::MAX);
    Stages { board, incumbent, random, multiplier, lagrangian_bound: 0.0, crossed: None }
        .run(max_work)
}

struct Stages<'a, 'b, 's> {
    board: EditBoard<'b>,
    incumbent: &'b mut Incumbent<'a, 's>,
    random: Random,
    /// The best guess at what each of the last edits gains.
    multiplier: Multiplier,
    /// The last bound from that multiplier. It may be rising while it is still below the best.
    lagrangian_bound: f64,
    /// The bracket that was crossed last.
    crossed: Option<[Change; 2]>,
}

/// What is tried in rounds of growing effort.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    BeamSearch,
    Anneal,
    Lagrangian,
    Isoperimetry,
    EvenFall,
    RowCounts,
    DepthFirst,
}

/// Each method, with the work for each cell that the others may take before its first round.
const METHODS: [(Method, u64); 7] = [
    (Method::BeamSearch, 0),
    (Method::Isoperimetry, 0),
    (Method::Anneal, 0),
    (Method::Lagrangian, 0),
    (Method::EvenFall, 200),
    (Method::RowCounts, 200),
    (Method::DepthFirst, 400),
];

/// A method's place in the queue.
struct Turn {
    method: Method,
    /// For its next round.
    effort: usize,
    /// The work of its last round. It is doubled at least by each round that does not help, so
    /// every method has its turn in the end, and the depth-first search gets all the work it needs.
    cost: u64,
}

/// The order in which a patch's cells are flipped.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Greedy,
    Reading,
    Inwards,
}

impl Stages<'_, '_, '_> {
    fn run(&mut self, max_work: u64) -> Result<(), Finished> {
        let Self { board, incumbent, .. } = self;
        incumbent.offer(board)?;
        neighbours::prove(board, incumbent)?;
        greedy::best_first(board, board.all_places(), 1, incumbent)?;
        self.repair()?;

        let mut bracket = Bracket::widest(&self.board);
        if self.board.size().area() > MAX_POLISHED_CELLS {
            if self.board.missing() > knapsack::MAX_GAIN {
                bracket.admit(&self.board);
            }
            self.multiplier = bracket.multiplier();
            self.cross(&bracket)?;
            return self.polish(&mut bracket, None, max_work);
        }
        bracket.admit(&self.board);
        if self.incumbent.bound() <= few_edits::MAX_EDITS {
            few_edits::prove(&mut self.board, self.incumbent)?;
        }
        let mut dual = DualDecomposition::new(&self.board);
        self.use_lagrangian(&mut bracket, &mut dual, 1)?;
        self.polish(&mut bracket, Some(dual), max_work)
    }

    /// Gives the methods their turns. Those that take more than a few bytes a cell need a `dual`.
    fn polish(
        &mut self,
        bracket: &mut Bracket,
        mut dual: Option<DualDecomposition>,
        max_work: u64,
    ) -> Result<(), Finished> {
        let plain = lagrangian::prove_without_messages(&self.board, self.incumbent)?;
        let places = self.board.places() as u64 + 4096;
        let mut turns =
            METHODS.map(|(method, wait)| Turn { method, effort: 16, cost: wait * places });
        while let Some(turn) = turns.iter_mut().min_by_key(|turn| turn.cost)
            && self.incumbent.work() < max_work
        {
            let Self { board, incumbent, .. } = self;
            let (gap, lagrangian_bound, start) =
                (incumbent.gap(), self.lagrangian_bound, incumbent.work());
            match (turn.method, &mut dual) {
                (Method::BeamSearch, Some(dual)) => self.use_beam_search(dual, turn.effort)?,
                (Method::Isoperimetry, Some(_)) => {
                    isoperimetry::run(board, bracket, 4 * turn.effort.isqrt(), incumbent)?;
                }
                (Method::Anneal, _) => self.use_annealing(bracket, turn.effort)?,
                (Method::Lagrangian, Some(dual)) => {
                    self.use_lagrangian(bracket, dual, turn.effort / 2)?;
                }
                (Method::EvenFall, Some(_)) => self.use_even_fall(turn.cost.min(1 << 30))?,
                // Messages help where the map is uneven, and may hinder until they have settled.
                (Method::RowCounts, Some(dual)) => {
                    for losses in [(&plain, None), (&dual.lagrangian, Some(&*dual))] {
                        row_counts::prove(board, losses, turn.effort.isqrt(), incumbent)?;
                    }
                }
                (Method::DepthFirst, dual) => {
                    let lagrangian = dual.as_ref().map_or(&plain, |dual| &dual.lagrangian);
                    let excess = Excess::new(board, (lagrangian, dual.as_ref()), incumbent)?;
                    depth_first::search(board, &excess, turn.cost / 4, incumbent)?;
                }
                (_, None) => {}
            }
            // Where the beam search fits it is the likeliest to give a proof, so it gets more time.
            let share = if turn.method == Method::BeamSearch { 8 } else { 1 };
            let work = (self.incumbent.work() - start) / share;
            let closed =
                (gap - self.incumbent.gap()).max((self.lagrangian_bound - lagrangian_bound) as u64);
            turn.effort = (4 * turn.effort).min(MAX_EFFORT);
            turn.cost = if 16 * closed > gap { work } else { 2 * turn.cost.max(2 * work + 1) };
        }
        Ok(())
    }

    fn use_lagrangian(
        &mut self,
        bracket: &mut Bracket,
        dual: &mut DualDecomposition,
        iterations: usize,
    ) -> Result<(), Finished> {
        self.lagrangian_bound =
            bracket.narrow(dual, iterations, &mut self.board, self.incumbent)?;
        self.multiplier = dual.lagrangian.multiplier();
        self.cross(bracket)
    }

    fn use_beam_search(
        &mut self,
        dual: &DualDecomposition,
        beam_width: usize,
    ) -> Result<(), Finished> {
        if !BeamSearch::fits(&self.board) || beam_width / 4 > BeamSearch::widest(&self.board) {
            return Ok(());
        }
        let beam_width = beam_width.min(BeamSearch::widest(&self.board));
        let beam = BeamSearch::new(dual, beam_width.min(256), self.incumbent)?;
        beam.run(beam_width, &mut self.board, self.incumbent)
    }

    fn use_annealing(&mut self, bracket: &mut Bracket, passes: usize) -> Result<(), Finished> {
        let Self { board, incumbent, random, multiplier, .. } = self;
        if let Some(Cow::Owned(best)) = incumbent.outcome.found.as_ref().map(|found| &found.cells) {
            board.load(best);
        }
        anneal::anneal(board, *multiplier, passes, random, incumbent)?;
        bracket.admit(board);
        self.repair()
    }

    /// An odd fall needs an edit at the border, which may be far from any blob that shrinks. So this
    /// searches for a score that is 3 lower, from which a lone corner leads to the target.
    fn use_even_fall(&mut self, max_work: u64) -> Result<(), Finished> {
        let Self { board, incumbent, multiplier, .. } = self;
        if board.sign > 0 || board.wanted % 2 == 0 || board.target < 3 || !multiplier.is_bulky() {
            return Ok(());
        }
        let puzzle = Mines::with_target(board.given.clone(), board.target - 3).fewest();
        let map = incumbent.aside(&puzzle, |other| {
            run(EditBoard::new(board.given, board.target - 3, other)?, other, max_work)
        })?;
        map.map_or(Ok(()), |map| {
            self.board.load(&map);
            self.repair()
        })
    }

    /// Tries to reach the target exactly from a map that is near it.
    fn repair(&mut self) -> Result<(), Finished> {
        let Self { board, incumbent, random, multiplier, .. } = self;
        incumbent.offer(board)?;
        for (tried, longest) in [1, 4, 8, 3].into_iter().cycle().take(32).enumerate() {
            // A repair changes few cells, so it cannot make a new best of a poor map.
            let is_poor = board.total.edits as u64 > incumbent.to_beat() + 8;
            let has_tried = tried >= 4 && incumbent.outcome.found.is_some();
            if is_poor || has_tried || board.missing().abs() > knapsack::MAX_GAIN {
                break;
            }
            knapsack::repair(board, (*multiplier, longest), random, incumbent)?;
        }
        Ok(())
    }

    /// Crosses the bracket's two maps, patch by patch. One patch passes the target, so only part of
    /// it is flipped. Several orders are tried for that, starting from none of its cells or from all.
    fn cross(&mut self, bracket: &Bracket) -> Result<(), Finished> {
        if self.crossed.replace(bracket.changes()) == self.crossed {
            return Ok(());
        }
        let patch = greedy::crossover(&mut self.board, bracket.maps(), self.incumbent)?;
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
            9..=MAX_POLISHED_CELLS => true,
            _ => split.0 != Order::Inwards && split.1 == is_nearer_all,
        };
        let short = self.board.to_grid();
        for (order, is_from_all) in splits.into_iter().filter(is_worth_trying) {
            let Self { board, incumbent, .. } = self;
            board.load(&short);
            if is_from_all {
                greedy::flip_all(board, bits::ones(&patch), incumbent)?;
            }
            match order {
                Order::Greedy => greedy::best_first(board, patch.clone(), -8, incumbent)?,
                Order::Reading => greedy::in_order(board, bits::ones(&patch), incumbent)?,
                Order::Inwards => {
                    greedy::in_order(board, greedy::inwards(board, &patch), incumbent)?;
                }
            }
            self.repair()?;
        }
        Ok(())
    }
}
