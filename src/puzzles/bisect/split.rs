//! A *pass*: splitting a figure under one move, bit-parallel, 64 cells at a time.
//!
//! In go a figure F and a move g. Out comes the half A that g carries onto the rest, or the end of an
//! odd [chain](super::orbit), which proves that there is none. The halves alternate along a chain, so
//! a cell is in A if it starts one or comes two places after a cell of A. For a shift of one column:
//!
//! ```text
//! F                          ####.##.
//! g(F)                       .####.##
//! A = F & (!g(F) | g²(A))    #.#..#..
//! ```
//!
//! The move works if it carries all of A into the figure.

use std::ops::Range;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::image::Image;
use super::orbit;
use crate::grid::bits;
use crate::grid::vector::vectorized;
use crate::{Grid, Move, Orientation, Point};

/// Repaints `half` as the cells that `motion` carries onto the rest of the figure, or finds the
/// last cell of an odd chain. A shift or glide must head down, or right along the rows.
pub(super) fn split(figure: &Grid, motion: Move, half: &mut Grid) -> Result<(), Point> {
    vectorized!(simd => pass(simd, figure, motion, half, true))
}

/// The first, third, fifth, … cells of each chain under a shift or glide, odd chains included.
pub(super) fn alternate(figure: &Grid, motion: Move) -> Grid {
    let mut half = Grid::white(figure.size());
    let passed = vectorized!(simd => pass(simd, figure, motion, &mut half, false));
    debug_assert!(passed.is_ok());
    half
}

#[simd]
fn pass<S: Simd>(
    simd: S,
    figure: &Grid,
    motion: Move,
    half: &mut Grid,
    stops_if_odd: bool,
) -> Result<(), Point> {
    let stride = orbit::stride(motion);
    debug_assert!(stride.is_none_or(|stride| stride > Point::default()));
    let is_own_inverse = motion == motion.inverse();
    let mut has_previous = Image::new(figure, motion);
    let mut has_next = Image::new(figure, motion.inverse());
    let mut has_opposite = Image::new(figure, motion.then(motion));
    let width = figure.stride();

    for row in 0..figure.height() {
        let cells = figure.row(row);
        let (above, rest) = half.words_mut().split_at_mut(row * width);
        let chosen = &mut rest[..width];
        if !bits::any(cells) {
            chosen.fill(0);
            continue;
        }
        let previous = &has_previous.row(simd, row)[..width];
        let next = if is_own_inverse { previous } else { &has_next.row(simd, row)[..width] };
        // First the cells that come two places after a cell of A.
        match stride {
            Some(Point { row: 0, col }) => follow_row(chosen, cells, previous, col as usize),
            Some(stride) => {
                let earlier = usize::try_from(row as i64 - stride.row).ok();
                let earlier = earlier.map_or(&[][..], |earlier| &above[earlier * width..][..width]);
                bits::copy_from(simd, chosen, earlier, -stride.col);
            }
            None => {
                let (leading, fixed) = sector(motion, row as i64, figure.width() as i64);
                if let Some(col) = fixed.and_then(|fixed| bits::first_in(cells, fixed)) {
                    return Err(Point::new(row as i64, col as i64));
                }
                bits::set_only(chosen, leading);
                if !is_own_inverse {
                    // Under a quarter turn, A takes both ends of a chain of three, in the sector
                    // or not, so that the last is found to be unpaired.
                    let opposite = &has_opposite.row(simd, row)[..width];
                    for index in 0..width {
                        chosen[index] = opposite[index] & (chosen[index] | !next[index]);
                    }
                }
            }
        }
        let mut unpaired = 0;
        for index in 0..width {
            chosen[index] = cells[index] & (!previous[index] | chosen[index]);
            unpaired |= chosen[index] & !next[index];
        }
        if unpaired != 0 && stops_if_odd {
            return Err(Point::new(row as i64, first_unpaired(chosen, next)));
        }
    }
    Ok(())
}

#[cold]
fn first_unpaired(chosen: &[u64], next: &[u64]) -> i64 {
    let mut unpaired = chosen.iter().zip(next).map(|(chosen, next)| chosen & !next).zip(0..);
    let (word, index) = unpaired.find(|&(word, _)| word != 0).unwrap_or_default();
    64 * index + i64::from(word.trailing_zeros())
}

/// Finds A where g² is a shift along the row. Within a word this is a Kogge–Stone fill: membership
/// spreads as a carry does in a look-ahead adder, twice as far each round.
#[inline(always)]
fn follow_row(chosen: &mut [u64], cells: &[u64], previous: &[u64], stride: usize) {
    let mut before = 0_u64;
    for index in 0..chosen.len() {
        let (cells, previous) = (cells[index], previous[index]);
        let carried = match stride {
            ..=64 => before >> (64 - stride),
            _ => bits::window(chosen, 64 * index as i64 - stride as i64),
        };
        let (mut word, mut unbroken, mut reach) =
            (cells & (!previous | carried), cells & previous, stride);
        while reach < 64 {
            word |= unbroken & word << reach;
            unbroken &= unbroken << reach;
            reach *= 2;
        }
        (chosen[index], before) = (word, word);
    }
}

/// A closed chain has no start, so A takes its cells in a sector that holds every other cell of
/// each orbit: a half plane, or two opposite quadrants. Gives that sector's columns in this row,
/// and any columns that the move leaves in place.
#[inline(always)]
fn sector(motion: Move, row: i64, width: i64) -> (Range<usize>, Option<Range<usize>>) {
    let Point { row: down, col: right } = motion.shift;
    let columns =
        |start: i64, end: i64| start.clamp(0, width) as usize..end.clamp(0, width) as usize;
    // The columns before, on and after the one at half of `twice`.
    let before = |twice: i64| columns(0, (twice + 1) >> 1);
    let on = |twice: i64| Some(columns((twice + 1) >> 1, (twice >> 1) + 1));
    let after = |twice: i64| columns((twice >> 1) + 1, width);
    let (all, none) = (columns(0, width), 0..0);
    let (twice_row, twice_col) = match motion.orientation {
        Orientation::Clockwise => (down + right, right - down),
        Orientation::Anticlockwise => (down - right, down + right),
        _ => (down, right),
    };
    use std::cmp::Ordering::{Equal, Greater, Less};
    match (motion.orientation, (2 * row).cmp(&twice_row)) {
        (Orientation::Identity, _) | (Orientation::MirrorTopBottom, Equal) => (none, Some(all)),
        (Orientation::MirrorLeftRight, _) | (Orientation::HalfTurn, Equal) => {
            (before(right), on(right))
        }
        (Orientation::MirrorTopBottom | Orientation::HalfTurn, Less) => (all, None),
        (Orientation::MirrorTopBottom | Orientation::HalfTurn, Greater) => (none, None),
        (Orientation::Transpose, _) => (after(2 * (row + right)), on(2 * (row + right))),
        (Orientation::AntiTranspose, _) => (before(2 * (right - row)), on(2 * (right - row))),
        (_, Less) => (before(twice_col + 1), None),
        (_, Equal) => (none, on(twice_col)),
        (_, Greater) => (after(twice_col - 1), None),
    }
}
