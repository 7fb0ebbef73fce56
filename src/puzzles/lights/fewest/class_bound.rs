//! A lower bound from four classes of cells, used as in Fagin's threshold algorithm.
//!
//! A *class* is the cells with one parity of row and one of column. Over GF(2) the square of a press
//! is a press at twice the spacing, so a quiet pattern is quiet on each class alone. Where the sides
//! are odd (on a torus, even), a class then depends on only about half of the variables, and its
//! cheapest *assignments* of values to those can be listed.
//!
//! In goes a cost function. The search then takes [steps](Step), each of which settles all choices
//! that agree with the cheapest assignment that is left in some class. Any other choice costs at least
//! the sum of the classes' cheapest assignments that are left: [`ClassBound::bound`]. Few assignments
//! are far below the average, so that sum soon meets the best cost, and the search ends.
//!
//! The same argument settles an assignment. A better choice that has it must be cheap in one of the
//! other classes too, so it is enough to [`Join`] it with the start of their lists.
//!
//! A symmetry carries the choices that have an assignment onto those that have its image, at the same
//! costs. So one of each set of images is settled for all.

use rustc_hash::FxHashMap;

use super::branch_and_bound::EXHAUSTIVE_VARIABLES;
use super::cheapest::Cheapest;
use super::class::{self, Class};
use super::costs::Costs;
use super::join::{Join, Pairs};
use super::list::List;
use super::symmetry::Symmetry;
use super::term::{self, Term};
use crate::Stopped;
use crate::gf2::{Form, Span};

/// The most assignments that are joined in one step.
const MAX_BATCH: usize = 256;
/// Joins hold a bit for each cell, and try each value of the variables that a pair leaves.
const MAX_JOINED_CELLS: u64 = 1 << 16;
const MAX_LEFT_VARIABLES: usize = 6;
/// A probe takes two to the power of so many hundredths of a class's variables from its list.
const PROBED_OUTER: usize = 25;
const PROBED_INNER: usize = 40;

/// What the search is to do next.
pub(super) enum Step {
    /// Give this class a longer list, of this length.
    List(usize, usize),
    /// Search the choices that meet these equations.
    Search(Span),
    /// Have [`ClassBound::join`] try these.
    Join(Vec<Batch>),
    /// The bound is not paying for itself.
    GiveUp,
}

/// Some assignments of one cost in a class, and the start of each other class's list to pair them with.
pub(super) struct Batch {
    class: usize,
    cost: u64,
    assignments: Vec<u64>,
    partners: Vec<Part>,
}

/// A class, and a number of levels at the start of its list.
type Part = (usize, usize);

pub(super) struct ClassBound<'a> {
    pub classes: Vec<Class>,
    /// The node's variables.
    space: &'a Span,
    /// For two classes, how many choices a pair of assignments leaves, if they are few.
    choices_left: Vec<Vec<Option<usize>>>,
    joins: FxHashMap<[usize; 2], Join>,
    /// The class whose first level is being settled, and the assignments that are still to do.
    settling: Option<(usize, Vec<u64>)>,
    has_probed: bool,
    cells: u64,
    /// An estimate of the work so far. A transform takes one unit for each choice.
    work: f64,
}

impl<'a> ClassBound<'a> {
    /// There is none unless the costs have [classes](class::classes).
    pub fn of(costs: &Costs, space: &'a Span, symmetries: &[Symmetry]) -> Option<Self> {
        let classes = class::classes(costs, space, symmetries)?;
        let cells = costs.terms.iter().map(|term| u64::from(term.cells)).sum();
        let choices_left = |outer: &Class, inner: &Class| {
            let left = space.rank() - Span::of(outer.span.basis().chain(inner.span.basis())).rank();
            (left <= MAX_LEFT_VARIABLES && cells <= MAX_JOINED_CELLS).then(|| 1 << left)
        };
        let row = |outer| classes.iter().map(|inner| choices_left(outer, inner)).collect();
        Some(Self {
            choices_left: classes.iter().map(row).collect(),
            // The best cost is soon found anyway where the classes are small.
            has_probed: classes.iter().all(|class| class.span.rank() <= EXHAUSTIVE_VARIABLES),
            classes,
            space,
            joins: FxHashMap::default(),
            settling: None,
            cells,
            work: 0.0,
        })
    }

    /// What the terms cost at least, for any choice that is not settled.
    pub fn bound(&mut self) -> u64 {
        if let Some((class, _)) = self.settling.take_if(|(_, left)| left.is_empty()) {
            let twins = self.classes[class].twins.iter().map(|&(twin, _)| twin);
            for index in Vec::from_iter(twins.chain([class])) {
                self.classes[index].list.levels.pop_front();
            }
        }
        self.classes.iter().map(|class| class.list.floor(0)).fold(0, u64::saturating_add)
    }

    /// Lengthens the lists of a class and its twins.
    pub fn relist(
        &mut self,
        class: usize,
        longer: List,
        report: &dyn Fn() -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        for at in 0..self.classes[class].twins.len() {
            let (twin, ref map) = self.classes[class].twins[at];
            let image = longer.image(map, report)?;
            self.classes[twin].list.extend(image);
        }
        self.classes[class].list.extend(longer);
        Ok(())
    }

    /// The next step towards a bound of `budget`. Its assignments count as settled from now on.
    pub fn step(&mut self, budget: u64) -> Step {
        let classes = || self.classes.iter().enumerate();
        let longer = |(index, class): (usize, &Class)| {
            class.next_capacity(self.classes.len()).map(|capacity| Step::List(index, capacity))
        };
        if self.work > power_of_two(self.space.rank()) / 2.0 {
            return Step::GiveUp;
        } else if let Some(class) = classes().find(|(_, class)| class.list.levels.is_empty()) {
            return longer(class).unwrap_or(Step::GiveUp);
        } else if !self.has_probed {
            self.has_probed = true;
            return Step::Join(self.probe());
        }
        let (index, mut left) = self.settling.take().unwrap_or_else(|| {
            // The share of all choices that must be searched to raise a class's floor.
            let share =
                |class: &Class| class.list.count(1) as f64 / power_of_two(class.span.rank());
            let least =
                self.classes.iter().enumerate().min_by(|a, b| share(a.1).total_cmp(&share(b.1)));
            let (index, _) = least.expect("there are classes");
            (index, self.classes[index].representatives(0))
        });
        let Class { span, list, .. } = &self.classes[index];
        let search_work =
            power_of_two(self.space.rank() - span.rank()) + 80.0 * self.cells.min(1 << 20) as f64;
        let cost = list.floor(0);
        let step = match self.partners(index, budget - cost) {
            Some((partners, work)) if work < search_work => {
                let assignments = left.split_off(left.len().saturating_sub(MAX_BATCH));
                self.work += work * assignments.len() as f64;
                Step::Join(vec![Batch { class: index, cost, assignments, partners }])
            }
            _ => {
                self.work += search_work;
                let values = left.pop().expect("a level is not empty");
                Step::Search(Span::of(term::equations(span, values)))
            }
        };
        self.settling = Some((index, left));
        step
    }

    /// Joins of the very start of each list with a little more of the others. They settle nothing,
    /// but they often find the best choice, and every later step is the shorter for knowing its cost.
    fn probe(&self) -> Vec<Batch> {
        let levels_with = |class: usize, percent: usize| {
            let Class { list, span, .. } = &self.classes[class];
            let most = 1 << (span.rank() * percent / 100);
            (1..=list.levels.len()).take_while(|&levels| list.count(levels) <= most).count()
        };
        let mut batches = Vec::new();
        let is_first_twin =
            |&class: &usize| self.classes[class].twins.iter().all(|it| it.0 > class);
        for class in (0..self.classes.len()).filter(is_first_twin) {
            let others =
                self.others(class).filter(|&other| self.choices_left[class][other].is_some());
            let partners: Vec<Part> =
                others.map(|other| (other, levels_with(other, PROBED_INNER))).collect();
            batches.extend((0..levels_with(class, PROBED_OUTER)).map(|level| Batch {
                class,
                cost: self.classes[class].list.floor(level),
                assignments: self.classes[class].representatives(level),
                partners: partners.clone(),
            }));
        }
        batches
    }

    fn others(&self, class: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.classes.len()).filter(move |&other| other != class)
    }

    /// Parts of the other classes' lists, such that a choice with an assignment in none of them costs
    /// `budget` in those classes; and the work of joining one assignment with them.
    fn partners(&self, outer: usize, budget: u64) -> Option<(Vec<Part>, f64)> {
        let mut parts: Vec<Part> = self.others(outer).map(|index| (index, 0)).collect();
        let floor = |&(index, levels): &Part| self.classes[index].list.floor(levels);
        let pairs = |&(index, levels): &Part| {
            self.choices_left[outer][index].map(|it| it * self.classes[index].list.count(levels))
        };
        while parts.iter().map(floor).fold(0, u64::saturating_add) < budget {
            let can_grow = |part: &&mut Part| {
                pairs(part).is_some() && part.1 < self.classes[part.0].list.levels.len()
            };
            parts.iter_mut().filter(can_grow).min_by_key(|part| pairs(part))?.1 += 1;
        }
        parts.retain(|&(_, levels)| levels > 0);
        let pairs: usize = parts.iter().filter_map(pairs).sum();
        Some((parts, pairs as f64 * (4.0 + self.cells as f64 / 1024.0)))
    }

    /// Offers every choice of a batch that could be cheap enough. `path` leads to this node.
    pub fn join(
        &mut self,
        batch: Batch,
        (path, fixed): (&[Form], u64),
        cheapest: &mut Cheapest<Form>,
        report: &(dyn Fn() -> Result<(), Stopped> + Sync),
    ) -> Result<(), Stopped> {
        // What each class costs at least in a choice that is neither settled nor offered yet.
        let mut floors: Vec<u64> = self.classes.iter().map(|class| class.list.floor(0)).collect();
        for (inner, levels) in batch.partners {
            let pair = [batch.class, inner];
            let others: Vec<usize> = self.others(batch.class).filter(|&it| it != inner).collect();
            let (rest, first) = others.split_at(others.len() / 2);
            let join = self.joins.entry(pair).or_insert_with(|| {
                let terms = |classes: &[usize]| -> Vec<Term> {
                    classes.iter().flat_map(|&it| self.classes[it].terms.clone()).collect()
                };
                let spans = pair.map(|it| &self.classes[it].span);
                Join::new(path, self.space, spans, [&terms(first), &terms(rest)])
            });
            let list = &self.classes[inner].list;
            let rest_floor = rest.iter().map(|&it| floors[it]).fold(0, u64::saturating_add);
            let pairs = list.levels.iter().take(levels).map(|level| Pairs {
                outer: &batch.assignments,
                inner: &level.assignments,
                cost: fixed + batch.cost + level.cost,
                rest_floor,
            });
            join.offer_pairs(pairs, cheapest, report)?;
            floors[inner] = list.floor(levels);
        }
        Ok(())
    }
}

fn power_of_two(exponent: usize) -> f64 {
    (1_u128 << exponent) as f64
}
