mod rules;
mod toys;

use std::collections::HashSet;

use super::fewest::tests::fewest_by_brute_force;
use super::*;
use crate::grid::vector::on_every_level;
use crate::puzzle::{Count, Puzzle, Recipe, Request, Rules, Status, Typed};
use crate::random::Random;
use crate::testing::{EDGE_WIDTHS, judge, random_grid};
use crate::{Cell, Error, Grid, Search, Size, gf2};

pub(super) const FREELY: Search = Search::UNLIMITED;

/// The lights that one press turns, once for each turn.
fn turned_by(board: &Lights, Cell { row, col }: Cell) -> impl Iterator<Item = Cell> {
    let (height, width) = (board.size().height(), board.size().width());
    let (up, left) = match board.is_torus() {
        true => (row + height - 1, col + width - 1),
        false => (row.wrapping_sub(1), col.wrapping_sub(1)),
    };
    [(row, col), (up, col), (row + 1, col), (row, left), (row, col + 1)]
        .into_iter()
        .map(
            move |(row, col)| {
                if board.is_torus() { (row % height, col % width) } else { (row, col) }
            },
        )
        .map(Cell::from)
        .filter(|&cell| board.light(cell).is_some())
}

/// The lights that are on after the presses, made one at a time.
pub(super) fn after(board: &Lights, presses: &Grid) -> Grid {
    let mut lit = board.lit().unwrap();
    for press in presses.black_cells() {
        assert!(board.light(press).is_some(), "{press} is a hole");
        turned_by(board, press).for_each(|cell| lit.toggle(cell));
    }
    lit
}

/// Plain Gaussian elimination, with a row for each cell.
fn count_by_elimination(board: &Lights) -> Count {
    let mut pivots: Vec<(Cell, Grid)> = Vec::new();
    let reduced = |mut lit: Grid, pivots: &[(Cell, Grid)]| {
        for (cell, pivot) in pivots {
            if lit.get(*cell) {
                gf2::add(lit.words_mut(), pivot.words());
            }
        }
        lit
    };
    let mut nullity = 0;
    for press in board.size().cells().filter(|&cell| board.light(cell).is_some()) {
        let mut lit = Grid::white(board.size());
        turned_by(board, press).for_each(|cell| lit.toggle(cell));
        let lit = reduced(lit, &pivots);
        let first = lit.black_cells().next();
        match first {
            Some(cell) => pivots.push((cell, lit)),
            None => nullity += 1,
        }
    }
    match reduced(board.lit().unwrap(), &pivots).count() {
        0 => Count::PowerOfTwo(nullity),
        _ => Count::Exactly(0),
    }
}

/// A board that can be cleared, and one with the same holes that is lit at random.
pub(super) fn random_boards(
    random: &mut Random,
    (height, width): (usize, usize),
    torus: bool,
    holes: f64,
) -> [Lights; 2] {
    let [presses, lit, holes] =
        [0.5, 0.5, holes].map(|share| random_grid(random, height, width, share));
    let board = |lit| Lights::new(lit).on_torus(torus).with_holes(holes.clone()).unwrap();
    let dark = board(Grid::white(lit.size()));
    let solvable = board(after(&dark, &presses.zip(&holes, |press, hole| press & !hole)));
    assert_eq!(dark.pressed(&presses).unwrap(), solvable);
    [solvable, board(lit)]
}

/// Presses out the first solutions or the proof, and returns the count.
fn verified_count(board: &Lights) -> Count {
    let solutions = board.solve(FREELY).unwrap();
    let some: HashSet<Grid> =
        solutions.iter().take(9).map(|presses| presses.to_grid().unwrap()).collect();
    assert!(some.iter().all(|presses| after(board, presses).count() == 0), "{board:?}");
    match solutions.proof() {
        Some(pattern) => {
            assert_eq!(after(board, &pattern), board.lit().unwrap(), "{board:?}");
            assert_eq!(
                pattern.black_cells().filter(|&cell| board.lit().unwrap().get(cell)).count() % 2,
                1
            );
            assert!(some.is_empty());
        }
        None => assert_eq!(some.len(), 9.min(1 << solutions.nullity().min(4))),
    }
    solutions.count()
}

#[test]
fn every_small_size_agrees_with_elimination() {
    let mut random = Random::new(1);
    for size in (1..=12).flat_map(|height| (1..=12).map(move |width| (height, width))) {
        for torus in [false, true] {
            let all_on = Lights::all_on(Size::of(size.0, size.1)).on_torus(torus);
            let boards = [0.0, 0.05, 0.2, 0.5, 1.0]
                .map(|holes| random_boards(&mut random, size, torus, holes));
            for board in boards.into_iter().flatten().chain([all_on]) {
                assert_eq!(verified_count(&board), count_by_elimination(&board), "{board:?}");
            }
        }
    }
}

#[test]
fn widths_round_each_boundary_are_solved_on_every_level() {
    let mut random = Random::new(2);
    for (width, height) in EDGE_WIDTHS.into_iter().zip([5, 2, 11, 4].into_iter().cycle()) {
        for (torus, holes) in [(false, 0.0), (true, 0.0), (false, 0.1), (true, 0.1)] {
            // A board with holes is swept along its longer side.
            let size =
                if holes > 0.0 && width < 130 { (width + 1, width) } else { (height, width) };
            let [solvable, any] = random_boards(&mut random, size, torus, holes);
            on_every_level(|| assert_ne!(verified_count(&solvable), Count::Exactly(0)));
            verified_count(&any);
        }
    }
}

#[test]
fn many_small_quiet_patterns_are_all_counted() {
    let mut random = Random::new(3);
    for torus in [false, true] {
        let dominoes =
            Grid::from_fn(Size::of(90, 9), |cell| cell.row % 3 == 2 || cell.col % 2 == 1).unwrap();
        let mut boards =
            vec![Lights::all_on(dominoes.size()).on_torus(torus).with_holes(dominoes).unwrap()];
        boards.extend(
            [0.3, 0.4, 0.5]
                .into_iter()
                .flat_map(|holes| random_boards(&mut random, (250, 7), torus, holes)),
        );
        for board in boards {
            assert_eq!(verified_count(&board), count_by_elimination(&board));
        }
    }
}

#[test]
fn long_sides_are_solved() {
    let mut random = Random::new(4);
    let narrow = (1..=9).map(|width| (5003 + width, width));
    for (height, width) in narrow.chain([(2, 20_001), (20_001, 2), (299, 2399), (2399, 299)]) {
        for torus in [false, true] {
            let dark = Lights::new(Grid::white(Size::of(height, width))).on_torus(torus);
            let board = dark.pressed(&random_grid(&mut random, height, width, 0.5)).unwrap();
            for board in [board, Lights::all_on(dark.size()).on_torus(torus)] {
                let presses = board.solve(FREELY).unwrap().iter().take(2).last().unwrap();
                assert_eq!(board.pressed(&presses.to_grid().unwrap()).unwrap(), dark);
            }
        }
    }
}

/// OEIS A159257 and A165738.
#[test]
fn nullities_are_the_published_ones() {
    let plane = [(5, 2), (19, 16), (39, 32), (61, 40), (65, 42), (123, 80), (128, 56)];
    let torus = [(1, 0), (2, 0), (3, 4), (5, 8), (31, 40), (62, 80), (66, 88)];
    for (is_torus, (side, nullity)) in
        plane.map(|row| (false, row)).into_iter().chain(torus.map(|row| (true, row)))
    {
        let board = Lights::all_on(Size::of(side, side)).on_torus(is_torus);
        assert_eq!(board.solve(FREELY).unwrap().nullity(), nullity, "{side}");
    }
}

fn posed(text: &str, rules: &str) -> Result<Lights, Error> {
    format!("twotone lights {rules}\n{text}").parse()
}

#[test]
fn the_checker_names_what_is_wrong() {
    let (plain, fewest, top_row, both) = ("", "--fewest", "--top-row", "--fewest --top-row");
    let (square, long) = ("####\n####\n####\n####", "YES #### #..# #### ....");
    for (board, rules, output, verdict) in [
        (square, plain, long, "the 4 × 4 board is cleared in 10 presses"),
        (square, fewest, long, "wrong answer that takes 10 presses, but 4 will do"),
        (
            square,
            fewest,
            "YES .#.. ...# #... ..#.",
            "the 4 × 4 board is cleared in 4 presses, the fewest",
        ),
        (square, both, "YES ####", "wrong answer that takes 10 presses"),
        (square, both, "YES .#..", "the 4 × 4 board is cleared in 4 presses"),
        (square, plain, "NO", "wrong answer the output says NO"),
        (square, top_row, long, "wrong output format extra text"),
        ("###\n###\n###", top_row, "YES #.#", "the chase from this top row clears"),
        ("###\n###\n###", top_row, "YES ###", "wrong answer row 3, column 1 is on"),
        ("#.", plain, "NO", "no solution"),
        ("#.", plain, "YES #.", "wrong answer row 1, column 2 is on"),
        ("#_#", plain, "YES #_#", "the 1 × 3 board is cleared"),
        ("#_#", plain, "YES #.#", "wrong answer row 1, column 2 is a hole"),
        ("#_.", plain, "YES #__", "wrong answer row 1, column 3 is not a hole"),
        ("#_#", "--torus", "YES #_#", "wrong answer row 1, column 1 is on"),
    ] {
        let said =
            judge(&posed(board, rules).unwrap(), output).unwrap_or_else(|why| why.to_string());
        assert!(said.starts_with(verdict), "{board} with {output}: {said}");
    }
}

#[test]
fn what_cannot_be_done_is_refused() {
    for (board, rules) in [("#_", "--top-row"), ("##", "--top-row --torus")] {
        assert!(matches!(posed(board, rules), Err(Error::Unsupported(_))));
    }
    let huge = Lights::all_on(Size::of(70_000, 70_000));
    assert!(matches!(huge.answer(FREELY), Err(Error::Limit(_))));
    let holes = random_grid(&mut Random::new(8), 6000, 6000, 0.25);
    let riddled = Lights::all_on(holes.size()).with_holes(holes).unwrap();
    assert!(matches!(riddled.solve(FREELY), Err(Error::Limit(_))));
}

#[test]
fn every_kind_makes_what_it_says() {
    assert_eq!(posed(GAME.example, "").unwrap().answer(FREELY).unwrap().status(), Status::Solved);
    for (kind, seed) in GAME.kinds.iter().flat_map(|kind| (0..8).map(move |seed| (kind, seed))) {
        let rules = Rules::default().with("torus", seed % 2 == 1);
        let made = kind.make(&Request { rules, ..Request::default() }, seed, FREELY).unwrap();
        let puzzle = GAME.read(made.text().as_bytes(), &Rules::default()).unwrap();
        let answer = puzzle.answer(FREELY).unwrap();
        assert_eq!(answer.status() == Status::Unsolvable, kind.name == "unsolvable");
        assert_eq!(answer.text(), made.answer(FREELY).unwrap().text(), "{}", kind.name);
        judge(&*puzzle, &answer.text()).unwrap();
    }
}

#[test]
fn a_par_is_exact_or_impossible() {
    let make = |side, torus, par| {
        let rules = Rules::default().with("torus", torus);
        let request = Request {
            size: Some(Size::of(side, side)),
            rules,
            wishes: Rules::default().with("par", par),
        };
        let board: Lights = GAME.kinds[0].make(&request, par, FREELY)?.text().parse()?;
        Ok::<_, Error>(fewest_by_brute_force(&board))
    };
    for (side, torus, most) in [(3, false, 9), (4, false, 7), (5, false, 15), (5, true, 8)] {
        for par in 0..=most {
            assert_eq!(make(side, torus, par).unwrap(), par);
        }
        assert!(matches!(make(side, torus, most + 1), Err(Error::Impossible(_))));
    }
}
