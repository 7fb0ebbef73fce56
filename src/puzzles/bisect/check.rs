//! Judging an output by laying one half on the other.

use super::Bisect;
use crate::grid::bits;
use crate::puzzle::Rejection;
use crate::text::Tokens;
use crate::wording::counted;
use crate::{Cell, Grid};

pub(super) fn check(puzzle: &Bisect, output: &mut Tokens) -> Result<String, Rejection> {
    if !output.yes_or_no()? {
        output.end()?;
        return match puzzle.solve() {
            Ok(_) => Err(Rejection::WrongAnswer(
                "the output says NO, but there are two congruent halves".into(),
            )),
            Err(reason) => Ok(reason.to_string()),
        };
    }
    let [a, b] = output.layers(puzzle.figure.size(), *b".AB")?;
    output.end()?;
    check_halves(puzzle, &a, &b).map_err(Rejection::WrongAnswer)
}

fn check_halves(puzzle: &Bisect, a: &Grid, b: &Grid) -> Result<String, String> {
    match first_mispainted(&puzzle.figure, a, b) {
        Some(cell) if puzzle.figure.get(cell) => {
            return Err(format!("{cell} is in the figure, but is not painted"));
        }
        Some(cell) => return Err(format!("{cell} is painted, but is not in the figure")),
        None => {}
    }
    let (cells, others) = (counted(a.count(), "cell"), counted(b.count(), "cell"));
    if cells != others {
        return Err(format!("A has {cells}, and B has {others}"));
    }
    match a.congruence(b, true) {
        None => {
            Err("A and B are not congruent: no turn or mirroring of A has the shape of B".into())
        }
        Some(motion) if motion.orientation.is_mirroring() && !puzzle.mirror => {
            Err("A becomes B only if it is mirrored, which is not allowed".into())
        }
        Some(motion) => Ok(format!("A and B have {cells} each, and {motion} carries A onto B")),
    }
}

fn first_mispainted(figure: &Grid, a: &Grid, b: &Grid) -> Option<Cell> {
    let painted = a.words().iter().zip(b.words()).map(|(a, b)| a | b);
    let wrong = painted.zip(figure.words()).map(|(painted, figure)| painted ^ figure);
    let (index, word) = wrong.enumerate().find(|&(_, word)| word != 0)?;
    let col = index % figure.stride() * 64 + bits::ones_of(word).next()?;
    Some(Cell::new(index / figure.stride(), col))
}
