//! Exchanging rows with columns, 64 × 64 cells at a time.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::Grid;
use super::vector::vectorized;

impl Grid {
    pub(crate) fn transposed(&self) -> Self {
        let mut turned = Self::white(self.size.transposed());
        vectorized!(simd => transpose_into(simd, self, &mut turned));
        turned
    }
}

#[simd]
fn transpose_into<S: Simd>(_: S, grid: &Grid, turned: &mut Grid) {
    let (stride, turned_stride) = (grid.stride(), turned.stride());
    for (band, rows) in grid.words.chunks(64 * stride).enumerate() {
        for (index, turned_rows) in turned.words.chunks_mut(64 * turned_stride).enumerate() {
            let mut block = [0; 64];
            for (word, row) in block.iter_mut().zip(rows.chunks_exact(stride)) {
                *word = row[index];
            }
            transpose_block(&mut block);
            for (word, row) in block.iter().zip(turned_rows.chunks_exact_mut(turned_stride)) {
                row[band] = *word;
            }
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
