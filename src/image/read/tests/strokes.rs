//! Writing in the cells, and lines between them.

use super::*;

const FIGURE: &str = "......./.###.../.####../..####./..#.##./.......";
const TRIMMED: &str = "###../####./.####/.#.##";
const LARGE: Style = Style { pitch: 40.0, margin: 21.0, ..PAPER };
const INK: [u8; 3] = [20, 20, 90];

/// The top left pixel of a cell in the style `LARGE`.
fn corner(cell: Cell) -> [u32; 2] {
    [cell.col, cell.row].map(|at| 21 + 40 * at as u32)
}

/// Draws each side of a figure's cells that `is_drawn` takes, given whether the figure goes on there.
fn outline(picture: &mut RgbImage, width: u32, is_drawn: fn(bool) -> bool) {
    let figure = grid(FIGURE);
    for cell @ Cell { row, col } in figure.black_cells() {
        let ([x, y], long) = (corner(cell).map(|at| at - width / 2), 40 + width);
        let sides = [
            ((row - 1, col), [x, y, long, width]),
            ((row + 1, col), [x, y + 40, long, width]),
            ((row, col - 1), [x, y, width, long]),
            ((row, col + 1), [x + 40, y, width, long]),
        ];
        for (_, line) in sides.into_iter().filter(|&(next, _)| is_drawn(figure.get(next))) {
            fill(picture, line, INK);
        }
    }
}

#[test]
fn a_figure_may_be_drawn_in_lines_alone() {
    let blank = Style { black: WHITE, ..LARGE };
    let (squared, plain) = (Style { between: [190; 3], ..blank }, Style { gap: 0.0, ..blank });
    let coloured = Style { black: [255, 230, 90], ..plain };
    for (style, rows) in [(squared, FIGURE), (plain, TRIMMED), (coloured, TRIMMED)] {
        let mut picture = style.draw(&grid(FIGURE));
        outline(&mut picture, 4, |goes_on| !goes_on);
        assert_eq!(seen(&picture, Figure), Ok(grid(rows)), "{style:?}");
    }
    let mut boxes = plain.draw(&grid(FIGURE));
    outline(&mut boxes, 1, |_| true);
    assert_eq!(seen(&boxes, Figure), Ok(grid(TRIMMED)));
    assert_eq!(seen(&squared.draw(&grid(FIGURE)), Figure), Err(Doubt::OneColour(Size::of(6, 7))));
}

#[test]
fn a_wall_is_refused_but_a_heavy_line_of_the_paper_is_not() {
    let (mut picture, cell) = (LARGE.draw(&grid(FIGURE)), Cell::new(2, 2));
    let [x, y] = corner(cell);
    fill(&mut picture, [x + 38, y, 4, 40], BLACK);
    assert_eq!(seen(&picture, Figure), Err(Doubt::Wall { size: Size::of(6, 7), cell }));
    assert_eq!(told(&picture, Figure, "6x7"), Ok(grid(FIGURE)));
    fill(&mut picture, [x + 38, 21, 4, 240], BLACK);
    assert_eq!(seen(&picture, Figure), Ok(grid(FIGURE)));
}

#[test]
fn a_small_mark_anywhere_in_a_cell_is_refused() {
    let (size, cell) = (Size::of(6, 7), Cell::new(3, 4));
    for [across, down] in [[19, 19], [9, 9], [28, 14], [12, 27]] {
        let (mut picture, [x, y]) = (LARGE.draw(&grid(FIGURE)), corner(cell));
        fill(&mut picture, [x + across, y + down, 2, 2], WHITE);
        assert_eq!(seen(&picture, Figure), Err(Doubt::Marked { size, cell }));
        assert_eq!(told(&picture, Figure, "6x7"), Err(Doubt::Marked { size, cell }));
    }
}

#[test]
fn a_marked_column_is_not_left_off_the_board() {
    let board = grid("...#./.##../#...#/..#.#");
    let mut picture =
        Style { pitch: 40.0, gap: 6.0, roundness: 1.0, margin: 23.0, ..GAME }.draw(&board);
    fill(&mut picture, [41, 41, 5, 5], WHITE);
    let marked = Doubt::Marked { size: board.size(), cell: Cell::new(0, 0) };
    assert_eq!(read_file(&encoded(&picture, Jpeg), Bright, None), Err(marked));
}

#[test]
fn a_keypad_is_no_board_until_its_cells_are_given() {
    let keys = grid("..#/..#/..#/..#");
    let mut picture = Style { pitch: 40.0, margin: 21.0, ..GAME }.draw(&keys);
    for (key, cell) in (0..).zip(keys.size().cells()) {
        let [x, y] = corner(cell);
        fill(&mut picture, [x + 12 + key % 4 * 5, y + 10, 3, 20], WHITE);
        fill(&mut picture, [x + 12, y + 10 + key % 3 * 8, 18, 3], WHITE);
    }
    assert_eq!(seen(&picture, Bright), Err(Doubt::Labelled(keys.size())));
    assert_eq!(told(&picture, Bright, "4x3"), Ok(keys));
}

#[test]
fn diagrams_of_what_each_cell_turns_are_passed_over() {
    let (board, grey) = (grid(BOARD), [150; 3]);
    let mut picture = Style { black: WHITE, white: [75; 3], page: [225; 3], ..LARGE }.draw(&board);
    for cell in board.size().cells() {
        let [x, y] = corner(cell).map(|at| at + 18);
        // A cross, without the arms that would leave the board.
        let [left, up, right, down] =
            [cell.col > 0, cell.row > 0, cell.col < 4, cell.row < 3].map(|is| 7 * u32::from(is));
        fill(&mut picture, [x - left, y, left + 5 + right, 5], grey);
        fill(&mut picture, [x, y - up, 5, up + 5 + down], grey);
    }
    assert_eq!(seen(&picture, Bright), Ok(board));
}
