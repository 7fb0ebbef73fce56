//! What the library does with every game, from memory to memory.

use std::hint::black_box;
use std::ops::ControlFlow::Continue;

use twotone::api::{self, Order, Question, Request};
use twotone::puzzle::{Level, Puzzle, Rules};
use twotone::text::Tokens;
use twotone::{Search, Size, puzzles};

use super::{BOARDS, GAMES, SEED, Scale, milliseconds, print_head};
use crate::measure::own_processor_time;

/// Gets all that it needs ready, and gives the work to time.
type Prepare = fn(&dyn Puzzle) -> Box<dyn Fn() + '_>;

const FEATURES: [(&str, Scale, Prepare); 5] = [
    ("Read", BOARDS, |puzzle| {
        let text = puzzle.text();
        timed(move || puzzle.game().read(text.as_bytes(), &Rules::default()).unwrap())
    }),
    ("Solve, as text", BOARDS, |puzzle| timed(|| answer(puzzle))),
    ("Check", BOARDS, |puzzle| {
        let text = answer(puzzle);
        timed(move || puzzle.check(&mut Tokens::new(text.as_bytes()), Search::UNLIMITED).unwrap())
    }),
    ("`api::respond`", BOARDS, |puzzle| {
        let question = Question::Solve { explain: true };
        let request = Request::Ask { puzzle: puzzle.to_spec(), question };
        timed(move || {
            api::respond(request.clone(), Search::UNLIMITED, &mut |_| Continue(())).unwrap()
        })
    }),
    ("A hint", GAMES, |puzzle| {
        timed(|| puzzle.attempt().unwrap().hint(Search::UNLIMITED).unwrap())
    }),
];

fn timed<'a, T>(work: impl Fn() -> T + 'a) -> Box<dyn Fn() + 'a> {
    Box::new(move || drop(black_box(work())))
}

fn answer(puzzle: &dyn Puzzle) -> String {
    puzzle.answer(Search::UNLIMITED).unwrap().text()
}

pub fn print(is_wanted: &dyn Fn(&str) -> bool) {
    print_head("The library", &[]);
    for (name, scale @ (sizes, sides), prepare) in
        FEATURES.into_iter().filter(|it| is_wanted(&format!("library {}", it.0)))
    {
        let time = |game: &str, side| {
            let (size, level) =
                (Size::new(side, side).ok(), (scale == GAMES).then_some(Level::Easy));
            let order = Order { puzzle: game.into(), seed: SEED, size, level, ..Order::default() };
            let puzzle = order.with_usual_kind().make(Search::UNLIMITED).unwrap();
            let work = prepare(&*puzzle);
            milliseconds(|| own_processor_time(&work))
        };
        let times =
            puzzles::ALL.iter().map(|game| sides.map(|side| time(game.name, side)).join(", "));
        println!("| {name} | {sizes} | {} |", times.collect::<Vec<_>>().join(" | "));
    }
}
