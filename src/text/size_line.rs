//! A line of one or two numbers. One such as `10` or `1 1` may be the size or a row of digits.

use super::alphabet::{EMPTY, Sort};
use super::dialect::Dialect;
use super::error::{Cause, ReadError};
use super::lines::{LONGEST_LINE, Lines};
use super::palette::{Palette, add_symbols};
use super::scanner::{Kind, Scanner};
use super::{Layout, forms};
use crate::Size;

pub(super) enum Numbers {
    Size(Result<Size, Cause>),
    Row,
    /// A row, as long as all rows are as wide.
    LikelyRow,
}

/// Whether a line is written as a size, and is not two rows such as `010 110`.
pub(super) fn has_form(text: &[u8]) -> bool {
    forms::size(text.trim_ascii_start()).is_some() && forms::two_rows(text.trim_ascii()).is_none()
}

/// The height and width on such a line.
pub(super) fn sides(text: &[u8]) -> [usize; 2] {
    let numbers = || text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let side = |digits: Option<&[u8]>| str::from_utf8(digits?).ok()?.parse().ok();
    [numbers().next(), numbers().next_back()].map(|digits| side(digits).unwrap_or(usize::MAX))
}

/// Scans the next line that is not blank.
pub(super) fn next_row(lines: &mut Lines, scanner: &mut Scanner) -> Result<Kind, ReadError> {
    let start = lines.at;
    while lines.since(start) < LONGEST_LINE
        && let Some(text) = lines.next()?
    {
        if !text.trim_ascii().is_empty() {
            return Ok(scanner.scan(text));
        }
    }
    Ok(Kind::End)
}

/// What a line is, judging by the `lines` below it. It is a row if the next is as wide and written
/// like it, and if as a size it does not agree with the rows.
pub(super) fn settle(
    text: &[u8],
    is_below_digits: bool,
    lines: &mut Lines,
    scanner: &mut Scanner,
) -> Result<Numbers, ReadError> {
    let (format, is_crossed) = (scanner.alphabet.format, forms::crossed_size(text).is_some());
    let [height, width] = sides(text);
    let stated = |height, width| {
        let size = Size::new(height, width)?;
        Ok(if format.layout == Layout::FirstRowOrAll {
            size
        } else {
            size.check_held().and(Ok(size))?
        })
    };
    if scanner.scan(text) != Kind::Row && !is_crossed {
        // Digits as many as the next row's are a row with one that the game lacks, and get that message.
        let is_like = |line: &[u8]| line.len() == text.len() && line.iter().all(u8::is_ascii_digit);
        let is_row = width != text.len() && is_like(text) && lines.next()?.is_some_and(is_like);
        return Ok(if is_row && text.len() > 1 {
            Numbers::Row
        } else {
            Numbers::Size(stated(height, width))
        });
    }
    let (mut cells, dialect) = (scanner.cells.clone(), Dialect::shown_by(&scanner.codes));
    let (length, is_past_limits) = (cells.len(), Size::new(height, width).is_err());
    let is_round = cells.iter().skip(1).all(|&digit| digit == b'0')
        && (!format.extra.has_digits() || height == 0 && dialect != Some(Dialect::Packed));
    let is_no_size = is_below_digits
        || forms::no_size(text.trim_ascii()).is_some() && (!is_round || cells[0] == b'0');

    let kind = next_row(lines, scanner)?;
    let below = if kind == Kind::Row { &scanner.cells[..] } else { &[] };
    let filled = below.iter().rposition(|&cell| cell != EMPTY).map_or(0, |last| last + 1);
    let fits = !is_past_limits && (filled..=below.len()).contains(&width);
    let is_alike = below.len() == length
        && dialect.zip(Dialect::shown_by(&scanner.codes)).is_none_or(|(a, b)| a == b);
    let mut symbols = Vec::new();
    cells.extend(below);
    add_symbols(&mut symbols, &cells);
    let palette = Palette::of(&scanner.alphabet, &symbols, true).ok();
    let is_numbered = palette.as_ref().is_some_and(|palette| palette.is_numbered);
    let is_one_grid = palette.is_some() && (!is_numbered || below.iter().any(u8::is_ascii_digit));
    let is_digit = |&cell: &u8| {
        cell == EMPTY || cell.is_ascii_digit() || scanner.alphabet.sort(cell) == Sort::Extra
    };
    let has_digits = is_numbered || below.iter().all(is_digit);

    let is_row = match kind {
        // Many write the width first.
        _ if is_crossed && !fits && below.len() == height => {
            return Ok(Numbers::Size(stated(width, height)));
        }
        _ if is_crossed => false,
        _ if is_no_size => is_one_grid || is_alike && !is_below_digits,
        // A round number, or two numbers, alone are more likely a file that is cut short.
        Kind::End => {
            is_one_grid && !is_round && (is_past_limits || dialect == Some(Dialect::Packed))
        }
        _ if !fits => is_one_grid && (is_alike || is_past_limits),
        _ if !(is_one_grid && is_alike && has_digits) => false,
        _ => {
            let mut rows = 1;
            while rows <= 2 * height
                && next_row(lines, scanner)? == Kind::Row
                && scanner.cells.len() == length
            {
                rows += 1;
            }
            // It may agree only once empty cells are dropped, or because any digit is a cell.
            let fits_both =
                length != width && !is_numbered || format.extra.has_digits() && length > 1;
            if format.layout.allows(rows, height) && fits_both {
                return Ok(Numbers::Size(Err(Cause::SizeOrRow)));
            }
            !format.layout.allows(rows, height)
        }
    };
    Ok(match is_row {
        true if is_no_size => Numbers::Row,
        true => Numbers::LikelyRow,
        false => Numbers::Size(stated(height, width)),
    })
}
