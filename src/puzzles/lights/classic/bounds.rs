//! What the search for the fewest presses may assume of the classic rule, and of no other: two lower
//! bounds, and that turning or mirroring a solution gives a solution.

use super::system::rooms::Rooms;
use super::{Classic, ClassicSolutions};
use crate::gf2::Form;
use crate::puzzles::lights::fewest::{self, Best, first_cell, rounded_up};
use crate::{Cell, Error, Grid, Orientation, Point, Progress, Search};

impl ClassicSolutions<'_> {
    /// Searches from a solution that is already known.
    pub fn fewest(&self, presses: Grid, search: Search) -> Result<Best, Error> {
        let lower_bound = counting_bound(self.lights, &presses);
        if lower_bound == presses.count() {
            return Ok(Best { presses, lower_bound });
        }
        match Rooms::of(self.lights, search) {
            Ok(Some(rooms)) => return fewest_in_rooms(&rooms, presses, lower_bound, search),
            Ok(None) => {}
            Err(_) => return Ok(Best { presses, lower_bound }),
        }
        match self.patterns(search) {
            Ok(patterns) => Ok(self.lights.improve(&patterns, presses, search)),
            Err(Error::Stopped(_)) => Ok(Best { presses, lower_bound }),
            Err(error) => Err(error),
        }
    }

    /// A basis of the quiet patterns. Unless they are too many to search, it is [`fewest::reduced`].
    pub fn patterns(&self, search: Search) -> Result<Vec<Grid>, Error> {
        fewest::check_bytes(self.nullity(), fewest::grid_bytes(self.lights.size))?;
        let mut patterns = Vec::with_capacity(self.nullity());
        for index in 0..self.nullity() {
            search.report(Progress::default())?;
            patterns.push(self.quiet_pattern(index).to_grid()?);
        }
        if self.lights.holes.is_none() && self.nullity() > Form::MAX_VARIABLES {
            return Ok(patterns);
        }
        Ok(fewest::reduced(patterns, search)?)
    }
}

impl Classic {
    /// Searches among the sums of a solution and the board's quiet patterns.
    pub fn improve(&self, patterns: &[Grid], presses: Grid, search: Search) -> Best {
        let least = counting_bound(self, &presses);
        let symmetries = |presses: &Grid, group: &[&Grid]| symmetries(self, presses, group);
        fewest::minimise(patterns, presses, least, symmetries, search)
    }
}

/// Searches room by room. `least` is a bound for them all.
fn fewest_in_rooms(
    rooms: &Rooms,
    mut presses: Grid,
    least: u64,
    search: Search,
) -> Result<Best, Error> {
    let (mut count, mut proved) = (presses.count(), 0);
    for room in rooms.iter() {
        let (board, part) = (rooms.board(&room), room.part_of(&presses));
        let elsewhere = count - part.count();
        let report = |Progress { best, lower_bound, .. }| {
            let lower_bound = Some(least.max(proved + lower_bound.unwrap_or(0)));
            let best = Some(best.map_or(count, |best| elsewhere + best));
            search.report(Progress { done: None, best, lower_bound })
        };
        if report(Progress::default()).is_err() {
            break;
        }
        let best = match search.relayed(report, |search| board.solve(search)?.fewest(part, search))
        {
            Err(Error::Stopped(_)) => break,
            best => best?,
        };
        room.put(&best.presses, &mut presses);
        (count, proved) = (elsewhere + best.presses.count(), proved + best.lower_bound);
    }
    Ok(Best { presses, lower_bound: least.max(proved) })
}

/// The higher of two bounds that need no search.
///
/// A press puts out at most five lights. And with no holes, a quiet pattern has a cell in one of any
/// two adjacent rows or columns, since two empty ones would force all others to be empty. So any
/// other solution differs from `presses` in at least half a side's worth of cells. Within a quiet
/// pattern each cell has an odd number of neighbours, so the cells are even in number.
fn counting_bound(lights: &Classic, presses: &Grid) -> u64 {
    let (count, side) = (presses.count(), lights.size.height().max(lights.size.width()) as u64);
    let apart = if lights.holes.is_none() { side / 2 } else { 0 };
    rounded_up(lights.lit_count().div_ceil(5).max(apart.saturating_sub(count).min(count)), count, 2)
}

/// For each turn or mirroring that keeps the board, the variables of a solution's image as forms
/// in its own. Variable i says whether pattern i is added to `presses`, and its first cell shows that.
pub(crate) fn symmetries(lights: &Classic, presses: &Grid, patterns: &[&Grid]) -> Vec<Vec<Form>> {
    let Ok(lit) = lights.lit() else { return Vec::new() };
    let keeps = |way: &Orientation| {
        [&lit].into_iter().chain(&lights.holes).all(|grid| grid.oriented(*way) == *grid)
    };
    let image_of_variable = |way: Orientation, pattern| {
        let (cell, size) = (first_cell(pattern), lights.size);
        let far = |is_reversed, side: usize| if is_reversed { side as i64 - 1 } else { 0 };
        let corner = Point::new(
            far(way.reverses_rows(), size.height()),
            far(way.reverses_cols(), size.width()),
        );
        let image = Cell::from(way.apply(cell.into()) + corner);
        let variables = (0..patterns.len()).filter(|&index| patterns[index].get(image));
        let sum = variables.fold(Form::default(), |sum, index| sum ^ Form::variable(index));
        sum.plus(presses.get(image) != presses.get(cell))
    };
    let ways = Orientation::ALL.into_iter().skip(1).filter(keeps);
    ways.map(|way| patterns.iter().map(|pattern| image_of_variable(way, pattern)).collect())
        .collect()
}
