//! How a grid's rows are written, found from the first of them.

use super::alphabet::{BAR, Sort, UNKNOWN};
use super::blocks::Blocks;
use super::dialect::{Dialect, content};
use super::error::{Cause, ReadError};
use super::forms;
use super::lines::{Lines, Mark};
use super::scanner::{Kind, Scanner, Style};
use super::size_line::next_row;

/// The first line that is more than markup, by which a line of dashes is told from a white row.
#[derive(Default)]
pub(super) struct Sample {
    /// Its length, unless it has dashes itself.
    bytes: Option<usize>,
    has_bars: bool,
}

impl Blocks<'_, '_> {
    /// Takes the dialect from the first row that has two cells, and the frame from the first of all.
    pub fn settle_style(&mut self) -> Result<(), ReadError> {
        const LOOK_AHEAD: usize = 64 << 10;
        let mut style = Style { margin: self.scanner.style.margin, ..Style::default() };
        let (start, scanner, mut likely) =
            (self.lines.at, &mut self.scanner.with_style(style), None);
        while style.dialect.is_none()
            && !self.past.array.is_open()
            && self.lines.since(start) < LOOK_AHEAD
            && let Some(text) = self.lines.next()?
        {
            let (kind, codes) = (scanner.scan(text), &scanner.codes);
            let is_markup = matches!(kind, Kind::Blank | Kind::Fence | Kind::Border)
                || forms::dashes(text.trim_ascii()).is_some();
            likely = likely.or(Dialect::sheet_in(codes).filter(|_| kind == Kind::Row));
            if is_markup || content(codes).is_empty() {
                continue;
            } else if style.is_framed.is_none() {
                let has_bars = scanner.is_framed || codes.contains(&BAR);
                self.sample =
                    Sample { bytes: (!text.contains(&b'-')).then_some(text.len()), has_bars };
            }
            if codes.contains(&UNKNOWN) {
                break;
            }
            (style.dialect, style.is_framed) =
                (Dialect::shown_by(codes), style.is_framed.or(Some(scanner.is_framed)));
        }
        let is_column = self.table.size.is_some_and(|size| size.width() == 1)
            && self.table.sheet_width.is_none();
        self.table.dialect = style.dialect.or(likely).filter(|_| !is_column).unwrap_or_default();
        (self.lines.at, self.scanner.style) =
            (start, Style { dialect: Some(self.table.dialect), ..style });
        Ok(())
    }

    /// What a line of dashes is, if it is no row.
    pub fn dashes(&mut self, line: u64, bytes: usize, is_barred: bool) -> Option<Kind> {
        let (table, rows) = (&self.table, self.table.rows.len());
        let has_other_white =
            table.white(&self.scanner.alphabet).is_some_and(|white| white != b'-');
        let is_unlike = self.sample.bytes.is_some_and(|sample| sample != bytes);
        let has_header = rows == 0 && (table.has_heading || table.columns.is_some());
        match is_barred {
            false if self.sample.has_bars => return Some(Kind::Border),
            false if is_unlike && (rows == 0 || has_other_white) => return Some(Kind::Fence),
            // Markdown allows one dash a column in the line below a table's header.
            true if rows > 1 || self.gap.has_border => {}
            true if has_other_white || has_header => return Some(Kind::Border),
            true if rows == 1 && table.size.is_none() => {
                self.note(Cause::BlankBetweenRaggedRows, line)
            }
            _ => {}
        }
        None
    }

    /// Takes the line at `start` if it labels the columns, as `0 1 2`, `,A,B,C` or `[,1] [,2]` do.
    pub fn take_labels(&mut self, start: Mark) -> Result<bool, ReadError> {
        let scanner = &mut self.scanner.with_style(Style::default());
        let labels = self.lines.look_from(start, |lines| labels(lines, scanner))?;
        let Some(columns) = labels.filter(|_| self.table.columns.is_none()) else {
            return Ok(false);
        };
        (self.table.columns, self.scanner.style) = (Some(columns), scanner.style);
        self.settle_style().and(Ok(true))
    }
}

/// The number of labels on the next line, if it has such and rows below. `scanner` learns their margin.
fn labels(lines: &mut Lines, scanner: &mut Scanner) -> Result<Option<usize>, ReadError> {
    let text = lines.next()?.unwrap_or_default();
    let is_between = |byte: &u8| b" \t|,;\"[]*".contains(byte) || !byte.is_ascii();
    let margin = text.iter().take_while(|byte| is_between(byte)).count();
    let labels = text.split(is_between).filter(|label| !label.is_empty());
    let Some(columns) = counted(labels).filter(|&columns| columns + margin.min(1) > 2) else {
        return Ok(None);
    };
    // A full-width digit is a mistyped cell, and no part of a frame.
    if String::from_utf8_lossy(text).contains(|c| ('０'..='９').contains(&c)) {
        return Ok(None);
    }
    let is_cell = |scanner: &Scanner, code| scanner.alphabet.sort(code) != Sort::Numbered;
    let is_row = scanner.scan(text) == Kind::Row && scanner.cells.iter().all(|&code| is_cell(scanner, code))
        // Where digits are cells, one that is too high may be a slip.
        || scanner.alphabet.format.extra.has_digits() && text[0].is_ascii_digit();
    scanner.style.margin = margin;
    if !is_row {
        return Ok((next_row(lines, scanner)? != Kind::End).then_some(columns));
    }
    // Labels that could be a row need rows that are numbered too.
    let (start, mut numbers) = (lines.at, Vec::new());
    while numbers.len() < 2
        && lines.since(start) < 1 << 20
        && let Some(text) = lines.next()?
    {
        numbers.extend(forms::border(text.trim_ascii()).is_none().then(|| scanner.number(text)));
    }
    Ok(matches!(numbers[..], [Some(0), Some(1)] | [Some(1), Some(2)]).then_some(columns))
}

/// The number of labels, if they count up from `0`, `1`, `A` or `a`.
fn counted<'t>(mut labels: impl Iterator<Item = &'t [u8]>) -> Option<usize> {
    let &[first @ (b'0' | b'1' | b'A' | b'a')] = labels.next()? else { return None };
    labels.try_fold(1, |count, label| {
        let is_next = match first {
            b'0' | b'1' => label == (count + usize::from(first - b'0')).to_string().as_bytes(),
            _ => count < 26 && label == [first + count as u8],
        };
        is_next.then_some(count + 1)
    })
}
