//! Half A of a figure, which may lie on its side.
//!
//! Each row of a grid takes a whole word, so a tall thin half is many times smaller on its side. It is
//! written from there a band at a time, and stood up only for a caller who asks for its grid.

use std::io;
use std::sync::OnceLock;

use serde::{Serialize, Serializer};

use crate::Grid;
use crate::text::Writer;

#[derive(Clone, Debug)]
pub(super) enum Half {
    Upright(Grid),
    Laid { transposed: Grid, upright: OnceLock<Grid> },
}

impl Half {
    pub fn laid(transposed: Grid) -> Self {
        Self::Laid { transposed, upright: OnceLock::new() }
    }

    pub fn grid(&self) -> &Grid {
        match self {
            Self::Upright(grid) => grid,
            Self::Laid { transposed, upright } => upright.get_or_init(|| transposed.transposed()),
        }
    }

    pub fn into_grid(self) -> Grid {
        match self {
            Self::Upright(grid) => grid,
            Self::Laid { transposed, .. } => transposed.transposed(),
        }
    }

    /// Writes the figure, with `A` for this half and `B` for the other.
    pub fn write(&self, figure: &Grid, out: &mut Writer) -> io::Result<()> {
        const SYMBOLS: [u8; 3] = *b".BA";
        let Self::Laid { transposed, .. } = self else {
            return out.layers(figure, self.grid(), SYMBOLS);
        };
        let mut band = vec![0; Grid::BAND * figure.stride()];
        figure.words().chunks(band.len()).enumerate().try_for_each(|(index, rows)| {
            let band = &mut band[..rows.len()];
            transposed.transpose_band(index, band);
            out.layered_rows([rows, band], figure.width(), SYMBOLS)
        })
    }
}

impl PartialEq for Half {
    fn eq(&self, other: &Self) -> bool {
        self.grid() == other.grid()
    }
}

impl Eq for Half {}

impl Serialize for Half {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.grid().serialize(serializer)
    }
}
