//! What the games share in which a player letters the cells of a figure.

use super::{Brush, Hint, Moves};
use crate::picture::{Ink, Panel};
use crate::wording::counted;
use crate::{Error, Grid, Limit};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Brush {
    /// A brush for each part, from `A`.
    pub(crate) fn parts(parts: u64) -> Result<Vec<Self>, Limit> {
        Limit::check("parts in a puzzle to play", parts, LETTERS.len() as u64)?;
        let brush =
            |(part, letter)| Self::new(letter, &LETTERS[part..=part], Ink::Part(part as u8));
        Ok(LETTERS.char_indices().take(parts as usize).map(brush).collect())
    }
}

impl Moves {
    /// The figure, with the lettered cells coloured, outlined and labelled.
    pub fn parts_panel(&self, figure: &Grid) -> Panel {
        let panel = Panel::new(figure.size(), Ink::Paper).fill(figure.clone(), Ink::Unknown);
        let parts = LETTERS.chars().map(|letter| self.grid(letter)).zip(0..);
        let used = parts.filter(|(cells, _)| cells.count() > 0);
        let panel = used.fold(panel, |panel, (cells, part)| panel.fill(cells, Ink::Part(part)));
        let (figure, regions, labels) = (figure.clone(), self.clone(), self.clone());
        panel.outlined(move |cell| figure.get(cell).then(|| regions.get(cell).into())).labelled(
            move |cell| Some(labels.get(cell)).filter(|&c| c != Self::BLANK).map(String::from),
        )
    }

    /// The lettered figure as a checker reads it, once every cell has a letter.
    pub fn parts_output(&self, figure: &Grid) -> Result<String, String> {
        match figure.black_cells().filter(|&cell| self.get(cell) == Self::BLANK).count() {
            0 => Ok(format!("YES\n{}", self.rows(|_| '.'))),
            left => Err(format!("{} to paint", counted(left as u64, "cell"))),
        }
    }
}

impl Hint {
    /// Puts right a move that the nearest solution lacks, or else makes one more of its moves.
    pub(crate) fn painting(moves: &Moves, nearest: &Moves) -> Result<Self, Error> {
        let mistake = moves.mistakes(nearest).next();
        let cell = mistake.or_else(|| moves.missing(nearest).next()).ok_or_else(Self::hopeless)?;
        let reason = match moves.mistakes(nearest).count() {
            0 => "That fits everything painted so far.".into(),
            wrong => format!(
                "The nearest solution found differs in {}.",
                counted(wrong as u64, "painted cell")
            ),
        };
        let symbol = nearest.get(cell);
        Ok(Self { cell, symbol, advice: format!("Paint {cell} as {symbol}. {reason}") })
    }
}
