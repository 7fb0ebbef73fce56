//! Rows of bits in 64-bit words: column `c` is bit `c % 64` of word `c / 64`.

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

/// The 64 columns from `start` on. Columns outside the row are 0.
#[inline(always)]
pub(crate) fn window(row: &[u64], start: i64) -> u64 {
    let word = |index: i64| usize::try_from(index).ok().and_then(|i| row.get(i)).map_or(0, |&w| w);
    let pair = u128::from(word(start >> 6)) | u128::from(word((start >> 6) + 1)) << 64;
    (pair >> (start & 63)) as u64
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
