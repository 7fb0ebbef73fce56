//! Orbital branching: the share of the choices that must be searched, where there are symmetries.
//!
//! In go the symmetries, as maps of the choices. Out come some sets of equations, such that every
//! choice meets one of them or has an image that does. If a symmetry swaps x₀ and x₁, it keeps the
//! form x₀ + x₁, so the search may branch on that and stay symmetric. Where that form is 1, the
//! symmetry turns x₀ into 1 + x₀, so only x₀ = 0 need be searched.

use crate::gf2::{Form, Span};
use crate::grid::bits;

/// An affine map that keeps the costs: each variable of a choice's image, as a form in its own.
pub(super) type Symmetry = Vec<Form>;

/// The same between two classes, with the means to apply it quickly to their assignments.
pub(super) struct Map {
    pub forms: Symmetry,
    /// The image of assignment 0, and what each variable adds to that.
    origin: u64,
    steps: Vec<u64>,
}

impl Map {
    pub fn new(forms: Symmetry) -> Self {
        let holding = |term: Form| {
            forms.iter().rev().fold(0, |bits, form| bits << 1 | u64::from(form.meets(term)))
        };
        let steps = (0..forms.len()).map(Form::variable).map(holding).collect();
        Self { origin: holding(Form::default().plus(true)), steps, forms }
    }

    pub fn apply(&self, values: u64) -> u64 {
        bits::ones_of(values).fold(self.origin, |image, index| image ^ self.steps[index])
    }
}

/// Parts of the choices that meet `equations`, which with their images are all of those. None has
/// more than `depth` equations. The symmetries keep the equations, and with the identity they are
/// a group whose order is a power of two.
pub(super) fn representatives(
    symmetries: &[&Symmetry],
    equations: Span,
    depth: usize,
) -> Vec<Span> {
    let change =
        |form: Form, symmetry: &Symmetry| equations.reduce(form.substituted(symmetry) ^ form);
    let changes = |form: Form| symmetries.iter().map(move |symmetry| change(form, symmetry));
    let mut variables = (0..symmetries.first().map_or(0, |it| it.len())).map(Form::variable);
    let moved = variables.find(|&form| changes(form).any(|change| change != Form::default()));
    let Some(mut form) = moved.filter(|_| equations.rank() < depth) else { return vec![equations] };
    // In such a group, taking changes of changes ends at a form that is only kept or negated.
    while let Some(change) = changes(form).find(|change| !change.is_constant()) {
        form = change;
    }
    let keeping: Vec<&Symmetry> =
        symmetries.iter().copied().filter(|symmetry| !change(form, symmetry).constant()).collect();
    let values = if keeping.len() < symmetries.len() { &[false][..] } else { &[false, true] };
    let branch = |&value| {
        representatives(&keeping, Span::of(equations.basis().chain([form.plus(value)])), depth)
    };
    values.iter().flat_map(branch).collect()
}
