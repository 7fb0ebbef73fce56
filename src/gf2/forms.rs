//! Affine forms in up to 127 variables, and Gauss–Jordan elimination on them (an *XOR basis*).
//!
//! A [`Form`] such as 1 + x₀ + x₂ is the bits of one integer. A [`Span`] takes forms, each read as the
//! equation "form = 0", and gives their rank and what any other form reduces to. Given
//! x₀ + x₁ = 0, the form 1 + x₀ + x₂ reduces to 1 + x₁ + x₂.

use std::ops::BitXor;

/// A sum of variables and perhaps 1. Bit 0 is the constant, and bit i + 1 is variable i.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Form(pub u128);

impl Form {
    pub const MAX_VARIABLES: usize = 127;

    pub fn variable(index: usize) -> Self {
        Self(2 << index)
    }

    /// The constant term.
    pub fn constant(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn is_constant(self) -> bool {
        self.0 <= 1
    }

    /// The form without its constant term.
    pub fn linear(self) -> Self {
        Self(self.0 & !1)
    }

    pub fn plus(self, constant: bool) -> Self {
        Self(self.0 ^ u128::from(constant))
    }

    /// Whether the two have a term in common.
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The indices of its variables.
    pub fn variables(self) -> impl Iterator<Item = usize> {
        let mut left = self.0 >> 1;
        std::iter::from_fn(move || {
            let index = (left != 0).then_some(left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            index
        })
    }

    /// The value where the variables of `point` are 1 and the others 0.
    pub fn at(self, point: Self) -> bool {
        (self.0 & (point.0 | 1)).count_ones() % 2 == 1
    }

    /// Puts `images[i]` in the place of variable i.
    pub fn substituted(self, images: &[Self]) -> Self {
        self.variables().fold(Self(self.0 & 1), |sum, index| sum ^ images[index])
    }
}

impl BitXor for Form {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// Independent forms in reduced echelon form: each has a variable, its pivot, that no other has.
#[derive(Clone, Debug, Default)]
pub(crate) struct Span {
    /// Each pivot, and the form that has it.
    rows: Vec<(Form, Form)>,
}

impl Span {
    pub fn of(forms: impl IntoIterator<Item = Form>) -> Self {
        let mut span = Self::default();
        for form in forms {
            span.insert(form);
        }
        span
    }

    pub fn rank(&self) -> usize {
        self.rows.len()
    }

    pub fn basis(&self) -> impl Iterator<Item = Form> {
        self.rows.iter().map(|&(_, row)| row)
    }

    /// What is left of a form wherever those of the span are 0.
    pub fn reduce(&self, form: Form) -> Form {
        let used = self.rows.iter().map(|&(pivot, row)| row.0 * u128::from(form.meets(pivot)));
        Form(used.fold(form.0, |left, row| left ^ row))
    }

    /// Adds a form, and says whether it was independent of the others.
    pub fn insert(&mut self, form: Form) -> bool {
        let form = self.reduce(form);
        let Some(pivot) = form.variables().next().map(Form::variable) else { return false };
        for (_, row) in self.rows.iter_mut().filter(|(_, row)| row.meets(pivot)) {
            *row = *row ^ form;
        }
        self.rows.push((pivot, form));
        true
    }

    /// A bit for each form of the basis that goes to make a form of the span. The rank is at most 64.
    pub fn coordinates(&self, form: Form) -> u64 {
        self.rows.iter().rev().fold(0, |bits, &(pivot, _)| bits << 1 | u64::from(form.meets(pivot)))
    }

    /// A bit for the value of each form of the basis at a point. The rank is at most 64.
    pub fn values(&self, point: Form) -> u64 {
        self.rows.iter().rev().fold(0, |bits, (_, row)| bits << 1 | u64::from(row.at(point)))
    }
}
