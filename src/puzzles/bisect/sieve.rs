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
use super::half::Half;
use super::hull::Hull;
use super::orbit;
use super::screen::Screen;
use super::split::split;
use super::witnesses::Witnesses;
use crate::grid::bits;
use crate::{Grid, Move, Orientation};

/// A smaller family costs less than a screen.
const MIN_SCREENED: usize = 32;

/// Every move that carries some half A of the figure onto the rest, up to inverses, with that half.
/// An empty figure has none.
///
/// Under a shift or glide, A is the only such half. Under a turn or plain mirroring there are
/// others: each orbit that lies wholly in the figure may exchange its A and B.
pub(crate) fn splits(figure: &Grid, mirror: bool) -> impl Iterator<Item = (Move, Grid)> {
    laid_splits(laid(figure), mirror).map(|(motion, half)| (motion, half.into_grid()))
}

/// A pass has a cost for each row, so a tall thin figure is laid on its side.
pub(super) fn laid(figure: &Grid) -> Cow<'_, Grid> {
    let is_tall = figure.width() <= 128 && figure.height() >= 512;
    if is_tall { Cow::Owned(figure.transposed()) } else { Cow::Borrowed(figure) }
}

/// The splits of the figure that was [`laid`] so, with each half as it was found.
pub(super) fn laid_splits(laid: Cow<Grid>, mirror: bool) -> impl Iterator<Item = (Move, Half)> {
    let is_turned = matches!(laid, Cow::Owned(_));
    let turn = Move { orientation: Orientation::Transpose, ..Move::IDENTITY };
    Sieve::new(laid, mirror).map(move |(motion, half)| match is_turned {
        true => (turn.then(motion).then(turn), Half::laid(half)),
        false => (motion, Half::Upright(half)),
    })
}

pub(super) struct Sieve<'a> {
    figure: Cow<'a, Grid>,
    /// The families still to try, the current one last.
    families: Vec<Family>,
    /// The current family's next member, and those that are struck out.
    next: usize,
    struck: Vec<u64>,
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

    /// Passes over members that run along the rows and are easily ruled out. A screen is made only for
    /// a large family that has outlived its first member, and then serves all that are like it.
    fn skip_along_rows(&mut self, family: Family) {
        if orbit::stride(family.first).is_none_or(|stride| stride.row != 0) {
            self.screen = None;
            return;
        }
        let is_large = family.count >= MIN_SCREENED;
        self.screen.take_if(|screen| screen.orientation != family.first.orientation);
        if is_large && self.next == 1 {
            self.screen.get_or_insert_with(|| Screen::new(&self.figure, family.first));
        }
        if let Some(screen) = &self.screen {
            self.next = screen.next_member(family, self.next);
        }
        // The chains of a short move may be too long to walk, but a row is counted by the word.
        if is_large && self.next == 0 && self.witnesses.rule_out_powers(&self.figure, family.first)
        {
            self.next = family.count;
        }
    }

    /// Strikes out the odd powers of a member that has failed, if its orbits allow that.
    fn strike(&mut self, family: Family, index: usize) {
        let power = 2 * index + 1;
        if index + power >= family.count
            || power > 1 && self.screen.as_ref().is_some_and(|screen| screen.is_fine)
            || !self.witnesses.rule_out_powers(&self.figure, family.member(index))
        {
            return;
        }
        if power == 1 {
            self.next = family.count;
            return;
        }
        self.struck.resize(bits::words_for(family.count), 0);
        if power < 64 {
            self.struck.iter_mut().zip(bits::every(power, index)).for_each(|(to, it)| *to |= it);
        } else {
            for member in (index..family.count).step_by(power) {
                self.struck[member / 64] |= 1 << (member % 64);
            }
        }
    }

    /// How many members in a row are struck out from this one on, up to 64.
    fn struck_from(&self, index: usize) -> usize {
        bits::window(&self.struck, index as i64).trailing_ones() as usize
    }
}

impl Iterator for Sieve<'_> {
    type Item = (Move, Grid);

    fn next(&mut self) -> Option<(Move, Grid)> {
        loop {
            let family = *self.families.last()?;
            self.next += self.struck_from(self.next);
            self.skip_along_rows(family);
            let index = self.next;
            self.next += 1;
            if index >= family.count {
                self.families.pop();
                self.struck.clear();
                self.next = 0;
            } else if self.struck_from(index) == 0 {
                let motion = family.member(index);
                match self.attempt(motion) {
                    Some(half) => return Some((motion, half)),
                    None => self.strike(family, index),
                }
            }
        }
    }
}
