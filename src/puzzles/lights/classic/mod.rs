//! The classic rule: two states, and a press that turns a cross. It is solved on whole words of cells.
//!
//! A board here is always to be turned dark. For another goal, it is lit where it differs from that.

mod bounds;
mod chase;
mod press;
mod solve;
mod system;

#[cfg(test)]
pub(super) use bounds::symmetries;
pub(super) use press::first_left_on;
pub(super) use solve::{Chased, ClassicSolutions};

use crate::{Cell, Grid, Limit, Size};

/// A board under the classic rule, perhaps with holes, perhaps on a torus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Classic {
    pub size: Size,
    /// The lights that are on: in all rows, or in one row, all on or all off, that stands for each.
    pub lit: Grid,
    /// The holes, if there are any. They are not lit, and `lit` then has all rows.
    pub holes: Option<Grid>,
    pub torus: bool,
}

impl Classic {
    pub fn new(lit: Grid) -> Self {
        Self { size: lit.size(), lit, holes: None, torus: false }
    }

    /// Whether a light is on, or `None` for a hole or a cell off the board.
    pub fn light(&self, cell: Cell) -> Option<bool> {
        let is_hole = self.holes.as_ref().is_some_and(|holes| holes.get(cell));
        (self.size.contains(cell) && !is_hole)
            .then(|| self.lit.get((cell.row % self.lit.height(), cell.col)))
    }

    /// The lights that are on, in all rows.
    pub fn lit(&self) -> Result<Grid, Limit> {
        self.size.check_held()?;
        let words = self.lit.words().repeat(self.size.height() / self.lit.height());
        Ok(Grid::from_words(self.size, words))
    }

    pub fn lit_count(&self) -> u64 {
        self.lit.count() * (self.size.height() / self.lit.height()) as u64
    }

    /// Turns every light that is not a hole.
    pub fn invert(&mut self) {
        self.lit.invert();
        self.darken_holes();
    }

    /// Turns the lights of a grid of the board's size.
    pub fn turn(&mut self, cells: &Grid) -> Result<(), Limit> {
        self.hold_all_rows()?;
        crate::gf2::add(self.lit.words_mut(), cells.words());
        self.darken_holes();
        Ok(())
    }

    pub fn darken_holes(&mut self) {
        for (lit, hole) in
            self.lit.words_mut().iter_mut().zip(self.holes.iter().flat_map(Grid::words))
        {
            *lit &= !hole;
        }
    }

    fn hold_all_rows(&mut self) -> Result<(), Limit> {
        if self.is_one_row_repeated() {
            self.lit = self.lit()?;
        }
        Ok(())
    }

    fn is_one_row_repeated(&self) -> bool {
        self.lit.height() < self.size.height()
    }

    #[inline(always)]
    fn lit_row(&self, row: usize) -> &[u64] {
        self.lit.row(row.min(self.lit.height() - 1))
    }
}
