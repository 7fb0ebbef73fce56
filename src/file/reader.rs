//! Telling what sort of file it is, and taking its puzzles one at a time.

use std::io::Read;

use super::lost_rule::LostRule;
use super::{Entry, Reading, json, notation, rules_line};
use crate::picture::embedded;
use crate::puzzle::{Game, Label, Rules, Spec, unmarked_title};
use crate::text::{self, Cause, Format, Layout, Lines, Place, ReadError, Source, Text};
use crate::{Error, Limit};

/// The puzzles in a file, in order. A bad one is an error, and does not stop those after it.
pub struct Reader<'a> {
    reading: &'a Reading,
    state: State<'a>,
    /// After a rules line, the game and rules that it gave, or `None` if it was refused.
    rules_above: Option<Option<(&'static Game, Rules)>>,
    /// Words that set no rule got a puzzle refused, and no rules line has come since.
    is_rule_lost: bool,
}

enum State<'a> {
    Unopened(Box<dyn Read + 'a>),
    Text(Box<Text<'a>>),
    Json(json::Objects<'a>),
    Failed(Error),
    Ended,
}

impl<'a> Reader<'a> {
    /// Reads from `input`, which needs no buffer.
    pub fn new(input: impl Read + 'a, reading: &'a Reading) -> Self {
        Self {
            reading,
            state: State::Unopened(Box::new(input)),
            rules_above: None,
            is_rule_lost: false,
        }
    }

    /// The file's one puzzle. A file that holds several is refused.
    pub fn only(mut self) -> Result<Entry, Error> {
        let entry = self.next().expect("a file gives a puzzle or an error")?;
        match std::mem::replace(&mut self.settled().state, State::Ended) {
            State::Text(text) => Err(Error::Several(text.lines.at.line)),
            State::Json(objects) => Err(Error::Several(objects.lines.at.line)),
            State::Failed(error) => Err(error),
            _ => Ok(entry),
        }
    }

    /// Whether anything follows the last puzzle. This may wait for more input.
    pub fn has_more(&mut self) -> bool {
        !matches!(self.settled().state, State::Ended)
    }

    /// Whether more input has already arrived, so that going on is unlikely to wait.
    pub fn is_ready(&self) -> bool {
        // A line's ending alone is nothing.
        match &self.state {
            State::Text(text) => text.lines.buffered() > 2,
            State::Json(objects) => objects.lines.buffered() > 2,
            _ => false,
        }
    }

    /// Moves to the start of the next puzzle, or else to the end.
    fn settled(&mut self) -> &mut Self {
        let kept = |state, has_more| if has_more { state } else { State::Ended };
        let settled = match std::mem::replace(&mut self.state, State::Ended) {
            State::Text(mut text) => {
                text.has_more().map(|more| kept(State::Text(text), more)).map_err(Error::from)
            }
            State::Json(mut objects) => {
                objects.has_more().map(|more| kept(State::Json(objects), more))
            }
            other => Ok(other),
        };
        self.state = settled.unwrap_or_else(State::Failed);
        self
    }

    fn open(&mut self, input: Box<dyn Read + 'a>) -> Result<Entry, Error> {
        let mut lines = match Source::open(input)? {
            Source::Image(file) => return self.image(&file),
            Source::Text(lines) => lines,
        };
        let start = start_of(&mut lines)?;
        if embedded::is_svg(start) {
            let file = json::available(&mut lines, json::MAX_BYTES + 1)?;
            Limit::check("bytes in an SVG file", file.len() as u64, json::MAX_BYTES as u64)?;
            self.held(embedded::from_svg(file)?.as_bytes())
        } else if json::is_json(start) {
            let mut objects = json::Objects::new(lines);
            objects.has_more()?;
            self.object(objects)
        } else {
            let is_stated = |line: &[u8]| rules_line::is_meant(line) || notation::is_meant(line);
            self.text(Box::new(Text::new(lines, self.reading.symbols, is_stated)))
        }
    }

    /// The puzzle that a picture holds. Twotone wrote it, so its symbols are the usual ones.
    fn held(&self, object: &[u8]) -> Result<Entry, Error> {
        Reading { symbols: None, ..self.reading.clone() }.take_spec(json::parse(object)?, 1)
    }

    fn image(&self, file: &[u8]) -> Result<Entry, Error> {
        if let Some(held) = embedded::from_png(file, json::MAX_BYTES)? {
            return self.held(&held);
        }
        let terms = self.reading.terms(None, Rules::default())?;
        let format = terms.game.format(&terms.rules)?;
        let (document, found) = text::read_image(file, format, self.reading.image)?;
        Ok(Entry { found: Some(found), ..terms.with(document, Label::default(), 1) })
    }

    fn object(&mut self, mut objects: json::Objects<'a>) -> Result<Entry, Error> {
        let line = objects.lines.at.line;
        let spec = objects.next();
        // Only a fault inside an object leaves a place to go on from.
        if matches!(spec, Ok(_) | Err(Error::Json(_))) {
            self.state = State::Json(objects);
        }
        spec.and_then(|spec| self.reading.take_spec(spec, line)).map_err(|error| error.at(line))
    }

    fn text(&mut self, mut text: Box<Text<'a>>) -> Result<Entry, Error> {
        let line = text.lines.at.line;
        let entry = self.read_text(&mut text);
        self.state = State::Text(text);
        entry.map_err(|error| if line > 1 { error.at(line) } else { error })
    }

    fn read_text(&mut self, text: &mut Text) -> Result<Entry, Error> {
        let first_line = text.lines.at.line;
        let (mut is_pair, stated) = (false, text.rules_line()?);
        let has_rules_line = stated.is_some();
        let terms = match stated.map(|stated| (stated.text, stated.start.line, text.title())) {
            Some((rules_line, line, above)) => {
                if let Some(spec) = notation::parse(&rules_line) {
                    let entry = spec.and_then(|spec| {
                        self.reading.take_spec(Spec { title: above, ..spec }, first_line)
                    });
                    return entry.map_err(|error| error.at(line));
                }
                let stated = rules_line::parse(&rules_line);
                if let Some(spec) = notation::next(&mut text.lines) {
                    let (spec, (_, rules)) = (spec?, stated.map_err(|error| error.at(line))?);
                    let rules = spec.rules.overridden_by(&rules);
                    return self
                        .reading
                        .take_spec(Spec { rules, title: above, ..spec }, first_line);
                }
                let terms = stated.and_then(|(game, rules)| {
                    is_pair = game.format(&rules)?.layout == Layout::Pair;
                    self.reading.terms(Some(game), rules)
                });
                self.rules_above =
                    Some(terms.as_ref().ok().map(|terms| (terms.game, terms.rules.clone())));
                terms.map_err(|error| error.at(line))
            }
            None => self.reading.terms(None, Rules::default()),
        };
        let terms = terms.and_then(|terms| Ok((terms.game.format(&terms.rules)?, terms)));
        // The rows of a puzzle that is refused are read too, so that they are not taken for the next.
        let (format, terms) =
            terms.inspect_err(|_| _ = text.puzzle(Format::FIGURE, &mut |_, _| {}))?;
        self.is_rule_lost &= !has_rules_line;
        let mut lost = LostRule::new(&terms, has_rules_line);
        let document = text.puzzle(format, &mut |line, number| lost.look(line, number));
        // An object with its rules has a message of its own.
        if !matches!(&document, Err(ReadError::Invalid(fault)) if fault.cause == Cause::PuzzleInArray)
        {
            lost.check(text, first_line == 1).inspect_err(|_| {
                (self.rules_above, self.is_rule_lost) = (Some(None), !has_rules_line)
            })?;
        }
        let document = document?;
        let refusal = |cause: Cause| Err(cause.at(Place::bare(first_line, 1)).into());
        let is_same = |(game, rules): &(&Game, Rules)| *game == terms.game && *rules == terms.rules;
        if self.is_rule_lost {
            let refusal = "the rule that is spoken of above may be meant for this puzzle too";
            return Err(Error::Rule(refusal.into()).at(first_line));
        } else if text.was_sized() {
            self.rules_above.take_if(|_| !has_rules_line);
        } else if self
            .rules_above
            .as_ref()
            .is_some_and(|above| !above.as_ref().is_some_and(is_same))
        {
            return refusal(Cause::RulesInDoubt);
        } else if is_pair && format.layout != Layout::Pair {
            return refusal(Cause::PairAsOne);
        }
        let title = document.title.clone().map(|title| unmarked_title(title, terms.game));
        Ok(terms.with(document, Label { title, ..Label::default() }, first_line))
    }
}

/// Enough of the input's start to tell JSON or SVG by. Plain rows are not waited for.
fn start_of<'l>(lines: &'l mut Lines) -> Result<&'l [u8], Error> {
    const ENOUGH: usize = 4096;
    let mut length = 0;
    loop {
        let text = json::available(lines, length + 1)?;
        let is_open =
            matches!(text.trim_ascii_start(), [] | [b'{' | b'[' | b'<' | b'`' | b'"', ..]);
        if !is_open || json::is_json(text) || text.len() == length || text.len() >= ENOUGH {
            return Ok(json::available(lines, 0).map(|text| &text[..text.len().min(ENOUGH)])?);
        }
        length = text.len();
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = match std::mem::replace(&mut self.settled().state, State::Ended) {
            State::Unopened(input) => self.open(input),
            State::Text(text) => self.text(text),
            State::Json(objects) => self.object(objects),
            State::Failed(error) => Err(error),
            State::Ended => return None,
        };
        Some(entry.and_then(|entry| self.reading.heeded(entry)))
    }
}
