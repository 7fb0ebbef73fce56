//! Cut's options.

use std::num::NonZeroUsize;

use serde_json::Value;

use super::piece::Piece;
use super::walls::Walls;
use crate::puzzle::{OptionValue, Takes, expected, options};

options! {
    /// The rules for cutting a figure.
    pub struct CutRules {
        /// How many parts: 2 unless a piece is given, or "any" for the fewest that have a cut
        parts: Option<Parts> = None => {
            label: "Parts",
            value_name: "K",
            placeholder: "2",
            synonym: Some("pieces"),
            in_play: true,
        },
        /// Parts may be turned over
        mirror: bool = true => {
            label: "Allow mirroring",
            opposite: "Parts may be turned, but not turned over",
            in_play: true,
        },
        /// Count or list cuts up to the figure's own turns and mirrorings
        distinct: bool = false => {
            label: "Symmetric cuts count once",
            opposite: "Count or list every cut",
        },
        /// Every part is this shape, such as XX/X. Repeat it to allow one of several
        piece: Vec<Piece> = Vec::new() => {
            synonym: Some("pieces"),
            cues: &["omino"],
            label: "Piece",
            value_name: "ROWS",
            excludes: &["parts"],
        },
        /// Pairs of neighbouring cells that must lie in different parts, such as 1,2-1,3/2,1-3,1
        walls: Option<Walls> = None => { label: "Walls", value_name: "LIST" },
        /// Cut the figure with each cell as N × N cells
        scale: NonZeroUsize = NonZeroUsize::MIN => { label: "Scale", value_name: "N" },
    }
}

options! {
    /// What can be asked of a new figure.
    pub struct CutWishes {
        /// Make a puzzle with exactly one solution
        unique: bool = false => {
            label: "Only one solution",
            opposite: "Allow any number of solutions",
            in_play: true,
        },
    }
}

/// How many parts a figure is cut into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parts {
    /// This many.
    Exactly(NonZeroUsize),
    /// The least number from 2 up that has a cut, with at least two cells in a part.
    Any,
}

impl Parts {
    pub(super) const TWO: Self = Self::Exactly(NonZeroUsize::new(2).unwrap());
}

impl OptionValue for Parts {
    const TAKES: Takes = Takes::Number { min: 1, max: usize::MAX as u64, words: &["any"] };

    fn from_json(value: &Value) -> Result<Self, String> {
        let refusal = |_| expected("a whole number from 1 up, or \"any\"", value);
        match value.as_str() {
            Some("any") => Ok(Self::Any),
            _ => NonZeroUsize::from_json(value).map(Self::Exactly).map_err(refusal),
        }
    }

    fn to_json(&self) -> Value {
        match self {
            Self::Exactly(parts) => parts.to_json(),
            Self::Any => "any".into(),
        }
    }
}
