//! Bits into rows of text.

use std::fmt;
use std::io::{self, Write};

use fearless_simd::{mask8x64, prelude::*, u8x64, u64x8};
use fearless_simd_macros::simd;

use crate::Grid;
use crate::grid::bits::words_for;
use crate::grid::vector::vectorized;

/// How a [`Writer`] frames rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// One a line, as the judges want them.
    Plain,
    /// One a line, with a terminal's colours.
    Coloured,
    /// As JSON strings with commas between.
    Json,
}

/// Writes lines and rows through one buffer. Nothing is sure to be written until [`Writer::flush`].
pub struct Writer<'a> {
    out: &'a mut dyn Write,
    style: Style,
    buffer: Vec<u8>,
    used: usize,
    /// Whether a row was the last thing written, so that the next needs a comma in JSON.
    after_row: bool,
    /// If rows go out as bare numbers, the number of each symbol.
    numbers: Option<&'a [u8; 256]>,
    row_width: usize,
}

/// Small enough to stay in the first-level cache, large enough to make system calls rare.
const FULL: usize = 32 << 10;
/// Room after a row for the last vector to spill into, and for the row's framing.
const SLACK: usize = 72;
/// A longer row goes out in pieces of so many words: fresh memory for all of it would cost more than
/// the system calls that it saves.
const PIECE_WORDS: usize = 2048;

impl<'a> Writer<'a> {
    /// Writes to `out`, which needs no buffer.
    pub fn new(out: &'a mut dyn Write, style: Style) -> Self {
        Self {
            out,
            style,
            buffer: Vec::new(),
            used: 0,
            after_row: false,
            numbers: None,
            row_width: 0,
        }
    }

    /// Writes each cell as the byte that `numbers` has for its symbol, with nothing between rows.
    pub(crate) fn numbering(out: &'a mut dyn Write, numbers: &'a [u8; 256]) -> Self {
        Self { numbers: Some(numbers), ..Self::new(out, Style::Plain) }
    }

    /// The length of the last row.
    pub(crate) fn row_width(&self) -> usize {
        self.row_width
    }

    /// Writes a line of text.
    pub fn line(&mut self, text: impl fmt::Display) -> io::Result<()> {
        writeln!(self, "{text}")
    }

    /// Writes a grid with these symbols for white and black.
    pub(crate) fn grid(&mut self, grid: &Grid, symbols: [u8; 2]) -> io::Result<()> {
        self.rows(grid.words(), grid.width(), symbols)
    }

    /// Writes a grid, with the third symbol wherever `over` is black.
    pub(crate) fn layers(&mut self, grid: &Grid, over: &Grid, symbols: [u8; 3]) -> io::Result<()> {
        self.layered_rows([grid.words(), over.words()], grid.width(), symbols)
    }

    /// The same for some rows of each.
    pub(crate) fn layered_rows(
        &mut self,
        layers: [&[u64]; 2],
        width: usize,
        symbols: [u8; 3],
    ) -> io::Result<()> {
        vectorized!(simd => unpack_rows::<_, true>(simd, self, layers, width, symbols))
    }

    /// Writes one or more rows of `width` cells, each starting a word.
    pub(crate) fn rows(
        &mut self,
        words: &[u64],
        width: usize,
        [white, black]: [u8; 2],
    ) -> io::Result<()> {
        vectorized!(simd => unpack_rows::<_, false>(simd, self, [words, words], width, [white, black, 0]))
    }

    /// Writes a row that is already text: ASCII that needs no escape in JSON.
    pub(crate) fn text_row(&mut self, row: &[u8]) -> io::Result<()> {
        self.row_width = row.len();
        let (numbers, room) = (self.numbers, &mut self.start_row(row.len())?[..row.len()]);
        room.copy_from_slice(row);
        if let Some(numbers) = numbers {
            room.iter_mut().for_each(|symbol| *symbol = numbers[usize::from(*symbol)]);
        }
        self.end_row(row.len())
    }

    /// Changes how the rows that follow are framed, and returns the style that held before.
    pub(crate) fn restyle(&mut self, style: Style) -> Style {
        std::mem::replace(&mut self.style, style)
    }

    /// Returns room for a row of `width` cells and the spill of its last vector.
    #[inline(always)]
    fn start_row(&mut self, width: usize) -> io::Result<&mut [u8]> {
        if self.used + width + SLACK > self.buffer.len() {
            self.make_room(width + SLACK)?;
        }
        if self.style == Style::Json {
            self.push(if self.after_row { b",\"" } else { b"\"" });
        }
        Ok(&mut self.buffer[self.used..])
    }

    #[inline(always)]
    fn end_row(&mut self, width: usize) -> io::Result<()> {
        if self.style == Style::Coloured {
            return self.colour_row(width);
        }
        self.buffer[self.used + width] = if self.style == Style::Json { b'"' } else { b'\n' };
        self.used += width + usize::from(self.numbers.is_none());
        self.after_row = true;
        Ok(())
    }

    #[cold]
    fn colour_row(&mut self, width: usize) -> io::Result<()> {
        const LETTER_COLOURS: [&str; 6] = ["1;34", "1;33", "1;35", "1;36", "1;31", "1;32"];
        let row = self.buffer[self.used..][..width].to_vec();
        // A long name is a capital and small letters, of which the last changes from part to part.
        let cells: Vec<_> = row.chunk_by(|_, next| next.is_ascii_lowercase()).collect();
        for run in cells.chunk_by(|a, b| a == b) {
            let colour = match *run[0] {
                [b'#' | b'X'] => LETTER_COLOURS[0],
                [.., letter] if letter.is_ascii_alphabetic() => {
                    LETTER_COLOURS[usize::from(letter % 32 - 1) % 6]
                }
                _ => "2",
            };
            write!(self, "\x1b[{colour}m{}\x1b[0m", String::from_utf8_lossy(&run.concat()))?;
        }
        self.write_all(b"\n")
    }

    /// A short output never touches more of the buffer than it needs.
    #[cold]
    fn make_room(&mut self, bytes: usize) -> io::Result<()> {
        if self.used + bytes > FULL.max(self.buffer.len()) {
            self.out.write_all(&self.buffer[..std::mem::take(&mut self.used)])?;
        }
        if self.used + bytes > self.buffer.len() {
            let length = if self.used + bytes > 4096 { FULL.max(bytes) } else { 4096 };
            self.buffer.resize(length, 0);
        }
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, bytes: &[u8]) {
        self.buffer[self.used..][..bytes.len()].copy_from_slice(bytes);
        self.used += bytes.len();
    }
}

impl Write for Writer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let bytes = &bytes[..bytes.len().min(FULL)];
        if self.used + bytes.len() > self.buffer.len() {
            self.make_room(bytes.len())?;
        }
        self.push(bytes);
        self.after_row = false;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer[..std::mem::take(&mut self.used)])?;
        self.out.flush()
    }
}

#[simd]
fn unpack_rows<S: Simd, const OVER: bool>(
    simd: S,
    writer: &mut Writer,
    [words, over]: [&[u64]; 2],
    width: usize,
    symbols: [u8; 3],
) -> io::Result<()> {
    writer.row_width = width;
    let [white, black, third] =
        writer.numbers.map_or(symbols, |numbers| symbols.map(|it| numbers[usize::from(it)]));
    let (white, black) = (u8x64::splat(simd, white), u8x64::splat(simd, black));
    let third = u8x64::splat(simd, third);
    let stride = words_for(width);
    if stride > PIECE_WORDS && writer.style != Style::Coloured {
        for (row, over) in words.chunks_exact(stride).zip(over.chunks_exact(stride)) {
            writer.start_row(0)?;
            for (piece, over) in row.chunks(PIECE_WORDS).zip(over.chunks(PIECE_WORDS)) {
                writer.make_room(64 * piece.len() + SLACK)?;
                let room = &mut writer.buffer[writer.used..];
                unpack::<S, OVER>(simd, room, [piece, over], [white, black, third]);
                writer.used += 64 * piece.len();
            }
            writer.used -= 64 * stride - width;
            writer.end_row(0)?;
        }
        return Ok(());
    }
    let between: &[u8] = if writer.style == Style::Json { b"\",\"" } else { b"\n" };
    let gap = if writer.numbers.is_some() { 0 } else { between.len() };
    let (pitch, between) = (width + gap, [between[0], b',', b'"']);
    // Narrow rows go out many at a time, as one long row with their framing inside it.
    let rows = if writer.style == Style::Coloured { 1 } else { (2048 / pitch).max(1) };
    // Eight of the narrowest fit one vector, and this is how they look if they are white.
    let eight_white = (pitch <= 8 && words.len() >= 16).then(|| {
        let mut eight = white;
        for row in eight.chunks_exact_mut(pitch) {
            row[width..].iter_mut().zip(between).for_each(|(place, byte)| *place = byte);
        }
        eight
    });
    for (words, over) in words.chunks(rows * stride).zip(over.chunks(rows * stride)) {
        let length = (words.len() / stride - 1) * pitch + width;
        let (room, mut start) = (writer.start_row(length)?, 0);
        let (mut words, mut over) = (words, over);
        if let Some(white) = eight_white {
            let starts = u64x8::from_fn(simd, |row| (row * pitch) as u64);
            while let Some((rows, rest)) = words.split_first_chunk::<8>() {
                let cells = (u64x8::load_array_ref(simd, rows) << starts).reduce_sum();
                let mut symbols = mask8x64::from_bitmask(simd, cells).select(black, white);
                if OVER {
                    let cells = (u64x8::from_slice(simd, &over[..8]) << starts).reduce_sum();
                    symbols = mask8x64::from_bitmask(simd, cells).select(third, symbols);
                }
                symbols.store_slice(&mut room[start..][..64]);
                (words, over, start) = (rest, &over[8..], start + 8 * pitch);
            }
        }
        for (row, over) in words.chunks_exact(stride).zip(over.chunks_exact(stride)) {
            unpack::<S, OVER>(simd, &mut room[start..], [row, over], [white, black, third]);
            room[start + width..][..3].copy_from_slice(&between);
            start += pitch;
        }
        writer.end_row(length)?;
    }
    Ok(())
}

/// Fills `room` with 64 symbols for each word.
#[inline(always)]
fn unpack<S: Simd, const OVER: bool>(
    simd: S,
    room: &mut [u8],
    [words, over]: [&[u64]; 2],
    [white, black, third]: [u8x64<S>; 3],
) {
    for ((block, &word), &over) in room.as_chunks_mut().0.iter_mut().zip(words).zip(over) {
        let mut symbols = mask8x64::from_bitmask(simd, word).select(black, white);
        if OVER {
            symbols = mask8x64::from_bitmask(simd, over).select(third, symbols);
        }
        symbols.store_array(block);
    }
}

/// Draws the rows with `#` for black and `.` for white, each on a line.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&to_string(|out| out.grid(self, *b".#")))
    }
}

/// What `write` writes, as plain text.
pub(crate) fn to_string(write: impl FnOnce(&mut Writer) -> io::Result<()>) -> String {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text, Style::Plain);
    write(&mut writer).and_then(|()| writer.flush()).expect("writing to memory cannot fail");
    String::from_utf8(text).expect("only text is written")
}

/// The same, a line at a time.
pub(crate) fn to_rows(write: impl FnOnce(&mut Writer) -> io::Result<()>) -> Vec<String> {
    to_string(write).lines().map(String::from).collect()
}
