//! One solution, all of them, their number, or the proof that there is none.
//!
//! All four follow from one solution of the board's [linear system](super::system) and a basis of
//! its null space.

use std::convert::Infallible;

use super::Classic;
use super::chase::{Chase, RowRange};
use super::system::holes::WithHoles;
use super::system::plane::Plane;
use super::system::rooms::Rooms;
use super::system::torus::Torus;
use super::system::{KeyRows, System};
use crate::grid::bits::{self, words_for};
use crate::grid::vector::vectorized;
use crate::puzzle::Count;
use crate::random::Random;
use crate::search::Meter;
use crate::{Error, Grid, Limit, Search, Size, Stopped, gf2};

impl Classic {
    /// Solves the board's equations, in the way that suits its shape.
    pub fn solve(&self, search: Search) -> Result<ClassicSolutions<'_>, Error> {
        let system: Box<dyn System> = match &self.holes {
            _ if let Some(rooms) = Rooms::of(self, search)? => Box::new(rooms.solve(search)?),
            Some(holes) => Box::new(WithHoles::new(self, holes, search)?),
            None if self.torus => Box::new(Torus::new(self, search)?),
            None => Box::new(Plane::new(self, search)?),
        };
        Ok(ClassicSolutions { lights: self, first: system.solution(), system })
    }
}

/// The solutions of a board, of which there may be none.
///
/// Any two differ by a *quiet pattern*: a set of presses that changes nothing.
pub(crate) struct ClassicSolutions<'a> {
    pub lights: &'a Classic,
    system: Box<dyn System + 'a>,
    first: Option<KeyRows>,
}

impl<'a> ClassicSolutions<'a> {
    /// One solution, the same on every run.
    pub fn first(&self) -> Option<Chased<'a>> {
        Some(Chased { lights: self.lights, key_rows: self.first.clone()?, is_quiet: false })
    }

    /// Every solution, each once.
    pub fn iter(&self) -> impl Iterator<Item = Chased<'a>> {
        let (mut last, mut patterns) = (self.first(), Vec::new());
        // A Gray code: each solution is the last plus one pattern, which is found when first needed.
        (0_u128..).map_while(move |step| {
            let last = last.as_mut()?;
            if step > 0 {
                let index = step.trailing_zeros() as usize;
                if index == patterns.len() && index < self.nullity() {
                    patterns.push(self.quiet_pattern(index).key_rows);
                }
                gf2::add(&mut last.key_rows, patterns.get(index)?);
            }
            Some(last.clone())
        })
    }

    /// The number of solutions.
    pub fn count(&self) -> Count {
        self.first.as_ref().map_or(Count::Exactly(0), |_| Count::PowerOfTwo(self.nullity() as u64))
    }

    /// The number of independent quiet patterns, which does not depend on what is lit.
    pub fn nullity(&self) -> usize {
        self.system.nullity()
    }

    /// If there is no solution, a quiet pattern that covers an odd number of lights that are on.
    ///
    /// A press turns a cell just when that cell's press would turn it. So every press turns an even
    /// number of the pattern's cells, and an odd number of them stay on.
    pub fn proof(&self, search: Search) -> Result<Option<Grid>, Stopped> {
        if self.first.is_some() {
            return Ok(None);
        }
        let mut meter = Meter::new(search);
        let mut is_odd = |terms: &[usize]| {
            let (mut lit, mut is_odd) = (self.lights.lit.words(), false);
            self.quiet_sum(&self.choice(terms)).stream(|rows| {
                is_odd ^= gf2::dot(rows, lit.split_off(..rows.len()).unwrap_or_default());
                meter.spend(rows.len())
            })?;
            Ok(is_odd)
        };
        // Half of all quiet patterns cover an odd number, so draw random sums of the basis until one
        // does. One half of its terms does too, so a binary search cuts it down to a single pattern.
        let mut random = Random::new(0);
        for _ in 0..256 {
            let mut terms: Vec<usize> = self.system.suspects().filter(|_| random.coin()).collect();
            if !is_odd(&terms)? {
                continue;
            }
            while terms.len() > 1 {
                let upper = terms.split_off(terms.len() / 2);
                if !is_odd(&terms)? {
                    terms = upper;
                }
            }
            return Ok(self.quiet_pattern(terms[0]).to_grid().ok());
        }
        Ok(None)
    }

    /// One quiet pattern of a basis.
    pub fn quiet_pattern(&self, index: usize) -> Chased<'a> {
        self.quiet_sum(&self.choice(&[index]))
    }

    /// The sum of those patterns of the basis whose bits are set.
    pub fn quiet_sum(&self, choice: &[u64]) -> Chased<'a> {
        Chased { lights: self.lights, key_rows: self.system.quiet_pattern(choice), is_quiet: true }
    }

    fn choice(&self, indices: &[usize]) -> Vec<u64> {
        let mut choice = vec![0; words_for(self.nullity())];
        indices.iter().for_each(|&index| bits::toggle(&mut choice, index));
        choice
    }
}

/// A solution. Without holes it holds a row or two, from which the rest are chased when needed.
#[derive(Clone, Debug)]
pub(crate) struct Chased<'a> {
    lights: &'a Classic,
    key_rows: KeyRows,
    /// Whether it is a quiet pattern, and so solves the board with no light on.
    is_quiet: bool,
}

/// The words that are chased before they are handed on: few enough to stay in the cache.
const BLOCK_WORDS: usize = 1024;

impl<'a> Chased<'a> {
    /// The presses in the first row.
    pub fn top_row(&self) -> Grid {
        Grid::from_words(
            Size::of(1, self.lights.size.width()),
            self.key_rows[..self.lights.lit.stride()].to_vec(),
        )
    }

    /// All the presses, if the board is small enough to hold.
    pub fn to_grid(&self) -> Result<Grid, Limit> {
        self.lights.size.check_held()?;
        let mut words = Vec::with_capacity(self.lights.size.height() * self.lights.lit.stride());
        let Ok(()) = self.stream::<Infallible>(|rows| {
            words.extend_from_slice(rows);
            Ok(())
        });
        Ok(Grid::from_words(self.lights.size, words))
    }

    /// The number of presses. This takes a chase of the whole board.
    pub fn count(&self, search: Search) -> Result<u64, Stopped> {
        let (mut count, mut meter) = (0, Meter::new(search));
        let (mut done, words) =
            (0, self.lights.size.height() as u64 * self.lights.lit.stride() as u64);
        self.stream(|rows| {
            count += vectorized!(simd => bits::count(simd, rows));
            done += rows.len() as u64;
            meter.progress.done = Some(done as f64 / words as f64);
            meter.spend(rows.len())
        })?;
        Ok(count)
    }

    /// Shows `visit` the rows from the top, several at a time, or all at once if there are holes.
    pub fn stream<E>(&self, mut visit: impl FnMut(&[u64]) -> Result<(), E>) -> Result<(), E> {
        if self.lights.holes.is_some() {
            return visit(&self.key_rows);
        }
        let (height, stride) = (self.lights.size.height(), self.lights.lit.stride());
        let (first, last) = self.key_rows.split_at(stride);
        let mut chase = Chase::new(self.lights, last, first);
        let at_once = (BLOCK_WORDS / stride).clamp(1, height);
        let mut block = vec![0; at_once * stride];
        for start in (0..height).step_by(at_once) {
            let rows = start..height.min(start + at_once);
            let block = &mut block[..rows.len() * stride];
            chase.pass(
                if self.is_quiet { RowRange::Dark(rows.len()) } else { RowRange::Down(rows) },
                block,
            );
            visit(block)?;
        }
        Ok(())
    }
}

/// The rows, with `#` for a press.
impl serde::Serialize for Chased<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_grid().map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}
