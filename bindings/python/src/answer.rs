//! An answer that keeps its puzzle, so that its rows, words and picture can wait until they are wanted.

use std::io::Write;
use std::ops::ControlFlow::Break;
use std::sync::Arc;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeWarning;
use pyo3::prelude::*;
use twotone::array::Numbered;
use twotone::picture::Picture;
use twotone::puzzle::{self, Status, Unsettled};
use twotone::text::{Style, Writer};
use twotone::{Error, Search};

use crate::array;
use crate::error::raise;
use crate::puzzle::Puzzle;
use crate::watch::{Watch, in_place};

/// A search that took this long costs more to run again than its pictures do to keep.
const DEAR: Duration = Duration::from_millis(100);

type Borrowed<'a> = Box<dyn puzzle::Answer + 'a>;

self_cell::self_cell!(
    struct Held {
        owner: Arc<dyn puzzle::Puzzle>,
        #[covariant]
        dependent: Borrowed,
    }
);

#[pyclass(frozen, module = "twotone._native")]
pub struct Answer {
    source: Puzzle,
    held: Held,
    /// The time limit of its search, which each view that is slow to work out gets anew.
    limit: Option<Duration>,
    /// Whether solving again is no way to get it back: that would be slow, or give another.
    #[pyo3(get)]
    is_dear: bool,
}

impl Answer {
    pub fn find(py: Python, source: &Puzzle, watch: &Watch) -> PyResult<Self> {
        let size = source.puzzle.size();
        let held = watch.run(py, Some(size), |search| {
            Held::try_new(source.puzzle.clone(), |puzzle| match puzzle.answer(search) {
                Err(Error::Stopped(_)) => Ok(Box::new(Unsettled(&**puzzle))),
                answer => answer,
            })
        });
        let is_slow = watch.clock.elapsed() > DEAR && size.area() <= Picture::MAX_SHEET_CELLS;
        let is_dear = is_slow || watch.clock.is_stopped();
        Ok(Self {
            source: source.clone(),
            held: held?.map_err(raise)?,
            limit: watch.clock.limit,
            is_dear,
        })
    }
}

#[pymethods]
impl Answer {
    #[getter]
    fn status(&self) -> &'static str {
        match self.held.borrow_dependent().status() {
            Status::Solved => "solved",
            Status::Unsolvable => "unsolvable",
            Status::Undecided => "undecided",
        }
    }

    fn view(&self, py: Python, name: &str) -> PyResult<Vec<u8>> {
        let (answer, size) = (&**self.held.borrow_dependent(), self.source.puzzle.size());
        let needs_details = match name {
            "heading" | "rows" => false,
            "svg" | "png" => size.area() <= Picture::MAX_CELLS,
            _ => true,
        };
        // Most details are there at once, and need no threads.
        let is_ready = || answer.elaborate(Search::watched(&|_| Break(()))).is_ok();
        if needs_details && !in_place(py, is_ready) {
            let watch = Watch::of(self.limit, None);
            if watch.run(py, Some(size), |search| answer.elaborate(search))?.is_err() {
                let warning = py.get_type::<PyRuntimeWarning>();
                let message =
                    c"the time limit was reached; the answer holds, but lacks some details";
                PyErr::warn(py, &warning, message, 2)?;
            }
        }
        in_place(py, || view(&self.source, answer, name))
    }

    fn array<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let answer = &**self.held.borrow_dependent();
        array::give(py, || Numbered::of_answer(&*self.source.puzzle, answer))
    }
}

/// One way to look at an answer. The names are those of `View` in `_native.pyi`.
pub fn view(source: &Puzzle, answer: &dyn puzzle::Answer, name: &str) -> PyResult<Vec<u8>> {
    match name {
        "heading" => Ok(answer.heading().unwrap_or_default().into()),
        "rows" => {
            let mut rows = Fallible(Vec::new());
            let mut out = Writer::new(&mut rows, Style::Plain);
            answer.write_rows(&mut out).and_then(|()| out.flush())?;
            Ok(rows.0)
        }
        "details" => Ok(serde_json::to_vec(&answer.details()).expect("plain data is JSON")),
        "explanation" => Ok(answer.explain().into()),
        picture => draw(source.label.draw_answer(&*source.puzzle, answer), picture),
    }
}

/// A picture as `png` or `svg`.
pub fn draw(picture: Result<Picture, Error>, form: &str) -> PyResult<Vec<u8>> {
    let (picture, mut file) = (picture.map_err(raise)?, Vec::new());
    if form == "png" { picture.write_png(&mut file) } else { picture.write_svg(&mut file) }?;
    Ok(file)
}

/// One short row can start a board that no memory holds. That is then a `MemoryError`.
struct Fallible(Vec<u8>);

impl Write for Fallible {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
