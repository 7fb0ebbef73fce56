//! The scores that no map of a size has. The proofs are in `docs/methods/mines.md`.

use crate::{Grid, Size};

/// Every other column.
pub(super) const ALTERNATE: u64 = u64::MAX / 3;

/// The highest score of any map of this size.
///
/// ```
/// use twotone::{Size, puzzles::mines::highest_score};
///
/// assert_eq!(highest_score(Size::new(3, 3)?), 14);
/// # Ok::<(), twotone::SizeError>(())
/// ```
pub fn highest_score(size: Size) -> u64 {
    let (down, across) = (size.height() as u64 - 1, size.width() as u64 - 1);
    3 * down * across + down.max(across)
}

/// Whether the score is one of the few small ones that maps of this size skip.
pub(super) fn is_skipped(size: Size, score: u64) -> bool {
    let short_side = size.height().min(size.width());
    matches!((score, short_side), (1 | 2, 2..) | (4, 3..))
}

/// A map with the highest score: stripes that each span the shorter side.
pub(super) fn highest_map(size: Size) -> Grid {
    striped(size, if size.height() >= size.width() { [0, u64::MAX] } else { [ALTERNATE; 2] })
}

/// Rows that repeat these two words in turn.
pub(super) fn striped(size: Size, words: [u64; 2]) -> Grid {
    let mut map = Grid::white(size);
    map.rows_mut().zip(words.into_iter().cycle()).for_each(|(row, word)| row.fill(word));
    // This clears the bits past each row's end.
    map.map_words(|word| word);
    map
}
