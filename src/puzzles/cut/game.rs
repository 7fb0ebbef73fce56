//! Cut's row in the table of games.

use std::io;

use super::{Cut, Division, FORMAT, Obstacle, check, explain, generate, picture, play};
use crate::grid::bits;
use crate::picture::Picture;
use crate::puzzle::{Answer, Attempt, Count, Game, Puzzle, Rejection, Setting, Status, Visit};
use crate::text::{Tokens, Writer};
use crate::{Error, Search};

/// Dissection.
pub static GAME: Game = Game {
    name: "cut",
    title: "Dissection",
    summary: "Cut a figure into congruent connected parts",
    rules: "Cut the figure along grid lines into connected parts of the same shape and size, which \
            may be turned and turned over. Each part gets the same number of each letter.",
    example: "4 7\n...####\n#######\n#######\n######.\n",
    settings: &[
        Setting::Parts,
        Setting::Mirror,
        Setting::Count,
        Setting::Distinct,
        Setting::Unique,
    ],
    contest: None,
    kinds: generate::KINDS,
    play: &play::PLAYBOOK,
    all_on: None,
    format: |_| FORMAT,
    build: |document, rules| Ok(Box::new(Cut::from_document(document, rules))),
};

impl Puzzle for Cut {
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        out.size_line(self.figure.size())?;
        let Some(marked) = &self.marked else { return out.grid(&self.figure, *b".#") };
        let (mut text, mut letters) = (vec![0; self.figure.width()], self.letters.iter());
        self.figure.rows().zip(marked.rows()).try_for_each(|(cells, marks)| {
            text.fill(b'.');
            bits::ones(cells).for_each(|col| text[col] = b'#');
            bits::ones(marks).zip(&mut letters).for_each(|(col, &letter)| text[col] = letter);
            out.text_row(&text)
        })
    }

    fn picture(&self) -> Result<Picture, Error> {
        picture::puzzle(self)
    }

    fn answer(&self, search: Search) -> Result<Box<dyn Answer + '_>, Error> {
        Ok(Box::new(Outcome(self, self.solve(search)?)))
    }

    fn check(&self, output: &mut Tokens, search: Search) -> Result<String, Rejection> {
        check::check(self, output, search)
    }

    fn count_answers(&self, search: Search) -> Result<Count, Error> {
        self.count(search).map(Count::Exactly)
    }

    fn each_answer(&self, search: Search, visit: &mut Visit) -> Result<(), Error> {
        if let Some(obstacle) =
            self.for_each(search, |division| visit(&Outcome(self, Ok(division))))?
        {
            let _ = visit(&Outcome(self, Err(obstacle)));
        }
        Ok(())
    }

    fn attempt(&self) -> Result<Attempt<'_>, Error> {
        Attempt::new(self)
    }
}

struct Outcome<'a>(&'a Cut, Result<Division<'a>, Obstacle>);

impl Answer for Outcome<'_> {
    fn status(&self) -> Status {
        if self.1.is_ok() { Status::Solved } else { Status::Unsolvable }
    }

    fn heading(&self) -> Option<&'static str> {
        Some(if self.1.is_ok() { "YES" } else { "NO" })
    }

    fn write_rows(&self, out: &mut Writer) -> io::Result<()> {
        self.1.as_ref().map_or(Ok(()), |division| division.write(out))
    }

    fn explain(&self) -> String {
        self.1
            .as_ref()
            .map_or_else(|&obstacle| explain::obstacle(self.0, obstacle), explain::division)
    }

    fn picture(&self) -> Result<Picture, Error> {
        self.1
            .as_ref()
            .map_or_else(|&obstacle| picture::obstacle(self.0, obstacle), picture::division)
    }
}
