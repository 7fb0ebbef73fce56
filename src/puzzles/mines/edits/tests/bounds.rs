//! The bounds that know an area needs a perimeter, and the depth-first search, each on its own.

use super::super::blob::{Blob, most_cells};
use super::super::lagrangian::Excess;
use super::super::network::EDIT;
use super::*;
use crate::Cell;
use crate::grid::bits;

/// A rectangle or two, with a few cells flipped.
fn blotchy(random: &mut Random, size: Size) -> Grid {
    let mut map = Grid::white(size);
    for _ in 0..=random.below(2) {
        let [a, b] = [(); 2].map(|()| random.cell(size));
        let is_within = |cell: &Cell| {
            (a.row.min(b.row)..=a.row.max(b.row)).contains(&cell.row)
                && (a.col.min(b.col)..=a.col.max(b.col)).contains(&cell.col)
        };
        size.cells().filter(is_within).for_each(|cell| map.set(cell, true));
    }
    (0..random.below(3)).for_each(|_| map.toggle(random.cell(size)));
    map
}

/// With sides of so many cells, a cell from the top left of a square map.
fn octagon(side: usize, map_side: usize) -> Grid {
    let is_inside = |cell: Cell| {
        let [row, col] = [cell.row, cell.col].map(|at| at.min((3 * side - 1).saturating_sub(at)));
        row.min(col) >= 1 && row + col > side
    };
    Grid::from_fn(Size::of(map_side, map_side), is_inside).unwrap()
}

fn number_of(map: &Grid) -> u64 {
    map.size().cells().enumerate().map(|(bit, cell)| u64::from(map.get(cell)) << bit).sum()
}

#[test]
fn no_cells_have_less_perimeter_than_the_inequality_says() {
    let (height, width) = (4, 5);
    let lacking = |cell: Cell| {
        let span = |at: usize, side: usize| 1 + u64::from(at > 0) + u64::from(at + 1 < side);
        9 - span(cell.row, height) * span(cell.col, width)
    };
    let lacking: Vec<u64> = Size::of(height, width).cells().map(lacking).collect();
    let mut tight = std::collections::BTreeSet::new();
    for (cells, score) in (0_u64..).zip(all_scores(height, width)) {
        let perimeter = u64::from(score) + bits::ones_of(cells).map(|at| lacking[at]).sum::<u64>();
        assert!(u64::from(cells.count_ones()) <= most_cells(perimeter));
        if u64::from(cells.count_ones()) == most_cells(perimeter) {
            tight.insert(cells.count_ones());
        }
    }
    assert!(tight.contains(&1) && tight.contains(&12));
    // Octagons of every size meet it.
    for octagon in (1..20).map(|side| octagon(side, 3 * side)) {
        assert_eq!(octagon.count(), most_cells(naive_score(&octagon)));
    }
}

#[test]
fn the_perimeter_bound_is_exact_for_a_square_that_must_shrink_to_an_octagon() {
    let is_inside = |cell: Cell| [cell.row, cell.col].iter().all(|at| (20..50).contains(at));
    let square = Grid::from_fn(Size::of(70, 70), is_inside).unwrap();
    for side in 3..=10 {
        let octagon = octagon(side, 40);
        let puzzle = Mines::with_target(square.clone(), naive_score(&octagon)).fewest();
        let (board, incumbent) = &mut unsearched(&puzzle);
        isoperimetry::prove(board, (&square, 1), (3 * EDIT, 16), incumbent).unwrap();
        assert_eq!(incumbent.bound(), square.count() - octagon.count(), "{side}");
    }
}

#[test]
fn a_blobs_table_holds_for_every_choice_of_its_cells() {
    let mut random = Random::new(6);
    let size = Size::of(5, 4);
    let scores = all_scores(5, 4);
    on_every_level(|| {
        for _ in 0..60 {
            let (map, shape) = (random_grid(&mut random, 5, 4, 0.8), blotchy(&mut random, size));
            let puzzle = Mines::with_target(map.clone(), 0).fewest();
            let (board, incumbent) = &mut unsearched(&puzzle);
            let places = board.places_of(&shape);
            let cells = bits::ones(&places).map(|at| at as u32).collect();
            let blob = Blob::new(board, cells, |at| bits::get(&places, at));
            if blob.spans_map() || blob.cells.is_empty() {
                continue;
            }
            let (step, effort) = (1 + random.below(3), (8 * EDIT, random.below(20)));
            let table =
                blob.edits_by_perimeter((board, 1), step as u64, effort, incumbent).unwrap();
            let (given, all) = (number_of(&map), number_of(&shape));
            let subsets = std::iter::successors(Some(all), |kept| Some(kept.checked_sub(1)? & all));
            for kept in subsets {
                let perimeter = usize::from(scores[kept as usize]);
                assert!(kept.count_ones() as usize <= blob.most_kept(perimeter as u64));
                let edits = i64::from(((given ^ kept) & all).count_ones()) * i64::from(EDIT);
                assert!(table[(perimeter / step).min(table.len() - 1)] <= edits);
            }
        }
    });
}

#[test]
fn the_flow_outside_the_blobs_holds_for_every_map() {
    let mut random = Random::new(10);
    let (size, scores, mut tight) = (Size::of(4, 4), all_scores(4, 4), 0);
    on_every_level(|| {
        for _ in 0..30 {
            let (map, shapes) = (random_grid(&mut random, 4, 4, 0.3), blotchy(&mut random, size));
            let puzzle = Mines::with_target(map.clone(), 0).fewest();
            let (board, incumbent) = &mut unsearched(&puzzle);
            let outside = board.places_of(&shapes.zip(&shapes, |shapes, _| !shapes));
            let rim: Vec<usize> = bits::ones(&board.places_of(&shapes)).collect();
            let price = 1 + random.below(EDIT as usize) as i32;
            let least =
                isoperimetry::least_outside(board, (&outside, 1), &rim, (price, 64), incumbent);
            let (given, inside) = (number_of(&map) as usize, number_of(&shapes) as usize);
            let edits = |mines: usize| i64::from(((mines ^ given) & !inside).count_ones());
            let cost = |mines: usize| {
                let above_perimeter = i64::from(scores[mines]) - i64::from(scores[mines & inside]);
                i64::from(EDIT) * (edits(mines) - edits(0)) + i64::from(price) * above_perimeter
            };
            let (least, truth) = (least.unwrap(), (0..scores.len()).map(cost).min().unwrap());
            assert!(least <= truth, "{map:?} {shapes:?}");
            tight += usize::from(least == truth);
        }
    });
    assert!(tight > 15, "{tight}");
}

/// Proves what the blobs of any shapes can, at any price, and says whether that is the truth.
fn is_perimeter_tight(puzzle: &Mines, shapes: &Grid, truth: u64, random: &mut Random) -> bool {
    let (board, incumbent) = &mut unsearched(puzzle);
    let before = incumbent.bound();
    for colour in [1, -1, 1, -1] {
        let effort = (1 + random.below(2 * EDIT as usize) as i32, 1 + random.below(12));
        isoperimetry::prove(board, (shapes, colour), effort, incumbent).unwrap();
    }
    assert!(incumbent.bound() <= truth, "{puzzle:?} {shapes:?}");
    before < truth && incumbent.bound() == truth
}

#[test]
fn the_perimeter_bound_never_passes_brute_force() {
    let mut random = Random::new(7);
    let (size, scores, mut tight) = (Size::of(4, 5), all_scores(4, 5), 0);
    for trial in 0..60 {
        let mut map = blotchy(&mut random, size);
        let shapes = if trial % 3 == 0 { blotchy(&mut random, size) } else { map.clone() };
        if random.coin() {
            map.invert();
        }
        for (target, truth) in (0..score(&map)).zip(nearest(&scores, number_of(&map))) {
            let puzzle = Mines::with_target(map.clone(), target).fewest();
            let is_tight = |truth| is_perimeter_tight(&puzzle, &shapes, truth, &mut random);
            tight += usize::from(truth.is_some_and(is_tight));
        }
    }
    assert!(tight > 50, "{tight}");
}

/// Blobs need more room than brute force can search, so here the truth is from a full beam search.
#[test]
fn the_perimeter_bound_never_passes_the_beam_search() {
    let mut random = Random::new(8);
    let mut tight = 0;
    for _ in 0..30 {
        let map = blotchy(&mut random, Size::of(9, 6));
        for target in [0, 1, 2, 3].map(|_| 5 + random.below(1 + score(&map) as usize) as u64) {
            let puzzle = Mines::with_target(map.clone(), target).fewest();
            let (board, incumbent) = &mut unsearched(&puzzle);
            let beam = BeamSearch::new(&DualDecomposition::new(board), 4, incumbent).unwrap();
            assert!(beam.run(usize::MAX, board, incumbent).is_err());
            tight +=
                usize::from(is_perimeter_tight(&puzzle, &map, incumbent.to_beat(), &mut random));
        }
    }
    assert!(tight > 5, "{tight}");
}

#[test]
fn row_counts_never_pass_brute_force_and_depth_first_search_meets_it() {
    let mut random = Random::new(9);
    on_every_level(|| {
        for (height, width) in [(1, 9), (9, 1), (2, 5), (4, 3)] {
            let (size, scores, mut tight) = (Size::of(height, width), all_scores(height, width), 0);
            let checkerboard = Grid::from_fn(size, |cell| (cell.row + cell.col) % 2 == 0).unwrap();
            let noise = random_grid(&mut random, height, width, 0.4);
            for map in [checkerboard, noise, blotchy(&mut random, size)] {
                let truths = nearest(&scores, number_of(&map));
                for (target, truth) in (0..=highest_score(size)).zip(truths) {
                    let puzzle = Mines::with_target(map.clone(), target).fewest();
                    let (board, incumbent) = &mut unsearched(&puzzle);
                    let (before, mut dual) = (incumbent.bound(), DualDecomposition::new(board));
                    dual.lagrangian
                        .set_multiplier(Multiplier::MAX.percent(random.below(101) as i64));
                    (0..random.below(8)).for_each(|_| dual.pass_messages(incumbent).unwrap());
                    let losses = (&dual.lagrangian, random.coin().then_some(&dual));
                    if let Some(truth) = truth {
                        row_counts::prove(board, losses, 1 + random.below(6), incumbent).unwrap();
                        assert!(incumbent.bound() <= truth, "{puzzle:?}");
                        tight += usize::from(before < truth && incumbent.bound() == truth);
                    }
                    let (board, incumbent) = &mut unsearched(&puzzle);
                    let excess = Excess::new(board, losses, incumbent).unwrap();
                    assert!(depth_first::search(board, &excess, u64::MAX, incumbent).is_err());
                    assert_eq!(incumbent.outcome.edits(), truth, "{puzzle:?}");
                    assert_eq!(incumbent.bound(), truth.unwrap_or(size.area() + 1), "{puzzle:?}");
                }
            }
            assert!(tight > 3, "{tight}");
        }
    });
}
