//! The work in hand, with its history.

use twotone::image::Choices;
use twotone::picture::{Picture, png_like_svg};
use twotone::puzzle::{Label, Rules, Spec};
use twotone::text::Document;
use twotone::{Cell, Error, Size, puzzles};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::code::{self, Limits};
use crate::history::History;
use crate::state::State;
use crate::stroke::{Stroke, Surface};
use crate::{Message, Opened, Scene, Work, json, moves_note, wording};

/// One puzzle that a person draws or plays. It always holds a puzzle that is valid under its
/// rules, and a call that fails changes nothing. Each change says whether it made a difference.
#[wasm_bindgen]
pub struct Editor {
    work: Work,
    picture: Picture,
    history: History,
    stroke: Option<Stroke>,
}

/// New editors.
#[wasm_bindgen]
impl Editor {
    /// Opens a game's example.
    pub fn example(game: &str) -> Result<Editor, Message> {
        let game = puzzles::named(game)?;
        Self::new(Work::read(game, Rules::default(), game.example)?)
    }

    /// Opens one of a game's ready puzzles, by its place in their list.
    pub fn ready(game: &str, index: usize) -> Result<Editor, Message> {
        let game = puzzles::named(game)?;
        let text = game.ready.get(index).ok_or(Error::Unsupported("there is no such puzzle"))?;
        Self::new(Work::read(game, Rules::default(), text)?)
    }

    /// Opens what follows the `#` of a link.
    pub fn from_link(link: &str) -> Result<Editor, Message> {
        Self::new(code::read(link, Limits::LINK)?)
    }

    /// Opens what [`Self::saved`] gave.
    pub fn from_saved(saved: &str) -> Result<Editor, Message> {
        Self::new(code::read(saved, Limits::STORAGE)?)
    }

    /// Opens a `Spec` that a solver dealt, to be played.
    pub fn from_dealt(dealt: &str) -> Result<Editor, Message> {
        let work = Work::new(serde_json::from_str::<Spec>(dealt)?.into_entry()?)?;
        Self::new(work.with_moves(Some(String::new()))?)
    }

    /// The same puzzle, to be drawn on or to be played from the start.
    pub fn copy(&self, playing: bool) -> Result<Editor, Message> {
        Self::new(self.work.clone().with_moves(playing.then(String::new))?)
    }

    /// A new drawing with these symbols in reading order, and the rest blank. It has those of this
    /// one's rules that fit its size.
    pub fn drawing(&self, rows: usize, cols: usize, symbols: &str) -> Result<Editor, Message> {
        let (old, size) = (&self.work, Size::new(rows, cols)?);
        Work::check_size(size)?;
        let rules =
            if size == old.document.size() { old.rules.clone() } else { old.portable_rules() };
        let mut document = Document::blank(old.game.format(&rules)?, size)?;
        size.cells().zip(symbols.chars()).for_each(|(cell, it)| _ = document.paint(0, cell, it));
        let work = Work { game: old.game, rules, document, label: Label::default(), moves: None };
        let portable = Work { rules: old.portable_rules(), ..work.clone() };
        Self::new(work).or_else(|_| Self::new(portable))
    }

    /// Reads a file, or pasted text, which has no name. `symbols`, `cells` and `invert` are as the
    /// command's options, and empty where they are not given.
    pub fn open(
        &self,
        file: &[u8],
        symbols: &str,
        cells: &str,
        invert: bool,
        name: Option<String>,
    ) -> Result<Opened, Message> {
        let symbols = (!symbols.is_empty()).then(|| symbols.parse()).transpose()?;
        let cells = (!cells.trim().is_empty()).then(|| cells.parse()).transpose()?;
        Ok(Opened::read(file, symbols, Choices { cells, invert }, &self.work, name.as_deref())?)
    }
}

/// What it holds.
#[wasm_bindgen]
impl Editor {
    /// What follows the `#` of a link to it.
    pub fn link(&self) -> Result<String, Message> {
        let work = Work { document: self.work.used_document()?, ..self.work.clone() };
        Ok(code::write(&work, Limits::LINK)?)
    }

    /// What the browser should keep of it.
    pub fn saved(&self) -> Result<String, Message> {
        Ok(code::write(&self.work, Limits::STORAGE)?)
    }

    /// Its `Spec`, for a solver. Bytes cross to JavaScript much faster than a string.
    pub fn snapshot(&self) -> Result<Vec<u8>, Message> {
        Ok(self.work.label.json(&*self.work.puzzle()?).into_bytes())
    }

    /// The puzzle as the command reads it, with any moves. It names its game, unless it could be a
    /// contest's input.
    pub fn text(&self) -> Result<String, Message> {
        let (Work { game, label, moves, .. }, puzzle) = (&self.work, self.work.puzzle()?);
        let mut text = label.text(&*puzzle);
        let is_game = moves.is_some() || label.level.is_some() || label.par.is_some();
        if (is_game || game.contest.is_none()) && puzzle.rules().is_empty() {
            let after_title = text.len() - puzzle.text().len();
            text.insert_str(after_title, &format!("twotone {}\n", game.name));
        }
        Ok(self.noting_moves(text, moves_note::in_text))
    }

    /// What the last step discarded, if it was a change of size or rules: a few words for each thing.
    pub fn losses(&self) -> Vec<String> {
        self.history.last().map(|before| before.losses(&self.work)).unwrap_or_default()
    }

    /// Its whole picture, which holds the puzzle and any moves.
    pub fn svg(&self) -> Result<String, Message> {
        let picture = self.work.label.hold(&*self.work.puzzle()?, self.work.picture()?);
        Ok(self.noting_moves(picture.to_svg(), moves_note::in_svg))
    }

    /// Makes a PNG hold what the SVG from which it was drawn holds.
    pub fn png_like_svg(png: &[u8], svg: &str) -> Vec<u8> {
        let moves = moves_note::read(svg.as_bytes()).filter(|_| svg.ends_with("-->\n"));
        moves.iter().fold(png_like_svg(png, svg), |png, moves| moves_note::in_png(png, moves))
    }

    /// Draws a `View`.
    pub fn scene(&self, view: &str) -> Result<Scene, Message> {
        Scene::of(&self.picture, view)
    }

    /// Its `State`.
    pub fn state(&self) -> Result<String, Message> {
        Ok(json(&State::of(&self.work, &self.picture, &self.history)?))
    }

    /// How a cell stands, in a few words for a screen reader. Moves may change other cells than
    /// their own, so this goes by the picture.
    pub fn describe(&self, board: usize, row: usize, col: usize) -> Result<String, Message> {
        let (cell, brushes) = (Cell { row, col }, self.work.game.play.brushes);
        let (ink, label) = self.picture.cell(board, cell).unzip();
        let look = brushes.iter().find(|brush| Some(brush.ink) == ink).map(|brush| brush.name);
        let made = self.work.attempt()?.map(|attempt| {
            let brush =
                attempt.brushes().iter().find(|brush| Some(brush.symbol) == attempt.symbol(cell));
            brush.map_or("Fixed", |brush| brush.name)
        });
        let label = label.flatten();
        let mut words: Vec<_> = [look, label.as_deref(), made].into_iter().flatten().collect();
        words.dedup();
        Ok(words.join(", "))
    }
}

/// Changes.
#[wasm_bindgen]
impl Editor {
    /// Starts a stroke with the brush at this place in the list. It is undone in one step.
    pub fn begin_stroke(&mut self, brush: usize) -> Result<(), Message> {
        let brushes = self.work.brushes()?;
        self.stroke = brushes.get(brush).map(|brush| Stroke::new(brush, &brushes));
        Ok(())
    }

    /// Carries the stroke over cells, each a row and then a column. Any other change ends it.
    pub fn extend_stroke(&mut self, board: usize, cells: &[usize]) -> Result<bool, Message> {
        let (Some(mut stroke), Some(surface)) = (self.stroke.take(), self.surface(board)) else {
            return Ok(false);
        };
        let cells = cells.as_chunks().0.iter().map(|&[row, col]| Cell { row, col });
        let work = self.work.painted(surface, cells, |old| stroke.over(old));
        let is_changed = self.change_as(!stroke.is_remembered, work)?;
        stroke.is_remembered |= is_changed;
        self.stroke = Some(stroke);
        Ok(is_changed)
    }

    /// Takes back a stroke that was never meant, and leaves no trace of it in the history.
    pub fn abandon_stroke(&mut self) -> Result<bool, Message> {
        let has_painted = self.stroke.take().is_some_and(|stroke| stroke.is_remembered);
        Ok(has_painted && self.travel(History::retract)?)
    }

    /// Writes a symbol on one cell, if it can hold it.
    pub fn write(
        &mut self,
        board: usize,
        row: usize,
        col: usize,
        symbol: char,
    ) -> Result<bool, Message> {
        let Some(surface) = self.surface(board) else { return Ok(false) };
        self.change(self.work.painted(surface, [Cell { row, col }].into_iter(), |_| Some(symbol)))
    }

    /// Gives the board another size, and keeps its top left.
    pub fn resize(&mut self, rows: usize, cols: usize) -> Result<bool, Message> {
        self.change_puzzle(self.work.recast(self.work.rules.clone(), Size::new(rows, cols)?))
    }

    /// Sets one rule to a value in JSON, or to its default for `null`.
    pub fn set_rule(&mut self, key: &str, value: &str) -> Result<bool, Message> {
        self.change_puzzle(self.work.with_rule(key, serde_json::from_str(value)?))
    }

    /// Gives a rule that is a board or links a first value, to be drawn on.
    pub fn start_rule(&mut self, key: &str) -> Result<bool, Message> {
        self.change_puzzle(self.work.with_rule_started(key))
    }

    /// Adds a border to a rule, or takes it away. It lies between two cells, each a row and a column.
    pub fn toggle_border(&mut self, key: &str, cells: &[usize]) -> Result<bool, Message> {
        let &[a, b, c, d] = cells else { return Ok(false) };
        self.change_puzzle(self.work.with_border_toggled(key, [Cell::new(a, b), Cell::new(c, d)]))
    }

    /// Gives it a title, or none for an empty one.
    pub fn rename(&mut self, title: &str) -> Result<bool, Message> {
        let mut work = self.work.clone();
        work.label.title = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
        self.change(Ok(work))
    }

    /// Takes back every move.
    pub fn restart(&mut self) -> Result<bool, Message> {
        self.change(self.work.clone().with_moves(self.work.moves.as_ref().map(|_| String::new())))
    }

    /// Goes on with another editor's work, as one step that can be undone.
    pub fn adopt(&mut self, other: Editor) -> Result<bool, Message> {
        self.change(Ok(other.work))
    }

    /// Goes one step back.
    pub fn undo(&mut self) -> Result<bool, Message> {
        Ok(self.history.can_undo() && self.travel(History::undo)?)
    }

    /// Goes one step forward again.
    pub fn redo(&mut self) -> Result<bool, Message> {
        Ok(self.history.can_redo() && self.travel(History::redo)?)
    }
}

impl Editor {
    /// Refuses work that is no puzzle under its rules.
    pub(crate) fn new(work: Work) -> Result<Self, Message> {
        let picture = work.picture().map_err(|error| wording::refusal(work.game, &error))?;
        Ok(Self { work, picture, history: History::default(), stroke: None })
    }

    fn noting_moves(&self, file: String, note: fn(String, &str) -> String) -> String {
        self.work.moves.iter().fold(file, |file, moves| note(file, moves))
    }

    fn surface(&self, board: usize) -> Option<Surface> {
        *self.work.surfaces(&self.picture).get(board)?
    }

    /// A level and a par outlast only a change in what is asked of the answer.
    fn change_puzzle(&mut self, work: Result<Work, Error>) -> Result<bool, Message> {
        let work = work.and_then(|work| {
            let is_rated = work == self.work || work.puzzle()?.aim() != self.work.puzzle()?.aim();
            Ok(if is_rated { work } else { work.unrated() })
        });
        self.change(work)
    }

    fn change(&mut self, work: Result<Work, Error>) -> Result<bool, Message> {
        self.change_as(true, work)
    }

    fn change_as(&mut self, is_step: bool, work: Result<Work, Error>) -> Result<bool, Message> {
        let work = work.map_err(|error| wording::refusal(self.work.game, &error))?;
        if work == self.work {
            return Ok(false);
        }
        let Self { work, picture, .. } = Self::new(work)?;
        let before = std::mem::replace(&mut self.work, work);
        if is_step {
            self.history.push(before);
        }
        (self.picture, self.stroke) = (picture, None);
        Ok(true)
    }

    fn travel(&mut self, step: fn(&mut History, &mut Work)) -> Result<bool, Message> {
        step(&mut self.history, &mut self.work);
        (self.picture, self.stroke) = (self.work.picture()?, None);
        Ok(true)
    }
}
