//! Rows of bits in 64-bit words: column `c` is bit `c % 64` of word `c / 64`.

use std::ops::Range;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

/// The words that hold `width` bits.
#[inline(always)]
pub(crate) const fn words_for(width: usize) -> usize {
    width.div_ceil(64)
}

/// The bits of a row's last word that are cells.
#[inline(always)]
pub(crate) const fn last_word_mask(width: usize) -> u64 {
    u64::MAX >> (width.wrapping_neg() % 64)
}

#[inline(always)]
pub(crate) fn get(row: &[u64], col: usize) -> bool {
    row[col / 64] >> (col % 64) & 1 == 1
}

#[inline(always)]
pub(crate) fn toggle(row: &mut [u64], col: usize) {
    row[col / 64] ^= 1 << (col % 64);
}

/// The places of a word's set bits, from the lowest.
#[inline(always)]
pub(crate) fn ones_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// The set columns of a row, from the left.
#[inline(always)]
pub(crate) fn ones(row: &[u64]) -> impl Iterator<Item = usize> {
    let words = row.iter().enumerate();
    words.flat_map(|(index, &word)| ones_of(word).map(move |bit| index * 64 + bit))
}

/// The endless row that has the columns `first`, `first + step`, …, where first < step ≤ 64.
#[inline(always)]
pub(crate) fn every(step: usize, mut first: usize) -> impl Iterator<Item = u64> {
    let (line, lag) = ((0..64).step_by(step).fold(0_u64, |line, col| line | 1 << col), 64 % step);
    std::iter::repeat_with(move || {
        let next = if first < lag { first + step - lag } else { first - lag };
        line << std::mem::replace(&mut first, next)
    })
}

/// The 64 columns from `start` on. Columns outside the row are 0.
#[inline(always)]
pub(crate) fn window(row: &[u64], start: i64) -> u64 {
    let word = |index: i64| usize::try_from(index).ok().and_then(|i| row.get(i)).map_or(0, |&w| w);
    let pair = u128::from(word(start >> 6)) | u128::from(word((start >> 6) + 1)) << 64;
    (pair >> (start & 63)) as u64
}

/// Whether any column is set.
#[inline(always)]
pub(crate) fn any(row: &[u64]) -> bool {
    row.first().is_some_and(|&word| word != 0) || row.iter().fold(0, |any, word| any | word) != 0
}

/// The first and the last set column.
#[inline(always)]
pub(crate) fn ends(row: &[u64]) -> Option<(usize, usize)> {
    let (blocks, _) = row.as_chunks::<8>();
    let is_white = |block: &&[u64; 8]| block.iter().fold(0, |any, word| any | word) == 0;
    let start = 8 * blocks.iter().take_while(is_white).count();
    let first = start + row[start..].iter().position(|&word| word != 0)?;
    let end = row.len() - 8 * row.as_rchunks().1.iter().rev().take_while(is_white).count();
    let last = row[..end].iter().rposition(|&word| word != 0)?;
    Some((
        64 * first + row[first].trailing_zeros() as usize,
        64 * last + row[last].ilog2() as usize,
    ))
}

/// The first set column among `cols`.
#[inline(always)]
pub(crate) fn first_in(row: &[u64], cols: Range<usize>) -> Option<usize> {
    let first_from = |start| Some(start + ones_of(window(row, start as i64)).next()?);
    cols.clone().step_by(64).find_map(first_from).filter(|col| cols.contains(col))
}

/// Sets these columns, and clears the others.
#[inline(always)]
pub(crate) fn set_only(row: &mut [u64], cols: Range<usize>) {
    row.fill(0);
    toggle_all(row, cols);
}

#[inline(always)]
pub(crate) fn toggle_all(row: &mut [u64], cols: Range<usize>) {
    if !cols.is_empty() {
        let (first, last) = (cols.start / 64, (cols.end - 1) / 64);
        row[first..=last].iter_mut().for_each(|word| *word = !*word);
        row[first] ^= !(u64::MAX << (cols.start % 64));
        row[last] ^= !last_word_mask(cols.end);
    }
}

/// Fills `out` with the columns of `row` from `start` on. Columns outside the row are 0.
#[simd]
pub(crate) fn copy_from<S: Simd>(_: S, out: &mut [u64], row: &[u64], start: i64) {
    let (skipped, shift) = (start >> 6, start & 63);
    let clamped = |index: i64| index.clamp(0, out.len() as i64) as usize;
    // These words of `out` each come from two whole words of `row`.
    let from = clamped(-skipped);
    let to = clamped(row.len() as i64 - 1 - skipped).max(from);
    if from > 1 {
        out[..from - 1].fill(0);
    }
    if from > 0 {
        out[from - 1] = window(row, start + 64 * (from as i64 - 1));
    }
    if from < to {
        let source = &row[(from as i64 + skipped) as usize..][..=to - from];
        for (index, out) in out[from..to].iter_mut().enumerate() {
            *out = source[index] >> shift | (source[index + 1] << 1) << (63 - shift);
        }
    }
    if let [edge, rest @ ..] = &mut out[to..] {
        *edge = window(row, start + 64 * to as i64);
        if !rest.is_empty() {
            rest.fill(0);
        }
    }
}

/// Fills `out` with the columns of `row` from `start` back. Columns outside the row are 0.
#[simd]
pub(crate) fn copy_back_from<S: Simd>(simd: S, out: &mut [u64], row: &[u64], start: i64) {
    copy_from(simd, out, row, start + 1 - 64 * out.len() as i64);
    out.reverse();
    out.iter_mut().for_each(|word| *word = word.reverse_bits());
}

#[simd]
pub(crate) fn count<S: Simd>(_: S, words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

/// The number of places at which two runs of words differ.
#[simd]
pub(crate) fn distance<S: Simd>(_: S, a: &[u64], b: &[u64]) -> u64 {
    a.iter().zip(b).map(|(a, b)| u64::from((a ^ b).count_ones())).sum()
}
