//! What a `fit` study finds about people, as other kinds use it.

mod evidence;
mod features;
mod fitted;
mod forecast;

pub(crate) use features::Features;
pub use fitted::FittedRegression;
pub(crate) use fitted::{Fitted, Predictor};
pub use forecast::{PeopleBasis, PeopleForecast};

use permille_calibration::Target;
use permille_math::Ratio;

/// A search that leaves room for a model's error need come no nearer to its target than this.
pub(crate) const CLOSEST_AIM: f64 = 0.02;

/// A target pass rate, from shares of 1 that were worked out.
pub(crate) fn pass_target(rate: f64, tolerance: f64) -> Target {
    let ratio = |share: f64| Ratio::new((1e6 * share) as i128, 1_000_000).unwrap_or(Ratio::ZERO);
    Target::new(permille_sim::PASS, ratio(rate), ratio(tolerance.max(1e-4)))
}
