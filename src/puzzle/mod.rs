//! What every puzzle provides, so that the command, the judge and the page know none of them.
//!
//! A [`Game`] is one of the five sorts, and a [`Puzzle`] is one input of a game, under its rules.
//! A puzzle gives an [`Answer`] or judges someone else's, and an [`Attempt`] is a person's play on it.
//! Each game also has a typed interface of its own, which is the simpler one to call from Rust.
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
mod count;
mod drawing;
mod exercise;
mod explanation;
mod extra;
mod form;
mod game;
mod grade;
mod json;
pub(crate) mod mention;
mod option;
mod parts;
mod play;
mod rules;
mod set;
mod spec;
#[cfg(test)]
mod tests;
mod typed;
mod verdict;

use std::any::Any;
use std::ops::ControlFlow;
use std::{fmt, io};

pub(crate) use answer::to_details;
pub use answer::{Answer, Bound, Details, Record, Status, Unsettled};
pub use attempt::{Attempt, Hint, Standing};
pub use count::{Count, Tally};
pub use exercise::Exercise;
pub use explanation::{Block, Explanation};
pub(crate) use extra::Extra;
pub use form::{Form, Word};
pub(crate) use game::{AnswerForm, Built, Notation};
pub use game::{Contest, Game, Kind, Preset, Request};
pub(crate) use grade::{Brief, Deal, Dealer, Grade, Likeness, Pace, doubt, plane};
pub use json::Json;
pub use option::{Descriptor, Options, Takes};
#[allow(unused_imports, reason = "for the games' own types of value")]
pub(crate) use option::{OptionValue, expected, options};
pub use play::{Brush, Playbook};
pub(crate) use play::{Moves, Play};
pub use rules::Rules;
pub use set::{Selection, Set, Shortfall};
pub(crate) use spec::unmarked_title;
pub use spec::{Label, Level, Spec};
pub(crate) use typed::{Erased, Make, Maker, Schema, erase};
pub use typed::{Recipe, Typed};
pub use verdict::Rejection;

use crate::picture::Picture;
use crate::text::{self, Tokens, Writer};
use crate::{Error, Search, Size};

/// One input of some game, under its rules. Only this crate can implement it.
pub trait Puzzle: Erased + Any + fmt::Debug + Send + Sync {
    /// Its board's size.
    fn size(&self) -> Size;

    /// How many rows of the board it gives. A game may take the first row alone.
    fn row_count(&self) -> usize {
        self.size().height()
    }

    /// Writes the rows of its text form, and nothing else.
    fn write_rows(&self, out: &mut Writer) -> io::Result<()>;

    /// Draws the puzzle unsolved.
    fn picture(&self) -> Result<Picture, Error>;

    /// Sets it for a pupil with a pencil. A game that counts moves states `par`.
    fn exercise(&self, par: Option<u64>) -> Result<Exercise, Error>;

    /// What its rules ask for.
    fn aim(&self) -> Aim;

    /// Solves it. A stopped search is [`Error::Stopped`], unless it has a best answer to give.
    fn answer(&self, search: Search) -> Result<Box<dyn Answer + '_>, Error>;

    /// Judges an output, to its end. An accepted one gets a line that says what was verified.
    fn check(&self, output: &mut Tokens, search: Search) -> Result<String, Rejection>;

    /// The number of solutions, if its [`Aim`] lets them be counted.
    fn count_answers(&self, _search: Search) -> Result<Count, Error> {
        Err(Error::Unsupported("this puzzle's solutions cannot be counted"))
    }

    /// That number, and what was counted where its rules leave that to the solver.
    fn tally(&self, search: Search) -> Result<Tally, Error> {
        self.count_answers(search).map(Tally::from)
    }

    /// Shows `visit` every solution until it breaks, in the same order on every run, if its [`Aim`]
    /// lets them be listed. If there is none, `visit` gets the answer that says so.
    fn each_answer(&self, _search: Search, _visit: &mut Visit) -> Result<(), Error> {
        Err(Error::Unsupported("this puzzle's solutions cannot be listed"))
    }

    /// The game that it is of.
    fn game(&self) -> &'static Game {
        self.erased_game()
    }

    /// Those of its rules that are not at their defaults.
    fn rules(&self) -> Rules {
        self.erased_rules()
    }

    /// Its rules as they stand under its options, in a few sentences for a player.
    fn statement(&self) -> String {
        self.erased_statement()
    }

    /// Starts solving it by hand.
    fn attempt(&self) -> Result<Attempt, Error> {
        self.erased_attempt()
    }

    /// Writes it in its clean form: a rules line unless all rules are at their defaults, a size
    /// line and the rows.
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        let (game, rules, size) = (self.game(), self.rules(), self.size());
        if !rules.is_empty() {
            out.line(format_args!("twotone {} {rules}", game.name))?;
        }
        let wants_both_sides = game.contest.as_ref().is_some_and(|contest| !contest.square);
        match (size.height(), size.width()) {
            (height, width) if height == width && !wants_both_sides => out.line(height),
            (height, width) => out.line(format_args!("{height} {width}")),
        }?;
        self.write_rows(out)
    }

    /// Writes it likewise, but with a rules line whatever its rules, so that the text names its game.
    fn write_named(&self, out: &mut Writer) -> io::Result<()> {
        if self.rules().is_empty() {
            out.line(format_args!("twotone {}", self.game().name))?;
        }
        self.write(out)
    }

    /// Its clean form.
    fn text(&self) -> String {
        text::to_string(|out| self.write(out))
    }

    /// It as plain data.
    fn to_spec(&self) -> Spec {
        Spec::of(self, Label::default())
    }
}

/// What a puzzle's rules ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// Any solution. They cannot be counted or listed.
    Any,
    /// The best solution. A search that is stopped gives the best so far, with a [`Bound`].
    Best,
    /// Any solution, or all of them.
    All,
    /// Any solution, or one from each set that are alike. The first may be none of those listed.
    Representatives,
}

/// What [`Puzzle::each_answer`] shows its answers to.
pub type Visit<'a> = dyn FnMut(&dyn Answer) -> ControlFlow<()> + 'a;
