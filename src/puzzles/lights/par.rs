//! Boards with an exact *par*: the number of presses in a shortest solution.
//!
//! Any part of a shortest solution is one too, since a shorter way to do the part would shorten the
//! whole. So one with at least the par will do, and it is found by adding presses and searching again.

use super::board::Board;
use super::solutions::Engine;
use super::{Digits, Fewest, Lights, fewest};
use crate::random::Random;
use crate::search::Meter;
use crate::wording::counted;
use crate::{Error, Grid, Progress, Search, Stopped};

/// The searches that a climb to a high par may take.
const MAX_TRIES: u64 = 20_000;

/// Takes a board at its goal, and leads it `par` presses away.
pub(super) fn board(
    solved: &Lights,
    par: u64,
    random: &mut Random,
    search: Search,
) -> Result<Lights, Error> {
    let room = room(solved)?;
    let presses = match &solved.solve(search)?.engine {
        Engine::Classic(solutions) => {
            let patterns = solutions.patterns(search)?;
            // A cell of a quiet pattern is pressed in half of all solutions, and one is no longer than average.
            let most = room.total() - fewest::support(solved.size(), &patterns).count().div_ceil(2);
            climb(&room, par, most, random, search, |presses| {
                let board = solutions.lights.pressed(presses.odd())?;
                proved(board.improve(&patterns, presses.into_nonzero(), search).into(), search)
            })
        }
        Engine::Variant(solutions) => {
            let patterns = solutions.patterns(search)?;
            climb(&room, par, patterns.most_presses(solutions.board), random, search, |presses| {
                let Board::Variant(board) = solved_by(solved, &presses)?.board else {
                    unreachable!("presses do not change the rule")
                };
                let (presses, bound) = patterns.improve(&board, presses.values(), search);
                proved(Fewest::new(Digits::from_values(board.size, &presses), bound), search)
            })
        }
    };
    solved_by(solved, &presses?)
}

/// How often each cell can be pressed.
fn room(lights: &Lights) -> Result<Digits, Error> {
    let (size, highest) = (lights.size(), lights.state_count() - 1);
    let Board::Classic(board) = &lights.board else {
        return Ok(Digits::from_fn(size, |cell| highest * u8::from(lights.can_press(cell)))?);
    };
    let mut open = board.holes.clone().unwrap_or_else(|| Grid::white(size));
    open.invert();
    Ok(open.into())
}

/// The board that these presses solve.
pub(super) fn solved_by(solved: &Lights, presses: &Digits) -> Result<Lights, Error> {
    let states = solved.state_count();
    match states {
        2 => solved.pressed_times(presses),
        _ => solved.pressed_times(&presses.zip(presses, |times, _| (states - times) % states)),
    }
}

/// `shortest` gives the fewest presses that do what some presses do. None has more than `most`.
fn climb(
    room: &Digits,
    par: u64,
    most: u64,
    random: &mut Random,
    search: Search,
    shortest: impl Fn(Digits) -> Result<Digits, Error>,
) -> Result<Digits, Error> {
    if par > most {
        let most = counted(most, "press");
        return Err(Error::Impossible(format!("no board of this shape needs more than {most}")));
    }
    let mut best = shortest(some_of(room, par, random, search)?)?;
    for _ in 0..MAX_TRIES.min((1 << 28) / room.size().area() + 1) {
        let count = best.total();
        if count >= par {
            return Ok(some_of(&best, par, random, search)?);
        }
        let unpressed = room.zip(&best, |room, pressed| room - pressed);
        let added = some_of(&unpressed, (par - count).div_ceil(2), random, search)?;
        let next = shortest(best.zip(&added, |pressed, added| pressed + added))?;
        // Now and then a step down is taken, to leave a set that no press can lengthen.
        if next.total() >= count || random.below(8) == 0 {
            best = next;
        }
    }
    let par = counted(par, "press");
    Err(Error::Impossible(format!("no board of this shape was found that needs {par}")))
}

pub(super) fn proved(fewest: Fewest, search: Search) -> Result<Digits, Error> {
    search.report(Progress::default())?;
    let too_many = || {
        Error::Undecided("a board of this shape has too many solutions to prove that par".into())
    };
    fewest.is_proved().then_some(fewest.times).ok_or_else(too_many)
}

/// That many of some presses, each choice of them as likely.
pub(super) fn some_of(
    presses: &Digits,
    mut count: u64,
    random: &mut Random,
    search: Search,
) -> Result<Digits, Stopped> {
    let mut meter = Meter::new(search);
    let (mut chosen, mut left) = (Digits::from(Grid::white(presses.size())), presses.total());
    for cell in presses.nonzero().black_cells() {
        meter.spend(5)?;
        for _ in 0..presses.get(cell) {
            if (u128::from(random.word()) * u128::from(left)) >> 64 < u128::from(count) {
                chosen.add_one(cell);
                count -= 1;
            }
            left -= 1;
        }
    }
    Ok(chosen)
}
