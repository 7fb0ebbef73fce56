//! Every feature at a size and at ten times that size, as the tables of `docs/performance.md`.
//!
//! Each figure is the least processor time of a few runs, in milliseconds.

mod command;
mod library;
mod rules;

use std::path::Path;
use std::time::Duration;

use twotone::puzzles;

/// No solver was tuned on it. The packages' benchmarks use it too.
const SEED: u64 = 8101;

/// Two sizes in words, and the number that makes each.
type Scale = (&'static str, [usize; 2]);

const BOARDS: Scale = ("632², 2,000²", [632, 2000]);
const GAMES: Scale = ("20², 63²", [20, 63]);

/// Prints the rows whose names are wanted. A name starts with `command`, `rules` or `library`.
pub fn print(is_wanted: &dyn Fn(&str) -> bool, scratch: &Path) {
    let mut bench = command::Bench::new(scratch);
    command::print(&mut bench, is_wanted);
    println!();
    rules::print(&mut bench, is_wanted);
    println!();
    library::print(is_wanted);
}

/// Starts a table that has a column for each game, and then these.
fn print_head(title: &str, more: &[&str]) {
    let games = puzzles::ALL.iter().map(|game| format!("`{}`", game.name));
    let columns: Vec<_> = games.chain(more.iter().map(|&name| name.into())).collect();
    println!("| {title} | Sizes | {} |", columns.join(" | "));
    println!("|---|---|{}", "--:|".repeat(columns.len()));
}

/// The least that `time` gives, of the runs that fill a tenth of a second.
fn milliseconds(mut time: impl FnMut() -> Duration) -> String {
    let mut times = Vec::new();
    while times.len() < 2 || times.iter().sum::<Duration>() < Duration::from_millis(100) {
        times.push(time());
    }
    match times.iter().min().unwrap().as_secs_f64() * 1e3 {
        least @ ..0.095 => format!("{least:.3}"),
        least @ ..0.95 => format!("{least:.2}"),
        least @ ..9.95 => format!("{least:.1}"),
        least => format!("{least:.0}"),
    }
}
