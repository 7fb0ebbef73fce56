//! The strict reader: the contest's exact bytes and limits, and nothing else.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};

use super::Problem;
use crate::Size;
use crate::wording::counted;

/// Why an input is not one that the contest allows.
#[derive(Debug, thiserror::Error)]
pub enum Violation {
    /// The bytes could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The first byte that differs from what the contest allows.
    #[error("line {line}, column {column}: {reason}")]
    At {
        /// Its line, from 1.
        line: usize,
        /// Its place in that line, from 1.
        column: usize,
        /// What was expected, and what was found.
        reason: String,
    },
    /// The figure has this many cells, and needs a positive even number.
    #[error("the figure has {}, but the number must be positive and even", counted(*.0, "cell"))]
    NotEven(u64),
}

impl Problem {
    /// Reads an input to its end, or to the first thing that the contest does not allow, and returns
    /// its size. `input` needs no buffer.
    ///
    /// ```
    /// # let problem = twotone::judge::Problem::of(twotone::puzzles::find("flip").unwrap()).unwrap();
    /// assert!(problem.validate("3\n.#.\n".as_bytes()).is_ok());
    /// assert_eq!(
    ///     problem.validate("3\n.#. \n".as_bytes()).unwrap_err().to_string(),
    ///     "line 2, column 4: expected the end of the line after 3 cells, found a space",
    /// );
    /// ```
    pub fn validate(self, mut input: impl Read) -> Result<Size, Violation> {
        let input = BufReader::with_capacity(32 << 10, &mut input as &mut dyn Read);
        Strict { problem: self, input, line: 1, column: 1, black: 0 }.read()
    }
}

struct Strict<'a> {
    problem: Problem,
    input: BufReader<&'a mut dyn Read>,
    line: usize,
    column: usize,
    /// The black cells so far, where the contest counts them.
    black: u64,
}

impl Strict<'_> {
    fn read(mut self) -> Result<Size, Violation> {
        let contest = self.problem.contest;
        let size = if contest.square {
            let side = self.side("the size")?;
            Size::of(side, side)
        } else {
            let height = self.side("the height")?;
            self.expect(Some(b' '), || "one space and the width".into())?;
            Size::of(height, self.side("the width")?)
        };
        self.expect(Some(b'\n'), || "the end of the line after the size".into())?;

        let rows = self.problem.rows(size);
        for _ in 0..rows {
            self.cells(size.width(), rows)?;
            let cells = || counted(size.width() as u64, "cell");
            self.expect(Some(b'\n'), || format!("the end of the line after {}", cells()))?;
        }
        self.expect(None, || {
            format!("the end of the input after {}", counted(rows as u64, "row"))
        })?;
        if contest.even && (self.black == 0 || self.black % 2 == 1) {
            return Err(Violation::NotEven(self.black));
        }
        Ok(size)
    }

    fn side(&mut self, name: &str) -> Result<usize, Violation> {
        let (start, most) = (self.column, self.problem.contest.max_side);
        if !matches!(self.peek()?, Some(b'1'..=b'9')) {
            let wanted = format_args!("{name}, from 1 to {most} with no sign or leading zero");
            return Err(self.unexpected(wanted));
        }
        let mut side = 0;
        while let Some(digit @ b'0'..=b'9') = self.peek()? {
            side = 10 * side + usize::from(digit - b'0');
            if side > most {
                let reason = format!("{name} is past the contest's limit of {most}");
                return Err(Violation::At { line: self.line, column: start, reason });
            }
            self.advance(1);
        }
        Ok(side)
    }

    /// Reads the cells of one row.
    fn cells(&mut self, width: usize, rows: usize) -> Result<(), Violation> {
        let contest = self.problem.contest;
        let [white, black] = contest.symbols;
        let is_cell = |&byte: &u8| (byte == white) | (byte == black);
        while self.column <= width {
            self.peek()?;
            let unread = self.input.buffer();
            let run = &unread[..unread.len().min(width + 1 - self.column)];
            // With no early exit, this loop runs on vectors.
            let good = match run.iter().fold(true, |all, byte| all & is_cell(byte)) {
                true => run.len(),
                false => run.iter().take_while(|byte| is_cell(byte)).count(),
            };
            if good == 0 {
                let (white, black) = (char::from(white), char::from(black));
                let (cell, row) = (self.column, self.line - 1);
                return Err(self.unexpected(format_args!(
                    "{black:?} or {white:?} for cell {cell} of {width} in row {row} of {rows}"
                )));
            }
            if contest.even {
                self.black += run[..good].iter().filter(|&&byte| byte == black).count() as u64;
            }
            self.advance(good);
        }
        Ok(())
    }

    /// Takes this byte, or for `None` makes sure that the input has ended.
    fn expect(&mut self, byte: Option<u8>, name: impl Fn() -> String) -> Result<(), Violation> {
        if self.peek()? != byte {
            return Err(self.unexpected(name()));
        }
        self.advance(usize::from(byte.is_some()));
        if byte == Some(b'\n') {
            (self.line, self.column) = (self.line + 1, 1);
        }
        Ok(())
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                unread => return Ok(unread?.first().copied()),
            }
        }
    }

    fn advance(&mut self, bytes: usize) {
        self.input.consume(bytes);
        self.column += bytes;
    }

    /// Says what stands at the byte that was last peeked at.
    #[cold]
    fn unexpected(&self, wanted: impl Display) -> Violation {
        let found = match self.input.buffer() {
            [] => "the end of the input".into(),
            [b'\n', ..] if self.column == 1 => "a blank line".into(),
            [b'\n', ..] => "the end of the line".into(),
            [b'\r', ..] => "a carriage return: lines must end in LF alone".into(),
            [b' ', ..] => "a space".into(),
            [b'\t', ..] => "a tab".into(),
            [0xef, 0xbb, 0xbf, ..] => "a byte-order mark".into(),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "UTF-16's byte-order mark".into(),
            [byte, ..] if byte.is_ascii_graphic() => format!("{:?}", char::from(*byte)),
            [byte, ..] => format!("the byte {byte:#04x}"),
        };
        let reason = format!("expected {wanted}, found {found}");
        Violation::At { line: self.line, column: self.column, reason }
    }
}
