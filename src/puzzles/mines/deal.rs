//! Maps for people, graded by how often a greedy player misses par.
//!
//! The player always makes an edit that brings the score nearest to the target, and chooses among
//! equal ones at random. The effort is the par, and 1 for each two of sixteen plays that miss it.

use super::range::{highest_score, is_skipped};
use super::{Mines, score};
use crate::puzzle::{Brief, Deal, Grade, Level, Recipe, plane};
use crate::random::Random;
use crate::{Cell, Error, Grid, Search, Size};

/// The least efforts of a medium map and of a hard one.
const LEVELS: [u32; 2] = [5, 11];
/// The least and the most edits that a draft of each level is away from its target.
const EDITS: [(u64, u64); 3] = [(3, 4), (3, 6), (4, 7)];
const MIN_PAR: u64 = 2;
const MAX_SCALE_IF_HARD: u64 = 200;
const PLAYS: u32 = 16;

/// What an edit adds to the score: the touching cells that were like its cell, less the others.
fn gain(map: &Grid, cell: Cell) -> i64 {
    let near = |at: usize| [at.wrapping_sub(1), at, at + 1];
    let block =
        near(cell.row).into_iter().flat_map(|row| near(cell.col).map(|col| Cell { row, col }));
    let others = block.filter(|&other| other != cell && map.size().contains(other));
    others.map(|other| if map.get(other) == map.get(cell) { 1 } else { -1 }).sum()
}

/// Whether one greedy play reaches the target within so many edits.
fn greedy_wins(given: &Grid, target: u64, edits: u64, random: &mut Random) -> bool {
    let (mut map, mut gap) = (given.clone(), target as i64 - score(given) as i64);
    for _ in 0..edits {
        let unchanged = map.size().cells().filter(|&cell| map.get(cell) == given.get(cell));
        let best = unchanged.min_by_key(|&cell| ((gap - gain(&map, cell)).abs(), random.word()));
        let Some(cell) = best.filter(|_| gap != 0) else { break };
        gap -= gain(&map, cell);
        map.toggle(cell);
    }
    gap == 0
}

/// A random map with a score, by a walk that seldom steps away from it.
fn scoring(size: Size, target: u64, random: &mut Random) -> Option<Grid> {
    let (mut map, mut gap) = (Grid::white(size), target as i64);
    for _ in 0..100 * size.area() {
        if gap == 0 {
            return Some(map);
        }
        let cell = random.cell(size);
        let next = gap - gain(&map, cell);
        if next.abs() <= gap.abs() || random.below(4 << (next.abs() - gap.abs())) == 0 {
            map.toggle(cell);
            gap = next;
        }
    }
    None
}

/// Makes edits that all raise the score, or all lower it, each the strongest of a few.
fn led_away(start: &Grid, edits: u64, sign: i64, random: &mut Random) -> Grid {
    let (mut map, tries) = (start.clone(), 4 + random.below(start.size().area().min(40) as usize));
    for _ in 0..edits {
        let cells = (0..tries).map(|_| random.cell(start.size()));
        let unchanged = cells.filter(|&cell| map.get(cell) == start.get(cell));
        if let Some(cell) = unchanged.max_by_key(|&cell| sign * gain(&map, cell)) {
            map.toggle(cell);
        }
    }
    map
}

impl Deal for Mines {
    fn draft(
        Recipe { rules, .. }: &Recipe<Self>,
        Brief { size, level, .. }: Brief,
        random: &mut Random,
        _: Search,
    ) -> Result<Option<Self>, Error> {
        if rules.budget.is_some_and(|budget| budget < MIN_PAR) {
            let reason = "a map that one edit solves is no puzzle: allow at least 2";
            return Err(Error::Impossible(reason.into()));
        }
        let highest = highest_score(size);
        // Among many mines there is an edit for every need, and greed never fails.
        let scale = if level == Level::Hard { highest.min(MAX_SCALE_IF_HARD) } else { highest };
        let target =
            rules.target.unwrap_or_else(|| scale / 5 + random.below(scale as usize * 2 / 5) as u64);
        if rules.target.is_some() && (target > highest || is_skipped(size, target)) {
            return Err(Error::Impossible(format!("no {size} map has a score of {target}")));
        }
        let [Some(model), Some(answer)] = [(); 2].map(|()| scoring(size, target, random)) else {
            return Ok(None);
        };
        let (least, most) = EDITS[level as usize];
        let mut map = answer.clone();
        // Maps that mislead are rare, and a play is far cheaper than a proof of par.
        for _ in 0..if level == Level::Easy { 1 } else { (1000 / size.area()).clamp(1, 32) } {
            let edits = least + random.below((most - least + 1) as usize) as u64;
            let edits = edits.min(rules.budget.unwrap_or(u64::MAX).saturating_add(1));
            map = led_away(&answer, edits, if random.below(4) == 0 { -1 } else { 1 }, random);
            if !greedy_wins(&map, target, edits, random) {
                break;
            }
        }
        Self::under(rules, Some(model), map).map(Some)
    }

    /// A give-away takes one edit or none, has under two mines or free cells, or reaches par by copying A.
    fn grade(&self, _: &(), search: Search) -> Result<Option<Grade>, Error> {
        let (area, mines) = (self.map.size().area(), self.map.count());
        if mines.min(area - mines) < 2 {
            return Ok(None);
        }
        let puzzle = self.clone().fewest();
        let outcome = puzzle.solve_briefly(search)?;
        let Some(par) = outcome.edits().filter(|&par| par >= MIN_PAR && outcome.is_fewest()) else {
            return Ok(None);
        };
        let copying = self.model().map(|model| model.distance(&self.map));
        if copying.is_some_and(|edits| edits.min(area - edits) <= par) {
            return Ok(None);
        }
        let (mut random, mut misses) = (Random::new(0), 0);
        for _ in 0..PLAYS {
            search.report(Default::default())?;
            misses += u32::from(!greedy_wins(&self.map, self.target(), par, &mut random));
        }
        Ok(Some(Grade::of(par as u32 + misses / 2, LEVELS, par)))
    }

    fn layers(&self) -> Vec<Grid> {
        self.model().into_iter().chain([&self.map]).cloned().collect()
    }

    /// A bit for each map.
    fn base(recipe: &Recipe<Self>) -> u8 {
        if recipe.rules.target.is_some() { 2 } else { 4 }
    }

    fn from_digits(recipe: &Recipe<Self>, size: Size, digits: &[u8]) -> Option<Self> {
        Self::under(&recipe.rules, Some(plane(size, digits, 1)), plane(size, digits, 0)).ok()
    }
}
