//! `check`'s verdicts and exit statuses.

use super::*;

fn folder() -> Folder {
    Folder::with(&[
        ("in", FLIP),
        ("right", FLIP_ANSWER),
        ("wrong", ".#.\n#.#\n...\n"),
        ("short", ".#.\n"),
        ("empty", ""),
    ])
}

#[test]
fn verdicts_are_testlibs() {
    for (arguments, status, start) in [
        ("flip in right", 0, "ok "),
        ("flip in right right", 0, "ok "),
        ("flip in right empty", 0, "ok "),
        ("flip in wrong right", 1, "wrong answer "),
        ("flip in short", 2, "wrong output format "),
        ("flip in empty", 2, "wrong output format "),
        ("flip in missing", 2, "wrong output format "),
        ("flip in right wrong", 3, "FAIL "),
        ("flip in right missing", 3, "FAIL "),
        ("flip empty right", 3, "FAIL "),
        ("flip missing right", 3, "FAIL "),
        ("flip in", 3, "FAIL "),
        ("flip - -", 3, "FAIL "),
        ("flip in right --torus", 3, "FAIL "),
        ("chess in right", 3, "FAIL "),
    ] {
        let ran = folder().run(&format!("check {arguments}"), "");
        assert_eq!(
            (ran.status, &*ran.out, ran.err.lines().count()),
            (status, "", 1),
            "{arguments}: {ran:?}"
        );
        assert!(ran.err.starts_with(start), "{arguments}: {ran:?}");
    }
}

#[test]
fn the_report_holds_the_verdict() {
    let folder = folder();
    let ran = folder.run("check flip in wrong right report", "");
    assert_eq!(folder.read("report"), ran.err);
}

#[test]
fn kattis_reads_the_output_from_standard_input() {
    let folder = folder();
    assert_eq!(folder.run("check --kattis flip in right .", FLIP_ANSWER).status, 42);
    assert_eq!(folder.run("check --kattis flip in right .", "junk").status, 43);
    assert!(folder.read("judgemessage.txt").starts_with("wrong output format"));
    assert_eq!(folder.run("check --kattis flip in wrong .", FLIP_ANSWER).status, 3);
}
