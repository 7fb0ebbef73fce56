//! What the command does with each game's own rules and options.

use super::command::Input::{self, Made, Written};
use super::command::{Bench, Feature, LISTS, NOTHING, rectangle};
use super::{BOARDS, GAMES, Scale};

const SMALLER: Scale = ("316², 1,000²", [316, 1000]);
const SMALLEST: Scale = ("100², 316²", [100, 316]);
const FIGURES: Scale = ("10², 32²", [10, 32]);
const STRIPS: Scale = ("6 × 100, 6 × 1,000", [100, 1000]);
/// Sides with four quiet patterns.
const SINGULAR: Scale = ("654², 2,024²", [654, 2024]);
/// Sides that the Y pentomino's blocks of 5 × 10 fill.
const TENS: Scale = ("630², 2,000²", [630, 2000]);

const SQUARE: Input = Written(|_, side| Some(rectangle('#', side, side)));
const STRIP: Input = Written(|_, length| Some(rectangle('#', 6, length)));
const TROMINO: Input = Written(|_, _| Some("##\n#.\n".into()));
const EIGHT: Input = Written(|_, _| Some(rectangle('#', 8, 8)));
const TERNARY: Input = Written(|_, _| Some(rectangle('0', 17, 17)));

#[rustfmt::skip]
const FEATURES: [Feature; 33] = [
    ("`flip` from clues", BOARDS, Made("flip --kind clues --size {n}"), "flip"),
    ("`flip --count`", BOARDS, Made("flip --kind clues --size {n}"), "flip --count"),
    ("`flip --explain`, NO", BOARDS, Made("flip --kind conflict --size {n}"), "flip --explain"),
    ("`mines --target`", BOARDS, Made("mines --size {n} --target {cells}"), "mines"),
    ("`mines --fewest`", BOARDS, Made("mines --kind raise --size {n}"), "mines --fewest"),
    ("`validate mines`", SMALLER, Made("mines --size {n}"), "validate mines"),
    ("`bisect --no-mirror`, NO", BOARDS, Made("bisect --kind near-miss --size {n}"), "bisect --no-mirror"),
    ("`cut`, marked", BOARDS, Made("cut --kind marked --size {n}"), "cut"),
    ("`cut`, walled", SMALLER, Made("cut --kind walled --size {n}"), "cut"),
    ("`cut --scale`, an L", SMALLER, TROMINO, "cut --scale {n}"),
    ("`cut --parts 4`", FIGURES, Made("cut --parts 4 --size {n}"), "cut"),
    ("`cut --parts any`", FIGURES, Made("cut --parts 3 --size {n}"), "cut --parts any"),
    ("`cut --piece`, dominoes", SMALLEST, Made("cut --piece XX --size {n}"), "cut"),
    ("`cut --piece`, a square of Y", TENS, SQUARE, "cut --piece XXXX/.X.."),
    ("`check` of that", TENS, SQUARE, "check cut --piece XXXX/.X.. - {answer}"),
    ("`cut --count --distinct`, L trominoes", STRIPS, STRIP, "cut --piece XX/X. --count --distinct"),
    ("`cut --all --json`, dominoes", LISTS, EIGHT, "cut --piece XX --all --json | head"),
    ("`gen cut --piece`", SMALLEST, NOTHING, "gen cut --piece XX/X. --size {n} --seed {seed}"),
    ("`gen cut --parts 3 --unique`", GAMES, NOTHING, "gen cut --parts 3 --unique --size {n} --seed {seed}"),
    ("`lights --count`", SINGULAR, Made("lights --size {n}"), "lights --count"),
    ("`lights --explain`, NO", SINGULAR, Made("lights --kind unsolvable --size {n}"), "lights --explain"),
    ("`lights --fewest`", SINGULAR, Made("lights --size {n}"), "lights --fewest"),
    ("`lights --goal on`", BOARDS, Made("lights --goal on --size {n}"), "lights"),
    ("`lights --torus`", BOARDS, Made("lights --torus --size {n}"), "lights"),
    ("`lights --all-on --top-row`", ("Sides 10⁴, 10⁵", [10_000, 100_000]), NOTHING, "lights --all-on {n} --top-row"),
    ("`lights`, 1% holes", BOARDS, Made("lights --kind few-holes --size {n}"), "lights"),
    ("`lights`, in rooms", SMALLER, Made("lights --kind islands --size {n}"), "lights"),
    ("`lights --press block`", SMALLER, Made("lights --press block --size {n}"), "lights"),
    ("`lights --press lines`", SMALLER, Made("lights --press lines --size {n}"), "lights"),
    ("`lights --states 10`", SMALLER, Made("lights --states 10 --size {n}"), "lights"),
    ("`lights --states 3 --all`", LISTS, TERNARY, "lights --states 3 --all | head"),
    ("`lights --wiring`, a ring", ("1,000, 10,000 cells", [1000, 10_000]), Written(ring), "lights"),
    ("`gen lights --par 200`", BOARDS, NOTHING, "gen lights --par 200 --size {n} --seed {seed}"),
];

pub fn print(bench: &mut Bench, is_wanted: &dyn Fn(&str) -> bool) {
    println!("| Under rules | Sizes | Times | MB |\n|---|---|--:|--:|");
    for feature @ (name, (sizes, _), ..) in
        FEATURES.into_iter().filter(|it| is_wanted(&format!("rules {}", it.0)))
    {
        let (times, memory) = bench.time(feature, "").unwrap();
        let memory = memory.map(|memory| memory.to_string()).unwrap_or_default();
        println!("| {name} | {sizes} | {times} | {memory} |");
    }
}

/// Lights in a ring, each wired to itself and to two that are some way on.
fn ring(_: &str, cells: usize) -> Option<String> {
    let entry = |cell: usize| [0, 7, 30].map(|step| ((cell + step) % cells + 1).to_string());
    let wiring: Vec<_> = (0..cells).map(|cell| entry(cell).join(",")).collect();
    Some(format!(
        "twotone lights --wiring {}\n{}",
        wiring.join("/"),
        rectangle('#', 10, cells / 10)
    ))
}
