//! The unknowns behind every self-clearing board, and what clues say of them.
//!
//! With rows and columns from 1 and g = gcd(H + 1, W + 1), the self-clearing boards are exactly
//! `tile(i, j) = u(j − i) XOR u(j + i)`, where u is symmetric about 0 and has period 2g. So a clue
//! says whether two of u(0), …, u(g) are equal. `docs/methods/flip.md` has the proof.

use fearless_simd::{prelude::*, u32x16};
use fearless_simd_macros::simd;

use super::{Board, Flip};
use crate::grid::bits::{self, words_for};
use crate::grid::gcd;
use crate::{Cell, Size};

/// The g + 1 unknowns of a board.
#[derive(Clone, Copy)]
pub(super) struct Unknowns {
    g: usize,
}

impl Unknowns {
    pub fn of(size: Size) -> Self {
        Self { g: gcd(size.height() as i64 + 1, size.width() as i64 + 1) as usize }
    }

    pub fn count(self) -> usize {
        self.g + 1
    }

    /// Which unknown u(k) is.
    fn fold(self, k: usize) -> usize {
        let k = k % (2 * self.g);
        k.min(2 * self.g - k)
    }

    /// The two unknowns whose XOR a tile is.
    pub fn of_tile(self, cell: Cell) -> [usize; 2] {
        [self.fold(cell.col.abs_diff(cell.row)), self.fold(cell.col + cell.row + 2)]
    }
}

/// The unknowns, in groups whose values are known relative to each other.
pub(super) struct Groups {
    size: Size,
    unknowns: Unknowns,
    /// For each k from `-origin` on: u(k)'s group, doubled, plus its value. Merging relabels the
    /// smaller group, so a row of clues can be tested against two slices of this.
    labels: Vec<u32>,
    origin: usize,
    /// The next member of each unknown's group, in a ring.
    next: Vec<u32>,
    /// The members of each group that is still in use, by its name.
    members: Vec<u32>,
    /// The clues that merged groups. They fix all that the others do.
    pub forest: Vec<Cell>,
}

impl Groups {
    /// Groups of one, ready for clues in the first `rows` rows.
    pub fn new(size: Size, rows: usize) -> Self {
        let unknowns = Unknowns::of(size);
        let ks = (1..=rows).rev().chain(0..words_for(size.width()) * 64 + rows + 2);
        Self {
            size,
            unknowns,
            labels: ks.map(|k| 2 * unknowns.fold(k) as u32).collect(),
            origin: rows,
            next: (0..unknowns.count() as u32).collect(),
            members: vec![1; unknowns.count()],
            forest: Vec::new(),
        }
    }

    /// Takes in a clue, unless it contradicts the earlier ones.
    #[inline]
    pub fn add(&mut self, cell: Cell, black: bool) -> bool {
        let at = self.origin + cell.col;
        let [a, b] = [self.labels[at - cell.row], self.labels[at + cell.row + 2]];
        let change = a ^ b ^ u32::from(black);
        if change > 1 {
            let [a, b] = [a as usize / 2, b as usize / 2];
            let (small, large) = if self.members[a] < self.members[b] { (a, b) } else { (b, a) };
            self.relabel(small, change);
            self.members[large] += std::mem::take(&mut self.members[small]);
            self.next.swap(small, large);
            self.forest.push(cell);
        }
        change != 1
    }

    /// XORs `change` into the labels of a group.
    fn relabel(&mut self, group: usize, change: u32) {
        let (g, mut member) = (self.unknowns.g, group);
        loop {
            let places = [self.origin + member, self.origin + 2 * g - member];
            // u(0) and u(g) are their own mirror images.
            for place in &places[..if member.is_multiple_of(g) { 1 } else { 2 }] {
                let copies = self.labels.iter_mut().skip(place % (2 * g)).step_by(2 * g);
                copies.for_each(|label| *label ^= change);
            }
            member = self.next[member] as usize;
            if member == group {
                return;
            }
        }
    }

    /// The groups that can be inverted to give another board. No tile joins an even unknown to an
    /// odd one, so inverting all of either changes nothing, and one group of each is left out.
    pub fn free(&self) -> Vec<usize> {
        let fixed = [0, 1].map(|k| self.labels[self.origin + k] as usize / 2);
        (0..self.members.len())
            .filter(|group| self.members[*group] > 0 && !fixed.contains(group))
            .collect()
    }

    pub fn invert(&mut self, group: usize) {
        self.relabel(group, 1);
    }

    pub fn board(&self) -> Board {
        let mut first_row = vec![0; words_for(self.size.width())];
        for (col, &[left, _, right]) in
            self.labels[self.origin..].array_windows().take(self.size.width()).enumerate()
        {
            first_row[col / 64] |= u64::from((left ^ right) & 1) << (col % 64);
        }
        Board { size: self.size, first_row }
    }
}

/// Takes in all the puzzle's clues in reading order, or names the first that contradicts earlier ones.
#[simd]
pub(super) fn add_clues<S: Simd>(simd: S, groups: &mut Groups, puzzle: &Flip) -> Result<(), Cell> {
    for (row, black) in puzzle.black.rows().enumerate() {
        for (index, &black) in black.iter().enumerate() {
            let mut open = puzzle.given_word(row, index);
            // At most g clues say anything new. Sixteen at a time, drop those that do not.
            if open.count_ones() > 3 {
                let at = groups.origin + index * 64;
                let falling = groups.labels[at - row..][..64].as_chunks::<16>().0;
                let rising = groups.labels[at + row + 2..][..64].as_chunks::<16>().0;
                let (mut known_white, mut known_black) = (0, 0);
                for (quarter, (falling, rising)) in falling.iter().zip(rising).enumerate() {
                    let change = u32x16::load_array_ref(simd, falling)
                        ^ u32x16::load_array_ref(simd, rising);
                    known_white |= change.simd_eq(0).to_bitmask() << (16 * quarter);
                    known_black |= change.simd_eq(1).to_bitmask() << (16 * quarter);
                }
                open &= !(known_white & !black | known_black & black);
            }
            for bit in bits::ones_of(open) {
                let cell = Cell::new(row, index * 64 + bit);
                if !groups.add(cell, black >> bit & 1 == 1) {
                    return Err(cell);
                }
            }
        }
    }
    Ok(())
}
