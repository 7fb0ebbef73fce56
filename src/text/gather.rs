//! One row in any dialect into bits, 64 bytes at a time.

use fearless_simd::{prelude::*, u8x64};
use fearless_simd_macros::simd;

use super::Third;
use super::alphabet::Alphabet;
use super::dialect::{Dialect, is_filler};
use crate::grid::bits;

/// A row as it was written, before it is fitted to the grid.
#[derive(Default)]
pub(super) struct Row {
    pub black: Vec<u64>,
    pub third: Vec<u64>,
    /// The marks, from the left.
    pub letters: Vec<u8>,
    pub cells: usize,
    /// The cells up to the last that is not empty.
    pub filled: usize,
    pub has_inner_empty: bool,
    pub has_wide_gap: bool,
}

/// Reads the first `length` bytes of `padded` into `row`, unless they hold anything but the
/// symbols that `alphabet` has seen, set apart as `dialect` says.
#[simd]
pub(super) fn gather<S: Simd>(
    simd: S,
    (padded, length): (&[u8], usize),
    dialect: Dialect,
    alphabet: &Alphabet,
    row: &mut Row,
) -> bool {
    let (black, white) = (Pattern::new(alphabet.black), Pattern::new(alphabet.white));
    let filler = |byte: u8| Pattern::new(is_filler(alphabet, byte).then_some(byte.into()));
    let (space, tab, quote) = (filler(b' '), filler(b'\t'), filler(b'"'));
    let (third_kind, on_spaces) = (alphabet.third(), alphabet.is_drawn_on_spaces());
    let third_symbol =
        Pattern::new(if let Third::Symbol(third) = third_kind { Some(third) } else { None });
    // One place past the text, so that a sheet's last cell has a separator to end it.
    let blocks = bits::words_for(length + 1);
    let mut black_bits = BitSink::new(&mut row.black, blocks);
    let mut third_bits = BitSink::new(&mut row.third, blocks);
    row.letters.clear();
    let (mut cells, mut filled, mut symbols) = (0, 0, 0);
    let (mut faults, mut wide_gaps, mut spill, mut last_gap) = (0, 0, 0, 0);
    let mut carries = [false; 3];

    for block in 0..blocks {
        let text = &padded[block * 64..][..68];
        let left = length - block * 64;
        let inside = if left < 64 { (1 << left) - 1 } else { u64::MAX };
        let (mut is_black, is_white) =
            (black.starts(simd, text) & inside, white.starts(simd, text) & inside);
        let mut is_third = inside & !(is_black | is_white);
        is_third &= match third_kind {
            Third::Letters => marks(simd, text),
            _ => third_symbol.starts(simd, text),
        };
        if third_kind == Third::Letters {
            row.letters.extend(bits::ones_of(is_third).map(|at| text[at]));
        }
        let is_symbol = is_black | is_white | is_third;
        let tails = black.tails(is_black) | white.tails(is_white);
        let covered =
            is_symbol | tails as u64 | std::mem::replace(&mut spill, (tails >> 64) as u64);

        // `ends` has a bit for each cell; the masks of its colours are moved onto that bit.
        let (mut gaps, mut ends, mut is_filled) = (0, is_symbol, is_symbol);
        if dialect != Dialect::Packed {
            gaps = (space.starts(simd, text) | tab.starts(simd, text) | quote.starts(simd, text))
                & inside;
        }
        if let Dialect::Sheet(separator) = dialect {
            let separators = u8x64::from_slice(simd, &text[..64]).simd_eq(separator).to_bitmask();
            ends = separators & inside | inside.wrapping_add(1);
            is_black = carry_to(ends, is_black, &mut carries[0]) & ends;
            is_third = carry_to(ends, is_third, &mut carries[1]) & ends;
            let carried = carry_to(ends, is_symbol, &mut carries[2]);
            // The carry from one symbol leaves a 1 at a second symbol in the same cell.
            faults |= carried & is_symbol;
            is_filled = carried & ends;
            gaps |= ends;
        } else if dialect == Dialect::Spaced {
            let after_gap = gaps << 1 | std::mem::replace(&mut last_gap, gaps >> 63);
            faults |= is_symbol & !(after_gap | u64::from(block == 0));
            wide_gaps |= gaps & after_gap;
        } else if on_spaces {
            is_filled &= !is_white;
        }
        faults |= inside & !(covered | gaps);

        let count = ends.count_ones();
        black_bits.push(extract(simd, is_black, ends), count);
        if third_kind != Third::None {
            third_bits.push(extract(simd, is_third, ends), count);
        }
        if is_filled != 0 {
            filled = cells + (ends << is_filled.leading_zeros()).count_ones() as usize;
        }
        cells += count as usize;
        symbols += is_filled.count_ones() as usize;
    }
    (row.cells, row.filled) = (cells, filled);
    (row.has_inner_empty, row.has_wide_gap) = (symbols < filled, wide_gaps != 0);
    faults == 0
}

/// A symbol's UTF-8 bytes; none for a symbol that has not been seen.
struct Pattern {
    bytes: [u8; 4],
    length: usize,
}

impl Pattern {
    #[inline(always)]
    fn new(symbol: Option<char>) -> Self {
        let mut bytes = [0; 4];
        let length = symbol.map_or(0, |symbol| symbol.encode_utf8(&mut bytes).len());
        Self { bytes, length }
    }

    /// The places among the first 64 of `text` at which the symbol starts.
    #[inline(always)]
    fn starts<S: Simd>(&self, simd: S, text: &[u8]) -> u64 {
        let mut found = if self.length == 0 { 0 } else { u64::MAX };
        for (offset, &byte) in self.bytes.iter().enumerate() {
            if offset < self.length {
                found &= u8x64::from_slice(simd, &text[offset..][..64]).simd_eq(byte).to_bitmask();
            }
        }
        found
    }

    /// The places of the later bytes of symbols that start at `starts`.
    #[inline(always)]
    fn tails(&self, starts: u64) -> u128 {
        // The symbols do not overlap, so the product is the union of the shifts.
        u128::from(starts) * u128::from(((1_u64 << self.length) - 1) & !1)
    }
}

/// The places of the letters other than `X` and `x`.
#[inline(always)]
fn marks<S: Simd>(simd: S, text: &[u8]) -> u64 {
    let lower = u8x64::from_slice(simd, &text[..64]) | 0x20;
    (lower.simd_ge(b'a') & lower.simd_le(b'z') & lower.simd_ne(b'x')).to_bitmask()
}

/// Adds `from` to a word that is 0 only at `stops`: each of its bits ripples up to the next stop.
#[inline(always)]
fn carry_to(stops: u64, from: u64, carry: &mut bool) -> u64 {
    let sum;
    (sum, *carry) = (!stops).carrying_add(from, *carry);
    sum
}

/// The bits of `word` at the places in `mask`, side by side.
#[inline(always)]
fn extract<S: Simd>(_simd: S, word: u64, mask: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = _simd.level().as_avx2() {
        fearless_simd::kernel!(
            #[inline(always)]
            fn pext(_avx2: Avx2, word: u64, mask: u64) -> u64 {
                std::arch::x86_64::_pext_u64(word, mask)
            }
        );
        return pext(avx2, word, mask);
    }
    if mask & mask.wrapping_add(1) == 0 {
        return word & mask;
    }
    bits::ones_of(mask).enumerate().fold(0, |bits, (to, from)| bits | (word >> from & 1) << to)
}

/// Appends runs of bits to a row of words.
struct BitSink<'a> {
    words: &'a mut [u64],
    length: usize,
    partial: u64,
}

impl<'a> BitSink<'a> {
    #[inline(always)]
    fn new(words: &'a mut Vec<u64>, most_words: usize) -> Self {
        words.clear();
        words.resize(most_words + 1, 0);
        Self { words, length: 0, partial: 0 }
    }

    #[inline(always)]
    fn push(&mut self, run: u64, count: u32) {
        let (index, used) = (self.length / 64, self.length % 64);
        let (low, high) = (self.partial | run << used, run >> 1 >> (63 - used));
        self.words[index..index + 2].copy_from_slice(&[low, high]);
        self.partial = if used + count as usize >= 64 { high } else { low };
        self.length += count as usize;
    }
}
