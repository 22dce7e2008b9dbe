//! What a study may say of its levels and their targets.

use indexmap::IndexMap;
use permille_calibration::{Amount, KnobConfig, Ramp};
use permille_config::Int;
use permille_math::{Permille, Ratio};
use permille_study::GameKeys;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// The numbers that a study gives for a level, by name. One may be null.
pub(crate) type OwnFeatures = IndexMap<String, Option<Ratio>>;

/// The keys of a study that give its levels' targets.
pub(crate) struct TargetKeys<'a> {
    pub(crate) measure: Option<&'a str>,
    pub(crate) targets_permille: Option<&'a [Permille]>,
    pub(crate) ramp: Option<&'a Ramp>,
    pub(crate) targets: Option<&'a [Ratio]>,
    pub(crate) also: Option<&'a [Also]>,
    pub(crate) tolerance_permille: Option<&'a Value>,
    pub(crate) tolerance: Option<Amount>,
    pub(crate) relative_tolerance: Option<Ratio>,
}

/// One level of a campaign.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "CampaignLevel")]
pub(crate) struct LevelKeys {
    /// What reports call it.
    pub(crate) name: Option<String>,
    /// Any tag, such as `boss`.
    pub(crate) r#type: Option<String>,
    /// Its target pass rate.
    pub(crate) target_permille: Option<Permille>,
    /// Its target for the study's `measure`.
    pub(crate) target: Option<Ratio>,
    /// How far its pass rate may be from the target.
    pub(crate) tolerance_permille: Option<Permille>,
    /// How far its `measure` may be from the target.
    pub(crate) tolerance: Option<Amount>,
    /// Its tolerance as a share of the target.
    pub(crate) relative_tolerance: Option<Ratio>,
    /// Its own template.
    pub(crate) game: Option<GameKeys>,
    /// Changes to the template, by path into the game's config.
    pub(crate) set: Option<Map<String, Value>>,
    /// Factors for groups of values, by pattern as in `enemies.*.hp|attack`. A knob that scales the same group starts from that.
    #[serde(default)]
    pub(crate) scale: BTreeMap<String, Ratio>,
    /// Its own knobs.
    pub(crate) knobs: Option<Vec<KnobConfig>>,
    /// Its own least value for some knobs, by their paths.
    #[serde(default)]
    pub(crate) min: BTreeMap<String, Amount>,
    /// Its own greatest value for some knobs, by their paths.
    #[serde(default)]
    pub(crate) max: BTreeMap<String, Amount>,
    /// Its own other means to meet. What one leaves out comes from the study's at the same place.
    pub(crate) also: Option<Vec<Also>>,
    /// Numbers about it that the regression of `fit` uses, by name.
    #[serde(default)]
    pub(crate) features: OwnFeatures,
    /// People's wins per attempt on it as written. `calibrate` then predicts only the change from that.
    pub(crate) human_permille: Option<Permille>,
    /// The attempts behind that rate, which is taken as exact unless set.
    pub(crate) human_attempts: Option<Int<1, 1_000_000_000_000_000>>,
    /// How many of people's wins had 0, 1, 2… moves left.
    #[serde(default)]
    pub(crate) human_moves_left: Vec<u64>,
}

/// A further target for the same setting.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "FurtherTarget")]
pub(crate) struct Also {
    /// A mean that `simulate` gives for this game, such as `rounds`, or a statistic such as `p90(rounds)`.
    pub(crate) measure: Option<String>,
    /// The value wanted.
    pub(crate) target: Option<Ratio>,
    /// How far from that it may be.
    pub(crate) tolerance: Option<Amount>,
    /// Or that as a share of the target, such as "10%".
    pub(crate) relative_tolerance: Option<Ratio>,
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it only describes a key to the schema")]
pub(crate) enum OneOrEach {
    One(Permille),
    Each(Vec<Permille>),
}
