//! Bisection: paint a figure in two congruent halves.
//!
//! One half must become the other by shifts, quarter turns and mirroring. Neither the figure nor
//! its halves need be connected.
//!
//! ```
//! use twotone::puzzles::bisect::{Bisect, NoHalves};
//!
//! let puzzle: Bisect = "####\n##..".parse()?;
//! let halves = puzzle.solve().unwrap();
//! assert_eq!(halves.to_string(), "ABAB\n\
//!                                 AB..\n");
//! assert_eq!(halves.motion().to_string(), "a shift of 1 column right");
//!
//! let puzzle: Bisect = "###\n\
//!                       .#.".parse()?;
//! assert_eq!(puzzle.solve(), Err(NoHalves::NoMove));
//! # Ok::<(), twotone::Error>(())
//! ```

mod candidates;
mod check;
mod deal;
mod details;
mod exercise;
mod explain;
mod extremes;
mod game;
mod generate;
mod half;
mod hull;
mod image;
mod leads;
mod orbit;
mod picture;
mod plant;
mod play;
mod rules;
mod screen;
mod sieve;
mod solve;
mod split;
#[cfg(test)]
mod tests;
mod witnesses;

pub use details::BisectDetails;
pub use game::GAME;
pub(crate) use leads::{Corner, Leads};
pub use rules::BisectRules;
pub(crate) use sieve::splits;
pub use solve::{Halves, NoHalves};

use crate::Grid;

/// The longest side that the contest allows.
const CONTEST_SIDE: usize = 50;

/// A figure to be painted in two congruent halves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bisect {
    figure: Grid,
    mirror: bool,
}

impl Bisect {
    /// The figure made of the black cells. Its halves may be mirror images.
    pub fn new(figure: Grid) -> Self {
        Self { figure, mirror: true }
    }

    /// Allows or forbids turning a half over.
    ///
    /// ```
    /// use twotone::puzzles::bisect::Bisect;
    ///
    /// let puzzle: Bisect = "#......#\n###..###".parse()?;
    /// assert!(puzzle.solve().is_ok());
    /// assert!(puzzle.with_mirror(false).solve().is_err());
    /// # Ok::<(), twotone::Error>(())
    /// ```
    pub fn with_mirror(self, mirror: bool) -> Self {
        Self { mirror, ..self }
    }

    /// The figure.
    pub fn figure(&self) -> &Grid {
        &self.figure
    }
}
