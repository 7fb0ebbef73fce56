//! A rule that a file speaks of, with no rules line, is never passed over.

use super::{read, read_as};
use crate::file::Reading;
use crate::puzzle::{Game, Label, Rules};
use crate::puzzles::{cut, lights, mines};

fn reading(game: &'static Game, rules: Rules) -> Reading {
    Reading { game: Some(game), rules, ..Reading::default() }
}

/// Asserts that the first message names the rule, and that no puzzle is read.
fn assert_refused(game: &'static Game, file: &str, name: &str) {
    let said = read_as(&reading(game, Rules::default()), file);
    let is_named = said[0].ends_with(&format!("speaks of {name}, but sets no rule"));
    assert!(is_named && said.iter().all(|said| said.starts_with("line ")), "{file}: {said:?}");
}

/// Files that have these words above or below one grid.
fn beside_a_grid(words: &str) -> impl Iterator<Item = String> {
    ["xx.\nxxx", "2 3\nxx.\nxxx", "rows = ['xx.', 'xxx']", "rows:\n  - [1, 1, 0]\n  - [1, 1, 1]"]
        .into_iter()
        .flat_map(move |grid| {
            [format!("{words}\n{grid}"), format!("{grid}\n\n{words}\n"), format!("{grid}\n{words}")]
        })
}

#[test]
fn a_title_or_remark_that_speaks_of_a_rule_is_refused_until_the_rule_is_given() {
    let given = reading(&cut::GAME, Rules::default().with("parts", 3));
    for words in [
        "twoton cut --parts 3",
        "(use –parts 3)",
        "twotone gen cut --parts=3",
        "Parts: 3",
        "Parts：3",
        "Parts: ３",
        "Name,Parts\nQuiz,3",
        "**Parts:** 3, all alike",
        "Cut it into 3 parts.",
        "Three equal parts",
        "Cut into **3** identical, connected pieces",
        "Pieces: three",
        "#define PARTS 3",
        "Rules: parts 3",
        "num_parts = 3",
        "rules.parts = 3",
        "rules:\n  parts: 3",
        "[options]\nparts=3",
        "const settings = { parts: 3 };",
        "let parts: usize = 3;",
        "args = dict(parts=3)",
    ] {
        for file in beside_a_grid(words) {
            let name = if words.starts_with("rules:") { "rules" } else { "--parts" };
            assert_refused(&cut::GAME, &file, name);
            let said = read_as(&given, &file);
            assert!(said.len() == 1 && said[0].ends_with("3/2 3/##./###"), "{file}: {said:?}");
        }
    }
    assert_refused(&cut::GAME, "twotone cut\n--parts 3\n1 3\n###", "--parts");
    let transcript = "$ twotone gen cut --parts 3\ntwotone cut --parts 3\n1 3\n###";
    assert!(read(transcript)[0].ends_with(": twotone cut --parts 3/1 3/###"));
}

#[test]
fn every_sort_of_rule_is_noticed() {
    for (game, words, name) in [
        (&lights::GAME, "torus = true", "--torus"),
        (&lights::GAME, "Torus: yes", "--torus"),
        (&lights::GAME, "Rules: on a torus", "--torus"),
        (&lights::GAME, "Lights with 3 states", "--states"),
        (&lights::GAME, "goal: on", "--goal"),
        (&lights::GAME, "config['states'] = 3", "--states"),
        (&lights::GAME, "press: \"knight\",", "--press"),
        (&lights::GAME, "[rules]\nring = yes", "rules"),
        (&lights::GAME, "options = {ring: yes}", "rules"),
        (&cut::GAME, "const RULES = { k: 3 };", "rules"),
        (&cut::GAME, "no_mirror: yes", "--no-mirror"),
        (&cut::GAME, "Mirror: not allowed", "--no-mirror"),
        (&lights::GAME, "Rules:\n- torus", "--torus"),
        (&lights::GAME, "Goal: all lights on", "--goal"),
        (&lights::GAME, "Goal: turn every light on", "--goal"),
        (&lights::GAME, "**Target:** Light up the whole board!", "--goal"),
        (&lights::GAME, "Goal:\nall on", "--goal"),
        (&lights::GAME, "press:\n  - knight", "--press"),
        (&lights::GAME, "name;torus\nquiz;yes", "--torus"),
        (&lights::GAME, "ｔｗｏｔｏｎｅ ｌｉｇｈｔｓ －－ｔｏｒｕｓ", "--torus"),
        (&cut::GAME, "piece: XX/X.", "--piece"),
        (&cut::GAME, "Piece: L-tromino", "--piece"),
        (&cut::GAME, "Pieces: dominoes only", "--piece"),
        (&cut::GAME, "walls: 1,1-1,2", "--walls"),
    ] {
        beside_a_grid(words).for_each(|file| assert_refused(game, &file, name));
    }
    assert_refused(&mines::GAME, "X.\n..\nbudget: 1\n.X\nXX", "--budget");
    assert_refused(&cut::GAME, "$p = ['parts' => 3];\n$rows = ['xx.', 'xxx'];", "--parts");
    assert_refused(&cut::GAME, "Parts,3,\r\n1,1,1\r\n1,1,1\r\n", "--parts");
    assert_refused(&cut::GAME, "piece = ['XX', 'X.']\n2 3\n###\n###", "--piece");
    assert_refused(&cut::GAME, "grid = [\n  # use --parts 3\n  'xxx',\n  'xxx']", "--parts");
    assert_refused(&cut::GAME, "# Sheet\n\n--no-mirror\n\n```\n###\n###\n```", "--no-mirror");
    assert_refused(&cut::GAME, "cut(['xx.', 'xxx'], { parts: 3 });", "--parts");
    assert_refused(&lights::GAME, "{'board': [[1, 0], [0, 1]], 'options': {'a': true}}", "rules");
}

#[test]
fn a_goal_is_no_second_puzzle() {
    for file in [
        r#"{"board": [[1, 0], [0, 1]], "goal": [[1, 1], [1, 0]]}"#,
        r#"{"goal": [[1, 1], [1, 0]], "board": [[1, 0], [0, 1]]}"#,
        "board = np.array([[1, 0], [0, 1]])\ngoal = np.array([[1, 1], [1, 0]])",
        "int start[2][2] = {{1, 0}, {0, 1}};\nint goal[2][2] = {{1, 1}, {1, 0}};",
        "Start:\n#.\n.#\n\nGoal:\n##\n#.",
        "#.\n.#\n\nGoal state:\n##\n#.",
        "start = [[1, 0], [0, 1]]\ntarget_grid = [[1, 1], [1, 0]]",
        "## Goal\n\n##\n#.\n\n## Start\n\n#.\n.#",
        "Start\n2 2\n#.\n.#\nGoal\n2 2\n##\n#.",
        "Goal:\n##\n#.\n\nStart:\n2 2\n#.\n.#",
    ] {
        assert_refused(&lights::GAME, file, "--goal");
    }
    assert_refused(&cut::GAME, "Figure:\n###\n###\n\nPiece:\n##\n#.", "--piece");
}

#[test]
fn prose_and_default_values_are_only_words() {
    for (game, words) in [
        (&lights::GAME, "Rules:"),
        (&lights::GAME, "rules: turn them all off"),
        (&lights::GAME, "See the [rules](rules.md)"),
        (&lights::GAME, "Goal:"),
        (&lights::GAME, "Goal: 10 presses"),
        (&lights::GAME, "Goal: turn off the lights on this board"),
        (&lights::GAME, "Start: every light on"),
        (&cut::GAME, "A piece of a pentomino"),
        (&lights::GAME, "goal: off\nstates: 2\ntorus: no\npress: cross"),
        (&lights::GAME, "Fewest: 15"),
        (&lights::GAME, "parts: 3"),
        (&cut::GAME, "Parts: 2"),
        (&cut::GAME, "Part: 3"),
        (&cut::GAME, "Lesson 4 Equal parts"),
        (&cut::GAME, "Mirror images"),
        (&lights::GAME, "Rules: classic, not a torus"),
        (&lights::GAME, "Target: 12"),
        (&cut::GAME, "Puzzle 4 two parts"),
        (&cut::GAME, "Equal parts 3"),
        (&cut::GAME, "Title: Parts: 3"),
        (&cut::GAME, "Name,Parts\nQuiz,2"),
        (&lights::GAME, "Goal:\nall off"),
        (&lights::GAME, "Title: torus = true"),
        (&lights::GAME, "Title: True or false"),
        (&lights::GAME, "Title: Goal: XXX/X.X/XXX"),
        (&lights::GAME, "Title: goal = [[1, 0], [0, 1]]"),
    ] {
        for file in beside_a_grid(words) {
            let said = read_as(&reading(game, Rules::default()), &file);
            assert!(said.len() == 1 && said[0].ends_with("/##./###"), "{file}: {said:?}");
        }
    }
}

#[test]
fn a_count_is_noticed_beside_other_options_but_not_beside_a_rules_line() {
    let said = read_as(
        &reading(&lights::GAME, Rules::default().with("fewest", true)),
        "With 3 states\n10\n01",
    );
    assert_eq!(said, ["line 1: this line speaks of --states, but sets no rule"]);
    let said = read("In 3 parts\ntwotone cut --piece XX\n1 6\n######");
    assert!(said[0].starts_with("1 In 3 parts: twotone cut --piece"), "{said:?}");
}

#[test]
fn words_above_a_head_are_for_the_puzzle_below() {
    let said = read("1 2\n##\nParts: 3\ntwotone cut --parts 3\n1 3\n###");
    assert_eq!(said, ["1 : 1 2/##", "3 Parts: 3: twotone cut --parts 3/1 3/###"]);
}

#[test]
fn words_that_touch_only_the_rows_above_are_for_those() {
    for rows in ["2 2\n##\n##", "2 2\n1 1\n1 1", "twotone cut\n##\n##"] {
        let said = read(format!("{rows}\nParts: 3\n\nNext\ntwotone cut --parts 3\n1 3\n###"));
        assert_eq!(said[0], "line 4: this line speaks of --parts, but sets no rule");
        for words in ["\nParts: 3\n", "Next\n\nParts: 3\n"] {
            let said = read(format!("{rows}\n{words}\ntwotone cut --parts 3\n1 3\n###"));
            assert!(said.len() == 2 && !said.concat().contains("speaks"), "{said:?}");
        }
    }
}

#[test]
fn a_lost_rule_puts_the_puzzles_below_in_doubt_as_far_as_a_rules_line() {
    let file = "Cut each into 3 parts\n1 3\n###\n1 6\n######\ntwotone cut\n1 2\n##\n1 4\n####";
    let said = read_as(&reading(&cut::GAME, Rules::default()), file);
    assert_eq!(
        said[1],
        "line 4: the rule that is spoken of above may be meant for this puzzle too"
    );
    assert_eq!(said[2..], ["6 : 1 2/##", "9 : 1 4/####"]);
}

#[test]
fn a_title_that_speaks_of_a_rule_is_written_so_that_it_reads_back() {
    let puzzle = cut::GAME.read("##".as_bytes(), &Rules::default()).unwrap();
    for (title, mark) in [("Parts: 3", "Title: "), ("Piece", "Title: "), ("Part 3: easy", "")] {
        let text = Label { title: Some(title.into()), ..Label::default() }.text(&*puzzle);
        assert_eq!(text, format!("{mark}{title}\n1 2\n##\n"));
        assert_eq!(read(text), [format!("1 {title}: 1 2/##")]);
    }
}
