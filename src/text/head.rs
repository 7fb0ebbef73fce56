//! What stands above the rows: titles, as far as a rules line or a size line.

use super::alphabet::UNKNOWN;
use super::error::{Place, ReadError};
use super::lines::{Lines, Mark};
use super::scanner::{Kind, Scanner, Style};
use super::size_line::{self, Numbers, next_row};
use super::{forms, prose};
use crate::Size;
use crate::grid::pages;

/// A size line must start within this many bytes of the first line that is not blank.
pub(super) const LONGEST_TITLE: usize = 4096;

pub(crate) struct Line {
    pub start: Mark,
    pub text: Vec<u8>,
    /// The number of its cells, if it reads as a row.
    pub(super) cells: Option<usize>,
    pub(super) role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// It is no row of any game.
    Title,
    /// One sign repeated, above or below a title.
    Ornament,
    /// A line or two of these just above a size line are a title; more are a grid.
    Symbols,
    /// Neither words nor symbols.
    Other,
}

impl Line {
    pub(super) fn title(start: Mark, text: &[u8]) -> Self {
        Self { start, text: pages::copy_of(text), cells: None, role: Role::Title }
    }
}

/// The line that ends a head.
pub(super) enum Last {
    End,
    Row,
    /// A row of digits that could have been a size line.
    Digits,
    Rules(Line),
    Size(Result<Size, ReadError>, Line),
}

pub(super) struct Head {
    /// What could be titles. Above rows they may be rows themselves.
    pub above: Vec<Line>,
    pub last: Last,
}

impl Head {
    /// Reads a head of up to `most` lines, with its last.
    pub fn read(lines: &mut Lines, scanner: &Scanner, most: usize) -> Result<Self, ReadError> {
        let (top, scanner) = (lines.at, &mut scanner.with_style(Style::default()));
        let (mut above, mut rows, mut crossed) = (Vec::<Line>::new(), 0, None);
        let mut last = loop {
            let start = lines.at;
            let is_past = rows > 2 || lines.since(top) > LONGEST_TITLE || above.len() > most;
            let Some(text) = lines.next()? else { break Last::End };
            if !is_past && (scanner.is_rules_line)(text) {
                break Last::Rules(Line::title(start, text));
            } else if is_past || text.len() > LONGEST_TITLE || text.contains(&0) {
                break Last::Row;
            } else if forms::crossed_size(text).is_some() {
                above.push(Line::title(start, text));
                crossed = crossed.or(Some((above.len() - 1, lines.at)));
                continue;
            }
            let (kind, mut line) = (scanner.scan(text), Line::title(start, text));
            line.cells = (kind == Kind::Row).then_some(scanner.cells.len());
            let is_grid = scanner.alphabet.is_plain(text)
                || kind == Kind::Array && forms::list(text).is_some();
            line.role = match kind {
                _ if size_line::has_form(text) => break numbers(lines, scanner, line, &above)?,
                _ if matches!(kind, Kind::Blank | Kind::Fence) || prose::title(text).is_empty() => {
                    rows += usize::from(rows > 1);
                    continue;
                }
                Kind::Border => Role::Ornament,
                _ if prose::could_be_title(scanner.alphabet.given, text) => Role::Title,
                _ if forms::numbering(text.trim_ascii()).is_some() => Role::Title,
                _ if rows == 0
                    && crossed.is_none()
                    && is_ornament(lines, scanner, &line, &above)? =>
                {
                    Role::Ornament
                }
                _ if is_grid => break Last::Row,
                _ if kind != Kind::Array && scanner.codes.contains(&UNKNOWN) => Role::Other,
                _ if crossed.is_some() => break Last::Row,
                _ => Role::Symbols,
            };
            rows = if matches!(line.role, Role::Title | Role::Other) { 0 } else { rows + 1 };
            above.push(line);
        };
        if let Some((index, below)) = crossed
            && !overrules(&last, &above[index], lines, scanner)?
        {
            lines.at = below;
            last = numbers(lines, scanner, above.split_off(index).remove(0), &[])?;
        }
        Ok(Self { above, last })
    }

    /// Whether no line above the last could be a row.
    pub fn is_clear(&self) -> bool {
        self.above.iter().all(|line| matches!(line.role, Role::Title | Role::Ornament))
    }

    /// Whether it is the size of 0 with which some judges end their input.
    pub fn is_zero(&self) -> bool {
        matches!(&self.last, Last::Size(_, line) if size_line::sides(&line.text) == [0, 0])
    }

    /// Whether the text ends with these lines, and they are only remarks. Where letters are cells, two
    /// lines of them are a grid.
    pub fn is_closing(&self) -> bool {
        let is_remark = |line: &Line| {
            prose::is_words(&line.text) || line.role == Role::Ornament && line.cells.is_none()
        };
        matches!(self.last, Last::End)
            && self.is_clear()
            && self.above.iter().all(is_remark)
            && self.above.iter().filter_map(|line| line.cells).count() < 2
    }
}

/// Whether a line underlines a title, or frames one together with its like.
fn is_ornament(
    lines: &mut Lines,
    scanner: &Scanner,
    line: &Line,
    above: &[Line],
) -> Result<bool, ReadError> {
    let is_title = |text: &[u8]| prose::could_be_title(scanner.alphabet.given, text);
    let is_banner = |lines: &mut Lines| {
        Ok(lines.next()?.is_some_and(is_title) && lines.next()? == Some(&line.text))
    };
    match above.first() {
        _ if forms::ornament(line.text.trim_ascii()).is_none() => Ok(false),
        Some(top) => {
            Ok(top.text == line.text || !line.text.iter().any(|sign| b"#.".contains(sign)))
        }
        None => lines.look_from(lines.at, is_banner),
    }
}

/// Whether a `3x3` is only a title, since a size line follows that has rows below it and is none of them.
fn overrules(
    last: &Last,
    crossed: &Line,
    lines: &mut Lines,
    scanner: &mut Scanner,
) -> Result<bool, ReadError> {
    let Last::Size(Ok(size), line) = last else { return Ok(false) };
    let [height, width] = size_line::sides(&crossed.text);
    let is_same = [(height, width), (width, height)].contains(&(size.height(), size.width()));
    let below = lines.look_from(lines.at, |lines| next_row(lines, scanner))?;
    Ok((line.cells.is_none() || is_same) && below != Kind::End)
}

/// Ends a head at a line of numbers, which has just been read.
fn numbers(
    lines: &mut Lines,
    scanner: &mut Scanner,
    line: Line,
    above: &[Line],
) -> Result<Last, ReadError> {
    let is_below_digits = above.iter().all(|line| line.cells.is_some())
        && above.iter().any(|line| line.text.iter().any(|digit| b"01".contains(digit)));
    let settle = |lines: &mut Lines| size_line::settle(&line.text, is_below_digits, lines, scanner);
    let indentation = line.text.len() - line.text.trim_ascii_start().len();
    let placed = |cause: super::Cause| cause.at(Place::new(line.start, &line.text, indentation));
    Ok(match lines.look_from(lines.at, settle)? {
        Numbers::Size(size) => Last::Size(size.map_err(placed), line),
        Numbers::Row => Last::Row,
        Numbers::LikelyRow => Last::Digits,
    })
}
