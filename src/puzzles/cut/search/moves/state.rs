//! What is known of the part that holds the root, and what follows from that.

use super::atlas::{Atlas, Motion};
use super::set::Set;

/// The most parts whose moves are sought.
pub(in crate::puzzles::cut::search) const MOST_PARTS: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct State<const W: usize> {
    /// The cells that the part holds, and those that it holds or may hold.
    pub inside: Set<W>,
    pub allowed: Set<W>,
    /// The cells inside whose images have been claimed, and those images.
    pub claimed: Set<W>,
    pub covered: Set<W>,
    /// The cells inside that are joined to the root, and their neighbours.
    pub core: Set<W>,
    pub halo: Set<W>,
    motions: [Motion; MOST_PARTS],
    chosen: usize,
}

/// The uncovered cells that at least one, and at least two, of the chosen moves can still cover.
#[derive(Clone, Copy)]
pub(super) struct Cover<const W: usize> {
    pub once: Set<W>,
    pub twice: Set<W>,
}

impl<const W: usize> State<W> {
    pub fn new(atlas: &Atlas<W>) -> Self {
        let root = Set::of(atlas.root);
        Self {
            inside: root,
            allowed: atlas.all,
            claimed: root,
            covered: root,
            core: root,
            halo: atlas.halo(root),
            motions: [atlas.identity(); MOST_PARTS],
            chosen: 1,
        }
    }

    /// The moves so far, from the identity on.
    #[inline(always)]
    pub fn motions(&self) -> &[Motion] {
        &self.motions[..self.chosen]
    }

    /// Adds a move, under which the part stays within `region`. That already keeps its images off
    /// all that is claimed.
    pub fn choose(&mut self, atlas: &Atlas<W>, motion: Motion, region: Set<W>) {
        let forth = atlas.forth(motion);
        self.covered = self.covered | self.claimed.map(|cell| forth.of(cell));
        self.allowed = region;
        self.motions[self.chosen] = motion;
        self.chosen += 1;
    }

    /// Draws conclusions until there are no more. `None` is a contradiction.
    #[inline(always)]
    pub fn settle(&mut self, atlas: &Atlas<W>, work: &mut usize) -> Option<Cover<W>> {
        let (size, is_complete) = (atlas.board.part_size, self.chosen == atlas.board.parts);
        loop {
            self.claim(atlas)?;
            *work += 40 + 2 * W + 2 * (1 + self.chosen) * (self.allowed - self.inside).len();
            self.allowed = self.reach(atlas, self.allowed)?;
            if self.allowed.len() == size {
                self.inside = self.allowed;
            }
            let allowed = self.allowed;
            self.share_marks(atlas)?;
            if self.inside != self.claimed || self.allowed != allowed {
                continue;
            }
            let cover = self.cover(atlas);
            if !is_complete {
                return Some(cover);
            }
            (cover.once | self.covered).holds(atlas.all).then_some(())?;
            let forced = cover.once - cover.twice;
            if forced.is_empty() {
                return Some(cover);
            }
            self.force(atlas, forced);
        }
    }

    /// Takes in the cells that the chosen moves carry onto these.
    #[inline(always)]
    fn force(&mut self, atlas: &Atlas<W>, images: Set<W>) {
        for &motion in &self.motions[..self.chosen] {
            let back = atlas.back(motion);
            self.inside = self.inside | images.map(|cell| back.of(cell)) & self.allowed;
        }
    }

    /// Bars every cell that would put a second part on an image of a new cell.
    #[inline(always)]
    fn claim(&mut self, atlas: &Atlas<W>) -> Option<()> {
        let new = self.inside - self.claimed;
        self.allowed.holds(self.inside).then_some(())?;
        if new.is_empty() {
            return Some(());
        }
        let motions = &self.motions[..self.chosen];
        for &motion in motions {
            let forth = atlas.forth(motion);
            let images = new.map(|cell| forth.of(cell));
            self.covered = self.covered | images;
            for &other in motions.iter().filter(|&&other| other != motion) {
                let back = atlas.back(other);
                images.each(|image| self.allowed.remove(back.of(image)));
            }
        }
        self.allowed.holds(self.inside).then_some(())?;
        self.claimed = self.inside;
        atlas.spread(&mut self.core, &mut self.halo, self.inside);
        Some(())
    }

    /// The cells of `region` that the part has cells enough to reach, if that leaves it room.
    #[inline(always)]
    pub fn reach(&self, atlas: &Atlas<W>, region: Set<W>) -> Option<Set<W>> {
        let size = atlas.board.part_size;
        let mut unreached = region - self.core;
        let mut front = self.halo & unreached;
        for _ in 0..size.checked_sub(self.inside.len())? {
            unreached = unreached - front;
            if front.is_empty() || unreached.is_empty() {
                break;
            }
            front = atlas.halo(front) & unreached;
            // Cells that the part already holds cost nothing to cross.
            loop {
                let held = front & self.inside;
                if held.is_empty() {
                    break;
                }
                unreached = unreached - held;
                front = (front | atlas.halo(held)) & unreached;
            }
        }
        let reached = region - unreached;
        (reached.holds(self.inside) && reached.len() >= size).then_some(reached)
    }

    #[inline(always)]
    fn share_marks(&mut self, atlas: &Atlas<W>) -> Option<()> {
        for index in (0..self.chosen).filter(|_| !atlas.marks.is_empty()) {
            (self.inside, self.allowed) =
                fair(atlas, self.motions[index], self.inside, self.allowed)?;
        }
        Some(())
    }

    #[inline(always)]
    fn cover(&self, atlas: &Atlas<W>) -> Cover<W> {
        let open = self.allowed - self.inside;
        let mut cover = Cover { once: open, twice: Set::EMPTY };
        for &motion in &self.motions()[1..] {
            let forth = atlas.forth(motion);
            let images = open.map(|cell| forth.of(cell));
            cover = Cover { once: cover.once | images, twice: cover.twice | cover.once & images };
        }
        cover
    }
}

/// Narrows the cells inside and allowed so that the part's image gets its share of each letter.
#[inline]
pub(super) fn fair<const W: usize>(
    atlas: &Atlas<W>,
    motion: Motion,
    mut inside: Set<W>,
    mut allowed: Set<W>,
) -> Option<(Set<W>, Set<W>)> {
    let back = atlas.back(motion);
    for &(marks, quota) in &atlas.marks {
        let possible = marks.map(|cell| back.of(cell)) & allowed;
        let (least, most) = ((possible & inside).len(), possible.len());
        (least..=most).contains(&quota).then_some(())?;
        if least == quota {
            allowed = allowed - (possible - inside);
        } else if most == quota {
            inside = inside | possible;
        }
    }
    Some((inside, allowed))
}
