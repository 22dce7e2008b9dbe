//! Measures that are worked out from a measure's spread: its percentiles, and its share in a range.

use crate::histogram::percentile;
use crate::measure::Sums;
use crate::{Histogram, Measure, ModelError, NEVER};
use permille_config::Fault;
use permille_math::{Interval, Permille, Ratio};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a name such as `p90(rounds)` asks of a measure.
pub(crate) enum Statistic {
    Percentile(Permille),
    /// The share of values from one to another, both included.
    Share(i64, i64),
    /// The share of values that are not [`NEVER`].
    Reached,
    /// The mean of those.
    IfReached,
}

impl Statistic {
    /// The statistic and the measure that a name with brackets stands for.
    pub(crate) fn parse(name: &str) -> Result<(Self, &str), Fault> {
        let unknown = || {
            Fault::new(format_args!("`{name}` is no statistic")).with_help("write median(rounds), p90(rounds), reached(level10), ifReached(level10), or share(rounds, 5, 8) with the least value first")
        };
        let (function, arguments) = name
            .trim()
            .strip_suffix(')')
            .and_then(|call| call.split_once('('))
            .ok_or_else(unknown)?;
        // Only a share has more than one, and a milestone's name may hold a comma.
        let count = if function.trim().eq_ignore_ascii_case("share") { 3 } else { 1 };
        let mut arguments: Vec<_> = arguments.rsplitn(count, ',').map(str::trim).collect();
        arguments.reverse();
        let per_cent = |text: &str| {
            let share = text.parse::<Ratio>().ok()?.checked_div(100.into())?;
            Permille::from_share(share).ok().filter(|_| Ratio::ZERO < share && share < Ratio::ONE)
        };
        let end =
            |text: &str, open: i64| if text.is_empty() { Some(open) } else { text.parse().ok() };
        let statistic = match (function.trim().to_ascii_lowercase().as_str(), &arguments[1..]) {
            ("median", []) => Some(Self::Percentile(Permille::clamped(500))),
            ("reached", []) => Some(Self::Reached),
            ("ifreached", []) => Some(Self::IfReached),
            ("share", [from, to]) => end(from, i64::MIN)
                .zip(end(to, NEVER - 1))
                .filter(|(from, to)| from <= to)
                .map(|(from, to)| Self::Share(from, to)),
            (function, []) => function.strip_prefix('p').and_then(per_cent).map(Self::Percentile),
            _ => None,
        };
        Ok((statistic.ok_or_else(unknown)?, arguments[0]))
    }

    pub(crate) fn of(&self, sums: Sums, values: &Histogram) -> Measure {
        match *self {
            Self::Reached => sums.reached(),
            Self::IfReached => sums.if_reached(),
            Self::Percentile(share) => {
                Measure::of_ranks(Ranks { share, counts: values.iter().collect() })
            }
            Self::Share(from, to) => {
                let inside = values.iter().filter(|(value, _)| (from..=to).contains(value));
                Measure::rate(
                    inside.map(|(_, count)| count).sum(),
                    values.iter().map(|(_, count)| count).sum(),
                )
            }
        }
    }
}

/// A percentile, with the values that it is taken from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ranks {
    share: Permille,
    counts: Vec<(i64, u64)>,
}

impl Ranks {
    pub(crate) fn value(&self) -> Option<i64> {
        Some(percentile(&self.counts, self.share).unwrap_or(0)).filter(|&value| value != NEVER)
    }

    pub(crate) fn count(&self) -> u64 {
        self.counts.iter().map(|&(_, count)| count).sum()
    }

    /// The values at the ranks between which the true percentile falls. The count of values below it
    /// is binomial, whatever their distribution.
    pub(crate) fn interval(&self, z: f64, scale: f64) -> Interval {
        let share = self.share.share().to_f64();
        let total = self.count() as f64;
        let trials = total * scale;
        let reach = z * (share * (1.0 - share) / trials).sqrt() + 1.0 / trials;
        let value_at = |share: f64| {
            let mut seen = 0;
            let found = self.counts.iter().find(|&&(_, count)| {
                seen += count;
                seen as f64 >= share * total
            });
            found.filter(|found| found.0 != NEVER).map_or(f64::INFINITY, |&(value, _)| value as f64)
        };
        let low = if share > reach { value_at(share - reach) } else { f64::NEG_INFINITY };
        Interval::new(low, value_at(share + reach))
    }

    pub(crate) fn merge(&mut self, other: &Self) -> Result<(), ModelError> {
        if self.share != other.share {
            return Err(ModelError::mismatch());
        }
        let mut counts = BTreeMap::from_iter(self.counts.iter().copied());
        for &(value, count) in &other.counts {
            *counts.entry(value).or_default() += count;
        }
        self.counts = counts.into_iter().collect();
        Ok(())
    }
}
