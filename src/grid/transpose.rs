//! Bit-matrix transposition by recursive block swaps, as in *Hacker's Delight*.
//!
//! In goes a grid; out come its columns as rows. To transpose a square, exchange its top right and
//! bottom left quarters, then transpose each quarter. All squares of one size are done together by
//! masks and shifts, so 64 × 64 cells take six rounds. A vector holds eight such squares.

use std::ops::{BitAnd, BitXor, Shl, Shr};

use fearless_simd::{mask8x64, prelude::*, u8x64, u64x8};
use fearless_simd_macros::simd;

use super::Grid;
use super::bits::words_for;
use super::vector::vectorized;

/// With a side this short, the squares would be mostly empty, and the lines are moved one by one.
const THIN: usize = 16;

impl Grid {
    /// The columns that are transposed together: a cache line of each row.
    pub(crate) const BAND: usize = 512;

    pub(crate) fn transposed(&self) -> Self {
        let mut turned = Self::white(self.size.transposed());
        let band_words = Self::BAND * turned.stride();
        for (index, band) in turned.words.chunks_mut(band_words).enumerate() {
            self.transpose_band(index, band);
        }
        turned
    }

    /// Writes the band of columns with this index as the rows of `band`.
    pub(crate) fn transpose_band(&self, index: usize, band: &mut [u64]) {
        vectorized!(simd => match (self.width(), self.height()) {
            (..=THIN, _) => gather_columns(simd, self, band),
            (_, ..=THIN) => scatter_rows(simd, self, index, band),
            _ => transpose_band(simd, self, index, band),
        });
    }
}

#[simd]
fn transpose_band<S: Simd>(simd: S, grid: &Grid, index: usize, band: &mut [u64]) {
    let band_stride = words_for(grid.height());
    let columns = (grid.width() - index * Grid::BAND).min(Grid::BAND);
    // Each lane holds one square. Lanes past the grid's last column are never stored.
    let mut squares = [u64x8::splat(simd, 0); 64];
    for place in 0..band_stride {
        for (row, lanes) in squares.iter_mut().enumerate() {
            let start = (64 * place + row) * grid.stride() + 8 * index;
            let rest = grid.words.get(start..).unwrap_or_default();
            let padded = || std::array::from_fn(|lane| rest.get(lane).copied().unwrap_or(0));
            *lanes =
                u64x8::from_slice(simd, &rest.first_chunk::<8>().copied().unwrap_or_else(padded));
        }
        transpose_block(&mut squares);
        for col in 0..columns {
            band[col * band_stride + place] = squares[col % 64][col / 64 % 8];
        }
    }
}

/// For a narrow grid, whose rows are a word each and whose columns are all in one band. A vector takes
/// a byte of each of 64 rows, and then one comparison gives a word of a column.
#[simd]
fn gather_columns<S: Simd>(simd: S, grid: &Grid, band: &mut [u64]) {
    let (band_stride, (blocks, rest)) = (words_for(grid.height()), grid.words.as_chunks::<64>());
    let last = std::array::from_fn(|row| rest.get(row).copied().unwrap_or(0));
    for (place, rows) in blocks.iter().chain([&last]).take(band_stride).enumerate() {
        for first in (0..grid.width()).step_by(8) {
            let mut bytes = [0; 64];
            bytes.iter_mut().zip(rows).for_each(|(byte, row)| *byte = (row >> first) as u8);
            for col in first..grid.width().min(first + 8) {
                let bit = u8x64::splat(simd, 1 << (col - first));
                let is_set = (u8x64::load_array(simd, bytes) & bit).simd_eq(bit);
                band[col * band_stride + place] = is_set.to_bitmask();
            }
        }
    }
}

/// The way back, for a low grid, whose columns become a word each.
#[simd]
fn scatter_rows<S: Simd>(simd: S, grid: &Grid, index: usize, band: &mut [u64]) {
    for (place, out) in (index * Grid::BAND / 64..grid.stride()).zip(band.chunks_mut(64)) {
        let mut columns = [0; 64];
        for first in (0..grid.height()).step_by(8) {
            let mut bytes = u8x64::splat(simd, 0);
            for row in first..grid.height().min(first + 8) {
                let with_bit = bytes | u8x64::splat(simd, 1 << (row - first));
                bytes = mask8x64::from_bitmask(simd, grid.row(row)[place]).select(with_bit, bytes);
            }
            columns.iter_mut().zip(*bytes).for_each(|(out, byte)| *out |= u64::from(byte) << first);
        }
        match out.first_chunk_mut() {
            Some(whole) => *whole = columns,
            None => out.copy_from_slice(&columns[..out.len()]),
        }
    }
}

/// A word, or a vector of words.
pub(crate) trait Words:
    Copy
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + BitXor<Output = Self>
    + BitAnd<u64, Output = Self>
{
}

impl Words for u64 {}
impl<S: Simd> Words for u64x8<S> {}

/// Exchanges the off-diagonal quarters of every square of side 64, then 32, down to 2.
#[inline(always)]
pub(crate) fn transpose_block<W: Words>(block: &mut [W; 64]) {
    exchange_quarters::<W, 32>(block);
    exchange_quarters::<W, 16>(block);
    exchange_quarters::<W, 8>(block);
    exchange_quarters::<W, 4>(block);
    exchange_quarters::<W, 2>(block);
    exchange_quarters::<W, 1>(block);
}

#[inline(always)]
fn exchange_quarters<W: Words, const HALF: usize>(block: &mut [W; 64]) {
    let left_columns = u64::MAX / ((1 << HALF) + 1);
    for square in 0..32 / HALF {
        for top in 2 * HALF * square..2 * HALF * square + HALF {
            let change = (block[top] >> HALF as u32 ^ block[top + HALF]) & left_columns;
            block[top] = block[top] ^ change << HALF as u32;
            block[top + HALF] = block[top + HALF] ^ change;
        }
    }
}
