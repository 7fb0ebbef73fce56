//! Products: Karatsuba's method over a table of small multiples.

use std::ops::Mul;

use fearless_simd::{prelude::*, u64x8};
use fearless_simd_macros::simd;

use super::poly::add_shifted;
use super::{Poly, add};
use crate::grid::bits;
use crate::grid::vector::vectorized;

/// The most words in a factor that is multiplied by table.
const SHORT: usize = 48;
/// The words of a product that are summed in registers at once.
const TILE: usize = 16;
/// A factor with no more terms than this is cheaper to take one term at a time.
const FEW_TERMS: u32 = 40;

impl Mul for &Poly {
    type Output = Poly;

    fn mul(self, other: &Poly) -> Poly {
        let mut product = vec![0; self.words().len() + other.words().len()];
        add_product(&mut product, self.words(), other.words());
        Poly::from_words(product)
    }
}

fn add_product(sum: &mut [u64], a: &[u64], b: &[u64]) {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let half = long.len().div_ceil(2);
    let terms = short.iter().try_fold(0, |terms, word| {
        Some(terms + word.count_ones()).filter(|&terms| terms <= FEW_TERMS)
    });
    if terms.is_some() {
        vectorized!(simd => add_by_terms(simd, sum, short, long));
    } else if long.len() <= SHORT {
        vectorized!(simd => add_by_table(simd, sum, short, long));
    } else if short.len() <= half {
        add_product(sum, short, &long[..half]);
        add_product(&mut sum[half..], short, &long[half..]);
    } else {
        add_by_halves(sum, short.split_at(half), long.split_at(half));
    }
}

/// (a + bX)(c + dX) = ac(1 + X) + bd(X + X²) + (a + b)(c + d)X, which is three products.
fn add_by_halves(sum: &mut [u64], (a, b): (&[u64], &[u64]), (c, d): (&[u64], &[u64])) {
    let half = a.len();
    let mut scratch = vec![0; 2 * half];
    for (first, second, start) in [(a, c, 0), (b, d, half)] {
        add_product(&mut scratch, first, second);
        add(&mut sum[start..], &scratch);
        add(&mut sum[start + half..], &scratch);
        scratch.fill(0);
    }
    let (first, second) = scratch.split_at_mut(half);
    for (folded, low, high) in [(&mut *first, a, b), (&mut *second, c, d)] {
        folded.copy_from_slice(low);
        add(folded, high);
    }
    add_product(&mut sum[half..], first, second);
}

#[simd]
fn add_by_terms<S: Simd>(_: S, sum: &mut [u64], sparse: &[u64], other: &[u64]) {
    for power in bits::ones(sparse) {
        add_shifted(sum, other, power);
    }
}

/// Looks up `long` times each four coefficients of `short`. The multiples that belong at one place
/// in a word are summed before they are shifted there, so the inner loop only loads and adds.
#[simd]
fn add_by_table<S: Simd>(simd: S, sum: &mut [u64], short: &[u64], long: &[u64]) {
    let mut multiples = [[0; TILE + SHORT + TILE]; 16];
    for power in 0..4 {
        let (known, new) = multiples.split_at_mut(1 << power);
        let mut term = [0; TILE + SHORT + TILE];
        add_shifted(&mut term[TILE..], long, power);
        for (new, known) in new.iter_mut().zip(known) {
            *new = std::array::from_fn(|index| known[index] ^ term[index]);
        }
    }

    let zero = u64x8::splat(simd, 0);
    let mut product = [0; 2 * SHORT + TILE];
    for start in (0..short.len() + long.len()).step_by(TILE) {
        let first = start.saturating_sub(long.len());
        let words = &short[first..short.len().min(start + TILE)];
        let (mut low, mut carried) = ([zero; 2], [zero; 2]);
        for place in (0..64).step_by(4) {
            let mut tile = [zero; 2];
            for (index, word) in (first..).zip(words) {
                let multiple = &multiples[(word >> place & 15) as usize];
                let multiple = &multiple[(TILE + start - index).min(TILE + SHORT)..][..TILE];
                tile[0] ^= u64x8::from_slice(simd, &multiple[..8]);
                tile[1] ^= u64x8::from_slice(simd, &multiple[8..]);
            }
            for half in 0..2 {
                low[half] ^= tile[half] << place;
                carried[half] ^= tile[half] >> 1 >> (63 - place);
            }
        }
        for half in 0..2 {
            add(&mut product[start + 8 * half..], low[half].as_slice());
            add(&mut product[start + 8 * half + 1..], carried[half].as_slice());
        }
    }
    add(sum, &product);
}
