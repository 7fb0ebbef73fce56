//! Grids as they stand in forums, programs and games.

use super::*;

/// One grid, with the rows `.#.` and `##.`.
const PASTED: &[&str] = &[
    "[[0, 1, 0], [1, 1, 0]]",
    "[\n  [\n    0,\n    1,\n    0\n  ],\n  [\n    1,\n    1,\n    0\n  ]\n]\n",
    "{\"board\": [[0,1,0],[1,1,0]]}",
    "[0, 1, 0]\n[1, 1, 0]",
    "[[0 1 0]\n [1 1 0]]",
    "[[0. 1.\n  0.]\n [1. 1.\n  0.]]",
    "array([[False,  True, False],\n       [ True,  True, False]], dtype=bool)",
    "b = np.array([[0,1,0],[1,1,0]], dtype=np.uint8)",
    "((0, 1, 0), (1, 1, 0))",
    "[[np.int64(0), np.int64(1), np.int64(0)], [np.float64(1.0), np.True_, Some(0)]]",
    ">>> a\narray([[0, 1, 0],\n       [1, 1, 0]])",
    "In [3]: a\nOut[3]:\narray([[0, 1, 0],\n       [1, 1, 0]])",
    "```010\n110```",
    "010\n110\n\n1 = on, 0 = off",
    "Title\n*****\n2 3\n.#.\n##.",
    "board = [\n    ['.', '#', '.'],  # top\n    ['#', '#', '.'],\n]",
    "[['', 'x', ''], ['x', 'x', ' ']]",
    "[\".#.\", \"##.\"]",
    "const rows = [\n  '010',\n  '110',\n];",
    "int b[2][3] = {\n\t{0,1,0}, // top\n\t{1,1,0} /** last **/\n};",
    "int b[2][3] =\n{\n\t{0,1,0},\n\t{1,1,0}\n};",
    "char b[] = { 0, 1, 0,\n             1, 1, 0 };",
    "boolean[][] b = new boolean[][] {{false, true, false}, {true, true, false}};",
    "int[][] b = new int[][]{{0,1,0},{1,1,0}};",
    "int[][] b = {new int[]{0,1,0}, new int[]{1,1,0}};",
    "String[] b = new String[]{\n  \".#.\",\n  \"##.\"\n};",
    "var b = new int[,] {{0,1,0},{1,1,0}};",
    "vector<vector<int>> b{{0,1,0},{1,1,0}};",
    "var b = [2][3]int{{0,1,0},{1,1,0}}",
    "'((0 1 0) (1 1 0))",
    "# old = [[1,1],[1,1]]\nb = [[0,1,0],[1,1,0]]\n// b = [[0,0],[0,0]]",
    "tensor([[0, 1, 0], [1, 1, 0]], device='cuda:0')",
    "[[0,1,0],\n #[1,1,1],\n [1,1,0]]",
    "n = len(g[0])\ng = [[0,1,0],[1,1,0]]\nprint(g[0][1])\nsolve(g, 0, 1)",
    "  1 2 3\n1 . * .\n2 * * .",
    "| | **1** | **2** | **3** |\n|---|---|---|---|\n| **1** | . | # | . |\n| **2** | # | # | . |",
    "0|1|0\n-|-|-\n1|1|0",
    "let b = vec![vec![0, 1, 0], vec![1, 1, 0]];",
    "b := [][]int{{0, 1, 0}, {1, 1, 0}}",
    "listOf(listOf(0, 1, 0), listOf(1, 1, 0))",
    "A = [0 1 0; 1 1 0];",
    "2×3 Matrix{Int64}:\n 0  1  0\n 1  1  0",
    "     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    1    1    0",
    "   0  1  2\n0  0  1  0\n1  1  1  0",
    ",0,1,2\n0,0,1,0\n1,1,1,0",
    "0.000000e+00 1.000000e+00 0.000000e+00\n1.000000e+00 1.000000e+00 0.000000e+00",
    "FALSE\tTRUE\tFALSE\nTRUE\tTRUE\tFALSE",
    "False  True False\n True  True False",
    "| 0 | 1 | 0 |\n|---|:-:|---|\n| 1 | 1 | 0 |",
    "|0|1|0|\n|-|-|-|\n|1|1|0|",
    "| | | |\n|---|---|---|\n|0|1|0|\n|1|1|0|",
    "|   | A | B | C |\n|---|---|---|---|\n| 1 |   | x |   |\n| 2 | x | x |   |",
    "| one | two | three |\n| --- | --- | --- |\n| 0 | 1 | 0 |\n| 1 | 1 | 0 |",
    "+---+---+---+\n|   | X |   |\n+---+---+---+\n| X | X |   |\n+---+---+---+",
    "     0   1   2\n   +---+---+---+\n 0 | O | X | O |\n   +---+---+---+\n 1 | X | X | O |\n   +---+---+---+",
    "-------------\n| . | # | . |\n-------------\n| # | # | . |\n-------------",
    " . | # | .\n---+---+---\n # | # | .",
    "+---+\n|.#.|\n|##.|\n+---+",
    "┌───┬───┬───┐\n│ ○ │ ● │ ○ │\n├───┼───┼───┤\n│ ● │ ● │ ○ │\n└───┴───┴───┘",
    "2 3\n.#.\n##.\n0 0\n",
    "$$\nA = \\begin{pmatrix}\n0 & 1 & 0 \\\\\n1 & 1 & 0\n\\end{pmatrix}\n$$",
    "board:\n  - [0, 1, 0]\n  - [1, 1, 0]",
    "rows = \"\"\"\n.#.\n##.\n\"\"\"",
    "-----\n.#.\n##.\n-----",
    "Size: (2, 3)\n010\n110",
    "[ ][x][ ]\n[x][x][ ]",
    "Here is my board:\n\n```text\n.#.\n##.\n```\n\nThank you!",
    "### Level 4\n.#.\n##.",
    "Level 4 (2x3)\n=============\n.#.\n##.",
    "Level 100\n---------\n.#.\n##.",
    "Level 100\n.#.\n##.",
    "Start at (1, 1)\n.#.\n##.",
    "```csv\n0,1,0\n1,1,0\n```",
    "0E+00,1,0\n1.00E+00,1,0",
    "> .#.\n> ##.",
    "'.#.',\n'##.',",
    "2x3\n.#.\n##.",
    "3 × 2\n010\n110",
    "2x3\n2 3\n.#.\n##.",
    "2 3\n[[0,1,0],[1,1,0]]",
    ".#./##.",
    "`010/110`",
    "010,110",
    "010 110",
    "0,1,0; 1,1,0",
    ".O.\nOO.",
    "OXO\nXXO",
    "-x-\nxx-",
    "░█░\n██░",
    "⬜\u{fe0f}⬛\u{fe0f}⬜\u{fe0f}\n⬛\u{fe0f}⬛\u{fe0f}⬜\u{fe0f}",
    "⬛🟨⬛\n🟨🟨⬛",
    "0\u{a0}1\u{a0}0\n1\u{a0}1\u{a0}0",
];

#[test]
fn every_pasted_form_reads_as_the_clean_grid() {
    let formats = [Format::FIGURE, HOLES, CLUES, MAP, DIGITS, MARKED];
    let cases = PASTED.iter().flat_map(|&file| formats.map(|format| (format, file, "2x3 .#./##.")));
    assert_readings(None, &cases.collect::<Vec<_>>());
}

#[test]
fn a_damaged_array_or_table_is_refused() {
    let deep = "[".repeat(100_000);
    assert_readings(
        None,
        &[
            (HOLES, "[[0,1],[1,2]]", "line 1, column 11: '2' is not a cell"),
            (HOLES, "[[0,1],[1,10]]", "line 1, column 11: \"10\" is not one cell"),
            (HOLES, "[[0 1 ... 1]\n [0 1 ... 1]]", "line 1, column 7: \"...\" is not one cell"),
            (HOLES, "[[0,1],\n[1]]", "line 2, column 2: this row has 1 cell"),
            (HOLES, "[[0,1],\n[1,1]", "line 3, column 1: the array is cut short"),
            (HOLES, "[[0,1]]*3", "line 1, column 8: '3' is not a cell"),
            (HOLES, "{\"b\":[[0,1],[1,1]],\"torus\":true}", "line 1, column 28: the brackets"),
            (HOLES, "[[0,1],[1,1]]\nstart = [0, 1]", "line 2, column 1: another grid"),
            (
                HOLES,
                "[[0,1],[1,1]]\nassert f([[1,0],[0,0]]) == 3",
                "line 2, column 1: another grid",
            ),
            (HOLES, "  A B\n1 # .\n2 . #\n4 # #", "line 4, column 1: row 4 follows row 2"),
            (Format::FIGURE, "[[1,1,0],[1,0]]", "line 1, column 11: this row has 2 cells"),
            (Format::FIGURE, "|1|1|0|\n|1|0|", "line 2, column 6: this row has 2 cells"),
            (DIGITS, "1 2 3 4\n1 2 0 0\n2 0 1 1", "line 1, column 7: '4' is not a cell"),
            (MAPS, "[[0,1],[1,1]]", "line 1, column 1: this map has no partner"),
            (HOLES, &deep, "line 1, column 17: the brackets"),
            (HOLES, "| | |\n|---|---|\n|x| |", "line 1, column 3: with no size line, this could"),
        ],
    );
}

#[test]
fn labels_and_frames_are_told_from_cells() {
    assert_readings(
        None,
        &[
            (HOLES, "x|x|x\n |x|x\n |x| ", "3x3 ###/.##/.#."),
            (HOLES, " |x| \nx|x|x", "line 2, column 1: the cells are not all set apart"),
            (HOLES, ",0,1\n0,1,0\n1,1,1", "2x2 #./##"),
            (HOLES, "| 0 | 1 |\n| 0 | 0 |\n| 1 | 1 |", "3x2 .#/../##"),
            (DIGITS, "[0, 1, 2]\n[1, 1, 0]", "2x3 .#2/##."),
            (DIGITS, "[[1,2,3]]", "1x3 #23"),
            (DIGITS, "1 2 3 4", "line 1, column 7: '4' is not a cell"),
            (DIGITS, "014\n000", "line 1, column 3: '4' is not a cell"),
            (DIGITS, "2x3\n30_\n0_1", "2x3 3._/._#"),
            (HOLES, "int b[2][3] = {1,1,0,0,1,0};", "line 1, column 15: the brackets"),
            (MARKED, "OOOO\nOO..", "2x4 ####/##.."),
            (HOLES, "|---|\n|--x|", "2x3 .../..#"),
            (HOLES, "|TRUE|\n|FALSE|", "2x1 #/."),
            (HOLES, "  A B\nXX\n..", "line 2, column 1: "),
            (HOLES, "2x1\n1\n0", "2x1 #/."),
            (CLUES, "2;2\n?;\n;\n\n", "2x2 ?./.."),
            (Format::FIGURE, ",\n\n,x\n\nx,x", "3x2 ../.#/##"),
            (Format::FIGURE, "□\n□□", "line 2, column 2: this row has 2 cells"),
        ],
    );
}

#[test]
fn a_map_may_have_its_numbers_written_in() {
    assert_readings(
        None,
        &[
            (MAP, "*10\n221\n1*1", "3x3 #../.../.#."),
            (MAP, "1221\n1**1", "2x4 ..../.##."),
            (MAP, "0000\n0111\n01M1", "3x4 ..../..../..#."),
            (MAP, "2 3\n💣 1 .\n1 1 .", "2x3 #../..."),
            (MAP, "2 2\n1 0\n0 1", "2x2 #./.#"),
            (MAPS, "X1\n11\n\n.X\nX.", "2x2 #./.. .#/#."),
            (MAP, "*10\n210", "line 2, column 1: this cell says 2, but has 1 black cell around"),
            (MAP, "012\n012\n000", "line 1, column 3: '2' is not a cell"),
            (HOLES, "*1\n11", "line 1, column 2: '1' follows '*'"),
        ],
    );
}

#[test]
fn a_refusal_shows_no_binary_rubbish() {
    for file in [&b"GIF89a\x10\0\xf7\x80"[..], b"PK\x03\x04\x14", b"##\n#\xfe\x01"] {
        let message = reading(file, Format::BOARD, None);
        assert!(message.contains("this is not UTF-8") && message.is_ascii(), "{message}");
    }
}
