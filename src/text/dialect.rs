//! How a file sets its cells apart.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::error::{Cause, DRAWN_ON_SPACES, ReadError};
use super::lines::{Line, Lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    /// `#..#`
    Packed,
    /// `# . . #`
    Spaced,
    /// `#,,,#`: a spreadsheet's export, where this byte ends each cell, and an empty one is white.
    Sheet(u8),
}

/// Whether a byte stands between or around cells, and is not one itself.
pub(super) fn is_filler(alphabet: &Alphabet, byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"') && alphabet.role(byte.into()).is_none()
}

/// The part of a line from its first cell to its last.
pub(super) fn content(alphabet: &Alphabet, text: &[u8]) -> Range<usize> {
    let end = text.iter().rposition(|&byte| !is_filler(alphabet, byte)).map_or(0, |last| last + 1);
    text[..end].iter().position(|&byte| !is_filler(alphabet, byte)).unwrap_or(0)..end
}

/// Whether a byte starts a character.
pub(super) fn starts_character(byte: u8) -> bool {
    byte & 0xc0 != 0x80
}

impl Dialect {
    /// Takes the dialect from the first row that has two cells. Rows with fewer leave it open: a
    /// tab before a lone cell may be indentation or an empty cell.
    pub fn detect(lines: &mut Lines, alphabet: &Alphabet) -> Result<Self, ReadError> {
        const LOOK_AHEAD: usize = 64 << 10;
        if alphabet.is_drawn_on_spaces() {
            return Ok(Self::Packed);
        }
        let sheet_in = |bytes: &[u8]| {
            let mut separators = b",;\t".iter().filter(|&&byte| is_filler(alphabet, byte));
            separators.find(|byte| bytes.contains(byte)).map(|&byte| Self::Sheet(byte))
        };
        lines.look_ahead(|lines| {
            let mut likely = None;
            while lines.held_bytes() < LOOK_AHEAD
                && let Some(line) = lines.next()?
            {
                let cells = &line.text[content(alphabet, line.text)];
                if let Some(second) = cells.iter().skip(1).position(|&byte| starts_character(byte))
                {
                    let rest = &cells[second + 1..];
                    let gap = &rest[..content(alphabet, rest).start];
                    let plain = if gap.is_empty() { Self::Packed } else { Self::Spaced };
                    return Ok(sheet_in(gap).unwrap_or(plain));
                }
                likely = likely.or(sheet_in(line.text));
            }
            Ok(likely.unwrap_or(Self::Packed))
        })
    }

    pub fn is_sheet(self) -> bool {
        matches!(self, Self::Sheet(_))
    }

    /// The part of a line that holds its row, or `None` if the line is blank.
    pub fn row_in(self, alphabet: &Alphabet, text: &[u8]) -> Option<Range<usize>> {
        match self {
            Self::Sheet(separator) if text.contains(&separator) => Some(0..text.len()),
            _ if alphabet.is_drawn_on_spaces() => Some(0..text.len()),
            _ => {
                let cells = content(alphabet, text);
                // A comma before the first cell is an empty cell, not indentation.
                let comma = text[..cells.start].iter().position(|byte| b",;".contains(byte));
                (!cells.is_empty()).then_some(comma.unwrap_or(cells.start)..cells.end)
            }
        }
    }

    /// Goes through a row that the kernel refused, a character at a time, up to the first symbol
    /// that is new to the alphabet or the first fault.
    pub fn inspect(
        self,
        alphabet: &mut Alphabet,
        line: Line,
        row: Range<usize>,
    ) -> Result<(), ReadError> {
        let text = line.text[row.clone()].utf8_chunks().next().map_or("", |chunk| chunk.valid());
        if let Some(zero) = memchr::memchr(0, line.text) {
            return Err(Cause::NotText.at(line.place(zero)));
        }
        let mut set_apart = true;
        for (offset, symbol) in text.char_indices() {
            let place = || line.place(row.start + offset);
            let mixed_spacing = || {
                let has_spaces = self == Self::Spaced || symbol == ' ';
                Cause::MixedSpacing.at(place()).hinting(has_spaces.then_some(DRAWN_ON_SPACES))
            };
            if symbol.is_ascii() && is_filler(alphabet, symbol as u8) {
                match (self, symbol as u8) {
                    (Self::Sheet(separator), byte) if byte == separator => set_apart = true,
                    (Self::Sheet(_), b' ' | b'\t' | b'"') => {}
                    (Self::Spaced, b' ' | b'\t' | b'"') => set_apart = true,
                    _ => return Err(mixed_spacing()),
                }
            } else if alphabet.learn(symbol).map_err(|cause| cause.at(place()))? {
                return Ok(());
            } else if !std::mem::take(&mut set_apart) && self != Self::Packed {
                return Err(mixed_spacing());
            }
        }
        Err(Cause::NotText.at(line.place(row.start + text.len())))
    }
}
