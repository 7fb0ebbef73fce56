//! The files of `problems/`, held in the command so that it works wherever it is installed.

macro_rules! text {
    ($($part:expr),*) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/problems/", $($part),*))
    };
}

/// A validator's build script.
pub const BUILD: &str = text!("build");

/// A file's name in its problem's folder, and its text.
type Named = (&'static str, &'static str);

pub struct Sources {
    pub statement: &'static str,
    /// What its solutions share.
    headers: Vec<Named>,
    /// Each is in a folder named for the verdict that it must get.
    solutions: Vec<Named>,
}

macro_rules! problems {
    ($($name:literal: [$($header:literal),*], [$($solution:literal,)*];)*) => {
        pub fn of(name: &str) -> Option<Sources> {
            match name {
                $($name => Some(Sources {
                    statement: text!($name, "/statement.tex"),
                    headers: vec![$(($header, text!($name, "/", $header))),*],
                    solutions: vec![$(($solution, text!($name, "/", $solution))),*],
                }),)*
                _ => None,
            }
        }
    };
}

problems! {
    "flip": [], [
        "accepted/plain.cpp",
        "run_time_error/short_array.cpp",
        "time_limit_exceeded/recursion.cpp",
        "wrong_answer/one_word.cpp",
        "wrong_answer/short_buffer.cpp",
    ];
    "mines": ["maps.h"], [
        "accepted/plain.cpp",
        "run_time_error/short_array.cpp",
        "time_limit_exceeded/rescoring.cpp",
        "wrong_answer/budget_rounded_up.cpp",
        "wrong_answer/strict_budget.cpp",
    ];
    "bisect": ["chains.h"], [
        "accepted/plain.cpp",
        "run_time_error/short_array.cpp",
        "time_limit_exceeded/every_painting.cpp",
        "wrong_answer/connected_halves.cpp",
        "wrong_answer/missing_orientation.cpp",
    ];
}

impl Sources {
    /// Each solution as one file, as a contestant would submit it.
    pub fn submissions(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.solutions.iter().map(|&(name, source)| {
            let expand = |source: String, (header, text): &Named| {
                source.replace(&format!("#include \"../{header}\""), text.trim_end())
            };
            (name, self.headers.iter().fold(source.into(), expand))
        })
    }
}
