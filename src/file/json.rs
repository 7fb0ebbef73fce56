//! A stream of JSON puzzles: one a line, spread over lines, or in an array.

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use crate::puzzle::Spec;
use crate::text::{Lines, ReadError, printable};
use crate::{Error, Limit};

/// As for an image. An object is held whole while it is read.
pub(super) const MAX_BYTES: usize = 400_000_000;

/// Whether a text that starts so is meant as JSON puzzles, and not as a title or rows in brackets.
pub(super) fn is_json(start: &[u8]) -> bool {
    let has_key = |key: &str| {
        let mut ends = memchr::memmem::find_iter(start, key).map(|at| &start[at + key.len()..]);
        ends.any(|rest| rest.trim_ascii_start().starts_with(b":"))
    };
    // The last two are as Python and JavaScript print an object. The parser names their fault.
    let keys = ["\"puzzle\"", "\"rows\"", "\"rules\"", "\"title\"", "'rows'", "rows"];
    let mut rest = start.trim_ascii_start();
    if rest.starts_with(FENCE) {
        rest = &rest[rest.iter().position(|byte| b"{[".contains(byte)).unwrap_or(0)..];
    }
    let rest = &rest[rest.iter().take_while(|byte| b"[ \t\r\n".contains(byte)).count()..];
    // The first object may have lost its brace, and the others are still good.
    let is_object = rest.starts_with(b"{") || rest.starts_with(b"\"puzzle\":");
    is_object && keys.into_iter().any(has_key)
}

/// The unread bytes, which are fewer than `wanted` only at the end of the input.
pub(super) fn available<'l>(lines: &'l mut Lines, wanted: usize) -> Result<&'l [u8], ReadError> {
    Ok(lines.unread(wanted).map(|(text, length)| &text[..length])?)
}

/// What starts the lines around a block of code in Markdown.
const FENCE: &[u8] = b"```";

/// The objects of a text, one at a time.
pub(super) struct Objects<'a> {
    pub lines: Lines<'a>,
    /// An array has been opened and not closed, so the text may not end.
    is_in_array: bool,
}

impl<'a> Objects<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, is_in_array: false }
    }

    /// Passes over bytes, and counts the lines that end in them.
    fn advance(&mut self, bytes: usize) {
        self.lines.at.line += memchr::memchr_iter(b'\n', self.lines.take(bytes, 0)).count() as u64;
    }

    /// Passes over what may stand between two objects, and says whether anything is left.
    pub fn has_more(&mut self) -> Result<bool, Error> {
        loop {
            match available(&mut self.lines, 1)?.first() {
                None if self.is_in_array => {
                    let error =
                        Error::Json("the array is cut short, so puzzles may be missing".into());
                    return Err(error.at(self.lines.at.line));
                }
                None => return Ok(false),
                Some(&bracket @ (b'[' | b']')) => self.is_in_array = bracket == b'[',
                Some(b' ' | b'\t' | b'\r' | b'\n' | b',') => {}
                Some(b'`') => {
                    let text = available(&mut self.lines, FENCE.len() + "jsonl".len())?;
                    let is_fence = |byte: &&u8| b"`jsonl".contains(&byte.to_ascii_lowercase());
                    let length = text.iter().take_while(is_fence).count();
                    self.advance(length - 1);
                }
                Some(_) => return Ok(true),
            }
            self.advance(1);
        }
    }

    /// The next object. After a damaged one, the reading goes on at the one that follows.
    pub fn next(&mut self) -> Result<Spec, Error> {
        let (first_line, mut wanted) = (self.lines.at.line, 1);
        loop {
            let text = available(&mut self.lines, wanted)?;
            let mut objects = Deserializer::from_slice(text).into_iter::<Spec>();
            let error = match objects.next().expect("the text is not blank") {
                Ok(spec) => {
                    let length = objects.byte_offset();
                    self.advance(length);
                    return Ok(spec);
                }
                Err(error) => error,
            };
            // Where a bad object ends must not depend on how much of it has arrived.
            let mut values = Deserializer::from_slice(text).into_iter::<IgnoredAny>();
            let value = if error.is_eof() { None } else { values.next() };
            let has_ended =
                |value: &serde_json::Result<_>| !value.as_ref().is_err_and(|it| it.is_eof());
            if !value.as_ref().is_some_and(has_ended) && text.len() >= wanted {
                Limit::check("bytes in a JSON puzzle", text.len() as u64, MAX_BYTES as u64)?;
                let length = text.len();
                wanted = self.next_try(length)?;
                continue;
            }
            match value {
                Some(Ok(_)) if text.starts_with(b"{") => {
                    let length = values.byte_offset();
                    self.advance(length);
                }
                _ => self.skip_damage()?,
            }
            return Err(describe(&error, first_line));
        }
    }

    /// The length at which to parse again an object that is still open after so many bytes. A short
    /// one waits for no more than it needs.
    fn next_try(&mut self, mut length: usize) -> Result<usize, ReadError> {
        while (1 << 16..=MAX_BYTES).contains(&length) {
            // Doubling keeps the work linear, and with no new brace the object cannot have ended.
            let text = available(&mut self.lines, 2 * length)?;
            if text.len() < 2 * length || memchr::memchr(b'}', &text[length..]).is_some() {
                return Ok(2 * length);
            }
            length = text.len();
        }
        Ok(if length > MAX_BYTES { length } else { length + 1 })
    }

    /// Moves to the next `{` that starts a line or follows a comma. One of a puzzle's own follows a
    /// colon. The text may be endless, so this gives up where the longest object would have ended.
    fn skip_damage(&mut self) -> Result<(), ReadError> {
        let (mut previous, mut skipped) = (b':', 0);
        while skipped < MAX_BYTES
            && let text @ [first, rest @ ..] = available(&mut self.lines, 1)?
        {
            if *first == b'{' && b",\n".contains(&previous) {
                return Ok(());
            }
            let length = 1 + memchr::memchr(b'{', rest).unwrap_or(rest.len());
            let last = text[..length].iter().rfind(|byte| !b" \t\r".contains(byte));
            (previous, skipped) = (*last.unwrap_or(&previous), skipped + length);
            self.advance(length);
        }
        self.is_in_array = false;
        Ok(())
    }
}

/// The object that a picture holds.
pub(super) fn parse(text: &[u8]) -> Result<Spec, Error> {
    serde_json::from_slice(text).map_err(|error| describe(&error, 1))
}

/// The library counts lines from the object's start, and the caller names the file's line.
fn describe(error: &serde_json::Error, first_line: u64) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let cause: String = cause.chars().map(printable).take(300).collect();
    Error::Json(match error.line() as u64 {
        _ if error.is_eof() => "the object is cut short".into(),
        line if cause.starts_with("control character") => {
            // Column 0 is just after a line's end.
            let line = first_line + line - 1 - u64::from(error.column() == 0);
            format!(
                "a string on line {line} is not closed, or holds a control character such as a tab"
            )
        }
        0 | 1 => format!("{cause}, at character {} of the object", error.column()),
        line => format!("{cause}, noticed on line {}", first_line + line - 1),
    })
}
