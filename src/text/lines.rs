//! A stream as lines, read through one small buffer.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Cause, Place, ReadError};
use crate::grid::pages;

/// Bytes that are always readable past the end of the text, so that a kernel may load a whole
/// vector at any place in it.
pub(super) const SLACK: usize = 72;

/// Room for the widest row with three-byte symbols, quoted and set apart.
pub(super) const LONGEST_LINE: usize = 16 << 20;

/// The buffer starts at one page, since every page touched costs as much as reading thousands of
/// bytes, and grows to this as the input proves long.
const FULL_READ: usize = 64 << 10;
/// Very long lines make it grow further, by at most so much at a time.
const STEP: usize = 1 << 20;

/// A position in the text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mark {
    offset: u64,
    pub line: u64,
    /// The bytes before it in its line.
    pub column: usize,
}

impl Mark {
    /// A later position in the same line.
    pub fn after(self, bytes: usize) -> Self {
        Self { offset: self.offset + bytes as u64, column: self.column + bytes, ..self }
    }
}

pub(crate) struct Lines<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// The part of the text that is in the buffer.
    window: Range<u64>,
    /// The text before this offset is no longer needed.
    held: u64,
    /// A stretch with no line end, so that a line of many grids is searched only once.
    unbroken: Range<u64>,
    pub at: Mark,
    ended: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build_with_buffer(input, vec![0; 4096])
            .expect("the buffer holds a character");
        let (input, buffer) = (Box::new(decoded), vec![0; 4096 + SLACK]);
        let at = Mark { line: 1, ..Mark::default() };
        Self { input, buffer, window: 0..0, held: 0, unbroken: 0..0, at, ended: false }
    }

    /// The next line without its ending, which is LF, CRLF, CR or the end of the input.
    pub fn next(&mut self) -> Result<Option<&[u8]>, ReadError> {
        let start = self.at.offset;
        let mut length = if self.unbroken.contains(&start) { self.unbroken.end - start } else { 0 };
        let ending = loop {
            let rest = self.text(start + length..self.window.end);
            let found = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
            length += found as u64;
            match &rest[found..] {
                [b'\r', b'\n', ..] => break 2,
                [] if self.ended && length == 0 => return Ok(None),
                [] if self.ended => break 0,
                [] | [b'\r'] if length > LONGEST_LINE as u64 => {
                    return Err(Cause::LineTooLong.at(Place::bare(self.at.line, 1)));
                }
                [] | [b'\r'] if !self.ended => self.read_more()?,
                _ => break 1,
            }
        };
        self.unbroken = start..start + length;
        self.at = Mark { offset: start + length + ending, line: self.at.line + 1, column: 0 };
        Ok(Some(self.text(start..start + length)))
    }

    /// Gives up the text so far. Until the next call, [`Self::at`] may be set back as far as here.
    pub fn hold(&mut self) -> Mark {
        self.held = self.at.offset;
        self.at
    }

    /// Lets `look` read from `start` on, and comes back.
    pub fn look_from<T>(&mut self, start: Mark, look: impl FnOnce(&mut Self) -> T) -> T {
        let here = std::mem::replace(&mut self.at, start);
        (look(self), self.at = here).0
    }

    /// The bytes that have been read since a mark.
    pub fn since(&self, mark: Mark) -> usize {
        (self.at.offset - mark.offset) as usize
    }

    /// The line that was read from a mark, unless it has been given up.
    pub fn line_at(&mut self, mark: Mark) -> Option<&[u8]> {
        let is_held = mark.offset >= self.held;
        let length = is_held.then(|| self.look_from(mark, |lines| Some(lines.next().ok()??.len())));
        Some(self.text(mark.offset..mark.offset + length?? as u64))
    }

    /// Gives up the blank lines that come next, and says whether anything is left.
    pub fn skip_blank(&mut self) -> Result<bool, ReadError> {
        loop {
            let start = self.hold();
            let is_blank = self.next()?.map(|line| line.iter().all(|&byte| byte == b' '));
            if is_blank != Some(true) {
                self.at = start;
                return Ok(is_blank.is_some());
            }
        }
    }

    /// Puts lines that were given up before the unread ones again. `line` is the first one's number.
    pub fn put_back(&mut self, text: Vec<u8>, line: u64) {
        self.window.end = self.window.end - self.at.offset + text.len() as u64;
        self.buffer.splice(..(self.at.offset - self.window.start) as usize, text);
        (self.window.start, self.held, self.unbroken) = (0, 0, 0..0);
        self.at = Mark { line, ..Mark::default() };
    }

    /// The unread bytes with [`SLACK`] after them, and their number, which is under `wanted` only
    /// at the end of the input.
    pub fn unread(&mut self, wanted: usize) -> io::Result<(&[u8], usize)> {
        while self.buffered() < wanted && !self.ended {
            self.read_more()?;
        }
        Ok((&self.buffer[(self.at.offset - self.window.start) as usize..], self.buffered()))
    }

    /// The number of bytes that have arrived and are unread.
    pub fn buffered(&self) -> usize {
        (self.window.end - self.at.offset) as usize
    }

    /// Takes unread bytes for good, in which this many lines end.
    pub fn take(&mut self, bytes: usize, lines: usize) -> &[u8] {
        self.at.offset += bytes as u64;
        self.at.line += lines as u64;
        self.hold();
        self.text(self.held - bytes as u64..self.held)
    }

    fn text(&self, Range { start, end }: Range<u64>) -> &[u8] {
        &self.buffer[(start - self.window.start) as usize..][..(end - start) as usize]
    }

    fn read_more(&mut self) -> io::Result<()> {
        let index = |offset: u64| (offset - self.window.start) as usize;
        let kept = index(self.held)..index(self.window.end);
        let mut capacity = self.buffer.len() - SLACK;
        if kept.end == capacity || kept.is_empty() {
            if kept.start > 0 {
                self.buffer.copy_within(kept.clone(), 0);
            }
            self.window.start = self.held;
            // Moving a part of a line to the front must cost little beside the read that follows.
            if kept.end == capacity && (capacity < FULL_READ || kept.len() > capacity / 4) {
                capacity += if capacity < FULL_READ { 3 * capacity } else { capacity.min(STEP) };
                // Room that is taken in one piece gets huge pages, and costs nothing until it is filled.
                let room = if capacity > STEP { capacity.max(LONGEST_LINE) } else { capacity };
                self.buffer.reserve(room + SLACK - self.buffer.len());
                pages::prefer_huge(&self.buffer);
                self.buffer.resize(capacity + SLACK, 0);
            }
        }
        let filled = (self.window.end - self.window.start) as usize;
        match self.input.read(&mut self.buffer[filled..capacity]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.window.end += count as u64,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
