//! The cost function: the number of presses, given which quiet patterns are added to a solution.
//!
//! Let xᵢ be 1 if pattern i is added. A cell that the solution presses, and that lies in patterns
//! 0 and 2, ends up pressed where 1 + x₀ + x₂ = 1 modulo 2. So each cell has an affine form, and the
//! cost is the number of forms that are 1. Cells with the same form make one weighted [`Term`]:
//! minimising their sum is weighted MAX-XOR-SAT.

use rustc_hash::FxHashMap;

use super::frame::Elimination;
use super::report::{Report, Reporter};
use super::term::Term;
use super::walsh_hadamard::MAX_VARIABLES;
use crate::gf2::{Form, Span};
use crate::grid::{bits, transpose_block};
use crate::{Grid, Stopped};

pub(super) struct Costs {
    /// The presses that no choice changes.
    pub fixed: u64,
    /// In order of their forms, none of which is constant.
    pub terms: Vec<Term>,
}

/// The most terms that a search may hold, over all its levels.
const MAX_TERMS: usize = 1 << 23;

impl Costs {
    /// The costs of adding patterns to `presses`, unless they are too many to search.
    pub fn of(
        presses: &Grid,
        patterns: &[&Grid],
        reporter: Reporter,
    ) -> Result<Option<Self>, Stopped> {
        if patterns.len() > Form::MAX_VARIABLES {
            return Ok(None);
        }
        let levels = patterns.len().saturating_sub(MAX_VARIABLES).max(1);
        let (mut counts, best) = (FxHashMap::<(Form, u8), u32>::default(), presses.count());
        let mut fixed = best;
        for (at, &pressed) in presses.words().iter().enumerate() {
            if at % 4096 == 4095 {
                reporter(Report { done: None, best, bound: 0 })?;
            }
            let covered = patterns.iter().fold(0, |cells, pattern| cells | pattern.words()[at]);
            if covered == 0 {
                continue;
            }
            fixed -= u64::from((pressed & covered).count_ones());
            let mut halves = [[0; 64]; 2];
            let words =
                [pressed].into_iter().chain(patterns.iter().map(|pattern| pattern.words()[at]));
            halves.as_flattened_mut().iter_mut().zip(words).for_each(|(slot, word)| *slot = word);
            halves[..=patterns.len() / 64].iter_mut().for_each(transpose_block);
            let row = at / presses.stride();
            for col in bits::ones_of(covered) {
                let form = Form(u128::from(halves[1][col]) << 64 | u128::from(halves[0][col]));
                let class = row & 1 | (col & 1) << 1 | (row & 2) << 1 | (col & 2) << 2;
                *counts.entry((form, class as u8)).or_default() += 1;
            }
            if counts.len() > MAX_TERMS / levels {
                return Ok(None);
            }
        }
        let terms = counts.into_iter().map(|((form, class), cells)| Term { form, cells, class });
        Ok(Some(Self::new(fixed, terms.collect())))
    }

    /// Sorts the terms, and joins those of one class whose forms are equal or opposite.
    pub fn new(mut fixed: u64, mut terms: Vec<Term>) -> Self {
        terms.sort_unstable_by_key(|term| (term.form.linear(), term.class));
        let mut joined = Vec::with_capacity(terms.len());
        for alike in terms.chunk_by(|a, b| a.form.linear() == b.form.linear() && a.class == b.class)
        {
            let (Term { form, class, .. }, [plain, opposite]) = (alike[0], sides(alike));
            if form.is_constant() {
                fixed += u64::from(opposite);
                continue;
            }
            fixed += u64::from(plain.min(opposite));
            if plain != opposite {
                let form = form.linear().plus(opposite > plain);
                joined.push(Term { form, cells: plain.abs_diff(opposite), class });
            }
        }
        Self { fixed, terms: joined }
    }

    /// The costs where every form of the span is 0.
    pub fn given(&self, equations: &Span) -> Self {
        let reduced =
            self.terms.iter().map(|&term| Term { form: equations.reduce(term.form), ..term });
        Self::new(self.fixed, reduced.collect())
    }

    /// The presses when the variables of `point` are 1 and the others 0.
    pub fn at(&self, point: Form) -> u64 {
        let pressed = self.terms.iter().filter(|term| term.form.at(point));
        self.fixed + pressed.map(|term| u64::from(term.cells)).sum::<u64>()
    }

    /// No choice costs less: this is the cost if each form could take its cheaper value.
    pub fn lower_bound(&self) -> u64 {
        self.fixed + self.by_form().map(|(_, [a, b])| u64::from(a.min(b))).sum::<u64>()
    }

    /// The form that saves the most presses by being 0.
    pub fn branching_form(&self) -> Option<Form> {
        let (form, [plain, opposite]) = self.by_form().max_by_key(|(_, [a, b])| a.abs_diff(*b))?;
        Some(form.plus(opposite > plain))
    }

    fn by_form(&self) -> impl Iterator<Item = (Form, [u32; 2])> {
        let runs = self.terms.chunk_by(|a, b| a.form.linear() == b.form.linear());
        runs.map(|alike| (alike[0].form.linear(), sides(alike)))
    }

    /// The terms in as many parts as can be chosen independently, from the smallest.
    ///
    /// These are the connected components of the forms' matroid. Take a basis among the terms: any
    /// other term ties together those of the basis that it is the sum of.
    pub fn independent_parts(&self) -> Vec<Vec<Term>> {
        let mut basis = Elimination::default();
        let mut tied: Vec<u128> = Vec::new();
        let mut sets = Vec::with_capacity(self.terms.len());
        for term in &self.terms {
            let set = basis.insert(term.form.linear());
            let joined =
                tied.extract_if(.., |part| *part & set != 0).fold(set, |all, part| all | part);
            tied.push(joined);
            sets.push(set);
        }
        tied.sort_by_key(|part| part.count_ones());
        let terms_of = |part: u128| {
            let terms = self.terms.iter().zip(&sets).filter(|&(_, set)| set & part != 0);
            terms.map(|(&term, _)| term).collect()
        };
        tied.into_iter().map(terms_of).collect()
    }
}

/// The cells whose forms have the constant 0, and those whose forms have the constant 1.
fn sides(terms: &[Term]) -> [u32; 2] {
    let mut sides = [0; 2];
    terms.iter().for_each(|term| sides[usize::from(term.form.constant())] += term.cells);
    sides
}
