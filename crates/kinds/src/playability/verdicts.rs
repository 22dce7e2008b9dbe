//! Verdicts and their flips, for one config or several.

use itertools::Itertools;
use permille_playability::{Metric, Perturbation, Perturbed, Robustness};
use permille_report::{Report, Table};
use schemars::JsonSchema;
use serde::Serialize;

pub(crate) fn verdict_text(verdict: &[Metric]) -> String {
    match verdict {
        [] => "none".to_owned(),
        below => below.iter().map(|metric| metric.name()).join(", "),
    }
}

/// What becomes of a verdict under small changes.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RobustnessResult {
    /// With other minima.
    pub minima: Flips,
    /// With other turn limits.
    pub regime: Flips,
    /// With other seeds.
    pub seeds: Flips,
}

/// The changes of one sort that were tried.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Flips {
    /// How many of them changed the verdict.
    pub flips: usize,
    /// Each one.
    pub tried: Vec<PerturbedReading>,
}

/// How far the minima or the seed moved.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Shift {
    /// What was added to the minima.
    Minima(i64),
    /// What was added to the seed, which may pass 2^53.
    Seed(String),
}

/// The metrics and the verdict after one change.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PerturbedReading {
    /// How far the minima or the seed moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shift: Option<Shift>,
    /// The turn limit that was tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn_limit: Option<u32>,
    /// The variety of actions in wins.
    pub entropy: Option<u64>,
    /// The share of strategies that none dominates.
    pub dominance_free: Option<u64>,
    /// The states reached for each rule.
    pub emergence: Option<u64>,
    /// The values of the difficulty knob at which the game is in doubt.
    pub band: Option<u64>,
    /// The metrics below their minima.
    pub verdict: Vec<Metric>,
    /// Whether that differs from the verdict without the change.
    pub flipped: bool,
}

impl RobustnessResult {
    pub(crate) fn new(robustness: &Robustness) -> Self {
        let [minima, regime, seeds] = Perturbations::ALL.map(|group| Flips {
            flips: group.flips(robustness).0,
            tried: group.of(robustness).map(|(tried, _)| PerturbedReading::new(tried)).collect(),
        });
        Self { minima, regime, seeds }
    }
}

impl PerturbedReading {
    fn new(tried: &Perturbed) -> Self {
        let (shift, turn_limit) = match tried.by {
            Perturbation::Minima(steps) => (Some(Shift::Minima(100 * steps)), None),
            Perturbation::Seed(shift) => (Some(Shift::Seed(shift.to_string())), None),
            Perturbation::TurnLimit(limit) => (None, Some(limit)),
            _ => (None, None),
        };
        let [entropy, dominance_free, emergence, band] =
            Metric::ALL.map(|metric| tried.metrics.get(metric));
        Self {
            shift,
            turn_limit,
            entropy,
            dominance_free,
            emergence,
            band,
            verdict: tried.verdict.clone(),
            flipped: tried.flipped,
        }
    }
}

/// The three things that are perturbed, each reported apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Perturbations {
    Minima,
    Regime,
    Seeds,
}

impl Perturbations {
    pub(crate) const ALL: [Self; 3] = [Self::Minima, Self::Regime, Self::Seeds];

    pub(crate) fn name(self) -> &'static str {
        ["minima", "regime", "seeds"][self as usize]
    }

    /// Those of this group, each with its name in a report .
    fn of(self, robustness: &Robustness) -> impl Iterator<Item = (&Perturbed, String)> {
        robustness.perturbed().iter().filter_map(move |tried| match (self, tried.by) {
            (Self::Minima, Perturbation::Minima(steps)) => {
                Some((tried, format!("minima {:+}", 100 * steps)))
            }
            (Self::Regime, Perturbation::TurnLimit(limit)) => {
                Some((tried, format!("turn limit {limit}")))
            }
            (Self::Seeds, Perturbation::Seed(shift)) => Some((tried, format!("seed +{shift}"))),
            _ => None,
        })
    }

    /// The flips, and the changes tried.
    pub(crate) fn flips(self, robustness: &Robustness) -> (usize, usize) {
        (self.of(robustness).filter(|tried| tried.0.flipped).count(), self.of(robustness).count())
    }

    /// Every change tried, for each config by its id.
    pub(crate) fn table(configs: &[(Option<&str>, &Robustness)]) -> Table {
        let columns = ["config", "change"].into_iter().chain(Metric::ALL.map(Metric::name));
        let mut table =
            Table::new("robustness", "Robustness", columns.chain(["below minimum", "flipped"]));
        for (&(id, robustness), group) in configs.iter().cartesian_product(Self::ALL) {
            for (tried, name) in group.of(robustness) {
                let figures = Metric::ALL.map(|metric| tried.metrics.get(metric).into());
                let verdict = [verdict_text(&tried.verdict).into(), tried.flipped.into()];
                table.row([id.into(), name.into()].into_iter().chain(figures).chain(verdict));
            }
        }
        table.without_empty_columns()
    }

    /// One soft warning for each group in which a verdict flipped.
    pub(crate) fn warn(report: &mut Report, configs: &[(Option<&str>, &Robustness)]) {
        for group in Self::ALL {
            let flipped = configs.iter().filter_map(|&(id, robustness)| {
                let names = group
                    .of(robustness)
                    .filter(|tried| tried.0.flipped)
                    .map(|tried| tried.1)
                    .join(", ");
                (!names.is_empty())
                    .then(|| id.map_or(String::new(), |id| format!("{id} ")) + "at " + &names)
            });
            let flipped = flipped.collect_vec();
            if !flipped.is_empty() {
                report.warn(format_args!(
                    "the verdict flips with the {}: {}",
                    group.name(),
                    flipped.join("; ")
                ));
            }
        }
    }
}
