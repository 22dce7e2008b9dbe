//! From the experience that a designer wants to the numbers that give it.
//!
//! - [`Calibrator`] searches any [`Model`](sim::Model) for a setting that meets a [`Target`],
//!   or several at once, and confirms it on trials that the search never saw.
//! - [`Campaign`] does so for many levels, and [`PathKnobs`] makes knobs of paths into a config.
//! - [`generate`] makes whole levels, from any game's designs and edits.
//! - [`Curve`] is the closed-form alternative, for a game with no simulation.
//! - [`Flow`] reads a campaign's pass rates for boredom, anxiety, peaks and relief.
//! - [`Observed`] measures real players, and [`fit_mix`] and [`HumanMap`] match bots to them.
//! - [`Regression`] predicts their pass rates from any features of a level, and [`Cohort`] who is left.
//! - [`Skills`] parts a level's difficulty from its players' skill, and [`FittedHabits`] finds when they quit and buy.
//! - [`Anchor`] predicts a change to a live level from the rate that people have on it now.
//!
//! ```
//! use permille_calibration::rng::{Chance, Purpose, Stream};
//! use permille_calibration::sim::{Knob, Measure, ModelFn, PASS, Reading, math::Permille};
//! use permille_calibration::{Calibrator, Target, Verdict};
//!
//! // Which number must 1d100 + 1d20 reach, for the check to pass 3 times in 10?
//! let check = ModelFn::new([Knob::integers("difficulty", 1, 120)?], |setting, trials| {
//!     let passes = trials.clone().filter(|&trial| {
//!         let mut dice = Stream::new(1, Purpose::new("check"), trial);
//!         dice.between(1, 100) + dice.between(1, 20) >= setting.integer(0)
//!     });
//!     Ok(Reading::of(PASS, Measure::rate(passes.count() as u64, trials.end - trials.start)))
//! });
//! let target = Target::pass(Permille::clamped(300), Permille::clamped(20));
//! let found = Calibrator::new(&check).calibrate(&target)?;
//! assert_eq!(found.verdict, Verdict::Hit);
//! assert!((80..=83).contains(&found.setting.integer(0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[rustfmt::skip]
pub mod builders;
mod amount;
mod anchor;
mod attempts;
mod calibrator;
mod campaign;
mod cohort;
mod curve;
mod fit;
mod flow;
pub mod generate;
mod knobs;
#[cfg(feature = "logs")]
mod log;
pub mod odds;
mod population;
mod ramp;
mod regression;
mod scale;
mod search;
mod smoothing;
mod target;

#[doc(hidden)]
pub use amount::{Amount, is_permille};
pub use anchor::{Anchor, LiveRate};
pub use attempts::Observed;
pub use calibrator::{Budget, Calibrated, Calibrator, Joint, Reach, Verdict};
pub use campaign::Campaign;
pub use cohort::{Cohort, Habits, Lives, Survivors};
pub use curve::{Curve, CurveConfig, CurveLevel};
pub use fit::{Accuracy, Fitted, HumanMap, fit_mix};
pub use flow::{Feel, Flow, FlowConfig, Peak, Share};
pub use knobs::set_alike;
pub use knobs::{KnobConfig, PathKnobs};
#[cfg(feature = "logs")]
pub use log::{Day, Log, LogColumns, LogOptions, LoggedLevel, LoggedVersion, OddRows};
pub use permille_sim::{self as sim, config, math, rng};
#[cfg(feature = "logs")]
pub use permille_tables as tables;
pub use population::{FittedHabits, Funnel, Play, Population, Skills};
pub use ramp::Ramp;
pub use regression::{Forecast, Regression, Sample};
#[doc(hidden)]
pub use scale::scale_group;
pub use smoothing::Smoothing;
pub use target::Target;

/// The most levels in a campaign.
pub const MAX_LEVELS: i64 = 100_000;
