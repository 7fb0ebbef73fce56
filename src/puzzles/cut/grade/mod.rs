//! How hard a figure is for a person, and whether it gives itself away.
//!
//! Where the shape is to be found, a person matches stretches of the outline to see how the parts
//! lie, and must work out the corners that the outline does not show. The effort is the mean
//! [`Leads::effort`] of the easiest moves that link all the parts (a minimum spanning tree), and half of
//! the shape's hidden corners. Where a piece is given, [`tiling`] measures the search for its places.

mod tiling;

use std::ops::ControlFlow;

use super::{Cut, CutWishes};
use crate::puzzle::Grade;
use crate::puzzles::bisect::{Corner, Leads};
use crate::{Error, Grid, Move, Orientation, Point, Search, Size};

/// The least efforts of a medium figure and of a hard one.
const LEVELS: [u32; 2] = [6, 11];
/// Without mirroring there are no glides and half the false leads, so efforts are lower.
const LEVELS_UNMIRRORED: [u32; 2] = [6, 9];
const MIN_CELLS: u64 = 8;

/// `None` for a give-away, and where the shape is to be found, unless there is exactly one cut.
pub(super) fn grade(
    puzzle: &Cut,
    wishes: &CutWishes,
    search: Search,
) -> Result<Option<Grade>, Error> {
    let has_piece = !puzzle.rules.piece.is_empty();
    if !is_fair(&puzzle.figure) {
        return Ok(None);
    } else if has_piece && !wishes.unique {
        return tiling::grade(puzzle, search);
    }
    let mut cuts = Vec::new();
    puzzle.for_each(search, |division| {
        cuts.push(division.parts());
        if cuts.len() > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    let [parts] = &cuts[..] else { return Ok(None) };
    let parts: Vec<Vec<Point>> =
        parts.iter().map(|part| part.iter().map(|&cell| cell.into()).collect()).collect();
    match has_piece {
        _ if is_obvious(&parts, has_piece) => Ok(None),
        true => tiling::grade(puzzle, search),
        false => Ok(Some(of_cut(&puzzle.figure, &parts, puzzle.rules.mirror))),
    }
}

/// Whether a figure has eight cells or more, fills 3/5 of its box, is in one piece, and has no hole
/// and no symmetry.
pub(super) fn is_fair(figure: &Grid) -> bool {
    let (cells, shape) = (figure.count(), figure.trimmed());
    let ground = || {
        let size = Size::new(shape.height() + 2, shape.width() + 2).ok()?;
        Grid::from_fn(size, |cell| !shape.get(Point::from(cell) - Point::new(1, 1))).ok()
    };
    cells >= MIN_CELLS
        && 5 * cells >= 3 * shape.size().area()
        && shape.is_connected()
        && ground().is_some_and(|ground| ground.is_connected())
        && !shape.is_symmetric()
}

/// Whether a straight line between parts crosses the whole figure, which is the first thing that
/// anyone tries, or the shape that is to be found is a rectangle.
pub(super) fn is_obvious(parts: &[Vec<Point>], has_piece: bool) -> bool {
    let axes = [Point::new(1, 0), Point::new(0, 1)];
    let sides = axes.map(|axis| span(&parts[0], axis)).map(|(low, high)| high - low + 1);
    parts.len() == 1
        || !has_piece && sides[0] * sides[1] == parts[0].len() as i64
        || axes.into_iter().any(|axis| has_line(parts, axis))
}

/// Whether a regular staircase between parts crosses the whole figure.
pub(super) fn has_staircase(parts: &[Vec<Point>]) -> bool {
    [Point::new(1, 1), Point::new(1, -1)].into_iter().any(|axis| has_line(parts, axis))
}

/// How far along an axis a part starts and ends.
fn span(part: &[Point], axis: Point) -> (i64, i64) {
    let places = part.iter().map(|cell| cell.row * axis.row + cell.col * axis.col);
    places.fold((i64::MAX, i64::MIN), |(low, high), at| (low.min(at), high.max(at)))
}

/// Whether some line at right angles to an axis has parts on both sides, and goes through none.
fn has_line(parts: &[Vec<Point>], axis: Point) -> bool {
    let mut spans: Vec<_> = parts.iter().map(|part| span(part, axis)).collect();
    spans.sort_unstable();
    let mut reached = spans[0].1;
    spans.into_iter().any(|(low, high)| {
        let is_clear = low > reached;
        reached = reached.max(high);
        is_clear
    })
}

/// The grade of a figure whose only cut this is. Each part is in reading order.
pub(super) fn of_cut(figure: &Grid, parts: &[Vec<Point>], mirror: bool) -> Grade {
    let (leads, shape) = (Leads::of(figure, mirror), &parts[0]);
    // A symmetric shape lies on a part in several ways.
    let ways_onto = |part: &Vec<Point>| -> Vec<Move> {
        let onto = |orientation: Orientation| {
            let first = shape.iter().min_by_key(|&&cell| orientation.apply(cell))?;
            let motion = Move::taking(orientation, *first, part[0]);
            shape
                .iter()
                .all(|&cell| part.binary_search(&motion.apply(cell)).is_ok())
                .then_some(motion)
        };
        Orientation::allowed(mirror).filter_map(onto).collect()
    };
    let ways: Vec<_> = parts.iter().map(ways_onto).collect();

    // Prim's algorithm, with each part that is not yet linked and its easiest link so far.
    let mut apart: Vec<(u32, usize)> = (1..parts.len()).map(|part| (u32::MAX, part)).collect();
    let (mut last, mut links) = (0, 0);
    while !apart.is_empty() {
        let back = ways[last][0].inverse();
        for (easiest, part) in &mut apart {
            *easiest = ways[*part]
                .iter()
                .map(|&way| leads.effort(back.then(way), parts.len()))
                .fold(*easiest, u32::min);
        }
        let next = (0..apart.len()).min_by_key(|&index| apart[index]).unwrap_or(0);
        let (effort, part) = apart.swap_remove(next);
        (last, links) = (part, links + effort);
    }

    let corners = Corner::all(shape.iter().copied(), |cell| shape.binary_search(&cell).is_ok());
    let is_shown = |corner: &&Corner| {
        ways.iter().flatten().any(|&way| leads.corners.contains(&corner.moved(way)))
    };
    let hidden = corners.len() - corners.iter().filter(is_shown).count();
    // The steps of a staircase are one idea.
    let hidden = if has_staircase(parts) { hidden.min(2) } else { hidden };
    let levels = if mirror { LEVELS } else { LEVELS_UNMIRRORED };
    Grade::of(links / (parts.len() as u32 - 1) + hidden as u32 / 2, levels, figure.count())
}
