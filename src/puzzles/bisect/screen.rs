//! Trying all shifts or glides along the rows at once, as the shift-and method matches a pattern.
//!
//! In goes a figure; out comes a bit for each length that may still work. A long thin figure has
//! more such moves than words, so it cannot afford even a glance at each.
//!
//! A cell that is too near the left end to be an image is in A, so its own image must be in the
//! figure. The row that holds that image, read from the cell's column on, thus has a bit for every
//! length that the cell allows:
//!
//! ```text
//! F                          ##.#..##.#
//! lengths                    0123456789
//! the first cell allows      ##.#..##.#
//! the second, from 2 up      ###..##.#.
//! both                       ##....#...
//! ```

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::candidates::Family;
use crate::grid::bits;
use crate::grid::vector::vectorized;
use crate::{Grid, Move, Orientation, Point};

/// So many cells are asked, ever further apart, so that a pattern of any period shows.
const CELLS_ASKED: usize = 64;

pub(super) struct Screen {
    /// That of its moves, which differ only in their lengths.
    pub orientation: Orientation,
    /// Whether it leaves so few that trying each costs less than striking more out.
    pub is_fine: bool,
    lengths: Vec<u64>,
}

impl Screen {
    /// For the moves that are like this shift or glide to the right, but for their lengths.
    pub fn new(figure: &Grid, motion: Move) -> Self {
        let lengths = vectorized!(simd => allowed_lengths(simd, figure, motion));
        let is_fine = vectorized!(simd => bits::count(simd, &lengths)) <= lengths.len() as u64;
        Self { orientation: motion.orientation, is_fine, lengths }
    }

    /// The first of a family's members, from this one on, that may work. It is `count` if none may.
    pub fn next_member(&self, family: Family, mut index: usize) -> usize {
        let shortest = family.first.shift.col as usize;
        // Of the 64 lengths from a member's on, these are members' too.
        let members = if shortest < 32 { u64::MAX / ((1 << (2 * shortest)) - 1) } else { 1 };
        let at_once = (32 / shortest).max(1);
        while index < family.count {
            let allowed =
                bits::window(&self.lengths, ((2 * index + 1) * shortest) as i64) & members;
            if allowed != 0 {
                return family
                    .count
                    .min(index + allowed.trailing_zeros() as usize / (2 * shortest));
            }
            index += at_once;
        }
        family.count
    }
}

#[simd]
fn allowed_lengths<S: Simd>(simd: S, figure: &Grid, motion: Move) -> Vec<u64> {
    let (mut lengths, mut allowed) = (vec![u64::MAX; figure.stride()], vec![0; figure.stride()]);
    let first_from = |row: usize, col: usize| bits::first_in(figure.row(row), col..figure.width());
    let starts: Vec<_> = (0..figure.height()).map(|row| first_from(row, 0)).collect();
    let rows = starts.iter().enumerate().filter_map(|(row, start)| Some((row, (*start)?)));
    let mut depth = 0;
    for (row, start) in rows.cycle().take(CELLS_ASKED) {
        let Some(col) = first_from(row, start + depth) else { break };
        depth += 1 + depth / 6;
        // The move is its own inverse on the rows, so this one holds both of the cell's neighbours.
        let other = motion.apply(Point::new(row as i64, 0)).row as usize;
        let Some(&Some(other_start)) = starts.get(other) else { return Vec::new() };
        bits::copy_from(simd, &mut allowed, figure.row(other), col as i64);
        // Under so short a move, the cell may be an image itself.
        if let Some(longest) = col.checked_sub(other_start) {
            allowed[..longest / 64].fill(u64::MAX);
            allowed[longest / 64] |= bits::last_word_mask(longest + 1);
        }
        lengths.iter_mut().zip(&allowed).for_each(|(lengths, allowed)| *lengths &= allowed);
    }
    lengths
}
