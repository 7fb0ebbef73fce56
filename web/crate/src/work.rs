//! A puzzle that is being drawn or played.

use twotone::puzzle::{Attempt, Game, Puzzle, Rules, Setting};
use twotone::text::{self, Document, Symbols};
use twotone::{Error, Limit, Size};

/// A puzzle under its rules, and the moves on it if it is being played.
#[derive(Clone, Debug)]
pub struct Work {
    pub(crate) game: &'static Game,
    pub(crate) rules: Rules,
    pub(crate) document: Document,
    /// A symbol for each cell, in reading order. Those that it leaves off are blank.
    pub(crate) moves: Option<String>,
}

impl PartialEq for Work {
    fn eq(&self, other: &Self) -> bool {
        (self.game.name, self.rules, &self.document, &self.moves)
            == (other.game.name, other.rules, &other.document, &other.moves)
    }
}

impl Work {
    /// The most cells in a grid on the page: 4,096 × 4,096.
    pub const MAX_CELLS: u64 = 1 << 24;

    /// The game's own example. The fewest moves are shown, unless that would hide other solutions.
    pub(crate) fn example(game: &'static Game) -> Result<Self, Error> {
        let offers = |setting| game.settings.contains(&setting);
        let fewest = offers(Setting::Fewest) && !offers(Setting::Count);
        Self::read(game, Rules { fewest, ..Rules::default() }, game.example.as_bytes(), None)
    }

    pub(crate) fn read(
        game: &'static Game,
        rules: Rules,
        file: &[u8],
        symbols: Option<Symbols>,
    ) -> Result<Self, Error> {
        let document = text::read(file, game.format(&rules), symbols)?;
        Self::check_size(document.size())?;
        Ok(Self { game, rules, document, moves: None })
    }

    pub(crate) fn check_size(size: Size) -> Result<(), Limit> {
        let (found, limit) = (size.area(), Self::MAX_CELLS);
        if found > limit { Err(Limit { what: "cells on the page", found, limit }) } else { Ok(()) }
    }

    pub(crate) fn puzzle(&self) -> Result<Box<dyn Puzzle>, Error> {
        self.game.build(self.document.clone(), &self.rules)
    }

    /// Makes the moves on this work's [`Self::puzzle`].
    pub(crate) fn attempt<'a>(&self, puzzle: &'a dyn Puzzle) -> Result<Attempt<'a>, Error> {
        let mut attempt = puzzle.attempt()?;
        let moves = self.moves.as_deref().unwrap_or_default();
        for (cell, symbol) in self.document.size().cells().zip(moves.chars()) {
            attempt.paint(cell, symbol);
        }
        Ok(attempt)
    }

    pub(crate) fn keep_moves(&mut self, attempt: &Attempt) {
        let cells = self.document.size().cells();
        self.moves = Some(cells.map(|cell| attempt.symbol(cell).unwrap_or(' ')).collect());
    }
}
