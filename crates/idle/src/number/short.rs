//! Numbers as players see them.

use super::Big;
use super::big::DIGITS;
use serde::{Deserialize, Serialize};

/// A way of shortening numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "IdleNotation"))]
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

    /// The zeros that a suffix of any notation stands for.
    pub(super) fn zeros_of(suffix: &str) -> Option<i64> {
        if suffix.is_empty() {
            return Some(0);
        }
        [Self::Suffix, Self::Chinese].into_iter().find_map(|notation| {
            let mut known = (0..).map_while(|groups| notation.suffix(groups));
            Some(known.position(|own| own.eq_ignore_ascii_case(suffix))? as i64 * notation.group())
        })
    }

    fn suffix(self, groups: i64) -> Option<String> {
        const FIRST: [&str; 11] = ["", "K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No"];
        const UNITS: [&str; 10] = ["", "U", "D", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No"];
        const TENS: [&str; 11] =
            ["", "Dc", "Vg", "Tg", "Qag", "Qig", "Sxg", "Spg", "Ocg", "Nog", "Ce"];
        const CHINESE: [&str; 12] =
            ["", "万", "亿", "万亿", "京", "垓", "秭", "穰", "沟", "涧", "正", "载"];
        match (self, usize::try_from(groups).ok()?) {
            (_, 0) => Some(String::new()),
            (Self::Suffix, at @ ..=10) => Some(FIRST[at].to_owned()),
            (Self::Suffix, at @ ..=101) => {
                Some([UNITS[(at - 1) % 10], TENS[(at - 1) / 10]].concat())
            }
            (Self::Chinese, at) => CHINESE.get(at).map(|&suffix| suffix.to_owned()),
            _ => None,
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
