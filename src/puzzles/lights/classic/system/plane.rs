//! A plain rectangle, as one congruence of Fibonacci polynomials (Sutner's method).
//!
//! [Chasing](crate::puzzles::lights::chase) makes the top row the only unknown. In goes an H × W
//! board; out come the top rows of a solution and of the quiet patterns.
//!
//! Read a row as the sum of the Fibonacci polynomials fⱼ over its set columns j, modulo f_W. Since
//! x·fⱼ = fⱼ₋₁ + fⱼ₊₁, a row of presses turns (x + 1) times itself within its own row. So a chase
//! from the top row X leaves f_H(x + 1) · X + r below the board, where r is what a chase from no
//! presses leaves. That must be 0:
//!
//! ```text
//! f_H(x + 1) · X ≡ r  (mod f_W(x))
//! ```
//!
//! The nullity is the degree of the two polynomials' gcd. On the 5 × 5 board they are x⁵ + x⁴ and
//! x⁵ + x, whose gcd is x² + x: a board that can be solved has 2² solutions.

use super::{KeyRows, System};
use crate::gf2::{Congruence, Poly, lucas};
use crate::puzzles::lights::classic::Classic;
use crate::puzzles::lights::classic::chase::{Chase, RowRange};
use crate::{Search, Stopped};

pub(crate) struct Plane<'a> {
    lights: &'a Classic,
    congruence: Congruence,
    /// Terms n − 1 and n of fₙ(x + 1) for the height, up to multiples of (x + 1) · f_W.
    down: [Poly; 2],
}

const X: u64 = 0b10;
const X_PLUS_1: u64 = 0b11;

impl<'a> Plane<'a> {
    pub fn new(lights: &'a Classic, search: Search) -> Result<Self, Stopped> {
        let (one, x_plus_1) = (Poly::small(1), Poly::small(X_PLUS_1));
        let [_, modulus] = lucas(lights.size.width(), &Poly::small(X), &one, None);
        // The residue may divide these by x + 1, and must then still be right modulo f_W.
        let down = lucas(lights.size.height(), &x_plus_1, &one, Some(&(&modulus * &x_plus_1)));
        Ok(Self { lights, congruence: Congruence::new(&down[1], modulus, search)?, down })
    }

    /// The right side r.
    fn residue(&self) -> Poly {
        if self.lights.is_one_row_repeated() {
            // The row is multiplied by f₀ + … + fₙ₋₁ at x + 1, a sum that telescopes.
            let telescoped = Poly::small(1) + &self.down[0] + &self.down[1];
            let (sum, _) = telescoped.div_rem(&Poly::small(X_PLUS_1));
            return &sum * &Poly::from_fibonacci(self.lights.lit.words());
        }
        let mut chase = Chase::new(self.lights, &[], &[]);
        chase.pass(RowRange::Down(0..self.lights.size.height()), &mut []);
        Poly::from_fibonacci(chase.current())
    }
}

impl System for Plane<'_> {
    fn solution(&self) -> Option<KeyRows> {
        Some(self.congruence.solve(&self.residue())?.to_fibonacci(self.lights.lit.stride()))
    }

    fn nullity(&self) -> usize {
        self.congruence.nullity()
    }

    fn quiet_pattern(&self, choice: &[u64]) -> KeyRows {
        let top_row = self.congruence.null_solution(&Poly::from_words(choice));
        top_row.to_fibonacci(self.lights.lit.stride())
    }
}
