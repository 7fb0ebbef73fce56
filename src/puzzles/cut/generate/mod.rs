//! New figures: for people, and to try solvers on.

mod assemble;
mod climb;
mod deal;
mod plan;
mod wander;

use std::num::NonZeroUsize;

use assemble::Plan;
use plan::{Extra, MAX_CELLS, grown, laid, no_room, plan_without_promise, with_cut};

use super::{Cut, CutRules};
use crate::grid::Point;
use crate::puzzle::{Kind, Maker};
use crate::random::Random;
use crate::search::Meter;
use crate::{Cell, Error, Grid, Limit, Search, Size};

const MAX_CELLS_FOR_PEOPLE: u64 = 144;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "assembled",
        stresses: "copies of a random piece laid together; with --unique, a puzzle with one cut",
        in_contest: false,
        make: &Maker::<Cut>(|recipe, random, search| {
            // At a size for people it is no give-away, where the rules leave room for that.
            let is_small = recipe.size.is_none_or(|size| size.area() <= MAX_CELLS_FOR_PEOPLE);
            let drafts = if is_small && !recipe.wishes.unique { 8 } else { 0 };
            let fair = deal::fair(recipe, Extra::Nothing, drafts, random, search)?;
            fair.map_or_else(|| with_cut(recipe, random, search, laid, Extra::Nothing), Ok)
        }),
    },
    Kind {
        name: "interlocked",
        stresses: "parts grown round each other, so that the outline shows little of them",
        in_contest: false,
        make: &Maker::<Cut>(|recipe, random, search| {
            with_cut(recipe, random, search, grown, Extra::Nothing)
        }),
    },
    Kind {
        name: "marked",
        stresses: "an interlocked figure with one marked cell for each part",
        in_contest: false,
        make: &Maker::<Cut>(|recipe, random, search| {
            with_cut(recipe, random, search, grown, Extra::Marks)
        }),
    },
    Kind {
        name: "moved",
        stresses: "an assembled figure with one cell moved: mostly NO",
        in_contest: false,
        make: &Maker::<Cut>(|recipe, random, search| {
            let plan = plan_without_promise(recipe, random)?;
            let figure = laid(plan, random, search)?.draw(plan.size);
            Cut::new(move_a_cell(figure, random)).with_rules(recipe.rules.clone())
        }),
    },
    Kind {
        name: "rectangle",
        stresses: "the largest plain rectangle that the parts can share, which has very many cuts",
        in_contest: false,
        make: &Maker::<Cut>(|recipe, random, _| {
            let plan = plan_without_promise(recipe, random)?;
            let (size, parts) = (plan.size, plan.piece.map_or(plan.parts, <[_]>::len));
            let cells =
                |height: usize| (1..=size.width()).rev().map(move |width| Size::of(height, width));
            let shared = |height| cells(height).find(|block| block.area() % parts as u64 == 0);
            let Some(block) =
                (1..=size.height()).filter_map(shared).max_by_key(|block| block.area())
            else {
                return Err(Error::Impossible(format!(
                    "no rectangle within {size} has a multiple of {parts} cells"
                )));
            };
            Cut::new(Grid::from_fn(size, |cell| block.contains(cell))?)
                .with_rules(recipe.rules.clone())
        }),
    },
    Kind {
        name: "dented",
        stresses: "a full grid with a few cells gone from its edge, which most moves nearly fit: mostly NO",
        in_contest: false,
        make: &Maker::<Cut>(|recipe, random, search| {
            let plan = plan_without_promise(recipe, random)?;
            let (size, parts) = (plan.size, plan.piece.map_or(plan.parts, <[_]>::len));
            let depth = |cell: &Cell| {
                cell.row
                    .min(cell.col)
                    .min(size.height() - 1 - cell.row)
                    .min(size.width() - 1 - cell.col)
            };
            let (area, deepest) = (size.area() as usize, parts / size.height().max(size.width()));
            let mut cells: Vec<Cell> = size.cells().filter(|cell| depth(cell) <= deepest).collect();
            let mut meter = Meter::new(search);
            random.shuffle_many(&mut cells, &mut meter)?;
            let mut rings = vec![Vec::new(); size.height().min(size.width())];
            for cell in cells {
                meter.spend(10)?;
                rings[depth(&cell)].push(cell);
            }
            let kept = ((area - 1) / parts).max(1) * parts;
            let mut figure = Grid::white(size);
            figure.invert();
            rings.into_iter().flatten().take(area - kept).for_each(|cell| figure.toggle(cell));
            Cut::new(figure).with_rules(recipe.rules.clone())
        }),
    },
    Kind {
        name: "walled",
        stresses: "an interlocked figure with one wall of its cut for each part",
        in_contest: false,
        make: &Maker::<Cut>(|recipe, random, search| {
            with_cut(recipe, random, search, grown, Extra::Walls)
        }),
    },
];

impl Cut {
    /// A connected figure of `parts` copies of a random piece of `part_size` cells. A seed gives
    /// the same one on every platform.
    ///
    /// ```
    /// use std::num::NonZeroUsize;
    /// use twotone::{Search, puzzles::cut::Cut};
    ///
    /// let [parts, part_size] = [5, 12].map(|number| NonZeroUsize::new(number).unwrap());
    /// let puzzle = Cut::assembled(parts, part_size, 1)?;
    /// assert_eq!(puzzle.figure().count(), 60);
    /// assert!(puzzle.solve(Search::UNLIMITED)?.is_ok());
    /// assert!(puzzle.with_a_cell_moved(1).solve(Search::UNLIMITED)?.is_err());
    /// # Ok::<(), twotone::Error>(())
    /// ```
    pub fn assembled(
        parts: NonZeroUsize,
        part_size: NonZeroUsize,
        seed: u64,
    ) -> Result<Self, Error> {
        let cells = (parts.get() as u64).saturating_mul(part_size.get() as u64);
        Limit::check("cells in an assembled figure", cells, MAX_CELLS / 16)?;
        let side = 4 * cells.isqrt() as usize;
        let plan = Plan {
            size: Size::of(side, side),
            parts: parts.get(),
            mirror: true,
            piece: None,
            may_shrink: false,
        };
        let (mut random, mut meter) = (Random::new(seed), Meter::new(Search::UNLIMITED));
        let mut assembly = (0..100)
            .find_map(|_| plan.lay(part_size.get(), &mut random, &mut meter).transpose())
            .ok_or_else(|| no_room(plan))??;
        let span = assembly.extent().span();
        Ok(Self::new(assembly.draw(Size::of(span.row as usize, span.col as usize)))
            .with_parts(parts))
    }

    /// Drops the marks and walls, and moves a random cell of the outline to a free place next to the figure,
    /// if the grid has one. That mostly leaves no cut, for a reason that is hard to see.
    pub fn with_a_cell_moved(self, seed: u64) -> Self {
        let rules = CutRules { walls: None, ..self.rules.clone() };
        let moved = |drawn: Self| Self::new(move_a_cell(drawn.figure, &mut Random::new(seed)));
        let scaled = self.unscaled().and_then(|drawn| moved(drawn).rescaled(rules.scale.get()));
        Self { rules, ..scaled.expect("it had this size") }
    }
}

/// Keeps the figure in one piece, if a few tries can.
fn move_a_cell(figure: Grid, random: &mut Random) -> Grid {
    let size = figure.size();
    let mut edges = Vec::new();
    for cell in figure.black_cells().map(Point::from) {
        let free = cell
            .neighbours()
            .into_iter()
            .filter(|&next| !figure.get(next) && size.contains(next.into()));
        edges.extend(free.map(|next| (cell, next)));
    }
    for _ in (0..32).filter(|_| !edges.is_empty()) {
        let mut moved = figure.clone();
        moved.toggle(edges[random.below(edges.len())].0);
        moved.toggle(edges[random.below(edges.len())].1);
        if moved.is_connected() {
            return moved;
        }
    }
    figure
}
