//! With moves still to choose: finding the cell with the fewest ways to be covered.

use std::sync::Arc;

use super::atlas::{Atlas, NOWHERE};
use super::candidates::{Candidates, Narrowing};
use super::set::Set;
use super::state::State;
use super::{Node, Task};
use crate::Stopped;

use crate::puzzles::cut::search::tree::Walker;

const HARD_CELLS_KEPT: usize = 32;
const HARD_CELLS_TRIED: usize = 4;

impl<const W: usize> Atlas<'_, W> {
    pub(super) fn branch(
        &self,
        mut state: State<W>,
        earlier: &Candidates<W>,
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
        let mut narrowing = Narrowing::new(self, &state, earlier, by_each, &mut walker.meter)?;
        // Most nodes fail, and on a cell that was already hard to cover in their parent.
        let hard =
            earlier.hardest.iter().map(|&cell| usize::from(cell)).filter(|&cell| needed.has(cell));
        for cell in hard.take(HARD_CELLS_TRIED) {
            if !narrowing.can_cover(cell, &mut walker.meter)? {
                return Ok(());
            }
        }
        let mut candidates = narrowing.finish(&mut walker.meter)?;
        let total = candidates.list.len();
        if total < missing {
            return Ok(());
        }
        let choose = |candidates, end, target| Node {
            state,
            task: Task::Choose { candidates, next: 0, end, target },
        };
        if missing == 1 {
            walker.push(choose(Arc::new(candidates), total, NOWHERE), 1.0);
            return Ok(());
        }

        let mut ways = [[0_u16; 64]; W];
        let ways = ways.as_flattened_mut();
        for candidate in &candidates.list {
            let forth = self.forth(candidate.motion);
            candidate.region.each(|cell| ways[forth.of(cell)] += 1);
            walker.meter.spend(10 + 2 * candidate.region.len())?;
        }
        if !needed.all(|cell| ways[cell] > 0) {
            return Ok(());
        }
        // Covering a cell by an old move leaves as many moves to find, so it counts as several ways.
        let old_cost = 1 + total / 16;
        let cost = |cell: usize| {
            usize::from(ways[cell])
                + old_cost
                    * (usize::from(cover.once.has(cell)) + usize::from(cover.twice.has(cell)))
        };
        let mut ranked = Vec::with_capacity(uncovered.len());
        uncovered.each(|cell| ranked.push((cost(cell) as u32) << 16 | cell as u32));
        ranked.sort_unstable();
        candidates.hardest =
            ranked.into_iter().take(HARD_CELLS_KEPT).map(|entry| entry as u16).collect();
        let target = usize::from(candidates.hardest[0]);

        let mut end = 0;
        for index in 0..total {
            if candidates.list[index].covers(self, target) {
                candidates.list.swap(index, end);
                end += 1;
            }
        }
        let (candidates, share) = (Arc::new(candidates), 1.0 / cost(target) as f32);
        for &motion in state.motions() {
            let (mut state, cell) = (state, self.back(motion).of(target));
            if state.allowed.has(cell) {
                state.inside.insert(cell);
                walker.push(
                    Node { state, task: Task::Narrow(candidates.clone()) },
                    old_cost as f32 * share,
                );
            }
        }
        if end > 0 {
            walker.push(choose(candidates, end, target), end as f32 * share);
        }
        Ok(())
    }
}
