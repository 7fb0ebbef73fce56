//! Moves first, for few large parts.
//!
//! One part holds a chosen cell, the root, and each other part is its image under a move. Every
//! move that is chosen shrinks the cells that the part may use, and every cell that it takes rules
//! moves out. The search branches on the cell of the figure with the fewest ways to be covered.
//! Once all the moves are chosen, what is left is a small exact cover, kept connected.

mod atlas;
mod candidates;
mod set;
mod state;

use std::sync::Arc;

use atlas::{Atlas, NOWHERE};
use candidates::Candidates;
use set::Set;
pub(super) use state::MOST_PARTS;
use state::{Cover, State};

use super::board::Board;
use super::tree::{Goal, Hear, Meter, Tree, Walker, walk};
use crate::Stopped;

/// The most cells in a figure that is searched this way.
pub(super) const MOST_CELLS: usize = 4096;

pub(super) fn search(board: &Board, goal: Goal, hear: &mut Hear) -> Result<u64, Stopped> {
    match board.cells.len() {
        ..128 => search_in::<2>(board, goal, hear),
        128..320 => search_in::<5>(board, goal, hear),
        320..1088 => search_in::<17>(board, goal, hear),
        _ => search_in::<{ MOST_CELLS / 64 + 1 }>(board, goal, hear),
    }
}

fn search_in<const W: usize>(board: &Board, goal: Goal, hear: &mut Hear) -> Result<u64, Stopped> {
    let atlas = Atlas::<W>::new(board);
    let candidates = Arc::new(Candidates::all(&atlas, &mut Meter::new(goal.search))?);
    let root = Node { state: State::new(&atlas), task: Task::Narrow(candidates, 0) };
    walk(&atlas, root, goal, hear)
}

pub(super) struct Node<const W: usize> {
    state: State<W>,
    task: Task<W>,
}

enum Task<const W: usize> {
    /// Decide how to branch, with the candidates from this index on.
    Narrow(Arc<Candidates<W>>, usize),
    /// Try each candidate from `next` up to `end`, as the one that covers `target`. If that is
    /// [`NOWHERE`], try it as the first of the list to be chosen at all.
    Choose { candidates: Arc<Candidates<W>>, next: usize, end: usize, target: usize },
    /// All the moves are chosen.
    Fill,
}

impl<const W: usize> Tree for Atlas<'_, W> {
    type Node = Node<W>;

    fn expand(
        &self,
        Node { mut state, task }: Node<W>,
        walker: &mut Walker<Node<W>>,
    ) -> Result<(), Stopped> {
        let (candidates, from) = match task {
            Task::Fill => return self.fill(state, walker),
            Task::Narrow(candidates, from) => (candidates, from),
            Task::Choose { candidates, next, end, target } => {
                let fraction = 1.0 / (end - next) as f32;
                if next + 1 < end {
                    let task = Task::Choose {
                        candidates: candidates.clone(),
                        next: next + 1,
                        end,
                        target,
                    };
                    walker.push(Node { state, task }, 1.0 - fraction);
                }
                let candidate = &candidates.list[next];
                state.choose(self, candidate.motion, candidate.region);
                if target != NOWHERE {
                    state.inside.insert(self.back(candidate.motion).of(target));
                }
                let task = match state.motions().len() == self.board.parts {
                    true => Task::Fill,
                    false => Task::Narrow(candidates, if target == NOWHERE { next + 1 } else { 0 }),
                };
                walker.push(Node { state, task }, fraction);
                return Ok(());
            }
        };
        self.branch(state, &candidates, from, walker)
    }
}

impl<const W: usize> Atlas<'_, W> {
    fn settle(&self, state: &mut State<W>, meter: &mut Meter) -> Result<Option<Cover<W>>, Stopped> {
        let mut work = 30;
        let cover = state.settle(self, &mut work);
        meter.spend(work)?;
        let is_whole = state.inside == state.allowed;
        Ok(cover.filter(|_| !is_whole || self.are_first(state.inside, state.motions())))
    }

    fn fill(&self, mut state: State<W>, walker: &mut Walker<Node<W>>) -> Result<(), Stopped> {
        if self.settle(&mut state, &mut walker.meter)?.is_none() {
            return Ok(());
        }
        let Some(cell) = ((state.halo & state.allowed) - state.inside).first() else {
            walker.found(self.board.cells.len(), |labels| {
                for (part, &motion) in (0..).zip(state.motions()) {
                    let forth = self.forth(motion);
                    state.inside.each(|cell| labels[forth.of(cell) - 1] = part);
                }
            });
            return Ok(());
        };
        let mut without = state;
        without.allowed.remove(cell);
        state.inside.insert(cell);
        walker.push(Node { state: without, task: Task::Fill }, 0.5);
        walker.push(Node { state, task: Task::Fill }, 0.5);
        Ok(())
    }

    fn branch(
        &self,
        mut state: State<W>,
        earlier: &Candidates<W>,
        from: usize,
        walker: &mut Walker<Node<W>>,
    ) -> Result<(), Stopped> {
        let Some(cover) = self.settle(&mut state, &mut walker.meter)? else { return Ok(()) };
        let missing = self.board.parts - state.motions().len();
        let uncovered = self.all - state.covered;
        let needed = uncovered - cover.once;
        if needed.len() > missing * self.board.part_size {
            return Ok(());
        }
        let by_each = if missing == 1 { needed } else { Set::EMPTY };
        let mut candidates = earlier.narrowed(from, self, &state, by_each, &mut walker.meter)?;
        let total = candidates.list.len();
        if total < missing {
            return Ok(());
        }
        let any = |candidates| Task::Choose {
            candidates: Arc::new(candidates),
            next: 0,
            end: total,
            target: NOWHERE,
        };
        if missing == 1 {
            walker.push(Node { state, task: any(candidates) }, 1.0);
            return Ok(());
        }

        let mut ways = vec![0_u32; self.board.cells.len() + 1];
        for candidate in &candidates.list {
            let forth = self.forth(candidate.motion);
            candidate.region.each(|cell| ways[forth.of(cell)] += 1);
            walker.meter.spend(10 + 2 * candidate.region.len())?;
        }
        // A cell that an old move covers leaves as many moves to find, so that branch is the largest.
        let old_cost = 1 + total as u32 / 8;
        let (mut target, mut least) = (NOWHERE, u32::MAX);
        uncovered.each(|cell| {
            let cost = ways[cell]
                + old_cost * (u32::from(cover.once.has(cell)) + u32::from(cover.twice.has(cell)));
            if cost < least {
                (target, least) = (cell, cost);
            }
        });
        if !needed.has(target) && least as usize * 2 >= total {
            walker.push(Node { state, task: any(candidates) }, 1.0);
            return Ok(());
        }

        let misses = |candidate: &candidates::Candidate<W>| {
            !candidate.region.has(self.back(candidate.motion).of(target))
        };
        let mut end = 0;
        for index in 0..total {
            if !misses(&candidates.list[index]) {
                candidates.list.swap(index, end);
                end += 1;
            }
        }
        let candidates = Arc::new(candidates);
        for &motion in state.motions() {
            let cell = self.back(motion).of(target);
            if state.allowed.has(cell) {
                let mut state = state;
                state.inside.insert(cell);
                let share = old_cost as f32 / least as f32;
                walker.push(Node { state, task: Task::Narrow(candidates.clone(), 0) }, share);
            }
        }
        if end > 0 {
            let task = Task::Choose { candidates, next: 0, end, target };
            walker.push(Node { state, task }, end as f32 / least as f32);
        }
        Ok(())
    }
}
