//! The cost of every choice at once, by the fast Walsh–Hadamard transform.
//!
//! In go terms whose forms span r dimensions. An *assignment* gives a value to each of the r forms
//! of a basis. Out come the cheapest of the 2^r assignments, in O(r · 2^r).
//!
//! Count a pressed cell as +1 and any other as −1. A term with coordinates c and weight w then adds
//! w · (−1)^(c·a) at assignment a, and the sum over all terms is the transform of the weights. For
//! 3 cells pressed where x₀ = 1 and 2 where x₀ + x₁ = 0:
//!
//! ```text
//! index (x₁x₀)    00  01  10  11
//! weights          0  -3   0   2
//! transform       -1   1  -5   5
//! presses          2   3   0   5     (5 cells + transform) / 2
//! ```
//!
//! The work goes in blocks that fit the cache. An assignment's lowest bits choose a vector lane, the
//! next a row of the block, and the rest the block. Only the rows need butterflies: a term enters
//! with its signs for the lanes and the block already applied. No sum passes the number of cells, so
//! the lanes have 16 bits where that allows.

use fearless_simd::{i16x32, i32x16, prelude::*};
use fearless_simd_macros::simd;

use super::cheapest::Cheapest;
use super::term::Term;
use crate::Stopped;
use crate::gf2::Span;
use crate::grid::vector::vectorized;
use crate::threads::try_map;

/// The most variables in one transform.
pub(super) const MAX_VARIABLES: usize = 26;
/// The blocks are shared among threads from this many variables.
const MIN_THREADED_VARIABLES: usize = 24;

/// One thread takes two to this power of assignments at a time, which is at least a block.
const RUN_BITS: usize = 20;

/// One pass over a block makes so many levels of butterflies, in registers.
const PASS_LEVELS: usize = 3;
const PASS_ROWS: usize = 1 << PASS_LEVELS;

/// A number in a vector's lane.
trait Lane: Into<i64> {
    /// The number fits.
    fn of(number: i32) -> Self;
}

impl Lane for i16 {
    #[inline(always)]
    fn of(number: i32) -> Self {
        number as Self
    }
}

impl Lane for i32 {
    #[inline(always)]
    fn of(number: i32) -> Self {
        number
    }
}

pub(super) struct WalshHadamard {
    /// Each term's coordinates in the basis, and its weight: plus its cells if assignment 0 presses
    /// them, and minus its cells if not.
    terms: Vec<(u32, i32)>,
    cells: i64,
    variables: usize,
}

impl WalshHadamard {
    /// The terms have under 2^31 cells, and their forms lie in the span.
    pub fn new(terms: &[Term], span: &Span) -> Self {
        let signed = |term: &Term| term.cells as i32 * if term.form.constant() { 1 } else { -1 };
        Self {
            terms: terms
                .iter()
                .map(|term| (span.coordinates(term.form) as u32, signed(term)))
                .collect(),
            cells: terms.iter().map(|term| i64::from(term.cells)).sum(),
            variables: span.rank(),
        }
    }

    /// The cheapest assignments that `wanted` would take. `fixed` is added to each cost.
    pub fn cheapest(
        &self,
        fixed: u64,
        mut wanted: Cheapest<u64>,
        report: &(dyn Fn() -> Result<(), Stopped> + Sync),
    ) -> Result<Cheapest<u64>, Stopped> {
        let runs = 1 << self.variables.saturating_sub(RUN_BITS);
        let mut done = 0;
        while done < runs {
            // The limit falls quickly at first, so the runs go in waves that double.
            let wave = done.max(1);
            let helpers = try_map(wave, self.variables >= MIN_THREADED_VARIABLES, |run| {
                report().map(|()| self.run(done + run, fixed, wanted.helper()))
            })?;
            helpers.into_iter().for_each(|helper| wanted.merge(helper, |values| values));
            done += wave;
        }
        Ok(wanted)
    }

    fn run(&self, run: usize, fixed: u64, mut wanted: Cheapest<u64>) -> Cheapest<u64> {
        let first = run << RUN_BITS;
        match i16::try_from(self.cells) {
            Ok(_) => {
                vectorized!(simd => offer_run::<_, i16x32<_>>(simd, self, first, fixed, &mut wanted))
            }
            Err(_) => {
                vectorized!(simd => offer_run::<_, i32x16<_>>(simd, self, first, fixed, &mut wanted))
            }
        }
        wanted
    }

    /// Offers a row's assignments, if at each the pressed cells outnumber the others by `excesses`.
    #[cold]
    fn offer(
        &self,
        first: usize,
        excesses: &[impl Lane + Copy],
        fixed: u64,
        wanted: &mut Cheapest<u64>,
    ) {
        for (values, &excess) in (first as u64..1 << self.variables).zip(excesses) {
            wanted.offer(fixed + (self.cells + excess.into()) as u64 / 2, values);
        }
    }
}

/// Offers the assignments of the run that starts at `first`. Few rows have one that is wanted.
#[simd]
fn offer_run<S: Simd, V: SimdInt<S, Element: Lane>>(
    simd: S,
    transform: &WalshHadamard,
    first: usize,
    fixed: u64,
    wanted: &mut Cheapest<u64>,
) {
    let (lane_bits, run_bits) = (V::LEN.ilog2() as usize, transform.variables.min(RUN_BITS));
    // With about a row for each term, entering the terms costs less than the butterflies.
    let row_bits = (transform.terms.len().max(512).ilog2() as usize).next_multiple_of(PASS_LEVELS);
    let part_bits = row_bits.min(run_bits.saturating_sub(lane_bits)).saturating_sub(PASS_LEVELS);
    let mut terms: [Vec<(u32, i32)>; PASS_ROWS] = Default::default();
    for &term in &transform.terms {
        terms[(term.0 as usize >> (lane_bits + part_bits)) % PASS_ROWS].push(term);
    }
    let signs = signs::<S, V>(simd);
    let mut rows = vec![signs[0][0]; PASS_ROWS << part_bits];
    for block in (first..first + (1 << run_bits)).step_by(rows.len() * V::LEN) {
        // Each part of a block is finished alone, in the nearest cache. A last pass joins them.
        for (part, terms) in rows.chunks_exact_mut(1 << part_bits).zip(&terms) {
            fill_part(simd, part, terms, block as u32, &signs);
        }
        let Some(most) = wanted.limit().checked_sub(fixed + 1) else { return };
        let dearest = 2 * most.min(transform.cells as u64) as i64 - transform.cells;
        let dearest = V::splat(simd, Lane::of(dearest as i32));
        let parts = split::<V, PASS_ROWS>(&mut rows);
        for row in 0..parts[0].len() {
            let sums = butterflies(&parts, row);
            let mut least = sums[0];
            for &sum in &sums[1..] {
                least = least.min(sum);
            }
            if !least.simd_le(dearest).any_true() {
                continue;
            }
            for (part, sum) in sums.iter().enumerate() {
                if sum.simd_le(dearest).any_true() {
                    let first = block + (part << part_bits | row) * V::LEN;
                    transform.offer(first, sum.as_slice(), fixed, wanted);
                }
            }
        }
    }
}

/// Makes `rows` the transform of some terms, for the block that starts at this assignment.
#[inline(always)]
fn fill_part<S: Simd, V: SimdInt<S, Element: Lane>>(
    simd: S,
    rows: &mut [V],
    terms: &[(u32, i32)],
    block: u32,
    signs: &Signs<V>,
) {
    rows.fill(V::splat(simd, Lane::of(0)));
    let (last_row, levels) = (rows.len() - 1, rows.len().ilog2() as usize);
    for &(coordinates, excess) in terms {
        let is_negated = (coordinates & block).count_ones() as usize % 2;
        let (row, lane) = (coordinates as usize / V::LEN, coordinates as usize % V::LEN);
        rows[row & last_row] += signs[is_negated][lane] * V::Element::of(excess);
    }
    for level in 0..levels % PASS_LEVELS {
        pass::<S, V, 2>(rows, level);
    }
    for level in (levels % PASS_LEVELS..levels).step_by(PASS_LEVELS) {
        pass::<S, V, PASS_ROWS>(rows, level);
    }
}

/// For each index, (−1) to the power of the bits that it shares with each lane's; then the opposites.
type Signs<V> = [[V; 32]; 2];

#[inline(always)]
fn signs<S: Simd, V: SimdInt<S, Element: Lane>>(simd: S) -> Signs<V> {
    let mut signs = [[V::splat(simd, Lane::of(1)); 32], [V::splat(simd, Lane::of(-1)); 32]];
    for bit in 0..V::LEN.ilog2() {
        let flip = V::from_fn(simd, |lane| Lane::of(1 - 2 * (lane as i32 >> bit & 1)));
        for signs in &mut signs {
            for index in 0..1 << bit {
                signs[index | 1 << bit] = signs[index] * flip;
            }
        }
    }
    signs
}

/// The butterflies among each `N` rows that lie 2^level apart.
#[inline(always)]
fn pass<S: Simd, V: SimdInt<S>, const N: usize>(rows: &mut [V], level: usize) {
    for group in rows.chunks_exact_mut(N << level) {
        let parts = split::<V, N>(group);
        for row in 0..parts[0].len() {
            let sums = butterflies(&parts, row);
            for part in 0..N {
                parts[part][row] = sums[part];
            }
        }
    }
}

/// `N` parts of one length.
#[inline(always)]
fn split<V, const N: usize>(mut rows: &mut [V]) -> [&mut [V]; N] {
    let length = rows.len() / N;
    std::array::from_fn(
        #[inline(always)]
        |_| rows.split_off_mut(..length).expect("there are N"),
    )
}

/// The transform of one row from each part.
#[inline(always)]
fn butterflies<S: Simd, V: SimdInt<S>, const N: usize>(
    parts: &[&mut [V]; N],
    row: usize,
) -> [V; N] {
    let mut sums: [V; N] = std::array::from_fn(
        #[inline(always)]
        |part| parts[part][row],
    );
    for level in 0..N.ilog2() {
        for low in 0..N {
            let high = low | 1 << level;
            if low != high {
                (sums[low], sums[high]) = (sums[low] + sums[high], sums[low] - sums[high]);
            }
        }
    }
    sums
}
