//! Dynamic programming over a narrow map, a cell at a time.
//!
//! All that the cells so far mean to the rest is their score and their last row and a bit: the
//! *front*. Of the ways to one front and score, the one with the fewest edits is kept. The blocks'
//! losses bound the edits of every map that starts in a given way, so most ways can be dropped. If
//! more are left than there is room for, the least bound among those dropped still bounds them all.

use super::blocks::Blocks;
use super::board::{Board, Price};
use super::ledger::{Ledger, Over};
use crate::puzzles::mines::solve::Argument;
use crate::{Cell, Grid};

/// A front must fit a word.
const WIDEST: usize = 62;
const MOST_PLACES: usize = 1 << 17;
/// One edit, in the fixed-point numbers that bound them. They are always rounded down.
const EDIT: i64 = 1 << 12;
/// Shares of the best price. The others catch ways that fall behind the target or run ahead of it.
const PRICES: [i64; 4] = [100, 75, 125, 200];

/// Lower prices give bounds too wild for those numbers.
const LOWEST_PRICE: Price = Price(Price::POINT / 64);

type Bounds = [i32; PRICES.len()];

#[derive(Clone, Copy)]
struct Way {
    /// The last cells, with the newest in the lowest bit.
    front: u64,
    score: u32,
    edits: u32,
    bounds: Bounds,
    trail: Trail,
}

/// The last up to 32 cells, and where the earlier ones are kept.
#[derive(Clone, Copy, Default)]
struct Trail {
    cells: u32,
    earlier: u32,
}

impl Way {
    fn bound(&self) -> i32 {
        self.bounds.into_iter().fold(self.edits as i32 * EDIT as i32, i32::max)
    }
}

pub(super) struct Sweep {
    /// Before any cell is chosen.
    first: Bounds,
    /// What each state of each block adds to the bounds.
    steps: Vec<[Bounds; 16]>,
}

impl Sweep {
    pub fn fits(board: &Board) -> bool {
        board.size().width() <= WIDEST && board.places() <= MOST_PLACES
    }

    /// Whether the map is so narrow that there is time for every front with every score.
    pub fn is_sure(board: &Board) -> bool {
        let ways = || (2_u64 << board.size().width()).saturating_mul(board.target + 1);
        Self::fits(board) && ways().saturating_mul(board.places() as u64) <= 1 << 27
    }

    /// Starts from the blocks at the best price, and trades this many times at each of the others.
    pub fn new(best: &Blocks, trades: usize, ledger: &mut Ledger) -> Result<Self, Over> {
        let mut sweep =
            Self { first: Bounds::default(), steps: vec![Default::default(); best.len()] };
        for (lane, percent) in PRICES.into_iter().enumerate() {
            let mut blocks = best.clone();
            blocks.tariff.set_price(best.tariff.price().percent(percent).max(LOWEST_PRICE));
            (0..trades).try_for_each(|_| blocks.trade(ledger))?;
            blocks.shift_losses_up();
            let tariff = &blocks.tariff;
            let fixed = |loss: i64| {
                let edits = (i128::from(loss) * i128::from(EDIT)).div_euclid(tariff.edit().into());
                edits.clamp(i32::MIN.into(), i32::MAX.into()) as i32
            };
            let mut sum = 0;
            for (block, step) in sweep.steps.iter_mut().enumerate() {
                let losses = blocks.losses(block);
                let least = losses.as_flattened().iter().copied().min().unwrap_or(0);
                for (bounds, &loss) in step.iter_mut().zip(losses.as_flattened()) {
                    bounds[lane] = fixed((loss - least).into());
                }
                sum += i64::from(least);
                ledger.spend(100)?;
            }
            sweep.first[lane] = fixed(tariff.paid(sum));
            // A start that is too low to hold was rounded up, so nothing may be added to it.
            if sweep.first[lane] == i32::MIN {
                sweep.steps.as_flattened_mut().iter_mut().for_each(|bounds| bounds[lane] = 0);
            }
        }
        Ok(sweep)
    }

    /// Follows up to `room` ways, offers the best map among them and proves a bound.
    pub fn run(&self, room: usize, board: &mut Board, ledger: &mut Ledger) -> Result<(), Over> {
        let pitch = board.pitch();
        // Ways with this bound or more cannot beat what is known, or have been dropped.
        let useless = ((ledger.to_beat() as i64 - 1) * EDIT + 1) as i32;
        let mut dropped = useless;
        let start =
            Way { front: 0, score: 0, edits: 0, bounds: self.first, trail: Trail::default() };
        let (mut ways, mut next, mut trails) = (vec![start], Vec::new(), Vec::new());
        let pairs = |block| Step::new(board, block).neighbours.count_ones();
        let mut pairs_left: u32 = (0..self.steps.len()).map(pairs).sum();
        for (block, bounds) in self.steps.iter().enumerate() {
            ledger.spend(20 + 16 * ways.len())?;
            let step = Step::new(board, block);
            pairs_left -= step.neighbours.count_ones();
            let scores = (board.target as u32).saturating_sub(pairs_left)..=board.target as u32;
            let is_useful = |way: &Way| way.bound() < useless && scores.contains(&way.score);
            step.take(&ways, bounds, is_useful, &mut next);
            std::mem::swap(&mut ways, &mut next);
            if ways.len() > room {
                dropped = dropped.min(keep_best(&mut ways, room - room / 4));
            }
            if block % 32 == 31 {
                for way in &mut ways {
                    trails.push(way.trail);
                    way.trail = Trail { cells: 0, earlier: trails.len() as u32 - 1 };
                }
            }
        }
        if let Some(Way { mut trail, .. }) = ways.into_iter().min_by_key(|way| way.edits) {
            let mut map = Grid::white(board.size());
            for block in (0..self.steps.len()).rev() {
                if block % 32 == 31 {
                    trail = trails[trail.earlier as usize];
                }
                map.set(Cell::new(block / pitch, block % pitch), trail.cells & 1 == 1);
                trail.cells >>= 1;
            }
            board.load(&map);
            ledger.offer(board)?;
        }
        let bound = (dropped.max(0) as u64).div_ceil(EDIT as u64);
        ledger.prove(bound.min(ledger.to_beat()), Argument::Sweep)
    }
}

/// The choice of the cell at the bottom right of a block.
struct Step {
    pitch: usize,
    /// As [`Board::given_at`] has it.
    given: i8,
    /// The bits of a front that are this cell's neighbours.
    neighbours: u64,
}

impl Step {
    fn new(board: &Board, block: usize) -> Self {
        let pitch = board.pitch();
        let at = block + pitch + 1;
        let given = board.given_at(at);
        let is_pair = |&bit: &usize| given != 0 && board.given_at(at - 1 - bit) != 0;
        let bits = [0, pitch - 2, pitch - 1, pitch].into_iter().filter(is_pair);
        Self { pitch, given, neighbours: bits.fold(0, |mask, bit| mask | 1 << bit) }
    }

    #[inline(always)]
    fn extend(&self, way: &Way, mine: bool, bounds: &[Bounds; 16]) -> Way {
        let (front, bit) = (way.front, u64::from(mine));
        let state = (front >> (self.pitch - 1) & 3) << 2 | (front & 1) << 1 | bit;
        let added = bounds[state as usize];
        Way {
            front: (front & !(1 << self.pitch)) << 1 | bit,
            score: way.score + ((front ^ bit.wrapping_neg()) & self.neighbours).count_ones(),
            edits: way.edits + u32::from(mine != (self.given > 0)),
            bounds: std::array::from_fn(|lane| way.bounds[lane].saturating_add(added[lane])),
            trail: Trail { cells: way.trail.cells << 1 | bit as u32, ..way.trail },
        }
    }

    /// Ways are sorted by front and score. Those that meet differ only in the oldest cell of their
    /// fronts, so merging the two halves of the list finds them, and leaves the new list sorted.
    fn take(
        &self,
        ways: &[Way],
        bounds: &[Bounds; 16],
        is_useful: impl Fn(&Way) -> bool,
        next: &mut Vec<Way>,
    ) {
        let oldest = 1 << self.pitch;
        let (mut low, mut high) = ways.split_at(ways.partition_point(|way| way.front < oldest));
        let rest_of = |half: &[Way]| half.first().map_or(u64::MAX, |way| way.front & !oldest);
        next.clear();
        while !low.is_empty() || !high.is_empty() {
            let rest = rest_of(low).min(rest_of(high));
            let [from_low, from_high] = [&mut low, &mut high].map(|half| {
                let count = half.iter().take_while(|way| way.front & !oldest == rest).count();
                half.split_off(..count).unwrap_or_default()
            });
            for mine in [false, true].into_iter().take(if self.given == 0 { 1 } else { 2 }) {
                let extended = |way| Some(self.extend(way, mine, bounds)).filter(&is_useful);
                let mut others = from_high.iter().filter_map(extended).peekable();
                for mut way in from_low.iter().filter_map(extended) {
                    while let Some(other) = others.next_if(|other| other.score <= way.score) {
                        if other.score < way.score {
                            next.push(other);
                        } else if other.edits < way.edits {
                            way = other;
                        }
                    }
                    next.push(way);
                }
                next.extend(others);
            }
        }
    }
}

/// Keeps the `room` ways with the least bounds, in order, and returns the least bound of the others.
fn keep_best(ways: &mut Vec<Way>, room: usize) -> i32 {
    let mut ranks: Vec<_> = ways.iter().zip(0_u32..).map(|(way, at)| (way.bound(), at)).collect();
    let first_dropped = *ranks.select_nth_unstable(room).1;
    let mut places = 0..;
    ways.retain(|way| (way.bound(), places.next().unwrap_or(0)) < first_dropped);
    first_dropped.0
}
