//! Playability findings as a result and a report.

use super::{Assessment, Lab, Perturbations, RobustnessResult, verdict_text};
use crate::sweep::{KnobSweep, band_text};
use crate::unit::{ChangeInterval, Estimate, Unit};
use permille_playability::Metrics;
use permille_playability::{Change, Metric, Minima, Subject};
use permille_report::{Axis, Chart, Report, Series, Table};
use permille_sim::PASS;
use permille_study::{GameKeys, RegimeSummary, StudyResult, six_decimals};
use schemars::JsonSchema;
use serde::Serialize;

pub(crate) const PROXIES: &str =
    "The metrics are proxies for comparing configs under one regime. They do not measure fun.";

/// Four proxies of how a game plays, and whether its verdict survives small changes.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlayabilityResult {
    /// A reminder of what the metrics are not.
    pub proxies: &'static str,
    /// The metrics, with their regime.
    pub reading: Metrics,
    /// The least that each should be.
    pub minima: Minima,
    /// The metrics below their minima.
    pub verdict: Vec<Metric>,
    /// What lies behind the metrics.
    #[serde(flatten)]
    pub details: Details,
    /// The win rate lost when each kind of action is banned.
    pub prices: Vec<ActionPrice>,
    /// What becomes of the verdict under small changes.
    pub robustness: RobustnessResult,
    #[serde(skip)]
    assessment: Assessment,
    #[serde(skip)]
    regime: RegimeSummary,
}

/// What lies behind a config's metrics.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Details {
    /// How often winners take each kind of action.
    pub actions_in_wins: Option<Vec<ActionCount>>,
    /// The states that play reaches.
    pub states: Option<StateCount>,
    /// The strategy that dominates all the others.
    pub dominant: Option<String>,
    /// Each strategy.
    pub strategies: Vec<StrategyRates>,
    /// The win rate along the difficulty knob.
    pub sweep: Option<KnobSweep>,
    /// The game, with its defaults filled in.
    pub game: GameKeys,
    #[serde(skip)]
    scenarios: Vec<String>,
    #[serde(skip)]
    pub(crate) cautions: Vec<String>,
}

/// The uses of one kind of action in wins.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ActionCount {
    /// The kind.
    pub kind: String,
    /// Its uses.
    pub count: u64,
}

/// The distinct states that play reaches.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StateCount {
    /// How many were seen.
    pub count: u64,
    /// Whether counting stopped at its bound.
    pub capped: bool,
    /// The rules that give rise to them.
    pub rules: u32,
}

/// One strategy's win rates.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StrategyRates {
    /// The strategy.
    pub name: String,
    /// Those that dominate it.
    pub dominated_by: Vec<String>,
    /// Its win rate in each scenario.
    pub scenarios: Vec<Estimate>,
}

/// The win rate lost when one kind of action is banned.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ActionPrice {
    /// The kind.
    pub kind: String,
    /// The loss.
    pub loss_permille: f64,
    /// Its interval.
    #[serde(flatten)]
    pub interval: ChangeInterval,
    #[serde(skip)]
    change: Change,
}

impl Assessment {
    pub(crate) fn details(&self, lab: &Lab<'_>) -> Details {
        let names = lab.names();
        let dominance = self.findings.dominance();
        let survey = self.findings.survey();
        let strategies = itertools::izip!(&names, dominance.rates(), dominance.dominated_by()).map(
            |(name, rates, by)| StrategyRates {
                name: name.clone(),
                dominated_by: by.iter().map(|&index| names[index].clone()).collect(),
                scenarios: rates.iter().map(|rate| Unit::Permille.estimate(rate)).collect(),
            },
        );
        let action = |(kind, count): (&str, u64)| ActionCount { kind: kind.to_owned(), count };
        Details {
            actions_in_wins: survey.map(|survey| survey.kinds().map(action).collect()),
            states: survey.map(|survey| StateCount {
                count: survey.states(),
                capped: survey.is_capped(),
                rules: survey.rules(),
            }),
            dominant: dominance.dominant().map(|index| names[index].clone()),
            strategies: strategies.collect(),
            sweep: self.swept.clone(),
            game: lab.setup().game().clone(),
            scenarios: lab.scenarios(),
            cautions: self.cautions(lab),
        }
    }

    /// What a reader must know before trusting the metrics, apart from the sweep's own warnings.
    fn cautions(&self, lab: &Lab<'_>) -> Vec<String> {
        let (survey, names) = (self.findings.survey(), lab.names());
        let dominant = self.findings.dominance().dominant();
        let cautions = [
            dominant.map(|at| format!("`{}` dominates every other strategy", names[at])),
            (names.len() == 1).then(|| "there is one strategy, so dominanceFree is 1000 whatever the game".to_owned()),
            survey.filter(|survey| survey.is_capped()).map(|survey| {
                format!("state counting reached its bound of {} (`maxStates`), so emergence is a lower bound", survey.states())
            }),
            survey.filter(|survey| survey.kinds().all(|kind| kind.1 == 0))
                .map(|_| "no action was taken in a winning run, so entropy is 0".to_owned()),
            survey.is_none().then(|| "this game names no kinds of action or states, so entropy and emergence are not measured".to_owned()),
            self.swept.is_none().then(|| "there is no `difficulty` knob, so the band is not measured".to_owned()),
        ];
        cautions.into_iter().flatten().collect()
    }
}

impl PlayabilityResult {
    pub(super) fn new(
        lab: &Lab<'_>,
        assessment: Assessment,
        prices: Vec<(String, Change)>,
        minima: Minima,
    ) -> Self {
        let price = |(kind, change): (String, Change)| ActionPrice {
            kind,
            loss_permille: six_decimals(1000.0 * change.difference()),
            interval: Unit::Permille.interval(&change),
            change,
        };
        Self {
            proxies: PROXIES,
            reading: assessment.findings.metrics().clone(),
            minima,
            verdict: assessment.robustness.verdict().to_vec(),
            details: assessment.details(lab),
            prices: prices.into_iter().map(price).collect(),
            robustness: RobustnessResult::new(&assessment.robustness),
            assessment,
            regime: lab.setup().summary(),
        }
    }
}

impl StudyResult for PlayabilityResult {
    fn title(&self) -> String {
        format!("Playability of {}", self.details.game.name())
    }

    fn report(&self, report: &mut Report) {
        let Self { reading: metrics, minima, details, regime, .. } = self;
        let Assessment { findings, robustness, .. } = &self.assessment;
        report.note(PROXIES).fact("below minimum", verdict_text(&self.verdict));
        if let Some(states) = &details.states {
            let least = if states.capped { "more than " } else { "" };
            report.fact(
                "states",
                format_args!("{least}{} from {} rules", states.count, states.rules),
            );
        }
        if let Some(band) = findings.band() {
            report.fact("band", band_text(band));
        }
        let (trials, limit) = (&metrics.regime()["trials"], regime.turn_limit);
        report.fact(
            "regime",
            format_args!("seed {}, {trials} trials, turn limit {limit}", regime.seed),
        );
        let mut table = Table::new("metrics", "Metrics", ["metric", "value", "minimum"]);
        for metric in Metric::ALL {
            table.row([
                metric.name().into(),
                metrics.get(metric).into(),
                minima.get(metric).into(),
            ]);
        }
        report.table(table);
        strategies(report, details, findings.dominance().rates());
        mechanics(report, details, &self.prices);
        for caution in &details.cautions {
            report.warn(caution);
        }
        if let Some(sweep) = &details.sweep {
            sweep.describe(report, PASS);
        }
        report.table(Perturbations::table(&[(None, robustness)]));
        Perturbations::warn(report, &[(None, robustness)]);
    }
}

fn strategies(report: &mut Report, details: &Details, rates: &[Vec<permille_sim::Measure>]) {
    let scenarios = &details.scenarios;
    let columns = ["strategy"].into_iter().chain(scenarios.iter().map(String::as_str));
    let title = "Win rate of each strategy in each scenario, ‰";
    let mut table = Table::new("strategies", title, columns.chain(["dominated by"]));
    let (x, y) = (Axis::categories("scenario", scenarios), Axis::new("wins, ‰").including(1000.0));
    let mut chart = Chart::new("strategies", title, x, y);
    for (StrategyRates { name, dominated_by, .. }, rates) in details.strategies.iter().zip(rates) {
        let cells = rates.iter().map(|rate| Unit::Permille.cell(rate.value()));
        let by = dominated_by.join(", ");
        table.row([name.as_str().into()].into_iter().chain(cells).chain([by.into()]));
        let bars = (0..).zip(rates).map(|(at, rate)| (at.into(), 1000.0 * rate.value()));
        let ranges = rates.iter().map(|rate| Unit::Permille.ends(rate.interval()));
        chart = chart.with(Series::bars(name, bars).with_ranges(ranges));
    }
    report.table(table.without_empty_columns()).chart(chart);
}

fn mechanics(report: &mut Report, details: &Details, prices: &[ActionPrice]) {
    let Some(actions) = &details.actions_in_wins else { return };
    let columns = ["kind", "uses in wins", "loss if banned ‰", "low", "high"];
    let mut table = Table::new("prices", "Kinds of action", columns);
    for (action, price) in actions.iter().zip(prices) {
        table.row(
            [action.kind.as_str().into(), action.count.into()]
                .into_iter()
                .chain(Unit::Permille.cells(&price.change)),
        );
    }
    let bars = (0..).zip(prices).map(|(x, price)| (x.into(), 1000.0 * price.change.difference()));
    let ranges = prices.iter().map(|price| Unit::Permille.ends(price.change.interval()));
    let x = Axis::categories("kind of action", prices.iter().map(|price| &price.kind));
    let chart = Chart::new(
        "prices",
        "Win rate lost when a kind of action is banned",
        x,
        Axis::new("loss, ‰"),
    );
    report.table(table).chart(chart.with(Series::bars("", bars).with_ranges(ranges)));
}
