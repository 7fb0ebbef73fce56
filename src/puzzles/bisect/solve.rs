//! Two halves, or the reason that there are none.
//!
//! The method is generate and test, on the move g that would carry half A onto half B:
//!
//! 1. The figure's convex [hull](super::hull) leaves O(H + W) [candidates](super::candidates) for g.
//! 2. The [sieve](super::sieve) rules out nearly all of them by looking at a few cells each.
//! 3. Each of the rest gets a full [pass](super::split), which finds A or shows that there is none.

use std::{fmt, io};

use serde::{Deserialize, Serialize};

use super::Bisect;
use super::half::Half;
use super::sieve::{laid, laid_splits};
use crate::text::{self, Writer};
use crate::{Grid, Move};

/// A figure in two congruent halves. It is shown as the rows, with `A` and `B` for the halves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Halves<'a> {
    figure: &'a Grid,
    a: Half,
    #[serde(rename = "move")]
    motion: Move,
}

/// Why a figure has no congruent halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NoHalves {
    /// It has an odd number of cells.
    #[error("the figure has an odd number of cells")]
    OddCount,
    /// Every move that the rules allow fails.
    #[error("no move carries one half of the figure onto the other")]
    NoMove,
}

impl Bisect {
    /// Two congruent halves, or the reason that there are none. An empty figure has two empty
    /// halves.
    ///
    /// Considers O(H + W) moves, and passes over the figure for only a few of them.
    pub fn solve(&self) -> Result<Halves<'_>, NoHalves> {
        let (figure, laid) = (&self.figure, laid(&self.figure));
        let (motion, a) = match laid.count() {
            0 => (Move::IDENTITY, Half::Upright(Grid::white(figure.size()))),
            count if count % 2 == 1 => return Err(NoHalves::OddCount),
            _ => laid_splits(laid, self.mirror).next().ok_or(NoHalves::NoMove)?,
        };
        Ok(Halves { figure, a, motion })
    }
}

impl Halves<'_> {
    /// The cells of half A.
    pub fn a(&self) -> &Grid {
        self.a.grid()
    }

    /// The cells of half B.
    pub fn to_b(&self) -> Grid {
        self.figure.zip(self.a(), |figure, a| figure & !a)
    }

    /// The move that carries A onto B.
    pub fn motion(&self) -> Move {
        self.motion
    }

    pub(super) fn write(&self, out: &mut Writer) -> io::Result<()> {
        self.a.write(self.figure, out)
    }
}

impl fmt::Display for Halves<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::to_string(|out| self.write(out)))
    }
}
