//! What every puzzle provides, so that the command, the judge and the page know none of them.
//!
//! A [`Game`] turns an input into a [`Puzzle`], which gives an [`Answer`] or judges someone else's.
//! Each puzzle also has a typed interface of its own, which is the simpler one to call from Rust.
//!
//! ```
//! use twotone::puzzle::Rules;
//! use twotone::{Search, puzzles};
//!
//! let game = puzzles::find("flip").unwrap();
//! let puzzle = game.read("3\n.#.\n".as_bytes(), &Rules::default())?;
//! assert_eq!(puzzle.answer(Search::UNLIMITED)?.text(), ".#.\n\
//!                                                       #.#\n\
//!                                                       .#.\n");
//! # Ok::<(), twotone::Error>(())
//! ```

mod answer;
mod attempt;
mod game;
mod json;
mod parts;
mod play;
mod rules;
#[cfg(test)]
mod tests;
mod verdict;

use std::io;
use std::ops::ControlFlow;

pub use answer::{Answer, Count, Figures, Status, Unsettled};
pub use attempt::{Attempt, Hint, Standing};
pub(crate) use game::Built;
pub use game::{Contest, Game, Kind, Request};
pub use json::Json;
pub use play::{Brush, Playbook};
pub(crate) use play::{Moves, Play};
pub use rules::{Rules, Setting};
pub use verdict::Rejection;

use crate::picture::Picture;
use crate::text::{self, Tokens, Writer};
use crate::{Error, Search};

/// One input of some game, under its rules.
pub trait Puzzle {
    /// Writes the input in its clean form, with a size line.
    fn write(&self, out: &mut Writer) -> io::Result<()>;

    /// Draws the puzzle unsolved.
    fn picture(&self) -> Result<Picture, Error>;

    /// Solves it. A stopped search is [`Error::Stopped`], unless it has a best answer to give.
    fn answer(&self, search: Search) -> Result<Box<dyn Answer + '_>, Error>;

    /// Judges an output, to its end. An accepted one gets a line that says what was verified.
    fn check(&self, output: &mut Tokens, search: Search) -> Result<String, Rejection>;

    /// The number of solutions, in a game with [`Setting::Count`].
    fn count_answers(&self, _search: Search) -> Result<Count, Error> {
        Err(Error::Unsupported("this puzzle's solutions cannot be counted"))
    }

    /// Shows `visit` every solution until it breaks, in the same order on every run, in a game
    /// with [`Setting::Count`]. If there is none, `visit` gets the answer that says so.
    fn each_answer(&self, _search: Search, _visit: &mut Visit) -> Result<(), Error> {
        Err(Error::Unsupported("this puzzle's solutions cannot be listed"))
    }

    /// Starts solving it by hand.
    fn attempt(&self) -> Result<Attempt<'_>, Error> {
        Err(Error::Unsupported("this puzzle cannot be played"))
    }

    /// The input in its clean form.
    fn text(&self) -> String {
        text::to_string(|out| self.write(out))
    }
}

/// What [`Puzzle::each_answer`] shows its answers to.
pub type Visit<'a> = dyn FnMut(&dyn Answer) -> ControlFlow<()> + 'a;
