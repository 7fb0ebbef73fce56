//! The way back from values of some forms to a choice that has them: a dual basis.
//!
//! For the forms x₀ + x₁ and x₁, the step x₀ changes the first alone, and x₀ + x₁ the second alone.

use crate::gf2::Form;
use crate::grid::bits;

/// Gauss–Jordan elimination, in which each row remembers the forms that it is the sum of.
///
/// Its basis is the forms that did not follow from earlier ones. A set of them has a bit for each.
#[derive(Default)]
pub(super) struct Elimination {
    /// Each row's pivot, the row, and the set that it is the sum of.
    rows: Vec<(Form, Form, u128)>,
}

impl Elimination {
    /// Takes a form, and gives the set that it is the sum of: itself alone, if it joins the basis.
    pub fn insert(&mut self, mut form: Form) -> u128 {
        let (own, mut set) = (1 << self.rows.len(), 0);
        for &(pivot, row, parts) in &self.rows {
            if form.meets(pivot) {
                (form, set) = (form ^ row, set ^ parts);
            }
        }
        let Some(pivot) = form.variables().next().map(Form::variable) else { return set };
        for (_, row, parts) in self.rows.iter_mut().filter(|(_, row, _)| row.meets(pivot)) {
            (*row, *parts) = (*row ^ form, *parts ^ set ^ own);
        }
        self.rows.push((pivot, form, set | own));
        own
    }

    /// The sum of the pivots of some rows.
    fn pivots(&self, is_chosen: impl Fn(Form, u128) -> bool) -> Form {
        let chosen = self.rows.iter().filter(|&&(_, row, parts)| is_chosen(row, parts));
        chosen.fold(Form::default(), |point, &(pivot, ..)| point ^ pivot)
    }
}

pub(super) struct Frame {
    /// A choice that meets the equations, and at which the forms are 0.
    pub origin: Form,
    /// For each form, what changes its value and no other's. It is empty for a form that follows
    /// from the equations and the forms before it.
    pub steps: Vec<Form>,
}

impl Frame {
    pub fn new(equations: &[Form], forms: impl IntoIterator<Item = Form>) -> Self {
        let mut all = Elimination::default();
        equations.iter().for_each(|&equation| _ = all.insert(equation));
        let own_bit = |form| 1 << all.rows.len() & all.insert(form);
        let bits: Vec<u128> = forms.into_iter().map(own_bit).collect();
        Self {
            origin: all.pivots(|row, _| row.constant()),
            steps: bits.iter().map(|bit| all.pivots(|_, parts| parts & bit != 0)).collect(),
        }
    }
}

/// The sum of the steps whose bits are set.
pub(super) fn walk(steps: &[Form], values: u64) -> Form {
    bits::ones_of(values).fold(Form::default(), |point, index| point ^ steps[index])
}
