//! People's pass rates, regressed on features of the levels.

mod basis;
mod ridge;

use crate::Fitted;
use crate::odds::soft_logit;
use basis::Basis;
use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use permille_math::Interval;
use ridge::{Row, bounded_rate};
use serde::{Deserialize, Serialize};

/// With fewer levels than this, the outermost errors say too little of the tails.
const ENOUGH_FOR_QUANTILES: usize = 40;

/// A level that people have played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// Its features, in the same order for every level. NaN stands for one that is missing.
    pub features: Vec<f64>,
    /// People's wins per attempt, as a share of 1.
    pub rate: f64,
    /// The attempts behind that, if they are known.
    pub attempts: Option<u64>,
}

impl Sample {
    /// A level with these features and this rate.
    pub fn new(features: Vec<f64>, rate: f64, attempts: Option<u64>) -> Self {
        Self { features, rate, attempts }
    }
}

/// A predicted pass rate, with the range that holds 19 new levels in 20. All are shares of 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The rate.
    pub rate: f64,
    /// The low end.
    pub low: f64,
    /// The high end.
    pub high: f64,
}

impl Forecast {
    /// A rate, and the range that holds it.
    pub fn new(rate: f64, range: Interval) -> Self {
        Self { rate, low: range.low().min(rate), high: range.high().max(rate) }
    }

    /// From the low end to the high.
    pub fn interval(self) -> Interval {
        Interval::new(self.low, self.high)
    }
}

/// A binomial regression on the logit, with more spread than chance and a ridge penalty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "RegressionModel")
)]
#[serde(rename_all = "camelCase")]
pub struct Regression {
    /// How features become the terms of the regression.
    basis: Basis,
    /// The weight of each term.
    weights: Vec<f64>,
    /// The levels that it was fitted to.
    levels: usize,
    /// The variance of a level's logit about its prediction, apart from chance.
    spread: f64,
    /// The attempts that a level is taken to have if it does not say.
    usual_attempts: f64,
    /// The ends of an interval, in standard deviations.
    reach: [f64; 2],
}

impl Regression {
    /// The fewest levels that can be fitted and checked.
    pub const MIN_LEVELS: usize = 5;
    /// The most features.
    pub const MAX_FEATURES: usize = 200;

    /// Fits the levels, and predicts each from a fit that left it out. Every such fit chooses its own penalty.
    ///
    /// # Errors
    /// If there are too few levels or too many features, if no feature varies, or if a rate is no share of 1.
    pub fn fit(levels: &[Sample]) -> Result<Fitted<Self>, Fault> {
        let count = levels.len();
        if count < Self::MIN_LEVELS {
            return Err(Fault::new(format_args!(
                "{count} levels with people's rates are too few to fit and to check: give at least {}",
                Self::MIN_LEVELS
            )));
        }
        let width = levels[0].features.len();
        if width > Self::MAX_FEATURES {
            return Err(Fault::new(format_args!(
                "there are {width} features, and the most is {}",
                Self::MAX_FEATURES
            )));
        }
        if let Some(at) = levels.iter().position(|level| {
            level.features.len() != width
                || !(0.0..=1.0).contains(&level.rate)
                || level.attempts == Some(0)
        }) {
            return Err(Fault::at(
                at,
                "a level needs as many features as the first, a rate from 0 to 1, and at least one attempt",
            ));
        }
        let (basis, terms) = Basis::new(levels).ok_or_else(|| {
            Fault::new("no feature differs between the levels, so there is nothing to predict from")
        })?;
        let known = levels.iter().filter_map(|level| level.attempts).ordered().collect_vec();
        let usual_attempts = known.get(known.len() / 2).map_or(1000.0, |&median| median as f64);
        let attempts = |level: &Sample| level.attempts.map_or(usual_attempts, |count| count as f64);
        let rows = terms
            .chunks(basis.terms())
            .zip(levels)
            .map(|(terms, level)| Row { terms, rate: level.rate, attempts: attempts(level) })
            .collect_vec();

        let folds = if count > 1000 { 5 } else { count.min(20) };
        let without = |fold: usize| {
            ridge::fit(
                &rows
                    .iter()
                    .enumerate()
                    .filter(|(at, _)| at % folds != fold)
                    .map(|(_, row)| *row)
                    .collect_vec(),
            )
        };
        // No level is in the fold after the last, so that one is the fit to them all.
        let mut fits =
            permille_sim::map_in_order(&Vec::from_iter(0..=folds), |&fold| without(fold));
        let left_out = rows
            .iter()
            .enumerate()
            .map(|(at, row)| row.rate_under(&fits[at % folds]))
            .collect_vec();
        let weights = fits.swap_remove(folds);
        let fitted = rows.iter().map(|row| row.rate_under(&weights)).collect();
        let mut model =
            Self { basis, weights, levels: count, spread: 0.0, usual_attempts, reach: [0.0; 2] };
        model.measure_errors(&rows, &left_out);
        Ok(Fitted { model, fitted, left_out })
    }

    /// Sets the intervals from the errors on levels left out, which are seldom normal or even symmetric.
    fn measure_errors(&mut self, rows: &[Row<'_>], left_out: &[f64]) {
        let miss = |row: &Row<'_>, predicted: f64| {
            soft_logit(row.rate, 0.5 / row.attempts) - soft_logit(predicted, 0.5 / row.attempts)
        };
        let misses =
            rows.iter().zip(left_out).map(|(row, &predicted)| miss(row, predicted)).collect_vec();
        let count = rows.len();
        let total = misses.iter().map(|miss| miss * miss).sum::<f64>() / count as f64;
        let chance = rows
            .iter()
            .zip(left_out)
            .map(|(row, &rate)| chance_variance(rate, row.attempts))
            .sum::<f64>()
            / count as f64;
        self.spread = (total - chance).max(0.1 * total);
        let scaled = itertools::izip!(rows, left_out, &misses)
            .map(|(row, &rate, miss)| miss / self.deviation(row.terms, rate, row.attempts))
            .ordered_by(f64::total_cmp)
            .collect_vec();
        let outside = ((count + 1) / 40).max(1);
        self.reach = [scaled[outside - 1].min(0.0), scaled[count - outside].max(0.0)];
        if count < ENOUGH_FOR_QUANTILES {
            // Student's t, to within a few per cent.
            let t = 1.96 + 3.0 / (count - 1) as f64;
            self.reach = [self.reach[0].min(-t), self.reach[1].max(t)];
        }
    }

    /// A level unlike those of the fit is less certain.
    fn deviation(&self, terms: &[f64], rate: f64, attempts: f64) -> f64 {
        let leverage = terms.iter().map(|term| term * term).sum::<f64>() / self.levels as f64;
        (self.spread * (1.0 + leverage) + chance_variance(rate, attempts)).sqrt()
    }

    /// Whether it is whole, as one that was read from a file may not be, and takes this many features.
    pub fn takes(&self, features: usize) -> bool {
        self.basis.takes(features) && self.weights.len() == self.basis.terms()
    }

    /// People's rate on a level with these features.
    pub fn predict(&self, features: &[f64]) -> f64 {
        bounded_rate(ridge::dot(&self.basis.expand(features), &self.weights))
    }

    /// The range round a predicted rate, for what people will measure in this many attempts.
    pub fn forecast(&self, features: &[f64], rate: f64, attempts: Option<u64>) -> Forecast {
        let attempts = attempts.map_or(self.usual_attempts, |count| count as f64);
        let (deviation, margin) =
            (self.deviation(&self.basis.expand(features), rate, attempts), 0.5 / attempts);
        let [low, high] = self.reach.map(|reach| {
            let soft = bounded_rate(soft_logit(rate, margin) + reach * deviation);
            (soft * (1.0 + 2.0 * margin) - margin).clamp(0.0, 1.0)
        });
        Forecast { rate, low: low.min(rate), high: high.max(rate) }
    }

    /// What one standard deviation more of each feature adds to the logit of an average level. It is 0 for one that never varies.
    pub fn effects(&self) -> &[f64] {
        &self.weights[1..=self.basis.features()]
    }
}

/// The variance that chance alone gives a measured logit.
fn chance_variance(rate: f64, attempts: f64) -> f64 {
    1.0 / (attempts * rate + 0.5) + 1.0 / (attempts * (1.0 - rate) + 0.5)
}
