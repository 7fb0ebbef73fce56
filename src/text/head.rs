//! What stands above the rows: a title and a size line.

use super::Layout;
use super::alphabet::{Alphabet, Role};
use super::dialect::{content, is_filler, starts_character};
use super::error::{Cause, Place, ReadError};
use super::lines::Lines;
use crate::{Size, SizeError};

/// A size line must start within this many bytes of the first line that is not blank.
const LONGEST_TITLE: usize = 4096;

#[derive(Default)]
pub(super) struct Head {
    pub title: Option<String>,
    pub size: Option<Size>,
    /// Where the size line is.
    pub place: Option<Place>,
    /// The first line is a number made of cell symbols, so a fault below it may mean that it was
    /// meant the other way.
    pub doubtful: bool,
    /// The size line is set apart as in a spreadsheet.
    pub is_from_sheet: bool,
    /// The number of a first line that could be a title, had it a size line below it.
    lone_title: Option<u64>,
}

impl Head {
    /// Takes the title and size line from `lines`, or nothing but blank lines if there is no size line.
    pub fn read(lines: &mut Lines, alphabet: &Alphabet, layout: Layout) -> Result<Self, ReadError> {
        lines.look_ahead(|lines| {
            let (mut title, mut lone_title) = (None, None);
            while lines.held_bytes() <= LONGEST_TITLE
                && let Some(line) = lines.next()?
            {
                let span = content(alphabet, line.text.trim_ascii_end());
                let text = line.text[span.clone()].trim_ascii();
                if line.text.iter().all(|&byte| byte == b' ') && title.is_none() {
                    lines.keep();
                } else if let Some(size) = size_line(line.text) {
                    let as_row = DigitRow::of(alphabet, line.text);
                    let number = NumberLine { size, as_row, surely_a_row: is_no_number(text) };
                    let place = line.place(span.start);
                    let is_from_sheet =
                        line.text.trim_ascii().iter().any(|byte| b",;\t".contains(byte));
                    let head = Self { title, place: Some(place), is_from_sheet, ..Self::default() };
                    return number.settle(lines, alphabet, layout, head, lone_title);
                } else if is_plain_row(alphabet, text) {
                    break;
                } else if !text.is_empty() {
                    lone_title.get_or_insert(line.number);
                    title.get_or_insert_with(|| String::from_utf8_lossy(text).into_owned());
                }
            }
            Ok(Self { lone_title, ..Self::default() })
        })
    }

    /// Adds to a fault in the rows what the head may have to do with it.
    pub fn explain(&self, mut error: ReadError) -> ReadError {
        if let ReadError::Invalid(invalid) = &mut error {
            let line = invalid.place.as_ref().map(|place| place.line);
            if self.lone_title.is_some() && line == self.lone_title {
                invalid.hint = Some("if this is a title, put a size line below it: N, or H W");
            }
        }
        error.hinting(self.doubtful.then_some(
            "the first line could be a size or a row of digits; if it is a row, add a size line above it",
        ))
    }
}

/// A line of one or two integers, which may also read as a row of digits.
struct NumberLine {
    size: Result<Size, SizeError>,
    as_row: Option<DigitRow>,
    surely_a_row: bool,
}

impl NumberLine {
    fn settle(
        self,
        lines: &mut Lines,
        alphabet: &Alphabet,
        layout: Layout,
        head: Head,
        lone_title: Option<u64>,
    ) -> Result<Head, ReadError> {
        let doubtful = self.as_row.is_some();
        if doubtful {
            if self.is_a_row(lines, alphabet, layout)? {
                return Ok(Head { doubtful: !self.surely_a_row, lone_title, ..Head::default() });
            }
            lines.return_to_line_after(head.place.as_ref().map_or(0, |place| place.line))?;
        }
        lines.keep();
        let size = self.size.map_err(|error| Cause::from(error).at(head.place.clone()))?;
        Ok(Head { size: Some(size), doubtful, ..head })
    }

    /// A row only if it fits the next row and, as a size, does not agree with the rows.
    fn is_a_row(
        &self,
        lines: &mut Lines,
        alphabet: &Alphabet,
        layout: Layout,
    ) -> Result<bool, ReadError> {
        let mut next_row = || -> Result<_, ReadError> {
            while let Some(line) = lines.next()? {
                if !line.text.trim_ascii().is_empty() {
                    return Ok(Some(DigitRow::of(alphabet, line.text)));
                }
            }
            Ok(None)
        };
        let (this, next) = match (self.as_row, next_row()?) {
            (Some(this), Some(Some(next))) if !self.surely_a_row => (this, next),
            (_, Some(None)) => return Ok(false),
            _ => return Ok(self.surely_a_row),
        };
        match self.size {
            Ok(size) if this.cells != next.cells || !next.fits(size.width()) => {
                Ok(this.cells == next.cells)
            }
            Ok(size) => {
                let mut rows = 1;
                while rows <= 2 * size.height() && next_row()?.is_some() {
                    rows += 1;
                }
                Ok(!layout.allows(rows, size.height()))
            }
            Err(_) => Ok(true),
        }
    }
}

/// The width of a line whose cells are all digits, or of the third kind.
#[derive(Clone, Copy)]
struct DigitRow {
    cells: usize,
    /// The cells up to the last that is not empty.
    filled: usize,
}

impl DigitRow {
    fn of(alphabet: &Alphabet, text: &[u8]) -> Option<Self> {
        let is_cell = |&byte: &u8| !is_filler(alphabet, byte) && starts_character(byte);
        let is_digit_cell = |&byte: &u8| match alphabet.role(byte.into()) {
            Some(Role::Third) => true,
            role => role.is_some() && byte.is_ascii_digit(),
        };
        let span = content(alphabet, text);
        let symbols = text.iter().filter(|byte| is_cell(byte)).count();
        let packed = symbols > 1 && symbols == span.len();
        let touching = text.windows(2).any(|pair| pair.iter().all(is_cell));
        if !text.iter().filter(|byte| is_cell(byte)).all(is_digit_cell) || touching && !packed {
            return None;
        }
        let fields = |text: &[u8]| 1 + text.iter().filter(|byte| b",;\t".contains(byte)).count();
        let spaced = symbols > 1 && fields(&text[span.clone()]) == 1;
        Some(match packed || spaced {
            true => Self { cells: symbols, filled: symbols },
            false => Self { cells: fields(text), filled: fields(&text[..span.end]) },
        })
    }

    fn fits(self, width: usize) -> bool {
        (self.filled..=self.cells).contains(&width)
    }
}

/// Reads `N` or `H W`, perhaps as cells of a spreadsheet.
fn size_line(text: &[u8]) -> Option<Result<Size, SizeError>> {
    let text = str::from_utf8(text).ok()?.trim_end_matches([' ', '\t', ',', ';', '"']).trim_start();
    let (height, width) =
        text.split_once([',', ';', '\t']).or(text.split_once(' ')).unwrap_or((text, text));
    let side = |field: &str| {
        let digits = field.trim_matches([' ', '"']);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    Some(Size::new(side(height)?, side(width)?))
}

/// Digits that nobody would write as a size: with a leading 0, or too many and not a power of ten.
fn is_no_number(digits: &[u8]) -> bool {
    let is_round = digits.iter().skip(1).all(|&digit| digit == b'0');
    let is_long = digits.len() > 6 && !is_round;
    digits.len() > 1 && digits.iter().all(u8::is_ascii_digit) && (digits[0] == b'0' || is_long)
}

/// Whether a line holds cells alone, none of them a mark. Such a line is never a title.
fn is_plain_row(alphabet: &Alphabet, text: &[u8]) -> bool {
    let fits = |symbol: char| match alphabet.role(symbol) {
        Some(Role::Third) => !symbol.is_alphabetic(),
        Some(_) => true,
        None => symbol.is_ascii() && is_filler(alphabet, symbol as u8),
    };
    text.len() > LONGEST_TITLE
        || !text.is_empty() && String::from_utf8_lossy(text).chars().all(fits)
}
