//! The planar dual of a figure, folded by its half turn.
//!
//! Scissors run along the grid lines between cells, so these are the edges, and the points where
//! they meet are the vertices. All the points round one hole are a single vertex, and so are all
//! those round the outside. A cut leaves two connected parts exactly when it is a simple cycle of
//! this graph (the duality of bonds and cycles).
//!
//! A cycle whose two sides a half turn exchanges passes through the centre and through the outside.
//! So with each vertex and edge made one with its image, the cuts are the simple paths from the
//! centre to the outside.
//!
//! ```text
//! AAAB    This cut is the path that leaves the centre to the right, and then turns up.
//! ABBB    The rest of it is the image of that path.
//! ```

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::Stopped;
use crate::grid::UnionFind;
use crate::puzzles::cut::search::figure::{OUTSIDE, PaddedFigure};
use crate::search::Meter;

/// A bit for each marked cell.
pub(super) type Sides = u128;

type Flips = FxHashMap<[u32; 2], Sides>;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub ends: [u32; 2],
    /// The top or left end of its line, which orders a sweep.
    pub start: u32,
    pub is_wall: bool,
    /// The marks that change sides if this edge is cut.
    pub flips: Sides,
}

/// A point of the grid is named by the place whose top left corner it is.
pub(super) struct FoldedDual {
    pub centre: u32,
    pub outside: u32,
    /// In the order of a sweep over half the figure.
    pub edges: Vec<Edge>,
    /// The kind of each mark that has a bit.
    pub marks: Vec<u8>,
    /// The flips of the line through the centre, if there is one. It is always cut.
    pub flips: Sides,
}

impl FoldedDual {
    /// `None` if there are more marks than bits.
    pub fn new(
        figure: &PaddedFigure,
        by_columns: bool,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stopped> {
        let stride = figure.stride as u32;
        let is_cell = |place| figure.kind(place) != OUTSIDE;
        let mut faces = UnionFind::new(figure.kinds.len() + figure.stride);
        // Each line starts at a point, and lies between a cell and the one above it or to its left.
        let lines = |by_columns| {
            let from = |start: u32| {
                [(1, stride), (stride, 1)]
                    .map(|(along, across)| ([start.wrapping_sub(across), start], start + along))
            };
            figure.places(by_columns).flat_map(from)
        };
        let is_edge = |cells: [u32; 2]| cells.into_iter().all(is_cell);
        for (cells, end) in lines(false) {
            meter.spend(4)?;
            if !is_edge(cells) {
                faces.union(cells[1] as usize, end as usize);
            }
        }
        let point_image = |point: u32| figure.opposite(0) + stride + 1 - point;
        let outside = faces.find(0) as u32;
        let mut vertex =
            |point: u32| faces.find(point as usize).min(faces.find(point_image(point) as usize));
        let order = |[before, start]: [u32; 2]| {
            let point = figure.point(start);
            (if by_columns { point.col } else { 0 }, start, before)
        };

        let Some((marks, flips)) = mark_flips(figure) else { return Ok(None) };
        let flips = |cells| flips.get(&cells).copied().unwrap_or(0);
        let (height, width) = (figure.kinds.len() as u32 / stride - 2, stride - 1);
        // If the centre is no point of the grid, this is an end of the line through it, or in its hole.
        let centre = vertex((1 + height / 2) * stride + width / 2) as u32;
        let mut dual = Self { centre, outside, edges: Vec::new(), marks, flips: 0 };
        for (cells, end) in lines(by_columns).filter(|&(cells, _)| is_edge(cells)) {
            meter.spend(30)?;
            let image = [cells[1], cells[0]].map(|cell| figure.opposite(cell));
            if cells == image {
                dual.flips = flips(cells);
            } else if order(cells) < order(image) {
                dual.edges.push(Edge {
                    ends: [cells[1], end].map(|point| vertex(point) as u32),
                    start: cells[1],
                    is_wall: [cells, image].iter().any(|&[a, b]| figure.is_walled(a, b)),
                    flips: flips(cells) ^ flips(image),
                });
            }
        }
        Ok(Some(dual))
    }
}

/// The kinds of the marks, and for each pair of neighbours the marks whose way to the first mark
/// steps between them. A mark is on the first one's side if its way is cut an even number of times.
fn mark_flips(figure: &PaddedFigure) -> Option<(Vec<u8>, Flips)> {
    let marks = figure.unpaired_marks();
    (marks.len() <= Sides::BITS as usize).then_some(())?;
    let mut parents = vec![0; figure.kinds.len()];
    let mut queue: VecDeque<u32> = marks.iter().copied().take(1).collect();
    while let Some(cell) = queue.pop_front() {
        for next in figure.around(cell) {
            if figure.kind(next) != OUTSIDE && parents[next as usize] == 0 {
                parents[next as usize] = cell;
                queue.push_back(next);
            }
        }
    }
    let mut flips = FxHashMap::default();
    for (bit, mut cell) in marks.iter().copied().enumerate() {
        while cell != marks[0] {
            let parent = parents[cell as usize];
            *flips.entry([cell.min(parent), cell.max(parent)]).or_default() ^= 1 << bit;
            cell = parent;
        }
    }
    Some((marks.into_iter().map(|cell| figure.kind(cell)).collect(), flips))
}
