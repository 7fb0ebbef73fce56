//! A figure as runs of cells along its rows, which is the fast way to ask what is connected.

use crate::grid::bits;
use crate::{Cell, Grid, Limit};

const MOST_RUNS: u64 = 1 << 27;

#[derive(Clone, Copy)]
struct Run {
    row: u32,
    start: u32,
    end: u32,
}

impl Run {
    /// Whether all of this run comes before the cells below `other`, or above it, in a given row.
    fn ends_before(self, row: u32, other: Self) -> bool {
        (self.row, self.end) <= (row, other.start)
    }
}

/// In reading order.
pub(super) struct Runs(Vec<Run>);

impl Runs {
    pub fn of(grid: &Grid) -> Result<Self, Limit> {
        let mut runs = Vec::new();
        for (row, words) in (0..).zip(grid.rows()) {
            let (mut start, mut before) = (None, 0);
            for (index, &word) in words.iter().chain([&0]).enumerate() {
                for bit in bits::ones_of(word ^ (word << 1 | before >> 63)) {
                    let col = (64 * index + bit) as u32;
                    match start.take() {
                        None => start = Some(col),
                        Some(start) => runs.push(Run { row, start, end: col }),
                    }
                }
                before = word;
            }
            Limit::check("runs of cells along the rows of a figure", runs.len() as u64, MOST_RUNS)?;
        }
        Ok(Self(runs))
    }

    /// Shows `visit` each run with each that it touches in the row above, in reading order.
    fn each_contact(&self, mut visit: impl FnMut(usize, usize)) {
        let (runs, mut first) = (&self.0, 0);
        for (lower, &run) in runs.iter().enumerate() {
            let Some(above) = run.row.checked_sub(1) else { continue };
            while runs[first].ends_before(above, run) {
                first += 1;
            }
            let touches = |&upper: &usize| runs[upper].row == above && runs[upper].start < run.end;
            (first..lower).take_while(touches).for_each(|upper| visit(upper, lower));
        }
    }

    /// The first cell and the size of each island, in reading order.
    pub fn islands(&self) -> impl Iterator<Item = (Cell, u64)> {
        let mut groups = Groups::new(self.0.len());
        self.each_contact(|upper, lower| groups.join(upper, lower));
        let mut sizes = vec![0; self.0.len()];
        for (index, run) in self.0.iter().enumerate() {
            sizes[groups.first(index)] += u64::from(run.end - run.start);
        }
        let firsts = self.0.iter().zip(sizes).filter(|&(_, size)| size > 0);
        firsts.map(|(run, size)| (Cell::new(run.row as usize, run.start as usize), size))
    }

    pub fn is_connected(&self) -> bool {
        self.islands().count() == 1
    }

    /// A connected half of a figure that a half turn keeps, if the turn has one. The figure has an
    /// even number of cells, and `half` starts white. This is the half without the first cell.
    ///
    /// Folding by the turn makes each run one with its image. A spanning tree of the folded figure
    /// lifts to two trees, which the turn exchanges. Conversely, a connected half folds onto the whole.
    pub fn unfold(mut self, mut half: Grid) -> Option<Grid> {
        if self.0.len() % 2 == 1 {
            let index = self.0.len() / 2;
            let run = self.0[index];
            self.0[index].end = run.start.midpoint(run.end);
            self.0.insert(index + 1, Run { start: self.0[index].end, ..run });
        }
        let last = self.0.len() - 1;
        let mut groups = Groups::new(last + 1);
        self.each_contact(|upper, lower| {
            if groups.first(upper) != groups.first(last - lower) {
                groups.join(upper, lower);
                groups.join(last - upper, last - lower);
            }
        });
        let second = groups.first(last);
        for (index, run) in self.0.iter().enumerate() {
            match groups.first(index) {
                0 => {}
                group if group == second => (run.start..run.end)
                    .for_each(|col| half.toggle((run.row as usize, col as usize))),
                _ => return None,
            }
        }
        Some(half)
    }
}

/// Union-find, in which each group is led by its first member.
pub(super) struct Groups(Vec<u32>);

impl Groups {
    pub fn new(members: usize) -> Self {
        Self((0..members as u32).collect())
    }

    #[inline]
    pub fn first(&mut self, mut member: usize) -> usize {
        while self.0[member] as usize != member {
            self.0[member] = self.0[self.0[member] as usize];
            member = self.0[member] as usize;
        }
        member
    }

    #[inline]
    pub fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.first(a), self.first(b));
        self.0[a.max(b)] = a.min(b) as u32;
    }
}
