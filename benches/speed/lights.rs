use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};
use twotone::puzzle::{Label, Recipe, Rules, Typed};
use twotone::puzzles::lights::{GAME, Lights, Wiring};
use twotone::{Grid, Search, Size};

use crate::case::Target::{Floors, Peers, Seconds};
use crate::case::{Case, made};

pub fn cases() -> Vec<Case> {
    let board = |kind, height, width| Case::of_kind("lights", kind, height, width);
    let torus = |kind: &'static str, height, width| {
        let input =
            move || made("lights", kind, height, width, Rules::default().with("torus", true), 1);
        Case::new(format!("lights {kind} {height}x{width}"), "lights", input).with("--torus")
    };
    let all_on =
        |more: &str| Case::new("lights", "lights", Vec::new).with(&format!("--all-on {more}"));
    let mut cases = vec![
        board("random", 1000, 1000),
        // 3 bits a cell and 8 MB.
        board("random", 10_000, 10_000).within(Floors(8.0)).in_megabytes(45.5),
        board("random", 10_000, 10_000).checked(),
        board("unsolvable", 9999, 9999).with("--explain"),
        all_on("99999 --top-row")
            .beside("benches/speed/chase.cpp 99999")
            .within(Peers(2.0))
            .in_megabytes(16.0),
        all_on("1000000 --top-row").in_megabytes(16.0),
        all_on("1000000 --count").in_megabytes(16.0),
        torus("random", 1000, 1000).within(Floors(10.0)),
        torus("random", 10_000, 10_000),
        board("few-holes", 1000, 1000).within(Seconds(0.5)),
        torus("few-holes", 1000, 1000).within(Seconds(0.5)),
        board("islands", 1000, 1000),
    ];
    cases.push(
        Case::new("lights, 100,000 JSON puzzles", "lights", many_boards)
            .with("--fewest --json")
            .within(Seconds(2.0))
            .in_megabytes(8.0),
    );
    for (side, seconds) in [(119, 2.0), (125, 20.0), (79, 30.0), (95, 600.0)] {
        cases.push(all_on(&format!("{side} --fewest --time-limit 0")).within(Seconds(seconds)));
    }
    cases.push(all_on("123 --fewest --time-limit 0").in_megabytes(2000.0));
    cases.extend(
        [79, 95, 119, 125].map(|side| board("random", side, side).with("--fewest --time-limit 0")),
    );
    for (side, presses) in [(79, 600), (123, 1000), (123, 1500), (159, 1000)] {
        let name = format!("lights sparse {side}x{side}, {presses} presses");
        let case = Case::new(name, "lights", move || sparse(side, presses));
        cases.push(case.with("--fewest --time-limit 0").within(Seconds(1.0)));
    }
    // Long, thin boards, beside the square of their area.
    for (height, width) in [(1732, 1732), (3, 1_000_000), (1_000_000, 3)] {
        cases.extend([board("random", height, width), torus("random", height, width)]);
        cases.push(board("few-holes", height, width));
    }
    // The sides to 54 with the most quiet patterns.
    cases.extend(
        [30, 32, 39, 47].map(|side| all_on(&format!("{side} --fewest")).within(Seconds(2.0))),
    );
    cases.extend([61, 65].map(|side| {
        all_on(&format!("{side} --fewest --time-limit 0"))
            .within(Seconds(600.0))
            .in_megabytes(256.0)
    }));
    cases.push(board("random", 61, 61).with("--fewest --time-limit 0"));
    cases.extend(variants());
    cases
}

fn variants() -> Vec<Case> {
    let board = |kind: &'static str, side, rules: Rules| {
        let name = format!("lights variant {kind} {side}x{side} {rules}");
        Case::new(name, "lights", move || made("lights", kind, side, side, rules.clone(), 1))
    };
    let rules =
        |states: u8, press: &str| Rules::default().with("states", states).with("press", press);
    let goal = Rules::default().with("goal", "on");
    let mut cases = vec![board("random", 10_000, goal).within(Floors(8.0)).in_megabytes(45.5)];
    for text in GAME.ready {
        let name = format!("lights variant {}", text.lines().next().unwrap());
        let toy = Case::new(name, "lights", || text.as_bytes().to_vec());
        cases.push(toy.with("--fewest").within(Seconds(0.005)));
    }
    for press in ["cross", "diagonal", "block", "knight", "lines"] {
        for states in [2, 7, 8, 10] {
            cases.push(board("random", 100, rules(states, press)).within(Seconds(0.1)));
        }
        cases.push(board("holes", 100, rules(10, press).with("torus", true)).within(Seconds(0.1)));
    }
    for press in ["diagonal", "block", "XX./.XX/X.X", "X../.../..."] {
        for torus in [false, true] {
            let case = board("random", 1000, rules(2, press).with("torus", torus));
            cases.push(case.within(Seconds(1.0)).in_megabytes(256.0));
        }
    }
    for (states, seconds, peer) in [(2, 0.02, "m4ri"), (10, 1.0, "flint")] {
        for changed in [5, 50, 1000] {
            let name =
                format!("lights variant, 2,000 cells wired to {changed} each, {states} states");
            let case = || Case::new(&name, "lights", move || wired(states, changed));
            cases.push(case().within(Seconds(seconds)));
            cases.push(case().beside(format!("benches/speed/{peer}.cpp")).within(Peers(0.5)));
        }
    }
    cases
}

/// A board of 40 × 50 on which each press changes that many cells, chosen at random.
fn wired(states: u8, changed: usize) -> Vec<u8> {
    let (mut random, mut cells) = (Pcg64::seed_from_u64(1), Vec::from_iter(0..2000));
    let entry = |_| {
        for place in 0..changed {
            cells.swap(place, place + random.next_u32() as usize % (2000 - place));
        }
        cells[..changed].to_vec()
    };
    let wiring = Wiring::new((0..2000).map(entry)).unwrap().to_string();
    made(
        "lights",
        "random",
        40,
        50,
        Rules::default().with("states", states).with("wiring", wiring),
        1,
    )
}

/// A dark board after about that many presses, at random cells.
fn sparse(side: usize, presses: u64) -> Vec<u8> {
    let (mut random, size) = (Pcg64::seed_from_u64(1), Size::new(side, side).unwrap());
    let pressed = Grid::from_fn(size, |_| random.next_u64() % size.area() < presses).unwrap();
    let board = Lights::new(Grid::new(size).unwrap()).pressed(&pressed).unwrap();
    Label::default().json(&board).into_bytes()
}

fn many_boards() -> Vec<u8> {
    let board = |seed| Lights::generate(&Recipe::default(), seed, Search::UNLIMITED).unwrap();
    (0..100_000).flat_map(|seed| Label::default().json(&board(seed)).into_bytes()).collect()
}
