//! A [`Big`] as text, and in serde formats.

use super::big::DIGITS;
use super::{Big, ToBig};
use permille_config::Fault;
use permille_math::Fraction;
use permille_math::numbers::digits_and_exponent;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{fmt, str::FromStr};

impl FromStr for Big {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if text.contains(['/', '%', '‰']) {
            return text.parse().map(|exact: Fraction| exact.to_big()).map_err(Fault::new);
        }
        let (digits, exponent) = digits_and_exponent(text).map_err(Fault::new)?;
        let (kept, dropped) = digits.split_at(digits.len().min(30));
        Self::new(kept.parse().map_err(Fault::new)?, exponent + dropped.len() as i64)
            .ok_or_else(|| Fault::new("the exponent is past the limit of 10^18"))
    }
}

/// All its digits, so that it parses back to the same bits: `1234.5`, or `1.2345e400`.
impl fmt::Display for Big {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (digits, sign) = (self.mantissa.abs().to_string(), self.sign());
        let (digits, magnitude) = (digits.trim_end_matches('0'), self.magnitude());
        let point = |whole: usize| match digits.split_at_checked(whole) {
            Some((whole, places)) if !places.is_empty() => format!("{sign}{whole}.{places}"),
            _ => format!("{sign}{digits:0<whole$}"),
        };
        f.pad(&match magnitude {
            _ if digits.is_empty() => "0".to_owned(),
            -6..0 => format!("{sign}0.{}{digits}", "0".repeat((-magnitude - 1) as usize)),
            0.. if magnitude < DIGITS.into() => point(magnitude as usize + 1),
            _ => format!("{}e{magnitude}", point(1)),
        })
    }
}

impl Big {
    pub(super) fn sign(self) -> &'static str {
        if self.mantissa < 0 { "-" } else { "" }
    }
}

impl fmt::Debug for Big {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Always a string, since few JSON readers keep a long number.
impl Serialize for Big {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Big {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        permille_math::long_number(deserializer)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Big {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "IdleBigNumber".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": ["number", "string"], "examples": [15, 1.15, "2.5M", "1e400"] })
    }
}
