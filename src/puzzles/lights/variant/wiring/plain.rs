//! A wiring as programs write it, which may be megabytes long, into numbers.
//!
//! Vector comparisons find where the numbers end, 64 bytes at a time. So no number waits for the one
//! before it, and all of its digits are converted at once, within one word (SWAR).

use fearless_simd::{prelude::*, u8x64, u32x16};
use fearless_simd_macros::simd;

use super::Links;
use crate::grid::{bits, pages};

/// Whether it has only numbers from 1 to 9999 with no 0 in front, single commas between them, and
/// slashes.
#[simd]
pub(super) fn is_plain<S: Simd>(simd: S, text: &[u8]) -> bool {
    let (mut faults, mut last_digits, mut last_commas) = (0, 0, 0);
    for at in (0..=text.len()).step_by(64) {
        let block = u8x64::load_array(simd, *padded(text, at, &mut [0; 64]));
        let commas = block.simd_eq(u8x64::splat(simd, b',')).to_bitmask();
        let slashes = block.simd_eq(u8x64::splat(simd, b'/')).to_bitmask();
        let values = block - u8x64::splat(simd, b'0');
        let zeros = values.simd_eq(u8x64::splat(simd, 0)).to_bitmask();
        let digits = values.simd_lt(u8x64::splat(simd, 10)).to_bitmask();
        let after_digit = |places: u32| digits << places | last_digits >> (64 - places);
        faults |= !(digits | commas | slashes)
            | (zeros | commas) & !after_digit(1)
            | slashes & (commas << 1 | last_commas >> 63)
            | digits & after_digit(1) & after_digit(2) & after_digit(3) & after_digit(4);
        (last_digits, last_commas) = (digits, commas);
    }
    faults == 0
}

/// Gives nothing unless the text [`is_plain`].
#[simd]
pub(super) fn read<S: Simd>(simd: S, text: &[u8]) -> Option<Links> {
    is_plain(simd, text).then_some(())?;
    let (mut changed, mut starts) = (pages::with_capacity(text.len() / 2 + 17), vec![0]);
    for at in (0..=text.len()).step_by(64) {
        // A number is read as the four bytes before its end.
        let mut spare = [0; 68];
        let bytes = padded(text, at.wrapping_sub(4), &mut spare);
        let [block, before] = [4, 3].map(|from| u8x64::from_slice(simd, &bytes[from..][..64]));
        let zero = u8x64::splat(simd, b'0');
        let ends = (block.simd_lt(zero) & before.simd_ge(zero)).to_bitmask();
        let slashes = block.simd_eq(u8x64::splat(simd, b'/')).to_bitmask();
        for slash in bits::ones_of(slashes & bits::last_word_mask((text.len() + 1 - at).min(64))) {
            starts.push(changed.len() + (ends << (63 - slash)).count_ones() as usize);
        }
        let (mut words, count) = ([0; 32], ends.count_ones() as usize);
        for (word, end) in words.iter_mut().zip(bits::ones_of(ends)) {
            *word = u32::from_le_bytes([0, 1, 2, 3].map(|index| bytes[end % 64 + index]));
        }
        // Converting sixteen at a time is quicker than converting just enough.
        let length = changed.len() + count;
        for words in &words.as_chunks().0[..count.div_ceil(16)] {
            let cells = last_numbers(u32x16::load_array_ref(simd, words)) - 1;
            changed.extend(cells.iter().map(|&cell| cell as u16));
        }
        changed.truncate(length);
    }
    Some(Links { changed, starts })
}

/// The bytes from a place on, with slashes before the start and past the end.
#[inline(always)]
fn padded<'a, const N: usize>(text: &'a [u8], at: usize, spare: &'a mut [u8; N]) -> &'a [u8; N] {
    if let Some(bytes) = text.get(at..).and_then(<[u8]>::first_chunk) {
        return bytes;
    }
    *spare = std::array::from_fn(|index| *text.get(at.wrapping_add(index)).unwrap_or(&b'/'));
    spare
}

/// In each lane, the value of the digits with which its four bytes end.
#[inline(always)]
fn last_numbers<S: Simd>(bytes: u32x16<S>) -> u32x16<S> {
    // This bit is set in a digit, and not in a comma or slash.
    let in_digits = bytes & 0x1010_1010;
    let unbroken = in_digits & (in_digits >> 8 | 0xff00_0000);
    let unbroken = unbroken & (unbroken >> 16 | 0xffff_0000);
    let digits = bytes & (unbroken - (unbroken >> 4));
    // Each product joins neighbours: digits into pairs, and pairs into the whole.
    let pairs = (digits * (10 << 8 | 1)) >> 8;
    ((pairs & 0x00ff_00ff) * (100 << 16 | 1)) >> 16
}
