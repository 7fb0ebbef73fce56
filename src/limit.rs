//! Refusals of work that is too large.

use crate::wording::Thousands;

/// The input is past a stated limit. The message names the limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what}: {} is past the limit of {}", Thousands(*.found), Thousands(*.limit))]
pub struct Limit {
    /// What was counted, such as "cells in a grid".
    pub what: &'static str,
    /// How many the input has or needs.
    pub found: u64,
    /// The most that are allowed.
    pub limit: u64,
}

impl Limit {
    /// Refuses `found` if it is more than `limit`.
    pub(crate) fn check(what: &'static str, found: u64, limit: u64) -> Result<(), Self> {
        if found > limit {
            return Err(Self { what, found, limit });
        }
        Ok(())
    }
}
