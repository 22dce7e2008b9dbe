//! Reading a fit back, and predicting people's pass rates with it.

use super::evidence::{Evidence, combined};
use super::features::Features;
use super::{CLOSEST_AIM, PeopleBasis, PeopleForecast, pass_target};
use crate::campaign::OwnFeatures;
use permille_calibration::{Forecast, Regression, Target};
use permille_config::{Document, Fault, Within, from_value_only};
use permille_math::{Interval, Permille};
use permille_sim::{Measure, ModelError, PASS, Reading};
use permille_study::{Failure, Host, PlayerKeys, PreparedGame, READABLE_VERSIONS, Retry, Study};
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
    /// The least and greatest value of each feature on the levels that people had played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranges: Vec<[f64; 2]>,
}

/// A level's own interval is often wider than the fit's usual one, so this many times that is left for it.
const ERROR_ALLOWANCE: f64 = 1.5;
/// The trials on which each bot plays alone, to show whether a level is like those of the fit.
const LIKENESS_TRIALS: Range<u64> = 1 << 47..(1 << 47) + 2000;
/// How far a number of the level may lie beyond those of the fit, as a share of their range.
const FEATURE_SLACK: f64 = 0.1;

impl FittedRegression {
    /// Why a level with these features is unlike those of the fit. The bots' features are noisy, and their rates speak for them.
    fn novelty(&self, row: &[f64]) -> Option<String> {
        let mut features = itertools::izip!(&self.features, row, &self.ranges);
        let (name, value, [least, most]) = features.find(|(name, value, [least, most])| {
            let slack = FEATURE_SLACK * (most - least);
            !name.starts_with("bot ") && (**value < least - slack || **value > most + slack)
        })?;
        Some(format!(
            "the fit saw only levels with `{name}` from {least} to {most}, and here it is {value}"
        ))
    }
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
    error_permille: Option<u64>,
    evidence: Evidence,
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
            study.warn(format_args!("the fit in `{file}` is no better than guessing the mean, so it says little of people"));
        }
        Ok(Self {
            players,
            retry: found.retry,
            human_map: found.human_map,
            regression: found.regression,
            error_permille: found.left_out_error_permille,
            evidence: Evidence::new(&result.value()["levels"]),
        })
    }

    /// What a search must aim at, to leave room within people's `band` for the fit's error. `target` is that
    /// band, or the bots' rates that a map takes into it. If there is no room, narrowing it would only cost trials.
    pub(crate) fn leaving_room(&self, target: &Target, band: Interval) -> Target {
        let aim = band.low().midpoint(band.high());
        let error = self.evidence.widen(Forecast::new(aim, Interval::new(aim, aim))).interval();
        let room = band.width() - ERROR_ALLOWANCE * error.width();
        let own = target.band();
        match room > 2.0 * CLOSEST_AIM {
            true => {
                pass_target(own.low().midpoint(own.high()), own.width() / 2.0 * room / band.width())
            }
            false => target.clone(),
        }
    }

    /// People's rate on a level. `predicted` is what the fit makes of the trials that were played, on which its
    /// mix of bots had the rate `mix`.
    pub(crate) fn forecast(
        &self,
        (game, own): (&PreparedGame, &OwnFeatures),
        predicted: Forecast,
        mix: f64,
        host: &dyn Host,
    ) -> Result<PeopleForecast, ModelError> {
        let features = match self.human_map {
            Some(_) => Features { bot_rates: vec![mix], ..Features::default() },
            None => {
                Features::own(own).with_play(&game.each_player_alone()?, host, LIKENESS_TRIALS)?
            }
        };
        let regression = self
            .regression
            .as_ref()
            .map(|regression| (regression, features.row(&regression.features)));
        let novelty = self.evidence.novelty(predicted.rate, &features.bot_rates);
        let novelty = novelty
            .or_else(|| regression.as_ref().and_then(|(regression, row)| regression.novelty(row)));
        let mut people = match (novelty, regression) {
            (Some(why), _) => PeopleForecast::unknown(
                predicted.rate,
                format!("nothing is known of people, since {why}"),
            ),
            (None, Some((regression, row))) => {
                let model = regression.model.forecast(&row, predicted.rate, Some(1 << 40));
                PeopleForecast::new(combined(predicted, model), PeopleBasis::Fitted)
            }
            (None, None) => {
                PeopleForecast::new(self.evidence.widen(predicted), PeopleBasis::Fitted)
            }
        };
        people.error_permille = self.error_permille;
        Ok(people)
    }
}

/// A level's regression, which turns its bots' play into people's pass rate.
pub(crate) struct Predictor<'a> {
    regression: &'a FittedRegression,
    own: &'a OwnFeatures,
    host: &'a dyn Host,
}

impl<'a> Predictor<'a> {
    /// A fault's path is from the level.
    pub(crate) fn new(
        regression: &'a FittedRegression,
        own: &'a OwnFeatures,
        template: &PreparedGame,
        host: &'a dyn Host,
    ) -> Result<Self, ModelError> {
        let this = Self { regression, own, host };
        let row = this.row(template, 0..1)?;
        let is_needed = |&at: &usize| row[at].is_nan() && regression.model.effects()[at] != 0.0;
        if let Some(name) = (0..row.len()).find(is_needed).map(|at| &regression.features[at]) {
            return Err(Fault::new(format_args!("the fit uses `{name}`, which this level lacks"))
                .with_help(
                    "give a level's own numbers under `features`, and use the game that was fitted",
                )
                .into());
        }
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
        let rate = self.regression.model.predict(&self.row(game, trials)?);
        Ok(Reading::of(PASS, Measure::rate((rate * count as f64).round() as u64, count)))
    }
}
