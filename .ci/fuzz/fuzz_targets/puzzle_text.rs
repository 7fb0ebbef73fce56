//! Any bytes as a puzzle. What is read must write back as itself, and a small one must get an
//! answer that the checker does not call wrong.

#![no_main]

use std::ops::ControlFlow;

use twotone::puzzle::{Rejection, Rules, Status};
use twotone::text::{self, Tokens};
use twotone::{Search, puzzles};

const SYMBOLS: [&str; 4] = ["# ", "o,", "21", "🟥é"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [game, options, input @ ..] = data else { return };
    let game = puzzles::ALL[usize::from(*game) % puzzles::ALL.len()];
    let symbols = SYMBOLS.get(usize::from(options & 15)).map(|symbols| symbols.parse().unwrap());
    let rules = Rules {
        target: (options & 16 != 0).then_some(u64::from(options >> 3)),
        torus: options & 32 != 0,
        mirror: options & 32 == 0,
        fewest: options & 64 != 0,
        ..Rules::default()
    };
    let read = text::read(input, game.format(&rules), symbols).map_err(Into::into);
    let puzzle = match read.and_then(|document| game.build(document, &rules)) {
        Ok(puzzle) => puzzle,
        Err(error) => return assert!(!error.to_string().contains('\x1b')),
    };
    let clean = puzzle.text();
    let sides = clean.lines().next().unwrap().split(' ').map(|side| side.parse::<u32>().unwrap());
    if sides.max() > Some(20) {
        return;
    }
    // Other symbols may have left a mark that the usual ones read as black.
    if symbols.is_none() {
        assert_eq!(game.read(clean.as_bytes(), &rules).unwrap().text(), clean);
    }
    let impatient = Search::watched(&|_| ControlFlow::Break(()));
    if let Ok(answer) = puzzle.answer(impatient)
        && answer.status() != Status::Undecided
    {
        assert!(!answer.explain().is_empty());
        let verdict = puzzle.check(&mut Tokens::new(answer.text().as_bytes()), impatient);
        assert!(matches!(verdict, Ok(_) | Err(Rejection::Fail(_))), "{clean}{verdict:?}");
    }
});
