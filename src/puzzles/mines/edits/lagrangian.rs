//! A lower bound by Lagrangian relaxation.
//!
//! In go the given map and a [`Multiplier`] λ; out comes a lower bound on the edits.
//!
//! Drop the demand for an exact score, and charge λ points for each edit instead. Call
//! `λ × edits − gain` a map's *loss*. If no map loses less than L, then a map that gains what is
//! wanted has at least `(L + wanted) / λ` edits. At λ = 8 no edit gains more than it costs, so L = 0,
//! and a gain of 20 takes at least 20 / 8 edits, which is to say 3.
//!
//! The least loss is hard to find, but a loss is a sum over the map's overlapping 2 × 2 blocks. So L
//! can be the sum of each block's least loss over its 16 states, as if the blocks need not agree on
//! the cells that they share. [Message passing](super::message_passing) raises that sum.
//!
//! Block number `b` has the board's place `b` at its top left. Blanks included, each cell is in four
//! blocks, each vertical or horizontal pair in two and each diagonal pair in one. So the blocks' losses
//! are four times as large, to keep the shares whole. They count the whole score as gain.

use super::board::EditBoard;
use super::incumbent::{Finished, Incumbent};
use super::message_passing::DualDecomposition;
use super::multiplier::Multiplier;
use crate::puzzles::mines::outcome::Argument;

/// A loss for each state of a block, by its top pair and then its bottom pair. A pair is
/// `2 × left + right` or `2 × top + bottom`, with 1 for a mine and 0 for a free cell or a blank.
pub(super) type Losses = [[i32; 4]; 4];

/// Each block's kind: which of its places are cells, then which are given as mines, in four bits each.
pub(super) fn kinds(board: &EditBoard) -> impl Iterator<Item = u8> {
    let pairs = move |from: usize| {
        board.given_cells()[from..].array_windows().map(move |&[a, b]| bits(a) << 1 | bits(b))
    };
    pairs(0).zip(pairs(board.pitch())).map(|(top, bottom)| top << 2 | bottom)
}

/// One place's part in a kind.
#[inline(always)]
fn bits(cell: i8) -> u8 {
    u8::from(cell != 0) << 4 | u8::from(cell > 0)
}

/// What each kind of block loses at one multiplier.
#[derive(Clone)]
pub(super) struct LagrangianBound {
    losses: Box<[Losses; 256]>,
    multiplier: Multiplier,
    /// What a quarter of a point of score takes off a block's loss.
    quarter: i32,
    target: i64,
}

impl LagrangianBound {
    pub fn new(board: &EditBoard) -> Self {
        let (losses, multiplier) = (Box::new([Losses::default(); 256]), Multiplier::MAX);
        let quarter = Multiplier::POINT * i32::from(board.sign);
        let mut lagrangian = Self { losses, multiplier, quarter, target: board.target as i64 };
        lagrangian.set_multiplier(multiplier);
        lagrangian
    }

    pub fn multiplier(&self) -> Multiplier {
        self.multiplier
    }

    pub fn set_multiplier(&mut self, multiplier: Multiplier) {
        const SHARES: [(usize, i32); 6] =
            [(0b1100, 2), (0b0011, 2), (0b1010, 2), (0b0101, 2), (0b1001, 4), (0b0110, 4)];
        self.multiplier = multiplier;
        for (kind, losses) in self.losses.iter_mut().enumerate() {
            let (cells, given) = (kind >> 4, kind & 15);
            if given & !cells != 0 {
                continue;
            }
            for (state, loss) in losses.as_flattened_mut().iter_mut().enumerate() {
                let is_unlike = |pair| cells & pair == pair && ![0, pair].contains(&(state & pair));
                let quarters = SHARES.map(|(pair, share)| if is_unlike(pair) { share } else { 0 });
                let edits = ((state ^ given) & cells).count_ones() as i32;
                *loss = multiplier.0 * edits - self.quarter * quarters.iter().sum::<i32>();
            }
        }
    }

    #[inline(always)]
    pub fn losses(&self, kind: u8) -> &Losses {
        &self.losses[usize::from(kind)]
    }

    /// What one edit adds to the sum of the blocks' losses.
    pub fn cost_of_one_edit(&self) -> i64 {
        4 * i64::from(self.multiplier.0)
    }

    /// What the edits cost in a map with the wanted score, if its blocks' losses add up to `sum`.
    pub fn cost_of_edits(&self, sum: i64) -> i64 {
        sum + 4 * i64::from(self.quarter) * self.target
    }

    /// Proves the bound that follows if the blocks' losses add up to `least` or more in every map.
    pub fn prove(&self, least: i64, incumbent: &mut Incumbent) -> Result<(), Finished> {
        let edits =
            (self.cost_of_edits(least).max(0) as u64).div_ceil(self.cost_of_one_edit() as u64);
        incumbent.prove(
            edits,
            Argument::Lagrangian(f64::from(self.multiplier.0) / f64::from(Multiplier::POINT)),
        )
    }
}

/// Tries a range of multipliers with no messages, which needs only a count of each kind of block.
/// Returns the best of them.
pub(super) fn prove_without_messages(
    board: &EditBoard,
    incumbent: &mut Incumbent,
) -> Result<LagrangianBound, Finished> {
    let mut counts = [0_i64; 256];
    for kind in kinds(board) {
        counts[usize::from(kind)] += 1;
        incumbent.spend(2)?;
    }
    let (mut lagrangian, mut best) = (LagrangianBound::new(board), (i64::MIN, Multiplier::MAX));
    for quarters in 1..=32 {
        lagrangian.set_multiplier(Multiplier(quarters * Multiplier::POINT / 4));
        let kinds = lagrangian.losses.iter().zip(counts);
        let sum = kinds.map(|(losses, count)| i64::from(least(losses)) * count).sum();
        lagrangian.prove(sum, incumbent)?;
        best =
            best.max((lagrangian.cost_of_edits(sum) / i64::from(quarters), lagrangian.multiplier));
    }
    lagrangian.set_multiplier(best.1);
    Ok(lagrangian)
}

pub(super) fn least(losses: &Losses) -> i32 {
    losses.as_flattened().iter().copied().min().unwrap_or(0)
}

/// What each state of each block loses above that block's least. No excess is negative, and in a map
/// with the wanted score they add up to what its edits cost above the Lagrangian bound.
pub(super) struct Excess<'a> {
    lagrangian: &'a LagrangianBound,
    messages: Option<&'a DualDecomposition>,
    /// The sum of the blocks' least losses.
    least: i64,
}

impl<'a> Excess<'a> {
    /// The messages, if any, must be those of this `lagrangian`.
    pub fn new(
        board: &EditBoard,
        (lagrangian, messages): (&'a LagrangianBound, Option<&'a DualDecomposition>),
        incumbent: &mut Incumbent,
    ) -> Result<Self, Finished> {
        let mut excess = Self { lagrangian, messages, least: 0 };
        for (block, kind) in kinds(board).enumerate() {
            excess.least += i64::from(least(&excess.losses(block, kind)));
            incumbent.spend(10)?;
        }
        Ok(excess)
    }

    /// The total excess of a map with the wanted score and this many edits.
    pub fn allowed(&self, edits: u64) -> i64 {
        edits as i64 * self.lagrangian.cost_of_one_edit()
            - self.lagrangian.cost_of_edits(self.least)
    }

    /// A block's excess by which of its places are edited, with the top left in the highest bit.
    /// It is `i32::MAX` where a blank would be edited.
    #[inline]
    pub fn by_edits(&self, board: &EditBoard, block: usize) -> [i32; 16] {
        let places = [0, 1, board.pitch(), board.pitch() + 1];
        let kind =
            places.iter().fold(0, |kind, step| kind << 1 | bits(board.given_at(block + step)));
        let (losses, cells, given) = (self.losses(block, kind), kind >> 4, kind & 15);
        let least = least(&losses);
        std::array::from_fn(|edits| match edits as u8 & !cells {
            0 => losses.as_flattened()[edits ^ usize::from(given)] - least,
            _ => i32::MAX,
        })
    }

    #[inline]
    fn losses(&self, block: usize, kind: u8) -> Losses {
        self.messages.map_or_else(|| *self.lagrangian.losses(kind), |dual| dual.losses(block))
    }
}
