//! With all the moves chosen: deciding cell by cell what the part holds.

use super::atlas::Atlas;
use super::set::Set;
use super::state::State;
use super::{Node, Task};
use crate::Stopped;
use crate::puzzles::cut::search::tree::Walker;

/// A letter that each part holds at most this often is shared out before anything else.
const RARE: usize = 2;

impl<const W: usize> Atlas<'_, W> {
    pub(super) fn fill(
        &self,
        mut state: State<W>,
        walker: &mut Walker<Node<W>>,
    ) -> Result<(), Stopped> {
        if self.settle(&mut state, &mut walker.meter)?.is_none() {
            return Ok(());
        }
        let open = state.allowed - state.inside;
        if open.is_empty() {
            walker.found(self.board.cells.len(), |labels| {
                self.label(&state, |cell, part| labels[cell - 1] = part.into())
            });
            return Ok(());
        }
        let mut choices = state.halo & open;
        // Cells that are not yet joined up are what can still go wrong, so they come first.
        if state.core != state.inside {
            walker.meter.spend(4 * self.board.cells.len())?;
            let mut parts = [[0; 64]; W];
            let parts = parts.as_flattened_mut();
            self.label(&state, |cell, part| parts[cell] = part + 1);
            if self.faces.cross(parts) {
                return Ok(());
            }
            choices = self.links(&state, open);
        }
        let cell = self
            .rare_mark(&state, open)
            .or(choices.first())
            .expect("the allowed cells are connected");
        let mut without = state;
        without.allowed.remove(cell);
        state.inside.insert(cell);
        walker.push(Node { state: without, task: Task::Fill }, 0.5);
        walker.push(Node { state, task: Task::Fill }, 0.5);
        Ok(())
    }

    /// Shows `give` each covered cell with its part.
    #[inline(always)]
    fn label(&self, state: &State<W>, mut give: impl FnMut(usize, u8)) {
        for (part, &motion) in state.motions().iter().enumerate() {
            let forth = self.forth(motion);
            state.inside.each(|cell| give(forth.of(cell), part as u8));
        }
    }

    /// An open cell that some move carries onto a rare letter.
    fn rare_mark(&self, state: &State<W>, open: Set<W>) -> Option<usize> {
        self.marks.iter().filter(|&&(_, quota)| quota <= RARE).find_map(|&(marks, _)| {
            state.motions().iter().find_map(|&motion| {
                let back = self.back(motion);
                (marks.map(|cell| back.of(cell)) & open).first()
            })
        })
    }

    /// Of the fragment of the part with the fewest ways out, those nearest to another fragment.
    fn links(&self, state: &State<W>, open: Set<W>) -> Set<W> {
        let (mut fragment, mut exits) = (state.core, state.halo & open);
        let mut loose = state.inside - state.core;
        while let Some(first) = loose.first() {
            let (mut other, mut halo) = (Set::EMPTY, Set::of(first));
            self.spread(&mut other, &mut halo, loose);
            loose = loose - other;
            if (halo & open).len() < exits.len() {
                (fragment, exits) = (other, halo & open);
            }
        }
        let (mut front, mut unreached) = (state.inside - fragment, open);
        while (front & exits).is_empty() && !front.is_empty() {
            front = self.halo(front) & unreached;
            unreached = unreached - front;
        }
        front & exits
    }
}
