//! Moves first, for few large parts.
//!
//! One part holds a chosen cell, the root, and each other part is its image under a move. Every
//! move that is chosen shrinks the cells that the part may use, and every cell that it takes rules
//! moves out. The search branches on the cell of the figure with the fewest ways to be covered.
//! Once all the moves are chosen, what is left is a small exact cover, kept connected.

mod atlas;
mod branch;
mod candidates;
mod faces;
mod fill;
mod set;
mod state;

use std::sync::Arc;

use atlas::{Atlas, NOWHERE};
use candidates::Candidates;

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
    let root = Node { state: State::new(&atlas), task: Task::Narrow(candidates) };
    walk(&atlas, root, goal, hear)
}

pub(super) struct Node<const W: usize> {
    state: State<W>,
    task: Task<W>,
}

enum Task<const W: usize> {
    /// Decide how to branch. These were the parent's candidates.
    Narrow(Arc<Candidates<W>>),
    /// Try each candidate from `next` up to `end`, as the one that covers `target`. For the
    /// last move that is [`NOWHERE`], and every candidate is tried.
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
        match task {
            Task::Fill => self.fill(state, walker),
            Task::Narrow(candidates) => self.branch(state, &candidates, walker),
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
                    false => Task::Narrow(candidates),
                };
                walker.push(Node { state, task }, fraction);
                Ok(())
            }
        }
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
}
