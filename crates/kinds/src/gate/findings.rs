//! What `diff` finds, however it compares.

use crate::unit::{ChangeInterval, Estimate};
use permille_report::Table;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

/// One thing that was compared.
pub(super) struct Finding {
    pub(super) name: String,
    pub(super) changed: bool,
    pub(super) text: String,
    pub(super) compared: Compared,
}

/// All that was compared, and how.
pub(super) struct Findings {
    pub(super) all: Vec<Finding>,
    /// The changes, for people.
    pub(super) table: Table,
    /// The trials that both sides played, if they were paired.
    pub(super) trials: Option<std::ops::Range<u64>>,
    pub(super) edits: Vec<Edit>,
}

/// One thing that was compared.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Compared {
    Measure(Box<MeasureChange>),
    /// A value of the result, which is null on a side that does not have it.
    Value {
        name: String,
        old: Option<Value>,
        new: Option<Value>,
    },
    /// A game or measure that only the new study has.
    Added {
        name: String,
        added: bool,
    },
    /// One that only the old study has.
    Removed {
        name: String,
        removed: bool,
    },
}

/// A value of a game's config that differs between the two sides.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ConfigEdit")]
pub(super) struct Edit {
    /// Which game of the study it is in.
    pub(super) game: String,
    /// Where it is in the config.
    pub(super) path: String,
    /// What it was, or null if it was absent.
    pub(super) old: Option<Value>,
    /// What it is.
    pub(super) new: Option<Value>,
}

/// One measure of a game, on both sides.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub(super) struct MeasureChange {
    /// The game and the measure.
    pub(super) name: String,
    /// The measure alone.
    pub(super) measure: String,
    /// What it was.
    pub(super) old: Estimate,
    /// What it is.
    pub(super) new: Estimate,
    /// The difference, for a rate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) change_permille: Option<f64>,
    /// The difference, for a mean.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) change: Option<f64>,
    /// Its interval.
    #[serde(flatten)]
    pub(super) interval: ChangeInterval,
    /// The paired trials that it takes to find a change of this size.
    pub(super) trials_paired: Option<u64>,
    /// The trials that it would take without pairing.
    pub(super) trials_unpaired: Option<u64>,
}
