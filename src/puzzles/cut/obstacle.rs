//! Why a figure cannot be cut.

use std::fmt;

use super::Cut;
use crate::grid::Runs;
use crate::search::Meter;
use crate::wording::{Thousands, counted};
use crate::{Cell, Error};

/// The proof that a figure has no cut.
///
/// ```
/// use twotone::{Search, puzzles::cut::Cut};
///
/// let obstacle = "#o##".parse::<Cut>()?.solve(Search::UNLIMITED)?.unwrap_err();
/// assert_eq!(obstacle.to_string(), "2 parts cannot share 1 cell marked o equally");
/// # Ok::<(), twotone::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Obstacle {
    /// The figure has no cells, and a part must have one.
    Empty,
    /// The number of parts does not divide the number of cells, or of those with one letter.
    Remainder {
        /// The letter, unless all the cells are meant.
        letter: Option<char>,
        /// How many such cells there are.
        cells: u64,
        /// How many parts are asked for.
        parts: u64,
    },
    /// No size that a part may have divides the number of cells.
    Indivisible {
        /// How many cells there are.
        cells: u64,
    },
    /// An island is not a whole number of parts.
    Island {
        /// Its first cell.
        first: Cell,
        /// How many cells it has.
        cells: u64,
        /// How many a part has.
        part_size: u64,
    },
    /// A complete search found no cut. [`Cut::colourings`] may give a shorter reason.
    Exhausted,
}

impl Cut {
    /// What counting the cells and the letters shows.
    pub(super) fn remainder(&self, cells: u64, parts: u64) -> Option<Obstacle> {
        if cells == 0 {
            return Some(Obstacle::Empty);
        }
        let mut totals = [0; 128];
        self.letters.iter().for_each(|&letter| totals[usize::from(letter)] += 1);
        let letters = ('A'..='z').map(|letter| (Some(letter), totals[letter as usize]));
        let (letter, cells) =
            [(None, cells)].into_iter().chain(letters).find(|(_, cells)| cells % parts != 0)?;
        Some(Obstacle::Remainder { letter, cells, parts })
    }

    /// What counting each island's cells shows.
    pub(super) fn odd_island(
        &self,
        part_size: u64,
        meter: &mut Meter,
    ) -> Result<Option<Obstacle>, Error> {
        let odd = Runs::of(&self.figure, meter)?
            .islands(meter)?
            .find(|(_, cells)| cells % part_size != 0);
        Ok(odd.map(|(first, cells)| Obstacle::Island { first, cells, part_size }))
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("the figure has no cells"),
            Self::Remainder { letter: None, cells, parts } => {
                write!(
                    f,
                    "{} does not divide the figure's {}",
                    Thousands(parts),
                    counted(cells, "cell")
                )
            }
            Self::Remainder { letter: Some(letter), cells, parts } => {
                let (parts, cells) = (counted(parts, "part"), counted(cells, "cell"));
                write!(f, "{parts} cannot share {cells} marked {letter} equally")
            }
            Self::Indivisible { cells } => write!(
                f,
                "no size that a part may have divides the figure's {}",
                counted(cells, "cell")
            ),
            Self::Island { first, cells, part_size } => write!(
                f,
                "the island at {first} has {}, which is not a whole number of parts of {}",
                counted(cells, "cell"),
                Thousands(part_size)
            ),
            Self::Exhausted => f.write_str("a complete search found no cut"),
        }
    }
}

impl std::error::Error for Obstacle {}
