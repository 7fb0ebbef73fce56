use twotone::puzzle::{Puzzle, Rules};
use twotone::puzzles::bisect::Bisect;
use twotone::{Grid, Size};

use crate::case::Target::Floors;
use crate::case::{Case, made};

const PLAIN: &str = "problems/bisect/accepted/plain.cpp";

/// Whether a cell is black, by its row, its column and the grid's last column.
type Pattern = fn(usize, usize, usize) -> bool;

const PATTERNS: [(&str, Pattern); 8] = [
    ("full", |_, _, _| true),
    ("checkerboard", |row, col, _| (row ^ col) & 1 == 0),
    ("large-checks", |row, col, _| (row ^ col) & 8 == 0),
    ("columns", |_, col, _| col & 1 == 0),
    ("diagonal-stripes", |row, col, _| (row + col) & 4 == 0),
    ("thin-diagonal", |row, col, _| row == col),
    ("frames", |row, col, last| row.min(col).min(last - row.max(col)) & 1 == 0),
    ("thue-morse", |row, col, _| (row ^ col).count_ones() & 1 == 0),
];

/// A YES for each kind of move. Those that make rows of columns cost the most.
const PLANTED: [&str; 9] = [
    "shift",
    "half-turn",
    "quarter-turn",
    "mirror-left-right",
    "mirror-rising",
    "glide-horizontal",
    "glide-rising",
    "long-chains",
    "scattered",
];

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for (side, floors) in [(50, 2.0), (1000, 4.0), (10_000, 12.0)] {
        let memory = 0.75e-6 * (side * side) as f64 + 8.0;
        let patterns = PATTERNS.into_iter().map(|(name, pattern)| drawn(name, pattern, side, side));
        let planted = PLANTED.into_iter().map(|kind| {
            let text = move || made("bisect", kind, side, side, Rules::default(), 1);
            variants(kind, side, side, move || String::from_utf8(text()).unwrap().parse().unwrap())
        });
        let others =
            ["nearly-solid", "noise"].map(|kind| Case::of_kind("bisect", kind, side, side));
        cases.extend(patterns.chain(planted).flatten().chain(others).map(|case| {
            let case = case.within(Floors(floors)).in_megabytes(memory);
            if side == 50 { case.beside(PLAIN) } else { case }
        }));
    }
    // Long, thin figures, beside the square of their area.
    for (height, width) in [(1732, 1732), (3, 1_000_000), (1_000_000, 3)] {
        let patterns = [0, 2, 4, 7].map(|index| PATTERNS[index]).into_iter();
        let drawn = patterns.flat_map(|(name, pattern)| drawn(name, pattern, height, width));
        let made = ["shift", "half-turn", "long-chains", "near-miss", "nearly-solid", "noise"];
        let made = made.map(|kind| Case::of_kind("bisect", kind, height, width));
        cases.extend(drawn.chain(made).map(|case| Case { name: case.name + " (thin)", ..case }));
    }
    let square = |kind, side| Case::of_kind("bisect", kind, side, side);
    cases.extend([
        square("glide-rising", 50).checked().within(Floors(3.0)),
        square("near-miss", 50).checked().within(Floors(3.0)),
        square("glide-rising", 1000).checked(),
        square("glide-rising", 10_000).checked(),
        square("nearly-solid", 10_000).with("--explain"),
    ]);
    cases
}

fn drawn(name: &str, pattern: Pattern, height: usize, width: usize) -> [Case; 2] {
    variants(name, height, width, move || {
        let size = Size::new(height, width).unwrap();
        Grid::from_fn(size, |cell| pattern(cell.row, cell.col, width - 1)).unwrap()
    })
}

/// A figure, and the same with two cells changed so late that a pass is nearly done when it fails.
fn variants(
    name: &str,
    height: usize,
    width: usize,
    figure: impl Fn() -> Grid + Copy + 'static,
) -> [Case; 2] {
    [("", 0), (", spoiled,", 2)].map(|(label, changes)| {
        Case::new(format!("bisect {name}{label} {height}x{width}"), "bisect", move || {
            let mut figure = figure();
            for change in 0..changes {
                figure.toggle((height * 7 / 8 - change, width / 2 + 3 * change));
            }
            Bisect::new(figure).text().into_bytes()
        })
    })
}
