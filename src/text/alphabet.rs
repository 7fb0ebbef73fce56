//! Which characters are cells, and which of them a grid has used so far.

use std::str::FromStr;

use super::Third;
use super::error::Cause;

const BLACKS: [char; 6] = ['#', 'X', 'x', '*', '1', '■'];
const WHITES: [char; 3] = ['.', '0', '□'];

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Black,
    White,
    Third,
}

#[derive(Clone, Copy)]
pub(super) struct Alphabet {
    given: Option<Symbols>,
    third: Third,
    /// The symbols seen so far.
    pub black: Option<char>,
    pub white: Option<char>,
    pub has_third: bool,
}

impl Alphabet {
    pub fn new(given: Option<Symbols>, third: Third) -> Self {
        Self { given, third, black: None, white: None, has_third: false }
    }

    /// The next grid may use other symbols.
    pub fn forget_colours(&mut self) {
        (self.black, self.white) = (None, None);
    }

    pub fn role(&self, symbol: char) -> Option<Role> {
        let (black, white) = match self.given {
            Some(given) => (symbol == given.black, symbol == given.white),
            None => (BLACKS.contains(&symbol), WHITES.contains(&symbol)),
        };
        let third = match self.third {
            Third::None => false,
            Third::Symbol(third) => symbol == third,
            Third::Letters => symbol.is_ascii_alphabetic() && !BLACKS.contains(&symbol),
        };
        [(black, Role::Black), (white, Role::White), (third, Role::Third)]
            .into_iter()
            .find_map(|(fits, role)| fits.then_some(role))
    }

    /// The third kind of cell, once one has been seen.
    pub fn third(&self) -> Third {
        if self.has_third { self.third } else { Third::None }
    }

    pub fn is_drawn_on_spaces(&self) -> bool {
        self.given.is_some_and(|given| given.white == ' ')
    }

    /// Notes a cell's symbol, and says whether it is new.
    pub fn learn(&mut self, symbol: char) -> Result<bool, Cause> {
        let seen = match self.role(symbol) {
            Some(Role::Black) => &mut self.black,
            Some(Role::White) => &mut self.white,
            Some(Role::Third) => return Ok(!std::mem::replace(&mut self.has_third, true)),
            None => return Err(Cause::UnknownSymbol { found: symbol, expected: self.expected() }),
        };
        match seen.replace(symbol) {
            Some(earlier) if earlier != symbol => {
                Err(Cause::MixedSymbols { found: symbol, earlier })
            }
            earlier => Ok(earlier.is_none()),
        }
    }

    fn expected(&self) -> String {
        let list = |symbols: &[char]| symbols.iter().flat_map(|&s| [' ', s]).collect::<String>();
        let colours = match self.given {
            Some(Symbols { black, white }) => format!("black is {black:?}, white {white:?}"),
            None => format!("black is one of{}, white one of{}", list(&BLACKS), list(&WHITES)),
        };
        match self.third {
            Third::None => colours,
            Third::Symbol(third) => format!("{colours}, and {third} is allowed too"),
            Third::Letters => {
                format!("{colours}, and a mark is another letter from A to Z or a to z")
            }
        }
    }
}
