//! Puzzles in other programs' notations, each on one line. The games say what those are.

use crate::puzzle::{Notation, Spec};
use crate::text::Lines;
use crate::{Error, puzzles};

fn notation_of(line: &[u8]) -> Option<&'static Notation> {
    let mut notations = puzzles::ALL.iter().filter_map(|game| game.notation.as_ref());
    notations.find(|notation| (notation.is_meant)(line))
}

pub(super) fn is_meant(line: &[u8]) -> bool {
    notation_of(line).is_some()
}

/// The puzzle on a line, if that is in some game's notation.
pub(super) fn parse(line: &[u8]) -> Option<Result<Spec, Error>> {
    notation_of(line).map(|notation| (notation.parse)(line))
}

/// Takes the next line that is not blank, if it is in some game's notation. A line that cannot be
/// read is left for the reader of grids to refuse.
pub(super) fn next(lines: &mut Lines) -> Option<Result<Spec, Error>> {
    lines.skip_blank().ok()?;
    let spec = parse(lines.line_at(lines.at)?)?;
    lines.next().ok().and(Some(spec))
}
