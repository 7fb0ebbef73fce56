//! A bound from the cells of one parity of row and column.
//!
//! Over GF(2) the square of a press is a press at twice the spacing, so a quiet pattern is quiet on
//! each such class of cells alone. Where the sides are odd (on a torus, even), a class then
//! depends on only about half of the variables, and its cost for each of its patterns fits a table.
//!
//! The search takes those patterns from the cheapest, and settles all choices that have each. Any
//! choice that is left costs at least the sum, over the classes, of the cheapest pattern that is
//! left. Few patterns are far below the average, so that sum soon meets the best cost.

use super::costs::{self, Costs, Term};
use super::transform::Transform;
use crate::gf2::{Form, Span};

/// The most patterns in all the tables.
const MOST_PATTERNS: u64 = 1 << 24;
/// The cost in a table of a pattern that has been taken.
const TAKEN: u32 = u32::MAX;

struct Class {
    span: Span,
    table: Vec<u32>,
    /// The least cost in the table, and the patterns that have it.
    level: u32,
    cheapest: Vec<u32>,
    /// The share of all choices that its patterns have been searched for.
    searched: f64,
    /// Each symmetry that carries this class onto one, with that one's index.
    images: Vec<(usize, usize)>,
}

impl Class {
    fn refresh(&mut self) {
        self.cheapest.retain(|&pattern| self.table[pattern as usize] != TAKEN);
        if self.cheapest.is_empty() {
            self.level = self.table.iter().copied().fold(TAKEN, u32::min);
            let patterns = (0..).zip(&self.table).filter(|&(_, &cost)| cost == self.level);
            self.cheapest.extend(patterns.map(|(pattern, _)| pattern));
        }
    }

    /// The share of all choices that must be searched to raise the level.
    fn work(&self) -> f64 {
        self.cheapest.len() as f64 / self.table.len() as f64
    }
}

pub(super) struct Classes<'a> {
    classes: Vec<Class>,
    symmetries: &'a [Vec<Form>],
}

impl<'a> Classes<'a> {
    /// The classes modulo 2, or else modulo 4, if they are narrow enough to help.
    pub fn of(costs: &Costs, variables: usize, symmetries: &'a [Vec<Form>]) -> Option<Self> {
        let parts = [4, 16].into_iter().find_map(|count| narrow_parts(costs, count, variables))?;
        let images_of = |span: &Span| {
            let image = |(index, symmetry): (usize, &Vec<Form>)| {
                let holds = |other: &Span| {
                    span.basis().all(|form| other.reduce(form.substituted(symmetry)).is_constant())
                };
                Some((
                    index,
                    parts
                        .iter()
                        .position(|(_, other)| other.rank() == span.rank() && holds(other))?,
                ))
            };
            symmetries.iter().enumerate().filter_map(image).collect()
        };
        let classes = parts.iter().map(|(terms, span)| Class {
            span: span.clone(),
            table: Transform::new(terms, span).table(),
            level: 0,
            cheapest: Vec::new(),
            searched: 0.0,
            images: images_of(span),
        });
        let mut classes: Vec<Class> = classes.collect();
        classes.iter_mut().for_each(Class::refresh);
        Some(Self { classes, symmetries })
    }

    /// What the terms cost at least, for any choice with no pattern that has been taken.
    pub fn bound(&self) -> u64 {
        let levels = self.classes.iter().map(|class| class.level);
        levels
            .map(|level| if level == TAKEN { u64::MAX } else { level.into() })
            .fold(0, u64::saturating_add)
    }

    /// Gives the equations of the next pattern to search. Its images under the symmetries have the
    /// same costs, so they are taken with it.
    pub fn take(&mut self) -> Span {
        // If the bound is failing, finishing one class costs little more than having none.
        let is_failing = self.classes.iter().map(|class| class.searched).sum::<f64>() > 0.25;
        let rank = |class: &Class| if is_failing { -class.searched } else { class.work() };
        let class = self.classes.iter_mut().min_by(|a, b| rank(a).total_cmp(&rank(b)));
        let class = class.expect("there are classes");
        let pattern = class.cheapest.pop().expect("the bound is met once a class is used up");
        class.table[pattern as usize] = TAKEN;
        class.searched += 1.0 / class.table.len() as f64;
        let equations = Span::of(costs::equations(&class.span, pattern));

        for (symmetry, image) in class.images.clone() {
            let point = Span::of(
                equations.basis().map(|form| form.substituted(&self.symmetries[symmetry])),
            )
            .zero();
            let Class { span, table, .. } = &mut self.classes[image];
            let values =
                span.basis().enumerate().map(|(bit, form)| usize::from(form.at(point)) << bit);
            table[values.sum::<usize>()] = TAKEN;
        }
        self.classes.iter_mut().for_each(Class::refresh);
        equations
    }
}

/// The terms of each of `count` classes, if each has far fewer variables than the whole, and
/// several times as many terms as variables: otherwise nearly all its terms can be 0 at once.
fn narrow_parts(costs: &Costs, count: u8, variables: usize) -> Option<Vec<(Vec<Term>, Span)>> {
    let (mut parts, mut patterns, mut ranks) = (Vec::new(), 0, 0);
    for class in 0..count {
        let terms: Vec<Term> =
            costs.terms.iter().copied().filter(|term| term.class % count == class).collect();
        let span = costs::span(&terms);
        patterns += 1 << span.rank().min(32);
        ranks += span.rank();
        if span.rank() + 8 > variables || patterns > MOST_PATTERNS {
            return None;
        } else if !terms.is_empty() {
            parts.push((terms, span));
        }
    }
    (costs.terms.len() >= 3 * ranks).then_some(parts)
}
