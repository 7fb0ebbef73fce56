//! What stands above the rows: titles, as far as a rules line or a size line.

use super::alphabet::UNKNOWN;
use super::error::{Place, ReadError};
use super::lines::{Lines, Mark};
use super::scanner::{Kind, Scanner, Style};
use super::size_line::{self, Numbers};
use super::{forms, prose};
use crate::Size;

/// A size line must start within this many bytes of the first line that is not blank.
pub(super) const LONGEST_TITLE: usize = 4096;

pub(crate) struct Line {
    pub start: Mark,
    pub text: Vec<u8>,
    pub(super) kind: Kind,
    /// How many it has, as a row.
    pub(super) cells: usize,
    /// It is no row of any game, or only an ornament.
    is_title: bool,
}

impl Line {
    pub(super) fn words(start: Mark, text: &[u8]) -> Self {
        Self { start, text: text.into(), kind: Kind::Words, cells: 0, is_title: true }
    }
}

/// The line that ends a head.
pub(super) enum Last {
    End,
    Row,
    /// It could have been a size line.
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
        // A line or two of symbols just above a size line are an ornament; more are a grid.
        let (mut above, mut rows, mut crossed) = (Vec::<Line>::new(), 0, None);
        let mut last = loop {
            let (start, is_far) =
                (lines.at, lines.since(top) > LONGEST_TITLE || above.len() > most);
            let Some(text) = lines.next()? else { break Last::End };
            if !is_far && rows <= 2 && (scanner.is_rules_line)(text) {
                break Last::Rules(Line::words(start, text));
            } else if is_far || rows > 2 || text.len() > LONGEST_TITLE || text.contains(&0) {
                break Last::Row;
            }
            let mut line = Line {
                kind: scanner.scan(text),
                cells: scanner.cells.len(),
                ..Line::words(start, text)
            };
            if forms::crossed_size(text).is_some() {
                (line.kind, crossed) = (Kind::Words, crossed.or(Some((above.len(), lines.at))));
            } else if size_line::has_form(text) {
                break numbers(lines, scanner, line, &above)?;
            } else if matches!(line.kind, Kind::Blank | Kind::Fence)
                || prose::title(text).is_empty()
            {
                rows += usize::from(rows > 1);
                continue;
            } else {
                let (alphabet, is_array) = (&scanner.alphabet, line.kind == Kind::Array);
                let is_words = line.kind == Kind::Border
                    || prose::could_be_title(alphabet.given, text)
                    || forms::numbering(text.trim_ascii()).is_some();
                let is_rows = is_array || !scanner.codes.contains(&UNKNOWN);
                let is_grid = alphabet.is_plain(text) || is_array && forms::list(text).is_some();
                line.is_title = is_words
                    || rows == 0
                        && crossed.is_none()
                        && is_ornament(lines, scanner, &line.text, &above)?;
                rows = if is_rows && !is_words { rows + 1 } else { 0 };
                if !line.is_title && (is_grid || is_rows && crossed.is_some()) {
                    break Last::Row;
                }
            }
            above.push(line);
        };
        // `3x3` is the size line, unless another follows that has rows below it and is none of them.
        if let Some((index, below)) = crossed {
            let sorted = |line: &Line| {
                let [height, width] = size_line::sides(&line.text);
                [height.min(width), height.max(width)]
            };
            let is_size = matches!(&last, Last::Size(Ok(_), line) if line.kind != Kind::Row || sorted(line) == sorted(&above[index]));
            if !is_size
                || lines.look_from(lines.at, |lines| size_line::next_row(lines, scanner))?
                    == Kind::End
            {
                lines.at = below;
                last = numbers(lines, scanner, above.split_off(index).remove(0), &[])?;
            }
        }
        Ok(Self { above, last })
    }

    /// Whether no line above the last could be a row.
    pub fn is_clear(&self) -> bool {
        self.above.iter().all(|line| line.is_title)
    }

    /// Whether it is the size of 0 with which some judges end their input.
    pub fn is_zero(&self) -> bool {
        matches!(&self.last, Last::Size(_, line) if line.text.iter().all(|byte| b"0 ".contains(byte)))
    }

    /// Whether the text ends with these lines, and they are only remarks. Where letters are cells, two
    /// lines of them are a grid.
    pub fn is_closing(&self) -> bool {
        matches!(self.last, Last::End)
            && self.above.iter().all(|line| {
                line.is_title && (line.kind == Kind::Border || prose::is_words(&line.text))
            })
            && self.above.iter().filter(|line| line.kind == Kind::Row).count() < 2
    }
}

/// Whether a line is one sign repeated, and frames or underlines a title.
fn is_ornament(
    lines: &mut Lines,
    scanner: &Scanner,
    text: &[u8],
    above: &[Line],
) -> Result<bool, ReadError> {
    let is_banner = |lines: &mut Lines| {
        let is_title = |text| prose::could_be_title(scanner.alphabet.given, text);
        Ok(lines.next()?.is_some_and(is_title) && lines.next()? == Some(text))
    };
    match (text.trim_ascii(), above.first()) {
        ([sign, rest @ ..], _)
            if !sign.is_ascii_punctuation() || rest.len() < 2 || rest.iter().any(|c| c != sign) =>
        {
            Ok(false)
        }
        (signs, Some(top)) => Ok(top.text == text || !matches!(signs, [b'#' | b'.', ..])),
        _ => lines.look_from(lines.at, is_banner),
    }
}

/// Ends a head at a line of numbers, which has just been read.
fn numbers(
    lines: &mut Lines,
    scanner: &mut Scanner,
    line: Line,
    above: &[Line],
) -> Result<Last, ReadError> {
    let is_below_digits = above.iter().all(|line| line.kind == Kind::Row)
        && above.iter().any(|line| line.text.iter().any(u8::is_ascii_digit));
    let settle = |lines: &mut Lines| size_line::settle(&line.text, is_below_digits, lines, scanner);
    let place =
        || Place::new(line.start, &line.text, line.text.len() - line.text.trim_ascii_start().len());
    Ok(match lines.look_from(lines.at, settle)? {
        Numbers::Size(size) => Last::Size(size.map_err(|cause| cause.at(place())), line),
        Numbers::Row => Last::Row,
        Numbers::LikelyRow => Last::Digits,
    })
}
