mod drawing;
mod strokes;

use ::image::ImageFormat::{Jpeg, Png};
use ::image::{RgbImage, imageops};
use drawing::*;

use super::*;
use crate::Cell;
use crate::image::Foreground::{Bright, Dark, Distinct, Figure};
use crate::random::Random;

const BOARD: &str = "#..#./.##../#...#/..#.#";

fn grid(rows: &str) -> Grid {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    Grid::from_fn(Size::of(rows.len(), rows[0].len()), |at| rows[at.row][at.col] == b'#').unwrap()
}

fn read_file(file: &[u8], foreground: Foreground, cells: Option<&str>) -> Result<Grid, Doubt> {
    let choices = Choices { cells: cells.map(|cells| cells.parse().unwrap()), invert: false };
    match read(file, foreground, choices) {
        Ok((grid, _)) => Ok(grid),
        Err(Fault::Doubt(doubt)) => Err(doubt),
        Err(other) => panic!("{other:?}"),
    }
}

fn seen(picture: &RgbImage, foreground: Foreground) -> Result<Grid, Doubt> {
    read_file(&encoded(picture, Png), foreground, None)
}

fn told(picture: &RgbImage, foreground: Foreground, cells: &str) -> Result<Grid, Doubt> {
    read_file(&encoded(picture, Png), foreground, Some(cells))
}

#[test]
fn boards_are_read_in_any_style_and_scale() {
    let mut random = Random::new(1);
    for round in 0..60 {
        let mut board = Grid::white(Size::of(4 + random.below(5), 4 + random.below(5)));
        random.fill(&mut board, 0.45);
        let (pitch, margin) = (14.0 + random.below(200) as f32 / 10.0, random.below(30) as f32);
        let vivid = [[255, 220, 0], [240, 50, 50], [60, 220, 90], [70, 160, 255]][random.below(4)];
        let (style, foreground) = [
            (Style { black: vivid, roundness: 0.0, ..GAME }, Bright),
            (Style { black: vivid, roundness: 1.0, ..GAME }, Bright),
            (Style { black: vivid, white: [200; 3], between: WHITE, page: WHITE, ..GAME }, Bright),
            (Style { black: WHITE, gap: 0.0, roundness: 0.0, ..GAME }, Bright),
            (Style { black: vivid, ..PAPER }, Distinct),
            (Style { black: [30; 3], page: [40, 110, 60], ..PAPER }, Dark),
        ][round % 6];
        let style = Style { pitch, margin, ..style };
        let picture = style.draw(&board);
        let picture = if random.coin() { titled(&picture, style.page) } else { picture };
        let format = if random.coin() { Jpeg } else { Png };
        let read = read_file(&encoded(&picture, format), foreground, None);
        assert_eq!(read, Ok(board), "round {round}: {format:?} {style:?}");
    }
}

#[test]
fn a_jpeg_of_steeply_shaded_lamps_is_read_unless_one_is_marked() {
    let board = grid(BOARD);
    for pitch in [41.0, 70.0, 195.0] {
        let style = Style { pitch, gap: 0.12 * pitch, roundness: 1.0, ..GAME };
        let mut picture = style.shaded(&board);
        assert_eq!(read_file(&encoded(&picture, Jpeg), Bright, None), Ok(board.clone()), "{pitch}");
        let middle = (style.margin + pitch / 2.0) as u32;
        fill(&mut picture, [middle, middle, 3, 3], BLACK);
        let marked = Doubt::Marked { size: board.size(), cell: Cell::new(0, 0) };
        assert_eq!(read_file(&encoded(&picture, Jpeg), Bright, None), Err(marked), "{pitch}");
    }
}

#[test]
fn a_first_row_of_one_colour_counts_where_shading_parts_the_rows() {
    let board = grid("######/#.##.#/#.###./######/.#####/###.##/#.####/##.###");
    let mut picture =
        Style { pitch: 37.0, gap: 0.0, roundness: 0.0, margin: 50.0, ..GAME }.draw(&board);
    for (_, y, pixel) in picture.enumerate_pixels_mut().filter(|at| at.2.0 != GAME.page) {
        pixel.0 = pixel.0.map(|channel| channel.saturating_sub(((y - 50) % 37) as u8));
    }
    assert_eq!(seen(&picture, Bright), Ok(board));
}

#[test]
fn small_lamps_are_read_only_if_all_of_them_show() {
    let lamps = Style { pitch: 40.0, gap: 24.0, roundness: 1.0, ..GAME };
    assert_eq!(seen(&lamps.draw(&grid(BOARD)), Bright), Ok(grid(BOARD)));
    assert!(seen(&Style { white: GAME.page, ..lamps }.draw(&grid(BOARD)), Bright).is_err());
}

#[test]
fn dark_squared_paper_may_run_to_the_edge() {
    let blueprint = Style { black: WHITE, white: [20, 60, 130], margin: 0.0, ..PAPER };
    let paper = blueprint.draw(&grid("......../......../..###.../...###../......../........"));
    let cut = imageops::crop_imm(&paper, 13, 13, 134, 94).to_image();
    assert_eq!(seen(&cut, Figure), Ok(grid("....../.###../..###./......")));
}

#[test]
fn a_figure_is_what_differs_from_the_background() {
    let figure = grid("###..../#.##.../..###../.......");
    let trimmed = grid("###../#.##./..###");
    assert_eq!(seen(&PAPER.draw(&figure), Figure), Ok(figure.clone()));
    let chalk = Style { black: WHITE, white: [20, 60, 40], page: [20, 60, 40], ..PAPER };
    assert_eq!(seen(&chalk.draw(&figure), Figure), Ok(figure.clone()));
    assert_eq!(seen(&Style { gap: 0.0, ..PAPER }.draw(&figure), Figure), Ok(trimmed));

    let islands = grid("##...../#.#..../###..../......./......#");
    for between in [WHITE, BLACK] {
        let style = Style { between, black: BLACK, ..PAPER };
        assert_eq!(seen(&style.draw(&islands), Figure), Ok(islands.clone()));
    }
}

#[test]
fn a_figure_with_no_lines_is_not_rounded_to_larger_cells() {
    let style = Style { gap: 0.0, pitch: 26.4, margin: 60.0, ..PAPER };
    let notched = "####../####.#/######/######/######/######";
    for figure in [notched, ".#../..../..##/..##/####/####"].map(grid) {
        let read = seen(&style.draw(&figure), Figure);
        assert!(read == Ok(figure) || read == Err(Doubt::NoGrid), "{read:?}");
    }
}

#[test]
fn black_and_white_is_one_pixel_a_cell_unless_its_blocks_are_large() {
    let board = grid("...../.#.#./..##./.....");
    let blocks = |side: u8| Style { pitch: side.into(), ..BLOCKS }.draw(&board);
    assert_eq!(seen(&blocks(1), Bright), Ok(board.clone()));
    assert_eq!(seen(&blocks(7), Bright).unwrap().size(), Size::of(28, 35));
    assert_eq!(told(&blocks(7), Bright, "4x5"), Ok(board.clone()));
    assert_eq!(seen(&blocks(8), Bright), Ok(board.clone()));
    assert_eq!(seen(&blocks(8), Figure), Ok(board.clone()));
    assert_eq!(told(&blocks(8), Bright, "32x40").unwrap().count(), 4 * 64);
    assert_eq!(told(&blocks(8), Bright, "3x3"), Err(Doubt::NotThese(Size::of(3, 3))));

    let oblongs = imageops::resize(&blocks(1), 5 * 20, 4 * 12, imageops::Nearest);
    assert_eq!(seen(&oblongs, Bright), Ok(board.clone()));

    let black = RgbImage::new(40, 24);
    assert_eq!(seen(&black, Bright).unwrap().count(), 40 * 24);
    assert_eq!(told(&black, Bright, "1x2"), Ok(grid("##")));

    let mut random = Random::new(2);
    for density in [0.02, 0.1, 0.5, 0.97] {
        let mut noise = Grid::white(Size::of(70, 129));
        random.fill(&mut noise, density);
        assert_eq!(seen(&Style { pitch: 1.0, ..BLOCKS }.draw(&noise), Figure), Ok(noise));
    }
}

#[test]
fn a_cell_of_a_third_sort_is_refused() {
    let (size, cell) = (Size::of(4, 5), Cell::new(1, 3));
    for third in [[0, 170, 90], [95, 95, 115], GAME.page] {
        let mut picture = GAME.draw(&grid(BOARD));
        fill(&mut picture, [83, 35, 20, 20], third);
        assert_eq!(seen(&picture, Bright), Err(Doubt::ThirdColour { size, cell }), "{third:?}");
    }
    let mut picture = PAPER.draw(&grid(BOARD));
    fill(&mut picture, [82, 38, 2, 11], BLACK);
    assert_eq!(seen(&picture, Figure), Err(Doubt::Marked { size, cell }));
    assert_eq!(told(&picture, Figure, "4x5"), Err(Doubt::Marked { size, cell }));
}

#[test]
fn like_marks_are_the_black_cells() {
    let mut picture = PAPER.draw(&grid("...../...../...../....."));
    for Cell { row, col } in grid(BOARD).black_cells() {
        fill(&mut picture, [20 + 20 * col as u32, 20 + 20 * row as u32, 7, 7], BLACK);
    }
    assert_eq!(seen(&picture, Distinct), Ok(grid(BOARD)));
}

#[test]
fn a_board_whose_edge_is_in_doubt_is_refused() {
    let picture = GAME.draw(&grid(BOARD));
    for height in 86..98 {
        let cut = imageops::crop_imm(&picture, 0, 0, picture.width(), height).to_image();
        assert_eq!(seen(&cut, Bright), Err(Doubt::CutOff), "{height}");
        let mut covered = picture.clone();
        fill(&mut covered, [0, height, picture.width(), 40], [40, 90, 200]);
        assert!(seen(&covered, Bright).is_err(), "{height}");
    }
    let paper = PAPER.draw(&grid("......./..###../.####../.###..."));
    for height in 78..90 {
        let cut = imageops::crop_imm(&paper, 0, 0, paper.width(), height).to_image();
        assert_eq!(seen(&cut, Figure), Err(Doubt::CutOff), "{height}");
    }

    for offset in [144, 155] {
        let mut two = RgbImage::from_pixel(300, picture.height(), ::image::Rgb(GAME.page));
        [0, offset].into_iter().for_each(|left| imageops::replace(&mut two, &picture, left, 0));
        assert!(seen(&two, Bright).is_err(), "{offset}");
    }

    // The lights that are off cannot be told from the page.
    let unseen = Style { white: GAME.page, margin: 40.0, ..GAME }.draw(&grid(BOARD));
    assert_eq!(seen(&unseen, Bright), Err(Doubt::UnclearEdge));
    assert_eq!(told(&unseen, Bright, "4x5"), Ok(grid(BOARD)));

    let wrong = Doubt::OtherSize { found: Size::of(4, 5), given: Size::of(5, 4) };
    assert_eq!(told(&picture, Bright, "5x4"), Err(wrong));
}

#[test]
fn colours_in_doubt_are_refused_until_the_cells_are_given() {
    let size = Size::of(4, 5);
    let signals = Style { black: [0, 200, 0], white: [220, 0, 0], ..GAME }.draw(&grid(BOARD));
    assert_eq!(seen(&signals, Bright), Err(Doubt::WhichColour(size)));
    assert_eq!(told(&signals, Bright, "4x5"), Ok(grid(BOARD)));

    let rescaled = Style { pitch: 20.4, ..BLOCKS }.draw(&grid(BOARD));
    assert_eq!(seen(&rescaled, Bright), Err(Doubt::WhichColour(size)));
    assert_eq!(told(&rescaled, Bright, "4x5"), Ok(grid(BOARD)));

    let dark = GAME.draw(&Grid::white(size));
    assert_eq!(seen(&dark, Bright), Err(Doubt::OneColour(size)));
    assert_eq!(told(&dark, Bright, "4x5"), Ok(Grid::white(size)));
}

#[test]
fn what_was_found_is_data_and_words() {
    let file = encoded(&titled(&GAME.draw(&grid(BOARD)), GAME.page), Png);
    let found = |invert| read(&file, Bright, Choices { cells: None, invert }).unwrap().1;
    let Area { left, top, width, height } = found(false).area;
    assert_eq!([left, top, width, height].map(f32::round), [9.0, 36.0, 120.0, 96.0]);
    assert_eq!((found(false).black, found(true).black), (Some(GAME.black), Some(GAME.white)));
    assert_eq!(
        [false, true].map(|invert| found(invert).to_string()),
        [
            "read 4 × 5 cells of 24 pixels, with the 8 lighter ones as lit",
            "read 4 × 5 cells of 24 pixels, with the 12 darker ones as lit",
        ]
    );
}

#[test]
fn a_jpeg_is_read_as_a_viewer_turns_it() {
    let upright = GAME.draw(&grid(BOARD));
    let mirrored = imageops::flip_horizontal(&upright);
    // As each of Exif's orientations from 1 to 8 stores the picture.
    let stored = [
        upright.clone(),
        mirrored.clone(),
        imageops::rotate180(&upright),
        imageops::flip_vertical(&upright),
        imageops::rotate270(&mirrored),
        imageops::rotate270(&upright),
        imageops::rotate90(&mirrored),
        imageops::rotate90(&upright),
    ];
    for (orientation, picture) in (1..).zip(stored) {
        let exif = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let plain = encoded(&picture, Jpeg);
        let file = [&plain[..2], exif, &[orientation], &[0; 6], &plain[2..]].concat();
        assert_eq!(read_file(&file, Bright, None), Ok(grid(BOARD)), "{orientation}");
    }
}

#[test]
fn a_jpeg_that_is_cut_short_is_refused() {
    let file = encoded(&GAME.draw(&grid(BOARD)), Jpeg);
    for length in [3, 100, file.len() / 2, file.len() - 2] {
        let fault = read(&file[..length], Bright, Choices::default()).unwrap_err();
        assert!(matches!(fault, Fault::Damaged(reason) if reason == "it is cut short"));
    }
}
