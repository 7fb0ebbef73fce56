//! Cells and moves by number, and where each move takes each cell.

use super::faces::Faces;
use super::set::Set;
use crate::grid::{Orientation, Point};
use crate::puzzles::cut::search::board::{Board, PLAIN};

/// Cells are numbered from 1. This stands for every place outside the figure.
pub(super) const NOWHERE: usize = 0;

/// The number of the cell that the root goes to, times 8, plus the orientation.
pub(super) type Motion = u16;

pub(super) struct Atlas<'a, const W: usize> {
    pub board: &'a Board,
    pub all: Set<W>,
    /// The cell that the part in hand holds. Every other part is its image under a move.
    pub root: usize,
    /// The cells of each letter, and how many of them a part holds.
    pub marks: Vec<(Set<W>, usize)>,
    pub faces: Faces,
    neighbours: Vec<[u16; 4]>,
    /// The same as sets, if those are small.
    halos: Vec<Set<W>>,
    /// The cell at each place. Rows are so far apart that no move wraps round.
    numbers: Vec<u16>,
    /// The place of each cell after each orientation about the origin.
    places: [Vec<u32>; 8],
}

/// A move or its inverse, ready to apply.
#[derive(Clone, Copy)]
pub(super) struct Map<'a> {
    numbers: &'a [u16],
    places: &'a [u32],
    shift: u32,
}

impl Map<'_> {
    #[inline(always)]
    pub fn of(self, cell: usize) -> usize {
        let place = self.places[cell].wrapping_add(self.shift) as usize;
        self.numbers[place.min(self.numbers.len() - 1)].into()
    }
}

impl<'a, const W: usize> Atlas<'a, W> {
    pub fn new(board: &'a Board) -> Self {
        let height = board.kinds.len() / board.stride;
        let stride = board.stride + board.stride.max(height);
        let points: Vec<Point> =
            [0].iter().chain(&board.cells).map(|&cell| board.point(cell)).collect();
        let places = Orientation::ALL.map(|orientation| {
            let place = |point: Point| (point.row * stride as i64 + point.col) as u32;
            points.iter().map(|&point| place(orientation.apply(point))).collect::<Vec<_>>()
        });
        let (mut numbers, mut all) = (vec![0; height * stride], Set::EMPTY);
        let mut marks: Vec<_> = board.quotas[usize::from(PLAIN) + 1..]
            .iter()
            .map(|&quota| (Set::EMPTY, quota))
            .collect();
        for (cell, &place) in (1..).zip(&board.cells) {
            numbers[places[0][cell] as usize] = cell as u16;
            all.insert(cell);
            if let Some(letter) = board.kind(place).checked_sub(PLAIN + 1) {
                marks[usize::from(letter)].0.insert(cell);
            }
        }
        let around = places[0][1..]
            .iter()
            .map(|&at| at as usize)
            .map(|at| [at - stride, at - 1, at + 1, at + stride].map(|next| numbers[next]));
        let neighbours: Vec<[u16; 4]> = [[0; 4]].into_iter().chain(around).collect();
        let halo = |around: &[u16; 4]| {
            around.iter().fold(Set::EMPTY, |halo, &next| halo | Set::of(next.into()))
        };
        let halos = neighbours.iter().filter(|_| W <= 8).map(halo).collect();
        let tip = board.tips()[0];
        let root = 1 + board.cells.partition_point(|&cell| cell < tip);
        Self {
            board,
            all,
            root,
            marks,
            faces: Faces::of(&neighbours),
            neighbours,
            halos,
            numbers,
            places,
        }
    }

    pub fn identity(&self) -> Motion {
        self.root as Motion * 8
    }

    #[inline(always)]
    fn map(&self, orientation: Orientation, from: usize, to: usize) -> Map<'_> {
        let places = &self.places[orientation as usize][..];
        Map { numbers: &self.numbers, places, shift: self.places[0][to].wrapping_sub(places[from]) }
    }

    #[inline(always)]
    pub fn forth(&self, motion: Motion) -> Map<'_> {
        self.map(orientation(motion), self.root, usize::from(motion / 8))
    }

    #[inline(always)]
    pub fn back(&self, motion: Motion) -> Map<'_> {
        self.map(orientation(motion).inverse(), usize::from(motion / 8), self.root)
    }

    /// The neighbours of these cells, perhaps with [`NOWHERE`].
    #[inline(always)]
    pub fn halo(&self, cells: Set<W>) -> Set<W> {
        let mut halo = Set::EMPTY;
        if W <= 8 {
            cells.each(|cell| halo = halo | self.halos[cell]);
        } else {
            cells.each(|cell| {
                self.neighbours[cell].iter().for_each(|&next| halo.insert(next.into()))
            });
        }
        halo
    }

    /// Grows `cells` by all that they are joined to `within` a set, and keeps their halo up to date.
    #[inline(always)]
    pub fn spread(&self, cells: &mut Set<W>, halo: &mut Set<W>, within: Set<W>) {
        loop {
            let joined = (*halo & within) - *cells;
            if joined.is_empty() {
                return;
            }
            (*cells, *halo) = (*cells | joined, *halo | self.halo(joined));
        }
    }

    /// The cells that the part could use if this were its only move. `queue` is scratch space.
    ///
    /// A part cannot hold both a cell and its image, so the walk never steps from one to the
    /// other. That keeps it on one side of a mirror.
    pub fn region(&self, motion: Motion, queue: &mut Vec<(u16, u16)>) -> Set<W> {
        let (forth, mut region) = (self.forth(motion), Set::of(self.root));
        queue.clear();
        queue.push((self.root as u16, motion / 8));
        let mut done = 0;
        for _ in 1..self.board.part_size {
            for index in std::mem::replace(&mut done, queue.len())..queue.len() {
                let (cell, image) = queue[index];
                for next in self.neighbours[usize::from(cell)] {
                    if next == NOWHERE as u16 || region.has(next.into()) {
                        continue;
                    }
                    let to = forth.of(next.into()) as u16;
                    if to != NOWHERE as u16 && to != next && to != cell && next != image {
                        region.insert(next.into());
                        queue.push((next, to));
                    }
                }
            }
            if done == queue.len() {
                break;
            }
        }
        region
    }

    /// Whether each move is the first of those that put this whole part in the same place.
    /// They differ by the part's own symmetries, and must not make one cut count as several.
    pub fn are_first(&self, part: Set<W>, motions: &[Motion]) -> bool {
        let (upright, size) = (&self.places[0], self.board.part_size as i64);
        self.board.orientations[1..].iter().all(|&symmetry| {
            let is_sooner =
                |&motion: &Motion| symmetry.then(orientation(motion)) < orientation(motion);
            if !motions.iter().any(is_sooner) {
                return true;
            }
            // A symmetry keeps the part's centre of mass, which fixes its shift.
            let places = &self.places[symmetry as usize][..];
            let mut sum = 0_i64;
            part.each(|cell| sum += i64::from(upright[cell].wrapping_sub(places[cell]) as i32));
            let map = Map { numbers: &self.numbers, places, shift: (sum / size) as u32 };
            !part.all(|cell| part.has(map.of(cell)))
        })
    }
}

#[inline(always)]
pub(super) fn orientation(motion: Motion) -> Orientation {
    Orientation::ALL[usize::from(motion % 8)]
}
