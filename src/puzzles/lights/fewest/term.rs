//! One term of the [cost function](super::costs): the cells that share an affine form.

use crate::gf2::{Form, Span};

/// Cells that are pressed where their form is 1.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub form: Form,
    /// How many cells.
    pub cells: u32,
    /// Their row and column modulo 4, for the [class bound](super::class_bound). From the lowest
    /// bit: bit 0 of the row and of the column, then bit 1 of each.
    pub class: u8,
}

/// The span of the terms' linear parts. Its rank is the number of variables that they really have.
pub(super) fn span(terms: &[Term]) -> Span {
    Span::of(terms.iter().map(|term| term.form.linear()))
}

/// The equations that give each form of a basis the value of its bit in `values`.
pub(super) fn equations(span: &Span, values: u64) -> impl Iterator<Item = Form> {
    span.basis().enumerate().map(move |(bit, form)| form.plus(values >> bit & 1 == 1))
}
