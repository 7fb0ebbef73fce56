//! Tiling the figure with one shape: an exact cover that fills the most cramped cell first.
//!
//! A dead end blames the tiles that took a cell's places away, and the search jumps back to the
//! latest of those (conflict-directed backjumping). Without that, a flaw in one corner of a large
//! figure would be met again under every tiling of the rest.

use super::board::{Board, OUTSIDE};
use super::tree::Meter;
use crate::Stopped;
use crate::grid::Point;

const FREE: u32 = u32::MAX;
/// How many cells after the first free one are looked at for a cramped one.
const WINDOW: usize = 192;
const MOST_TROUBLED: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pause {
    Tiled,
    /// At a dead end, so that the caller may turn to something else.
    Resting,
    Exhausted,
}

/// A tile is named by the place of its first cell, times 8, plus its pose.
pub(super) struct Tiling {
    /// For each different orientation of the shape, the offsets of its cells from the first.
    poses: Vec<Vec<u32>>,
    /// At each place, the poses that can start there on the empty board, and those that still can.
    possible: Vec<u8>,
    open: Vec<u8>,
    /// How many open tiles cover each place.
    options: Vec<u32>,
    /// The level whose tile covers each place.
    owner: Vec<u32>,
    /// The way that each place was last covered. It is tried first, so that what a jump undoes
    /// for no fault of its own is laid again as it was.
    last_way: Vec<u16>,
    /// The cells of the latest dead ends, the newest last. They are filled before any other.
    troubled: Vec<u32>,
    /// The tiles that were closed, in order.
    closed: Vec<u32>,
    /// Cells as they came down to one option.
    forced: Vec<u32>,
    marks: Marks,
    /// Level 0 is the given tile.
    levels: Vec<Level>,
    /// The levels that have had a tiling below them. They may not be jumped over.
    fruitful: usize,
    pub dead_ends: u64,
}

#[derive(Clone, Copy, Default)]
struct Marks {
    /// The forced cells before this are covered, and so are the board's cells before the other.
    next_forced: usize,
    first_free: usize,
}

struct Level {
    cell: u32,
    /// The ways to cover the cell are tried from this one on, round to the one before it.
    first_way: usize,
    tried: usize,
    tile: Option<u32>,
    closed: usize,
    forced: usize,
    marks: Marks,
    /// The earlier levels that share the blame for the tiles that failed here.
    blame: Vec<u32>,
}

impl Tiling {
    /// Starts with the shape laid at `root`, unless that plainly fails. Each `attempt` tries the
    /// poses in another order.
    pub fn new(
        board: &Board,
        root: u32,
        shape: &[Point],
        attempt: usize,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stopped> {
        let mut poses: Vec<Vec<Point>> = Vec::new();
        for orientation in &board.orientations {
            let mut pose: Vec<Point> = shape.iter().map(|&cell| orientation.apply(cell)).collect();
            pose.sort_unstable();
            let first = pose[0];
            pose.iter_mut().for_each(|cell| *cell = *cell - first);
            if !poses.contains(&pose) {
                poses.push(pose);
            }
        }
        let turns = attempt % poses.len();
        poses.rotate_right(turns);
        let first =
            shape.iter().min().map_or(root, |&first| root.wrapping_add(board.offset(first)));
        let offsets = |pose: &Vec<Point>| pose.iter().map(|&cell| board.offset(cell)).collect();
        let poses: Vec<Vec<u32>> = poses.iter().map(offsets).collect();

        let places = board.kinds.len();
        let (mut possible, mut options) = (vec![0; places], vec![0; places]);
        let mut forced = Vec::new();
        meter.spend(1000 + places / 4)?;
        for &start in &board.cells {
            meter.spend(poses.len() * (4 + shape.len()))?;
            for (number, pose) in poses.iter().enumerate() {
                let cells = pose.iter().map(|&offset| start.wrapping_add(offset));
                if cells.clone().all(|cell| board.kind(cell) != OUTSIDE)
                    && board.is_fair(cells.clone())
                {
                    possible[start as usize] |= 1 << number;
                    cells.for_each(|cell| options[cell as usize] += 1);
                }
            }
            // A tile starts at its first cell, so this cell has all its options by now.
            match options[start as usize] {
                0 => return Ok(None),
                1 => forced.push(start),
                _ => {}
            }
        }
        let mut tiling = Self {
            poses,
            open: possible.clone(),
            possible,
            options,
            owner: vec![FREE; places],
            last_way: vec![0; places],
            troubled: Vec::new(),
            closed: Vec::new(),
            forced,
            marks: Marks::default(),
            levels: Vec::new(),
            fruitful: 0,
            dead_ends: 0,
        };
        tiling.descend(root);
        let stuck = tiling.lay(first * 8 + turns as u32);
        Ok(stuck.is_none().then(|| {
            let cell = tiling.most_cramped(board);
            cell.into_iter().for_each(|cell| tiling.descend(cell));
            tiling
        }))
    }

    /// Searches on from where it paused.
    pub fn advance(&mut self, board: &Board, meter: &mut Meter) -> Result<Pause, Stopped> {
        while self.levels.len() > 1 {
            self.lift();
            let Some(tile) = self.next_tile() else {
                self.dead_ends += 1;
                meter.spend(30 * board.part_size + self.jump_back())?;
                return Ok(Pause::Resting);
            };
            let before = self.closed.len();
            let next = self.lay(tile).or_else(|| self.most_cramped(board));
            meter.spend(150 + 3 * board.part_size * (self.closed.len() - before))?;
            let Some(cell) = next else {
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
            .for_each(|(label, &cell)| *label = self.owner[cell as usize]);
    }

    fn descend(&mut self, cell: u32) {
        let (closed, forced) = (self.closed.len(), self.forced.len());
        self.levels.push(Level {
            cell,
            first_way: self.last_way[cell as usize].into(),
            tried: 0,
            tile: None,
            closed,
            forced,
            marks: self.marks,
            blame: Vec::new(),
        });
    }

    fn most_cramped(&mut self, board: &Board) -> Option<u32> {
        let is_free = |&cell: &u32| self.owner[cell as usize] == FREE;
        while let Some(&cell) = self.forced.get(self.marks.next_forced) {
            self.marks.next_forced += 1;
            if is_free(&cell) {
                return Some(cell);
            }
        }
        if let Some(&cell) = self
            .troubled
            .iter()
            .rev()
            .filter(|cell| is_free(cell))
            .min_by_key(|&&cell| self.options[cell as usize])
        {
            return Some(cell);
        }
        self.marks.first_free += board.cells[self.marks.first_free..].iter().position(is_free)?;
        let near = board.cells[self.marks.first_free..].iter().take(WINDOW).copied();
        // A covered cell has no options, which wraps round to the most.
        near.min_by_key(|&cell| self.options[cell as usize].wrapping_sub(1))
    }

    /// The tiles among `starts` that cover a cell, with their numbers among all the ways to cover it.
    #[inline(always)]
    fn covering(
        &self,
        cell: u32,
        starts: &[u8],
        from: usize,
    ) -> impl Iterator<Item = (usize, u32)> {
        let size = self.poses[0].len();
        let poses = self.poses.iter().enumerate().skip(from / size);
        poses.flat_map(move |(pose, offsets)| {
            let skipped = from.saturating_sub(pose * size);
            (skipped..size).filter_map(move |index| {
                let start = cell.wrapping_sub(offsets[index]);
                (starts.get(start as usize)? >> pose & 1 == 1)
                    .then(|| (pose * size + index, start * 8 + pose as u32))
            })
        })
    }

    fn next_tile(&mut self) -> Option<u32> {
        let level = self.levels.last()?;
        let (ways, from) = (self.poses.len() * self.poses[0].len(), level.first_way + level.tried);
        let later = self.covering(level.cell, &self.open, from);
        let earlier = self
            .covering(level.cell, &self.open, from.saturating_sub(ways))
            .take_while(|&(way, _)| way < level.first_way);
        let (way, tile) = later.chain(earlier.map(|(way, tile)| (way + ways, tile))).next()?;
        let tried = way + 1 - level.first_way;
        self.levels.last_mut()?.tried = tried;
        Some(tile)
    }

    /// Lays the last level's tile, and returns a cell that nothing can cover now, if there is one.
    fn lay(&mut self, tile: u32) -> Option<u32> {
        let level = self.levels.len() - 1;
        self.levels[level].tile = Some(tile);
        for (way, cell) in (tile as usize % 8 * self.poses[0].len()..).zip(cells(&self.poses, tile))
        {
            (self.owner[cell], self.last_way[cell]) = (level as u32, way as u16);
        }
        for cell in cells(&self.poses, tile) {
            for (pose, offsets) in self.poses.iter().enumerate() {
                if self.options[cell] == 0 {
                    break;
                }
                for offset in offsets {
                    let start = (cell as u32).wrapping_sub(*offset);
                    let Some(open) =
                        self.open.get_mut(start as usize).filter(|open| **open >> pose & 1 == 1)
                    else {
                        continue;
                    };
                    *open ^= 1 << pose;
                    self.closed.push(start * 8 + pose as u32);
                    let mut stuck = None;
                    for other in offsets.iter().map(|offset| start.wrapping_add(*offset)) {
                        let options = &mut self.options[other as usize];
                        *options -= 1;
                        if *options <= 1 && self.owner[other as usize] == FREE {
                            self.forced.push(other);
                            stuck = stuck.or((*options == 0).then_some(other));
                        }
                    }
                    if stuck.is_some() {
                        return stuck;
                    }
                }
            }
        }
        None
    }

    /// Takes up the last level's tile, if it has one.
    fn lift(&mut self) {
        let Some(level) = self.levels.last_mut() else { return };
        let Some(tile) = level.tile.take() else { return };
        cells(&self.poses, tile).for_each(|cell| self.owner[cell] = FREE);
        for tile in self.closed.drain(level.closed..) {
            self.open[tile as usize / 8] |= 1 << (tile % 8);
            cells(&self.poses, tile).for_each(|cell| self.options[cell] += 1);
        }
        self.forced.truncate(level.forced);
        self.marks = level.marks;
    }

    /// Leaves the last level, which has no tile left, for the latest that is to blame. Returns the work done.
    fn jump_back(&mut self) -> usize {
        let Some(Level { cell, mut blame, .. }) = self.levels.pop() else { return 0 };
        if self.levels.len() < self.fruitful {
            self.fruitful = self.levels.len();
            return 0;
        }
        self.troubled.retain(|&other| other != cell);
        self.troubled.push(cell);
        if self.troubled.len() > MOST_TROUBLED {
            self.troubled.remove(0);
        }
        let blocker = |(_, tile)| cells(&self.poses, tile).map(|cell| self.owner[cell]).min();
        blame.extend(
            self.covering(cell, &self.possible, 0)
                .filter_map(blocker)
                .filter(|&level| level != FREE),
        );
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

#[inline(always)]
fn cells(poses: &[Vec<u32>], tile: u32) -> impl Iterator<Item = usize> {
    poses[tile as usize % 8].iter().map(move |&offset| (tile / 8).wrapping_add(offset) as usize)
}
