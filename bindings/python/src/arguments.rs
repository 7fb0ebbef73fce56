//! Keywords as the library's rules and choices. The library says which values will do.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use serde::de::DeserializeOwned;
use serde_json::Value;
use twotone::file::Reading;
use twotone::puzzle::{Descriptor, Game, Rules, Takes};
use twotone::{Size, puzzles};

use crate::error::{InputError, raise};

pub fn game(name: &str) -> PyResult<&'static Game> {
    puzzles::named(name).map_err(raise)
}

/// How to read a board as this game's, or as that of the game which it names.
pub fn reading(name: Option<&str>, keywords: &Bound<PyDict>) -> PyResult<Reading> {
    let mut reading = Reading { game: name.map(game).transpose()?, ..Reading::default() };
    let games = puzzles::ALL.iter().filter(|game| name.is_none_or(|name| name == game.name));
    for (key, given) in keywords {
        match key.extract::<&str>()? {
            "symbols" | "cells" if given.is_none() => {}
            key @ "symbols" => {
                let symbols = typed::<String>(key, &given)?.parse();
                reading.symbols = Some(symbols.map_err(|error| refusal(key, error))?);
            }
            key @ "cells" => reading.image.cells = Some(size(key, &given)?),
            key @ "invert" => reading.image.invert = typed(key, &given)?,
            key => {
                let options = games.clone().flat_map(|game| game.options());
                set(&mut reading.rules, key, &given, options)?;
            }
        }
    }
    Ok(reading)
}

/// How to read many boards. The name is for those that give none.
pub fn reading_all(name: Option<&str>, keywords: &Bound<PyDict>) -> PyResult<Reading> {
    let fallback = name.map(game).transpose()?.map(|game| (game, Rules::default()));
    Ok(Reading { fallback, ..reading(None, keywords)? })
}

/// Gives one of these options a value.
pub fn set<'a>(
    rules: &mut Rules,
    key: &str,
    given: &Bound<PyAny>,
    options: impl Iterator<Item = &'a Descriptor> + Clone,
) -> PyResult<()> {
    let Some(option) = options.clone().find(|option| option.key == key) else {
        let known = options.map(|option| option.key).collect::<Vec<_>>().join(", ");
        let known = if known.is_empty() { "no rules" } else { &known };
        return Err(PyTypeError::new_err(format!(
            "unknown keyword {key:?}: this puzzle has {known}"
        )));
    };
    match value(key, given)? {
        one @ Value::String(_) if option.takes == Takes::List => rules.set(key, vec![one]),
        value => rules.set(key, value),
    }
    Ok(())
}

/// A side, `(H, W)`, or `"HxW"`.
pub fn size(key: &str, given: &Bound<PyAny>) -> PyResult<Size> {
    let sides = match value(key, given)? {
        Value::String(text) => return text.parse().map_err(|error| refusal(key, error)),
        sides @ Value::Array(_) => sides,
        side => vec![side.clone(), side].into(),
    };
    serde_json::from_value(sides).map_err(|error| refusal(key, error))
}

pub fn typed<T: DeserializeOwned>(key: &str, given: &Bound<PyAny>) -> PyResult<T> {
    serde_json::from_value(value(key, given)?).map_err(|error| refusal(key, error))
}

/// The items of a board's nested lists, which go at most `depth` deeper.
pub fn lists(given: &Bound<PyAny>, depth: u8) -> PyResult<Vec<Value>> {
    let item = |item: Bound<PyAny>| {
        if let Ok(text) = item.cast::<PyString>() {
            return Ok(text.to_str()?.into());
        }
        // Looking for an attribute that is not there is slow.
        let is_array = !item.is_instance_of::<PyInt>() && item.hasattr("tolist")?;
        let item = if is_array { item.call_method0("tolist")? } else { item };
        if depth > 0 && (item.is_instance_of::<PyList>() || item.is_instance_of::<PyTuple>()) {
            return lists(&item, depth - 1).map(Value::Array);
        }
        // The library refuses whatever is no number, by its place.
        Ok(item.extract::<f64>().ok().into())
    };
    given.try_iter()?.map(|it| item(it?)).collect()
}

/// The numbers and the shape of a rectangle of whole numbers, or of two that are alike.
pub fn block(lists: &Bound<PyAny>) -> Option<(Vec<i64>, Vec<usize>)> {
    let (mut shape, rows) = match lists.extract::<[Vec<Vec<i64>>; 2]>() {
        Ok([mut rows, more]) if rows.len() == more.len() => {
            let shape = vec![2, rows.len()];
            rows.extend(more);
            (shape, rows)
        }
        _ => lists.extract::<Vec<Vec<i64>>>().map(|rows| (vec![rows.len()], rows)).ok()?,
    };
    let width = rows.first()?.len();
    shape.push(width);
    (width > 0 && rows.iter().all(|row| row.len() == width)).then(|| (rows.concat(), shape))
}

fn value(key: &str, given: &Bound<PyAny>) -> PyResult<Value> {
    if given.is_instance_of::<PyList>() || given.is_instance_of::<PyTuple>() {
        return given.try_iter()?.map(|item| scalar(key, &item?)).collect();
    }
    scalar(key, given)
}

fn scalar(key: &str, given: &Bound<PyAny>) -> PyResult<Value> {
    if given.is_none() {
        Ok(Value::Null)
    } else if let Ok(text) = given.cast::<PyString>() {
        Ok(text.to_str()?.into())
    } else if let Ok(switch) = given.extract::<bool>() {
        Ok(switch.into())
    } else if let Ok(number) = given.extract::<i128>() {
        serde_json::to_value(number).map_err(|error| refusal(key, error))
    } else if given.is_instance_of::<PyFloat>() {
        Err(PyTypeError::new_err(format!("{key} cannot be the float {given}")))
    } else {
        Err(PyTypeError::new_err(format!("{key} cannot be this {}", given.get_type().name()?)))
    }
}

fn refusal(key: &str, reason: impl std::fmt::Display) -> PyErr {
    InputError::new_err(format!("{key}: {reason}"))
}
