//! The board as a linear system A·x = b over GF(2), solved in the way that suits its shape.
//!
//! x is the presses, b the lights that are on, and A says which press turns which light. Each method
//! takes a board and gives a [`System`]: one solution, and a basis of the null space of A.
//!
//! | Board | Method |
//! |---|---|
//! | [`plane`] | One polynomial congruence, by the half-gcd algorithm |
//! | [`torus`] | Two such congruences |
//! | [`holes`] | Gaussian elimination, a row of the board at a time |
//! | [`rooms`] | One of those for each room that the holes wall off |

mod elimination;
pub(super) mod holes;
mod log;
pub(super) mod plane;
pub(super) mod rooms;
pub(super) mod torus;

use std::ops::Range;

/// The rows that fix a set of presses: the first on a plane, the first and last on a torus, and all
/// where there are holes. The sum of two sets has the sum of their key rows.
pub(super) type KeyRows = Vec<u64>;

/// The solved equations of one board.
pub(super) trait System: Send + Sync {
    /// One solution, if there is any.
    fn solution(&self) -> Option<KeyRows>;

    /// The dimension of the *quiet patterns*: the sets of presses that change nothing.
    fn nullity(&self) -> usize;

    /// If there is no solution, some quiet patterns of the basis, of which one proves that.
    fn suspects(&self) -> Range<usize> {
        0..self.nullity()
    }

    /// The sum of those quiet patterns of a basis whose bits are set in `choice`.
    fn quiet_pattern(&self, choice: &[u64]) -> KeyRows;
}
