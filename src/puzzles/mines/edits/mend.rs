//! The last few points: a knapsack of small moves that do not touch, so whose gains add up.

use std::collections::BTreeMap;

use super::board::{Board, Change, Price};
use super::ledger::{Ledger, Over};
use crate::grid::bits;
use crate::random::Random;

/// The knapsack follows gains from `-REACH` to `REACH`.
pub(super) const REACH: i64 = 96;
/// Moves that do the same, of which more are seldom of use.
const COPIES: usize = 6;

/// Touching cells, each with what flipping it and those before it does. Every start of it is a move.
type Chain = Vec<(usize, Change)>;

/// Cells of every sort to start moves from: rare ones, such as corners, as well as common ones.
fn seeds(board: &Board, random: &mut Random, ledger: &mut Ledger) -> Result<Vec<usize>, Over> {
    // A sort is a gain and whether the cell is edited. The more of one are taken, the more are skipped.
    let (mut skips, mut taken) = ([0; 34], [0_usize; 34]);
    let (mut seeds, mut gains) = (Vec::new(), Vec::new());
    let first = random.below(board.size().height());
    for row in board.rows().skip(first).chain(board.rows().take(first)) {
        ledger.spend(2 * row.len())?;
        board.gains(row.clone(), &mut gains);
        for (at, gain) in row.zip(&gains) {
            let sort = (gain + 8) as usize * 2 + usize::from(board.is_edited(at));
            if skips[sort] == 0 {
                seeds.push(at);
                taken[sort] += 1;
                skips[sort] = 1 + random.below(1 << (taken[sort] / 8).min(30));
            }
            skips[sort] -= 1;
        }
    }
    Ok(seeds)
}

/// Lands on the target by moves of up to `longest` cells, if it can, and offers the map.
pub(super) fn mend(
    board: &mut Board,
    (price, longest): (Price, usize),
    random: &mut Random,
    ledger: &mut Ledger,
) -> Result<(), Over> {
    // Seeds that lose little mostly get their place first.
    let mut seeds = seeds(board, random, ledger)?;
    let mut luck = || random.below(Price::HIGHEST.0 as usize) as i64;
    seeds.sort_by_cached_key(|&at| price.loss(board.change(at)) + luck());

    let (mut chains, mut copies) = (Vec::new(), BTreeMap::new());
    let mut taken = vec![0; bits::words_for(board.places())];
    for seed in seeds {
        let mut chain = grow(board, seed, &taken, (price, longest), random);
        ledger.spend(20 + 150 * chain.len())?;
        while chain.pop_if(|(_, change)| copies.get(change) >= Some(&COPIES)).is_some() {}
        for &(at, change) in &chain {
            *copies.entry(change).or_insert(0) += 1;
            for other in board.around(at).into_iter().chain([at]) {
                taken[other / 64] |= 1 << (other % 64);
            }
        }
        if !chain.is_empty() {
            ledger.spend(100 * chain.len())?;
            chains.push(chain);
        }
    }
    cheapest(&chains, board.missing()).into_iter().for_each(|at| board.flip(at));
    ledger.offer(board)
}

/// Grows a chain from a seed over cells that are not taken, by the cell that loses least. Some
/// chains take the cell that loses most, since a small gain may be just what is missing.
fn grow(
    board: &mut Board,
    seed: usize,
    taken: &[u64],
    (price, longest): (Price, usize),
    random: &mut Random,
) -> Chain {
    if bits::get(taken, seed) {
        return Chain::new();
    }
    let (before, mut chain, mut seen) = (board.total, Chain::new(), vec![seed]);
    let taste = if random.below(4) == 0 { -1 } else { 1 };
    while chain.len() < longest.min(seen.len()) {
        // The cells that were seen start with those of the chain.
        let fringe = &mut seen[chain.len()..];
        fringe.rotate_left(random.below(fringe.len()));
        let best =
            (0..fringe.len()).min_by_key(|&index| taste * price.loss(board.change(fringe[index])));
        fringe.swap(0, best.unwrap_or(0));
        let at = fringe[0];
        board.flip(at);
        chain.push((at, board.total - before));
        for other in board.around(at) {
            if board.given_at(other) != 0 && !bits::get(taken, other) && !seen.contains(&other) {
                seen.push(other);
            }
        }
    }
    chain.iter().for_each(|&(at, _)| board.flip(at));
    chain
}

/// The cells of the moves, one from a chain at most, that gain exactly `gain` with the fewest edits.
/// If no moves do, there are none.
fn cheapest(chains: &[Chain], gain: i64) -> Vec<usize> {
    const NEVER: i32 = i32::MAX / 2;
    type Edits = [i32; 2 * REACH as usize + 1];
    let edits_for = |table: &Edits, gain: i64| {
        usize::try_from(gain + REACH).ok().and_then(|at| table.get(at).copied()).unwrap_or(NEVER)
    };
    // The fewest edits for each gain, with the first 0, 1, 2, … chains to choose from.
    let mut table: Edits = std::array::from_fn(|at| if at as i64 == REACH { 0 } else { NEVER });
    let mut tables = Vec::with_capacity(chains.len());
    for chain in chains {
        let without = table;
        for (_, Change { gain, edits }) in chain {
            let to = table.iter_mut().skip((*gain).max(0) as usize);
            let from = without.iter().skip((-gain).max(0) as usize);
            to.zip(from).for_each(|(to, from)| *to = (*to).min(from + *edits as i32));
        }
        tables.push(without);
    }
    let (mut gain, mut edits, mut cells) = (gain, edits_for(&table, gain), Vec::new());
    if edits > NEVER / 2 {
        return cells;
    }
    for (chain, without) in chains.iter().zip(&tables).rev() {
        let moves = [Change::default()].into_iter().chain(chain.iter().map(|&(_, change)| change));
        let fits =
            |change: &Change| edits_for(without, gain - change.gain) + change.edits as i32 == edits;
        if let Some((length, change)) = moves.enumerate().find(|(_, change)| fits(change)) {
            cells.extend(chain[..length].iter().map(|&(at, _)| at));
            (gain, edits) = (gain - change.gain, edits - change.edits as i32);
        }
    }
    cells
}
