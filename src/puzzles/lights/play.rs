//! Pressing lights by hand.

use super::game::Posed;
use super::{GAME, Lights, picture};
use crate::picture::{Ink, Mark, Picture};
use crate::puzzle::{Brush, Hint, Moves, Play, Playbook};
use crate::wording::counted;
use crate::{Cell, Error, Grid, Search, Size};

pub(super) static PLAYBOOK: Playbook = Playbook {
    brushes: &[
        Brush::new('#', "On", Ink::Lit),
        Brush::new('_', "Hole", Ink::Hole),
        Brush::new('.', "Off", Ink::White),
    ],
    instructions: "Press cells until every light is off. A disc marks each press.",
    size: Size::of(5, 5),
    deal: |request, random, search| GAME.make_kind("random", request, random, search),
};

/// As few presses as can be found.
fn shortest(lights: &Lights, search: Search) -> Result<Grid, Error> {
    Ok(lights.solve(search)?.fewest(search)?.ok_or_else(Hint::hopeless)?.presses)
}

impl Play for Posed {
    fn board_size(&self) -> Size {
        self.lights.size
    }

    fn choices(&self) -> Result<Vec<Brush>, Error> {
        match self.top_row {
            true => Err(Error::Unsupported("a player presses every row, not the top row alone")),
            false => Ok(vec![Brush::new('#', "Pressed", Ink::Accent)]),
        }
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.lights.light(cell).is_some()
    }

    fn draw(&self, moves: &Moves) -> Result<Picture, Error> {
        let presses = moves.grid('#');
        let panel = picture::board(&self.lights.pressed(&presses)?)?;
        Ok(Picture::new([panel.mark(presses, Mark::Press)]))
    }

    fn output(&self, moves: &Moves) -> Result<String, String> {
        let presses = moves.grid('#');
        match self.lights.pressed(&presses).map_err(|error| error.to_string())?.lit_count() {
            0 => Ok(format!(
                "YES\n{}",
                moves.rows(|cell| if self.is_open(cell) { '.' } else { '_' })
            )),
            on => Err(format!(
                "{} on, after {}",
                counted(on, "light"),
                counted(presses.count(), "press")
            )),
        }
    }

    fn hint(&self, moves: &Moves, search: Search) -> Result<Hint, Error> {
        let made = moves.grid('#');
        let rest = shortest(&self.lights.pressed(&made)?, search)?;
        let best = self.fewest.then(|| shortest(&self.lights, search)).transpose()?;
        Hint::toggling("Press", &made, rest, best.as_ref().map(|best| (best, best.count())))
    }
}
