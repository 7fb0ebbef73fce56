//! The checker and the makers.

use super::*;

#[test]
fn names_go_on_past_26_parts() {
    let names = [(25, 26), (0, 27), (26, 27), (675, 676), (676, 677)]
        .map(|(part, parts)| lettering::name(part, parts));
    assert_eq!(names, ["Z", "Aa", "Ba", "Zz", "Baa"]);
    let strip = puzzle(&format!(".{}", "#".repeat(54)), 27);
    let answer = strip.answer(ALL).unwrap().text();
    assert!(answer.starts_with("YES\n..AaAaAbAb") && answer.ends_with("AzAzBaBa\n"), "{answer}");
    assert!(judge(&strip, &answer.replace("Ab", "zz")).is_ok());
    assert!(judge(&strip, &answer.replace("Ab", "Ba")).is_err());
}

#[test]
fn repeated_blocks_are_lettered_in_reading_order() {
    for (piece, height, width) in [("XX/X.", 34, 69), ("XXXX/.X..", 35, 130), ("XXX/.X.", 64, 36)] {
        let rows = format!("{}\n", "#".repeat(width)).repeat(height);
        let puzzle = rules::under(&format!("--piece {piece}"), &rows).unwrap();
        let division = puzzle.solve(ALL).unwrap().unwrap();
        assert!(division.parts().is_sorted(), "{piece}");
        assert!(judge(&puzzle, &format!("YES\n{division}")).is_ok(), "{piece}");
    }
}

#[test]
fn the_checker_names_each_fault() {
    let verdict = |puzzle: &Cut, output: &str| {
        judge(puzzle, &output.replace('/', "\n")).unwrap_or_else(|fault| fault.to_string())
    };
    let (plain, marked, holed) =
        (rectangle(2, 4, 2), puzzle("oo##/####", 2), puzzle("#..#/####/#..#", 2));
    let mirrored = puzzle("#....#/######", 2).with_mirror(false);
    for (puzzle, output, start) in [
        (&plain, "YES/qqqZ/qZZZ", "2 congruent connected parts"),
        (&rectangle(2, 4, usize::MAX), "YES", "wrong answer the figure has fewer cells"),
        (&plain, "NO", "wrong answer the output says NO"),
        (&mirrored, "NO", "no cut"),
        (&plain, "YES/AABB/AAB.", "wrong answer row 2, column 4 is in the figure"),
        (&holed, "YES/AA.B/AABB/A..B", "wrong answer row 1, column 2 has a letter"),
        (&plain, "YES/AABB/CCDD", "wrong answer this cut has 4 parts, not 2"),
        (&plain, "YES/AAAB/AAAB", "wrong answer A has 6 cells, and B (at row 1, column 4) has 2"),
        (
            &plain,
            "YES/ABAB/ABAB",
            "wrong answer A (at row 1, column 1) is not connected: row 1, column 3",
        ),
        (
            &puzzle("####/##../##..", 2),
            "YES/AAAA/BB../BB..",
            "wrong answer B (at row 2, column 1) is not congruent",
        ),
        (&mirrored, "YES/A....B/AAABBB", "wrong answer B (at row 1, column 6) is A turned over"),
        (&marked, "YES/AABB/AABB", "wrong answer A has 2 cells marked o, and B"),
        (&plain, "YES/AABB/AAB", "wrong output format row 2 has 3 characters, not 4"),
        (&plain, "YES/AABB/AAB#", "wrong output format row 2, column 4"),
        (&plain, "YES/AAB.", "wrong output format the output ends before row 2"),
        (&plain, "YES/AABB/AABB/A", "wrong output format extra text"),
    ] {
        assert!(
            verdict(puzzle, output).starts_with(start),
            "{output}: {}",
            verdict(puzzle, output)
        );
    }
    let (hard, hook) = (assembled(30, 30, 1), |_| ControlFlow::Break(()));
    let unsettled = hard.check(&mut crate::text::Tokens::new(&b"NO"[..]), Search::watched(&hook));
    assert!(matches!(unsettled, Err(Rejection::Fail(_))));
}

fn made(kind: &str, size: Size, parts: usize, unique: bool, seed: u64) -> Result<Cut, Error> {
    let rules = CutRules {
        parts: Some(Parts::Exactly(number(parts))),
        mirror: seed.is_multiple_of(2),
        ..CutRules::default()
    };
    let request = Request {
        size: Some(size),
        rules: rules.to_rules(),
        wishes: CutWishes { unique }.to_rules(),
    };
    let text = GAME
        .kinds
        .iter()
        .find(|known| known.name == kind)
        .unwrap()
        .make(&request, seed, ALL)?
        .text();
    text.parse()
}

#[test]
fn every_kind_keeps_its_promise() {
    let sizes =
        [(1, 1), (1, 9), (2, 2), (5, 3), (8, 8)].map(|(height, width)| Size::of(height, width));
    for (kind, size) in GAME.kinds.iter().flat_map(|kind| sizes.map(|size| (kind.name, size))) {
        for parts in [1, 2, 3, 4, 9] {
            let Ok(puzzle) = made(kind, size, parts, false, parts as u64) else {
                assert!(
                    parts as u64 > size.area() || (kind, size.area(), parts) == ("rectangle", 4, 3),
                    "{kind} {size} {parts}"
                );
                continue;
            };
            assert_eq!(
                (puzzle.figure.size(), puzzle.remainder(puzzle.figure.count(), parts as u64)),
                (size, None)
            );
            assert!(has_cut(&puzzle) || ["moved", "dented"].contains(&kind), "{kind} {puzzle:?}");
        }
    }
}

#[test]
fn a_unique_puzzle_has_one_cut() {
    assert_eq!(count(&GAME.example.parse::<Cut>().unwrap()), 1);
    for (seed, (kind, side, parts)) in (0..).zip([
        ("assembled", 4, 2),
        ("assembled", 5, 3),
        ("marked", 6, 4),
        ("assembled", 10, 4),
    ]) {
        let puzzle = made(kind, Size::of(side, side), parts, true, seed).unwrap();
        assert_eq!(count(&puzzle), 1, "{puzzle:?}");
        assert!(side > 6 || naive::cuts(&puzzle).len() == 1);
        assert!(has_cut(&puzzle.with_parts(number(1)).with_marks(|_| None).unwrap()));
    }
    for (side, parts) in (4..=7).flat_map(|side| [2, 3, 4].map(|parts| (side, parts))) {
        let puzzle = made("assembled", Size::of(side, side), parts, true, 2 * side as u64).unwrap();
        assert_eq!(count(&puzzle), 1, "{puzzle:?}");
    }
    for (kind, side, parts) in
        [("assembled", 2, 2), ("assembled", 3, 3), ("assembled", 8, 1), ("moved", 8, 2)]
    {
        assert!(matches!(
            made(kind, Size::of(side, side), parts, true, 0),
            Err(Error::Impossible(_))
        ));
    }
}
