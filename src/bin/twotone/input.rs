//! Opening an input, and reading a puzzle from it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use twotone::Error;
use twotone::puzzle::{Game, Puzzle, Rules};
use twotone::text::{self, ReadError, Symbols};

use crate::exit::shown;

/// A file, or standard input for `-`.
#[derive(Clone, Copy)]
pub struct Input<'a>(pub &'a Path);

impl Input<'_> {
    pub fn is_standard(self) -> bool {
        self.0.as_os_str() == "-"
    }

    pub fn name(self) -> String {
        if self.is_standard() { "standard input".into() } else { shown(self.0) }
    }

    pub fn open(self) -> io::Result<Box<dyn Read>> {
        Ok(if self.is_standard() {
            Box::new(io::stdin().lock())
        } else {
            Box::new(File::open(self.0)?)
        })
    }

    /// The puzzle, and its title if it has one.
    pub fn read(
        self,
        game: &Game,
        rules: &Rules,
        symbols: Option<Symbols>,
    ) -> Result<(Box<dyn Puzzle>, Option<String>), Error> {
        let mut document =
            text::read(self.open().map_err(ReadError::Io)?, game.format(rules), symbols)?;
        let title = document.title.take();
        Ok((game.build(document, rules)?, title))
    }
}
