//! A blob of one colour, and the edge-isoperimetric inequality: an area needs a perimeter.
//!
//! In goes a patch of cells. Out come the fewest edits within it for each *perimeter*: the pairs
//! between the cells that it keeps in its colour and all other cells of the map. The inequality's
//! proof is in `docs/methods/mines.md`.

use std::ops::Range;

use super::board::EditBoard;
use super::incumbent::{Finished, Incumbent};
use super::network::{EDIT, Network};

/// The most cells of an endless map that have a perimeter of at most this. Octagons come nearest.
pub(super) fn most_cells(perimeter: u64) -> u64 {
    (perimeter * perimeter + 56) / 112
}

pub(super) struct Blob {
    /// In reading order, each with its number of neighbours on the map that are not in the blob.
    pub cells: Vec<(u32, u8)>,
    /// When all its cells are kept.
    pub perimeter: u64,
    rows: Range<usize>,
    cols: Range<usize>,
    /// Its cells that are on the map's border, and the neighbours that they lack.
    on_border: u64,
    lacking: u64,
    /// The borders that it touches, of the top and bottom, and of the left and right.
    borders: [u32; 2],
}

impl Blob {
    /// `is_inside` tells which of the places round these cells are among them.
    pub fn new(board: &EditBoard, mut places: Vec<u32>, is_inside: impl Fn(usize) -> bool) -> Self {
        places.sort_unstable();
        let (mut perimeter, mut on_border, mut lacking) = (0, 0, 0);
        let (mut first, mut end) = ([usize::MAX; 2], [0; 2]);
        let mut survey = |at: u32| {
            let around = board.around(at as usize);
            let blanks = around.iter().filter(|&&at| board.given_at(at) == 0).count() as u64;
            let outside = around.iter().filter(|&&at| !is_inside(at)).count() as u64 - blanks;
            perimeter += outside;
            lacking += blanks;
            on_border += u64::from(blanks > 0);
            for (axis, line) in board.cell(at as usize).into_iter().enumerate() {
                (first[axis], end[axis]) = (first[axis].min(line), end[axis].max(line + 1));
            }
            (at, outside as u8)
        };
        let cells = places.into_iter().map(&mut survey).collect();
        let sides = [board.size().height(), board.size().width()];
        let borders = [0, 1].map(|at| u32::from(first[at] == 0) + u32::from(end[at] == sides[at]));
        let [rows, cols] = [0, 1].map(|axis| first[axis]..end[axis]);
        Self { cells, perimeter, rows, cols, on_border, lacking, borders }
    }

    /// Whether it reaches from one border of the map to the opposite one.
    pub fn spans_map(&self) -> bool {
        self.borders.contains(&2)
    }

    /// The most cells that it can keep with this perimeter. It must not span the map.
    ///
    /// On an endless map they would have at most the lacking pairs more. Or mirror them about each
    /// border line that the blob touches: that makes n copies of every cell that is off the border,
    /// and at most n of every pair in the perimeter.
    pub fn most_kept(&self, perimeter: u64) -> usize {
        let copies = 1 << (self.borders[0] + self.borders[1]);
        let mirrored = most_cells(copies * perimeter) / copies + self.on_border;
        most_cells(perimeter + self.lacking).min(mirrored).min(self.cells.len() as u64) as usize
    }

    /// At each `i`, a bound on the edits within the blob, in units of [`EDIT`], if its perimeter is
    /// `i` whole steps. The last entry stands for all longer perimeters too.
    ///
    /// At any price, the edits and `price × perimeter` come to at least the edits that would clear
    /// the blob and the kept cells' costs after levelling. Only so many cells can be kept, and at
    /// best they are the cheapest. Levelling spreads the cost of the blob's holes over its cells.
    pub fn edits_by_perimeter(
        &self,
        (board, colour): (&EditBoard, i8),
        step: u64,
        (highest_price, passes): (i32, usize),
        incumbent: &mut Incumbent,
    ) -> Result<Vec<i64>, Finished> {
        let mut edits = vec![0; (2 * self.perimeter / step) as usize];
        let prices = [0, 1, 2, 4, 16, 64, 256, 1024].map(|quarters| quarters * EDIT / 4);
        for price in prices.into_iter().filter(|price| price / 2 <= highest_price) {
            let mut network = Network::new(self.rows.len(), self.cols.len(), price);
            let mut total = 0;
            for &(at, pairs) in &self.cells {
                incumbent.spend(8)?;
                let [row, col] = board.cell(at as usize);
                let place =
                    (row - self.rows.start + 1) * (self.cols.len() + 1) + col - self.cols.start + 1;
                let saved = EDIT * i32::from(board.given_at(at as usize) * colour);
                network.open(place, price * i32::from(pairs) - saved);
                total += i64::from(saved.max(0));
            }
            network.level(if price > 0 { passes } else { 0 }, incumbent)?;
            let mut costs = network.into_costs();
            costs.retain(|&cost| cost < 0);
            costs.sort_unstable();
            incumbent.spend(10 * costs.len())?;
            let mut kept = 0;
            for (edits, steps) in edits.iter_mut().zip(1..) {
                let perimeter = steps * step - 1;
                let most = self.most_kept(perimeter).min(costs.len());
                total += costs[kept..most].iter().map(|&cost| i64::from(cost)).sum::<i64>();
                kept = most;
                *edits = (total - i64::from(price) * perimeter as i64).max(*edits);
            }
        }
        edits.push(0);
        Ok(edits)
    }
}
