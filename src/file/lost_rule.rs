//! Refusing a puzzle whose text speaks of a rule that is not in force.

use super::entry::Terms;
use crate::Error;
use crate::puzzle::mention::{Mention, mentions};
use crate::text::Text;

/// The weightiest such rule so far, and its line.
pub(super) struct LostRule<'a> {
    terms: &'a Terms,
    has_rules_line: bool,
    found: Option<(Mention, u64)>,
}

impl<'a> LostRule<'a> {
    pub fn new(terms: &'a Terms, has_rules_line: bool) -> Self {
        Self { terms, has_rules_line, found: None }
    }

    pub fn look(&mut self, line: &[u8], number: u64) {
        let here = mentions(line, self.terms.game, &self.terms.rules, self.has_rules_line);
        let all = self.found.take().into_iter().chain(here.into_iter().map(|it| (it, number)));
        self.found = all.min_by_key(|(mention, _)| mention.is_grid);
    }

    /// Looks below the puzzle too, and gives the refusal.
    pub fn check(self, text: &mut Text, is_first: bool) -> Result<(), Error> {
        let mut below = Self { found: None, ..self };
        text.look_below(&mut |line, number| below.look(line, number))?;
        for (found, is_below) in [(self.found, false), (below.found, true)] {
            let Some((Mention { name, is_grid }, line)) = found else { continue };
            let is_lost = match is_grid {
                true => !is_first || text.has_more()?,
                false => !is_below || !text.is_at_head()?,
            };
            if is_lost {
                let option = if name.starts_with('-') { format!(" {name}") } else { String::new() };
                let refusal = format!(
                    "this line speaks of {name}, but sets no rule\n\
                     hint: give the option, or write a rules line: twotone {}{option} …",
                    self.terms.game.name
                );
                return Err(Error::Rule(refusal).at(line));
            }
        }
        Ok(())
    }
}
