//! The unit of a column's numbers: as the study states it, or as its heading says.

use super::Placed;
use permille_config::{Fault, brief};
use permille_math::Ratio;
use schemars::JsonSchema;
use serde::Deserialize;

pub(super) use permille_calibration::is_permille as is_rate;

/// What a column's plain numbers count in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "TableUnit")]
pub(super) enum Unit {
    /// A share of 1, such as 0.08 or 1/128.
    Fraction,
    /// Hundredths.
    #[serde(alias = "per cent")]
    Percent,
    /// Thousandths.
    Permille,
    /// Ten-thousandths.
    #[serde(alias = "per ten thousand")]
    PerTenThousand,
}

/// Each unit with the words that name it in a heading, and the signs that do so anywhere in one.
const NAMES: [(Unit, &str, &str); 3] = [
    (
        Unit::PerTenThousand,
        "bp bps permyriad",
        "‱ 万分 萬分 만분 basispoint pertenthousand per10000 per10k /10000",
    ),
    (Unit::Permille, "", "‰ 千分 천분 permil promille per1000 perthousand /1000"),
    (
        Unit::Percent,
        "pourcentage pourcent porcentaje porcentagem procent процент проценты",
        "百分 백분 퍼센트 パーセント",
    ),
];

impl Unit {
    /// How many of it make 1.
    pub(super) fn scale(self) -> Ratio {
        Ratio::from(match self {
            Self::Fraction => 1,
            Self::Percent => 100,
            Self::Permille => 1000,
            Self::PerTenThousand => 10_000,
        })
    }

    fn named_in(heading: &str) -> Option<Self> {
        let heading = heading.to_lowercase();
        let joined = heading.replace([' ', '_', '-', ','], "");
        // `per1000` is also how `per100000` starts.
        let has_sign = |sign: &str| joined.split(sign).skip(1).any(|rest| !rest.starts_with('0'));
        let has_word = |word: &str| {
            !word.is_empty() && heading.split(|c: char| !c.is_alphabetic()).any(|own| own == word)
        };
        NAMES
            .iter()
            .find(|(_, words, signs)| {
                words.split(' ').any(has_word) || signs.split(' ').any(has_sign)
            })
            .map(|named| named.0)
    }
}

/// As `Win rate (%)` does, and `HP at 50%` does not.
fn says_per_cent(heading: &str) -> bool {
    let heading = heading.to_lowercase().replace("per cent", "percent");
    let mut signs = heading.match_indices(['%', '％']);
    let mut words = heading.split(|c: char| !c.is_alphabetic());
    signs.any(|(at, _)| !heading[..at].trim_end().ends_with(|c: char| c.is_ascii_digit()))
        || words.any(|word| ["percent", "percentage", "pct", "prozent"].contains(&word))
}

/// A number that carries no unit of its own.
fn bare(text: &str) -> Option<Ratio> {
    text.parse().ok().filter(|_| !text.contains(['%', '‰']))
}

fn is_pass_rate(key: &str) -> bool {
    ["targetPermille", "targetsPermille", "humanPermille", "passPermille"]
        .iter()
        .any(|own| own.eq_ignore_ascii_case(key))
}

/// An external game's config has units of its own, and may well count in per cent.
pub(super) fn is_external(key: &str) -> bool {
    key.split('.').any(|step| step.eq_ignore_ascii_case("config"))
}

impl Placed {
    pub(super) fn takes_rate(&self, key: &str) -> bool {
        is_rate(if key.is_empty() { &self.path } else { key })
    }

    /// Only a rate takes its unit from a heading's words, since a weight out of ten thousand is a
    /// whole number as it stands. Per cent also suits a ratio.
    pub(super) fn unit(&self, key: &str, column: usize) -> Option<Unit> {
        let heading = self.table.header().cell(column);
        match self.units.get(&column) {
            Some(&stated) => Some(stated),
            None if is_external(key) => None,
            None if says_per_cent(heading) => Some(Unit::Percent),
            None => Unit::named_in(heading).filter(|_| self.takes_rate(key)),
        }
    }

    /// A cell's text as its key takes it.
    pub(super) fn converted(&self, key: &str, unit: Option<Unit>, text: String) -> String {
        let odds = || {
            let (hits, tries) = text.split_once(" in ").filter(|_| self.takes_rate(key))?;
            bare(hits)?.checked_div(bare(&tries.replace(',', ""))?)
        };
        let share = match unit {
            Some(Unit::Percent)
                if text.ends_with(|c: char| c.is_ascii_digit()) && !text.contains([' ', '/']) =>
            {
                return text + "%";
            }
            Some(unit) => {
                bare(&text).and_then(|number| number.checked_div(unit.scale())).or_else(odds)
            }
            None => odds(),
        };
        let scale = if self.takes_rate(key) { 1000 } else { 1 };
        share
            .and_then(|share| share.checked_mul(scale.into()))
            .map_or(text, |number| format!("{number:#}"))
    }

    /// An entry with no weight among others that have one is more often a remark than meant as 1.
    pub(super) fn missing_weight(&self, key: &str, column: usize) -> Option<(usize, Fault)> {
        let is_empty = |row: &usize| self.table.rows()[*row].cell(column).is_empty();
        let is_weighted = key.eq_ignore_ascii_case("weight") && !self.rows.iter().all(is_empty);
        let row = self.rows.iter().copied().find(is_empty).filter(|_| is_weighted)?;
        let help = "write 1 or 0, or switch the row off with a `comment` mark";
        Some((row, Fault::new("the weight is empty, and others are not").with_help(help)))
    }

    /// Both readings of the first cell in a column whose unit is in doubt.
    pub(super) fn unit_doubt(
        &self,
        key: &str,
        column: usize,
        unit: Option<Unit>,
    ) -> Option<(usize, Fault)> {
        if unit.is_some() || is_external(key) {
            return None;
        }
        let heading = self.table.header().cell(column);
        let cells =
            || self.rows.iter().filter_map(|&row| Some((row, self.table.value(row, column).ok()?)));
        let numbers = || cells().filter_map(|(row, text)| Some((row, bare(&text)?, text)));
        let has_signs = || cells().any(|cell| cell.1.ends_with('%'));
        let (row, number, text) = numbers().find(|cell| cell.1 != Ratio::ZERO)?;
        let as_share =
            |number: Ratio, scale: i64| Some(format!("{:#}", number.checked_mul(scale.into())?));
        let (row, readings, other) = if self.takes_rate(key) {
            let are_all_small = numbers().all(|cell| cell.1 <= Ratio::ONE);
            let is_share = |cell: &(usize, Ratio, String)| {
                Ratio::ZERO < cell.1
                    && cell.1 < Ratio::ONE
                    && (are_all_small || cell.2.contains('/'))
            };
            match numbers().find(is_share) {
                Some((row, share, text)) => (
                    row,
                    format!(
                        "`{text}` may be {share:#}‰, and as a fraction it would be {}‰",
                        as_share(share, 1000)?
                    ),
                    "fraction",
                ),
                None if number <= 100.into() && has_signs() => (
                    row,
                    format!(
                        "`{text}` may be {number:#}‰, and in per cent like its neighbours it would be {}‰",
                        as_share(number, 10)?
                    ),
                    "percent",
                ),
                // Nobody aims a whole campaign at a tenth of its players or fewer.
                None if is_pass_rate(if key.is_empty() { &self.path } else { key })
                    && numbers().count() > 1
                    && numbers().all(|cell| cell.1 <= 100.into()) =>
                {
                    let readings = format!(
                        "`{text}` may be {number:#}‰, and in per cent it would be {}‰",
                        as_share(number, 10)?
                    );
                    (row, readings, "percent")
                }
                None => return None,
            }
        } else if key.eq_ignore_ascii_case("weight") {
            has_signs().then(|| (row, format!("`{text}` may be {}%, and in per cent like its neighbours it would be {number:#}%", as_share(number, 100).unwrap_or_default()), "percent"))?
        } else {
            let (named, other) = match Unit::named_in(heading)? {
                Unit::PerTenThousand => (Unit::PerTenThousand, "perTenThousand"),
                Unit::Percent => (Unit::Percent, "percent"),
                _ => return None,
            };
            (
                row,
                format!(
                    "`{text}` may be meant as it stands, and in its heading's unit it would be {:#}",
                    number.checked_div(named.scale())?
                ),
                other,
            )
        };
        let (heading, kept) =
            (brief(heading), if self.takes_rate(key) { "permille" } else { "fraction" });
        let help =
            format!("say which with \"units\": {{ \"{heading}\": \"{other}\" }} or \"{kept}\"");
        Some((row, Fault::new(readings).with_help(help)))
    }
}
