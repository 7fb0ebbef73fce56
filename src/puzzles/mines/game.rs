//! Mines' row in the table of games.

use std::io;
use std::time::Duration;

use super::{Mines, Outcome, SYMBOLS, check, explain, generate, picture, play};
use crate::picture::Picture;
use crate::puzzle::{Answer, Attempt, Contest, Figures, Game, Puzzle, Rejection, Setting, Status};
use crate::text::{Tokens, Writer};
use crate::{Error, Search};

/// Mine Sweeper II.
pub static GAME: Game = Game {
    name: "mines",
    title: "Mine Sweeper II",
    summary: "Change a Minesweeper map until its numbers add up to the same as another's",
    rules: "Each free cell shows how many of its eight neighbours are mines, and a map's score is the \
            sum of those numbers. Change at most half of map B's cells so that it scores the same as map A.",
    example: "5 7\n\
              X..X...\n..X...X\n....X..\n.X....X\n...X...\n\
              .......\n.XX..X.\n.X.....\n.....XX\nX......\n",
    settings: &[Setting::Fewest, Setting::Target, Setting::Budget],
    contest: Some(Contest {
        source: "ICPC Shanghai 2020, problem B",
        max_side: 1000,
        square: false,
        symbols: SYMBOLS,
        even: false,
        time_limit: Duration::from_secs(1),
        // The ICPC package tools' default, since the contest's own is not on record here.
        memory_limit: 1024,
        samples: &["2 4\nX..X\nX.X.\nX.X.\n.X..\n"],
    }),
    kinds: generate::KINDS,
    play: &play::PLAYBOOK,
    all_on: None,
    format: Mines::format,
    build: |document, rules| Ok(Box::new(Mines::from_document(document, rules)?)),
};

impl Puzzle for Mines {
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        out.line(format_args!("{} {}", self.map.height(), self.map.width()))?;
        self.model().into_iter().chain([&self.map]).try_for_each(|map| out.grid(map, SYMBOLS))
    }

    fn picture(&self) -> Result<Picture, Error> {
        picture::puzzle(self)
    }

    fn answer(&self, search: Search) -> Result<Box<dyn Answer + '_>, Error> {
        Ok(Box::new(self.solve(search)?))
    }

    fn check(&self, output: &mut Tokens, search: Search) -> Result<String, Rejection> {
        check::check(self, output, search)
    }

    fn attempt(&self) -> Result<Attempt<'_>, Error> {
        Attempt::new(self)
    }
}

impl Answer for Outcome<'_> {
    fn status(&self) -> Status {
        Outcome::status(self)
    }

    fn heading(&self) -> Option<&'static str> {
        let word = if self.status() == Status::Unsolvable { "-1" } else { "UNKNOWN" };
        self.found.is_none().then_some(word)
    }

    fn write_rows(&self, out: &mut Writer) -> io::Result<()> {
        let Some(found) = &self.found else { return Ok(()) };
        let [free, mine] = SYMBOLS;
        out.grid(&found.cells, if found.inverted { [mine, free] } else { SYMBOLS })
    }

    fn figures(&self) -> Figures {
        Figures {
            edits: self.edits(),
            score: self.found.as_ref().map(|_| self.puzzle.target()),
            lower_bound: self.lower_bound(),
            proved: self.found.as_ref().and(self.proof).map(|_| self.is_fewest()),
            presses: None,
        }
    }

    fn explain(&self) -> String {
        explain::outcome(self)
    }

    fn picture(&self) -> Result<Picture, Error> {
        picture::outcome(self)
    }
}
