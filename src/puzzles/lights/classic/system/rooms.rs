//! A board that its holes part into rooms. No press reaches from one into another, so each is solved
//! as a board of its own, and the time grows with the area alone.

use std::ops::Range;

use super::{KeyRows, System};
use crate::grid::bits::{self, words_for};
use crate::grid::{Run, Runs};
use crate::puzzles::lights::classic::Classic;
use crate::search::Meter;
use crate::{Cell, Error, Grid, Search, Size, Stopped};

/// A smaller board is solved more quickly in one piece.
const MIN_CELLS: u64 = 4096;
/// Each hole may end a run of cells, which takes 16 bytes.
const MAX_HOLES: u64 = 1 << 25;

pub(crate) struct Rooms<'a> {
    lights: &'a Classic,
    runs: Vec<Run>,
}

/// One room, within the least rectangle that holds it.
pub(crate) struct Room<'r> {
    runs: &'r [Run],
    corner: Cell,
    size: Size,
}

impl<'a> Rooms<'a> {
    /// The rooms of a flat board, unless one is most of it, or they wind round each other.
    pub fn of(lights: &'a Classic, search: Search) -> Result<Option<Self>, Stopped> {
        let (area, meter) = (lights.size.area(), &mut Meter::new(search));
        let is_suited =
            |holes: &&Grid| !lights.torus && area >= MIN_CELLS && holes.count() <= MAX_HOLES;
        let Some(mut open) = lights.holes.as_ref().filter(is_suited).cloned() else {
            return Ok(None);
        };
        open.invert();
        let rooms = match Runs::of(&open, meter) {
            Ok(runs) => Self { lights, runs: runs.by_island(meter)? },
            Err(Error::Stopped(stopped)) => return Err(stopped),
            Err(_) => return Ok(None),
        };
        let areas = || rooms.iter().map(|room| room.size.area());
        let are_apart =
            areas().max().is_some_and(|most| 2 * most <= area) && areas().sum::<u64>() <= 8 * area;
        Ok(are_apart.then_some(rooms))
    }

    pub fn iter(&self) -> impl Iterator<Item = Room<'_>> {
        self.runs.chunk_by(|a, b| a.island == b.island).map(|runs| {
            let (top, bottom) = (runs[0].row, runs[runs.len() - 1].row + 1);
            let ends =
                |(left, right): (u32, u32), run: &Run| (left.min(run.start), right.max(run.end));
            let (left, right) = runs.iter().fold((u32::MAX, 0), ends);
            let size = Size::of((bottom - top) as usize, (right - left) as usize);
            Room { runs, corner: Cell::new(top as usize, left as usize), size }
        })
    }

    /// A room as a board of its own.
    pub fn board(&self, room: &Room) -> Classic {
        let mut holes = room.grid_of(|_| true);
        holes.invert();
        let holes = Some(holes).filter(|holes| holes.count() > 0);
        Classic { holes, ..Classic::new(room.part_of(&self.lights.lit)) }
    }

    /// Solves each.
    pub fn solve(self, search: Search) -> Result<InRooms<'a>, Error> {
        let (mut solution, mut nullities) = (Some(Grid::white(self.lights.size)), Vec::new());
        let (mut meter, mut nullity, mut suspects) = (Meter::new(search), 0, None);
        for room in self.iter() {
            meter.spend(2000 + room.size.area() as usize)?;
            let board = self.board(&room);
            let solutions = board.solve(search)?;
            let patterns = nullity..nullity + solutions.nullity();
            nullities.push(patterns.len());
            nullity = patterns.end;
            match (solutions.first(), &mut solution) {
                (Some(presses), Some(all)) => room.put(&presses.to_grid()?, all),
                _ => (solution, suspects) = (None, suspects.or(Some(patterns))),
            }
        }
        Ok(InRooms {
            rooms: self,
            solution,
            nullities,
            nullity,
            suspects: suspects.unwrap_or_default(),
        })
    }
}

impl Room<'_> {
    /// Its part of a grid of the whole board's size.
    pub fn part_of(&self, whole: &Grid) -> Grid {
        self.grid_of(|cell| whole.get(cell))
    }

    /// Makes `part` its part of such a grid.
    pub fn put(&self, part: &Grid, whole: &mut Grid) {
        self.cells().for_each(|(cell, own)| whole.set(cell, part.get(own)));
    }

    fn grid_of(&self, is_black: impl Fn(Cell) -> bool) -> Grid {
        let mut part = Grid::white(self.size);
        self.cells().for_each(|(cell, own)| part.set(own, is_black(cell)));
        part
    }

    /// Where each cell is on the board, and in the room's own rectangle.
    fn cells(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let own = |cell: Cell| Cell::new(cell.row - self.corner.row, cell.col - self.corner.col);
        self.runs.iter().flat_map(Run::cells).map(move |cell| (cell, own(cell)))
    }
}

/// The solved rooms. The basis of the quiet patterns is theirs, one room after another.
pub(crate) struct InRooms<'a> {
    rooms: Rooms<'a>,
    solution: Option<Grid>,
    nullities: Vec<usize>,
    nullity: usize,
    /// The patterns of the first room that has no solution.
    suspects: Range<usize>,
}

impl System for InRooms<'_> {
    fn solution(&self) -> Option<KeyRows> {
        Some(self.solution.as_ref()?.words().to_vec())
    }

    fn nullity(&self) -> usize {
        self.nullity
    }

    fn suspects(&self) -> Range<usize> {
        self.suspects.clone()
    }

    fn quiet_pattern(&self, choice: &[u64]) -> KeyRows {
        let (mut pattern, mut first) = (Grid::white(self.rooms.lights.size), 0);
        for (room, &nullity) in self.rooms.iter().zip(&self.nullities) {
            let mut own = vec![0; words_for(nullity)];
            let chosen = (0..nullity).filter(|index| bits::get(choice, first + index));
            chosen.for_each(|index| bits::toggle(&mut own, index));
            first += nullity;
            if bits::any(&own) {
                let board = self.rooms.board(&room);
                let solutions = board.solve(Search::UNLIMITED).expect("it has been solved before");
                let part = solutions.quiet_sum(&own).to_grid().expect("the whole board is held");
                room.put(&part, &mut pattern);
            }
        }
        pattern.words().to_vec()
    }
}
