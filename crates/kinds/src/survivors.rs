//! The kind `survivors`.

use crate::campaign::check_level_count;
use crate::campaign::survivors::{describe, describe_habits};
use crate::fit::FittedRetry;
use crate::telemetry::{Audience, Telemetry};
use itertools::Itertools;
use permille_calibration::{Cohort, Funnel, Habits, Survivors};
use permille_config::{Fault, Int, Within};
use permille_math::Permille;
use permille_report::Report;
use permille_study::{FIFTHS, Failure, Retry, Study, StudyKind, StudyResult};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A prediction further than this from the log, in permille, gets a warning.
const MAX_FUNNEL_MISS: f64 = 30.0;

/// Works out who is left after each level, from a log of real players or the pass rates of some kinds of player.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SurvivorsStudy {
    /// The kinds of player.
    kinds: Option<Vec<PlayerKind>>,
    /// Or a log, with the keys of a `telemetry` study, to which skills, difficulties and habits are fitted.
    log: Option<Telemetry>,
    /// When a player gives up on a level. With `log`, it replaces what is fitted.
    retry: Option<Retry>,
    /// Quitting, buying extra moves, and lives. With `log`, each key that is given replaces what is fitted.
    #[serde(default)]
    habits: Habits,
}

/// A kind of player whose pass rates are known.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct PlayerKind {
    /// What reports call it.
    name: String,
    /// Its share of those who start.
    #[serde(default)]
    weight: Int<1, 1_000_000, 1>,
    /// Its chance of passing an attempt, on each level in turn.
    pass_permille: Vec<Permille>,
}

/// Who is left after each level.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SurvivorsResult {
    /// Each level.
    pub levels: Vec<Survivors>,
    /// When players give up, if the study has a log.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry: Option<FittedRetry>,
    /// Their habits, if the study has a log.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub habits: Option<Habits>,
    #[serde(skip)]
    seen: Vec<Funnel>,
    #[serde(skip)]
    names: Vec<String>,
}

impl StudyKind for SurvivorsStudy {
    const NAME: &'static str = "survivors";
    type Result = SurvivorsResult;

    fn solve(mut self, study: &Study<'_>) -> Result<SurvivorsResult, Failure> {
        match (self.kinds.take(), self.log.take()) {
            (Some(kinds), None) => self.of_kinds(kinds),
            (None, Some(log)) => self.of_log(&log, study),
            _ => Err(Fault::new("give either `kinds` or `log`").into()),
        }
    }
}

impl SurvivorsStudy {
    fn of_log(self, log: &Telemetry, study: &Study<'_>) -> Result<SurvivorsResult, Failure> {
        let log = log.nested_log(study)?;
        let audience = Audience::new(&log, study.seed());
        let unfit = || {
            Fault::at("log", "the log does not follow named players from each level to the next, so it shows no habits")
                .with_help("export every attempt of some players, with a column that names them")
        };
        let fitted = audience.habits.as_ref().ok_or_else(unfit)?;
        let give_up_after = self.retry.map_or(fitted.give_up_after, Retry::give_up_after);
        let (mut habits, mut is_as_logged) = (self.habits, self.retry.is_none());
        for (key, own, logged) in [
            (
                "quitAfterLossPermille",
                &mut habits.quit_after_loss_permille,
                fitted.habits.quit_after_loss_permille,
            ),
            (
                "quitAfterLevelPermille",
                &mut habits.quit_after_level_permille,
                fitted.habits.quit_after_level_permille,
            ),
            ("buyPermille", &mut habits.buy_permille, fitted.habits.buy_permille),
            ("rescuePermille", &mut habits.rescue_permille, fitted.habits.rescue_permille),
        ] {
            if study.states(&format!("habits.{key}")) {
                is_as_logged = false;
            } else {
                *own = logged;
            }
        }
        let population =
            audience.population_with(give_up_after, habits.clone()).ok_or_else(unfit)?;
        let levels = audience.survivors(&population);
        let misses = levels
            .iter()
            .zip(&fitted.funnel)
            .map(|(level, seen)| (level.left_permille - 1000.0 * seen.left).abs());
        let worst = misses.fold(0.0, f64::max);
        if is_as_logged && worst > MAX_FUNNEL_MISS {
            study.warn(format_args!("the prediction is up to {worst:.0}‰ from the log's own funnel: habits differ from level to level, the levels have changed, or the players are few"));
        }
        Ok(SurvivorsResult {
            levels,
            retry: Some(FittedRetry { give_up_after }),
            habits: Some(habits),
            seen: fitted.funnel.clone(),
            names: FIFTHS.map(str::to_owned).into(),
        })
    }

    fn of_kinds(self, kinds: Vec<PlayerKind>) -> Result<SurvivorsResult, Failure> {
        let retry = self.retry.ok_or_else(|| Fault::new("the key `retry` is missing"))?;
        if !(1..=100).contains(&kinds.len()) {
            return Err(Fault::at("kinds", "expected 1 to 100 kinds of player").into());
        }
        let count = kinds[0].pass_permille.len();
        check_level_count(count).within("kinds.0.passPermille")?;
        if let Some(at) = kinds.iter().position(|kind| kind.pass_permille.len() != count) {
            return Err(Fault::at(
                format_args!("kinds.{at}.passPermille"),
                format_args!("expected a rate for each of the {count} levels"),
            )
            .into());
        }
        let weights = kinds.iter().map(|kind| kind.weight.u32()).collect_vec();
        let mut cohort = Cohort::new(&weights, retry.give_up_after(), self.habits);
        let rates = |level: usize| {
            kinds.iter().map(|kind| kind.pass_permille[level].share().to_f64()).collect_vec()
        };
        let levels = (0..count).map(|level| cohort.play(&rates(level), None)).collect();
        Ok(SurvivorsResult {
            levels,
            retry: None,
            habits: None,
            seen: Vec::new(),
            names: kinds.into_iter().map(|kind| kind.name).collect(),
        })
    }
}

impl StudyResult for SurvivorsResult {
    fn title(&self) -> String {
        "Who is left".to_owned()
    }

    fn report(&self, report: &mut Report) {
        if let Some((retry, habits)) = self.retry.as_ref().zip(self.habits.as_ref()) {
            describe_habits(report, retry.give_up_after, habits);
        }
        describe(report, &self.levels, &self.names, &self.seen);
    }
}
