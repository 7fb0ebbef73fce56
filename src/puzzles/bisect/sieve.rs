//! A sieve over the candidate moves, so that few of them need a pass over the whole figure.
//!
//! In goes a figure; out comes each move that splits it, with its half. A candidate meets four tests,
//! from the cheapest. Each rejects a move only with a proof.
//!
//! 1. Has it been struck out? If some orbit of g has more of the figure at its even places than at
//!    its odd ones, or fewer, then g³, g⁵, … fail with g, as multiples do in the sieve of Eratosthenes.
//! 2. If it runs along the rows, does its length pass the [`Screen`]?
//! 3. Is there an odd chain at one of the [`Witnesses`]?
//! 4. Does a full pass, [`split`], find one?

use std::borrow::Cow;

use super::candidates::{Family, MoveKind, families};
use super::hull::Hull;
use super::orbit;
use super::screen::Screen;
use super::split::split;
use super::witnesses::Witnesses;
use crate::{Grid, Move, Orientation};

/// A smaller family costs less than a screen.
const MIN_SCREENED: usize = 32;

/// Every move that carries some half A of the figure onto the rest, up to inverses, with that half.
/// An empty figure has none.
///
/// Under a shift or glide, A is the only such half. Under a turn or plain mirroring there are
/// others: each orbit that lies wholly in the figure may exchange its A and B.
pub(crate) fn splits(figure: &Grid, mirror: bool) -> impl Iterator<Item = (Move, Grid)> {
    // A pass has a cost for each row, so a tall thin figure is laid on its side.
    let is_tall = figure.width() <= 128 && figure.height() >= 512;
    let laid = if is_tall { Cow::Owned(figure.transposed()) } else { Cow::Borrowed(figure) };
    let turn = Move { orientation: Orientation::Transpose, ..Move::IDENTITY };
    Sieve::new(laid, mirror).map(move |(motion, half)| match is_tall {
        true => (turn.then(motion).then(turn), half.transposed()),
        false => (motion, half),
    })
}

pub(super) struct Sieve<'a> {
    figure: Cow<'a, Grid>,
    /// The families still to try, the current one last.
    families: Vec<Family>,
    /// The current family's next member, and those that are struck out.
    next: usize,
    struck: Vec<bool>,
    screen: Option<Screen>,
    witnesses: Witnesses,
    /// The grid of the last failed pass, for the next one.
    spare: Option<Grid>,
    #[cfg(test)]
    pub passes: u64,
    #[cfg(test)]
    pub attempts: u64,
}

impl<'a> Sieve<'a> {
    pub fn new(figure: Cow<'a, Grid>, mirror: bool) -> Self {
        let all = |hull| MoveKind::allowed(mirror).flat_map(|kind| families(&hull, kind)).collect();
        let mut families: Vec<_> = Hull::of(&figure).map_or_else(Vec::new, all);
        families.reverse();
        Self {
            figure,
            families,
            next: 0,
            struck: Vec::new(),
            screen: None,
            witnesses: Witnesses::default(),
            spare: None,
            #[cfg(test)]
            passes: 0,
            #[cfg(test)]
            attempts: 0,
        }
    }

    fn attempt(&mut self, motion: Move) -> Option<Grid> {
        #[cfg(test)]
        (self.attempts += 1);
        if self.witnesses.rule_out(&self.figure, motion) {
            return None;
        }
        #[cfg(test)]
        (self.passes += 1);
        let mut half = self.spare.take().unwrap_or_else(|| Grid::white(self.figure.size()));
        let Err(last) = split(&self.figure, motion, &mut half) else { return Some(half) };
        self.spare = Some(half);
        self.witnesses.learn(&self.figure, motion, last);
        None
    }

    /// Passes over the members that a screen rules out. One is made only for a large family that has
    /// outlived its first member, and then serves all that are like it.
    fn skip_screened(&mut self, family: Family) {
        let is_along_rows = || orbit::stride(family.first).is_some_and(|stride| stride.row == 0);
        match &self.screen {
            Some(screen) if screen.orientation == family.first.orientation && is_along_rows() => {
                self.next = screen.next_member(family, self.next);
            }
            _ if self.next == 1 && family.count >= MIN_SCREENED && is_along_rows() => {
                self.next = self
                    .screen
                    .insert(Screen::new(&self.figure, family.first))
                    .next_member(family, 1);
            }
            _ => {}
        }
    }

    /// Strikes out the odd powers of a member that has failed, if its orbits allow that.
    fn strike(&mut self, family: Family, index: usize) {
        let power = 2 * index + 1;
        if index + power >= family.count
            || !self.witnesses.rule_out_powers(&self.figure, family.member(index))
        {
            return;
        }
        if power == 1 {
            self.next = family.count;
        } else {
            self.struck.resize(family.count, false);
            self.struck[index..].iter_mut().step_by(power).for_each(|struck| *struck = true);
        }
    }
}

impl Iterator for Sieve<'_> {
    type Item = (Move, Grid);

    fn next(&mut self) -> Option<(Move, Grid)> {
        loop {
            let family = *self.families.last()?;
            while self.struck.get(self.next) == Some(&true) {
                self.next += 1;
            }
            self.skip_screened(family);
            let index = self.next;
            self.next += 1;
            if index == family.count {
                self.families.pop();
                self.struck.clear();
                self.next = 0;
            } else if self.struck.get(index) != Some(&true) {
                let motion = family.member(index);
                match self.attempt(motion) {
                    Some(half) => return Some((motion, half)),
                    None => self.strike(family, index),
                }
            }
        }
    }
}
