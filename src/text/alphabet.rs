//! Which characters can be cells. Each byte of a line becomes a code.
//!
//! Whether such a cell is black or white may hang on the grid's other symbols: see `palette.rs`.

use std::str::FromStr;

use super::Format;
use super::error::Cause;

/// An input's own characters for black and white, in place of the usual ones.
///
/// ```
/// assert!("o-".parse::<twotone::text::Symbols>().is_ok());
/// assert!("oo".parse::<twotone::text::Symbols>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    black: char,
    white: char,
}

/// The text does not name [`Symbols`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give two different characters, black then white; only white may be a space")]
pub struct SymbolsError;

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        match text.chars().collect::<Vec<_>>()[..] {
            [black, white]
                if black != white && black != ' ' && !text.contains(char::is_control) =>
            {
                Ok(Self { black, white })
            }
            _ => Err(SymbolsError),
        }
    }
}

/// The code of a cell with nothing in it. A symbol's code is its ASCII value, or 128 and up.
pub(super) const EMPTY: u8 = 0;
/// Markup, a character of no width, or a later byte of a character.
pub(super) const HIDDEN: u8 = 1;
pub(super) const QUOTE: u8 = 2;
pub(super) const SPACE: u8 = 3;
pub(super) const TAB: u8 = 4;
pub(super) const COMMA: u8 = 5;
pub(super) const SEMICOLON: u8 = 6;
pub(super) const BAR: u8 = 7;
pub(super) const SLASH: u8 = 8;
pub(super) const UNKNOWN: u8 = 9;

pub(super) fn is_symbol(code: u8) -> bool {
    code >= b' '
}

/// A variation selector, or a character of no width.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{fe0e}' | '\u{fe0f}' | '\u{200b}' | '\u{feff}')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    NoCell,
    Black,
    White,
    Extra,
    /// `⬛`: black, but unlit beside a vivid one.
    Dark,
    /// `🟨`
    Vivid,
    /// `O`: black beside `.`, and white beside `X`.
    Ring,
    /// What only a [numbered](Format::numbered) grid has.
    Numbered,
}

/// The usual symbols beyond ASCII, in the order of their codes.
const WIDE: [char; 34] = [
    '■', '□', '●', '○', '⬛', '⬜', '🟨', '█', '░', '◼', '◻', '◾', '◽', '⚫', '⚪', '▪', '▫',
    '⬤', '◯', '·', '💣', '💡', '🟥', '🟧', '🟩', '🟦', '🟪', '🟫', '🔴', '🟠', '🟡', '🟢', '🔵',
    '🟣',
];

#[derive(Clone)]
pub(super) struct Alphabet {
    pub format: Format,
    pub given: Option<Symbols>,
    /// The rows have a size line, as those have that Twotone writes.
    pub is_sized: bool,
    codes: [u8; 256],
}

impl Alphabet {
    pub fn new(format: Format, given: Option<Symbols>) -> Self {
        let mut alphabet = Self { format, given, is_sized: true, codes: [UNKNOWN; 256] };
        let codes = [BAR, SPACE, QUOTE, QUOTE, QUOTE, TAB, COMMA, SEMICOLON, SLASH];
        // Where spaces are cells, nothing stands between cells, though a frame may stand around them.
        let marks: &[u8] = if alphabet.is_drawn_on_spaces() { b"|" } else { b"| \"'`\t,;/" };
        marks.iter().zip(codes).for_each(|(&byte, code)| alphabet.codes[usize::from(byte)] = code);
        let usual = if format.numbered { "#Xx*1.0-_Oo2345678M" } else { "#Xx*1.0-_Oo" };
        let own = given.into_iter().flat_map(|given| [given.black, given.white]);
        let symbols = usual.chars().filter(|_| given.is_none()).chain(format.extra.symbols.chars());
        symbols
            .chain(own)
            .filter(char::is_ascii)
            .for_each(|c| alphabet.codes[c as usize] = c as u8);
        alphabet
    }

    #[inline]
    pub fn code(&self, character: char) -> u8 {
        let own = self.given.map(|given| [given.black, given.white]);
        let wide =
            || own.as_ref().map_or(&WIDE[..], |own| own).iter().position(|&c| c == character);
        match character {
            _ if character.is_ascii() => self.codes[character as usize],
            _ if let Some(index) = wide() => 128 + index as u8,
            '‘' | '’' | '“' | '”' => QUOTE,
            '│' | '┃' | '║' => BAR,
            _ if is_invisible(character) => HIDDEN,
            _ if character.is_whitespace() => self.codes[usize::from(b' ')],
            _ => UNKNOWN,
        }
    }

    pub fn encode(&self, text: &[u8], codes: &mut Vec<u8>) {
        codes.clear();
        codes.extend(text.iter().map(|&byte| self.codes[usize::from(byte)]));
        if !text.is_ascii()
            && let Some(chunk) = text.utf8_chunks().next()
        {
            codes[..chunk.valid().len()].fill(HIDDEN);
            chunk
                .valid()
                .char_indices()
                .for_each(|(at, character)| codes[at] = self.code(character));
        }
    }

    /// Reads a text in which each character is a cell.
    pub fn cells(&self, text: &[u8], cells: &mut Vec<u8>) -> Result<(), Cause> {
        self.encode(text, cells);
        let stray = cells.iter().position(|&code| code != HIDDEN && !is_symbol(code));
        cells.retain(|&code| code != HIDDEN);
        stray.map_or(Ok(()), |at| Err(self.refusal_at(text, at)))
    }

    pub fn character(&self, code: u8) -> char {
        match (code.checked_sub(128), self.given) {
            (None, _) => code.into(),
            (Some(index), Some(given)) => [given.black, given.white][usize::from(index)],
            (Some(index), None) => WIDE[usize::from(index)],
        }
    }

    pub fn sort(&self, code: u8) -> Sort {
        match (self.character(code), self.given) {
            _ if !is_symbol(code) => Sort::NoCell,
            (symbol, Some(given)) if symbol == given.black => Sort::Black,
            (symbol, Some(given)) if symbol == given.white => Sort::White,
            (symbol, _) if self.format.extra.contains(symbol) => Sort::Extra,
            ('#' | 'X' | 'x' | '*' | '1' | '■' | '●' | '█' | '▪' | '⬤', _) => Sort::Black,
            (
                '.' | '0' | '-' | '_' | '□' | '○' | '⬜' | '░' | '◻' | '◽' | '⚪' | '▫' | '◯'
                | '·',
                _,
            ) => Sort::White,
            ('⬛' | '◼' | '◾' | '⚫', _) => Sort::Dark,
            ('O' | 'o', _) => Sort::Ring,
            _ if code < 128 => Sort::Numbered,
            _ => Sort::Vivid,
        }
    }

    /// The sort of a character that is a cell whatever stands beside it.
    pub fn plain_sort(&self, character: char) -> Option<Sort> {
        let sort = self.sort(self.code(character));
        let is_plain =
            self.given.is_some() || "#Xx*1■.0□".contains(character) || sort == Sort::Extra;
        (is_plain && sort != Sort::NoCell).then_some(sort)
    }

    /// Whether a line holds such cells alone, none of them a mark. It is then never a title.
    pub fn is_plain(&self, text: &[u8]) -> bool {
        String::from_utf8_lossy(text).chars().all(|c| match self.plain_sort(c) {
            Some(sort) => sort != Sort::Extra || !c.is_alphabetic(),
            None => " \t,;\"".contains(c),
        })
    }

    pub fn is_drawn_on_spaces(&self) -> bool {
        self.given.is_some_and(|given| given.white == ' ')
    }

    /// Why the character at this byte is no cell.
    pub fn refusal_at(&self, text: &[u8], at: usize) -> Cause {
        let found = String::from_utf8_lossy(&text[at..text.len().min(at + 4)]).chars().next();
        self.refusal(found.unwrap_or_default())
    }

    pub fn refusal(&self, found: char) -> Cause {
        let colours = match self.given {
            Some(Symbols { black, white }) => format!("black is {black:?}, white {white:?}"),
            None => "black is one of # X x * 1 ■, white one of . 0 □".into(),
        };
        let expected = match self.format.extra.meaning {
            "" => colours,
            meaning => format!("{colours}, and {meaning}"),
        };
        Cause::UnknownSymbol { found, expected }
    }
}
