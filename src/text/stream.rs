//! A text as a stream of puzzles. Only one is held at a time.

use super::alphabet::Alphabet;
use super::array::Array;
use super::blocks::Blocks;
use super::boundary::starts_head;
use super::error::{Cause, Place, ReadError, SIZE_OR_ROW};
use super::head::{Head, Last, Line};
use super::lines::Lines;
use super::scanner::{Kind, Scanner};
use super::table::Table;
use super::{Document, Format, IsRulesLine, Layout, Symbols, plain, prose};

pub(crate) struct Text<'a> {
    pub lines: Lines<'a>,
    /// It has the last puzzle's alphabet.
    pub(super) scanner: Scanner,
    /// The lines that were passed over as the last puzzle's title.
    pub titles: Vec<Line>,
    /// A list of grids stays open from one puzzle to the next.
    pub(super) array: Array,
    pub(super) is_in_array: bool,
    /// A figure has written out its trailing white, so a blank line is no white row.
    pub(super) writes_white: bool,
    /// Nothing more can be read.
    pub(super) has_ended: bool,
    /// The last puzzle was two blocks, so a block alone is a map that lacks its partner.
    is_in_pairs: bool,
    has_rules_line: bool,
    has_begun: bool,
}

impl<'a> Text<'a> {
    pub fn new(lines: Lines<'a>, symbols: Option<Symbols>, is_rules_line: IsRulesLine) -> Self {
        let scanner = Scanner::new(Alphabet::new(Format::BOARD, symbols), is_rules_line);
        let (
            titles,
            array,
            is_in_array,
            writes_white,
            has_ended,
            is_in_pairs,
            has_rules_line,
            has_begun,
        ) = Default::default();
        Self {
            lines,
            scanner,
            titles,
            array,
            is_in_array,
            writes_white,
            has_ended,
            is_in_pairs,
            has_rules_line,
            has_begun,
        }
    }

    /// Whether the last puzzle had a size line.
    pub fn was_sized(&self) -> bool {
        self.scanner.alphabet.is_sized
    }

    /// The first of its titles.
    pub fn title(&self) -> Option<String> {
        self.titles.first().map(|line| prose::title(&line.text))
    }

    /// Reads the head of a puzzle in this format. It is kept only if it ends with a line of the wanted sort.
    fn head(&mut self, format: Format, is_wanted: fn(&Head) -> bool) -> Result<Last, ReadError> {
        self.scanner = Scanner::new(
            Alphabet::new(format, self.scanner.alphabet.given),
            self.scanner.is_rules_line,
        );
        self.has_ended = true;
        if self.is_in_array || !self.lines.skip_blank()? {
            return Ok(Last::Row);
        }
        let (start, mut head) =
            (self.lines.at, Head::read(&mut self.lines, &self.scanner, usize::MAX)?);
        if is_wanted(&head) {
            self.titles.append(&mut head.above);
            return Ok(head.last);
        }
        self.lines.at = start;
        Ok(if matches!(head.last, Last::Digits) { Last::Digits } else { Last::Row })
    }

    /// Starts a puzzle: takes its titles and rules line, if it has one.
    pub fn rules_line(&mut self) -> Result<Option<Line>, ReadError> {
        self.titles.clear();
        let last = self
            .head(Format::BOARD, |head| matches!(head.last, Last::Rules(_)) && head.is_clear())?;
        self.titles.retain(|line| line.kind != Kind::Row);
        (self.has_ended, self.has_rules_line) = (false, matches!(last, Last::Rules(_)));
        Ok(if let Last::Rules(line) = last { Some(line) } else { None })
    }

    /// Reads a puzzle's title, size line and rows. A bad one is read to its end too, unless that is
    /// over 16 MiB away.
    pub fn puzzle(&mut self, format: Format) -> Result<Document, ReadError> {
        let (mut table, mut fault, mut is_doubtful) = (Table::default(), None, false);
        let last = self.head(format, |head| matches!(head.last, Last::Size(..)))?;
        self.scanner.alphabet.is_sized = matches!(last, Last::Size(..));
        // Rows of unequal length below a number could as well be a damaged file with a size line.
        table.is_strict = matches!(last, Last::Digits);
        if let Last::Size(size, line) = last {
            let separators =
                line.text.trim_ascii_start().iter().filter(|byte| b",;\t".contains(byte)).count();
            (table.size, table.sheet_width) =
                (size.as_ref().ok().copied(), (separators > 0).then_some(separators + 1));
            (fault, is_doubtful) = (
                size.err(),
                line.text.iter().all(|byte| !(b'2'..=b'9').contains(byte))
                    && line.kind == Kind::Row,
            );
        }
        let hint = (is_doubtful || table.is_strict).then_some(SIZE_OR_ROW);
        let document = self.rows(table, fault).map_err(|error| error.hinting(hint))?;
        Ok(Document { title: self.title(), ..document })
    }

    fn rows(&mut self, table: Table, fault: Option<ReadError>) -> Result<Document, ReadError> {
        let (is_first, is_sized) =
            (!std::mem::replace(&mut self.has_begun, true), self.was_sized());
        let was_in_pairs = std::mem::take(&mut self.is_in_pairs) && !self.has_rules_line;
        let Self { lines, scanner, .. } = self;
        let ends = |lines: &mut Lines, symbols: &[u8]| {
            let Some(size) = table.size else { return Ok(false) };
            let could_be_row =
                |cells| cells == size.width() || symbols.iter().any(u8::is_ascii_digit);
            lines.look_from(lines.at, |lines| starts_head(lines, scanner, could_be_row))
        };
        if (table.size.is_some() || is_first && !is_sized)
            && !scanner.alphabet.is_drawn_on_spaces()
            && let Some(document) = plain::read(lines, &scanner.alphabet, table.size, ends)?
        {
            self.has_ended = false;
            return Ok(document);
        }
        let mut blocks = Blocks::new(self, table, fault);
        let (document, Blocks { table, has_array, .. }) = (blocks.read(), blocks);
        self.is_in_pairs = table.seam.is_some_and(|seam| seam < table.rows.len());
        let (document, place) =
            (document?, || Place::bare(table.rows[table.rows.len() - 1].start.line, 1));
        // Beside another puzzle, a bare line of symbols is more often a number, a rule or a stray row.
        let is_bare =
            table.rows.len() == 1 && !(self.has_rules_line || table.has_heading || has_array);
        match document.format.layout {
            Layout::Pair if !is_sized && was_in_pairs && !self.is_in_pairs => {
                Err(Cause::LoneMap.at(place()))
            }
            Layout::One if !is_sized && is_bare && (!is_first || self.has_more()?) => {
                Err(Cause::LoneRow.at(place()))
            }
            _ => Ok(document),
        }
    }

    /// The text's one puzzle.
    pub(super) fn only(mut self, format: Format) -> Result<Document, ReadError> {
        let document = self.puzzle(format)?;
        match self.has_more()? {
            true => Err(Cause::AnotherGrid.at(Place::bare(self.lines.at.line, 1))),
            false => Ok(document),
        }
    }

    /// Moves to the next puzzle, and says whether there is one. Closing words are none.
    pub fn has_more(&mut self) -> Result<bool, ReadError> {
        if self.has_ended || self.is_in_array || !self.lines.skip_blank()? {
            return Ok(!self.has_ended && self.is_in_array);
        }
        let (scanner, was_sized) = (&self.scanner, self.was_sized());
        self.lines.look_from(self.lines.at, |lines| {
            let head = Head::read(lines, scanner, usize::MAX)?;
            Ok(!(head.is_closing()
                || was_sized && head.is_zero() && Head::read(lines, scanner, 0)?.is_closing()))
        })
    }
}
