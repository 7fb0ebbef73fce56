//! A torus, as two polynomial congruences.
//!
//! A torus has no top edge to chase from, so two rows are unknown. In goes an H × W board; out come
//! the first and last rows of a solution and of the quiet patterns. fₖ is a Fibonacci polynomial,
//! as for the [plane](super::plane).
//!
//! Read a row as a polynomial in t modulo t^W + 1, so that its presses turn b = 1/t + 1 + t times
//! itself within the row. From the first row X and the last row Y, chase down and up until the two
//! chases overlap in two rows. With k = ⌊H/2⌋, they differ there by what they do for X = Y = 0, plus
//!
//! | H    | lower row                 | upper row  | where                   |
//! |------|---------------------------|------------|-------------------------|
//! | even | c·X                       | c·Y        | c = b · fₖ₋₁(b)         |
//! | odd  | e·b·X + e·(X + Y)         | e·(X + Y)  | e = fₖ(b) + fₖ₋₁(b)     |
//!
//! Both differences must be 0, which gives one congruence for X and one for Y or X + Y.

use super::{KeyRows, System};
use crate::gf2::{self, Congruence, Poly, lucas};
use crate::puzzles::lights::classic::Classic;
use crate::puzzles::lights::classic::chase::{Chase, RowRange};
use crate::{Search, Stopped};

pub(crate) struct Torus<'a> {
    lights: &'a Classic,
    /// For X, with c or e·b times the power of t that makes it a polynomial.
    first: Congruence,
    /// For X + Y where the height is odd. Where it is even, the first serves for Y too.
    second: Option<Congruence>,
}

impl<'a> Torus<'a> {
    pub fn new(lights: &'a Classic, search: Search) -> Result<Self, Stopped> {
        let (height, one, tb) = (lights.size.height(), Poly::small(1), Poly::small(0b111));
        let modulus = (&one << lights.size.width()) + &one;
        let congruence = |factor: &Poly| Congruence::new(factor, modulus.clone(), search);
        // Term n is tⁿ · fₙ(b).
        let [before, at] = lucas(height / 2, &tb, &Poly::small(0b100), Some(&modulus));
        if height.is_multiple_of(2) {
            return Ok(Self { lights, first: congruence(&(&tb * &before))?, second: None });
        }
        let e = (&before << 1) + &at;
        Ok(Self { lights, first: congruence(&(&tb * &e))?, second: Some(congruence(&e)?) })
    }

    fn second(&self) -> &Congruence {
        self.second.as_ref().unwrap_or(&self.first)
    }

    fn key_rows(&self, first: Poly, second: Poly) -> KeyRows {
        let last = if self.second.is_some() { second + &first } else { second };
        [first, last].map(|row| row.into_words(self.lights.lit.stride())).concat()
    }
}

impl System for Torus<'_> {
    fn solution(&self) -> Option<KeyRows> {
        let lights = self.lights;
        if lights.lit_count() == lights.size.area() {
            // Pressing every cell turns each light five times.
            return Some(lights.lit.row(0).repeat(2));
        }
        let (height, width) = (lights.size.height(), lights.size.width());
        let middle = height.div_ceil(2);
        let [mut down, mut up] = [(); 2].map(|()| Chase::new(lights, &[], &[]));
        down.pass(RowRange::Down(0..middle), &mut []);
        up.pass(RowRange::Up(middle..height), &mut []);
        gf2::add(down.current(), up.before());
        gf2::add(up.current(), down.before());
        if self.second.is_some() {
            gf2::add(down.current(), up.current());
        }
        let raised = |row: &[u64], power: usize| &Poly::from_words(row) << (power % width);
        let first = self.first.solve(&raised(down.current(), middle))?;
        Some(self.key_rows(first, self.second().solve(&raised(up.current(), height / 2))?))
    }

    fn nullity(&self) -> usize {
        self.first.nullity() + self.second().nullity()
    }

    fn quiet_pattern(&self, choice: &[u64]) -> KeyRows {
        let (choice, split) = (Poly::from_words(choice), self.first.nullity());
        let high = &choice >> split;
        let low = (&high << split) + &choice;
        self.key_rows(self.first.null_solution(&low), self.second().null_solution(&high))
    }
}
