//! The moves that may still be chosen, each with the cells that it would leave to the part.

use super::atlas::{Atlas, Motion};
use super::set::Set;
use super::state::{State, fair};
use crate::Stopped;
use crate::puzzles::cut::search::tree::Meter;

#[derive(Clone, Copy)]
pub(super) struct Candidate<const W: usize> {
    pub region: Set<W>,
    pub motion: Motion,
}

pub(super) struct Candidates<const W: usize> {
    pub list: Vec<Candidate<W>>,
    /// The regions take account of this many moves and these claims.
    chosen: usize,
    claimed: Set<W>,
    covered: Set<W>,
}

impl<const W: usize> Candidates<W> {
    /// Every move that leaves room for a part.
    pub fn all(atlas: &Atlas<W>, meter: &mut Meter) -> Result<Self, Stopped> {
        let (mut list, mut queue) = (Vec::new(), Vec::new());
        for cell in (1..=atlas.board.cells.len()).filter(|&cell| cell != atlas.root) {
            for &orientation in &atlas.board.orientations {
                let motion = cell as Motion * 8 + orientation as Motion;
                let region = atlas.region(motion, &mut queue);
                meter.spend(20 + 10 * queue.len())?;
                if queue.len() >= atlas.board.part_size {
                    list.push(Candidate { region, motion });
                }
            }
        }
        Ok(Self { list, chosen: 1, claimed: Set::EMPTY, covered: Set::EMPTY })
    }

    /// Those from index `from` on that suit a later state, and can cover all the cells of `needed`.
    #[inline(always)]
    pub fn narrowed(
        &self,
        from: usize,
        atlas: &Atlas<W>,
        state: &State<W>,
        needed: Set<W>,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let size = atlas.board.part_size;
        let (newly_claimed, newly_covered) =
            (state.claimed - self.claimed, state.covered - self.covered);
        let mut list = Vec::new();
        meter.spend(50 + (2 + W) * (self.list.len() - from))?;
        for &Candidate { region, motion } in &self.list[from..] {
            let mut region = region & state.allowed;
            let has_room = |region: Set<W>| region.holds(state.inside) && region.len() >= size;
            if !has_room(region) {
                continue;
            }
            let (forth, back) = (atlas.forth(motion), atlas.back(motion));
            let covers = |region: Set<W>| needed.all(|cell| region.has(back.of(cell)));
            if !covers(region) {
                continue;
            }
            // The new part keeps off the old ones, and they keep off it.
            newly_covered.each(|cell| region.remove(back.of(cell)));
            meter.spend(40)?;
            if !has_room(region) {
                continue;
            }
            let new_images = newly_claimed.map(|cell| forth.of(cell));
            let images = new_images | self.claimed.map(|cell| forth.of(cell));
            for (index, &other) in state.motions().iter().enumerate() {
                let back = atlas.back(other);
                (if index < self.chosen { new_images } else { images })
                    .each(|cell| region.remove(back.of(cell)));
            }
            let Some((_, region)) =
                fair(atlas, motion, state.inside, region).filter(|&(_, region)| has_room(region))
            else {
                continue;
            };
            meter.spend(60 + 4 * region.len())?;
            if let Some(region) = state.reach(atlas, region).filter(|&region| covers(region)) {
                list.push(Candidate { region, motion });
            }
        }
        Ok(Self {
            list,
            chosen: state.motions().len(),
            claimed: state.claimed,
            covered: state.covered,
        })
    }
}
