//! A proof for a board that needs few presses, from [`information_sets`] of the whole and of each class.
//!
//! A [class](super::class_bound) of cells often has half the variables. Its sets are then half as large,
//! which doubles their number, and so cheap that they can be searched deeper. Every solution presses at
//! least the sum of the four classes' minima, and a sparse one is likely to be the minimum in each.

use super::information_sets::{self, FIRST_DEPTH, reach};
use super::report::{Report, Reporter};
use crate::{Cell, Grid, Size, Stopped, gf2};

/// A class's search may compare 2 to this power of words, which takes about a second.
const MAX_WORK_BITS: usize = 32;

/// Shortens a solution, and returns a lower bound for all. `least` is one that is known already.
pub(super) fn decode(presses: &mut Grid, patterns: &[Grid], least: u64, reporter: Reporter) -> u64 {
    let least = information_sets::decode(presses, patterns, least, FIRST_DEPTH, reporter);
    let (size, half) = (presses.size(), patterns.len() / 2);
    // Somewhat past the reach of a proof, the sets still find the answer. A random board has a bound
    // of a tenth of its cells.
    let findable = 2 * reach(size.area(), half, deepest(size.area() / 4, half));
    if least == presses.count() || least > findable.min(size.area() / 11) {
        return least;
    }
    let (mut patterns, mut trial, mut sum) = (patterns.to_vec(), presses.clone(), 0);
    for corner in Size::of(size.height().min(2), size.width().min(2)).cells() {
        let best = presses.count();
        let report =
            |bound: u64| reporter(Report { done: None, best, bound: least.max(sum + bound) });
        let Ok(class) = Echelon::new(corner, &mut patterns, || report(0)) else { break };
        let mut part = class.part_of(&trial);
        let depth = deepest(part.size().area(), class.parts.len());
        let bound =
            information_sets::decode(&mut part, &class.parts, 0, depth, &|it| report(it.bound));
        class.reduce(&mut part.zip(&class.part_of(&trial), |a, b| a ^ b), &mut trial);
        if trial.count() < best {
            presses.clone_from(&trial);
        }
        sum += bound;
        // A class that stays so full shows that there is no sparse solution to be found.
        if bound < part.count() && 4 * part.count() > part.size().area() {
            break;
        }
    }
    least.max(sum)
}

/// The greatest depth that is worth trying: it takes less work than a transform of all choices would.
fn deepest(cells: u64, patterns: usize) -> u64 {
    let (cells, count) = (cells as f64, patterns as f64);
    let most = 2_f64.powi(patterns.min(MAX_WORK_BITS) as i32);
    // Each of the sets compares (patterns choose depth) sums.
    let mut work = cells / count * (cells / 64.0).max(16.0);
    let is_affordable = |&depth: &u64| {
        work *= (count + 1.0 - depth as f64) / depth as f64;
        work <= most
    };
    (1..patterns as u64).take_while(is_affordable).last().unwrap_or(0).max(FIRST_DEPTH)
}

/// The quiet patterns as one class sees them, in row echelon form.
struct Echelon {
    /// The class's first cell.
    corner: Cell,
    /// A basis on the class's cells alone.
    parts: Vec<Grid>,
    /// For each of those, its pivot and the whole pattern.
    wholes: Vec<(Cell, Grid)>,
}

impl Echelon {
    /// Also rearranges the patterns, so that those with no cell in this class come first. The next class
    /// prefers them, and so undoes nothing here unless it must.
    fn new(
        corner: Cell,
        patterns: &mut Vec<Grid>,
        report: impl Fn() -> Result<(), Stopped>,
    ) -> Result<Self, Stopped> {
        let mut class = Self { corner, parts: Vec::new(), wholes: Vec::new() };
        for mut whole in std::mem::take(patterns) {
            report()?;
            let mut part = class.part_of(&whole);
            class.reduce(&mut part, &mut whole);
            let Some(pivot) = part.black_cells().next() else {
                patterns.push(whole);
                continue;
            };
            class.parts.push(part);
            class.wholes.push((pivot, whole));
        }
        patterns.extend(class.wholes.iter().map(|(_, whole)| whole.clone()));
        Ok(class)
    }

    fn part_of(&self, whole: &Grid) -> Grid {
        let (Cell { row, col }, size) = (self.corner, whole.size());
        let half = Size::of((size.height() - row).div_ceil(2), (size.width() - col).div_ceil(2));
        Grid::from_fn(half, |cell| whole.get((2 * cell.row + row, 2 * cell.col + col)))
            .expect("it is smaller than the board")
    }

    /// Clears the pivots of `part`, and adds the same patterns to `whole`.
    fn reduce(&self, part: &mut Grid, whole: &mut Grid) {
        for (own, (pivot, pattern)) in self.parts.iter().zip(&self.wholes) {
            if part.get(*pivot) {
                gf2::add(part.words_mut(), own.words());
                gf2::add(whole.words_mut(), pattern.words());
            }
        }
    }
}
