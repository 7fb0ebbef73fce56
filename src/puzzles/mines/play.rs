//! Editing a map by hand.

use super::{Mines, picture, score};
use crate::picture::{Ink, Picture};
use crate::puzzle::{Brush, Dealer, Hint, Moves, Play, Playbook, Status};
use crate::wording::{Thousands, counted};
use crate::{Cell, Error, Grid, Search, Size, Stopped};

pub(super) static PLAYBOOK: Playbook = Playbook {
    brushes: &[Brush::new('#', "Mine", Ink::Black), Brush::new('.', "Free", Ink::White)],
    instructions: "Lay or lift mines until the score is right. Changed cells are framed.",
    size: Size::of(6, 6),
    counts_moves: true,
    key_switches: &["fewest"],
    deal: Dealer::of::<Mines>(),
};

impl Mines {
    fn edited(&self, moves: &Moves) -> Grid {
        self.map.zip(&moves.grid('#'), |map, edits| map ^ edits)
    }

    /// As few edits as can be found.
    fn shortest(self, search: Search) -> Result<Grid, Error> {
        let puzzle = self.fewest();
        let outcome = puzzle.solve_briefly(search)?;
        match (outcome.to_grid(), outcome.status()) {
            (Some(map), _) => Ok(map.zip(&puzzle.map, |after, before| after ^ before)),
            (None, Status::Unsolvable) => Err(Hint::hopeless()),
            (None, _) => Err(Stopped.into()),
        }
    }
}

impl Play for Mines {
    fn state_rules(&self) -> String {
        let cells = match (self.fewest, self.budget.map(|edits| counted(edits, "cell"))) {
            (false, None) => "cells".into(),
            (false, Some(most)) => format!("at most {most}"),
            (true, None) => "as few cells as you can".into(),
            (true, Some(most)) => format!("as few as you can, and at most {most},"),
        };
        let goal = match self.model() {
            Some(_) => "map B so that it scores the same as map A".into(),
            None => format!("the map so that it scores {}", Thousands(self.target())),
        };
        format!(
            "Each free cell shows how many of its eight neighbours are mines, and a map's score is \
             the sum of those numbers. Change {cells} of {goal}."
        )
    }

    fn choices(&self) -> Result<Vec<Brush>, Error> {
        Ok(vec![Brush::new('#', "Changed", Ink::Changed)])
    }

    fn is_open(&self, _: Cell) -> bool {
        true
    }

    fn draw(&self, moves: &Moves) -> Result<Picture, Error> {
        let model = self.model().map(|model| picture::panel("A", model.clone(), None));
        let name = if model.is_some() { "B" } else { "Map" };
        let map = picture::panel(name, self.edited(moves), Some(moves.grid('#')));
        Ok(Picture::new(model.into_iter().chain([map])))
    }

    fn output(&self, moves: &Moves) -> Result<String, String> {
        let map = self.edited(moves);
        let (found, wanted) = (score(&map), self.target());
        if found == wanted {
            return Ok(map.to_string().replace('#', "X"));
        }
        let budget = self.budget.map(|budget| format!(" of the {} allowed", Thousands(budget)));
        Err(format!(
            "the score is {} and must be {}, after {}{}",
            Thousands(found),
            Thousands(wanted),
            counted(map.distance(&self.map), "edit"),
            budget.unwrap_or_default(),
        ))
    }

    fn hint(&self, moves: &Moves, search: Search) -> Result<Hint, Error> {
        let best = self.clone().shortest(search)?;
        let onwards = Self { map: self.edited(moves), budget: None, ..self.clone() };
        let allowed = if self.fewest { Some(best.count()) } else { self.budget };
        let within = allowed.map(|edits| (&best, edits));
        Hint::toggling("Change", &moves.grid('#'), onwards.shortest(search)?, within)
    }
}
