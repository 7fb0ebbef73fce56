//! The costs of many pairs of assignments, one to each of two [classes](super::class_bound).
//!
//! Two classes have about half of the variables each, so a pair leaves only a few choices. The cells
//! of the other classes are held as bits. They are linear in the choice: a part that comes from the
//! *outer* assignment, plus a part that comes from the *inner* one. So each pair costs one Hamming
//! distance between two vectors, and each vector serves many pairs. Half of the cells are counted
//! first: with the least that the rest can cost, they rule out nearly every pair.

use std::iter::repeat_n;

use fearless_simd::{prelude::*, u64x8};
use fearless_simd_macros::simd;

use super::cheapest::Cheapest;
use super::frame::{Frame, walk};
use super::term::Term;
use crate::Stopped;
use crate::gf2::{Form, Span};
use crate::grid::bits;
use crate::grid::vector::vectorized;
use crate::threads::try_map;

/// So many outer vectors stay in the nearest cache.
const OUTER_VECTORS: usize = 128;
/// One thread takes so many inner assignments at a time.
const INNER_RUN: usize = 2048;
/// Threads are worth starting for so many pairs.
const MIN_THREADED_PAIRS: usize = 1 << 17;

/// Each of some outer assignments with each of some inner ones.
#[derive(Clone, Copy)]
pub(super) struct Pairs<'a> {
    pub outer: &'a [u64],
    pub inner: &'a [u64],
    /// What any such pair costs outside the other classes.
    pub cost: u64,
    /// A choice that costs less than this in the second half of those need not be offered.
    pub rest_floor: u64,
}

pub(super) struct Join {
    origin: Form,
    /// The steps for the outer class's forms, for the inner's, and for the variables that are left.
    steps: [Vec<Form>; 3],
    /// What the origin presses, and what each step changes.
    origin_vector: Vector,
    step_vectors: [Vec<Vector>; 3],
    /// The words of a vector that hold the first half of the cells.
    first_words: usize,
}

#[derive(Clone)]
struct Vector {
    /// The classes may share forms. This says where the inner forms differ from their assignment,
    /// and is 0 for a pair that agrees on those.
    syndrome: u64,
    cells: Vec<u64>,
}

impl Vector {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, vectors: &[Self], values: u64) {
        for index in bits::ones_of(values) {
            self.syndrome ^= vectors[index].syndrome;
            let terms = vectors[index].cells.as_chunks::<8>().0;
            for (sum, term) in self.cells.as_chunks_mut::<8>().0.iter_mut().zip(terms) {
                *sum = *(u64x8::load_array_ref(simd, sum) ^ u64x8::load_array_ref(simd, term));
            }
        }
    }
}

impl Join {
    /// The choices are those of `space` that meet `path`. `others` are the terms of the other
    /// classes, in two halves.
    pub fn new(
        path: &[Form],
        space: &Span,
        [outer, inner]: [&Span; 2],
        others: [&[Term]; 2],
    ) -> Self {
        let Frame { origin, steps: mut outer_steps } =
            Frame::new(path, outer.basis().chain(inner.basis()).chain(space.basis()));
        let mut inner_steps = outer_steps.split_off(outer.rank());
        let mut free_steps = inner_steps.split_off(inner.rank());
        free_steps.retain(|step| !step.is_constant());

        let mut forms: Vec<Form> = Vec::new();
        let [first_words, _] = others.map(|terms| {
            terms.iter().for_each(|term| forms.extend(repeat_n(term.form, term.cells as usize)));
            forms.resize(forms.len().next_multiple_of(64), Form::default());
            forms.len() / 64
        });
        forms.resize(forms.len().next_multiple_of(512), Form::default());
        let vector = |point: Form, is_step: bool| {
            let word = |forms: &[Form]| {
                let value = |form: &Form| if is_step { form.linear() } else { *form }.at(point);
                forms.iter().rev().fold(0, |word, form| word << 1 | u64::from(value(form)))
            };
            Vector { syndrome: inner.values(point), cells: forms.chunks(64).map(word).collect() }
        };
        let steps = [outer_steps, inner_steps, free_steps];
        let mut step_vectors: [Vec<Vector>; 3] =
            steps.each_ref().map(|steps| steps.iter().map(|&step| vector(step, true)).collect());
        (0..).zip(&mut step_vectors[1]).for_each(|(bit, vector)| vector.syndrome ^= 1 << bit);
        Self { origin, origin_vector: vector(origin, false), steps, step_vectors, first_words }
    }

    /// Offers each choice that has one of the pairs.
    pub fn offer_pairs<'a>(
        &self,
        pairs: impl Iterator<Item = Pairs<'a>>,
        cheapest: &mut Cheapest<Form>,
        report: &(dyn Fn() -> Result<(), Stopped> + Sync),
    ) -> Result<(), Stopped> {
        let (free_choices, mut tasks) = (1 << self.steps[2].len(), Vec::new());
        for pairs in pairs {
            for outer in pairs.outer.chunks(OUTER_VECTORS.div_ceil(free_choices)) {
                tasks.extend(pairs.inner.chunks(INNER_RUN).map(|inner| Pairs {
                    outer,
                    inner,
                    ..pairs
                }));
            }
        }
        let count: usize = tasks.iter().map(|task| task.outer.len() * task.inner.len()).sum();
        let helpers = try_map(tasks.len(), count * free_choices >= MIN_THREADED_PAIRS, |task| {
            report()?;
            let mut helper = cheapest.helper();
            vectorized!(simd => offer_each(simd, self, tasks[task], &mut helper));
            Ok(helper)
        })?;
        helpers.into_iter().for_each(|helper| cheapest.merge(helper, |point| point));
        Ok(())
    }
}

#[simd]
fn offer_each<S: Simd>(simd: S, join: &Join, pairs: Pairs, cheapest: &mut Cheapest<Form>) {
    let ([outer_steps, inner_steps, free_steps], vectors) = (&join.steps, &join.step_vectors);
    let mut starts = Vec::new();
    for &values in pairs.outer {
        for free in 0..1 << free_steps.len() {
            let mut vector = join.origin_vector.clone();
            vector.add(simd, &vectors[0], values);
            vector.add(simd, &vectors[2], free);
            starts.push((join.origin ^ walk(outer_steps, values) ^ walk(free_steps, free), vector));
        }
    }
    // Eight with one syndrome go side by side, a word of each in every row.
    starts.sort_by_key(|(_, start)| start.syndrome);
    let alike = starts.chunk_by(|a, b| a.1.syndrome == b.1.syndrome);
    let groups: Vec<_> = alike.flat_map(|alike| alike.chunks(8)).collect();
    let mut rows = Vec::with_capacity(groups.len() * join.first_words);
    for group in &groups {
        for word in 0..join.first_words {
            rows.push(u64x8::from_fn(simd, |lane| group[lane.min(group.len() - 1)].1.cells[word]));
        }
    }

    let (mut change, mut previous) =
        (Vector { syndrome: 0, cells: vec![0; join.origin_vector.cells.len()] }, 0);
    for &values in pairs.inner {
        // The assignments are in order, so each differs from the last in few bits.
        change.add(simd, &vectors[1], values ^ previous);
        previous = values;
        let room = cheapest.limit().saturating_sub(pairs.cost).saturating_sub(pairs.rest_floor);
        for (index, group) in groups.iter().enumerate() {
            if group[0].1.syndrome != change.syndrome {
                continue;
            }
            let mut counts = u64x8::splat(simd, 0);
            let rows = &rows[index * join.first_words..][..join.first_words];
            for (&row, &word) in rows.iter().zip(&change.cells) {
                counts += (row ^ word).count_ones();
            }
            let hopeful = counts.simd_lt(room).to_bitmask() & bits::last_word_mask(group.len());
            for (point, start) in bits::ones_of(hopeful).map(|lane| &group[lane]) {
                let cost = pairs.cost + bits::distance(simd, &start.cells, &change.cells);
                cheapest.offer(cost, *point ^ walk(inner_steps, values));
            }
        }
    }
}
