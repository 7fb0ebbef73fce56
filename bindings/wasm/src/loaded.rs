//! A puzzle that the npm package has read, and asks its questions of.

use std::cell::RefCell;
use std::io::Write;
use std::ops::ControlFlow::{Break, Continue};

use serde::Deserialize;
use serde_json::json;
use twotone::api::{self, Question, Response};
use twotone::file::{Entry, Reader, Reading};
use twotone::image::Choices;
use twotone::picture::Ink;
use twotone::puzzle::{Answer, Json, Label, Puzzle, Rules, Status, Unsettled};
use twotone::text::{Style, Writer};
use twotone::{Error, Search, Size, puzzles};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json;
use crate::request::{Refusal, parse};
use crate::watch::report;

/// A batch of solutions ends once it has this many cells, however many were asked for.
const MAX_CELLS_IN_BATCH: u64 = 1 << 25;

/// A [`Reading`] as JSON.
#[derive(Deserialize)]
struct How {
    puzzle: Option<String>,
    /// The game for a puzzle that names none.
    fallback: Option<String>,
    rules: Rules,
    symbols: Option<String>,
    cells: Option<Size>,
    #[serde(default)]
    invert: bool,
}

fn reading(how: &str) -> Result<Reading, Error> {
    let How { puzzle, fallback, rules, symbols, cells, invert } = parse(how)?;
    let symbols = symbols.map(|symbols| symbols.parse()).transpose();
    let fallback = fallback.as_deref().map(puzzles::named).transpose()?;
    Ok(Reading {
        game: puzzle.as_deref().map(puzzles::named).transpose()?,
        fallback: fallback.map(|game| (game, Rules::default())),
        rules,
        symbols: symbols.map_err(|error| Error::Rule(format!("symbols: {error}")))?,
        image: Choices { cells, invert },
    })
}

/// A puzzle under its rules.
#[wasm_bindgen]
pub struct Loaded {
    puzzle: Box<dyn Puzzle>,
    label: Label,
    notes: RefCell<Vec<String>>,
}

#[wasm_bindgen]
impl Loaded {
    /// The one puzzle of a file. A file that holds several is refused.
    pub fn only(file: &[u8], how: &str) -> Result<Loaded, Refusal> {
        Ok(Self::new(reading(how)?.take_file(file)?)?)
    }

    /// The puzzle that has these rows.
    pub fn of_rows(rows: Vec<String>, how: &str) -> Result<Loaded, Refusal> {
        Ok(Self::new(reading(how)?.take_rows(rows)?)?)
    }

    /// The one puzzle that nested lists are.
    pub fn of_lists(lists: &str, how: &str) -> Result<Loaded, Refusal> {
        Ok(Self::new(reading(how)?.take_lists(&parse::<Vec<_>>(lists)?)?)?)
    }

    /// Every puzzle in nested lists.
    pub fn all_in_lists(lists: &str, how: &str) -> Result<Vec<Loaded>, Refusal> {
        let entries = reading(how)?.take_all_lists(&parse::<Vec<_>>(lists)?)?;
        entries.into_iter().map(|entry| Ok(Self::new(entry)?)).collect()
    }

    /// Every puzzle of a file.
    pub fn all(file: &[u8], how: &str) -> Result<Vec<Loaded>, Refusal> {
        let reading = reading(how)?;
        Reader::new(file, &reading).map(|entry| Ok(Self::new(entry?)?)).collect()
    }

    /// What the command would have said on standard error since the last call.
    pub fn notes(&self) -> Vec<String> {
        self.notes.take()
    }

    /// Its `Spec`.
    pub fn spec(&self) -> String {
        self.label.json(&*self.puzzle)
    }

    /// It as a file of text.
    pub fn text(&self) -> String {
        self.label.text(&*self.puzzle)
    }

    /// Takes a `Question` that has one response, and gives what that holds.
    pub fn ask(&self, question: &str) -> Result<String, Refusal> {
        self.reply(parse(question)?)
    }

    /// The same for the check of an output. Bytes cross to the engine many times faster than strings.
    pub fn check_text(&self, output: &[u8]) -> Result<String, Refusal> {
        self.reply(Question::Check(text(output).into()))
    }

    /// The check of the claim that these rows are a solution.
    pub fn check_rows(&self, rows: &[u8]) -> Result<String, Refusal> {
        self.reply(Question::Check(self.puzzle.game().output(text(rows))))
    }

    /// The check of an answer in JSON, if the text is one.
    pub fn check_json(&self, answer: &[u8]) -> Result<Option<String>, Refusal> {
        let output = self.puzzle.game().output_of_json(text(answer));
        output.map(|output| self.reply(Question::Check(output))).transpose()
    }

    /// Up to `take` of the solutions that follow the first `skip`, and whether the list has ended.
    /// Those found before a search is stopped are not lost: only an empty batch is an error.
    pub fn solutions(&self, skip: f64, take: f64, explain: bool) -> Result<String, Refusal> {
        let take = (take as u64).min(MAX_CELLS_IN_BATCH / self.puzzle.size().area()).max(1);
        let (mut skip, mut batch) = (skip as u64, Vec::new());
        let (list, search) = (Question::List { explain }, Search::watched(&report));
        let listed = api::ask(&*self.puzzle, &list, search, &mut |response| {
            match response {
                _ if skip > 0 => skip -= 1,
                Response::Answer(answer) if answer.status() == Status::Solved => {
                    batch.push(self.shown(answer, explain));
                }
                _ => {}
            }
            if batch.len() as u64 == take { Break(()) } else { Continue(()) }
        });
        let has_ended = listed.is_ok() && (batch.len() as u64) < take;
        if batch.is_empty() {
            listed?;
        }
        Ok(format!("[[{}],{has_ended}]", batch.join(",")))
    }

    /// Its picture as SVG, or its answer's. The picture holds the puzzle.
    pub fn svg(&self, solved: bool) -> Result<String, Refusal> {
        let (puzzle, label) = (&*self.puzzle, &self.label);
        let picture = match solved {
            true => label.draw_solved(puzzle, Search::watched(&report)),
            false => label.draw(puzzle),
        };
        Ok(picture?.to_svg())
    }

    /// A `Position`: the board after these moves, or at the start.
    pub fn position(&self, moves: Option<String>) -> Result<String, Refusal> {
        let attempt = self.puzzle.attempt()?;
        let attempt = match moves {
            Some(moves) => attempt.resumed(&moves)?,
            None => attempt,
        };
        let picture = attempt.picture()?;
        let (last, board) = picture.boards().enumerate().last().expect("a puzzle has a board");
        // Many cells look alike, so each look is sent once.
        let mut looks = Vec::new();
        let number = |cell| {
            let look = picture.cell(last, cell).expect("the cell is on the board");
            looks.iter().position(|known| *known == look).unwrap_or_else(|| {
                looks.push(look);
                looks.len() - 1
            })
        };
        let cells: Vec<_> = board.size.cells().map(number).collect();
        let look = |(ink, label): (Ink, Option<String>)| {
            let [red, green, blue] = ink.rgb();
            let name = format!("{ink:?}").to_lowercase().replace(['(', ')'], "");
            json!({ "ink": name, "colour": format!("#{red:02x}{green:02x}{blue:02x}"), "label": label })
        };
        let brushes = attempt.brushes().iter();
        let brushes = brushes.map(|brush| json!({ "symbol": brush.symbol, "name": brush.name }));
        let position = json!({
            "size": board.size,
            "moves": attempt.moves(),
            "brushes": brushes.collect::<Vec<_>>(),
            "looks": looks.into_iter().map(look).collect::<Vec<_>>(),
            "cells": cells,
        });
        Ok(position.to_string())
    }

    /// The picture of that position, as SVG.
    pub fn position_svg(&self, moves: &str) -> Result<String, Refusal> {
        let picture = self.puzzle.attempt()?.with_moves(moves).picture()?;
        Ok(self.label.titled(picture).to_svg())
    }
}

impl Loaded {
    fn new(entry: Entry) -> Result<Self, Error> {
        let notes = RefCell::new(entry.notes().collect());
        let (puzzle, label) = entry.build()?;
        Ok(Self { puzzle, label, notes })
    }

    fn reply(&self, question: Question) -> Result<String, Refusal> {
        let (mut reply, explain) = ("null".into(), question.explains());
        let asked = api::ask(&*self.puzzle, &question, Search::watched(&report), &mut |response| {
            reply = match response {
                Response::Answer(answer) => self.shown(answer, explain),
                other => json(&other.to_owned(explain)),
            };
            Continue(())
        });
        match (asked, question) {
            (Err(Error::Stopped(_)), Question::Solve { .. }) => {
                reply = self.shown(&Unsettled(&*self.puzzle), explain);
            }
            (asked, _) => asked?,
        }
        Ok(reply)
    }

    /// The command's JSON answer, and the line that stands above its rows in text.
    fn shown(&self, answer: &dyn Answer, explain: bool) -> String {
        if answer.elaborate(Search::watched(&report)).is_err() {
            self.notes.borrow_mut().push(
                "the time limit was reached; the answer holds, but lacks some details".into(),
            );
        }
        let explanation = explain.then(|| answer.explain());
        let about = Json {
            puzzle: self.puzzle.game().name,
            title: self.label.title.as_deref(),
            explanation: explanation.as_deref(),
            ..Json::default()
        };
        let mut line = Vec::new();
        let mut out = Writer::new(&mut line, Style::Plain);
        about.write_answer(answer, &mut out).and_then(|()| out.flush()).expect("memory takes it");
        let mut line = String::from_utf8(line).expect("JSON is text");
        if let Some(heading) = answer.heading() {
            line.truncate(line.len() - "}\n".len());
            line += &format!(r#","heading":{}}}"#, json(&heading));
        }
        line
    }
}

/// What the package has encoded.
fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}
