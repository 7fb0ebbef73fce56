//! How a game declares an option.
//!
//! One field of an [`options!`] struct is the whole declaration. The command's option and its help,
//! the word in a rules line, the key in JSON and the field of the page's form all follow from it.

use std::num::NonZeroUsize;

use serde::Serialize;
use serde_json::Value;

use super::{Form, Rules};
use crate::Error;

/// One option, as a front end needs to know it.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Descriptor {
    /// Its key in JSON. On the command line each `_` is a `-`.
    pub key: &'static str,
    /// Its name in a form.
    pub label: &'static str,
    /// What it does, in one line.
    pub help: &'static str,
    /// For a switch, what its opposite `--no-…` does.
    pub opposite: &'static str,
    /// What stands for its value in a synopsis, such as `K`.
    pub value_name: &'static str,
    /// What it takes.
    pub takes: Takes,
    /// What its text stands for.
    pub form: Form,
    /// What a form shows while it has no value.
    pub placeholder: &'static str,
    /// The keys of the options that a form clears when it sets this one, and the other way round.
    pub excludes: &'static [&'static str],
    /// Whether a player may choose it for a new puzzle.
    pub in_play: bool,
    /// What else people call it.
    #[serde(skip)]
    pub(crate) synonym: Option<&'static str>,
    /// Phrases with which prose after its name asks for a value that is not the default.
    #[serde(skip)]
    pub(crate) cues: &'static [&'static str],
    #[serde(skip)]
    pub(crate) default: fn() -> Value,
    #[serde(skip)]
    pub(crate) check: fn(&Value) -> Result<(), String>,
}

/// The sorts of value that an option may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "sort", rename_all = "lowercase")]
pub enum Takes {
    /// True or false.
    Switch,
    /// A whole number, or one of a few words.
    Number {
        /// The least.
        min: u64,
        /// The greatest.
        max: u64,
        /// What may stand in place of a number.
        words: &'static [&'static str],
    },
    /// A string.
    Text,
    /// Any number of strings. The option is given once for each.
    List,
}

impl Descriptor {
    /// What [`options!`] starts from, for a field of this type.
    pub(crate) const fn of<T: OptionValue>(
        key: &'static str,
        help: &'static str,
        default: fn() -> Value,
    ) -> Self {
        Self {
            key,
            label: key,
            help: help.trim_ascii(),
            opposite: "",
            value_name: "VALUE",
            takes: T::TAKES,
            form: T::FORM,
            placeholder: "auto",
            synonym: None,
            cues: &[],
            excludes: &[],
            in_play: false,
            default,
            check: |value| T::from_json(value).map(drop),
        }
    }

    /// Its name on the command line, without the two dashes.
    pub fn name(&self) -> String {
        self.key.replace('_', "-")
    }

    /// What holds where it is not given.
    pub fn default(&self) -> Value {
        (self.default)()
    }

    /// The value that these words give, one for each time that the option stands on a command line.
    pub fn parse<'a>(&self, mut words: impl Iterator<Item = &'a str>) -> Result<Value, Error> {
        let value = match self.takes {
            Takes::List => words.collect(),
            Takes::Number { .. } => {
                let word = words.next().unwrap_or_default();
                word.parse::<u64>().map_or(word.into(), Value::from)
            }
            Takes::Switch | Takes::Text => words.next().into(),
        };
        let refusal = |reason| Error::Rule(format!("--{}: {reason}", self.name()));
        (self.check)(&value).map_err(refusal).map(|()| value)
    }
}

/// The type of an option's field. A game implements it for types of its own.
pub(crate) trait OptionValue: Sized + PartialEq {
    const TAKES: Takes;
    const FORM: Form = Form::Plain;

    /// A refusal is a clause that says what is wrong. The caller adds the option's name.
    fn from_json(value: &Value) -> Result<Self, String>;

    fn to_json(&self) -> Value;
}

/// The usual refusal of a value: `give true or false, not "yes"`.
pub(crate) fn expected(what: &str, found: &Value) -> String {
    let text = found.as_str().map_or_else(|| found.to_string(), String::from);
    let kind = if found.is_string() && text.parse::<f64>().is_ok() { "the string " } else { "" };
    format!("give {what}, not {kind}{}", crate::text::quoted(text.as_bytes()))
}

impl OptionValue for bool {
    const TAKES: Takes = Takes::Switch;

    fn from_json(value: &Value) -> Result<Self, String> {
        value.as_bool().ok_or_else(|| expected("true or false", value))
    }

    fn to_json(&self) -> Value {
        (*self).into()
    }
}

impl OptionValue for u64 {
    const TAKES: Takes = Takes::Number { min: 0, max: u64::MAX, words: &[] };

    fn from_json(value: &Value) -> Result<Self, String> {
        value.as_u64().ok_or_else(|| expected("a whole number from 0 up", value))
    }

    fn to_json(&self) -> Value {
        (*self).into()
    }
}

impl OptionValue for NonZeroUsize {
    const TAKES: Takes = Takes::Number { min: 1, max: usize::MAX as u64, words: &[] };

    fn from_json(value: &Value) -> Result<Self, String> {
        let number = value.as_u64().and_then(|number| Self::new(number.try_into().ok()?));
        number.ok_or_else(|| expected("a whole number from 1 up", value))
    }

    fn to_json(&self) -> Value {
        self.get().into()
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    const TAKES: Takes = T::TAKES;
    const FORM: Form = T::FORM;

    fn from_json(value: &Value) -> Result<Self, String> {
        (!value.is_null()).then(|| T::from_json(value)).transpose()
    }

    fn to_json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_json)
    }
}

impl<T: OptionValue> OptionValue for Vec<T> {
    const TAKES: Takes = Takes::List;
    const FORM: Form = T::FORM;

    fn from_json(value: &Value) -> Result<Self, String> {
        let items = value.as_array().ok_or_else(|| expected("a list of strings", value))?;
        items.iter().map(T::from_json).collect()
    }

    fn to_json(&self) -> Value {
        self.iter().map(T::to_json).collect()
    }
}

/// A game's options as a struct, such as [`CutRules`](crate::puzzles::cut::CutRules).
pub trait Options: Clone + Default {
    /// One for each field.
    const DESCRIPTORS: &'static [Descriptor];

    /// Takes the values by name. One that no field has, or that does not fit its field, is an error.
    fn from_rules(rules: &Rules) -> Result<Self, Error>;

    /// The fields that are not at their defaults, by name.
    fn to_rules(&self) -> Rules;
}

/// No options.
impl Options for () {
    const DESCRIPTORS: &'static [Descriptor] = &[];

    fn from_rules(rules: &Rules) -> Result<Self, Error> {
        rules.check(Self::DESCRIPTORS)
    }

    fn to_rules(&self) -> Rules {
        Rules::default()
    }
}

/// Declares a struct of options. A field's comment is its help, and the braces after its default
/// set fields of its [`Descriptor`]. See `src/puzzles/cut/rules.rs`.
macro_rules! options {
    ($(#[$meta:meta])* pub struct $name:ident {$(
        $(#[doc = $help:literal])+
        $key:ident: $type:ty = $default:expr => { $($field:ident: $value:expr),* $(,)? },
    )+}) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name {
            $($(#[doc = $help])+ pub $key: $type,)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($key: $default,)+ }
            }
        }

        const _: () = {
            use $crate::puzzle::{Descriptor, OptionValue, Options, Rules};

            impl Options for $name {
                const DESCRIPTORS: &'static [Descriptor] = &[$(Descriptor {
                    $($field: $value,)*
                    ..Descriptor::of::<$type>(stringify!($key), concat!($($help),+), || {
                        <$type>::to_json(&$default)
                    })
                },)+];

                fn from_rules(rules: &Rules) -> Result<Self, $crate::Error> {
                    rules.check_keys(Self::DESCRIPTORS)?;
                    Ok(Self { $($key: rules.typed(stringify!($key))?.unwrap_or($default),)+ })
                }

                fn to_rules(&self) -> Rules {
                    let (mut rules, usual) = (Rules::default(), Self::default());
                    $(if self.$key != usual.$key {
                        rules.set(stringify!($key), self.$key.to_json());
                    })+
                    rules
                }
            }
        };
    };
}

pub(crate) use options;
