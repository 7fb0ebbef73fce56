use super::*;
use crate::random::Random;
use crate::testing::random_grid;

fn svg(picture: &Picture) -> String {
    let mut text = Vec::new();
    picture.write_svg(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn a_title_stays_text() {
    let picture =
        Picture::new([Panel::new(Size::of(2, 2), Ink::White)]).titled("<script>&\x1b\u{ffff}");
    let svg = svg(&picture);
    assert!(
        svg.contains("&lt;script&gt;&amp;\u{fffd}\u{fffd}<") && !svg.contains("<script"),
        "{svg}"
    );
}

#[test]
fn each_pixel_of_a_large_board_has_its_topmost_ink() {
    let mut random = Random::new(1);
    let inks = [Ink::Black, Ink::Bright, Ink::Dim, Ink::Part(0), Ink::Part(1)];
    for (layers, width) in [(0, 1), (1, 63), (2, 65), (3, 130), (5, 77)] {
        let panel = |random: &mut Random, width| {
            let ground = Panel::new(Size::of(9, width), Ink::White);
            inks[..layers]
                .iter()
                .fold(ground, |panel, &ink| panel.fill(random_grid(random, 8, width, 0.3), ink))
        };
        for panels in [
            vec![panel(&mut random, width)],
            vec![panel(&mut random, 1), panel(&mut random, width)],
        ] {
            let mut file = Vec::new();
            pixels::write_png(&panels, &mut file).unwrap();
            let image = image::load_from_memory(&file).unwrap().into_rgb8();
            let last = panels.last().unwrap();
            for cell in last.size.cells() {
                let pixel = image.get_pixel(cell.col as u32, image.height() - 9 + cell.row as u32);
                assert_eq!(pixel.0, last.ink(cell).rgb());
            }
        }
    }
}

#[test]
fn the_images_in_an_svg_make_up_the_board() {
    use base64::prelude::*;
    for (height, width) in [(2100, 2113), (3, 40_000), (40_000, 3)] {
        let cells = random_grid(&mut Random::new(3), height - 1, width - 1, 0.5);
        let size = Size::of(height, width);
        let svg =
            svg(&Picture::new([Panel::new(size, Ink::White).fill(cells.clone(), Ink::Black)]));
        let (mut drawn, mut corner) = (crate::Grid::white(size), None);
        for element in svg.lines().filter(|line| line.starts_with("<image")) {
            // Every second word between quotes is a value: the box first, and the PNG last.
            let values: Vec<&str> = element.split('"').skip(1).step_by(2).collect();
            let [x, y, across, down] = [0, 1, 2, 3].map(|at| values[at].parse::<f64>().unwrap());
            let png = BASE64_STANDARD.decode(values[6].split_once(',').unwrap().1).unwrap();
            let image = image::load_from_memory(&png).unwrap().into_rgb8();
            assert!(image.width().max(image.height()) <= 32_767 && element.len() < 5_000_000);
            let &mut [left, top] = corner.get_or_insert([x, y]);
            let first_col = ((x - left) / across * f64::from(image.width())).round() as usize;
            let first_row = ((y - top) / down * f64::from(image.height())).round() as usize;
            for (col, row, pixel) in image.enumerate_pixels() {
                let cell = (first_row + row as usize, first_col + col as usize);
                assert_eq!(pixel.0 == Ink::Black.rgb(), cells.get(cell));
                drawn.set(cell, true);
            }
        }
        assert_eq!(drawn.count(), size.area());
    }
}

#[test]
fn a_long_puzzle_is_held_in_short_runs_of_text() {
    let json = format!(r#"{{"title":"{}"}}"#, "é<".repeat(800_000));
    let svg = svg(&Picture::default().holding(json.clone()));
    assert!(svg.split('<').all(|run| run.len() < 3_000_000));
    let read = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert!(read(&embedded::from_svg(svg.as_bytes()).unwrap()) == read(&json));
}

#[cfg(feature = "raster")]
#[test]
fn a_small_png_shows_its_tiles() {
    let cells = random_grid(&mut Random::new(2), 3, 5, 0.5);
    let mut file = Vec::new();
    Picture::new([Panel::new(cells.size(), Ink::White).fill(cells.clone(), Ink::Black)])
        .write_png(&mut file)
        .unwrap();
    let image = image::load_from_memory(&file).unwrap().into_rgb8();
    for cell in cells.size().cells() {
        let [x, y] = [cell.col, cell.row].map(|index| 2 * (24 + 20 + 40 * index as u32));
        assert_eq!(
            image.get_pixel(x, y).0,
            if cells.get(cell) { Ink::Black } else { Ink::White }.rgb()
        );
    }
}

#[test]
fn inks_that_meet_differ_in_grey() {
    let grey = |ink: Ink| {
        let [red, green, blue] = ink.rgb().map(f64::from);
        0.3 * red + 0.59 * green + 0.11 * blue
    };
    let halves = (Ink::Part(0), Ink::Part(1));
    for (a, b) in [
        halves,
        (Ink::White, Ink::Bright),
        (Ink::Bright, Ink::Dim),
        (Ink::White, Ink::Unknown),
        (Ink::Bright, Ink::Accent),
    ] {
        assert!((grey(a) - grey(b)).abs() > 35.0, "{a:?} and {b:?}");
    }
}

#[test]
fn a_sheet_has_a_limit() {
    let mut sheet = Picture::default();
    let mut add = || sheet.add(Picture::new([Panel::new(Size::of(2, 2), Ink::White)]), "1");
    assert_eq!(std::iter::from_fn(|| add().ok()).count() as u64, Picture::MAX_BOARDS);
}

/// WCAG's ratio of two colours' relative luminances: in colour, or in a printer's greys if that is less.
#[cfg(feature = "raster")]
fn contrast(a: [u8; 3], b: [u8; 3]) -> f64 {
    let linear = |part: u8| match f64::from(part) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    let weighed =
        |parts: [f64; 3], weights: [f64; 3]| (0..3).map(|at| parts[at] * weights[at]).sum::<f64>();
    let in_colour = |colour: [u8; 3]| weighed(colour.map(linear), [0.2126, 0.7152, 0.0722]);
    let in_grey = |colour: [u8; 3]| linear(weighed(colour.map(f64::from), [0.3, 0.59, 0.11]) as u8);
    let ratio = |[a, b]: [f64; 2]| (a.max(b) + 0.05) / (a.min(b) + 0.05);
    ratio([a, b].map(in_colour)).min(ratio([a, b].map(in_grey)))
}

/// Measured on the pixels, so that a line too thin to reach its colour fails too.
#[cfg(feature = "raster")]
#[test]
fn the_line_between_two_cells_is_3_to_1_against_them() {
    use Ink::*;
    let shades = (1..=Ink::DARKEST).flat_map(|shade| [Warm(shade), Cool(shade)]);
    let inks = [Paper, White, Black, Unknown, Bright, Dim, Changed].into_iter();
    let inks: Vec<Ink> = inks.chain((0..Ink::PARTS).map(Part)).chain(shades).collect();
    // Each row has one ink in its even columns, and every ink in turn in the odd ones.
    let ink_at = |row: usize, col: usize| {
        inks[if col.is_multiple_of(2) { row } else { col / 2 } % inks.len()]
    };
    for (width, pitch) in [(2 * inks.len(), 16), (170, 6)] {
        let size = Size::of(inks.len(), width);
        let panel = inks.iter().fold(Panel::new(size, Paper), |panel, &ink| {
            panel.fill(
                crate::Grid::from_fn(size, |cell| ink_at(cell.row, cell.col) == ink).unwrap(),
                ink,
            )
        });
        let mut file = Vec::new();
        Picture::new([panel.on_squared_paper()]).write_png(&mut file).unwrap();
        let image = image::load_from_memory(&file).unwrap().into_rgb8();
        let scale = image.width() as usize / (48 + width * pitch);
        for cell in size.cells().filter(|cell| cell.col > 0) {
            let [x, y] = [cell.col * pitch, cell.row * pitch + pitch / 2];
            let [x, y] = [x, y].map(|at| (scale * (24 + at)) as u32);
            let sides = [cell.col - 1, cell.col].map(|col| ink_at(cell.row, col));
            let [left, right] = sides.map(|ink| contrast(image.get_pixel(x, y).0, ink.rgb()));
            // Between a dark cell and a light one, the line need only stand out from the light one.
            let is_mixed = sides[0].is_dark() != sides[1].is_dark();
            let ratio = if is_mixed { left.max(right) } else { left.min(right) };
            assert!(ratio >= 3.0, "{sides:?} at {pitch} pixels: {ratio}");
        }
    }
}
