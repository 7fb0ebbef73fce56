//! Given pieces, any number of parts, walls and scales.

use super::*;
use crate::puzzles::cut::{Piece, Walls};

/// A puzzle with a rules line.
pub(super) fn under(rules: &str, rows: &str) -> Result<Cut, Error> {
    format!("twotone cut {rules}\n{}", rows.replace('/', "\n")).parse()
}

pub(super) fn some_walls(figure: &Grid, most: usize, random: &mut Random) -> Option<Walls> {
    let pairs = figure.black_cells().flat_map(|cell| cell.neighbours().map(|next| [cell, next]));
    let mut pairs: Vec<_> = pairs.filter(|&[_, next]| figure.get(next)).collect();
    random.shuffle(&mut pairs);
    pairs.truncate(random.below(most + 1));
    Some(Walls::new(pairs).unwrap())
}

#[test]
fn every_mix_of_rules_agrees_with_the_naive_solver() {
    let (shapes, mut random, mut with_cuts) = (naive::polyominoes(6), Random::new(3), 0);
    for round in 0..1500 {
        let scale = 1 + usize::from(round % 5 == 0);
        let figure = match round % 3 {
            _ if scale == 2 => shapes[1 + round % 3][0].oriented(Orientation::ALL[round % 8]),
            0 => rectangle(1 + random.below(4), 2 + random.below(3), 1).figure,
            1 => assembled(2 + random.below(3), 2 + random.below(3), round as u64).figure,
            _ => random_grid(&mut random, 3, 5, 0.85),
        };
        let mut rules =
            CutRules { scale: number(scale), mirror: random.coin(), ..CutRules::default() };
        let scaled = Cut::new(figure.clone()).with_rules(rules.clone()).unwrap().figure;
        let cells = scaled.count() as usize;
        for _ in 0..random.below(2) * (1 + random.below(5)) {
            let sizes: Vec<_> = (1..=6).filter(|&size| cells.is_multiple_of(size)).collect();
            let shapes = &shapes[sizes[random.below(sizes.len())] - 1];
            let shape =
                shapes[random.below(shapes.len())].oriented(Orientation::ALL[random.below(8)]);
            rules.piece.push(Piece::new(&shape).unwrap());
        }
        rules.parts = match random.below(3) {
            0 => Some(Parts::Any),
            1 if rules.piece.is_empty() => Some(Parts::Exactly(number(1 + random.below(4)))),
            _ => None,
        };
        rules.walls = some_walls(&scaled, 2, &mut random);
        let mut puzzle = Cut::new(figure);
        if random.below(4) == 0 {
            puzzle = with_marks(&puzzle.with_parts(number(2 + random.below(3))), &mut random);
        }
        let puzzle = puzzle.with_rules(rules).unwrap();
        agrees_with_naive(&puzzle);
        assert_eq!(puzzle.text().parse::<Cut>().unwrap(), puzzle);
        let answer = puzzle.answer(ALL).unwrap();
        assert!(answer.explain().len() > 20 && answer.picture().is_ok());
        with_cuts += usize::from(answer.heading() == Some("YES"));
    }
    assert!((400..1100).contains(&with_cuts), "{with_cuts}");
}

#[test]
fn a_hobbyist_s_questions() {
    let has = |rules, rows: &str| has_cut(&under(rules, rows).unwrap());
    // The Y pentomino tiles 5 × 10, and no smaller rectangle.
    assert!(has("--piece XXXX/.X..", &"##########/".repeat(5)));
    assert!(!has("--piece XXXX/.X..", &"#########/".repeat(5)));
    // The P pentomino is a rep-tile of order 4, if it may be turned over. The T tetromino's order is 16.
    assert!(has("--piece XX/XX/X. --scale 2", "##/##/#."));
    assert!(!has("--piece XX/XX/X. --scale 2 --no-mirror", "##/##/#."));
    assert!(!has("--piece XXX/.X. --scale 3", "###/.#."));
    assert!(has("--piece XXX/.X. --scale 4", "###/.#."));
    assert!(has("--piece XX/X. --scale 40", "##/#."));
    let least =
        |rows| under("--parts any", rows).unwrap().solve(ALL).unwrap().map(|cut| cut.parts().len());
    assert_eq!(least("###/###/###"), Ok(3));
    assert_eq!(least("#####"), Err(Obstacle::Indivisible { cells: 5 }));
    assert_eq!(least(".#./###/.#./.#."), Err(Obstacle::Exhausted));
}

#[test]
fn a_scale_takes_the_marks_along() {
    let puzzle = under("--scale 2 --walls 1,1-1,2", "#o").unwrap();
    assert_eq!(puzzle.figure().to_string(), "####\n####\n");
    assert_eq!(puzzle.marks().map(|(cell, _)| cell.col).collect::<Vec<_>>(), [2, 3, 2, 3]);
    assert_eq!(puzzle.text(), "twotone cut --walls 1,1-1,2 --scale 2\n1 2\n#o\n");
    let drawn = under("", "a#b/.c#").unwrap();
    let mut scaled = drawn.clone();
    for scale in [33, 3, 64, 1] {
        scaled =
            scaled.with_rules(CutRules { scale: number(scale), ..CutRules::default() }).unwrap();
        let source = |cell: Cell| Cell::new(cell.row / scale, cell.col / scale);
        let figure = Grid::from_fn(scaled.figure.size(), |cell| drawn.figure.get(source(cell)));
        assert_eq!(scaled.figure, figure.unwrap());
        assert_eq!(scaled.marks().count(), 3 * scale * scale);
        let is_drawn = |(cell, letter)| drawn.marks().any(|mark| mark == (source(cell), letter));
        assert!(scaled.marks().all(is_drawn));
    }
}

#[test]
fn a_damaged_rule_gets_a_message() {
    for (rules, message) in [
        ("--piece X.X", "a piece must be connected, but row 1, column 3 is cut off"),
        ("--piece ..", "a piece needs a cell"),
        ("--piece X?", "--piece: \"X?\""),
        ("--piece XX --parts 2", "--parts 2 does not go with --piece"),
        ("--walls 1,1-2,2", "row 1, column 1 and row 2, column 2 are not"),
        ("--walls 1,1-1,1", "are not"),
        ("--walls 0,1-1,1", "from 1 up"),
        ("--walls 1,1", "ROW,COLUMN-ROW,COLUMN"),
        ("--walls 2,3-2,4", "row 2, column 4 is not a cell of the figure"),
        ("--scale 0", "from 1 up"),
        ("--scale 4000000000", "past the limit"),
        ("--parts some", "or \"any\""),
    ] {
        let error = under(rules, "###/###").unwrap_err().to_string();
        assert!(error.contains(message), "{rules}: {error}");
    }
}

#[test]
fn the_checker_heeds_each_rule() {
    for (rules, output, start) in [
        ("--piece XXX/X..", "AABB/AABB", "wrong answer A (at row 1, column 1) is not the shape"),
        ("--piece XXX/X..", "ABBB/AAAB", "2 parts shaped like [XXX/X..]"),
        ("--piece XXX/X.. --no-mirror", "AAAB/ABBB", "2 parts"),
        (
            "--piece XXX/X.. --no-mirror",
            "ABBB/AAAB",
            "wrong answer A (at row 1, column 1) is a given piece turned",
        ),
        ("--piece XX --piece XXXX", "AABB/CCDD", "4 parts"),
        ("--piece XX --piece XXXX", "AAAA/BBCC", "wrong answer this cut has 3 parts, which"),
        (
            "--parts any",
            "AABB/CCDD",
            "wrong answer this cut has 4 parts, but there is a cut into 2",
        ),
        ("--parts any", "AAAA/AAAA", "wrong answer this cut has 1 part, which"),
        ("--walls 1,1-2,1", "AABB/AABB", "wrong answer A crosses the wall between row 1, column 1"),
    ] {
        let output = format!("YES\n{}", output.replace('/', "\n"));
        let verdict = judge(&under(rules, "####/####").unwrap(), &output);
        let verdict = verdict.unwrap_or_else(|fault| fault.to_string());
        assert!(verdict.starts_with(start), "{rules} {output}: {verdict}");
    }
    let long = under("--piece XX --piece XXX", &"#".repeat(60)).unwrap();
    assert!(listed(&long).iter().all(|cut| judge(&long, &format!("YES\n{cut}")).is_ok()));
    assert_eq!(listed(&long).iter().map(String::len).collect::<Vec<_>>(), [61, 121]);
}

#[test]
fn each_rule_is_made_and_played() {
    for rules in [
        "--piece XXX/X..",
        "--piece XXXX/.X.. --piece XX/X. --no-mirror",
        "--piece XX/X. --parts 4",
        "--piece XX/X. --scale 2",
        "--parts any",
        "--parts 3 --scale 2",
        "--walls 2,3-3,3",
    ] {
        // Marks that are scaled are blocks, which small pieces can seldom share.
        let kinds = if rules.starts_with("--piece XX/X. --scale") { 3 } else { 4 };
        let rules = rules.split(' ').map(String::from).collect::<Vec<_>>();
        let rules = crate::puzzle::Rules::from_words(&rules, GAME.options()).unwrap();
        let request = Request { size: Some(Size::of(4, 5)), rules, ..Request::default() };
        for (seed, kind) in [(0, "assembled"), (1, "interlocked"), (3, "walled"), (2, "marked")]
            .into_iter()
            .take(kinds)
        {
            let puzzle = GAME.kind(kind).unwrap().make(&request, seed, ALL).unwrap();
            let mut attempt = puzzle.attempt().unwrap();
            while let Some(hint) = attempt.hint(ALL).unwrap() {
                assert!(attempt.paint(hint.cell, hint.symbol), "{puzzle:?}");
            }
            assert!(attempt.standing(ALL).unwrap().is_won && attempt.picture().is_ok());
        }
    }
}
