//! Rules that a text speaks of with no rules line: `use --parts 3`, `parts = 3`, `Goal:` above a grid.
//!
//! Passing over one would answer another puzzle, and obeying it would be a guess, so it is refused.

use serde_json::Value;

use super::{Descriptor, Game, Rules, TITLE_MARK, Takes};

/// A word processor turns two hyphens into one of the others.
const DASHES: [char; 3] = ['-', '–', '—'];

/// What people call a table of rules.
const TABLES: [&str; 2] = ["rules", "options"];

/// A rule that a line speaks of.
pub(crate) struct Mention {
    /// `--parts`, or `rules` for a table of them.
    pub name: String,
    /// Its value is a grid. A file's only grid is the puzzle, whatever it is called.
    pub is_grid: bool,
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
    // Most lines hold no such name, which is quick to see.
    let lower = String::from_utf8_lossy(line).to_ascii_lowercase().replace('-', "_");
    let mut names = game.options().iter().map(|option| option.key).chain(TABLES);
    if line.starts_with(TITLE_MARK.as_bytes()) || !names.any(|name| lower.contains(name)) {
        return Vec::new();
    }
    let start = String::from_utf8_lossy(&line[..line.len().min(4096)]);
    let words = start.split(|c: char| c.is_whitespace() || "\"',()".contains(c));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let pairs: Vec<_> = memchr::memchr2_iter(b':', b'=', line).map(|at| pair(line, at)).collect();
    let heading = start.trim_matches(|c: char| !c.is_alphanumeric());
    let has_rules_key = pairs.iter().any(|(key, _)| key == "rules");

    let mut found = Vec::new();
    for option in game.options().iter().filter(|option| given.get(option.key).is_none()) {
        let mut values = pairs.iter().filter(|(key, _)| is_key_for(key, option));
        let is_word = is_written_as_option(&start, option)
            || values.clone().any(|(key, value)| could_change(option, key, value))
            || !has_rules_line
                && (is_counted(&words, option) || has_rules_key && is_listed(&words, option));
        let is_grid = matches!(option.takes, Takes::Text | Takes::List)
            && (heading.eq_ignore_ascii_case(option.key)
                || values.any(|(_, value)| value.contains(['[', '{', '('])));
        if is_word || is_grid {
            found.push(Mention { name: format!("--{}", option.name()), is_grid: !is_word });
        }
    }
    let is_table = |(key, value): &(String, String)| {
        TABLES.contains(&&**key) && (value.starts_with('{') || value.starts_with("dict("))
    };
    let has_table = heading == "rules" && start.contains([':', '[']) || pairs.iter().any(is_table);
    if has_table && given.is_empty() {
        found.push(Mention { name: "rules".into(), is_grid: false });
    }
    found
}

/// `use --no-mirror`
fn is_written_as_option(text: &str, option: &Descriptor) -> bool {
    let words = text.split(|c: char| !(c.is_alphanumeric() || DASHES.contains(&c)));
    let words = words.filter(|word| !word.starts_with('-') || word.starts_with("--"));
    words
        .filter_map(option_name)
        .any(|name| name.strip_prefix("no-").unwrap_or(name) == option.name())
}

/// `3 parts`, or `three equal parts`.
fn is_counted(words: &[&str], option: &Descriptor) -> bool {
    const NUMBERS: [&str; 9] =
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let number = |word: &&str| {
        let spelt = NUMBERS.iter().position(|number| word.eq_ignore_ascii_case(number));
        spelt.map(|index| index + 2).or_else(|| word.parse().ok())
    };
    let is_name =
        |word: &str| word.trim_end_matches(['.', ':', '!', '?']).eq_ignore_ascii_case(option.key);
    let mut counts = (0..words.len())
        .filter(|&at| option.key.ends_with('s') && is_name(words[at]))
        .filter_map(|at| words[..at].iter().rev().take(2).find_map(number));
    counts.any(|count| could_change(option, option.key, &count.to_string()))
}

/// `Rules: torus, states 3`
fn is_listed(words: &[&str], option: &Descriptor) -> bool {
    (0..words.len()).filter(|&at| words[at].eq_ignore_ascii_case(option.key)).any(|at| {
        option.takes == Takes::Switch
            || words.get(at + 1).is_some_and(|value| could_change(option, option.key, value))
    })
}

/// The name before the `:` or `=` at this place, in lower case, and the word after it.
fn pair(line: &[u8], at: usize) -> (String, String) {
    const NEAR: usize = 64;
    let is_padding = |c: char| c.is_whitespace() || "\"'`*".contains(c);
    let before = String::from_utf8_lossy(&line[at.saturating_sub(NEAR)..at]);
    // As in `goal[3][3]` and `rules["parts"]`.
    let has_index = before.trim_end().ends_with(']');
    let is_index = |c: char| has_index && (c.is_ascii_digit() || "[]".contains(c));
    let before = before.trim_end_matches(|c| is_padding(c) || is_index(c));
    let key = before.rsplit(|c: char| !(c.is_alphanumeric() || "_-".contains(c))).next();

    let after = String::from_utf8_lossy(&line[at + 1..line.len().min(at + NEAR)]);
    // As in `parts: int = 3`.
    let is_type = |(name, _): &(&str, &str)| !name.trim().contains([' ', ',', ';']);
    let after = after.split_once('=').filter(is_type).map_or(&*after, |(_, value)| value);
    let after = after.trim_start_matches(|c| c == '>' || is_padding(c));
    let value = after.split(|c: char| c.is_whitespace() || "\"'`;)}".contains(c)).next();
    (key.unwrap_or_default().replace('-', "_").to_lowercase(), value.unwrap_or_default().into())
}

/// `parts` may be `num_parts`, and `piece` may be `pieces`.
fn is_key_for(key: &str, option: &Descriptor) -> bool {
    key.ends_with(option.key) || key.strip_suffix('s') == Some(option.key)
}

/// Whether a word is a value of the option, and not surely its default. Any other word is prose.
fn could_change(option: &Descriptor, key: &str, word: &str) -> bool {
    let lower = word.to_lowercase();
    let first = lower.split([',', '.', '*', ']']).next().unwrap_or_default();
    let value = match (option.takes, first) {
        (Takes::Switch, "true" | "yes" | "on" | "1") => Some(Value::from(true)),
        (Takes::Switch, "false" | "no" | "off" | "0") => Some(Value::from(false)),
        (Takes::Switch, _) => None,
        (Takes::Number { .. }, _) => option.parse([first].into_iter()).ok(),
        // "Goal: 10 presses" gives no rows.
        _ if lower.bytes().all(|byte| byte.is_ascii_digit()) => None,
        _ => [lower.trim_end_matches(','), first]
            .into_iter()
            .find_map(|word| option.parse([word].into_iter()).ok()),
    };
    // A longer name may say the opposite, as `no_mirror` does.
    let is_default = |value| value == option.default() || first == option.placeholder;
    value.is_some_and(|value| key != option.key || !is_default(value))
}
