//! Refusing a puzzle whose text speaks of a rule that is not in force.

use super::entry::Terms;
use crate::Error;
use crate::puzzle::mention::{Mention, Wording, joined, mentions};
use crate::text::{TITLE_MARK, Text};

/// The weightiest such rule so far, and its line.
pub(super) struct LostRule<'a> {
    terms: &'a Terms,
    has_rules_line: bool,
    found: Option<(Mention, u64)>,
    /// The last line, if it is short, and its number: it may name the values on the next.
    above: Option<(Vec<u8>, u64)>,
}

impl<'a> LostRule<'a> {
    pub fn new(terms: &'a Terms, has_rules_line: bool) -> Self {
        Self { terms, has_rules_line, found: None, above: None }
    }

    pub fn look(&mut self, line: &[u8], number: u64) {
        self.weigh(line, number);
        let is_short = line.len() <= 256;
        if let Some((names, at)) = self.above.take().filter(|(_, at)| is_short && at + 1 == number)
            && let Some(both) = joined(&names, line)
        {
            self.weigh(&both, at);
        }
        self.above = is_short.then(|| (line.into(), number));
    }

    fn weigh(&mut self, line: &[u8], number: u64) {
        let here = mentions(line, self.terms.game, &self.terms.rules, self.has_rules_line);
        let all = self.found.take().into_iter().chain(here.into_iter().map(|it| (it, number)));
        self.found = all.min_by_key(|(mention, _)| mention.wording);
    }

    /// Looks below the puzzle too, and gives the refusal.
    pub fn check(self, text: &mut Text, is_first: bool) -> Result<(), Error> {
        let mut below = Self { found: None, ..self };
        text.look_below(&mut |line, number| below.look(line, number))?;
        for (found, is_below) in [(self.found, false), (below.found, true)] {
            let Some((Mention { name, usage, wording }, line)) = found else { continue };
            let is_lost = match wording {
                Wording::Words => !is_below || text.is_postscript(line)? || !text.is_at_head()?,
                // Beside a size line, it is not the puzzle's own grid.
                Wording::Array if text.was_sized() => true,
                // A file's only grid is the puzzle, whatever it is called.
                Wording::Array | Wording::Heading => !is_first || text.has_more()?,
            };
            if is_lost {
                let game = self.terms.game.name;
                let refusal = format!(
                    "this line speaks of {name}, but sets no rule\n\
                     hint: replace it by a rules line above the grid: twotone {game} {usage}; \
                     or if it is only words, put '{TITLE_MARK}' in front"
                );
                return Err(Error::Rule(refusal).at(line));
            }
        }
        Ok(())
    }
}
