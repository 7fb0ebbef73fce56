//! Counting the tilings of one shape by dynamic programming over a broken profile.
//!
//! In go the shape's placements; out comes the number of tilings. Cells are covered in order, and the
//! state is the set of later cells that the tiles so far reach into. A free cell is covered by each
//! tile that starts there and misses that set.
//!
//! ```text
//! AABC    With the first five cells done, the state of this domino tiling is `0111`: the
//! D.BC    next cell is free, and B, C and D cover the three after it.
//! D...
//! ```
//!
//! The tilings that a symmetry keeps are counted in the same way, for Burnside's lemma. Each orbit of
//! cells is then one cell, and each orbit of tiles one tile.

use num_bigint::BigUint;

use super::figure::{OUTSIDE, PaddedFigure};
use super::placements::Placements;
use super::table::{State, Table};
use crate::search::Meter;
use crate::{Error, Stopped};

pub(super) struct ProfileSweep {
    /// Each tile's first cell in the order of the sweep, and a bit for each of its cells from there on.
    tiles: Vec<(u32, State)>,
    cells: u32,
    /// The cells and the tiles that have been passed.
    done: (u32, usize),
    table: Table,
}

impl ProfileSweep {
    /// For the tilings that a permutation of the cells keeps, or all of them. `None` if a tile
    /// reaches too far for a state.
    pub fn new(
        figure: &PaddedFigure,
        placements: &Placements,
        symmetry: Option<&[u32]>,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stopped> {
        let mut ranks = vec![0; figure.kinds.len()];
        (0..).zip(&figure.cells).for_each(|(rank, &cell)| ranks[cell as usize] = rank);
        let image = |rank: u32| symmetry.map_or(rank, |images| images[rank as usize]);
        let mut along = |by_columns: bool| {
            let (mut orbits, mut cells) = (vec![u32::MAX; figure.cells.len()], 0);
            for place in figure.places(by_columns).filter(|&place| figure.kind(place) != OUTSIDE) {
                meter.spend(10)?;
                let (number, mut rank) = (cells, ranks[place as usize]);
                while orbits[rank as usize] == u32::MAX {
                    (orbits[rank as usize], rank, cells) = (number, image(rank), number + 1);
                }
            }
            let (mut tiles, mut own) = (Vec::new(), Vec::new());
            for tile in placements.tiles() {
                meter.spend(5 * figure.part_size)?;
                own.clear();
                own.extend(placements.cells(tile).map(|place| ranks[place]));
                if symmetry.is_none() || leads_its_orbit(&own, image) {
                    let numbers = own.iter().map(|&rank| orbits[rank as usize]);
                    let first = numbers.clone().min().unwrap_or_default();
                    let mut bits = numbers.map(|number| State::checked_shl(1, number - first));
                    let Some(mask) = bits.try_fold(0, |mask, bit| Some(mask | bit?)) else {
                        return Ok(None);
                    };
                    tiles.push((first, mask));
                }
            }
            meter.sort(&mut tiles, &|&tile| tile)?;
            Ok(Some(Self { tiles, cells, done: (0, 0), table: Table::new(0) }))
        };
        let reach = |sweep: &Self| {
            sweep.tiles.iter().map(|&(_, mask)| u64::from(mask.ilog2())).sum::<u64>()
        };
        Ok([along(false)?, along(true)?].into_iter().flatten().min_by_key(reach))
    }

    /// Sweeps on until the meter has counted `until`. Gives the count once it is known.
    pub fn advance(&mut self, until: u64, meter: &mut Meter) -> Result<Option<BigUint>, Error> {
        while self.done.0 < self.cells && self.table.len() > 0 {
            if meter.work() >= until {
                return Ok(None);
            }
            let (cell, rest) = (self.done.0, &self.tiles[self.done.1..]);
            let tiles = &rest[..rest.iter().take_while(|&&(first, _)| first == cell).count()];
            self.table.step(meter, |state, successors| match state & 1 {
                1 => successors.add(state >> 1),
                _ => {
                    let fitting = tiles.iter().filter(|&&(_, mask)| state & mask == 0);
                    fitting.for_each(|&(_, mask)| successors.add((state | mask) >> 1))
                }
            })?;
            self.done = (cell + 1, self.done.1 + tiles.len());
        }
        Ok(Some(self.table.total(|_| true)))
    }
}

/// Whether a tile can be in a tiling with all its images, and is the first of them.
fn leads_its_orbit(tile: &[u32], image: impl Fn(u32) -> u32) -> bool {
    let mut other = tile.to_vec();
    loop {
        other.iter_mut().for_each(|rank| *rank = image(*rank));
        other.sort_unstable();
        let overlaps = other.iter().any(|rank| tile.binary_search(rank).is_ok());
        if other == tile || overlaps || other[0] < tile[0] {
            return other == tile;
        }
    }
}
