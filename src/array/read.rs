//! An array as a puzzle, or as an output to check.

use super::{MASKED, MASKED_SYMBOLS, Numbers, OTHER};
use crate::grid::vector::vectorized;
use crate::puzzle::{Game, Puzzle, Rules};
use crate::text::pack::{Bytes, Frame, pack_rows};
use crate::text::{Cause, Document, Format, Layout, lettering};
use crate::{Cell, Error, Grid, Size};

/// A borrowed array of numbers.
#[derive(Clone, Copy)]
pub struct Array<'a> {
    /// Its numbers, with nothing between them.
    pub numbers: &'a dyn Numbers,
    /// `[H, W]`; `[W]` for one row, or a square's first where the game takes that; or `[2, H, W]` for a pair of maps.
    pub shape: &'a [usize],
    /// Whether the numbers go down the columns. The maps of a pair then stand one above the other.
    pub is_by_column: bool,
    /// Whether each cell is masked, in the order of the numbers.
    pub mask: Option<&'a [bool]>,
}

impl Array<'_> {
    /// The puzzle that it is the board of.
    pub fn build(self, game: &Game, rules: &Rules) -> Result<Box<dyn Puzzle>, Error> {
        let format = game.format(rules)?;
        let held = self.size(format.layout.grids())?;
        // One dimension is read as one line of text is. Two are the board's own.
        let is_flat = self.shape.len() == 1;
        let size = if is_flat { format.layout.size_of(held) } else { held };
        if is_flat {
            refuse_flat_square(format, held.width())?;
        }
        let mut symbols = Vec::new();
        let mut read = |top: usize| {
            let (grid, extra) = self.pack(top, held)?;
            for cell in extra.iter().flat_map(Grid::black_cells) {
                let symbol = self.extra_symbol(Cell::new(top + cell.row, cell.col), format)?;
                symbols.extend(format.extra.is_several().then_some(symbol));
            }
            Ok::<_, Error>((grid, extra))
        };
        let (grid, extra) = read(0)?;
        let second = (format.layout == Layout::Pair).then(|| read(held.height())).transpose()?;
        let second = second.map(|(grid, _)| grid);
        game.build(Document { title: None, format, size, grid, second, extra, symbols }, rules)
    }

    /// The output that claims it as a puzzle's solution, for [`Puzzle::check`].
    pub fn output(self, puzzle: &dyn Puzzle) -> Result<String, Error> {
        let (game, size) = (puzzle.game(), self.size(1)?);
        let format = game.format(&puzzle.rules())?;
        let colours = match game.answer_form.black {
            _ if format.extra.has_digits() => Some(*b"01"),
            black => black.map(|black| [b'.', black]),
        };
        let mut bytes = vec![0; self.numbers.count()];
        self.narrow(0, &mut bytes);
        let parts = if colours.is_none() { self.highest_part(&bytes) } else { 0 };
        let width = lettering::width(parts.into());
        let spell = |cell, name: &mut [u8]| {
            let number = Some(self.index(cell)).filter(|&at| !self.is_masked(at));
            match (number.map(|at| self.numbers.whole(at)), colours) {
                (Some(colour @ 0..=1), Some(colours)) => name[0] = colours[colour as usize],
                (Some(0), None) => name.fill(b'.'),
                (Some(part), None) if part <= parts => lettering::spell(part as usize - 1, name),
                (Some(_), None) => return Err(self.refusal(cell, "the parts count from 1")),
                _ => name[0] = self.extra_symbol(cell, format)?,
            }
            Ok(())
        };
        let (mut rows, mut known) =
            (vec![b'\n'; (width * size.width() + 1) * size.height()], [0; 256]);
        let step = self.index(Cell::new(0, 1));
        for (row, line) in rows.chunks_mut(width * size.width() + 1).enumerate() {
            let (line, bytes) =
                (&mut line[..width * size.width()], &bytes[self.index(Cell::new(row, 0))..]);
            // Each small number of one symbol is worked out once, and then most rows need no more.
            if width == 1 && step == 1 {
                line.iter_mut()
                    .zip(bytes)
                    .for_each(|(name, &byte)| *name = known[usize::from(byte)]);
                if !line.contains(&0) {
                    continue;
                }
            }
            let cells = line.chunks_exact_mut(width).zip(bytes.iter().step_by(step));
            for (col, (name, &byte)) in cells.enumerate() {
                name[0] = known[usize::from(byte)];
                if name[0] == 0 {
                    spell(Cell::new(row, col), name)?;
                    known[usize::from(byte)] =
                        if width == 1 && byte != OTHER { name[0] } else { 0 };
                }
            }
        }
        Ok(game.output(str::from_utf8(&rows).expect("symbols are ASCII")))
    }

    /// The highest number that could be a part's.
    fn highest_part(self, bytes: &[u8]) -> u32 {
        let highest = bytes.iter().fold(0, |highest, &byte| byte.max(highest));
        if highest < OTHER && usize::from(highest) <= bytes.len() {
            return highest.into();
        }
        let numbers = (0..self.numbers.count()).filter(|&at| !self.is_masked(at));
        let numbers = numbers.map(|at| self.numbers.whole(at));
        numbers.filter(|&part| part as usize <= self.numbers.count()).max().unwrap_or(0)
    }

    /// Fills `bytes` with its cells from `start` on.
    fn narrow(self, start: usize, bytes: &mut [u8]) {
        self.numbers.narrow(start, bytes);
        let mask = self.mask.map_or(&[][..], |mask| &mask[start..]);
        for (byte, &is_masked) in bytes.iter_mut().zip(mask) {
            *byte = if is_masked { MASKED } else { *byte };
        }
    }

    /// The size of each of its grids, of which it must hold this many.
    fn size(self, grids: usize) -> Result<Size, Error> {
        let (height, width) = match *self.shape {
            [width] if grids == 1 => (1, width),
            [height, width] if height.is_multiple_of(grids) => (height / grids, width),
            [2, height, width] if grids == 2 => (height, width),
            _ => {
                let wanted = if grids == 1 { "[H, W]" } else { "[2, H, W], for two maps" };
                let found = self.shape;
                return Err(Error::Array(format!("the array's shape is {found:?}, not {wanted}")));
            }
        };
        let size = Size::new(height, width).map_err(|error| Cause::from(error).at(None))?;
        let lengths = [Some(self.numbers.count()), self.mask.map(<[bool]>::len)];
        match lengths.iter().flatten().all(|&length| length as u64 == size.area() * grids as u64) {
            true => Ok(size),
            false => Err(Error::Array("the array's length does not fit its shape".into())),
        }
    }

    fn index(self, Cell { row, col }: Cell) -> usize {
        let width = self.shape[self.shape.len() - 1];
        if self.is_by_column {
            col * (self.numbers.count() / width) + row
        } else {
            row * width + col
        }
    }

    fn is_masked(self, index: usize) -> bool {
        self.mask.is_some_and(|mask| mask[index])
    }

    /// The 1s of the grid that starts at a row, and its cells that are neither 0 nor 1.
    fn pack(self, top: usize, size: Size) -> Result<(Grid, Option<Grid>), Error> {
        const BYTES: Bytes = Bytes { white: Some(0), black: Some(1), third: None };
        // Lines are packed as they lie in memory, since bits are far cheaper to transpose.
        let stored = if self.is_by_column { size.transposed() } else { size };
        let (mut black, mut extra) = (Grid::new(stored)?, None);
        let (frame, mut bytes) = (Frame::bare(stored.width()), vec![0; 64 * black.stride() + 8]);
        let packs = |line: &[u8], words: &mut [u64]| {
            vectorized!(simd => pack_rows(simd, line, frame, BYTES, words, &mut [])) == 1
        };
        for (line, words) in black.rows_mut().enumerate() {
            let first = if self.is_by_column { (top, line) } else { (top + line, 0) };
            let start = self.index(first.into());
            // Plain bytes are packed where they lie, if the kernel has room to read past them.
            let own = self.numbers.bytes(start).get(..bytes.len()).filter(|_| self.mask.is_none());
            if own.is_some_and(|own| packs(own, words)) {
                continue;
            }
            self.narrow(start, &mut bytes[..stored.width()]);
            if !packs(&bytes, words) {
                let extra = extra.get_or_insert_with(|| Grid::white(stored));
                let others = (0..stored.width()).filter(|&at| bytes[at] > 1);
                others.for_each(|at| extra.toggle((line, at)));
            }
        }
        let upright = |grid: Grid| if self.is_by_column { grid.transposed() } else { grid };
        Ok((upright(black), extra.map(upright)))
    }

    /// The symbol of a cell that is neither 0 nor 1, if the format has one for it.
    fn extra_symbol(self, cell: Cell, format: Format) -> Result<u8, Error> {
        let (index, extras) = (self.index(cell), format.extra.symbols);
        let masked = extras.bytes().find(|symbol| MASKED_SYMBOLS.contains(symbol));
        let digit = char::from_digit(self.numbers.whole(index), 10).filter(|&d| extras.contains(d));
        let symbol = if self.is_masked(index) { masked } else { digit.map(|digit| digit as u8) };
        symbol.ok_or_else(|| {
            let mut allowed = match extras.chars().filter(char::is_ascii_digit).max() {
                Some(highest) => format!("a cell is a whole number from 0 to {highest}"),
                None => "under these rules a cell is 0 or 1".into(),
            };
            allowed.extend(masked.map(|symbol| format!(", or masked for {}", char::from(symbol))));
            self.refusal(cell, &allowed)
        })
    }

    fn refusal(self, cell: Cell, allowed: &str) -> Error {
        let index = self.index(cell);
        let found = if self.is_masked(index) { "masked".into() } else { self.numbers.shown(index) };
        Error::Array(format!("{cell} is {found}, but {allowed}"))
    }
}

/// Refuses a flat run of cells that may be a square board's, row after row.
pub(crate) fn refuse_flat_square(format: Format, cells: usize) -> Result<(), Error> {
    let side = cells.isqrt();
    if format.often_flat && side >= 3 && side * side == cells {
        return Err(Error::Array(format!(
            "this could be one row or a {side} × {side} board: give it two dimensions"
        )));
    }
    Ok(())
}
