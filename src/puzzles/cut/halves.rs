//! Cuts into two parts, at any size, from the moves that `bisect` finds.
//!
//! One part is the other's image under a move, so that move bisects the figure. In go the figure, its
//! marks and its walls; out come the cuts. Every move but the half turn leaves one way for the halves
//! to be connected, which is the way that [`splits`] gives. A half turn has many cuts, which
//! `search/half_turn/` finds and counts. `docs/methods/cut.md` has the proofs.

use num_bigint::BigUint;

use super::Cut;
use super::search::half_turn::{self, Found};
use super::search::{MAX_CELLS_FOR_MOVES, PaddedFigure, Symmetries, Want};
use crate::grid::Runs;
use crate::puzzles::bisect::splits;
use crate::search::Meter;
use crate::{Error, Grid, Orientation, Search};

/// A count takes about 100 bytes a cell, besides its table.
const MAX_CELLS_COUNTED: u64 = 1 << 22;
/// The repair of a guess is tried this often before moves first, which is the better at proofs.
const ATTEMPTS: usize = 8;

pub(super) enum Halves {
    /// The cuts that are wanted, each as its part without the first cell.
    Listed(Vec<Grid>),
    Counted(BigUint),
    /// It takes the search of moves first.
    Unsettled,
}

pub(super) fn find(puzzle: &Cut, want: Want, search: Search) -> Result<Halves, Error> {
    let (figure, mut meter) = (&puzzle.figure, Meter::new(search));
    let Some(first) = figure.black_cells().next() else { return Ok(Halves::Listed(Vec::new())) };
    let (mut seconds, mut unfolded) = (Vec::new(), None);
    // A half turn's cut may be its own mirror image, and a count of classes must know of those.
    for (motion, half) in splits(figure, puzzle.rules.mirror || want == Want::Number) {
        meter.spend(figure.words().len().saturating_mul(20))?;
        let is_half_turn = motion.orientation == Orientation::HalfTurn;
        let second = if is_half_turn {
            Runs::of(figure, &mut meter)?.unfold(Grid::white(figure.size()), &mut meter)?
        } else {
            let other = |half: Grid| figure.zip(&half, |figure, half| figure & !half);
            Runs::of(&half, &mut meter)?
                .is_connected(&mut meter)?
                .then(|| if half.get(first) { other(half) } else { half })
        };
        let Some(second) = second else { continue };
        let is_allowed = fits_marks_and_walls(puzzle, &second);
        if is_allowed && want == Want::One {
            return Ok(Halves::Listed(vec![second]));
        } else if is_half_turn && Runs::of(figure, &mut meter)?.is_connected(&mut meter)? {
            unfolded = Some(second);
        } else if is_allowed {
            seconds.push((second, puzzle.rules.mirror || !motion.orientation.is_mirroring()));
        }
    }
    let is_turned = |second: &Grid| unfolded.is_some() && is_exchanged_by_half_turn(puzzle, second);
    let mut listed: Vec<Grid> = Vec::new();
    for (second, is_allowed_move) in seconds {
        if (is_allowed_move || is_turned(&second)) && !listed.contains(&second) {
            listed.push(second);
        }
    }
    let turned = listed.iter().filter(|second| is_turned(second)).count();
    let is_distinct = puzzle.rules.distinct && want != Want::One;
    let symmetries = match is_distinct && (unfolded.is_some() || listed.len() > 1) {
        true => Symmetries::of(puzzle, &mut meter)?,
        false => Symmetries::default(),
    };
    listed.retain(|second| {
        let labels = || sides(puzzle, second).map(u32::from).collect::<Vec<_>>();
        symmetries.is_empty() || symmetries.is_canonical(&mut labels(), &mut Vec::new())
    });
    match (unfolded, want) {
        (None, _) => Ok(Halves::Listed(listed)),
        (Some(known), Want::One) => repair(puzzle, &known, &mut meter),
        (Some(_), Want::Number) if figure.count() <= MAX_CELLS_COUNTED => {
            let count = half_turn::count(&PaddedFigure::new(puzzle, 2)?, search)?;
            // The half turn keeps each of its cuts. Any other symmetry that keeps one of them makes
            // it a cut along a mirror, which is listed. So the rest are in classes of one size.
            let class =
                (symmetries.len() + 1) / (1 + usize::from(symmetries.has(Orientation::HalfTurn)));
            let classes = count.map(|count| (count - turned) / class + listed.len());
            Ok(classes.map_or(Halves::Unsettled, Halves::Counted))
        }
        _ => Ok(Halves::Unsettled),
    }
}

/// A cut of the half turn that fits the marks and walls.
fn repair(puzzle: &Cut, known: &Grid, meter: &mut Meter) -> Result<Halves, Error> {
    let (figure, known) = (PaddedFigure::new(puzzle, 2)?, sides(puzzle, known).collect::<Vec<_>>());
    let attempts = if known.len() <= MAX_CELLS_FOR_MOVES { ATTEMPTS } else { usize::MAX };
    Ok(match half_turn::find(&figure, &known, attempts, meter)? {
        Found::Cut(sides) => {
            let mut second = Grid::white(puzzle.figure.size());
            puzzle.figure.black_cells().zip(sides).for_each(|(cell, side)| second.set(cell, side));
            Halves::Listed(vec![second])
        }
        Found::NoCut => Halves::Listed(Vec::new()),
        Found::Undecided => Halves::Unsettled,
    })
}

/// Whether each cell of the figure is in this half, in reading order.
fn sides(puzzle: &Cut, half: &Grid) -> impl Iterator<Item = bool> {
    puzzle.figure.black_cells().map(|cell| half.get(cell))
}

/// A half turn of the figure reverses the reading order.
fn is_exchanged_by_half_turn(puzzle: &Cut, half: &Grid) -> bool {
    let sides: Vec<bool> = sides(puzzle, half).collect();
    sides.iter().zip(sides.iter().rev()).all(|(own, image)| own != image)
}

fn fits_marks_and_walls(puzzle: &Cut, half: &Grid) -> bool {
    let mut surplus = [0_i64; 128];
    for (cell, letter) in puzzle.marks() {
        surplus[usize::from(letter)] += if half.get(cell) { 1 } else { -1 };
    }
    surplus == [0; 128] && puzzle.walls().iter().all(|&[a, b]| half.get(a) != half.get(b))
}
