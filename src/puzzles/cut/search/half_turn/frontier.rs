//! Counting a half turn's cuts by frontier-based search, as in Knuth's SIMPATH.
//!
//! In goes a figure; out comes the number of simple paths from the centre to the outside in its
//! [folded dual](super::dual). The edges are taken or left in order. Those taken so far form
//! fragments of a path, and the *frontier* is the vertices that have both decided and undecided
//! edges. A state says of each that it is untouched, or inside a fragment, or an end of one, and then
//! where the other end, its *mate*, is. The frontier is as wide as the figure, and each further column
//! makes nearly three times as many states.
//!
//! The centre and the outside start as mates, so a path is complete when it closes a cycle.

use num_bigint::BigUint;

use super::dual::FoldedDual;
use crate::puzzles::cut::search::figure::PaddedFigure;
use crate::puzzles::cut::search::table::{State, Table};
use crate::search::Meter;
use crate::{Error, Search, Stopped};

/// A state has a field for each slot of the frontier. Above them is a bit for each mark's side.
const FIELD_BITS: u32 = 5;
/// A field that is neither of these is 1 more than the mate's slot.
const UNTOUCHED: u32 = 0;
const INNER: u32 = (1 << FIELD_BITS) - 1;
const COMPLETE: State = 1 << (State::BITS - 1);

/// The number of cuts that fit the marks and walls, or `None` if the frontier is too wide for a state.
pub(in crate::puzzles::cut) fn count(
    figure: &PaddedFigure,
    search: Search,
) -> Result<Option<BigUint>, Error> {
    let (mut meter, mut sweeps) = (Meter::new(search), Vec::new());
    for by_columns in [false, true] {
        let Some(dual) = FoldedDual::new(figure, by_columns, &mut meter)? else { break };
        sweeps.extend(Sweep::new(dual, &mut meter)?);
    }
    let Some(sweep) = sweeps.into_iter().min_by_key(|sweep| sweep.slots) else { return Ok(None) };
    let dual = &sweep.dual;
    let start = if dual.centre == dual.outside { COMPLETE } else { with(with(0, 0, 2), 1, 1) };
    let mut table = Table::new(start | dual.flips << sweep.first_side());
    let mut done = 0;
    // The two edges that start at one point make one step.
    for edges in dual.edges.chunk_by(|a, b| a.start == b.start) {
        let (first, second) = (sweep.steps[done], edges.get(1).map(|_| sweep.steps[done + 1]));
        meter.progress.done = Some(done as f64 / dual.edges.len() as f64);
        table.step(&mut meter, |state, successors| {
            first.each_outcome(state, |state| match &second {
                Some(second) => second.each_outcome(state, |state| successors.add(state)),
                None => successors.add(state),
            })
        })?;
        done += edges.len();
    }
    let is_fair = |state: State| {
        let mut surplus = [0; 64];
        for (bit, &kind) in (sweep.first_side()..).zip(&dual.marks) {
            surplus[usize::from(kind)] += if state >> bit & 1 == 1 { 1 } else { -1 };
        }
        surplus == [0; 64]
    };
    Ok(Some(table.total(|state| state & COMPLETE != 0 && is_fair(state))))
}

struct Sweep {
    dual: FoldedDual,
    /// One for each edge.
    steps: Vec<Step>,
    slots: u32,
}

#[derive(Clone, Copy)]
struct Step {
    /// The slots of the edge's ends, and whether it is the last edge of each.
    ends: [u32; 2],
    is_last: [bool; 2],
    is_wall: bool,
    flips: State,
    slots: u32,
}

impl Sweep {
    /// Gives each vertex a slot from its first edge to its last. The centre and the outside keep
    /// slots 0 and 1.
    fn new(dual: FoldedDual, meter: &mut Meter) -> Result<Option<Self>, Stopped> {
        let numbered = || dual.edges.iter().enumerate();
        let vertices =
            dual.edges.iter().flat_map(|edge| edge.ends).max().map_or(0, |last| last + 1);
        let mut last_edges = vec![0; vertices as usize];
        numbered().for_each(|(index, edge)| {
            edge.ends.iter().for_each(|&end| last_edges[end as usize] = index)
        });
        let (mut holders, mut steps) = (vec![Some(dual.centre), Some(dual.outside)], Vec::new());
        for (index, edge) in numbered() {
            let ends = edge.ends.map(|end| {
                let slot_of = |holder| holders.iter().position(|&held| held == holder);
                let slot = slot_of(Some(end)).or_else(|| slot_of(None)).unwrap_or(holders.len());
                holders.resize(holders.len().max(slot + 1), None);
                holders[slot] = Some(end);
                slot as u32
            });
            let is_last =
                [0, 1].map(|end| ends[end] > 1 && last_edges[edge.ends[end] as usize] == index);
            (0..2).filter(|&end| is_last[end]).for_each(|end| holders[ends[end] as usize] = None);
            let bits = FIELD_BITS as usize * holders.len() + dual.marks.len();
            if bits >= State::BITS as usize {
                return Ok(None);
            }
            meter.spend(50)?;
            steps.push(Step { ends, is_last, is_wall: edge.is_wall, flips: edge.flips, slots: 0 });
        }
        let slots = holders.len() as u32;
        steps.iter_mut().for_each(|step| {
            (step.flips, step.slots) = (step.flips << (FIELD_BITS * slots), slots);
        });
        Ok(Some(Self { dual, steps, slots }))
    }

    fn first_side(&self) -> u32 {
        FIELD_BITS * self.slots
    }
}

impl Step {
    /// The states after the edge is left, and after it is taken.
    #[inline(always)]
    fn each_outcome(&self, state: State, mut visit: impl FnMut(State)) {
        if !self.is_wall
            && let Some(left) = self.retire(state)
        {
            visit(left);
        }
        if let Some(taken) = self.take(state).and_then(|taken| self.retire(taken)) {
            visit(taken ^ self.flips);
        }
    }

    #[inline(always)]
    fn take(&self, state: State) -> Option<State> {
        let [from, to] = self.ends;
        let fields = self.ends.map(|slot| field(state, slot));
        (from != to && state & COMPLETE == 0 && !fields.contains(&INNER)).then_some(())?;
        // An untouched vertex is both ends of its own fragment.
        let [far_from, far_to] =
            [0, 1].map(|end| fields[end].checked_sub(1).unwrap_or(self.ends[end]));
        let joined = with(with(state, from, INNER), to, INNER);
        if far_from != to {
            return Some(with(with(joined, far_from, far_to + 1), far_to, far_from + 1));
        }
        let is_alone = (0..self.slots).all(|slot| matches!(field(joined, slot), UNTOUCHED | INNER));
        is_alone.then(|| COMPLETE | state & State::MAX << (FIELD_BITS * self.slots))
    }

    /// Frees the slots of the vertices that have no edge left. A fragment may not end at one.
    #[inline(always)]
    fn retire(&self, mut state: State) -> Option<State> {
        for (slot, is_last) in self.ends.into_iter().zip(self.is_last) {
            if is_last {
                matches!(field(state, slot), UNTOUCHED | INNER).then_some(())?;
                state = with(state, slot, UNTOUCHED);
            }
        }
        Some(state)
    }
}

#[inline(always)]
fn field(state: State, slot: u32) -> u32 {
    (state >> (FIELD_BITS * slot)) as u32 & INNER
}

#[inline(always)]
fn with(state: State, slot: u32, value: u32) -> State {
    state ^ State::from(field(state, slot) ^ value) << (FIELD_BITS * slot)
}
