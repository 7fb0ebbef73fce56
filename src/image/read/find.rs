//! Finding the one board that a picture shows: guess lattices, check each, and refuse rivals.

use std::collections::BTreeSet;

use super::board::{Board, Survey};
use super::canvas::Bounds;
use super::edges;
use super::lattice::{Comb, Guess, Lattice, Window};
use super::tiles::{Shape, Tiling, tilings};
use crate::grid::gcd;
use crate::image::{Doubt, Foreground};
use crate::{Cell, Grid, Size};

impl Survey<'_> {
    pub fn find(self) -> Result<Board, Doubt> {
        let found = self.unaided();
        let mut board = match self.cells {
            Some(given) => self.aided(found, given)?,
            None => found?,
        };
        // Whoever gives the cells takes the likelier reading, but a lone mark is never passed over.
        let stands = |doubt: &Doubt| self.cells.is_none() || matches!(doubt, Doubt::Marked { .. });
        board.doubt.take().filter(stands).map_or(Ok(board), Err)
    }

    /// The board of a given size, in the light of what was found without it.
    fn aided(self, found: Result<Board, Doubt>, given: Size) -> Result<Board, Doubt> {
        let place = match found {
            Ok(board) if board.grid.size() == given => return Ok(board),
            // Lines that are drawn cannot be overruled, but a figure may lie in a wider ground.
            Ok(board) if board.is_ruled => {
                let found = board.grid.size();
                let fits = found.height() <= given.height() && found.width() <= given.width();
                if !fits || self.foreground != Foreground::Figure {
                    return Err(Doubt::OtherSize { found, given });
                }
                let whole = self.divided(self.canvas.bounds(), given);
                let whole = whole.filter(|whole| is_near(whole.pitch(), board.pitch()));
                return Ok(match whole {
                    Some(whole) if whole.grid.count() == board.grid.count() => {
                        Board { doubt: board.doubt, ..whole }
                    }
                    _ => board,
                });
            }
            Ok(board) => Some(board.bounds),
            Err(doubt @ (Doubt::Marked { size, .. } | Doubt::ThirdColour { size, .. }))
                if size == given =>
            {
                return Err(doubt);
            }
            Err(_) => self.canvas.content(),
        };
        let mut places = [self.canvas.bounds()].into_iter().chain(place);
        places.find_map(|bounds| self.divided(bounds, given)).ok_or(Doubt::NotThese(given))
    }

    fn unaided(self) -> Result<Board, Doubt> {
        let shape = if self.is_bitmap { Shape::SOLID } else { Shape::TILE };
        let mut tilings = tilings(self.canvas, shape);
        tilings.retain(|tiling| self.has_large_cells(&tiling.guess));
        let chief = tilings.iter().find(|tiling| tiling.is_plainly_a_grid());
        let chief = chief.filter(|chief| self.stands_out(chief.guess.bounds(), chief.guess.size()));
        let board = match self.tiled(&tilings, chief) {
            Ok((board, tiles)) if tiles >= 9 && 4 * tiles >= 3 * board.grid.size().area() => board,
            // A few lone cells of a board with no lines pass for tiles too.
            Ok((tiled, tiles)) => {
                let is_better = |unlined: &Board| {
                    unlined.bounds.area() > 1.1 * tiled.bounds.area()
                        || tiles < 6 && !is_near(tiled.pitch(), unlined.pitch())
                };
                self.unlined(chief).ok().filter(is_better).unwrap_or(tiled)
            }
            Err(Doubt::NoGrid) => {
                self.unlined(chief).or_else(|doubt| self.lamps(chief).ok_or(doubt))?
            }
            Err(Doubt::CutOff) => return Err(Doubt::CutOff),
            Err(doubt) => self.unlined(chief).or(Err(doubt))?,
        };
        let is_alone = !tilings.iter().any(|tiling| is_rival(tiling, &board));
        if is_alone { Ok(board) } else { Err(Doubt::SeveralGrids) }
    }

    /// A board of tiles, and how many of them were seen. No lesser tiling may stand in for the
    /// chief one, if that cannot be read.
    fn tiled(self, tilings: &[Tiling], chief: Option<&Tiling>) -> Result<(Board, u64), Doubt> {
        let least_weight = chief.map_or(0.0, |chief| 0.75 * chief.weight());
        let mut doubt = None;
        for tiling in tilings.iter().take(6).filter(|tiling| tiling.weight() >= least_weight) {
            let (guess, tiles) = (&tiling.guess, tiling.tiles as u64);
            let on_paper = |doubt| match self.foreground {
                Foreground::Figure if tiling.is_plainly_a_grid() => {
                    self.on_paper(guess).ok_or(doubt)
                }
                _ => Err(doubt),
            };
            match self.grown(guess).or_else(on_paper) {
                // So few tiles on so large a board are in line by chance.
                Ok(board) if board.grid.size().area() > 2 * tiles * tiles => {}
                // JPEG makes tiles of the gaps between small ones.
                Ok(board)
                    if board.pitch() < 9.0 && self.canvas.is_lossy && has_gaps(&board.grid) => {}
                Ok(board) if self.stands_out(board.bounds, board.grid.size()) => {
                    return Ok((board, tiles));
                }
                Err(reason) if chief.is_some() && tiling.is_plainly_a_grid() => {
                    // Another fit of the same tiles might just miss the row that is cut.
                    if reason == Doubt::CutOff {
                        return Err(reason);
                    }
                    doubt.get_or_insert(reason);
                }
                _ => {}
            }
        }
        Err(doubt.unwrap_or(Doubt::NoGrid))
    }

    /// A board with nothing between its cells. It must cover the chief tiling, or dwarf it.
    fn unlined(self, chief: Option<&Tiling>) -> Result<Board, Doubt> {
        let agrees = |pitch: f32, bounds: Bounds| {
            let is_covered = |tiles: Bounds| tiles.shared(bounds).area() > 0.95 * tiles.area();
            chief.is_none_or(|chief| match is_near(chief.guess.lattice.pitch()[0], pitch) {
                true => is_covered(chief.guess.bounds()),
                false => chief.weight() < 0.2 * bounds.area(),
            })
        };
        let mut doubt = Doubt::NoGrid;
        let seeded = |lattice| self.seeded(lattice).or_else(|| self.around_outline(lattice));
        for guess in edges::lattices(self.canvas).filter_map(seeded) {
            match self.has_large_cells(&guess).then(|| self.grown(&guess)) {
                Some(Ok(board))
                    if agrees(board.pitch(), board.bounds)
                        && shows_its_pitch(&board.grid)
                        && !has_gaps(&board.grid)
                        && self.stands_out(board.bounds, board.grid.size()) =>
                {
                    return Ok(board);
                }
                Some(Err(Doubt::UnclearEdge)) if !self.is_bitmap => doubt = Doubt::UnclearEdge,
                _ => {}
            }
        }
        Err(doubt)
    }

    /// A board of small lamps with wide gaps. Only if every one shows, in two colours, is it sure
    /// that the gaps are not cells.
    fn lamps(self, chief: Option<&Tiling>) -> Option<Board> {
        if chief.is_some() || self.is_bitmap {
            return None;
        }
        let mut tilings = tilings(self.canvas, Shape::LAMP);
        tilings.retain(Tiling::is_plainly_a_grid);
        let (board, tiles) = self.tiled(&tilings, tilings.first()).ok()?;
        let is_full = tiles >= 9 && tiles == board.grid.size().area();
        let is_alone = !tilings.iter().any(|tiling| is_rival(tiling, &board));
        (is_full && is_alone && board.black.and(board.white).is_some()).then_some(board)
    }

    fn has_large_cells(self, guess: &Guess) -> bool {
        let is_large = |&pitch: &f32| pitch * self.canvas.scale as f32 >= 7.5;
        !self.is_bitmap || guess.lattice.pitch().iter().all(is_large)
    }

    /// Whether a grid is enough of the picture. A thin one could be a row of buttons.
    fn stands_out(self, bounds: Bounds, cells: Size) -> bool {
        let is_slight = self.is_bitmap || cells.height().min(cells.width()) < 3;
        cells.area() >= 3 && self.canvas.share_in(bounds) >= if is_slight { 0.6 } else { 0.02 }
    }

    /// The board that divides these bounds evenly.
    fn divided(self, bounds: Bounds, cells: Size) -> Option<Board> {
        let counts = [cells.width(), cells.height()];
        let combs = [0, 1].map(|axis| {
            let pitch = bounds.lengths()[axis] / counts[axis] as f32;
            Comb { origin: bounds.start[axis] + pitch / 2.0, pitch }
        });
        let lattice = Lattice { combs, tile: combs.map(|comb| 0.9 * comb.pitch) };
        let guess = Guess { lattice, seed: Window(counts.map(|count| 0..count as i32)) };
        let board = combs.iter().all(|comb| comb.pitch >= 1.5).then(|| self.exactly(&guess))??;
        // Oblong cells with no black at the rim more likely mean that the bounds hold a margin,
        // and cells of one colour that they hold a single cell.
        let is_at_rim =
            |Cell { row, col }| row.min(col) == 0 || row + 1 == counts[1] || col + 1 == counts[0];
        let is_shapely =
            is_near(combs[0].pitch, combs[1].pitch) || board.grid.black_cells().any(is_at_rim);
        let is_varied =
            board.black.and(board.white).is_some() || self.foreground == Foreground::Figure;
        (is_shapely && (is_varied || bounds.area() > 0.25 * self.canvas.bounds().area()))
            .then_some(board)
    }
}

/// Whether it is another grid, apart from the board and not much smaller.
fn is_rival(tiling: &Tiling, board: &Board) -> bool {
    let other = tiling.guess.bounds();
    tiling.is_plainly_a_grid()
        && other.shared(board.bounds).area() < 0.1 * other.area()
        && tiling.weight() > 0.15 * board.bounds.area()
}

fn is_near(pitch: f32, other: f32) -> bool {
    (pitch / other - 1.0).abs() < 0.1
}

/// Whether the colour changes at enough of the lines between cells to prove them. A rectangle
/// proves no pitch, and a few far edges fit a fine lattice by chance.
fn shows_its_pitch(grid: &Grid) -> bool {
    let axes = [(0, 1, grid.width()), (1, 0, grid.height())].map(|(up, left, length)| {
        let inner = grid.size().cells().filter(|cell| cell.row >= up && cell.col >= left);
        let changes = inner.filter(|&at| grid.get(at) != grid.get((at.row - up, at.col - left)));
        let lines: BTreeSet<i64> = changes.map(|at| (at.row * up + at.col * left) as i64).collect();
        let period = lines.iter().fold(length as i64, |period, &line| gcd(period, line));
        let span = lines.last()? - lines.first()?;
        (period == 1).then_some((lines.len() as i64, span))
    });
    let [Some(across), Some(down)] = axes else { return false };
    let (lines, span) = (across.0 + down.0, across.1 + down.1);
    if lines <= 4 { grid.height().max(grid.width()) <= 5 } else { 5 * lines > 2 * span }
}

/// Whether evenly spaced rows and columns are blank, as they are where the gaps between small tiles
/// have been taken for cells.
fn has_gaps(grid: &Grid) -> bool {
    let (height, width) = (grid.height(), grid.width());
    let rows: Vec<bool> = (0..height)
        .map(|row| (1..width).all(|col| grid.get((row, col)) == grid.get((row, 0))))
        .collect();
    let columns: Vec<bool> = (0..width)
        .map(|col| (1..height).all(|row| grid.get((row, col)) == grid.get((0, col))))
        .collect();
    let recurs = |blank: &[bool], period: usize| {
        (0..period).any(|first| {
            let mut lines = blank.iter().skip(first).step_by(period);
            lines.len() >= period.min(3) && lines.all(|&is_blank| is_blank)
        })
    };
    (2..=5).any(|period| recurs(&rows, period) && recurs(&columns, period))
}
