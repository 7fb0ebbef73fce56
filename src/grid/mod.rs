//! The bit-packed grid, and the ways to turn and move it.

pub(crate) mod bits;
mod congruence;
mod data;
mod geometry;
mod motion;
mod neighbours;
mod orientation;
pub(crate) mod pages;
mod runs;
mod size;
#[cfg(test)]
mod tests;
mod transpose;
mod union_find;
pub(crate) mod vector;

use std::fmt;

pub(crate) use geometry::{Geometry, Spot};
pub use motion::{Move, Point};
pub use orientation::Orientation;
pub(crate) use runs::{Run, Runs};
pub(crate) use size::gcd;
pub use size::{Cell, Size, SizeError};
pub(crate) use transpose::transpose_block;
pub(crate) use union_find::UnionFind;
use vector::vectorized;

use crate::Limit;

/// A rectangle of black and white cells, one bit each.
///
/// ```
/// use twotone::{Grid, Size};
///
/// let mut grid = Grid::from_fn(Size::new(2, 3)?, |cell| cell.row == cell.col)?;
/// grid.set((0, 2), true);
/// assert_eq!(grid.to_string(), "#.#\n\
///                               .#.\n");
/// assert_eq!(grid.count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string[]"))]
pub struct Grid {
    size: Size,
    /// Each row starts a word. The bits past a row's last cell are always 0.
    words: Vec<u64>,
}

impl Grid {
    /// An all-white grid, if it has at most [`Size::MAX_CELLS`] cells.
    pub fn new(size: Size) -> Result<Self, Limit> {
        size.check_held()?;
        Ok(Self::white(size))
    }

    /// A grid that is black where `is_black` says so. Cells are asked for in reading order.
    pub fn from_fn(size: Size, mut is_black: impl FnMut(Cell) -> bool) -> Result<Self, Limit> {
        let mut grid = Self::new(size)?;
        for cell in size.cells().filter(|&cell| is_black(cell)) {
            grid.toggle(cell);
        }
        Ok(grid)
    }

    /// An all-white grid of a size that the caller knows to be within the limit.
    pub(crate) fn white(size: Size) -> Self {
        let words = vec![0; size.height() * bits::words_for(size.width())];
        pages::prefer_huge(&words);
        Self { size, words }
    }

    /// Takes over whole rows whose spare bits are 0.
    pub(crate) fn from_words(size: Size, words: Vec<u64>) -> Self {
        debug_assert_eq!(words.len(), size.height() * bits::words_for(size.width()));
        Self { size, words }
    }

    /// The height and width.
    #[inline(always)]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of rows.
    #[inline(always)]
    pub fn height(&self) -> usize {
        self.size.height()
    }

    /// The number of columns.
    #[inline(always)]
    pub fn width(&self) -> usize {
        self.size.width()
    }

    /// Whether the cell is black. Everything outside the grid is white.
    #[inline(always)]
    pub fn get(&self, cell: impl Into<Cell>) -> bool {
        let cell = cell.into();
        self.size.contains(cell) && bits::get(self.row(cell.row), cell.col)
    }

    /// Paints a cell. Outside the grid this does nothing.
    #[inline]
    pub fn set(&mut self, cell: impl Into<Cell>, black: bool) {
        let cell = cell.into();
        if self.get(cell) != black {
            self.toggle(cell);
        }
    }

    /// Gives a cell the other colour. Outside the grid this does nothing.
    #[inline]
    pub fn toggle(&mut self, cell: impl Into<Cell>) {
        let cell = cell.into();
        if self.size.contains(cell) {
            bits::toggle(self.row_mut(cell.row), cell.col);
        }
    }

    /// Gives every cell the other colour.
    pub fn invert(&mut self) {
        self.map_words(|word| !word);
    }

    /// The number of black cells.
    pub fn count(&self) -> u64 {
        vectorized!(simd => bits::count(simd, &self.words))
    }

    /// The black cells, in reading order.
    pub fn black_cells(&self) -> impl Iterator<Item = Cell> {
        let rows = self.rows().enumerate();
        rows.flat_map(|(row, words)| bits::ones(words).map(move |col| Cell { row, col }))
    }

    /// The number of cells at which two grids of one size differ.
    pub(crate) fn distance(&self, other: &Self) -> u64 {
        debug_assert_eq!(self.size, other.size);
        vectorized!(simd => bits::distance(simd, &self.words, &other.words))
    }

    /// Two grids of one size joined word by word, as in `a.zip(&b, |a, b| a & !b)`.
    pub(crate) fn zip(&self, other: &Self, join: impl Fn(u64, u64) -> u64) -> Self {
        debug_assert_eq!(self.size, other.size);
        let mut words = pages::with_capacity(self.words.len());
        words.extend(self.words.iter().zip(&other.words).map(|(&a, &b)| join(a, b)));
        let mut joined = Self { size: self.size, words };
        joined.clear_spare_bits();
        joined
    }

    /// Replaces each word, in reading order.
    pub(crate) fn map_words(&mut self, mut replace: impl FnMut(u64) -> u64) {
        self.words.iter_mut().for_each(|word| *word = replace(*word));
        self.clear_spare_bits();
    }

    fn clear_spare_bits(&mut self) {
        let (last, mask) = (self.stride() - 1, bits::last_word_mask(self.width()));
        self.rows_mut().for_each(|row| row[last] &= mask);
    }

    /// The words in each row.
    #[inline(always)]
    pub(crate) fn stride(&self) -> usize {
        bits::words_for(self.width())
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    /// Whoever writes words, here or by the row, keeps each row's spare bits 0.
    #[inline(always)]
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    #[inline(always)]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let stride = self.stride();
        &mut self.words[row * stride..][..stride]
    }

    #[inline(always)]
    pub(crate) fn rows(&self) -> std::slice::ChunksExact<'_, u64> {
        self.words.chunks_exact(self.stride())
    }

    #[inline(always)]
    pub(crate) fn rows_mut(&mut self) -> std::slice::ChunksExactMut<'_, u64> {
        let stride = self.stride();
        self.words.chunks_exact_mut(stride)
    }
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        Self { size: self.size, words: pages::copy_of(&self.words) }
    }
}

/// Draws the size and the rows, so that a failed assertion shows the board.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid of {}", self.size)?;
        for cell in self.size.cells() {
            f.write_str(if cell.col == 0 { "\n" } else { "" })?;
            f.write_str(if self.get(cell) { "#" } else { "." })?;
        }
        writeln!(f)
    }
}
