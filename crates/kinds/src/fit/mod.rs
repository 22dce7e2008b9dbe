//! The kind `fit`: what makes bots' pass rates match people's.

mod report;
mod result;

pub use result::{FitResult, FittedLevel, FittedRetry};

use crate::campaign::{OwnFeatures, check_level_count, template};
use crate::people::{Features, FittedRegression};
use indexmap::IndexSet;
use itertools::{Itertools, izip};
use permille_calibration::{Accuracy, Forecast, HumanMap, Regression, Sample, fit_mix};
use permille_config::{Fault, Int, Within};
use permille_math::Permille;
use permille_study::{
    FIFTHS, Failure, GameKeys, PlayerKeys, PreparedGame, Retry, Setup, Study, StudyKind, TurnLimit,
    floor_permille,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

type Attempts = Int<0, 1_000_000_000_000_000>;

const MAX_BOTS: usize = 20;

/// Finds what explains people's pass rates on known levels: a mix of bots, a curve from their rate, or a regression.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Fit {
    /// The template, for levels without their own.
    game: Option<GameKeys>,
    /// The levels that people have played. A regression also predicts any that they have not.
    levels: Vec<PlayedLevel>,
    /// People's wins per attempt on each, for levels that do not give their own.
    human_permille: Option<Vec<Option<Permille>>>,
    /// The attempts behind each of those rates.
    human_attempts: Option<Vec<Option<Attempts>>>,
    /// The bots. A mix finds their weights, a map keeps them, and a regression reads each one alone.
    players: Option<Vec<PlayerKeys>>,
    /// What to find.
    #[serde(default)]
    find: Find,
    /// Makes weights shares of players who retry. Real players do.
    retry: Option<Retry>,
    /// The trials for each level and bot.
    #[serde(default)]
    trials: Int<1, 100_000_000, 4000>,
    /// The actions after which a game is stopped and counted as unfinished.
    #[serde(default)]
    turn_limit: TurnLimit,
}

/// What a fit finds.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Find {
    /// The bots' weights.
    #[default]
    Mix,
    /// A rising curve from the bots' pass rate to people's.
    Map,
    /// People's rate from features of the bots' play and of the level.
    Regression,
}

/// A level that people have played.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct PlayedLevel {
    /// What reports call it.
    name: Option<String>,
    /// Any tag, such as `boss`, which the result repeats.
    r#type: Option<String>,
    /// The pass rate that it was meant to have, which the result repeats beside people's.
    target_permille: Option<Permille>,
    /// How far from that it may be, which the result repeats.
    tolerance_permille: Option<Permille>,
    /// People's wins per attempt.
    human_permille: Option<Permille>,
    /// The attempts behind that. A regression gives more weight to a level with more.
    human_attempts: Option<Attempts>,
    /// Numbers about it for a regression, by name.
    #[serde(default)]
    features: OwnFeatures,
    /// Its own template.
    game: Option<GameKeys>,
    /// Changes to the template, by path into the game's config.
    set: Option<Map<String, Value>>,
}

/// What people did on a level.
#[derive(Clone, Copy)]
struct Human {
    rate: Option<Permille>,
    attempts: Option<u64>,
}

impl Human {
    fn share(self) -> Option<f64> {
        Some(self.rate?.share().to_f64())
    }
}

impl Fit {
    fn people(&self) -> Result<Vec<Human>, Fault> {
        let count = self.levels.len();
        check_level_count(count).within("levels")?;
        for (key, what, given) in [
            ("humanPermille", "rates", self.human_permille.as_ref().map(Vec::len)),
            ("humanAttempts", "counts", self.human_attempts.as_ref().map(Vec::len)),
        ] {
            if let Some(given) = given.filter(|&given| given != count) {
                return Err(Fault::at(
                    key,
                    format_args!("there are {given} {what} for {count} levels"),
                ));
            }
        }
        let human = |(at, level): (usize, &PlayedLevel)| {
            let attempts =
                level.human_attempts.or_else(|| self.human_attempts.as_ref()?[at]).map(Int::u64);
            let rate = level
                .human_permille
                .or_else(|| self.human_permille.as_ref()?[at])
                .filter(|_| attempts != Some(0));
            if rate.is_none() && self.find != Find::Regression {
                return Err(Fault::at(at, "the key `humanPermille` is missing").within("levels"));
            } else if !level.features.is_empty() && self.find != Find::Regression {
                return Err(Fault::at(
                    "features",
                    "only a regression uses features, so set `find` to `regression`",
                )
                .within(at)
                .within("levels"));
            }
            Ok(Human { rate, attempts: attempts.filter(|&count| count > 0) })
        };
        self.levels.iter().enumerate().map(human).collect()
    }

    fn prepare(&self, at: usize, study: &Study<'_>) -> Result<PreparedGame, Fault> {
        let players =
            self.players.clone().ok_or_else(|| Fault::new("the key `players` is missing"))?;
        let prepare = |game| {
            study.prepare(Setup::new(
                game,
                Some(players.clone()),
                study.seed(),
                self.turn_limit,
                self.retry,
            ))
        };
        template(
            self.game.as_ref(),
            (&self.levels[at].game, &self.levels[at].set),
            Some(at),
            prepare,
        )
    }

    /// Each level's features, and the setup of the first if there is a game.
    fn measure(&self, study: &Study<'_>) -> Result<(Vec<Features>, Option<Setup>), Failure> {
        let own = self.levels.iter().map(|level| Features::own(&level.features));
        let has_game = self.game.is_some()
            || self.players.is_some()
            || self.levels.iter().any(|level| level.game.is_some() || level.set.is_some());
        if !has_game && self.find == Find::Regression {
            return Ok((own.collect(), None));
        }
        let count = self.levels.len();
        // Every level is checked before any is played. They are built again in turn, since all would fill memory.
        let setup = self.prepare(0, study)?.setup().clone();
        (1..count).try_for_each(|at| self.prepare(at, study).map(drop))?;
        let mut measured = Vec::new();
        for (at, features) in own.enumerate() {
            study.progress("levels", at as u64, count as u64)?;
            let level = self.prepare(at, study)?;
            let bots =
                if self.find == Find::Map { vec![level] } else { level.each_player_alone()? };
            measured.push(features.with_play(&bots, study.host(), 0..self.trials.u64())?);
        }
        Ok((measured, Some(setup)))
    }
}

/// Fits the levels that people have played, and predicts the others.
fn regress(
    people: &[Human],
    features: &[Features],
    study: &Study<'_>,
) -> Result<(FittedRegression, Vec<f64>, Vec<Forecast>), Fault> {
    let played = || people.iter().zip(features).filter(|(human, _)| human.rate.is_some());
    let mut names = IndexSet::new();
    for name in played().flat_map(|(_, features)| features.named.keys()) {
        if !names.contains(name) {
            names.insert(name.clone());
        }
        if names.len() > Regression::MAX_FEATURES {
            return Err(Fault::at(
                "levels",
                format_args!("there are more than {} features", Regression::MAX_FEATURES),
            ));
        }
    }
    let rows = features.iter().map(|features| features.row(&names)).collect_vec();
    let lacking = rows
        .iter()
        .enumerate()
        .filter_map(|(at, row)| Some((at, row.iter().position(|value| value.is_nan())?)))
        .collect_vec();
    if let Some(&(at, feature)) = lacking.first() {
        study.warn(format_args!("{} of the levels lack a feature, which then counts as its mean; the first is level {}, without `{}`", lacking.len(), at + 1, names[feature]));
    }
    let samples = people
        .iter()
        .zip(&rows)
        .filter_map(|(human, row)| Some(Sample::new(row.clone(), human.share()?, human.attempts)))
        .collect_vec();
    let fit = Regression::fit(&samples).within("levels")?;
    let range = |at: usize| {
        let values =
            samples.iter().map(|sample| sample.features[at]).filter(|value| value.is_finite());
        values.minmax().into_option().map_or([0.0; 2], Into::into)
    };
    let ranges = (0..names.len()).map(range).collect();
    let mut left_out = fit.left_out.into_iter();
    let fitted = rows.iter().map(|row| fit.model.predict(row)).collect_vec();
    let forecast = |(human, row, &fitted): (&Human, &Vec<f64>, &f64)| {
        fit.model.forecast(
            row,
            human.rate.and_then(|_| left_out.next()).unwrap_or(fitted),
            human.attempts,
        )
    };
    let forecasts = izip!(people, &rows, &fitted).map(forecast).collect();
    Ok((
        FittedRegression { features: names.into_iter().collect(), model: fit.model, ranges },
        fitted,
        forecasts,
    ))
}

impl StudyKind for Fit {
    const NAME: &'static str = "fit";
    type Result = FitResult;

    fn solve(self, study: &Study<'_>) -> Result<FitResult, Failure> {
        let people = self.people()?;
        let bots = self.players.as_ref().map(|players| {
            players
                .iter()
                .map(|player| if player.is_crowd() { FIFTHS.len() } else { 1 })
                .sum::<usize>()
        });
        if self.find == Find::Mix && bots.is_some_and(|bots| !(2..=MAX_BOTS).contains(&bots)) {
            return Err(Fault::at(
                "players",
                format_args!("a mix is found among 2 to {MAX_BOTS} players"),
            )
            .into());
        } else if self.find == Find::Regression && bots > Some(MAX_BOTS) {
            return Err(Fault::at(
                "players",
                format_args!("a regression takes at most {MAX_BOTS} players"),
            )
            .into());
        }
        let (features, mut setup) = self.measure(study)?;
        let give_up_after = setup.as_ref().map_or(1, |setup| setup.regime().give_up_after);
        let rates = people
            .iter()
            .zip(&features)
            .filter_map(|(human, features)| Some((human.share()?, features.bot_rates.clone())));
        let (mut human_map, mut regression, mut forecasts) = (None, None, Vec::new());
        let (fitted, left_out) = match self.find {
            Find::Mix => {
                let mix = fit_mix(&rates.collect_vec(), give_up_after).within("levels")?;
                setup = setup.map(|setup| {
                    let weighted = setup.players().iter().zip(mix.model);
                    let players = weighted
                        .map(|(player, weight)| player.clone().with_weight(weight))
                        .collect();
                    setup.with_players(players)
                });
                (mix.fitted, mix.left_out)
            }
            Find::Map => {
                let map = HumanMap::fit(&rates.map(|(human, bots)| (bots[0], human)).collect_vec())
                    .within("levels")?;
                human_map = Some(map.model.points().to_vec());
                (map.fitted, map.left_out)
            }
            Find::Regression => {
                let (model, fitted, ranges) = regress(&people, &features, study)?;
                (regression, forecasts) = (Some(model), ranges);
                (fitted, forecasts.iter().map(|forecast| forecast.rate).collect())
            }
        };
        let accuracy = |predicted: &[f64]| {
            Accuracy::of(
                &people
                    .iter()
                    .zip(predicted)
                    .filter_map(|(human, &rate)| Some((human.share()?, rate)))
                    .collect_vec(),
            )
        };
        let unseen = accuracy(&left_out);
        let row = |(at, level): (usize, PlayedLevel)| {
            let (forecast, bots) = (forecasts.get(at), &features[at].bot_rates);
            FittedLevel {
                index: at as u64 + 1,
                name: level.name,
                r#type: level.r#type,
                target_permille: level.target_permille,
                tolerance_permille: level.tolerance_permille,
                human_permille: people[at].rate,
                fitted_permille: floor_permille(fitted[at]),
                left_out_permille: floor_permille(left_out[at]),
                predicted_permille: forecast.map(|forecast| floor_permille(forecast.rate)),
                low_permille: forecast.map(|forecast| floor_permille(forecast.low)),
                high_permille: forecast.map(|forecast| (1000.0 * forecast.high).ceil() as u64),
                bot_permille: bots.iter().copied().map(floor_permille).collect(),
                left_out: left_out[at],
                first_bot: bots.first().copied().unwrap_or(0.0),
            }
        };
        Ok(FitResult {
            find: self.find,
            error_permille: floor_permille(accuracy(&fitted).error),
            left_out_error_permille: floor_permille(unseen.error),
            mean_guess_error_permille: floor_permille(unseen.error_of_mean),
            beats_mean: unseen.beats_mean,
            retry: FittedRetry { give_up_after },
            human_map,
            regression,
            trials: if setup.is_some() { self.trials.u64() } else { 0 },
            regime: setup.as_ref().map(Setup::summary),
            players: setup.map(|setup| setup.players().to_vec()).unwrap_or_default(),
            levels: self.levels.into_iter().enumerate().map(row).collect(),
        })
    }
}
