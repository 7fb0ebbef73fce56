//! Isomorph rejection by canonical form: of the cuts that the figure's symmetries relate, only the
//! one whose lettering comes first in a dictionary is kept.
//!
//! The 2 × 2 square has the cuts `AA/BB` and `AB/AB`. A quarter turn takes one to the other, and
//! `AABB` comes before `ABAB`, so the first stands for both. No cut has to be remembered.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::grid::{Cell, Move, Orientation, Point};
use crate::puzzles::cut::Cut;
use crate::search::Meter;
use crate::{Error, Limit};

const UNNAMED: u32 = u32::MAX;

/// The turns and mirrorings that keep the figure, each mark and the walls, as permutations of its
/// cells. The identity is left out.
#[derive(Default)]
pub(in crate::puzzles::cut) struct Symmetries(Vec<(Orientation, Arc<Vec<u32>>)>);

impl Symmetries {
    pub fn of(puzzle: &Cut, meter: &mut Meter) -> Result<Self, Error> {
        let (figure, count) = (&puzzle.figure, puzzle.figure.count());
        Limit::check("cells in a figure whose cuts are told apart", count, 1 << 24)?;
        let Some((corner, shape)) = figure.cropped() else { return Ok(Self::default()) };
        // A cell's number is how many come before its word, and then within that.
        let mut before = Vec::with_capacity(shape.words().len());
        shape.words().iter().fold(0, |sum, word| {
            before.push(sum);
            sum + word.count_ones()
        });
        let number = |cell: Cell| {
            let index = shape.get(cell).then(|| cell.row * shape.stride() + cell.col / 64)?;
            Some(
                before[index]
                    + (shape.words()[index] & !(u64::MAX << (cell.col % 64))).count_ones(),
            )
        };
        let within = |cell: Cell| Point::from(cell) - corner;
        let mut letters = vec![0; count as usize];
        for (cell, letter) in puzzle.marks() {
            meter.spend(10)?;
            letters[number(within(cell).into()).expect("marks are on the figure") as usize] =
                letter;
        }
        let far = Point::new(shape.height() as i64 - 1, shape.width() as i64 - 1);
        let mut symmetries = Vec::new();
        'orientations: for &orientation in &Orientation::ALL[1..] {
            // A symmetry keeps the box round the figure in its place.
            let Point { row, col } = orientation.apply(far);
            let motion = Move { orientation, shift: Point::new(-row.min(0), -col.min(0)) };
            let is_wall = |wall: &[Cell; 2]| {
                let [a, b] = wall.map(|cell| Cell::from(motion.apply(within(cell)) + corner));
                puzzle.walls().binary_search(&[a.min(b), a.max(b)]).is_ok()
            };
            if !puzzle.walls().iter().all(is_wall) {
                continue;
            }
            let mut permutation = Vec::with_capacity(letters.len());
            for (cell, &letter) in shape.black_cells().zip(&letters) {
                meter.spend(10)?;
                match number(motion.apply(cell.into()).into()) {
                    Some(to) if letters[to as usize] == letter => permutation.push(to),
                    _ => continue 'orientations,
                }
            }
            symmetries.push((orientation, Arc::new(permutation)));
        }
        Ok(Self(symmetries))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, orientation: Orientation) -> bool {
        self.0.iter().any(|&(own, _)| own == orientation)
    }

    pub fn permutations(&self) -> impl Iterator<Item = &[u32]> {
        self.0.iter().map(|(_, permutation)| &permutation[..])
    }

    /// All of them, or only the turns.
    pub fn with_mirrorings(&self, mirrorings: bool) -> Self {
        Self(self.0.iter().filter(|(own, _)| mirrorings || !own.is_mirroring()).cloned().collect())
    }

    /// Numbers the parts in the order that they appear, and says whether no symmetry gives labels
    /// that would come sooner in a dictionary. `names` is scratch space.
    pub fn is_canonical(&self, labels: &mut [u32], names: &mut Vec<u32>) -> bool {
        self.compare(labels, names).all(Ordering::is_le)
    }

    /// How many symmetries keep a cut, with the identity.
    pub fn keeping(&self, labels: &mut [u32], names: &mut Vec<u32>) -> u64 {
        1 + self.compare(labels, names).filter(|order| order.is_eq()).count() as u64
    }

    fn compare(&self, labels: &mut [u32], names: &mut Vec<u32>) -> impl Iterator<Item = Ordering> {
        names.clear();
        names.resize(labels.iter().max().map_or(0, |&last| last as usize + 1), UNNAMED);
        let mut rename = renamer(names);
        labels.iter_mut().for_each(|label| *label = rename(*label));
        drop(rename);
        self.permutations().map(|permutation| {
            names.fill(UNNAMED);
            let image = permutation.iter().map(|&cell| labels[cell as usize]).map(renamer(names));
            labels.iter().copied().cmp(image)
        })
    }
}

/// Gives each label that it has not met the next number.
fn renamer(names: &mut [u32]) -> impl FnMut(u32) -> u32 {
    let mut next = 0;
    move |label| {
        let name = &mut names[label as usize];
        if *name == UNNAMED {
            (*name, next) = (next, next + 1);
        }
        *name
    }
}
