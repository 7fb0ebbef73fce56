//! A puzzle that has been read or made, and the questions that are asked of it.

use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use numpy::PyReadonlyArrayDyn;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyInt};
use twotone::api::{self, Question, Response};
use twotone::array::{Array, Numbered};
use twotone::file::{Entry, Reader, Reading};
use twotone::puzzle::{self, Game, Label, Rejection, Rules};
use twotone::{Error, Size};

use crate::answer::{self, Answer};
use crate::error::{InputError, UndecidedError, raise};
use crate::watch::{Watch, in_place};
use crate::{arguments, array};

/// A list of boards holds pairs, which hold grids, which hold rows.
const MAX_DEPTH: u8 = 3;

#[pyclass(frozen, module = "twotone._native")]
#[derive(Clone)]
pub struct Puzzle {
    pub puzzle: Arc<dyn puzzle::Puzzle>,
    pub label: Label,
    /// What the command would say of the reading on standard error.
    #[pyo3(get)]
    notes: Vec<String>,
}

impl Puzzle {
    pub fn new(puzzle: Box<dyn puzzle::Puzzle>, label: Label) -> Self {
        Self { puzzle: puzzle.into(), label, notes: Vec::new() }
    }

    fn of_entry(entry: Result<Entry, Error>) -> Result<Self, Error> {
        let entry = entry?;
        let notes = entry.notes().collect();
        entry.build().map(|(puzzle, label)| Self { notes, ..Self::new(puzzle, label) })
    }

    /// Only a preset can have more cells than a grid holds.
    fn check_held(&self) -> PyResult<()> {
        match self.puzzle.row_count() as u64 * self.puzzle.size().width() as u64 {
            0..=Size::MAX_CELLS => Ok(()),
            _ => Err(InputError::new_err("this board is too large to write out")),
        }
    }

    fn ask(&self, py: Python, question: Question, watch: &Watch) -> PyResult<Response> {
        let asked = watch.run(py, Some(self.puzzle.size()), |search| {
            let mut reply = None;
            api::ask(&*self.puzzle, &question, search, &mut |response| {
                reply = Some(response.to_owned(false));
                Continue(())
            })?;
            Ok(reply.expect("the question has a response"))
        });
        asked?.map_err(raise)
    }
}

/// The game and rules for a board that is not read from a file, and so states none.
fn terms(name: Option<&str>, keywords: &Bound<PyDict>) -> PyResult<(&'static Game, Rules)> {
    let Reading { game, rules, symbols, image, .. } = arguments::reading(name, keywords)?;
    if symbols.is_some() || image != Default::default() {
        return Err(PyTypeError::new_err("symbols, cells and invert are for text and image files"));
    }
    Ok((game.ok_or_else(|| raise(Error::Unnamed))?, rules))
}

#[pymethods]
impl Puzzle {
    /// The one puzzle of a file. A file that holds several is refused.
    #[staticmethod]
    fn of_file(name: Option<&str>, file: &[u8], keywords: &Bound<PyDict>) -> PyResult<Self> {
        let reading = arguments::reading(name, keywords)?;
        in_place(keywords.py(), || Self::of_entry(reading.take_file(file))).map_err(raise)
    }

    /// Every puzzle of a file. The name is for those that give none.
    #[staticmethod]
    fn all_in(name: Option<&str>, file: &[u8], keywords: &Bound<PyDict>) -> PyResult<Vec<Self>> {
        let reading = arguments::reading_all(name, keywords)?;
        let read = || Reader::new(file, &reading).map(Self::of_entry).collect::<Result<_, _>>();
        in_place(keywords.py(), read).map_err(raise)
    }

    #[staticmethod]
    fn of_rows(name: Option<&str>, rows: Vec<String>, keywords: &Bound<PyDict>) -> PyResult<Self> {
        let reading = arguments::reading(name, keywords)?;
        in_place(keywords.py(), || Self::of_entry(reading.take_rows(rows))).map_err(raise)
    }

    #[staticmethod]
    fn of_lists(
        name: Option<&str>,
        lists: &Bound<PyAny>,
        keywords: &Bound<PyDict>,
    ) -> PyResult<Self> {
        // As an array it is far quicker to read.
        if !keywords.contains("symbols")?
            && let Some((numbers, shape)) = arguments::block(lists)
        {
            let (game, rules) = terms(name, keywords)?;
            let (numbers, shape) = (&&numbers[..], &shape[..]);
            match (Array { numbers, shape, is_by_column: false, mask: None }).build(game, &rules) {
                // Two grids may be two boards, of which the lists' reader says more.
                Err(_) if shape.len() > 2 => {}
                built => return Ok(Self::new(built.map_err(raise)?, Label::default())),
            }
        }
        let reading = arguments::reading(name, keywords)?;
        let lists = arguments::lists(lists, MAX_DEPTH)?;
        in_place(keywords.py(), || Self::of_entry(reading.take_lists(&lists))).map_err(raise)
    }

    /// Every puzzle in nested lists.
    #[staticmethod]
    fn all_in_lists(
        name: Option<&str>,
        lists: &Bound<PyAny>,
        keywords: &Bound<PyDict>,
    ) -> PyResult<Vec<Self>> {
        let reading = arguments::reading_all(name, keywords)?;
        let lists = arguments::lists(lists, MAX_DEPTH)?;
        let read = || {
            reading
                .take_all_lists(&lists)?
                .into_iter()
                .map(Ok)
                .map(Self::of_entry)
                .collect::<Result<_, _>>()
        };
        in_place(keywords.py(), read).map_err(raise)
    }

    #[staticmethod]
    fn of_array(
        name: Option<&str>,
        array: &Bound<PyAny>,
        mask: Option<PyReadonlyArrayDyn<bool>>,
        keywords: &Bound<PyDict>,
    ) -> PyResult<Self> {
        let (game, rules) = terms(name, keywords)?;
        let built = array::lend(array, mask, |array| array.build(game, &rules))?;
        Ok(Self::new(built, Label::default()))
    }

    /// The game's preset, for a size that was given under the keyword `key`.
    #[staticmethod]
    fn of_preset(
        name: &str,
        key: &str,
        size: &Bound<PyAny>,
        keywords: &Bound<PyDict>,
    ) -> PyResult<Self> {
        let (game, rules) = terms(Some(name), keywords)?;
        let preset = game.preset.as_ref().ok_or_else(|| InputError::new_err("give a board"))?;
        let built = (preset.make)(arguments::size(key, size)?, &rules).map_err(raise)?;
        Ok(Self::new(built, Label::default()))
    }

    #[getter]
    fn name(&self) -> &'static str {
        self.puzzle.game().name
    }

    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.puzzle.size().height(), self.puzzle.size().width())
    }

    /// Its rules and label, as JSON.
    fn about(&self) -> String {
        let (rules, Label { title, level, par }) = (self.puzzle.rules(), &self.label);
        serde_json::json!({ "rules": rules, "title": title, "level": level, "par": par })
            .to_string()
    }

    fn view(&self, py: Python, name: &str) -> PyResult<Vec<u8>> {
        let (puzzle, label) = (&*self.puzzle, &self.label);
        self.check_held()?;
        in_place(py, || match name {
            "json" => Ok(label.json(puzzle).into()),
            "text" => Ok(label.text(puzzle).into()),
            picture => answer::draw(label.draw(puzzle), picture),
        })
    }

    fn array<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.check_held()?;
        array::give(py, || Numbered::of_puzzle(&*self.puzzle))
    }

    /// The array of an answer that has these rows.
    fn array_of<'py>(&self, py: Python<'py>, rows: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        array::give(py, || Numbered::of_rows(self.puzzle.game(), rows))
    }

    fn solve(&self, py: Python, watch: &Watch) -> PyResult<Answer> {
        Answer::find(py, self, watch)
    }

    /// Bytes, since Python limits the digits that it will read.
    fn count<'py>(&self, py: Python<'py>, watch: &Watch) -> PyResult<Bound<'py, PyAny>> {
        let Response::Count { count, .. } =
            self.ask(py, Question::Count { explain: false }, watch)?
        else {
            unreachable!("a count was asked for")
        };
        let bytes = PyBytes::new(py, &count.to_le_bytes());
        py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
    }

    /// The verdict's status and message.
    fn check(&self, py: Python, output: String, watch: &Watch) -> PyResult<(&'static str, String)> {
        let Response::Verdict(verdict) = self.ask(py, Question::Check(output), watch)? else {
            unreachable!("a verdict was asked for")
        };
        match verdict {
            Ok(message) => Ok(("ok", message)),
            Err(Rejection::WrongAnswer(message)) => Ok(("wrong_answer", message)),
            Err(Rejection::WrongFormat(message)) => Ok(("wrong_format", message)),
            Err(Rejection::Fail(message)) => Err(UndecidedError::new_err(message)),
        }
    }

    fn output_of_rows(&self, rows: &str) -> String {
        self.puzzle.game().output(rows)
    }

    fn output_of_json(&self, text: &str) -> Option<String> {
        self.puzzle.game().output_of_json(text)
    }

    fn output_of_array(
        &self,
        array: &Bound<PyAny>,
        mask: Option<PyReadonlyArrayDyn<bool>>,
    ) -> PyResult<String> {
        array::lend(array, mask, |array| array.output(&*self.puzzle))
    }

    fn output_of_lists(&self, rows: Vec<Vec<f64>>) -> PyResult<String> {
        let width = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err(InputError::new_err("the output's rows are not all of one length"));
        }
        let (numbers, shape) = (&&rows.concat()[..], &[rows.len(), width]);
        let array = Array { numbers, shape, is_by_column: false, mask: None };
        array.output(&*self.puzzle).map_err(raise)
    }
}
