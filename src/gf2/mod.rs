//! Polynomials and linear forms over GF(2).

mod divide;
mod euclid;
mod fibonacci;
mod forms;
mod multiply;
mod poly;
#[cfg(test)]
mod tests;

pub(crate) use euclid::Congruence;
pub(crate) use fibonacci::lucas;
pub(crate) use forms::{Form, Span};
pub(crate) use poly::Poly;

/// Adds one vector to the start of another.
#[inline(always)]
pub(crate) fn add(sum: &mut [u64], term: &[u64]) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum ^= term);
}

/// Whether two vectors have an odd number of set bits in common.
pub(crate) fn dot(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).fold(0, |sum, (a, b)| sum ^ a & b).count_ones() % 2 == 1
}
