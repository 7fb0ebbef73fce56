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

mod alphabet;
mod bitmap;
mod body;
mod dialect;
mod edit;
mod error;
mod gather;
mod head;
mod lines;
mod pack;
mod plane;
mod shape;
#[cfg(test)]
mod tests;
mod tokens;
mod writer;

use std::io::Read;
use std::str::FromStr;

use alphabet::Alphabet;
pub use alphabet::{Symbols, SymbolsError};
use body::Body;
use dialect::Dialect;
pub use error::{Cause, Invalid, Place, ReadError, printable};
use head::Head;
use lines::Lines;
pub(crate) use tokens::quoted;
pub use tokens::{FormatError, Tokens};
pub(crate) use writer::to_string;
pub use writer::{Style, Writer};

use crate::{Grid, Size};

/// What a puzzle's input holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub(crate) layout: Layout,
    pub(crate) third: Third,
    /// With no size line, rows may leave off their trailing white.
    pub(crate) ragged: bool,
}

impl Format {
    /// One black and white rectangle.
    pub const BOARD: Self = Self { layout: Layout::One, third: Third::None, ragged: false };
    /// One figure on a white ground.
    pub const FIGURE: Self = Self { ragged: true, ..Self::BOARD };
}

/// How many rows follow a size line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    One,
    /// Two grids of one size. They have no third kind of cell.
    Pair,
    FirstRowOrAll,
}

impl Layout {
    fn grids(self) -> usize {
        if self == Self::Pair { 2 } else { 1 }
    }

    fn allows(self, rows: usize, height: usize) -> bool {
        rows == height * self.grids() || self == Self::FirstRowOrAll && rows == 1
    }

    /// The puzzle's size where no size line gives it: a first row alone starts a square.
    fn size_of(self, held: Size) -> Size {
        let is_first_row = self == Self::FirstRowOrAll && held.height() == 1;
        if is_first_row { Size::of(held.width(), held.width()) } else { held }
    }
}

/// A kind of cell besides black and white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Third {
    None,
    /// One ASCII character, such as `?` or `_`.
    Symbol(char),
    /// The ASCII letters other than `X` and `x`.
    Letters,
}

/// What an input held, before any puzzle gives it a meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// The first line above the size line.
    pub title: Option<String>,
    pub(crate) format: Format,
    /// The puzzle's size. It is the grid's, unless only a first row was given.
    pub(crate) size: Size,
    /// The black cells. Cells of the third kind are white here.
    pub(crate) grid: Grid,
    /// The second grid of a [`Layout::Pair`].
    pub(crate) second: Option<Grid>,
    /// The cells of the third kind, if there are any.
    pub(crate) third: Option<Grid>,
    /// For [`Third::Letters`], the letter on each of those cells, in reading order.
    pub(crate) letters: Vec<u8>,
}

/// Reads text, or a PNG or PBM with one pixel a cell, to its end. `input` needs no buffer.
pub fn read(
    mut input: impl Read,
    format: Format,
    symbols: Option<Symbols>,
) -> Result<Document, ReadError> {
    read_any(&mut input, format, symbols)
}

fn read_any(
    input: &mut dyn Read,
    format: Format,
    symbols: Option<Symbols>,
) -> Result<Document, ReadError> {
    let mut start = Vec::new();
    input.take(bitmap::SIGNATURE_BYTES).read_to_end(&mut start)?;
    let input = start.chain(input);
    if !bitmap::is_image(&start) {
        return read_text(&mut Lines::new(input), format, Alphabet::new(symbols, format.third));
    }
    if format.layout == Layout::Pair {
        return Err(Cause::ImageOfPair.at(None));
    }
    let grid = bitmap::read(input)?;
    let size = format.layout.size_of(grid.size());
    Ok(Document { title: None, format, size, grid, second: None, third: None, letters: Vec::new() })
}

fn read_text(lines: &mut Lines, format: Format, alphabet: Alphabet) -> Result<Document, ReadError> {
    let head = Head::read(lines, &alphabet, format.layout)?;
    if let Some(size) = head.size.filter(|_| format.layout != Layout::FirstRowOrAll) {
        size.check_held().map_err(|limit| Cause::from(limit).at(head.place.clone()))?;
    }
    // Rows of unequal length below a number could as well be a damaged file with a size line.
    let strict = Format { ragged: format.ragged && !head.doubtful, ..format };
    let dialect = match head.size {
        Some(size) if size.width() == 1 && !head.is_from_sheet => Dialect::Packed,
        _ => Dialect::detect(lines, &alphabet)?,
    };
    match Body::new(strict, head.size, alphabet, dialect).read(lines) {
        Ok(document) => Ok(Document { title: head.title, format, ..document }),
        Err(error) => Err(head.explain(error)),
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads a [`Format::FIGURE`].
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read(text.as_bytes(), Format::FIGURE, None)?.grid)
    }
}
