//! An answer as one line of JSON. The schema is in `docs/formats.md`.

use std::io::{self, Write};

use serde::Serialize;

use super::{Answer, Count, Figures, Status};
use crate::text::{Style, Writer};

/// What a line of JSON says besides the answer.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Json<'a> {
    /// The game's name.
    pub puzzle: &'a str,
    /// The input's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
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
    figures: Figures,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
}

impl Json<'_> {
    /// Writes the line for an answer.
    pub fn write_answer(self, answer: &dyn Answer, out: &mut Writer) -> io::Result<()> {
        let line =
            Line { about: self, status: answer.status(), figures: answer.figures(), count: None };
        line.write(out, |out| answer.write_rows(out))
    }

    /// Writes the line for a number of solutions.
    pub fn write_count(self, count: Count, out: &mut Writer) -> io::Result<()> {
        let status = if count == Count::Exactly(0) { Status::Unsolvable } else { Status::Solved };
        let line = Line {
            about: self,
            status,
            figures: Figures::default(),
            count: Some(count.to_string()),
        };
        line.write(out, |_| Ok(()))
    }
}

impl Line<'_> {
    /// The rows may be too many to hold, so they are streamed in as the object's last field.
    fn write(
        &self,
        out: &mut Writer,
        rows: impl FnOnce(&mut Writer) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut object = serde_json::to_vec(self)?;
        object.pop();
        out.write_all(&object)?;
        out.write_all(b",\"grid\":[")?;
        let style = out.restyle(Style::Json);
        let written = rows(out);
        out.restyle(style);
        written?;
        out.write_all(b"]}\n")
    }
}
