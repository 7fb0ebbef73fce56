//! A map under edit, a byte a cell, so that the effect of flipping one cell is quick to find.

use std::ops::Range;

use super::incumbent::{Finished, Incumbent};
use crate::grid::bits;
use crate::puzzles::mines::outcome::Argument;
use crate::puzzles::mines::score;
use crate::{Grid, Size};

/// What some flips do. Gain is score in the direction from the given map's to the target, and a
/// flip that restores a cell takes an edit back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Change {
    pub gain: i64,
    pub edits: i64,
}

impl std::ops::Sub for Change {
    type Output = Self;

    #[inline(always)]
    fn sub(self, earlier: Self) -> Self {
        Self { gain: self.gain - earlier.gain, edits: self.edits - earlier.edits }
    }
}

/// A *place* is an index in reading order, with a row of blanks above and below and one blank between
/// rows. So every cell has eight places around it, at fixed distances.
pub(super) struct EditBoard<'a> {
    pub given: &'a Grid,
    pub target: u64,
    /// 1 if the score must rise, and −1 if it must fall.
    pub sign: i8,
    /// The gain that reaches the target.
    pub wanted: i64,
    /// From the given map to the present one.
    pub total: Change,
    /// 1 for a mine, −1 for a free cell and 0 for a blank.
    cells: Vec<i8>,
    /// The same for the given map.
    start: Vec<i8>,
}

impl<'a> EditBoard<'a> {
    pub fn new(given: &'a Grid, target: u64, incumbent: &mut Incumbent) -> Result<Self, Finished> {
        let rise = target as i64 - score(given) as i64;
        // No edit gains more than 8. This much is known should the caller stop the search at once.
        incumbent.prove(rise.unsigned_abs().div_ceil(8), Argument::Neighbours)?;
        let mut start = vec![0; (given.height() + 2) * (given.width() + 1) + 1];
        let mut cells = vec![0; start.len()];
        for (words, row) in given.rows().zip(rows(given.size())) {
            spread(words, &mut start[row.clone()]);
            spread(words, &mut cells[row]);
            incumbent.spend(given.width())?;
        }
        let sign = if rise < 0 { -1 } else { 1 };
        Ok(Self { given, target, sign, wanted: rise.abs(), total: Change::default(), cells, start })
    }

    #[inline(always)]
    pub fn size(&self) -> Size {
        self.given.size()
    }

    /// From a place to the one below it.
    #[inline(always)]
    pub fn pitch(&self) -> usize {
        self.given.width() + 1
    }

    /// The number of places, blanks included.
    pub fn places(&self) -> usize {
        self.cells.len()
    }

    /// The places of each row's cells.
    pub fn rows(&self) -> impl Iterator<Item = Range<usize>> + Clone + use<> {
        rows(self.size())
    }

    /// The row and column of the cell at a place.
    #[inline(always)]
    pub fn cell(&self, at: usize) -> [usize; 2] {
        [at / self.pitch() - 1, at % self.pitch() - 1]
    }

    #[inline(always)]
    pub fn around(&self, at: usize) -> [usize; 8] {
        let (above, below) = (at - self.pitch(), at + self.pitch());
        [above - 1, above, above + 1, at - 1, at + 1, below - 1, below, below + 1]
    }

    /// The given map's cell: 1 for a mine, −1 for a free cell and 0 for a blank.
    #[inline(always)]
    pub fn given_at(&self, at: usize) -> i8 {
        self.start[at]
    }

    /// The same for every place.
    pub fn given_cells(&self) -> &[i8] {
        &self.start
    }

    /// The gain that is still missing, which is negative past the target.
    #[inline(always)]
    pub fn missing(&self) -> i64 {
        self.wanted - self.total.gain
    }

    /// What flipping a cell would do: its like neighbours become unlike, and the others like.
    #[inline(always)]
    pub fn change(&self, at: usize) -> Change {
        let pitch = self.pitch();
        let block = &self.cells[at - pitch - 1..at + pitch + 2];
        let three = |from: usize| block[from..][..3].iter().sum::<i8>();
        let (cell, nine) = (block[pitch + 1], three(0) + three(pitch) + three(2 * pitch));
        Change {
            gain: (self.sign * cell * (nine - cell)).into(),
            edits: (cell * self.start[at]).into(),
        }
    }

    /// The gain from flipping each cell of a row alone.
    pub fn gains(&self, row: Range<usize>, gains: &mut Vec<i8>) {
        let (pitch, sign) = (self.pitch(), self.sign);
        let threes = |start: usize| self.cells[start - 1..][..row.len() + 2].array_windows::<3>();
        let blocks =
            threes(row.start - pitch).zip(threes(row.start)).zip(threes(row.start + pitch));
        gains.clear();
        gains.extend(blocks.map(|((&[a, b, c], &[d, cell, e]), &[f, g, h])| {
            sign * cell * (a + b + c + d + e + f + g + h)
        }));
    }

    #[inline(always)]
    pub fn is_edited(&self, at: usize) -> bool {
        self.cells[at] != self.start[at]
    }

    #[inline(always)]
    pub fn flip(&mut self, at: usize) {
        let change = self.change(at);
        self.total.gain += change.gain;
        self.total.edits += change.edits;
        self.cells[at] = -self.cells[at];
    }

    /// What it takes to make the given map into `map`.
    pub fn change_to(&self, map: &Grid) -> Change {
        let missing = (self.target as i64 - score(map) as i64) * i64::from(self.sign);
        Change { gain: self.wanted - missing, edits: map.distance(self.given) as i64 }
    }

    pub fn load(&mut self, map: &Grid) {
        map.rows().zip(self.rows()).for_each(|(words, row)| spread(words, &mut self.cells[row]));
        self.total = self.change_to(map);
    }

    pub fn to_grid(&self) -> Grid {
        let mut map = Grid::white(self.size());
        for (words, row) in map.rows_mut().zip(self.rows()) {
            for (word, cells) in words.iter_mut().zip(self.cells[row].chunks(64)) {
                *word = cells.iter().rev().fold(0, |word, &cell| word << 1 | u64::from(cell > 0));
            }
        }
        map
    }

    /// A bit for each place, set at every cell.
    pub fn all_places(&self) -> Vec<u64> {
        self.places_of(&self.given.zip(self.given, |_, _| u64::MAX))
    }

    /// A bit for each place, set at the black cells of `cells`.
    pub fn places_of(&self, cells: &Grid) -> Vec<u64> {
        let mut places = vec![0; bits::words_for(self.places())];
        for (words, row) in cells.rows().zip(self.rows()) {
            let cols = (-(row.start as i64 % 64)..).step_by(64);
            for (word, col) in places[row.start / 64..bits::words_for(row.end)].iter_mut().zip(cols)
            {
                *word |= bits::window(words, col);
            }
        }
        places
    }
}

fn rows(size: Size) -> impl Iterator<Item = Range<usize>> + Clone {
    let pitch = size.width() + 1;
    (1..size.height() + 1).map(move |row| row * pitch + 1..(row + 1) * pitch)
}

fn spread(words: &[u64], cells: &mut [i8]) {
    let (eights, rest) = cells.as_chunks_mut();
    let cells_at = |index: usize| EIGHTS[usize::from(words[index / 8].to_le_bytes()[index % 8])];
    eights.iter_mut().enumerate().for_each(|(index, eight)| *eight = cells_at(index));
    rest.iter_mut().enumerate().for_each(|(bit, cell)| *cell = cells_at(eights.len())[bit]);
}

/// The cells of each byte of a map.
static EIGHTS: [[i8; 8]; 256] = {
    let (mut eights, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        eights[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as i8 * 2 - 1;
        at += 1;
    }
    eights
};
