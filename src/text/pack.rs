//! Rows in the contests' own form, one byte a cell, into bits.

use fearless_simd::{prelude::*, u8x64, u64x8};
use fearless_simd_macros::simd;

use crate::grid::bits;

/// The bytes of a row's cells. One that is `None` matches nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bytes {
    pub white: Option<u8>,
    pub black: Option<u8>,
    pub third: Option<u8>,
}

/// A row's width, and the line ending after its cells.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub width: usize,
    ending: [u8; 2],
    ending_length: usize,
}

impl Frame {
    /// There is none with an ending of over two bytes.
    pub fn new(width: usize, bytes: &[u8]) -> Option<Self> {
        let mut ending = [0; 2];
        ending.get_mut(..bytes.len())?.copy_from_slice(bytes);
        Some(Self { width, ending, ending_length: bytes.len() })
    }

    /// The cells alone.
    pub fn bare(width: usize) -> Self {
        Self { width, ending: [0; 2], ending_length: 0 }
    }

    /// The bytes from one row to the next.
    #[inline(always)]
    pub fn pitch(self) -> usize {
        self.width + self.ending_length
    }
}

/// Packs the rows at the start of `text`, until one does not fit the frame and the bytes, or
/// `black` is full. Returns their number.
///
/// `text` has [`SLACK`](super::lines::SLACK) after as many rows as `black` has room for. `third`
/// is as long as `black`, or unused if there is no third byte.
#[simd]
pub(crate) fn pack_rows<S: Simd>(
    simd: S,
    text: &[u8],
    frame: Frame,
    bytes: Bytes,
    black: &mut [u64],
    third: &mut [u64],
) -> usize {
    match bytes.third {
        Some(_) => pack::<S, true>(simd, text, frame, bytes, black, third),
        // The same call, which the compiler now knows to take one block a row.
        None if (1..=64).contains(&frame.width) => {
            let rows = pack_short(simd, text, frame, bytes, black);
            let (text, black) = (&text[rows * frame.pitch()..], &mut black[rows..]);
            rows + pack::<S, false>(simd, text, frame, bytes, black, third)
        }
        None => pack::<S, false>(simd, text, frame, bytes, black, third),
    }
}

/// Packs rows eight at a time, if eight fit one vector. It may leave some that fit the frame.
#[inline(always)]
fn pack_short<S: Simd>(
    simd: S,
    text: &[u8],
    frame: Frame,
    bytes: Bytes,
    black: &mut [u64],
) -> usize {
    let (pitch, groups) = (frame.pitch(), black.as_chunks_mut::<8>().0);
    let (Some(white_byte), 1..=8, 2..) = (bytes.white.or(bytes.black), pitch, groups.len()) else {
        return 0;
    };
    // Each place in the vector must hold one of two bytes, which are the same in a line's ending.
    let mut allowed = [[white_byte; 64], [bytes.black.unwrap_or(white_byte); 64]];
    for row in allowed.iter_mut().flat_map(|places| places.chunks_exact_mut(pitch)) {
        row[frame.width..].iter_mut().zip(frame.ending).for_each(|(place, byte)| *place = byte);
    }
    let (white, other) = (u8x64::load_array(simd, allowed[0]), u8x64::load_array(simd, allowed[1]));
    let starts = u64x8::from_fn(simd, |row| (row * pitch) as u64);
    let cells = if bytes.black.is_some() { bits::last_word_mask(frame.width) } else { 0 };
    for (index, rows) in groups.iter_mut().enumerate() {
        let block = u8x64::from_slice(simd, &text[index * 8 * pitch..][..64]);
        let is_black = block.simd_eq(other);
        if !(is_black | block.simd_eq(white)).to_bitmask() & bits::last_word_mask(8 * pitch) != 0 {
            return 8 * index;
        }
        (u64x8::splat(simd, is_black.to_bitmask()) >> starts & cells).store_array(rows);
    }
    8 * groups.len()
}

#[inline(always)]
fn pack<S: Simd, const THIRD: bool>(
    simd: S,
    text: &[u8],
    frame: Frame,
    bytes: Bytes,
    black: &mut [u64],
    third: &mut [u64],
) -> usize {
    // A missing symbol stands in as one that is there, and its matches are dropped.
    let Some(any) = bytes.white.or(bytes.black).or(bytes.third) else { return 0 };
    let keep_black = if bytes.black.is_some() { u64::MAX } else { 0 };
    let white_byte = u8x64::splat(simd, bytes.white.unwrap_or(any));
    let black_byte = u8x64::splat(simd, bytes.black.unwrap_or(any));
    let third_byte = u8x64::splat(simd, bytes.third.unwrap_or(any));
    let (width, ending) = (frame.width, u16::from_le_bytes(frame.ending));
    let ending_mask = [0, 0xff, 0xffff][frame.ending_length];
    let (stride, last_mask) = (bits::words_for(width), bits::last_word_mask(width));

    let mut rows = 0;
    for black in black.chunks_exact_mut(stride) {
        let line = &text[rows * frame.pitch()..][..stride * 64 + 8];
        let third = if THIRD { &mut third[rows * stride..][..stride] } else { &mut [][..] };
        let blocks = line.as_chunks::<64>().0;
        // The last block runs past the row, so each block's strays join the rest one step late.
        let (mut strays, mut latest_strays) = (0, 0);
        for (index, (block, black)) in blocks.iter().zip(&mut *black).enumerate() {
            let block = u8x64::load_array_ref(simd, block);
            let (is_black, is_third) = (block.simd_eq(black_byte), block.simd_eq(third_byte));
            let mut known = is_black | block.simd_eq(white_byte);
            if THIRD {
                third[index] = is_third.to_bitmask();
                known |= is_third;
            }
            *black = is_black.to_bitmask() & keep_black;
            strays |= std::mem::replace(&mut latest_strays, !known.to_bitmask());
        }
        black[stride - 1] &= last_mask;
        if THIRD {
            third[stride - 1] &= last_mask;
        }
        let after = u16::from_le_bytes([line[width], line[width + 1]]);
        if strays | latest_strays & last_mask != 0 || after & ending_mask != ending {
            break;
        }
        rows += 1;
    }
    rows
}
