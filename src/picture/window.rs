//! Part of one board at any scale, for a front end that pans and zooms.

use std::f64::consts::{FRAC_PI_2, PI};
use std::ops::Range;

use super::panel::Paint;
use super::shape::{Medium, Path, Pen, Placement, Shape, Step, Xy};
use super::tiles::Tiles;
use super::{Ink, Mark, Panel, Picture, overlay, pixels, rulers};
use crate::grid::{Geometry, Spot, bits};
use crate::{Cell, Size};

/// More cells than this are drawn as pixels, unless they are large.
const MAX_SMALL_TILES: usize = 4096;
const LARGE_TILE: f32 = 14.0;
/// A star on a smaller cell is lost among the lines, where a black pixel is not.
const SMALLEST_STARRED: f32 = 6.0;
/// A moving part is drawn whole, since any of it may pass through the window.
const MAX_CELLS_MOVED: u64 = 1 << 14;
/// See [`Canvas::pixels`].
const PARTLY: u8 = 128;
const LONGEST_WINDOW: f32 = 8192.0;

/// What a front end needs to know to give a board its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout<'a> {
    /// Its rows and columns.
    pub size: Size,
    /// A few words to put above it.
    pub heading: Option<&'a str>,
    /// The key of the option whose value it shows, unless it shows the puzzle's own cells.
    pub rule: Option<&'static str>,
    /// How many cells past its edge the drawing reaches.
    pub overhang: f32,
    /// Whether [`Window::moved`] has an effect.
    pub moves: bool,
}

/// A view of a board. Lengths are in pixels, rightwards and then downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// The view's own size, of which at most 8,192 each way is drawn.
    pub size: [f32; 2],
    /// Where the board's top left corner lies in it.
    pub corner: [f64; 2],
    /// The side of a cell.
    pub pitch: f32,
    /// Shows a part on the way to its image, from 0 at the start to 1 at the end.
    pub moved: Option<f64>,
}

/// What a window is drawn on. It chooses the colour of each ink.
pub trait Canvas {
    /// Fills a path.
    fn fill(&mut self, path: &[Step], ink: Ink);

    /// Draws along a path.
    fn stroke(&mut self, path: &[Step], pen: Pen);

    /// Writes text of this height, with the middle of its baseline at `middle`.
    fn text(&mut self, text: &str, middle: [f32; 2], height: f32, ink: Ink);

    /// Stretches rows of `width` indices into `palette` from one corner to the other. A pixel
    /// may stand for many cells. If only some of them have its ink, 128 is added to its index.
    fn pixels(&mut self, indices: &[u8], width: usize, palette: &[Ink], corners: [[f32; 2]; 2]);
}

impl Picture {
    /// Its boards, in order.
    pub fn boards(&self) -> impl Iterator<Item = BoardLayout<'_>> {
        self.panels.iter().map(|panel| BoardLayout {
            size: panel.size,
            heading: panel.heading.as_deref(),
            rule: panel.rule,
            overhang: overlay::overhang(panel).max(rulers::reach(panel, 1.0, Medium::Screen)),
            moves: panel.motion.is_some() && panel.size.area() <= MAX_CELLS_MOVED,
        })
    }

    /// The ink that a cell of a board is filled with, and what is written on it.
    pub fn cell(&self, board: usize, cell: Cell) -> Option<(Ink, Option<String>)> {
        let panel = self.panels.get(board).filter(|panel| panel.size.contains(cell))?;
        Some((panel.ink(cell), panel.labels.as_ref().and_then(|label| label(cell))))
    }

    /// Draws what a window shows of one board, in time that grows with the window alone.
    pub fn paint(&self, board: usize, window: Window, canvas: &mut dyn Canvas) {
        let Some(panel) = self.panels.get(board).filter(|_| window.pitch > 0.0) else { return };
        let place =
            Placement { corner: window.corner, pitch: window.pitch, medium: Medium::Screen };
        let visible = |axis: usize, side: usize| {
            let cells = |at: f32| (f64::from(at) - place.corner[axis]) / f64::from(place.pitch);
            let end = (cells(window.size[axis].min(LONGEST_WINDOW)).ceil() as usize).min(side);
            (cells(0.0) as usize).min(end)..end
        };
        let (rows, cols) = (visible(1, panel.size.height()), visible(0, panel.size.width()));
        let tiles = Tiles { panel, place, rows, cols };

        let has_stars = panel.layers.iter().any(|(_, paint)| *paint == Paint::Mark(Mark::Star));
        let mut shapes = Vec::new();
        match tiles.rows.len().saturating_mul(tiles.cols.len()) {
            0 => {}
            _ if has_stars && place.pitch < SMALLEST_STARRED => sample(&tiles, canvas),
            cells if cells <= MAX_SMALL_TILES || place.pitch >= LARGE_TILE => {
                tiles.draw(&mut shapes);
                tiles.signs(&mut shapes);
            }
            _ => sample(&tiles, canvas),
        }
        if let Some(share) = window.moved.filter(|_| panel.size.area() <= MAX_CELLS_MOVED) {
            moving_part(panel, place, share, &mut shapes);
        }
        rulers::draw(&tiles, &mut shapes);
        overlay::draw(panel, place, &mut shapes);
        for shape in shapes {
            match shape {
                Shape::Fill(path, ink) => canvas.fill(&path.0, ink),
                Shape::Stroke(path, pen) => canvas.stroke(&path.0, pen),
                Shape::Text { text, middle, height, ink } => {
                    canvas.text(&text, middle, height, ink)
                }
                Shape::Pixels { .. } => unreachable!("only a page's layout makes these"),
            }
        }
    }
}

/// A square of cells for each pixel, and the same squares wherever the window is, so that panning
/// does not shimmer. Every cell counts, so that a thin line is not lost.
fn sample(Tiles { panel, place, rows, cols }: &Tiles, canvas: &mut dyn Canvas) {
    let step = (place.pitch.recip().ceil() as usize).clamp(1, Size::MAX_SIDE);
    let aligned = |range: &Range<usize>| range.start / step * step..range.end;
    let (rows, cols) = (aligned(rows), aligned(cols));
    let width = cols.len().div_ceil(step);
    let mut indices = vec![0; rows.len().div_ceil(step) * width];
    let mut palette = vec![panel.ground];
    for (cells, ink) in pixels::layers(panel) {
        let index = palette.len() as u8;
        palette.push(ink);
        let tops = (rows.start..rows.end.min(cells.height())).step_by(step);
        for (line, top) in indices.chunks_mut(width).zip(tops) {
            // The columns in which the band of rows has a black cell, and a white one.
            let words = cells.row(top).len();
            let (mut black, mut white) = (vec![0; words], vec![0; words]);
            for row in top..(top + step).min(cells.height()) {
                for ((black, white), word) in black.iter_mut().zip(&mut white).zip(cells.row(row)) {
                    (*black, *white) = (*black | word, *white | !word);
                }
            }
            let lefts = (cols.start..cols.end.min(cells.width())).step_by(step);
            for (pixel, left) in line.iter_mut().zip(lefts) {
                let square = left..(left + step).min(cells.width());
                let has = |band: &[u64]| bits::first_in(band, square.clone()).is_some();
                if has(&black) {
                    *pixel = index + PARTLY * u8::from(has(&white));
                }
            }
        }
    }
    let corners = [place.corner_of(rows.start, cols.start), place.corner_of(rows.end, cols.end)];
    canvas.pixels(&indices, width, &palette, corners);
}

/// The region that holds the move's example cell, lifted off the board and carried part of the way.
fn moving_part(panel: &Panel, place: Placement, share: f64, shapes: &mut Vec<Shape>) {
    let (Some((motion, from)), Some(region)) = (panel.motion, &panel.regions) else { return };
    let is_part = |cell: Cell| panel.size.contains(cell) && region(cell) == region(from);
    // Drawn at one unit a cell, a path's points are places on the board.
    let unit = Placement { corner: [-0.5; 2], pitch: 1.0, ..place };
    let whole =
        Tiles { panel, place: unit, rows: 0..panel.size.height(), cols: 0..panel.size.width() };
    let carry = |[col, row]: Xy| {
        let spot = partway(motion.geometry(), Spot { row: row.into(), col: col.into() }, share);
        place.centre_of(spot.row, spot.col)
    };
    let carried = |path: Path| {
        let steps = path.0.into_iter().map(|step| match step {
            Step::Move(to) => Step::Move(carry(to)),
            Step::Line(to) => Step::Line(carry(to)),
            other => other,
        });
        Path(steps.collect())
    };
    shapes.extend([
        Shape::Fill(Tiles { place, ..whole.clone() }.runs(is_part), Ink::Unknown),
        Shape::Fill(carried(whole.runs(is_part)), panel.ink(from)),
        Shape::Stroke(
            carried(whole.edges(|a, b| is_part(a) != is_part(b))),
            Pen::solid(Ink::Text, (place.pitch / 10.0).max(1.0)),
        ),
    ]);
}

/// A mirroring is seen as a page turned over its axis.
fn partway(geometry: Geometry, Spot { row, col }: Spot, share: f64) -> Spot {
    match geometry {
        Geometry::Shift(step) => {
            Spot { row: row + share * step.row as f64, col: col + share * step.col as f64 }
        }
        Geometry::Turn { centre, quarters } => {
            let quarters = if quarters == 3 { -1.0 } else { f64::from(quarters) };
            let (sin, cos) = (share * quarters * FRAC_PI_2).sin_cos();
            let (down, right) = (row - centre.row, col - centre.col);
            Spot {
                row: centre.row + down * cos + right * sin,
                col: centre.col + right * cos - down * sin,
            }
        }
        Geometry::Mirror { through, along, glide } => {
            let (down, right) = (along.row as f64, along.col as f64);
            let across = ((row - through.row) * right - (col - through.col) * down)
                / (down * down + right * right);
            let (inwards, onwards) = (across * (1.0 - (share * PI).cos()), share * glide);
            Spot {
                row: row - inwards * right + onwards * down,
                col: col + inwards * down + onwards * right,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::testing::random_grid;
    use crate::{Move, Orientation, Point};

    #[derive(Default)]
    struct Record {
        steps: usize,
        /// Each pixel's ink, and whether all its cells have it.
        image: Vec<Vec<(Ink, bool)>>,
    }

    impl Canvas for Record {
        fn fill(&mut self, path: &[Step], _: Ink) {
            self.steps += path.len();
        }

        fn stroke(&mut self, path: &[Step], _: Pen) {
            self.steps += path.len();
        }

        fn text(&mut self, _: &str, _: [f32; 2], _: f32, _: Ink) {}

        fn pixels(&mut self, indices: &[u8], width: usize, palette: &[Ink], _: [[f32; 2]; 2]) {
            let ink = |&index: &u8| (palette[usize::from(index % PARTLY)], index < PARTLY);
            let inks = |row: &[u8]| row.iter().map(ink).collect();
            self.image = indices.chunks(width).map(inks).collect();
        }
    }

    #[test]
    fn a_window_draws_only_what_it_shows() {
        let cells = random_grid(&mut Random::new(1), 700, 900, 0.5);
        let picture = Picture::new([Panel::new(cells.size(), Ink::White).fill(cells, Ink::Black)]);
        let paint = |corner, pitch| {
            let mut record = Record::default();
            picture.paint(
                0,
                Window { size: [100.0, 60.0], corner, pitch, moved: None },
                &mut record,
            );
            record
        };
        assert!((50..300).contains(&paint([-9000.0, -5000.0], 20.0).steps));
        assert_eq!(paint([200.0, 0.0], 20.0).steps, 0);
        assert_eq!(paint([f64::NAN, f64::INFINITY], f32::MIN_POSITIVE).steps, 0);

        let image = paint([-30.0, -10.0], 0.5).image;
        assert_eq!((image.len(), image[0].len()), (60, 100));
        for Cell { row, col } in Size::of(60, 100).cells() {
            let square = Size::of(2, 2).cells().filter(|within| {
                let cell = Cell::new(20 + 2 * row + within.row, 60 + 2 * col + within.col);
                picture.panels[0].ink(cell) == Ink::Black
            });
            let expected = match square.count() {
                0 => (Ink::White, true),
                black => (Ink::Black, black == 4),
            };
            assert_eq!(image[row][col], expected);
        }
    }

    #[test]
    fn a_moving_part_starts_in_place_and_ends_on_its_image() {
        for orientation in Orientation::ALL {
            let motion = Move::taking(orientation, Point::new(1, 2), Point::new(6, 4));
            let from = Point::new(3, 7);
            for (share, end) in [(0.0, from), (1.0, motion.apply(from))] {
                let spot = partway(motion.geometry(), Spot { row: 3.0, col: 7.0 }, share);
                let miss = (spot.row - end.row as f64).hypot(spot.col - end.col as f64);
                assert!(miss < 1e-9, "{orientation:?} at {share}: {spot}");
            }
        }
    }
}
