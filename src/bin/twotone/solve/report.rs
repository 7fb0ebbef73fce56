//! Answers as text, JSON or a picture.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use twotone::Error;
use twotone::picture::Picture;
use twotone::puzzle::{Answer, Json, Label, Puzzle, Status, Tally};
use twotone::text::{Style, Writer};

use crate::destination::Form;

/// What went wrong with one answer.
pub enum Fault {
    /// The other inputs may still be answered.
    Input(Error),
    /// Nothing more can be written.
    Output(io::Error),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// The puzzle that is being answered.
#[derive(Default)]
pub struct Subject {
    /// Its file's name, as it was given.
    pub file: Option<String>,
    /// Where it starts, if its file holds several.
    pub line: Option<u64>,
    /// A name that is safe to show.
    pub name: String,
    pub label: Label,
}

#[derive(Clone, Copy)]
pub struct OutputOptions {
    pub form: Form,
    pub explain: bool,
    /// There are several inputs, so each answer says whose it is.
    pub labelled: bool,
    /// An input may have several answers.
    pub listing: bool,
}

pub struct Report<'a> {
    options: OutputOptions,
    out: Writer<'a>,
    picture: Option<Picture>,
    subject: Subject,
    /// The answers so far, to this input and to all.
    answers: u64,
    is_empty: bool,
    /// How often the output was flushed between answers, and when last.
    flushes: u64,
    flushed: Instant,
}

impl<'a> Report<'a> {
    pub fn new(options: OutputOptions, out: &'a mut dyn Write, style: Style) -> Self {
        let out = Writer::new(out, style);
        Self {
            options,
            out,
            picture: None,
            subject: Subject::default(),
            answers: 0,
            is_empty: true,
            flushes: 0,
            flushed: Instant::now(),
        }
    }

    pub fn begin(&mut self, subject: Subject) {
        self.options.labelled |= subject.line.is_some();
        (self.subject, self.answers) = (subject, 0);
    }

    pub fn name(&self) -> &str {
        &self.subject.name
    }

    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    /// Whether more than an answer's rows will be shown. A board too large to draw is refused at once.
    pub fn shows_details(&self, puzzle: &dyn Puzzle) -> bool {
        match self.options.form {
            Form::Text => self.options.explain,
            Form::Json => true,
            Form::Svg | Form::Png => puzzle.size().area() <= Picture::MAX_CELLS,
        }
    }

    pub fn answer(&mut self, puzzle: &dyn Puzzle, answer: &dyn Answer) -> Result<(), Fault> {
        let explain = self.options.explain;
        let explanation = || explain.then(|| answer.explain());
        match self.options.form {
            Form::Json => {
                json(puzzle, &self.subject, &explanation()).write_answer(answer, &mut self.out)?
            }
            Form::Text => {
                self.set_apart()?;
                // A list says YES only once.
                let is_further = self.answers > 0 && answer.status() == Status::Solved;
                if is_further {
                    answer.write_rows(&mut self.out)
                } else {
                    answer.write(&mut self.out)
                }?;
                explanation().map_or(Ok(()), |text| self.out.line(format_args!("\n{text}")))?;
            }
            Form::Svg | Form::Png => {
                self.draw(puzzle, answer)?;
                // The picture goes to a file, so standard output is free for the words.
                explanation().map_or(Ok(()), |text| writeln!(io::stdout(), "{text}"))?;
            }
        }
        (self.answers, self.is_empty) = (self.answers + 1, false);
        Ok(())
    }

    pub fn count(
        &mut self,
        puzzle: &dyn Puzzle,
        tally: &Tally,
        explanation: Option<String>,
    ) -> io::Result<()> {
        if self.options.form == Form::Json {
            json(puzzle, &self.subject, &explanation).write_count(tally, &mut self.out)?;
        } else {
            self.set_apart()?;
            self.out.line(&tally.count)?;
            explanation.map_or(Ok(()), |text| self.out.line(format_args!("\n{text}")))?;
        }
        self.is_empty = false;
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Flushes, unless answers come so fast that a write for each would be most of the work.
    pub fn flush_if_due(&mut self) -> io::Result<()> {
        if self.flushes >= 100 && self.flushed.elapsed() < Duration::from_millis(20) {
            return Ok(());
        }
        (self.flushes, self.flushed) = (self.flushes + 1, Instant::now());
        self.flush()
    }

    pub fn finish(mut self) -> io::Result<()> {
        if let Some(picture) = &self.picture {
            self.options.form.draw(picture, &mut self.out)?;
        }
        self.out.flush()
    }

    fn set_apart(&mut self) -> io::Result<()> {
        if !self.is_empty {
            self.out.write_all(b"\n")?;
        }
        if self.options.labelled && self.answers == 0 {
            self.out.line(format_args!("==> {} <==", self.subject.name))?;
        }
        Ok(())
    }

    fn draw(&mut self, puzzle: &dyn Puzzle, answer: &dyn Answer) -> Result<(), Error> {
        let OutputOptions { labelled, listing, .. } = self.options;
        let label = &self.subject.label;
        let is_solved = answer.status() == Status::Solved;
        if !labelled && self.answers == 0 && !(listing && is_solved) {
            self.picture = Some(label.draw_answer(puzzle, answer)?);
            return Ok(());
        }
        let words = [
            labelled.then(|| self.subject.name.clone()),
            (listing && is_solved).then(|| (self.answers + 1).to_string()),
            answer.heading().filter(|_| !is_solved).map(String::from),
        ];
        let heading = words.into_iter().flatten().collect::<Vec<_>>().join(" ");
        // A sheet of one puzzle's solutions is a picture of that puzzle.
        let sheet = self.picture.get_or_insert_with(|| match labelled {
            true => Picture::default(),
            false => label.sheet(puzzle),
        });
        Ok(sheet.add(answer.picture()?, &heading)?)
    }
}

fn json<'a>(
    puzzle: &dyn Puzzle,
    subject: &'a Subject,
    explanation: &'a Option<String>,
) -> Json<'a> {
    Json {
        puzzle: puzzle.game().name,
        file: subject.file.as_deref(),
        line: subject.line,
        title: subject.label.title.as_deref(),
        explanation: explanation.as_deref(),
    }
}
