//! Exact solvers, judges and puzzle makers for two-colour grids.

mod error;
mod gf2;
mod grid;
pub mod judge;
mod limit;
pub mod picture;
pub mod puzzle;
pub mod puzzles;
mod random;
mod search;
#[cfg(test)]
mod testing;
pub mod text;
mod wording;

pub use error::Error;
pub use grid::{Cell, Grid, Move, Orientation, Point, Size, SizeError};
pub use limit::Limit;
pub use search::{Progress, Search, Stopped};
