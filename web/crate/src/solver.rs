//! Everything that may search.

use std::ops::ControlFlow::{self, Break, Continue};

use serde::Deserialize;
use serde_json::{Value, json};
use twotone::picture::Picture;
use twotone::puzzle::{Answer, Count, Puzzle, Request};
use twotone::{Error, Progress, Search, Size};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Message, Scene, Work, code, scene};

/// The page shows this much of an answer's text. The rest is for a file.
const MOST_BYTES_SHOWN: usize = 6000;

#[cfg(target_family = "wasm")]
#[wasm_bindgen(raw_module = "../src/engine/watch.ts")]
extern "C" {
    fn mayContinue(done: Option<f64>, best: Option<f64>, bound: Option<f64>) -> bool;
}

/// The page holds the clock.
#[cfg(target_family = "wasm")]
fn report(Progress { done, best, lower_bound }: Progress) -> ControlFlow<()> {
    let [best, bound] = [best, lower_bound].map(|figure| figure.map(|figure| figure as f64));
    if mayContinue(done, best, bound) { Continue(()) } else { Break(()) }
}

#[cfg(not(target_family = "wasm"))]
fn report(_: Progress) -> ControlFlow<()> {
    Continue(())
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Job {
    /// The solution that has this many before it.
    Answer(usize),
    Count(()),
    Standing(()),
    Hint(()),
    Deal(Order),
    Worksheet(Vec<Order>),
}

#[derive(Deserialize)]
struct Order {
    rows: usize,
    cols: usize,
    unique: bool,
    seed: u64,
}

/// Does jobs, and holds the last answer so that it can be drawn and saved.
#[wasm_bindgen]
#[derive(Default)]
pub struct Solver {
    picture: Picture,
    text: String,
}

#[wasm_bindgen]
impl Solver {
    /// A solver with no answer yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Does one of the `Jobs` on an editor's snapshot, and gives its result.
    pub fn run(&mut self, job: &str, snapshot: &[u8]) -> Result<String, Message> {
        let work = code::from_json(snapshot)?;
        let (puzzle, search) = (work.puzzle()?, Search::watched(&report));
        let result = match serde_json::from_str(job)? {
            Job::Answer(index) => self.answer(&work, &*puzzle, index, search)?,
            Job::Count(()) => count(puzzle.count_answers(search)?),
            Job::Standing(()) => {
                let standing = work.attempt(&*puzzle)?.standing(search)?;
                json!({ "won": standing.is_won, "remark": standing.remark })
            }
            Job::Hint(()) => work.attempt(&*puzzle)?.hint(search)?.map_or(Value::Null, |hint| {
                json!({ "row": hint.cell.row, "col": hint.cell.col, "symbol": hint.symbol, "advice": hint.advice })
            }),
            Job::Deal(order) => {
                let text = deal(&work, &order, search)?.text();
                let dealt = Work::read(work.game, work.rules, text.as_bytes(), None)?;
                code::to_json(&Work { moves: Some(String::new()), ..dealt })?.into()
            }
            Job::Worksheet(orders) => worksheet(&work, &orders, search)?,
        };
        Ok(result.to_string())
    }

    /// Draws a `View` of the last answer.
    pub fn scene(&self, view: &str) -> Result<Scene, Message> {
        Scene::of(&self.picture, view)
    }

    /// The last answer's whole picture.
    pub fn svg(&self) -> Result<String, Message> {
        scene::svg(&self.picture)
    }

    /// The last answer as the command writes it.
    pub fn text(&self) -> String {
        self.text.clone()
    }
}

impl Solver {
    /// The first solution is the quick one that the command gives, and the others follow in the
    /// order of `--all`. Past the last there is `null`.
    fn answer(
        &mut self,
        work: &Work,
        puzzle: &dyn Puzzle,
        index: usize,
        search: Search,
    ) -> Result<Value, Error> {
        // A list up to symmetry need not have the quick solution in it.
        let first = (!work.rules.distinct).then(|| puzzle.answer(search)).transpose()?;
        let (mut before, first_text) = match &first {
            Some(first) if index == 0 => return self.show(work, &**first),
            Some(first) => (1, Some(first.text())),
            None => (0, None),
        };
        let mut shown = Ok(Value::Null);
        puzzle.each_answer(search, &mut |answer| {
            if first_text.as_ref().is_some_and(|first| *first == answer.text()) {
                return Continue(());
            } else if before == index {
                shown = self.show(work, answer);
                return Break(());
            }
            before += 1;
            Continue(())
        })?;
        shown
    }

    fn show(&mut self, work: &Work, answer: &dyn Answer) -> Result<Value, Error> {
        (self.picture, self.text) = (scene::titled(answer.picture()?, work), answer.text());
        Ok(json!({
            "status": answer.status(),
            "explanation": answer.explain(),
            "outline": scene::outline(&self.picture),
            "text": (self.text.len() <= MOST_BYTES_SHOWN).then_some(&self.text),
        }))
    }
}

/// The number where JavaScript holds it exactly, and else the library's words.
fn count(count: Count) -> Value {
    match count {
        Count::Exactly(number) => number.into(),
        Count::PowerOfTwo(exponent @ ..=20) => (1_u64 << exponent).into(),
        _ => count.to_string().into(),
    }
}

fn deal(work: &Work, order: &Order, search: Search) -> Result<Box<dyn Puzzle>, Message> {
    let size = Some(Size::new(order.rows, order.cols)?);
    let request = Request { size, rules: work.rules, unique: order.unique, ..Request::default() };
    Ok(work.game.deal(&request, order.seed, search)?)
}

fn worksheet(work: &Work, orders: &[Order], search: Search) -> Result<Value, Message> {
    let entries = orders.iter().map(|order| {
        let puzzle = deal(work, order, search)?;
        let answer = puzzle.answer(search)?.picture()?;
        Ok(json!({ "puzzle": scene::svg(&puzzle.picture()?)?, "answer": scene::svg(&answer)? }))
    });
    entries.collect()
}
