//! Arrays as programs print or write them: `[[0, 1], [1, 0]]`, `{{true, false}, ..}`, `["#.", ".#"]`.
//!
//! A list of cells is a row, and so is a string. A list of rows is a grid, and a list of grids is
//! several. One reader serves all languages, since it needs only the brackets and the cells.

use std::mem::take;

use logos::Logos;

use super::alphabet::{Alphabet, EMPTY, is_symbol};
use super::blocks::{Blocks, Gap};
use super::dialect::{Blanks, Dialect};
use super::error::{Cause, Place};
use super::forms::{self, digit_for};
use super::lines::Mark;
use super::quoted;
use crate::Size;

const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy, Logos, PartialEq)]
#[logos(utf8 = false, skip r#"[ \t,]+|new|(dtype|device)=[[:word:].:']+|[[:word:]]+:|["'][[:word:]]+["'] *:"#)]
#[logos(skip(
    r"(//|# ?([\[(]|[A-Za-z]{2}))(?-u:.)*|/\*(?-u:[^*]|\*+[^*/])*(\*+/|\**$)",
    allow_greedy = true
))]
enum Token {
    /// It may have a name, such as `np.array` or `vec!`.
    #[regex(r"([A-Za-z_&][[:word:].:!<>]*)?[\[{]", priority = 3)]
    Open,
    #[regex(r"([A-Za-z_&][[:word:].:!<>]*)?\(", priority = 3)]
    OpenRound,
    #[regex(r"[\]})]([ \t,;]*#(?-u:.)*)?", allow_greedy = true)]
    Close,
    /// Other keys are only names, but these two say what the puzzle is.
    #[regex(r#"["']?(rules["']? *:|puzzle["']? *: *["'][a-z]+["'])"#, priority = 9)]
    PuzzleKey,
    #[token(";")]
    RowEnd,
    #[regex(r#"(?-u)"[^"]*"|'[^']*'"#, priority = 3)]
    String,
    #[regex(r"(np\.[[:word:]]+|Some)\([[:word:].]+\)")]
    Wrapped,
    #[regex(r#"(?-u)[^ \t,;\[\]{}()"']+|["']"#, priority = 0)]
    Word,
}

#[derive(Default)]
pub(super) struct Array {
    /// For each open list, whether its bracket is round, and the rows that it has had.
    open: Vec<(bool, usize)>,
    row: Vec<u8>,
    row_start: Mark,
    /// A grid's list has closed, and no other has opened.
    has_ended_grid: bool,
    /// The reading has stopped at the bracket of another grid.
    pub is_paused: bool,
}

impl Array {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty() || self.is_paused
    }

    /// Takes one token at `start`, and adds any row that it ends to `rows`.
    #[inline]
    fn take(
        &mut self,
        (token, last): (Token, Token),
        cells: &[u8],
        start: Mark,
        rows: &mut impl FnMut(Mark, &[u8]),
    ) -> Result<(), Cause> {
        self.row_start = if self.row.is_empty() { start } else { self.row_start };
        let is_misplaced = match token {
            Token::Open | Token::OpenRound => {
                let is_deep = self.open.len() == MAX_DEPTH;
                self.open.truncate(MAX_DEPTH - 1);
                self.open.push((token == Token::OpenRound, 0));
                is_deep || !self.row.is_empty()
            }
            Token::Close => {
                let is_row = self.end_row(rows);
                let (is_round, count) = self.open.pop().ok_or(Cause::Brackets)?;
                // Round brackets about one row are those of a call.
                let is_grid = count > 1 || count == 1 && !is_row && !is_round;
                self.has_ended_grid |= is_grid;
                if !is_grid && let Some((_, outer)) = self.open.last_mut() {
                    *outer += count;
                }
                false
            }
            Token::PuzzleKey => {
                // The braces of the rules are not to start another grid.
                self.has_ended_grid = false;
                return Err(Cause::PuzzleInArray);
            }
            Token::RowEnd => self.end_row(rows) && self.open.is_empty(),
            _ => {
                // A string is a row by itself.
                if cells.len() > 1 && self.end_row(rows) {
                    self.row_start = start;
                }
                self.row.extend(cells);
                // A row that is past the limit ends too, so that it is refused.
                if cells.len() > 1 || self.row.len() > Size::MAX_SIDE {
                    self.end_row(rows);
                }
                last == Token::Close || self.has_ended_grid || self.open.is_empty()
            }
        };
        if is_misplaced { Err(Cause::Brackets) } else { Ok(()) }
    }

    /// Hands over the row, and says whether there was one.
    fn end_row(&mut self, rows: &mut impl FnMut(Mark, &[u8])) -> bool {
        let is_row = !self.row.is_empty();
        if is_row {
            rows(self.row_start, &self.row);
            self.open.last_mut().into_iter().for_each(|list| list.1 += 1);
        }
        self.row.clear();
        is_row
    }
}

impl Blocks<'_, '_> {
    /// Takes a line of an array, up to its end or the start of another grid.
    pub fn take_array(&mut self, start: Mark) {
        let (array, alphabet, table) =
            (&mut self.past.array, &self.scanner.alphabet, &mut *self.table);
        let text = self.lines.line_at(start).unwrap_or_default();
        let from = forms::array_start(text).filter(|_| !array.is_open()).unwrap_or(0);
        (array.has_ended_grid, array.is_paused) = (array.has_ended_grid && array.is_open(), false);
        let (above, grids, mut misfit) = (table.rows.len(), alphabet.format.layout.grids(), None);
        let mut rows = |start, cells: &[u8]| {
            misfit = misfit.take().or(table.push(start, cells, Blanks::default(), grids).err())
        };
        let (mut tokens, mut cells, mut last) =
            (Token::lexer(&text[from..]), Vec::new(), Token::Open);
        let mut is_strict = false;
        while let Some(token) = tokens.next().map(|token| token.unwrap_or(Token::Word)) {
            let at = from + tokens.span().start;
            if matches!(token, Token::Open | Token::OpenRound) && take(&mut array.has_ended_grid) {
                array.is_paused = true;
                break;
            }
            let read = read_cells(alphabet, token, tokens.slice(), &mut cells);
            let taken =
                read.and_then(|()| array.take((token, last), &cells, start.after(at), &mut rows));
            if let Err(cause) = taken {
                self.fault.get_or_insert_with(|| cause.at(Place::new(start, text, at)));
            }
            // Only a string may leave off its trailing white.
            (last, is_strict) = (token, is_strict || token == Token::Word);
        }
        // A flat list that is broken into lines has a row on each.
        let is_flat = array.row.len() > 1 && array.open.iter().filter(|list| !list.0).count() <= 1;
        let is_grid = array.has_ended_grid || array.is_paused;
        if is_flat {
            array.end_row(&mut rows);
        }
        // C lets `int b[2][3]` take one flat list, which is then no row.
        if !is_grid && !array.is_open() && memchr::memmem::find(&text[..from], b"][").is_some() {
            self.fault.get_or_insert(Cause::Brackets.at(Place::new(start, text, from)));
        }
        let end = from + tokens.span().start;
        // The keys just after a grid may be meant for it too.
        let near = &text[..text.len().min(end + 256)];
        if memchr::memchr2(b':', b'=', near)
            .or_else(|| memchr::memmem::find(near, b" --"))
            .is_some()
        {
            (self.aside)(near, start.line);
        }
        let rest = start.after(end);
        self.lines.at = if array.is_paused { rest } else { self.lines.at };
        (table.has_array, table.dialect) = (true, Dialect::Packed);
        table.is_strict |= is_strict;
        table.is_set_apart |= is_grid;
        if table.rows.len() > above {
            self.gap = Gap { line: start.line + 1, ..Gap::default() };
        }
        self.gap.is_wall |= is_grid;
        self.note_cell(misfit);
    }
}

/// The cell that a word is, or the cells of a string.
#[inline]
fn read_cells(
    alphabet: &Alphabet,
    token: Token,
    word: &[u8],
    cells: &mut Vec<u8>,
) -> Result<(), Cause> {
    let word = match token {
        Token::Word
            if let &[byte @ ..128] = word
                && is_symbol(alphabet.code(byte.into())) =>
        {
            cells.clear();
            cells.push(byte);
            return Ok(());
        }
        Token::String => &word[1..word.len() - 1],
        Token::Wrapped => word.split(|byte| b"()".contains(byte)).nth(1).unwrap_or(word),
        Token::Word => word,
        _ => return Ok(()),
    };
    // In quotes, `1.` is a black cell and a white one.
    let digit = digit_for(word).filter(|_| token != Token::String || word.len() > 3);
    let word = digit.as_ref().map_or(word, std::slice::from_ref);
    alphabet.cells(if word == b" " { b"" } else { word }, cells)?;
    cells.resize(cells.len().max(1), EMPTY);
    let is_cell = cells.len() == 1 || token == Token::String;
    if is_cell { Ok(()) } else { Err(Cause::NotOneCell(quoted(word))) }
}
