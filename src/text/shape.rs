//! The height and width that a puzzle's rows come to, and the doubts that leave them open.
//!
//! Most of the doubts are a spreadsheet's: an empty cell or row is white, or else only padding.

use super::alphabet::{Alphabet, EMPTY, Sort};
use super::error::Cause;
use super::palette::{self, Fault, Palette};
use super::table::Table;
use super::{Document, Layout};
use crate::{Cell, Size};

struct Shape<'t> {
    table: &'t Table,
    alphabet: &'t Alphabet,
    has_white: bool,
    /// The empty columns at the left that are only padding.
    margin: usize,
    /// Where white has a symbol and no cell between others is empty, empty cells are only padding.
    empty_is_white: bool,
}

/// A fault in the row past the last is at the puzzle's end.
pub(super) fn document(table: &Table, alphabet: &Alphabet) -> Result<Document, Fault> {
    let filled = || table.filled.iter().map(|&row| table.cells(row));
    let has_white = table.white(alphabet).is_some();
    let is_wide = table.size.is_none_or(|size| filled().any(|cells| cells.len() > size.width()));
    let margins = filled().map(|cells| cells.iter().take_while(|&&code| code == EMPTY).count());
    let margin = margins.min().filter(|_| is_wide).unwrap_or(0);
    let empty_is_white = alphabet.is_drawn_on_spaces()
        || !has_white
        || filled().any(|cells| cells[margin..].contains(&EMPTY));
    let margin = if empty_is_white { 0 } else { margin };

    let shape = Shape { table, alphabet, has_white, margin, empty_is_white };
    let (size, kept) = match table.size {
        Some(size) => (size, shape.rows_under(size)?),
        None => shape.size_and_rows()?,
    };
    let rows: Vec<_> =
        kept.iter().map(|&row| table.cells(row).get(margin..).unwrap_or_default()).collect();
    palette::document(alphabet, size, &rows)
        .map_err(|(cell, cause)| (Cell::new(kept[cell.row], margin + cell.col), cause))
}

fn fault<T>(row: usize, col: usize, cause: Cause) -> Result<T, Fault> {
    Err((Cell { row, col }, cause))
}

impl Shape<'_> {
    /// The rows of a puzzle with a size line. Those past the table's end are white.
    fn rows_under(&self, size: Size) -> Result<Vec<usize>, Fault> {
        let (Table { rows, filled, sheet_width, .. }, layout) =
            (self.table, self.alphabet.format.layout);
        let (count, needed, width) = (rows.len(), size.height() * layout.grids(), size.width());
        // A spreadsheet saves a rectangle, and leaves out the empty rows and columns beyond it.
        let is_trimmed = self.empty_is_white
            && !filled.is_empty()
            && rows.iter().all(|row| Some(row.length) == *sheet_width);
        for &row in filled {
            let (end, length, expected) =
                (self.table.cells(row).len(), rows[row].length, width as u64);
            if end > self.margin + width {
                return fault(
                    row,
                    self.margin + width,
                    Cause::RowTooLong { found: (end - self.margin) as u64, expected },
                );
            } else if length < self.margin + width
                && !is_trimmed
                && !self.alphabet.is_drawn_on_spaces()
            {
                return fault(
                    row,
                    length,
                    Cause::RowTooShort { found: (length - self.margin) as u64, expected },
                );
            }
        }
        let (allows, expected) = (|rows| layout.allows(rows, size.height()), needed as u64);
        let is_empty = |row: usize| row < count && self.table.cells(row).is_empty();
        // An empty row between two grids could be a white one or only make space.
        let may_be_low = layout == Layout::One
            || layout == Layout::Pair && count > size.height() && !is_empty(size.height());
        if allows(filled.len()) && !(self.empty_is_white && allows(count)) {
            return Ok(filled.clone());
        } else if allows(count) || count < needed && is_trimmed && may_be_low {
            return Ok((0..if allows(count) { count } else { needed }).collect());
        } else if count < needed {
            return fault(count, 0, Cause::TooFewRows { found: count as u64, expected, size });
        }
        // Empty rows may be dropped if only one run of them lies above, between or below the grids.
        let mut seams = (0..=needed).step_by(size.height()).filter(|&seam| is_empty(seam));
        let spacers = seams.next().map(|seam| seam..seam + count - needed);
        let is_only = seams.next().is_none() || filled.is_empty();
        match spacers.filter(|spacers| is_only && spacers.clone().all(is_empty)) {
            Some(spacers) => Ok((0..spacers.start).chain(spacers.end..count).collect()),
            None => fault(
                (needed..count).find(|&row| !is_empty(row)).unwrap_or(count),
                0,
                Cause::TooManyRows { expected, size },
            ),
        }
    }

    /// The size and rows of a puzzle with no size line.
    fn size_and_rows(&self) -> Result<(Size, Vec<usize>), Fault> {
        let (table @ Table { rows, filled, .. }, format) = (self.table, self.alphabet.format);
        let (Some(&first), Some(&last)) = (filled.first(), filled.last()) else {
            return fault(0, 0, Cause::Empty);
        };
        let on_spaces = self.alphabet.is_drawn_on_spaces();
        let kept: Vec<_> = match self.empty_is_white {
            _ if on_spaces => (first..=last).collect(),
            true => (0..rows.len()).collect(),
            false => filled.clone(),
        };
        let length = |row: usize| match table.cells(row).len() {
            0 if on_spaces => 0,
            _ if self.empty_is_white => rows[row].length,
            end => end - self.margin,
        };
        self.check_doubts(first, last)?;
        // Dashes of another length may be a line between two figures. And nobody draws a ragged
        // figure that is all white: its squares were meant as cells.
        let is_white = table.symbols.iter().all(|&code| self.alphabet.sort(code) == Sort::White);
        let may_be_ragged = on_spaces
            || format.ragged && !table.is_strict && !table.symbols.contains(&b'-') && !is_white
            || !self.empty_is_white
                && filled.iter().all(|&row| rows[row].length == rows[first].length);
        let above = table.seam.map_or(0, |seam| kept.partition_point(|&row| row < seam));
        let (below, width) =
            (kept.len() - above, kept.iter().map(|&row| length(row)).max().unwrap_or(0));
        if let Some(&row) = kept.iter().find(|&&row| !may_be_ragged && length(row) != length(first))
        {
            let cause = Cause::Ragged { found: length(row) as u64, first: length(first) as u64 };
            fault(row, self.margin + length(row).min(length(first)), cause)
        } else if above > 0 && below > 0 && above != below {
            fault(kept[above], 0, Cause::UnequalMaps { above: above as u64, below: below as u64 })
        } else if !kept.len().is_multiple_of(format.layout.grids()) {
            fault(rows.len(), 0, Cause::OddRows(kept.len() as u64))
        } else if format.often_flat
            && kept.len() == 1
            && width > 4
            && width.isqrt().pow(2) == width
            && table.cells(last).iter().all(u8::is_ascii_digit)
        {
            fault(last, 0, Cause::CouldBeSquare(width.isqrt() as u64))
        } else {
            Ok((format.layout.size_of(Size::of(kept.len() / format.layout.grids(), width)), kept))
        }
    }

    /// Refuses rows that a size line would make certain, and that could be something else without.
    fn check_doubts(&self, first: usize, last: usize) -> Result<(), Fault> {
        let table @ Table { filled, .. } = self.table;
        let is_gap =
            |col: usize, row| matches!(table.cells(row).get(col - 1..), Some([1..=255, EMPTY, ..]));
        let is_aisle = |&col: &usize| self.has_white && filled.iter().all(|&row| is_gap(col, row));
        // Empty rows that are only padding may make a grid double-spaced, or part two maps.
        let step = |index: usize| filled[index] - filled[index - 1];
        let least = (1..filled.len()).map(step).min().filter(|_| !self.empty_is_white);
        let is_seam =
            |index| self.alphabet.format.layout == Layout::Pair && 2 * index == filled.len();
        let is_odd_step =
            |&index: &usize| least.is_some_and(|least| step(index) > least) && !is_seam(index);
        // Below a heading, an empty row or the only dashes may belong to it.
        let is_underline = table.cells(first).iter().all(|&code| code == b'-')
            && !filled[1..].iter().any(|&row| table.cells(row).contains(&b'-'));
        if let Some(row) = [first, last].into_iter().find(|&row| self.could_be_words(row)) {
            fault(row, 0, Cause::TitleOrMarks)
        } else if let Some(cell) = table.wide_gap.filter(|_| !self.has_white) {
            Err((cell, Cause::SpacesCouldBeCells))
        } else if first < last
            && let Some(col) = table.aisle.or((1..table.cells(first).len()).find(is_aisle))
        {
            fault(first, col, Cause::SideBySide)
        } else if let Some(index) = (1..filled.len()).find(is_odd_step) {
            fault(filled[index - 1] + 1, 0, Cause::BlankBetweenRaggedRows)
        } else if table.has_heading
            && (is_underline || first > 0 && self.empty_is_white && table.dialect.is_sheet())
        {
            fault(0, 0, Cause::BlankBetweenRaggedRows)
        } else {
            Ok(())
        }
    }

    /// Where letters are marks: whether an outer row is a first row of them alone, or has a run of
    /// letters of which one is on no other cell.
    fn could_be_words(&self, row: usize) -> bool {
        let (table, cells) = (self.table, self.table.cells(row));
        let is_extra = |code: u8| self.alphabet.sort(code) == Sort::Extra;
        let is_letter = |code: &u8| code.is_ascii_alphabetic() && is_extra(*code);
        let has_colour = |row: usize| {
            let has_spaces =
                !table.dialect.is_sheet() && table.rows[row].length > table.cells(row).len();
            has_spaces || table.cells(row).iter().any(|&code| code != EMPTY && !is_extra(code))
        };
        let is_lone = |letter: &u8| {
            table
                .filled
                .iter()
                .flat_map(|&row| table.cells(row))
                .filter(|&code| code == letter)
                .nth(1)
                .is_none()
        };
        let is_word = || {
            !table.dialect.is_sheet()
                && !cells.contains(&b'#')
                && cells.iter().filter(|code| !code.is_ascii_alphabetic()).count() < 2
                && cells.windows(2).any(|pair| pair.iter().all(is_letter))
                && table
                    .symbols
                    .iter()
                    .any(|code| is_letter(code) && cells.contains(code) && is_lone(code))
        };
        table.symbols.iter().any(is_letter)
            && !Palette::of(self.alphabet, &table.symbols, false)
                .is_ok_and(|palette| [palette.white, palette.black].iter().flatten().any(is_letter))
            && (row == table.filled[0] && !has_colour(row) || is_word())
            && table.filled.iter().any(|&other| other != row && has_colour(other))
    }
}
