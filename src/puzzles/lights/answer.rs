//! A solution, or the proof that there is none, as front ends show it.

use std::io;
use std::sync::Arc;

use super::{Digits, LightsDetails, Presses, Solutions, explain, picture};
use crate::picture::Picture;
use crate::puzzle::{Answer, Bound, Details, Explanation, Extra, Status, to_details};
use crate::text::{self, Writer};
use crate::{Error, Search, Stopped};

pub(super) struct Outcome<'a> {
    solutions: Arc<Solutions<'a>>,
    presses: Option<Presses<'a>>,
    /// What is proved, if the fewest presses were asked for.
    lower_bound: Option<u64>,
    /// The number of presses, and the proof that none will do. Each may take a chase, or several.
    count: Extra<Option<u64>>,
    weights: Extra<Option<Digits>>,
}

impl<'a> Outcome<'a> {
    pub fn new(
        solutions: Arc<Solutions<'a>>,
        presses: Option<Presses<'a>>,
        lower_bound: Option<u64>,
    ) -> Self {
        Self { solutions, presses, lower_bound, count: Extra::default(), weights: Extra::default() }
    }

    fn find_count(&self, search: Search) -> Result<Option<u64>, Stopped> {
        self.presses.as_ref().map(|presses| presses.count_under(search)).transpose()
    }

    fn count(&self) -> Option<u64> {
        *self.count.get(|search| self.find_count(search))?
    }

    fn weights(&self) -> Option<&Digits> {
        self.weights.get(|search| self.solutions.weights_under(search))?.as_ref()
    }
}

impl Answer for Outcome<'_> {
    fn status(&self) -> Status {
        match (&self.presses, self.lower_bound) {
            (None, _) => Status::Unsolvable,
            (Some(presses), Some(bound)) if bound < presses.count() => Status::Undecided,
            _ => Status::Solved,
        }
    }

    fn heading(&self) -> Option<&'static str> {
        Some(if self.presses.is_some() { "YES" } else { "NO" })
    }

    fn write_rows(&self, out: &mut Writer) -> io::Result<()> {
        self.presses.as_ref().map_or(Ok(()), |presses| presses.write(self.solutions.lights, out))
    }

    fn elaborate(&self, search: Search) -> Result<(), Stopped> {
        self.count.seek(search, |search| self.find_count(search))?;
        self.weights.seek(search, |search| self.solutions.weights_under(search)).map(drop)
    }

    fn details(&self) -> Details {
        let (presses, lower_bound) = (self.count(), self.lower_bound);
        let proved = lower_bound.map(|_| presses == lower_bound);
        let states = self.solutions.lights.state_count();
        let rows = |weights: &Digits| text::to_rows(|out| weights.write(out, states, None));
        let proof = self.weights().map(rows);
        to_details(&LightsDetails { presses, lower_bound, proved, proof })
    }

    fn bound(&self) -> Option<Bound> {
        let lower = self.lower_bound?;
        Some(Bound { unit: "presses", best: self.presses.as_ref().map(Presses::count), lower })
    }

    fn explanation(&self) -> Explanation {
        match &self.presses {
            Some(presses) => {
                explain::presses(&self.solutions, presses, self.count(), self.lower_bound)
            }
            None => explain::proof(self.solutions.lights, self.weights()),
        }
    }

    fn picture(&self) -> Result<Picture, Error> {
        match &self.presses {
            Some(presses) => picture::presses(self.solutions.lights, presses, self.lower_bound),
            None => picture::proof(self.solutions.lights, self.weights().cloned()),
        }
    }
}
