//! The board's equations, solved in the way that suits its shape.
//!
//! Each way names a set of presses by a *seed*: its first row on a plane, its first and last rows
//! on a torus, and all its rows where there are holes. The sum of two seeds names the sum of their sets.

mod holes;
mod log;
mod plane;
mod sweep;
mod torus;

use super::Lights;
use crate::{Error, Search};

pub(super) type Seed = Vec<u64>;

pub(super) trait System: Send + Sync {
    /// One solution, if there is any.
    fn solution(&self) -> Option<Seed>;

    /// The dimension of the *quiet patterns*: the sets of presses that change nothing.
    fn nullity(&self) -> usize;

    /// The sum of those quiet patterns of a basis whose bits are set in `choice`.
    fn quiet_pattern(&self, choice: &[u64]) -> Seed;
}

pub(super) fn of<'a>(lights: &'a Lights, search: Search) -> Result<Box<dyn System + 'a>, Error> {
    Ok(match &lights.holes {
        Some(holes) => Box::new(holes::Holed::new(lights, holes, search)?),
        None if lights.torus => Box::new(torus::Torus::new(lights)),
        None => Box::new(plane::Plane::new(lights)),
    })
}
