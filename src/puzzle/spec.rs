//! A puzzle with all that it needs to stand alone, and the ways in which it is written.

use std::io;

use serde::{Deserialize, Serialize, Serializer};

use super::json::write_with_rows;
use super::mention::mentions;
use super::{Answer, Game, Puzzle, Rules};
use crate::picture::Picture;
use crate::text::{self, Layout, TITLE_MARK, Writer, printable};
use crate::{Error, Search, Size};

/// A puzzle as plain data: its object in JSON, and what a link or a picture holds.
///
/// ```
/// use twotone::puzzle::{Puzzle, Spec};
/// use twotone::puzzles::cut::Cut;
///
/// let json = r####"{"puzzle":"cut","rules":{"parts":3},"rows":["###","###"]}"####;
/// let puzzle: Cut = serde_json::from_str(json)?;
/// assert_eq!(puzzle.text(), "twotone cut --parts 3\n2 3\n###\n###\n");
/// assert_eq!(serde_json::to_string(&puzzle)?, json);
/// assert_eq!(serde_json::from_str::<Spec>(json)?.build()?.to_spec(), puzzle.to_spec());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, expecting = "a puzzle's object")]
pub struct Spec {
    /// The game's name. It is empty in an object that leaves the choice to its reader.
    #[serde(default)]
    pub puzzle: String,
    /// The rules that are not at their defaults.
    #[serde(default, skip_serializing_if = "Rules::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Rules>"))]
    pub rules: Rules,
    /// See [`Label::title`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// See [`Label::level`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// See [`Label::par`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u64>,
    /// Its size, where the rows do not say it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<Size>,
    /// The rows of its text form.
    pub rows: Vec<String>,
}

/// What a file says of a puzzle that has no bearing on its answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// A line to put above it.
    pub title: Option<String>,
    /// How hard its maker says that it is.
    pub level: Option<Level>,
    /// In how few moves its maker says that it can be solved.
    pub par: Option<u64>,
}

/// How hard a puzzle is for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its word on the command line and in JSON.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

impl std::str::FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let level = Self::ALL.into_iter().find(|level| level.name() == name);
        level.ok_or_else(|| Error::Rule("a level is easy, medium or hard".into()))
    }
}

impl Spec {
    /// All but the rows.
    fn head(puzzle: &(impl Puzzle + ?Sized), Label { title, level, par }: Label) -> Self {
        let (game, rules, size) = (puzzle.game(), puzzle.rules(), puzzle.size());
        // The rows fail to say it only where a first row alone starts a board that is no square.
        let is_said = size.height() == size.width() || puzzle.row_count() > 1 || {
            game.format(&rules).is_ok_and(|format| format.layout != Layout::FirstRowOrAll)
        };
        let size = (!is_said).then_some(size);
        Self { puzzle: game.name.into(), rules, title, level, par, size, rows: Vec::new() }
    }

    pub(super) fn of(puzzle: &(impl Puzzle + ?Sized), label: Label) -> Self {
        Self { rows: text::to_rows(|out| puzzle.write_rows(out)), ..Self::head(puzzle, label) }
    }
}

impl Label {
    /// The puzzle's object, with this label.
    pub fn spec(&self, puzzle: &dyn Puzzle) -> Spec {
        Spec::of(puzzle, self.clone())
    }

    /// Writes that object as one line of JSON, without holding its rows.
    pub fn write_json(&self, puzzle: &dyn Puzzle, out: &mut Writer) -> io::Result<()> {
        let mut head = serde_json::to_value(Spec::head(puzzle, self.clone()))?;
        // The objects of a graded set all have the same keys.
        if let Some(head) = head.as_object_mut().filter(|_| self.level.is_some()) {
            head.shift_insert(1, "rules".into(), serde_json::to_value(puzzle.rules())?);
        }
        write_with_rows(&head, out, |out| puzzle.write_rows(out))
    }

    /// That line.
    pub fn json(&self, puzzle: &dyn Puzzle) -> String {
        text::to_string(|out| self.write_json(puzzle, out))
    }

    /// The puzzle as text, under its title.
    pub fn text(&self, puzzle: &dyn Puzzle) -> String {
        let line = self.title.as_deref().map(|title| title_line(title, puzzle.game()));
        line.unwrap_or_default() + &puzzle.text()
    }

    /// Draws the puzzle unsolved, under its title. The picture holds it, and opens as that puzzle.
    pub fn draw(&self, puzzle: &dyn Puzzle) -> Result<Picture, Error> {
        Ok(self.hold(puzzle, self.titled(puzzle.picture()?)))
    }

    /// Makes a picture hold the puzzle.
    pub fn hold(&self, puzzle: &dyn Puzzle, picture: Picture) -> Picture {
        picture.holding(self.json(puzzle))
    }

    /// Draws an answer likewise. One that is drawn at a pixel a cell does not hold its puzzle, which
    /// would be most of the file.
    pub fn draw_answer(&self, puzzle: &dyn Puzzle, answer: &dyn Answer) -> Result<Picture, Error> {
        let picture = self.titled(answer.picture()?);
        Ok(if picture.is_tiled() { self.hold(puzzle, picture) } else { picture })
    }

    /// Solves a puzzle and draws its answer, all under one search.
    pub fn draw_solved(&self, puzzle: &dyn Puzzle, search: Search) -> Result<Picture, Error> {
        Picture::check_size(puzzle.size())?;
        let answer = puzzle.answer(search)?;
        _ = answer.elaborate(search);
        self.draw_answer(puzzle, &*answer)
    }

    /// An empty sheet for the puzzle's solutions, which holds it too. See [`Picture::add`].
    pub fn sheet(&self, puzzle: &dyn Puzzle) -> Picture {
        let sheet = self.titled(Picture::default());
        let fits = puzzle.size().area() <= Picture::MAX_SHEET_CELLS;
        if fits { self.hold(puzzle, sheet) } else { sheet }
    }

    /// Puts the title on a picture, if there is one.
    pub fn titled(&self, picture: Picture) -> Picture {
        self.title.iter().fold(picture, Picture::titled)
    }
}

fn title_line(title: &str, game: &Game) -> String {
    const MAX_CHARACTERS: usize = 1000;
    let title: String = title.trim().chars().map(printable).take(MAX_CHARACTERS).collect();
    match title.is_empty() {
        true => title,
        false => format!("{}{title}\n", if needs_mark(&title, game) { TITLE_MARK } else { "" }),
    }
}

/// The title that a line of a text stands for.
pub(crate) fn unmarked_title(line: String, game: &Game) -> String {
    line.strip_prefix(TITLE_MARK)
        .filter(|title| needs_mark(title, game))
        .map_or(line.clone(), String::from)
}

/// Whether a title could be taken for a row, a size, rules or another sort of file.
fn needs_mark(title: &str, game: &Game) -> bool {
    let lower = title.to_lowercase();
    let first = lower.split([' ', ',', ';', '=']).next().unwrap_or_default();
    let is_words = first.chars().all(char::is_alphanumeric)
        && first.chars().any(|letter| letter.is_alphabetic() && letter != 'x')
        && text::could_be_title(None, title.as_bytes())
        && !["p1", "p4", "sep"].contains(&first);
    !is_words
        || ["twotone", "--", "–", "—"].iter().any(|sign| lower.contains(sign))
        || !mentions(title.as_bytes(), game, &Rules::default(), false).is_empty()
}

impl Serialize for dyn Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_spec().serialize(serializer)
    }
}
