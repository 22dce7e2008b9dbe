//! The kind `survivors`.

use crate::campaign::check_level_count;
use crate::campaign::survivors::describe;
use itertools::Itertools;
use permille_calibration::{Cohort, Habits, Survivors};
use permille_config::{Fault, Int, Within};
use permille_math::Permille;
use permille_report::Report;
use permille_study::{Failure, Retry, Study, StudyKind, StudyResult};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Works out who is left after each level, from the pass rates of some kinds of player.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SurvivorsStudy {
    /// The kinds of player.
    kinds: Vec<PlayerKind>,
    /// When a player gives up on a level.
    retry: Retry,
    /// Quitting, buying extra moves, and lives.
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
    #[serde(skip)]
    names: Vec<String>,
}

impl StudyKind for SurvivorsStudy {
    const NAME: &'static str = "survivors";
    type Result = SurvivorsResult;

    fn solve(self, _: &Study<'_>) -> Result<SurvivorsResult, Failure> {
        if !(1..=100).contains(&self.kinds.len()) {
            return Err(Fault::at("kinds", "expected 1 to 100 kinds of player").into());
        }
        let count = self.kinds[0].pass_permille.len();
        check_level_count(count).within("kinds.0.passPermille")?;
        if let Some(at) = self.kinds.iter().position(|kind| kind.pass_permille.len() != count) {
            return Err(Fault::at(
                format_args!("kinds.{at}.passPermille"),
                format_args!("expected a rate for each of the {count} levels"),
            )
            .into());
        }
        let weights = self.kinds.iter().map(|kind| kind.weight.u32()).collect_vec();
        let mut cohort = Cohort::new(&weights, self.retry.give_up_after(), self.habits);
        let rates = |level: usize| {
            self.kinds.iter().map(|kind| kind.pass_permille[level].share().to_f64()).collect_vec()
        };
        let levels = (0..count).map(|level| cohort.play(&rates(level), None)).collect();
        Ok(SurvivorsResult {
            levels,
            names: self.kinds.into_iter().map(|kind| kind.name).collect(),
        })
    }
}

impl StudyResult for SurvivorsResult {
    fn title(&self) -> String {
        "Who is left".to_owned()
    }

    fn report(&self, report: &mut Report) {
        describe(report, &self.levels, &self.names);
    }
}
