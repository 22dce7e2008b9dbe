//! A comparison as a result and a report.

use super::Config;
use crate::playability::{
    Assessment, Details, PROXIES, Perturbations, RobustnessResult, verdict_text,
};
use crate::sweep::{KnobSweep, with_band_rules};
use indexmap::IndexMap;
use itertools::Itertools;
use permille_playability::{
    BandLimits, Comparison, Metric, Metrics, Minima, Perturbation, Robustness,
};
use permille_report::{Axis, Chart, Report, Series, Table};
use permille_study::StudyResult;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Map;
use serde_json::Value;

use std::collections::BTreeMap;

/// More configs than this make a chart that nobody can read.
const MAX_DRAWN: usize = 12;

/// Configs ranked by four proxy metrics, under two scalings.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CompareResult {
    /// A reminder of what the metrics are not.
    pub proxies: &'static str,
    /// Each config's score, with each metric scaled by its greatest value.
    pub score_max: BTreeMap<String, u64>,
    /// Its score with each metric scaled from its least to its greatest value.
    pub score_minmax: BTreeMap<String, u64>,
    /// The ids by the first score, best first.
    pub order_max: Vec<String>,
    /// The ids by the second.
    pub order_minmax: Vec<String>,
    /// The share of pairs that both scalings put in one order.
    pub concordance_permille: u64,
    /// The same without tied pairs.
    pub untied_concordance_permille: Option<u64>,
    /// The least that each metric should be.
    pub minima: Minima,
    /// Each config's metrics that are below their minima.
    pub verdicts: BTreeMap<String, Vec<Metric>>,
    /// The verdicts that flip with the minima, the regime and the seeds: null if not tried.
    pub flips: IndexMap<&'static str, Option<usize>>,
    /// Each config's metrics.
    pub readings: BTreeMap<String, Metrics>,
    /// What becomes of each verdict under small changes.
    pub robustness: BTreeMap<String, RobustnessResult>,
    /// What lies behind each config's metrics, unless they were given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub configs: Option<BTreeMap<String, ComparedConfig>>,
    /// In the order of the ids.
    #[serde(skip)]
    judged: Vec<Robustness>,
    #[serde(skip)]
    comparison: Comparison,
    #[serde(skip)]
    band: BandLimits,
}

/// One config that was measured.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ComparedConfig {
    /// Its changes to the base game.
    pub set: Map<String, Value>,
    /// What lies behind its metrics.
    #[serde(flatten)]
    pub details: Details,
}

/// The flips in one group of changes, and the changes tried, over all configs.
fn count_flips(group: Perturbations, judged: &[Robustness]) -> (usize, usize) {
    let counts = judged.iter().map(|robustness| group.flips(robustness));
    counts.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1))
}

impl StudyResult for CompareResult {
    fn title(&self) -> String {
        "Comparison of configs".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let judged = self
            .readings
            .keys()
            .zip(&self.judged)
            .map(|(id, all)| (Some(id.as_str()), all))
            .collect_vec();
        let untied = match self.untied_concordance_permille {
            _ if self.readings.len() == 1 => "there is no pair".to_owned(),
            Some(rate) => format!("{rate}‰ without tied pairs"),
            None => "every pair is tied".to_owned(),
        };
        report.note(PROXIES);
        report.fact("order by max", self.order_max.join(" "));
        report.fact("order by min-max", self.order_minmax.join(" "));
        report.fact("concordance", format_args!("{}‰ ({untied})", self.concordance_permille));
        for group in Perturbations::ALL {
            let text = match count_flips(group, &self.judged) {
                (_, 0) => "not tried".to_owned(),
                (flipped, tried) => format!("{flipped} of {tried}"),
            };
            report.fact(&format!("flips with the {}", group.name()), text);
        }
        self.scores(report);
        self.bands(report);
        report.table(Perturbations::table(&judged).files_only());
        self.warn(report);
        Perturbations::warn(report, &judged);
    }
}

impl CompareResult {
    /// Every list is in the order of the ids, and `measured` is empty for ready readings.
    pub(super) fn new(
        readings: BTreeMap<String, Metrics>,
        judged: Vec<Robustness>,
        measured: Vec<(&Config<'_>, Assessment)>,
        comparison: Comparison,
        minima: Minima,
        band: BandLimits,
    ) -> Self {
        let by_id = || readings.keys().cloned().zip(&judged);
        let flips = Perturbations::ALL.map(|group| {
            let (flipped, tried) = count_flips(group, &judged);
            (group.name(), (tried > 0).then_some(flipped))
        });
        let configs = measured.iter().map(|(config, assessment)| {
            (
                config.id.clone(),
                ComparedConfig {
                    set: config.changes.clone(),
                    details: assessment.details(&config.lab),
                },
            )
        });
        Self {
            proxies: PROXIES,
            score_max: comparison.by_max().scores().clone(),
            score_minmax: comparison.by_minmax().scores().clone(),
            order_max: comparison.by_max().order().into_iter().map(str::to_owned).collect(),
            order_minmax: comparison.by_minmax().order().into_iter().map(str::to_owned).collect(),
            concordance_permille: comparison.concordance(),
            untied_concordance_permille: comparison.untied_concordance(),
            minima,
            verdicts: by_id().map(|(id, robustness)| (id, robustness.verdict().to_vec())).collect(),
            flips: flips.into(),
            robustness: by_id()
                .map(|(id, robustness)| (id, RobustnessResult::new(robustness)))
                .collect(),
            configs: (!measured.is_empty()).then(|| configs.collect()),
            readings,
            judged,
            comparison,
            band,
        }
    }

    fn scores(&self, report: &mut Report) {
        let rankings =
            [("by max", self.comparison.by_max()), ("by min-max", self.comparison.by_minmax())];
        let columns = ["config"].into_iter().chain(Metric::ALL.map(Metric::name));
        let columns = columns.chain(["by max", "by min-max", "below minimum", "changes"]);
        let mut table = Table::new("scores", "Metrics and scores", columns);
        for (id, reading) in &self.readings {
            let figures = Metric::ALL.map(|metric| reading.get(metric).into());
            let scores = rankings.map(|(_, ranking)| ranking.scores()[id].into());
            let changes = self.configs.as_ref().map(|configs| {
                configs[id].set.iter().map(|(path, value)| format!("{path} = {value}")).join(", ")
            });
            let rest = [verdict_text(&self.verdicts[id]).into(), changes.into()];
            table.row([id.as_str().into()].into_iter().chain(figures).chain(scores).chain(rest));
        }
        let order = rankings[0].1.order().into_iter().take(MAX_DRAWN).collect_vec();
        let (x, y) = (
            Axis::categories("config", order.iter().copied()),
            Axis::new("score").including(1000.0),
        );
        let chart = Chart::new("scores", "The leading configs' scores under two scalings", x, y);
        let chart = rankings.iter().fold(chart, |chart, (name, ranking)| {
            let bars = (0..).zip(&order).map(|(at, &id)| (at.into(), ranking.scores()[id] as f64));
            chart.with(Series::bars(name, bars))
        });
        report.table(table.without_empty_columns()).chart(chart);
    }

    /// Each config's sweep, and its band under each turn limit.
    fn bands(&self, report: &mut Report) {
        let configs = || self.configs.iter().flatten();
        let Some(first) = configs().next().and_then(|(_, config)| config.details.sweep.as_ref())
        else {
            return;
        };
        let by_limit = |robustness: &Robustness| {
            let bands = robustness.perturbed().iter().filter_map(|tried| match tried.by {
                Perturbation::TurnLimit(limit) => Some((limit, tried.metrics.get(Metric::Band)?)),
                _ => None,
            });
            bands.collect::<BTreeMap<_, _>>()
        };
        let limits =
            by_limit(&self.judged[0]).into_keys().map(|limit| limit.to_string()).collect_vec();
        let columns = ["config".to_owned()]
            .into_iter()
            .chain(limits.iter().map(|limit| format!("{limit} turns")));
        let mut table = Table::new("bands", "Band under each turn limit", columns);
        let x = Axis::categories("turn limit", &limits);
        let mut bands = Chart::new(
            "bands",
            "Band under each turn limit",
            x,
            Axis::new("band, in values of the knob"),
        );
        let knob = &first.path;
        let mut sweeps = Chart::new(
            "sweeps",
            &format!("Win rate along {knob}"),
            Axis::new(knob),
            Axis::new("wins, ‰"),
        );
        for (at, (id, config)) in configs().enumerate() {
            let widths = by_limit(&self.judged[at]).into_values().collect_vec();
            table.row(
                [id.as_str().into()].into_iter().chain(widths.iter().map(|&width| width.into())),
            );
            if at < MAX_DRAWN {
                bands = bands.with(Series::bars(
                    id,
                    (0..).zip(widths).map(|(at, width)| (at.into(), width as f64)),
                ));
                let points = config.details.sweep.iter().flat_map(|knob| knob.sweep.points());
                sweeps = sweeps.with(Series::line(
                    id,
                    points.map(|(at, rate)| (at.to_f64(), 1000.0 * rate.value())),
                ));
            }
        }
        report.chart(with_band_rules(sweeps, self.band));
        if !limits.is_empty() {
            report.table(table).chart(bands);
        }
    }

    fn warn(&self, report: &mut Report) {
        let figures = |reading: &Metrics| Metric::ALL.map(|metric| reading.get(metric));
        if self.readings.len() == 1 {
            report.warn("there is one config, so there is nothing to rank");
        } else if self.readings.values().map(figures).all_equal() {
            report.warn("all readings are equal, so the order is only that of the ids");
        } else if self.comparison.concordance() < 1000 {
            report.warn("the ranking depends on the scaling");
        }
        if let mixed @ [_, ..] = self.comparison.mixed_conditions() {
            report
                .warn(format_args!("forced: the readings' regimes differ in {}", mixed.join(", ")));
        }
        let mut cautions = BTreeMap::<_, Vec<_>>::new();
        for (id, ComparedConfig { details, .. }) in self.configs.iter().flatten() {
            for caution in details
                .cautions
                .iter()
                .cloned()
                .chain(details.sweep.iter().flat_map(KnobSweep::warnings))
            {
                cautions.entry(caution).or_default().push(id.as_str());
            }
        }
        for (caution, ids) in cautions {
            report.warn(format_args!("{}: {caution}", ids.join(", ")));
        }
    }
}
