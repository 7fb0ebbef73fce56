//! Rows that are already apart, as a JSON puzzle has them. Each character is a cell.

use std::io::{self, Read, Write};

use super::alphabet::{Alphabet, is_invisible};
use super::error::{Cause, ReadError};
use super::lines::Lines;
use super::{Document, Format, Symbols, palette, plain};
use crate::Size;

/// The size of the puzzle that has these rows.
pub(crate) fn size_of_rows(rows: &[String], format: Format) -> Result<Size, ReadError> {
    let visible = |row: &String| row.chars().filter(|&c| !is_invisible(c)).count();
    let mut widths = rows.iter().map(|row| if row.is_ascii() { row.len() } else { visible(row) });
    let width = if format.ragged { widths.max() } else { widths.next() };
    let width = width.ok_or_else(|| Cause::Empty.at(None))?;
    if !rows.len().is_multiple_of(format.layout.grids()) {
        return Err(Cause::OddRows(rows.len() as u64).at(None));
    }
    let held = Size::new(rows.len() / format.layout.grids(), width);
    Ok(format.layout.size_of(held.map_err(|error| Cause::from(error).at(None))?))
}

/// The document of this size that has these rows.
pub(crate) fn read_rows(
    rows: &[String],
    size: Size,
    format: Format,
    symbols: Option<Symbols>,
) -> Result<Document, ReadError> {
    /// Below this many cells, setting up the quick path costs more than it saves.
    const FEW_CELLS: usize = 256;
    let alphabet = Alphabet::new(format, symbols);
    if rows.len() * size.width() > FEW_CELLS && rows.iter().all(|row| row.len() == size.width()) {
        let lines = &mut Lines::new(Joined { rows, at: 0 });
        let plain = plain::read(lines, &alphabet, Some(size), |_, _| Ok(false))?;
        // A blank row would have been passed over.
        if let Some((plain, _)) = plain
            && plain.grid.height() * format.layout.grids() == rows.len()
        {
            return Ok(plain);
        }
    }
    document(rows, size, &alphabet).map_err(|cause| cause.at(None))
}

/// Rows as a text, with no copy of them all.
struct Joined<'a> {
    rows: &'a [String],
    /// How much of the first has been read.
    at: usize,
}

impl Read for Joined<'_> {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        let room = buffer.len();
        while let [row, rest @ ..] = self.rows
            && !buffer.is_empty()
        {
            self.at += buffer.write(&row.as_bytes()[self.at..])?;
            if buffer.write(b"\n")? == 1 {
                (self.rows, self.at) = (rest, 0);
            }
        }
        Ok(room - buffer.len())
    }
}

fn document(rows: &[String], size: Size, alphabet: &Alphabet) -> Result<Document, Cause> {
    let format = alphabet.format;
    let in_row = |row, cause| Cause::InRow { row: row as u64 + 1, cause: Box::new(cause) };
    if !format.layout.allows(rows.len(), size.height()) {
        return Err(Cause::WrongRowCount { found: rows.len() as u64, size });
    }
    // The rows are measured first, so that a size alone never causes a large allocation.
    let (mut cells, mut ends, mut codes) = (Vec::new(), vec![0], Vec::new());
    for (row, text) in rows.iter().enumerate() {
        alphabet.cells(text.as_bytes(), &mut codes).map_err(|cause| in_row(row, cause))?;
        if codes.len() > size.width() || codes.len() < size.width() && !format.ragged {
            return Err(in_row(row, Cause::WrongRowLength { found: codes.len() as u64, size }));
        }
        cells.extend(&codes);
        ends.push(cells.len());
    }
    let rows: Vec<_> = ends.windows(2).map(|ends| &cells[ends[0]..ends[1]]).collect();
    palette::document(alphabet, size, &rows).map_err(|(cell, cause)| in_row(cell.row, cause))
}

/// Reads a grid that stands on one line, with `/` between its rows.
pub(crate) fn read_slashed(text: &str, format: Format) -> Result<Document, ReadError> {
    let rows: Vec<String> = text.split('/').map(|row| row.trim().into()).collect();
    read_rows(&rows, size_of_rows(&rows, format)?, format, None)
}
