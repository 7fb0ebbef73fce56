//! Variety in a small grid, by a random walk on the piece.
//!
//! Copies that grow until they have no room come out the same again and again. So the moves are
//! kept, and the piece loses a cell and gains one, many times over.

use super::assemble::Assembly;
use crate::random::Random;
use crate::{Grid, Point, Size};

const STEPS_FOR_A_CELL: usize = 8;

impl Assembly {
    /// Walks within a size that has room for it, and says whether the piece has a new cell.
    pub fn wander(&mut self, size: Size, random: &mut Random) -> bool {
        let (mut figure, before) = (self.draw(size), self.piece.clone());
        let Self { piece, motions } = self;
        let images = |cell: Point| motions.iter().map(move |motion| motion.apply(cell));
        let mut first = Grid::white(size);
        piece.iter().for_each(|&cell| first.set(motions[0].apply(cell), true));
        for _ in 0..STEPS_FOR_A_CELL * before.len() {
            let index = random.below(piece.len());
            let is_full = piece.len() == before.len();
            let step = if is_full { Point::default() } else { Point::STEPS[random.below(4)] };
            let cell = piece[index] + step;
            // A cell goes only from the outline, so that it leaves no hole.
            let may_change = |(part, image): (usize, Point)| match is_full {
                true => image.neighbours().iter().any(|&next| !figure.get(next)),
                false => {
                    let is_own = images(cell).take(part).all(|other| other != image);
                    is_own && size.contains(image.into()) && !figure.get(image)
                }
            };
            if !images(cell).enumerate().all(may_change) {
                continue;
            }
            first.toggle(motions[0].apply(cell));
            if !is_full {
                piece.push(cell);
            } else if first.is_connected() {
                piece.swap_remove(index);
            } else {
                first.toggle(motions[0].apply(cell));
                continue;
            }
            images(cell).for_each(|image| figure.toggle(image));
        }
        piece.iter().any(|cell| !before.contains(cell))
    }
}
