//! A small number for each cell: its state, how often it is pressed, or its weight in a proof.

use std::{fmt, io};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::bits;
use crate::image::Foreground;
use crate::text::{self, Document, ExtraSymbols, Format, Writer};
use crate::{Cell, Grid, Limit, Size};

/// The most states that a light can have.
pub(super) const MAX_STATES: u8 = 10;

/// A rectangle of numbers from 0 to 9. Where all are 0 or 1, it takes no more room than a [`Grid`].
///
/// ```
/// use twotone::puzzles::lights::Digits;
///
/// let digits = Digits::from_fn("2x3".parse()?, |cell| (cell.row + 2 * cell.col) as u8)?;
/// assert_eq!(digits.to_string(), "024\n\
///                                 135\n");
/// assert_eq!((digits.get((1, 2)), digits.total()), (5, 15));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digits {
    /// A grid for each binary digit, from the lowest. The last is not all white, unless it is the first.
    planes: Vec<Grid>,
}

impl Digits {
    /// Asks for each cell's number, in reading order. One above 9 is taken as 9.
    pub fn from_fn(size: Size, mut digit: impl FnMut(Cell) -> u8) -> Result<Self, Limit> {
        size.check_held()?;
        let values: Vec<u8> = size.cells().map(|cell| digit(cell).min(MAX_STATES - 1)).collect();
        Ok(Self::from_values(size, &values))
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.planes[0].size()
    }

    /// A cell's number. Everything outside is 0.
    pub fn get(&self, cell: impl Into<Cell>) -> u8 {
        let cell = cell.into();
        self.planes.iter().rfold(0, |digit, plane| digit << 1 | u8::from(plane.get(cell)))
    }

    /// The sum of all the numbers.
    pub fn total(&self) -> u64 {
        self.planes.iter().rfold(0, |total, plane| 2 * total + plane.count())
    }

    /// The cells whose number is not 0.
    pub fn nonzero(&self) -> Grid {
        self.clone().into_nonzero()
    }

    pub(super) fn into_nonzero(self) -> Grid {
        let any = self.planes.into_iter().reduce(|any, plane| any.zip(&plane, |a, b| a | b));
        any.expect("there is a plane")
    }

    /// The cells whose number is odd. Where all are 0 or 1, that says everything.
    pub(super) fn odd(&self) -> &Grid {
        &self.planes[0]
    }

    /// Takes a number for each cell, in reading order.
    pub(super) fn from_values(size: Size, values: &[u8]) -> Self {
        let plane = |bit| {
            let mut grid = Grid::white(size);
            for (words, row) in grid.rows_mut().zip(values.chunks(size.width())) {
                for (word, cells) in words.iter_mut().zip(row.chunks(64)) {
                    *word = cells
                        .iter()
                        .rfold(0, |word, value| word << 1 | u64::from(value >> bit & 1));
                }
            }
            grid
        };
        let highest = values.iter().fold(1, |bits, value| bits | value).ilog2();
        Self { planes: (0..=highest).map(plane).collect() }
    }

    pub(super) fn values(&self) -> Vec<u8> {
        let (size, mut values) = (self.size(), vec![0; self.size().area() as usize]);
        for (bit, plane) in self.planes.iter().enumerate() {
            plane
                .black_cells()
                .for_each(|cell| values[cell.row * size.width() + cell.col] |= 1 << bit);
        }
        values
    }

    pub(super) fn add_one(&mut self, cell: Cell) {
        for bit in 0.. {
            if bit == self.planes.len() {
                self.planes.push(Grid::white(self.size()));
            }
            self.planes[bit].toggle(cell);
            if self.planes[bit].get(cell) {
                break;
            }
        }
    }

    /// Two of one size, joined cell by cell.
    pub(super) fn zip(&self, other: &Self, join: impl Fn(u8, u8) -> u8) -> Self {
        let mut values = self.values();
        values.iter_mut().zip(other.values()).for_each(|(a, b)| *a = join(*a, b));
        Self::from_values(self.size(), &values)
    }

    /// The cells that hold a number.
    pub(super) fn cells_with(&self, digit: u8) -> Grid {
        let mut cells = Grid::white(self.size());
        if digit >> self.planes.len() == 0 {
            cells.invert();
        }
        self.planes.iter().enumerate().fold(cells, |cells, (bit, plane)| {
            let unwanted = if digit >> bit & 1 == 1 { 0 } else { u64::MAX };
            cells.zip(plane, |cells, plane| cells & (plane ^ unwanted))
        })
    }

    /// The first cell whose number is `states` or more.
    pub(super) fn first_past(&self, states: u8) -> Option<Cell> {
        let could_be = 1 << self.planes.len() > states;
        could_be.then(|| self.size().cells().find(|&cell| self.get(cell) >= states)).flatten()
    }

    /// What a board of lights with this many states holds.
    pub(super) fn format(states: u8) -> Format {
        const MEANINGS: [&str; MAX_STATES as usize - 1] = [
            "_ is allowed too; digits above 1 need --states",
            "with 3 states the digits go up to 2; _ is a hole",
            "with 4 states the digits go up to 3; _ is a hole",
            "with 5 states the digits go up to 4; _ is a hole",
            "with 6 states the digits go up to 5; _ is a hole",
            "with 7 states the digits go up to 6; _ is a hole",
            "with 8 states the digits go up to 7; _ is a hole",
            "with 9 states the digits go up to 8; _ is a hole",
            "with 10 states the digits go up to 9; _ is a hole",
        ];
        let more = usize::from(states.clamp(2, MAX_STATES) - 2);
        let extra = ExtraSymbols { symbols: &"_23456789"[..=more], meaning: MEANINGS[more] };
        Format { extra, foreground: Foreground::Bright, often_flat: true, ..Format::BOARD }
    }

    /// The states in a document of [such a format](Self::format), and its holes if it has any.
    pub(super) fn from_document(document: Document) -> (Self, Option<Grid>) {
        let Document { size, grid, extra, symbols, .. } = document;
        let Some(extra) = extra.as_ref().filter(|_| !symbols.is_empty()) else {
            return (grid.into(), extra);
        };
        let (mut values, mut holes) = (Self::from(grid).values(), None);
        for (cell, symbol) in extra.black_cells().zip(symbols) {
            match symbol {
                b'_' => holes.get_or_insert_with(|| Grid::white(size)).set(cell, true),
                digit => values[cell.row * size.width() + cell.col] = digit - b'0',
            }
        }
        (Self::from_values(size, &values), holes)
    }

    /// Writes `.` and `#` for two states, digits for more, and `_` for a hole.
    pub(super) fn write(
        &self,
        out: &mut Writer,
        states: u8,
        holes: Option<&Grid>,
    ) -> io::Result<()> {
        match holes {
            Some(holes) if states == 2 => return out.layers(self.odd(), holes, *b".#_"),
            None if states == 2 => return out.grid(self.odd(), *b".#"),
            _ => {}
        }
        let mut text = vec![0; self.size().width()];
        (0..self.size().height()).try_for_each(|row| {
            text.fill(b'0');
            for (bit, plane) in self.planes.iter().enumerate() {
                bits::ones(plane.row(row)).for_each(|col| text[col] += 1 << bit);
            }
            let holes = holes.map_or(&[][..], |holes| holes.row(row));
            bits::ones(holes).for_each(|col| text[col] = b'_');
            out.text_row(&text)
        })
    }
}

/// 1 where the grid is black.
impl From<Grid> for Digits {
    fn from(grid: Grid) -> Self {
        Self { planes: vec![grid] }
    }
}

/// The rows, each on a line.
impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::to_string(|out| self.write(out, MAX_STATES, None)))
    }
}

/// Its rows, as strings.
impl Serialize for Digits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.to_string().lines())
    }
}

impl<'de> Deserialize<'de> for Digits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (rows, format) = (Vec::deserialize(deserializer)?, Self::format(MAX_STATES));
        let document = text::size_of_rows(&rows, format)
            .and_then(|size| text::read_rows(&rows, size, format, None));
        Ok(Self::from_document(document.map_err(serde::de::Error::custom)?).0)
    }
}
