//! What sort of line it is, and its cells if it is a row.
//!
//! What people put around cells is hidden first: a quotation's `>`, a table's frame and labels, and
//! all but one character of a word such as `TRUE`.

use super::alphabet::*;
use super::dialect::{Blanks, Dialect};
use super::error::{CELLS_APART, Cause, DRAWN_ON_SPACES, Place, ReadError};
use super::lines::{Lines, Mark};
use super::{IsRulesLine, forms, prose};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    End,
    Blank,
    /// A table's level line.
    Border,
    /// The edge of a block of code.
    Fence,
    Rules,
    Words,
    Array,
    Row,
    Damaged,
}

/// How a grid's rows are written. Where a part is `None`, each line speaks for itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub dialect: Option<Dialect>,
    /// In a table with no frame, a bar at each end stands beside an empty cell.
    pub is_framed: Option<bool>,
    /// The bytes before the label of the first column. A row that starts further left has a label.
    pub margin: usize,
}

pub(super) struct Scanner {
    pub alphabet: Alphabet,
    pub is_rules_line: IsRulesLine,
    pub style: Style,
    /// The last line, as a code for each byte and as a row.
    pub codes: Vec<u8>,
    pub cells: Vec<u8>,
    pub blanks: Blanks,
    pub is_framed: bool,
}

impl Scanner {
    pub fn new(alphabet: Alphabet, is_rules_line: IsRulesLine) -> Self {
        let (style, codes, cells, blanks, is_framed) = Default::default();
        Self { alphabet, is_rules_line, style, codes, cells, blanks, is_framed }
    }

    /// One that looks at other lines, and leaves this one's last line as it is.
    pub fn with_style(&self, style: Style) -> Self {
        Self { style, ..Self::new(self.alphabet.clone(), self.is_rules_line) }
    }

    pub fn next(&mut self, lines: &mut Lines) -> Result<Kind, ReadError> {
        Ok(lines.next()?.map_or(Kind::End, |text| self.scan(text)))
    }

    pub fn scan(&mut self, text: &[u8]) -> Kind {
        let mut cells = std::mem::take(&mut self.cells);
        cells.clear();
        let is_row = self.split(text, |_, cell| cells.push(cell)).is_ok();
        self.cells = cells;
        // Where spaces are cells and letters are marks, even a rules line reads as a row.
        let on_spaces = self.alphabet.is_drawn_on_spaces();
        let line = text.trim_ascii();
        let starts_with_cell = || {
            self.codes
                .get(text.len() - text.trim_ascii_start().len())
                .is_some_and(|&code| is_symbol(code))
        };
        let is_own_row = is_row && self.alphabet.given.is_some() && starts_with_cell();
        match is_row {
            _ if !is_own_row && forms::fence(line).or(forms::latex_edge(line)).is_some() => {
                Kind::Fence
            }
            _ if !is_own_row && forms::border(line).is_some() => Kind::Border,
            _ if (on_spaces || !is_row) && (self.is_rules_line)(text) => Kind::Rules,
            true if self.cells.is_empty()
                && !on_spaces
                && !self.is_framed
                && self.label(text).is_none() =>
            {
                Kind::Blank
            }
            // The first row may have had empty cells at its ends, and no frame.
            true if self.style.is_framed.is_some_and(|is| is != self.is_framed) => Kind::Damaged,
            true if forms::item(text).is_some() => Kind::Damaged,
            true if !self.cells.is_empty() || on_spaces => Kind::Row,
            _ if forms::separator(line).is_some() => Kind::Blank,
            _ if forms::array_start(text).is_some() => Kind::Array,
            _ if prose::is_words(text) => Kind::Words,
            _ => Kind::Damaged,
        }
    }

    /// Gives `take` each cell of a line with its byte, or returns the first byte that does not fit.
    pub fn split(&mut self, text: &[u8], take: impl FnMut(usize, u8)) -> Result<(), usize> {
        self.alphabet.encode(text, &mut self.codes);
        self.hide_frame(text);
        let is_lined_up = self.shorten_values(text) || self.style.margin > 0;
        let dialect = self.style.dialect.unwrap_or_else(|| Dialect::of(&self.codes));
        self.blanks = dialect.split(&self.codes, take)?;
        if is_lined_up {
            self.blanks = Blanks::default();
        } else if self.is_framed && dialect == Dialect::Packed && self.codes.contains(&SPACE) {
            // Inside a frame, spaces may be cells.
            self.blanks.wide_gap = Some(0);
        }
        Ok(())
    }

    /// The number in a row's label.
    pub fn number(&self, text: &[u8]) -> Option<u64> {
        let label = String::from_utf8_lossy(self.label(text)?);
        label.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()
    }

    /// The label of a row, if it has one.
    fn label<'t>(&self, text: &'t [u8]) -> Option<&'t [u8]> {
        let label = &text[..forms::label(text.get(..text.len().min(self.style.margin * 64))?)?];
        label.iter().position(u8::is_ascii_alphanumeric).filter(|&at| at < self.style.margin)?;
        Some(label)
    }

    fn hide_frame(&mut self, text: &[u8]) {
        let is_quotation = self.codes.first() == Some(&UNKNOWN) && !text.starts_with(b">>> ");
        let quotation = text.iter().take_while(|&&byte| is_quotation && byte == b'>').count();
        let (label, codes) = (self.label(text).map(<[u8]>::len), &mut self.codes);
        codes[..label.unwrap_or(quotation)].fill(HIDDEN);
        let is_shown = |code: &u8| *code > SPACE && *code != b' ';
        let ends = codes.iter().position(is_shown).zip(codes.iter().rposition(is_shown));
        let ((first, last), line) = (ends.unwrap_or_default(), text.trim_ascii());
        self.is_framed = self.style.is_framed != Some(false)
            && first < last
            && (codes[first], codes[last]) == (BAR, BAR);
        if self.is_framed {
            codes[..=first].fill(HIDDEN);
            codes[last..].fill(HIDDEN);
        } else if label.is_some() && ends.is_some() && codes[first] <= BAR {
            codes[first] = HIDDEN;
        } else if forms::tick_boxes(line).or(forms::latex_row(line)).is_some() {
            for (code, byte) in codes.iter_mut().zip(text) {
                *code = match byte {
                    b'[' | b'\\' => HIDDEN,
                    b']' | b'&' => BAR,
                    _ => *code,
                };
            }
            codes[last] = if codes[last] == BAR { HIDDEN } else { codes[last] };
        }
    }

    /// Turns words such as `TRUE` into digits, if the line starts with one and has more.
    fn shorten_values(&mut self, text: &[u8]) -> bool {
        let (mut at, mut has_values, whole) = (0, false, text.trim_ascii().len());
        for codes in self.codes.split_mut(|&code| code <= BAR) {
            let word = &text[at..at + codes.len()];
            at += codes.len() + 1;
            // `1.` is a black cell and a white one.
            if let Some(digit) = forms::digit_for(word).filter(|_| (3..whole).contains(&word.len()))
            {
                codes.fill(HIDDEN);
                (codes[0], has_values) = (self.alphabet.code(digit.into()), true);
            } else if !has_values && !word.is_empty() {
                break;
            }
        }
        has_values
    }

    /// Why the line at `start` is no row.
    pub fn refusal(&mut self, start: Mark, text: &[u8]) -> ReadError {
        let is_binary = |c: char| c == '\u{fffd}' || c.is_control() && !"\t\x1b".contains(c);
        if let Some(column) = String::from_utf8_lossy(text).chars().position(is_binary) {
            return Cause::NotText.at(Place::bare(start.line, column + 1));
        }
        let misfit = self.split(text, |_, _| {}).err().unwrap_or(0);
        if let Some(at) = self.codes.iter().position(|&code| code == UNKNOWN) {
            return self.alphabet.refusal_at(text, at).at(Place::new(start, text, at));
        }
        let has_spaces =
            self.style.dialect == Some(Dialect::Spaced) || text.get(misfit) == Some(&b' ');
        let may_be_drawn =
            has_spaces && !self.codes.iter().any(|&c| self.alphabet.sort(c) == Sort::White);
        let hint = if may_be_drawn { DRAWN_ON_SPACES } else { CELLS_APART };
        Cause::MixedSpacing.at(Place::new(start, text, misfit)).hinting(hint)
    }
}
