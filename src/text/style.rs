//! How a grid's rows are written, found from the first of them.

use super::alphabet::{BAR, Sort, UNKNOWN};
use super::dialect::{Dialect, content};
use super::error::ReadError;
use super::forms;
use super::lines::Lines;
use super::scanner::{Kind, Scanner, Style};

/// The grid's first row, by which a line of dashes is told from a white row.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    pub bytes: usize,
    pub has_dashes: bool,
    pub has_bars: bool,
}

/// Takes the dialect from the first row that has two cells, and the frame from the first of all.
pub(super) fn detect(lines: &mut Lines, scanner: &Scanner) -> Result<(Style, Sample), ReadError> {
    const LOOK_AHEAD: usize = 64 << 10;
    let mut style = Style { margin: scanner.style.margin, ..Style::default() };
    let (start, mut scanner, mut sample, mut likely) =
        (lines.at, scanner.with_style(style), None, None);
    while style.dialect.is_none()
        && lines.since(start) < LOOK_AHEAD
        && let Some(text) = lines.next()?
    {
        let kind = scanner.scan(text);
        let is_dashes = forms::dashes(text.trim_ascii()).is_some();
        if !(matches!(kind, Kind::Blank | Kind::Fence | Kind::Border)
            || is_dashes
            || content(&scanner.codes).is_empty())
        {
            let has_bars = scanner.is_framed || scanner.codes.contains(&BAR);
            sample.get_or_insert(Sample {
                bytes: text.len(),
                has_dashes: text.contains(&b'-'),
                has_bars,
            });
            if scanner.codes.contains(&UNKNOWN) {
                break;
            }
            style.is_framed = style.is_framed.or(Some(scanner.is_framed));
            style.dialect = Dialect::shown_by(&scanner.codes);
        }
        likely = likely.or(Dialect::sheet_in(&scanner.codes).filter(|_| kind == Kind::Row));
    }
    let dialect = style.dialect.or(likely).unwrap_or_default();
    Ok((Style { dialect: Some(dialect), ..style }, sample.unwrap_or_default()))
}

/// If the next line labels a table's columns, as `0 1 2`, `,A,B,C` or `[,1] [,2] [,3]` do: their
/// number, and the bytes before the first.
pub(super) fn labels(
    lines: &mut Lines,
    scanner: &Scanner,
) -> Result<Option<(usize, usize)>, ReadError> {
    let text = lines.next()?.unwrap_or_default();
    let is_between = |byte: &u8| b" \t|,;\"[]*".contains(byte) || !byte.is_ascii();
    let (margin, labels) =
        (text.iter().take_while(|byte| is_between(byte)).count(), text.split(is_between));
    let columns = counted(labels.filter(|label| !label.is_empty())).unwrap_or(0);
    let mut scanner = scanner.with_style(Style::default());
    if columns < if margin > 0 { 2 } else { 3 } || scanner.scan(text) == Kind::Array {
        return Ok(None);
    }
    // Labels that could be a row need rows that are numbered too.
    let is_row = scanner.scan(text) == Kind::Row
        && scanner.cells.iter().all(|&code| scanner.alphabet.sort(code) != Sort::Numbered);
    let (start, mut numbers) = (lines.at, Vec::new());
    scanner.style.margin = margin;
    while is_row
        && numbers.len() < 2
        && lines.since(start) < 1 << 20
        && let Some(text) = lines.next()?
    {
        let digits = || {
            scanner
                .label(text)
                .unwrap_or_default()
                .iter()
                .copied()
                .filter(u8::is_ascii_digit)
                .collect::<Vec<_>>()
        };
        numbers.extend(forms::border(text.trim_ascii()).is_none().then(digits));
    }
    Ok((!is_row || counted(numbers.iter().map(Vec::as_slice)) == Some(2))
        .then_some((columns, margin)))
}

/// The number of labels, if they count up from `0`, `1`, `A` or `a`.
fn counted<'t>(mut labels: impl Iterator<Item = &'t [u8]>) -> Option<usize> {
    let &[first @ (b'0' | b'1' | b'A' | b'a')] = labels.next()? else { return None };
    labels.try_fold(1, |count, label| {
        let is_next = match first {
            b'0' | b'1' => label == (count + usize::from(first - b'0')).to_string().as_bytes(),
            _ => count < 26 && label == [first + count as u8],
        };
        is_next.then_some(count + 1)
    })
}
