//! Cut's row in the table of games.

use std::io;

use super::{
    Colouring, Cut, CutDetails, CutRules, CutWishes, Division, FORMAT, Obstacle, Parts, check,
    exercise, explain, generate, picture, play,
};
use crate::grid::bits;
use crate::picture::Picture;
use crate::puzzle::{
    Aim, Answer, AnswerForm, Count, Details, Exercise, Explanation, Extra, Game, Puzzle, Rejection,
    Rules, Schema, Status, Tally, Typed, Visit, erase, to_details,
};
use crate::text::{Document, Format, Tokens, Writer};
use crate::{Error, Search, Size, Stopped};

/// Dissection.
pub static GAME: Game = Game {
    name: "cut",
    title: "Dissection",
    summary: "Cut a figure into congruent connected parts",
    rules: "Cut the figure along grid lines into connected parts of the same shape and size, which \
            may be turned and turned over. Each part gets the same number of each letter.",
    example: "4 7\n...####\n#######\n#######\n######.\n",
    counts: true,
    contest: None,
    kinds: generate::KINDS,
    play: &play::PLAYBOOK,
    preset: None,
    ready: &[],
    answer_form: AnswerForm::PARTS,
    notation: None,
    schema: Schema::of::<Cut>(),
};

erase!(Cut);

impl Typed for Cut {
    type Rules = CutRules;
    type Wishes = CutWishes;
    type Details = CutDetails;

    fn table() -> &'static Game {
        &GAME
    }

    fn format(_: &CutRules) -> Format {
        FORMAT
    }

    fn from_document(document: Document, rules: CutRules) -> Result<Self, Error> {
        let Document { grid, extra: marked, symbols: letters, .. } = document;
        let figure = marked.as_ref().map(|marked| grid.zip(marked, |plain, marked| plain | marked));
        Self { marked, letters, ..Self::new(figure.unwrap_or(grid)) }.with_rules(rules)
    }

    fn typed_rules(&self) -> CutRules {
        self.rules.clone()
    }
}

impl Puzzle for Cut {
    fn size(&self) -> Size {
        self.drawn_size()
    }

    fn write_rows(&self, out: &mut Writer) -> io::Result<()> {
        if self.drawn_size() != self.figure.size() {
            return self.clone().unscaled().map_err(io::Error::other)?.write_rows(out);
        }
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

    fn exercise(&self, _: Option<u64>) -> Result<Exercise, Error> {
        exercise::exercise(self)
    }

    fn aim(&self) -> Aim {
        if self.rules.distinct { Aim::Representatives } else { Aim::All }
    }

    fn answer(&self, search: Search) -> Result<Box<dyn Answer + '_>, Error> {
        Ok(Box::new(Outcome::new(self, self.solve(search)?)))
    }

    fn check(&self, output: &mut Tokens, search: Search) -> Result<String, Rejection> {
        check::check(self, output, search)
    }

    fn count_answers(&self, search: Search) -> Result<Count, Error> {
        self.count(search).map(Count::from)
    }

    fn tally(&self, search: Search) -> Result<Tally, Error> {
        let (count, parts) = self.count_with_parts(search)?;
        let parts = parts.filter(|_| self.rules.parts == Some(Parts::Any));
        let chosen = parts.map(|parts| Rules::default().with("parts", parts)).unwrap_or_default();
        Ok(Tally { count: count.into(), chosen })
    }

    fn each_answer(&self, search: Search, visit: &mut Visit) -> Result<(), Error> {
        if let Some(obstacle) =
            self.for_each(search, |division| visit(&Outcome::new(self, Ok(division))))?
        {
            let _ = visit(&Outcome::new(self, Err(obstacle)));
        }
        Ok(())
    }
}

struct Outcome<'a> {
    puzzle: &'a Cut,
    result: Result<Division<'a>, Obstacle>,
    colourings: Extra<Vec<Colouring>>,
}

impl<'a> Outcome<'a> {
    fn new(puzzle: &'a Cut, result: Result<Division<'a>, Obstacle>) -> Self {
        Self { puzzle, result, colourings: Extra::default() }
    }

    /// They only add to a proof that is complete, so a figure too large for them does without.
    fn find_colourings(&self, search: Search) -> Result<Vec<Colouring>, Stopped> {
        let is_wanted = matches!(self.result, Err(Obstacle::Exhausted));
        match is_wanted.then(|| self.puzzle.colourings(search)) {
            Some(Ok(colourings)) => Ok(colourings),
            Some(Err(Error::Stopped(stopped))) => Err(stopped),
            _ => Ok(Vec::new()),
        }
    }

    fn colourings(&self) -> &[Colouring] {
        self.colourings.get(|search| self.find_colourings(search)).map_or(&[], Vec::as_slice)
    }
}

impl Answer for Outcome<'_> {
    fn status(&self) -> Status {
        if self.result.is_ok() { Status::Solved } else { Status::Unsolvable }
    }

    fn heading(&self) -> Option<&'static str> {
        Some(if self.result.is_ok() { "YES" } else { "NO" })
    }

    fn write_rows(&self, out: &mut Writer) -> io::Result<()> {
        self.result.as_ref().map_or(Ok(()), |division| division.write(out))
    }

    fn elaborate(&self, search: Search) -> Result<(), Stopped> {
        self.colourings.seek(search, |search| self.find_colourings(search)).map(drop)
    }

    fn details(&self) -> Details {
        let division = self.result.as_ref().ok();
        to_details(&CutDetails {
            parts: division.map(|division| division.part_count as u64),
            moves: division.map(Division::moves),
            obstacle: self.result.as_ref().err().copied(),
            colourings: Some(self.colourings().to_vec()).filter(|proofs| !proofs.is_empty()),
        })
    }

    fn explanation(&self) -> Explanation {
        match &self.result {
            Ok(division) => explain::division(division),
            Err(obstacle) => explain::obstacle(self.puzzle, *obstacle, self.colourings()),
        }
    }

    fn picture(&self) -> Result<Picture, Error> {
        match &self.result {
            Ok(division) => picture::division(division),
            Err(obstacle) => picture::obstacle(self.puzzle, *obstacle, self.colourings()),
        }
    }
}
