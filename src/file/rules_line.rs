//! The line above a grid that names its game and rules: `twotone cut --parts 3 --no-mirror`.
//!
//! It is parsed, never run. Quotes are optional, and `#` starts no comment.

use std::borrow::Cow;

use crate::grid::pages;
use crate::puzzle::mention::option_name;
use crate::puzzle::{Game, Rules};
use crate::{Error, puzzles, text};

const QUOTES: [char; 7] = ['\'', '"', '`', '‘', '’', '“', '”'];

const NAME: &str = "twotone";
/// The program's name must stand this near a line's start.
const LONGEST_PROMPT: usize = 200;

/// Whether a line is meant as a rules line, be it right or damaged.
///
/// Passing over one as a title would answer another puzzle. So a line with options counts however
/// it was pasted: after a prompt, a path or a comment sign, with capitals, or with a misspelt game.
pub(super) fn is_meant(line: &[u8]) -> bool {
    let start = &line[..line.len().min(2 * LONGEST_PROMPT)];
    let has_name = start.windows(NAME.len()).any(|word| word.eq_ignore_ascii_case(NAME.as_bytes()));
    if !has_name || text::is_marked(start) {
        return false;
    }
    let start = String::from_utf8_lossy(start);
    let Some(words) = words(&start) else { return false };
    let is_game = |index: usize| words.get(index).is_some_and(|word| game(word).is_ok());
    let has_options = words.iter().any(|word| option_name(word).is_some());
    let is_exact = start.trim_start_matches([' ', '\t', '"']).starts_with(NAME);
    match is_game(0) {
        true => is_exact || has_options,
        // "twotone gen cut --seed 1" says where a puzzle comes from, and is a title.
        false => is_exact && has_options && !is_game(1),
    }
}

/// The game and rules of a line that [`is_meant`] as a rules line.
pub(super) fn parse(line: &[u8]) -> Result<(&'static Game, Rules), Error> {
    // The strict test of UTF-8 is many times quicker.
    let line = str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Cow::from);
    let mut words = words(&line).unwrap_or_default().into_iter();
    let game = game(&words.next().unwrap_or_default())?;
    Ok((game, Rules::from_words(words, game.options())?))
}

/// Splits off the start of a text that has no quote, blank or separator.
fn split_plain(text: &str, separator: char) -> (&str, &str) {
    let separator = u8::try_from(separator).unwrap_or(0);
    let is_plain = |&byte: &u8| (b'('..b'`').contains(&byte) & (byte != separator);
    // With no branch, a whole block is tested at once.
    let all_plain = |block: &&[u8; 64]| block.iter().fold(true, |all, byte| all & is_plain(byte));
    let whole = 64 * text.as_bytes().as_chunks().0.iter().take_while(all_plain).count();
    text.split_at(whole + text[whole..].bytes().take_while(is_plain).count())
}

fn game(word: &str) -> Result<&'static Game, Error> {
    puzzles::named(&word.to_lowercase())
}

/// The words after the program's name.
fn words(line: &str) -> Option<Vec<String>> {
    // A spreadsheet pads the line with empty cells, and may put quotes round it.
    let line = line.trim_end_matches([' ', '\t', ',', ';']);
    let rest = after_name(line)?;
    let is_one_cell = line.starts_with('"') && !rest.starts_with('"');
    let rest = if is_one_cell { Cow::from(rest.replace("\"\"", "'")) } else { rest.into() };
    let rest = if is_one_cell { rest.trim_end_matches('"') } else { rest.trim_start_matches('"') };
    // Or it may have put each word in a cell of its own.
    let separator = rest.chars().next().filter(|&c| c.is_whitespace() || ",;".contains(c))?;

    let (mut words, mut word, mut is_quoted) = (Vec::new(), None::<Vec<u8>>, false);
    let mut characters = rest.chars();
    while let Some(character) = characters.next() {
        if QUOTES.contains(&character) {
            is_quoted = !is_quoted;
            word.get_or_insert_default();
        } else if !is_quoted && (character.is_whitespace() || character == separator) {
            words.extend(word.take());
        } else {
            // A value may be megabytes long, so the plain bytes that follow are taken in one piece.
            let (plain, rest) = split_plain(characters.as_str(), separator);
            let word = word.get_or_insert_default();
            word.extend(character.encode_utf8(&mut [0; 4]).bytes());
            word.reserve(plain.len());
            if plain.len() > word.len() {
                pages::prefer_huge(word);
            }
            word.extend(plain.as_bytes());
            characters = rest.chars();
        }
    }
    // The quote that closes a line in backticks opens nothing.
    words.extend(word.filter(|word| !(is_quoted && word.is_empty())));
    words.into_iter().map(|word| String::from_utf8(word).ok()).collect()
}

/// What follows the program's name. A prompt may hold that name too, as a folder's.
fn after_name(line: &str) -> Option<&str> {
    let prompt = line[..line.floor_char_boundary(LONGEST_PROMPT)].to_ascii_lowercase();
    let rests = prompt.match_indices(NAME).map(|(at, _)| &line[at + NAME.len()..]);
    let rests = rests.map(|rest| rest.strip_prefix(".exe").unwrap_or(rest));
    rests.filter(|rest| rest.starts_with(|c: char| c.is_whitespace() || "\",;".contains(c))).last()
}
