//! The puzzles in a file, each under the rules that the file gives it.
//!
//! A file is text, JSON or a picture: see `docs/formats.md`. It is read a puzzle at a time, so it
//! may hold any number of them.
//!
//! ```
//! use twotone::file::{Reader, Reading};
//! use twotone::Search;
//!
//! let text = "twotone cut --parts 3\n###\n\ntwotone lights --torus\n###\n";
//! let mut answers = Vec::new();
//! for entry in Reader::new(text.as_bytes(), &Reading::default()) {
//!     let (puzzle, _label) = entry?.build()?;
//!     answers.push(puzzle.answer(Search::UNLIMITED)?.text());
//! }
//! assert_eq!(answers, ["YES\nABC\n", "YES\n###\n"]);
//! # Ok::<(), twotone::Error>(())
//! ```

mod board;
mod entry;
mod json;
mod lists;
mod lost_rule;
mod notation;
mod reader;
mod rules_line;
#[cfg(test)]
mod tests;

use std::io::Read;

pub use entry::{Entry, Reading};
pub use reader::Reader;
use serde::{Deserialize, Deserializer};

use crate::Error;
use crate::puzzle::{Game, Puzzle, Rules, Spec};

impl Game {
    /// Reads a file of one puzzle, with the usual symbols. `rules` take the place of the file's own,
    /// rule by rule.
    pub fn read(&'static self, input: impl Read, rules: &Rules) -> Result<Box<dyn Puzzle>, Error> {
        let reading = Reading { game: Some(self), rules: rules.clone(), ..Reading::default() };
        Ok(Reader::new(input, &reading).only()?.build()?.0)
    }
}

impl Spec {
    /// Finds its game, and checks its rules and rows.
    pub fn into_entry(self) -> Result<Entry, Error> {
        Reading::default().take_spec(self, 1)
    }

    /// The puzzle that it describes.
    pub fn build(self) -> Result<Box<dyn Puzzle>, Error> {
        Ok(self.into_entry()?.build()?.0)
    }
}

impl<'de> Deserialize<'de> for Box<dyn Puzzle> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Spec::deserialize(deserializer)?.build().map_err(serde::de::Error::custom)
    }
}
