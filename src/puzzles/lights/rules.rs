//! Lights' options.

use serde_json::Value;

use super::digits::MAX_STATES;
use super::{Goal, Shape, Wiring};
use crate::puzzle::{Form, OptionValue, Takes, Word, expected, options};
use crate::{Error, Grid, Size};

options! {
    /// The rules of a board, and what is asked of its answer.
    pub struct LightsRules {
        /// Use the fewest presses, and prove it
        fewest: bool = false => {
            label: "Fewest moves",
            opposite: "Take any presses that solve the board",
            in_play: true,
        },
        /// The board to reach: off, on, or rows such as XXX/X.X/XXX
        goal: Goal = Goal::Off => {
            label: "Goal",
            synonym: Some("target"),
            cues: &["light on", "lights on", "all on", "them on", "turn on", "switch on", "light up", "light all"],
            value_name: "off|on|ROWS",
            in_play: true,
        },
        /// Give each light N states, 2 to 10, as digits. A press adds 1, and after the highest comes 0
        states: States = States::TWO => { label: "States", value_name: "N", in_play: true },
        /// What a press changes: cross (the default), diagonal, block, knight, lines, or rows with
        /// odd sides such as .X./.XX/...
        press: Option<Shape> = None => {
            label: "Press",
            value_name: "SHAPE",
            placeholder: "cross",
            in_play: true,
        },
        /// For each cell in reading order, the numbers of the cells that its press changes, such
        /// as 1,2/1,2,3/2,3
        wiring: Option<Wiring> = None => {
            label: "Wiring",
            value_name: "LIST",
            excludes: &["press", "torus"],
            in_play: true,
            check: check_wiring,
        },
        /// Join the board's opposite edges
        torus: bool = false => {
            label: "Torus: join opposite edges",
            synonym: Some("wrap"),
            opposite: "Leave the board's edges apart",
            in_play: true,
        },
        /// Give only the first row of presses, which fixes the rest
        top_row: bool = false => {
            label: "First row alone, as text",
            opposite: "Give every row of presses",
        },
    }
}

options! {
    /// What can be asked of a new board.
    pub struct LightsWishes {
        /// Make a puzzle with exactly one solution
        unique: bool = false => {
            label: "Only one solution",
            opposite: "Allow any number of solutions",
        },
        /// Make a board that takes exactly this many presses
        par: Option<u64> = None => { label: "Par", value_name: "PRESSES" },
    }
}

impl LightsRules {
    /// Whether lights have two states, and a press turns a cross.
    pub(super) fn is_classic(&self) -> bool {
        self.states == States::TWO
            && self.wiring.is_none()
            && self.press.as_ref().is_none_or(Shape::is_cross)
    }

    /// Refuses rules that do not go with a board, and leaves out a press that is the default.
    pub(super) fn fitted(mut self, size: Size, holes: Option<&Grid>) -> Result<Self, Error> {
        self.check(holes.is_some())?;
        self.goal.check(size, holes, self.states.get())?;
        self.press.iter().try_for_each(Shape::check)?;
        self.press.take_if(|shape| *shape == Shape::Cross);
        Ok(self)
    }

    /// Refuses rules that do not go with each other.
    pub(super) fn check(&self, has_holes: bool) -> Result<(), Error> {
        Err(Error::Unsupported(if self.wiring.is_some() && self.press.is_some() {
            "--wiring and --press both say what a press changes: give only one"
        } else if self.wiring.is_some() && self.torus {
            "a wiring has no edges for --torus to join: write those links into the wiring"
        } else if self.top_row && (self.torus || has_holes) {
            "the top row does not fix the other presses on a torus or a board with holes"
        } else if self.top_row && !self.is_classic() {
            "--top-row is only for two states and the cross"
        } else {
            return Ok(());
        }))
    }
}

/// How many states a light has: from 2 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct States(u8);

impl States {
    /// Off and on.
    pub const TWO: Self = Self(2);

    /// That many, if it is from 2 to 10.
    pub fn new(count: u8) -> Option<Self> {
        (2..=MAX_STATES).contains(&count).then_some(Self(count))
    }

    /// The number.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl OptionValue for States {
    const TAKES: Takes = Takes::Number { min: 2, max: MAX_STATES as u64, words: &[] };

    fn from_json(value: &Value) -> Result<Self, String> {
        let states = value.as_u64().and_then(|count| Self::new(count.try_into().ok()?));
        states.ok_or_else(|| expected("a number of states from 2 to 10", value))
    }

    fn to_json(&self) -> Value {
        self.0.into()
    }
}

/// Lets types that are parsed from text, and shown as it, be the values of options.
macro_rules! text_values {
    ($($type:ty: $form:expr),+) => {$(
        impl OptionValue for $type {
            const TAKES: Takes = Takes::Text;
            const FORM: Form = $form;

            fn from_json(value: &Value) -> Result<Self, String> {
                let text = value.as_str().ok_or_else(|| expected("a string", value))?;
                text.parse().map_err(|error: Error| error.to_string())
            }

            fn to_json(&self) -> Value {
                self.to_string().into()
            }
        }
    )+};
}

const GOALS: &[Word] = &[Word::new("off", "All off", "."), Word::new("on", "All on", "X")];

const SHAPES: &[Word] = &[
    Word::new("cross", "Cross", ".X./XXX/.X."),
    Word::new("diagonal", "Diagonal", "X.X/.X./X.X"),
    Word::new("block", "Block", "XXX/XXX/XXX"),
    Word::new("knight", "Knight", ".X.X./X...X/..X../X...X/.X.X."),
    Word::new("lines", "Row and column", "..X../..X../XXXXX/..X../..X.."),
];

text_values!(
    Goal: Form::Board { words: GOALS },
    Shape: Form::Stencil { words: SHAPES },
    Wiring: Form::Links
);

/// A wiring may be megabytes long, so checking it does not read its numbers.
fn check_wiring(value: &Value) -> Result<(), String> {
    match value.as_str() {
        Some(text) => Wiring::check_text(text).map_err(|error| error.to_string()),
        None => Option::<Wiring>::from_json(value).map(drop),
    }
}
