//! The inputs that a solution is tried on, smallest first, so that a failure is found small.

use std::fmt;

use super::Problem;
use crate::puzzle::{Kind, Request};
use crate::random::Random;
use crate::{Search, Size};

/// How many cases to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suite {
    /// Several hundred, for finding a fault on one's own machine.
    Full,
    /// About a hundred at most, for a judge that stores them and runs every submission on each.
    Package,
}

/// One input, which is made only when it is asked for. It is shown as where it comes from.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    problem: Problem,
    origin: Origin,
}

#[derive(Clone, Copy, Debug)]
enum Origin {
    Sample(usize),
    /// The cells are the bits of a number.
    Tiny(Size, u32),
    Made(&'static Kind, Size, u64),
}

/// Every input with this many cells or fewer is a case.
const TINY_CELLS: usize = 4;
/// Small cases have sides up to this.
const SMALL_SIDE: usize = 12;
/// About this many small cases are shared among the kinds.
const SMALL_CASES: usize = 400;
/// Either side of where a row outgrows a word or a byte.
const AWKWARD_SIDES: [usize; 15] =
    [16, 17, 25, 31, 32, 33, 63, 64, 65, 127, 128, 129, 256, 257, 512];

impl Problem {
    /// The samples, tiny inputs, every kind at small sizes, awkward sizes, and every kind at the
    /// largest size. A seed gives the same cases on every platform.
    pub fn cases(self, suite: Suite, seed: u64) -> Vec<Case> {
        let samples = (0..self.contest.samples.len()).map(Origin::Sample);
        let tiny = self.tiny().take(if suite == Suite::Full { usize::MAX } else { 8 });
        let origins = samples.chain(tiny).chain(self.made(suite, &mut Random::new(seed)));
        origins.map(|origin| Case { problem: self, origin }).collect()
    }

    fn tiny(self) -> impl Iterator<Item = Origin> {
        let sizes = Size::of(TINY_CELLS, TINY_CELLS).cells();
        let sizes = sizes.map(|corner| Size::of(corner.row + 1, corner.col + 1));
        sizes
            .filter(move |size| !self.contest.square || size.height() == size.width())
            .filter(move |&size| self.cells(size) <= TINY_CELLS)
            .flat_map(move |size| (0..1 << self.cells(size)).map(move |n| Origin::Tiny(size, n)))
    }

    fn made(self, suite: Suite, random: &mut Random) -> Vec<Origin> {
        let kinds: Vec<_> = self.game.kinds.iter().filter(|kind| kind.in_contest).collect();
        let (most, is_full) = (self.contest.max_side, suite == Suite::Full);
        let mut plan = Vec::new();

        let rounds = if is_full { SMALL_CASES / kinds.len().max(1) } else { 1 };
        for round in 1..=rounds {
            let side = 2 + (round * (SMALL_SIDE - 2)).div_ceil(rounds);
            for &kind in &kinds {
                let other = if self.contest.square { side } else { 1 + random.below(side) };
                plan.push((kind, if random.coin() { (side, other) } else { (other, side) }));
            }
        }
        let usual = kinds.iter().copied().take(1);
        for side in AWKWARD_SIDES.into_iter().filter(|&side| side < most) {
            let others = kinds.iter().copied().filter(|_| is_full && random.below(4) == 0);
            plan.extend(usual.clone().chain(others).map(|kind| (kind, (side, side))));
        }
        let edges =
            [(2, most), (most, 2), (most - 1, most), (most, most - 1), (most - 1, most - 1)];
        for sides in edges.into_iter().filter(|sides| !self.contest.square || sides.0 == sides.1) {
            plan.extend(usual.clone().map(|kind| (kind, sides)));
        }
        // Where the largest inputs are short, a few of each kind cost little.
        let is_short = self.cells(Size::of(most, most)) <= 10_000;
        for _ in 0..if is_short { 3 } else { 1 } {
            plan.extend(kinds.iter().map(|&kind| (kind, (most, most))));
        }

        let mut seed = || random.below(1_000_000) as u64;
        let made = |(kind, (height, width))| Origin::Made(kind, Size::of(height, width), seed());
        plan.into_iter().map(made).collect()
    }

    /// How many cells an input of this size holds.
    fn cells(self, size: Size) -> usize {
        self.rows(size) * size.width()
    }
}

impl Case {
    /// The input, which is valid. There is none where the kind has no input of so small a size,
    /// and two cases may have the same.
    pub fn input(self) -> Option<String> {
        let problem = self.problem;
        match self.origin {
            Origin::Sample(index) => Some(problem.contest.samples[index].into()),
            Origin::Tiny(size, number) => {
                let symbol = |bit| problem.contest.symbols[(number >> bit & 1) as usize];
                let cells: Vec<u8> = (0..problem.cells(size)).map(symbol).collect();
                Some(problem.text(size, &cells)).filter(|input| problem.is_valid(input))
            }
            Origin::Made(kind, size, seed) => {
                let request = Request { size: Some(size), ..Request::default() };
                Some(kind.make(&request, seed, Search::UNLIMITED).ok()?.text())
            }
        }
    }

    /// Whether it is one of the contest's samples.
    pub fn is_sample(self) -> bool {
        matches!(self.origin, Origin::Sample(_))
    }

    /// The kind that it is of, unless it is a sample or one of all the tiny inputs.
    pub fn kind(self) -> Option<&'static Kind> {
        match self.origin {
            Origin::Made(kind, ..) => Some(kind),
            _ => None,
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.origin {
            Origin::Sample(index) => write!(f, "sample {}", index + 1),
            Origin::Tiny(size, _) => write!(f, "one of all the {size} inputs"),
            Origin::Made(kind, size, seed) => write!(
                f,
                "twotone gen {} --kind {} --size {}x{} --seed {seed}",
                self.problem.game.name,
                kind.name,
                size.height(),
                size.width()
            ),
        }
    }
}
