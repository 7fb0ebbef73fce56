//! The solutions of a board, from whichever solver its rule calls for.

use std::io;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::classic::{Chased, ClassicSolutions};
use super::fewest::Best;
use super::variant::VariantSolutions;
use super::{Digits, Lights};
use crate::puzzle::Count;
use crate::text::Writer;
use crate::{Error, Grid, Limit, Search, Size, Stopped};

impl Lights {
    /// Solves the board's equations.
    ///
    /// Under the classic rule, with any goal and no holes, this takes one pass over the rows and
    /// O(n^1.6) for the longer side n, and it fails only if `search` stops it. Otherwise it
    /// refuses a board past the limits in `docs/methods/lights.md`.
    pub fn solve(&self, search: Search) -> Result<Solutions<'_>, Error> {
        let engine = match &self.board {
            Board::Classic(board) => Engine::Classic(board.solve(search)?),
            Board::Variant(board) => {
                self.rules.check(false)?;
                Engine::Variant(Box::new(board.solve(search)?))
            }
        };
        Ok(Solutions { lights: self, engine })
    }
}

/// The solutions of a board, of which there may be none.
///
/// Any two differ by a *quiet pattern*: presses that together change nothing.
pub struct Solutions<'a> {
    pub(super) lights: &'a Lights,
    pub(super) engine: Engine<'a>,
}

pub(super) enum Engine<'a> {
    Classic(ClassicSolutions<'a>),
    Variant(Box<VariantSolutions<'a>>),
}

impl<'a> Solutions<'a> {
    /// One solution, the same on every run.
    pub fn first(&self) -> Option<Presses<'a>> {
        match &self.engine {
            Engine::Classic(all) => all.first().map(Held::Chased).map(Presses),
            Engine::Variant(all) => {
                all.first().map(|presses| Presses::known(self.digits(&presses)))
            }
        }
    }

    /// Every solution, each once.
    pub fn iter(&self) -> impl Iterator<Item = Presses<'a>> {
        let (classic, variant) = match &self.engine {
            Engine::Classic(all) => (Some(all.iter().map(Held::Chased).map(Presses)), None),
            Engine::Variant(all) => {
                (None, Some(all.iter().map(|it| Presses::known(self.digits(&it)))))
            }
        };
        classic.into_iter().flatten().chain(variant.into_iter().flatten())
    }

    /// The number of solutions.
    pub fn count(&self) -> Count {
        match &self.engine {
            Engine::Classic(all) => all.count(),
            Engine::Variant(all) => all.count(),
        }
    }

    /// The number of independent quiet patterns, which does not depend on what is lit. With 6 or 10
    /// states, those modulo each prime are counted.
    pub fn nullity(&self) -> usize {
        match &self.engine {
            Engine::Classic(all) => all.nullity(),
            Engine::Variant(all) => all.orders().count(),
        }
    }

    /// If there is no solution, a weight for each cell that proves it.
    ///
    /// Multiply each cell's state by its weight, and add up modulo the number of states. No press
    /// changes that sum, and the goal's sum is another.
    pub fn weights(&self) -> Option<Digits> {
        Search::to_the_end(|search| self.weights_under(search))
    }

    pub(super) fn weights_under(&self, search: Search) -> Result<Option<Digits>, Stopped> {
        Ok(match &self.engine {
            Engine::Classic(all) => all.proof(search)?.map(Digits::from),
            Engine::Variant(all) => all.proof().map(|weights| self.digits(&weights)),
        })
    }

    /// The cells whose [weights](Self::weights) are not 0. With two states, every press turns an even
    /// number of them, and an odd number of them are not at their goal.
    pub fn proof(&self) -> Option<Grid> {
        self.weights().map(Digits::into_nonzero)
    }

    /// A solution with the fewest presses, or the best found if the search is stopped.
    ///
    /// In the worst case the time grows with the number of solutions. With two states, where over 127
    /// quiet patterns overlap, no proof is tried, and the search ends when it stops gaining. It
    /// refuses a board whose quiet patterns would take over 256 MiB.
    ///
    /// ```
    /// use twotone::{Search, puzzles::lights::Lights};
    ///
    /// let board = Lights::all_on("4".parse()?);
    /// let fewest = board.solve(Search::UNLIMITED)?.fewest(Search::UNLIMITED)?.unwrap();
    /// assert_eq!((fewest.presses.count(), fewest.is_proved()), (4, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fewest(&self, search: Search) -> Result<Option<Fewest>, Error> {
        self.first().map(|first| self.fewest_from(first.to_digits()?, search)).transpose()
    }

    /// Searches from a solution that is already known.
    pub(super) fn fewest_from(&self, presses: Digits, search: Search) -> Result<Fewest, Error> {
        Ok(match &self.engine {
            Engine::Classic(all) => all.fewest(presses.into_nonzero(), search)?.into(),
            Engine::Variant(all) => {
                let (presses, lower_bound) = all.fewest(presses.values(), search)?;
                Fewest::new(self.digits(&presses), lower_bound)
            }
        })
    }

    fn digits(&self, values: &[u8]) -> Digits {
        Digits::from_values(self.lights.size(), values)
    }
}

/// A solution. A classic one without holes holds a row or two, and chases the rest when needed.
#[derive(Clone, Debug)]
pub struct Presses<'a>(Held<'a>);

#[derive(Clone, Debug)]
enum Held<'a> {
    Chased(Chased<'a>),
    Whole(Digits),
}

impl Presses<'_> {
    /// Takes presses that solve the board.
    pub(super) fn known(presses: Digits) -> Self {
        Self(Held::Whole(presses))
    }

    /// The cells that are pressed in the first row.
    pub fn top_row(&self) -> Grid {
        match &self.0 {
            Held::Chased(presses) => presses.top_row(),
            Held::Whole(presses) => Grid::from_words(
                Size::of(1, presses.size().width()),
                presses.nonzero().row(0).to_vec(),
            ),
        }
    }

    /// The cells that are pressed, if the board is small enough to hold. With more than two states,
    /// [`Self::to_digits`] says how often.
    pub fn to_grid(&self) -> Result<Grid, Limit> {
        self.to_digits().map(Digits::into_nonzero)
    }

    /// How often each cell is pressed, if the board is small enough to hold.
    pub fn to_digits(&self) -> Result<Digits, Limit> {
        match &self.0 {
            Held::Chased(presses) => presses.to_grid().map(Digits::from),
            Held::Whole(presses) => Ok(presses.clone()),
        }
    }

    /// The number of presses. This may take a chase of the whole board.
    pub fn count(&self) -> u64 {
        Search::to_the_end(|search| self.count_under(search))
    }

    pub(super) fn count_under(&self, search: Search) -> Result<u64, Stopped> {
        match &self.0 {
            Held::Chased(presses) => presses.count(search),
            Held::Whole(presses) => Ok(presses.total()),
        }
    }

    pub(super) fn write(&self, lights: &Lights, out: &mut Writer) -> io::Result<()> {
        match (&self.0, lights.holes()) {
            _ if lights.rules.top_row => out.grid(&self.top_row(), *b".#"),
            (Held::Chased(presses), None) => {
                presses.stream(|rows| out.rows(rows, lights.size().width(), *b".#"))
            }
            (_, holes) => {
                let presses = self.to_digits().map_err(io::Error::other)?;
                presses.write(out, lights.state_count(), holes.as_deref())
            }
        }
    }
}

/// The shortest solution that a search found, and what it proved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fewest {
    /// The cells to press.
    pub presses: Grid,
    /// How often to press each. With two states, that is once.
    pub times: Digits,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
}

impl Fewest {
    pub(super) fn new(times: Digits, lower_bound: u64) -> Self {
        Self { presses: times.nonzero(), times, lower_bound }
    }

    /// Whether the presses meet the bound.
    pub fn is_proved(&self) -> bool {
        self.times.total() == self.lower_bound
    }
}

impl From<Best> for Fewest {
    fn from(Best { presses, lower_bound }: Best) -> Self {
        Self::new(presses.into(), lower_bound)
    }
}
