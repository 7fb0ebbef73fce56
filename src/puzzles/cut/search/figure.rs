//! The figure as the searches see it: one array with a margin, so that a step is an addition and
//! needs no test for the edge. An index into the array is a *place*.
//!
//! ```text
//!          ...      With rows of 3 places, the cells are at 3, 4 and 6,
//! ##  ->   ##.      and the neighbours of place p are at p - 3, p - 1, p + 1 and p + 3.
//! #.       #..
//!          ...
//! ```

use super::shape::Shape;
use crate::grid::{Orientation, Point, bits};
use crate::puzzles::cut::Cut;
use crate::{Cell, Limit};

/// The most places in the box round a figure that is searched.
const MAX_PLACES: u64 = 1 << 26;

pub(super) const OUTSIDE: u8 = 0;
pub(super) const PLAIN: u8 = 1;

const WALL_RIGHT: u8 = 1;
const WALL_BELOW: u8 = 2;

/// Parts are connected, so islands may slide: each gap of empty rows or columns is cut down to one.
/// One empty column ends each row, so a connected shape cannot wrap round unnoticed.
pub(in crate::puzzles::cut) struct PaddedFigure {
    pub stride: usize,
    /// At each place, [`OUTSIDE`], [`PLAIN`], or a higher number for each letter.
    pub kinds: Vec<u8>,
    /// The places of the figure's cells, in reading order.
    pub cells: Vec<u32>,
    /// How many cells of each kind a part holds.
    pub quotas: Vec<usize>,
    /// The cells on each side of the box, in the order of [`Point::STEPS`].
    pub sides: [Vec<u32>; 4],
    /// At each place, a bit for a wall to the right and one for a wall below. Empty if there are none.
    walls: Vec<u8>,
    /// The shapes that a part may have, or none if it may have any.
    pub pieces: Vec<Shape>,
    /// The row and the column of the grid that each of the box stands for.
    lines: [Vec<u32>; 2],
    pub parts: usize,
    pub part_size: usize,
    pub orientations: Vec<Orientation>,
}

impl PaddedFigure {
    /// For a figure with cells, whose cells and letters the parts can share.
    pub fn new(puzzle: &Cut, parts: usize) -> Result<Self, Limit> {
        let figure = &puzzle.figure;
        let mut used = vec![0; figure.stride()];
        figure.rows().for_each(|row| used.iter_mut().zip(row).for_each(|(u, word)| *u |= word));
        let (cols, width) = squeeze((0..figure.width()).map(|col| bits::get(&used, col)));
        let (rows, height) = squeeze(figure.rows().map(|row| row.iter().any(|&word| word != 0)));
        Limit::check("cells in the box round a figure to search", height * width, MAX_PLACES)?;

        let stride = width as usize + 1;
        let place = |cell: Cell| (rows[cell.row] as usize + 1) * stride + cols[cell.col] as usize;
        let cells: Vec<u32> = figure.black_cells().map(|cell| place(cell) as u32).collect();
        let mut kinds = vec![OUTSIDE; (height as usize + 2) * stride];
        cells.iter().for_each(|&cell| kinds[cell as usize] = PLAIN);

        let mut totals = vec![0, cells.len()];
        let mut kind_of = [OUTSIDE; 256];
        for (cell, letter) in puzzle.marks() {
            let kind = &mut kind_of[usize::from(letter)];
            if *kind == OUTSIDE {
                *kind = totals.len() as u8;
                totals.push(0);
            }
            kinds[place(cell)] = *kind;
            totals[usize::from(*kind)] += 1;
            totals[usize::from(PLAIN)] -= 1;
        }

        let mut walls = Vec::new();
        for &[before, after] in puzzle.walls() {
            walls.resize(kinds.len(), 0);
            walls[place(before)] |= if before.row == after.row { WALL_RIGHT } else { WALL_BELOW };
        }
        let orientations: Vec<_> = Orientation::allowed(puzzle.rules.mirror).collect();
        let part_size = cells.len() / parts;
        let pieces = puzzle.pieces().filter(|piece| piece.len() == part_size);
        let mut pieces: Vec<_> = pieces.map(|piece| Shape::new(piece, &orientations)).collect();
        pieces.sort();
        pieces.dedup();
        // Of the lines that share a number, the last is the one with cells.
        let lines = [&rows, &cols].map(|numbers| {
            let mut lines = vec![0; numbers.len()];
            (0..).zip(numbers).for_each(|(line, &number)| lines[number as usize] = line);
            lines
        });
        let mut padded = Self {
            stride,
            kinds,
            cells,
            quotas: totals.iter().map(|total| total / parts).collect(),
            sides: Default::default(),
            walls,
            pieces,
            lines,
            parts,
            part_size,
            orientations,
        };
        let (stride, height) = (stride as u32, height as u32);
        let side = |first: u32, step: u32, length: u32| {
            let places = (0..length).map(|index| first + index * step);
            places.filter(|&place| padded.kind(place) != OUTSIDE).collect()
        };
        padded.sides = [
            side(stride, 1, stride),
            side(stride, stride, height),
            side(2 * stride - 2, stride, height),
            side(height * stride, 1, stride),
        ];
        Ok(padded)
    }

    /// The kind of any place, on the figure or off it.
    #[inline(always)]
    pub fn kind(&self, place: u32) -> u8 {
        self.kinds.get(place as usize).copied().unwrap_or(OUTSIDE)
    }

    /// All places of the box and its margin, a row or a column at a time.
    pub fn places(&self, by_columns: bool) -> impl Iterator<Item = u32> + use<> {
        let (end, step) = (self.kinds.len() as u32, if by_columns { self.stride } else { 1 });
        (0..step as u32).flat_map(move |first| (first..end).step_by(step))
    }

    /// The four places next to a cell.
    #[inline(always)]
    pub fn around(&self, cell: u32) -> [u32; 4] {
        Point::STEPS.map(|step| cell.wrapping_add(self.offset(step)))
    }

    #[inline(always)]
    pub fn point(&self, place: u32) -> Point {
        Point::new((place / self.stride as u32).into(), (place % self.stride as u32).into())
    }

    /// The cell of the grid at a place of the figure.
    pub fn cell(&self, place: u32) -> Cell {
        let Point { row, col } = self.point(place);
        Cell::new(self.lines[0][row as usize - 1] as usize, self.lines[1][col as usize] as usize)
    }

    /// Whether there is a wall between two neighbours.
    #[inline(always)]
    pub fn is_walled(&self, a: u32, b: u32) -> bool {
        let wall = if a.abs_diff(b) == 1 { WALL_RIGHT } else { WALL_BELOW };
        self.walls.get(a.min(b) as usize).is_some_and(|walls| walls & wall != 0)
    }

    /// The two cells of each wall.
    pub fn wall_pairs(&self) -> impl Iterator<Item = [u32; 2]> {
        let cells = self.cells.iter().take(self.walls.len());
        let pairs = cells.flat_map(|&cell| [1, self.stride as u32].map(|step| [cell, cell + step]));
        pairs.filter(|&[a, b]| self.is_walled(a, b))
    }

    /// What a step adds to a place, with wrapping.
    #[inline(always)]
    pub fn offset(&self, step: Point) -> u32 {
        (step.row * self.stride as i64 + step.col) as u32
    }

    /// Whether these cells, as many as a part has, hold a part's share of each letter and no wall.
    #[inline]
    pub fn allows(&self, cells: impl Iterator<Item = u32> + Clone) -> bool {
        let holds_wall = |cell: u32| {
            self.walls[cell as usize] != 0
                && cells
                    .clone()
                    .any(|other| self.around(cell).contains(&other) && self.is_walled(cell, other))
        };
        if !self.walls.is_empty() && cells.clone().any(holds_wall) {
            return false;
        } else if self.quotas.len() == usize::from(PLAIN) + 1 {
            return true;
        }
        let mut held = [0; 64];
        cells.for_each(|cell| held[usize::from(self.kind(cell))] += 1);
        held[..self.quotas.len()] == self.quotas
    }

    /// Whether a part with these cells leaves out one that lies between two of its own along a side
    /// of the box. No cut has such a part.
    ///
    /// Another part in the gap would be shut in between this one and the side, within this one's
    /// convex hull. Being congruent it would have the same hull, and overlap this one at its corners.
    pub fn leaves_gap(&self, cells: impl Iterator<Item = u32> + Clone) -> bool {
        let (mut held, last_row) = ([(u32::MAX, 0, 0); 4], self.kinds.len() / self.stride - 2);
        for cell in cells {
            let Point { row, col } = self.point(cell);
            let is_on = [row == 1, col == 0, col + 2 == self.stride as i64, row == last_row as i64];
            for ((first, last, count), _) in held.iter_mut().zip(is_on).filter(|&(_, is_on)| is_on)
            {
                (*first, *last, *count) = (cell.min(*first), cell.max(*last), *count + 1);
            }
        }
        held.into_iter().zip(&self.sides).any(|((first, last, count), side)| {
            count > 1 && side[side.partition_point(|&cell| cell < first) + count - 1] != last
        })
    }

    /// Corners of the figure, the most cramped first. Few shapes can cover a cramped cell, so
    /// that is where a search should start.
    pub fn cramped_corners(&self) -> Vec<u32> {
        const MAX_TRIED: usize = 256;
        const MAX_SEEN: usize = 400;
        let is_corner = |&cell: &u32| {
            let [up, left, right, down] = self.around(cell).map(|next| self.kind(next) != OUTSIDE);
            !(up && down || left && right)
        };
        let corners: Vec<u32> = self.cells.iter().copied().filter(is_corner).collect();
        let mut seen = vec![false; self.kinds.len()];
        let mut ball = Vec::new();
        // The sizes of the balls round the cell, with the nearest weighing most.
        let mut room = |cell: u32| {
            ball.push(cell);
            seen[cell as usize] = true;
            let (mut room, mut done) = (0, 0);
            for radius in 1..self.part_size.min(12) {
                for index in std::mem::replace(&mut done, ball.len())..ball.len().min(MAX_SEEN) {
                    for next in self.around(ball[index]) {
                        if self.kind(next) != OUTSIDE
                            && !std::mem::replace(&mut seen[next as usize], true)
                        {
                            ball.push(next);
                        }
                    }
                }
                room += 1000 * ball.len() / radius;
            }
            ball.drain(..).for_each(|cell| seen[cell as usize] = false);
            room
        };
        let tried = corners.iter().step_by(corners.len().div_ceil(MAX_TRIED));
        let mut ranked: Vec<_> = tried.map(|&cell| (room(cell), cell)).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, cell)| cell).collect()
    }
}

/// The new number of each line once no two empty ones are neighbours, and how many that leaves.
fn squeeze(used: impl Iterator<Item = bool>) -> (Vec<u32>, u64) {
    let (mut next, mut end, mut after_used) = (0, 0, false);
    let numbers = used.map(|is_used| {
        let number = next;
        next += u32::from(is_used || after_used);
        end = if is_used { next } else { end };
        after_used = is_used;
        number
    });
    (numbers.collect(), end.into())
}
