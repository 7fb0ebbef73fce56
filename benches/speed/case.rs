//! What is timed.

use twotone::puzzle::{Request, Rules};
use twotone::{Search, Size, puzzles};

/// One run of the command.
pub struct Case {
    pub name: String,
    /// The arguments. `{input}` stands for the input's file, `{answer}` for a file with the
    /// command's answer to it, and `{scratch}` for a folder. The input is on standard input unless
    /// `{input}` is used. A C++ source of the project stands for the program built from it.
    pub arguments: String,
    pub input: Box<dyn Fn() -> Vec<u8>>,
    pub target: Option<Target>,
    /// The most memory that it should take, in megabytes.
    pub memory: Option<f64>,
    /// A C++ program to time beside it: its source from the project's root, then its arguments.
    pub peer: Option<String>,
}

/// The most time that a case should take.
#[derive(Clone, Copy)]
pub enum Target {
    Floors(f64),
    Peers(f64),
    Seconds(f64),
}

impl Case {
    pub fn new(
        name: impl Into<String>,
        arguments: impl Into<String>,
        input: impl Fn() -> Vec<u8> + 'static,
    ) -> Self {
        let (name, arguments, input) = (name.into(), arguments.into(), Box::new(input));
        Self { name, arguments, input, target: None, memory: None, peer: None }
    }

    /// Solves an input of one of a game's kinds, under the default rules.
    pub fn of_kind(game: &'static str, kind: &'static str, height: usize, width: usize) -> Self {
        Self::new(format!("{game} {kind} {height}x{width}"), game, move || {
            made(game, kind, height, width, Rules::default(), 1)
        })
    }

    /// Adds arguments, to the name too.
    pub fn with(self, more: &str) -> Self {
        let name = format!("{} {}", self.name, more.replace("{scratch}/", ""));
        Self { name, arguments: format!("{} {more}", self.arguments), ..self }
    }

    /// Checks the answer, in place of solving.
    pub fn checked(self) -> Self {
        let arguments = format!("check {} {{input}} {{answer}}", self.arguments);
        Self { name: format!("check {}", self.name), arguments, ..self }
    }

    pub fn within(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    pub fn in_megabytes(self, memory: f64) -> Self {
        Self { memory: Some(memory), ..self }
    }

    pub fn beside(self, peer: impl Into<String>) -> Self {
        Self { peer: Some(peer.into()), ..self }
    }
}

/// The input of a game's kind for this seed.
pub fn made(
    game: &str,
    kind: &str,
    height: usize,
    width: usize,
    rules: Rules,
    seed: u64,
) -> Vec<u8> {
    let kinds = puzzles::find(game).expect("no such game").kinds;
    let kind = kinds.iter().find(|known| known.name == kind).expect("no such kind");
    let request =
        Request { size: Some(Size::new(height, width).unwrap()), rules, ..Request::default() };
    kind.make(&request, seed, Search::UNLIMITED).unwrap().text().into_bytes()
}
