//! Figures at the extremes of offset, position and count, where a loop or an array that is a
//! little too short first shows.
//!
//! Each kind has several *forms*, and a seed picks one. A figure can only catch a program that
//! misses one move if no other sort of move splits it, so each draw is solved, and kept only then.

use std::iter::{repeat_with, successors};

use super::plant::{self, MoveType};
use crate::Orientation::{
    self, AntiTranspose, Clockwise, HalfTurn, Identity, MirrorLeftRight, MirrorTopBottom, Transpose,
};
use crate::random::Random;
use crate::search::Meter;
use crate::{Cell, Grid, Move, Point, Size, Stopped};

/// A corner of the grid: whether it is at the bottom, and whether it is on the right.
type Corner = (bool, bool);

const TOP_LEFT: Corner = (false, false);
const TOP_RIGHT: Corner = (false, true);
const BOTTOM_LEFT: Corner = (true, false);
const BOTTOM_RIGHT: Corner = (true, true);
const CORNERS: &[Corner] = &[TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT];

/// Each orientation, slid as far as it goes towards each corner. Those that are left out are the
/// inverses of these, which split the same figures.
const FAR_MOVES: [(Orientation, &[Corner]); 7] = [
    (Identity, &[BOTTOM_LEFT, BOTTOM_RIGHT]),
    (MirrorLeftRight, &[BOTTOM_LEFT, BOTTOM_RIGHT]),
    (MirrorTopBottom, &[TOP_RIGHT, BOTTOM_RIGHT]),
    (HalfTurn, CORNERS),
    (Clockwise, CORNERS),
    (Transpose, &[TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT]),
    (AntiTranspose, &[TOP_LEFT, BOTTOM_RIGHT, BOTTOM_LEFT]),
];
/// The 20 far moves, each with a flat half and with an upright one.
pub(super) const FAR_FORMS: usize = 40;

const CORNERED_MOVES: [Orientation; 5] =
    [Clockwise, MirrorLeftRight, MirrorTopBottom, Transpose, AntiTranspose];
pub(super) const CORNERED_FORMS: usize = CORNERED_MOVES.len() * CORNERS.len();

/// An orientation that keeps the grid in place, and then a step down and right.
const SHORT_MOVES: [(Orientation, i64, i64); 16] = [
    (Identity, 0, 1),
    (Identity, 1, 0),
    (Identity, 1, 1),
    (Identity, 1, -1),
    (HalfTurn, 0, 0),
    (Clockwise, 0, 0),
    (MirrorLeftRight, 0, 0),
    (MirrorLeftRight, 1, 0),
    (MirrorTopBottom, 0, 0),
    (MirrorTopBottom, 0, 1),
    (Transpose, 0, 0),
    (Transpose, 1, 1),
    (AntiTranspose, 0, 0),
    (AntiTranspose, 1, -1),
    // These two climb a diagonal like a staircase, in the longest chain that a grid can hold.
    (Transpose, 0, 1),
    (AntiTranspose, 1, 0),
];
pub(super) const PACKED_FORMS: usize = SHORT_MOVES.len();

/// The turned grid overlaps the grid only in one corner, in the least room where no other move
/// need work too: 2 × 3 cells, or 3 × 4 for a half turn.
pub(super) fn far_move(form: usize, size: Size, random: &mut Random) -> Option<Grid> {
    // Most halves allow another move. A large grid can afford few draws, so a small one sifts them.
    let is_large = size.area() > 1 << 16;
    let is_promising =
        |&half: &u64| !is_large || far_figure(form, Size::of(16, 16), half).is_some();
    far_figure(form, size, repeat_with(|| random.word()).find(is_promising)?)
}

/// The bits of `half` say which cells of the overlap are in it.
fn far_figure(form: usize, size: Size, half: u64) -> Option<Grid> {
    let mut moves =
        FAR_MOVES.iter().flat_map(|&(turn, corners)| corners.iter().map(move |&at| (turn, at)));
    let (orientation, corner) = moves.nth(form / 2)?;
    let flat = if orientation == HalfTurn { Size::of(3, 4) } else { Size::of(2, 3) };
    let overlap = if form.is_multiple_of(2) { flat } else { flat.transposed() };
    // The overlap is in this corner of the grid, and in the opposite one of the turned grid.
    let turned = if orientation.transposes() { size.transposed() } else { size };
    let start = start_in(corner, overlap, size)?;
    let motion =
        in_place(orientation, size, start - start_in((!corner.0, !corner.1), overlap, turned)?);

    let (mut figure, back) = (Grid::white(size), motion.inverse());
    for (_, cell) in overlap.cells().enumerate().filter(|(bit, _)| half >> bit & 1 == 1) {
        figure.set(start + cell.into(), true);
        figure.set(back.apply(start + cell.into()), true);
    }
    let moves: Vec<_> = super::splits(&figure, true).map(|(other, _)| other).take(3).collect();
    let is_alone = !moves.is_empty() && moves.iter().all(|other| [motion, back].contains(other));
    is_alone.then_some(figure)
}

/// A figure within 4 × 4 cells in a corner, so that its centre or axis is next to the edge.
pub(super) fn cornered(form: usize, size: Size, random: &mut Random) -> Option<Grid> {
    let room = Size::of(4, 4);
    let start = start_in(CORNERS[form % CORNERS.len()], room, size)?;
    let motion = in_place(CORNERED_MOVES[form / CORNERS.len()], room, Point::default());
    let small = only_by(MoveType::of(motion), plant::figure(room, motion, 0.5, random))?;
    let mut figure = Grid::white(size);
    small.black_cells().for_each(|cell| figure.set(start + cell.into(), true));
    Some(figure)
}

/// Every cell that a short move can pair, but for a few pairs: the most cells and longest chains.
pub(super) fn packed(
    form: usize,
    size: Size,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Grid>, Stopped> {
    let (orientation, down, right) = SHORT_MOVES[form];
    let motion = in_place(orientation, size, Point::new(down, right));
    let (mut figure, mut half, back) = (Grid::white(size), Grid::white(size), motion.inverse());
    // Paths are paired from their starts, and what is then left free lies on cycles or is odd.
    let is_inside = |cell: Point| size.contains(cell.into());
    let cells = || size.cells().map(Point::from);
    for (start, is_early) in
        [true, false].into_iter().flat_map(|is_early| cells().map(move |cell| (cell, is_early)))
    {
        meter.spend(4)?;
        if is_early && is_inside(back.apply(start)) {
            continue;
        }
        for cell in successors(Some(start), |&cell| Some(motion.apply(motion.apply(cell)))) {
            let pair = [cell, motion.apply(cell)];
            if pair[0] == pair[1] || pair.iter().any(|&cell| !is_inside(cell) || figure.get(cell)) {
                break;
            }
            meter.add(10);
            half.set(cell, true);
            pair.into_iter().for_each(|cell| figure.set(cell, true));
        }
    }
    // The longest chains run along the diagonals, and stay whole.
    let is_off_diagonals = |cell: &Cell| {
        [cell.col, size.width() - 1 - cell.col].iter().all(|col| col.abs_diff(cell.row) > 1)
    };
    let drawn = (0..8).map(|_| random.cell(size)).filter(is_off_diagonals).map(Point::from);
    for cell in drawn.filter(|&cell| half.get(cell)) {
        figure.set(cell, false);
        figure.set(motion.apply(cell), false);
    }
    Ok(only_by(MoveType::of(motion), figure))
}

/// The figure, if no other type of move splits it.
pub(super) fn only_by(move_type: MoveType, figure: Grid) -> Option<Grid> {
    let is_alone =
        super::splits(&figure, true).all(|(motion, _)| MoveType::of(motion) == move_type);
    is_alone.then_some(figure)
}

/// The top left cell of a box in a corner of the grid, if it fits.
fn start_in((is_low, is_right): Corner, room: Size, size: Size) -> Option<Point> {
    let row = size.height().checked_sub(room.height())? * usize::from(is_low);
    let col = size.width().checked_sub(room.width())? * usize::from(is_right);
    Some(Cell::new(row, col).into())
}

/// The move that turns a grid and leaves its top left corner at `corner`.
fn in_place(orientation: Orientation, size: Size, corner: Point) -> Move {
    let far = orientation.apply(Point::new(size.height() as i64 - 1, size.width() as i64 - 1));
    Move { orientation, shift: corner - Point::new(far.row.min(0), far.col.min(0)) }
}
