use super::*;
use crate::grid::vector::on_every_level;
use crate::puzzle::{Puzzle, Rules};
use crate::text::Tokens;
use crate::{Search, puzzles};

fn array<'a>(numbers: &'a dyn Numbers, shape: &'a [usize]) -> Array<'a> {
    Array { numbers, shape, is_by_column: false, mask: None }
}

fn read(game: &str, text: &str) -> Box<dyn Puzzle> {
    puzzles::named(game).unwrap().read(text.as_bytes(), &Rules::default()).unwrap()
}

#[test]
fn an_array_gives_the_puzzle_that_its_text_does() {
    for (height, width) in [(1, 2), (3, 63), (64, 64), (65, 2), (5, 130)] {
        let state = |row: usize, col: usize| ((row * 7 + col * col + row * col / 3) % 4) as u8;
        let row =
            |row| (0..width).map(|col| b"012_"[usize::from(state(row, col))] as char).collect();
        let rows: Vec<String> = (0..height).map(row).collect();
        let text = format!("twotone lights --states 3\n{height}x{width}\n{}", rows.join("\n"));
        let expected = read("lights", &text);
        for is_by_column in [false, true] {
            let cell = |at| match is_by_column {
                true => state(at % height, at / height),
                false => state(at / width, at % width),
            };
            let bytes: Vec<u8> = (0..height * width).map(cell).collect();
            let mask: Vec<bool> = bytes.iter().map(|&state| state == 3).collect();
            let wholes: Vec<i64> = bytes.iter().map(|&state| state.into()).collect();
            let floats: Vec<f32> = bytes.iter().map(|&state| state.into()).collect();
            for numbers in [&&bytes[..] as &dyn Numbers, &&wholes[..], &&floats[..]] {
                let board =
                    Array { numbers, shape: &[height, width], is_by_column, mask: Some(&mask) };
                on_every_level(|| {
                    let built = board.build(expected.game(), &expected.rules()).unwrap();
                    assert_eq!(built.text(), expected.text());
                });
                let output = board.output(&*expected).unwrap();
                assert_eq!(output, format!("YES\n{}\n", rows.join("\n")));
            }
        }
    }
}

#[test]
fn a_number_that_is_no_cell_is_refused_by_its_place() {
    let refusal = |numbers: &dyn Numbers| {
        let built = array(numbers, &[2, 2]).build(&puzzles::cut::GAME, &Rules::default());
        built.unwrap_err().to_string()
    };
    for bad in [2, -1, 256, 257, 1 << 32, i64::MIN] {
        let expected = format!("row 2, column 1 is {bad}, but under these rules a cell is 0 or 1");
        assert_eq!(refusal(&&[1, 0, bad, 1][..]), expected);
    }
    for bad in [0.5, 1.0001, -1.0, 1e-300, 4_294_967_297.0, f64::NAN, f64::INFINITY] {
        assert!(refusal(&&[1.0, -0.0, bad, 1.0][..]).starts_with("row 2, column 1 is"), "{bad}");
    }
    assert_eq!(refusal(&&[1_u8][..]), "the array's length does not fit its shape");
}

#[test]
fn boards_and_answers_come_back_from_their_numbers() {
    let many_parts = format!("twotone cut --parts 30\n{}.\n", "#".repeat(60));
    let more = [
        ("cut", many_parts.as_str()),
        ("cut", "twotone cut --parts 25\n5 5\n#####\n#####\n#####\n#####\n#####\n"),
        ("lights", "twotone lights --states 3\n2x3\n11_\n100\n"),
        ("flip", "3 3\n?#?\n???\n???\n"),
    ];
    for (game, text) in puzzles::ALL.iter().map(|game| (game.name, game.example)).chain(more) {
        let puzzle = read(game, text);
        let answer = puzzle.answer(Search::UNLIMITED).unwrap();
        let with = |numbered: &Numbered, test: &dyn Fn(Array)| {
            let wholes: Vec<i64> = match &numbered.cells {
                Cells::Narrow(cells) => cells.iter().map(|&cell| cell.into()).collect(),
                Cells::Wide(cells) => cells.iter().map(|&cell| cell.into()).collect(),
            };
            test(Array { mask: numbered.mask.as_deref(), ..array(&&wholes[..], &numbered.shape) });
        };
        with(&Numbered::of_puzzle(&*puzzle).unwrap().unwrap(), &|board| {
            assert_eq!(board.build(puzzle.game(), &puzzle.rules()).unwrap().text(), puzzle.text());
        });
        let solution = Numbered::of_answer(&*puzzle, &*answer).unwrap();
        let rows = answer.to_record().grid.join("\n");
        assert_eq!(Numbered::of_rows(puzzle.game(), &rows).unwrap(), solution);
        with(&solution.expect(text), &|solution| {
            let output = solution.output(&*puzzle).unwrap();
            assert_eq!(output, answer.text());
            puzzle.check(&mut Tokens::new(output.as_bytes()), Search::UNLIMITED).unwrap();
        });
    }
    assert_eq!(Numbered::of_puzzle(&*read("cut", "2 2\n#A\nA#\n")).unwrap(), None);
}
