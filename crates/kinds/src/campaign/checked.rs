//! What a result tells the gate of each level.

use super::{Judgement, LevelAim, Quantity};
use permille_study::MeanEstimate;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

/// What a level measures as it is written.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[schemars(rename = "LevelAsWritten")]
pub struct CheckedLevel {
    /// Its place, name and target.
    #[serde(flatten)]
    pub aim: LevelAim,
    /// What the target is for.
    pub measure: String,
    /// That measure. For a pass rate it is a share of 1.
    pub as_written: MeanEstimate,
    /// Whether it meets its targets.
    pub verdict: Judgement,
    /// What tuning changed, if the study tunes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changed: Option<Vec<KnobChange>>,
    /// False if it is only a target for a template that others share.
    #[serde(skip)]
    pub(crate) is_written: bool,
}

impl std::fmt::Debug for CheckedLevel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        json!(self).fmt(f)
    }
}

impl CheckedLevel {
    pub(crate) fn new(
        aim: &LevelAim,
        quantity: Quantity<'_>,
        figures: [f64; 3],
        verdict: Judgement,
    ) -> Self {
        Self {
            aim: aim.clone(),
            measure: quantity.name().to_owned(),
            as_written: MeanEstimate::of(figures),
            verdict,
            changed: None,
            is_written: true,
        }
    }

    pub(crate) fn tuned(self, changed: &[KnobChange], is_written: bool) -> Self {
        Self { changed: Some(changed.to_vec()), is_written, ..self }
    }
}

/// A value that tuning changed.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[schemars(rename = "TunedKnob")]
pub struct KnobChange {
    /// Where it is in the game's config.
    pub path: String,
    /// The same with items given by their names, for reports.
    #[serde(skip)]
    pub(crate) name: String,
    /// What was written.
    pub from: Value,
    /// What was found.
    pub to: Value,
}
