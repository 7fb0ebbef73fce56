//! A panel as tiles and the lines between them.

use std::ops::Range;

use super::panel::Paint;
use super::shape::{Medium, Path, Pen, Placement, Shape};
use super::{Ink, Panel};
use crate::Cell;

/// Some of a panel's cells, and where the panel lies.
#[derive(Clone)]
pub(super) struct Tiles<'a> {
    pub panel: &'a Panel,
    pub place: Placement,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl<'a> Tiles<'a> {
    pub fn draw(&self, shapes: &mut Vec<Shape<'a>>) {
        let (panel, pitch) = (self.panel, self.place.pitch);
        // A printer would speckle a tint as pale as a white cell's.
        let is_printed = self.place.medium == Medium::Paper;
        let tint = |ink| if is_printed && ink == Ink::White { Ink::Paper } else { ink };
        shapes.push(Shape::Fill(self.runs(|_| true), tint(panel.ground)));
        for (cells, paint) in &panel.layers {
            if let Paint::Fill(ink) = *paint {
                shapes.push(Shape::Fill(self.runs(|cell| cells.get(cell)), tint(ink)));
            }
        }
        self.lines(shapes);
        if !panel.walls.is_empty() {
            let walls = self.edges(|a, b| panel.walls.binary_search(&[a, b]).is_ok());
            shapes
                .push(Shape::Stroke(walls, Pen::solid(Ink::Alert, (pitch / 5.0).clamp(1.5, 8.0))));
        }
        if let Some(rows) = &panel.framed_rows {
            let (start, end) = (
                self.place.corner_of(rows.start, 0),
                self.place.corner_of(rows.end, panel.size.width()),
            );
            let frame = Path::of(|path| path.rectangle(start, end));
            let width = (pitch / 9.0).max(1.5);
            shapes.push(Shape::Stroke(frame.clone(), Pen::solid(Ink::Paper, 1.8 * width)));
            shapes.push(Shape::Stroke(frame, Pen::solid(Ink::Accent, width)));
        }
    }

    /// Thin lines between cells, at least 3:1 against them, and bold ones round each region.
    fn lines(&self, shapes: &mut Vec<Shape>) {
        let (panel, Placement { pitch, medium, .. }) = (self.panel, self.place);
        let ink = self.tabulated(|cell| panel.size.contains(cell).then(|| panel.ink(cell)));
        let line_between = |a, b| match [ink(a), ink(b)] {
            [None | Some(Ink::Paper), None | Some(Ink::Paper)] => {
                let is_on_board = panel.size.contains(a) || panel.size.contains(b);
                (panel.is_squared && is_on_board).then_some(Ink::Pencil)
            }
            [Some(a), Some(b)] if a.is_dark() && b.is_dark() => Some(Ink::LightRule),
            _ => Some(Ink::Rule),
        };
        let thin = medium.hairline().min(pitch / 4.0);
        for ink in [Ink::Pencil, Ink::LightRule, Ink::Rule] {
            let lines = self.edges(|a, b| line_between(a, b) == Some(ink));
            shapes.push(Shape::Stroke(lines, Pen::solid(ink, thin)));
        }
        let region = self.tabulated(|cell| match &panel.regions {
            Some(region) => panel.size.contains(cell).then(|| region(cell)).flatten(),
            None => ink(cell).is_some_and(|ink| ink != Ink::Paper).then_some(0),
        });
        let bold = match panel.regions {
            Some(_) => (pitch / 12.0).max(2.5 * thin).min(pitch / 2.5),
            None => (pitch / 24.0).max(1.5 * thin),
        };
        let (outlines, bold) = (self.edges(|a, b| region(a) != region(b)), bold.min(4.0 * thin));
        shapes.push(Shape::Stroke(outlines, Pen::solid(Ink::Text, bold)));
    }

    /// Asks once about each cell and each that borders on them, and then looks the answers up.
    fn tabulated<T: Copy>(&self, ask: impl Fn(Cell) -> T) -> impl Fn(Cell) -> T {
        let [top, left] = [self.rows.start, self.cols.start].map(|start| start.wrapping_sub(1));
        let (height, width) = (self.rows.len() + 2, self.cols.len() + 2);
        let cell = |at| Cell::new(top.wrapping_add(at / width), left.wrapping_add(at % width));
        let table: Vec<_> = (0..height * width).map(cell).map(ask).collect();
        move |cell| table[cell.row.wrapping_sub(top) * width + cell.col.wrapping_sub(left)]
    }

    /// A rectangle over each run of chosen cells in a row.
    pub fn runs(&self, is_chosen: impl Fn(Cell) -> bool) -> Path {
        let mut path = Path::default();
        for row in self.rows.clone() {
            for run in runs_in(self.cols.clone(), |col| is_chosen(Cell { row, col })) {
                path.rectangle(
                    self.place.corner_of(row, run.start),
                    self.place.corner_of(row + 1, run.end),
                );
            }
        }
        path
    }

    /// A line along each run of edges that `is_chosen` picks by the cells on their two sides.
    pub fn edges(&self, is_chosen: impl Fn(Cell, Cell) -> bool) -> Path {
        let mut path = Path::default();
        for row in self.rows.start..=self.rows.end {
            let across = |col| is_chosen(Cell::new(row.wrapping_sub(1), col), Cell { row, col });
            for run in runs_in(self.cols.clone(), across) {
                path.line(self.place.corner_of(row, run.start), self.place.corner_of(row, run.end));
            }
        }
        for col in self.cols.start..=self.cols.end {
            let across = |row| is_chosen(Cell::new(row, col.wrapping_sub(1)), Cell { row, col });
            for run in runs_in(self.rows.clone(), across) {
                path.line(self.place.corner_of(run.start, col), self.place.corner_of(run.end, col));
            }
        }
        path
    }
}

/// The longest runs of chosen places.
fn runs_in(
    mut places: Range<usize>,
    is_chosen: impl Fn(usize) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let last = places.end;
    std::iter::from_fn(move || {
        let start = places.find(|&place| is_chosen(place))?;
        Some(start..places.find(|&place| !is_chosen(place)).unwrap_or(last))
    })
}
