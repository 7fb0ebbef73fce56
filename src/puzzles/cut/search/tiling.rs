//! Tiling the figure with one shape: an exact cover that fills the most cramped cell first.
//!
//! A dead end blames the tiles that took a cell's places away, and the search jumps back to the
//! latest of those (conflict-directed backjumping). Without that, a flaw in one corner of a large
//! figure would be met again under every tiling of the rest.

use super::board::Board;
use super::floor::{FREE, Floor, Moment, Tile};
use super::tree::Meter;
use crate::Stopped;
use crate::grid::Point;

/// How many cells after the first free one are looked at for a cramped one.
const WINDOW: usize = 192;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pause {
    Tiled,
    /// At a dead end, so that the caller may turn to something else.
    Resting,
    Exhausted,
}

pub(super) struct Tiling {
    floor: Floor,
    /// The way that each place was last covered. It is tried first, so that what a jump undoes
    /// for no fault of its own is laid again as it was.
    last_way: Vec<u16>,
    /// How many dead ends each place has been.
    trouble: Vec<u16>,
    cursors: Cursors,
    /// Level 0 is the given tile.
    levels: Vec<Level>,
    /// The levels that have had a tiling below them. They may not be jumped over.
    fruitful: usize,
    pub dead_ends: u64,
}

/// All is covered before these, in the forced cells and in the board's.
#[derive(Clone, Copy, Default)]
struct Cursors {
    forced: usize,
    cells: usize,
}

struct Level {
    cell: u32,
    /// The ways to cover the cell are tried from this one on, round to the one before it.
    first_way: u16,
    tried: u16,
    tile: Option<Tile>,
    moment: Moment,
    cursors: Cursors,
    /// The earlier levels that share the blame for the tiles that failed here.
    blame: Vec<u32>,
}

impl Tiling {
    /// Starts with the shape laid at `root`, unless that plainly fails. Each `attempt` tries the
    /// tiles in another order.
    pub fn new(
        board: &Board,
        root: u32,
        shape: &[Point],
        attempt: usize,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stopped> {
        let Some(floor) = Floor::new(board, shape, meter)? else { return Ok(None) };
        let first_way = (attempt * shape.len() % floor.ways()) as u16;
        let mut tiling = Self {
            floor,
            last_way: vec![first_way; board.kinds.len()],
            trouble: vec![0; board.kinds.len()],
            cursors: Cursors::default(),
            levels: Vec::new(),
            fruitful: 0,
            dead_ends: 0,
        };
        let start = shape.iter().map(|&step| root.wrapping_add(board.offset(step))).min();
        tiling.descend(root);
        if tiling.floor.lay(start.unwrap_or(root) * 8, 0).is_some() {
            return Ok(None);
        }
        tiling.most_cramped(board).into_iter().for_each(|cell| tiling.descend(cell));
        Ok(Some(tiling))
    }

    /// Searches on from where it paused.
    pub fn advance(&mut self, board: &Board, meter: &mut Meter) -> Result<Pause, Stopped> {
        while self.levels.len() > 1 {
            meter.spend(100 + 8 * self.floor.ways())?;
            self.lift();
            let Some(tile) = self.next_tile() else {
                self.dead_ends += 1;
                meter.spend(self.jump_back())?;
                return Ok(Pause::Resting);
            };
            let stuck = self.floor.lay(tile, self.levels.len() as u32 - 1);
            let Some(cell) = stuck.or_else(|| self.most_cramped(board)) else {
                self.fruitful = self.levels.len();
                return Ok(Pause::Tiled);
            };
            self.descend(cell);
        }
        Ok(Pause::Exhausted)
    }

    pub fn label(&self, board: &Board, labels: &mut [u32]) {
        labels
            .iter_mut()
            .zip(&board.cells)
            .for_each(|(label, &cell)| *label = self.floor.owner[cell as usize]);
    }

    fn descend(&mut self, cell: u32) {
        let (first_way, moment) = (self.last_way[cell as usize], self.floor.moment());
        self.levels.push(Level {
            cell,
            first_way,
            tried: 0,
            tile: None,
            moment,
            cursors: self.cursors,
            blame: Vec::new(),
        });
    }

    fn most_cramped(&mut self, board: &Board) -> Option<u32> {
        let Floor { owner, options, forced, .. } = &self.floor;
        let is_free = |&cell: &u32| owner[cell as usize] == FREE;
        while let Some(&cell) = forced.get(self.cursors.forced) {
            self.cursors.forced += 1;
            if is_free(&cell) {
                return Some(cell);
            }
        }
        self.cursors.cells += board.cells[self.cursors.cells..].iter().position(is_free)?;
        let near = board.cells[self.cursors.cells..].iter().take(WINDOW);
        // The fewest options for each dead end, and the first of those. A covered cell has none.
        let rank = |&cell: &u32| {
            let room = options[cell as usize].wrapping_sub(1) as f32
                / (f32::from(self.trouble[cell as usize]) + 4.0);
            u64::from(room.to_bits()) << 32 | u64::from(cell)
        };
        near.map(rank).min().map(|rank| rank as u32)
    }

    fn next_tile(&mut self) -> Option<Tile> {
        let (level, ways) = (self.levels.last_mut()?, self.floor.ways() as u16);
        while level.tile.is_none()
            && level.tried < ways
            && self.floor.options[level.cell as usize] > 0
        {
            let way = level.first_way + level.tried;
            level.tile =
                self.floor.open_tile(level.cell, way.checked_sub(ways).unwrap_or(way).into());
            level.tried += 1;
        }
        self.floor.cells(level.tile?).for_each(|(cell, way)| self.last_way[cell] = way as u16);
        level.tile
    }

    /// Takes up the last level's tile, if it has one.
    fn lift(&mut self) {
        if let Some(level) = self.levels.last_mut()
            && let Some(tile) = level.tile.take()
        {
            self.floor.lift(tile, level.moment);
            self.cursors = level.cursors;
        }
    }

    /// Leaves the last level, which has no tile left, for the latest that is to blame. Returns the
    /// work that this took.
    fn jump_back(&mut self) -> usize {
        let Some(Level { cell, mut blame, .. }) = self.levels.pop() else { return 0 };
        if self.levels.len() < self.fruitful {
            self.fruitful = self.levels.len();
            return 0;
        }
        self.trouble[cell as usize] = self.trouble[cell as usize].saturating_add(1);
        self.floor.blockers(cell, |level| blame.push(level));
        blame.sort_unstable();
        blame.dedup();
        let (work, culprit) = (10 * blame.len(), blame.pop().unwrap_or(0) as usize);
        while self.levels.len() > culprit + 1 {
            self.lift();
            self.levels.pop();
        }
        self.levels[culprit].blame.append(&mut blame);
        work
    }
}
