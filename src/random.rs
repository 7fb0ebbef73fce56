//! Random choices that a seed fixes on every platform and in every release.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::grid::{Cell, Grid, Size};
use crate::search::{Meter, Search, Stopped};

/// PCG's stream is fixed, but `rand`'s ways of drawing from it are not, so they are defined here.
pub(crate) struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    /// One of many streams of a seed, which have nothing in common with each other or another seed's.
    pub fn branch(seed: u64, number: u64) -> Self {
        Self::new(Self::new(seed).word().wrapping_add(number))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn coin(&mut self) -> bool {
        self.word() >> 63 == 1
    }

    /// A number below `bound`, or 0 if the bound is 0. The bias is under `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    pub fn cell(&mut self, size: Size) -> Cell {
        Cell::new(self.below(size.height()), self.below(size.width()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        Search::to_the_end(|search| self.shuffle_many(items, &mut Meter::new(search)));
    }

    pub fn shuffle_many<T>(&mut self, items: &mut [T], meter: &mut Meter) -> Result<(), Stopped> {
        (1..items.len()).rev().try_for_each(|last| {
            items.swap(last, self.below(last + 1));
            meter.spend(10)
        })
    }

    /// Repaints `grid`, each cell black with a chance of `density`, rounded to 1/65,536.
    pub fn fill(&mut self, grid: &mut Grid, density: f64) {
        let chance = (density.clamp(0.0, 1.0) * 65536.0).round() as u32;
        // From its lowest digit up, each binary digit of the chance halves the chance so far,
        // and adds a half if it is 1.
        let start = if chance >> 16 == 1 { u64::MAX } else { 0 };
        grid.map_words(|_| {
            (chance.trailing_zeros()..16).fold(start, |bits, digit| match chance >> digit & 1 {
                1 => bits | self.word(),
                _ => bits & self.word(),
            })
        });
    }
}
