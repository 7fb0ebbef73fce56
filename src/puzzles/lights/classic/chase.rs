//! Light chasing: the presses in two rows force those in all later rows.
//!
//! Once the presses in a row and in the row above it are known, only the press below a light of that
//! row can still change it. So the next row of presses is exactly the lights that are left on:
//!
//! ```text
//! next = lit ^ before ^ current ^ (current << 1) ^ (current >> 1)
//! ```
//!
//! In go two rows of presses and some rows of lights; out come the rows of presses that follow, at a
//! few operations for 64 cells. The presses solve the board if the row past its edge is empty.

use std::ops::Range;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::Classic;
use crate::grid::bits::{self, last_word_mask, words_for};
use crate::grid::vector::vectorized;

/// So many rows repay the making of a table.
const MIN_TABLED_ROWS: usize = 256;

/// The rows of lights that a chase passes.
#[derive(Clone)]
pub(super) enum RowRange {
    Down(Range<usize>),
    /// From the end of the range to its start.
    Up(Range<usize>),
    /// This many rows with no light on.
    Dark(usize),
}

/// The last two rows of presses, with no regard to holes.
pub(super) struct Chase<'a> {
    lights: &'a Classic,
    /// The row before and the current row, each with a 0 word at both ends.
    rows: [Vec<u64>; 2],
}

impl<'a> Chase<'a> {
    /// A row that is given as empty has no presses.
    pub fn new(lights: &'a Classic, before: &[u64], current: &[u64]) -> Self {
        let rows = [before, current].map(|row| {
            let mut padded = vec![0; words_for(lights.size.width()) + 2];
            padded[1..][..row.len()].copy_from_slice(row);
            padded
        });
        Self { lights, rows }
    }

    pub fn before(&self) -> &[u64] {
        &self.rows[0][1..self.rows[0].len() - 1]
    }

    pub fn current(&mut self) -> &mut [u64] {
        let end = self.rows[1].len() - 1;
        &mut self.rows[1][1..end]
    }

    /// Takes a step for each row of lights. The presses in those rows go to `record`, unless it is
    /// empty, and the current row ends as the one beyond them.
    pub fn pass(&mut self, range: RowRange, record: &mut [u64]) {
        let (lit, stride) = (self.lights.lit.words(), self.lights.lit.stride());
        let pitch = if self.lights.lit.height() == 1 { 0 } else { stride };
        let dark;
        let (lit, start, step, count) = match range {
            RowRange::Down(rows) => (lit, rows.start * pitch, pitch, rows.len()),
            RowRange::Up(rows) => (lit, (rows.end - 1) * pitch, pitch.wrapping_neg(), rows.len()),
            RowRange::Dark(count) => {
                dark = vec![0; stride];
                (&dark[..], 0, 0, count)
            }
        };
        let width = self.lights.size.width();
        let start_of = move |row: usize| start.wrapping_add(row.wrapping_mul(step));
        if stride > 1 {
            let rows = (0..count).map(|row| &lit[start_of(row)..][..stride]);
            return vectorized!(simd => pass_rows(simd, self, rows, record));
        }
        let (lit, cells) = ((count, move |row| lit[start_of(row)]), last_word_mask(width));
        if self.lights.torus {
            let round = move |row: u64| row << (width - 1) ^ row >> (width - 1);
            self.pass_words(lit, record, move |row| (spread(0, row, 0) ^ round(row)) & cells);
        } else {
            self.pass_words(lit, record, move |row| row ^ row >> 1 ^ (row << 1 & cells));
        }
    }

    /// A narrow board stays in registers. Each row waits for the last, so `turned_by` must be brief,
    /// and the narrowest go eight rows at a time.
    fn pass_words(
        &mut self,
        (count, lit): (usize, impl Fn(usize) -> u64),
        record: &mut [u64],
        turned_by: impl Fn(u64) -> u64,
    ) {
        let [mut before, mut current] = [self.rows[0][1], self.rows[1][1]];
        let width = self.lights.size.width();
        let tabled = if width <= 8 && count >= MIN_TABLED_ROWS { count / 8 * 8 } else { 0 };
        if tabled > 0 {
            let forced = forced_by_one_row(width, &turned_by);
            // Presses act as the lights that they turn: in their own row, and in the next.
            let mut pressed = [0; 256];
            for (row, rows) in (0..1 << width).zip(&mut pressed) {
                *rows = forced[turned_by(row) as usize] ^ forced[row as usize] << 8;
            }
            for first in (0..tabled).step_by(8) {
                let mut next = 0;
                for row in (0..8).rev() {
                    next = next << 8 ^ forced[lit(first + row) as u8 as usize];
                }
                next ^= forced[before as u8 as usize] ^ pressed[current as u8 as usize];
                if let Some(rows) = record.get_mut(first..first + 8) {
                    rows.copy_from_slice(&(next << 8 | current).to_le_bytes().map(u64::from));
                }
                (before, current) = (next >> 48 & 0xff, next >> 56);
            }
        }
        for row in tabled..count {
            if let Some(word) = record.get_mut(row) {
                *word = current;
            }
            (before, current) = (current, before ^ lit(row) ^ turned_by(current));
        }
        [self.rows[0][1], self.rows[1][1]] = [before, current];
    }
}

/// The Method of Four Russians for rows of up to 8 cells. For each row of lights, this has the 8 rows
/// of presses that it alone forces, a byte each. The chase is linear, so these add up.
fn forced_by_one_row(width: usize, turned_by: impl Fn(u64) -> u64) -> [u64; 256] {
    let mut forced = [0; 256];
    for col in 0..width {
        let (mut before, mut current) = (0, 1 << col);
        let mut rows = 0;
        for row in 0..8 {
            rows |= current << (8 * row);
            (before, current) = (current, before ^ turned_by(current));
        }
        (0..1 << col).for_each(|others| forced[1 << col | others] = forced[others] ^ rows);
    }
    forced
}

/// What the presses in a word turn within their own row, given the words on either side.
#[inline(always)]
fn spread(left: u64, word: u64, right: u64) -> u64 {
    word ^ (word << 1 | left >> 63) ^ (word >> 1 | right << 63)
}

/// Adds what the presses at the two ends of a row turn across the seam of a torus.
#[inline(always)]
pub(super) fn wrap_around(next: &mut [u64], presses: &[u64], width: usize) {
    for (from, to) in [(0, width - 1), (width - 1, 0)] {
        next[to / 64] ^= u64::from(bits::get(presses, from)) << (to % 64);
    }
}

#[simd]
fn pass_rows<'a, S: Simd>(
    _: S,
    chase: &mut Chase,
    lit: impl Iterator<Item = &'a [u64]>,
    record: &mut [u64],
) {
    let (width, torus) = (chase.lights.size.width(), chase.lights.torus);
    let stride = words_for(width);
    let mut record = record.chunks_exact_mut(stride);
    for lit in lit {
        let [before, current] = &mut chase.rows;
        if let Some(row) = record.next() {
            row.copy_from_slice(&current[1..=stride]);
        }
        let next = &mut before[1..=stride];
        for ((next, lit), &[left, word, right]) in
            next.iter_mut().zip(lit).zip(current.array_windows())
        {
            *next ^= lit ^ spread(left, word, right);
        }
        if torus {
            wrap_around(next, &current[1..], width);
        }
        next[stride - 1] &= last_word_mask(width);
        chase.rows.swap(0, 1);
    }
}
