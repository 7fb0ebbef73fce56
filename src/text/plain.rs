//! The quick path: plain rows of one byte a cell go straight into bits, many rows at a time.
//!
//! It judges nothing. Unless such rows are the whole puzzle, it puts them back for the path that
//! reads every form.

use super::alphabet::{Alphabet, Sort};
use super::error::{Cause, ReadError};
use super::lines::Lines;
use super::pack::{Bytes, Frame, pack_rows};
use super::palette::Palette;
use super::{Document, Layout};
use crate::grid::bits::words_for;
use crate::grid::pages;
use crate::grid::vector::vectorized;
use crate::{Grid, Size};

/// Reads a puzzle of plain rows, if the text ends there or `ends` says that the puzzle does.
/// The number of the line below its last row comes with it.
pub(super) fn read(
    lines: &mut Lines,
    alphabet: &Alphabet,
    stated: Option<Size>,
    ends: impl FnOnce(&mut Lines, &[u8]) -> Result<bool, ReadError>,
) -> Result<Option<(Document, u64)>, ReadError> {
    let (format, mut runs) = (alphabet.format, Vec::new());
    // Where spaces are cells, so is a blank line.
    while !alphabet.is_drawn_on_spaces()
        && lines.skip_blank()?
        && runs.len() < format.layout.grids()
    {
        let Some(run) = Run::read(lines, alphabet, stated)? else { break };
        runs.push(run);
    }
    let [first, others @ ..] = &runs[..] else { return Ok(None) };
    let (rows, Bytes { white, black, third }) = (first.rows * runs.len(), first.bytes);
    let symbols: Vec<_> = [black, white, third].into_iter().flatten().collect();
    let held = Size::new(rows / format.layout.grids(), first.width).ok().filter(|_| rows > 1);
    if let Some(size) = stated.or(held)
        && format.layout.allows(rows, size.height())
        && others.iter().all(|run| (run.rows, run.width) == (first.rows, first.width))
        && Palette::of(alphabet, &symbols, false).is_ok()
        && (lines.buffered() == 0 || ends(lines, &symbols)?)
    {
        let below = others.last().unwrap_or(first).first_line + first.rows as u64;
        let mut first = runs.remove(0);
        let second = (format.layout == Layout::Pair)
            .then(|| runs.pop().unwrap_or_else(|| first.split_in_two()).into_grids().0);
        let (grid, extra) = first.into_grids();
        return Ok(Some((Document { second, extra, ..Document::new(format, size, grid) }, below)));
    }
    let (mut text, mut next_line) = (Vec::new(), first.first_line);
    for run in &runs {
        text.extend((next_line..run.first_line).map(|_| b'\n'));
        (0..run.rows).for_each(|row| text.extend(run.line(row)));
        next_line = run.first_line + run.rows as u64;
    }
    text.extend((next_line..lines.at.line).map(|_| b'\n'));
    lines.put_back(text, first.first_line);
    Ok(None)
}

/// Plain rows of one width, on consecutive lines.
#[derive(Default)]
struct Run {
    first_line: u64,
    width: usize,
    rows: usize,
    bytes: Bytes,
    black: Vec<u64>,
    /// Empty until an extra symbol has been seen.
    third: Vec<u64>,
}

impl Run {
    /// Takes as many plain rows as follow, up to one grid of the given size.
    fn read(
        lines: &mut Lines,
        alphabet: &Alphabet,
        size: Option<Size>,
    ) -> Result<Option<Self>, ReadError> {
        let first_length = || lines.line_at(lines.at).map_or(1, <[u8]>::len).min(Size::MAX_SIDE);
        let width = size.map_or_else(first_length, Size::width);
        let held = (Size::MAX_CELLS / width as u64).min(Size::MAX_SIDE as u64) as usize;
        let most = size.map_or(held * alphabet.format.layout.grids(), Size::height);
        // A board that is too large to hold may still be given by its first row.
        let most = if size.is_some() && most > held { 1 } else { most };
        let promised = size.map(|_| most * words_for(width));
        let mut run = Self { first_line: lines.at.line, width, ..Self::default() };
        while run.rows < most {
            let measure = |lines: &mut Lines| {
                let start = lines.at;
                Ok::<_, ReadError>((lines.next()?.map(<[u8]>::len), lines.since(start)))
            };
            let (length, pitch) = lines.look_from(lines.at, measure)?;
            let (text, available) = lines.unread(0)?;
            let ending = text.get(width..pitch).filter(|_| length == Some(width));
            let Some(frame) = ending.and_then(|ending| Frame::new(width, ending)) else { break };
            // Starting small keeps a short run from clearing room in vain. A CR may start a CRLF.
            let offered = if text[pitch - 1] == b'\n' { run.rows + 1 } else { 1 };
            let offered = offered.min(available / pitch).min(most - run.rows);
            match run.pack(text, frame, offered, promised)? {
                0 if run.learn(&text[..width], alphabet).is_none() => break,
                taken => _ = lines.take(taken * pitch, taken),
            }
        }
        Ok((run.rows > 0).then_some(run))
    }

    /// Takes a row's first new byte as a symbol, if it can be one.
    fn learn(&mut self, row: &[u8], alphabet: &Alphabet) -> Option<()> {
        let Bytes { white, black, third } = &mut self.bytes;
        let new = *row.iter().find(|&&byte| ![*white, *black, *third].contains(&Some(byte)))?;
        let slot = match alphabet.plain_sort(new.into()).filter(|_| new.is_ascii_graphic())? {
            Sort::White => white,
            Sort::Black => black,
            _ => Some(third).filter(|_| !alphabet.format.extra.is_several())?,
        };
        slot.is_none().then(|| *slot = Some(new))
    }

    /// Packs up to `offered` more rows, and returns how many were plain. The planes grow as rows
    /// arrive, so that the words which a size line has `promised` are never taken on trust.
    fn pack(
        &mut self,
        text: &[u8],
        frame: Frame,
        offered: usize,
        promised: Option<usize>,
    ) -> Result<usize, ReadError> {
        /// Pages that are never touched cost nothing, but growing past them copies.
        const FIRST_WORDS: usize = 2 << 20;
        let (stride, bytes) = (words_for(self.width), self.bytes);
        let (from, to) = (self.rows * stride, (self.rows + offered) * stride);
        for plane in [&mut self.black].into_iter().chain(bytes.third.map(|_| &mut self.third)) {
            if to > plane.capacity() {
                let wanted = promised.map_or(2 * to, |all| (2 * to).max(FIRST_WORDS).min(all));
                let refusal = |_| Cause::OutOfMemory(to as u64 * 64).at(None);
                plane.try_reserve_exact(pages::roomy(wanted) - plane.len()).map_err(refusal)?;
                pages::prefer_huge(plane);
            }
            plane.resize(to, 0);
        }
        let (black, third) =
            (&mut self.black[from..], self.third.get_mut(from..).unwrap_or_default());
        let taken = vectorized!(simd => pack_rows(simd, text, frame, bytes, black, third));
        self.rows += taken;
        self.black.truncate(self.rows * stride);
        self.third.truncate(self.rows * stride);
        Ok(taken)
    }

    /// A row as it was written.
    fn line(&self, row: usize) -> impl Iterator<Item = u8> {
        let (start, Bytes { white, black, third }) = (row * words_for(self.width), self.bytes);
        let has = move |plane: &[u64], col: usize| plane[start + col / 64] >> (col % 64) & 1 == 1;
        let colour = move |col| [white, black][usize::from(has(&self.black, col))].unwrap_or(0);
        let symbol = move |col| third.filter(|_| has(&self.third, col)).unwrap_or(colour(col));
        (0..self.width).map(symbol).chain(*b"\n")
    }

    /// Takes away the lower half of the rows, which have no extra symbol.
    fn split_in_two(&mut self) -> Self {
        self.rows /= 2;
        let black = self.black.split_off(self.rows * words_for(self.width));
        Self { black, third: Vec::new(), ..*self }
    }

    /// The black cells, and any with an extra symbol.
    fn into_grids(self) -> (Grid, Option<Grid>) {
        let grid = |words| Grid::from_words(Size::of(self.rows, self.width), words);
        (grid(self.black), self.bytes.third.map(|_| grid(self.third)))
    }
}
