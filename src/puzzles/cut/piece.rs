//! A shape that the parts must have.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use crate::grid::Runs;
use crate::puzzle::{Form, OptionValue, Takes, expected};
use crate::search::Meter;
use crate::text::{self, Format, quoted};
use crate::{Error, Grid, Limit, Point, Search, Size};

/// A polyomino, as it was drawn. As text it is its rows with `/` between them.
///
/// ```
/// use twotone::puzzles::cut::Piece;
///
/// assert_eq!(".##/.#.".parse::<Piece>()?.to_string(), "XX/X.");
/// assert!("X./.X".parse::<Piece>().is_err());
/// # Ok::<(), twotone::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// In reading order, from the top left corner of their box.
    cells: Vec<Point>,
}

impl Piece {
    /// The most cells in a piece.
    pub const MAX_CELLS: u64 = 1024;

    /// The black cells, which must be connected.
    pub fn new(shape: &Grid) -> Result<Self, Error> {
        Limit::check("cells in a piece", shape.count(), Self::MAX_CELLS)?;
        let meter = &mut Meter::new(Search::UNLIMITED);
        let runs = Runs::of(shape, meter)?;
        let firsts: Vec<_> = runs.islands(meter)?.map(|(first, _)| first).take(2).collect();
        match firsts[..] {
            [] => Err(Error::Rule("a piece needs a cell".into())),
            [_] => Ok(Self::of(shape.black_cells().map(Point::from).collect())),
            [_, loose, ..] => {
                Err(Error::Rule(format!("a piece must be connected, but {loose} is cut off")))
            }
        }
    }

    /// For cells that are connected and in reading order.
    pub(super) fn of(cells: Vec<Point>) -> Self {
        let corner = Point::new(cells[0].row, cells.iter().map(|cell| cell.col).min().unwrap_or(0));
        Self { cells: cells.into_iter().map(|cell| cell - corner).collect() }
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &[Point] {
        &self.cells
    }

    /// The smallest grid that holds it.
    pub fn grid(&self) -> Grid {
        let side = |along: fn(&Point) -> i64| self.cells.iter().map(along).max().unwrap_or(0) + 1;
        let [height, width] = [side(|cell| cell.row), side(|cell| cell.col)];
        let mut grid = Grid::white(Size::of(height as usize, width as usize));
        self.cells.iter().for_each(|&cell| grid.toggle(cell));
        grid
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rows: Vec<String> = text.split('/').map(|row| row.trim().into()).collect();
        let size = text::size_of_rows(&rows, Format::FIGURE)?;
        Self::new(&text::read_rows(&rows, size, Format::FIGURE, None)?.grid)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.grid().to_string().trim_end().replace('\n', "/").replace('#', "X"))
    }
}

impl OptionValue for Piece {
    const TAKES: Takes = Takes::Text;
    const FORM: Form = Form::Shape;

    fn from_json(value: &Value) -> Result<Self, String> {
        let text = value.as_str().filter(|text| !text.is_empty());
        let text = text.ok_or_else(|| expected("rows such as XX/X.", value))?;
        text.parse().map_err(|error| format!("{}: {error}", quoted(text.as_bytes())))
    }

    fn to_json(&self) -> Value {
        self.to_string().into()
    }
}
