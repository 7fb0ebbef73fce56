//! Rules that a text speaks of with no rules line: `use --parts 3`, `parts = 3`, `Goal:` above a grid.
//!
//! Passing over one would answer another puzzle, and obeying it would be a guess, so it is refused.
//! Only the usual ways to say a rule are known: other words are a title.

use std::borrow::Cow;

use serde_json::Value;

use super::{Descriptor, Game, Rules, Takes};
use crate::text;

/// A word processor turns two hyphens into one of the others.
const DASHES: [char; 3] = ['-', '–', '—'];

/// What people call a table of rules.
const TABLES: [&str; 2] = ["rules", "options"];

/// A rule that a line speaks of.
pub(crate) struct Mention {
    /// `--parts`, or `rules` for a table of them.
    pub name: String,
    /// How a rules line gives it: `--parts K`.
    pub usage: String,
    pub wording: Wording,
}

/// How it does so, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Wording {
    Words,
    /// As the name of an array: `goal = [`.
    Array,
    /// As all that the line says, perhaps above a grid.
    Heading,
}

/// What follows a word's dashes, if it is written like an option.
pub(crate) fn option_name(word: &str) -> Option<&str> {
    let name = word.trim_start_matches(DASHES);
    (name.len() < word.len() && name.starts_with(char::is_alphabetic)).then_some(name)
}

/// The rules that a line speaks of, and that have not been given a value. Beside a rules line,
/// which the writer knew how to use, a count or a list in words is only words.
pub(crate) fn mentions(
    line: &[u8],
    game: &Game,
    given: &Rules,
    has_rules_line: bool,
) -> Vec<Mention> {
    let line = &*narrowed(line);
    // Most lines hold no such name, which is quick to see.
    let lower = String::from_utf8_lossy(line).to_ascii_lowercase().replace('-', "_");
    let mut names = game.options().iter().flat_map(names_of).chain(TABLES);
    if text::is_marked(line) || !names.any(|name| lower.contains(name)) {
        return Vec::new();
    }
    let start = String::from_utf8_lossy(&line[..line.len().min(4096)]);
    let words = start.split(|c: char| c.is_whitespace() || "\"',;|()*".contains(c));
    let words: Vec<_> = words.filter(|word| word.contains(char::is_alphanumeric)).collect();
    let pairs: Vec<_> = memchr::memchr2_iter(b':', b'=', line).map(|at| pair(line, at)).collect();
    let heading = start.trim_matches(|c: char| !c.is_alphanumeric());
    let is_list =
        words.len() <= 2 || words[0] == "#define" || pairs.iter().any(|(key, _)| key == "rules");

    let mut found = Vec::new();
    for option in game.options().iter().filter(|option| given.get(option.key).is_none()) {
        let mut values = pairs.iter().filter(|(key, _)| is_key_for(key, option));
        let takes_rows = matches!(option.takes, Takes::Text | Takes::List);
        let wording = if is_written_as_option(&start, option)
            || values.clone().any(|(key, value)| could_change(option, key, value))
            || !has_rules_line
                && (is_counted(&words, option)
                    || is_list && is_listed(&words, option)
                    || values.clone().next().is_some() && has_cue(&lower, option))
        {
            Wording::Words
        } else if takes_rows && values.any(|(_, value)| value.contains(['[', '{', '('])) {
            Wording::Array
        } else if takes_rows && is_name_of(without_noun(heading), option) {
            Wording::Heading
        } else {
            continue;
        };
        let opposite = if option.default() == true { "no-" } else { "" };
        let name = format!("--{opposite}{}", option.name());
        let usage = match option.takes {
            Takes::Switch => name.clone(),
            _ => format!("{name} {}", option.value_name),
        };
        found.push(Mention { name, usage, wording });
    }
    let is_table = |(key, value): &(String, String)| {
        TABLES.contains(&&**key) && (value.starts_with('{') || value.starts_with("dict("))
    };
    let has_table = heading == "rules" && start.contains([':', '[']) || pairs.iter().any(is_table);
    if has_table && given.is_empty() {
        found.push(Mention {
            name: "rules".into(),
            usage: "OPTIONS".into(),
            wording: Wording::Words,
        });
    }
    found
}

/// A line with ASCII for its full-width forms, which an East Asian keyboard types: `Parts：３`.
fn narrowed(line: &[u8]) -> Cow<'_, [u8]> {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    match line.is_ascii() {
        true => line.into(),
        false => {
            Vec::from(String::from_iter(String::from_utf8_lossy(line).chars().map(narrow))).into()
        }
    }
}

/// Names with their values from the line below, as one line: `Goal:` above `all on`, or a
/// spreadsheet's `Name,Parts` above `Quiz,3`.
pub(crate) fn joined(names: &[u8], values: &[u8]) -> Option<Vec<u8>> {
    if !text::is_words(values) || text::is_marked(values) || values.contains(&b'[') {
        return None;
    } else if names.trim_ascii_end().ends_with(b":") {
        let values = values.trim_ascii_start();
        return Some([names, values.strip_prefix(b"- ").unwrap_or(values)].concat());
    }
    let [names, values] =
        [names, values].map(|line| Vec::from_iter(line.split(|byte| b",;\t".contains(byte))));
    let pairs = names.iter().zip(&values).flat_map(|(&name, &value)| [name, b": ", value, b"; "]);
    (names.len() > 1 && names.len() == values.len()).then(|| pairs.flatten().copied().collect())
}

/// `use --no-mirror`
fn is_written_as_option(text: &str, option: &Descriptor) -> bool {
    let words = text.split(|c: char| !(c.is_alphanumeric() || DASHES.contains(&c)));
    let words = words.filter(|word| !word.starts_with('-') || word.starts_with("--"));
    words
        .filter_map(option_name)
        .any(|name| name.strip_prefix("no-").unwrap_or(name) == option.name())
}

/// `3 parts`, or `into three equal pieces`; but not `Lesson 4 Equal parts`.
fn is_counted(words: &[&str], option: &Descriptor) -> bool {
    let is_label = |word: &str| {
        word.starts_with(char::is_uppercase)
            && word.ends_with(char::is_alphabetic)
            && !["in", "into", "with"].contains(&&*word.to_lowercase())
    };
    (0..words.len())
        .filter(|&at| option.key.ends_with('s') && is_name_of(words[at], option))
        .filter_map(|at| (0..at).rev().take(3).find(|&at| number(words[at]).is_some()))
        .any(|at| {
            (at == 0 || !is_label(words[at - 1])) && could_change(option, option.key, words[at])
        })
}

/// `Rules: no mirror, parts 3`, or a spreadsheet's `Parts,3`.
fn is_listed(words: &[&str], option: &Descriptor) -> bool {
    let is_denial = |word: &&str| ["no", "not", "without"].contains(&&*word.to_lowercase());
    (0..words.len()).filter(|&at| is_name_of(words[at], option)).any(|at| {
        let value = match option.takes {
            Takes::Switch if words[..at].iter().rev().take(2).any(is_denial) => "no",
            Takes::Switch
                if words.len() > 2 && !words[at].ends_with(':') || at + 1 == words.len() =>
            {
                "yes"
            }
            _ => words.get(at + 1).unwrap_or(&""),
        };
        could_change(option, option.key, value)
    })
}

/// `Piece: L-tromino`, or `Goal: turn every light on`; but not `Goal: turn off the lights on it`.
fn has_cue(line: &str, option: &Descriptor) -> bool {
    option.cues.iter().any(|cue| line.contains(cue))
        && !line.split(|c: char| !c.is_alphabetic()).any(|word| option.default() == word)
}

/// `Goal state` and `press_pattern` name a rule by their first word.
fn without_noun(name: &str) -> &str {
    const NOUNS: [&str; 6] = ["board", "grid", "pattern", "score", "shape", "state"];
    let is_noun = |word: &str| NOUNS.iter().any(|noun| word.eq_ignore_ascii_case(noun));
    name.rsplit_once([' ', '_']).filter(|(_, last)| is_noun(last)).map_or(name, |(first, _)| first)
}

fn number(word: &str) -> Option<usize> {
    let mut spelt =
        "zero one two three four five six seven eight nine ten eleven twelve".split(' ');
    spelt.position(|number| word.eq_ignore_ascii_case(number)).or_else(|| word.parse().ok())
}

fn names_of(option: &Descriptor) -> impl Iterator<Item = &'static str> {
    [option.key].into_iter().chain(option.synonym)
}

fn is_name_of(word: &str, option: &Descriptor) -> bool {
    names_of(option)
        .any(|name| word.trim_end_matches(['.', ':', '!', '?']).eq_ignore_ascii_case(name))
}

/// The name before the `:` or `=` at this place, in lower case, and the word after it.
fn pair(line: &[u8], at: usize) -> (String, String) {
    const NEAR: usize = 64;
    let is_padding = |c: char| c.is_whitespace() || "\"'`*".contains(c);
    let before = String::from_utf8_lossy(&line[at.saturating_sub(NEAR)..at]);
    // As in `goal[3][3]` and `rules["parts"]`.
    let has_index = before.trim_end().ends_with(']');
    let is_index = |c: char| has_index && (c.is_ascii_digit() || "[]".contains(c));
    let before = without_noun(before.trim_end_matches(|c| is_padding(c) || is_index(c)));
    let key = before.rsplit(|c: char| !(c.is_alphanumeric() || "_-".contains(c))).next();

    let after = String::from_utf8_lossy(&line[at + 1..line.len().min(at + NEAR)]);
    // As in `parts: int = 3`.
    let is_type = |(name, _): &(&str, &str)| !name.trim().contains([' ', ',', ';']);
    let after = after.split_once('=').filter(is_type).map_or(&*after, |(_, value)| value);
    let after = after.trim_start_matches(|c| c == '>' || is_padding(c));
    // As in `Goal: all lights on`.
    let after = after.trim_start_matches("all ").trim_start_matches("lights ");
    let value = after.split(|c: char| c.is_whitespace() || "\"'`;)}".contains(c)).next();
    (key.unwrap_or_default().replace('-', "_").to_lowercase(), value.unwrap_or_default().into())
}

/// `parts` may be `num_parts`, and `piece` may be `pieces`.
fn is_key_for(key: &str, option: &Descriptor) -> bool {
    names_of(option).any(|name| key.ends_with(name)) || key.strip_suffix('s') == Some(option.key)
}

/// Whether a word is a value of the option, and not surely its default. Any other word is prose.
fn could_change(option: &Descriptor, key: &str, word: &str) -> bool {
    let lower = word.to_lowercase();
    let first = lower.split([',', '.', '*', ']']).next().unwrap_or_default();
    let first = &*number(first).map_or(first.into(), |number| number.to_string());
    let value = match (option.takes, first) {
        (Takes::Switch, "true" | "yes" | "y" | "on" | "1") => Some(Value::from(true)),
        (Takes::Switch, "false" | "no" | "n" | "not" | "off" | "0") => Some(Value::from(false)),
        (Takes::Switch, _) => None,
        (Takes::Number { .. }, _) => option.parse([first].into_iter()).ok(),
        // "Goal: 10 presses" gives no rows.
        _ if number(&lower).is_some() => None,
        _ => [lower.trim_end_matches(','), first]
            .into_iter()
            .find_map(|word| option.parse([word].into_iter()).ok()),
    };
    // A longer name may say the opposite, as `no_mirror` does.
    let is_default = |value| value == option.default() || first == option.placeholder;
    value.is_some_and(|value| !is_name_of(key, option) || !is_default(value))
}
