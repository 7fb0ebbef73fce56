//! One interface for every front end: a [`Request`] in, and [`Response`]s out, both plain data.
//!
//! ```
//! use std::ops::ControlFlow::Continue;
//! use twotone::{Search, api};
//!
//! let request = r###"{"ask":{"puzzle":{"puzzle":"lights","rows":["##","#."]},"question":{"solve":{}}}}"###;
//! let mut lines = Vec::new();
//! api::respond(serde_json::from_str(request)?, Search::UNLIMITED, &mut |response| {
//!     lines.push(serde_json::to_string(&response).unwrap());
//!     Continue(())
//! })?;
//! assert_eq!(lines, [r##"{"answer":{"status":"solved","presses":1,"grid":["#.",".."]}}"##]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A front end that already holds a puzzle calls [`ask`] and [`Order::make_set`], on which [`respond`]
//! rests. Their answers and puzzles are not yet turned into rows of text, so any size can be streamed.

use std::ops::ControlFlow::{self, Break, Continue};

use serde::{Deserialize, Serialize};

use crate::file::{Reader, Reading};
use crate::puzzle::{
    self, Aim, Answer, Count, Explanation, Hint, Level, Puzzle, Record, Rejection, Rules,
    Selection, Set, Spec, Standing, Tally,
};
use crate::sheet::{Paper, Sheet};
use crate::text::Tokens;
use crate::{Error, Search, Size, puzzles};

/// Anything that the library can be asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Request {
    /// Gives each puzzle in a text, as [`Response::Puzzle`].
    Read {
        /// Anything that the command reads.
        text: String,
        /// The game, unless the text names it.
        #[serde(default)]
        #[cfg_attr(feature = "typescript", ts(optional))]
        puzzle: Option<String>,
        /// Rules in place of the text's.
        #[serde(default)]
        #[cfg_attr(feature = "typescript", ts(optional, as = "Option<Rules>"))]
        rules: Rules,
    },
    /// Gives each new puzzle as [`Response::Puzzle`]. If they are too few, an error then says why.
    Make(Order),
    /// Gives a picture, as [`Response::Svg`]. It holds the puzzle.
    Draw {
        /// What to draw.
        puzzle: Spec,
        /// Whether to draw its answer.
        solved: bool,
    },
    /// Gives a worksheet, as [`Response::Html`]. If a search is stopped, the key says so.
    Sheet {
        /// What to lay out unsolved, of any games and rules.
        puzzles: Vec<Spec>,
        /// What it will be printed on.
        #[serde(default)]
        #[cfg_attr(feature = "typescript", ts(optional, as = "Option<Paper>"))]
        paper: Paper,
        /// Whether to add the answers, on pages of their own.
        key: bool,
    },
    /// Asks something of a puzzle.
    Ask {
        /// The puzzle.
        puzzle: Spec,
        /// What is asked.
        question: Question,
    },
}

/// What can be asked of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Question {
    /// Gives one [`Response::Answer`].
    Solve {
        /// Whether to say why it is right.
        #[serde(default)]
        explain: bool,
    },
    /// Gives the [`Response::Answer`] with this many before it, or nothing past the last. The first
    /// is the quick one, and the rest follow in the order of a list. Each is explained.
    Nth(u64),
    /// Gives a [`Response::Answer`] for each solution, or the one that says that there is none.
    List {
        /// Whether to say why each is right.
        #[serde(default)]
        explain: bool,
    },
    /// Gives a [`Response::Count`].
    Count {
        /// Whether to say why it is right.
        #[serde(default)]
        explain: bool,
    },
    /// Gives the [`Response::Verdict`] on this output.
    Check(String),
    /// Gives the [`Response::Standing`] after these [moves](puzzle::Attempt::moves).
    Standing(String),
    /// Gives the [`Response::Hint`] after these [moves](puzzle::Attempt::moves).
    Hint(String),
}

/// An order for a new puzzle, or a [set](puzzle::Game::deal_set) of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Order {
    /// The game's name.
    pub puzzle: String,
    /// The same order gives the same puzzle on every platform.
    pub seed: u64,
    /// One of the game's kinds. With none, the puzzle is [dealt](puzzle::Game::deal) for a person.
    #[serde(default)]
    pub kind: Option<String>,
    /// How hard it is to be for a person. With none, a set runs from easy to hard.
    #[serde(default)]
    pub level: Option<Level>,
    /// How many to make, if not one. No two are alike under turning and mirroring.
    #[serde(default)]
    pub number: Option<u32>,
    /// Its size, if not the usual one.
    #[serde(default)]
    pub size: Option<Size>,
    /// The rules that it is for.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Rules>"))]
    pub rules: Rules,
    /// What else must hold of it.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Rules>"))]
    pub wishes: Rules,
}

/// What the library replies. [`ask`] lends each answer, where [`respond`] gives its [`Record`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(concrete(A = Record)))]
#[serde(rename_all = "lowercase")]
pub enum Response<A = Record> {
    /// A solution, a proof that there is none, or the best that a stopped search had.
    Answer(A),
    /// The number of solutions.
    Count {
        /// The number.
        count: Count,
        /// The same as a number of JSON, if that holds it exactly.
        number: Option<u64>,
        /// The value that was chosen for each rule that the puzzle left open.
        chosen: Rules,
        /// Why it is right, if that was asked.
        explanation: Option<Explanation>,
    },
    /// What the checker verified, or why it does not accept the output.
    Verdict(Result<String, Rejection>),
    /// How a person's moves stand.
    Standing(Standing),
    /// A next move, unless the moves already win.
    Hint(Option<Hint>),
    /// A puzzle that was read or made.
    Puzzle(Spec),
    /// A picture.
    Svg(String),
    /// A whole document, ready to print, that needs no other file.
    Html(String),
}

/// Hears responses until it breaks.
pub type Listener<'a, A> = dyn FnMut(Response<A>) -> ControlFlow<()> + 'a;

/// Does what a request says, and shows `listener` each response as it comes.
pub fn respond(
    request: Request,
    search: Search,
    listener: &mut Listener<Record>,
) -> Result<(), Error> {
    match request {
        Request::Read { text, puzzle, rules } => {
            let game = puzzle.as_deref().map(puzzles::named).transpose()?;
            let reading = Reading { game, rules, ..Reading::default() };
            for entry in Reader::new(text.as_bytes(), &reading) {
                let (puzzle, label) = entry?.build()?;
                if listener(Response::Puzzle(label.spec(&*puzzle))).is_break() {
                    break;
                }
            }
        }
        Request::Make(order) => {
            let Set { puzzles, shortfall } = order.make_set(search)?;
            let mut specs = puzzles.iter().map(|(puzzle, label)| label.spec(&**puzzle));
            let flow = specs.try_for_each(|spec| listener(Response::Puzzle(spec)));
            if let (Continue(()), Some(shortfall)) = (flow, shortfall) {
                return Err(shortfall.into());
            }
        }
        Request::Draw { puzzle, solved } => {
            let (puzzle, label) = puzzle.into_entry()?.build()?;
            let picture = match solved {
                true => label.draw_solved(&*puzzle, search)?,
                false => label.draw(&*puzzle)?,
            };
            _ = listener(Response::Svg(picture.to_svg()));
        }
        Request::Sheet { puzzles, paper, key } => {
            let mut sheet = Sheet::new(paper);
            for spec in puzzles {
                let (puzzle, label) = spec.into_entry()?.build()?;
                sheet.add(puzzle, label)?;
            }
            if key {
                sheet.solve_all(search)?;
            }
            _ = listener(Response::Html(sheet.to_html()));
        }
        Request::Ask { puzzle, question } => {
            ask(&*puzzle.build()?, &question, search, &mut |response| {
                if let Response::Answer(answer) = response {
                    _ = answer.elaborate(search);
                }
                listener(response.to_owned(question.explains()))
            })?;
        }
    }
    Ok(())
}

/// Asks a puzzle a question, and shows `listener` each response as it comes. A listener that wants
/// more of an answer than its rows keeps to the search with [`Answer::elaborate`].
pub fn ask(
    puzzle: &dyn Puzzle,
    question: &Question,
    search: Search,
    listener: &mut dyn FnMut(Response<&dyn Answer>) -> ControlFlow<()>,
) -> Result<(), Error> {
    let mut show = |answer: &dyn Answer| listener(Response::Answer(answer));
    let response = match question {
        Question::Solve { .. } => return puzzle.answer(search).map(|answer| _ = show(&*answer)),
        Question::Nth(index) => return nth(puzzle, *index, search, &mut show),
        Question::List { .. } => return puzzle.each_answer(search, &mut show),
        Question::Count { explain } => {
            let Tally { count, chosen } = puzzle.tally(search)?;
            let explanation = match explain {
                false => None,
                true if count.is_zero() => Some(match puzzle.answer(search) {
                    // The count is proved, even if there is no time to find its reason again.
                    Err(Error::Stopped(_)) => Explanation::new(count.explain()),
                    answer => answer.inspect(|answer| _ = answer.elaborate(search))?.explanation(),
                }),
                true => Some(Explanation::new(count.explain())),
            };
            let number = count.to_u64().filter(|&number| number < 1 << 53);
            Response::Count { count, number, chosen, explanation }
        }
        Question::Check(output) => {
            let mut output = Tokens::new(output.as_bytes());
            let (verdict, stopped) = search.noting_stop(|search| puzzle.check(&mut output, search));
            if let Err(Rejection::Fail(_)) = verdict {
                stopped?;
            }
            Response::Verdict(verdict)
        }
        Question::Standing(moves) => {
            Response::Standing(puzzle.attempt()?.with_moves(moves).standing(search)?)
        }
        Question::Hint(moves) => Response::Hint(puzzle.attempt()?.with_moves(moves).hint(search)?),
    };
    _ = listener(response);
    Ok(())
}

fn nth(
    puzzle: &dyn Puzzle,
    mut before: u64,
    search: Search,
    show: &mut puzzle::Visit,
) -> Result<(), Error> {
    let mut quick = None;
    if puzzle.aim() != Aim::Representatives {
        let answer = puzzle.answer(search)?;
        if before == 0 {
            _ = show(&*answer);
            return Ok(());
        }
        (quick, before) = (Some(answer.text()), before - 1);
    }
    puzzle.each_answer(search, &mut |answer| {
        if quick.as_ref().is_some_and(|quick| *quick == answer.text()) {
            return Continue(());
        } else if before == 0 {
            _ = show(answer);
            return Break(());
        }
        before -= 1;
        Continue(())
    })
}

impl Question {
    /// Whether its answers are to come with their explanations.
    pub fn explains(&self) -> bool {
        match *self {
            Self::Solve { explain } | Self::List { explain } | Self::Count { explain } => explain,
            _ => true,
        }
    }
}

impl Order {
    /// With no kind, level or number, asks for a test input of the game's first kind, as the
    /// command does.
    pub fn with_usual_kind(self) -> Self {
        let game =
            puzzles::find(&self.puzzle).filter(|_| self.level.is_none() && self.number.is_none());
        Self { kind: self.kind.or(game.map(|game| game.kinds[0].name.into())), ..self }
    }

    /// Makes the puzzle, or the first of its set.
    pub fn make(self, search: Search) -> Result<Box<dyn Puzzle>, Error> {
        Ok(self.make_set(search)?.puzzles.swap_remove(0).0)
    }

    /// Makes all its puzzles, each with its label.
    pub fn make_set(self, search: Search) -> Result<Set, Error> {
        let Self { puzzle, seed, kind, level, number, size, rules, wishes } = self;
        let (game, request) = (puzzles::named(&puzzle)?, puzzle::Request { size, rules, wishes });
        if let (Some(kind), None, None) = (&kind, level, number) {
            let puzzle = game.kind(kind)?.make(&request, seed, search)?;
            return Ok(Set {
                puzzles: vec![(puzzle, game.wished_label(&request)?)],
                shortfall: None,
            });
        }
        let selection =
            Selection { number: number.unwrap_or(1) as usize, level, kind: kind.as_deref() };
        game.deal_set(&request, selection, seed, search)
    }
}

impl Response<&dyn Answer> {
    /// The same, with an answer's rows and facts written out, and its explanation if `explain`.
    pub fn to_owned(self, explain: bool) -> Response {
        match self {
            Self::Answer(answer) => {
                let explanation = explain.then(|| answer.explanation());
                Response::Answer(Record { explanation, ..answer.to_record() })
            }
            Self::Count { count, number, chosen, explanation } => {
                Response::Count { count, number, chosen, explanation }
            }
            Self::Verdict(verdict) => Response::Verdict(verdict),
            Self::Standing(standing) => Response::Standing(standing),
            Self::Hint(hint) => Response::Hint(hint),
            Self::Puzzle(spec) => Response::Puzzle(spec),
            Self::Svg(svg) => Response::Svg(svg),
            Self::Html(html) => Response::Html(html),
        }
    }
}
