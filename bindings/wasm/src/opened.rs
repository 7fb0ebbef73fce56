//! The puzzles in a file that a person opens.

use serde::Serialize;
use twotone::file::{Entry, Reader, Reading};
use twotone::image::{Area, Choices, Found};
use twotone::puzzle::{Attempt, Game, Rules};
use twotone::text::Symbols;
use twotone::{Error, Limit, Size, puzzles};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Editor, Message, Work, json, moves_note, state, wording};

const MAX_PUZZLES: usize = 1000;

/// What a file holds: for each puzzle, the puzzle or the reason that it cannot be read, and
/// for a screenshot or drawing, what was found in it.
#[wasm_bindgen]
pub struct Opened {
    game: &'static Game,
    puzzles: Vec<Result<(Work, Option<Found>), Error>>,
}

/// The grid that was found in a picture.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sighting {
    words: String,
    size: Size,
    /// Its left, top, right and bottom, as shares of the picture's sides.
    edges: [f32; 4],
    /// The colours that were read as `#` and as `.`.
    colours: [Option<[u8; 3]>; 2],
    /// Its symbols in reading order, unless they are too many to check by eye.
    cells: Option<String>,
}

impl Opened {
    /// A puzzle that names no game is of the game in hand, unless the page saved it. In a file it has
    /// the default rules, as for the command. Pasted rows keep those of the rules in hand that fit them.
    pub(crate) fn read(
        file: &[u8],
        symbols: Option<Symbols>,
        image: Choices,
        in_hand: &Work,
        name: Option<&str>,
    ) -> Result<Self, Error> {
        let (game, moves) =
            (name.and_then(saved_game).unwrap_or(in_hand.game), moves_note::read(file));
        let under = |rules: Rules| {
            let fallback = Some((game, rules));
            let reading = Reading { fallback, symbols, image, ..Reading::default() };
            let work = |mut entry: Entry| {
                let (found, work) = (entry.found.take(), Work::new(entry)?);
                work.puzzle().map(|_| (work, found))
            };
            let entries = Reader::new(file, &reading).take(MAX_PUZZLES + 1);
            entries.map(|entry| entry.and_then(work)).collect::<Vec<_>>()
        };
        let mut choices = vec![Rules::default()];
        // A saved game states all its rules, even where it is pasted.
        if name.is_none() && moves.is_none() {
            choices.splice(..0, [in_hand.rules.clone(), in_hand.portable_rules()]);
            choices.dedup();
        }
        let mut readings = choices.into_iter().map(under);
        let mut puzzles = readings.next().unwrap_or_default();
        if puzzles.iter().all(Result::is_err) {
            puzzles = readings.find(|other| other[0].is_ok()).unwrap_or(puzzles);
        }
        let (found, limit) = (puzzles.len() as u64, MAX_PUZZLES as u64);
        if found > limit {
            return Err(Limit { what: "puzzles in a file on the page", found, limit }.into());
        }
        if let ([Ok((work, None))], Some(moves)) = (&mut puzzles[..], moves)
            && let Ok(played) = work.clone().with_moves(Some(moves))
        {
            *work = played;
        }
        Ok(Self { game, puzzles })
    }
}

/// The game of a file that the page named, as `flip-puzzle.txt` or `flip-My-title-puzzle (1).txt`.
fn saved_game(name: &str) -> Option<&'static Game> {
    puzzles::find(name.split_once('-')?.0).filter(|_| name.contains("-puzzle"))
}

#[wasm_bindgen]
impl Opened {
    /// A few words for each puzzle, by which to choose it.
    pub fn names(&self) -> Vec<String> {
        let name = |work: &Result<_, Error>| match work {
            Ok((Work { label, game, document, .. }, _)) => {
                let title = label.title.as_deref().map_or(game.title.into(), state::short_title);
                format!("{title}, {}", document.size())
            }
            Err(_) => "A puzzle that cannot be read".into(),
        };
        self.puzzles.iter().map(name).collect()
    }

    /// Its `Sighting`, if the file is a screenshot or drawing.
    pub fn sighting(&self) -> Option<String> {
        let (work, Some(found)) = self.puzzles.first()?.as_ref().ok()? else { return None };
        let (Area { left, top, width, height }, size) = (found.area, found.cells);
        let [across, down] = [found.image.width(), found.image.height()].map(|side| side as f32);
        let cells = || size.cells().filter_map(|cell| work.document.symbol(0, cell)).collect();
        Some(json(&Sighting {
            words: found.to_string(),
            size,
            edges: [left / across, top / down, (left + width) / across, (top + height) / down],
            colours: [found.black, found.white],
            cells: (size.area() <= Attempt::MAX_CELLS).then(cells),
        }))
    }

    /// Why its first puzzle cannot be read, if it cannot.
    pub fn refusal(&self) -> Option<String> {
        Some(wording::file_refusal(self.game, self.puzzles.first()?.as_ref().err()?).0)
    }

    /// The puzzle with this many before it.
    pub fn editor(&self, index: usize) -> Result<Editor, Message> {
        match self.puzzles.get(index).ok_or(Error::Unsupported("there is no such puzzle"))? {
            Ok((work, _)) => Editor::new(work.clone()),
            Err(error) => Err(wording::file_refusal(self.game, error)),
        }
    }
}
