//! Numbers of solutions.

use std::fmt;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use super::Rules;
use crate::wording::{Thousands, counted};

/// A number of solutions.
///
/// ```
/// use twotone::puzzle::Count;
///
/// assert_eq!(Count::PowerOfTwo(100).to_string(), "2^100");
/// assert_eq!(Count::PrimePowers(vec![(2, 5), (3, 2)]).to_string(), "2^5*3^2");
/// assert_eq!(Count::PowerOfTwo(10).in_words(), "1,024");
/// assert_eq!(Count::PrimePowers(vec![(2, 100), (3, 2)]).in_words(), "2¹⁰⁰ × 3²");
/// assert_eq!(Count::Exactly(0).to_string(), "0");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[non_exhaustive]
pub enum Count {
    /// This many.
    Exactly(u64),
    /// This many, which is too many for [`Self::Exactly`].
    Large(BigUint),
    /// Two to this power, as for a system of equations over GF(2).
    PowerOfTwo(u64),
    /// A product of primes, each with its exponent, as for equations modulo a larger number.
    PrimePowers(Vec<(u8, u64)>),
}

/// A number of solutions, and what they are solutions of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The number.
    pub count: Count,
    /// The value that was chosen for each rule that the puzzle left open.
    pub chosen: Rules,
}

impl From<Count> for Tally {
    fn from(count: Count) -> Self {
        Self { count, chosen: Rules::default() }
    }
}

impl Count {
    /// Whether there is no solution.
    pub fn is_zero(&self) -> bool {
        self.to_u64() == Some(0)
    }

    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        match *self {
            Self::Exactly(count) => Some(count),
            Self::Large(_) => None,
            Self::PowerOfTwo(exponent) => 2_u64.checked_pow(exponent.try_into().ok()?),
            Self::PrimePowers(ref powers) => {
                powers.iter().try_fold(1_u64, |product, &(prime, exponent)| {
                    product.checked_mul(u64::from(prime).checked_pow(exponent.try_into().ok()?)?)
                })
            }
        }
    }

    /// The number, however large, as its bytes from the lowest.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        let times_power = |number: BigUint, &(prime, exponent): &(u8, u64)| match prime {
            2 => number << exponent,
            _ => number * BigUint::from(prime).pow(exponent as u32),
        };
        match self {
            Self::Exactly(count) => count.to_le_bytes().into(),
            Self::Large(count) => count.to_bytes_le(),
            &Self::PowerOfTwo(exponent) => Self::PrimePowers(vec![(2, exponent)]).to_le_bytes(),
            Self::PrimePowers(powers) => powers.iter().fold(1_u8.into(), times_power).to_bytes_le(),
        }
    }

    /// The number as it stands in a sentence: `1,024`, or `2¹⁰⁰ × 3²` where it is too long for that.
    pub fn in_words(&self) -> String {
        let raised = |exponent: &str| {
            let digits = exponent.bytes().map(|digit| usize::from(digit - b'0'));
            digits.filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit)).collect::<String>()
        };
        let power = |text: &str| match text.split_once('^') {
            Some((base, exponent)) => format!("{base}{}", raised(exponent)),
            None => text.into(),
        };
        match self.to_u64() {
            Some(count) if count < 1 << 40 || matches!(self, Self::Exactly(_)) => {
                Thousands(count).to_string()
            }
            _ => self.to_string().split('*').map(power).collect::<Vec<_>>().join(" × "),
        }
    }

    /// Why the number is right, in one sentence.
    pub fn explain(&self) -> String {
        match *self {
            Self::Exactly(_) | Self::Large(_) => {
                "Every possibility was settled, and each solution counted once.".into()
            }
            Self::PowerOfTwo(free) => format!(
                "The rules are linear equations modulo 2. They have a solution and leave {}, each of \
                 which doubles the number.",
                counted(free, "free choice")
            ),
            Self::PrimePowers(_) => {
                "The rules are linear equations in remainders, and they have a solution. \
                 Elimination modulo each prime power shows how many values each unknown \
                 may take, and those numbers multiply."
                    .into()
            }
        }
    }
}

impl From<BigUint> for Count {
    fn from(count: BigUint) -> Self {
        u64::try_from(&count).map_or(Self::Large(count), Self::Exactly)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::Large(count) => write!(f, "{count}"),
            Self::PowerOfTwo(exponent) => write!(f, "2^{exponent}"),
            Self::PrimePowers(powers) => {
                let powers = powers.iter().map(|(prime, exponent)| format!("{prime}^{exponent}"));
                f.write_str(&powers.collect::<Vec<_>>().join("*"))
            }
        }
    }
}

/// As it is shown, since JSON's numbers are too short.
impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
