//! Finding the candidates that work, with few passes over the figure.
//!
//! A pass is made only for a move that survives a look at single orbits. The most telling orbits
//! are those through *witnesses*: the places where earlier moves failed, since a flaw that spoils
//! one move spoils nearly all. An unbalanced orbit strikes out every odd power of the move too, as
//! a prime strikes out its multiples.

use super::candidates::{Family, MoveKind, families};
use super::hull::Hull;
use super::orbit::{OddChain, Orbits, Verdict};
use super::split::split;
use crate::grid::bits;
use crate::{Grid, Move, Point};

/// Every move that carries some half A of the figure onto the rest, up to inverses, with that half.
/// An empty figure has none.
///
/// Under a shift or glide, A is the only such half. Under a turn or plain mirroring there are
/// others: each orbit that lies wholly in the figure may exchange its A and B.
pub(crate) fn splits(figure: &Grid, mirror: bool) -> impl Iterator<Item = (Move, Grid)> {
    Sieve::new(figure, MoveKind::allowed(mirror))
}

const MOST_WITNESSES: usize = 48;
const MOST_SAMPLES: usize = 64;

pub(super) struct Sieve<'a> {
    figure: &'a Grid,
    /// The families still to try, the current one last.
    families: Vec<Family>,
    /// The current family's next member, and those that are struck out.
    next: usize,
    struck: Vec<bool>,
    /// The most recently useful first.
    witnesses: Vec<Point>,
    /// Samples so far.
    drawn: u64,
    /// The grid of the last failed pass, for the next one.
    spare: Option<Grid>,
    /// Passes so far.
    pub passes: u64,
}

impl<'a> Sieve<'a> {
    pub fn new(figure: &'a Grid, kinds: impl IntoIterator<Item = MoveKind>) -> Self {
        let (mut all, mut witnesses) = (Vec::new(), Vec::new());
        if let Some(hull) = Hull::of(figure) {
            all.extend(kinds.into_iter().flat_map(|kind| families(&hull, kind)));
            all.reverse();
            witnesses.extend(hull.corners().take(1));
        }
        Self {
            figure,
            families: all,
            next: 0,
            struck: Vec::new(),
            witnesses,
            drawn: 0,
            spare: None,
            passes: 0,
        }
    }

    /// The half for a move, or how it fails.
    fn attempt(&mut self, motion: Move) -> Result<Grid, Verdict> {
        let orbits = Orbits::new(self.figure, motion);
        // Looking at a cell costs about as much as a pass spends on a word.
        let budget = self.figure.words().len() as u64;
        let mut spent = 0;
        for index in 0..self.witnesses.len() + MOST_SAMPLES {
            let place = match self.witnesses.get(index) {
                Some(&witness) => witness,
                None if spent < budget / 4 => self.sample(),
                None => break,
            };
            let (verdict, cost) = orbits.through(place);
            if verdict != Verdict::Even {
                self.remember(place);
                return Err(verdict);
            }
            spent += cost;
        }

        self.passes += 1;
        let mut half = self.spare.take().unwrap_or_else(|| Grid::white(self.figure.size()));
        let Err(last) = split(self.figure, motion, &mut half) else { return Ok(half) };
        self.spare = Some(half);
        // The flaw may be a cell too many at either end of the chain, or one missing beyond it.
        let first = OddChain::ending(self.figure, motion, last).first;
        for place in [motion.inverse().apply(first), first, motion.apply(last), last] {
            if self.figure.size().contains(place.into()) {
                self.remember(place);
            }
        }
        Err(orbits.through(last).0)
    }

    fn remember(&mut self, witness: Point) {
        let known = self.witnesses.iter().position(|&known| known == witness);
        let index = known.unwrap_or_else(|| {
            self.witnesses.truncate(MOST_WITNESSES - 1);
            self.witnesses.push(witness);
            self.witnesses.len() - 1
        });
        self.witnesses[..=index].rotate_right(1);
    }

    /// The next of a sequence of places that covers the grid evenly, moved onto the figure if that
    /// is near.
    fn sample(&mut self) -> Point {
        self.drawn += 1;
        // The steps are 2^64 over the plastic number and over its square.
        let along = |step: u64, side: usize| {
            ((self.drawn.wrapping_mul(step) >> 32) * side as u64 >> 32) as usize
        };
        let row = along(0xc13f_a9a9_02a6_328f, self.figure.height());
        let col = along(0x91e1_0da5_c79e_7b1c, self.figure.width());
        let near = col..(col + 1024).min(self.figure.width());
        Point::new(row as i64, bits::first_in(self.figure.row(row), near).unwrap_or(col) as i64)
    }
}

impl Iterator for Sieve<'_> {
    type Item = (Move, Grid);

    fn next(&mut self) -> Option<(Move, Grid)> {
        loop {
            let (family, index) = (*self.families.last()?, self.next);
            self.next += 1;
            if index == family.count {
                self.families.pop();
                self.struck.clear();
                self.next = 0;
            } else if self.struck.get(index) != Some(&true) {
                let motion = family.member(index);
                match self.attempt(motion) {
                    Ok(half) => return Some((motion, half)),
                    Err(Verdict::Unbalanced) if index == 0 => self.next = family.count,
                    Err(Verdict::Unbalanced) => {
                        self.struck.resize(family.count, false);
                        self.struck[index..]
                            .iter_mut()
                            .step_by(2 * index + 1)
                            .for_each(|power| *power = true);
                    }
                    Err(_) => {}
                }
            }
        }
    }
}
