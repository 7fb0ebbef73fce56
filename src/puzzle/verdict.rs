//! Why a checker does not accept an output.

use crate::text::FormatError;
use crate::{Error, Stopped};

/// Why a checker does not accept an output. It is shown as testlib words it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Rejection {
    /// The output is in the right format, and wrong.
    #[error("wrong answer {0}")]
    WrongAnswer(String),
    /// The output is cut short, has extra text, or holds what the format does not allow.
    #[error("wrong output format {0}")]
    WrongFormat(String),
    /// The checker could not read the output or settle its claim, which may yet be right.
    #[error("FAIL {0}")]
    Fail(String),
}

impl From<FormatError> for Rejection {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::Io(error) => Self::Fail(format!("cannot read the output: {error}")),
            FormatError::Malformed(reason) => Self::WrongFormat(reason),
        }
    }
}

impl From<Error> for Rejection {
    fn from(error: Error) -> Self {
        Self::Fail(format!("cannot settle the claim: {error}"))
    }
}

impl From<Stopped> for Rejection {
    fn from(stopped: Stopped) -> Self {
        Error::from(stopped).into()
    }
}
