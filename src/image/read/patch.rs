//! What one cell of a lattice looks like.

use super::canvas::{Canvas, Point};
use super::colour::{distance, mean, median};
use super::lattice::{Index, Lattice, SIDES, Side};
use crate::image::Rgb;
use crate::image::found::luma;

/// The boxes of a 7 × 7 division that lie in a disc, and so within a round tile too.
const SPOTS: usize = 37;
/// A spot that is off by more than this is no noise or shading, but a stroke or an edge.
pub(super) const STROKE: u8 = 36;
/// JPEG packs squares of this side, and an edge makes ripples all through its square.
pub(super) const JPEG_BLOCK: i32 = 8;

/// The inside of a cell.
#[derive(Clone)]
pub(super) struct Patch {
    spots: [Rgb; SPOTS],
    /// The colour of most of it.
    pub fill: Rgb,
    /// Whether JPEG's ripples reach all through it. They change its hue far more than its shade.
    is_rippled: bool,
}

impl Patch {
    fn new(spots: [Rgb; SPOTS], is_rippled: bool) -> Self {
        Self { spots, fill: median(spots.into_iter()).unwrap_or_default(), is_rippled }
    }

    /// The median of each spot.
    pub fn typical<'a>(patches: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let spot = |at: usize| median(patches.clone().map(|patch| patch.spots[at]));
        let is_rippled = patches.clone().any(|patch| patch.is_rippled);
        Self::new(std::array::from_fn(|at| spot(at).unwrap_or_default()), is_rippled)
    }

    pub fn mean(&self) -> Rgb {
        mean(self.spots.into_iter())
    }

    /// The share of it that is within `tolerance` of a colour.
    pub fn share_of(&self, colour: Rgb, tolerance: u8) -> f32 {
        let near = self.spots.iter().filter(|&&spot| distance(spot, colour) <= tolerance);
        near.count() as f32 / SPOTS as f32
    }

    pub fn is_plain(&self) -> bool {
        self.has_marks_of(&Self { spots: [self.fill; SPOTS], ..*self })
    }

    pub fn has_marks_of(&self, other: &Self) -> bool {
        let pairs = self.spots.iter().zip(&other.spots);
        let shade = distance(self.fill, other.fill).min(STROKE / 2);
        let apart = |a, b| {
            let could_ripple = self.is_rippled && luma(a).abs_diff(luma(b)) <= 2 * STROKE / 3;
            distance(a, b) / if could_ripple { 2 } else { 1 }
        };
        pairs.filter(|&(&a, &b)| apart(a, b) > STROKE + shade).count() < 2
    }
}

#[derive(Clone, Copy)]
pub(super) struct Sampler<'a> {
    pub canvas: &'a Canvas,
    pub lattice: Lattice,
}

impl Sampler<'_> {
    fn spot_size(&self) -> Point {
        // Smoothing and JPEG's coarse colour spoil a tile's outermost pixels.
        let rim = if self.canvas.is_lossy { 5.0 } else { 2.0 };
        self.lattice.tile.map(|side| (side - rim).clamp(0.4 * side, 0.8 * side) / 7.0)
    }

    /// Three of a cell's pixels, to pass quickly over cells of no interest.
    pub fn glance(&self, cell: Index) -> impl Iterator<Item = Rgb> {
        let ([x, y], [width, height]) = (self.lattice.centre(cell), self.spot_size());
        let spot =
            move |step: f32| self.canvas.colour([x + step * width, y + step * height], [1.0; 2]);
        [0.0, -2.0, 2.0].into_iter().map(spot)
    }

    pub fn patch(&self, cell: Index) -> Patch {
        let ([x, y], size) = (self.lattice.centre(cell), self.spot_size());
        let square = (-3..=3).flat_map(|down| (-3..=3).map(move |across| (across, down)));
        let disc = square.filter(|(across, down)| across * across + down * down <= 10);
        let mut spots = [[0; 3]; SPOTS];
        for (spot, (across, down)) in spots.iter_mut().zip(disc) {
            let centre = [x + across as f32 * size[0], y + down as f32 * size[1]];
            *spot = self.canvas.colour(centre, size);
        }
        let is_small = self.lattice.tile.iter().any(|&side| side < 2.0 * JPEG_BLOCK as f32);
        Patch::new(spots, self.canvas.is_lossy && is_small)
    }

    /// The colour this far from a point towards a side, if that is on the canvas. It is the mean of
    /// a short stroke across the way, which evens out noise and keeps thin lines.
    pub fn probe(&self, mut point: Point, (axis, way): Side, reach: f32) -> Option<Rgb> {
        point[axis] += way as f32 * reach;
        let mut size = self.lattice.tile.map(|side| 0.25 * side);
        size[axis] = 1.0;
        self.canvas.contains(point).then(|| self.canvas.colour(point, size))
    }

    /// The sharpest change of colour between a point and the next cell's tile, or none if the
    /// canvas ends first.
    pub fn edge(&self, from: Point, side @ (axis, _): Side) -> Option<u8> {
        let (pitch, tile) = (self.lattice.pitch()[axis], self.lattice.tile[axis]);
        let reaches = (0.35 * tile) as usize..=(0.5 * pitch + 2.5) as usize;
        let colours: Option<Vec<Rgb>> =
            reaches.map(|reach| self.probe(from, side, reach as f32)).collect();
        colours?
            .windows(3)
            .map(|near| distance(near[0], near[1]).max(distance(near[0], near[2])))
            .max()
    }

    /// How strongly a cell is outlined, on its weakest side.
    pub fn outline(&self, cell: Index) -> u8 {
        let edges = SIDES.iter().filter_map(|&side| self.edge(self.lattice.centre(cell), side));
        edges.min().unwrap_or(0)
    }
}
