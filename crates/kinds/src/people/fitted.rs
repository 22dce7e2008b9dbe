//! Reading a fit back, and predicting people's pass rates with it.

use super::features::Features;
use crate::campaign::OwnFeatures;
use permille_calibration::Regression;
use permille_config::{Document, Fault, Within, from_value_only};
use permille_math::Permille;
use permille_sim::{Measure, ModelError, PASS, Reading};
use permille_study::{
    Failure, Host, PlayerKeys, PreparedGame, READABLE_VERSIONS, Retry, Study, floor_permille,
    six_decimals,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A regression, as `calibrate` and `generate` read it back.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FittedRegression {
    /// The name of each feature.
    pub features: Vec<String>,
    /// What turns them into a prediction.
    pub model: Regression,
}

/// The keys of a `fit` result that matter here.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Found {
    version: u32,
    kind: String,
    players: Option<Vec<PlayerKeys>>,
    retry: Option<Retry>,
    human_map: Option<Vec<[Permille; 2]>>,
    regression: Option<FittedRegression>,
    left_out_error_permille: Option<u64>,
    beats_mean: Option<bool>,
}

/// What a study takes from a fit, beside its players.
pub(crate) struct Fitted {
    pub(crate) players: Vec<PlayerKeys>,
    pub(crate) retry: Option<Retry>,
    pub(crate) human_map: Option<Vec<[Permille; 2]>>,
    pub(crate) regression: Option<FittedRegression>,
    pub(crate) error_permille: Option<u64>,
}

impl Fitted {
    /// Reads the result of a `fit` study, which the key `fit` names.
    pub(crate) fn read(study: &Study<'_>, file: &str) -> Result<Self, Failure> {
        let result = Document::parse(file, study.host().read(file).within("fit")?)?;
        let keys = [
            "version",
            "kind",
            "players",
            "retry",
            "humanMap",
            "regression",
            "leftOutErrorPermille",
            "beatsMean",
        ];
        let found: Found =
            from_value_only(result.value(), &keys).map_err(|fault| result.locate(fault))?;
        let is_whole = found
            .regression
            .as_ref()
            .is_none_or(|regression| regression.model.takes(regression.features.len()));
        let Some(players) = found.players.filter(|_| {
            found.kind == "fit" && READABLE_VERSIONS.contains(&found.version) && is_whole
        }) else {
            return Err(Fault::at(
                "fit",
                format_args!(
                    "`{file}` is not the result.json of a `fit` study that this release can read"
                ),
            )
            .into());
        };
        if players.is_empty() {
            return Err(Fault::at(
                "fit",
                format_args!(
                    "`{file}` was fitted with no game, so it cannot tell what a change to one does"
                ),
            )
            .into());
        }
        if found.beats_mean == Some(false) {
            study.warn(format_args!("the fit in `{file}` is no better than guessing the mean, so a hit says nothing of people"));
        }
        Ok(Self {
            players,
            retry: found.retry,
            human_map: found.human_map,
            regression: found.regression,
            error_permille: found.left_out_error_permille,
        })
    }
}

/// A level's regression, which turns its bots' play into people's pass rate.
pub(crate) struct Predictor<'a> {
    regression: &'a FittedRegression,
    own: &'a OwnFeatures,
    /// How far the level as written lies from the regression, in logits.
    offset: f64,
    host: &'a dyn Host,
}

impl<'a> Predictor<'a> {
    /// The trials that measure a live level's offset, which lie apart from any search's.
    const OFFSET_TRIALS: Range<u64> = 1 << 47..(1 << 47) + 10_000;

    /// A fault's path is from the level.
    pub(crate) fn new(
        regression: &'a FittedRegression,
        own: &'a OwnFeatures,
        template: &PreparedGame,
        measured: Option<Permille>,
        host: &'a dyn Host,
    ) -> Result<Self, ModelError> {
        let mut this = Self { regression, own, offset: 0.0, host };
        let row =
            this.row(template, if measured.is_some() { Self::OFFSET_TRIALS } else { 0..1 })?;
        let is_needed = |&at: &usize| row[at].is_nan() && regression.model.effects()[at] != 0.0;
        if let Some(name) = (0..row.len()).find(is_needed).map(|at| &regression.features[at]) {
            return Err(Fault::new(format_args!("the fit uses `{name}`, which this level lacks"))
                .with_help(
                    "give a level's own numbers under `features`, and use the game that was fitted",
                )
                .into());
        }
        this.offset =
            measured.map_or(0.0, |rate| regression.model.offset(&row, rate.share().to_f64()));
        Ok(this)
    }

    fn row(&self, game: &PreparedGame, trials: Range<u64>) -> Result<Vec<f64>, ModelError> {
        Ok(Features::own(self.own)
            .with_play(&game.each_player_alone()?, self.host, trials)?
            .row(&self.regression.features))
    }

    /// People's rate, as if it had been measured on as many attempts as each bot makes here.
    pub(crate) fn read(
        &self,
        game: &PreparedGame,
        trials: Range<u64>,
    ) -> Result<Reading, ModelError> {
        let count = trials.end - trials.start;
        let rate = self.regression.model.predict(&self.row(game, trials)?, self.offset);
        Ok(Reading::of(PASS, Measure::rate((rate * count as f64).round() as u64, count)))
    }
}

/// What a fit says that people will do on a level.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PeopleForecast {
    /// Their wins per attempt, floored.
    pub pass_permille: u64,
    /// Their attempts per win.
    pub attempts_per_win: Option<f64>,
    /// The fit's mean error on levels that it had not seen.
    pub error_permille: Option<u64>,
}

impl PeopleForecast {
    pub(crate) fn new(rate: f64, error_permille: Option<u64>) -> Self {
        Self {
            pass_permille: floor_permille(rate),
            attempts_per_win: (rate > 0.0).then(|| six_decimals(1.0 / rate)),
            error_permille,
        }
    }
}
