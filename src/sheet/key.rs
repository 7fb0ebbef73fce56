//! What the answer key says of a puzzle. It claims only what was proved.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use crate::picture::Picture;
use crate::puzzle::{Aim, Answer, Bound, Puzzle, Status};
use crate::wording::Thousands;
use crate::{Error, Search};

/// How often a search may report, about once a millisecond, while it only tidies an answer.
const MAX_REPORTS_TO_TIDY: u32 = 100;

pub(super) struct Entry {
    pub status: Status,
    pub words: String,
    pub picture: Picture,
}

pub(super) fn entry(puzzle: &dyn Puzzle, par: Option<u64>, search: Search) -> Result<Entry, Error> {
    match solved(puzzle, par, search) {
        Err(Error::Stopped(_) | Error::Undecided(_)) => Ok(Entry {
            status: Status::Undecided,
            words:
                "Not settled: the search was stopped before it finished. This puzzle may or may \
                    not be solvable."
                    .into(),
            picture: Picture::default(),
        }),
        other => other,
    }
}

/// A short answer is the easiest to check by eye. It is sought in full where the puzzle asks for
/// one or has a par, and otherwise only briefly.
fn solved(puzzle: &dyn Puzzle, par: Option<u64>, search: Search) -> Result<Entry, Error> {
    let switches = puzzle.game().play.key_switches;
    if switches.is_empty() || puzzle.aim() == Aim::Best {
        return of(&*puzzle.answer(search)?, puzzle.aim(), par, search);
    }
    let mut spec = puzzle.to_spec();
    switches.iter().for_each(|switch| spec.rules.set(switch, true));
    let (shortest, reports) = (spec.build()?, AtomicU32::new(0));
    let hook = |progress| {
        let has_time = par.is_some() || reports.fetch_add(1, Relaxed) < MAX_REPORTS_TO_TIDY;
        if has_time && search.report(progress).is_ok() { Continue(()) } else { Break(()) }
    };
    match shortest.answer(Search::watched(&hook)) {
        Ok(answer) if answer.bound().is_some_and(|bound| bound.best.is_some()) => {
            of(&*answer, puzzle.aim(), par, search)
        }
        _ => of(&*puzzle.answer(search)?, puzzle.aim(), par, search),
    }
}

fn of(answer: &dyn Answer, aim: Aim, par: Option<u64>, search: Search) -> Result<Entry, Error> {
    let (status, verdict) = match (answer.status(), answer.bound(), par) {
        (Status::Unsolvable, ..) => (Status::Unsolvable, "This puzzle has no solution. ".into()),
        (Status::Undecided, None | Some(Bound { best: None, .. }), _) => {
            (Status::Undecided, "Not settled: the search ended before it found an answer. ".into())
        }
        (status, Some(Bound { lower, .. }), Some(par)) if par < lower => {
            let status = if aim == Aim::Best { status } else { Status::Solved };
            (status, format!("The par of {} cannot be met. ", Thousands(par)))
        }
        (Status::Undecided, Some(Bound { best, .. }), _)
            if aim == Aim::Best || par.is_some() && best > par =>
        {
            (Status::Undecided, "Not settled: there may be a shorter answer than this. ".into())
        }
        _ => (Status::Solved, String::new()),
    };
    _ = answer.elaborate(search);
    let picture = answer.picture()?;
    Ok(Entry { status, words: verdict + picture.caption().unwrap_or_default(), picture })
}
