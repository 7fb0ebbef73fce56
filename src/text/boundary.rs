//! Where one puzzle's lines end and the next one's start.
//!
//! With a size line, a puzzle ends once it has its rows and another head follows. Without, it is one
//! block of rows, or two for a pair. A blank line, a heading, a fence or an array's end parts blocks.

use super::Layout;
use super::alphabet::Sort;
use super::blocks::Blocks;
use super::dialect::content;
use super::error::{Cause, ReadError};
use super::head::{Head, LONGEST_TITLE, Last};
use super::lines::{Lines, Mark};
use super::scanner::{Kind, Scanner};
use super::size_line::next_row;

/// Whether the text goes on with any title, and then a rules line or a size line. `could_be_row` has the
/// last word on a number that is made of cells, given how many they are.
pub(super) fn starts_head(
    lines: &mut Lines,
    scanner: &Scanner,
    could_be_row: impl Fn(usize) -> bool,
) -> Result<bool, ReadError> {
    const TITLE_LINES: usize = 16;
    let (head, mut scanner) =
        (Head::read(lines, scanner, TITLE_LINES)?, scanner.with_style(Default::default()));
    Ok(head.is_clear()
        && match &head.last {
            // With no rows below it, a rules line was meant for those above.
            Last::Rules(_) => !Head::read(lines, &scanner, TITLE_LINES)?.is_closing(),
            Last::Size(_, line) => {
                !line.cells.is_some_and(could_be_row)
                    && (head.is_zero() || next_row(lines, &mut scanner)? != Kind::End)
            }
            _ => false,
        })
}

impl Blocks<'_, '_> {
    /// The rows of this grid so far.
    pub fn block_rows(&self) -> usize {
        self.table.rows.len() - self.table.seam.unwrap_or(0)
    }

    /// Whether the line at `start`, which is below some rows, belongs to another puzzle.
    pub fn ends_before(&mut self, kind: Kind, start: Mark) -> Result<bool, ReadError> {
        let (layout, rows) = (self.scanner.alphabet.format.layout, self.table.rows.len());
        let is_parted = self.gap.is_wall || kind == Kind::Words;
        let spacing = if kind == Kind::Row { self.spacing } else { 0 };
        if self.past.array.is_open() && !self.past.array.is_paused {
            return Ok(false);
        } else if kind == Kind::Rules {
            return self.has_head_at(start, false);
        } else if self.scanner.alphabet.is_sized {
            let is_full = self.table.size.is_none_or(|size| rows >= size.height() * layout.grids());
            let is_whole = is_full || rows == 1 && layout == Layout::FirstRowOrAll;
            let may_end = is_whole || self.fault.is_some() || kind != Kind::Row;
            return Ok(is_full && is_parted
                || is_whole && kind == Kind::Words
                || may_end && self.has_head_at(start, is_full)?);
        } else if (is_parted || self.gap.blanks > spacing) && self.has_head_at(start, false)? {
            return Ok(true);
        } else if self.block_rows() == 0 || !(is_parted || self.gap_parts_blocks(start)?) {
            return Ok(false);
        } else if layout != Layout::Pair || self.table.seam.is_some() {
            return Ok(true);
        }
        (self.table.seam, self.spacing) = (Some(rows), 0);
        Ok(false)
    }

    /// Whether a head starts there. A number that could be another row of this grid is taken for one.
    fn has_head_at(&mut self, start: Mark, is_full: bool) -> Result<bool, ReadError> {
        let (table, scanner) = (&self.table, &self.scanner);
        let has_digits = table.symbols.iter().any(u8::is_ascii_digit);
        let lacks_rows = has_digits && !is_full && table.size.is_some();
        let could_be_row = |cells| lacks_rows || cells == table.width() && (has_digits || !is_full);
        let may_start = !self.past.array.is_open() && !content(&scanner.codes).is_empty();
        Ok(may_start
            && self.lines.look_from(start, |lines| starts_head(lines, scanner, could_be_row))?)
    }

    /// Whether the blank lines before the row at `start` end a block.
    fn gap_parts_blocks(&mut self, start: Mark) -> Result<bool, ReadError> {
        let (blanks, is_first) = (self.gap.blanks, self.block_rows() == 1);
        if blanks == 0 && self.spacing == 0 {
            return Ok(false);
        }
        let (table, scanner) = (&self.table, &self.scanner);
        let (format, white) = (scanner.alphabet.format, table.white(&scanner.alphabet));
        let is_white =
            |&code: &u8| Some(code) == white || scanner.alphabet.sort(code) == Sort::White;
        // The rows of the next block, up to 2, and whether one of them ends in white.
        let (mut below, mut ends_white, mut other) =
            (0, false, scanner.with_style(Default::default()));
        self.lines.look_from(start, |lines| {
            while (is_first || blanks > self.spacing)
                && (below < 2 || !ends_white && lines.since(start) < LONGEST_TITLE)
                && matches!(other.next(lines)?, Kind::Row | Kind::Damaged)
                && !content(&other.codes).is_empty()
            {
                (below, ends_white) =
                    (below + 1, ends_white || other.cells.last().is_some_and(is_white));
            }
            Ok::<_, ReadError>(())
        })?;
        self.spacing = if is_first && below < 2 { blanks } else { self.spacing };
        let could_be_row = if table.width() == 1 && white.is_none() && !ends_white {
            // A spreadsheet of one column saves an empty cell as a blank line.
            format.layout != Layout::Pair
        } else if !format.ragged || table.dialect.is_sheet() || scanner.is_framed {
            false
        } else if blanks > self.spacing {
            // A figure that leaves off its trailing white writes a white row as a blank line.
            self.past.writes_white |= ends_white
                || table.filled.iter().any(|&row| table.cells(row).last().is_some_and(is_white));
            !self.past.writes_white || table.rows.iter().any(|row| row.length != table.width())
        } else {
            scanner.cells.len() != table.width()
        };
        if could_be_row || blanks < self.spacing {
            let cause =
                if could_be_row { Cause::BlankBetweenRaggedRows } else { Cause::UnevenSpacing };
            self.note(cause, self.gap.line);
        }
        Ok(!could_be_row && blanks > self.spacing && !self.table.filled.is_empty())
    }
}
