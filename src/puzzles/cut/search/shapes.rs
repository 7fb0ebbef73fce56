//! Shapes first, for many small parts: list the shapes that hold one cell, and tile with each.
//!
//! Shapes are grown by Redelmeier's method, which meets each once. Nearly all of them fail to
//! cover some other corner of the figure, and that is tested for all corners at once.

use std::sync::atomic::{AtomicBool, Ordering};

use super::board::{Board, OUTSIDE};
use super::tiling::{Pause, Tiling};
use super::tree::{Goal, Hear, Tree, Walker, Want, walk};
use super::trial::Trial;
use crate::Stopped;
use crate::grid::Point;

/// The largest part whose shapes are listed.
pub(super) const LARGEST_PART: usize = 64;
/// A node grows this many cells in one go.
const LAST_CELLS: usize = 5;
const PROBES: usize = 16;

/// One bit for each orientation, in one byte for each probed corner.
type Fits = u128;

pub(super) fn search(board: &Board, goal: Goal, hear: &mut Hear) -> Result<u64, Stopped> {
    let mut shapes = Shapes::new(board);
    // One shape may be very hard to refute while the next tiles at once. So a search for one cut
    // gives up on each after some dead ends, and comes round again with more patience.
    shapes.patience = if goal.want == Want::One { 2048 + board.parts as u64 } else { u64::MAX };
    loop {
        let root =
            Growth { cells: Vec::new(), met: vec![(shapes.root, Point::default())], next: 0 };
        let count = walk(&shapes, Node::Growing(root), goal, hear)?;
        if count > 0 || !std::mem::take(shapes.gave_up.get_mut()) {
            return Ok(count);
        }
        shapes.patience = shapes.patience.saturating_mul(3);
        shapes.attempt += 1;
    }
}

struct Shapes<'a> {
    board: &'a Board,
    root: u32,
    /// For each step within a part, whether it leads from a probed corner to a cell.
    fits: Vec<Fits>,
    /// The lowest bit of each probe's byte.
    probes: Fits,
    patience: u64,
    attempt: usize,
    gave_up: AtomicBool,
}

enum Node {
    Growing(Growth),
    Grown(Vec<Point>),
    Tiling(Box<Tiling>),
}

#[derive(Clone)]
struct Growth {
    /// The shape so far, as steps from the root, with the ways that it fits with each cell on a probe.
    cells: Vec<(Point, Fits)>,
    /// Its cells and their neighbours, in the order that they were met.
    met: Vec<(u32, Point)>,
    /// Those before this are in the shape or barred from it.
    next: usize,
}

impl<'a> Shapes<'a> {
    fn new(board: &'a Board) -> Self {
        let tips = board.tips();
        let reach = board.part_size as i64 - 1;
        let steps =
            (-reach..=reach).flat_map(|row| (-reach..=reach).map(move |col| Point::new(row, col)));
        let probes = || tips.iter().skip(1).take(PROBES).zip((0..).step_by(8));
        let fit = |step: Point| {
            let mut fits = 0;
            for &orientation in
                board.orientations.iter().filter(|_| step.row.abs() + step.col.abs() <= reach)
            {
                let offset = board.offset(orientation.apply(step));
                for (&probe, byte) in probes() {
                    fits |= Fits::from(board.kind(probe.wrapping_add(offset)) != OUTSIDE)
                        << (byte + orientation as u32);
                }
            }
            fits
        };
        Self {
            board,
            root: tips[0],
            fits: steps.map(fit).collect(),
            probes: probes().map(|(_, byte)| 1 << byte).sum(),
            patience: u64::MAX,
            attempt: 0,
            gave_up: AtomicBool::new(false),
        }
    }

    #[inline(always)]
    fn fits(&self, step: Point) -> Fits {
        let side = 2 * self.board.part_size as i64 - 1;
        self.fits[(self.fits.len() as i64 / 2 + step.row * side + step.col) as usize]
    }

    /// The cells with one more.
    #[inline(always)]
    fn joined(&self, cells: &[(Point, Fits)], new: Point, mut each: impl FnMut(Point, Fits)) {
        let mut on_new = self.fits(Point::default());
        for &(cell, fits) in cells {
            each(cell, fits & self.fits(new - cell));
            on_new &= self.fits(cell - new);
        }
        each(new, on_new);
    }

    /// Makes `child` the shape with the met cell of this index added, and those before it barred.
    fn add(&self, growth: &Growth, index: usize, child: &mut Growth) {
        let (place, point) = growth.met[index];
        child.cells.clear();
        self.joined(&growth.cells, point, |cell, fits| child.cells.push((cell, fits)));
        child.met.clone_from(&growth.met);
        child.next = index + 1;
        for (next, (row, col)) in
            self.board.around(place).into_iter().zip([(-1, 0), (0, -1), (0, 1), (1, 0)])
        {
            if self.board.kind(next) != OUTSIDE && growth.met.iter().all(|&(met, _)| met != next) {
                child.met.push((next, point + Point::new(row, col)));
            }
        }
    }

    /// Lists the ways to finish a shape that cover every probe. `spare` has room for each depth.
    fn finish(
        &self,
        growth: &Growth,
        spare: &mut [Growth],
        keep: &mut impl FnMut(&[Point]),
    ) -> usize {
        let mut tried = growth.met.len() - growth.next;
        if growth.cells.len() + 1 < self.board.part_size {
            let (child, spare) = spare.split_first_mut().expect("there is one for each depth");
            for index in growth.next..growth.met.len() {
                self.add(growth, index, child);
                tried += 1 + self.finish(child, spare, keep);
            }
            return tried;
        }
        for &(_, last) in &growth.met[growth.next..] {
            let mut covers = 0;
            self.joined(&growth.cells, last, |_, fits| covers |= fits);
            let covered = [4, 2, 1].into_iter().fold(covers, |bits, half| bits | bits >> half);
            if covered & self.probes == self.probes {
                let shape = growth.cells.iter().map(|&(cell, _)| cell).chain([last]);
                if self.board.is_fair(
                    shape.clone().map(|step| self.root.wrapping_add(self.board.offset(step))),
                ) {
                    let mut cells = [Point::default(); LARGEST_PART];
                    cells.iter_mut().zip(shape).for_each(|(cell, step)| *cell = step);
                    keep(&cells[..self.board.part_size]);
                }
            }
        }
        tried
    }
}

impl Tree for Shapes<'_> {
    type Node = Node;

    fn expand(&self, node: Node, walker: &mut Walker<Node>) -> Result<(), Stopped> {
        let board = self.board;
        match node {
            Node::Growing(growth) if growth.cells.len() + LAST_CELLS >= board.part_size => {
                let (mut shapes, mut trial, mut trials) = (Vec::new(), Trial::new(board), 0);
                let mut keep = |shape: &[Point]| {
                    trials += 1;
                    if trial.passes(self.root, shape) {
                        shapes.push(Node::Grown(shape.to_vec()));
                    }
                };
                let tried = self.finish(&growth, &mut vec![growth.clone(); LAST_CELLS], &mut keep);
                walker.meter.spend(500 + board.part_size * (2 * tried + 40 * trials))?;
                let fraction = 1.0 / shapes.len() as f32;
                shapes.into_iter().rev().for_each(|shape| walker.push(shape, fraction));
            }
            Node::Growing(mut growth) if growth.next < growth.met.len() => {
                let mut child = growth.clone();
                self.add(&growth, growth.next, &mut child);
                growth.next += 1;
                let rest = if growth.next < growth.met.len() { 0.4 } else { 0.0 };
                walker.push(Node::Growing(growth), rest);
                walker.push(Node::Growing(child), 1.0 - rest);
                walker.meter.spend(200)?;
            }
            Node::Growing(_) => {}
            Node::Grown(shape) => {
                let tiling =
                    Tiling::new(board, self.root, &shape, self.attempt, &mut walker.meter)?;
                tiling
                    .into_iter()
                    .for_each(|tiling| walker.push(Node::Tiling(Box::new(tiling)), 1.0));
            }
            Node::Tiling(mut tiling) => match tiling.advance(board, &mut walker.meter)? {
                Pause::Exhausted => {}
                Pause::Resting if tiling.dead_ends > self.patience => {
                    self.gave_up.store(true, Ordering::Relaxed)
                }
                pause => {
                    if pause == Pause::Tiled {
                        walker.found(board.cells.len(), |labels| tiling.label(board, labels));
                    }
                    walker.push(Node::Tiling(tiling), 1.0);
                }
            },
        }
        Ok(())
    }
}
