//! Prints how large a figure `cut` settles in one second, for each number of parts.
//!
//! `cargo run --release --example cut_reach -- [PARTS...]`

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use twotone::puzzles::cut::Cut;
use twotone::{Error, Search};

const USUAL_PARTS: [usize; 12] = [3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 50, 100];
const SEEDS: [u64; 5] = [9001, 9002, 9003, 9004, 9005];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let asked: Result<Vec<NonZeroUsize>, _> =
        std::env::args().skip(1).map(|word| word.parse()).collect();
    let mut all_parts = asked?;
    if all_parts.is_empty() {
        all_parts.extend(USUAL_PARTS.into_iter().filter_map(NonZeroUsize::new));
    }
    println!("| Parts | Cells in a part | Cells in all | Median time |\n|--:|--:|--:|--:|");
    for parts in all_parts {
        let (mut reach, mut part_size) = (None, NonZeroUsize::MIN.saturating_add(6));
        while let Some(median) = median_time(parts, part_size)? {
            reach = Some((part_size.get(), median.as_millis()));
            part_size = part_size.saturating_add((part_size.get() / 5).saturating_sub(2).max(1));
        }
        match reach {
            Some((size, time)) => {
                println!("| {parts} | {size} | {} | {time} ms |", parts.get() * size)
            }
            None => println!("| {parts} | under 7 | | |"),
        }
    }
    Ok(())
}

/// Of five assembled figures and the same with one cell moved, if nine take under a second each.
fn median_time(parts: NonZeroUsize, part_size: NonZeroUsize) -> Result<Option<Duration>, Error> {
    let (mut times, mut misses) = (Vec::new(), 0);
    for seed in SEEDS {
        let assembled = Cut::assembled(parts, part_size, seed)?;
        for puzzle in [assembled.clone(), assembled.with_a_cell_moved(seed)] {
            let start = Instant::now();
            let hook =
                |_| if start.elapsed() < Duration::from_secs(1) { Continue(()) } else { Break(()) };
            misses += u32::from(puzzle.solve(Search::watched(&hook)).is_err());
            if misses > 1 {
                return Ok(None);
            }
            times.push(start.elapsed());
        }
    }
    times.sort();
    Ok(Some(times[times.len() / 2]))
}
