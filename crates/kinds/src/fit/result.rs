//! What a fit found.

use super::Find;
use crate::people::FittedRegression;
use permille_math::Permille;
use permille_study::{PlayerKeys, RegimeSummary};
use schemars::JsonSchema;
use serde::Serialize;

/// What explains the levels that people have played, and how well it predicts others.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FitResult {
    /// What was sought.
    pub find: Find,
    /// The mean error on levels in the fit.
    pub error_permille: u64,
    /// The mean error on each level when it is left out of the fit.
    pub left_out_error_permille: u64,
    /// The same for guessing the mean of the other levels.
    pub mean_guess_error_permille: u64,
    /// Whether the fit is better than that guess by more than luck would explain.
    pub beats_mean: bool,
    /// The bots, with their weights.
    pub players: Vec<PlayerKeys>,
    /// How they retry.
    pub retry: FittedRetry,
    /// Rising pairs of the bots' pass rate and people's.
    pub human_map: Option<Vec<[Permille; 2]>>,
    /// The regression.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regression: Option<FittedRegression>,
    /// The trials for each level and bot.
    pub trials: u64,
    /// The conditions under which the figures hold, if a game was played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regime: Option<RegimeSummary>,
    /// Each level.
    pub levels: Vec<FittedLevel>,
}

/// How the fitted players retry.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FittedRetry {
    /// The attempts after which a player stops trying.
    pub give_up_after: u32,
}

/// People's pass rate on one level, and the fit's.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FittedLevel {
    /// Its place in the study, from 1.
    pub index: u64,
    /// Its name.
    pub name: Option<String>,
    /// Its tag.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    /// The pass rate that it was meant to have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_permille: Option<Permille>,
    /// How far from that it may be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tolerance_permille: Option<Permille>,
    /// People's wins per attempt, if they have played it.
    pub human_permille: Option<Permille>,
    /// The fit's rate.
    pub fitted_permille: u64,
    /// The rate predicted with this level left out of the fit.
    pub left_out_permille: u64,
    /// The same for a regression, which also predicts levels that nobody has played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub predicted_permille: Option<u64>,
    /// The low end of the range that holds 19 such levels in 20.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub low_permille: Option<u64>,
    /// The high end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high_permille: Option<u64>,
    /// Each bot's own rate, or for a map the whole mix's.
    pub bot_permille: Vec<u64>,
    #[serde(skip)]
    pub(crate) left_out: f64,
    #[serde(skip)]
    pub(crate) first_bot: f64,
}
