//! From a guess to a whole board, by region growing, or to the reason that there is none.
//!
//! The seed grows while the next row or column looks like cells. What is left beyond each side must
//! then show that the board really ends there.

use super::canvas::{Bounds, Canvas};
use super::colour::{distance, is_paper};
use super::extent::{
    goes_on, has_split_cell, hole, with_blank_rows, with_islands, with_neighbours,
};
use super::lattice::{Guess, Lattice, SIDES, Window, largest_group};
use super::patch::Sampler;
use super::polarity::Polarity;
use super::sorts::Sorted;
use super::{borders, marks};
use crate::image::{Doubt, Foreground, Rgb};
use crate::{Grid, Size};

pub(super) struct Board {
    pub grid: Grid,
    pub bounds: Bounds,
    /// Whether lines or gaps set cells of one colour apart.
    pub is_ruled: bool,
    pub black: Option<Rgb>,
    pub white: Option<Rgb>,
    /// Why it might show another puzzle than this.
    pub doubt: Option<Doubt>,
}

impl Board {
    pub fn pitch(&self) -> f32 {
        self.bounds.lengths()[0] / self.grid.width() as f32
    }
}

/// What is asked of a picture.
#[derive(Clone, Copy)]
pub(super) struct Survey<'a> {
    pub canvas: &'a Canvas,
    pub foreground: Foreground,
    pub cells: Option<Size>,
    /// Whether it could as well be one pixel a cell. A grid must then be most of the picture, and
    /// have cells of 8 pixels or more.
    pub is_bitmap: bool,
}

impl Survey<'_> {
    /// The board that is just the seed, if its cells are plain.
    pub fn exactly(self, guess: &Guess) -> Option<Board> {
        let sampler = Sampler { canvas: self.canvas, lattice: guess.lattice };
        let sorted = Sorted::new(sampler, guess.seed.clone(), false).ok()?;
        sorted
            .sorts
            .iter()
            .all(|sort| sort.typical.is_plain())
            .then(|| Board { doubt: None, ..self.board(sampler, &sorted) })
    }

    /// A board on this lattice must cover the largest group of cells that differ from the page.
    pub fn seeded(self, lattice: Lattice) -> Option<Guess> {
        let (canvas, sampler) = (self.canvas, Sampler { canvas: self.canvas, lattice });
        let is_drawn = |&cell: &_| {
            sampler.glance(cell).all(|colour| distance(colour, canvas.page) > 3 * canvas.noise)
        };
        let drawn: Vec<_> = lattice.shown(canvas).cells().filter(is_drawn).collect();
        let plain =
            largest_group(&drawn).into_iter().filter(|&cell| sampler.patch(cell).is_plain());
        Some(Guess { lattice, seed: Window::around(plain)? })
    }

    /// A figure that has the page's colour must cover all that is drawn.
    pub fn around_outline(self, lattice: Lattice) -> Option<Guess> {
        let drawn = (self.foreground == Foreground::Figure).then(|| self.canvas.content())??;
        let cells = lattice.shown(self.canvas).cells();
        Some(Guess {
            lattice,
            seed: Window::around(cells.filter(|&cell| drawn.contains(lattice.centre(cell))))?,
        })
    }

    /// The figure alone, on squared paper that has writing too.
    pub fn on_paper(self, paper: &Guess) -> Option<Board> {
        let sampler = Sampler { canvas: self.canvas, lattice: paper.lattice };
        let sort = |window| Sorted::new(sampler, window, false).ok();
        let mut figure = sort(self.seeded(paper.lattice)?.seed)?;
        figure.sorts.iter_mut().for_each(|sort| sort.rule = None);
        let window = with_islands(sampler, &figure, figure.window.clone());
        // A clear cell all round shows that no other colour, and no writing, belongs to it.
        let ring = SIDES.iter().flat_map(|&side| window.line(side, 1).cells());
        let shown = paper.lattice.shown(self.canvas);
        let sorted = sort(window.clone().with(ring.filter(|&cell| shown.contains(cell))))?;
        let board = self.board(sampler, &sorted);
        let black = Polarity::of(sampler, &sorted, self.foreground).black;
        let is_whole = !SIDES.iter().any(|&side| goes_on(sampler, &sorted, side, Some(black)));
        (is_whole && board.white.is_some_and(is_paper)).then_some(board)
    }

    /// The board that grows from the seed.
    pub fn grown(self, guess: &Guess) -> Result<Board, Doubt> {
        let sampler = Sampler { canvas: self.canvas, lattice: guess.lattice };
        let sort = |window| Sorted::new(sampler, window, self.foreground == Foreground::Bright);
        let mut sorted = sort(guess.seed.clone())?;
        // Each round may find a second sort, and with it more cells.
        for _ in 0..3 {
            let window = with_islands(sampler, &sorted, with_neighbours(sampler, &sorted));
            if window == sorted.window {
                break;
            }
            sorted = sort(window)?;
        }
        if has_split_cell(sampler, &sorted) {
            return Err(Doubt::NoGrid);
        }
        // A figure is the same with more or less of its ground.
        let is_figure = self.foreground == Foreground::Figure;
        let ground = is_figure.then(|| 1 - Polarity::of(sampler, &sorted, self.foreground).black);
        let is_ground = |sort| ground == Some(sort);
        for blank in 0..sorted.sorts.len() {
            let Some(blank_sort) = sorted.sorts.get(blank).filter(|sort| sort.rule.is_none())
            else {
                continue;
            };
            match with_blank_rows(sampler, &sorted.window, blank_sort, self.cells) {
                Some(window) if window == sorted.window => {}
                Some(window) if is_ground(blank) => {
                    return Ok(self.board(sampler, &sort(window).unwrap_or(sorted)));
                }
                Some(window) => sorted = sort(window)?,
                None if is_ground(blank) => {}
                None => return Err(Doubt::UnclearEdge),
            }
        }
        let black = Polarity::of(sampler, &sorted, self.foreground).black;
        if SIDES.iter().any(|&side| goes_on(sampler, &sorted, side, is_figure.then_some(black))) {
            return Err(Doubt::CutOff);
        }
        if let Some(at) = hole(sampler, &sorted).filter(|_| !is_figure) {
            return Err(Doubt::ThirdColour { size: sorted.size(), cell: sorted.cell(at) });
        }
        Ok(self.board(sampler, &sorted))
    }

    fn board(self, sampler: Sampler, sorted: &Sorted) -> Board {
        let (window, size) = (&sorted.window, sorted.size());
        let Polarity { black: black_sort, mut is_sure } =
            Polarity::of(sampler, sorted, self.foreground);
        let figure = (self.foreground == Foreground::Figure).then_some(black_sort);
        let [mut black, white] =
            [black_sort, 1 - black_sort].map(|sort| Some(sorted.sorts.get(sort)?.colour));
        let mut grid = Grid::white(size);
        size.cells()
            .zip(&sorted.cells)
            .for_each(|(cell, &sort)| grid.set(cell, sort == black_sort));
        if let (Some(_), None, Some(paper)) = (figure, black, white)
            && let Some(cells) = borders::outlined(sampler, window, paper)
        {
            cells
                .into_iter()
                .filter_map(|cell| window.cell(cell))
                .for_each(|cell| grid.set(cell, true));
            (black, is_sure) = (white, true);
        }
        let has_diagrams =
            self.foreground == Foreground::Bright && marks::are_diagrams(sampler, sorted);
        // An outlined figure is of the same sort as its ground.
        let written = if has_diagrams {
            None
        } else {
            marks::doubt(sampler, sorted, figure.filter(|_| black != white))
        };
        let wall = figure.and_then(|_| borders::wall(sampler, window, &grid, [white, black]));
        let colour =
            if sorted.sorts.len() == 1 { Doubt::OneColour(size) } else { Doubt::WhichColour(size) };
        let doubt = written
            .or((!is_sure).then_some(colour))
            .or(wall.map(|cell| Doubt::Wall { size, cell }));
        let is_ruled = sorted.sorts.iter().any(|sort| sort.rule.is_some());
        Board { grid, bounds: sampler.lattice.bounds(window), is_ruled, black, white, doubt }
    }
}
