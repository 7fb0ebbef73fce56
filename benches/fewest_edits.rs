//! How often `mines --fewest` proves its answer, and how far from its bound it is when it does not.
//!
//! `cargo bench --bench fewest_edits -- WORD...` runs the rows whose names hold every word. A search
//! is stopped after a second, or after the command's 10 seconds on a map of a million cells.

use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use twotone::puzzle::{Request, Rules};
use twotone::puzzles::mines::GAME;
use twotone::{Search, Size};

const HARD: [&str; 8] = [
    "empty",
    "full",
    "stripes",
    "checkerboard",
    "blob",
    "blob-shrunk",
    "near-zero",
    "near-maximum",
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let easy = [
        ("beginner", 9, 9, 1000),
        ("intermediate", 16, 16, 1000),
        ("expert", 16, 30, 1000),
        ("random", 1000, 1000, 200),
        ("raise", 1000, 1000, 10),
        ("lower", 1000, 1000, 10),
    ];
    let hard = [(16, 30, 40), (100, 100, 12), (1000, 1000, 5)]
        .into_iter()
        .flat_map(|(height, width, pairs)| HARD.map(|kind| (kind, height, width, pairs)));
    println!("| Kind and size | Pairs | Proved | Worst gap | Median time | Longest time |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (kind, height, width, pairs) in easy.into_iter().chain(hard) {
        let name = format!("{kind} {height}x{width}");
        if words.iter().all(|word| name.contains(word)) {
            println!(
                "| {name} | {pairs} | {} |",
                row(kind, Size::new(height, width).unwrap(), pairs)
            );
        }
    }
}

fn row(kind: &str, size: Size, pairs: u64) -> String {
    let kind = GAME.kinds.iter().find(|known| known.name == kind).unwrap();
    let rules = Rules::default().with("fewest", true);
    let request = Request { size: Some(size), rules, ..Request::default() };
    let limit = Duration::from_secs(if size.area() < 1_000_000 { 1 } else { 10 });
    let (mut times, mut unproved) = (Vec::new(), Vec::new());
    for seed in 1..=pairs {
        let puzzle = kind.make(&request, seed, Search::UNLIMITED).unwrap();
        let start = Instant::now();
        let hook = |_| if start.elapsed() < limit { Continue(()) } else { Break(()) };
        let bound = puzzle.answer(Search::watched(&hook)).unwrap().bound().unwrap();
        times.push(start.elapsed().as_secs_f64() * 1e3);
        let (edits, bound) = (bound.best.unwrap(), bound.lower);
        if edits > bound {
            unproved.push((100.0 * (edits - bound) as f64 / bound as f64, edits, bound));
        }
    }
    times.sort_by(f64::total_cmp);
    let proved = 100.0 - 100.0 * unproved.len() as f64 / pairs as f64;
    let worst = unproved.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
    let worst = worst.map_or("none".into(), |(gap, edits, bound)| {
        format!("{gap:.*}% ({edits} against {bound})", if gap < 0.1 { 3 } else { 1 })
    });
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    format!("{proved:.1}% | {worst} | {median:.2} ms | {longest:.0} ms")
}
