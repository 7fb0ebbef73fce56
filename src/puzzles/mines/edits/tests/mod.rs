mod bounds;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};

use super::beam_search::BeamSearch;
use super::message_passing::DualDecomposition;
use super::multiplier::Multiplier;
use super::*;
use crate::grid::vector::on_every_level;
use crate::puzzle::Status;
use crate::puzzles::mines::tests::{made, naive_distance, naive_score};
use crate::puzzles::mines::{GAME, highest_score, score};
use crate::random::Random;
use crate::testing::{numbered_grid, random_grid};
use crate::{Grid, Progress, Size};

/// The score of every map of a size, by its number.
fn all_scores(height: usize, width: usize) -> Vec<u8> {
    let cells = || Size::of(height, width).cells().enumerate();
    let neighbours: Vec<u32> = cells()
        .map(|(_, a)| {
            let near =
                cells().filter(|(_, b)| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1);
            near.map(|(index, _)| 1 << index).sum()
        })
        .collect();
    let mut scores = vec![0_u8];
    for around in neighbours {
        // A new mine loses its own number, and adds one to each free neighbour's.
        for mines in 0..scores.len() as u32 {
            let (lost, added) = ((around & mines).count_ones(), (around & !mines).count_ones());
            scores.push(scores[mines as usize] + added as u8 - lost as u8);
        }
    }
    scores
}

/// The fewest edits of a numbered map for each score up to 63.
fn nearest(scores: &[u8], map: u64) -> [Option<u64>; 64] {
    let mut nearest = [u64::MAX; 64];
    for (other, &score) in (0_u64..).zip(scores) {
        let edits = &mut nearest[usize::from(score)];
        *edits = (*edits).min((other ^ map).count_ones().into());
    }
    nearest.map(|edits| (edits < u64::MAX).then_some(edits))
}

/// Solves, verifies the map if there is one, and returns the status, the edits and the bound.
fn verified(puzzle: &Mines, search: Search) -> (Status, Option<u64>, Option<u64>) {
    let outcome = puzzle.solve(search).unwrap();
    if let Some(map) = outcome.to_grid() {
        assert_eq!(naive_score(&map), puzzle.target(), "{puzzle:?}");
        assert_eq!(Some(naive_distance(&map, puzzle.map())), outcome.edits());
        assert!(outcome.lower_bound() <= outcome.edits(), "{puzzle:?}");
        assert!(puzzle.budget().is_none_or(|budget| outcome.edits() <= Some(budget)));
    }
    (outcome.status(), outcome.edits(), outcome.lower_bound())
}

/// A search that has no map yet, and has only divided by 8.
fn unsearched(puzzle: &Mines) -> (EditBoard<'_>, Incumbent<'_, 'static>) {
    let outcome = Outcome { puzzle, found: None, proof: None };
    let mut incumbent = Incumbent::new(outcome, Search::UNLIMITED);
    (EditBoard::new(puzzle.map(), puzzle.target(), &mut incumbent).unwrap(), incumbent)
}

/// The edits and the bound, once `is_enough` holds of them. It must, within a few seconds' work.
fn until(puzzle: &Mines, is_enough: impl Fn(u64, u64) -> bool + Sync) -> (u64, u64) {
    let reports = AtomicU32::new(0);
    let hook = |progress: Progress| {
        assert!(reports.fetch_add(1, Ordering::Relaxed) < 3000, "{progress:?}");
        match progress.best.zip(progress.lower_bound) {
            Some((edits, bound)) if is_enough(edits, bound) => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    };
    let (_, edits, bound) = verified(puzzle, Search::watched(&hook));
    edits.zip(bound).unwrap()
}

fn assert_exact(map: &Grid, target: u64, truth: Option<u64>) {
    let puzzle = Mines::with_target(map.clone(), target).fewest();
    let (status, edits, bound) = verified(&puzzle, Search::UNLIMITED);
    match truth {
        Some(_) => assert_eq!((status, edits, bound), (Status::Solved, truth, truth), "{puzzle:?}"),
        None => assert_eq!(status, Status::Unsolvable, "{puzzle:?}"),
    }
}

#[test]
fn every_small_map_and_target_agrees_with_brute_force() {
    for (height, width) in [(1, 1), (1, 2), (5, 1), (2, 2), (2, 3), (4, 2), (3, 3)] {
        let scores = all_scores(height, width);
        for number in 0..scores.len() as u64 {
            let map = numbered_grid(height, width, number);
            for (target, truth) in (0..20).zip(nearest(&scores, number)) {
                assert_exact(&map, target, truth);
            }
        }
    }
}

#[test]
fn maps_of_up_to_25_cells_agree_with_brute_force() {
    let mut random = Random::new(1);
    for (height, width) in [(3, 4), (4, 4), (1, 18), (2, 9), (6, 3), (4, 5), (5, 5)] {
        let scores = all_scores(height, width);
        let highest = scores.iter().max().map(|&score| score.into());
        assert_eq!(highest, Some(highest_score(Size::of(height, width))));
        for trial in 0..if height == 5 { 3 } else { 12 } {
            let bits = (0..trial % 3).fold(random.word(), |bits, _| bits & random.word());
            let number = if trial == 0 { 0 } else { bits % scores.len() as u64 };
            let map = numbered_grid(height, width, number);
            for (target, truth) in (0..).zip(nearest(&scores, number)) {
                assert_exact(&map, target, truth);
                let within = |edits| Mines::with_target(map.clone(), target).within(edits);
                if let Some(edits @ 1..) = truth.filter(|_| target % 4 == trial % 4) {
                    assert_eq!(verified(&within(edits), Search::UNLIMITED).0, Status::Solved);
                    assert_eq!(
                        verified(&within(edits - 1), Search::UNLIMITED).0,
                        Status::Unsolvable
                    );
                }
            }
        }
    }
}

/// A whole search finds the best map early, which could hide a bound that is too high. Here each
/// argument runs alone, at any multiplier and with a narrow beam.
#[test]
fn no_argument_alone_passes_the_truth() {
    let mut random = Random::new(2);
    let (height, width) = (5, 4);
    let scores = all_scores(height, width);
    on_every_level(|| {
        for _ in 0..6 {
            let number = random.word() % scores.len() as u64;
            let map = numbered_grid(height, width, number);
            for (target, truth) in (0..).zip(nearest(&scores, number)) {
                let Some(truth) = truth else { continue };
                let puzzle = Mines::with_target(map.clone(), target).fewest();
                let (board, incumbent) = &mut unsearched(&puzzle);
                neighbours::prove(board, incumbent).unwrap();
                few_edits::prove(board, incumbent).unwrap();
                let mut dual = DualDecomposition::new(board);
                dual.lagrangian.set_multiplier(Multiplier::MAX.percent(random.below(101) as i64));
                (0..random.below(20)).for_each(|_| dual.pass_messages(incumbent).unwrap());
                dual.lagrangian.prove(dual.decode(board, incumbent).unwrap().0, incumbent).unwrap();
                lagrangian::prove_without_messages(board, incumbent).unwrap();
                let beam = BeamSearch::new(&dual, random.below(4), incumbent).unwrap();
                let _ = beam.run(1 + random.below(30), board, incumbent);
                assert!(incumbent.bound() <= truth && truth <= incumbent.to_beat());
                assert!(beam.run(usize::MAX, board, incumbent).is_err());
                assert_eq!((incumbent.bound(), incumbent.to_beat()), (truth, truth));
            }
        }
    });
}

#[test]
fn the_bound_never_passes_planted_edits() {
    let mut random = Random::new(3);
    for (height, width) in [(9, 9), (16, 30), (3, 200), (62, 62), (63, 64), (65, 129)] {
        for (density, edits) in [(0.0, 3), (0.1, 1), (0.2, 5), (0.5, 12), (0.9, 40)] {
            let map = random_grid(&mut random, height, width, density);
            // Edits that all move the score one way leave the bound little slack.
            let (mut planted, is_rising) = (map.clone(), density == 0.0 || random.coin());
            for _ in 0..edits {
                let tries = (0..30).map(|_| {
                    let mut tried = planted.clone();
                    tried.toggle(random.cell(map.size()));
                    tried
                });
                let rank = |tried: &Grid| if is_rising { score(tried) } else { !score(tried) };
                planted = tries.max_by_key(rank).unwrap();
            }
            let puzzle = Mines::new(planted, map).unwrap().fewest();
            let (_, found, bound) = verified(&puzzle, Search::UNLIMITED);
            assert!(bound.unwrap() <= edits && found.unwrap() <= edits, "{puzzle:?}");
        }
    }
}

#[test]
fn maps_of_one_or_two_rows_are_exact() {
    let mut random = Random::new(4);
    for (height, density) in [(1, 0.0), (1, 0.3), (2, 0.0), (2, 0.1), (2, 0.5)] {
        let map = random_grid(&mut random, height, 1000, density);
        let highest = highest_score(map.size());
        for target in [3, random.below(highest as usize) as u64, highest - 3] {
            let puzzle = Mines::with_target(map.clone(), target).fewest();
            assert_eq!(verified(&puzzle, Search::UNLIMITED).0, Status::Solved);
        }
    }
}

#[test]
fn real_games_are_proved() {
    for (kind, seed) in ["beginner", "intermediate", "expert"].into_iter().cycle().zip(0..90) {
        assert_eq!(verified(&made(kind, None, seed).fewest(), Search::UNLIMITED).0, Status::Solved);
    }
}

#[test]
fn every_score_in_range_is_reached_on_maps_too_wide_for_the_beam_search() {
    let map = random_grid(&mut Random::new(5), 64, 67, 0.4);
    let highest = highest_score(map.size());
    for target in (0..24).chain(highest - 12..highest + 2) {
        let is_reached = target <= highest && ![1, 2, 4].contains(&target);
        let status = verified(&Mines::with_target(map.clone(), target), Search::UNLIMITED).0;
        assert_eq!(
            status,
            if is_reached { Status::Solved } else { Status::Unsolvable },
            "{target}"
        );
    }
}

#[test]
fn small_scores_are_proved_on_a_wide_empty_map() {
    // Four corners and a long border are all that a map needs to have the same answers.
    for target in 5..40 {
        let fewest = |side| Mines::with_target(Grid::white(Size::of(side, side)), target).fewest();
        let [wide, narrow] = [70, 10].map(|side| verified(&fewest(side), Search::UNLIMITED));
        assert_eq!((wide, narrow.0), (narrow, Status::Solved), "{target}");
    }
}

#[test]
fn a_map_too_large_to_polish_gets_a_close_bound() {
    let map = Grid::white(Size::of(2100, 2000));
    let puzzle = Mines::with_target(map, 10_500_001).fewest();
    let (edits, bound) = until(&puzzle, |edits, bound| edits < bound + bound / 100);
    assert!((bound..bound + bound / 100).contains(&edits), "{edits} against {bound}");
}

#[test]
fn blobs_and_checkerboards_come_within_a_tenth() {
    for (kind, seed) in [("blob-shrunk", 1), ("blob-shrunk", 9), ("checkerboard", 8)] {
        let puzzle = made(kind, Some(Size::of(100, 100)), seed).fewest();
        let (edits, bound) = until(&puzzle, |edits, bound| 10 * edits < 11 * bound);
        assert!(10 * edits < 11 * bound, "{edits} against {bound}");
    }
    // A straight line of k edits adds 2k − 2 to a checkerboard's score, and nothing does better.
    let map = Grid::from_fn(Size::of(70, 90), |cell| (cell.row + cell.col) % 2 == 0).unwrap();
    let puzzle = Mines::with_target(map.clone(), score(&map) + 22).fewest();
    assert_eq!(until(&puzzle, |_, _| false), (12, 12));
}

#[test]
fn only_a_brief_search_gives_up() {
    let puzzle = made("blob-shrunk", Some(Size::of(100, 100)), 1).fewest();
    let outcome = Outcome { puzzle: &puzzle, found: None, proof: None };
    let brief = improve(outcome, puzzle.target(), 10_000_000, Search::UNLIMITED).unwrap();
    assert_eq!(brief.status(), Status::Undecided);
    let (enough, heard) = (300, AtomicU32::new(0));
    let hook = |_| match heard.fetch_add(1, Ordering::Relaxed) < enough {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    assert_eq!(verified(&puzzle, Search::watched(&hook)).0, Status::Undecided);
    assert_eq!(heard.into_inner(), enough + 1);
}

#[test]
fn a_stopped_search_is_no_worse_than_the_contest_answer() {
    for (kind, reports) in GAME.kinds.iter().zip([0, 1, 2, 5, 9].into_iter().cycle()) {
        let puzzle = made(kind.name, Some(Size::of(40, 70)), 6);
        let contest = verified(&puzzle, Search::UNLIMITED).1;
        let heard = AtomicU32::new(0);
        let hook = |_| match heard.fetch_add(1, Ordering::Relaxed) < reports {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        let (status, edits, bound) = verified(&puzzle.fewest(), Search::watched(&hook));
        assert!(edits.is_some() && edits <= contest);
        assert_eq!(status == Status::Solved, edits == bound);
        assert!(heard.into_inner() <= reports + 1);
    }
}

#[test]
fn a_score_of_0_is_proved_with_no_search() {
    let map = Grid::from_fn(Size::of(300, 257), |cell| cell.row.pow(2) + cell.col.pow(2) < 70_000);
    let (map, never) = (map.unwrap(), Search::watched(&|_| ControlFlow::Break(())));
    let free = map.size().cells().filter(|&cell| !map.get(cell)).count() as u64;
    let puzzle = Mines::with_target(map, 0);
    assert_eq!(verified(&puzzle.clone().fewest(), never), (Status::Solved, Some(free), Some(free)));
    assert_eq!(verified(&puzzle.within(free - 1), never).0, Status::Unsolvable);
}

/// A lone corner adds 3 points for one edit, so an odd fall costs at most that beyond an even one.
#[test]
fn an_odd_fall_of_a_disc_costs_little_more_than_an_even_one() {
    let is_inside =
        |cell: crate::Cell| cell.row.abs_diff(60).pow(2) + cell.col.abs_diff(64).pow(2) <= 45 * 45;
    let disc = Grid::from_fn(Size::of(120, 129), is_inside).unwrap();
    let fall = |points| Mines::with_target(disc.clone(), score(&disc) - points).fewest();
    let (even, _) = until(&fall(18), |edits, bound| edits <= bound + bound / 4);
    until(&fall(15), |edits, _| edits <= even + 1);
}
