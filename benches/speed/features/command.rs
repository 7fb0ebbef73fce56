//! What the command does with every game.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;

use twotone::puzzles;

use self::Input::{Made, Repeated, Written};
use super::{BOARDS, GAMES, SEED, Scale, milliseconds, print_head};
use crate::measure::{Run, twotone};

const THIN: Scale = ("40,000, 400,000 long", [40_000, 400_000]);
const TILES: Scale = ("32², 100²", [32, 100]);
const PUZZLES: Scale = ("30, 300 puzzles", [30, 300]);
const FILES: Scale = ("3,000, 30,000 puzzles", [100, 1000]);
pub const LISTS: Scale = ("1, 10 MB", [1_000_000, 10_000_000]);

#[derive(Clone, Copy)]
pub enum Input {
    /// By `gen`, with these options.
    Made(&'static str),
    /// The same, `{n}` times over.
    Repeated(&'static str),
    /// From the game's name and the size. A game that gets none lacks the feature.
    Written(fn(&str, usize) -> Option<String>),
}

pub const NOTHING: Input = Written(|_, _| Some(String::new()));
const BOARD: Input = Made("{game} --size {n}");
const SET: Input = Made("{game} --number {n}");
const MANY_SOLUTIONS: Input = Written(|game, _| match game {
    "flip" => Some(rectangle('?', 20, 20)),
    "cut" => Some(rectangle('#', 8, 8)),
    "lights" => Some(rectangle('#', 19, 19)),
    _ => None,
});

/// A name, the sizes, the input and the arguments. In those `{game}` and `{n}` stand for the game
/// and the size, `{cells}` for its square, `{answer}` for the answer's file, and `{out}` for a new
/// file less its ending. After `| head` the first `{n}` bytes are read, and no more.
pub type Feature = (&'static str, Scale, Input, &'static str);

const FEATURES: [Feature; 20] = [
    ("Solve", BOARDS, BOARD, "{game}"),
    ("Solve, 10 rows", THIN, Made("{game} --size 10x{n}"), "{game}"),
    ("Solve, 10 columns", THIN, Made("{game} --size {n}x10"), "{game}"),
    ("`--explain`", BOARDS, BOARD, "{game} --explain"),
    ("`--json`", BOARDS, BOARD, "{game} --json"),
    ("From JSON", BOARDS, Made("{game} --size {n} --json"), "solve"),
    ("`--all`", LISTS, MANY_SOLUTIONS, "{game} --all | head"),
    ("`--all --json --explain`", LISTS, MANY_SOLUTIONS, "{game} --all --json --explain | head"),
    ("`check`", BOARDS, BOARD, "check {game} - {answer}"),
    ("SVG of tiles", TILES, BOARD, "{game} -o {out}.svg"),
    ("PNG of tiles", TILES, BOARD, "{game} -o {out}.png"),
    ("SVG of pixels", BOARDS, BOARD, "{game} -o {out}.svg"),
    ("PNG of pixels", BOARDS, BOARD, "{game} -o {out}.png"),
    ("SVG of many boards", PUZZLES, SET, "solve -o {out}.svg"),
    ("Many in a file", FILES, Repeated("{game} --number 30"), "solve"),
    ("`gen`", BOARDS, NOTHING, "gen {game} --size {n} --seed {seed}"),
    ("`gen --number`", PUZZLES, NOTHING, "gen {game} --number {n} --seed {seed}"),
    ("`gen --level`", GAMES, NOTHING, "gen {game} --level easy --size {n} --seed {seed}"),
    ("`sheet`, PDF", PUZZLES, SET, "sheet -o {out}.pdf"),
    ("`sheet`, HTML", PUZZLES, SET, "sheet -o {out}.html"),
];

pub fn print(bench: &mut Bench, is_wanted: &dyn Fn(&str) -> bool) {
    print_head("The command", &["Most MB"]);
    for feature @ (name, (sizes, _), ..) in
        FEATURES.into_iter().filter(|it| is_wanted(&format!("command {}", it.0)))
    {
        let timed = puzzles::ALL.iter().map(|game| bench.time(feature, game.name));
        let (times, memory): (Vec<_>, Vec<_>) = timed.map(Option::unwrap_or_default).unzip();
        let memory = memory.into_iter().max().flatten().map(|most| most.to_string());
        println!("| {name} | {sizes} | {} | {} |", times.join(" | "), memory.unwrap_or_default());
    }
}

pub fn rectangle(symbol: char, height: usize, width: usize) -> String {
    (symbol.to_string().repeat(width) + "\n").repeat(height)
}

/// A folder for files, and the inputs that `gen` has made so far.
pub struct Bench<'a> {
    scratch: &'a Path,
    made: HashMap<Vec<OsString>, Vec<u8>>,
}

impl<'a> Bench<'a> {
    pub fn new(scratch: &'a Path) -> Self {
        Self { scratch, made: HashMap::new() }
    }

    /// Its times at both sizes, and its megabytes at the larger unless it is cut short.
    pub fn time(&mut self, feature: Feature, game: &str) -> Option<(String, Option<u32>)> {
        let (_, (_, sizes), input, arguments) = feature;
        let (mut times, mut memory) = (Vec::new(), None);
        for size in sizes {
            fs::write(self.scratch.join("input"), self.input(input, game, size)?).unwrap();
            if let Some(checking) = arguments.strip_prefix("check ") {
                let solving = self.run(&checking.replace(" {answer}", ""), game, size);
                solving.print_to(&mut File::create(self.scratch.join("answer")).unwrap());
            }
            let listing = arguments.strip_suffix(" | head");
            let run = self.run(listing.unwrap_or(arguments), game, size);
            times.push(milliseconds(|| run.processor_time(listing.map(|_| size as u64))));
            if listing.is_none() && size == sizes[1] {
                memory = Some(run.megabytes().round() as u32);
            }
        }
        Some((times.join(", "), memory))
    }

    fn input(&mut self, input: Input, game: &str, size: usize) -> Option<Vec<u8>> {
        let mut made = |options| {
            let run = self.run(&format!("gen {options} --seed {SEED}"), game, size);
            let make = || {
                let mut bytes = Vec::new();
                let (_, status) = Run { input: None, ..run.clone() }.print_to(&mut bytes);
                assert_eq!(status, Some(0), "{:?}", run.arguments);
                bytes
            };
            self.made.entry(run.arguments.clone()).or_insert_with(make).clone()
        };
        match input {
            Made(options) => Some(made(options)),
            Repeated(options) => Some([&made(options), &b"\n"[..]].concat().repeat(size)),
            Written(write) => write(game, size).map(String::into_bytes),
        }
    }

    fn run(&self, arguments: &str, game: &str, size: usize) -> Run {
        let file = |name| self.scratch.join(name).to_string_lossy().into_owned();
        let values = [
            ("{game}", game.into()),
            ("{n}", size.to_string()),
            ("{cells}", (size * size).to_string()),
            ("{seed}", SEED.to_string()),
            ("{answer}", file("answer")),
            ("{out}", file("out")),
        ];
        let filled = |word: &str| {
            values.iter().fold(word.to_owned(), |word, (key, value)| word.replace(key, value))
        };
        let arguments = arguments.split(' ').map(|word| filled(word).into()).collect();
        Run { program: twotone(), arguments, input: Some(self.scratch.join("input")) }
    }
}
