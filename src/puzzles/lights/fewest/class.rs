//! One class of cells in the [class bound](super::class_bound).

use super::costs::Costs;
use super::list::List;
use super::symmetry::{Map, Symmetry};
use super::term::{self, Term};
use crate::gf2::{Form, Span};

/// The most variables in a class.
const MAX_RANK: usize = 42;
/// The most assignments in the lists of all classes, at 8 bytes each.
const MAX_LISTED: usize = 1 << 26;

pub(super) struct Class {
    pub terms: Vec<Term>,
    pub span: Span,
    pub list: List,
    /// The symmetries that keep it, as maps of its assignments.
    pub symmetries: Vec<Map>,
    /// Each other class that a symmetry carries it onto, with the map. The lists of twins have the
    /// same costs, and are made and settled together.
    pub twins: Vec<(usize, Map)>,
}

impl Class {
    fn new(terms: Vec<Term>) -> Self {
        let (span, list) = (term::span(&terms), List::default());
        Self { terms, span, list, symmetries: Vec::new(), twins: Vec::new() }
    }

    /// How long its next list should be, unless it may grow no more. A long list lets joins settle
    /// more, and it is cheap to keep beside the work of going through a large class.
    pub fn next_capacity(&self, classes: usize) -> Option<usize> {
        let (rank, most, last) =
            (self.span.rank(), MAX_LISTED / classes.max(4), self.list.capacity);
        let first = 64.max(1 << (3 * rank / 5));
        (last < most).then(|| (8 * last).max(first).min(most))
    }

    /// A cost that about so many assignments would be below, were the costs normally distributed.
    /// A list that starts from this limit wastes no time on dear ones. A wrong guess only makes it short.
    pub fn likely_limit(&self, assignments: usize) -> u64 {
        let rarity = self.span.rank() as f64 - f64::from(assignments.ilog2());
        if rarity < 6.0 || self.list.capacity > 0 {
            return u64::MAX;
        }
        // One in 2^rarity lies so many standard deviations below the mean.
        let deviations = (1.39 * rarity - 4.6).sqrt();
        let cells = || self.terms.iter().map(|term| f64::from(term.cells));
        let spread = cells().map(|cells| cells * cells).sum::<f64>().sqrt();
        ((cells().sum::<f64>() - deviations * spread) / 2.0) as u64 + 1
    }

    /// One assignment of a level from each set that its symmetries carry onto each other.
    pub fn representatives(&self, level: usize) -> Vec<u64> {
        let is_least =
            |&values: &u64| self.symmetries.iter().all(|map| map.apply(values) >= values);
        self.list.levels[level].assignments.iter().copied().filter(is_least).collect()
    }

    /// Its cost as a function of its own variables, so that a choice is an assignment.
    pub fn costs(&self) -> Costs {
        let own = |term: &Term| Term { form: self.own(term.form), ..*term };
        Costs::new(0, self.terms.iter().map(own).collect())
    }

    /// A form of its span, in its own variables.
    fn own(&self, form: Form) -> Form {
        Form(u128::from(self.span.coordinates(form)) << 1).plus(form.constant())
    }

    /// If a symmetry carries its variables onto another class's, the map of its assignments.
    fn map_onto(&self, other: &Self, symmetry: &Symmetry) -> Option<Map> {
        let own = |form: Form| self.span.reduce(form).is_constant().then(|| self.own(form));
        let forms = other.span.basis().map(|form| own(form.substituted(symmetry)));
        (other.span.rank() == self.span.rank()).then(|| forms.collect::<Option<_>>())?.map(Map::new)
    }
}

/// The classes of rows and columns modulo 2, or else modulo 4, if each has few enough variables.
pub(super) fn classes(costs: &Costs, space: &Span, symmetries: &[Symmetry]) -> Option<Vec<Class>> {
    let mut classes = [4, 16].into_iter().find_map(|count| narrow_classes(costs, count, space))?;
    for index in 0..classes.len() {
        for symmetry in symmetries {
            let onto = |(at, other)| Some((at, classes[index].map_onto(other, symmetry)?));
            let fitting: Vec<_> = classes.iter().enumerate().filter_map(onto).collect();
            // Of two classes with the same variables, nothing here tells which is the image.
            let Ok([(image, map)]) = <[_; 1]>::try_from(fitting) else { continue };
            let class = &mut classes[index];
            if image == index {
                class.symmetries.push(map);
            } else if class.twins.iter().all(|&(twin, _)| twin != image) {
                class.twins.push((image, map));
            }
        }
    }
    Some(classes)
}

/// The terms in `count` classes, if each has far fewer variables than the whole, and several times
/// as many terms as variables: otherwise nearly all its terms can be 0 at once.
fn narrow_classes(costs: &Costs, count: u8, space: &Span) -> Option<Vec<Class>> {
    let mut classes = Vec::new();
    for index in 0..count {
        let terms = costs.terms.iter().copied().filter(|term| term.class % count == index);
        let class = Class::new(terms.collect());
        if class.span.rank() + 8 > space.rank() || class.span.rank() > MAX_RANK {
            return None;
        } else if !class.terms.is_empty() {
            classes.push(class);
        }
    }
    let ranks: usize = classes.iter().map(|class| class.span.rank()).sum();
    (ranks > 0 && costs.terms.len() >= 3 * ranks).then_some(classes)
}
