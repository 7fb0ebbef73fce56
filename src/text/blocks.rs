//! The lines of one puzzle, from below its head to its end, into a table.

use super::alphabet::SLASH;
use super::array::Find;
use super::dialect::{Blanks, Dialect, rows_on_one_line};
use super::error::{Cause, Place, ReadError};
use super::head::{LONGEST_TITLE, Line};
use super::lines::{LONGEST_LINE, Mark};
use super::palette::Fault;
use super::scanner::{Kind, Style};
use super::stream::Text;
use super::style::{self, Sample};
use super::table::Table;
use super::{Document, Layout, forms, prose, shape};

/// What has come since the last row.
#[derive(Default)]
pub(super) struct Gap {
    pub start: Mark,
    pub blanks: usize,
    has_border: bool,
    /// There is something that is certainly no row.
    pub is_wall: bool,
}

pub(super) struct Blocks<'t, 'a> {
    pub text: &'t mut Text<'a>,
    pub table: Table,
    pub gap: Gap,
    /// The first fault. The lines after it are read only to find the puzzle's end.
    pub fault: Option<ReadError>,
    /// The blank lines between this block's rows, which is not 0 if it is double-spaced.
    pub spacing: usize,
    sample: Sample,
    /// The number of the columns that have labels.
    columns: Option<usize>,
    /// The words above the first row, and whether they touch it.
    heading: Option<(Line, bool)>,
    pub has_array: bool,
}

impl<'t, 'a> Blocks<'t, 'a> {
    pub fn new(text: &'t mut Text<'a>, table: Table, fault: Option<ReadError>) -> Self {
        let (gap, spacing, sample, columns, heading, has_array) = Default::default();
        Self { text, table, gap, fault, spacing, sample, columns, heading, has_array }
    }

    pub fn read(&mut self) -> Result<Document, ReadError> {
        let end = self.take_lines();
        if let Some(fault) = self.fault.take().or(end.err()) {
            return Err(fault);
        }
        shape::document(&self.table, &self.text.scanner.alphabet)
            .map_err(|fault| self.placed(fault))
    }

    pub fn note(&mut self, fault: ReadError) {
        self.fault.get_or_insert(fault);
    }

    /// A cell's fault, at its place in the text.
    fn placed(&mut self, (cell, cause): Fault) -> ReadError {
        let Text { lines, scanner, .. } = self.text;
        let Some(start) = self.table.rows.get(cell.row).map(|row| row.start) else {
            let line = if cause == Cause::Empty { 1 } else { lines.at.line };
            return cause.at(Place::bare(line, 1));
        };
        let Some(text) = lines.line_at(start) else {
            return cause.at(Place::bare(start.line, cell.col + 1));
        };
        // A row that has no line to itself is pointed at as a whole.
        let mut starts = Vec::new();
        let is_whole = self.has_array || scanner.split(text, |at, _| starts.push(at)).is_err();
        let at = starts.get(cell.col).copied().unwrap_or(text.trim_ascii_end().len());
        cause.at(Place::new(start, text, if is_whole { 0 } else { at }))
    }

    fn take_lines(&mut self) -> Result<(), ReadError> {
        /// This much text is held, so that a message can show its line.
        const HELD: usize = 8 << 20;
        let (mut held, mut damage, mut words) = (self.text.lines.hold(), 0, 0);
        self.settle_style()?;
        while damage <= LONGEST_LINE {
            if self.text.lines.since(held) > HELD {
                held = self.text.lines.hold();
            }
            let start = self.text.lines.at;
            let kind = self.next_kind()?;
            let length = if kind == Kind::Array { 0 } else { self.text.lines.since(start) };
            let (rows, layout) = (self.table.rows.len(), self.text.scanner.alphabet.format.layout);
            // Where a first row alone will do, the second would be taken for it if that were passed over.
            let is_first_row = rows == 0 && layout == Layout::FirstRowOrAll;
            let is_mid_grid =
                self.table.size.is_some_and(|size| is_first_row || rows % size.height() > 0);
            words += if kind == Kind::Words { length } else { 0 };
            match kind {
                Kind::Blank => self.gap.blanks += 1,
                Kind::Fence => (self.gap.is_wall, self.gap.blanks) = (true, self.gap.blanks + 1),
                Kind::Border => {
                    self.gap.is_wall |= std::mem::replace(&mut self.gap.has_border, true)
                }
                _ if kind == Kind::End || rows > 0 && self.ends_before(kind, start)? => {
                    self.text.lines.at = start;
                    self.text.has_ended = false;
                    self.check_heading(true);
                    return Ok(());
                }
                Kind::Array => self.take_array(start),
                Kind::Rules => self.note(Cause::StrayRules.at(Place::bare(start.line, 1))),
                _ if rows == 0 && self.take_labels(start)? => {}
                Kind::Words if !is_mid_grid && words <= LONGEST_TITLE => self.take_words(start)?,
                Kind::Row => self.take_row(start),
                _ => self.take_other(start)?,
            }
            if matches!(&self.fault, Some(ReadError::Invalid(fault)) if fault.cause == Cause::NotText)
                && self.table.size.is_none()
            {
                break;
            }
            // A line costs about as much to look at as 64 bytes of one.
            damage += if self.fault.is_some() { 64 + length } else { 0 };
        }
        Ok(())
    }

    fn settle_style(&mut self) -> Result<(), ReadError> {
        let Text { lines, scanner, .. } = self.text;
        if !self.text.is_in_array {
            (scanner.style, self.sample) =
                lines.look_from(lines.at, |lines| style::detect(lines, scanner))?;
        }
        if self.table.size.is_some_and(|size| size.width() == 1) && self.table.sheet_width.is_none()
        {
            scanner.style.dialect = Some(Dialect::Packed);
        }
        self.table.dialect = scanner.style.dialect.unwrap_or_default();
        Ok(())
    }

    /// Reads a line, and tells its kind in the light of those above.
    fn next_kind(&mut self) -> Result<Kind, ReadError> {
        let Text { lines, scanner, array, is_in_array, .. } = self.text;
        let (start, text) = (lines.at, lines.next()?);
        if *is_in_array && text.is_some_and(|text| !(scanner.is_rules_line)(text)) {
            return Ok(Kind::Array);
        } else if std::mem::take(is_in_array) {
            *array = Default::default();
            self.fault.get_or_insert(Cause::UnclosedArray.at(Place::bare(start.line, 1)));
        }
        let Some(text) = text else { return Ok(Kind::End) };
        let (kind, rows, table) = (scanner.scan(text), self.table.rows.len(), &mut self.table);
        let (is_barred, is_touching) =
            (text.trim_ascii().starts_with(b"|"), rows > 0 && self.gap.blanks == 0);
        // An empty row above Markdown's line is the header that it insists on, or a white row.
        table.has_heading |=
            kind == Kind::Border && rows == 1 && is_barred && table.filled.is_empty();
        if kind == Kind::Words
            && is_touching
            && !self.gap.is_wall
            && prose::could_be_row(table, &scanner.alphabet, text)
        {
            return Ok(Kind::Damaged);
        } else if forms::dashes(text.trim_ascii()).is_none() || kind == Kind::Border {
            return Ok(kind);
        }
        let has_other_white = table.white(&scanner.alphabet).is_some_and(|white| white != b'-');
        let is_unlike =
            self.sample.bytes > 0 && self.sample.bytes != text.len() && !self.sample.has_dashes;
        let is_below_header = rows < 2 && !self.gap.has_border;
        Ok(match is_barred {
            false if self.sample.has_bars => Kind::Border,
            false if is_unlike && (rows == 0 || has_other_white) => Kind::Fence,
            // Markdown allows one dash a column in the line below a table's header.
            true if is_below_header
                && (has_other_white
                    || rows == 0 && (table.has_heading || self.columns.is_some())) =>
            {
                Kind::Border
            }
            true if is_below_header && rows == 1 && table.size.is_none() => {
                self.fault
                    .get_or_insert(Cause::BlankBetweenRaggedRows.at(Place::bare(start.line, 1)));
                kind
            }
            _ => kind,
        })
    }

    fn take_labels(&mut self, start: Mark) -> Result<bool, ReadError> {
        let Text { lines, scanner, .. } = self.text;
        let labels = lines.look_from(start, |lines| style::labels(lines, scanner))?;
        let Some((columns, margin)) = labels.filter(|_| self.columns.is_none()) else {
            return Ok(false);
        };
        self.heading = lines.line_at(start).map(|text| (Line::words(start, text), false));
        (self.columns, scanner.style) = (Some(columns), Style { margin, ..Style::default() });
        self.settle_style().and(Ok(true))
    }

    fn take_words(&mut self, start: Mark) -> Result<(), ReadError> {
        self.gap = Gap { start, ..Gap::default() };
        if self.table.rows.is_empty()
            && let Some(text) = self.text.lines.line_at(start)
        {
            self.text.titles.push(Line::words(start, text));
            (self.heading, self.table.has_heading) = (Some((Line::words(start, text), true)), true);
            self.settle_style()?;
        }
        Ok(())
    }

    /// Refuses a heading that could be a damaged row, or that has no rows below it.
    fn check_heading(&mut self, is_alone: bool) {
        let Some((line, is_words)) = self.heading.take() else { return };
        let is_touching =
            is_words && self.gap.blanks == 0 && !self.gap.has_border && !self.has_array;
        if is_alone
            || is_touching
                && prose::could_be_row(&self.table, &self.text.scanner.alphabet, &line.text)
        {
            let hint =
                "give each row a line of its own; if this is all title, put a size line below it";
            let fault =
                self.text.scanner.with_style(Style::default()).refusal(line.start, &line.text);
            self.note(fault.hinting(hint));
        }
    }

    fn push(&mut self, start: Mark, cells: &[u8], blanks: Blanks) {
        let grids = self.text.scanner.alphabet.format.layout.grids();
        let mut pushed = self.table.push(start, cells, blanks, grids);
        if let Some(columns) = self.columns.filter(|&columns| columns != cells.len()) {
            let cause = Cause::Ragged { found: cells.len() as u64, first: columns as u64 };
            pushed = pushed.and(Err((crate::Cell::new(self.table.rows.len() - 1, 0), cause)));
        }
        self.check_heading(false);
        if self.fault.is_none() {
            self.fault = pushed.err().map(|fault| self.placed(fault));
        }
        self.gap = Gap { start: self.text.lines.at, ..Gap::default() };
    }

    fn take_row(&mut self, start: Mark) {
        let cells = std::mem::take(&mut self.text.scanner.cells);
        self.push(start, &cells, self.text.scanner.blanks);
        self.text.scanner.cells = cells;
    }

    /// Takes a line that is no row. It may be a whole grid.
    fn take_other(&mut self, start: Mark) -> Result<(), ReadError> {
        let may_start = self.block_rows() == 0 || self.gap.is_wall;
        let Text { lines, scanner, .. } = self.text;
        let rows = rows_on_one_line(&scanner.alphabet, &scanner.codes)
            .filter(|_| may_start && self.fault.is_none());
        // Only a slash is never what stands between grids side by side.
        let has_slash = scanner.codes.contains(&SLASH);
        let below = lines.look_from(lines.at, |lines| scanner.next(lines))?;
        if let Some(rows) =
            rows.filter(|_| has_slash || !matches!(below, Kind::Row | Kind::Damaged))
        {
            self.table.dialect = Dialect::Packed;
            rows.iter().for_each(|row| self.push(start, row, Blanks::default()));
            self.gap.is_wall = has_slash;
            return Ok(());
        } else if self.fault.is_none() {
            self.fault = lines.line_at(start).map(|text| scanner.refusal(start, text));
        }
        self.push(start, &[], Blanks::default());
        Ok(())
    }

    fn take_array(&mut self, start: Mark) {
        let Text { lines, scanner, array, is_in_array, .. } = self.text;
        let text = lines.line_at(start).unwrap_or_default();
        let from = forms::array_start(text).filter(|_| !*is_in_array).unwrap_or(0);
        let (rows, table, fault) = (self.table.rows.len(), &mut self.table, &mut self.fault);
        array.has_ended_grid &= *is_in_array;
        let mut found = |at: usize, find: Find| {
            let grids = scanner.alphabet.format.layout.grids();
            let cause = match find {
                Find::Row(cells) => table
                    .push(start.after(from + at), cells, Blanks::default(), grids)
                    .err()
                    .map(|fault| fault.1),
                Find::Fault(cause) => Some(cause),
            };
            if let Some(cause) = cause.filter(|_| fault.is_none()) {
                *fault = Some(cause.at(Place::new(start, text, from + at)));
            }
        };
        let rest = array.read(&scanner.alphabet, &text[from..], &mut found);
        let is_grid = array.has_ended_grid || rest.is_some();
        // C lets `int b[2][3]` take one flat list, which is then no row.
        if !is_grid && !array.is_open() && memchr::memmem::find(&text[..from], b"][").is_some() {
            found(0, Find::Fault(Cause::Brackets));
        }
        *is_in_array = array.is_open() || rest.is_some();
        lines.at = rest.map_or(lines.at, |rest| start.after(from + rest));
        if self.table.rows.len() > rows {
            (self.heading, self.gap) = (None, Gap { start: lines.at, ..Gap::default() });
        }
        (self.has_array, self.table.dialect) = (true, Dialect::Packed);
        self.table.is_strict |= array.is_flat;
        self.gap.is_wall |= is_grid;
    }
}
