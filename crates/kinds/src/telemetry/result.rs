//! What a log shows.

use super::change::Predictions;
use super::{Audience, ShippedChange};
use crate::fit::FittedRetry;
use itertools::Itertools;
use permille_calibration::odds::logistic;
use permille_calibration::{
    Habits, Log, LogColumns, LoggedLevel, LoggedVersion, Observed, OddRows,
};
use permille_study::{ceil_permille, floor_permille};
use schemars::JsonSchema;
use serde::Serialize;

/// Real players' pass rates.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TelemetryResult {
    /// The rows that were counted.
    pub rows: u64,
    /// How many players there are, if the log names them.
    pub players: Option<usize>,
    /// The seed of the resampling.
    pub seed: String,
    /// The headings that were used.
    pub columns: LogColumns,
    /// The rows that make no sense.
    pub odd_rows: OddRowCounts,
    /// The standard deviation of players' skill, in log-odds, if the log names two or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill_spread: Option<f64>,
    /// How sure that is, and what it is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<ObservedSkill>,
    /// Players' habits, if the log follows them from level to level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fitted: Option<ObservedHabits>,
    /// Each level's unaided pass rate, as a `calibrate` study takes it.
    pub targets_permille: Vec<Option<u64>>,
    /// The levels, in rising order.
    pub levels: Vec<ObservedLevel>,
    #[serde(skip)]
    pub(super) totals: OddRows,
    /// How many changes the study under `predicted` made.
    #[serde(skip)]
    pub(super) predictions: usize,
}

/// The rows of a log that make no sense.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct OddRowCounts {
    /// Whether they were left out.
    pub dropped: bool,
    /// Those with more wins than attempts.
    pub more_wins_than_attempts: OddRows,
    /// Those with no attempt.
    pub no_attempt: OddRows,
}

/// A level's number, or its name if any level of the log has no number.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum LevelId {
    /// Its number.
    Number(u32),
    /// Its name.
    Name(String),
}

/// How real players fared on the latest version of one level.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ObservedLevel {
    /// Which level.
    pub level: LevelId,
    /// How many played it, if the log names them.
    pub players: Option<u64>,
    /// Their attempts.
    pub attempts: u64,
    /// Their wins.
    pub wins: u64,
    /// Wins per attempt, floored.
    pub pass_permille: Option<u64>,
    /// The low end of its 95% interval.
    pub low_permille: u64,
    /// The high end.
    pub high_permille: u64,
    /// The mean of the players' own pass rates.
    pub player_mean_permille: Option<u64>,
    /// How many of its players passed it, if the log names them.
    pub passed: Option<u64>,
    /// How many played no later level.
    pub last_seen: Option<u64>,
    /// Wins with no bought moves for each attempt with no booster, if the log shows either.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unaided_permille: Option<u64>,
    /// The wins with bought moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bought_wins: Option<u64>,
    /// The other wins with a booster.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boosted_wins: Option<u64>,
    /// The log-odds against a middling player of the whole log winning an attempt with no bought moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f64>,
    /// That player's pass rate, which does not depend on who reached the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub typical_permille: Option<u64>,
    /// The unaided wins with 0, 1, 2… moves left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves_left: Vec<u64>,
    /// The unaided wins that took 0, 1, 2… moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves_used: Vec<u64>,
    /// Its versions, the oldest first, if the log has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub versions: Vec<ObservedVersion>,
    /// The latest version against the one before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<ShippedChange>,
    #[serde(skip)]
    pub(super) name: String,
    #[serde(skip)]
    pub(super) observed: Observed,
}

/// One version of a level, in unaided attempts.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ObservedVersion {
    /// What the log calls it.
    pub version: String,
    /// The first and last day on which it was played, if the log has dates.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dates: Option<[String; 2]>,
    /// The attempts with no booster.
    pub attempts: u64,
    /// Those won with no bought moves.
    pub wins: u64,
    /// Wins per attempt, floored.
    pub pass_permille: Option<u64>,
    /// The low end of its 95% interval.
    pub low_permille: u64,
    /// The high end.
    pub high_permille: u64,
    /// Its difficulty, as a level has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f64>,
}

/// How sure the spread of skill is, and what it is worth.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ObservedSkill {
    /// The low end of the spread's 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// The log loss for each attempt, when a player's attempts on a level are predicted from their other levels.
    pub left_out_loss: f64,
    /// The same when everyone is given the level's one pass rate.
    pub one_rate_loss: f64,
}

/// When players quit and what they buy, with how well that explains the funnel.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ObservedHabits {
    /// When they give up on a level, as other studies take it. It is 10,000 if the log shows no limit.
    pub retry: FittedRetry,
    /// Quitting and buying, as other studies take them.
    pub habits: Habits,
    /// The share of those who start that these habits leave after the last level.
    pub predicted_finish_permille: u64,
    /// The share that the log shows.
    pub finish_permille: u64,
}

fn three_decimals(value: f64) -> f64 {
    (1000.0 * value).round() / 1000.0 + 0.0
}

fn pass_permille(seen: &Observed) -> Option<u64> {
    (1000 * u128::from(seen.wins)).checked_div(seen.attempts.into()).map(|pass| pass as u64)
}

impl ObservedVersion {
    fn new(version: &LoggedVersion<'_>, difficulty: Option<f64>) -> Self {
        let seen = &version.unaided;
        Self {
            version: version.name.to_owned(),
            dates: version.days.map(|days| days.map(|day| day.to_string())),
            attempts: seen.attempts,
            wins: seen.wins,
            pass_permille: pass_permille(seen),
            low_permille: floor_permille(seen.interval.low()),
            high_permille: ceil_permille(seen.interval.high()),
            difficulty: difficulty.map(three_decimals),
        }
    }
}

impl ObservedLevel {
    fn new(log: &Log, level: &LoggedLevel<'_>, id: LevelId, difficulties: &[Option<f64>]) -> Self {
        let (latest, seen, columns) = (&level.latest, level.latest.all, &log.columns);
        let has_aids = columns.boosters.is_some() || columns.bought.is_some();
        let versions = level
            .earlier
            .iter()
            .chain([latest])
            .zip(difficulties)
            .filter(|_| columns.version.is_some());
        let difficulty = difficulties.last().copied().flatten();
        Self {
            level: id,
            players: log.players().map(|_| seen.players),
            attempts: seen.attempts,
            wins: seen.wins,
            pass_permille: pass_permille(&seen),
            low_permille: floor_permille(seen.interval.low()),
            high_permille: ceil_permille(seen.interval.high()),
            player_mean_permille: log.players().map(|_| floor_permille(seen.mean_of_rates)),
            passed: log.players().map(|_| level.passed),
            last_seen: log.players().map(|_| level.last_seen),
            unaided_permille: pass_permille(&latest.unaided).filter(|_| has_aids),
            bought_wins: columns.bought.as_ref().map(|_| latest.bought_wins),
            boosted_wins: columns.boosters.as_ref().map(|_| latest.boosted_wins),
            difficulty: difficulty.map(three_decimals),
            typical_permille: difficulty.map(|difficulty| floor_permille(logistic(-difficulty))),
            moves_left: latest.moves_left.to_vec(),
            moves_used: latest.moves_used.to_vec(),
            versions: versions
                .map(|(version, &difficulty)| ObservedVersion::new(version, difficulty))
                .collect(),
            change: None,
            name: level.name.to_owned(),
            observed: seen,
        }
    }
}

impl TelemetryResult {
    pub(super) fn new(
        log: &Log,
        audience: &Audience<'_>,
        predictions: Option<&Predictions>,
        seed: u64,
        dropped: bool,
    ) -> Self {
        let is_numbered = audience.levels.iter().all(|level| level.name.parse::<u32>().is_ok());
        let predicted =
            predictions.map(|predictions| predictions.by_level(audience)).unwrap_or_default();
        let level = |(at, level): (usize, &LoggedLevel<'_>)| {
            let id = match level.name.parse() {
                Ok(number) if is_numbered => LevelId::Number(number),
                _ => LevelId::Name(level.name.to_owned()),
            };
            let change = ShippedChange::new(level, predicted.get(&at).copied());
            ObservedLevel {
                change,
                ..ObservedLevel::new(log, level, id, &audience.difficulties[at])
            }
        };
        let habits = audience.habits.as_ref().and_then(|fitted| {
            Some(ObservedHabits {
                retry: FittedRetry { give_up_after: fitted.give_up_after },
                habits: fitted.habits.clone(),
                predicted_finish_permille: audience
                    .survivors(&audience.population()?)
                    .last()?
                    .left_permille as u64,
                finish_permille: floor_permille(fitted.funnel.last()?.left),
            })
        });
        Self {
            rows: log.rows,
            players: log.players(),
            seed: seed.to_string(),
            columns: log.columns.clone(),
            odd_rows: OddRowCounts {
                dropped,
                more_wins_than_attempts: log.more_wins.clone(),
                no_attempt: log.no_attempt.clone(),
            },
            skill_spread: audience.skills.as_ref().map(|skills| three_decimals(skills.spread)),
            skill: audience.skills.as_ref().map(|skills| ObservedSkill {
                low: three_decimals(skills.interval.low()),
                high: three_decimals(skills.interval.high()),
                left_out_loss: three_decimals(skills.left_out_loss),
                one_rate_loss: three_decimals(skills.one_rate_loss),
            }),
            fitted: habits,
            targets_permille: audience
                .levels
                .iter()
                .map(|level| pass_permille(&level.latest.unaided))
                .collect(),
            levels: audience.levels.iter().enumerate().map(level).collect_vec(),
            totals: log.totals.clone(),
            predictions: predictions.map_or(0, Predictions::count),
        }
    }
}
