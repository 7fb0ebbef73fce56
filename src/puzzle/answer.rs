//! Answers, as front ends show them.

use std::io;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::{Explanation, Puzzle};
use crate::picture::Picture;
use crate::text::{self, Writer};
use crate::{Error, Search, Stopped};

/// What is known about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It has this solution, and whatever is claimed of it is proved.
    Solved,
    /// It is proved to have no solution.
    Unsolvable,
    /// A search ended first. There may be a best answer so far.
    Undecided,
}

/// The facts that go with an answer, by name. Each game declares its own, as its
/// [`Typed::Details`](super::Typed::Details).
pub type Details = serde_json::Map<String, Value>;

/// A game's details by name. Those that do not apply are left out.
pub(crate) fn to_details(details: &impl Serialize) -> Details {
    let Ok(Value::Object(mut details)) = serde_json::to_value(details) else {
        unreachable!("details are a struct of plain data")
    };
    details.retain(|_, value| !value.is_null());
    details
}

/// How far a search for the best solution has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    /// What is counted, in the plural.
    pub unit: &'static str,
    /// How many the answer has, if there is one.
    pub best: Option<u64>,
    /// No solution has fewer.
    pub lower: u64,
}

/// An answer as plain data, which owns all that it says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "AnswerWithoutDetails")
)]
pub struct Record {
    /// What is known.
    pub status: Status,
    /// Why it is right, if that was asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explanation>,
    /// Its game's facts.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub details: Details,
    /// Its rows, as in text.
    pub grid: Vec<String>,
}

/// A solution, a proof that there is none, or the state of a search that ended early.
///
/// The explanation and the picture are worked out only when they are asked for.
pub trait Answer: Send + Sync {
    /// What is known.
    fn status(&self) -> Status;

    /// The line above the rows or in place of them: `YES`, `NO`, `-1` or `UNKNOWN`.
    fn heading(&self) -> Option<&'static str>;

    /// Writes the rows, if there are any, and nothing else.
    fn write_rows(&self, out: &mut Writer) -> io::Result<()>;

    /// Does the slow part of the details, the explanation and the picture, under a search. Without
    /// this call, they do it themselves with no limit.
    ///
    /// If it is stopped, the answer still holds, and they leave that part out. It may be called again.
    ///
    /// ```
    /// use std::ops::ControlFlow::Break;
    /// use twotone::{Search, puzzle::Puzzle, puzzles::lights::Lights};
    ///
    /// let board = Lights::all_on("20000".parse()?);
    /// let answer = board.answer(Search::UNLIMITED)?;
    /// assert!(answer.elaborate(Search::watched(&|_| Break(()))).is_err());
    /// assert_eq!((answer.heading(), answer.details().get("presses")), (Some("YES"), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn elaborate(&self, _search: Search) -> Result<(), Stopped> {
        Ok(())
    }

    /// The facts that go with it.
    fn details(&self) -> Details;

    /// What a search for the best solution has proved, if there was one.
    fn bound(&self) -> Option<Bound> {
        None
    }

    /// Why the answer is right.
    fn explanation(&self) -> Explanation;

    /// That, as plain text. Each paragraph is one line.
    fn explain(&self) -> String {
        self.explanation().to_string()
    }

    /// Draws the answer, and what proves it.
    fn picture(&self) -> Result<Picture, Error>;

    /// Writes the answer as the judge wants it.
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        self.heading().map_or(Ok(()), |heading| out.line(heading))?;
        self.write_rows(out)
    }

    /// The answer as the judge wants it.
    fn text(&self) -> String {
        text::to_string(|out| self.write(out))
    }

    /// The answer as plain data, without its explanation.
    fn to_record(&self) -> Record {
        let grid = text::to_rows(|out| self.write_rows(out));
        Record { status: self.status(), explanation: None, details: self.details(), grid }
    }
}

impl Serialize for dyn Answer + '_ {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_record().serialize(serializer)
    }
}

/// The answer to a puzzle whose search was stopped with nothing to show.
pub struct Unsettled<'a>(pub &'a dyn Puzzle);

impl Answer for Unsettled<'_> {
    fn status(&self) -> Status {
        Status::Undecided
    }

    fn heading(&self) -> Option<&'static str> {
        Some("UNKNOWN")
    }

    fn write_rows(&self, _: &mut Writer) -> io::Result<()> {
        Ok(())
    }

    fn details(&self) -> Details {
        Details::new()
    }

    fn explanation(&self) -> Explanation {
        Explanation::new("The search was stopped before it finished, so nothing is proved.")
    }

    fn picture(&self) -> Result<Picture, Error> {
        Ok(self.0.picture()?.captioned("Not settled: the search was stopped."))
    }
}
