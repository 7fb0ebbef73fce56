//! A grid that grows as its rows arrive, so that a size line alone allocates little.

use super::error::Cause;
use crate::grid::bits::words_for;
use crate::grid::pages;
use crate::{Grid, Size};

#[derive(Default)]
pub(super) struct Plane {
    words: Vec<u64>,
    stride: usize,
    rows: usize,
    /// The words that the size line promises, if there is one.
    promised: Option<usize>,
}

impl Plane {
    pub fn new(size: Option<Size>) -> Self {
        let stride = size.map_or(1, |size| words_for(size.width()));
        let promised = size.map(|size| size.height().saturating_mul(stride));
        Self { words: Vec::new(), stride, rows: 0, promised }
    }

    /// Makes the plane `rows` high, and returns its words from row `from` on. New rows are white.
    pub fn rows_mut(&mut self, from: usize, rows: usize) -> Result<&mut [u64], Cause> {
        self.reserve(rows.saturating_mul(self.stride))?;
        self.words.resize(rows * self.stride, 0);
        self.rows = rows;
        Ok(&mut self.words[from * self.stride..])
    }

    /// Makes row `index` the last, with the first `width` cells of `row` and white after them.
    pub fn push(&mut self, index: usize, row: &[u64], width: usize) -> Result<(), Cause> {
        let words = words_for(width);
        if words > self.stride {
            // Doubling keeps the copying linear for a figure that widens row by row.
            self.set_stride(if self.rows == 0 { words } else { words.max(2 * self.stride) })?;
        }
        self.rows_mut(index, index + 1)?[..words].copy_from_slice(&row[..words]);
        Ok(())
    }

    /// Drops the rows at these rising indices.
    pub fn remove(&mut self, indices: &[usize]) {
        let mut kept = 0;
        for row in (0..self.rows).filter(|row| indices.binary_search(row).is_err()) {
            self.words.copy_within(row * self.stride..(row + 1) * self.stride, kept * self.stride);
            kept += 1;
        }
        self.words.truncate(kept * self.stride);
        self.rows = kept;
    }

    /// Takes away the rows from `row` on.
    pub fn split_off(&mut self, row: usize) -> Result<Self, Cause> {
        let mut rest = Self { stride: self.stride, ..Self::default() };
        rest.rows_mut(0, self.rows - row)?.copy_from_slice(&self.words[row * self.stride..]);
        self.rows_mut(0, row)?;
        Ok(rest)
    }

    pub fn into_grid(mut self, size: Size) -> Result<Grid, Cause> {
        size.check_held()?;
        self.set_stride(words_for(size.width()))?;
        self.rows_mut(0, size.height())?;
        Ok(Grid::from_words(size, self.words))
    }

    /// Moves the rows in place. Any words that this drops are 0.
    pub fn set_stride(&mut self, new: usize) -> Result<(), Cause> {
        let (old, length) = (self.stride, self.rows.saturating_mul(new));
        if new > old {
            self.reserve(length)?;
            self.words.resize(length, 0);
            for row in (0..self.rows).rev() {
                self.words.copy_within(row * old..(row + 1) * old, row * new);
                self.words[row * new + old..(row + 1) * new].fill(0);
            }
        } else if new < old {
            (0..self.rows)
                .for_each(|row| self.words.copy_within(row * old..row * old + new, row * new));
            self.words.truncate(length);
        }
        self.stride = new;
        Ok(())
    }

    fn reserve(&mut self, words: usize) -> Result<(), Cause> {
        /// Pages that are never touched cost nothing, but growing past them copies.
        const FIRST_WORDS: usize = 2 << 20;
        if words <= self.words.capacity() {
            return Ok(());
        }
        let doubled = words.saturating_mul(2);
        let wanted = match self.promised {
            Some(promised) if words <= promised => doubled.max(FIRST_WORDS).min(promised),
            _ => doubled,
        };
        let refusal = |_| Cause::OutOfMemory(words as u64 * 64);
        self.words.try_reserve_exact(wanted - self.words.len()).map_err(refusal)?;
        pages::prefer_huge(&self.words);
        Ok(())
    }
}
