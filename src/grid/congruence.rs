//! Whether two figures are congruent, straight from the definition.
//!
//! Both are cropped to their bounding boxes, and one is compared with the other in each allowed
//! orientation. The comparison is for checkers: no solver may use it, so that the two cannot share
//! a mistake.

use super::vector::vectorized;
use super::{Grid, Move, Orientation, Point, Size, bits};

impl Grid {
    /// A move that carries the black cells exactly onto those of `other`, which may be a grid of
    /// another size. It mirrors only if `mirror` allows that and no turn will do.
    pub(crate) fn congruence(&self, other: &Self, mirror: bool) -> Option<Move> {
        let ((corner, shape), (other_corner, other_shape)) = match (self.cropped(), other.cropped())
        {
            (None, None) => return Some(Move::IDENTITY),
            (first, second) => first.zip(second)?,
        };
        let mirrorings =
            Orientation::allowed(mirror).filter(|orientation| orientation.is_mirroring());
        let orientation = Orientation::allowed(false).chain(mirrorings).find(|&orientation| {
            let size = if orientation.transposes() { shape.size.transposed() } else { shape.size };
            size == other_shape.size && shape.oriented(orientation) == other_shape
        })?;
        let diagonal =
            orientation.apply(Point::new(shape.height() as i64 - 1, shape.width() as i64 - 1));
        let overhang = Point::new(diagonal.row.min(0), diagonal.col.min(0));
        Some(Move::taking(orientation, corner, other_corner - overhang))
    }

    /// What the black cells' bounding box holds, or the whole grid if there are none.
    pub(crate) fn trimmed(&self) -> Self {
        self.cropped().map_or_else(|| self.clone(), |(_, shape)| shape)
    }

    /// Whether some turn or mirroring carries the black cells onto themselves.
    pub(crate) fn is_symmetric(&self) -> bool {
        let shape = self.trimmed();
        Orientation::ALL[1..].iter().any(|&orientation| shape.oriented(orientation) == shape)
    }

    /// The black cells' bounding box, if there are any: its top left corner, and what it holds.
    pub(crate) fn cropped(&self) -> Option<(Point, Self)> {
        let top = self.rows().position(bits::any)?;
        let bottom = self.rows().rposition(bits::any)?;
        let ends = self.rows().filter_map(bits::ends);
        let (left, right) = ends.reduce(|all, row| (all.0.min(row.0), all.1.max(row.1)))?;
        let mut shape = Self::white(Size::of(bottom - top + 1, right - left + 1));
        vectorized!(simd => for (out, row) in shape.rows_mut().zip(self.rows().skip(top)) {
            bits::copy_from(simd, out, row, left as i64);
        });
        Some((Point::new(top as i64, left as i64), shape))
    }
}
