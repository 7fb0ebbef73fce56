//! The names of parts: `A` to `Z`, or past 26 parts `Aa`, `Ab`, …, all of one length.

/// The letters that each cell takes, when there are this many parts.
pub(super) fn width(parts: u64) -> usize {
    parts.saturating_sub(1).max(1).ilog(26) as usize + 1
}

/// Writes a part's number in base 26. The capital shows where a cell starts.
#[inline]
pub(super) fn spell(mut part: usize, name: &mut [u8]) {
    for (place, letter) in name.iter_mut().enumerate().rev() {
        *letter = if place == 0 { b'A' } else { b'a' } + (part % 26) as u8;
        part /= 26;
    }
}

pub(super) fn name(part: usize, parts: u64) -> String {
    let mut name = vec![0; width(parts)];
    spell(part, &mut name);
    name.into_iter().map(char::from).collect()
}
