//! Exchanging rows with columns, 64 × 64 cells at a time.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::Grid;
use super::bits::words_for;
use super::vector::vectorized;

impl Grid {
    pub(crate) fn transposed(&self) -> Self {
        let mut turned = Self::white(self.size.transposed());
        let band_words = 64 * turned.stride();
        for (index, band) in turned.words.chunks_mut(band_words).enumerate() {
            self.transpose_band(index, band);
        }
        turned
    }

    /// Writes the columns in word `index` of each row as the rows of `band`, as far as it has room.
    pub(crate) fn transpose_band(&self, index: usize, band: &mut [u64]) {
        vectorized!(simd => transpose_band(simd, self, index, band));
    }
}

#[simd]
fn transpose_band<S: Simd>(_: S, grid: &Grid, index: usize, band: &mut [u64]) {
    let (stride, band_stride) = (grid.stride(), words_for(grid.height()));
    for (place, rows) in grid.words.chunks(64 * stride).enumerate() {
        let mut block = [0; 64];
        for (word, row) in block.iter_mut().zip(rows.chunks_exact(stride)) {
            *word = row[index];
        }
        transpose_block(&mut block);
        for (word, row) in block.iter().zip(band.chunks_exact_mut(band_stride)) {
            row[place] = *word;
        }
    }
}

/// Exchanges the off-diagonal quarters of every square of side 64, then 32, down to 2.
#[inline(always)]
pub(crate) fn transpose_block(block: &mut [u64; 64]) {
    exchange_quarters::<32>(block);
    exchange_quarters::<16>(block);
    exchange_quarters::<8>(block);
    exchange_quarters::<4>(block);
    exchange_quarters::<2>(block);
    exchange_quarters::<1>(block);
}

#[inline(always)]
fn exchange_quarters<const HALF: usize>(block: &mut [u64; 64]) {
    let left_columns = u64::MAX / ((1 << HALF) + 1);
    for square in block.chunks_exact_mut(2 * HALF) {
        let (top, bottom) = square.split_at_mut(HALF);
        for (top, bottom) in top.iter_mut().zip(bottom) {
            let change = (*top >> HALF ^ *bottom) & left_columns;
            *top ^= change << HALF;
            *bottom ^= change;
        }
    }
}
