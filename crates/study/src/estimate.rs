//! Means and exact values, as results give them.

use indexmap::IndexMap;
use permille_sim::{Measure, Reading};
use schemars::JsonSchema;
use serde::Serialize;

/// A share of 1 in whole permille.
pub fn floor_permille(share: f64) -> u64 {
    // A share such as 0.29 is stored a hair low, and must not floor to 289.
    (share * 1000.0 + 1e-9) as u64
}

/// The top of an interval in whole permille, rounded up so that the interval holds its estimate.
pub fn ceil_permille(share: f64) -> u64 {
    (share * 1000.0 - 1e-9).ceil() as u64
}

/// A share and the ends of its interval, in whole permille. An exact share has one figure for all three.
pub fn permille_figures([value, low, high]: [f64; 3]) -> [u64; 3] {
    let top = if low == high { floor_permille(high) } else { ceil_permille(high) };
    [floor_permille(value), floor_permille(low), top]
}

/// A figure rounded as results give it.
pub fn six_decimals(value: f64) -> f64 {
    (value * 1e6).round() / 1e6
}

/// A mean with its 95% interval, to six decimals. A figure that is not finite is null.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MeanEstimate {
    /// The mean as an exact fraction, where there is one.
    pub fraction: Option<String>,
    /// The mean.
    pub value: Option<f64>,
    /// The low end of its interval.
    pub low: Option<f64>,
    /// The high end.
    pub high: Option<f64>,
    #[serde(skip)]
    unrounded: [f64; 3],
}

impl MeanEstimate {
    /// The mean of a measure.
    pub fn new(measure: &Measure) -> Self {
        let figures = [measure.value(), measure.interval().low(), measure.interval().high()];
        Self { fraction: measure.fraction(), ..Self::of(figures) }
    }

    /// A value and the ends of its interval.
    pub fn of(unrounded: [f64; 3]) -> Self {
        let [value, low, high] = unrounded.map(|x| Some(six_decimals(x)).filter(|x| x.is_finite()));
        Self { fraction: None, value, low, high, unrounded }
    }

    /// The mean and the ends of its interval, before rounding.
    pub fn figures(&self) -> [f64; 3] {
        self.unrounded
    }
}

/// A measure that was worked out, not played.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ExactValue {
    /// Its exact value.
    pub fraction: Option<String>,
    /// The same as a decimal.
    pub value: Option<f64>,
}

impl ExactValue {
    /// Each measure of an exact reading, by its name.
    pub fn all(reading: &Reading) -> IndexMap<String, Self> {
        let exact =
            |measure: Measure| Self { fraction: measure.fraction(), value: Some(measure.value()) };
        reading.measures().map(|(name, measure)| (name.to_owned(), exact(measure))).collect()
    }
}
