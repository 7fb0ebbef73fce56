//! Filling a set, by rejection sampling on every core.
//!
//! In goes a [`Source`]; out come puzzles of which no two are alike. Each draw has a number, and
//! takes its random choices from that and the seed alone. Draws are made many at a time but taken
//! in order, so the threads decide only how many are wasted.
//!
//! When draws bring nothing new and the puzzles are few enough, all of them are gone through. Only
//! that proves that there are no more.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::grade::{Candidate, Drawn, Grade, Likeness, Pace, Source};
use super::{Level, Puzzle, Selection};
use crate::random::Random;
use crate::{Error, Limit, Progress, Search, Size, threads};

/// A level is given up after this many draws in a row that bring it nothing, or fewer if they are
/// large, and this many times its usual wait on top, so that a long set does not end by bad luck.
const PATIENCE: u64 = 400;
const PATIENCE_IN_CELLS: u64 = 1 << 16;
const USUAL_WAITS: u64 = 6;
/// A level may fall this many puzzles behind [`Pace::longest_wait`].
const GRACE: u64 = 3;
/// A maker that refuses has tried many times itself, so few refusals are enough.
const REFUSALS: u64 = 2;
const MAX_POPULATION: u64 = 1 << 18;
const MAX_BATCH: u64 = 4096;

type Found = (Box<dyn Puzzle>, Option<Grade>);

/// The puzzles of one level, or all that are not graded.
#[derive(Default)]
struct Pile {
    puzzles: Vec<Found>,
    wanted: usize,
    draws: u64,
    misses: u64,
    is_given_up: bool,
}

impl Pile {
    fn needs_draws(&self, pace: Pace) -> bool {
        let is_early = self.wanted > 0 && self.draws < pace.least_draws;
        !self.is_given_up && (self.puzzles.len() < self.wanted || is_early)
    }
}

pub(super) struct Drawing<'a> {
    source: &'a dyn Source,
    number: usize,
    /// The levels that the set may hold, from the one that is first to get a puzzle more.
    levels: Vec<Option<Level>>,
    piles: Vec<Pile>,
    seen: FxHashSet<Likeness>,
    patience: u64,
    pace: Pace,
    /// The first reason that a maker gave for making nothing.
    refusal: Option<Error>,
    seed: u64,
    search: Search<'a>,
}

impl<'a> Drawing<'a> {
    pub fn new(
        source: &'a dyn Source,
        Selection { number, level, .. }: Selection,
        is_graded: bool,
        seed: u64,
        search: Search<'a>,
    ) -> Self {
        let levels = match level {
            None if is_graded && number == 2 => {
                [Level::Easy, Level::Hard, Level::Medium].map(Some).into()
            }
            None if is_graded => [Level::Medium, Level::Easy, Level::Hard].map(Some).into(),
            level => vec![level],
        };
        let piles = levels.iter().map(|_| Pile::default()).collect();
        let patience = (PATIENCE_IN_CELLS / source.size().area()).clamp(PATIENCE / 8, PATIENCE);
        let pace = if is_graded { source.pace() } else { Pace::default() };
        let (seen, refusal) = Default::default();
        Self { source, number, levels, piles, seen, patience, pace, refusal, seed, search }
    }

    /// Fills the set as far as it can, and says whether every puzzle was looked at.
    pub fn run(&mut self) -> Result<bool, Error> {
        self.fill_all()?;
        // A level that was left for being slow is taken up again if the others could not fill in.
        if self.count() < self.number && self.pace.longest_wait.take().is_some() {
            self.piles.iter_mut().for_each(|pile| pile.is_given_up = false);
            self.fill_all()?;
        }
        let population = self.source.population().filter(|&all| all <= MAX_POPULATION);
        let Some(population) = population else { return Ok(false) };
        let (source, start) = (self.source, Random::new(self.seed).word() % population);
        // A prime above any base leads through all numbers, in an order that mixes their digits.
        let nth =
            |step: u64, search: Search| source.nth((start + step * 104_729) % population, search);
        for first in (0..population).step_by(MAX_BATCH as usize) {
            if self.count() == self.number {
                return Ok(false);
            }
            for drawn in self.batch(first..population.min(first + MAX_BATCH), &nth) {
                drawn?.map(|candidate| self.take(candidate)).transpose()?;
            }
        }
        Ok(true)
    }

    /// The puzzles from the easiest, and the first refusal.
    pub fn finish(mut self) -> (Vec<Found>, Option<Error>) {
        self.piles.iter_mut().for_each(|pile| pile.is_given_up = true);
        self.share_out();
        let mut found: Vec<_> = self
            .piles
            .into_iter()
            .flat_map(|pile| pile.puzzles.into_iter().rev().take(pile.wanted).rev())
            .collect();
        found.sort_by_key(|&(_, grade)| grade);
        (found, self.refusal)
    }

    fn count(&self) -> usize {
        self.piles.iter().map(|pile| pile.puzzles.len()).sum::<usize>().min(self.number)
    }

    /// Shares the number evenly among the levels, but asks no more of one that has been given up.
    fn share_out(&mut self) {
        self.piles.iter_mut().for_each(|pile| pile.wanted = 0);
        for _ in 0..self.number {
            let has_more = |pile: &&mut Pile| !pile.is_given_up || pile.wanted < pile.puzzles.len();
            match self.piles.iter_mut().filter(has_more).min_by_key(|pile| pile.wanted) {
                Some(pile) => pile.wanted += 1,
                None => break,
            }
        }
    }

    fn fill_all(&mut self) -> Result<(), Error> {
        loop {
            self.share_out();
            let Some(index) = self.piles.iter().position(|pile| pile.needs_draws(self.pace)) else {
                return Ok(());
            };
            self.fill(index)?;
        }
    }

    /// Draws for one level until it has its share, or is given up.
    fn fill(&mut self, index: usize) -> Result<(), Error> {
        let (source, level, seed) = (self.source, self.levels[index], self.seed);
        let stream = level.map_or(0, |level| level as u64 + 1);
        let draw = |number: u64, search: Search| {
            source.draw(level, &mut Random::branch(seed, 4 * number + stream), search)
        };
        loop {
            let Pile { ref puzzles, wanted, draws, misses, .. } = self.piles[index];
            // The first draw is made alone: it may be all that is needed, or show that the set is too large.
            let length = (wanted.saturating_sub(puzzles.len()) as u64)
                .max(self.pace.least_draws.saturating_sub(draws))
                .max(misses / 4)
                .min(draws / 2)
                .min(MAX_BATCH / 16);
            let length = if draws == 0 {
                1
            } else {
                length.max(1).next_multiple_of(threads::count() as u64)
            };
            for drawn in self.batch(draws..draws + length, &draw) {
                let (before, mut cost) = (self.piles[index].puzzles.len(), 1);
                match drawn {
                    Ok(candidate) => {
                        _ = candidate.map(|candidate| self.take(candidate)).transpose()?
                    }
                    Err(refusal @ (Error::Impossible(_) | Error::Undecided(_))) => {
                        self.refusal.get_or_insert(refusal);
                        cost = self.patience.div_ceil(REFUSALS);
                    }
                    Err(error) => return Err(error),
                }
                let pile = &mut self.piles[index];
                pile.draws += 1;
                pile.misses = if pile.puzzles.len() > before { 0 } else { pile.misses + cost };
                let usual_wait = pile.draws.saturating_sub(pile.misses) / (before as u64 + 1);
                let is_slow = self.pace.longest_wait.is_some_and(|wait| {
                    self.levels.len() > 1
                        && pile.draws >= wait * (pile.puzzles.len() as u64 + GRACE)
                });
                pile.is_given_up =
                    is_slow || pile.misses >= self.patience + USUAL_WAITS * usual_wait;
                if !pile.needs_draws(self.pace) {
                    return Ok(());
                }
            }
        }
    }

    /// Makes draws on every core. Their own progress would mean nothing, so the set's is reported.
    fn batch(
        &self,
        numbers: Range<u64>,
        draw: &(dyn Fn(u64, Search) -> Drawn + Sync),
    ) -> Vec<Drawn> {
        let kept: usize = self.piles.iter().map(|pile| pile.puzzles.len().min(pile.wanted)).sum();
        let progress =
            Progress { done: Some(kept as f64 / self.number as f64), ..Progress::default() };
        let outer = self.search;
        threads::map(numbers, |number| {
            outer.report(progress)?;
            // A search that is stopped may give its best so far, which must not decide anything.
            let (drawn, stopped) = outer.relayed(
                |_| outer.report(progress),
                |search| search.noting_stop(|search| draw(number, search)),
            );
            stopped.map_err(Error::from).and(drawn)
        })
    }

    /// Keeps a new puzzle of any level that the set may hold.
    fn take(&mut self, Candidate { puzzle, likeness, grade }: Candidate) -> Result<(), Limit> {
        let cells = puzzle.row_count() as u64 * puzzle.size().width() as u64;
        Limit::check("cells in a set", cells.saturating_mul(self.number as u64), Size::MAX_CELLS)?;
        let index = self.levels.iter().position(|&level| level == grade.map(|grade| grade.level));
        if let Some(pile) = index.map(|index| &mut self.piles[index])
            && pile.puzzles.len() < self.number + self.pace.least_draws as usize
            && self.seen.insert(likeness)
        {
            pile.puzzles.push((puzzle, grade));
        }
        Ok(())
    }
}
