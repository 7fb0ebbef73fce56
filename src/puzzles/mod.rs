//! The games. Each has a folder with the same files, and a line in [`ALL`].

pub mod bisect;
pub mod cut;
pub mod flip;
pub mod lights;
pub mod mines;

use crate::puzzle::Game;

/// Every game, in the order that front ends list them.
pub static ALL: &[&Game] = &[&flip::GAME, &mines::GAME, &bisect::GAME, &cut::GAME, &lights::GAME];

/// The game with this [`name`](Game::name).
pub fn find(name: &str) -> Option<&'static Game> {
    ALL.iter().copied().find(|game| game.name == name)
}
