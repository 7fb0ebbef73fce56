//! Beam search over a narrow map: broken-profile dynamic programming that keeps only the best states.
//!
//! In go the map, its Lagrangian bound and a beam width. Out come a map with the wanted score, if
//! one is found, and a lower bound. With a beam that is wide enough the two meet.
//!
//! Cells are chosen in reading order. The rest of the map depends only on the score so far and on the
//! *frontier*: the chosen cells that touch one that is still to choose.
//!
//! ```text
//! . . . . .     .  chosen
//! . f f f f     f  chosen, and on the frontier
//! f f ? - -     ?  the next cell
//! ```
//!
//! Of the states with one frontier and score, the one with the fewest edits is kept. The blocks'
//! losses bound the edits of every map that continues a state, so most states can be pruned. If more
//! are left than the beam holds, those with the highest bounds are dropped. The least of their
//! bounds holds for every map that was lost with them, so the search still proves a bound.

use super::board::EditBoard;
use super::incumbent::{Finished, Incumbent};
use super::lagrangian::least;
use super::message_passing::DualDecomposition;
use super::multiplier::Multiplier;
use crate::puzzles::mines::outcome::Argument;
use crate::{Cell, Grid};

/// A frontier must fit a word.
const MAX_WIDTH: usize = 62;
const MAX_PLACES: usize = 1 << 17;
/// One edit, in the fixed-point numbers that bound them. They are always rounded down.
const EDIT: i64 = 1 << 12;
/// Each state has a bound at these percentages of the best multiplier. The first is the tightest
/// for a state that is on course; the others prune those that fall behind the target or run ahead.
const MULTIPLIER_PERCENTS: [i64; 4] = [100, 75, 125, 200];

/// A lower multiplier gives bounds that would overflow those numbers.
const MIN_MULTIPLIER: Multiplier = Multiplier(Multiplier::POINT / 64);

type Bounds = [i32; MULTIPLIER_PERCENTS.len()];

/// A choice of all cells up to some place.
#[derive(Clone, Copy)]
struct State {
    /// The last cells, with the newest in the lowest bit.
    frontier: u64,
    score: u32,
    edits: u32,
    bounds: Bounds,
    back: Backpointer,
}

/// The last up to 32 cells, and where the earlier ones are kept.
#[derive(Clone, Copy, Default)]
struct Backpointer {
    cells: u32,
    earlier: u32,
}

impl State {
    fn bound(&self) -> i32 {
        self.bounds.into_iter().fold(self.edits as i32 * EDIT as i32, i32::max)
    }
}

pub(super) struct BeamSearch {
    /// Before any cell is chosen.
    first: Bounds,
    /// What each state of each block adds to the bounds.
    steps: Vec<[Bounds; 16]>,
}

impl BeamSearch {
    pub fn fits(board: &EditBoard) -> bool {
        board.size().width() <= MAX_WIDTH && board.places() <= MAX_PLACES
    }

    /// The widest beam, which with its backpointers takes up to about 100 MB.
    pub fn widest(board: &EditBoard) -> usize {
        (1 << 28) / (board.places() + 512)
    }

    /// Starts from the blocks at the best multiplier, and passes messages this many times at each.
    pub fn new(
        best: &DualDecomposition,
        iterations: usize,
        incumbent: &mut Incumbent,
    ) -> Result<Self, Finished> {
        let mut search =
            Self { first: Bounds::default(), steps: vec![Default::default(); best.len()] };
        for (lane, percent) in MULTIPLIER_PERCENTS.into_iter().enumerate() {
            let mut dual = best.clone();
            dual.lagrangian
                .set_multiplier(best.lagrangian.multiplier().percent(percent).max(MIN_MULTIPLIER));
            (0..iterations).try_for_each(|_| dual.pass_messages(incumbent))?;
            dual.send_messages_up();
            let lagrangian = &dual.lagrangian;
            let fixed = |loss: i64| {
                let edits = (i128::from(loss) * i128::from(EDIT))
                    .div_euclid(lagrangian.cost_of_one_edit().into());
                edits.clamp(i32::MIN.into(), i32::MAX.into()) as i32
            };
            let mut sum = 0;
            for (block, step) in search.steps.iter_mut().enumerate() {
                let losses = dual.losses(block);
                let least = least(&losses);
                for (bounds, &loss) in step.iter_mut().zip(losses.as_flattened()) {
                    bounds[lane] = fixed((loss - least).into());
                }
                sum += i64::from(least);
                incumbent.spend(100)?;
            }
            search.first[lane] = fixed(lagrangian.cost_of_edits(sum));
            // A start that is too low to hold was rounded up, so nothing may be added to it.
            if search.first[lane] == i32::MIN {
                search.steps.as_flattened_mut().iter_mut().for_each(|bounds| bounds[lane] = 0);
            }
        }
        Ok(search)
    }

    /// Follows up to `beam_width` states, offers the best map among them and proves a bound.
    pub fn run(
        &self,
        beam_width: usize,
        board: &mut EditBoard,
        incumbent: &mut Incumbent,
    ) -> Result<(), Finished> {
        let pitch = board.pitch();
        // States with this bound or more cannot beat what is known, or have been dropped.
        let useless = ((incumbent.to_beat() as i64 - 1) * EDIT + 1) as i32;
        let mut dropped = useless;
        let start = State {
            frontier: 0,
            score: 0,
            edits: 0,
            bounds: self.first,
            back: Backpointer::default(),
        };
        let (mut states, mut next, mut backpointers) = (vec![start], Vec::new(), Vec::new());
        let pairs = |block| Step::new(board, block).neighbours.count_ones();
        let mut pairs_left: u32 = (0..self.steps.len()).map(pairs).sum();
        for (block, bounds) in self.steps.iter().enumerate() {
            incumbent.spend(20 + 16 * states.len())?;
            let step = Step::new(board, block);
            pairs_left -= step.neighbours.count_ones();
            let scores = (board.target as u32).saturating_sub(pairs_left)..=board.target as u32;
            let is_useful =
                |state: &State| state.bound() < useless && scores.contains(&state.score);
            step.take(&states, bounds, is_useful, &mut next);
            std::mem::swap(&mut states, &mut next);
            if states.len() > beam_width {
                dropped = dropped.min(keep_best(&mut states, beam_width - beam_width / 4));
            }
            if block % 32 == 31 {
                for state in &mut states {
                    backpointers.push(state.back);
                    state.back = Backpointer { cells: 0, earlier: backpointers.len() as u32 - 1 };
                }
            }
        }
        if let Some(State { mut back, .. }) = states.into_iter().min_by_key(|state| state.edits) {
            let mut map = Grid::white(board.size());
            for block in (0..self.steps.len()).rev() {
                if block % 32 == 31 {
                    back = backpointers[back.earlier as usize];
                }
                map.set(Cell::new(block / pitch, block % pitch), back.cells & 1 == 1);
                back.cells >>= 1;
            }
            board.load(&map);
            incumbent.offer(board)?;
        }
        let bound = (dropped.max(0) as u64).div_ceil(EDIT as u64);
        incumbent.prove(bound.min(incumbent.to_beat()), Argument::BeamSearch)
    }
}

/// The choice of the cell at the bottom right of a block.
struct Step {
    pitch: usize,
    /// As [`EditBoard::given_at`] has it.
    given: i8,
    /// The bits of a frontier that are this cell's neighbours.
    neighbours: u64,
}

impl Step {
    fn new(board: &EditBoard, block: usize) -> Self {
        let pitch = board.pitch();
        let at = block + pitch + 1;
        let given = board.given_at(at);
        let is_pair = |&bit: &usize| given != 0 && board.given_at(at - 1 - bit) != 0;
        let bits = [0, pitch - 2, pitch - 1, pitch].into_iter().filter(is_pair);
        Self { pitch, given, neighbours: bits.fold(0, |mask, bit| mask | 1 << bit) }
    }

    #[inline(always)]
    fn extend(&self, state: &State, mine: bool, bounds: &[Bounds; 16]) -> State {
        let (frontier, bit) = (state.frontier, u64::from(mine));
        let block_state = (frontier >> (self.pitch - 1) & 3) << 2 | (frontier & 1) << 1 | bit;
        let added = bounds[block_state as usize];
        State {
            frontier: (frontier & !(1 << self.pitch)) << 1 | bit,
            score: state.score + ((frontier ^ bit.wrapping_neg()) & self.neighbours).count_ones(),
            edits: state.edits + u32::from(mine != (self.given > 0)),
            bounds: std::array::from_fn(|lane| state.bounds[lane].saturating_add(added[lane])),
            back: Backpointer { cells: state.back.cells << 1 | bit as u32, ..state.back },
        }
    }

    /// Extends every state by this cell. States are sorted by frontier and score. Two that become one
    /// differ only in the oldest cell of their frontiers, so merging the two halves of the list finds
    /// them, and leaves the new list sorted.
    fn take(
        &self,
        states: &[State],
        bounds: &[Bounds; 16],
        is_useful: impl Fn(&State) -> bool,
        next: &mut Vec<State>,
    ) {
        let oldest = 1 << self.pitch;
        let (mut low, mut high) =
            states.split_at(states.partition_point(|state| state.frontier < oldest));
        let rest_of =
            |half: &[State]| half.first().map_or(u64::MAX, |state| state.frontier & !oldest);
        next.clear();
        while !low.is_empty() || !high.is_empty() {
            let rest = rest_of(low).min(rest_of(high));
            let [from_low, from_high] = [&mut low, &mut high].map(|half| {
                let count =
                    half.iter().take_while(|state| state.frontier & !oldest == rest).count();
                half.split_off(..count).unwrap_or_default()
            });
            for mine in [false, true].into_iter().take(if self.given == 0 { 1 } else { 2 }) {
                let extended = |state| Some(self.extend(state, mine, bounds)).filter(&is_useful);
                let mut others = from_high.iter().filter_map(extended).peekable();
                for mut state in from_low.iter().filter_map(extended) {
                    while let Some(other) = others.next_if(|other| other.score <= state.score) {
                        if other.score < state.score {
                            next.push(other);
                        } else if other.edits < state.edits {
                            state = other;
                        }
                    }
                    next.push(state);
                }
                next.extend(others);
            }
        }
    }
}

/// Keeps the `beam_width` states with the least bounds, in order, and returns the least bound of the others.
fn keep_best(states: &mut Vec<State>, beam_width: usize) -> i32 {
    let mut ranks: Vec<_> =
        states.iter().zip(0_u32..).map(|(state, at)| (state.bound(), at)).collect();
    let first_dropped = *ranks.select_nth_unstable(beam_width).1;
    let mut places = 0..;
    states.retain(|state| (state.bound(), places.next().unwrap_or(0)) < first_dropped);
    first_dropped.0
}
