//! Another program's output, read as a judge reads it: as words with any blanks between.

use std::io::{self, Read};

use super::error::printable;
use super::lines::Lines;
use super::pack::{Bytes, Frame, pack_rows};
use crate::grid::bits::words_for;
use crate::grid::vector::vectorized;
use crate::wording::counted;
use crate::{Cell, Grid, Size};

/// An output that is being judged.
pub struct Tokens<'a> {
    lines: Lines<'a>,
}

/// Why an output could not be read.
#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    /// The bytes could not be read, which is no fault of whoever wrote them.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The output is not in the puzzle's format.
    #[error("{0}")]
    Malformed(String),
}

/// Room for the widest row with several letters a cell.
const LONGEST_TOKEN: usize = 16 << 20;

impl<'a> Tokens<'a> {
    /// Reads from `output`, which needs no buffer.
    pub fn new(output: impl Read + 'a) -> Self {
        Self { lines: Lines::new(output) }
    }

    /// The next word, left unread. It is empty at the end of the output.
    pub(crate) fn peek(&mut self) -> Result<&[u8], FormatError> {
        self.skip_blanks()?;
        let mut length = 0;
        loop {
            let (text, available) = self.lines.unread(length + 1)?;
            let more =
                text[length..available].iter().take_while(|byte| !byte.is_ascii_whitespace());
            let is_last = available == length;
            length += more.count();
            if length > LONGEST_TOKEN {
                return Err(FormatError::Malformed(
                    "a word of the output is over 16 MiB long".into(),
                ));
            } else if is_last || length < available {
                return Ok(&self.lines.unread(0)?.0[..length]);
            }
        }
    }

    /// The next word. `what` names it, should the output have ended.
    pub(crate) fn word(&mut self, what: impl std::fmt::Display) -> Result<&[u8], FormatError> {
        match self.peek()?.len() {
            0 => Err(FormatError::Malformed(format!("the output ends before {what}"))),
            length => Ok(self.lines.take(length, 0)),
        }
    }

    /// Takes the next word if it is `word`.
    pub(crate) fn take(&mut self, word: &str) -> Result<bool, FormatError> {
        self.skip_blanks()?;
        let (text, available) = self.lines.unread(word.len() + 1)?;
        let rest = text[..available].strip_prefix(word.as_bytes());
        let found = rest.is_some_and(|rest| rest.first().is_none_or(u8::is_ascii_whitespace));
        self.lines.take(if found { word.len() } else { 0 }, 0);
        Ok(found)
    }

    /// Reads `YES` or `NO`.
    pub(crate) fn yes_or_no(&mut self) -> Result<bool, FormatError> {
        match self.word("YES or NO")? {
            b"YES" => Ok(true),
            b"NO" => Ok(false),
            other => {
                Err(FormatError::Malformed(format!("expected YES or NO, found {}", quoted(other))))
            }
        }
    }

    /// Reads rows of the symbols for white and black.
    pub(crate) fn grid(
        &mut self,
        size: Size,
        [white, black]: [u8; 2],
    ) -> Result<Grid, FormatError> {
        let bytes = Bytes { white: Some(white), black: Some(black), third: None };
        Ok(self.planes(size, bytes)?.0)
    }

    /// Reads rows of three symbols, and returns the cells of the second and of the third.
    pub(crate) fn layers(
        &mut self,
        size: Size,
        symbols: [u8; 3],
    ) -> Result<[Grid; 2], FormatError> {
        let [white, black, third] = symbols.map(Some);
        let (black, third) = self.planes(size, Bytes { white, black, third })?;
        Ok([black, third.unwrap_or_else(|| Grid::white(size))])
    }

    /// Reads the row with this index into `words`, for an answer that is too large to hold.
    pub(crate) fn row(
        &mut self,
        (index, width): (usize, usize),
        [white, black]: [u8; 2],
        words: &mut [u64],
    ) -> Result<(), FormatError> {
        let bytes = Bytes { white: Some(white), black: Some(black), third: None };
        self.some_rows((index, width), bytes, words, &mut []).map(drop)
    }

    /// Makes sure that nothing but blanks is left.
    pub(crate) fn end(&mut self) -> Result<(), FormatError> {
        match self.peek()? {
            [] => Ok(()),
            extra => Err(FormatError::Malformed(format!(
                "extra text after the answer: {}",
                quoted(extra)
            ))),
        }
    }

    fn planes(&mut self, size: Size, bytes: Bytes) -> Result<(Grid, Option<Grid>), FormatError> {
        let mut black = Grid::white(size);
        let mut third = bytes.third.map(|_| Grid::white(size));
        let mut row = 0;
        while row < size.height() {
            let from = row * words_for(size.width());
            let third = third.as_mut().map_or(&mut [][..], |third| &mut third.words_mut()[from..]);
            row +=
                self.some_rows((row, size.width()), bytes, &mut black.words_mut()[from..], third)?;
        }
        Ok((black, third))
    }

    /// Reads one row, and as many more as the buffer holds on lines of their own and `black` has
    /// room for. Returns their number.
    fn some_rows(
        &mut self,
        (index, width): (usize, usize),
        bytes: Bytes,
        black: &mut [u64],
        third: &mut [u64],
    ) -> Result<usize, FormatError> {
        self.skip_blanks()?;
        let (text, available) = self.lines.unread(width + 2)?;
        let after = &text[width.min(available)..available];
        let ending = match after {
            [b'\r', b'\n', ..] => &after[..2],
            [blank, ..] if blank.is_ascii_whitespace() => &after[..1],
            [] => after,
            _ => return Err(self.bad_row(index, width, bytes)),
        };
        let frame = Frame::new(width, ending).unwrap_or(Frame::bare(width));
        let (pitch, stride) = (frame.pitch(), words_for(width));
        let offered = (available / pitch * stride).min(black.len());
        match vectorized!(simd => pack_rows(simd, text, frame, bytes, &mut black[..offered], third))
        {
            0 => Err(self.bad_row(index, width, bytes)),
            rows => {
                self.lines.take(rows * pitch, 0);
                Ok(rows)
            }
        }
    }

    #[cold]
    fn bad_row(&mut self, row: usize, width: usize, bytes: Bytes) -> FormatError {
        let word = match self.word(format_args!("row {}", row + 1)) {
            Ok(word) => word,
            Err(error) => return error,
        };
        let symbols: Vec<u8> =
            [bytes.white, bytes.black, bytes.third].into_iter().flatten().collect();
        FormatError::Malformed(match word.iter().position(|byte| !symbols.contains(byte)) {
            Some(col) => {
                let (cell, found) = (Cell::new(row, col), quoted(&word[col..]));
                format!("{cell}: expected one of {}, found {found}", quoted(&symbols))
            }
            None => {
                format!("row {} has {}, not {width}", row + 1, counted(word.len() as u64, "cell"))
            }
        })
    }

    fn skip_blanks(&mut self) -> io::Result<()> {
        loop {
            let (text, available) = self.lines.unread(1)?;
            let blanks =
                text[..available].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
            self.lines.take(blanks, 0);
            if blanks < available || available == 0 {
                return Ok(());
            }
        }
    }
}

/// The start of someone's text, safe to show on one line.
pub(crate) fn quoted(text: &[u8]) -> String {
    const SHOWN: usize = 24;
    let start = String::from_utf8_lossy(&text[..text.len().min(SHOWN)]);
    let start: String = start.chars().map(printable).collect();
    format!("\"{start}{}\"", if text.len() > SHOWN { "…" } else { "" })
}
