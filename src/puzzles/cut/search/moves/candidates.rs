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

impl<const W: usize> Candidate<W> {
    #[inline(always)]
    pub fn covers(&self, atlas: &Atlas<W>, cell: usize) -> bool {
        self.region.has(atlas.back(self.motion).of(cell))
    }
}

pub(super) struct Candidates<const W: usize> {
    pub list: Vec<Candidate<W>>,
    /// The cells with the fewest ways to be covered, the fewest first.
    pub hardest: Vec<u16>,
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
        Ok(Self { list, hardest: Vec::new(), chosen: 1, claimed: Set::EMPTY, covered: Set::EMPTY })
    }
}

/// Candidates on their way to a later state. The costly tests are put off, as most states fail.
pub(super) struct Narrowing<'a, const W: usize> {
    atlas: &'a Atlas<'a, W>,
    state: &'a State<W>,
    earlier: &'a Candidates<W>,
    needed: Set<W>,
    list: Vec<Candidate<W>>,
    /// This many at the start of the list have passed every test.
    passed: usize,
}

impl<'a, const W: usize> Narrowing<'a, W> {
    /// Each candidate must cover all the cells of `needed`.
    #[inline(always)]
    pub fn new(
        atlas: &'a Atlas<W>,
        state: &'a State<W>,
        earlier: &'a Candidates<W>,
        needed: Set<W>,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let mut narrowing = Self { atlas, state, earlier, needed, list: Vec::new(), passed: 0 };
        meter.spend(100 + (4 + W) * earlier.list.len())?;
        for &Candidate { region, motion } in &earlier.list {
            let candidate = Candidate { region: region & state.allowed, motion };
            if narrowing.has_room(candidate.region) && narrowing.meets_need(&candidate) {
                narrowing.list.push(candidate);
            }
        }
        Ok(narrowing)
    }

    pub fn can_cover(&mut self, cell: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        let mut index = 0;
        while let Some(candidate) = self.list.get(index) {
            if !candidate.covers(self.atlas, cell) {
                index += 1;
            } else if index < self.passed
                || self.test(index, meter)? && self.list[self.passed - 1].covers(self.atlas, cell)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn finish(mut self, meter: &mut Meter) -> Result<Candidates<W>, Stopped> {
        while self.passed < self.list.len() {
            self.test(self.passed, meter)?;
        }
        let State { claimed, covered, .. } = *self.state;
        Ok(Candidates {
            list: self.list,
            hardest: Vec::new(),
            chosen: self.state.motions().len(),
            claimed,
            covered,
        })
    }

    /// Moves a candidate to those that have passed, or drops it. Says which.
    fn test(&mut self, index: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        meter.spend(60 + 3 * self.list[index].region.len())?;
        let Some(candidate) = self.narrowed(self.list[index]) else {
            self.list.swap_remove(index);
            return Ok(false);
        };
        self.list[index] = self.list[self.passed];
        self.list[self.passed] = candidate;
        self.passed += 1;
        Ok(true)
    }

    #[inline(always)]
    fn narrowed(&self, Candidate { mut region, motion }: Candidate<W>) -> Option<Candidate<W>> {
        let &Self { atlas, state, earlier, .. } = self;
        let (forth, back) = (atlas.forth(motion), atlas.back(motion));
        // The new part keeps off the old ones, and they keep off it.
        (state.covered - earlier.covered).each(|cell| region.remove(back.of(cell)));
        self.has_room(region).then_some(())?;
        let new_images = (state.claimed - earlier.claimed).map(|cell| forth.of(cell));
        let images = new_images | earlier.claimed.map(|cell| forth.of(cell));
        for (index, &other) in state.motions().iter().enumerate() {
            let (back, unseen) =
                (atlas.back(other), if index < earlier.chosen { new_images } else { images });
            unseen.each(|cell| region.remove(back.of(cell)));
        }
        self.has_room(region).then_some(())?;
        if !atlas.marks.is_empty() {
            region = fair(atlas, motion, state.inside, region)?.1;
        }
        Some(Candidate { region: state.reach(atlas, region)?, motion })
            .filter(|candidate| self.meets_need(candidate))
    }

    #[inline(always)]
    fn has_room(&self, region: Set<W>) -> bool {
        region.holds(self.state.inside) && region.len() >= self.atlas.board.part_size
    }

    #[inline(always)]
    fn meets_need(&self, candidate: &Candidate<W>) -> bool {
        self.needed.all(|cell| candidate.covers(self.atlas, cell))
    }
}
