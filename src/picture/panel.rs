//! One board of a picture, said in cells. Puzzles describe panels and never place a pixel.

use std::ops::Range;

use super::Ink;
use crate::grid::bits;
use crate::{Cell, Grid, Move, Size};

/// A sign on a cell. On a board too large for signs it colours the cell's pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A spiked ball.
    Star,
    /// A disc: act here.
    Disc,
    /// A ring: this light cell is not blank, but stays as it is.
    Ring,
    /// A small square in the corner: this cell was given.
    Corner,
    /// A frame: this cell was changed.
    Frame,
    /// A diamond: this cell is part of a proof that there is no solution.
    Diamond,
}

impl Mark {
    pub(super) fn ink(self) -> Ink {
        match self {
            Self::Star | Self::Ring => Ink::Black,
            Self::Disc | Self::Corner => Ink::Accent,
            Self::Frame | Self::Diamond => Ink::Alert,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Fill(Ink),
    Mark(Mark),
}

type ByCell<T> = Box<dyn Fn(Cell) -> Option<T> + Send + Sync>;

pub(crate) struct Panel {
    pub(super) size: Size,
    pub(super) ground: Ink,
    /// Later layers cover earlier ones. A layer may be smaller than the board.
    pub(super) layers: Vec<(Grid, Paint)>,
    pub(super) heading: Option<String>,
    pub(super) rule: Option<&'static str>,
    pub(super) regions: Option<ByCell<u32>>,
    /// Pairs of neighbours, in reading order.
    pub(super) walls: Vec<[Cell; 2]>,
    pub(super) labels: Option<ByCell<String>>,
    /// Whether the board cannot be read without its labels.
    pub(super) needs_labels: bool,
    pub(super) badges: Option<ByCell<String>>,
    pub(super) is_squared: bool,
    pub(super) has_rulers: bool,
    pub(super) is_legend: bool,
    pub(super) framed_rows: Option<Range<usize>>,
    pub(super) motion: Option<(Move, Cell)>,
}

impl Panel {
    /// A board of one ink. Cells that stay [`Ink::Paper`] are outside the figure.
    pub fn new(size: Size, ground: Ink) -> Self {
        let layers = Vec::new();
        Self {
            size,
            ground,
            layers,
            heading: None,
            rule: None,
            regions: None,
            walls: Vec::new(),
            labels: None,
            needs_labels: false,
            badges: None,
            is_squared: false,
            has_rulers: false,
            is_legend: false,
            framed_rows: None,
            motion: None,
        }
    }

    /// Fills the black cells of `cells`.
    pub fn fill(mut self, cells: Grid, ink: Ink) -> Self {
        self.layers.push((cells, Paint::Fill(ink)));
        self
    }

    /// Puts a sign on the black cells of `cells`.
    pub fn mark(mut self, cells: Grid, mark: Mark) -> Self {
        self.layers.push((cells, Paint::Mark(mark)));
        self
    }

    /// A few words above the board.
    pub fn headed(self, heading: impl Into<String>) -> Self {
        Self { heading: Some(heading.into()), ..self }
    }

    /// Says that the board shows the value of the option with this key, and not the puzzle's cells.
    pub fn of_rule(self, key: &'static str) -> Self {
        Self { rule: Some(key), ..self }
    }

    /// Draws a bold line wherever the region changes. It is asked only where lines are drawn.
    pub fn outlined(self, region: impl Fn(Cell) -> Option<u32> + Send + Sync + 'static) -> Self {
        Self { regions: Some(Box::new(region)), ..self }
    }

    /// Draws a bar between each of these pairs of neighbours, which are all in reading order.
    pub fn walled(self, walls: &[[Cell; 2]]) -> Self {
        Self { walls: walls.to_vec(), ..self }
    }

    /// Writes up to three characters on each cell. It is asked only where they can be read.
    pub fn labelled(self, label: impl Fn(Cell) -> Option<String> + Send + Sync + 'static) -> Self {
        Self { labels: Some(Box::new(label)), ..self }
    }

    /// Writes a number on each cell, and has the board drawn large enough for them where it can be.
    pub fn numbered<N: ToString>(
        self,
        number: impl Fn(Cell) -> Option<N> + Send + Sync + 'static,
    ) -> Self {
        Self { needs_labels: true, ..self.labelled(move |cell| Some(number(cell)?.to_string())) }
    }

    /// Puts a disc with a character or two on each cell, in its corner if the cell has a label.
    pub fn badged<T: ToString>(
        self,
        badge: impl Fn(Cell) -> Option<T> + Send + Sync + 'static,
    ) -> Self {
        Self { badges: Some(Box::new(move |cell| Some(badge(cell)?.to_string()))), ..self }
    }

    /// Draws the cells outside the figure too, so that gaps can be counted.
    pub fn on_squared_paper(self) -> Self {
        Self { is_squared: true, ..self }
    }

    /// Numbers the rows and the columns, for words that name them.
    pub fn with_rulers(self) -> Self {
        Self { has_rulers: true, ..self }
    }

    /// Says that it only explains another board, and need not grow with it on paper.
    pub fn legend(self) -> Self {
        Self { is_legend: true, ..self }
    }

    /// Draws a frame round these rows.
    pub fn framing_rows(self, rows: Range<usize>) -> Self {
        Self { framed_rows: Some(rows), ..self }
    }

    /// Draws a move's centre, axis or arrow, and shows it at work on the cell `from`.
    pub fn showing(self, motion: Move, from: Cell) -> Self {
        Self { motion: Some((motion, from)), ..self }
    }

    /// The fills and marks of these rows and columns alone.
    pub(super) fn part(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let size = Size::of(rows.len(), cols.len());
        let part_of = |cells: &Grid| {
            let mut part = Grid::white(size);
            for (words, row) in part.rows_mut().zip(rows.start..cells.height()) {
                for (word, col) in words.iter_mut().zip(cols.clone().step_by(64)) {
                    *word = bits::window(cells.row(row), col as i64);
                }
                words[words.len() - 1] &= bits::last_word_mask(size.width());
            }
            part
        };
        let layers = self.layers.iter().map(|(cells, paint)| (part_of(cells), *paint)).collect();
        Self { layers, ..Self::new(size, self.ground) }
    }

    /// The topmost fill of a cell.
    pub(super) fn ink(&self, cell: Cell) -> Ink {
        let fills = self.layers.iter().rev().find_map(|(cells, paint)| match *paint {
            Paint::Fill(ink) if cells.get(cell) => Some(ink),
            _ => None,
        });
        fills.unwrap_or(self.ground)
    }
}
