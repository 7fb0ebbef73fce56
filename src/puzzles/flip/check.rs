//! Judging an output by pressing its tiles.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::Flip;
use crate::Cell;
use crate::grid::bits::{self, last_word_mask};
use crate::grid::vector::vectorized;
use crate::puzzle::Rejection;
use crate::text::Tokens;

pub(super) fn check(puzzle: &Flip, output: &mut Tokens) -> Result<String, Rejection> {
    if output.take("NO")? {
        output.end()?;
        return match puzzle.solve() {
            Ok(_) => Err(Rejection::WrongAnswer("the output says NO, but there is a board".into())),
            Err(conflict) => Ok(format!("no board: {conflict}")),
        };
    }

    // A board may be too large to hold, so it passes through three rows, with a 0 word at each end.
    let (height, width) = (puzzle.size.height(), puzzle.size.width());
    let stride = bits::words_for(width);
    let mut rows = [(); 3].map(|()| vec![0; stride + 2]);
    let mut fault = None;
    for index in 0..=height {
        rows.rotate_left(1);
        let newest = &mut rows[2][1..=stride];
        if index < height {
            output.row((index, width), *b".#", newest)?;
            fault = fault.or_else(|| broken_clue(puzzle, index, newest));
        } else {
            newest.fill(0);
        }
        if index > 0 && fault.is_none() {
            let col = vectorized!(simd => first_left_black(simd, &rows, width));
            fault =
                col.map(|col| format!("{} is black after the presses", Cell::new(index - 1, col)));
        }
    }
    output.end()?;
    fault.map_or_else(
        || Ok(format!("the {} board clears itself", puzzle.size)),
        |f| Err(Rejection::WrongAnswer(f)),
    )
}

fn broken_clue(puzzle: &Flip, row: usize, words: &[u64]) -> Option<String> {
    let clues = (row < puzzle.black.height()).then(|| puzzle.black.row(row))?;
    let broken =
        (0..words.len()).map(|index| (words[index] ^ clues[index]) & puzzle.given_word(row, index));
    let (index, word) = broken.enumerate().find(|&(_, word)| word != 0)?;
    let cell = Cell::new(row, index * 64 + word.trailing_zeros() as usize);
    Some(format!("{cell} is given as {}", if puzzle.black.get(cell) { "black" } else { "white" }))
}

/// Presses every black tile of three rows, and finds a tile of the middle one that is left black.
#[simd]
fn first_left_black<S: Simd>(
    _: S,
    [above, row, below]: &[Vec<u64>; 3],
    width: usize,
) -> Option<usize> {
    let last = bits::words_for(width) - 1;
    let after = row.array_windows().zip(&above[1..]).zip(&below[1..]).enumerate().map(
        |(index, ((&[left, tiles, right], above), below))| {
            let turned =
                tiles ^ above ^ below ^ (tiles << 1 | left >> 63) ^ (tiles >> 1 | right << 63);
            (tiles ^ turned) & if index == last { last_word_mask(width) } else { u64::MAX }
        },
    );
    if after.clone().fold(0, |any, word| any | word) == 0 {
        return None;
    }
    bits::ones(&after.collect::<Vec<_>>()).next()
}
