//! The kinds of study that belong to no genre.

mod calibrate;
mod compare;
mod curve;
mod fit;
mod flow;
mod playability;
mod simulate;
mod sweep;
mod telemetry;
mod template;

use crate::Answer;
use crate::error::Failure;
use crate::play::Prepared;
use crate::study::Study;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use std::ops::Range;

pub(crate) const GENERAL: &[Kind] = &[
    Kind::of::<simulate::Simulate>(),
    Kind::of::<calibrate::Calibrate>(),
    Kind::of::<permille_calibration::CurveConfig>(),
    Kind::of::<flow::Campaign>(),
    Kind::of::<sweep::Sweeps>(),
    Kind::of::<playability::Playability>(),
    Kind::of::<compare::Compare>(),
    Kind::of::<telemetry::Telemetry>(),
    Kind::of::<fit::Fit>(),
];

/// The keys of one kind of study, and how to answer them.
pub(crate) trait Question: DeserializeOwned + JsonSchema {
    /// The value of `kind`.
    const KIND: &'static str;

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure>;

    /// The games that it plays, for `diff` to pair. With none, results are compared as they are.
    fn plays(self, _study: &Study<'_>) -> Result<Option<Plays>, Failure> {
        Ok(None)
    }
}

/// Named games, each played on the same trials.
pub(crate) struct Plays {
    pub(crate) games: Vec<(String, Prepared)>,
    pub(crate) trials: Range<u64>,
}

/// A line in the list of kinds.
pub(crate) struct Kind {
    pub(crate) name: &'static str,
    pub(crate) run: fn(&Study<'_>) -> Result<Answer, Failure>,
    pub(crate) plays: fn(&Study<'_>) -> Result<Option<Plays>, Failure>,
    #[cfg_attr(not(feature = "schema"), expect(dead_code))]
    pub(crate) schema: Describe,
}

pub(crate) type Describe = fn(&mut SchemaGenerator) -> Schema;

/// A function in a list is linked even if nothing calls it, so this leaves out what none can.
pub(crate) const fn if_described(describe: Describe) -> Describe {
    if cfg!(feature = "schema") { describe } else { |_| Schema::default() }
}

impl Kind {
    pub(crate) const fn of<Q: Question>() -> Self {
        Self {
            name: Q::KIND,
            run: |study| study.keys::<Q>()?.answer(study),
            plays: |study| study.keys::<Q>()?.plays(study),
            schema: if_described(Q::json_schema),
        }
    }
}
