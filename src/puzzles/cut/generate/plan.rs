//! From the rules that are asked for to a figure that has a cut under them.

use super::assemble::{Assembly, Plan};
use super::deal;
use crate::grid::Runs;
use crate::puzzle::Recipe;
use crate::puzzles::cut::{Cut, CutRules, Parts, Walls};
use crate::random::Random;
use crate::search::Meter;
use crate::wording::counted;
use crate::{Cell, Error, Grid, Limit, Point, Search, Size, Stopped};

pub(super) const SIZE_FOR_PEOPLE: Size = Size::of(8, 8);
pub(super) const MAX_CELLS: u64 = 1 << 24;
/// Figures are made this often, and for this many cells in all, to find one that suits given walls.
const MAX_TRIES: u64 = 200;
const MAX_CELLS_TRIED: u64 = 1 << 20;

/// A figure with one cut has at most this many cells, and is sought in this many drafts.
const MAX_CELLS_UNIQUE: u64 = 4096;
const MAX_DRAFTS: usize = 400;

/// What a kind adds to its figure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extra {
    Nothing,
    Marks,
    Walls,
}

pub(super) fn plan<'a>(recipe: &'a Recipe<Cut>, random: &mut Random) -> Result<Plan<'a>, Error> {
    let (rules, size) = (&recipe.rules, recipe.size.unwrap_or(SIZE_FOR_PEOPLE));
    Limit::check("cells in a new figure", size.area(), MAX_CELLS)?;
    let area = size.area() as usize;
    let piece = match rules.piece.len() {
        0 => None,
        pieces => Some(rules.piece[random.below(pieces)].cells()),
    };
    let parts = match (rules.parts, piece) {
        (None, None) => 2,
        (Some(Parts::Exactly(parts)), None) => parts.get(),
        (Some(Parts::Any), None) => 2 + random.below((area / 12).clamp(1, 4)),
        (Some(Parts::Exactly(parts)), Some(_)) => {
            parts.get().div_ceil(rules.scale.get().saturating_pow(2))
        }
        (_, Some(piece)) => (area * 7 / 10 / piece.len()).max(2),
    };
    let may_shrink = piece.is_some() && !matches!(rules.parts, Some(Parts::Exactly(_)));
    let plan = Plan { size, parts, mirror: rules.mirror, piece, may_shrink };
    if parts > area { Err(no_room(plan)) } else { Ok(plan) }
}

pub(super) fn plan_without_promise<'a>(
    recipe: &'a Recipe<Cut>,
    random: &mut Random,
) -> Result<Plan<'a>, Error> {
    match recipe.wishes.unique {
        true => Err(Error::Impossible(
            "only the kinds \"assembled\", \"interlocked\", \"marked\" and \"walled\" can have exactly one cut"
                .into(),
        )),
        false => plan(recipe, random),
    }
}

pub(super) fn no_room(plan: Plan) -> Error {
    Error::Impossible(format!(
        "a grid of {} has no room for {}",
        plan.size,
        counted(plan.parts as u64, "part")
    ))
}

type Assemble = fn(Plan, &mut Random, Search) -> Result<Assembly, Error>;

pub(super) fn with_cut(
    recipe: &Recipe<Cut>,
    random: &mut Random,
    search: Search,
    assemble: Assemble,
    extra: Extra,
) -> Result<Cut, Error> {
    let (rules, plan) = (&recipe.rules, plan(recipe, random)?);
    if recipe.wishes.unique {
        Limit::check("cells in a puzzle with one cut", plan.size.area(), MAX_CELLS_UNIQUE)?;
        let drafts = if plan.parts > 1 { MAX_DRAFTS } else { 0 };
        return deal::fair(recipe, extra, drafts, random, search)?.ok_or_else(|| {
            Error::Impossible(format!(
                "found no compact figure within {} with exactly one cut into {} that is not obvious: try {}",
                plan.size,
                counted(plan.parts as u64, "part"),
                if plan.parts == 1 { "more parts" } else { "a larger size or fewer parts" }
            ))
        });
    }
    for _ in 0..(MAX_CELLS_TRIED / plan.size.area()).clamp(1, MAX_TRIES) {
        let mut assembly = assemble(plan, random, search)?;
        let figure = assembly.draw(plan.size);
        let Some(puzzle) = dress(rules, extra, &assembly, figure, random, search)? else {
            continue;
        };
        // The assembly is itself a cut, unless a rule takes no account of it.
        let is_in_doubt = rules.walls.is_some()
            || plan.piece.is_some() && rules.scale.get() > 1
            || rules.parts == Some(Parts::Any) && assembly.piece.len() == 1;
        if !is_in_doubt || puzzle.solve(search)?.is_ok() {
            return Ok(puzzle);
        }
    }
    Err(Error::Impossible(format!(
        "found no figure within {} with a cut under these rules",
        plan.size
    )))
}

/// The puzzle of an assembly and its figure, or `None` if a given wall misses the figure.
pub(super) fn dress(
    rules: &CutRules,
    extra: Extra,
    assembly: &Assembly,
    figure: Grid,
    random: &mut Random,
    search: Search,
) -> Result<Option<Cut>, Error> {
    let (mut rules, mut marked) = (rules.clone(), Grid::white(figure.size()));
    let scale = rules.scale.get();
    let mut walls = rules.walls.take().unwrap_or_default().pairs().to_vec();
    if !walls.iter().flatten().all(|cell| figure.get((cell.row / scale, cell.col / scale))) {
        return Ok(None);
    }
    for motion in assembly.motions.iter().filter(|_| extra == Extra::Marks) {
        marked.set(motion.apply(assembly.piece[random.below(assembly.piece.len())]), true);
    }
    if extra == Extra::Walls {
        walls.extend(some_walls(assembly, figure.size(), scale, random, &mut Meter::new(search))?);
    }
    rules.walls = Some(Walls::new(walls)?);
    let puzzle = match extra {
        Extra::Marks => Cut::new(figure).with_marks(|cell| marked.get(cell).then_some('o'))?,
        _ => Cut::new(figure),
    };
    puzzle.with_rules(rules).map(Some)
}

/// Whether each given wall lies between two of these parts, which are not scaled.
pub(super) fn keeps_walls(rules: &CutRules, parts: &[Vec<Point>]) -> bool {
    let scale = rules.scale.get();
    let part_of = |cell: Cell| {
        let cell = Cell::new(cell.row / scale, cell.col / scale).into();
        parts.iter().position(|part| part.binary_search(&cell).is_ok())
    };
    let mut walls = rules.walls.iter().flat_map(Walls::pairs);
    walls.all(|wall| matches!(wall.map(part_of), [Some(a), Some(b)] if a != b))
}

/// As many of the borders between parts as there are parts, each as a wall between scaled cells.
fn some_walls(
    assembly: &Assembly,
    size: Size,
    scale: usize,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Vec<[Cell; 2]>, Stopped> {
    const NONE: u32 = u32::MAX;
    let index = |cell: Cell| cell.row * size.width() + cell.col;
    let mut parts = vec![NONE; size.area() as usize];
    for (part, &motion) in (0..).zip(&assembly.motions) {
        meter.spend(10 * assembly.piece.len())?;
        assembly.part(motion).for_each(|cell| parts[index(cell.into())] = part);
    }
    let part_at =
        |cell: Point| if size.contains(cell.into()) { parts[index(cell.into())] } else { NONE };
    let mut walls = Vec::new();
    for cell in size.cells().map(Point::from).filter(|&cell| part_at(cell) != NONE) {
        meter.spend(10)?;
        for step in Point::STEPS.into_iter().filter(|&step| step < Point::default()) {
            if ![NONE, part_at(cell)].contains(&part_at(cell + step)) {
                let corner = cell * scale.min(MAX_CELLS as usize) as i64;
                walls.push([corner + step, corner].map(Cell::from));
            }
        }
    }
    random.shuffle_many(&mut walls, meter)?;
    walls.truncate(assembly.motions.len());
    Ok(walls)
}

/// Tries ever smaller pieces, or ever fewer copies of a given one. Single cells always fit.
pub(super) fn laid(mut plan: Plan, random: &mut Random, search: Search) -> Result<Assembly, Error> {
    let (area, mut meter) = (plan.size.area() as usize, Meter::new(search));
    let mut part_size = (area * if area <= 1024 { 6 } else { 4 } / 10 / plan.parts).max(1);
    let mut tries = (MAX_CELLS_TRIED / area as u64).min(MAX_TRIES);
    loop {
        if let Some(assembly) = plan.lay(part_size, random, &mut meter)? {
            return Ok(assembly);
        }
        meter.spend(area)?;
        match plan.piece {
            None if part_size > 1 => part_size -= part_size.div_ceil(10),
            Some(_) if plan.may_shrink && plan.parts > 2 => plan.parts -= plan.parts.div_ceil(10),
            Some(_) if tries > 0 => tries -= 1,
            _ => {
                return Err(match plan.piece {
                    None => no_room(plan),
                    Some(_) => Error::Impossible(format!(
                        "found no way to lay {} copies of the piece within {}: try a larger size",
                        plan.parts, plan.size
                    )),
                });
            }
        }
    }
}

/// The largest connected one of several. Many parts seldom leave each other room to grow, and
/// then they are laid instead.
pub(super) fn grown(plan: Plan, random: &mut Random, search: Search) -> Result<Assembly, Error> {
    let (area, mut meter) = (plan.size.area() as usize, Meter::new(search));
    let mut best = laid(plan, random, search)?;
    if plan.piece.is_some() {
        return Ok(best);
    }
    for _ in 0..(100_000 / area).clamp(8, 1000) {
        meter.spend(area)?;
        if let Some(mut assembly) = plan.grow(random, &mut meter)?
            && assembly.piece.len() >= best.piece.len()
            && Runs::of(&assembly.draw(plan.size), &mut meter)?.is_connected(&mut meter)?
        {
            best = assembly;
        }
    }
    Ok(best)
}
