//! A figure with each cell as N × N cells, and back.

use std::iter::repeat_n;

use super::{Cut, CutRules};
use crate::grid::bits;
use crate::{Error, Grid, Limit, Size};

/// As for a search's box.
const MAX_SCALED_CELLS: u64 = 1 << 26;

impl Cut {
    /// The size of the figure as it was drawn.
    pub(super) fn drawn_size(&self) -> Size {
        let scale = self.rules.scale.get();
        Size::of(self.figure.height() / scale, self.figure.width() / scale)
    }

    /// The figure and its marks as they were drawn, under the default rules.
    pub(super) fn unscaled(self) -> Result<Self, Error> {
        Ok(Self { rules: CutRules::default(), ..self.rescaled(1)? })
    }

    /// The same figure and marks at another scale, which the rules do not yet say.
    pub(super) fn rescaled(self, to: usize) -> Result<Self, Error> {
        let (from, drawn) = (self.rules.scale.get(), self.drawn_size());
        if from == to {
            return Ok(self);
        }
        let [height, width] = [drawn.height(), drawn.width()].map(|side| side.saturating_mul(to));
        let cells = (height as u64).saturating_mul(width as u64);
        Limit::check("cells in a scaled grid", cells, MAX_SCALED_CELLS)?;
        let size =
            Size::new(height, width).map_err(|error| Error::Rule(format!("--scale: {error}")))?;
        let scaled = |grid: &Grid| {
            let mut scaled = Grid::white(size);
            let stride = scaled.stride();
            let bands = scaled.words_mut().chunks_mut(to * stride);
            for (band, row) in bands.zip(grid.rows().step_by(from)) {
                for col in bits::ones(row).filter(|col| col % from == 0) {
                    bits::toggle_all(band, col / from * to..(col / from + 1) * to);
                }
                (1..to).for_each(|copy| band.copy_within(..stride, copy * stride));
            }
            scaled
        };
        let drawn = self.marks().filter(|(cell, _)| cell.row % from == 0 && cell.col % from == 0);
        let mut letters = Vec::new();
        for row in drawn.collect::<Vec<_>>().chunk_by(|a, b| a.0.row == b.0.row) {
            let row: Vec<_> = row.iter().flat_map(|mark| repeat_n(mark.1, to)).collect();
            letters.extend(row.repeat(to));
        }
        let (figure, marked) = (scaled(&self.figure), self.marked.as_ref().map(scaled));
        Ok(Self { figure, marked, letters, ..self })
    }
}
