//! The writer against a cell at a time.

use std::io::Write;

use super::*;
use crate::Cell;
use crate::grid::vector::on_every_level;
use crate::random::Random;
use crate::testing::{EDGE_WIDTHS, random_grid};

fn written(style: Style, write: impl FnOnce(&mut Writer) -> std::io::Result<()>) -> String {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text, style);
    write(&mut writer).and_then(|()| writer.flush()).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn every_back_end_writes_each_cell_and_reads_it_back() {
    let mut random = Random::new(1);
    on_every_level(|| {
        for (height, width) in EDGE_WIDTHS.map(|width| (90, width)).into_iter().chain([
            (3, 40_000),
            (2, 140_000),
            (20_000, 2),
        ]) {
            let [grid, over] =
                [0.5, 0.2].map(|density| random_grid(&mut random, height, width, density));
            let symbol = |cell: Cell| {
                if over.get(cell) { 'B' } else { ['.', 'A'][usize::from(grid.get(cell))] }
            };
            let rows: Vec<String> = (0..height)
                .map(|row| (0..width).map(|col| symbol(Cell { row, col })).collect())
                .collect();
            let layers = |style| written(style, |out| out.layers(&grid, &over, *b".AB"));
            assert_eq!(layers(Style::Plain), rows.join("\n") + "\n");
            assert_eq!(format!("[{}]", layers(Style::Json)), serde_json::to_string(&rows).unwrap());
            for separator in ["\n", "\r\n", " ", " \n\n"] {
                let read = Tokens::new(rows.join(separator).as_bytes())
                    .layers(grid.size(), *b".AB")
                    .unwrap();
                assert_eq!(read, [grid.zip(&over, |a, b| a & !b), over.clone()]);
            }
        }
    });
}

#[test]
fn colour_wraps_each_run() {
    let coloured = written(Style::Coloured, |out| out.text_row(b"AA.B"));
    assert_eq!(coloured, "\x1b[1;34mAA\x1b[0m\x1b[2m.\x1b[0m\x1b[1;33mB\x1b[0m\n");
}

/// These go eight to a vector, both ways.
#[test]
fn short_rows_are_written_and_read_back_and_no_stray_is_missed() {
    let mut random = Random::new(2);
    on_every_level(|| {
        for (width, density) in (1..=9).flat_map(|width| [0.0, 0.5, 1.0].map(|it| (width, it))) {
            let grid = random_grid(&mut random, 1203, width, density);
            let symbol = |row, col| if grid.get((row, col)) { '#' } else { '.' };
            let rows: Vec<String> =
                (0..1203).map(|row| (0..width).map(|col| symbol(row, col)).collect()).collect();
            let text = |style| written(style, |out| out.grid(&grid, *b".#"));
            assert_eq!(text(Style::Plain), rows.join("\n") + "\n");
            assert_eq!(format!("[{}]", text(Style::Json)), serde_json::to_string(&rows).unwrap());
            for ending in ["\n", "\r\n"] {
                let read = |text: &[u8]| Tokens::new(text).grid(grid.size(), *b".#").ok();
                let text = rows.join(ending).into_bytes();
                assert_eq!(read(&text).as_ref(), Some(&grid));
                for place in 500..500 + 8 * (width + ending.len()) {
                    let mut spoilt = text.clone();
                    spoilt[place] = b'?';
                    assert_eq!(read(&spoilt), None, "{width} {place}");
                }
            }
        }
    });
}
