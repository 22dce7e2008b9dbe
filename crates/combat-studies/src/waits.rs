//! The wait for something random, which drops and loot show alike.

use super::show::{decimal, permille};
use itertools::Itertools;
use permille_combat::loot::Wait;
use permille_config::LazySchema;
use permille_dice::Fraction;
use permille_math::Permille;
use permille_report::Report;
use permille_report::{Axis, Chart, Series, Table};
use serde::Serialize;

const PERCENTILES: [u32; 4] = [500, 900, 990, 999];
/// A longer fraction, as a pseudo-random rule has, tells nobody anything.
const MAX_BITS: u64 = 4096;

/// The tries that something takes.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct NamedWait {
    /// What is waited for.
    pub name: String,
    /// The mean, unless its fraction is too long or there is a spark.
    pub mean: Option<Fraction>,
    /// The mean as a decimal.
    pub mean_value: f64,
    /// The tries by which half of the players have it.
    pub median: Option<u64>,
    /// The same for 50, 90, 99 and 99.9 per cent of them.
    pub percentiles: Vec<WaitPercentile>,
    /// The share still waiting after each of the study's `after`.
    pub still_waiting: Vec<StillWaiting>,
    #[serde(skip)]
    wait: Wait,
}

/// The tries by which a share of players are done.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WaitPercentile {
    /// The share.
    pub permille: u32,
    /// The tries, if that many are ever done.
    pub tries: Option<u64>,
}

/// The share of players still waiting after some tries.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StillWaiting {
    /// The tries.
    pub after: u64,
    /// The share.
    pub chance: f64,
}

impl NamedWait {
    pub(crate) fn new(name: String, wait: Wait, after: &[u64]) -> Self {
        let percentiles = PERCENTILES.map(|permille| WaitPercentile {
            permille,
            tries: wait.percentile(Permille::clamped(permille)),
        });
        Self {
            name,
            mean: (wait.is_exact() && wait.mean().bits() <= MAX_BITS).then(|| wait.mean().clone()),
            mean_value: wait.mean().to_f64(),
            median: percentiles[0].tries,
            percentiles: percentiles.into(),
            still_waiting: after
                .iter()
                .map(|&after| StillWaiting { after, chance: wait.still_waiting(after) })
                .collect(),
            wait,
        }
    }
}

/// Adds a table and a chart of the waits to a report.
pub(crate) fn describe(report: &mut Report, waits: &[&NamedWait], unit: &str) {
    let [first, ..] = waits else { return };
    let tails = first.still_waiting.iter().map(|tail| format!("waiting after {} ‰", tail.after));
    let columns = ["for", "mean", "median", "90%", "99%", "99.9%"]
        .map(str::to_owned)
        .into_iter()
        .chain(tails);
    let mut table = Table::new("waits", &format!("The wait, in {unit}"), columns);
    for one in waits {
        let marks = one.percentiles.iter().map(|mark| mark.tries.into());
        let tails = one.still_waiting.iter().map(|tail| permille(tail.chance));
        table.row(
            [one.name.as_str().into(), decimal(one.wait.mean())]
                .into_iter()
                .chain(marks)
                .chain(tails),
        );
    }
    let end = waits.iter().filter_map(|one| one.percentiles[2].tries).fold(1, u64::max);
    let mut chart = Chart::new(
        "waiting",
        "Players still waiting",
        Axis::new(unit),
        Axis::new("players, ‰").including(0.0),
    );
    for NamedWait { name, wait, .. } in waits {
        let tries = (0..=240).map(|step| end * step / 240).dedup();
        chart = chart.with(Series::line(
            name,
            tries.map(|tries| (tries as f64, 1000.0 * wait.still_waiting(tries))),
        ));
    }
    report.table(table).chart(chart);
}
