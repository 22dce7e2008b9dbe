//! The kinds of study that work on any game, such as `simulate`, `calibrate` and `sweep`, their
//! results, and the balance gate. They join the engine through the calls that any kind uses.
//!
//! ```
//! use permille_kinds::{Check, study};
//!
//! let mut registry = study::Registry::new();
//! permille_kinds::register(&mut registry);
//! let ranks = study::config::Document::parse("ranks.json", r#"{
//!     "version": 2, "kind": "compare", "readings": { "a": { "band": 4 }, "b": { "band": 8 } },
//!     "expect": [{ "path": "scoreMax.a", "min": 600 }]
//! }"#)?;
//! let mut check = Check::new(&registry);
//! check.run("ranks.json", &ranks, &study::Local);
//! assert!(!check.finish().answer().is_yes());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod calibrate;
mod campaign;
mod compare;
mod curve;
mod fit;
mod flow;
mod gate;
mod generate;
mod model;
mod people;
mod playability;
mod seeds;
mod simulate;
mod survivors;
mod sweep;
mod telemetry;
mod unit;

pub use calibrate::*;
pub use campaign::{
    AsWritten, CheckedLevel, FurtherResult, Judgement, KnobChange, LevelAim, ListedLevel,
    listed_levels,
};
pub use compare::*;
pub use curve::*;
pub use fit::*;
pub use flow::*;
pub use gate::{Check, DiffOptions, Gate, Side, diff};
pub use generate::*;
pub use people::{FittedRegression, PeopleBasis, PeopleForecast};
pub use permille_study as study;
pub use playability::*;
pub use seeds::{PooledSeed, Seeds, SeedsResult};
pub use simulate::*;
pub use survivors::{SurvivorsResult, SurvivorsStudy};
pub use sweep::*;
pub use telemetry::*;
pub use unit::{ChangeInterval, Estimate};

/// Adds the general kinds to a registry.
pub fn register(registry: &mut study::Registry) {
    registry
        .kind::<Simulate>()
        .kind::<Calibrate>()
        .kind::<CurveStudy>()
        .kind::<FlowStudy>()
        .kind::<Sweeps>()
        .kind::<Playability>()
        .kind::<Compare>()
        .kind::<Telemetry>()
        .kind::<Fit>()
        .kind::<SurvivorsStudy>()
        .kind::<Seeds>()
        .kind::<Generate>()
        .result::<gate::CheckResult>("check")
        .result::<gate::DiffResult<'_>>("diff");
}
