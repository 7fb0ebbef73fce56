//! The games, as the page lists them.

use serde_json::{Value, json};
use twotone::puzzle::{Brush, Game, Setting};
use twotone::puzzles;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::code::Options;
use crate::scene;

/// A `Game[]`.
#[wasm_bindgen]
pub fn catalogue() -> String {
    let entry = |game: &&Game| {
        json!({
            "name": game.name,
            "title": game.title,
            "rules": game.rules,
            "instructions": game.play.instructions,
            "options": Value::from_iter(game.settings.iter().copied().filter_map(Options::name)),
            "brushes": brushes(game.play.brushes),
            "counts": game.settings.contains(&Setting::Count),
            "unique": game.settings.contains(&Setting::Unique),
            "rows": game.play.size.height(),
            "cols": game.play.size.width(),
        })
    };
    Value::from_iter(puzzles::ALL.iter().map(entry)).to_string()
}

/// A `Brush[]`.
pub(crate) fn brushes(brushes: &[Brush]) -> Value {
    let entry = |brush: &Brush| json!({ "symbol": brush.symbol, "name": brush.name, "ink": scene::Colour::from(brush.ink) });
    brushes.iter().map(entry).collect()
}
