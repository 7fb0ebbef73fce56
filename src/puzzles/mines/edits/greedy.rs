//! Heuristics that bring a map within a few points of the target. They prove nothing.
//!
//! Each takes the board, flips some of its cells, and leaves the exact score to the
//! [knapsack](super::knapsack).
//!
//! | Function | Method |
//! |---|---|
//! | [`best_first`] | Greedy flips, with a bucket queue by gain |
//! | [`in_order`] | Flips in a given order, such as [`inwards`] |
//! | [`local_search`] | Single flips that lower the Lagrangian |
//! | [`crossover`] | Partition crossover: each patch in which two maps differ is taken from one of them |

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use super::board::{Change, EditBoard};
use super::incumbent::{Finished, Incumbent};
use super::multiplier::Multiplier;
use crate::Grid;
use crate::grid::bits;

/// Flips whichever open cell gains most, if that is at least `least`, until the next would cross
/// the target. From short of it that spends few edits, and from past it that takes many back.
/// Each cell is flipped once at most.
pub(super) fn best_first(
    board: &mut EditBoard,
    mut open: Vec<u64>,
    least: i64,
    incumbent: &mut Incumbent,
) -> Result<(), Finished> {
    let is_short = board.missing() > 0;
    let mut gains = Vec::new();
    // A scan finds the cells that gain `level`. Those that a flip lifts to it or above wait here.
    let mut waiting: [VecDeque<u32>; 17] = Default::default();
    let queue = |points: i64| (8 - points) as usize;
    for level in (least..=8).rev() {
        for row in board.rows() {
            incumbent.spend(row.len())?;
            board.gains(row.clone(), &mut gains);
            for (seed, _) in row.zip(&gains).filter(|&(_, &gain)| i64::from(gain) >= level) {
                let mut next = Some(seed);
                while let Some(at) = next {
                    let points = board.change(at).gain;
                    if bits::get(&open, at) && points >= level {
                        if is_short != (board.missing() > points) {
                            return Ok(());
                        }
                        board.flip(at);
                        bits::toggle(&mut open, at);
                        for other in board.around(at).into_iter().filter(|&at| bits::get(&open, at))
                        {
                            let points = board.change(other).gain;
                            if points >= level {
                                waiting[queue(points)].push_back(other as u32);
                            }
                        }
                        incumbent.spend(60)?;
                    }
                    let mut queues = waiting[..=queue(level)].iter_mut();
                    next = queues.find_map(VecDeque::pop_front).map(|at| at as usize);
                }
            }
        }
    }
    Ok(())
}

/// Flips these cells in turn until the score meets or crosses the target.
pub(super) fn in_order(
    board: &mut EditBoard,
    cells: impl IntoIterator<Item = usize>,
    incumbent: &mut Incumbent,
) -> Result<(), Finished> {
    let way = board.missing().signum();
    for at in cells {
        if way * board.missing() <= 0 {
            break;
        }
        board.flip(at);
        incumbent.spend(8)?;
    }
    Ok(())
}

/// The cells from the outside in, in octagons round their centre. Of all shapes with one score,
/// these octagons hold the most cells.
pub(super) fn inwards(board: &EditBoard, cells: &[u64]) -> Vec<usize> {
    let place = |at: usize| board.cell(at).map(|line| line as u64);
    let mut cells: Vec<usize> = bits::ones(cells).collect();
    let [middle_row, middle_col] = [0, 1].map(|axis| {
        cells.iter().map(|&at| place(at)[axis]).sum::<u64>() / cells.len().max(1) as u64
    });
    cells.sort_by_cached_key(|&at| {
        let [row, col] = place(at);
        let (down, across) = (row.abs_diff(middle_row), col.abs_diff(middle_col));
        Reverse((4 * down.max(across)).max(3 * (down + across)) as u32)
    });
    cells
}

/// Flips all of these cells.
pub(super) fn flip_all(
    board: &mut EditBoard,
    cells: impl IntoIterator<Item = usize>,
    incumbent: &mut Incumbent,
) -> Result<(), Finished> {
    cells.into_iter().try_for_each(|at| {
        board.flip(at);
        incumbent.spend(8)
    })
}

/// Flips every cell that lowers the loss at this multiplier, in a few passes.
pub(super) fn local_search(
    board: &mut EditBoard,
    multiplier: Multiplier,
    incumbent: &mut Incumbent,
) -> Result<(), Finished> {
    let mut gains = Vec::new();
    let loss = |gain: i8, edits| multiplier.loss(Change { gain: gain.into(), edits });
    for _ in 0..3 {
        let before = board.total;
        for row in board.rows() {
            incumbent.spend(2 * row.len())?;
            board.gains(row.clone(), &mut gains);
            for (at, &gain) in row.zip(&gains) {
                let edits = if board.is_edited(at) { -1 } else { 1 };
                if loss(gain, edits) < 0 && multiplier.loss(board.change(at)) < 0 {
                    board.flip(at);
                }
            }
        }
        if board.total == before {
            break;
        }
    }
    Ok(())
}

/// Goes from a map that falls short of the target towards one that does not, and returns the cells
/// of the patch that would reach or pass it.
///
/// The maps differ in patches that do not touch, so their gains add up. Each patch starts as it is
/// in the map where it gains less. Then they are flipped whole, the fewest edits for a point first.
pub(super) fn crossover(
    board: &mut EditBoard,
    [short, past]: [&Grid; 2],
    incumbent: &mut Incumbent,
) -> Result<Vec<u64>, Finished> {
    board.load(short);
    let mut differing = board.places_of(&short.zip(past, |short, past| short ^ past));
    let (mut unseen, mut patch) = (differing.clone(), Vec::new());
    // The patches' seeds by their edits for a point. One sort of them all could not be stopped.
    let mut patches = BTreeMap::<i64, Vec<u32>>::new();
    for seed in bits::ones(&differing) {
        if !bits::get(&unseen, seed) {
            continue;
        }
        let Change { gain, edits } = flip_patch(board, &mut unseen, seed, &mut patch, incumbent)?;
        if gain >= 0 {
            flip_all(board, patch.iter().map(|&at| at as usize), incumbent)?;
        }
        if gain != 0 || edits < 0 {
            let rate = if gain == 0 { i64::MIN } else { (edits << 24) / gain };
            patches.entry(rate).or_default().push(seed as u32);
        }
    }
    let mut last = unseen;
    for seed in patches.into_values().flatten() {
        flip_patch(board, &mut differing, seed as usize, &mut patch, incumbent)?;
        if board.missing() <= 0 {
            for &at in &patch {
                board.flip(at as usize);
                bits::toggle(&mut last, at as usize);
                incumbent.spend(8)?;
            }
            break;
        }
    }
    Ok(last)
}

/// Flips the cells of `set` that are joined to `seed`, and moves them from there to `patch`.
fn flip_patch(
    board: &mut EditBoard,
    set: &mut [u64],
    seed: usize,
    patch: &mut Vec<u32>,
    incumbent: &mut Incumbent,
) -> Result<Change, Finished> {
    let before = board.total;
    take_patch(board, set, seed, patch, incumbent)?;
    flip_all(board, patch.iter().map(|&at| at as usize), incumbent)?;
    Ok(board.total - before)
}

/// Moves the cells of `set` that are joined to `seed` from there to `patch`.
pub(super) fn take_patch(
    board: &EditBoard,
    set: &mut [u64],
    seed: usize,
    patch: &mut Vec<u32>,
    incumbent: &mut Incumbent,
) -> Result<(), Finished> {
    patch.clear();
    patch.push(seed as u32);
    bits::toggle(set, seed);
    let mut done = 0;
    while let Some(&at) = patch.get(done) {
        for other in board.around(at as usize) {
            if bits::get(set, other) {
                bits::toggle(set, other);
                patch.push(other as u32);
            }
        }
        done += 1;
        incumbent.spend(22)?;
    }
    Ok(())
}
