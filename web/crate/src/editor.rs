//! The work in hand, with its history.

use std::collections::VecDeque;

use serde_json::json;
use twotone::picture::Picture;
use twotone::puzzle::{Rules, Setting};
use twotone::text::Document;
use twotone::{Cell, Error, Size, puzzles};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::code::{self, Limits, Options};
use crate::{Message, Scene, Work, catalogue, scene};

/// History is forgotten from its oldest end, past either limit.
const MOST_STEPS: usize = 1000;
const MOST_CELLS_REMEMBERED: u64 = 1 << 28;

/// One puzzle that a person draws or plays. A call that fails changes nothing.
#[wasm_bindgen]
pub struct Editor {
    work: Work,
    past: VecDeque<Work>,
    future: Vec<Work>,
    /// Whether the current stroke has its step in the history.
    is_in_stroke: bool,
    picture: Option<Picture>,
}

#[wasm_bindgen]
impl Editor {
    /// Opens a game's example.
    pub fn example(game: &str) -> Result<Editor, Message> {
        let game = puzzles::find(game).ok_or(Error::Unsupported("there is no such game"))?;
        Ok(Self::new(Work::example(game)?))
    }

    /// Opens what follows the `#` of a link.
    pub fn from_link(link: &str) -> Result<Editor, Message> {
        Ok(Self::new(code::read(link, Limits::LINK)?))
    }

    /// Opens what [`Self::saved`] gave.
    pub fn from_saved(saved: &str) -> Result<Editor, Message> {
        Ok(Self::new(code::read(saved, Limits::STORAGE)?))
    }

    /// Opens what a solver dealt.
    pub fn from_dealt(dealt: &str) -> Result<Editor, Message> {
        Ok(Self::new(code::from_json(dealt.as_bytes())?))
    }

    /// The same puzzle, to be drawn on or to be played from the start.
    pub fn copy(&self, playing: bool) -> Result<Editor, Message> {
        let work = Work { moves: playing.then(String::new), ..self.work.clone() };
        if playing {
            work.puzzle()?.attempt()?;
        }
        Ok(Self::new(work))
    }

    /// What follows the `#` of a link to it.
    pub fn link(&self) -> Result<String, Message> {
        Ok(code::write(&self.work, Limits::LINK)?)
    }

    /// What the browser should keep of it.
    pub fn saved(&self) -> Result<String, Message> {
        Ok(code::write(&self.work, Limits::STORAGE)?)
    }

    /// What a solver needs of it. Bytes cross to JavaScript much faster than a string.
    pub fn snapshot(&self) -> Result<Vec<u8>, Message> {
        Ok(code::to_json(&self.work)?.into_bytes())
    }

    /// The puzzle as the command reads it.
    pub fn text(&self) -> Result<String, Message> {
        Ok(self.work.puzzle()?.text())
    }

    /// Its whole picture.
    pub fn svg(&mut self) -> Result<String, Message> {
        scene::svg(self.picture()?)
    }

    /// Draws a `View`.
    pub fn scene(&mut self, view: &str) -> Result<Scene, Message> {
        Scene::of(self.picture()?, view)
    }

    /// Its `State`.
    pub fn state(&mut self) -> Result<String, Message> {
        let outline = scene::outline(self.picture()?);
        let Work { game, rules, document, moves } = &self.work;
        let brushes = match moves {
            Some(_) => catalogue::brushes(self.work.puzzle()?.attempt()?.brushes()),
            None => catalogue::brushes(game.play.brushes),
        };
        let state = json!({
            "game": game.name,
            "playing": moves.is_some(),
            "title": document.title.as_deref().map(code::title),
            "rows": document.size().height(),
            "cols": document.size().width(),
            "options": Options::of(rules),
            "outline": outline,
            "brushes": brushes,
            "canUndo": !self.past.is_empty(),
            "canRedo": !self.future.is_empty(),
        });
        Ok(state.to_string())
    }

    /// What a cell holds, if it can be painted. In play, that is the move on it.
    pub fn symbol(&self, board: usize, row: usize, col: usize) -> Result<Option<char>, Message> {
        Ok(match self.work.moves {
            Some(_) => self.work.attempt(&*self.work.puzzle()?)?.symbol(Cell { row, col }),
            None => self.work.document.symbol(board, Cell { row, col }),
        })
    }

    /// What is painted from now on is undone in one step.
    pub fn begin_stroke(&mut self) {
        self.is_in_stroke = false;
    }

    /// Paints a cell, and says whether that changed anything.
    pub fn paint(
        &mut self,
        board: usize,
        row: usize,
        col: usize,
        symbol: char,
    ) -> Result<bool, Message> {
        let before = (!self.is_in_stroke).then(|| self.work.clone());
        let is_changed = match self.work.moves {
            None => self.work.document.paint(board, Cell { row, col }, symbol),
            Some(_) => {
                let puzzle = self.work.puzzle()?;
                let mut attempt = self.work.attempt(&*puzzle)?;
                let is_move = attempt.paint(Cell { row, col }, symbol);
                self.work.keep_moves(&attempt);
                is_move
            }
        };
        if is_changed {
            before.into_iter().for_each(|before| self.remember(before));
            (self.is_in_stroke, self.picture) = (true, None);
        }
        Ok(is_changed)
    }

    /// Gives the board another size, and keeps its top left.
    pub fn resize(&mut self, rows: usize, cols: usize) -> Result<(), Message> {
        self.recast(self.work.rules, Size::new(rows, cols)?)
    }

    /// Takes `Options`.
    pub fn set_options(&mut self, options: &str) -> Result<(), Message> {
        let rules = serde_json::from_str::<Options>(options)?.to_rules()?;
        self.recast(rules, self.work.document.size())
    }

    /// Takes back every move, or rubs out the drawing.
    pub fn clear(&mut self) -> Result<(), Message> {
        let mut work = self.work.clone();
        match &mut work.moves {
            Some(moves) => moves.clear(),
            None => {
                work.document =
                    Document::blank(work.game.format(&work.rules), work.document.size())?
            }
        }
        self.change(work)
    }

    /// Reads a file, with these `symbols` for black and white unless there are none.
    pub fn open(&mut self, file: &[u8], symbols: &str) -> Result<(), Message> {
        let symbols = (!symbols.is_empty()).then(|| symbols.parse()).transpose()?;
        let Work { game, rules, .. } = self.work;
        // A target decides between one grid and two, and the file may be for the other choice.
        let other = Rules { target: rules.target.xor(Some(0)), ..rules };
        let work = Work::read(game, rules, file, symbols).or_else(|error| {
            let retried = game
                .settings
                .contains(&Setting::Target)
                .then(|| Work::read(game, other, file, symbols));
            retried.and_then(Result::ok).ok_or(error)
        })?;
        self.change(work)
    }

    /// Goes on with another editor's work, as one step that can be undone.
    pub fn adopt(&mut self, other: Editor) -> Result<(), Message> {
        self.change(other.work)
    }

    /// Goes one step back.
    pub fn undo(&mut self) {
        if let Some(work) = self.past.pop_back() {
            let undone = self.replace(work);
            self.future.push(undone);
        }
    }

    /// Goes one step forward again.
    pub fn redo(&mut self) {
        if let Some(work) = self.future.pop() {
            let redone = self.replace(work);
            self.past.push_back(redone);
        }
    }
}

impl Editor {
    fn new(work: Work) -> Self {
        Self { work, past: VecDeque::new(), future: Vec::new(), is_in_stroke: false, picture: None }
    }

    fn picture(&mut self) -> Result<&Picture, Error> {
        let picture = match self.picture.take() {
            Some(picture) => picture,
            None => draw(&self.work)?,
        };
        Ok(self.picture.insert(picture))
    }

    fn recast(&mut self, rules: Rules, size: Size) -> Result<(), Message> {
        Work::check_size(size)?;
        let mut work = Work { rules, ..self.work.clone() };
        let format = work.game.format(&rules);
        if size != work.document.size() || format != work.game.format(&self.work.rules) {
            work.document = work.document.recast(format, size)?;
        }
        self.change(work)
    }

    fn change(&mut self, work: Work) -> Result<(), Message> {
        if work != self.work {
            let picture = draw(&work)?;
            let before = self.replace(work);
            self.remember(before);
            self.picture = Some(picture);
        }
        Ok(())
    }

    fn replace(&mut self, work: Work) -> Work {
        (self.is_in_stroke, self.picture) = (false, None);
        std::mem::replace(&mut self.work, work)
    }

    fn remember(&mut self, before: Work) {
        self.future.clear();
        self.past.push_back(before);
        // A row takes whole words, which is most of what a narrow board costs.
        let cost = |size: Size| size.height() as u64 * size.width().next_multiple_of(64) as u64;
        let mut cells: u64 = self.past.iter().map(|work| cost(work.document.size())).sum();
        while self.past.len() > MOST_STEPS || cells > MOST_CELLS_REMEMBERED {
            cells -= self.past.pop_front().map_or(cells, |work| cost(work.document.size()));
        }
    }
}

fn draw(work: &Work) -> Result<Picture, Error> {
    let puzzle = work.puzzle()?;
    let picture = match work.moves {
        Some(_) => work.attempt(&*puzzle)?.picture()?,
        None => puzzle.picture()?,
    };
    Ok(scene::titled(picture, work))
}
