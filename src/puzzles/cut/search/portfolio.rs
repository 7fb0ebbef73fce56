//! An algorithm portfolio for the shapes that are hard to tile with, or whose tilings must be counted.
//!
//! In go the shapes; out come their tilings, or the number of those. No one method suits them all, and
//! which will is not known beforehand. So they take turns, with more work in each round:
//!
//! - The search of `tiling.rs` finds a tiling, and sees a flaw that lies in one place.
//! - A colouring (`weights.rs`) sees a flaw of the whole figure, which no search could.
//! - The sweeps of `beam.rs` settle a shape that leaves few ways to go on.
//! - The table of `profile.rs` counts tilings that are too many to list.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::beam::{self, Outcome, Sweep};
use super::figure::PaddedFigure;
use super::placements::Placements;
use super::profile::ProfileSweep;
use super::shape::Shape;
use super::symmetry::Symmetries;
use super::tiling::{Pause, Tiling};
use super::tree::{Goal, Visitor, Want};
use super::weights::{self, MAX_FREE_WEIGHTS, Pattern};
use crate::search::Meter;
use crate::{Error, Orientation, Point, Stopped};

const FIRST_TURN: u64 = 1 << 18;
/// The most cells in a figure that is swept from several sides at once.
const MAX_CELLS_RACED: usize = 1 << 16;

/// Shows `visit` the tilings of these shapes that are wanted, and returns their number.
pub(super) fn settle(
    figure: &PaddedFigure,
    shapes: impl IntoIterator<Item = Shape>,
    goal: Goal,
    visit: &mut Visitor,
) -> Result<BigUint, Error> {
    let (mut meter, mut open, mut total) = (Meter::new(goal.search), Vec::new(), BigUint::ZERO);
    for shape in shapes {
        let Ok(placements) = Placements::new(figure, &shape, &mut meter)? else { continue };
        // A mirroring relates two cuts only if it takes the shape to one that is allowed.
        let image = shape.mirrored(&figure.orientations);
        let is_closed = figure.pieces.is_empty() || figure.pieces.contains(&image);
        let symmetries = goal.symmetries.with_mirrorings(is_closed);
        let case = Case::new(figure, placements, symmetries);
        match goal.want {
            Want::Number => total += case.count(image == shape, &mut meter)?,
            _ => open.push(case),
        }
    }
    if goal.want == Want::Number {
        return Ok(total / Orientation::ALL.len());
    }
    let mut work = FIRST_TURN + 1000 * figure.parts as u64;
    while !open.is_empty() {
        for mut case in std::mem::take(&mut open) {
            match case.search(work, &mut meter)? {
                Pause::Tiled => {
                    if case.list(&mut total, visit, &mut meter)?.is_break() {
                        return Ok(total);
                    }
                }
                Pause::Exhausted => {}
                Pause::DeadEnd if case.is_refuted(work, &mut meter)? => {}
                Pause::DeadEnd => open.push(case),
            }
        }
        work = work.saturating_add(work / 2);
    }
    Ok(total)
}

/// One shape, and how far each method has come with it.
struct Case<'a> {
    figure: &'a PaddedFigure,
    symmetries: Symmetries,
    tiling: Tiling,
    /// The colourings still to try, the next last, each with about the work that it takes.
    colourings: Vec<(Vec<Pattern>, u64)>,
    /// The orientations of the figure in which its rows are not much longer than its columns.
    sides: Vec<Orientation>,
    /// A sweep from each of those that drops nothing, once they have started.
    race: Option<Vec<Sweep>>,
}

impl<'a> Case<'a> {
    fn new(figure: &'a PaddedFigure, placements: Placements, symmetries: Symmetries) -> Self {
        let cells = figure.cells.len() as u64;
        let free = (cells <= MAX_FREE_WEIGHTS as u64).then(|| (vec![Pattern::Free], cells.pow(3)));
        let periodic = (Pattern::periodic(figure.part_size).collect(), 2000 * cells);
        let tiling = Tiling::new(figure, placements, figure.cramped_corners()[0]);
        let colourings = free.into_iter().chain([periodic]).collect();
        let Point { row: height, col: width } = figure.point(figure.kinds.len() as u32 - 1);
        let sides = Orientation::allowed(false).filter(|turn| match turn.transposes() {
            true => 4 * height <= 5 * width + 4,
            false => 4 * width <= 5 * height,
        });
        Self { figure, symmetries, tiling, colourings, sides: sides.collect(), race: None }
    }

    /// Looks for a first tiling, with restarts.
    fn search(&mut self, work: u64, meter: &mut Meter) -> Result<Pause, Stopped> {
        let until = meter.work().saturating_add(work);
        loop {
            match self.tiling.advance(self.figure, meter)? {
                Pause::DeadEnd if meter.work() < until => self.tiling.restart_if_due(self.figure),
                pause => return Ok(pause),
            }
        }
    }

    /// Goes on from a first tiling through all the others.
    fn list(
        &mut self,
        total: &mut BigUint,
        visit: &mut Visitor,
        meter: &mut Meter,
    ) -> Result<ControlFlow<()>, Stopped> {
        let (mut pause, mut names) = (Pause::Tiled, Vec::new());
        while pause != Pause::Exhausted {
            if pause == Pause::Tiled {
                let mut labels = self.labels(meter);
                if self.symmetries.is_canonical(&mut labels, &mut names) {
                    *total += 1_u8;
                    if visit(labels).is_break() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
            }
            pause = self.tiling.advance(self.figure, meter)?;
        }
        Ok(ControlFlow::Continue(()))
    }

    fn labels(&self, meter: &mut Meter) -> Vec<u32> {
        let mut labels = vec![0; self.figure.cells.len()];
        self.tiling.label(self.figure, &mut labels);
        meter.add(4 * labels.len());
        labels
    }

    fn has_colouring(&mut self, work: u64, meter: &mut Meter) -> Result<bool, Stopped> {
        let Some((patterns, _)) = self.colourings.pop_if(|(_, cost)| *cost <= 8 * work) else {
            return Ok(false);
        };
        Ok(weights::find(self.figure, self.tiling.placements(), patterns, meter)?.is_some())
    }

    fn is_refuted(&mut self, work: u64, meter: &mut Meter) -> Result<bool, Stopped> {
        if self.has_colouring(work, meter)? {
            return Ok(true);
        }
        match self.sweep(3 * work, meter)? {
            Outcome::Refuted => return Ok(true),
            Outcome::Tiled(tiles) => self.tiling.follow(self.figure, &tiles),
            Outcome::Undecided => {}
        }
        Ok(false)
    }

    /// Gives this much work to the race, which proves soonest, and as much to a beam, which finds soonest.
    fn sweep(&mut self, work: u64, meter: &mut Meter) -> Result<Outcome, Stopped> {
        let (figure, placements) = (self.figure, self.tiling.placements());
        let start = |&side: &_| Sweep::new(figure, placements, side);
        let sides = self.sides.iter().filter(|_| figure.cells.len() <= MAX_CELLS_RACED);
        let race = self.race.get_or_insert_with(|| sides.filter_map(start).collect());
        match beam::race(race, work, meter)? {
            Outcome::Undecided => {}
            settled => return Ok(settled),
        }
        // A beam is strongest where it starts, so it starts from each side in turn.
        self.sides.rotate_left(1);
        meter.spend(300 * figure.cells.len())?;
        self.sides
            .iter()
            .find_map(start)
            .map_or(Ok(Outcome::Undecided), |sweep| sweep.beam(work, meter))
    }

    /// Eight times the shape's share of the count. By Burnside's lemma, the number of classes is the
    /// mean, over the symmetries, of the number of tilings that each keeps.
    fn count(mut self, is_achiral: bool, meter: &mut Meter) -> Result<BigUint, Error> {
        let scale = Orientation::ALL.len() / (self.symmetries.len() + 1);
        let keeping = self.symmetries.with_mirrorings(is_achiral);
        let (figure, placements) = (self.figure, self.tiling.placements().clone());
        let mut unswept = keeping.permutations().map(Some).chain([None]);
        let (mut sweep, mut swept) = (None, Some(BigUint::ZERO));
        let (mut listed, mut names, mut work) = (0, Vec::new(), FIRST_TURN / 4);
        loop {
            let until = meter.work().saturating_add(work);
            while meter.work() < until {
                match self.tiling.advance(figure, meter)? {
                    Pause::Exhausted => return Ok(BigUint::from(listed) * scale),
                    Pause::Tiled if keeping.is_empty() => listed += 1_u64,
                    Pause::Tiled => listed += keeping.keeping(&mut self.labels(meter), &mut names),
                    Pause::DeadEnd if self.tiling.has_tiled() => {}
                    Pause::DeadEnd => self.tiling.restart_if_due(figure),
                }
            }
            if !self.tiling.has_tiled() && self.is_refuted(work, meter)? {
                return Ok(BigUint::ZERO);
            }
            let until = meter.work().saturating_add(work.saturating_mul(8));
            while let Some(sum) = swept.as_mut().filter(|_| meter.work() < until) {
                let Some(current) = &mut sweep else {
                    let Some(symmetry) = unswept.next() else { return Ok(&*sum * scale) };
                    match ProfileSweep::new(figure, &placements, symmetry, meter)? {
                        None => swept = None,
                        next => sweep = next,
                    }
                    continue;
                };
                if let Some(count) = current.advance(until, meter)? {
                    (*sum, sweep) = (&*sum + count, None);
                }
            }
            work = work.saturating_mul(2);
        }
    }
}
