//! Lights' row in the table of games.

use std::io;
use std::sync::Arc;

use super::answer::Outcome;
use super::{Digits, Lights, LightsDetails, LightsRules, LightsWishes, Presses, Solutions};
use super::{check, exercise, flip_id, generate, picture, play};
use crate::picture::Picture;
use crate::puzzle::{
    Aim, Answer, AnswerForm, Count, Exercise, Game, Notation, Options, Preset, Puzzle, Rejection,
    Schema, Typed, Visit, erase,
};
use crate::text::{Document, Format, Tokens, Writer};
use crate::{Error, Search, Size};

/// Lights Out.
pub static GAME: Game = Game {
    name: "lights",
    title: "Lights Out",
    summary: "Find the presses that turn every light off, or reach another goal",
    rules: "In the classic game, a press turns over a light and its four neighbours. Turn every light off.",
    example: "5\n#.#.#\n.#...\n##.##\n...#.\n#.#.#\n",
    counts: true,
    contest: None,
    kinds: generate::KINDS,
    play: &play::PLAYBOOK,
    preset: Some(Preset {
        name: "all-on",
        help: "Solve the board of this size that starts with every light on, and read no input. To \
               turn a board's lights on, give --goal on",
        make: |size, rules| Ok(Box::new(Lights::all_highest(size, Options::from_rules(rules)?)?)),
    }),
    ready: &[
        include_str!("../../../puzzles/lights/merlin.txt"),
        include_str!("../../../puzzles/lights/mini.txt"),
        include_str!("../../../puzzles/lights/2000.txt"),
        include_str!("../../../puzzles/lights/cube.txt"),
        include_str!("../../../puzzles/lights/knight.txt"),
        include_str!("../../../puzzles/lights/pillars.txt"),
    ],
    answer_form: AnswerForm { heading: "YES\n", unsolvable: "NO", black: Some(b'#') },
    notation: Some(Notation { is_meant: flip_id::is_meant, parse: flip_id::parse }),
    schema: Schema::of::<Lights>(),
};

erase!(Lights);

impl Typed for Lights {
    type Rules = LightsRules;
    type Wishes = LightsWishes;
    type Details = LightsDetails;

    fn table() -> &'static Game {
        &GAME
    }

    fn format(rules: &LightsRules) -> Format {
        Digits::format(rules.states.get())
    }

    fn from_document(document: Document, rules: LightsRules) -> Result<Self, Error> {
        let (states, holes) = Digits::from_document(document);
        Self::from_states(states, holes, rules)
    }

    fn typed_rules(&self) -> LightsRules {
        self.rules.clone()
    }
}

impl Lights {
    /// Solves a board whose answers are to be written, which they cannot be past the limit on a grid.
    fn solve_to_write(&self, search: Search) -> Result<Arc<Solutions<'_>>, Error> {
        self.rules.check(self.holes().is_some())?;
        if self.rules.fewest || !self.rules.top_row {
            self.size().check_held()?;
        }
        Ok(Arc::new(self.solve(search)?))
    }

    fn refuse_fewest(&self) -> Result<(), Error> {
        match self.rules.fewest {
            true => Err(Error::Unsupported(
                "the solutions with the fewest presses cannot be counted or listed",
            )),
            false => Ok(()),
        }
    }
}

impl Puzzle for Lights {
    fn size(&self) -> Size {
        self.size()
    }

    fn write_rows(&self, out: &mut Writer) -> io::Result<()> {
        let states = self.states().map_err(io::Error::other)?;
        states.write(out, self.state_count(), self.holes().as_deref())
    }

    fn picture(&self) -> Result<Picture, Error> {
        picture::puzzle(self)
    }

    fn exercise(&self, par: Option<u64>) -> Result<Exercise, Error> {
        exercise::exercise(self, par)
    }

    fn aim(&self) -> Aim {
        if self.rules.fewest { Aim::Best } else { Aim::All }
    }

    fn answer(&self, search: Search) -> Result<Box<dyn Answer + '_>, Error> {
        let solutions = self.solve_to_write(search)?;
        let fewest = self.rules.fewest.then(|| solutions.fewest(search)).transpose()?.flatten();
        let lower_bound = fewest.as_ref().map(|fewest| fewest.lower_bound);
        let presses =
            fewest.map(|fewest| Presses::known(fewest.times)).or_else(|| solutions.first());
        Ok(Box::new(Outcome::new(solutions, presses, lower_bound)))
    }

    fn check(&self, output: &mut Tokens, search: Search) -> Result<String, Rejection> {
        check::check(self, output, search)
    }

    fn count_answers(&self, search: Search) -> Result<Count, Error> {
        self.refuse_fewest()?;
        Ok(self.solve(search)?.count())
    }

    fn each_answer(&self, search: Search, visit: &mut Visit) -> Result<(), Error> {
        self.refuse_fewest()?;
        let solutions = self.solve_to_write(search)?;
        let mut show = |presses| visit(&Outcome::new(Arc::clone(&solutions), presses, None));
        let _ = match solutions.count().is_zero() {
            true => show(None),
            false => solutions.iter().map(Some).try_for_each(show),
        };
        Ok(())
    }
}
