//! What a `fit` study finds about people, as other kinds use it.

mod features;
mod fitted;

pub(crate) use features::Features;
pub(crate) use fitted::{Fitted, Predictor};
pub use fitted::{FittedRegression, PeopleForecast};
