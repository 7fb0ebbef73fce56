//! Files that could be read in two ways, or in none.

use std::io::repeat;

use super::*;

const FIGURE: Format = Format::FIGURE;

/// Each file reads as what is given, or gets a message that starts so.
fn assert_readings(symbols: Option<&str>, cases: &[(Format, &str, &str)]) {
    let wrong = cases.iter().filter_map(|&(format, file, expected)| {
        let found = reading(file.as_bytes(), format, symbols);
        let fits = if expected.starts_with("line") {
            found.starts_with(expected)
        } else {
            found == expected
        };
        (!fits).then(|| format!("{file:?} gave {found:?}, not {expected:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_first_line_of_digits_is_a_size_only_if_the_rows_agree() {
    assert_readings(
        None,
        &[
            (FIGURE, "10\n01\n", "2x2 #./.#"),
            (FIGURE, "1 1\n1 0\n", "2x2 ##/#."),
            (FIGURE, "1 1\n1\n", "1x1 #"),
            (FIGURE, "1\n0\n", "1x1 ."),
            (FIGURE, "1\n0\n1\n", "3x1 #/./#"),
            (FIGURE, "1,1,\n,1,1\n", "2x3 ##./.##"),
            (FIGURE, "1,,1\n,1,\n", "2x3 #.#/.#."),
            (FIGURE, "1,1\n1,\n", "line 1, column 1: this could be the size line or the first row"),
            (FIGURE, "011\n1\n", "2x3 .##/#.."),
            (FIGURE, "1 10\n0110011001\n", "1x10 .##..##..#"),
            (PAIR, "1 1\n1\n0\n", "1x1 # ."),
            (PAIR, "1\n0\n", "1x1 # ."),
            (CLUES, "10\n0110011001\n", "10x10 .##..##..#"),
            (CLUES, "10110111\n", "8x8 #.##.###"),
            (CLUES, "010\n", "3x3 .#."),
            (CLUES, "10\n?1\n", "2x2 #./?#"),
            (CLUES, "1000\n", "line 2, column 1: the input is cut short"),
            (CLUES, "1000000000\n", "line 1, column 1: a side is past the limit"),
            (
                FIGURE,
                "10\n0110011001\n0110011001\n",
                "line 4, column 1: the input is cut short: it has 2 rows",
            ),
            (
                FIGURE,
                "10\n01\n0110011001\n",
                "line 3, column 3: this row has 10 cells, but the first has 2",
            ),
            (FIGURE, "10\n#.\n", "line 2, column 3: this row is cut short"),
        ],
    );
    assert!(reading(&b"101\n"[..], CLUES, None).contains("could be a size or a row of digits"));
}

#[test]
fn a_size_line_must_agree_with_the_rows() {
    assert_readings(
        None,
        &[
            (FIGURE, "", "line 1, column 1: the input is empty"),
            (FIGURE, " \r\n\n", "line 1, column 1: the input is empty"),
            (FIGURE, "0\n", "line 1, column 1: a side must be at least 1"),
            (
                FIGURE,
                "2 99999999999999999999999\n#\n",
                "line 1, column 1: a side is past the limit",
            ),
            (FIGURE, "-2\n##\n##\n", "line 1, column 1: '-' is not a cell"),
            (FIGURE, "2\n##\n", "line 3, column 1: the input is cut short"),
            (FIGURE, "2\n##\n#\n", "line 3, column 2: this row is cut short"),
            (
                FIGURE,
                "2\n##\n###\n",
                "line 3, column 3: this row has 3 cells, but the size line says 2",
            ),
            (FIGURE, "2\n##\n##\n..\n", "line 4, column 1: the size of 2 × 2 allows only 2 rows"),
            (CLUES, "4\n#.#\n", "line 2, column 4: this row is cut short"),
            (CLUES, "3\n#.#\n???\n", "line 4, column 1: the input is cut short"),
            (CLUES, "3\n#,?,\n", "3x3 #?."),
            (CLUES, "3\n,,\n", "3x3 ..."),
            (
                PAIR,
                "70000 70000\n",
                "line 1, column 1: cells in a grid: 4,900,000,000 is past the limit",
            ),
            (PAIR, "60000 60000\nX.\n", "line 2, column 3: this row is cut short"),
        ],
    );
}

#[test]
fn a_title_needs_a_size_line() {
    assert_readings(
        None,
        &[
            (FIGURE, "# Figure 3\n\nby me\n2\n#.\n.#\n", "2x2 #./.#"),
            (FIGURE, "P1 easy\n1\n#\n", "1x1 #"),
            (MARKED, "Enigma\n1 2\na#\n", "1x2 a#"),
            (MARKED, "A1\n1\n#\n", "1x1 #"),
            (MARKED, "a1\n1\n1\n", "3x2 a#/#./#."),
            (MARKED, "ab\nba\n", "2x2 ab/ba"),
            (MARKED, "a#\n#a\n", "2x2 a#/#a"),
            (MARKED, "Tree\n####\n", "line 1, column 1: a first line of letters alone"),
            (FIGURE, "Tree\n####\n", "line 1, column 1: 'T' is not a cell"),
            (FIGURE, "#o#\n###\n", "line 1, column 2: 'o' is not a cell"),
            (FIGURE, "1o\n11\n10\n", "line 1, column 2: 'o' is not a cell"),
            (FIGURE, "##\n1\n#\n", "line 2, column 1: '1' follows '#'"),
        ],
    );
    let titled = read("\"Ça va\",,\n1,2,\nx,,\n".as_bytes(), FIGURE, None).unwrap();
    assert_eq!((titled.title.as_deref(), &*summary(&titled)), (Some("Ça va"), "1x2 #."));
}

#[test]
fn blanks_that_could_change_a_figure_are_refused() {
    assert_readings(
        None,
        &[
            (FIGURE, "###\n#\n", "2x3 ###/#.."),
            (FIGURE, "\t#\n\t##\n", "2x2 #./##"),
            (FIGURE, "##\n\n#.\n", "2x2 ##/#."),
            (FIGURE, "2\n ##\n##\n", "2x2 ##/##"),
            (FIGURE, "2\n#.\t\n\t\n.#\n", "2x2 #./.#"),
            (
                Format::BOARD,
                "###\n#\n",
                "line 2, column 2: this row has 1 cell, but the first has 3",
            ),
            (FIGURE, " ##\n##\n", "line 2, column 1: the indentation is uneven"),
            (FIGURE, "##\n\n#\n", "line 2, column 1: with no size line, a blank line"),
            (FIGURE, "# #\n###\n", "line 2, column 2: the cells are not all set apart"),
            (FIGURE, "###\n# #\n", "line 2, column 2: the cells are not all set apart"),
            (FIGURE, "# # #\n#   #\n", "line 2, column 2: with no size line and no white symbol"),
            (FIGURE, "##\n,#\n", "line 2, column 1: the cells are not all set apart"),
            (FIGURE, "#.\nX.\n", "line 2, column 1: 'X' follows '#'"),
            (FIGURE, "2\0\n\0", "line 1, column 2: this is not UTF-8 text"),
        ],
    );
    assert!(reading(&b" ##\n##\n"[..], FIGURE, None).ends_with("use --symbols '# '"));
    assert!(
        reading(&b"#\xfe"[..], FIGURE, None).starts_with("line 1, column 2: this is not UTF-8")
    );
}

#[test]
fn a_sheets_empty_cells_are_white_or_only_padding() {
    assert_readings(
        None,
        &[
            (FIGURE, "\t\t\n\t#\t\n#\t\t#\n", "3x3 .../.#./#.#"),
            (FIGURE, "\t#\n#\t\n", "2x2 .#/#."),
            (FIGURE, "#,.,\n.,#,\n,,\n", "2x2 #./.#"),
            (FIGURE, "2,1\n#,\n,\n", "2x1 #/."),
            (FIGURE, "2,2\n#.,\n.#,\n", "2x2 #./.#"),
            (FIGURE, "Title,\n,\n2,2\n#,\n,#\n,\n,\n", "2x2 #./.#"),
            (PAIR, "2;2\nx;\n;x\n;\nx;x\n;x\n", "2x2 #./.# ##/.#"),
            (PAIR, "2;2\nx;\n;\n;\n;x\n", "2x2 #./.. ../.#"),
            (FIGURE, "2,2\n,\n#,\n,\n", "line 5, column 1: the size of 2 × 2 allows only 2 rows"),
            (FIGURE, "#,#\n##,\n", "line 2, column 2: the cells are not all set apart"),
            (FIGURE, "#,#\n#;#\n", "line 2, column 2: the cells are not all set apart"),
        ],
    );
}

#[test]
fn two_maps_need_no_size_line() {
    assert_readings(
        None,
        &[
            (PAIR, "X.\n.X\nXX\n..\n", "2x2 #./.# ##/.."),
            (PAIR, "X.\n\n*0\n", "1x2 #. #."),
            (PAIR, "1 2\nX.\n*0\n", "1x2 #. #."),
            (PAIR, "X.\n.X\nXX\n", "line 4, column 1: 3 rows cannot be two maps"),
            (
                PAIR,
                "X.\n\n.X\nXX\n..\n",
                "line 2, column 1: this blank line parts the maps into 1 and 3 rows",
            ),
        ],
    );
}

#[test]
fn given_symbols_replace_the_usual_ones() {
    assert_readings(
        Some("# "),
        &[
            (FIGURE, "\n ##\n##\n\n#  \n\n", "4x3 .##/##./.../#.."),
            (FIGURE, "3\n #\n\n###\n\n", "3x3 .#./.../###"),
            (FIGURE, "#.\n", "line 1, column 2: '.' is not a cell: black is '#', white ' '"),
        ],
    );
    assert_readings(Some(".#"), &[(FIGURE, "#.\n..\n", "2x2 .#/##")]);
    assert_readings(Some("o,"), &[(MARKED, "o,a\n,oo\n", "2x3 #.a/.##")]);
    assert_readings(Some("🟥é"), &[(FIGURE, "🟥 é\né 🟥\n", "2x2 #./.#")]);
}

#[test]
fn endless_input_meets_a_limit() {
    assert!(reading(repeat(b'#'), FIGURE, None).contains("past the limit of 16 MiB"));
    let tall = "#\n".repeat(Size::MAX_SIDE + 1);
    assert!(
        reading(tall.as_bytes(), FIGURE, None)
            .starts_with("line 1000001, column 1: a side is past")
    );
}
