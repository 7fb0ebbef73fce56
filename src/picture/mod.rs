//! One drawing for each answer, written as SVG or PNG.

mod ink;
mod panel;

pub(crate) use ink::Ink;
pub(crate) use panel::{Mark, Panel};

use crate::{Limit, Size};

/// Boards side by side, with a title above and a caption below.
pub struct Picture {
    title: Option<String>,
    panels: Vec<Panel>,
    caption: Option<String>,
}

impl Picture {
    /// The most cells in a board that is drawn.
    pub const MAX_CELLS: u64 = 1 << 30;

    /// Refuses a board that is too large to draw. Puzzles ask before they build any layer.
    pub(crate) fn check_size(size: Size) -> Result<(), Limit> {
        Limit::check("cells in a picture", size.area(), Self::MAX_CELLS)
    }

    pub(crate) fn new(panels: impl IntoIterator<Item = Panel>) -> Self {
        Self { title: None, panels: panels.into_iter().collect(), caption: None }
    }

    /// Puts a line above the boards.
    pub fn titled(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Puts a sentence or two below the boards.
    pub fn captioned(self, caption: impl Into<String>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }
}
