//! The Fibonacci polynomials f₀ = 1, f₁ = x, fₖ₊₁ = x·fₖ + fₖ₋₁, and sums of them.
//!
//! Modulo 2 they go on f₂ = x² + 1, f₃ = x³, f₄ = x⁴ + x² + 1. [`lucas`] finds the nth by fast
//! doubling, in O(log n) squarings. Since fₖ has degree k they are a basis, and a polynomial goes to
//! or from it by divide and conquer, in O(n log n) bit operations: x² is f₂ + f₀.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::Poly;
use crate::grid::vector::vectorized;

/// Terms n − 1 and n of u₋₁ = 0, u₀ = 1, uₖ₊₁ = p·uₖ + q·uₖ₋₁, up to multiples of `modulus`.
///
/// The index is doubled by u₂ₖ₋₁ = p·uₖ₋₁², u₂ₖ = uₖ² + q·uₖ₋₁² and u₂ₖ₊₁ = p·uₖ².
pub(crate) fn lucas(n: usize, p: &Poly, q: &Poly, modulus: Option<&Poly>) -> [Poly; 2] {
    if n == 0 {
        return [Poly::ZERO, Poly::small(1)];
    }
    // Squaring is far cheaper than dividing, so only a term that is much the longer is reduced.
    let [before, at] = lucas(n / 2, p, q, modulus).map(|term| match modulus {
        Some(modulus) if term.len() > 4 * modulus.len() + 1024 => term.modulo(modulus).squared(),
        _ => term.squared(),
    });
    let even = q * &before + &at;
    if n.is_multiple_of(2) { [p * &before, even] } else { [even, p * &at] }
}

impl Poly {
    /// The sum of fⱼ over the set bits j.
    pub fn from_fibonacci(bits: &[u64]) -> Self {
        Self::from_words(change_basis(bits, true))
    }

    /// The bits j of the fⱼ that sum to this, in `count` words.
    pub fn to_fibonacci(&self, count: usize) -> Vec<u64> {
        Self::from_words(change_basis(self.words(), false)).into_words(count)
    }
}

/// For h a power of two and j < h, f(h + j) = x^h · f(j) + f(h − 2 − j). So a block of 2h
/// coefficients becomes two blocks of h when its upper half is mirrored onto its lower half.
/// Mirroring again undoes that, so the way back takes the sizes in the other order.
fn change_basis(bits: &[u64], to_powers: bool) -> Vec<u64> {
    let mut words = bits.to_vec();
    words.resize(bits.len().next_power_of_two(), 0);
    let levels = 6 + words.len().ilog2();
    for step in 1..levels {
        let level = if to_powers { levels - step } else { step };
        vectorized!(simd => mirror_halves(simd, &mut words, level));
    }
    words
}

/// In each block of twice 2^level bits, adds bit h + j to bit h − 2 − j.
#[simd]
fn mirror_halves<S: Simd>(_: S, words: &mut [u64], level: u32) {
    const LOWER_HALVES: [u64; 6] = [
        u64::MAX / 3,
        u64::MAX / 5,
        u64::MAX / 17,
        u64::MAX / 257,
        u64::MAX / 65_537,
        u32::MAX as u64,
    ];
    if let Some(&lower) = LOWER_HALVES.get(level as usize) {
        for word in words {
            let mut mirrored = *word >> (1 << level) & lower;
            for (inner, mask) in (0..level).zip(LOWER_HALVES) {
                mirrored = (mirrored & mask) << (1 << inner) | mirrored >> (1 << inner) & mask;
            }
            *word ^= mirrored >> 1 & lower;
        }
        return;
    }
    for block in words.chunks_exact_mut(2 << (level - 6)) {
        let (lower, upper) = block.split_at_mut(block.len() / 2);
        let mut carry = 0;
        for (lower, upper) in lower.iter_mut().rev().zip(upper) {
            *lower ^= (*upper << 1 | carry).reverse_bits();
            carry = *upper >> 63;
        }
    }
}
