//! Depth-first branch and bound, with iterative deepening. Given time it settles any map.
//!
//! In go the blocks' [excess losses](Excess) and an amount of work. Cells are edited or left in
//! reading order, in search of a map with no more edits than the bound. A branch ends when its blocks
//! have more excess than such a map is allowed, or when the edits that are left, at 8 points each,
//! cannot reach the target. If no branch is left the bound rises by one, and the search starts again.
//! The board itself is the only stack.

use super::board::EditBoard;
use super::incumbent::{Finished, Incumbent};
use super::lagrangian::Excess;
use crate::puzzles::mines::outcome::Argument;

pub(super) fn search(
    board: &mut EditBoard,
    excess: &Excess,
    work: u64,
    incumbent: &mut Incumbent,
) -> Result<(), Finished> {
    let (end, pitch) = (incumbent.work().saturating_add(work), board.pitch());
    // A block's excess if its last cell is left, and if it is edited.
    let choices = |board: &EditBoard, block: usize| {
        let edits = [0, 1, pitch].map(|step| usize::from(board.is_edited(block + step)));
        let by_edits = excess.by_edits(board, block);
        [0, 1].map(|last| i64::from(by_edits[8 * edits[0] + 4 * edits[1] + 2 * edits[2] + last]))
    };
    board.load(board.given);
    loop {
        let edits = incumbent.bound();
        let (mut block, mut spare, mut is_forward) = (0, excess.allowed(edits), true);
        loop {
            incumbent.spend(40)?;
            if incumbent.work() > end {
                return Ok(());
            }
            // The choice with less excess comes first.
            let (at, added) = (block + pitch + 1, choices(board, block));
            let mut choice = Some(added[1] < added[0]);
            if !is_forward {
                let last = board.is_edited(at);
                spare += added[usize::from(last)];
                choice = (choice == Some(last)).then_some(!last);
            }
            if board.given_at(at) == 0 {
                choice = is_forward.then_some(false);
            }
            if board.is_edited(at) != (choice == Some(true)) {
                board.flip(at);
                incumbent.offer(board)?;
            }
            if let Some(choice) = choice {
                spare -= added[usize::from(choice)];
                let reach = 8 * (edits as i64 - board.total.edits);
                is_forward =
                    spare >= 0 && board.missing().abs() <= reach && at + 1 < board.places();
                block += usize::from(is_forward);
            } else if block > 0 {
                block -= 1;
            } else {
                break;
            }
        }
        incumbent.offer(board)?;
        incumbent.prove(edits + 1, Argument::Exhaustion)?;
    }
}
