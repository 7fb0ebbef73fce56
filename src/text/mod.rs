//! Reading and writing grids, once for all puzzles.
//!
//! [`read`] takes a grid as people save it: see `docs/formats.md` for the forms. Nothing is guessed:
//! a file with two readings, or none, is an error that names its line, column and cause.
//!
//! ```
//! use twotone::Grid;
//!
//! let clean: Grid = "2 3\n#.#\n.#.\n".parse()?;
//! assert_eq!(clean, "My figure\r\n2,3\r\nx,,x\r\n,x,\r\n".parse()?);
//! assert_eq!(clean, "■ □ ■\n□ ■".parse()?);
//! # Ok::<(), twotone::text::ReadError>(())
//! ```
//!
//! A text goes forwards through these steps, a puzzle at a time:
//!
//! | Step | Files |
//! |---|---|
//! | Bytes into lines, and lines into puzzles | `lines`, `stream`, `head`, `size_line`, `blocks`, `boundary` |
//! | A line into words or a row of symbols | `scanner`, `style`, `forms`, `prose`, `dialect`, `array`, `alphabet` |
//! | Rows into a rectangle, and symbols into colours | `table`, `shape`, `palette` |
//!
//! Plain rows skip the last two: `plain` hands them to the vector kernel in `pack`.

mod alphabet;
mod array;
mod blocks;
mod boundary;
mod dialect;
mod edit;
mod error;
mod forms;
mod head;
mod image;
pub(crate) mod lettering;
mod lines;
pub(crate) mod pack;
mod palette;
mod plain;
mod prose;
mod rows;
mod scanner;
mod shape;
mod size_line;
mod stream;
mod style;
mod table;
#[cfg(test)]
mod tests;
mod tokens;
mod writer;

use std::io::{Cursor, Read};
use std::str::FromStr;

pub(crate) use alphabet::is_invisible;
pub use alphabet::{Symbols, SymbolsError};
pub use error::{Cause, Invalid, Place, ReadError, printable};
pub(crate) use forms::{TITLE_MARK, is_marked};
pub(crate) use image::read_image;
pub(crate) use lines::Lines;
pub(crate) use prose::{could_be_title, is_words};
pub(crate) use rows::{read_rows, read_slashed, size_of_rows};
pub(crate) use stream::Text;
pub(crate) use tokens::quoted;
pub use tokens::{FormatError, Tokens};
pub use writer::{Style, Writer};
pub(crate) use writer::{to_rows, to_string};

use crate::image::{Choices, Foreground, MAX_BYTES, SIGNATURE_BYTES, is_image};
use crate::{Grid, Size};

/// What a puzzle's input holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub(crate) layout: Layout,
    pub(crate) extra: ExtraSymbols,
    /// With no size line, rows may leave off their trailing white.
    pub(crate) ragged: bool,
    /// A white cell may be written as the number of black cells around it.
    pub(crate) numbered: bool,
    /// People write a square board as one string of digits, so such a row alone is in doubt.
    pub(crate) often_flat: bool,
    /// Which cells of a drawn board are the black ones.
    pub(crate) foreground: Foreground,
}

impl Format {
    /// One black and white rectangle.
    pub const BOARD: Self = Self {
        layout: Layout::One,
        extra: ExtraSymbols::NONE,
        ragged: false,
        numbered: false,
        often_flat: false,
        foreground: Foreground::Dark,
    };
    /// One figure on a white ground.
    pub const FIGURE: Self = Self { ragged: true, foreground: Foreground::Figure, ..Self::BOARD };
}

/// How many rows follow a size line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    One,
    /// Two grids of one size. They have no extra symbols.
    Pair,
    FirstRowOrAll,
}

impl Layout {
    pub fn grids(self) -> usize {
        if self == Self::Pair { 2 } else { 1 }
    }

    fn allows(self, rows: usize, height: usize) -> bool {
        rows == height * self.grids() || self == Self::FirstRowOrAll && rows == 1
    }

    /// The puzzle's size where no size line gives it: a first row alone starts a square.
    pub fn size_of(self, held: Size) -> Size {
        let is_first_row = self == Self::FirstRowOrAll && held.height() == 1;
        if is_first_row { Size::of(held.width(), held.width()) } else { held }
    }
}

/// The characters that a game takes for cells besides black and white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExtraSymbols {
    /// They are ASCII, and none is a usual symbol for a colour.
    pub symbols: &'static str,
    /// A clause that says what they are, for a message.
    pub meaning: &'static str,
}

impl ExtraSymbols {
    pub const NONE: Self = Self { symbols: "", meaning: "" };

    fn contains(self, symbol: char) -> bool {
        self.symbols.contains(symbol)
    }

    pub fn has_digits(self) -> bool {
        self.symbols.contains(|symbol: char| symbol.is_ascii_digit())
    }

    /// Whether a document must say which of them each such cell holds.
    pub fn is_several(self) -> bool {
        self.symbols.len() > 1
    }

    fn only(self) -> Option<char> {
        self.symbols.chars().next().filter(|_| !self.is_several())
    }
}

/// What an input held, before any puzzle gives it a meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// The first line above the size line.
    pub title: Option<String>,
    pub(crate) format: Format,
    /// The puzzle's size. It is the grid's, unless only a first row was given.
    pub(crate) size: Size,
    /// The black cells. Cells with an extra symbol are white here.
    pub(crate) grid: Grid,
    /// The second grid of a [`Layout::Pair`].
    pub(crate) second: Option<Grid>,
    /// The cells with an extra symbol, if there are any.
    pub(crate) extra: Option<Grid>,
    /// Where the format has several, the symbol on each of those cells, in reading order.
    pub(crate) symbols: Vec<u8>,
}

impl Document {
    /// One black and white grid.
    fn new(format: Format, size: Size, grid: Grid) -> Self {
        Self { title: None, format, size, grid, second: None, extra: None, symbols: Vec::new() }
    }
}

/// Reads one grid to its end: text, or a PNG, JPEG or PBM. `input` needs no buffer.
///
/// This reads cells alone. For puzzles with their rules, see [`file`](crate::file).
pub fn read(
    input: impl Read,
    format: Format,
    symbols: Option<Symbols>,
) -> Result<Document, ReadError> {
    match Source::open(Box::new(input))? {
        Source::Image(file) => Ok(read_image(&file, format, Choices::default())?.0),
        Source::Text(lines) => Text::new(lines, symbols, |_| false).only(format),
    }
}

/// An input, once its first bytes have told what it is.
pub(crate) enum Source<'a> {
    Image(Vec<u8>),
    Text(Lines<'a>),
}

impl<'a> Source<'a> {
    pub fn open(mut input: Box<dyn Read + 'a>) -> Result<Self, ReadError> {
        let mut start = Vec::new();
        input.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut start)?;
        if !is_image(&start) {
            return Ok(Self::Text(Lines::new(Cursor::new(start).chain(input))));
        }
        input.take(MAX_BYTES).read_to_end(&mut start)?;
        Ok(Self::Image(start))
    }
}

/// Tells a line that names a game, such as a rules line. Which games there are is not known here.
pub(crate) type IsRulesLine = fn(&[u8]) -> bool;

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads a [`Format::FIGURE`].
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read(text.as_bytes(), Format::FIGURE, None)?.grid)
    }
}
