//! Branch and bound over the choices of quiet patterns.

use super::classes::Classes;
use super::costs::{self, Costs, Term};
use super::transform::{MOST_VARIABLES, Transform};
use crate::Stopped;
use crate::gf2::{Form, Span};

/// With no more variables than this, trying every choice is quicker than looking for structure.
pub(super) const ALWAYS_SCANNED: usize = 20;

/// A search's progress.
#[derive(Clone, Copy, Default)]
pub(super) struct Figures {
    pub done: Option<f64>,
    pub best: u64,
    pub bound: u64,
}

pub(super) type Show<'a> = &'a (dyn Fn(Figures) -> Result<(), Stopped> + Sync);

pub(super) struct Outcome {
    /// The best choice that was found.
    pub point: Form,
    /// Its cost, unless the search was stopped.
    pub bound: u64,
}

pub(super) struct Solver<'a> {
    show: Show<'a>,
    symmetries: &'a [Vec<Form>],
    /// The equations that lead to the choices now being searched.
    path: Vec<Form>,
    point: Form,
    figures: Figures,
    is_stopped: bool,
}

impl<'a> Solver<'a> {
    /// Each symmetry gives a form for each variable, and putting those in keeps the costs.
    pub fn minimise(costs: &Costs, symmetries: &'a [Vec<Form>], show: Show<'a>) -> Outcome {
        let point = Form::default();
        let figures = Figures { done: None, best: costs.at(point), bound: costs.floor() };
        let mut solver =
            Self { show, symmetries, path: Vec::new(), point, figures, is_stopped: false };
        solver.try_symmetric_choices(costs);
        let bound = solver.search(costs, 1.0);
        Outcome { point: solver.point, bound }
    }

    /// The choices that all symmetries keep, or that one does, are few and often among the best.
    fn try_symmetric_choices(&mut self, costs: &Costs) {
        for symmetries in [self.symmetries].into_iter().chain(self.symmetries.chunks(1)) {
            let images = symmetries.iter().flat_map(|images| images.iter().enumerate());
            let kept = Span::of(images.map(|(index, &image)| image ^ Form::variable(index)));
            if kept.rank() > 0 {
                self.search_given(costs, &kept, 0.0);
            }
        }
    }

    /// Searches a share of all the choices. Returns what each is proved to cost, up to the best cost.
    fn search(&mut self, costs: &Costs, share: f64) -> u64 {
        let (floor, done) = (costs.floor(), self.figures.done);
        self.is_stopped = self.is_stopped || (self.show)(self.figures).is_err();
        let bound = match self.is_stopped || floor >= self.figures.best {
            true => floor,
            false => self.explore(costs, share).max(floor),
        };
        if share > 0.0 {
            self.figures.done = Some(done.unwrap_or(0.0) + share);
        }
        bound.min(self.figures.best)
    }

    fn explore(&mut self, costs: &Costs, share: f64) -> u64 {
        let span = costs::span(&costs.terms);
        if span.rank() > ALWAYS_SCANNED {
            let mut parts = costs.parts();
            if let Some(largest) = parts.pop().filter(|_| !parts.is_empty()) {
                return self.split(Costs { fixed: costs.fixed, terms: largest }, parts, share);
            }
            let symmetries = if self.path.is_empty() { self.symmetries } else { &[] };
            if let Some(classes) = Classes::of(costs, span.rank(), symmetries) {
                return self.take_cheapest_first(costs, classes);
            }
        }
        match costs.heaviest().filter(|_| span.rank() > MOST_VARIABLES) {
            Some(form) => {
                let [likely, other] = [form, form.plus(true)].map(|form| Span::of([form]));
                self.search_given(costs, &likely, share / 2.0).min(self.search_given(
                    costs,
                    &other,
                    share / 2.0,
                ))
            }
            None => self.scan(costs, &span),
        }
    }

    fn search_given(&mut self, costs: &Costs, equations: &Span, share: f64) -> u64 {
        if self.is_stopped {
            return costs.floor();
        }
        let depth = self.path.len();
        self.path.extend(equations.basis());
        let bound = self.search(&costs.given(equations), share);
        self.path.truncate(depth);
        bound
    }

    fn scan(&mut self, costs: &Costs, span: &Span) -> u64 {
        let (show, figures) = (self.show, self.figures);
        let Ok((least, pattern)) = Transform::new(&costs.terms, span).least(&|| show(figures))
        else {
            self.is_stopped = true;
            return 0;
        };
        if costs.fixed + least < self.figures.best {
            self.figures.best = costs.fixed + least;
            self.point =
                Span::of(self.path.iter().copied().chain(costs::equations(span, pattern))).zero();
        }
        costs.fixed + least
    }

    /// Settles the smaller of some independent parts, and goes on with the largest.
    fn split(&mut self, mut largest: Costs, smaller: Vec<Vec<Term>>, share: f64) -> u64 {
        let (show, figures, depth) = (self.show, self.figures, self.path.len());
        let mut unproved = 0;
        for terms in smaller {
            let part = Costs { fixed: 0, terms };
            let Outcome { point, bound } = Solver::minimise(&part, &[], &|_| show(figures));
            self.path
                .extend(costs::span(&part.terms).basis().map(|form| form.plus(form.at(point))));
            largest.fixed += part.at(point);
            unproved += part.at(point) - bound;
        }
        self.is_stopped |= unproved > 0;
        let bound = self.search(&largest, share);
        self.path.truncate(depth);
        bound.saturating_sub(unproved)
    }

    fn take_cheapest_first(&mut self, costs: &Costs, mut classes: Classes) -> u64 {
        loop {
            let bound = classes.bound().saturating_add(costs.fixed).min(self.figures.best);
            if self.path.is_empty() {
                self.figures.bound = self.figures.bound.max(bound);
            }
            if bound == self.figures.best {
                return bound;
            }
            self.search_given(costs, &classes.take(), 0.0);
            if self.is_stopped {
                return bound;
            }
        }
    }
}
