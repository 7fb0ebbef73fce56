//! Why a puzzle could not be built, solved or made.

use crate::text::ReadError;
use crate::{Limit, Size, Stopped};

/// Why a puzzle could not be built, solved or made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input could not be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The work is too large.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// The caller's hook stopped the search.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// Two grids that belong together differ in size.
    #[error("a grid of {0} does not go with one of {1}")]
    SizesDiffer(Size, Size),
    /// The puzzle has no such operation, or not under these rules.
    #[error("{0}")]
    Unsupported(&'static str),
    /// No puzzle is as the request describes, or none was found.
    #[error("{0}")]
    Impossible(String),
}

impl Error {
    /// Refuses two sizes that differ.
    pub(crate) fn check_sizes(first: Size, second: Size) -> Result<(), Self> {
        if first == second { Ok(()) } else { Err(Self::SizesDiffer(first, second)) }
    }
}
