use super::show::check_count;
use super::waits::{self, NamedWait};
use itertools::Itertools;
use permille_combat::loot::{Banner, BannerConfig, BoxConfig, Featured, Luck, LuckConfig, Start};
use permille_config::LazySchema;
use permille_config::{Int, Within};
use permille_dice::Fraction;
use permille_report::Report;
use permille_study::{Failure, Study, StudyKind, StudyResult};
use serde::Deserialize;
use serde::Serialize;

/// How long players wait under plain chance, pseudo-random distribution and pity.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Drops {
    /// The rules to compare.
    drops: Vec<NamedDrop>,
    /// Numbers of tries after which to give the share of players still waiting.
    #[serde(default)]
    after: Vec<u64>,
}

#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct NamedDrop {
    /// What reports call it.
    name: String,
    /// Its chances.
    rule: Option<LuckConfig>,
    /// Or its chance as a formula of `pull`, which counts from 1 since the last prize.
    chance: Option<permille_combat::formula::FormulaText>,
    /// The pulls that earn a free copy, again and again.
    spark: Option<Int<1, 100_000>>,
    /// Or a box, which is drawn from without replacement and refilled when it is empty.
    r#box: Option<BoxConfig>,
    /// Makes only some of the rule's prizes the one that is wanted.
    featured: Option<Featured>,
    /// How many are wanted.
    #[serde(default)]
    copies: Int<1, 1000>,
    /// The pity that the player has already.
    start: Option<Start>,
}

impl StudyKind for Drops {
    const NAME: &'static str = "drops";

    type Result = DropsResult;

    fn solve(self, study: &Study<'_>) -> Result<DropsResult, Failure> {
        check_count("drops", self.drops.len(), 1, 16)?;
        check_count("after", self.after.len(), 0, 16)?;
        let mut drops = Vec::new();
        let total = self.drops.len() as u64;
        for (index, NamedDrop { name, rule, chance, spark, r#box, featured, copies, start }) in
            self.drops.into_iter().enumerate()
        {
            study.progress("rules", index as u64, total)?;
            let key = format!("drops.{index}");
            let banner = Banner::new(
                BannerConfig::new(rule, r#box, featured, copies, start).with(chance, spark),
            )
            .within(&key)?;
            let wait = NamedWait::new(name, banner.wait().within(&key)?, &self.after);
            drops.push(DropResult {
                wait,
                constant: banner.luck().and_then(Luck::constant),
                guarantee: banner.guarantee(),
            });
        }
        Ok(DropsResult { drops })
    }
}

/// How long players wait under each rule of luck.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DropsResult {
    /// Each rule.
    pub drops: Vec<DropResult>,
}

/// One rule of luck.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DropResult {
    /// The wait for a drop.
    #[serde(flatten)]
    pub wait: NamedWait,
    /// The constant of a pseudo-random distribution.
    pub constant: Option<Fraction>,
    /// The try by which the drop is certain.
    pub guarantee: Option<u64>,
}

impl StudyResult for DropsResult {
    fn title(&self) -> String {
        "Drops".to_owned()
    }

    fn report(&self, report: &mut Report) {
        for DropResult { wait, constant, .. } in &self.drops {
            if let Some(constant) = constant {
                report.fact(
                    &format!("C of {}", wait.name),
                    format_args!("{:.12}", constant.to_f64()),
                );
            }
        }
        waits::describe(report, &self.drops.iter().map(|drop| &drop.wait).collect_vec(), "tries");
    }
}
