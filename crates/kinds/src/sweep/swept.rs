//! One knob's sweep as result keys, a chart and a table.

use crate::model::GameModel;
use crate::unit::{ChangeInterval, Estimate, Unit};
use permille_math::Ratio;
use permille_playability::{Band, BandLimits, Sweep};
use permille_report::{Axis, Chart, Report, Series, Table};
use permille_sim::Model;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

/// A band's width and ends, for a report.
pub(crate) fn band_text(band: Band) -> String {
    format!("{} ({:#} to {:#})", band.width, band.from, band.to)
}

/// One measure at every value of one knob.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct KnobSweep {
    /// The knob.
    pub path: String,
    /// The same with items given by their names, for reports.
    #[serde(skip)]
    pub(crate) name: String,
    /// Whether every point was worked out, not played.
    pub exact: bool,
    /// How far the measure moves over the knob's range.
    pub effect: Spread,
    /// Which way it moves, for a knob whose values have an order.
    pub direction: Option<&'static str>,
    /// Whether it never turns back beyond noise.
    pub monotone: Option<bool>,
    /// The values at which the game is in doubt. Only a rate along an ordered knob has one.
    pub band: Option<BandWidth>,
    /// The measure at each value.
    pub points: Vec<SweepPoint>,
    #[serde(skip)]
    pub(crate) sweep: Sweep,
    #[serde(skip)]
    unit: Unit,
    #[serde(skip)]
    limits: Option<BandLimits>,
    #[serde(skip)]
    pub(crate) found_band: Option<Band>,
}

/// The distance between a measure's least and greatest value.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Spread {
    /// The distance, for a rate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spread_permille: Option<f64>,
    /// The distance, for a mean.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spread: Option<f64>,
    /// Its interval.
    #[serde(flatten)]
    pub interval: ChangeInterval,
}

/// The values of a knob at which a game is in doubt.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BandWidth {
    /// The first, if there is any.
    pub from: Option<Ratio>,
    /// The last.
    pub to: Option<Ratio>,
    /// How many there are.
    pub width: u64,
    /// Whether they reach an end of the knob's range.
    pub clipped: bool,
}

/// The measure at one value of a knob.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SweepPoint {
    /// The knob's value.
    pub at: Value,
    /// The measure.
    #[serde(flatten)]
    pub estimate: Estimate,
    /// In an economy, when each kind of player reaches each milestone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<super::PlayerMilestones>,
}

impl KnobSweep {
    pub(crate) fn new(model: &GameModel<'_>, sweep: Sweep, unit: Unit, limits: BandLimits) -> Self {
        let knob = &model.knobs()[0];
        let limits = (knob.is_ordered() && unit == Unit::Permille).then_some(limits);
        let band = limits.and_then(|limits| sweep.band(limits));
        let [spread_permille, spread] = unit.either(sweep.effect().difference());
        let points = (0..).zip(sweep.points()).map(|(position, (_, measure))| SweepPoint {
            at: model.value(position),
            estimate: unit.estimate(measure),
            players: Vec::new(),
        });
        Self {
            path: knob.name().to_owned(),
            name: permille_config::path::named(model.paths.template(), knob.name()),
            exact: sweep.points().iter().all(|(_, measure)| measure.is_exact()),
            effect: Spread { spread_permille, spread, interval: unit.interval(&sweep.effect()) },
            direction: knob.is_ordered().then(|| sweep.direction()),
            monotone: knob.is_ordered().then(|| sweep.is_monotone()),
            band: limits.map(|_| BandWidth {
                from: band.map(|band| band.from),
                to: band.map(|band| band.to),
                width: band.map_or(0, |band| band.width),
                clipped: band.is_some_and(|band| band.clipped),
            }),
            points: points.collect(),
            sweep,
            unit,
            limits,
            found_band: band,
        }
    }

    pub(crate) fn warnings(&self) -> impl Iterator<Item = String> {
        let path = &self.name;
        let uneven = (self.monotone == Some(false)).then(|| {
            format!("the sweep of `{path}` is not monotone: it both rises and falls, beyond noise")
        });
        let clipped = self.found_band.filter(|band| band.clipped);
        uneven.into_iter().chain(
            clipped.map(|_| {
                format!("the band of `{path}` reaches an end of its range, and may be wider")
            }),
        )
    }

    /// Adds the chart, the table of points and any warnings.
    pub(crate) fn describe(&self, report: &mut Report, name: &str) {
        let (unit, points, label) = (self.unit, self.sweep.points(), self.unit.label(name));
        let names = self.points.iter().map(|SweepPoint { at: value, .. }| {
            value.as_str().map_or_else(|| value.to_string(), str::to_owned)
        });
        let (file, title) = (format!("sweep-{}", self.path), format!("{name} along {}", self.name));
        let mut table = Table::new(&file, &title, [&self.name, &label, "low", "high"]);
        for (value, (_, measure)) in names.clone().zip(points) {
            let figures = [measure.value(), measure.interval().low(), measure.interval().high()];
            table.row([value.into()].into_iter().chain(figures.map(|x| unit.cell(x))));
        }
        let points =
            Vec::from_iter(points.iter().filter(|(_, measure)| measure.value().is_finite()));
        if points.len() < self.points.len() {
            report.warn(format_args!(
                "at {} of the values of `{}`, some players never get to {name}, so it has no mean there",
                self.points.len() - points.len(),
                self.name
            ));
        }
        let curve = points.iter().map(|(at, measure)| (at.to_f64(), unit.scaled(measure.value())));
        let (x, series) = match self.direction.is_some() {
            true => (Axis::new(&self.name), Series::line("", curve)),
            false => (Axis::categories(&self.name, names), Series::dots("", curve)),
        };
        let ranges = points.iter().map(|(_, measure)| unit.ends(measure.interval()));
        let chart =
            Chart::new(&file, &title, x, Axis::new(&label)).with(series.with_ranges(ranges));
        report
            .chart(self.limits.into_iter().fold(chart, with_band_rules))
            .table(table.files_only());
        for warning in self.warnings() {
            report.warn(warning);
        }
    }
}

/// Draws the limits of the band on a chart of rates in permille.
pub(crate) fn with_band_rules(chart: Chart, limits: BandLimits) -> Chart {
    let [low, high] = limits.shares().map(|share| share * 1000.0);
    chart.with(Series::rule("limits of the band", high)).with(Series::rule("", low))
}
