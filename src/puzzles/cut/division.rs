//! A figure that has been cut.

use std::{fmt, io};

use super::{Cut, lettering};
use crate::grid::bits;
use crate::text::{self, Writer};
use crate::{Cell, Grid, Move, Orientation, Size};

/// Each move takes a pass over the figure, and there may be millions of parts.
const MAX_MOVED_PARTS: usize = 26;

/// A cut of a figure. Its parts are numbered from 0, in the reading order of their first cells.
///
/// ```
/// use twotone::{Cell, Search, puzzles::cut::Cut};
///
/// let puzzle: Cut = "##.\n\
///                    .##".parse()?;
/// let division = puzzle.solve(Search::UNLIMITED)?.unwrap();
/// assert_eq!(division.parts()[1], [Cell::new(1, 1), Cell::new(1, 2)]);
/// # Ok::<(), twotone::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Division<'a> {
    pub(super) puzzle: &'a Cut,
    pub(super) part_count: usize,
    pub(super) layout: Layout,
}

/// Figures of any size have the first four, which hold no number for each cell.
#[derive(Clone, Debug)]
pub(super) enum Layout {
    Whole,
    Singles,
    /// The second of two parts.
    Halves(Grid),
    /// A rectangle in rows of `across` blocks.
    Blocks {
        origin: Cell,
        block: Size,
        across: usize,
    },
    /// The part of each cell, in reading order.
    Labels(Vec<u32>),
}

impl Division<'_> {
    /// Each cell of the figure with the number of its part, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, usize)> {
        let cells = self.puzzle.figure.black_cells().enumerate();
        cells.map(|(rank, cell)| (cell, self.layout.part(rank, cell)))
    }

    /// The cells of each part, in reading order.
    pub fn parts(&self) -> Vec<Vec<Cell>> {
        let mut parts = vec![Vec::new(); self.part_count];
        self.cells().for_each(|(cell, part)| parts[part].push(cell));
        parts
    }

    /// The moves that carry the first part onto each of the next, as far as the 26th.
    pub fn moves(&self) -> Vec<Move> {
        let (figure, parts) = (&self.puzzle.figure, self.part_count.min(MAX_MOVED_PARTS));
        let shift =
            |from: Cell, to: Cell| Move::taking(Orientation::Identity, from.into(), to.into());
        if let Layout::Blocks { block, across, .. } = self.layout {
            let corner =
                |part| Cell::new(part / across * block.height(), part % across * block.width());
            return (1..parts).map(|part| shift(corner(0), corner(part))).collect();
        } else if let Layout::Singles = self.layout {
            let cells: Vec<_> = figure.black_cells().take(parts).collect();
            return cells[1..].iter().map(|&cell| shift(cells[0], cell)).collect();
        } else if parts == 1 {
            return Vec::new();
        }
        let draw = |wanted| match &self.layout {
            Layout::Halves(second) if wanted == 1 => second.clone(),
            Layout::Halves(second) => figure.zip(second, |figure, second| figure & !second),
            _ => {
                let mut grid = Grid::white(figure.size());
                let cells = self.cells().filter(|&(_, part)| part == wanted);
                cells
                    .take((figure.count() / self.part_count as u64) as usize)
                    .for_each(|(cell, _)| grid.toggle(cell));
                grid
            }
        };
        let (first, mirror) = (draw(0), self.puzzle.rules.mirror);
        let moves = (1..parts).map(|part| first.congruence(&draw(part), mirror));
        moves.map(|motion| motion.expect("parts are congruent")).collect()
    }

    pub(super) fn write(&self, out: &mut Writer) -> io::Result<()> {
        let figure = &self.puzzle.figure;
        match &self.layout {
            Layout::Whole => return out.grid(figure, *b".A"),
            Layout::Halves(second) => return out.layers(figure, second, *b".AB"),
            _ => {}
        }
        let width = lettering::width(self.part_count as u64);
        let (mut text, mut rank) = (vec![b'.'; width * figure.width()], 0);
        for (row, words) in figure.rows().enumerate() {
            let repeats = matches!(self.layout, Layout::Blocks { origin, block, .. }
                if row > origin.row && (row - origin.row) % block.height() != 0);
            if !repeats {
                text.fill(b'.');
                bits::ones(words).for_each(|col| {
                    let part = self.layout.part(rank, Cell { row, col });
                    lettering::spell(part, &mut text[col * width..][..width]);
                    rank += 1;
                });
            }
            out.text_row(&text)?;
        }
        Ok(())
    }
}

impl Layout {
    /// The part of a cell of the figure that has `rank` others before it.
    #[inline]
    pub fn part(&self, rank: usize, cell: Cell) -> usize {
        match self {
            Self::Whole => 0,
            Self::Singles => rank,
            Self::Halves(second) => second.get(cell).into(),
            Self::Blocks { origin, block, across } => {
                (cell.row - origin.row) / block.height() * across
                    + (cell.col - origin.col) / block.width()
            }
            Self::Labels(labels) => labels[rank] as usize,
        }
    }
}

/// Draws the rows with the parts lettered `A`, `B`, … and `.` outside. Past 26 parts every cell
/// takes two characters, `Aa`, `Ab`, … or `..`; past 676 it takes three, and so on.
impl fmt::Display for Division<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::to_string(|out| self.write(out)))
    }
}

/// The cells of each part.
impl serde::Serialize for Division<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.parts().serialize(serializer)
    }
}
