//! Answering each puzzle of each input in turn, and keeping count of what went wrong.

use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use clap::ArgMatches;
use twotone::api::{self, Question, Response};
use twotone::file::{Reader, Reading};
use twotone::puzzle::{Answer, Bound, Preset, Puzzle, Rules, Status, Tally, Unsettled};
use twotone::text::ReadError;
use twotone::{Error, Size, Stopped};

use super::report::{Fault, Report, Subject};
use crate::arguments;
use crate::exit::{Exit, Failure, note};
use crate::input::{Input, note_reading};
use crate::progress;
use crate::watch::{self, Watch};

pub struct Job<'a> {
    pub report: Report<'a>,
    pub exit: Exit,
    /// Whether every puzzle so far has an answer that is worth keeping.
    pub is_whole: bool,
    question: Question,
    time_limit: Option<Duration>,
    /// Whether that limit was asked for. Only then does it end a list that needs no search, or the
    /// work on the details of an answer that is known.
    is_timed: bool,
    /// Whether the output is a picture that would replace a file.
    replaces_picture: bool,
}

/// What was shown of a puzzle that is not settled: nothing, or a bound.
type Undecided = Option<Bound>;

impl<'a> Job<'a> {
    pub fn new(
        arguments: &ArgMatches,
        question: Question,
        report: Report<'a>,
        replaces_picture: bool,
    ) -> Self {
        let (time_limit, is_timed) =
            (arguments::time_limit(arguments), arguments.contains_id("time-limit"));
        Self {
            report,
            exit: Exit::Decided,
            is_whole: true,
            question,
            time_limit,
            is_timed,
            replaces_picture,
        }
    }

    pub fn answer_preset(&mut self, preset: &Preset, size: Size, rules: &Rules) -> io::Result<()> {
        let name = format!("the {size} board");
        match (preset.make)(size, rules) {
            Ok(puzzle) => self.answer(&*puzzle, Subject { name, ..Subject::default() }),
            Err(error) => self.refuse(&name, &error),
        }
    }

    /// The error is the output's, after which nothing more can be done.
    pub fn answer_file(&mut self, input: Input, reading: &Reading) -> io::Result<()> {
        let name = input.name();
        let mut reader = match input.open() {
            _ if watch::was_interrupted() => return Ok(()),
            Ok(file) => Reader::new(file, reading),
            Err(error) => return self.refuse(&name, &ReadError::Io(error).into()),
        };
        let file = (!input.is_standard()).then(|| input.0.to_string_lossy().into_owned());
        let mut is_first = true;
        while !watch::was_interrupted()
            && let Some(entry) = reader.next()
        {
            match entry {
                Ok(entry) => {
                    let line = (!is_first || reader.has_more()).then_some(entry.line);
                    let name = line.map_or(name.clone(), |line| format!("{name}, line {line}"));
                    note_reading(&name, &entry);
                    match entry.build() {
                        Ok((puzzle, label)) => {
                            self.answer(&*puzzle, Subject { file: file.clone(), line, name, label })
                        }
                        Err(error) => self.refuse(&name, &error),
                    }
                }
                Err(error) => self.refuse(&name, &error),
            }?;
            // Whoever sends the next puzzle may be waiting for this answer.
            if reader.is_ready() { self.report.flush_if_due() } else { self.report.flush() }?;
            is_first = false;
        }
        Ok(())
    }

    fn refuse(&mut self, name: &str, error: &Error) -> io::Result<()> {
        self.report.flush()?;
        self.fail(Failure::of_input(name, error).report());
        Ok(())
    }

    fn fail(&mut self, exit: Exit) {
        (self.exit, self.is_whole) = (self.exit.max(exit), false);
    }

    fn answer(&mut self, puzzle: &dyn Puzzle, subject: Subject) -> io::Result<()> {
        let watch = Watch::new(self.time_limit);
        self.report.begin(subject);
        let shown = match self.ask(puzzle, &watch) {
            Err(Fault::Input(Error::Stopped(_))) => self.show(puzzle, &Unsettled(puzzle)),
            other => other,
        };
        let bound = match shown {
            Ok(None) => return Ok(()),
            Ok(Some(bound)) => bound,
            Err(Fault::Input(error)) => {
                let name = self.report.name().to_owned();
                return self.refuse(&name, &error);
            }
            Err(Fault::Output(error)) => return Err(error),
        };
        let known = match bound {
            Some(Bound { unit, best: Some(best), lower }) => {
                format!("; {unit}: {best} in this answer, lower bound {lower}")
            }
            Some(Bound { lower, .. }) => format!("; lower bound {lower}"),
            None => String::new(),
        };
        self.report.flush()?;
        note(format_args!("{}: {}{known}", self.report.name(), watch.reason()));
        self.exit = self.exit.max(Exit::Unsettled);
        self.is_whole &= bound.is_some_and(|bound| bound.best.is_some());
        Ok(())
    }

    fn ask(&mut self, puzzle: &dyn Puzzle, watch: &Watch) -> Result<Option<Undecided>, Fault> {
        let question = self.question.clone();
        let is_list = matches!(question, Question::List { .. });
        let mut shown = Ok(None);
        let asked = watch.run(|search| {
            api::ask(puzzle, &question, search, &mut |response| {
                if let Response::Answer(answer) = response {
                    self.elaborate(puzzle, answer, watch);
                }
                shown = if is_list {
                    watch.aside(|| self.take(puzzle, response, true))
                } else {
                    Watch::finish();
                    self.take(puzzle, response, false)
                };
                let is_late = self.is_timed && watch.is_out_of_time();
                if is_list && shown.is_ok() && (watch::was_interrupted() || is_late) {
                    shown = Err(Error::from(Stopped).into());
                }
                if shown.is_ok() { Continue(()) } else { Break(()) }
            })
        });
        shown.and_then(|shown| Ok(asked.map(|()| shown)?))
    }

    fn elaborate(&self, puzzle: &dyn Puzzle, answer: &dyn Answer, watch: &Watch) {
        if self.report.shows_details(puzzle)
            && watch.run_part(self.is_timed, |search| answer.elaborate(search)).is_err()
        {
            let (name, reason) = (self.report.name(), watch.reason());
            progress::hide_for(|| {
                note(format_args!("{name}: {reason}; the answer holds, but lacks some details"))
            });
        }
    }

    fn take(
        &mut self,
        puzzle: &dyn Puzzle,
        response: Response<&dyn Answer>,
        is_list: bool,
    ) -> Result<Option<Undecided>, Fault> {
        match response {
            Response::Count { count, chosen, explanation, .. } => {
                if !chosen.is_empty() {
                    self.report.flush()?;
                    note(format_args!("{}: counted with {chosen}", self.report.name()));
                }
                let explanation = explanation.map(|text| text.to_string());
                self.report.count(puzzle, &Tally { count, chosen }, explanation)?;
                Ok(None)
            }
            Response::Answer(answer) => {
                // An interrupted run replaces no file, and what its search found is not to be lost.
                if !is_list && self.replaces_picture && watch::was_interrupted() {
                    io::stdout().write_all(answer.text().as_bytes())?;
                }
                let shown = self.show(puzzle, answer)?;
                // Solutions that come slowly are passed on as they come.
                if is_list {
                    self.report.flush_if_due()?;
                }
                Ok(shown)
            }
            _ => unreachable!("only answers and counts are asked for"),
        }
    }

    fn show(
        &mut self,
        puzzle: &dyn Puzzle,
        answer: &dyn Answer,
    ) -> Result<Option<Undecided>, Fault> {
        self.report.answer(puzzle, answer)?;
        Ok((answer.status() == Status::Undecided).then(|| answer.bound()))
    }
}
