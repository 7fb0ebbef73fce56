//! The options that change what a right answer is.

use std::num::NonZeroUsize;

/// The options that change what a right answer is. A game ignores those that are not its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// How many parts a figure is cut into.
    pub parts: NonZeroUsize,
    /// Whether parts may be turned over.
    pub mirror: bool,
    /// Whether cuts that a symmetry of the figure relates are one.
    pub distinct: bool,
    /// Whether the board's opposite edges are joined.
    pub torus: bool,
    /// Whether an answer is the first row of presses alone.
    pub top_row: bool,
    /// Whether an answer must have the fewest presses or edits.
    pub fewest: bool,
    /// The score to reach, in place of a first map's.
    pub target: Option<u64>,
    /// The most edits allowed, in place of the default.
    pub budget: Option<u64>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            parts: const { NonZeroUsize::new(2).unwrap() },
            mirror: true,
            distinct: false,
            torus: false,
            top_row: false,
            fewest: false,
            target: None,
            budget: None,
        }
    }
}

/// Something that a front end offers for some games and not for others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// [`Rules::parts`]
    Parts,
    /// [`Rules::mirror`]
    Mirror,
    /// [`Rules::distinct`]
    Distinct,
    /// [`Rules::torus`]
    Torus,
    /// [`Rules::top_row`]
    TopRow,
    /// [`Rules::fewest`]
    Fewest,
    /// [`Rules::target`]
    Target,
    /// [`Rules::budget`]
    Budget,
    /// Solutions can be counted and listed.
    Count,
    /// [`Request::unique`](super::Request::unique)
    Unique,
    /// [`Request::par`](super::Request::par)
    Par,
}
