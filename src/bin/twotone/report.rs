//! Answers as text, JSON or a picture.

use std::io::{self, Write};

use twotone::Error;
use twotone::picture::Picture;
use twotone::puzzle::{Answer, Count, Json, Status};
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

/// The input that is being answered.
#[derive(Default)]
pub struct Subject {
    /// Its file's name, as it was given.
    pub file: Option<String>,
    /// A name that is safe to show.
    pub name: String,
    pub title: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Manner {
    pub puzzle: &'static str,
    pub form: Form,
    pub explain: bool,
    /// There are several inputs, so each answer says whose it is.
    pub labelled: bool,
    /// An input may have several answers.
    pub listing: bool,
}

pub struct Report<'a> {
    manner: Manner,
    out: Writer<'a>,
    picture: Option<Picture>,
    subject: Subject,
    /// The answers so far, to this input and to all.
    answers: u64,
    is_empty: bool,
}

impl<'a> Report<'a> {
    pub fn new(manner: Manner, out: &'a mut dyn Write, style: Style) -> Self {
        let out = Writer::new(out, style);
        Self { manner, out, picture: None, subject: Subject::default(), answers: 0, is_empty: true }
    }

    pub fn begin(&mut self, subject: Subject) {
        (self.subject, self.answers) = (subject, 0);
    }

    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    pub fn answer(&mut self, answer: &dyn Answer) -> Result<(), Fault> {
        let explanation = self.manner.explain.then(|| answer.explain());
        match self.manner.form {
            Form::Json => json(self.manner, &self.subject, &explanation)
                .write_answer(answer, &mut self.out)?,
            Form::Text => {
                self.set_apart()?;
                // A list says YES only once.
                let is_further = self.answers > 0 && answer.status() == Status::Solved;
                if is_further {
                    answer.write_rows(&mut self.out)
                } else {
                    answer.write(&mut self.out)
                }?;
                explanation.map_or(Ok(()), |text| self.out.line(format_args!("\n{text}")))?;
            }
            Form::Svg | Form::Png => {
                self.draw(answer)?;
                // The picture goes to a file, so standard output is free for the words.
                explanation.map_or(Ok(()), |text| writeln!(io::stdout(), "{text}"))?;
            }
        }
        (self.answers, self.is_empty) = (self.answers + 1, false);
        Ok(())
    }

    pub fn count(&mut self, count: Count, explanation: Option<String>) -> io::Result<()> {
        if self.manner.form == Form::Json {
            json(self.manner, &self.subject, &explanation).write_count(count, &mut self.out)?;
        } else {
            self.set_apart()?;
            self.out.line(count)?;
            explanation.map_or(Ok(()), |text| self.out.line(format_args!("\n{text}")))?;
        }
        self.is_empty = false;
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn finish(mut self) -> io::Result<()> {
        if let Some(picture) = &self.picture {
            self.manner.form.draw(picture, &mut self.out)?;
        }
        self.out.flush()
    }

    fn set_apart(&mut self) -> io::Result<()> {
        if !self.is_empty {
            self.out.write_all(b"\n")?;
        }
        if self.manner.labelled && self.answers == 0 {
            self.out.line(format_args!("==> {} <==", self.subject.name))?;
        }
        Ok(())
    }

    fn draw(&mut self, answer: &dyn Answer) -> Result<(), Error> {
        let Manner { labelled, listing, .. } = self.manner;
        let titled = |picture: Picture| match &self.subject.title {
            Some(title) if !labelled => picture.titled(title),
            _ => picture,
        };
        let is_solved = answer.status() == Status::Solved;
        if !labelled && self.answers == 0 && !(listing && is_solved) {
            self.picture = Some(titled(answer.picture()?));
            return Ok(());
        }
        let words = [
            labelled.then(|| self.subject.name.clone()),
            (listing && is_solved).then(|| (self.answers + 1).to_string()),
            answer.heading().filter(|_| !is_solved).map(String::from),
        ];
        let heading = words.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let sheet = self.picture.get_or_insert_with(|| titled(Picture::default()));
        Ok(sheet.add(answer.picture()?, &heading)?)
    }
}

fn json<'a>(manner: Manner, subject: &'a Subject, explanation: &'a Option<String>) -> Json<'a> {
    Json {
        puzzle: manner.puzzle,
        file: subject.file.as_deref(),
        title: subject.title.as_deref(),
        explanation: explanation.as_deref(),
    }
}
