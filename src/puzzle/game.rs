//! The table that each game fills in.

use std::io::Read;
use std::time::Duration;

use super::{Playbook, Puzzle, Rules, Setting};
use crate::random::Random;
use crate::text::{self, Document, Format};
use crate::{Error, Search, Size};

pub(crate) type Built = Result<Box<dyn Puzzle>, Error>;

/// One sort of puzzle. They are listed in [`puzzles::ALL`](crate::puzzles::ALL).
#[derive(Debug)]
pub struct Game {
    /// Its word on the command line.
    pub name: &'static str,
    /// Its name in a heading.
    pub title: &'static str,
    /// What solving it does, in one line.
    pub summary: &'static str,
    /// Its rules, in two sentences.
    pub rules: &'static str,
    /// A small input that shows it well under the default rules.
    pub example: &'static str,
    /// What a front end should offer for it.
    pub settings: &'static [Setting],
    /// The contest problem that it comes from.
    pub contest: Option<Contest>,
    /// The inputs that it can make. The first is the default.
    pub kinds: &'static [Kind],
    /// How a person draws it and plays it.
    pub play: &'static Playbook,
    /// Makes the puzzle with every cell black, in a game that can do so without holding the cells.
    pub all_on: Option<fn(Size, &Rules) -> Built>,
    pub(crate) format: fn(&Rules) -> Format,
    pub(crate) build: fn(Document, &Rules) -> Built,
}

impl Game {
    /// What its input holds under these rules.
    pub fn format(&self, rules: &Rules) -> Format {
        (self.format)(rules)
    }

    /// The puzzle in a document that was read in [`Self::format`].
    pub fn build(&self, document: Document, rules: &Rules) -> Result<Box<dyn Puzzle>, Error> {
        if document.format != self.format(rules) {
            return Err(Error::Unsupported("the document was read in another game's format"));
        }
        (self.build)(document, rules)
    }

    /// Reads an input with the usual symbols.
    pub fn read(&self, input: impl Read, rules: &Rules) -> Result<Box<dyn Puzzle>, Error> {
        self.build(text::read(input, self.format(rules), None)?, rules)
    }
}

/// A contest problem's source and limits.
#[derive(Debug)]
pub struct Contest {
    /// Where it was set.
    pub source: &'static str,
    /// The longest side.
    pub max_side: usize,
    /// Whether its grids are square, with a size line of one number.
    pub square: bool,
    /// Its characters for white and black.
    pub symbols: [u8; 2],
    /// Whether the number of black cells must be positive and even.
    pub even: bool,
    /// The time that a solution has for one input.
    pub time_limit: Duration,
    /// The memory that it has, in megabytes.
    pub memory_limit: u32,
    /// Its sample inputs.
    pub samples: &'static [&'static str],
}

/// A family of inputs, named for what it stresses.
#[derive(Debug)]
pub struct Kind {
    /// Its word on the command line.
    pub name: &'static str,
    /// What it is, in one line.
    pub stresses: &'static str,
    /// Whether it makes valid contest inputs, given no size or one that the contest allows.
    pub in_contest: bool,
    pub(crate) make: fn(&Request, &mut Random, Search) -> Built,
}

/// What is asked of a new puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// Its size, if not the kind's own.
    pub size: Option<Size>,
    /// The rules that it is for.
    pub rules: Rules,
    /// Whether it must have exactly one solution.
    pub unique: bool,
    /// The fewest moves that must solve it.
    pub par: Option<u64>,
}

impl Kind {
    /// Makes a puzzle. A request and a seed give the same one on every platform, and a request that
    /// cannot be met is [`Error::Impossible`].
    pub fn make(
        &self,
        request: &Request,
        seed: u64,
        search: Search,
    ) -> Result<Box<dyn Puzzle>, Error> {
        (self.make)(request, &mut Random::new(seed), search)
    }
}
