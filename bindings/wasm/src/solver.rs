//! Everything that may search.

use std::ops::ControlFlow::Continue;

use serde::{Deserialize, Serialize};
use serde_json::json;
use twotone::api::{self, Order, Question, Request, Response};
use twotone::picture::Picture;
use twotone::puzzle::{Answer, Bound, Explanation, Label, Puzzle, Spec, Status};
use twotone::sheet::Paper;
use twotone::{Error, Search, puzzles};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::scene::Outline;
use crate::watch::report;
use crate::{Message, Scene, json, wording};

/// The page shows this much of an answer's text. The rest is for a file.
const MAX_BYTES_SHOWN: usize = 6000;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Job {
    Make(Order),
    Sheet {
        puzzles: Vec<Spec>,
        paper: Paper,
        key: bool,
    },
    #[serde(untagged)]
    Ask(Question),
}

/// An answer as the page shows it. Its picture and its whole text stay with the [`Solver`].
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Shown {
    status: Status,
    explanation: Explanation,
    outline: Outline,
    cost: Option<Cost>,
    /// Unless it is long.
    text: Option<String>,
}

/// How far a search for the best answer came.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Cost {
    best: Option<u64>,
    lower: u64,
}

/// A number of solutions.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Counted {
    /// If JSON holds it exactly.
    number: Option<u64>,
    words: String,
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

    /// Does one of the `Jobs`, and gives its response, or `null` for none. A question is asked of
    /// the puzzle in an editor's snapshot.
    pub fn run(&mut self, job: &str, snapshot: &[u8]) -> Result<String, Message> {
        let (search, mut reply) = (Search::watched(&report), Ok("null".to_owned()));
        match serde_json::from_str(job)? {
            Job::Make(order) => {
                let (game, mut puzzles) = (puzzles::named(&order.puzzle)?, Vec::new());
                let made = api::respond(Request::Make(order), search, &mut |response| {
                    if let Response::Puzzle(puzzle) = response {
                        puzzles.push(puzzle);
                    }
                    Continue(())
                });
                made.map_err(|error| wording::refusal(game, &error))?;
                reply = Ok(json(&json!({ "puzzles": puzzles })));
            }
            Job::Sheet { puzzles, paper, key } => {
                api::respond(Request::Sheet { puzzles, paper, key }, search, &mut |response| {
                    reply = Ok(json(&response));
                    Continue(())
                })?
            }
            Job::Ask(question) => {
                let spec: Spec = serde_json::from_slice(snapshot)?;
                let (puzzle, label) = spec.into_entry()?.build()?;
                api::ask(&*puzzle, &question, search, &mut |response| {
                    reply = match response {
                        Response::Answer(answer) => self.show(&*puzzle, &label, answer),
                        Response::Count { count, number, .. } => {
                            let counted = Counted { number, words: count.in_words() };
                            Ok(json(&json!({ "count": counted })))
                        }
                        other => Ok(json(&other)),
                    };
                    Continue(())
                })?;
            }
        }
        Ok(reply?)
    }

    /// Draws a `View` of the last answer.
    pub fn scene(&self, view: &str) -> Result<Scene, Message> {
        Scene::of(&self.picture, view)
    }

    /// The last answer's whole picture.
    pub fn svg(&self) -> String {
        self.picture.to_svg()
    }

    /// The last answer as the command writes it.
    pub fn text(&self) -> String {
        self.text.clone()
    }
}

impl Solver {
    fn show(
        &mut self,
        puzzle: &dyn Puzzle,
        label: &Label,
        answer: &dyn Answer,
    ) -> Result<String, Error> {
        _ = answer.elaborate(Search::watched(&report));
        (self.picture, self.text) = (label.draw_answer(puzzle, answer)?, answer.text());
        Ok(json(&Response::Answer(Shown {
            status: answer.status(),
            explanation: answer.explanation(),
            outline: Outline::of(&self.picture),
            cost: answer.bound().map(|Bound { best, lower, .. }| Cost { best, lower }),
            text: (self.text.len() <= MAX_BYTES_SHOWN).then(|| self.text.clone()),
        })))
    }
}
