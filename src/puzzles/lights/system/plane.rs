//! A plain rectangle, as one congruence.
//!
//! Read a row as the sum of the Fibonacci polynomials fⱼ over its set columns j, modulo f_W. Its
//! presses then turn (x + 1) times itself within the row, and a chase from the top row X leaves
//! f_H(x + 1) · X + r below the board, where r is what a chase from no presses leaves.

use super::{Seed, System};
use crate::gf2::{Congruence, Poly, lucas};
use crate::puzzles::lights::Lights;
use crate::puzzles::lights::chase::{Chase, Passing};

pub(super) struct Plane<'a> {
    lights: &'a Lights,
    congruence: Congruence,
    /// Terms n − 1 and n of fₙ(x + 1) for the height.
    down: [Poly; 2],
}

const X: u64 = 0b10;
const X_PLUS_1: u64 = 0b11;

impl<'a> Plane<'a> {
    pub fn new(lights: &'a Lights) -> Self {
        let fibonacci = |n, argument| lucas(n, &Poly::small(argument), &Poly::small(1));
        let down = fibonacci(lights.size.height(), X_PLUS_1);
        let [_, modulus] = fibonacci(lights.size.width(), X);
        Self { lights, congruence: Congruence::new(&down[1], modulus), down }
    }

    fn residue(&self) -> Poly {
        if self.lights.is_one_row_repeated() {
            // The row is multiplied by f₀ + … + fₙ₋₁ at x + 1, a sum that telescopes.
            let telescoped = Poly::small(1) + &self.down[0] + &self.down[1];
            let (sum, _) = telescoped.div_rem(&Poly::small(X_PLUS_1));
            return &sum * &Poly::from_fibonacci(self.lights.lit.words());
        }
        let mut chase = Chase::new(self.lights, &[], &[]);
        chase.pass(Passing::Down(0..self.lights.size.height()), &mut []);
        Poly::from_fibonacci(chase.current())
    }
}

impl System for Plane<'_> {
    fn solution(&self) -> Option<Seed> {
        Some(self.congruence.solve(&self.residue())?.to_fibonacci(self.lights.lit.stride()))
    }

    fn nullity(&self) -> usize {
        self.congruence.nullity()
    }

    fn quiet_pattern(&self, choice: &[u64]) -> Seed {
        let top_row = self.congruence.null_solution(&Poly::from_words(choice));
        top_row.to_fibonacci(self.lights.lit.stride())
    }
}
