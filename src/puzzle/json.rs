//! An answer as one line of JSON. The schema is in `docs/formats.md`.

use std::io::{self, Write};

use serde::Serialize;

use super::{Answer, Details, Status, Tally};
use crate::text::{Style, Writer};

/// What a line of JSON says besides the answer.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Json<'a> {
    /// The game's name.
    pub puzzle: &'a str,
    /// The input's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
    /// Where the puzzle starts, in a file that holds several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    /// The input's title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<&'a str>,
    /// Why the answer is right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<&'a str>,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    about: Json<'a>,
    status: Status,
    #[serde(flatten)]
    details: Details,
    grid: [(); 0],
}

impl Json<'_> {
    /// Writes the line for an answer.
    pub fn write_answer(self, answer: &dyn Answer, out: &mut Writer) -> io::Result<()> {
        let line =
            Line { about: self, status: answer.status(), details: answer.details(), grid: [] };
        write_with_rows(&line, out, |out| answer.write_rows(out))
    }

    /// Writes the line for a number of solutions.
    pub fn write_count(self, tally: &Tally, out: &mut Writer) -> io::Result<()> {
        let Tally { count, chosen } = tally;
        let status = if count.is_zero() { Status::Unsolvable } else { Status::Solved };
        let mut details = Details::from_iter([("count".into(), count.to_string().into())]);
        details.extend(chosen.iter().map(|(key, value)| (key.into(), value.clone())));
        write_with_rows(&Line { about: self, status, details, grid: [] }, out, |_| Ok(()))
    }
}

/// Writes an object whose last field is an empty list, and streams rows into that list: they may
/// be too many to hold.
pub(super) fn write_with_rows(
    object: &impl Serialize,
    out: &mut Writer,
    rows: impl FnOnce(&mut Writer) -> io::Result<()>,
) -> io::Result<()> {
    let object = serde_json::to_vec(object)?;
    out.write_all(object.strip_suffix(b"]}").expect("the last field is a list"))?;
    let style = out.restyle(Style::Json);
    let written = rows(out);
    out.restyle(style);
    written?;
    out.write_all(b"]}\n")
}
