//! Bisect's row in the table of games.

use std::io;
use std::time::Duration;

use super::{Bisect, FORMAT, Halves, NoHalves, check, explain, generate, picture, play};
use crate::picture::Picture;
use crate::puzzle::{Answer, Attempt, Contest, Game, Puzzle, Rejection, Setting, Status};
use crate::text::{Tokens, Writer};
use crate::{Error, Search};

/// Bisection.
pub static GAME: Game = Game {
    name: "bisect",
    title: "Bisection",
    summary: "Paint a figure in two congruent halves",
    rules: "Paint each cell of the figure A or B, so that shifts, quarter turns and mirroring can \
            carry the A cells onto the B cells. The halves need not be connected.",
    example: "5 7\n####...\n#######\n#######\n.######\n.....##\n",
    settings: &[Setting::Mirror],
    contest: Some(Contest {
        source: "Codeforces Gym 100971, problem E",
        max_side: 50,
        square: true,
        symbols: *b".#",
        even: true,
        time_limit: Duration::from_secs(2),
        memory_limit: 256,
        samples: &[
            "4\n##..\n##..\n###.\n###.\n",
            "3\n###\n.#.\n...\n",
            "4\n####\n##..\n....\n....\n",
        ],
    }),
    kinds: generate::KINDS,
    play: &play::PLAYBOOK,
    all_on: None,
    format: |_| FORMAT,
    build: |document, rules| Ok(Box::new(Bisect::new(document.grid).with_mirror(rules.mirror))),
};

impl Puzzle for Bisect {
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        out.size_line(self.figure.size())?;
        out.grid(&self.figure, *b".#")
    }

    fn picture(&self) -> Result<Picture, Error> {
        picture::puzzle(self)
    }

    fn answer(&self, _: Search) -> Result<Box<dyn Answer + '_>, Error> {
        Ok(Box::new(Outcome(self, self.solve())))
    }

    fn check(&self, output: &mut Tokens, _: Search) -> Result<String, Rejection> {
        check::check(self, output)
    }

    fn attempt(&self) -> Result<Attempt<'_>, Error> {
        Attempt::new(self)
    }
}

struct Outcome<'a>(&'a Bisect, Result<Halves<'a>, NoHalves>);

impl Answer for Outcome<'_> {
    fn status(&self) -> Status {
        if self.1.is_ok() { Status::Solved } else { Status::Unsolvable }
    }

    fn heading(&self) -> Option<&'static str> {
        Some(if self.1.is_ok() { "YES" } else { "NO" })
    }

    fn write_rows(&self, out: &mut Writer) -> io::Result<()> {
        self.1.as_ref().map_or(Ok(()), |halves| halves.write(out))
    }

    fn explain(&self) -> String {
        self.1.as_ref().map_or_else(|&reason| explain::no_halves(self.0, reason), explain::halves)
    }

    fn picture(&self) -> Result<Picture, Error> {
        self.1.as_ref().map_or_else(|&reason| picture::no_halves(self.0, reason), picture::halves)
    }
}
