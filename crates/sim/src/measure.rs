use crate::statistic::Ranks;
use crate::{ModelError, NEVER};
use permille_math::{Interval, Ratio, Z95};
use serde::{Deserialize, Serialize};

/// One number that a model reports: exact, or an estimate with an interval.
///
/// Estimates keep integer sums, so they merge to the same bits in any order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measure(Kind);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    Exact { value: f64, fraction: Option<String> },
    Rate(Rate),
    Mean(Sums),
    Percentile(Ranks),
}

/// Hits per try, where a trial is some tries of which at most the last one hits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Rate {
    pub(crate) trials: u64,
    pub(crate) hits: u64,
    pub(crate) tries: u64,
    tries_squared: u128,
    tries_with_hit: u64,
}

impl Rate {
    /// One try in each trial.
    pub(crate) fn independent(hits: u64, trials: u64) -> Self {
        Self { trials, hits, tries: trials, tries_squared: trials.into(), tries_with_hit: hits }
    }

    #[inline]
    pub(crate) fn add(&mut self, tries: u32, hit: bool) {
        let (tries, hits) = (u64::from(tries), u64::from(hit));
        self.trials += 1;
        self.hits += hits;
        self.tries += tries;
        self.tries_squared += u128::from(tries * tries);
        self.tries_with_hit += tries * hits;
    }

    pub(crate) fn merged(self, other: Self) -> Option<Self> {
        Some(Self {
            trials: self.trials.checked_add(other.trials)?,
            hits: self.hits.checked_add(other.hits)?,
            tries: self.tries.checked_add(other.tries)?,
            tries_squared: self.tries_squared.checked_add(other.tries_squared)?,
            tries_with_hit: self.tries_with_hit.checked_add(other.tries_with_hit)?,
        })
    }

    fn share(self) -> f64 {
        self.hits as f64 / self.tries.max(1) as f64
    }

    /// How many independent tries would be as telling. One player's tries are alike, so this
    /// is found from the variance of a ratio of sums over trials.
    fn effective_tries(self) -> f64 {
        let (p, tries) = (self.share(), self.tries as f64);
        let spread = self.hits as f64 - 2.0 * p * self.tries_with_hit as f64
            + p * p * self.tries_squared as f64;
        if self.tries == self.trials || self.hits == 0 || spread <= 0.0 {
            return self.trials as f64;
        }
        (p * (1.0 - p) * tries * tries / spread).min(tries)
    }
}

/// The count, sum and sum of squares of whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sums {
    count: u64,
    pub(crate) sum: i128,
    squares: u128,
    /// The least and greatest of them.
    #[serde(default)]
    least: i64,
    #[serde(default)]
    most: i64,
    /// The values that were [`NEVER`], which are in none of those.
    #[serde(default, skip_serializing_if = "is_zero")]
    never: u64,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

impl Sums {
    #[inline]
    pub(crate) fn add(&mut self, value: i64) -> Result<(), ModelError> {
        if value == NEVER {
            self.never += 1;
            return Ok(());
        }
        let one = Self {
            never: 0,
            count: 1,
            sum: value.into(),
            squares: u128::from(value.unsigned_abs()).pow(2),
            least: value,
            most: value,
        };
        *self = self.merged(one).ok_or_else(ModelError::overflow)?;
        Ok(())
    }

    #[inline]
    pub(crate) fn merged(self, other: Self) -> Option<Self> {
        let never = self.never.checked_add(other.never)?;
        if self.count == 0 || other.count == 0 {
            return Some(Self { never, ..if self.count == 0 { other } else { self } });
        }
        Some(Self {
            never,
            least: self.least.min(other.least),
            most: self.most.max(other.most),
            count: self.count.checked_add(other.count)?,
            sum: self.sum.checked_add(other.sum)?,
            squares: self.squares.checked_add(other.squares)?,
        })
    }

    /// The share of the values that are not [`NEVER`].
    pub(crate) fn reached(self) -> Measure {
        Measure::rate(self.count, self.count + self.never)
    }

    /// The mean of those, which is infinite if there are none.
    pub(crate) fn if_reached(self) -> Measure {
        Measure::of_sums(Self { never: u64::from(self.count == 0), ..self })
    }

    fn variance(self) -> f64 {
        if self.count < 2 {
            return f64::INFINITY;
        }
        // Centring in integers keeps a small spread round a large mean.
        let n = i128::from(self.count);
        let (centre, rest) = (self.sum / n, self.sum % n);
        let about_centre = self
            .squares
            .saturating_sub(centre.unsigned_abs().saturating_mul((self.sum + rest).unsigned_abs()));
        (about_centre as f64 - rest as f64 * rest as f64 / n as f64).max(0.0) / (n - 1) as f64
    }
}

impl Measure {
    /// A value that was computed, not sampled.
    pub fn exact(value: f64) -> Self {
        Self(Kind::Exact { value, fraction: None })
    }

    /// A computed value with its fraction, written `n/d`, which may be too long for a float.
    pub fn exact_fraction(value: f64, fraction: impl Into<String>) -> Self {
        Self(Kind::Exact { value, fraction: Some(fraction.into()) })
    }

    /// The share of independent trials in which something happened.
    pub fn rate(hits: u64, trials: u64) -> Self {
        Self(Kind::Rate(Rate::independent(hits.min(trials), trials)))
    }

    /// The mean of one whole number from each trial.
    ///
    /// # Errors
    /// If the sums would overflow.
    pub fn mean(values: impl IntoIterator<Item = i64>) -> Result<Self, ModelError> {
        let mut sums = Sums::default();
        values.into_iter().try_for_each(|value| sums.add(value))?;
        Ok(Self::of_sums(sums))
    }

    pub(crate) fn of_sums(sums: Sums) -> Self {
        Self(Kind::Mean(sums))
    }

    pub(crate) fn of_ranks(ranks: Ranks) -> Self {
        Self(Kind::Percentile(ranks))
    }

    pub(crate) fn of_rate(rate: Rate) -> Self {
        Self(Kind::Rate(rate))
    }

    /// Whether it was computed rather than sampled.
    pub fn is_exact(&self) -> bool {
        matches!(self.0, Kind::Exact { .. })
    }

    /// The value or estimate. A rate is a share of 1. It is infinite if it depends on what [never](NEVER) happened.
    pub fn value(&self) -> f64 {
        match self.0 {
            Kind::Exact { value, .. } => value,
            Kind::Rate(rate) => rate.share(),
            Kind::Mean(Sums { never: 1.., .. }) => f64::INFINITY,
            Kind::Mean(sums) => sums.sum as f64 / sums.count.max(1) as f64,
            Kind::Percentile(ref ranks) => {
                ranks.value().map_or(f64::INFINITY, |value| value as f64)
            }
        }
    }

    /// Whether it is hits per try, and so a share of 1.
    pub fn is_rate(&self) -> bool {
        matches!(self.0, Kind::Rate(_))
    }

    /// How many tries or values the estimate averages; 0 for an exact value.
    pub fn count(&self) -> u64 {
        match self.0 {
            Kind::Exact { .. } => 0,
            Kind::Rate(rate) => rate.tries,
            Kind::Mean(sums) => sums.count + sums.never,
            Kind::Percentile(ref ranks) => ranks.count(),
        }
    }

    /// The value or estimate as a fraction, if it is known as one.
    pub fn fraction(&self) -> Option<String> {
        match &self.0 {
            Kind::Exact { fraction, .. } => fraction.clone(),
            Kind::Rate(rate) => {
                Ratio::new(rate.hits.into(), rate.tries.into()).map(|r| r.to_string())
            }
            Kind::Percentile(ranks) => ranks.value().map(|value| value.to_string()),
            Kind::Mean(Sums { never: 1.., .. }) => None,
            Kind::Mean(sums) => Ratio::new(sums.sum, sums.count.into()).map(|r| r.to_string()),
        }
    }

    /// The 95% interval. An exact value's has no width.
    pub fn interval(&self) -> Interval {
        self.projected(Z95, 1.0)
    }

    /// The interval of `z` deviations that `scale` times the trials would give, if they gave
    /// the same estimate. Planning uses it to see how many trials a question needs.
    pub fn projected(&self, z: f64, scale: f64) -> Interval {
        match self.0 {
            Kind::Exact { value, .. } => Interval::new(value, value),
            Kind::Percentile(ref ranks) => ranks.interval(z, scale),
            Kind::Rate(rate) => Interval::wilson(rate.share(), rate.effective_tries() * scale, z),
            Kind::Mean(Sums { never: 1.., .. }) => Interval::new(f64::INFINITY, f64::INFINITY),
            Kind::Mean(sums) => {
                Interval::normal(self.value(), sums.variance(), sums.count as f64 * scale, z)
            }
        }
    }

    /// The least and greatest value behind a sampled mean; `None` for any other measure.
    pub fn extremes(&self) -> Option<Interval> {
        let Kind::Mean(sums @ Sums { never: 0, .. }) = self.0 else { return None };
        Some(Interval::new(sums.least as f64, sums.most as f64))
    }

    /// The same mean, with its [`extremes`](Self::extremes) widened to values that it is known could occur.
    #[doc(hidden)]
    #[must_use]
    pub fn reaching(mut self, values: Interval) -> Self {
        if let Kind::Mean(sums) = &mut self.0 {
            sums.least = sums.least.min(values.low() as i64);
            sums.most = sums.most.max(values.high() as i64);
        }
        self
    }

    #[doc(hidden)]
    pub fn merge(&mut self, other: &Self) -> Result<(), ModelError> {
        match (&mut self.0, &other.0) {
            (Kind::Rate(a), Kind::Rate(b)) => *a = a.merged(*b).ok_or_else(ModelError::overflow)?,
            (Kind::Mean(a), Kind::Mean(b)) => *a = a.merged(*b).ok_or_else(ModelError::overflow)?,
            (Kind::Percentile(a), Kind::Percentile(b)) => a.merge(b)?,
            (a, b) if a == b => {}
            _ => return Err(ModelError::mismatch()),
        }
        Ok(())
    }
}

impl From<Ratio> for Measure {
    fn from(exact: Ratio) -> Self {
        Self::exact_fraction(exact.to_f64(), exact.to_string())
    }
}
