//! Nearly solid figures, colouring proofs, and two parts at any size.

use super::counts::symmetric;
use super::rules::{some_walls, under};
use super::*;
use crate::puzzles::cut::Piece;
use crate::puzzles::cut::search::{PaddedFigure, half_turn};
use crate::search::Meter;

/// A rectangle less some cells.
fn dented(height: usize, width: usize, parts: usize, gone: &[(usize, usize)]) -> Cut {
    let mut puzzle = rectangle(height, width, parts);
    gone.iter().for_each(|&cell| puzzle.figure.toggle(cell));
    puzzle
}

/// Returns how many there are.
fn verified_colourings(puzzle: &Cut) -> usize {
    let proofs = puzzle.colourings(ALL).unwrap();
    for proof in &proofs {
        let (piece, modulus) = (proof.piece.parse::<Piece>().unwrap(), u64::from(proof.modulus));
        let weight = |cell: Cell| u64::from(proof.weight(cell));
        assert_eq!(proof.parts * piece.cells().len() as u64, puzzle.figure.count());
        assert_eq!(puzzle.figure.black_cells().map(weight).sum::<u64>(), proof.total);
        assert_ne!(proof.parts * u64::from(proof.each) % modulus, proof.total % modulus);
        for copy in naive::placements(puzzle, piece.cells(), proof.parts as usize) {
            let sum: u64 = copy.into_iter().map(|cell| weight(cell.into())).sum();
            assert_eq!(sum % modulus, u64::from(proof.each), "{proof:?} for {puzzle:?}");
        }
    }
    proofs.len()
}

#[test]
fn squares_with_a_few_cells_missing_are_settled() {
    for puzzle in [
        dented(11, 11, 30, &[(0, 0)]),
        dented(10, 10, 24, &[(0, 1), (0, 2), (6, 0), (9, 4)]),
        dented(12, 12, 10, &[(5, 5), (5, 6), (6, 5), (6, 6)]),
    ] {
        assert_eq!(puzzle.solve(ALL).unwrap().unwrap_err(), Obstacle::Exhausted);
        assert_eq!((count(&puzzle), listed(&puzzle).len()), (0, 0));
        assert_eq!(verified_colourings(&puzzle) > 0, parts_of(&puzzle) > 10);
    }
    assert!(has_cut(&dented(13, 13, 8, &[(0, 12)])));
    // Only the L hexomino tiles this, and a beam finds how.
    assert!(has_cut(&dented(15, 15, 37, &[(3, 14), (14, 4), (14, 12)])));
}

#[test]
fn the_l_hexomino_is_refuted_from_the_side_with_the_dents() {
    let gone = [(0, 4), (0, 14), (0, 15), (0, 16), (1, 4), (15, 0), (16, 16)];
    let rules = CutRules { piece: vec!["XXXXX/X....".parse().unwrap()], ..CutRules::default() };
    let puzzle = dented(17, 17, 47, &gone).with_rules(rules).unwrap();
    assert_eq!(puzzle.solve(ALL).unwrap().unwrap_err(), Obstacle::Exhausted);
}

#[test]
fn large_rectangles_are_tiled_with_a_piece_by_blocks() {
    for (rules, height, width) in [
        ("--piece XXXX/.X..", 100, 100),
        ("--piece XXXX/X... --no-mirror", 34, 65),
        ("--piece XXX/.X. --piece XXXXXXX --scale 4", 9, 17),
        ("--piece XXXXX/X....", 63, 36),
    ] {
        let rows = format!(".{}./", "#".repeat(width)).repeat(height);
        assert!(has_cut(&under(rules, &rows).unwrap()), "{rules}");
    }
    // No block has a tiling, and the whole is still searched.
    assert!(!has_cut(
        &under("--piece XX./.XX", &format!("{}/", "#".repeat(40)).repeat(40)).unwrap()
    ));
}

#[test]
fn a_proof_says_which_rules_keep_a_piece_from_lying_anywhere() {
    let explained = |rules, rows| under(rules, rows).unwrap().answer(ALL).unwrap().explain();
    let walled = explained("--piece XX/XX --walls 1,1-1,2", "####/####");
    assert!(walled.contains("may lie only where it holds no wall."), "{walled}");
    let marked = explained("--piece XX", "a..a/#aa#/#..#");
    assert!(marked.contains("only where it gets its share of each letter."), "{marked}");
    let prime = explained("--parts any", "#####");
    assert!(
        prime.ends_with("5 cells cannot make two or more parts of two or more cells each."),
        "{prime}"
    );
}

/// The searches reason about the figure's sides, which matter most where it is nearly solid.
#[test]
fn nearly_solid_figures_agree_with_the_naive_solver_and_each_other() {
    let (mut random, mut with_cuts) = (Random::new(5), 0);
    for round in 0..260 {
        let size = Size::of(2 + random.below(7), 4 + random.below(6));
        let mut puzzle = rectangle(size.height(), size.width(), 1).with_mirror(round % 3 > 0);
        (0..random.below(4)).for_each(|_| puzzle.figure.set(random.cell(size), false));
        let cells = puzzle.figure.count() as usize;
        for size in
            (4..=11).filter(|&size| cells.is_multiple_of(size) && (2..=9).contains(&(cells / size)))
        {
            let puzzle = puzzle.clone().with_parts(number(cells / size));
            let cuts = listed_by(&puzzle, Method::Shapes);
            assert_eq!(listed_by(&puzzle, Method::Moves), cuts, "{puzzle:?}");
            assert!(size > 7 || cells > 40 || sorted(naive::cuts(&puzzle)) == cuts, "{puzzle:?}");
            with_cuts += usize::from(!cuts.is_empty());
        }
    }
    assert!(with_cuts > 60, "{with_cuts}");
}

#[test]
fn every_colouring_holds_for_every_placement() {
    let (shapes, mut random, mut proofs) = (naive::polyominoes(6), Random::new(6), 0);
    for round in 0..200 {
        let (shapes, size) =
            (&shapes[1 + round % 5], Size::of(4 + random.below(6), 5 + random.below(8)));
        let piece = Piece::new(&shapes[random.below(shapes.len().min(6))]).unwrap();
        // The margin and the gap must not shift the colouring.
        let is_cell = |cell: Cell| cell.row > 0 && (round % 4 > 0 || !(3..5).contains(&cell.col));
        let mut figure = Grid::from_fn(size, is_cell).unwrap();
        while !figure.count().is_multiple_of(piece.cells().len() as u64) {
            figure.set(random.cell(size), false);
        }
        let walls = some_walls(&figure, 2, &mut random);
        let rules =
            CutRules { piece: vec![piece], mirror: random.coin(), walls, ..CutRules::default() };
        let puzzle = Cut::new(figure).with_rules(rules).unwrap();
        proofs += verified_colourings(&puzzle);
    }
    assert!(proofs > 100, "{proofs}");
}

#[test]
fn the_classic_colourings_are_found() {
    let square = "##########/".repeat(10);
    for (piece, weights) in [("XXX/.X.", "0 1\n1 0\n"), ("XXX/X..", "0 1\n")] {
        let puzzle = under(&format!("--piece {piece}"), &square).unwrap();
        let answer = puzzle.answer(ALL).unwrap();
        let text = answer.explain();
        assert!(text.contains(&format!(":\n{weights}Wherever")), "{text}");
        assert!(
            text.ends_with("would leave 1. But the figure's numbers add up to 50, which leaves 0.")
        );
        assert!(answer.picture().unwrap().to_svg().contains("Piece"));
    }
    let bars = under("--piece XXXX", &square).unwrap();
    assert_eq!(verified_colourings(&bars), 1);
    let bare = under("--piece XX/XX", "###/###/.#./.#.").unwrap().answer(ALL).unwrap().explain();
    assert!(bare.ends_with("No copy of [XX/XX] can cover row 3, column 2."), "{bare}");
}

#[test]
fn the_repair_of_a_guess_is_complete() {
    let (mut random, mut outcomes) = (Random::new(7), [0; 2]);
    for round in 0..1500 {
        let figure = symmetric(3 + random.below(4), 4 + random.below(3), 0.95, &mut random);
        if !figure.is_connected() {
            continue;
        }
        let meter = &mut crate::search::Meter::new(ALL);
        let runs = crate::grid::Runs::of(&figure, meter).unwrap();
        let known = runs.unfold(Grid::white(figure.size()), meter).unwrap().unwrap();
        let known: Vec<bool> = figure.black_cells().map(|cell| known.get(cell)).collect();
        let rules =
            CutRules { walls: some_walls(&figure, round % 6, &mut random), ..CutRules::default() };
        let puzzle = with_marks(&Cut::new(figure).with_rules(rules).unwrap(), &mut random);
        let padded = PaddedFigure::new(&puzzle, 2).unwrap();
        let has_cut = half_turn::count(&padded, ALL).unwrap().unwrap().bits() > 0;
        match half_turn::find(&padded, &known, usize::MAX, &mut Meter::new(ALL)).unwrap() {
            half_turn::Found::Cut(sides) => {
                let layout = Layout::Labels(sides.into_iter().map(u32::from).collect());
                let cut = Division { puzzle: &puzzle, part_count: 2, layout };
                judge(&puzzle, &format!("YES\n{cut}")).unwrap();
            }
            _ => assert!(!has_cut, "{puzzle:?}"),
        }
        outcomes[usize::from(has_cut)] += 1;
    }
    assert!(outcomes.iter().all(|&times| times > 100), "{outcomes:?}");
}

#[test]
fn two_parts_with_marks_have_no_limit_of_size() {
    let marked = |puzzle: Cut, marks: &[(usize, usize, char)]| {
        let letter = |cell: Cell| marks.iter().find(|mark| cell == (mark.0, mark.1).into());
        puzzle.with_marks(|cell| letter(cell).map(|mark| mark.2)).unwrap()
    };
    let spots = [(0, 0), (0, 1), (1, 1), (0, 50), (49, 49), (48, 48), (30, 0), (7, 99)];
    for (index, &(a, b)) in spots.iter().enumerate() {
        for &(c, d) in &spots[..index] {
            assert!(has_cut(&marked(rectangle(100, 100, 2), &[(a, b, 'o'), (c, d, 'o')])));
        }
    }
    // The outline has room for one border on each side of the centre, and these need two.
    let crowded = [(0, 3, 'a'), (0, 4, 'a'), (0, 8, 'b'), (0, 9, 'b')];
    assert!(!has_cut(&marked(rectangle(100, 100, 2), &crowded)));
    let mut random = Random::new(8);
    for (letters, each) in [(1, 200), (3, 10), (8, 2), (2, 60)] {
        let figure = symmetric(90, 130, 0.995, &mut random);
        let mut cells: Vec<Cell> = figure.black_cells().collect();
        random.shuffle(&mut cells);
        let mark = |at: usize| (cells[at].row, cells[at].col, char::from(b'a' + (at / each) as u8));
        assert!(has_cut(&marked(
            Cut::new(figure),
            &(0..letters * each).map(mark).collect::<Vec<_>>()
        )));
    }
}
