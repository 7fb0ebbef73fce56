//! Parts of two cells: a perfect matching between the two colours of a chessboard.

use super::board::{Board, OUTSIDE};
use super::tree::Meter;
use crate::Stopped;

/// No cell has this place.
const NONE: u32 = 0;

/// A label for each cell, shared with its partner alone, if there is a cut.
pub(super) fn pair(board: &Board, meter: &mut Meter) -> Result<Option<Vec<u32>>, Stopped> {
    let is_dark = |&cell: &u32| {
        let point = board.point(cell);
        (point.row + point.col) % 2 == 0
    };
    let mut single: Vec<u32> = board.cells.iter().copied().filter(is_dark).collect();
    if single.len() != board.parts {
        return Ok(None);
    }
    let mut matching = Matching { board, partner: vec![NONE; board.kinds.len()] };
    matching.start(meter)?;
    single.retain(|&cell| matching.partner[cell as usize] == NONE);
    while !single.is_empty() {
        let before = single.len();
        matching.augment(&single, meter)?;
        single.retain(|&cell| matching.partner[cell as usize] == NONE);
        if single.len() == before {
            return Ok(None);
        }
    }
    // The first cell of each pair leaves its number where the second will look.
    let mut partner = matching.partner;
    let label = |(number, &cell): (u32, &u32)| {
        let other = std::mem::replace(&mut partner[cell as usize], number);
        if other > cell { number } else { partner[other as usize] }
    };
    Ok(Some((0..).zip(&board.cells).map(label).collect()))
}

struct Matching<'a> {
    board: &'a Board,
    partner: Vec<u32>,
}

impl Matching<'_> {
    /// The cells that make a fair part with this one.
    #[inline(always)]
    fn options(&self, cell: u32) -> impl Iterator<Item = u32> + use<> {
        let board = self.board;
        // A part is two cells of one kind, or one each of two kinds.
        let own = board.kind(cell);
        let wants_own = board.quotas[usize::from(own)] == 2;
        let around = board.around(cell).map(|next| (next, board.kind(next)));
        around
            .into_iter()
            .filter(move |&(_, kind)| kind != OUTSIDE && (kind == own) == wants_own)
            .map(|(next, _)| next)
    }

    /// Pairs cells in reading order, but first any cell that is left with one option.
    fn start(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        let mut doubtful = Vec::new();
        for is_greedy in [false, true] {
            for &first in &self.board.cells {
                let mut next = Some((first, is_greedy));
                while let Some((cell, must_choose)) = next {
                    meter.spend(8)?;
                    if self.partner[cell as usize] == NONE {
                        let mut free =
                            self.options(cell).filter(|&to| self.partner[to as usize] == NONE);
                        if let Some(other) =
                            free.next().filter(|_| must_choose || free.next().is_none())
                        {
                            (self.partner[cell as usize], self.partner[other as usize]) =
                                (other, cell);
                            doubtful.extend(self.options(cell).chain(self.options(other)));
                        }
                    }
                    next = doubtful.pop().map(|cell| (cell, false));
                }
            }
        }
        Ok(())
    }

    /// Grows an alternating tree from every single dark cell at once, and pairs the root of each
    /// tree that reaches a single light cell. If none does, the matching is a largest one (Berge).
    fn augment(&mut self, single: &[u32], meter: &mut Meter) -> Result<(), Stopped> {
        let mut reached_from = vec![NONE; self.partner.len()];
        let mut queue: std::collections::VecDeque<_> =
            single.iter().map(|&root| (root, root)).collect();
        while let Some((dark, root)) = queue.pop_front() {
            meter.spend(20)?;
            for mut light in self.options(dark) {
                if self.partner[root as usize] != NONE || reached_from[light as usize] != NONE {
                    continue;
                }
                reached_from[light as usize] = dark;
                if self.partner[light as usize] != NONE {
                    queue.push_back((self.partner[light as usize], root));
                    continue;
                }
                while light != NONE {
                    let dark = reached_from[light as usize];
                    self.partner[light as usize] = dark;
                    light = std::mem::replace(&mut self.partner[dark as usize], light);
                }
            }
        }
        Ok(())
    }
}
