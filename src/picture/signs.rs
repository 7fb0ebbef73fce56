//! What stands on a panel's tiles: marks, labels and badges.

use std::f32::consts::FRAC_PI_4;

use super::panel::Paint;
use super::shape::{Medium, Path, Pen, Placement, Shape, Xy, towards};
use super::tiles::Tiles;
use super::{Ink, Mark, measure};
use crate::{Cell, Grid};

/// On a screen, labels on smaller cells could not be read.
pub(super) const SMALLEST_LABELLED: f32 = 15.0;
/// On smaller cells a badge is a bare disc. A sheet may have a million, which is librsvg's limit
/// on elements.
const SMALLEST_BADGED: f32 = 6.0;

/// On paper, the side of the smallest cell that holds a label.
pub(super) fn room_for(label: &str) -> f32 {
    2.5 + 6.5 * label.len() as f32
}

impl Tiles<'_> {
    pub fn signs(&self, shapes: &mut Vec<Shape>) {
        if self.place.medium == Medium::Paper {
            self.suns(shapes);
        }
        for (cells, paint) in &self.panel.layers {
            if let Paint::Mark(mark) = *paint {
                self.marks(cells, mark, shapes);
            }
        }
        self.labels(shapes);
        self.badges(shapes);
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Cell { row, col }))
    }

    fn centre(&self, cell: Cell) -> Xy {
        self.place.centre_of(cell.row as f64, cell.col as f64)
    }

    /// A copier turns a bright cell white, so each has a sun. Its rays reach past any mark.
    fn suns(&self, shapes: &mut Vec<Shape>) {
        let (mut suns, pitch) = (Path::default(), self.place.pitch);
        for cell in self.cells().filter(|&cell| self.panel.ink(cell) == Ink::Bright) {
            let centre = self.centre(cell);
            suns.circle(centre, 0.16 * pitch);
            for angle in (0..8).map(|ray| ray as f32 * FRAC_PI_4) {
                let outer = 0.39 * pitch * (1.0 + 0.15 * (2.0 * angle).sin().abs());
                suns.line(towards(centre, angle, 0.27 * pitch), towards(centre, angle, outer));
            }
        }
        let width = (pitch / 32.0).max(self.place.medium.hairline());
        shapes.push(Shape::Stroke(suns, Pen::solid(Ink::Text, width)));
    }

    fn marks(&self, cells: &Grid, mark: Mark, shapes: &mut Vec<Shape>) {
        let pitch = self.place.pitch;
        let (mut body, mut spikes) = (Path::default(), Path::default());
        for centre @ [x, y] in
            self.cells().filter(|&cell| cells.get(cell)).map(|cell| self.centre(cell))
        {
            match mark {
                Mark::Star => {
                    for angle in (0..4).map(|spike| spike as f32 * FRAC_PI_4) {
                        spikes.line(
                            towards(centre, angle, 0.3 * pitch),
                            towards(centre, angle, -0.3 * pitch),
                        );
                    }
                    body.circle(centre, 0.22 * pitch)
                }
                Mark::Disc | Mark::Ring => body.circle(centre, 0.24 * pitch),
                Mark::Corner => body.square([x - 0.27 * pitch, y - 0.27 * pitch], 0.11 * pitch),
                Mark::Frame => body.square(centre, 0.44 * pitch),
                Mark::Diamond => {
                    let reach = 0.3 * pitch;
                    body.polygon([x, y - reach], &[[x + reach, y], [x, y + reach], [x - reach, y]])
                }
            };
        }
        match mark {
            Mark::Star => shapes.push(Shape::Stroke(spikes, Pen::solid(mark.ink(), 0.06 * pitch))),
            Mark::Frame => {
                return shapes.push(Shape::Stroke(body, Pen::solid(mark.ink(), 0.09 * pitch)));
            }
            Mark::Ring => {
                return shapes.push(Shape::Stroke(body, Pen::solid(mark.ink(), 0.06 * pitch)));
            }
            // A light rim shows the sign on dark tiles too.
            _ => shapes.push(Shape::Stroke(body.clone(), Pen::solid(Ink::Paper, 0.09 * pitch))),
        }
        shapes.push(Shape::Fill(body, mark.ink()));
    }

    fn badges(&self, shapes: &mut Vec<Shape>) {
        let (Some(badge), Placement { pitch, medium, .. }) = (&self.panel.badges, self.place)
        else {
            return;
        };
        let mut specks = Path::default();
        for (cell, text) in self.cells().filter_map(|cell| Some((cell, badge(cell)?))) {
            let has_label = self.panel.labels.as_ref().is_some_and(|label| label(cell).is_some());
            let (aside, height) = if has_label { (0.3, 0.26) } else { (0.0, 0.5) };
            let height = medium.legible(height * pitch / (text.len() as f32).sqrt());
            let radius = (0.65 * height).max(measure::width(&text, height) / 2.0 + 0.15 * height);
            let [x, y] = self.centre(cell);
            let [x, y] = [x + aside * pitch, y - aside * pitch];
            if medium == Medium::Screen && pitch < SMALLEST_BADGED {
                specks.circle([x, y], radius);
                continue;
            }
            let disc = Path::of(|path| path.circle([x, y], radius));
            shapes.push(Shape::Stroke(disc.clone(), Pen::solid(Ink::Paper, 0.05 * pitch)));
            shapes.push(Shape::Fill(disc, Ink::Accent));
            shapes.push(Shape::centred(text, [x, y], height, Ink::Paper));
        }
        shapes.push(Shape::Fill(specks, Ink::Accent));
    }

    fn labels(&self, shapes: &mut Vec<Shape>) {
        let (Some(label), Placement { pitch, medium, .. }) = (&self.panel.labels, self.place)
        else {
            return;
        };
        if medium == Medium::Screen && pitch < SMALLEST_LABELLED {
            return;
        }
        for (cell, text) in self.cells().filter_map(|cell| Some((cell, label(cell)?))) {
            if medium == Medium::Screen || pitch >= room_for(&text) {
                let height = medium.legible(pitch * (1.1 / text.len() as f32).min(0.5));
                let ink = if self.panel.ink(cell).is_dark() { Ink::Paper } else { Ink::Text };
                shapes.push(Shape::centred(text, self.centre(cell), height, ink));
            }
        }
    }
}
