//! Puzzles for people, by generate and test: figures are assembled until one is fair, and the solver
//! then proves what is promised of it.

use rustc_hash::FxHashSet;

use super::assemble::{Assembly, Plan};
use super::plan::{self, Extra, SIZE_FOR_PEOPLE};
use crate::puzzle::{Brief, Deal, Grade, Level, Likeness, Pace, Recipe, plane};
use crate::puzzles::cut::grade::{self, is_fair, is_obvious};
use crate::puzzles::cut::{Cut, CutWishes, Parts};
use crate::random::Random;
use crate::search::Meter;
use crate::{Error, Grid, Point, Search, Size};

/// A draft assembles up to this many figures, or fewer where many parts make them dear, and keeps the
/// neatest of the first few that suit it.
const MAX_TRIES: usize = 40;
const RIVALS: usize = 2;
/// A smaller part is a rectangle.
const MIN_PART_SIZE: usize = 3;
/// Beyond this many, parts seldom leave each other room to grow, and they are laid.
const MAX_GROWN_PARTS: usize = 6;
const MAX_CELLS_TO_WANDER: u64 = 64;
/// Up to this many cells, some figures are drafted far more often than the rest.
const FEW_CELLS: u64 = 49;
/// The [least draws](Pace::least_draws) there are this many, over the square of the parts.
const LEAST_DRAWS: u64 = 400;
/// A set waits for a puzzle of one level while drafts of this many cells in all are made.
const WAIT_IN_CELLS: u64 = 4000;
const MIN_WAIT: u64 = 8;

/// Whether a figure has the level and is of interest, and then its [`neatness`].
type Merit = ([bool; 2], i64);

/// A figure that [has a grade](Deal::grade), if one of so many drafts has. As in a set, it is the last
/// to turn up in the [least number](Pace::least_draws) of them.
pub(super) fn fair(
    recipe: &Recipe<Cut>,
    extra: Extra,
    drafts: usize,
    random: &mut Random,
    search: Search,
) -> Result<Option<Cut>, Error> {
    let least = Cut::pace(recipe, recipe.size.unwrap_or(SIZE_FOR_PEOPLE)).least_draws;
    let (mut seen, mut last) = (FxHashSet::default(), None);
    for drafted in 1..=drafts as u64 {
        if let Some(puzzle) = draft(recipe, extra, None, random, search)?
            && seen.insert(Likeness::of(&puzzle.layers()))
            && puzzle.grade(&recipe.wishes, search)?.is_some()
        {
            last = Some(puzzle);
        }
        if last.is_some() && drafted >= least {
            break;
        }
    }
    Ok(last)
}

fn draft(
    recipe: &Recipe<Cut>,
    extra: Extra,
    level: Option<Level>,
    random: &mut Random,
    search: Search,
) -> Result<Option<Cut>, Error> {
    let (rules, mut meter) = (&recipe.rules, Meter::new(search));
    let mut plan = plan::plan(recipe, random)?;
    let has_piece = plan.piece.is_some();
    if plan.may_shrink {
        // The more copies of a small piece, the less often they have only one tiling.
        let least =
            if recipe.wishes.unique { 3.min(plan.parts) } else { plan.parts.div_ceil(2) + 1 };
        plan.parts -= random.below(plan.parts.saturating_sub(least) + 1);
    } else if !has_piece && MIN_PART_SIZE * plan.parts > plan.size.area() as usize {
        return Ok(None);
    }
    // A small grid has few neat figures. A set passes over those that it has, but seeds would repeat them.
    let wanders = !has_piece
        && plan.size.area() <= MAX_CELLS_TO_WANDER
        && (level.is_none() || plan.size.area() <= FEW_CELLS || random.below(3) == 0);
    let (mut best, mut rivals) =
        (None::<(Merit, Assembly, Grid)>, if wanders { 1 } else { RIVALS });
    for _ in 0..(12 * MAX_TRIES / plan.parts.pow(2)).clamp(4, MAX_TRIES) {
        let Some(mut assembly) = assemble(plan, level, wanders, random, &mut meter)? else {
            continue;
        };
        let is_stuck = wanders && !assembly.wander(plan.size, random);
        let (figure, parts) = (assembly.draw(plan.size), assembly.parts());
        let is_shown = (!has_piece || recipe.wishes.unique) && is_obvious(&parts, has_piece);
        if is_shown || !is_fair(&figure) || !plan::keeps_walls(rules, &parts) {
            continue;
        }
        // The level is first judged by the cut that was planted, which costs far less than a search.
        let has_level = |level| grade::of_cut(&figure, &parts, plan.mirror).level == level;
        // Staircases are the easiest figures to grow, and would be half of every set.
        let is_stale = (is_stuck || grade::has_staircase(&parts)) && random.below(8) > 0;
        let suits = [
            has_piece || level.is_none_or(has_level),
            has_piece || !is_stale && !has_neck(&figure, &parts),
        ];
        let merit = (suits, neatness(&figure));
        if best.as_ref().is_none_or(|(most, ..)| merit > *most) {
            best = Some((merit, assembly, figure));
        }
        rivals -= usize::from(suits == [true; 2]);
        if rivals == 0 {
            break;
        }
    }
    best.map_or(Ok(None), |(_, assembly, figure)| {
        plan::dress(rules, extra, &assembly, figure, random, search)
    })
}

/// One try at copies that fill most of the size. An easier figure may be well within a large one.
fn assemble(
    mut plan: Plan,
    level: Option<Level>,
    wanders: bool,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Assembly>, Error> {
    let area = plan.size.area() as usize;
    if plan.piece.is_some() {
        return Ok(plan.lay(0, random, meter)?);
    }
    if level.is_some_and(|level| level < Level::Hard) {
        let least = (12 * plan.parts).isqrt().max(8);
        let side = least
            + random.below(plan.size.height().max(plan.size.width()).saturating_sub(least) + 1);
        plan.size = Size::of(plan.size.height().min(side), plan.size.width().min(side));
    }
    let share = plan.size.area() as usize * (52 + random.below(37)) / 100 / plan.parts;
    let part_size = share.max((area * 7 / 10 / plan.parts).clamp(MIN_PART_SIZE, 5));
    // Laying is the surer way for several parts, and growing the more varied.
    let is_laid = part_size < 5 || (plan.parts > 4 || !wanders) && random.coin();
    if plan.parts > MAX_GROWN_PARTS || plan.parts > 3 && is_laid {
        // Laid copies leave gaps, but those of under five cells seldom have only one cut.
        return Ok(plan.lay((part_size * 4 / 5).max(part_size.min(5)), random, meter)?);
    }
    Ok(plan.climb(part_size, random, meter)?)
}

/// Whether some part touches the others along so few sides that it is seen to stand apart.
fn has_neck(figure: &Grid, parts: &[Vec<Point>]) -> bool {
    parts.iter().any(|part| {
        let around = part.iter().flat_map(|cell| cell.neighbours());
        let shared = around.filter(|next| figure.get(*next) && part.binary_search(next).is_err());
        shared.count() <= part.len().isqrt()
    })
}

/// Higher for a large figure with a short outline, and few cells that stick out.
fn neatness(figure: &Grid) -> i64 {
    let open = |cell: Point| cell.neighbours().iter().filter(|&&next| !figure.get(next)).count();
    figure.black_cells().map(|cell| [1, 0, -1, -4, -4][open(cell.into())]).sum()
}

impl Deal for Cut {
    const KINDS: &'static [&'static str] = &["assembled", "interlocked", "marked", "walled"];

    fn usual_size(_: &Recipe<Self>) -> Size {
        SIZE_FOR_PEOPLE
    }

    /// More parts make a draft dearer, and its figures more varied.
    fn pace(Recipe { rules, .. }: &Recipe<Self>, size: Size) -> Pace {
        let least_draws = match rules.parts {
            _ if size.area() > FEW_CELLS || !rules.piece.is_empty() => 0,
            Some(Parts::Exactly(parts)) => LEAST_DRAWS / (parts.get() as u64).saturating_pow(2),
            _ => LEAST_DRAWS / 4,
        };
        // With a piece, a draft is cheap.
        let wait = (WAIT_IN_CELLS / size.area()).max(MIN_WAIT);
        Pace { least_draws, longest_wait: rules.piece.is_empty().then_some(wait) }
    }

    fn draft(
        recipe: &Recipe<Self>,
        Brief { kind, level, .. }: Brief,
        random: &mut Random,
        search: Search,
    ) -> Result<Option<Self>, Error> {
        if recipe.rules.parts == Some(Parts::Exactly(std::num::NonZeroUsize::MIN)) {
            return Err(Error::Impossible("one part is no puzzle: try more parts".into()));
        }
        let extra = match kind {
            Some("marked") => Extra::Marks,
            Some("walled") => Extra::Walls,
            _ => Extra::Nothing,
        };
        draft(recipe, extra, Some(level), random, search)
    }

    fn grade(&self, wishes: &CutWishes, search: Search) -> Result<Option<Grade>, Error> {
        grade::grade(self, wishes, search)
    }

    /// Other marks or walls do not make a figure new.
    fn layers(&self) -> Vec<Grid> {
        vec![self.figure.trimmed()]
    }

    fn base(_: &Recipe<Self>) -> u8 {
        2
    }

    fn from_digits(recipe: &Recipe<Self>, size: Size, digits: &[u8]) -> Option<Self> {
        Self::new(plane(size, digits, 0)).with_rules(recipe.rules.clone()).ok()
    }
}
