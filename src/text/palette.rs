//! Rows of symbols into a grid. What a symbol means is settled from all that its grid uses: `O` is
//! black in `.O.` and white in `XOX`.

use super::alphabet::{Alphabet, EMPTY, Sort};
use super::error::Cause;
use super::{Document, Layout};
use crate::{Cell, Grid, Size};

/// A fault, and the cell that shows it. A pair's second grid goes on counting rows.
pub(super) type Fault = (Cell, Cause);

/// Adds the symbols among these cells that are new, in the order in which they come.
pub(super) fn add_symbols(symbols: &mut Vec<u8>, cells: &[u8]) {
    let mut is_seen = [false; 256];
    symbols.iter().chain(&[EMPTY]).for_each(|&code| is_seen[usize::from(code)] = true);
    for &code in cells {
        if !is_seen[usize::from(code)] {
            is_seen[usize::from(code)] = true;
            symbols.push(code);
        }
    }
}

#[derive(Default)]
pub(super) struct Palette {
    pub black: Option<u8>,
    pub white: Option<u8>,
    extras: Vec<u8>,
    /// Digits are white cells, and count the black ones around them.
    pub is_numbered: bool,
}

impl Palette {
    /// What these symbols mean together, or the one that is at fault. `has_empty` says that the grid
    /// has cells with no symbol too.
    pub fn of(alphabet: &Alphabet, symbols: &[u8], has_empty: bool) -> Result<Self, (u8, Cause)> {
        let having = |sorts: &'static [Sort]| {
            symbols.iter().filter(|&&code| sorts.contains(&alphabet.sort(code)))
        };
        let is_usual = alphabet.given.is_none();
        let is_mine = |&code: &u8| !code.is_ascii_digit() && alphabet.sort(code) != Sort::White;
        let has_numbers = symbols.iter().any(|code| (b'1'..=b'8').contains(code));
        let is_numbered =
            alphabet.format.numbered && is_usual && has_numbers && symbols.iter().any(is_mine);
        let black = having(&[Sort::Black, Sort::Dark, Sort::Vivid])
            .next()
            .map(|&code| alphabet.character(code));
        let shows_white = has_empty || having(&[Sort::White]).next().is_some();
        // Beside `#` or a white cell, an extra symbol cannot have been meant as white.
        let lacks_white = black.filter(|&black| is_usual && !shows_white && black != '#');
        let (ring_is_white, ring_is_black) =
            (matches!(lacks_white, Some('X' | 'x')), black.is_none() && shows_white);
        // A mark that every cell has says nothing.
        let mark_is_ring = is_usual
            && having(&[Sort::Extra]).count() == 1
            && (ring_is_white || ring_is_black && !alphabet.is_sized);

        let mut palette = Self { is_numbered, ..Self::default() };
        for &code in symbols {
            let (found, sort) = (alphabet.character(code), alphabet.sort(code));
            let colour = match if mark_is_ring && "Oo".contains(found) { Sort::Ring } else { sort }
            {
                _ if is_numbered && code.is_ascii_digit() => continue,
                Sort::Numbered if is_numbered => &mut palette.black,
                Sort::Dark if having(&[Sort::Vivid]).next().is_some() => &mut palette.white,
                Sort::Black | Sort::Dark | Sort::Vivid => &mut palette.black,
                Sort::White => &mut palette.white,
                Sort::Ring if ring_is_black => &mut palette.black,
                Sort::Ring if ring_is_white => &mut palette.white,
                Sort::Extra
                    if let Some(black) = lacks_white
                        && "Oo_".contains(found)
                        && !alphabet.format.extra.has_digits() =>
                {
                    return Err((code, Cause::CouldBeWhite { found, black }));
                }
                Sort::Extra => {
                    palette.extras.push(code);
                    continue;
                }
                _ => return Err((code, alphabet.refusal(found))),
            };
            if let Some(earlier) = colour.replace(code).map(|code| alphabet.character(code)) {
                return Err((code, Cause::MixedSymbols { found, earlier }));
            }
        }
        Ok(palette)
    }
}

/// The document of a puzzle of this size. A row that is short is white to its end.
pub(super) fn document(alphabet: &Alphabet, size: Size, rows: &[&[u8]]) -> Result<Document, Fault> {
    let (format, mut all) = (alphabet.format, Vec::new());
    let held = Size::of(rows.len() / format.layout.grids(), size.width());
    rows.iter().for_each(|row| add_symbols(&mut all, row));
    // Two grids may each have their own symbols, but not such as take their meaning from others.
    let hangs_on_others = |&code: &u8| matches!(alphabet.sort(code), Sort::Ring | Sort::Vivid);
    let is_shared = format.layout != Layout::Pair || all.iter().any(hangs_on_others);
    let (mut grids, mut extra, mut symbols) = (Vec::new(), None, Vec::new());
    for (first, own) in (0..).step_by(held.height()).zip(rows.chunks(held.height())) {
        if !is_shared {
            all.clear();
            own.iter().for_each(|row| add_symbols(&mut all, row));
        }
        let has_empty = own.iter().any(|row| row.len() < held.width() || row.contains(&EMPTY));
        let first_with = |code| {
            (first..rows.len())
                .chain(0..first)
                .find_map(|row| Some(Cell { row, col: memchr::memchr(code, rows[row])? }))
        };
        let palette = Palette::of(alphabet, &all, has_empty)
            // Rows of `X` and `O` may be short, where `O` is nothing else.
            .or_else(|error| Palette::of(alphabet, &all, false).or(Err(error)))
            .map_err(|(code, cause)| (first_with(code).expect("a row has the symbol"), cause))?;
        let pack =
            |codes: &[u8]| pack(held, own, codes).map_err(|cause| (Cell::new(first, 0), cause));
        let grid = pack(palette.black.as_slice())?;
        for cell in held.cells().take_while(|_| palette.is_numbered) {
            let near = |at: usize, side: usize| at.saturating_sub(1)..side.min(at + 2);
            let in_row = |row| {
                near(cell.col, held.width()).filter(|&col| grid.get(Cell { row, col })).count()
                    as u64
            };
            let black = near(cell.row, held.height()).map(in_row).sum();
            if let Some(&digit @ b'0'..=b'9') = own[cell.row].get(cell.col)
                && u64::from(digit - b'0') != black
            {
                return Err((
                    Cell::new(first + cell.row, cell.col),
                    Cause::WrongNumber { found: digit.into(), black },
                ));
            }
        }
        if !palette.extras.is_empty() {
            let marked = extra.insert(pack(&palette.extras)?).black_cells();
            symbols.extend(
                marked
                    .take_while(|_| format.extra.is_several())
                    .map(|cell| own[cell.row][cell.col]),
            );
        }
        grids.push(grid);
    }
    let second = grids.pop_if(|_| format.layout == Layout::Pair);
    Ok(Document { second, extra, symbols, ..Document::new(format, size, grids.remove(0)) })
}

/// The cells that have one of these codes.
fn pack(size: Size, rows: &[&[u8]], codes: &[u8]) -> Result<Grid, Cause> {
    let mut is_wanted = [false; 256];
    codes.iter().for_each(|&code| is_wanted[usize::from(code)] = true);
    let bit = |word: u64, &code: &u8| word << 1 | u64::from(is_wanted[usize::from(code)]);
    let mut grid = Grid::new(size)?;
    for (row, words) in rows.iter().zip(grid.rows_mut()) {
        row.chunks(64).zip(words).for_each(|(cells, word)| *word = cells.iter().rev().fold(0, bit));
    }
    Ok(grid)
}
