//! Work as a line of text: what follows the `#` of a link, and what the browser keeps.
//!
//! A code is `v1.` and then JSON, deflated in zlib's wrapping and written in base64 for URLs.
//! zlib's checksum tells a damaged code from another puzzle. Links last, so a field may be added
//! only with a new version, and version 1 must always be read.
//!
//! ```
//! use twotone_page::code::{Limits, read, write};
//!
//! let work = read("v1.eNqrVkpPzE1VslJKy8ksUNJRKiitqsoB8Y1j8vSU9WLylGoByNUK3g", Limits::LINK)?;
//! assert_eq!(read(&write(&work, Limits::LINK)?, Limits::LINK)?, work);
//! # Ok::<(), twotone_page::code::CodeError>(())
//! ```

use std::num::NonZeroUsize;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use twotone::puzzle::{Rules, Setting};
use twotone::{Error, puzzles, text};

use crate::Work;

const VERSION: u32 = 1;
const LONGEST_TITLE: usize = 200;

/// How large a code may be.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    characters: usize,
    unpacked_bytes: usize,
}

impl Limits {
    /// For a link. Browsers take more, but mail and chat programs cut it short.
    pub const LINK: Self = Self { characters: 32_000, unpacked_bytes: 4 << 20 };
    /// For the browser's storage, which holds about five million characters.
    pub const STORAGE: Self =
        Self { characters: 5_000_000, unpacked_bytes: 4 * Work::MAX_CELLS as usize + 4096 };
}

/// Why there is no code, or no work. Each message finishes a sentence about a link or saved work.
#[derive(Debug, thiserror::Error)]
pub enum CodeError {
    /// It is past its [`Limits`].
    #[error("it is too large: the limit is {} characters that unpack to {} MiB", .0.characters, .0.unpacked_bytes >> 20)]
    TooLarge(Limits),
    /// It is not as any version writes it.
    #[error("it is damaged or cut short")]
    Damaged,
    /// It has a later format version.
    #[error("it has format version {0}, and this page reads version {VERSION}")]
    Newer(u32),
    /// It is whole, but what it holds is refused.
    #[error(transparent)]
    Puzzle(#[from] Error),
}

/// The rules that the page offers, as JSON has them.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {
    // Not a `usize`, so that a code means the same natively and on the page.
    parts: u32,
    mirror: bool,
    distinct: bool,
    torus: bool,
    fewest: bool,
    target: Option<u64>,
    budget: Option<u64>,
}

/// Version 1's defaults, whatever the library's become.
impl Default for Options {
    fn default() -> Self {
        let (distinct, torus, fewest) = (false, false, false);
        Self { parts: 2, mirror: true, distinct, torus, fewest, target: None, budget: None }
    }
}

impl Options {
    pub fn of(
        &Rules { parts, mirror, distinct, torus, fewest, target, budget, .. }: &Rules,
    ) -> Self {
        Self { parts: parts.get() as u32, mirror, distinct, torus, fewest, target, budget }
    }

    pub fn to_rules(self) -> Result<Rules, Error> {
        let Self { parts, mirror, distinct, torus, fewest, target, budget } = self;
        let parts = NonZeroUsize::new(parts as usize)
            .ok_or(Error::Unsupported("there must be at least one part"))?;
        Ok(Rules { parts, mirror, distinct, torus, fewest, target, budget, top_row: false })
    }

    /// The field that holds a setting, if the page offers it.
    pub fn name(setting: Setting) -> Option<&'static str> {
        Some(match setting {
            Setting::Parts => "parts",
            Setting::Mirror => "mirror",
            Setting::Distinct => "distinct",
            Setting::Torus => "torus",
            Setting::Fewest => "fewest",
            Setting::Target => "target",
            Setting::Budget => "budget",
            _ => return None,
        })
    }

    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    game: String,
    #[serde(default, skip_serializing_if = "Options::is_default")]
    rules: Options,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// As the command reads it.
    puzzle: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

/// Writes a code that [`read`] takes under the same limits.
pub fn write(work: &Work, limits: Limits) -> Result<String, CodeError> {
    let json = to_json(work)?;
    if json.len() > limits.unpacked_bytes {
        return Err(CodeError::TooLarge(limits));
    }
    // A large board is saved while a person waits.
    let effort = if json.len() < 1 << 16 { 9 } else { 1 };
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), effort));
    let code = format!("v{VERSION}.{packed}");
    if code.len() > limits.characters { Err(CodeError::TooLarge(limits)) } else { Ok(code) }
}

/// Reads any text, in time and memory that the limits bound.
pub fn read(code: &str, limits: Limits) -> Result<Work, CodeError> {
    if code.len() > limits.characters {
        return Err(CodeError::TooLarge(limits));
    }
    let (version, packed) =
        code.strip_prefix('v').and_then(|rest| rest.split_once('.')).ok_or(CodeError::Damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(CodeError::Newer(later)),
        _ => return Err(CodeError::Damaged),
    }
    let packed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| CodeError::Damaged)?;
    match decompress_to_vec_zlib_with_limit(&packed, limits.unpacked_bytes) {
        Ok(json) => from_json(&json),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(CodeError::TooLarge(limits))
        }
        Err(_) => Err(CodeError::Damaged),
    }
}

/// What a code packs. Unpacked, it is also how work goes to a worker.
pub fn to_json(work: &Work) -> Result<String, CodeError> {
    let fields = Fields {
        game: work.game.name.into(),
        rules: Options::of(&work.rules),
        title: work.document.title.as_deref().map(title),
        puzzle: work.puzzle()?.text(),
        moves: work.moves.clone(),
    };
    Ok(serde_json::to_string(&fields).expect("strings and numbers are JSON"))
}

/// Reads what a code packs.
pub fn from_json(json: &[u8]) -> Result<Work, CodeError> {
    let fields: Fields = serde_json::from_slice(json).map_err(|_| CodeError::Damaged)?;
    let game = puzzles::find(&fields.game)
        .ok_or(Error::Unsupported("it holds a game that this page does not have"))?;
    let mut work = Work::read(game, fields.rules.to_rules()?, fields.puzzle.as_bytes(), None)?;
    work.document.title = fields.title.as_deref().map(title);
    let puzzle = work.puzzle()?;
    work.moves = fields.moves;
    if work.moves.is_some() {
        work.keep_moves(&work.attempt(&*puzzle)?);
    }
    Ok(work)
}

pub(crate) fn title(text: &str) -> String {
    text.chars().map(text::printable).take(LONGEST_TITLE).collect()
}
