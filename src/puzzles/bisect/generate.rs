//! New figures, each solved before it is handed out.

use super::extremes::{self, CORNERED_FORMS, FAR_FORMS, PACKED_FORMS, only_by};
use super::plant::{self, MoveType};
use super::{Bisect, CONTEST_SIDE};
use crate::Orientation::{AntiTranspose, MirrorLeftRight, MirrorTopBottom, Transpose};
use crate::puzzle::{Kind, Maker, Recipe};
use crate::random::Random;
use crate::search::Meter;
use crate::{Cell, Error, Grid, Point, Search, Size, Stopped};

type Drawn = Result<Option<Grid>, Stopped>;
type FormMaker = fn(usize, Size, &mut Random, &mut Meter) -> Drawn;

macro_rules! kind {
    ($name:literal, $stresses:literal, $draw:expr) => {
        Kind {
            name: $name,
            stresses: $stresses,
            in_contest: true,
            make: &Maker::<Bisect>(|recipe, random, search| {
                first_drawn(recipe, random, search, |draft, _| {
                    let draw: fn(&mut Draft) -> Option<Grid> = $draw;
                    Ok(draw(draft))
                })
            }),
        }
    };
    ($name:literal, $stresses:literal, $forms:expr, $draw:expr) => {
        Kind {
            name: $name,
            stresses: $stresses,
            in_contest: true,
            make: &Maker::<Bisect>(|recipe, random, search| {
                let form = random.below($forms);
                first_drawn(recipe, random, search, |draft, meter| {
                    let draw: FormMaker = $draw;
                    draw(form, draft.size, draft.random, meter)
                })
            }),
        }
    };
}

pub(super) const KINDS: &[Kind] = &[
    kind!("planted", "a random half and its image under a random move: YES", planted),
    kind!("shift", "a YES that only a shift solves", |draft| only(draft, MoveType::Shift)),
    kind!("half-turn", "a YES that only a half turn solves", |draft| only(
        draft,
        MoveType::HalfTurn
    )),
    kind!("quarter-turn", "a YES that only a quarter turn solves", |draft| only(
        draft,
        MoveType::QuarterTurn
    )),
    kind!("mirror-left-right", "a YES that only a mirroring in a vertical line solves", |draft| {
        only(draft, MoveType::Mirror(MirrorLeftRight))
    }),
    kind!(
        "mirror-top-bottom",
        "a YES that only a mirroring in a horizontal line solves",
        |draft| only(draft, MoveType::Mirror(MirrorTopBottom))
    ),
    kind!("mirror-falling", "a YES that only a mirroring in a falling diagonal solves", |draft| {
        only(draft, MoveType::Mirror(Transpose))
    }),
    kind!(
        "mirror-rising",
        "a YES that only a mirroring in a rising diagonal solves",
        |draft| only(draft, MoveType::Mirror(AntiTranspose))
    ),
    kind!("glide-vertical", "a YES that only a glide along a vertical line solves", |draft| only(
        draft,
        MoveType::Glide(MirrorLeftRight)
    )),
    kind!("glide-horizontal", "a YES that only a glide along a horizontal line solves", |draft| {
        only(draft, MoveType::Glide(MirrorTopBottom))
    }),
    kind!(
        "glide-falling",
        "a YES that only a glide along a falling diagonal solves",
        |draft| only(draft, MoveType::Glide(Transpose))
    ),
    kind!("glide-rising", "a YES that only a glide along a rising diagonal solves", |draft| only(
        draft,
        MoveType::Glide(AntiTranspose)
    )),
    kind!(
        "long-chains",
        "a YES whose short move leads through the figure in long chains",
        long_chains
    ),
    kind!("scattered", "a YES of dust, whose halves are far from connected", scattered),
    kind!("near-miss", "a YES with one cell moved, which makes it NO", near_miss),
    kind!("fixed-cells", "a symmetric figure with cells on its axis: NO", fixed_cells),
    kind!("nearly-solid", "all but a few cells, so that moves fail late: NO", nearly_solid),
    kind!("solid", "every cell, or all but one if that is an odd number", solid),
    kind!("corners", "two cells in opposite corners, for the longest move: YES", corners),
    kind!("noise", "each cell by the toss of a coin: NO, unless it is tiny", noise),
    kind!(
        "far-move",
        "thin halves in corners, so the one move has an extreme offset: YES",
        FAR_FORMS,
        |form, size, random, _| Ok(extremes::far_move(form, size, random))
    ),
    kind!(
        "cornered",
        "a tiny figure in a corner, with its centre or axis by the edge: YES",
        CORNERED_FORMS,
        |form, size, random, _| Ok(extremes::cornered(form, size, random))
    ),
    kind!("packed", "nearly every cell, and one type of move: YES", PACKED_FORMS, extremes::packed),
];

pub(super) const FORMS: &[(&str, usize)] =
    &[("far-move", FAR_FORMS), ("cornered", CORNERED_FORMS), ("packed", PACKED_FORMS)];

/// A draw that fails this often is taken to be impossible. Large figures hardly ever need two.
const MAX_DRAWS: u64 = 4000;
const MAX_WORDS_DRAWN: u64 = 1 << 24;

/// What one try at a figure has to work with.
struct Draft<'a> {
    size: Size,
    mirror: bool,
    random: &'a mut Random,
}

impl Draft<'_> {
    fn plant(&mut self, way: MoveType, longest: usize, density: f64) -> Option<Grid> {
        let motion = way.random_move(self.size, longest, self.random)?;
        Some(plant::figure(self.size, motion, density, self.random))
    }

    fn any_way(&mut self, is_wanted: fn(&MoveType) -> bool) -> MoveType {
        let is_allowed = |way: &MoveType| self.mirror || !way.orientation().is_mirroring();
        let ways: Vec<_> = MoveType::ALL.into_iter().filter(is_allowed).filter(is_wanted).collect();
        ways[self.random.below(ways.len())]
    }

    /// Half of the shorter side, or enough to move at all.
    fn reach(&self) -> usize {
        (self.size.height().min(self.size.width()) / 2).max(2)
    }

    fn unsolvable(&self, figure: Grid) -> Option<Grid> {
        let has_halves = super::splits(&figure, self.mirror).next().is_some();
        (!has_halves).then_some(figure)
    }
}

/// Draws until a figure comes that has a positive even number of cells.
fn first_drawn(
    recipe: &Recipe<Bisect>,
    random: &mut Random,
    search: Search,
    draw: impl Fn(&mut Draft, &mut Meter) -> Drawn,
) -> Result<Bisect, Error> {
    let (size, mirror) =
        (recipe.size.unwrap_or(Size::of(CONTEST_SIDE, CONTEST_SIDE)), recipe.rules.mirror);
    size.check_held()?;
    let words = size.height() as u64 * size.width().div_ceil(64) as u64;
    let draws = (MAX_WORDS_DRAWN / words).clamp(16, MAX_DRAWS);
    let mut draft = Draft { size, mirror, random };
    let mut meter = Meter::new(search);
    for _ in 0..draws {
        let is_even = |figure: &Grid| matches!(figure.count(), count @ 1.. if count % 2 == 0);
        if let Some(figure) = draw(&mut draft, &mut meter)?.filter(is_even) {
            return Ok(Bisect::new(figure).with_mirror(mirror));
        }
        meter.spend(50 * words.min(1 << 20) as usize)?;
    }
    Err(Error::Impossible(format!("no {size} figure of this kind was found: try a larger size")))
}

fn planted(draft: &mut Draft) -> Option<Grid> {
    let way = draft.any_way(|_| true);
    draft.plant(way, draft.reach(), 0.5)
}

/// Whatever the rules, so that a kind that needs a mirror is a NO without one.
fn only(draft: &mut Draft, way: MoveType) -> Option<Grid> {
    only_by(way, draft.plant(way, draft.reach(), 0.5)?)
}

fn long_chains(draft: &mut Draft) -> Option<Grid> {
    let way = draft.any_way(|way| matches!(way, MoveType::Shift | MoveType::Glide(_)));
    draft.plant(way, 2, 0.95)
}

fn scattered(draft: &mut Draft) -> Option<Grid> {
    let way = draft.any_way(|_| true);
    let density = (1.0 / draft.reach() as f64).clamp(0.001, 0.25);
    draft.plant(way, draft.reach(), density)
}

fn near_miss(draft: &mut Draft) -> Option<Grid> {
    let mut figure = planted(draft)?;
    for colour in [true, false] {
        let mut cells = (0..64).map(|_| draft.random.cell(draft.size));
        let cell = cells.find(|&cell| figure.get(cell) == colour)?;
        figure.toggle(cell);
    }
    draft.unsolvable(figure)
}

/// The trap is to pair a cell with itself.
fn fixed_cells(draft: &mut Draft) -> Option<Grid> {
    let way = MoveType::Mirror(
        [MirrorLeftRight, MirrorTopBottom, Transpose, AntiTranspose][draft.random.below(4)],
    );
    let motion = way.random_move(draft.size, 0, draft.random)?;
    let mut figure = plant::figure(draft.size, motion, 0.5, draft.random);
    for _ in 0..2 {
        // Halfway between a cell and its image is the axis.
        let cell = Point::from(draft.random.cell(draft.size));
        let twice = cell + motion.apply(cell);
        let middle = Point::new(twice.row / 2, twice.col / 2);
        (motion.apply(middle) == middle && !figure.get(middle)).then(|| figure.toggle(middle))?;
    }
    draft.unsolvable(figure)
}

fn nearly_solid(draft: &mut Draft) -> Option<Grid> {
    let mut figure = Grid::white(draft.size);
    figure.invert();
    let (height, width) = (draft.size.height(), draft.size.width());
    let last_rows = Size::of(height.min(3), width);
    for _ in 0..2 + draft.size.area() % 2 {
        let Cell { row, col } = draft.random.cell(last_rows);
        figure.set((height - 1 - row, col), false);
    }
    draft.unsolvable(figure)
}

fn solid(draft: &mut Draft) -> Option<Grid> {
    let mut figure = Grid::white(draft.size);
    figure.invert();
    figure.set(
        (draft.size.height() / 2, draft.size.width() / 2),
        draft.size.area().is_multiple_of(2),
    );
    Some(figure)
}

fn corners(draft: &mut Draft) -> Option<Grid> {
    let mut figure = Grid::white(draft.size);
    let (bottom, right) = (draft.size.height() - 1, draft.size.width() - 1);
    let col = if draft.random.coin() { 0 } else { right };
    figure.set((0, col), true);
    figure.set((bottom, right - col), true);
    Some(figure)
}

fn noise(draft: &mut Draft) -> Option<Grid> {
    let mut figure = Grid::white(draft.size);
    draft.random.fill(&mut figure, 0.5);
    if figure.count() % 2 == 1 {
        figure.toggle(draft.random.cell(draft.size));
    }
    Some(figure)
}
