//! Files that could be read in two ways, or in none.

use std::io::repeat;

use super::*;

const FIGURE: Format = Format::FIGURE;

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
    assert!(reading(&b"100\n"[..], CLUES, None).contains("could be a size or a row of digits"));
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
            (FIGURE, "-2\n##\n##\n", "line 1, column 2: '2' is not a cell"),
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
            (CLUES, "2\n<a word>\n##\n", "line 2, column 1: '<' is not a cell"),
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
fn a_title_is_never_a_row_and_a_row_never_a_title() {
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
            (MARKED, "Tree\n####\n", "line 1, column 1: this line could be words"),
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
            (FIGURE, "##\n\n#\n", "line 2, column 1: with no size line, this could be a white"),
            (FIGURE, "# #\n###\n", "line 2, column 2: the cells are not all set apart"),
            (FIGURE, "###\n# #\n", "line 2, column 2: the cells are not all set apart"),
            (FIGURE, "# # #\n#   #\n", "line 2, column 5: with no size line and no white symbol"),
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
                "line 3, column 1: the maps are parted here into 1 and 3 rows",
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
    let endless_row = b"[[".chain(std::io::Cursor::new("1,\n".repeat(2 * Size::MAX_SIDE)));
    assert!(reading(endless_row, FIGURE, None).contains("a side is past"));
    let open_comments = format!("[[0,1] {}", "/* ".repeat(300_000));
    assert!(reading(open_comments.as_bytes(), FIGURE, None).contains("a bracket is not closed"));
    let tall = "#\n".repeat(Size::MAX_SIDE + 1);
    assert!(
        reading(tall.as_bytes(), FIGURE, None)
            .starts_with("line 1000001, column 1: a side is past")
    );
}

#[test]
fn a_lone_row_of_digits_is_a_row_unless_it_could_be_a_square_board() {
    assert_readings(
        None,
        &[
            (CLUES, "101\n", "3x3 #.#"),
            (CLUES, "110100000", "9x9 ##.#....."),
            (HOLES, "1101", "1x4 ##.#"),
            (HOLES, "##.#.....", "1x9 ##.#....."),
            (HOLES, "1 9\n110100000", "1x9 ##.#....."),
            (HOLES, "110100000", "line 1, column 1: this could be one row or a 3 × 3 board"),
            (HOLES, "[1,1,0,1,0,0,0,0,0]", "line 1, column 2: this could be one row or a 3 × 3"),
            (DIGITS, "1230", "1x4 #23."),
            (DIGITS, "123012301", "line 1, column 1: this could be one row or a 3 × 3"),
        ],
    );
}

#[test]
fn a_first_line_that_fits_as_a_size_and_as_a_row_of_states_is_refused() {
    assert_readings(
        None,
        &[
            (DIGITS, "2 2\n1 0\n0 1\n", "line 1, column 1: this could be the size line or the"),
            (DIGITS, "2x2\n2 2\n1 0\n", "2x2 22/#."),
            (DIGITS, "2 2\n1 0\n", "2x2 22/#."),
            (DIGITS, "12\n30\n", "2x2 #2/3."),
            (DIGITS, "2 2\n10\n01\n", "2x2 #./.#"),
            (DIGITS, "2\n22\n1_\n", "2x2 22/#_"),
            (DIGITS, "1\n2\n", "1x1 2"),
            (DIGITS, "2 1\n2\n1\n", "2x1 2/#"),
            (DIGITS, "1 2\n12\n", "1x2 #2"),
            (HOLES, "2 2\n1 0\n0 1\n", "2x2 #./.#"),
        ],
    );
}

#[test]
fn a_symbol_means_what_the_others_leave_it() {
    assert_readings(
        None,
        &[
            (FIGURE, "XO\nOX", "2x2 #./.#"),
            (FIGURE, "O.\n.O", "2x2 #./.#"),
            (FIGURE, "OO\nOO", "line 1, column 1: 'O' is not a cell"),
            (FIGURE, "#O\n.#", "line 1, column 2: 'O' is not a cell"),
            (FIGURE, "🟨⬛\n⬛🟨", "2x2 #./.#"),
            (FIGURE, "🟨⬛\n⬜🟨", "line 2, column 1: '⬜' follows '⬛'"),
            (FIGURE, "🟥🟩\n🟩🟥", "line 1, column 2: '🟩' follows '🟥'"),
            (PAIR, "XO\nOO", "1x2 #. .."),
            (PAIR, "💣⬛\n⬛⬛", "1x2 #. .."),
            (PAIR, "X.\n.o", "line 2, column 2: 'o' is not a cell"),
            (MARKED, "XXX\nXOO\nOOO", "3x3 ###/#../..."),
            (MARKED, "##\nOO", "2x2 ##/OO"),
            (MARKED, "XX.\nOO.", "2x3 ##./OO."),
            (MARKED, "XO\nXa\nOa", "line 1, column 2: 'O' could be white here"),
            (HOLES, "X_\n__", "line 1, column 2: '_' could be white here"),
            (HOLES, "#_\n__", "2x2 #?/??"),
            (HOLES, "X_\n._", "2x2 #?/.?"),
            (HOLES, "2\n__\n__", "2x2 ??/??"),
        ],
    );
    assert_readings(Some("X."), &[(MARKED, "XO\nOX", "2x2 #O/O#"), (HOLES, "X_", "1x2 #?")]);
    assert_readings(Some("X_"), &[(HOLES, "X_", "1x2 #.")]);
}

#[test]
fn grids_and_words_are_never_merged_into_one_grid() {
    assert_readings(
        None,
        &[
            (HOLES, "##\n#.\n\n##\n..", "line 4, column 1: another grid starts here"),
            (HOLES, "##\n\n#.\n\n..\n", "3x2 ##/#./.."),
            (HOLES, "##\r\r\n#.\r\r\n", "2x2 ##/#."),
            (HOLES, "##\n\n#.\n\n..\n##", "line 6, column 1: the rows above this one have blank"),
            (HOLES, "3 2\n##\n#.\n\n..\n", "3x2 ##/#./.."),
            (HOLES, "x\n\nx\nx", "line 2, column 1: with no size line, this could be a white"),
            (FIGURE, "##\n\n##\n##", "line 2, column 1: with no size line, this could be a white"),
            (HOLES, "1,0\n0,1\n,\n1,1\n0,0", "line 3, column 1: with no size line, this could"),
            (HOLES, "0 1   1 1\n1 1   1 0", "line 1, column 7: this gap could part two grids"),
            (HOLES, "0,1,,1,1\n1,1,,1,0", "line 1, column 5: this gap could part two grids"),
            (HOLES, "010 110\n111 100", "line 1, column 4: the cells are not all set apart"),
            (MARKED, "####\n####\ndone", "line 3, column 1: this line could be words"),
            (MARKED, "Fig.A\n####\n####", "line 1, column 1: this line could be words"),
            (MARKED, "####\nabba", "2x4 ####/abba"),
            (FIGURE, "###\nabc\n###", "line 2, column 1: 'a' is not a cell"),
            (HOLES, "Board: #.#\n.#.", "line 1, column 1: 'B' is not a cell"),
            (HOLES, "rows:\n  - \"#.#\"\n  - \".#.\"", "line 2, column 1: a YAML list of strings"),
            (HOLES, "- \"# # #\"\n- \"# # #\"", "line 1, column 1: a YAML list of strings"),
            (HOLES, "- \"#\"\n- \"#\"", "line 1, column 1: a YAML list of strings"),
            (HOLES, "１,0,1\n0,1,0\n1,0,1", "line 1, column 1: '１' is not a cell"),
            (HOLES, "Row 1: 101\n010", "line 1, column 1: 'R' is not a cell"),
            (HOLES, "#.#\n.#. here\n#.#", "line 2, column 5: 'h' is not a cell"),
            (HOLES, "1 0\n0 1 <- last", "line 2, column 5: '<' is not a cell"),
            (FIGURE, "###\n# stem", "line 2, column 3: 's' is not a cell"),
            (MARKED, "#.#\n### base", "line 2, column 4: the cells are not all set apart"),
            (HOLES, "Level 1\n---\n###", "line 2, column 1: with no size line, this could be"),
            (HOLES, "1,0,abc\n1,0,1", "line 1, column 5: 'a' is not a cell"),
            (HOLES, "1,0,1\n1,0,abc", "line 2, column 5: 'a' is not a cell"),
            (HOLES, "TRUE,maybe\nTRUE,FALSE", "line 1, column 6: 'm' is not a cell"),
        ],
    );
}

#[test]
fn a_spreadsheet_may_have_a_margin_or_leave_out_its_last_rows_and_columns() {
    assert_readings(
        None,
        &[
            (HOLES, "\t1\t1\n\t1\t0", "2x2 ##/#."),
            (HOLES, "2\n,1,1\n,1,0", "2x2 ##/#."),
            (HOLES, "2 3\n,1,1\n,1,0", "2x3 .##/.#."),
            (FIGURE, "3,\nx,x\nx,\n,x", "3x3 ##./#../.#."),
            (FIGURE, "3,,\nx,x,x\nx,,", "3x3 ###/#../..."),
            (FIGURE, "3,,\nx,x,x\nx,", "line 3, column 3: this row is cut short"),
            (FIGURE, "3,,\n1,1,1\n1,0,0", "line 4, column 1: the input is cut short"),
            (FIGURE, "3\nx,x,x\nx,,", "line 4, column 1: the input is cut short"),
        ],
    );
    let titled = read("sep=;\n\"A \"\"T\"\"\";\n1;2\nx;".as_bytes(), FIGURE, None).unwrap();
    assert_eq!((titled.title.as_deref(), &*summary(&titled)), (Some("A \"T\""), "1x2 #."));
}
