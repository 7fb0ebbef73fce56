//! A line's codes into cells, by the way that its grid sets cells apart.

use std::ops::Range;

use super::alphabet::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Dialect {
    /// `#..#`
    #[default]
    Packed,
    /// `# . . #`
    Spaced,
    /// `#,,,#`: a spreadsheet or a table, where this code ends each cell, and an empty one is white.
    Sheet(u8),
}

/// The blanks in a row, which may mean more than they seem to.
#[derive(Clone, Copy, Default)]
pub(super) struct Blanks {
    pub indentation: usize,
    /// The cell after the widest gap, if that is over one space.
    pub wide_gap: Option<usize>,
    /// Another gap is narrower.
    pub is_uneven: bool,
}

/// The part of a line from its first symbol to its last.
pub(super) fn content(codes: &[u8]) -> Range<usize> {
    let end = codes.iter().rposition(|&code| code > SEMICOLON).map_or(0, |last| last + 1);
    codes[..end].iter().position(|&code| code > SEMICOLON).unwrap_or(0)..end
}

impl Dialect {
    /// The dialect that a line's first two cells show. A line with fewer leaves it open: a tab before
    /// a lone cell may be indentation or an empty cell.
    pub fn shown_by(codes: &[u8]) -> Option<Self> {
        let rest = &codes[codes.iter().position(|&code| is_symbol(code))? + 1..];
        let gap = &rest[..rest.iter().position(|&code| is_symbol(code))?];
        let is_packed = gap.iter().all(|&code| code == HIDDEN);
        Self::sheet_in(gap).or(Some(if is_packed { Self::Packed } else { Self::Spaced }))
    }

    pub fn sheet_in(codes: &[u8]) -> Option<Self> {
        [BAR, COMMA, SEMICOLON, TAB].into_iter().find(|code| codes.contains(code)).map(Self::Sheet)
    }

    /// The dialect of a line that is looked at by itself.
    pub fn of(codes: &[u8]) -> Self {
        Self::shown_by(codes).or_else(|| Self::sheet_in(codes)).unwrap_or_default()
    }

    pub fn is_sheet(self) -> bool {
        matches!(self, Self::Sheet(_))
    }

    /// Gives `take` each cell with its byte, or returns the first byte that does not fit.
    pub fn split(self, codes: &[u8], mut take: impl FnMut(usize, u8)) -> Result<Blanks, usize> {
        /// Nobody knows how wide a tab is, so it equals no number of spaces.
        const TAB_WIDTH: usize = 1 << 10;
        let separator = if let Self::Sheet(code) = self { code } else { EMPTY };
        let has_fields = self.is_sheet() && codes.contains(&separator);
        let end = if has_fields { codes.len() } else { content(codes).end };
        let (mut blanks, mut narrowest, mut widest) = (Blanks::default(), usize::MAX, 1);
        let (mut cells, mut has_cell, mut gap, mut is_apart) = (0, false, 0, false);
        for (at, &code) in codes[..end].iter().enumerate() {
            match code {
                _ if is_symbol(code) => {
                    if !has_cell {
                        blanks.indentation = gap;
                    } else if self.is_sheet() || is_apart != (self == Self::Spaced) {
                        return Err(at - usize::from(is_apart && self == Self::Packed));
                    } else if gap > widest {
                        (blanks.wide_gap, widest) = (Some(cells), gap);
                    }
                    narrowest = if has_cell { narrowest.min(gap) } else { narrowest };
                    take(at, code);
                    (cells, has_cell, gap, is_apart) = (cells + 1, true, 0, false);
                }
                _ if code == separator && std::mem::take(&mut has_cell) => {}
                _ if code == separator => take(at, EMPTY),
                HIDDEN => {}
                QUOTE => is_apart = true,
                SPACE => (gap, is_apart) = (gap + 1, true),
                TAB => (gap, is_apart) = (gap.saturating_add(TAB_WIDTH), true),
                _ => return Err(at),
            }
        }
        (has_fields && !has_cell).then(|| take(end, EMPTY));
        Ok(if self.is_sheet() {
            Blanks::default()
        } else {
            Blanks { is_uneven: widest > narrowest, ..blanks }
        })
    }
}

/// The rows of a grid that is written on one line: `.#./###`, `010,111` or `0 1 0; 1 1 1`.
pub(super) fn rows_on_one_line(alphabet: &Alphabet, codes: &[u8]) -> Option<Vec<Vec<u8>>> {
    let codes = &codes[content(codes)];
    let separator =
        [SLASH, SEMICOLON, BAR, COMMA, SPACE].into_iter().find(|c| codes.contains(c))?;
    let row = |codes: &[u8]| {
        let mut cells = Vec::new();
        Dialect::of(codes).split(codes, |_, cell| cells.push(cell)).ok()?;
        (!cells.is_empty()).then_some(cells)
    };
    let pieces = codes.split(|&code| code == separator).take(crate::Size::MAX_SIDE + 1);
    let rows: Vec<_> = pieces.map(row).collect::<Option<_>>()?;
    let is_rectangle = rows.iter().all(|row| row.len() == rows[0].len() && row.len() > 1);
    // Where no white is written, spaces may be white cells.
    let has_white = codes.iter().any(|&code| alphabet.sort(code) == Sort::White);
    (separator == SLASH || is_rectangle && (separator != SPACE || has_white)).then_some(rows)
}
