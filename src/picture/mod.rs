//! One drawing for each answer, written as SVG or PNG.
//!
//! ```
//! use twotone::puzzle::Puzzle;
//! use twotone::{Search, puzzles::flip::Flip};
//!
//! let puzzle: Flip = "#..#.".parse()?;
//! let mut svg = Vec::new();
//! puzzle.answer(Search::UNLIMITED)?.picture()?.titled("Five by five").write_svg(&mut svg)?;
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod embedded;
mod ink;
mod layout;
pub(crate) mod measure;
mod overlay;
mod panel;
mod pixels;
mod print;
#[cfg(feature = "raster")]
mod raster;
mod rulers;
pub(crate) mod shape;
mod signs;
pub(crate) mod svg;
#[cfg(test)]
mod tests;
mod tiles;
mod window;

use std::io::{self, BufWriter, Write};

pub use embedded::png_like_svg;
pub use ink::Ink;
pub(crate) use panel::{Mark, Panel};
pub(crate) use print::Print;
pub use shape::{Pen, Step};
pub use window::{BoardLayout, Canvas, Window};

use crate::{Limit, Size};

/// Boards side by side, with a title above and a caption below.
///
/// A board of up to 65,536 cells, with sides up to 1,024, is drawn as tiles. A larger one falls to
/// a pixel a cell, and its PNG is those pixels alone.
#[derive(Default)]
pub struct Picture {
    title: Option<String>,
    panels: Vec<Panel>,
    caption: Option<String>,
    /// The puzzle that it is of, as JSON.
    held: Option<String>,
}

impl Picture {
    /// The most cells in a board that is drawn.
    pub const MAX_CELLS: u64 = 1 << 30;
    /// The most boards on a sheet.
    pub const MAX_BOARDS: u64 = 2000;
    /// The most cells on a sheet, where each board takes the room of the largest.
    pub const MAX_SHEET_CELLS: u64 = 1 << 20;

    /// The most cells in a board that is drawn as tiles.
    pub(crate) const MAX_TILES: usize = 1 << 16;

    /// Refuses a board that is too large to draw. Puzzles ask before they build any layer.
    pub(crate) fn check_size(size: Size) -> Result<(), Limit> {
        Limit::check("cells in a picture", size.area(), Self::MAX_CELLS)
    }

    pub(crate) fn new(panels: impl IntoIterator<Item = Panel>) -> Self {
        Self { panels: panels.into_iter().collect(), ..Self::default() }
    }

    /// Puts a line above the boards.
    pub fn titled(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Puts a sentence or two below the boards.
    pub fn captioned(self, caption: impl Into<String>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    /// Puts a puzzle's JSON in the files that it is written as.
    pub(crate) fn holding(self, json: String) -> Self {
        Self { held: Some(json), ..self }
    }

    /// The words below the boards.
    pub fn caption(&self) -> Option<&str> {
        self.caption.as_deref()
    }

    /// Adds another picture's boards under a heading, without their moves, to make a sheet of small
    /// ones. [`Picture::default`] is an empty sheet.
    pub fn add(&mut self, other: Self, heading: &str) -> Result<(), Limit> {
        let boards = (self.panels.len() + other.panels.len()) as u64;
        let ([width, height], [other_width, other_height]) =
            (self.largest_board(), other.largest_board());
        let cells = boards * width.max(other_width) as u64 * height.max(other_height) as u64;
        Limit::check("boards in a picture", boards, Self::MAX_BOARDS)?;
        Limit::check("cells in a picture of many boards", cells, Self::MAX_SHEET_CELLS)?;
        self.panels.extend(other.panels.into_iter().map(|panel| {
            let heading =
                panel.heading.as_ref().map_or(heading.into(), |own| format!("{heading}: {own}"));
            Panel { motion: None, ..panel.headed(heading) }
        }));
        Ok(())
    }

    /// Writes it as SVG. `out` needs no buffer.
    pub fn write_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        let words = [&self.title, &self.caption].into_iter().flatten().map(String::as_str);
        let mut out = BufWriter::with_capacity(1 << 16, out);
        svg::write(
            &self.draw(),
            &words.collect::<Vec<_>>().join(" — "),
            self.held.as_deref(),
            &mut out,
        )?;
        out.flush()
    }

    /// It as SVG.
    pub fn to_svg(&self) -> String {
        crate::text::to_string(|out| self.write_svg(out))
    }

    /// Writes it as PNG. `out` needs no buffer.
    #[cfg(feature = "raster")]
    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let draw = |out: &mut dyn Write| match self.is_tiled() {
            true => raster::write_png(&self.draw(), out),
            false => pixels::write_png(&self.panels, out),
        };
        let Some(json) = &self.held else { return draw(out) };
        let mut png = Vec::new();
        draw(&mut png)?;
        out.write_all(&embedded::png_holding(&png, json))
    }
}
