//! Why a file could not be read, and where.

use std::{fmt, io};

use super::lines::Mark;
use crate::wording::counted;
use crate::{Cell, Limit, Size, SizeError};

/// Why an input gave no grid.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The bytes could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The bytes have two readings, or none.
    #[error(transparent)]
    Invalid(Box<Invalid>),
}

/// A fault in an input. It is shown with its line and a pointer to the column.
///
/// ```
/// let error = "2\n#.\n#o\n".parse::<twotone::Grid>().unwrap_err();
/// assert_eq!(error.to_string().lines().collect::<Vec<_>>(), [
///     "line 3, column 2: 'o' is not a cell: black is one of # X x * 1 ■, white one of . 0 □",
///     "    #o",
///     "     ^",
///     "hint: name the symbols for black and white with --symbols, as in --symbols '@~'",
/// ]);
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Invalid {
    /// Where the fault is. Images have no lines.
    pub place: Option<Place>,
    /// What is wrong there.
    pub cause: Cause,
    /// What might put it right.
    pub hint: Option<&'static str>,
}

/// A place in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: u64,
    /// The character in that line, from 1.
    pub column: usize,
    excerpt: String,
    pointer: usize,
}

/// What is wrong with an input. Each message says it in full.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Cause {
    #[error("the input is empty")]
    Empty,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(
        "this line is past the limit of 16 MiB; a row has at most 1,000,000 cells, and a longer wiring needs JSON"
    )]
    LineTooLong,
    #[error("there is not enough memory for {}", counted(*.0, "cell"))]
    OutOfMemory(u64),
    #[error("{found:?} is not a cell: {expected}")]
    UnknownSymbol { found: char, expected: String },
    #[error("this is not UTF-8 text, UTF-16 with a byte-order mark, a PNG, a JPEG or a PBM")]
    NotText,
    #[error("{found:?} follows {earlier:?}, but one grid uses one symbol for each colour")]
    MixedSymbols { found: char, earlier: char },
    #[error("the cells are not all set apart in the same way")]
    MixedSpacing,
    #[error("the indentation is uneven, and with no size line that could change the figure")]
    UnevenIndentation,
    #[error("with no size line and no white symbol, these spaces could be white cells")]
    SpacesCouldBeCells,
    #[error("with no size line, this could be a white row or only make space")]
    BlankBetweenRaggedRows,
    #[error(
        "the rows above this one have blank lines between them, so it is unclear where a grid ends"
    )]
    UnevenSpacing,
    #[error("this gap could part two grids side by side; put one below the other")]
    SideBySide,
    #[error("this could be one row or a {0} × {0} board; put / between the rows of a board")]
    CouldBeSquare(u64),
    #[error(
        "{found:?} could be white here: choose with --symbols '{black}{found}' if it is, or else --symbols '{black}.'"
    )]
    CouldBeWhite { found: char, black: char },
    #[error("this cell says {found}, but has {} around it", counted(*.black, "black cell"))]
    WrongNumber { found: char, black: u64 },
    #[error("{0} is not one cell")]
    NotOneCell(String),
    #[error("the brackets here do not make rows of a grid, or are nested over 16 deep")]
    Brackets,
    #[error(
        "this is a puzzle with its game or rules, which is read only as JSON with no text before it"
    )]
    PuzzleInArray,
    #[error("a YAML list of strings is not read; take off the dashes, or put the list in brackets")]
    YamlStrings,
    #[error("the array is cut short: a bracket is not closed")]
    UnclosedArray,
    #[error("a rules line must stand above its puzzle's size line and rows")]
    StrayRules,
    #[error(
        "this grid has no rules line or size line, so the rules above might be meant for it too; give it its own"
    )]
    RulesInDoubt,
    #[error("this puzzle is two maps, and what is asked of it takes one grid")]
    PairAsOne,
    #[error("this map has no partner, and the puzzle takes two")]
    LoneMap,
    #[error(
        "beside another grid, this line could be a puzzle of one row, a stray row or an ornament"
    )]
    LoneRow,
    #[error("row {found} follows row {above}, so one may be missing")]
    SkippedRow { above: u64, found: u64 },
    #[error("another grid starts here, where only one is wanted")]
    AnotherGrid,
    #[error("this row is cut short: it has {}, but the size line says {expected}", counted(*.found, "cell"))]
    RowTooShort { found: u64, expected: u64 },
    #[error("this row has {}, but the size line says {expected}", counted(*.found, "cell"))]
    RowTooLong { found: u64, expected: u64 },
    #[error("this row has {}, but the first has {first}", counted(*.found, "cell"))]
    Ragged { found: u64, first: u64 },
    #[error("the input is cut short: it has {}, but its size of {size} needs {expected}", counted(*.found, "row"))]
    TooFewRows { found: u64, expected: u64, size: Size },
    #[error("the size of {size} allows only {}, and here is another", counted(*.expected, "row"))]
    TooManyRows { expected: u64, size: Size },
    #[error("{} cannot be two maps of one size", counted(*.0, "row"))]
    OddRows(u64),
    #[error("the maps are parted here into {above} and {below} rows, but they must be of one size")]
    UnequalMaps { above: u64, below: u64 },
    #[error("this could be the size line or the first row; write the size as HxW, above the rows")]
    SizeOrRow,
    #[error("this line could be words or a row of marks")]
    TitleOrMarks,
    #[error("row {row}: {cause}")]
    InRow { row: u64, cause: Box<Cause> },
    #[error("a size of {size} does not go with {}", counted(*.found, "row"))]
    WrongRowCount { found: u64, size: Size },
    #[error("a size of {size} does not go with a row of {}", counted(*.found, "cell"))]
    WrongRowLength { found: u64, size: Size },
    #[error("the image cannot be read: {0}")]
    Image(String),
    #[error("an image holds one grid, and this puzzle needs two")]
    ImageOfPair,
    #[error("the pixel in {0} is neither dark nor light")]
    GreyPixel(Cell),
    #[error("the image has a drawing, but no pixel of it is dark")]
    NothingDark,
    #[error(transparent)]
    UnclearImage(crate::image::Doubt),
}

pub(super) const DRAWN_ON_SPACES: &str = "to read a figure drawn on spaces, use --symbols '# '";

pub(super) const CELLS_APART: &str = "a cell is one character, and all rows have the same between their cells: nothing, spaces, commas, semicolons, tabs or bars";

pub(super) const ALL_TITLE: &str =
    "give each row a line of its own; if this is all title, put a size line below it";

pub(super) const COUNT_OF_PUZZLES: &str =
    "if the line above counts the puzzles, delete it; a size is N, or H W, on one line";

pub(super) const SIZE_OR_ROW: &str =
    "the first line could be a size or a row of digits; if it is a row, add a size line above it";

impl Place {
    /// A place whose line is not shown.
    pub(crate) fn bare(line: u64, column: usize) -> Self {
        Self { line, column, excerpt: String::new(), pointer: 0 }
    }

    /// The place of a line's byte, with enough of the line around it to be recognised.
    pub(super) fn new(start: Mark, line: &[u8], byte: usize) -> Self {
        const CONTEXT: usize = 36;
        let (before, after) = line.split_at(byte.min(line.len()));
        let after = String::from_utf8_lossy(&after[..after.len().min(4 * CONTEXT + 4)]);
        let before = String::from_utf8_lossy(before);
        let chars_before = before.chars().count();
        let skipped = chars_before.saturating_sub(CONTEXT);
        let mut excerpt = String::from(if start.column + skipped > 0 { "…" } else { "" });
        excerpt.extend(before.chars().skip(skipped).map(printable));
        let pointer = excerpt.chars().count();
        let mut rest = after.chars().map(printable);
        excerpt.extend(rest.by_ref().take(CONTEXT));
        excerpt.extend(rest.next().map(|_| '…'));
        Self { line: start.line, column: start.column + chars_before + 1, excerpt, pointer }
    }
}

/// A character that is safe to show: one that would steer a terminal, reorder text or break XML
/// becomes a visible stand-in.
pub fn printable(character: char) -> char {
    match character {
        '\t' => '→',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        control if control.is_control() => '\u{fffd}',
        plain => plain,
    }
}

impl Cause {
    /// What usually puts it right.
    fn hint(&self) -> Option<&'static str> {
        Some(match self {
            Self::UnknownSymbol { .. } | Self::MixedSymbols { .. } => {
                "name the symbols for black and white with --symbols, as in --symbols '@~'"
            }
            Self::UnevenIndentation | Self::SpacesCouldBeCells => DRAWN_ON_SPACES,
            Self::BlankBetweenRaggedRows | Self::UnevenSpacing => {
                "a size line above each grid settles it: N, or H W. Write out a white row that is blank"
            }
            Self::TitleOrMarks | Self::SideBySide | Self::CouldBeSquare(_) | Self::LoneRow => {
                "a size line above the rows settles it: N, or H W"
            }
            _ => return None,
        })
    }

    pub(crate) fn at(self, place: impl Into<Option<Place>>) -> ReadError {
        ReadError::Invalid(Box::new(Invalid { place: place.into(), cause: self, hint: None }))
    }
}

impl ReadError {
    /// Adds a hint, unless there is one.
    pub(super) fn hinting(mut self, hint: impl Into<Option<&'static str>>) -> Self {
        if let Self::Invalid(invalid) = &mut self {
            invalid.hint = invalid.hint.or(hint.into());
        }
        self
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = &self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        write!(f, "{}", self.cause)?;
        if let Some(place) = self.place.as_ref().filter(|place| !place.excerpt.is_empty()) {
            write!(f, "\n    {}\n    {:pad$}^", place.excerpt, "", pad = place.pointer)?;
        }
        self.hint.or(self.cause.hint()).map_or(Ok(()), |hint| write!(f, "\nhint: {hint}"))
    }
}
