//! Arrays as programs print or write them: `[[0, 1], [1, 0]]`, `{{true, false}, ..}`, `["#.", ".#"]`.
//!
//! A list of cells is a row, and so is a string. A list of rows is a grid, and a list of grids is
//! several. One reader serves all languages, since it needs only the brackets and the cells.

use logos::Logos;

use super::alphabet::{Alphabet, EMPTY, is_symbol};
use super::error::Cause;
use super::forms::digit_for;
use super::quoted;

const MAX_DEPTH: usize = 16;

#[derive(Logos, PartialEq)]
#[logos(utf8 = false, skip r#"[ \t,]+|new|dtype=[[:word:].]+|[[:word:]]+:|"[[:word:]]+":"#)]
#[logos(skip(r"//(?-u:.)*|/\*(?-u:[^*]|\*[^/])*\*/", allow_greedy = true))]
enum Token {
    /// It may have a name, such as `np.array` or `vec!`.
    #[regex(r"([A-Za-z_&][[:word:].:!<>]*)?[\[{(]", priority = 3)]
    Open,
    #[regex(r"[\]})]([ \t,;]*#(?-u:.)*)?", allow_greedy = true)]
    Close,
    #[token(";")]
    RowEnd,
    #[regex(r#"(?-u)"[^"]*"|'[^']*'"#, priority = 3)]
    String,
    #[regex(r"(np\.[[:word:]]+|Some)\([[:word:].]+\)")]
    Wrapped,
    #[regex(r#"(?-u)[^ \t,;\[\]{}()"']+|["']"#, priority = 0)]
    Word,
}

/// What an array's reader finds, each with the byte at which it starts.
pub(super) enum Find<'r> {
    Row(&'r [u8]),
    Fault(Cause),
}

#[derive(Default)]
pub(super) struct Array {
    /// For each open list, whether its bracket is round, and the rows that it has had.
    open: Vec<(bool, usize)>,
    row: Vec<u8>,
    /// A grid's list has closed, and no other has opened.
    pub has_ended_grid: bool,
    /// The rows are those of a flat list, broken into lines.
    pub is_flat: bool,
}

impl Array {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Reads a line to its end, or else returns the byte at which another grid starts.
    pub fn read(
        &mut self,
        alphabet: &Alphabet,
        text: &[u8],
        found: &mut impl FnMut(usize, Find),
    ) -> Option<usize> {
        let (mut tokens, mut cells) = (Token::lexer(text), Vec::new());
        let (mut row_start, mut last) = (0, Token::Open);
        while let Some(token) = tokens.next() {
            let (token, at, word) =
                (token.unwrap_or(Token::Word), tokens.span().start, tokens.slice());
            row_start = if self.row.is_empty() { at } else { row_start };
            let mut is_misplaced = false;
            match token {
                Token::Open if std::mem::take(&mut self.has_ended_grid) => return Some(at),
                Token::Open => {
                    is_misplaced = !self.row.is_empty() || self.open.len() == MAX_DEPTH;
                    self.open.truncate(MAX_DEPTH - 1);
                    self.open.push((word.ends_with(b"("), 0));
                }
                Token::Close => {
                    let (is_row, outer) = (self.end_row(row_start, found), self.open.pop());
                    let (is_round, rows) = outer.unwrap_or_default();
                    // Round brackets about one row are those of a call.
                    let is_grid = rows > 1 || rows == 1 && !is_row && !is_round;
                    self.open
                        .last_mut()
                        .filter(|_| !is_grid)
                        .into_iter()
                        .for_each(|list| list.1 += rows);
                    (self.has_ended_grid, is_misplaced) =
                        (self.has_ended_grid || is_grid, outer.is_none());
                }
                Token::RowEnd => _ = self.end_row(row_start, found),
                _ => match read_cells(alphabet, &token, word, &mut cells) {
                    Err(cause) => found(at, Find::Fault(cause)),
                    Ok(()) => {
                        is_misplaced =
                            last == Token::Close || self.has_ended_grid || !self.is_open();
                        let is_row = cells.len() > 1;
                        is_row.then(|| self.end_row(row_start, found));
                        self.row.extend(&cells);
                        is_row.then(|| self.end_row(at, found));
                    }
                },
            }
            is_misplaced.then(|| found(at, Find::Fault(Cause::Brackets)));
            last = token;
        }
        if self.row.len() > 1 && self.open.iter().filter(|list| !list.0).count() <= 1 {
            self.is_flat = self.end_row(row_start, found);
        }
        None
    }

    /// Hands over the row, and says whether there was one.
    fn end_row(&mut self, start: usize, found: &mut impl FnMut(usize, Find)) -> bool {
        let is_row = !self.row.is_empty();
        if is_row {
            found(start, Find::Row(&self.row));
            self.open.last_mut().into_iter().for_each(|list| list.1 += 1);
        }
        self.row.clear();
        is_row
    }
}

/// The cell that a word is, or the cells of a string.
#[inline]
fn read_cells(
    alphabet: &Alphabet,
    token: &Token,
    word: &[u8],
    cells: &mut Vec<u8>,
) -> Result<(), Cause> {
    let word = match token {
        Token::String => &word[1..word.len() - 1],
        Token::Wrapped => word.split(|byte| b"()".contains(byte)).nth(1).unwrap_or(word),
        _ => word,
    };
    // In quotes, `1.` is a black cell and a white one.
    let digit = digit_for(word).filter(|_| *token != Token::String || word.len() > 3);
    let word = digit.as_ref().map_or(word, std::slice::from_ref);
    match word {
        [] | [b' '] => *cells = vec![EMPTY],
        _ => alphabet.cells(word, cells)?,
    }
    let is_cell =
        cells.len() == 1 || *token == Token::String && cells.iter().all(|&c| is_symbol(c));
    if is_cell { Ok(()) } else { Err(Cause::NotOneCell(quoted(word))) }
}
