//! `gen --number` and `--level`.

use std::collections::HashSet;

use serde_json::{Value, json};
use twotone::puzzles;

use super::*;

type Rows = Vec<Vec<char>>;

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn set(arguments: &str) -> Vec<Value> {
    let ran = run(&format!("gen {arguments} --json --time-limit 0"), "");
    assert_eq!((ran.status, &*ran.err), (0, ""), "{arguments}");
    objects(&ran.out)
}

fn rows(rows: &Value) -> Rows {
    rows.as_array().unwrap().iter().map(|row| row.as_str().unwrap().chars().collect()).collect()
}

fn turned(rows: &Rows) -> Rows {
    (0..rows[0].len()).map(|col| rows.iter().rev().map(|row| row[col]).collect()).collect()
}

/// A figure without its margin, in all eight orientations.
fn views(mut rows: Rows, is_figure: bool) -> Vec<Rows> {
    for _ in 0..4 {
        rows = turned(&rows);
        while is_figure && rows[0].iter().all(|&cell| cell == '.') {
            rows.remove(0);
        }
    }
    let turns = std::iter::successors(Some(rows), |rows| Some(turned(rows))).take(4);
    turns.flat_map(|rows| [rows.iter().rev().cloned().collect(), rows]).collect()
}

fn assert_none_alike(puzzles: &[Value]) {
    let least = |puzzle: &Value| {
        let is_figure = puzzle["puzzle"] == "cut" || puzzle["puzzle"] == "bisect";
        views(rows(&puzzle["rows"]), is_figure).into_iter().min()
    };
    assert_eq!(puzzles.iter().map(least).collect::<HashSet<_>>().len(), puzzles.len());
}

/// The answers to some puzzles, by way of a file that holds them all.
fn answers(puzzles: &[Value], options: &str) -> Vec<Value> {
    let file: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let name = puzzles[0]["puzzle"].as_str().unwrap();
    let answers = objects(&run(format!("{name} --json {options}").trim(), file).out);
    assert_eq!(answers.len(), puzzles.len());
    answers
}

#[test]
fn a_set_runs_from_easy_to_hard_and_its_text_names_each_puzzle() {
    for game in puzzles::ALL {
        let made = set(&format!("{} --number 9 --seed 1", game.name));
        let levels = made.iter().map(|puzzle| puzzle["level"].as_str().unwrap());
        assert!(levels.eq(["easy", "medium", "hard"].into_iter().flat_map(|level| [level; 3])));
        assert!(made.iter().all(|puzzle| puzzle["rules"] == json!({}) && puzzle["par"].is_u64()));
        assert_none_alike(&made);
        let text = run(&format!("gen {} --number 9 --seed 1", game.name), "").out;
        assert_eq!(text.matches(&format!("twotone {}\n", game.name)).count(), 9);
        let solved = objects(&run("solve --json", text).out);
        assert!(solved.len() == 9 && solved.iter().all(|answer| answer["status"] == "solved"));
    }
}

#[test]
fn each_level_is_made_at_one_size() {
    for (game, level) in
        puzzles::ALL.iter().flat_map(|game| ["easy", "medium", "hard"].map(|level| (game, level)))
    {
        let made = set(&format!("{} --size 7 --level {level} --number 4 --seed 2", game.name));
        assert!(made.len() == 4 && made.iter().all(|puzzle| puzzle["level"] == level));
    }
}

#[test]
fn par_is_the_fewest_moves_under_any_rules() {
    for (arguments, moves) in [
        ("lights", "presses"),
        ("lights --torus --size 5x6 --goal on --fewest", "presses"),
        ("lights --states 3 --press diagonal --size 4x5", "presses"),
        ("lights --states 4 --wiring 1,2/1,2,3/2,3", "presses"),
        ("lights --kind holes --size 3x66 --par 5", "presses"),
        ("mines --size 4x7", "edits"),
        ("mines --target 40 --budget 3 --fewest", "edits"),
    ] {
        let made = set(&format!("{arguments} --number 6 --seed 3"));
        for (puzzle, answer) in made.iter().zip(answers(&made, "--fewest")) {
            assert!(puzzle["par"] == answer[moves] && puzzle["par"].as_u64() > Some(1), "{puzzle}");
        }
    }
    assert_eq!(set("lights --par 4 --seed 1")[0]["par"], 4);
}

#[test]
fn a_figure_is_not_symmetric_and_no_straight_line_parts_it() {
    for arguments in [
        "bisect",
        "bisect --no-mirror --size 5x8",
        "cut",
        "cut --parts 3 --no-mirror --size 6x7",
        "cut --parts any",
        "cut --kind marked --parts 4",
    ] {
        let made = set(&format!("{arguments} --number 6 --seed 4"));
        for (puzzle, answer) in made.iter().zip(answers(&made, "")) {
            let figures: HashSet<_> = views(rows(&puzzle["rows"]), true).into_iter().collect();
            assert_eq!(figures.len(), 8, "{puzzle}");
            for parts in views(rows(&answer["grid"]), true) {
                let is_crossed = |line: usize| {
                    let above = parts[..line].concat();
                    parts[line..].concat().iter().any(|part| *part != '.' && above.contains(part))
                };
                assert!((1..parts.len()).all(is_crossed), "{answer}");
            }
        }
    }
}

#[test]
fn a_cut_keeps_its_rules() {
    for arguments in [
        "--piece XXX/X..",
        "--piece XXXX/.X.. --no-mirror --unique",
        "--parts 3 --scale 2 --size 5",
        "--walls 4,4-4,5",
        "--kind walled",
    ] {
        let made = set(&format!("cut {arguments} --number 3 --seed 5"));
        for (puzzle, answer) in made.iter().zip(answers(&made, "--count")) {
            assert_ne!(puzzle["rules"], json!({}));
            assert!(
                answer["count"] == "1" || arguments == "--piece XXX/X.." && answer["count"] != "0"
            );
        }
    }
}

/// Whether the last unknown neighbour of a tile, again and again, fills a board.
fn yields_to_single_steps(mut board: Rows) -> bool {
    let tiles: Vec<_> =
        (0..board.len()).flat_map(|row| (0..board[0].len()).map(move |col| (row, col))).collect();
    for &(row, col) in tiles.iter().cycle().take(tiles.len().pow(2)) {
        let is_open = |&&(r, c): &&(usize, usize)| {
            r.abs_diff(row) + c.abs_diff(col) == 1 && board[r][c] == '?'
        };
        if let [&(row, col)] = tiles.iter().filter(is_open).collect::<Vec<_>>()[..] {
            board[row][col] = '!';
        }
    }
    !board.concat().contains(&'?')
}

#[test]
fn only_an_easy_flip_yields_to_single_steps() {
    let made = set("flip --number 30 --seed 6");
    for (puzzle, answer) in made.iter().zip(answers(&made, "--count")) {
        assert_eq!(yields_to_single_steps(rows(&puzzle["rows"])), puzzle["level"] == "easy");
        assert_eq!(answer["count"], "2^0");
    }
}

#[test]
fn seeds_give_different_figures() {
    for request in [
        "cut --unique --size 6",
        "cut --level easy --size 6",
        "bisect --level easy",
        "bisect --level medium",
    ] {
        let made = (81..=100).map(|seed| set(&format!("{request} --seed {seed}")).remove(0));
        let least = |puzzle: Value| views(rows(&puzzle["rows"]), true).into_iter().min();
        assert!(made.map(least).collect::<HashSet<_>>().len() >= 18, "{request}");
    }
}

#[test]
fn a_cut_can_be_hard_without_mirroring() {
    assert_eq!(set("cut --size 10 --level hard --no-mirror --number 2 --seed 1").len(), 2);
}

#[test]
fn only_an_easy_bisection_has_connected_halves_that_are_not_mirrored() {
    let made = set("bisect --number 30 --seed 3");
    for (puzzle, answer) in made.iter().zip(answers(&made, "")) {
        // `check cut` accepts just such halves.
        let lines = |rows: &Value| self::rows(rows).join(&'\n').into_iter().collect::<String>();
        let (figure, halves) = (lines(&puzzle["rows"]), format!("YES\n{}", lines(&answer["grid"])));
        let figure = format!("twotone cut --no-mirror\n{figure}");
        let folder = Folder::with(&[("figure", &figure), ("halves", &halves)]);
        let is_plain = folder.run("check cut figure halves", "").status == 0;
        assert_eq!(is_plain, puzzle["level"] == "easy", "{answer}");
    }
}

#[test]
fn a_short_set_says_whether_more_may_exist() {
    // Every 3 × 3 board has one solution, so these are the presses of a corner, a side and the middle.
    let ran = run("gen lights --size 3 --par 1 --number 5 --seed 1 --json", "");
    assert!(
        ran.status == 2
            && ran.err.contains("exist for people within 3 × 3 under these rules, only 3 "),
        "{ran:?}"
    );
    assert_eq!(objects(&ran.out).len(), 3);
    // A 5 × 5 board has six sorts of cell, but its boards are too many to go through.
    let ran = run("gen lights --par 1 --number 9 --seed 1 --json", "");
    assert!(
        ran.status == 2
            && ran.err.contains("only 6 of 9")
            && ran.err.contains("no more were found"),
        "{ran:?}"
    );
    assert_none_alike(&objects(&ran.out));
    let ran = run("gen cut --size 2 --level easy", "");
    assert!(
        ran.status == 2 && ran.out.is_empty() && ran.err.contains("there is no easy"),
        "{ran:?}"
    );
}

#[test]
fn the_threads_do_not_change_a_set() {
    for game in puzzles::ALL {
        let [one, five] = ["1", "5"].map(|threads| {
            let mut command = assert_cmd::Command::new(BINARY);
            command.args(["gen", game.name, "--number", "30", "--seed", "7"]);
            command.env("RAYON_NUM_THREADS", threads).assert().success().get_output().stdout.clone()
        });
        assert_eq!(one, five, "{}", game.name);
    }
}

#[test]
fn a_set_that_is_stopped_or_refused_keeps_the_earlier_file() {
    for (arguments, name, status, reason) in [
        ("cut --number 100000 --time-limit 0.05", "out", 3, "time limit"),
        ("cut --number 100000 --time-limit 0.05", "out.json", 3, "time limit"),
        ("cut --number 2", "out.svg", 2, "a picture holds one puzzle"),
        ("cut --number 0", "out", 2, "--number"),
        ("cut --level expert", "out", 2, "easy, medium, hard"),
        ("flip --number 2 --size 4x5", "out", 2, "only the white"),
        ("mines --number 2 --target 500", "out", 2, "no 6 × 6 map has a score of 500"),
        ("mines --number 99999 --kind random", "out", 2, "past the limit"),
    ] {
        let folder = Folder::with(&[(name, "earlier")]);
        let ran = folder.run(&format!("gen {arguments} -o {name}"), "");
        assert!(ran.status == status && ran.err.contains(reason), "{arguments}: {ran:?}");
        assert_eq!(folder.read(name), "earlier");
        // The puzzles that were made are not lost.
        let start = if name == "out.json" { r#"{"puzzle":"cut""# } else { "twotone cut" };
        let made = ran.out.matches(start).count();
        assert!(status != 3 || ran.err.contains(&format!("after {made} of")), "{ran:?}");
    }
}

#[test]
fn a_stopped_input_says_that_the_earlier_file_is_kept() {
    let folder = Folder::with(&[("out", "earlier")]);
    let ran = folder.run("gen cut --size 4096 --parts 1000000 --time-limit 0.001 -o out", "");
    assert!(ran.status == 3 && ran.err.contains("out is left as it was"), "{ran:?}");
    assert_eq!(folder.read("out"), "earlier");
}
