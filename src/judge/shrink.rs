//! Making a failing input small: take out rows and columns, whiten cells, and keep what still fails.
//!
//! Each step that is kept lowers the area or the number of black cells, so the search ends.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter::successors;
use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use super::{Problem, Violation};
use crate::Size;

/// Each try runs a program, so single lines are all tried only up to this side, and cells are
/// whitened in at most this many groups.
const EVERY_LINE: usize = 16;
const MOST_GROUPS: usize = 64;

impl Problem {
    /// The smallest input that is found by simplifying `input` for as long as it `fails`.
    ///
    /// `fails` sees only valid inputs, each once, and breaks to end the search early. The result is
    /// the last input for which it said `true`, or else `input`.
    pub fn shrink(
        self,
        input: &str,
        mut fails: impl FnMut(&str) -> ControlFlow<(), bool>,
    ) -> Result<String, Violation> {
        let size = self.validate(input.as_bytes())?;
        let cells = input.lines().skip(1).flat_map(str::bytes).collect();
        let (tried, hasher) = (HashSet::new(), RandomState::new());
        let mut shrinker =
            Shrinker { problem: self, size, cells, tried, hasher, fails: &mut fails };
        let _ = shrinker.run();
        Ok(self.text(shrinker.size, &shrinker.cells))
    }
}

struct Shrinker<'a> {
    problem: Problem,
    /// The best so far: its size, and the cells of all its rows.
    size: Size,
    cells: Vec<u8>,
    tried: HashSet<u64>,
    hasher: RandomState,
    fails: &'a mut dyn FnMut(&str) -> ControlFlow<(), bool>,
}

/// Whether a step made the input simpler, unless the caller has had enough.
type Step = ControlFlow<(), bool>;

impl Shrinker<'_> {
    fn run(&mut self) -> ControlFlow<()> {
        // Pairs take the most tries, so they wait until nothing else helps.
        while self.crop()? | self.whiten_runs()? || self.whiten_pairs()? {}
        Continue(())
    }

    fn crop(&mut self) -> Step {
        let before = self.size;
        for length in run_lengths(before.height().max(before.width()) - 1) {
            while self.crop_once(length)? {}
        }
        Continue(self.size != before)
    }

    /// Takes out a run of this many rows or columns; from a square, one of each.
    fn crop_once(&mut self, length: usize) -> Step {
        let (rows, cols) = (runs(self.size.height(), length), runs(self.size.width(), length));
        let cuts: Vec<_> = match self.problem.contest.square {
            true => rows.flat_map(|row| cols.clone().map(move |col| (row.clone(), col))).collect(),
            false => rows.map(|row| (row, 0..0)).chain(cols.map(|col| (0..0, col))).collect(),
        };
        for (rows, cols) in cuts {
            let size = Size::of(self.size.height() - rows.len(), self.size.width() - cols.len());
            let lines = self.cells.chunks(self.size.width()).enumerate();
            // A first row that is given alone stays, whichever rows the board loses.
            let is_alone = self.problem.rows(self.size) == 1;
            let kept =
                lines.filter(|(row, _)| is_alone || !rows.contains(&(row % self.size.height())));
            let parts = kept.flat_map(|(_, line)| [&line[..cols.start], &line[cols.end..]]);
            if self.attempt(size, parts.collect::<Vec<_>>().concat())? {
                return Continue(true);
            }
        }
        Continue(false)
    }

    fn whiten_runs(&mut self) -> Step {
        let mut is_simpler = false;
        for length in run_lengths(self.black_cells().len()) {
            let black = self.black_cells();
            if black.len() > length.saturating_mul(MOST_GROUPS) {
                break;
            }
            for run in black.chunks(length) {
                is_simpler |= self.whiten(run)?;
            }
        }
        Continue(is_simpler)
    }

    /// Two cells far apart may matter only together: a cell and its image, or one in each map.
    fn whiten_pairs(&mut self) -> Step {
        let (black, mut is_simpler) = (self.black_cells(), false);
        if black.len() <= MOST_GROUPS {
            for (index, &first) in black.iter().enumerate() {
                for &second in &black[index + 1..] {
                    is_simpler |= self.whiten(&[first, second])?;
                }
            }
        }
        Continue(is_simpler)
    }

    fn whiten(&mut self, places: &[usize]) -> Step {
        let [white, _] = self.problem.contest.symbols;
        if places.iter().any(|&place| self.cells[place] == white) {
            return Continue(false);
        }
        let mut cells = self.cells.clone();
        places.iter().for_each(|&place| cells[place] = white);
        self.attempt(self.size, cells)
    }

    fn black_cells(&self) -> Vec<usize> {
        let [_, black] = self.problem.contest.symbols;
        memchr::memchr_iter(black, &self.cells).collect()
    }

    fn attempt(&mut self, size: Size, cells: Vec<u8>) -> Step {
        let input = self.problem.text(size, &cells);
        let is_better = self.problem.is_valid(&input)
            && self.tried.insert(self.hasher.hash_one(&input))
            && (self.fails)(&input)?;
        if is_better {
            (self.size, self.cells) = (size, cells);
        }
        Continue(is_better)
    }
}

/// `longest`, then each power of two below it.
fn run_lengths(longest: usize) -> impl Iterator<Item = usize> {
    let shorter = |length: &usize| Some(length.next_power_of_two() / 2);
    successors(Some(longest), shorter).take_while(|&length| length > 0)
}

/// The runs of this length that are worth taking out of a side: the last, a middle one and the
/// first, or every line of a short side.
fn runs(side: usize, length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let last = side.saturating_sub(length);
    let steps = if length == 1 && side <= EVERY_LINE { last } else { 2 };
    let starts = (0..=steps).rev().filter(move |_| last > 0).map(move |step| last * step / steps);
    starts.map(move |start| start..start + length)
}
