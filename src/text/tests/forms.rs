//! Every way to save a grid gives that grid.

use super::*;
use crate::grid::vector::on_every_level;
use crate::random::Random;
use crate::testing::EDGE_WIDTHS;

/// A pipe that delivers a few bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

/// Writes rows of `#`, `.` and other symbols in a form chosen at random.
fn saved(random: &mut Random, rows: &[String], height: usize, format: Format) -> Vec<u8> {
    let width = rows[0].len();
    let black = pick(random, &["#", "#", "X", "x", "*", "1", "■"]);
    let separator = pick(random, &["", "", "", " ", "  ", "\t", ",", ";", ", "]);
    let is_sheet = width > 1 && !separator.trim_matches(' ').is_empty();
    let white = pick(random, &[".", ".", "0", "□", if is_sheet { "" } else { "." }]);
    let quote = if is_sheet { pick(random, &["", "", "\""]) } else { "" };
    let indent = pick(random, &["", "", "  ", if is_sheet || width == 1 { " " } else { "\t" }]);
    let (trail, ending) = (pick(random, &["", "", " "]), pick(random, &["\n", "\n", "\r\n", "\r"]));
    // Without a size line, a narrow row of digits is a size, and wide gaps could be white cells.
    let has_size = width < 8 || separator == "  " && !rows[0].contains('.') || random.coin();

    let mut lines = vec![String::new(); random.below(2)];
    if has_size {
        lines.extend(random.coin().then(|| "Problem 7, <b>again</b>".into()));
        lines.push(format!(
            "{indent}{height}{}{width}{trail}",
            if is_sheet { separator } else { " " }
        ));
    }
    for (index, row) in rows.iter().enumerate() {
        lines.extend((index == height && random.coin()).then(String::new));
        let is_short =
            format.ragged && !has_size && index > 0 && row.contains('#') && random.coin();
        let cells =
            if is_short { row.trim_end_matches('.') } else { row }.chars().map(|cell| match cell {
                '#' => format!("{quote}{black}{quote}"),
                '.' => format!("{quote}{white}{quote}"),
                third => third.into(),
            });
        lines.push(format!("{indent}{}{trail}", cells.collect::<Vec<_>>().join(separator)));
    }
    let text = lines.join(ending) + &ending.repeat(random.below(3));
    let utf16 = || ["\u{feff}", &text].concat().encode_utf16().collect::<Vec<_>>().into_iter();
    match random.below(8) {
        0 => ["\u{feff}", &text].concat().into_bytes(),
        1 => utf16().flat_map(u16::to_le_bytes).collect(),
        2 => utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

#[test]
fn every_form_reads_as_the_clean_file_on_every_back_end() {
    let mut random = Random::new(1);
    on_every_level(|| {
        for width in EDGE_WIDTHS.into_iter().chain([20, 21, 22, 43, 5000]) {
            for _ in 0..if width < 100 { 150 } else { 12 } {
                let formats =
                    [(Format::FIGURE, "#."), (PAIR, "#."), (CLUES, "##..?"), (MARKED, "###...aZ")];
                let (format, symbols) = pick(&mut random, &formats);
                let height = 2 + random.below(5);
                let row = |_| {
                    let plain = pick(&mut random, &[symbols, symbols, symbols, "#", "."]);
                    (0..width).map(|_| char::from(pick(&mut random, plain.as_bytes()))).collect()
                };
                let mut rows: Vec<String> = (0..height * format.layout.grids()).map(row).collect();
                rows[height - 1].replace_range(..1, "#");
                let file = saved(&mut random, &rows, height, format);
                let grids: Vec<_> = rows.chunks(height).map(|rows| rows.join("/")).collect();
                let found =
                    reading(Trickle(&file, pick(&mut random, &[1, 7, 1 << 20])), format, None);
                let shown = String::from_utf8_lossy(&file);
                assert_eq!(found, format!("{height}x{width} {}", grids.join(" ")), "{shown:?}");
            }
        }
    });
}

#[test]
fn a_stray_byte_is_found_at_every_place_on_every_back_end() {
    on_every_level(|| {
        for (width, ending) in [(1, "\n"), (63, "\r\n"), (64, "\n"), (65, "\n"), (130, "\r\n")] {
            let row = "#.".repeat(width)[..width].to_owned();
            for col in 0..width {
                let mut rows = vec![row.clone(); 9];
                rows[7].replace_range(col..=col, "o");
                let file = format!("9 {width}{ending}{}{ending}", rows.join(ending));
                let expected = format!("line 9, column {}: 'o' is not a cell", col + 1);
                assert!(reading(file.as_bytes(), Format::BOARD, None).starts_with(&expected));
            }
        }
    });
}

#[test]
fn a_figure_may_widen_row_by_row() {
    let text: String = (1..=400).map(|width| "#".repeat(width) + "\n").collect();
    let triangle = Grid::from_fn(Size::of(400, 400), |cell| cell.col <= cell.row).unwrap();
    assert_eq!(text.parse::<Grid>().unwrap(), triangle);
}

#[test]
fn rows_past_the_text_that_is_held_are_read_and_blamed_alike() {
    let rows = |cell: &str| format!("{}\n", [cell; 100].join(&" ".repeat(100))).repeat(1000);
    let (black, white) = (rows("#"), rows("."));
    let grid = read(format!("{black}{white}").as_bytes(), Format::BOARD, None).unwrap().grid;
    assert_eq!(grid, Grid::from_fn(Size::of(2000, 100), |cell| cell.row < 1000).unwrap());
    let mixed = format!("{black}{}{white}", rows("X"));
    assert!(reading(mixed.as_bytes(), Format::BOARD, None).starts_with("line 1001, column 1: 'X'"));
}

#[test]
fn rows_that_are_apart_read_as_their_text_does() {
    let mut random = Random::new(2);
    for width in EDGE_WIDTHS.into_iter().chain([5000]) {
        for (format, symbols) in [(HOLES, "#._"), (PAIR, "X."), (MARKED, "#.a"), (MAP, "O.")] {
            let mut row =
                |_| (0..width).map(|_| char::from(pick(&mut random, symbols.as_bytes()))).collect();
            let mut rows: Vec<String> = (0..300).map(&mut row).collect();
            let size = size_of_rows(&rows, format).unwrap();
            let text = format!("{} {width}\n{}", size.height(), rows.join("\n"));
            let apart = read_rows(&rows, size, format, None).unwrap();
            assert_eq!(summary(&apart), reading(text.as_bytes(), format, None));
            rows[150] = " ".repeat(width);
            let refusal = read_rows(&rows, size, format, None).unwrap_err().to_string();
            assert!(refusal.starts_with("row 151: ' ' is not a cell"), "{refusal}");
        }
    }
}
