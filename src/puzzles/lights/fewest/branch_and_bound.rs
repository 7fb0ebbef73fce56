//! Branch and bound for the minimum of a [cost function](super::costs).
//!
//! In go the costs and the board's symmetries; out come the best choice and a proved lower bound.
//! A node is the set of choices that satisfy some linear equations. It is pruned if its lower bound
//! meets the best cost so far. Otherwise the first of these that applies is used:
//!
//! 1. If it has few variables, try every choice by a [`WalshHadamard`] transform.
//! 2. If its terms fall into independent parts, minimise each part alone.
//! 3. If the [`ClassBound`] applies, search only the choices that it cannot rule out.
//! 4. If it fits one transform, use that. If not, branch on the form that the most cells share.
//!
//! The class bound needs lists of each class's cheapest assignments. The same search makes them: it
//! then keeps many choices and not one, and a class of a class bounds it in turn. Where none does, it
//! leaves out the choices that are images of others under a [`symmetry`].

use super::cheapest::Cheapest;
use super::class_bound::{ClassBound, Step};
use super::costs::Costs;
use super::frame::{Frame, walk};
use super::list::List;
use super::report::{Report, Reporter};
use super::symmetry::{self, Symmetry};
use super::term::{self, Term};
use super::walsh_hadamard::{MAX_VARIABLES, WalshHadamard};
use crate::Stopped;
use crate::gf2::{Form, Span};

/// With no more variables than this, trying every choice is quicker than looking for structure.
pub(super) const EXHAUSTIVE_VARIABLES: usize = 20;
/// Nor is a search split by its symmetries into parts with fewer variables than this.
const SYMMETRIC_VARIABLES: usize = 24;

pub(super) struct Minimum {
    /// The best choice that was found.
    pub point: Form,
    /// No choice costs less. It is the cost of `point`, unless the search was stopped.
    pub bound: u64,
}

pub(super) struct BranchAndBound<'a> {
    reporter: Reporter<'a>,
    symmetries: &'a [Symmetry],
    /// The equations that lead to the choices now being searched.
    path: Vec<Form>,
    cheapest: Cheapest<Form>,
    /// In a search for a list, how many variables there are. Choices of one cost are then all wanted,
    /// even where they differ only in variables that no term has.
    listed_variables: Option<usize>,
    /// The class bound has failed on this node or one above it.
    is_without_classes: bool,
    done: Option<f64>,
    bound: u64,
    is_stopped: bool,
}

impl<'a> BranchAndBound<'a> {
    pub fn minimise(costs: &Costs, symmetries: &'a [Symmetry], reporter: Reporter<'a>) -> Minimum {
        let start = Self::new(Cheapest::new(1, u64::MAX), reporter);
        let mut solver = Self { symmetries, bound: costs.lower_bound(), ..start };
        solver.cheapest.offer(costs.at(Form::default()), Form::default());
        solver.try_symmetric_choices(costs);
        solver.try_some_choices(costs);
        let bound = solver.search(costs, 1.0);
        let (_, best) = solver.cheapest.finish().next().expect("a choice was offered");
        Minimum { point: best[0], bound }
    }

    /// Offers `wanted` every choice of so many variables that it might take, or an image of it.
    pub fn cheapest(
        (costs, variables): (&Costs, usize),
        symmetries: &'a [Symmetry],
        wanted: Cheapest<Form>,
        reporter: Reporter<'a>,
    ) -> Result<Cheapest<Form>, Stopped> {
        let start = Self::new(wanted, reporter);
        let mut lister = Self { symmetries, listed_variables: Some(variables), ..start };
        lister.search(costs, 0.0);
        if lister.is_stopped { Err(Stopped) } else { Ok(lister.cheapest) }
    }

    fn new(cheapest: Cheapest<Form>, reporter: Reporter<'a>) -> Self {
        Self {
            reporter,
            symmetries: &[],
            path: Vec::new(),
            cheapest,
            listed_variables: None,
            is_without_classes: false,
            done: None,
            bound: 0,
            is_stopped: false,
        }
    }

    /// Something that reports how the search stands now.
    fn report(&self) -> impl Fn() -> Result<(), Stopped> + Sync + use<'a> {
        let report = Report { done: self.done, best: self.cheapest.limit(), bound: self.bound };
        let reporter = self.reporter;
        move || reporter(report)
    }

    /// The choices that all symmetries keep, or that one does, are often among the best. They are
    /// tried first if they are few.
    fn try_symmetric_choices(&mut self, costs: &Costs) {
        for symmetries in [self.symmetries].into_iter().chain(self.symmetries.chunks(1)) {
            let images = symmetries.iter().flat_map(|images| images.iter().enumerate());
            let kept = Span::of(images.map(|(index, &image)| image ^ Form::variable(index)));
            if kept.rank() > 0 && symmetries[0].len() - kept.rank() <= MAX_VARIABLES {
                self.search_given(costs, &kept, 0.0);
            }
        }
    }

    /// Where the classes are large, their lists take seconds or more, and a stopped search should
    /// still have a fair answer.
    fn try_some_choices(&mut self, costs: &Costs) {
        let space = term::span(&costs.terms);
        if space.rank() > 2 * MAX_VARIABLES {
            self.search_given(costs, &Span::of(space.basis().skip(MAX_VARIABLES)), 0.0);
        }
    }

    /// Searches one node, which holds this `share` of all the choices. Returns a lower bound on its
    /// choices, or the best cost if that is less.
    fn search(&mut self, costs: &Costs, share: f64) -> u64 {
        let (lower_bound, done) = (costs.lower_bound(), self.done);
        self.is_stopped = self.is_stopped || self.report()().is_err();
        let bound = match self.is_stopped || lower_bound >= self.cheapest.limit() {
            true => lower_bound,
            false => self.explore(costs, share).max(lower_bound),
        };
        if share > 0.0 {
            self.done = Some(done.unwrap_or(0.0) + share);
        }
        bound.min(self.cheapest.limit())
    }

    fn explore(&mut self, costs: &Costs, share: f64) -> u64 {
        let space = match self.listed_variables {
            None => term::span(&costs.terms),
            Some(count) => {
                let path = Span::of(self.path.iter().copied());
                Span::of((0..count).map(Form::variable).filter(|&free| path.reduce(free) == free))
            }
        };
        if space.rank() > EXHAUSTIVE_VARIABLES && self.listed_variables.is_none() {
            let mut parts = costs.independent_parts();
            if let Some(largest) = parts.pop().filter(|_| !parts.is_empty()) {
                return self.split(Costs { fixed: costs.fixed, terms: largest }, parts, share);
            }
        }
        let symmetries = if self.path.is_empty() { self.symmetries } else { &[] };
        if space.rank() > EXHAUSTIVE_VARIABLES
            && !self.is_without_classes
            && let Some(classes) = ClassBound::of(costs, &space, symmetries)
        {
            return self.take_cheapest_first(costs, classes, share);
        }
        if self.listed_variables.is_some() && !symmetries.is_empty() {
            let depth = space.rank().saturating_sub(SYMMETRIC_VARIABLES);
            let parts =
                symmetry::representatives(&Vec::from_iter(symmetries), Span::default(), depth);
            if parts[0].rank() > 0 {
                let bounds = parts.iter().map(|part| self.search_given(costs, part, 0.0));
                return bounds.fold(u64::MAX, u64::min);
            }
        }
        let form = costs.branching_form().or(space.basis().next());
        match form.filter(|_| space.rank() > MAX_VARIABLES) {
            Some(form) => {
                let [likely, other] = [form, form.plus(true)].map(|form| Span::of([form]));
                self.search_given(costs, &likely, share / 2.0).min(self.search_given(
                    costs,
                    &other,
                    share / 2.0,
                ))
            }
            None => self.scan(costs, &space),
        }
    }

    fn search_given(&mut self, costs: &Costs, equations: &Span, share: f64) -> u64 {
        if self.is_stopped {
            return costs.lower_bound();
        }
        let depth = self.path.len();
        self.path.extend(equations.basis());
        let bound = self.search(&costs.given(equations), share);
        self.path.truncate(depth);
        bound
    }

    /// Tries every choice.
    fn scan(&mut self, costs: &Costs, space: &Span) -> u64 {
        let transform = WalshHadamard::new(&costs.terms, space);
        let Ok(found) = transform.cheapest(costs.fixed, self.cheapest.helper(), &self.report())
        else {
            self.is_stopped = true;
            return 0;
        };
        if !found.is_empty() {
            let Frame { origin, steps } = Frame::new(&self.path, space.basis());
            self.cheapest.merge(found, |values| origin ^ walk(&steps, values));
        }
        self.cheapest.limit()
    }

    /// Settles the smaller of some independent parts, and goes on with the largest.
    fn split(&mut self, mut largest: Costs, smaller: Vec<Vec<Term>>, share: f64) -> u64 {
        let (report, depth) = (self.report(), self.path.len());
        let mut unproved = 0;
        for terms in smaller {
            let part = Costs { fixed: 0, terms };
            let Minimum { point, bound } = BranchAndBound::minimise(&part, &[], &|_| report());
            self.path.extend(term::span(&part.terms).basis().map(|form| form.plus(form.at(point))));
            largest.fixed += part.at(point);
            unproved += part.at(point) - bound;
        }
        self.is_stopped |= unproved > 0;
        let bound = self.search(&largest, share);
        self.path.truncate(depth);
        bound.saturating_sub(unproved)
    }

    /// Settles the cheapest assignments of the classes until their bound meets the best cost.
    fn take_cheapest_first(&mut self, costs: &Costs, mut classes: ClassBound, share: f64) -> u64 {
        loop {
            let limit = self.cheapest.limit();
            let bound = classes.bound().saturating_add(costs.fixed).min(limit);
            if self.path.is_empty() {
                self.bound = self.bound.max(bound);
            }
            if bound == limit {
                return bound;
            }
            let report = self.report();
            match classes.step(limit - costs.fixed) {
                Step::List(class, capacity) => {
                    self.is_stopped = list(&mut classes, class, capacity, &report).is_err();
                }
                Step::Search(equations) => _ = self.search_given(costs, &equations, 0.0),
                Step::Join(batches) => {
                    let node = (&self.path[..], costs.fixed);
                    let join = |batch| classes.join(batch, node, &mut self.cheapest, &report);
                    self.is_stopped = batches.into_iter().try_for_each(join).is_err();
                }
                Step::GiveUp => {
                    drop(classes);
                    self.is_without_classes = true;
                    let plain_bound = self.explore(costs, share);
                    self.is_without_classes = false;
                    return bound.max(plain_bound);
                }
            }
            if self.is_stopped {
                return bound;
            }
        }
    }
}

/// Gives a class the list of about so many of its cheapest assignments.
fn list(
    classes: &mut ClassBound,
    index: usize,
    capacity: usize,
    report: &(dyn Fn() -> Result<(), Stopped> + Sync),
) -> Result<(), Stopped> {
    let class = &classes.classes[index];
    let symmetries: Vec<Symmetry> = class.symmetries.iter().map(|map| map.forms.clone()).collect();
    let wanted = Cheapest::new(capacity, class.likely_limit(capacity));
    let own = (&class.costs(), class.span.rank());
    let found = BranchAndBound::cheapest(own, &symmetries, wanted, &|_| report())?;
    let longer = List::of(found, &class.symmetries, capacity, report)?;
    classes.relist(index, longer, report)
}
