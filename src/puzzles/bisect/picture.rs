//! Two outlined halves, with the move drawn in.

use super::{Bisect, Halves, NoHalves};
use crate::Error;
use crate::picture::{Ink, Panel, Picture};

pub(super) fn puzzle(puzzle: &Bisect) -> Result<Picture, Error> {
    Picture::check_size(puzzle.figure.size())?;
    let figure = puzzle.figure.clone();
    let panel = Panel::new(figure.size(), Ink::Paper).fill(figure.clone(), Ink::Unknown);
    Ok(Picture::new([panel.outlined(move |cell| figure.get(cell).then_some(0))]))
}

pub(super) fn halves(halves: &Halves) -> Result<Picture, Error> {
    Picture::check_size(halves.a().size())?;
    let (a, b, motion) = (halves.a().clone(), halves.to_b(), halves.motion());
    let panel = Panel::new(a.size(), Ink::Paper)
        .fill(a.clone(), Ink::Part(0))
        .fill(b.clone(), Ink::Part(1));
    let Some(from) = halves.a().black_cells().next() else {
        return Ok(Picture::new([panel]).captioned("The figure is empty, and so are its halves."));
    };
    let half = move |cell| [&a, &b].iter().position(|half| half.get(cell)).map(|half| half as u32);
    Ok(Picture::new([panel.outlined(half).showing(motion, from)])
        .captioned(format!("The darker half is carried onto the lighter by {motion}.")))
}

pub(super) fn no_halves(bisect: &Bisect, reason: NoHalves) -> Result<Picture, Error> {
    Ok(puzzle(bisect)?.captioned(format!("There are no congruent halves: {reason}.")))
}
