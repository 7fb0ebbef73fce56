//! Telling words from cells. A line that is taken for words is passed over, so a damaged row must
//! never be.

use std::borrow::Cow;

use super::alphabet::{Alphabet, Sort, UNKNOWN, is_symbol};
use super::dialect::Dialect;
use super::forms::is_marked;
use super::table::Table;
use super::{Format, Symbols, forms};

/// The part of a line that tells what sort of line it is.
fn start_of(text: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(&text[..text.len().min(256)])
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;|\"".contains(c)).filter(|word| !word.is_empty())
}

/// Whether a line that is no row is a heading or a remark: it has a word, ends with a colon, follows
/// Python's prompt, or says what a symbol stands for.
pub(crate) fn is_words(text: &[u8]) -> bool {
    if is_marked(text) {
        return true;
    }
    let text = start_of(text);
    let is_word = |token: &str| {
        let letters = token.trim_start_matches(|c: char| "*_([<'=-/".contains(c));
        let letters: Vec<_> = letters.chars().take_while(|c| c.is_alphabetic()).collect();
        let mut telling = letters.iter().filter(|c| !"XxOo".contains(**c));
        let is_varied = telling.next().is_some_and(|first| telling.any(|other| other != first));
        is_varied && (letters.len() > 2 || !letters[0].is_ascii()) && !token.contains('#')
    };
    let is_cell = |token: &str| token.len() > 3 && forms::value(token.as_bytes()).is_some();
    !text.contains(|c: char| c.is_control() && c != '\t')
        && (text.trim_end().ends_with([':', '='])
            || [">>> ", "In ["].iter().any(|prompt| text.starts_with(prompt))
            || text.contains(" = ")
            || tokens(&text).any(is_word))
        && !tokens(&text).any(is_cell)
}

/// Whether words that touch the rows of a table could as well be one of its rows: with wrong symbols,
/// or with a remark on the same line.
pub(super) fn could_be_row(table: &Table, alphabet: &Alphabet, text: &[u8]) -> bool {
    let (width, text) = (table.width(), String::from_utf8_lossy(text));
    let is_markdown =
        |rest: &&str| rest.starts_with(' ') && rest[1..].starts_with(char::is_uppercase);
    let text = Some(text.trim_start_matches('#')).filter(is_markdown).unwrap_or(&text).trim();
    // The number in "Level 10" is no row among rows of other symbols.
    let is_cell = |c: char| match alphabet.sort(alphabet.code(c)) {
        Sort::NoCell => false,
        Sort::Extra if c.is_alphabetic() => false,
        _ => !c.is_ascii_digit() || table.symbols.iter().any(u8::is_ascii_digit),
    };
    let pieces = text.split(|c: char| !c.is_alphanumeric() && !is_cell(c));
    let mut runs = pieces.filter(|piece| !piece.is_empty() && piece.chars().all(is_cell));
    let is_row = |run: &str| {
        run.chars().count() == width
            || run.contains('#') && (run.len() > 1 || alphabet.format.ragged)
    };
    let has_one_cell = || tokens(text).any(|token| token.parse().is_ok_and(is_cell));
    !text.ends_with(':')
        && !is_marked(text.as_bytes())
        && match table.dialect {
            Dialect::Packed => {
                tokens(text).count() == 1 && text.chars().count() == width || runs.any(is_row)
            }
            Dialect::Spaced => tokens(text).count() >= width && has_one_cell(),
            Dialect::Sheet(code) => {
                text.split(|c| alphabet.code(c) == code).count() >= width && has_one_cell()
            }
        }
}

/// Whether a line above a rules line or a size line is a title, and no row of any game.
pub(crate) fn could_be_title(symbols: Option<Symbols>, line: &[u8]) -> bool {
    let (alphabet, text) = (Alphabet::new(Format::BOARD, symbols), start_of(line));
    // A row may hold letters too, but then it has a symbol for a colour, and no spaces or one a cell.
    let is_row = (tokens(&text).count() == 1
        || tokens(&text).all(|word| word.chars().count() == 1))
        && text.chars().any(|c| !c.is_alphanumeric() && alphabet.plain_sort(c).is_some())
        && tokens(&text)
            .flat_map(str::chars)
            .all(|c| is_symbol(alphabet.code(c)) || c.is_ascii_alphabetic());
    text.chars().any(|c| c.is_alphabetic() && alphabet.code(c) == UNKNOWN)
        && !is_row
        && !tokens(&text).all(|token| forms::value(token.as_bytes()).is_some())
        && forms::array_start(line).is_none()
}

/// A line as a title: without a spreadsheet's padding and doubled quotes.
pub(super) fn title(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line.trim_ascii_end());
    let cell = line.trim_matches([' ', '\t', ',', ';']);
    match cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')) {
        Some(cell) if cell.contains("\"\"") && !cell.replace("\"\"", "").contains('"') => {
            cell.replace("\"\"", "\"")
        }
        None if !cell.starts_with('"') => cell.into(),
        _ => cell.trim_matches([' ', '\t', ',', ';', '"']).into(),
    }
}
