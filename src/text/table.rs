//! The rows of one puzzle, a byte a cell, held until its end shows what they come to.

use super::alphabet::{Alphabet, EMPTY, Sort};
use super::dialect::{Blanks, Dialect};
use super::error::Cause;
use super::lines::Mark;
use super::palette::{Fault, Palette, add_symbols};
use crate::{Cell, Size};

#[derive(Default)]
pub(super) struct Table {
    /// What the size line says, and the number of its cells if a spreadsheet saved it.
    pub size: Option<Size>,
    pub sheet_width: Option<usize>,
    pub dialect: Dialect,
    pub rows: Vec<Row>,
    /// The rows that have a symbol.
    pub filled: Vec<usize>,
    cells: Vec<u8>,
    pub symbols: Vec<u8>,
    widest: usize,
    /// The rows above the blank line or heading that parts two grids.
    pub seam: Option<usize>,
    /// An empty first row could belong to a heading.
    pub has_heading: bool,
    pub has_array: bool,
    /// Brackets make the rows a grid, however few they are.
    pub is_set_apart: bool,
    /// The number of columns that have labels.
    pub columns: Option<usize>,
    /// The number that labels the last row.
    pub label: Option<u64>,
    /// Rows may not leave off their trailing white, whatever the format says.
    pub is_strict: bool,
    indentation: usize,
    /// The first cell after spaces that could be cells.
    pub wide_gap: Option<Cell>,
    /// The cell before which every row has its one widest gap.
    pub aisle: Option<usize>,
}

pub(super) struct Row {
    pub start: Mark,
    cells: std::ops::Range<usize>,
    /// The number of its cells, with the empty ones at its end.
    pub length: usize,
}

impl Table {
    /// The length of the last row.
    pub fn width(&self) -> usize {
        self.rows.last().map_or(0, |row| row.length)
    }

    /// A row's cells, up to the last that is not empty.
    pub fn cells(&self, row: usize) -> &[u8] {
        self.rows.get(row).map_or(&[], |row| &self.cells[row.cells.clone()])
    }

    /// The symbol for white, if one is written.
    pub fn white(&self, alphabet: &Alphabet) -> Option<u8> {
        // An extra symbol is white only where no cell is empty, which is not known yet.
        let is_no_extra = |&code: &u8| alphabet.sort(code) != Sort::Extra;
        let paired = || Palette::of(alphabet, &self.symbols, false).ok()?.white.filter(is_no_extra);
        self.symbols
            .iter()
            .copied()
            .find(|&code| alphabet.sort(code) == Sort::White)
            .or_else(paired)
    }

    /// Adds a row, and says if it can be seen already not to fit.
    pub fn push(
        &mut self,
        start: Mark,
        cells: &[u8],
        blanks: Blanks,
        grids: usize,
    ) -> Result<(), Fault> {
        let (row, length) = (self.rows.len(), cells.len());
        let fault = |col, cause| (Cell { row, col }, cause);
        // A space that is a white cell is also a trailing blank.
        let cells =
            &cells[..cells.iter().rposition(|&code| code > b' ').map_or(0, |last| last + 1)];
        self.rows.push(Row { start, cells: self.cells.len()..self.cells.len(), length });
        self.widest = self.widest.max(self.size.map_or(length, Size::width));
        let so_far = Size::new(self.rows.len().div_ceil(grids), self.widest.max(1));
        let so_far = so_far.map_err(|error| {
            fault(if length > Size::MAX_SIDE { Size::MAX_SIDE } else { 0 }, error.into())
        })?;
        // A first row alone may start a board that is too large to hold; a second row may not.
        let held =
            self.size.filter(|_| !self.filled.is_empty() && !cells.is_empty()).unwrap_or(so_far);
        held.check_held().and(so_far.check_held()).map_err(|limit| fault(0, limit.into()))?;
        self.cells
            .try_reserve(cells.len())
            .map_err(|_| fault(0, Cause::OutOfMemory(self.cells.len() as u64)))?;
        self.cells.extend(cells);
        self.rows[row].cells.end = self.cells.len();
        if let Some(columns) = self.columns.filter(|&columns| columns != length) {
            return Err(fault(0, Cause::Ragged { found: length as u64, first: columns as u64 }));
        } else if cells.is_empty() {
            return Ok(());
        }
        add_symbols(&mut self.symbols, cells);
        self.filled.push(row);
        let (is_first, margin) =
            (self.filled.len() == 1, cells.iter().take_while(|&&code| code == EMPTY).count());
        self.wide_gap = self.wide_gap.or(blanks.wide_gap.map(|col| Cell { row, col }));
        self.aisle = blanks
            .wide_gap
            .filter(|&col| blanks.is_uneven && (is_first || self.aisle == Some(col)));
        let is_aligned =
            std::mem::replace(&mut self.indentation, blanks.indentation) == blanks.indentation;
        match self.size.map(|size| (size, size.height() * grids, size.width())) {
            Some((size, rows, _)) if self.filled.len() > rows => {
                Err(fault(0, Cause::TooManyRows { expected: rows as u64, size }))
            }
            Some((_, _, width)) if cells.len() > margin + width => Err(fault(
                width,
                Cause::RowTooLong { found: cells.len() as u64, expected: width as u64 },
            )),
            None if !is_first && !is_aligned => Err(fault(0, Cause::UnevenIndentation)),
            _ => Ok(()),
        }
    }
}
