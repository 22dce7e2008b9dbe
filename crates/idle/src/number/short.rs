//! Numbers as players see them.

use super::Big;
use super::big::DIGITS;
use permille_math::numbers::Suffixes;
use serde::{Deserialize, Serialize};

/// A way of shortening numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleNotation")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Notation {
    /// `1.23K`, then M, B, T, Qa, Qi and so on; scientific from 1e306.
    #[default]
    Suffix,
    /// `1.23e45`.
    Scientific,
    /// `1.23万`, then 亿, 万亿, 京 and so on; scientific from 1e48.
    Chinese,
}

impl Notation {
    /// The zeros that each further suffix stands for.
    fn group(self) -> i64 {
        if self == Self::Chinese { 4 } else { 3 }
    }

    fn suffix(self, groups: i64) -> Option<String> {
        match self {
            Self::Suffix => Suffixes::English.after(groups),
            Self::Chinese => Suffixes::Chinese.after(groups),
            Self::Scientific => (groups == 0).then(String::new),
        }
    }
}

impl Big {
    /// The number to three digits with a suffix, such as `1.23M`.
    pub fn short(self) -> String {
        self.short_in(Notation::Suffix, 3)
    }

    /// The number to `digits` digits (1 to 18), though all those before the point are kept.
    ///
    /// Rounding comes before the choice of suffix, so 999,500 is `1.00M`. A number too small for
    /// a suffix has no trailing zeros.
    pub fn short_in(self, notation: Notation, digits: u32) -> String {
        if self == Self::ZERO {
            return "0".to_owned();
        }
        let (group, digits) = (notation.group(), digits.clamp(1, DIGITS));
        // The suffix for a first digit at this power of ten, and the digits before the point.
        let layout = |magnitude: i64| match notation.suffix(magnitude.div_euclid(group)) {
            Some(suffix) => (suffix, (magnitude % group + 1) as usize),
            None => (format!("e{magnitude}"), 1),
        };
        let kept = digits.max(layout(self.magnitude()).1 as u32);
        let unit = 10_i64.pow(DIGITS - kept);
        let rounded = (self.mantissa.abs() + unit / 2) / unit;
        let magnitude = self.magnitude() + i64::from(rounded == 10_i64.pow(kept));
        let (suffix, whole) = layout(magnitude);
        if (-3..group).contains(&magnitude) {
            let plain = Self::new(rounded.into(), self.exponent + i64::from(DIGITS - kept));
            return format!("{}{}", self.sign(), plain.unwrap_or_default());
        }
        let text = format!("{rounded:0<18}");
        let (whole, places) = text[..whole.max(digits as usize)].split_at(whole);
        format!(
            "{}{whole}{}{places}{suffix}",
            self.sign(),
            if places.is_empty() { "" } else { "." }
        )
    }
}
