//! Measures and changes in the units of results: a rate in permille, and a mean as it is.

use permille_math::Interval;
use permille_playability::Change;
use permille_report::Datum;
use permille_sim::{Measure, PASS};
use permille_study::{permille_figures, six_decimals};
use schemars::JsonSchema;
use serde::Serialize;

/// How one measure is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Permille,
    Plain,
}

impl Unit {
    pub(crate) fn of(name: &str, measure: &Measure) -> Self {
        if measure.is_rate() || name.eq_ignore_ascii_case(PASS) {
            Self::Permille
        } else {
            Self::Plain
        }
    }

    pub(crate) fn scaled(self, value: f64) -> f64 {
        if self == Self::Permille { value * 1000.0 } else { value }
    }

    pub(crate) fn ends(self, interval: Interval) -> (f64, f64) {
        (self.scaled(interval.low()), self.scaled(interval.high()))
    }

    /// A measure's name with its unit.
    pub(crate) fn label(self, name: &str) -> String {
        if self == Self::Permille { format!("{name} ‰") } else { name.to_owned() }
    }

    /// Empty for the end of an interval that has none.
    pub(crate) fn cell(self, value: f64) -> Datum {
        let places = if self == Self::Permille { 1 } else { 3 };
        value.is_finite().then(|| Datum::decimal(self.scaled(value), places)).into()
    }

    /// A change, and the low and high ends of its interval.
    pub(crate) fn cells(self, change: &Change) -> [Datum; 3] {
        [change.difference(), change.interval().low(), change.interval().high()]
            .map(|x| self.cell(x))
    }

    pub(crate) fn estimate(self, measure: &Measure) -> Estimate {
        let mut estimate = Estimate { fraction: measure.fraction(), ..Estimate::default() };
        let figures = [measure.value(), measure.interval().low(), measure.interval().high()];
        if self == Self::Permille {
            [estimate.pass_permille, estimate.low_permille, estimate.high_permille] =
                permille_figures(figures).map(Some);
        } else {
            [estimate.value, estimate.low, estimate.high] = figures.map(six_decimals).map(Some);
        }
        estimate
    }

    /// A figure to six decimals, as the one of `[permille, plain]` that is in this unit.
    pub(crate) fn either(self, value: f64) -> [Option<f64>; 2] {
        let figure = Some(six_decimals(self.scaled(value)));
        if self == Self::Permille { [figure, None] } else { [None, figure] }
    }

    pub(crate) fn interval(self, change: &Change) -> ChangeInterval {
        let [low_permille, low] = self.either(change.interval().low());
        let [high_permille, high] = self.either(change.interval().high());
        ChangeInterval { low_permille, high_permille, low, high, beyond_noise: change.is_real() }
    }
}

/// A rate in floored permille, or else a mean, with its 95% interval.
#[derive(Clone, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Estimate {
    /// The rate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pass_permille: Option<u64>,
    /// The low end of the rate's interval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub low_permille: Option<u64>,
    /// Its high end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high_permille: Option<u64>,
    /// The value as an exact fraction, where there is one.
    pub fraction: Option<String>,
    /// The mean.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    /// The low end of the mean's interval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub low: Option<f64>,
    /// Its high end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high: Option<f64>,
}

/// The 95% interval of a change, in permille for a rate.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ChangeInterval {
    /// Its low end, for a rate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub low_permille: Option<f64>,
    /// Its high end, for a rate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high_permille: Option<f64>,
    /// Its low end, for a mean.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub low: Option<f64>,
    /// Its high end, for a mean.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high: Option<f64>,
    /// Whether it leaves out 0.
    pub beyond_noise: bool,
}
