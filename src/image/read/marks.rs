//! Finding writing in a board's cells, by template matching on their sharp edges.
//!
//! The spots that sort the cells are coarse, and miss a dot, a thin letter or a number in a corner.
//! So each cell of the finished board is compared, pixel for pixel, with an ordinary one of its sort.

use std::rc::Rc;

use super::canvas::Canvas;
use super::lattice::{Index, Window};
use super::patch::{JPEG_BLOCK, STROKE, Sampler};
use super::sorts::Sorted;
use crate::image::Doubt;
use crate::image::found::luma;

/// Fewer stray pixels than this are noise.
const LEAST_STRAYS: usize = 4;

/// Why the cells cannot be told by their colour alone. Of a figure, only its own sort matters.
pub(super) fn doubt(sampler: Sampler, sorted: &Sorted, figure: Option<usize>) -> Option<Doubt> {
    if sorted.has_signs {
        return Some(Doubt::Labelled(sorted.size()));
    }
    let (mut odd, mut seen) = (Vec::new(), 0);
    for sort in (0..sorted.sorts.len()).filter(|&sort| figure.is_none_or(|figure| figure == sort)) {
        let members = sorted.window.cells().filter(|&cell| sorted.sort_at(cell) == Some(sort));
        let mut faces: Vec<Face> = members.map(|cell| Face::of(sampler, cell)).collect();
        faces.sort_by_cached_key(Face::roughness);
        let ordinary = &faces[(faces.len() - 1) / 2];
        let is_odd = |face: &&Face| !face.is_like(ordinary);
        odd.extend(faces.iter().filter(is_odd).filter_map(|face| sorted.window.place(face.cell)));
        seen += faces.len();
    }
    let (size, cell) = (sorted.size(), sorted.cell(*odd.iter().min()?));
    Some(if odd.len() > (seen / 3).max(2) {
        Doubt::Labelled(size)
    } else {
        Doubt::Marked { size, cell }
    })
}

/// Whether the middle of every cell has a shade between the board's two. So it is in Tatham's Flip,
/// whose cells each show what they turn, and not with writing, which must stand out from both.
pub(super) fn are_diagrams(sampler: Sampler, sorted: &Sorted) -> bool {
    let [a, b] = &sorted.sorts[..] else { return false };
    let [a, b] = [a, b].map(|sort| luma(sort.typical.fill));
    let between = a.min(b).saturating_add(12)..a.max(b).saturating_sub(12);
    let (lattice, canvas) = (sampler.lattice, sampler.canvas);
    let middle = |cell| canvas.colour(lattice.centre(cell), lattice.tile.map(|side| side / 12.0));
    sorted.window.cells().all(|cell| between.contains(&luma(middle(cell))))
}

/// The pixels of a cell, less its rim.
#[derive(Clone)]
struct Face<'a> {
    canvas: &'a Canvas,
    cell: Index,
    centre: Index,
    /// As offsets from the centre.
    pixels: Window,
    /// How far the same stroke may lie from its place in another cell.
    play: i32,
    /// The sharp pixels that it has under any shift, by their places on the canvas.
    sharp: Rc<[Index]>,
}

impl<'a> Face<'a> {
    fn of(Sampler { canvas, lattice }: Sampler<'a>, cell: Index) -> Self {
        let reach = lattice.tile.map(|side| (0.45 * side - 3.0).max(0.25 * side) as i32);
        let centre = lattice.centre(cell).map(|place| place as i32);
        let play = (lattice.combs[0].slack() / 2.0).max(2.0) as i32;
        let around =
            |axis: usize| centre[axis] - reach[axis] - play..centre[axis] + reach[axis] + play;
        let is_sharp = |&place: &Index| canvas.step(place) > 24 + 3 * canvas.noise;
        let sharp = Window([0, 1].map(around)).cells().filter(is_sharp).collect();
        Self { canvas, cell, centre, pixels: Window(reach.map(|reach| -reach..reach)), play, sharp }
    }

    fn step(&self, [x, y]: Index) -> u8 {
        self.canvas.step([self.centre[0] + x, self.centre[1] + y])
    }

    fn shade(&self, pixel: Index) -> u8 {
        let point = [0, 1].map(|axis| (self.centre[axis] + pixel[axis]) as f32 + 0.5);
        luma(self.canvas.colour(point, [1.0; 2]))
    }

    fn roughness(&self) -> u64 {
        self.pixels.cells().map(|pixel| u64::from(self.step(pixel))).sum()
    }

    /// Whether, shifted a little, each has all of the other's strokes.
    fn is_like(&self, other: &Self) -> bool {
        let shifts = Window([(); 2].map(|()| -self.play..self.play + 1));
        [[0, 0]].into_iter().chain(shifts.cells()).any(|[x, y]| {
            let other =
                Self { centre: [other.centre[0] + x, other.centre[1] + y], ..other.clone() };
            !self.has_stroke_not_in(&other) && !other.has_stroke_not_in(self)
        })
    }

    /// Whether its corners are within the tile. Those of a round one are not, and a
    /// neighbour's glow may change their shade.
    fn is_square(&self) -> bool {
        let [x, y] = self.pixels.0.each_ref().map(|offsets| offsets.end);
        let is_fill =
            |&corner: &Index| self.shade(corner).abs_diff(self.shade([0, 0])) <= self.canvas.noise;
        [[x, y], [x, -y], [-x, y], [-x, -y]].into_iter().filter(is_fill).count() >= 2
    }

    /// Whether a step of this height could be JPEG's ripple from a far higher one close by.
    fn could_ripple(&self, pixel: Index, step: u8) -> bool {
        let block = Window(pixel.map(|at| at + 1 - JPEG_BLOCK..at + JPEG_BLOCK));
        self.canvas.is_lossy && block.cells().any(|there| self.step(there) / 2 > step)
    }

    fn has_stroke_not_in(&self, other: &Self) -> bool {
        let is_square = self.is_square() && other.is_square();
        let is_stray = |&pixel: &Index| {
            let step = self.step(pixel);
            let near = Window(pixel.map(|at| at - 1..at + 2));
            let is_central = (0..2).all(|axis| 3 * pixel[axis].abs() < 2 * self.pixels.0[axis].end);
            let apart = |there| i32::from(self.shade(pixel)) - i32::from(other.shade(there));
            let is_beyond = |way: i32| near.cells().all(|there| way * apart(there) > STROKE.into());
            let is_ripple =
                || apart(pixel).abs() <= STROKE.into() && other.could_ripple(pixel, step);
            near.cells().all(|there| other.step(there) < step / 4) && !is_ripple()
                || (is_central || is_square) && (is_beyond(1) || is_beyond(-1))
        };
        let sharp = self.sharp.iter().map(|[x, y]| [x - self.centre[0], y - self.centre[1]]);
        sharp
            .filter(|&pixel| self.pixels.contains(pixel))
            .filter(is_stray)
            .nth(LEAST_STRAYS - 1)
            .is_some()
    }
}
