//! Answers, as front ends show them.

use std::{fmt, io};

use serde::Serialize;

use super::Puzzle;
use crate::Error;
use crate::picture::Picture;
use crate::text::{self, Writer};
use crate::wording::counted;

/// What is known about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It has this solution, and whatever is claimed of it is proved.
    Solved,
    /// It is proved to have no solution.
    Unsolvable,
    /// A search ended first. There may be a best answer so far.
    Undecided,
}

/// The numbers that go with an answer, where they apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Figures {
    /// How many tiles are pressed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub presses: Option<u64>,
    /// How many cells are changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edits: Option<u64>,
    /// The map's score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u64>,
    /// No answer has fewer presses or edits than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<u64>,
    /// Whether the answer meets that bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proved: Option<bool>,
}

/// A solution, a proof that there is none, or the state of a search that ended early.
///
/// The explanation and the picture are worked out only when they are asked for.
pub trait Answer {
    /// What is known.
    fn status(&self) -> Status;

    /// The line above the rows or in place of them: `YES`, `NO`, `-1` or `UNKNOWN`.
    fn heading(&self) -> Option<&'static str>;

    /// Writes the rows, if there are any, and nothing else.
    fn write_rows(&self, out: &mut Writer) -> io::Result<()>;

    /// The numbers that go with it.
    fn figures(&self) -> Figures {
        Figures::default()
    }

    /// Why the answer is right, in plain sentences. Each paragraph is one line.
    fn explain(&self) -> String;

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

    fn explain(&self) -> String {
        "The search was stopped before it finished, so nothing is proved.".into()
    }

    fn picture(&self) -> Result<Picture, Error> {
        Ok(self.0.picture()?.captioned("Not settled: the search was stopped."))
    }
}

/// A number of solutions.
///
/// ```
/// use twotone::puzzle::Count;
///
/// assert_eq!(Count::PowerOfTwo(100).to_string(), "2^100");
/// assert_eq!(Count::Exactly(0).to_string(), "0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// This many.
    Exactly(u64),
    /// Two to this power, as for a system of equations over GF(2).
    PowerOfTwo(u64),
}

impl Count {
    /// Why the number is right, in one sentence.
    pub fn explain(self) -> String {
        match self {
            Self::Exactly(_) => {
                "Every possibility was settled, and each solution counted once.".into()
            }
            Self::PowerOfTwo(free) => format!(
                "The rules are linear equations modulo 2. They have a solution and leave {}, each of \
                 which doubles the number.",
                counted(free, "free choice")
            ),
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::PowerOfTwo(exponent) => write!(f, "2^{exponent}"),
        }
    }
}
