//! The Lagrange multiplier λ: the points of score that one edit is charged.

use super::board::Change;

/// In points of score for an edit, in units of 1/[`Multiplier::POINT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Multiplier(pub i32);

impl Multiplier {
    /// Each block's messages may fall a unit short of the best, which must not add up to a point.
    pub const POINT: i32 = 1 << 20;
    /// No edit gains more than eight points.
    pub const MAX: Self = Self(8 * Self::POINT);

    /// The multiplier at which a change has no loss, or the nearest that is in range.
    pub fn break_even(change: Change) -> Self {
        let exact = change.gain * i64::from(Self::POINT) / change.edits.max(1);
        Self(exact.clamp(1, Self::MAX.0.into()) as i32)
    }

    /// Whether the last edits gain so little that a falling score must shrink a blob.
    pub fn is_bulky(self) -> bool {
        self.0 <= 2 * Self::POINT
    }

    pub fn percent(self, percent: i64) -> Self {
        Self::break_even(Change {
            gain: i64::from(self.0) * percent,
            edits: i64::from(Self::POINT) * 100,
        })
    }

    /// The Lagrangian, `λ × edits − gain`: what a change costs, less what it gains.
    #[inline(always)]
    pub fn loss(self, change: Change) -> i64 {
        i64::from(self.0) * change.edits - i64::from(Self::POINT) * change.gain
    }
}
