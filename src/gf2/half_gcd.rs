//! The half-gcd algorithm (Knuth–Schönhage), and the linear congruences that it solves.
//!
//! In go a factor and a modulus; out come their gcd and the solutions X of `factor · X ≡ r`. There is
//! one just if the gcd divides r, and then there are 2^d, where d is the gcd's degree.
//!
//! Euclid's algorithm takes quadratic time. But its early quotients depend only on the leading
//! coefficients, so the first half of its steps can be found from the top halves of the two
//! polynomials, recursively, and applied as one 2 × 2 matrix. That takes the time of a few products.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::Poly;
use crate::grid::vector::vectorized;
use crate::{Progress, Search, Stopped};

/// The most coefficients for which Euclid's steps are taken one by one.
const MAX_CLASSICAL: usize = 2048;
/// A step on more coefficients than this takes about a millisecond, and reports.
const MAX_UNREPORTED: usize = 1 << 15;

/// The equations `factor · X ≡ r (mod modulus)`, for any r.
pub(crate) struct Congruence {
    factor: Poly,
    modulus: Poly,
    gcd: Poly,
    /// `cofactor · modulus ≡ gcd (mod factor)`
    cofactor: Poly,
}

impl Congruence {
    /// The modulus is not 0.
    pub fn new(factor: &Poly, modulus: Poly, search: Search) -> Result<Self, Stopped> {
        let factor = factor.modulo(&modulus);
        let (gcd, [_, cofactor]) = match factor.is_zero() {
            true => (modulus.clone(), Default::default()),
            false => extended_gcd([factor.clone(), modulus.modulo(&factor)], search)?,
        };
        Ok(Self { factor, modulus, gcd, cofactor })
    }

    /// The dimension of the solutions for r = 0.
    pub fn nullity(&self) -> usize {
        self.gcd.len() - 1
    }

    /// The solution for r = 0 with this number, which has at most `nullity` bits. It is linear
    /// in the number.
    pub fn null_solution(&self, number: &Poly) -> Poly {
        &self.modulus.div_rem(&self.gcd).0 * number
    }

    /// A solution, of lower degree than the modulus.
    ///
    /// It is (r + k · modulus) / factor for the k that leaves no remainder. As k is shorter than
    /// the factor, a short factor costs little however long the modulus is.
    pub fn solve(&self, right_side: &Poly) -> Option<Poly> {
        let right_side = right_side.modulo(&self.modulus);
        if self.factor.is_zero() {
            return right_side.is_zero().then_some(Poly::ZERO);
        }
        let (multiple, rest) = right_side.modulo(&self.factor).div_rem(&self.gcd);
        rest.is_zero().then(|| {
            let k = (&multiple * &self.cofactor).modulo(&self.factor);
            (&k * &self.modulus + &right_side).div_rem(&self.factor).0
        })
    }
}

type Pair = [Poly; 2];

/// Some of Euclid's steps, as the rows of the matrix that takes them all at once.
struct Steps([Pair; 2]);

impl Steps {
    fn none() -> Self {
        Self([[Poly::small(1), Poly::ZERO], [Poly::ZERO, Poly::small(1)]])
    }

    fn apply(&self, [a, b]: &Pair) -> Pair {
        self.0.each_ref().map(|[s, t]| s * a + &(t * b))
    }

    /// Turns the cofactors of the pair after these steps into those of the pair before them.
    fn pull_back(&self, [s, t]: &Pair) -> Pair {
        [0, 1].map(|col| s * &self.0[0][col] + &(t * &self.0[1][col]))
    }

    /// Takes one more step, from the pair that the others led to.
    fn divide(&mut self, [a, b]: Pair) -> Pair {
        let (quotient, remainder) = a.div_rem(&b);
        let [upper, lower] = &mut self.0;
        for (upper, lower) in upper.iter_mut().zip(lower) {
            upper.add_shifted(&(&quotient * lower), 0);
        }
        self.0.swap(0, 1);
        [b, remainder]
    }
}

/// The gcd of a and a shorter b, with s and t such that it is `s·a + t·b`.
fn extended_gcd(pair: Pair, search: Search) -> Result<(Poly, Pair), Stopped> {
    if pair[0].len() <= MAX_CLASSICAL {
        let (Steps([cofactors, _]), [gcd, _]) =
            vectorized!(simd => classical_euclid(simd, pair, 0));
        return Ok((gcd, cofactors));
    }
    let mut steps = half_gcd(&pair, search)?;
    let [a, b] = steps.apply(&pair);
    if b.is_zero() {
        let Steps([cofactors, _]) = steps;
        return Ok((a, cofactors));
    }
    let (gcd, cofactors) = extended_gcd(steps.divide([a, b]), search)?;
    Ok((gcd, steps.pull_back(&cofactors)))
}

/// The steps that bring the second of the pair to half the length of the first. The early quotients
/// depend only on the leading coefficients, so each half of the way is a problem of half the size.
fn half_gcd(pair: &Pair, search: Search) -> Result<Steps, Stopped> {
    let goal = pair[0].len() / 2;
    if pair[0].len() <= MAX_CLASSICAL || pair[1].len() <= goal {
        return Ok(vectorized!(simd => classical_euclid(simd, pair.clone(), goal)).0);
    } else if pair[0].len() > MAX_UNREPORTED {
        search.report(Progress::default())?;
    }
    let mut steps = half_gcd(&pair.each_ref().map(|poly| poly >> goal), search)?;
    let pair = steps.apply(pair);
    if pair[1].len() <= goal {
        return Ok(steps);
    }
    let pair = steps.divide(pair);
    let dropped = 2 * goal + 1 - pair[0].len();
    let Steps(later) = half_gcd(&pair.each_ref().map(|poly| poly >> dropped), search)?;
    Ok(Steps(later.each_ref().map(|row| steps.pull_back(row))))
}

/// Cancels leading terms until the second of the pair has at most `goal` coefficients.
#[simd]
fn classical_euclid<S: Simd>(_: S, [mut a, mut b]: Pair, goal: usize) -> (Steps, Pair) {
    let Steps([mut upper, mut lower]) = Steps::none();
    while b.len() > goal {
        while let Some(shift) = a.len().checked_sub(b.len()) {
            a.add_shifted(&b, shift);
            for (upper, lower) in upper.iter_mut().zip(&lower) {
                upper.add_shifted(lower, shift);
            }
        }
        (a, b, upper, lower) = (b, a, lower, upper);
    }
    (Steps([upper, lower]), [a, b])
}
