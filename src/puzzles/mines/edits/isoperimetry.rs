//! A bound for a falling score, from the perimeters that a map's blobs need.
//!
//! In go the given map and a smoothed copy, whose large patches of one colour are the *blobs*. Out
//! comes a lower bound. It is true for any choice of blobs that do not touch.
//!
//! The Lagrangian bound lets half of a blob's perimeter keep half of its cells, where in truth it
//! keeps a quarter. So each [`Blob`] gets its own table of edits by perimeter, and a knapsack finds
//! the fewest edits within all blobs for each total perimeter P.
//!
//! The score may be less than P, but only if cells beside a blob take its colour. What that costs is
//! a minimum cut of the rest of the map: at any price, the edits outside the blobs and
//! `price × (score − P)` add up to at least some amount, which a flow in a [`Network`] shows.

use super::blob::Blob;
use super::board::EditBoard;
use super::bracket::Bracket;
use super::greedy::take_patch;
use super::incumbent::{Finished, Incumbent};
use super::multiplier::Multiplier;
use super::network::{EDIT, MAX_PRICE, Network};
use crate::Grid;
use crate::grid::bits;
use crate::puzzles::mines::outcome::Argument;
use crate::random::Random;

const MAX_BLOBS: usize = 64;
/// Perimeters are counted in steps, of which all the blobs' tables hold about this many.
const STEPS: u64 = 1 << 14;
/// The prices that are tried outside the blobs, as percentages of the best Lagrangian one.
const PRICE_PERCENTS: [i64; 10] = [2, 10, 40, 70, 100, 140, 170, 200, 280, 400];

/// Tries the blobs of both colours in the bracket's map, and then in maps that are smoothed less
/// and so have the blobs that it gave up. Costs are levelled in this many `passes`.
pub(super) fn run(
    board: &EditBoard,
    bracket: &Bracket,
    passes: usize,
    incumbent: &mut Incumbent,
) -> Result<(), Finished> {
    if board.sign > 0 || !bracket.multiplier().is_bulky() {
        return Ok(());
    }
    let price = i64::from(EDIT) * i64::from(Multiplier::POINT) / i64::from(bracket.multiplier().0);
    let price = price.min(MAX_PRICE.into()) as i32;
    for finer in [1, 2, 6] {
        let mut shapes = match finer {
            1 => bracket.maps()[0].clone(),
            _ => smoothed(board, (price / finer, passes), incumbent)?,
        };
        for colour in [1, -1] {
            prove(board, (&shapes, colour), (price, passes), incumbent)?;
            shapes.invert();
        }
    }
    Ok(())
}

/// A map with few edits and a low score, when each point of score costs `price`.
fn smoothed(
    board: &EditBoard,
    (price, passes): (i32, usize),
    incumbent: &mut Incumbent,
) -> Result<Grid, Finished> {
    let mut network = network(board, (&board.all_places(), 1), price, incumbent)?;
    network.level(passes, incumbent)?;
    let (costs, mut map) = (network.into_costs(), Grid::white(board.size()));
    for (words, costs) in map.rows_mut().zip(costs.chunks(board.size().width())) {
        for (word, costs) in words.iter_mut().zip(costs.chunks(64)) {
            *word = costs.iter().rev().fold(0, |word, &cost| word << 1 | u64::from(cost < 0));
        }
    }
    Ok(map)
}

/// Proves a bound from the black patches of `shapes`, as blobs of mines if `colour` is 1 and of free
/// cells if it is −1. `price` is the best guess at the edits that each last point of score takes.
pub(super) fn prove(
    board: &EditBoard,
    (shapes, colour): (&Grid, i8),
    (price, passes): (i32, usize),
    incumbent: &mut Incumbent,
) -> Result<(), Finished> {
    let blobs = blobs(board, shapes, incumbent)?;
    if blobs.is_empty() {
        return Ok(());
    }
    let step = (2 * blobs.iter().map(|blob| blob.perimeter).sum::<u64>()).div_ceil(STEPS);
    // `inside[i]` bounds the edits if the blobs' perimeters, each rounded down, come to i steps.
    let (mut inside, mut outside) = (vec![0], board.all_places());
    for blob in &blobs {
        let edits = blob.edits_by_perimeter((board, colour), step, (price, passes), incumbent)?;
        inside = min_plus(&inside, &edits, incumbent)?;
        blob.cells.iter().for_each(|&(at, _)| bits::toggle(&mut outside, at as usize));
    }
    // The edits outside if no cell there has the colour. No price can prove more than those.
    let coloured = bits::ones(&outside).filter(|&at| board.given_at(at) == colour);
    let cleared = coloured.count() as i64 * i64::from(EDIT);
    // Nor can any prove more than this, where the perimeters come to the score.
    let most = inside.get((board.target / step) as usize).map(|inside| inside + cleared);
    if most.is_some_and(|most| most <= incumbent.bound() as i64 * i64::from(EDIT)) {
        return Ok(());
    }
    let rim = blobs.iter().flat_map(|blob| &blob.cells).filter(|&&(_, pairs)| pairs > 0);
    let rim: Vec<usize> = rim.map(|&(at, _)| at as usize).collect();

    let (mut bounds, mut weakest) = (inside.clone(), inside.len() - 1);
    for percent in PRICE_PERCENTS {
        let price = (i64::from(price) * percent / 100).min(MAX_PRICE.into());
        let bound_at = |steps: usize, least: i64| {
            inside[steps]
                + cleared
                + least
                + price * (steps as i64 * step as i64 - board.target as i64)
        };
        let before = bounds[weakest];
        if bound_at(weakest, 0) <= before {
            continue;
        }
        let least =
            least_outside(board, (&outside, colour), &rim, (price as i32, passes), incumbent)?;
        for (steps, bound) in bounds.iter_mut().enumerate() {
            *bound = bound_at(steps, least).max(*bound);
        }
        weakest = (0..bounds.len()).min_by_key(|&steps| bounds[steps]).unwrap_or(0);
        incumbent.prove((bounds[weakest] as u64).div_ceil(EDIT as u64), Argument::Perimeter)?;
        if percent > 100 && bounds[weakest] == before {
            break;
        }
    }
    Ok(())
}

/// A bound on `edits + price × (score − P)`, less the edits that would clear the `outside` of the colour.
///
/// A pair within a blob adds 0 to `score − P`. A pair of a `rim` cell and one outside adds at least 0
/// if the outer cell lacks the colour, and at least −1 if it has it. So each such pair takes the price
/// off the outer cell's cost. It goes straight on from there, since near a blob there is no room to turn.
pub(super) fn least_outside(
    board: &EditBoard,
    outside: (&[u64], i8),
    rim: &[usize],
    (price, passes): (i32, usize),
    incumbent: &mut Incumbent,
) -> Result<i64, Finished> {
    let mut network = network(board, outside, price, incumbent)?;
    for direction in [1, 6, 3, 4, 0, 7, 2, 5] {
        rim.iter().for_each(|&at| network.add(board.around(at)[direction], -price));
        network.carry(direction, incumbent)?;
    }
    // What is left has met a border or a blob. A fixed order would carry it round in circles.
    let (mut random, mut least) = (Random::new(0), network.least());
    let worthwhile = incumbent.gap() as i64 * i64::from(EDIT) / (4 * passes as i64);
    for _ in 0..passes {
        if -least <= worthwhile {
            break;
        }
        for _ in 0..4 {
            (0..8).try_for_each(|_| network.carry(random.below(8), incumbent))?;
            network.level(1, incumbent)?;
        }
        let before = least;
        least = least.max(network.least());
        if least - before <= worthwhile {
            break;
        }
    }
    Ok(least)
}

/// The edits that giving the colour to each of these cells adds. Its places are the board's.
fn network(
    board: &EditBoard,
    (cells, colour): (&[u64], i8),
    price: i32,
    incumbent: &mut Incumbent,
) -> Result<Network, Finished> {
    let mut network = Network::new(board.size().height(), board.size().width(), price);
    for at in bits::ones(cells) {
        network.open(at, -EDIT * i32::from(board.given_at(at) * colour));
        incumbent.spend(4)?;
    }
    Ok(network)
}

/// The largest black patches, but for those that span the map and so are more like its background.
fn blobs(
    board: &EditBoard,
    shapes: &Grid,
    incumbent: &mut Incumbent,
) -> Result<Vec<Blob>, Finished> {
    let black = board.places_of(shapes);
    let (mut unseen, mut patch, mut blobs) = (black.clone(), Vec::new(), Vec::new());
    for seed in bits::ones(&black) {
        if bits::get(&unseen, seed) {
            take_patch(board, &mut unseen, seed, &mut patch, incumbent)?;
            // On a large map a speck would only take the place of a blob.
            if patch.len() >= (board.places() / 256).min(16) {
                let blob = Blob::new(board, std::mem::take(&mut patch), |at| bits::get(&black, at));
                blobs.extend((!blob.spans_map()).then_some(blob));
            }
        }
    }
    blobs.sort_by_key(|blob| std::cmp::Reverse(blob.cells.len()));
    blobs.truncate(MAX_BLOBS);
    Ok(blobs)
}

/// The least `a[i] + b[j]` for each `i + j`.
fn min_plus(a: &[i64], b: &[i64], incumbent: &mut Incumbent) -> Result<Vec<i64>, Finished> {
    let mut sums = vec![i64::MAX; a.len() + b.len() - 1];
    for (index, a) in a.iter().enumerate() {
        incumbent.spend(b.len())?;
        sums[index..].iter_mut().zip(b).for_each(|(sum, b)| *sum = (*sum).min(a + b));
    }
    Ok(sums)
}
