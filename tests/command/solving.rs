//! Answers, messages and exit statuses.

use twotone::puzzles;

use super::*;

#[test]
fn standard_output_holds_the_answer_and_nothing_else() {
    let folder = Folder::with(&[("in", FLIP)]);
    for (arguments, input) in [("flip", FLIP), ("flip -", FLIP), ("flip in", "")] {
        let ran = folder.run(arguments, input);
        assert_eq!((ran.status, &*ran.out, &*ran.err), (0, FLIP_ANSWER, ""));
    }
}

#[test]
fn every_sample_and_example_gets_an_answer_that_check_accepts() {
    for game in puzzles::ALL {
        let samples = game.contest.iter().flat_map(|contest| contest.samples);
        for &input in samples.chain([&game.example]) {
            let answer = run(game.name, input).out;
            let verdict =
                Folder::with(&[("in", input)]).run(&format!("check {} in -", game.name), answer);
            assert_eq!(verdict.status, 0, "{input}{verdict:?}");
        }
    }
}

#[test]
fn bad_input_gets_its_place_and_no_part_of_an_answer() {
    for (puzzle, input, message) in [
        ("flip", "", "line 1, column 1: the input is empty"),
        ("flip", "4\n#.#\n", "line 2, column 4: this row is cut short"),
        ("mines", "1 2\nX.\n", "line 3, column 1: the input is cut short"),
        ("mines", "1 2\nX.\n.o\n", "line 3, column 2: 'o' is not a cell"),
        ("bisect", "99999999999\n#\n", "line 1, column 1: a side is past the limit of 1,000,000"),
    ] {
        let ran = run(puzzle, input);
        assert_eq!((ran.status, &*ran.out), (2, ""));
        assert!(ran.err.starts_with(&format!("twotone: standard input: {message}")), "{ran:?}");
    }
}

#[test]
fn several_files_are_labelled_and_a_bad_one_stops_nothing() {
    let folder = Folder::with(&[("a", FLIP), ("bad", "?!"), ("b", "#")]);
    let ran = folder.run("flip a bad b", "");
    assert_eq!((ran.status, ran.out), (2, format!("==> a <==\n{FLIP_ANSWER}\n==> b <==\n#\n")));
    assert_eq!(folder.run("flip bad missing a", "").status, 1);
}

#[test]
fn bad_usage_is_exit_two() {
    for arguments in [
        "flip --parts 2",
        "flip --count --all",
        "flip --symbols ##",
        "flip --json -o a.svg",
        "flip --time-limit x",
    ] {
        let ran = run(arguments, FLIP);
        assert_eq!((ran.status, &*ran.out), (2, ""), "{arguments}");
    }
}

#[test]
fn counts_and_lists_follow_the_contract() {
    assert_eq!(run("flip --count", "#?").out, "2^1\n");
    assert_eq!(run("flip --all", "#?").out, "#.\n.#\n\n##\n##\n");
    assert_eq!(run("flip --count", "2 3\n#..").out, "0\n");
    assert_eq!(run("flip --all", "2 3\n#..").out, "NO\n");
}

#[test]
fn help_completions_and_the_man_page_know_every_puzzle() {
    for name in puzzles::ALL.iter().map(|game| game.name) {
        assert!(
            run(&format!("{name} --help"), "").out.contains(&format!("| twotone {name} --explain"))
        );
        assert!(run("man", "").out.contains(&format!(".SH \"TWOTONE {}\"", name.to_uppercase())));
        for shell in ["bash", "zsh", "fish"] {
            let script = run(&format!("completions {shell}"), "").out;
            assert!(script.contains(name) && script.contains("symbols"));
        }
    }
}

#[test]
fn an_unfinished_count_or_list_is_unknown() {
    let square = format!("{}\n", "#".repeat(20)).repeat(20);
    let ran = run("cut --count --time-limit 0.05", square);
    assert_eq!((ran.status, &*ran.out), (3, "UNKNOWN\n"));
    let ran = run("lights --all-on 79 --all --time-limit 0.01", "");
    assert!(ran.status == 3 && ran.out.ends_with("UNKNOWN\n"));
}

#[test]
fn a_given_time_limit_ends_the_work_on_details_but_keeps_the_answer() {
    let board = "lights --all-on 12000 --top-row --json";
    let [whole, short] =
        [board, &format!("{board} --time-limit 0.000000001")].map(|it| run(it, ""));
    let [whole_json, mut short_json] =
        [&whole, &short].map(|ran| serde_json::from_str::<serde_json::Value>(&ran.out).unwrap());
    assert_eq!((short.status, short_json.get("presses")), (0, None));
    assert!(short.err.contains("lacks some details") && whole.err.is_empty(), "{}", short.err);
    short_json["presses"] = whole_json["presses"].clone();
    assert_eq!(short_json, whole_json);
}

#[test]
fn a_count_for_any_number_of_parts_says_which() {
    // Nine cells make three parts: three bars, either way.
    let square = "###\n###\n###\n";
    let ran = run("cut --parts any --count", square);
    assert_eq!(
        (&*ran.out, &*ran.err),
        ("2\n", "twotone: standard input: counted with --parts 3\n")
    );
    assert!(
        run("cut --parts any --count --json", square).out.contains(r#""count":"2","parts":3,"#)
    );
    for (arguments, figure) in
        [("cut --parts 3 --count", square), ("cut --parts any --count", "###")]
    {
        assert_eq!(run(arguments, figure).err, "");
    }
}
