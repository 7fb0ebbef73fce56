//! `validate`'s messages and exit statuses.

use super::*;

#[test]
fn statuses_are_testlibs_or_the_package_formats() {
    let folder = Folder::with(&[("good", FLIP), ("crlf", "3\r\n.#.\r\n")]);
    for (arguments, status, start) in [
        ("flip good", 0, "ok good is a valid flip input of 3 × 3"),
        ("flip", 0, "ok standard input"),
        ("flip crlf", 3, "FAIL crlf: line 1, column 2: "),
        ("bisect", 3, "FAIL standard input: line 3, column 1: "),
        ("flip missing", 3, "FAIL cannot read missing"),
        ("lights good", 3, "FAIL "),
        ("flip good good", 3, "FAIL "),
        ("--kattis flip", 42, "ok "),
        ("--kattis flip crlf", 43, "FAIL "),
        ("--kattis flip missing", 3, "FAIL "),
    ] {
        let ran = folder.run(&format!("validate {arguments}"), FLIP);
        assert_eq!((ran.status, &*ran.out, ran.err.lines().count()), (status, "", 1), "{ran:?}");
        assert!(ran.err.starts_with(start), "{arguments}: {ran:?}");
    }
}
