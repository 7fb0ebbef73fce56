//! The lines of one puzzle, from below its head to its end, into a table.

use super::alphabet::SLASH;
use super::dialect::{Blanks, Dialect, rows_on_one_line};
use super::error::{ALL_TITLE, COUNT_OF_PUZZLES, Cause, Place, ReadError};
use super::head::{LONGEST_TITLE, Line};
use super::lines::{LONGEST_LINE, Lines, Mark};
use super::palette::Fault;
use super::scanner::{Kind, Scanner, Style};
use super::stream::{Aside, Past};
use super::style::Sample;
use super::table::Table;
use super::{Document, Layout, forms, prose, shape, size_line};

/// What has come since the last row or words.
#[derive(Default)]
pub(super) struct Gap {
    pub line: u64,
    pub blanks: usize,
    pub has_border: bool,
    /// There is something that is certainly no row.
    pub is_wall: bool,
}

pub(super) struct Blocks<'t, 'a> {
    pub lines: &'t mut Lines<'a>,
    pub scanner: &'t mut Scanner,
    pub past: &'t mut Past,
    pub table: &'t mut Table,
    pub aside: &'t mut Aside<'t>,
    /// The first fault. The lines after it are read only to find the puzzle's end.
    pub fault: Option<ReadError>,
    pub gap: Gap,
    /// The blank lines between this block's rows, which is not 0 if it is double-spaced.
    pub spacing: usize,
    pub sample: Sample,
}

impl Blocks<'_, '_> {
    pub fn read(mut self) -> Result<Document, ReadError> {
        let end = self.take_lines();
        if self.table.rows.is_empty() && self.table.has_heading {
            self.refuse_heading();
        }
        self.fault.take().map_or(end, Err)?;
        shape::document(self.table, &self.scanner.alphabet).map_err(|fault| self.placed(fault))
    }

    /// Notes a fault of a whole line.
    pub fn note(&mut self, cause: Cause, line: u64) {
        self.fault.get_or_insert_with(|| cause.at(Place::bare(line, 1)));
    }

    pub fn note_cell(&mut self, fault: Option<Fault>) {
        if self.fault.is_none() {
            self.fault = fault.map(|fault| self.placed(fault));
        }
    }

    /// A cell's fault, at its place in the text.
    fn placed(&mut self, (cell, cause): Fault) -> ReadError {
        let start = self.table.rows.get(cell.row).map(|row| row.start);
        let line = start
            .map_or(if cause == Cause::Empty { 1 } else { self.lines.at.line }, |start| start.line);
        let Some((start, text)) = start.and_then(|start| Some((start, self.lines.line_at(start)?)))
        else {
            return cause.at(Place::bare(line, cell.col + 1));
        };
        // A row that has no line to itself is pointed at as a whole.
        let mut starts = Vec::new();
        let is_whole =
            self.table.has_array || self.scanner.split(text, |at, _| starts.push(at)).is_err();
        let at = starts.get(cell.col).copied().unwrap_or(text.trim_ascii_end().len());
        cause.at(Place::new(start, text, if is_whole { 0 } else { at }))
    }

    fn take_lines(&mut self) -> Result<(), ReadError> {
        /// This much text is held, so that a message can show its line.
        const HELD: usize = 8 << 20;
        let (mut held, mut damage, mut words) = (self.lines.hold(), 0, 0);
        self.settle_style()?;
        while damage <= LONGEST_LINE {
            held = if self.lines.since(held) > HELD { self.lines.hold() } else { held };
            let (start, rows) = (self.lines.at, self.table.rows.len());
            let kind = self.next_kind()?;
            words += if kind == Kind::Words { self.lines.since(start) } else { 0 };
            match kind {
                Kind::Blank => self.gap.blanks += 1,
                Kind::Fence => (self.gap.is_wall, self.gap.blanks) = (true, self.gap.blanks + 1),
                Kind::Border => {
                    self.gap.is_wall |= std::mem::replace(&mut self.gap.has_border, true)
                }
                _ if kind == Kind::End || rows > 0 && self.ends_before(kind, start)? => {
                    (self.lines.at, self.past.has_ended) = (start, false);
                    break;
                }
                Kind::Array => self.take_array(start),
                Kind::Rules => self.note(Cause::StrayRules, start.line),
                _ if rows == 0 && self.take_labels(start)? => {}
                Kind::Words if !self.is_mid_grid() && words <= LONGEST_TITLE => {
                    self.take_words(start)?
                }
                Kind::Row => self.take_row(start),
                _ => self.take_other(start)?,
            }
            if let Some(ReadError::Invalid(fault)) = &self.fault {
                // A line costs about as much to look at as 64 bytes of one.
                let is_binary = fault.cause == Cause::NotText && self.table.size.is_none();
                damage += 64 + if is_binary { LONGEST_LINE } else { self.lines.since(start) };
            }
        }
        Ok(())
    }

    /// Where a first row alone will do, the second would be taken for it if that were passed over.
    fn is_mid_grid(&self) -> bool {
        let rows = self.table.rows.len();
        let is_first_row =
            rows == 0 && self.scanner.alphabet.format.layout == Layout::FirstRowOrAll;
        self.table.size.is_some_and(|size| is_first_row || !rows.is_multiple_of(size.height()))
    }

    /// Reads a line, and tells its kind in the light of those above.
    fn next_kind(&mut self) -> Result<Kind, ReadError> {
        let (line, text) = (self.lines.at.line, self.lines.next()?);
        if self.past.array.is_open() {
            if text.is_some_and(|text| !(self.scanner.is_rules_line)(text)) {
                return Ok(Kind::Array);
            }
            self.past.array = Default::default();
            self.fault.get_or_insert(Cause::UnclosedArray.at(Place::bare(line, 1)));
        }
        let Some(text) = text else { return Ok(Kind::End) };
        let (kind, is_barred) = (self.scanner.scan(text), text.contains(&b'|'));
        let is_touching = !self.table.rows.is_empty() && self.gap.blanks == 0 && !self.gap.is_wall;
        Ok(match kind {
            Kind::Words
                if is_touching && prose::could_be_row(self.table, &self.scanner.alphabet, text) =>
            {
                Kind::Damaged
            }
            Kind::Border => {
                // An empty row above Markdown's line is the header that it insists on, or a white row.
                self.table.has_heading |= is_barred && self.table.rows.len() == 1;
                kind
            }
            _ if forms::dashes(text.trim_ascii()).is_some() => {
                let bytes = text.len();
                self.dashes(line, bytes, is_barred).unwrap_or(kind)
            }
            _ => kind,
        })
    }

    fn take_words(&mut self, start: Mark) -> Result<(), ReadError> {
        self.gap = Gap { line: start.line, ..Gap::default() };
        self.set_aside(start);
        if self.table.rows.is_empty() {
            self.past.titles.extend(self.lines.line_at(start).map(|text| Line::title(start, text)));
            self.table.has_heading = true;
            self.settle_style()?;
        }
        Ok(())
    }

    fn set_aside(&mut self, start: Mark) {
        (self.aside)(self.lines.line_at(start).unwrap_or_default(), start.line);
    }

    fn refuse_heading(&mut self) {
        let refusal =
            |line: &Line| self.scanner.with_style(Style::default()).refusal(line.start, &line.text);
        self.fault = self.fault.take().or(self
            .past
            .titles
            .last()
            .map(|line| refusal(line).hinting(ALL_TITLE)));
    }

    fn push(&mut self, start: Mark, cells: &[u8], blanks: Blanks) {
        let alphabet = &self.scanner.alphabet;
        let pushed = self.table.push(start, cells, blanks, alphabet.format.layout.grids());
        let is_touching = |line: &&Line| {
            self.table.rows.len() == 1
                && self.table.has_heading
                && line.start.line + 1 == start.line
        };
        if self
            .past
            .titles
            .last()
            .filter(is_touching)
            .is_some_and(|line| prose::could_be_row(self.table, alphabet, &line.text))
        {
            self.refuse_heading();
        }
        self.note_cell(pushed.err());
        self.gap = Gap { line: start.line + 1, ..Gap::default() };
    }

    fn take_row(&mut self, start: Mark) {
        // Where letters are cells, `--no-mirror` reads as a row.
        if self.table.rows.is_empty() {
            self.set_aside(start);
        }
        if self.table.columns.is_some() {
            let label = self.lines.line_at(start).and_then(|text| self.scanner.number(text));
            let above =
                std::mem::replace(&mut self.table.label, label).filter(|_| self.block_rows() > 0);
            if let Some((above, found)) =
                above.zip(label).filter(|(a, b)| a.abs_diff(*b) != 1 && *b > 1)
            {
                self.note(Cause::SkippedRow { above, found }, start.line);
            }
        }
        let cells = std::mem::take(&mut self.scanner.cells);
        self.table.is_strict |= self.scanner.is_framed && self.table.dialect.is_sheet();
        self.push(start, &cells, self.scanner.blanks);
        self.scanner.cells = cells;
    }

    /// Takes a line that is no row. It may be a whole grid.
    fn take_other(&mut self, start: Mark) -> Result<(), ReadError> {
        if self.lines.line_at(start).and_then(forms::item).is_some() {
            self.note(Cause::YamlStrings, start.line);
        }
        if self.fault.is_none() {
            self.set_aside(start);
            let may_start = self.block_rows() == 0 || self.gap.is_wall;
            let rows =
                rows_on_one_line(&self.scanner.alphabet, &self.scanner.codes).filter(|_| may_start);
            // Only a slash is never what stands between grids side by side.
            let has_slash = self.scanner.codes.contains(&SLASH);
            let below = self.lines.look_from(self.lines.at, |lines| self.scanner.next(lines))?;
            if let Some(rows) =
                rows.filter(|_| has_slash || !matches!(below, Kind::Row | Kind::Damaged))
            {
                self.table.dialect = Dialect::Packed;
                rows.iter().for_each(|row| self.push(start, row, Blanks::default()));
                self.gap.is_wall = has_slash;
                return Ok(());
            }
            let text = self.lines.line_at(start).unwrap_or_default();
            let is_second_size = self.table.rows.is_empty()
                && self.table.size.is_some()
                && size_line::has_form(text);
            self.fault = Some(
                self.scanner
                    .refusal(start, text)
                    .hinting(is_second_size.then_some(COUNT_OF_PUZZLES)),
            );
        }
        self.push(start, &[], Blanks::default());
        Ok(())
    }
}
