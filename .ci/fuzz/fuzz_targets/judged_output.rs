//! Any bytes as a contestant's output. The verdict is one line, and the same however the bytes
//! are split between reads.

#![no_main]

use std::io::Read;
use std::num::NonZeroUsize;

use twotone::puzzle::Rules;
use twotone::text::Tokens;
use twotone::{Search, puzzles};

const INPUTS: [&str; 4] =
    ["2 2\n##\n##\n", "2 3\n#.#\n##.\n", "1 4\n####\n", "2 14\n##############\n##############\n"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [game, options, split, output @ ..] = data else { return };
    let game = puzzles::ALL[usize::from(*game) % puzzles::ALL.len()];
    let rules = Rules {
        parts: NonZeroUsize::new([1, 2, 4, 28][usize::from(options >> 2 & 3)]).unwrap(),
        top_row: options & 16 != 0,
        fewest: options & 32 != 0,
        target: Some(u64::from(options >> 5)),
        ..Rules::default()
    };
    let Ok(puzzle) = game.read(INPUTS[usize::from(options & 3)].as_bytes(), &rules) else { return };
    let (start, rest) = output.split_at(usize::from(*split).min(output.len()));
    let verdict = puzzle.check(&mut Tokens::new(output), Search::UNLIMITED);
    assert_eq!(verdict, puzzle.check(&mut Tokens::new(start.chain(rest)), Search::UNLIMITED));
    assert!(!verdict.unwrap_or_else(|rejection| rejection.to_string()).contains(char::is_control));
});
