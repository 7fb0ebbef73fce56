//! A text as a stream of puzzles. Only one is held at a time.

use super::alphabet::Alphabet;
use super::array::Array;
use super::blocks::Blocks;
use super::boundary::starts_head;
use super::error::{Cause, Place, ReadError, SIZE_OR_ROW};
use super::head::{Head, LONGEST_TITLE, Last, Line, Role};
use super::lines::Lines;
use super::scanner::{Kind, Scanner};
use super::table::Table;
use super::{Document, Format, IsRulesLine, Layout, Symbols, plain, prose, size_line};

pub(crate) struct Text<'a> {
    pub lines: Lines<'a>,
    /// It has the last puzzle's alphabet.
    scanner: Scanner,
    past: Past,
}

/// Is shown each line of a puzzle that holds more than cells, with its number.
pub(crate) type Aside<'a> = dyn FnMut(&[u8], u64) + 'a;

/// What the text so far says about the rest.
#[derive(Default)]
pub(super) struct Past {
    /// The lines that were passed over as the last puzzle's title.
    pub titles: Vec<Line>,
    /// A list of grids stays open from one puzzle to the next.
    pub array: Array,
    /// A figure has written out its trailing white, so a blank line is no white row.
    pub writes_white: bool,
    /// Nothing more can be read.
    pub has_ended: bool,
    /// The last puzzle was two blocks, so a block alone is a map that lacks its partner.
    is_in_pairs: bool,
    /// The number of the line below the last puzzle's last row.
    below_rows: u64,
    has_rules_line: bool,
    has_begun: bool,
}

impl<'a> Text<'a> {
    pub fn new(lines: Lines<'a>, symbols: Option<Symbols>, is_rules_line: IsRulesLine) -> Self {
        let scanner = Scanner::new(Alphabet::new(Format::BOARD, symbols), is_rules_line);
        Self { lines, scanner, past: Past::default() }
    }

    /// Whether the last puzzle had a size line.
    pub fn was_sized(&self) -> bool {
        self.scanner.alphabet.is_sized
    }

    /// The first line that was passed over above it.
    pub fn title(&self) -> Option<String> {
        self.past.titles.first().map(|line| prose::title(&line.text))
    }

    /// Reads the head of a puzzle in this format, and puts it back unless it is wanted.
    fn head(&mut self, format: Format, is_wanted: fn(&Head) -> bool) -> Result<Last, ReadError> {
        let alphabet = Alphabet::new(format, self.scanner.alphabet.given);
        self.scanner = Scanner::new(alphabet, self.scanner.is_rules_line);
        self.past.has_ended = true;
        if self.past.array.is_open() || !self.lines.skip_blank()? {
            return Ok(Last::Row);
        }
        let start = self.lines.at;
        let head = Head::read(&mut self.lines, &self.scanner, usize::MAX)?;
        if !is_wanted(&head) {
            self.lines.at = start;
            return Ok(if matches!(head.last, Last::Digits) { Last::Digits } else { Last::Row });
        }
        self.past.titles.extend(head.above);
        Ok(head.last)
    }

    /// Starts a puzzle: takes its titles and rules line, if it has one.
    pub fn rules_line(&mut self) -> Result<Option<Line>, ReadError> {
        self.past.titles.clear();
        let has_rules = |head: &Head| matches!(head.last, Last::Rules(_)) && head.is_clear();
        let last = self.head(Format::BOARD, has_rules)?;
        self.past.titles.retain(|line| line.role != Role::Ornament);
        (self.past.has_ended, self.past.has_rules_line) = (false, matches!(last, Last::Rules(_)));
        Ok(if let Last::Rules(line) = last { Some(line) } else { None })
    }

    /// Reads a puzzle's title, size line and rows. A bad one is read to its end too, unless that is
    /// over 16 MiB away.
    pub fn puzzle(&mut self, format: Format, aside: &mut Aside) -> Result<Document, ReadError> {
        let last = self.head(format, |head| matches!(head.last, Last::Size(..)))?;
        self.scanner.alphabet.is_sized = matches!(last, Last::Size(..));
        self.past.titles.iter().for_each(|line| aside(&line.text, line.start.line));
        let (mut table, mut fault) = (Table::default(), None);
        // Rows of unequal length below a number could as well be a damaged file with a size line.
        let mut is_doubtful = matches!(last, Last::Digits);
        table.is_strict = is_doubtful;
        if let Last::Size(size, line) = last {
            let separators = line.text.trim_ascii_start().iter().filter(|c| b",;\t".contains(c));
            table.sheet_width = Some(separators.count() + 1).filter(|&cells| cells > 1);
            (table.size, fault) = (size.as_ref().ok().copied(), size.err());
            is_doubtful =
                line.cells.is_some() && !line.text.iter().any(|c| (b'2'..=b'9').contains(c));
        }
        let document = self
            .rows(&mut table, fault, aside)
            .map_err(|error| error.hinting(is_doubtful.then_some(SIZE_OR_ROW)))?;
        Ok(Document { title: self.title(), ..document })
    }

    fn rows(
        &mut self,
        table: &mut Table,
        fault: Option<ReadError>,
        aside: &mut Aside,
    ) -> Result<Document, ReadError> {
        let (is_sized, Self { lines, scanner, past }) = (self.was_sized(), &mut *self);
        let is_first = !std::mem::replace(&mut past.has_begun, true);
        let was_in_pairs = std::mem::take(&mut past.is_in_pairs) && !past.has_rules_line;
        let ends = |lines: &mut Lines, symbols: &[u8]| {
            let Some(size) = table.size else { return Ok(false) };
            let could_be_row =
                |cells| cells == size.width() || symbols.iter().any(u8::is_ascii_digit);
            lines.look_from(lines.at, |lines| starts_head(lines, scanner, could_be_row))
        };
        if (table.size.is_some() || is_first && !is_sized)
            && let Some((document, below)) =
                plain::read(lines, &scanner.alphabet, table.size, ends)?
        {
            (past.has_ended, past.below_rows) = (false, below);
            return Ok(document);
        }
        let (gap, sample) = Default::default();
        let document =
            Blocks { lines, scanner, past, table, aside, fault, gap, spacing: 0, sample }.read();
        past.is_in_pairs = table.seam.is_some_and(|seam| seam < table.rows.len());
        past.below_rows = table.rows.last().map_or(0, |row| row.start.line + 1);
        let document = document?;
        // Beside another puzzle, a bare line of symbols is more often a number, a rule or a stray row.
        let is_bare = table.rows.len() == 1
            && !(past.has_rules_line || table.has_heading || table.is_set_apart);
        let cause = match document.format.layout {
            Layout::Pair
                if !is_sized && (was_in_pairs || table.is_set_apart) && !past.is_in_pairs =>
            {
                Cause::LoneMap
            }
            Layout::One if !is_sized && is_bare && (!is_first || self.has_more()?) => {
                Cause::LoneRow
            }
            _ => return Ok(document),
        };
        Err(cause.at(table.rows.last().map(|row| Place::bare(row.start.line, 1))))
    }

    /// Shows the lines between the last puzzle and the next row, size line or rules line, and leaves them.
    pub fn look_below(&mut self, aside: &mut Aside) -> Result<(), ReadError> {
        if self.past.has_ended || self.past.array.is_open() || !self.lines.skip_blank()? {
            return Ok(());
        }
        let (top, mut scanner) = (self.lines.at, self.scanner.with_style(Default::default()));
        self.lines.look_from(top, |lines| {
            while lines.since(top) <= LONGEST_TITLE {
                let number = lines.at.line;
                let Some(text) = lines.next()?.filter(|text| !size_line::has_form(text)) else {
                    break;
                };
                let text = &text[..text.len().min(LONGEST_TITLE)];
                let kind = scanner.scan(text);
                if kind == Kind::Rules {
                    break;
                }
                aside(text, number);
                // Where letters are cells, a word reads as a row.
                if kind == Kind::Array || kind == Kind::Row && !prose::is_words(text) {
                    break;
                }
            }
            Ok(())
        })
    }

    /// Whether the next puzzle has a size line or a rules line, so that words before that may be its own.
    pub fn is_at_head(&mut self) -> Result<bool, ReadError> {
        self.lines.look_from(self.lines.at, |lines| starts_head(lines, &self.scanner, |_| false))
    }

    /// Whether this line is in a paragraph that touches the last puzzle's rows and ends at a blank line.
    pub fn is_postscript(&mut self, line: u64) -> Result<bool, ReadError> {
        let top = self.lines.at;
        self.lines.look_from(top, |lines| {
            while top.line == self.past.below_rows
                && lines.since(top) <= LONGEST_TITLE
                && let Some(text) = lines.next()?
                && !(size_line::has_form(text) || (self.scanner.is_rules_line)(text))
            {
                if prose::title(text).is_empty() {
                    return Ok(lines.at.line > line);
                }
            }
            Ok(false)
        })
    }

    /// The text's one puzzle.
    pub(super) fn only(mut self, format: Format) -> Result<Document, ReadError> {
        let document = self.puzzle(format, &mut |_, _| {})?;
        match self.has_more()? {
            true => Err(Cause::AnotherGrid.at(Place::bare(self.lines.at.line, 1))),
            false => Ok(document),
        }
    }

    /// Moves to the next puzzle, and says whether there is one. Closing words are none.
    pub fn has_more(&mut self) -> Result<bool, ReadError> {
        if self.past.has_ended || self.past.array.is_open() || !self.lines.skip_blank()? {
            return Ok(!self.past.has_ended && self.past.array.is_open());
        }
        let (scanner, was_sized) = (&self.scanner, self.was_sized());
        self.lines.look_from(self.lines.at, |lines| {
            let head = Head::read(lines, scanner, usize::MAX)?;
            let is_last =
                was_sized && head.is_zero() && Head::read(lines, scanner, 0)?.is_closing();
            Ok(!is_last && !head.is_closing())
        })
    }
}
