//! Fractions as text, and in serde formats.

use super::Fraction;
use crate::NumberError;
use crate::numbers::digits_and_exponent;
use alloc::string::ToString;
use core::{fmt, str::FromStr};

impl FromStr for Fraction {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let part = |text: &str| {
            let (digits, exponent) = digits_and_exponent(text)?;
            // The sign and the first digit are not counted, so that 1e20000 is within the limit.
            if digits.len() as u64 - 2 + exponent.unsigned_abs() > Self::MAX_DIGITS {
                return Err(NumberError::TooManyDigits);
            }
            let digits = digits.parse().map_err(|_| NumberError::Malformed)?;
            Ok(Self::from_big_decimal(digits, exponent))
        };
        let text = text.trim();
        let (top, bottom) = (text.strip_suffix('%').map(|share| (share, "100")))
            .or(text.strip_suffix('‰').map(|share| (share, "1000")))
            .or(text.split_once('/'))
            .unwrap_or((text, "1"));
        part(top)?.checked_div(&part(bottom)?).ok_or(NumberError::ZeroDenominator)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Always a string, since few JSON readers keep a long number.
#[cfg(feature = "serde")]
impl serde::Serialize for Fraction {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Fraction {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::serial::long_number(deserializer)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Fraction {
    fn schema_name() -> alloc::borrow::Cow<'static, str> {
        "Fraction".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        if generator.contract().is_serialize() {
            schemars::json_schema!({ "type": "string", "description": "An exact fraction, such as `553/40`." })
        } else {
            schemars::json_schema!({ "type": ["number", "string"], "examples": [15, 1.15, "2.5M", "1e400"] })
        }
    }
}
