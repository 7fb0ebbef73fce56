//! Connected-component labelling by runs.
//!
//! A run is a stretch of cells in one row: `##.###` has two. Runs that touch are joined in a
//! union-find, which gives the figure's islands in time that grows with its runs, not its cells.

use super::{UnionFind, bits};
use crate::search::Meter;
use crate::{Cell, Error, Grid, Limit, Search, Stopped};

const MAX_RUNS: u64 = 1 << 27;
/// The work of one pass, for each run.
const RUN_WORK: usize = 5;

#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub row: u32,
    pub start: u32,
    pub end: u32,
    /// Runs of one island have the same number here, once [`Runs::by_island`] has found it.
    pub island: u32,
}

impl Run {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (self.start..self.end).map(|col| Cell::new(self.row as usize, col as usize))
    }

    /// Whether all of this run comes before the cells below `other`, or above it, in a given row.
    fn ends_before(self, row: u32, other: Self) -> bool {
        (self.row, self.end) <= (row, other.start)
    }
}

impl Grid {
    /// Whether its black cells are one island. This is for a grid that is too small to need a meter.
    pub(crate) fn is_connected(&self) -> bool {
        let meter = &mut Meter::new(Search::UNLIMITED);
        Runs::of(self, meter).is_ok_and(|runs| runs.is_connected(meter) == Ok(true))
    }
}

/// In reading order.
pub(crate) struct Runs(Vec<Run>);

impl Runs {
    pub fn of(grid: &Grid, meter: &mut Meter) -> Result<Self, Error> {
        let mut runs = Vec::new();
        for (row, words) in (0..).zip(grid.rows()) {
            let (mut start, mut before, earlier) = (None, 0, runs.len());
            for (index, &word) in words.iter().chain([&0]).enumerate() {
                for bit in bits::ones_of(word ^ (word << 1 | before >> 63)) {
                    let col = (64 * index + bit) as u32;
                    match start.take() {
                        None => start = Some(col),
                        Some(start) => runs.push(Run { row, start, end: col, island: 0 }),
                    }
                }
                before = word;
            }
            Limit::check("runs of cells along the rows of a figure", runs.len() as u64, MAX_RUNS)?;
            meter.spend(words.len() + RUN_WORK * (runs.len() - earlier))?;
        }
        Ok(Self(runs))
    }

    /// Shows `visit` each run with each that it touches in the row above, in reading order.
    fn each_contact(
        &self,
        meter: &mut Meter,
        mut visit: impl FnMut(usize, usize),
    ) -> Result<(), Stopped> {
        let (runs, mut first) = (&self.0, 0);
        for (lower, &run) in runs.iter().enumerate() {
            meter.spend(RUN_WORK)?;
            let Some(above) = run.row.checked_sub(1) else { continue };
            while runs[first].ends_before(above, run) {
                first += 1;
            }
            let touches = |&upper: &usize| runs[upper].row == above && runs[upper].start < run.end;
            (first..lower).take_while(touches).for_each(|upper| visit(upper, lower));
        }
        Ok(())
    }

    /// Shows `visit` the index of each run, and that of the first run of its island.
    fn each_joined(
        &self,
        meter: &mut Meter,
        mut visit: impl FnMut(usize, usize),
    ) -> Result<(), Stopped> {
        let mut sets = UnionFind::new(self.0.len());
        self.each_contact(meter, |upper, lower| sets.union(upper, lower))?;
        (0..self.0.len()).try_for_each(|index| {
            visit(index, sets.find(index));
            meter.spend(RUN_WORK)
        })
    }

    /// The runs of one island after another, each in reading order.
    pub fn by_island(self, meter: &mut Meter) -> Result<Vec<Run>, Stopped> {
        let mut runs = Vec::with_capacity(self.0.len());
        self.each_joined(meter, |index, first| {
            runs.push(Run { island: first as u32, ..self.0[index] })
        })?;
        meter.sort(&mut runs, &|run| (run.island, run.row, run.start))?;
        Ok(runs)
    }

    /// The first cell and the size of each island, in reading order.
    pub fn islands(
        &self,
        meter: &mut Meter,
    ) -> Result<impl Iterator<Item = (Cell, u64)> + use<'_>, Stopped> {
        let mut sizes = vec![0; self.0.len()];
        let length = |index: usize| u64::from(self.0[index].end - self.0[index].start);
        self.each_joined(meter, |index, first| sizes[first] += length(index))?;
        let firsts = self.0.iter().zip(sizes).filter(|&(_, size)| size > 0);
        Ok(firsts.map(|(run, size)| (Cell::new(run.row as usize, run.start as usize), size)))
    }

    pub fn is_connected(&self, meter: &mut Meter) -> Result<bool, Stopped> {
        let mut is_connected = !self.0.is_empty();
        self.each_joined(meter, |_, first| is_connected &= first == 0)?;
        Ok(is_connected)
    }

    /// A connected half of a figure that a half turn keeps, if the turn has one. The figure has an
    /// even number of cells, and `half` starts white. This is the half without the first cell.
    ///
    /// Folding by the turn makes each run one with its image. A spanning tree of the folded figure
    /// lifts to two trees, which the turn exchanges. Conversely, a connected half folds onto the whole.
    pub fn unfold(mut self, mut half: Grid, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        if self.0.len() % 2 == 1 {
            let index = self.0.len() / 2;
            let run = self.0[index];
            self.0[index].end = run.start.midpoint(run.end);
            self.0.insert(index + 1, Run { start: self.0[index].end, ..run });
        }
        let last = self.0.len() - 1;
        let mut sets = UnionFind::new(last + 1);
        self.each_contact(meter, |upper, lower| {
            if sets.find(upper) != sets.find(last - lower) {
                sets.union(upper, lower);
                sets.union(last - upper, last - lower);
            }
        })?;
        let second = sets.find(last);
        for (index, run) in self.0.iter().enumerate() {
            meter.spend(RUN_WORK)?;
            match sets.find(index) {
                0 => {}
                group if group == second => {
                    let cols = run.start as usize..run.end as usize;
                    bits::toggle_all(half.row_mut(run.row as usize), cols);
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(half))
    }
}
