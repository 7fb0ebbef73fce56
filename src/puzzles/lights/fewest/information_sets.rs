//! Information set decoding, with the Brouwer–Zimmermann bound: for a board that needs few presses.
//!
//! With k quiet patterns, an *information set* is k cells whose presses fix the solution. Gauss–Jordan
//! elimination finds one, and a basis with one pattern for each of its cells. The solutions that press
//! at most d of those cells, the *depth*, are then sums of at most d patterns, and all are tried. Any
//! other solution presses d + 1, and so it does in each further set that shares no cell with the others.

use super::report::{Report, Reporter};
use crate::{Grid, Stopped, gf2};

/// The depth at which a short solution is looked for. A greater one only proves it.
pub(super) const FIRST_DEPTH: u64 = 2;
/// A solution that is short enough for a proof is seldom missed by so many sets.
const MAX_MISSES: usize = 64;

/// The most presses that a search to this depth can prove.
pub(super) fn reach(cells: u64, patterns: usize, depth: u64) -> u64 {
    (depth + 1) * cells / patterns.max(1) as u64
}

/// Shortens a solution, and returns a lower bound for all. `least` is one that is known already.
pub(super) fn decode(
    presses: &mut Grid,
    patterns: &[Grid],
    least: u64,
    deepest: u64,
    reporter: Reporter,
) -> u64 {
    let provable = reach(presses.size().area(), patterns.len(), deepest);
    let (mut least, mut depth) = (least, FIRST_DEPTH);
    while least <= provable && depth <= deepest {
        let (mut patterns, mut unused) = (patterns.to_vec(), Grid::white(presses.size()));
        unused.invert();
        let (mut sets, mut misses) = (0, 0);
        while least < presses.count() && misses < MAX_MISSES {
            let standing = Report { done: None, best: presses.count(), bound: least };
            let report = || reporter(standing);
            let base = match next_set(presses, &mut patterns, &mut unused, &report) {
                Ok(Some(base)) => base,
                Ok(None) => break,
                Err(Stopped) => return least,
            };
            let mut count = standing.best;
            if try_sums(&base, &patterns, depth, (presses, &mut count), &report).is_err() {
                return least;
            }
            sets += 1;
            least = least.max((sets * (depth + 1)).min(count));
            misses += usize::from(count > provable);
        }
        if sets == 0 || least == presses.count() {
            break;
        }
        // The same sets come again, so this is the least depth at which they add up to a proof.
        depth = (presses.count().div_ceil(sets) - 1).max(depth + 1);
    }
    least
}

/// Takes a set from the unused cells, if one is left, and gives the solution that presses none of it.
fn next_set(
    presses: &Grid,
    patterns: &mut [Grid],
    unused: &mut Grid,
    report: &impl Fn() -> Result<(), Stopped>,
) -> Result<Option<Grid>, Stopped> {
    let mut base = presses.clone();
    for index in 0..patterns.len() {
        report()?;
        let pivot = patterns[index].clone();
        let Some(cell) = pivot.zip(unused, |a, b| a & b).black_cells().next() else {
            return Ok(None);
        };
        unused.set(cell, false);
        for other in patterns.iter_mut().chain([&mut base]).filter(|other| other.get(cell)) {
            gf2::add(other.words_mut(), pivot.words());
        }
        patterns[index] = pivot;
    }
    Ok(Some(base))
}

/// Tries `base` plus each sum of at most `depth` patterns, and keeps the shortest with its count.
fn try_sums(
    base: &Grid,
    patterns: &[Grid],
    depth: u64,
    (best, count): (&mut Grid, &mut u64),
    report: &impl Fn() -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    report()?;
    if base.count() < *count {
        (*best, *count) = (base.clone(), base.count());
    }
    for (index, pattern) in patterns.iter().enumerate() {
        if depth > 1 || base.distance(pattern) < *count {
            let rest = if depth > 1 { &patterns[..index] } else { &[] };
            try_sums(&base.zip(pattern, |a, b| a ^ b), rest, depth - 1, (best, count), report)?;
        }
    }
    Ok(())
}
