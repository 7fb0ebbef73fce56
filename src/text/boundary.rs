//! Where one puzzle's lines end and the next one's start.
//!
//! With a size line, a puzzle ends once it has its rows and another head follows. Without, it is one
//! block of rows, or two for a pair. A blank line, a heading, a fence or an array's end parts blocks.

use super::Layout;
use super::alphabet::Sort;
use super::blocks::Blocks;
use super::dialect::content;
use super::error::{Cause, Place, ReadError};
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
                !(line.kind == Kind::Row && could_be_row(line.cells))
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
        let (layout, rows) = (self.text.scanner.alphabet.format.layout, self.table.rows.len());
        let is_parted = self.gap.is_wall || kind == Kind::Words;
        let is_full = self.table.size.is_some_and(|size| rows >= size.height() * layout.grids());
        let starts_head = |Self { text, table, .. }: &mut Self| {
            let has_digits = table.symbols.iter().any(u8::is_ascii_digit);
            let could_be_row = |cells| {
                if cells == table.width() {
                    has_digits || !is_full
                } else {
                    has_digits && !is_full && table.size.is_some()
                }
            };
            let look = |lines: &mut Lines| starts_head(lines, &text.scanner, could_be_row);
            let may_start = !text.is_in_array && !content(&text.scanner.codes).is_empty();
            Ok::<_, ReadError>(may_start && text.lines.look_from(start, look)?)
        };
        if self.text.is_in_array && start.column == 0 {
            return Ok(false);
        } else if kind == Kind::Rules {
            return starts_head(self);
        } else if self.text.was_sized() {
            let is_full = is_full || self.table.size.is_none();
            let is_whole = is_full || rows == 1 && layout == Layout::FirstRowOrAll;
            return Ok(is_full && is_parted
                || is_whole && kind == Kind::Words
                || (is_whole || self.fault.is_some() || kind != Kind::Row) && starts_head(self)?);
        } else if (is_parted || self.gap.blanks > if kind == Kind::Row { self.spacing } else { 0 })
            && starts_head(self)?
        {
            return Ok(true);
        } else if self.block_rows() == 0 || !(is_parted || self.gap_parts_blocks(start)?) {
            return Ok(false);
        }
        let is_last = layout != Layout::Pair || self.table.seam.is_some();
        (self.table.seam, self.spacing) = (self.table.seam.or((!is_last).then_some(rows)), 0);
        Ok(is_last)
    }

    /// Whether the blank lines before the row at `start` end a block.
    fn gap_parts_blocks(&mut self, start: Mark) -> Result<bool, ReadError> {
        let (blanks, is_first) = (self.gap.blanks, self.block_rows() == 1);
        if blanks == 0 && self.spacing == 0 {
            return Ok(false);
        }
        let (table, scanner) = (&self.table, &self.text.scanner);
        let (format, white) = (scanner.alphabet.format, table.white(&scanner.alphabet));
        let is_white =
            |&code: &u8| Some(code) == white || scanner.alphabet.sort(code) == Sort::White;
        // The rows of the next block, up to 2, and whether one of them ends in white.
        let (mut below, mut ends_white, mut other) =
            (0, false, scanner.with_style(Default::default()));
        self.text.lines.look_from(start, |lines| {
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
            self.text.writes_white |= ends_white
                || table.filled.iter().any(|&row| table.cells(row).last().is_some_and(is_white));
            !self.text.writes_white || table.rows.iter().any(|row| row.length != table.width())
        } else {
            scanner.cells.len() != table.width()
        };
        if could_be_row || blanks < self.spacing {
            let cause =
                if could_be_row { Cause::BlankBetweenRaggedRows } else { Cause::UnevenSpacing };
            self.note(cause.at(Place::bare(self.gap.start.line, 1)));
        }
        Ok(!could_be_row && blanks > self.spacing)
    }
}
