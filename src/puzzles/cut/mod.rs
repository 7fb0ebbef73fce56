//! Dissection: cut a figure along grid lines into congruent connected parts.
//!
//! Cells may carry letters, and then each part gets the same number of each letter. [`CutRules`]
//! can also give the parts' shape, walls that they must respect, and a scale.
//!
//! ```
//! use std::num::NonZeroUsize;
//! use twotone::Search;
//! use twotone::puzzles::cut::Cut;
//!
//! let puzzle: Cut = "xx..\n\
//!                    xx..\n\
//!                    xxxx\n\
//!                    xxxx".parse()?;
//! let puzzle = puzzle.with_parts(NonZeroUsize::new(4).unwrap());
//! assert_eq!(puzzle.solve(Search::UNLIMITED)?.unwrap().to_string(), "AA..\n\
//!                                                                    AB..\n\
//!                                                                    CBBD\n\
//!                                                                    CCDD\n");
//! assert_eq!(puzzle.count(Search::UNLIMITED)?, 1_u8.into());
//! # Ok::<(), twotone::Error>(())
//! ```

mod blocks;
mod check;
mod colouring;
mod details;
mod division;
mod exercise;
mod explain;
mod game;
mod generate;
mod grade;
mod halves;
#[cfg(test)]
mod naive;
mod obstacle;
mod painting;
mod picture;
mod piece;
mod play;
mod rules;
mod scale;
mod search;
mod solve;
#[cfg(test)]
mod tests;
mod walls;

use std::num::NonZeroUsize;

pub use colouring::Colouring;
pub use details::CutDetails;
pub use division::Division;
pub use game::GAME;
pub use obstacle::Obstacle;
pub use piece::Piece;
pub use rules::{CutRules, CutWishes, Parts};
pub use walls::Walls;

use crate::text::{ExtraSymbols, Format, lettering};
use crate::wording::counted;
use crate::{Cell, Error, Grid, Point};

const MARKS: ExtraSymbols = ExtraSymbols {
    symbols: "abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ",
    meaning: "a mark is another letter from A to Z or a to z",
};
pub(crate) const FORMAT: Format = Format { extra: MARKS, ..Format::FIGURE };

/// A figure, and the rules for cutting it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    /// All its cells, marked or not, at the scale of the rules.
    figure: Grid,
    /// The marked cells, if there are any, and their letters in reading order.
    marked: Option<Grid>,
    letters: Vec<u8>,
    rules: CutRules,
}

impl Cut {
    /// The black cells, to be cut into two parts that may be turned over.
    pub fn new(figure: Grid) -> Self {
        Self { figure, marked: None, letters: Vec::new(), rules: CutRules::default() }
    }

    /// Replaces all the rules. Refuses a wall that is not within the figure, and a number of parts
    /// that no given piece has the size for.
    ///
    /// ```
    /// use twotone::{Search, puzzles::cut::{Cut, CutRules}};
    ///
    /// let rules = CutRules { piece: vec!["XXXX/.X..".parse()?], ..CutRules::default() };
    /// let rectangle = "##########\n".repeat(5).parse::<Cut>()?.with_rules(rules)?;
    /// assert_eq!(rectangle.solve(Search::UNLIMITED)?.unwrap().parts().len(), 10);
    /// # Ok::<(), twotone::Error>(())
    /// ```
    pub fn with_rules(self, rules: CutRules) -> Result<Self, Error> {
        let puzzle = Self { rules: rules.clone(), ..self.rescaled(rules.scale.get())? };
        if let Some(cell) = puzzle.walls().iter().flatten().find(|&&cell| !puzzle.figure.get(cell))
        {
            return Err(Error::Rule(format!("--walls: {cell} is not a cell of the figure")));
        }
        if let (Some(Parts::Exactly(parts)), [_, ..]) = (rules.parts, &rules.piece[..]) {
            let cells = puzzle.figure.count();
            if cells > 0 && !puzzle.part_counts(cells).contains(&(parts.get() as u64)) {
                let cells = counted(cells, "cell");
                return Err(Error::Rule(format!(
                    "--parts {parts} does not go with --piece: that many copies are not the figure's \
                     {cells}. The number follows from the piece, so leave it out"
                )));
            }
        }
        Ok(puzzle.normalised())
    }

    /// Asks for this many parts.
    pub fn with_parts(mut self, parts: NonZeroUsize) -> Self {
        self.rules.parts = Some(Parts::Exactly(parts));
        self.normalised()
    }

    /// Says whether parts may be turned over.
    pub fn with_mirror(mut self, mirror: bool) -> Self {
        self.rules.mirror = mirror;
        self
    }

    /// Says whether to count and list only one of the cuts that a symmetry of the figure relates.
    /// A symmetry keeps each mark and the walls, and may be a mirroring even if parts may not be turned over.
    pub fn with_distinct(mut self, distinct: bool) -> Self {
        self.rules.distinct = distinct;
        self
    }

    /// Replaces the marks. Each cell of the figure as it was drawn is asked for its letter, in reading order.
    ///
    /// ```
    /// use twotone::{Search, puzzles::cut::Cut};
    ///
    /// let square = Cut::new("##\n##".parse()?);
    /// assert_eq!(square.count(Search::UNLIMITED)?, 2_u8.into());
    /// let orchard = square.with_marks(|cell| (cell.row == 0).then_some('t'))?;
    /// assert_eq!(orchard.count(Search::UNLIMITED)?, 1_u8.into());
    /// # Ok::<(), twotone::Error>(())
    /// ```
    pub fn with_marks(self, letter_on: impl FnMut(Cell) -> Option<char>) -> Result<Self, Error> {
        let rules = self.rules.clone();
        self.unscaled()?.marked_by(letter_on)?.with_rules(rules)
    }

    fn marked_by(self, mut letter_on: impl FnMut(Cell) -> Option<char>) -> Result<Self, Error> {
        let (mut marked, mut letters) = (Grid::white(self.figure.size()), Vec::new());
        for cell in self.figure.black_cells() {
            let Some(letter) = letter_on(cell) else { continue };
            if !MARKS.symbols.contains(letter) {
                return Err(Error::Unsupported("a mark is an ASCII letter other than X or x"));
            }
            marked.set(cell, true);
            letters.push(letter as u8);
        }
        Ok(Self { marked: (!letters.is_empty()).then_some(marked), letters, ..self })
    }

    /// The cells to be cut, marked or not, at the scale of the rules.
    pub fn figure(&self) -> &Grid {
        &self.figure
    }

    /// The marked cells and their ASCII letters, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.marked.iter().flat_map(Grid::black_cells).zip(self.letters.iter().copied())
    }

    fn walls(&self) -> &[[Cell; 2]] {
        self.rules.walls.as_ref().map_or(&[], Walls::pairs)
    }

    fn pieces(&self) -> impl Iterator<Item = &[Point]> {
        self.rules.piece.iter().map(Piece::cells)
    }

    /// The numbers of parts that the rules allow for the figure's cells, from the least.
    fn part_counts(&self, cells: u64) -> Vec<u64> {
        let mut counts: Vec<u64> = match (self.rules.parts, &self.rules.piece[..]) {
            (None, []) => return vec![2],
            (Some(Parts::Exactly(parts)), []) => return vec![parts.get() as u64],
            (Some(Parts::Any), []) => {
                let divisors = (2..=cells.isqrt()).filter(|&divisor| cells.is_multiple_of(divisor));
                divisors.flat_map(|divisor| [divisor, cells / divisor]).collect()
            }
            _ => {
                let sizes = self.pieces().map(|piece| piece.len() as u64);
                sizes.filter(|&size| cells.is_multiple_of(size)).map(|size| cells / size).collect()
            }
        };
        counts.retain(|&count| match self.rules.parts {
            None => count > 0,
            Some(Parts::Exactly(parts)) => count == parts.get() as u64,
            Some(Parts::Any) => (2..cells).contains(&count),
        });
        counts.sort_unstable();
        counts.dedup();
        counts
    }

    /// Drops what only repeats a default, so that such a puzzle is written with no rules line.
    fn normalised(mut self) -> Self {
        let is_plain = self.rules.piece.is_empty();
        self.rules.parts.take_if(|parts| is_plain && *parts == Parts::TWO);
        self.rules.walls.take_if(|walls| walls.pairs().is_empty());
        self
    }
}
