use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::cheapest::Cheapest;
use super::list::List;
use super::symmetry::{Map, Symmetry};
use super::term::Term;
use super::*;
use crate::gf2::Span;
use crate::grid::vector::on_every_level;
use crate::puzzle::{Rejection, Rules, Status};
use crate::puzzles::lights::board::Board;
use crate::puzzles::lights::classic::{ClassicSolutions, symmetries};
use crate::puzzles::lights::tests::{FREELY, after, random_boards};
use crate::puzzles::lights::{Fewest, GAME, Lights};
use crate::testing::random_grid;
use crate::text::Tokens;
use crate::{Orientation, Size};

fn fewest_of(board: &Lights, search: Search) -> Fewest {
    let fewest = board.solve(FREELY).unwrap().fewest(search).unwrap().unwrap();
    assert_eq!(after(board, &fewest.presses).count(), 0);
    fewest
}

fn solve_classic(lights: &Lights) -> ClassicSolutions<'_> {
    let Board::Classic(board) = &lights.board else { panic!("the rule is not the classic one") };
    board.solve(FREELY).unwrap()
}

/// Walks through every solution.
pub(crate) fn fewest_by_brute_force(board: &Lights) -> u64 {
    let solutions = solve_classic(board);
    let patterns: Vec<Grid> = (0..solutions.nullity())
        .map(|index| solutions.quiet_pattern(index).to_grid().unwrap())
        .collect();
    let mut presses = solutions.first().unwrap().to_grid().unwrap();
    (1..1_u32 << patterns.len()).fold(presses.count(), |least, step| {
        gf2::add(presses.words_mut(), patterns[step.trailing_zeros() as usize].words());
        least.min(presses.count())
    })
}

#[test]
fn fewest_presses_agree_with_brute_force() {
    let mut random = Random::new(5);
    for size in (1..=11).flat_map(|height| (1..=11).map(move |width| (height, width))) {
        for (torus, holes) in [(false, 0.0), (true, 0.0), (false, 0.3), (true, 0.15)] {
            let [board, _] = random_boards(&mut random, size, torus, holes);
            let expected = fewest_by_brute_force(&board);
            on_every_level(|| {
                let fewest = fewest_of(&board, FREELY);
                assert_eq!(
                    (fewest.presses.count(), fewest.lower_bound),
                    (expected, expected),
                    "{board:?}"
                );
            });
        }
    }
}

/// Both have 22 quiet patterns, which is enough for the classes and the symmetries to be used.
#[test]
fn pruned_searches_agree_with_brute_force() {
    let all_on = Lights::all_on(Size::of(59, 59));
    let [random, _] = random_boards(&mut Random::new(6), (59, 59), false, 0.0);
    for board in [all_on, random] {
        assert_eq!(fewest_of(&board, FREELY).lower_bound, fewest_by_brute_force(&board));
    }
}

/// OEIS A075464.
#[test]
fn minima_are_the_published_ones() {
    for (side, presses) in
        [(5, 15), (9, 25), (19, 141), (30, 376), (39, 561), (47, 971), (54, 1400)]
    {
        let fewest = fewest_of(&Lights::all_on(Size::of(side, side)), FREELY);
        assert_eq!((fewest.presses.count(), fewest.lower_bound), (presses, presses), "{side}");
    }
}

/// A hook that breaks from its nth call on.
fn stop_at(calls: usize) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    let made = AtomicUsize::new(0);
    move |_| match made.fetch_add(1, Ordering::Relaxed) < calls {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    }
}

#[test]
fn a_stopped_search_keeps_the_minimum_between_its_bounds() {
    let [holed, _] = random_boards(&mut Random::new(7), (40, 40), false, 0.35);
    for board in [Lights::all_on(Size::of(39, 39)), holed] {
        let least = fewest_of(&board, FREELY).lower_bound;
        let mut unproved = 0;
        for calls in (0..120).step_by(3) {
            let fewest = fewest_of(&board, Search::watched(&stop_at(calls)));
            assert!((fewest.lower_bound..=fewest.presses.count()).contains(&least), "{calls}");
            unproved += usize::from(!fewest.is_proved());
        }
        assert!(unproved > 10);
    }
    let puzzle = (GAME.preset.as_ref().unwrap().make)(
        Size::of(159, 159),
        &Rules::default().with("fewest", true),
    )
    .unwrap();
    let answer = puzzle.answer(Search::watched(&stop_at(140))).unwrap();
    assert_eq!((answer.status(), &answer.details()["proved"]), (Status::Undecided, &false.into()));
    let verdict =
        puzzle.check(&mut Tokens::new(answer.text().as_bytes()), Search::watched(&stop_at(0)));
    assert!(matches!(verdict, Err(Rejection::Fail(_))));
}

/// A transform of all choices, with no bound, against the whole search.
#[test]
fn splits_classes_and_symmetries_lose_nothing() {
    let mut random = Random::new(9);
    let shapes = [
        (23, 47, false),
        (39, 59, false),
        (62, 62, false),
        (30, 30, true),
        (12, 36, true),
        (20, 30, true),
    ];
    let mut boards: Vec<Lights> = Vec::new();
    for (height, width, torus) in shapes {
        let dark = Lights::new(Grid::white(Size::of(height, width))).on_torus(torus);
        for way in [Orientation::Identity, Orientation::MirrorLeftRight, Orientation::HalfTurn] {
            let presses = random_grid(&mut random, height, width, 0.3);
            boards.push(dark.pressed(&presses.zip(&presses.oriented(way), |a, b| a | b)).unwrap());
        }
    }
    boards.extend((0..40).map(|_| random_boards(&mut random, (36, 36), false, 0.4)[0].clone()));
    let mut compared = 0;
    for board in boards {
        let solutions = solve_classic(&board);
        if !(21..=26).contains(&solutions.nullity()) {
            continue;
        }
        let (patterns, first) = (solutions.patterns(FREELY).unwrap(), solutions.first().unwrap());
        let all: Vec<&Grid> = patterns.iter().collect();
        let costs = Costs::of(&first.to_grid().unwrap(), &all, &|_| Ok(())).unwrap().unwrap();
        let transform = walsh_hadamard::WalshHadamard::new(&costs.terms, &term::span(&costs.terms));
        let least = transform.cheapest(costs.fixed, Cheapest::new(1, u64::MAX), &|| Ok(()));
        let least = least.unwrap().limit();
        // As one group, the patterns of a board with holes are left for the solver to split.
        let minimum = BranchAndBound::minimise(&costs, &[], &|_| Ok(()));
        assert_eq!((minimum.bound, costs.at(minimum.point)), (least, least));
        let fewest = fewest_of(&board, FREELY);
        assert_eq!((fewest.presses.count(), fewest.lower_bound), (least, least), "{board:?}");
        compared += 1;
    }
    assert!(compared >= 15, "{compared}");
}

/// A board's costs and symmetries.
fn costs_of(board: &Lights) -> (Costs, Vec<Symmetry>) {
    let solutions = solve_classic(board);
    let (patterns, first) = (solutions.patterns(FREELY).unwrap(), solutions.first().unwrap());
    let (patterns, presses) = (Vec::from_iter(&patterns), first.to_grid().unwrap());
    let costs = Costs::of(&presses, &patterns, &|_| Ok(())).unwrap().unwrap();
    (costs, symmetries(solutions.lights, &presses, &patterns))
}

/// About 3,000 of the cheapest choices, each with its cost, and the cost that they are all below.
fn listed(costs: &Costs, symmetries: &[Symmetry]) -> (Vec<(u64, u64)>, u64) {
    let (own, wanted) = ((costs, term::span(&costs.terms).rank()), Cheapest::new(3000, u64::MAX));
    let found = BranchAndBound::cheapest(own, symmetries, wanted, &|_| Ok(())).unwrap();
    let maps: Vec<Map> = symmetries.iter().cloned().map(Map::new).collect();
    let list = List::of(found, &maps, 3000, &|| Ok(())).unwrap();
    let each = |level: &list::Level| {
        level.assignments.iter().map(|&it| (level.cost, it)).collect::<Vec<_>>()
    };
    (list.levels.iter().flat_map(each).collect(), list.floor(usize::MAX))
}

/// The list comes from classes, joins and images, and the oracle from a walk through all solutions.
#[test]
fn a_list_of_the_cheapest_choices_lacks_none() {
    let [random, _] = random_boards(&mut Random::new(11), (59, 59), false, 0.0);
    for board in [random, Lights::all_on(Size::of(59, 59))] {
        let (costs, symmetries) = costs_of(&board);
        let (list, limit) = listed(&costs, &symmetries);

        let solutions = solve_classic(&board);
        let patterns = solutions.patterns(FREELY).unwrap();
        let mut presses = solutions.first().unwrap().to_grid().unwrap();
        let (mut expected, mut choice) = (Vec::new(), 0);
        for step in 1..=1_u32 << 22 {
            let index = step.trailing_zeros().min(21) as usize;
            gf2::add(presses.words_mut(), patterns[index].words());
            choice ^= 1 << index;
            expected.extend(Some((presses.count(), choice)).filter(|&(cost, _)| cost < limit));
        }
        expected.sort();
        assert!(expected.len() > 1000 && list == expected, "{} of {}", list.len(), expected.len());
    }
}

/// Side 64 has 28 variables. With its cells in one class, only the symmetries can split the search.
#[test]
fn a_list_is_the_same_with_symmetries() {
    let (Costs { fixed, terms }, symmetries) = costs_of(&Lights::all_on(Size::of(64, 64)));
    let classless =
        Costs::new(fixed, terms.iter().map(|&term| Term { class: 0, ..term }).collect());
    let (mut list, limit) = listed(&classless, &symmetries);
    let (plain, plain_limit) = listed(&Costs { fixed, terms }, &[]);
    list.retain(|&(cost, _)| cost < plain_limit);
    assert!(symmetries.len() == 7 && plain_limit <= limit && list.len() > 1000, "{limit}");
    assert!(list == plain, "{} and {}", list.len(), plain.len());
}

#[test]
fn every_choice_has_an_image_among_the_representatives() {
    for (side, torus, variables) in [(9, false, 8), (19, false, 16), (12, true, 16), (16, false, 8)]
    {
        let (_, symmetries) = costs_of(&Lights::all_on(Size::of(side, side)).on_torus(torus));
        let maps: Vec<Map> = symmetries.iter().cloned().map(Map::new).collect();
        for depth in [0, 1, 3, 7] {
            let parts =
                symmetry::representatives(&Vec::from_iter(&symmetries), Span::default(), depth);
            let is_in_a_part = |values: u64| {
                let point = Form(u128::from(values) << 1);
                parts.iter().any(|part| part.basis().all(|form| !form.at(point)))
            };
            let is_covered =
                |it| is_in_a_part(it) || maps.iter().any(|map| is_in_a_part(map.apply(it)));
            assert!((0..1 << variables).all(is_covered), "{side} {depth}");
            let share: f64 = parts.iter().map(|part| 0.5_f64.powi(part.rank() as i32)).sum();
            assert!(depth < 7 || share < 0.4, "{side} {share}");
        }
    }
}

/// With 32,767 cells the lanes have 16 bits, and choice 0 or 1 takes them to their very end.
#[test]
fn the_transform_gives_the_cost_of_each_choice_in_lanes_of_either_width() {
    let mut random = Random::new(14);
    for (variables, cells) in
        [1, 4, 7, 9, 13, 15].into_iter().flat_map(|it| [(it, 32_767), (it, 32_768)])
    {
        let mut form = || {
            (1..variables)
                .filter(|_| random.coin())
                .map(Form::variable)
                .fold(Form::variable(0), |a, b| a ^ b)
        };
        let mut terms: Vec<Term> =
            (0..60).map(|cells| Term { form: form(), cells, class: 0 }).collect();
        terms[0].cells = cells - terms.iter().map(|term| term.cells).sum::<u32>();
        let (costs, span) =
            (Costs { fixed: 5, terms }, Span::of((0..variables).map(Form::variable)));
        let cost = |values: u64| (costs.at(Form(u128::from(values) << 1)), values);
        let expected: BTreeSet<_> = (0..1 << variables).map(cost).collect();
        on_every_level(|| {
            let transform = walsh_hadamard::WalshHadamard::new(&costs.terms, &span);
            let all = transform.cheapest(5, Cheapest::new(usize::MAX, u64::MAX), &|| Ok(()));
            let each = |(cost, all): (u64, Vec<u64>)| all.into_iter().map(move |it| (cost, it));
            assert!(
                all.unwrap().finish().flat_map(each).collect::<BTreeSet<_>>() == expected,
                "{variables} {cells}"
            );
        });
    }
}

/// Holes above and beside a board change its basis and classes, and take away its symmetry.
#[test]
fn a_border_of_holes_changes_no_minimum() {
    for side in [61, 65] {
        let size = Size::of(side + 1, side + 2);
        let border = Grid::from_fn(size, |cell| cell.row == 0 || cell.col >= side).unwrap();
        let boards = [
            Lights::all_on(Size::of(side, side)),
            Lights::all_on(size).with_holes(border).unwrap(),
        ];
        let [plain, bordered] = boards.map(|board| fewest_of(&board, FREELY));
        assert!(
            plain.is_proved() && bordered.is_proved() && plain.lower_bound == bordered.lower_bound
        );
    }
}

/// Only a bound of 0 is given, so the classes are tried on dense boards too.
#[test]
fn information_sets_never_claim_too_much() {
    let (mut random, mut proved) = (Random::new(12), [0; 3]);
    let shapes = [(9, 9), (11, 17), (16, 16), (19, 19), (1, 200), (23, 23), (29, 29)];
    for (size, torus) in shapes.map(|size| (size, false)).into_iter().chain([((15, 15), true)]) {
        for density in [0.02, 0.05, 0.1, 0.2, 0.3, 0.4] {
            let dark = Lights::new(Grid::white(Size::of(size.0, size.1))).on_torus(torus);
            let board = dark.pressed(&random_grid(&mut random, size.0, size.1, density)).unwrap();
            let (solutions, least) = (solve_classic(&board), fewest_by_brute_force(&board));
            let patterns = solutions.patterns(FREELY).unwrap();
            let reporter: Reporter = &|report| {
                assert!(report.bound <= least, "{board:?}");
                Ok(())
            };
            for (way, deepest) in [Some(2), Some(4), None].into_iter().enumerate() {
                let presses = &mut solutions.first().unwrap().to_grid().unwrap();
                let bound = match deepest {
                    Some(depth) => information_sets::decode(presses, &patterns, 0, depth, reporter),
                    None => sparse::decode(presses, &patterns, 0, reporter),
                };
                assert!(bound <= least && after(&board, presses).count() == 0, "{board:?}");
                proved[way] += usize::from(bound == presses.count());
            }
        }
    }
    let [shallow, deep, by_classes] = proved;
    assert!(16 < shallow && shallow < deep && (shallow..48).contains(&by_classes), "{proved:?}");
}

/// The branch and bound, alone, is the oracle. These boards have 32 quiet patterns, or 28 and no narrow class.
#[test]
fn classes_of_a_sparse_board_agree_with_the_full_search() {
    let (mut random, mut proved) = (Random::new(15), 0);
    for (side, density) in [(39, 0.11), (39, 0.14), (39, 0.17), (39, 0.22), (64, 0.12), (64, 0.2)] {
        let dark = Lights::new(Grid::white(Size::of(side, side)));
        let board = dark.pressed(&random_grid(&mut random, side, side, density)).unwrap();
        let least = BranchAndBound::minimise(&costs_of(&board).0, &[], &|_| Ok(())).bound;
        let solutions = solve_classic(&board);
        let patterns = solutions.patterns(FREELY).unwrap();
        for calls in [10, 1000, 10_000, usize::MAX] {
            let (mut presses, hook) =
                (solutions.first().unwrap().to_grid().unwrap(), stop_at(calls));
            let reporter = |_| Search::watched(&hook).report(Progress::default());
            let bound = sparse::decode(&mut presses, &patterns, 0, &reporter);
            assert!(bound <= least && after(&board, &presses).count() == 0, "{side} {density}");
            let reach = information_sets::reach(board.size().area(), patterns.len(), 2);
            proved += usize::from(calls == usize::MAX && bound == presses.count() && bound > reach);
        }
    }
    assert!(proved >= 2, "only {proved} were proved past the reach of the whole board's sets");
}

/// The nullities are 40, 48, 128 and 80, and the presses are too few for the bounds that need no search.
#[test]
fn few_presses_are_proved_whatever_the_nullity() {
    let mut random = Random::new(13);
    for (side, torus, count) in
        [(31, true, 30), (60, true, 60), (159, false, 200), (123, false, 1000)]
    {
        let mut presses = Grid::white(Size::of(side, side));
        let mut cells: Vec<_> = presses.size().cells().collect();
        random.shuffle(&mut cells);
        cells[..count].iter().for_each(|&cell| presses.set(cell, true));
        let board = Lights::new(Grid::white(presses.size())).on_torus(torus).pressed(&presses);
        let fewest = fewest_of(&board.unwrap(), FREELY);
        assert!(fewest.is_proved() && fewest.lower_bound <= count as u64, "{side}");
    }
}

/// A room of 5 × 5 has 4 solutions, of 15 presses each, and one of 4 × 4 has 16, of which the best has 4.
#[test]
fn rooms_add_up() {
    for (room, presses, nullity) in [(5, 15, 2), (4, 4, 4)] {
        let (size, rooms) = (Size::of(12 * (room + 1), 17 * (room + 1) - 1), 12 * 17);
        let is_wall =
            |cell: crate::Cell| cell.row % (room + 1) == room || cell.col % (room + 1) == room;
        let walls = Grid::from_fn(size, is_wall).unwrap();
        let board = Lights::all_on(size).with_holes(walls.clone()).unwrap();
        assert_eq!(board.solve(FREELY).unwrap().nullity(), rooms * nullity);
        let fewest = fewest_of(&board, FREELY);
        assert_eq!([fewest.presses.count(), fewest.lower_bound], [rooms as u64 * presses; 2]);

        let mut lit = Grid::white(size);
        lit.set((6 * (room + 1), 16 * (room + 1)), true);
        let board = Lights::new(lit.clone()).with_holes(walls).unwrap();
        let proof = board.solve(FREELY).unwrap().proof().unwrap();
        assert!(after(&board, &proof) == lit && gf2::dot(proof.words(), lit.words()));
    }
}
