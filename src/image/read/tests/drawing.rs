//! Pictures of boards, drawn for the tests.

use std::io::Cursor;

use ::image::{ImageFormat, RgbImage};

use crate::Grid;
use crate::image::Rgb;

pub const WHITE: Rgb = [255; 3];
pub const BLACK: Rgb = [0; 3];

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub pitch: f32,
    pub gap: f32,
    /// The radius of a tile's corners, as a share of half its side.
    pub roundness: f32,
    pub margin: f32,
    pub black: Rgb,
    pub white: Rgb,
    pub between: Rgb,
    pub page: Rgb,
}

pub const GAME: Style = Style {
    pitch: 24.0,
    gap: 4.0,
    roundness: 0.3,
    margin: 9.0,
    black: [255, 220, 0],
    white: [60, 60, 80],
    between: [12; 3],
    page: [12; 3],
};

pub const PAPER: Style = Style {
    pitch: 20.0,
    gap: 1.0,
    roundness: 0.0,
    margin: 13.5,
    black: [70, 130, 220],
    white: WHITE,
    between: [150; 3],
    page: WHITE,
};

pub const BLOCKS: Style = Style { gap: 0.0, margin: 0.0, black: BLACK, ..PAPER };

impl Style {
    /// Each pixel is the mean of four points.
    pub fn draw(self, grid: &Grid) -> RgbImage {
        let length = |cells: usize| (cells as f32 * self.pitch + 2.0 * self.margin).round() as u32;
        RgbImage::from_fn(length(grid.width()), length(grid.height()), |x, y| {
            let points = [[0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]];
            let colours = points.map(|[dx, dy]| self.colour(grid, [x as f32 + dx, y as f32 + dy]));
            ::image::Rgb(super::super::colour::mean(colours.into_iter()))
        })
    }

    /// The same, with less blue towards the rim of each black tile.
    pub fn shaded(self, grid: &Grid) -> RgbImage {
        let mut picture = self.draw(grid);
        for (x, y, pixel) in picture.enumerate_pixels_mut().filter(|at| at.2.0 == self.black) {
            let [dx, dy] = [x, y].map(|at| ((at as f32 - self.margin) / self.pitch).fract() - 0.5);
            pixel.0[2] = (300.0 * (0.5 - dx.hypot(dy))) as u8;
        }
        picture
    }

    fn colour(self, grid: &Grid, point: [f32; 2]) -> Rgb {
        let [x, y] = point.map(|place| place - self.margin);
        let within = |place: f32, cells: usize| {
            (-self.gap / 2.0..cells as f32 * self.pitch + self.gap / 2.0).contains(&place)
        };
        let half = (self.pitch - self.gap) / 2.0;
        let radius = self.roundness * half;
        let [dx, dy] = [x, y].map(|place| {
            ((place.rem_euclid(self.pitch) - self.pitch / 2.0).abs() - half + radius).max(0.0)
        });
        if !within(x, grid.width()) || !within(y, grid.height()) {
            self.page
        } else if dx.hypot(dy) > radius {
            self.between
        } else if grid.get(((y / self.pitch) as usize, (x / self.pitch) as usize)) {
            self.black
        } else {
            self.white
        }
    }
}

pub fn fill(picture: &mut RgbImage, [left, top, width, height]: [u32; 4], colour: Rgb) {
    let patch = RgbImage::from_pixel(width, height, ::image::Rgb(colour));
    ::image::imageops::replace(picture, &patch, left.into(), top.into());
}

/// The picture below a line of strokes like letters.
pub fn titled(picture: &RgbImage, page: Rgb) -> RgbImage {
    let mut titled =
        RgbImage::from_pixel(picture.width(), picture.height() + 27, ::image::Rgb(page));
    ::image::imageops::replace(&mut titled, picture, 0, 27);
    for letter in 0..7 {
        let (left, ink) = (5 + 9 * letter, page.map(|channel| !channel));
        fill(&mut titled, [left, 6, 2, 12], ink);
        fill(&mut titled, [left, 6 + letter * 5 % 11, 7, 2], ink);
    }
    titled
}

pub fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}
