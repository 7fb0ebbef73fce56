//! Lights' row in the table of games.

use std::io;
use std::rc::Rc;

use super::{FORMAT, Lights, Presses, Solutions, check, explain, generate, picture, play};
use crate::picture::Picture;
use crate::puzzle::{
    Answer, Attempt, Count, Figures, Game, Puzzle, Rejection, Rules, Setting, Status, Visit,
};
use crate::text::{Tokens, Writer};
use crate::{Error, Grid, Search};

/// Lights Out.
pub static GAME: Game = Game {
    name: "lights",
    title: "Lights Out",
    summary: "Find the presses that turn every light off",
    rules: "A press turns over a light and its four neighbours. Turn every light off.",
    example: "5\n#.#.#\n.#...\n##.##\n...#.\n#.#.#\n",
    settings: &[Setting::Fewest, Setting::Torus, Setting::TopRow, Setting::Count, Setting::Par],
    contest: None,
    kinds: generate::KINDS,
    play: &play::PLAYBOOK,
    all_on: Some(|size, rules| Posed::boxed(Lights::all_on(size), rules)),
    format: |_| FORMAT,
    build: |document, rules| Posed::boxed(Lights::from_document(document), rules),
};

/// A board, and what is asked of its answer.
pub(super) struct Posed {
    pub lights: Lights,
    pub fewest: bool,
    pub top_row: bool,
}

impl Posed {
    pub fn boxed(lights: Lights, rules: &Rules) -> Result<Box<dyn Puzzle>, Error> {
        if rules.top_row && (rules.torus || lights.holes.is_some()) {
            return Err(Error::Unsupported(
                "the top row does not fix the other presses on a torus or a board with holes",
            ));
        }
        let (fewest, top_row) = (rules.fewest, rules.top_row);
        Ok(Box::new(Self { lights: lights.on_torus(rules.torus), fewest, top_row }))
    }

    /// Solves a board whose answers are to be written, which they cannot be past the limit on a grid.
    fn solve_to_write(&self, search: Search) -> Result<Rc<Solutions<'_>>, Error> {
        if self.fewest || !self.top_row {
            self.lights.size.check_held()?;
        }
        Ok(Rc::new(self.lights.solve(search)?))
    }

    fn refuse_fewest(&self) -> Result<(), Error> {
        match self.fewest {
            true => Err(Error::Unsupported(
                "the solutions with the fewest presses cannot be counted or listed",
            )),
            false => Ok(()),
        }
    }
}

impl Puzzle for Posed {
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        let Lights { size, lit, holes, .. } = &self.lights;
        out.size_line(*size)?;
        match holes {
            Some(holes) => out.layers(lit, holes, *b".#_"),
            None => (0..size.height() / lit.height()).try_for_each(|_| out.grid(lit, *b".#")),
        }
    }

    fn picture(&self) -> Result<Picture, Error> {
        picture::puzzle(&self.lights)
    }

    fn answer(&self, search: Search) -> Result<Box<dyn Answer + '_>, Error> {
        let solutions = self.solve_to_write(search)?;
        let mut outcome =
            Outcome { puzzle: self, presses: solutions.first(), solutions, lower_bound: None };
        if self.fewest
            && let Some(fewest) = outcome.solutions.fewest(search)?
        {
            outcome.presses = Some(Presses::from_grid(&self.lights, &fewest.presses));
            outcome.lower_bound = Some(fewest.lower_bound);
        }
        Ok(Box::new(outcome))
    }

    fn check(&self, output: &mut Tokens, search: Search) -> Result<String, Rejection> {
        check::check(self, output, search)
    }

    fn count_answers(&self, search: Search) -> Result<Count, Error> {
        self.refuse_fewest()?;
        Ok(self.lights.solve(search)?.count())
    }

    fn each_answer(&self, search: Search, visit: &mut Visit) -> Result<(), Error> {
        self.refuse_fewest()?;
        let solutions = self.solve_to_write(search)?;
        let mut show = |presses| {
            visit(&Outcome {
                puzzle: self,
                solutions: Rc::clone(&solutions),
                presses,
                lower_bound: None,
            })
        };
        let _ = match solutions.count() {
            Count::Exactly(0) => show(None),
            _ => solutions.iter().map(Some).try_for_each(show),
        };
        Ok(())
    }

    fn attempt(&self) -> Result<Attempt<'_>, Error> {
        Attempt::new(self)
    }
}

struct Outcome<'a> {
    puzzle: &'a Posed,
    solutions: Rc<Solutions<'a>>,
    presses: Option<Presses<'a>>,
    /// What is proved, if the fewest presses were asked for.
    lower_bound: Option<u64>,
}

impl Outcome<'_> {
    fn proof(&self) -> Grid {
        self.solutions.proof().expect("a board with no solution has a proof")
    }
}

impl Answer for Outcome<'_> {
    fn status(&self) -> Status {
        match (&self.presses, self.lower_bound) {
            (None, _) => Status::Unsolvable,
            (Some(presses), Some(bound)) if bound < presses.count() => Status::Undecided,
            _ => Status::Solved,
        }
    }

    fn heading(&self) -> Option<&'static str> {
        Some(if self.presses.is_some() { "YES" } else { "NO" })
    }

    fn write_rows(&self, out: &mut Writer) -> io::Result<()> {
        let (Some(presses), lights) = (&self.presses, &self.puzzle.lights) else { return Ok(()) };
        match &lights.holes {
            Some(holes) => {
                out.layers(&presses.to_grid().map_err(io::Error::other)?, holes, *b".#_")
            }
            None if self.puzzle.top_row => out.grid(&presses.top_row(), *b".#"),
            None => presses.stream(|rows| out.rows(rows, lights.size.width(), *b".#")),
        }
    }

    fn figures(&self) -> Figures {
        let (presses, lower_bound) = (self.presses.as_ref().map(Presses::count), self.lower_bound);
        let proved = lower_bound.map(|_| presses == lower_bound);
        Figures { presses, lower_bound, proved, ..Figures::default() }
    }

    fn explain(&self) -> String {
        let Some(presses) = &self.presses else {
            return explain::proof(&self.puzzle.lights, &self.proof());
        };
        let chase = if self.puzzle.top_row { explain::top_row() } else { "" };
        chase.to_owned() + &explain::presses(&self.solutions, presses.count(), self.lower_bound)
    }

    fn picture(&self) -> Result<Picture, Error> {
        match &self.presses {
            Some(presses) => picture::presses(&self.puzzle.lights, presses, self.lower_bound),
            None => picture::proof(&self.puzzle.lights, self.proof()),
        }
    }
}
