//! An output's parts as the checker sees them: stretches of cells, each with its name.

use std::fmt;
use std::ops::Range;

use super::{Cut, lettering};
use crate::grid::bits;
use crate::puzzle::Rejection::{self, WrongAnswer, WrongFormat};
use crate::search::Meter;
use crate::text::{Tokens, quoted};
use crate::wording::counted;
use crate::{Cell, Grid, Size, Stopped};

/// A part's letters, a byte each. Eight of them name more parts than any figure has cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name(u64);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.0.to_be_bytes();
        f.write_str(String::from_utf8_lossy(&letters).trim_start_matches('\0'))
    }
}

/// Cells of one part that stand together in a row.
pub(super) struct Stretch {
    name: Name,
    row: u32,
    cols: Range<u32>,
}

impl Stretch {
    fn first(&self) -> Cell {
        Cell::new(self.row as usize, self.cols.start as usize)
    }
}

/// An output that gives a name to each cell of the figure, and to no other.
pub(super) struct Painting {
    stretches: Vec<Stretch>,
    /// The letter of each mark, and the part that has it.
    pub marks: Vec<(u8, Name)>,
    /// The first wall that lies within a part.
    pub crossed: Option<(Name, [Cell; 2])>,
}

impl Painting {
    /// A fault of format, anywhere, comes before a cell that is wrongly painted.
    pub fn read(
        puzzle: &Cut,
        counts: &[u64],
        output: &mut Tokens,
        meter: &mut Meter,
    ) -> Result<Self, Rejection> {
        let (figure, mut width) =
            (&puzzle.figure, lettering::width(counts.first().copied().unwrap_or(1)));
        if width > size_of::<Name>() {
            return Err(WrongAnswer("the figure has fewer cells than parts".into()));
        }
        let (mut stretches, mut fault) = (Vec::new(), None);
        let mut painted = vec![0; figure.stride()];
        for (row, cells) in figure.rows().enumerate() {
            let text = output.word(format_args!("row {}", row + 1))?;
            // Where the rules allow several numbers of parts, the first row shows how long a name is.
            let mut widths =
                counts.iter().filter(|_| row == 0).map(|&parts| lettering::width(parts));
            width = widths.find(|width| text.len() == width * figure.width()).unwrap_or(width);
            if text.len() != width * figure.width() {
                let (found, wanted) =
                    (counted(text.len() as u64, "character"), width * figure.width());
                return Err(WrongFormat(format!("row {} has {found}, not {wanted}", row + 1)));
            }
            let before = stretches.len();
            read_row(text, row, width, &mut stretches)?;
            meter.spend(text.len() + 20 * (stretches.len() - before))?;
            painted.copy_from_slice(cells);
            for Stretch { cols, .. } in &stretches[before..] {
                bits::toggle_all(&mut painted, cols.start as usize..cols.end as usize);
            }
            fault = fault.or(bits::ones(&painted).next().map(|col| Cell::new(row, col)));
        }
        output.end()?;
        match fault {
            None => Ok(Self::new(puzzle, stretches)),
            Some(cell) if figure.get(cell) => {
                Err(WrongAnswer(format!("{cell} is in the figure, but has no letter")))
            }
            Some(cell) => {
                Err(WrongAnswer(format!("{cell} has a letter, but is not in the figure")))
            }
        }
    }

    /// Takes the stretches in reading order.
    fn new(puzzle: &Cut, mut stretches: Vec<Stretch>) -> Self {
        let name_at = |cell| stretches[stretches.partition_point(|at| at.first() <= cell) - 1].name;
        let crossed = puzzle.walls().iter().find(|&&[a, b]| name_at(a) == name_at(b));
        let crossed = crossed.map(|&wall| (name_at(wall[0]), wall));
        let mut marks: Vec<_> = puzzle.marks().map(|(cell, mark)| (mark, name_at(cell))).collect();
        marks.sort_unstable();
        stretches.sort_by_key(|stretch| stretch.name);
        Self { stretches, marks, crossed }
    }

    /// In the reading order of their first cells.
    pub fn parts(&self) -> Vec<Part<'_>> {
        let mut parts: Vec<_> =
            self.stretches.chunk_by(|a, b| a.name == b.name).map(Part).collect();
        parts.sort_by_key(|part| part.0[0].first());
        parts
    }
}

/// Adds the stretches of a row in which each cell takes `width` characters.
fn read_row(
    text: &[u8],
    row: usize,
    width: usize,
    stretches: &mut Vec<Stretch>,
) -> Result<(), Rejection> {
    let mut col = 0;
    while let Some((name, rest)) = text[col * width..].split_at_checked(width) {
        let repeated = text[col * width..].iter().zip(rest).take_while(|(a, b)| a == b).count();
        let end = col + 1 + repeated / width;
        if name.iter().all(u8::is_ascii_alphabetic) {
            let name = Name(name.iter().fold(0, |name, &letter| name << 8 | u64::from(letter)));
            stretches.push(Stretch { name, row: row as u32, cols: col as u32..end as u32 });
        } else if name.iter().any(|&byte| byte != b'.') {
            let (cell, letters) = (Cell::new(row, col), counted(width as u64, "letter"));
            let (dots, found) = (".".repeat(width), quoted(name));
            return Err(WrongFormat(format!(
                "{cell}: expected {letters} or \"{dots}\", found {found}"
            )));
        }
        col = end;
    }
    Ok(())
}

/// The stretches that have one name, in reading order.
#[derive(Clone, Copy)]
pub(super) struct Part<'a>(&'a [Stretch]);

impl Part<'_> {
    pub fn name(self) -> Name {
        self.0[0].name
    }

    pub fn cells(self) -> u64 {
        self.0.iter().map(|stretch| stretch.cols.len() as u64).sum()
    }

    pub fn is_shift_of(self, other: Self) -> bool {
        let step = |a: &Stretch, b: &Stretch| {
            [a.row.wrapping_sub(b.row), a.cols.start.wrapping_sub(b.cols.start)]
        };
        let shift = step(&self.0[0], &other.0[0]);
        let is_shifted =
            |(a, b): (&Stretch, &Stretch)| step(a, b) == shift && a.cols.len() == b.cols.len();
        self.0.len() == other.0.len() && self.0.iter().zip(other.0).all(is_shifted)
    }

    /// What the box round it holds.
    pub fn shape(self) -> Grid {
        let (top, bottom) = (self.0[0].row, self.0[self.0.len() - 1].row);
        let widen = |(left, right): (u32, u32), Stretch { cols, .. }: &Stretch| {
            (left.min(cols.start), right.max(cols.end))
        };
        let (left, right) = self.0.iter().fold((u32::MAX, 0), widen);
        let mut shape = Grid::white(Size::of((bottom - top + 1) as usize, (right - left) as usize));
        for Stretch { row, cols, .. } in self.0 {
            let cols = (cols.start - left) as usize..(cols.end - left) as usize;
            bits::toggle_all(shape.row_mut((row - top) as usize), cols);
        }
        shape
    }

    /// The first cell that a flood from its first stretch does not reach.
    pub fn first_cut_off(self, meter: &mut Meter) -> Result<Option<Cell>, Stopped> {
        let (mut is_reached, mut stack) = (vec![false; self.0.len()], vec![0]);
        is_reached[0] = true;
        while let Some(index) = stack.pop() {
            let Stretch { row, cols, .. } = &self.0[index];
            for row in [row.wrapping_sub(1), row + 1] {
                let first = self.0.partition_point(|at| (at.row, at.cols.end) <= (row, cols.start));
                let touches = |at: &&Stretch| at.row == row && at.cols.start < cols.end;
                let touching = first..first + self.0[first..].iter().take_while(touches).count();
                stack.extend(touching.filter(|&at| !std::mem::replace(&mut is_reached[at], true)));
            }
            meter.spend(100)?;
        }
        Ok(is_reached.iter().position(|is_reached| !is_reached).map(|at| self.0[at].first()))
    }
}

/// Its name, and where it starts.
impl fmt::Display for Part<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (at {})", self.name(), self.0[0].first())
    }
}
