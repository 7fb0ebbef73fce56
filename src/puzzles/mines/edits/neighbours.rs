//! A counting bound from each cell's neighbours, and its refinement by parity.
//!
//! In goes the given map; out comes a lower bound on the edits, after one pass.
//!
//! The score counts the touching pairs that differ, and edits change only the pairs that have exactly
//! one edited cell. A pair *helps* if changing it moves the score towards the target, so k edits gain
//! at most the helping pairs of the best k cells. On a large empty map a cell has up to 8, so a score
//! of 20 takes at least 3 edits.
//!
//! Each pair moves the score by ±1 and a pair of two edited cells is counted at both, so the gain
//! also has the parity of the edited cells' total number of neighbours. Only a border cell has an
//! odd number, so an odd gain needs one of those.

use super::board::EditBoard;
use super::incumbent::{Finished, Incumbent};
use crate::puzzles::mines::outcome::Argument;

/// The number of cells with each number of helping pairs.
type Tally = [u64; 9];

/// The board must hold the given map.
pub(super) fn prove(board: &EditBoard, incumbent: &mut Incumbent) -> Result<(), Finished> {
    let (wanted, never) = (board.wanted as u64, board.size().area() + 1);
    let [even, odd] = tallies(board, incumbent)?;
    let all = std::array::from_fn(|helping| even[helping] + odd[helping]);
    incumbent.prove(fewest_cells(&all, wanted).unwrap_or(never), Argument::Neighbours)?;

    // Try each number of odd cells that has the right parity, taking the most helpful first.
    let odd_cells = (0..9).rev().flat_map(|helping| (0..odd[helping]).map(move |_| helping as u64));
    let gains = odd_cells.scan(0, |gain, helping| {
        *gain += helping;
        Some(*gain)
    });
    let choices = (0..).zip([0].into_iter().chain(gains)).skip(wanted as usize % 2).step_by(2);
    let edits = choices.filter_map(|(count, gain)| {
        Some(count + fewest_cells(&even, wanted.saturating_sub(gain))?)
    });
    incumbent.prove(edits.min().unwrap_or(never), Argument::Parity)
}

/// The tallies of the cells with an even number of neighbours, and of those with an odd number.
fn tallies(board: &EditBoard, incumbent: &mut Incumbent) -> Result<[Tally; 2], Finished> {
    let (height, width) = (board.size().height(), board.size().width());
    let span = |at: usize, side: usize| 1 + i8::from(at > 0) + i8::from(at + 1 < side);
    let (mut tallies, mut gains) = ([[0; 9]; 2], Vec::new());
    for (index, row) in board.rows().enumerate() {
        board.gains(row, &mut gains);
        for (col, gain) in gains.iter().enumerate() {
            let neighbours = span(index, height) * span(col, width) - 1;
            tallies[neighbours as usize % 2][(neighbours + gain) as usize / 2] += 1;
        }
        incumbent.spend(2 * width)?;
    }
    Ok(tallies)
}

/// The fewest of these cells that have this many helping pairs between them.
fn fewest_cells(tally: &Tally, mut pairs: u64) -> Option<u64> {
    let mut cells = 0;
    for (helping, &count) in (1..9_u8).map(u64::from).zip(&tally[1..]).rev() {
        let taken = count.min(pairs.div_ceil(helping));
        cells += taken;
        pairs = pairs.saturating_sub(taken * helping);
    }
    (pairs == 0).then_some(cells)
}
