//! One knob's sweep as result keys, a chart and a table.

use crate::play::{Tuned, Unit};
use crate::study::object;
use itertools::Itertools;
use permille_playability::{Band, BandLimits, Sweep};
use permille_report::{Axis, Chart, Report, Series, Table};
use permille_sim::Model;
use serde_json::{Value, json};

/// A band's width and ends, for a report.
pub(in crate::kinds) fn band_text(band: Band) -> String {
    format!("{} ({:#} to {:#})", band.width, band.from, band.to)
}

/// One knob's sweep, ready to be shown.
pub(in crate::kinds) struct Swept {
    pub(super) path: String,
    pub(super) ordered: bool,
    values: Vec<Value>,
    pub(super) sweep: Sweep,
    unit: Unit,
    /// Only a rate along an ordered knob has a band.
    limits: Option<BandLimits>,
    pub(super) band: Option<Band>,
}

impl Swept {
    pub(in crate::kinds) fn new(
        model: &Tuned<'_>,
        sweep: Sweep,
        unit: Unit,
        limits: BandLimits,
    ) -> Self {
        let knob = &model.knobs()[0];
        let limits = (knob.is_ordered() && unit == Unit::Permille).then_some(limits);
        Self {
            path: knob.name().to_owned(),
            ordered: knob.is_ordered(),
            values: (0..knob.positions()).map(|at| model.value(at)).collect(),
            band: limits.and_then(|limits| sweep.band(limits)),
            sweep,
            unit,
            limits,
        }
    }

    pub(super) fn may_have_band(&self) -> bool {
        self.limits.is_some()
    }

    pub(super) fn is_exact(&self) -> bool {
        self.sweep.points().iter().all(|point| point.1.is_exact())
    }

    pub(in crate::kinds) fn json(&self) -> Value {
        let points = self.values.iter().zip(self.sweep.points()).map(|(value, (_, measure))| {
            let mut point = object(json!({ "at": value }));
            point.extend(object(self.unit.measure_json(measure)));
            Value::from(point)
        });
        let none = json!({ "from": null, "to": null, "width": 0, "clipped": false });
        json!({
            "path": self.path,
            "exact": self.is_exact(),
            "effect": self.unit.change_json("spread", &self.sweep.effect()),
            "direction": self.ordered.then(|| self.sweep.direction()),
            "monotone": self.ordered.then(|| self.sweep.is_monotone()),
            "band": self.limits.map(|_| self.band.map_or(none, |band| json!(band))),
            "points": points.collect_vec(),
        })
    }

    pub(in crate::kinds) fn warnings(&self) -> impl Iterator<Item = String> {
        let path = &self.path;
        let uneven = (self.ordered && !self.sweep.is_monotone()).then(|| {
            format!("the sweep of `{path}` is not monotone: it both rises and falls, beyond noise")
        });
        let clipped = self.band.filter(|band| band.clipped);
        uneven.into_iter().chain(
            clipped.map(|_| {
                format!("the band of `{path}` reaches an end of its range, and may be wider")
            }),
        )
    }

    /// Adds the chart, the table of points and any warnings.
    pub(in crate::kinds) fn describe(&self, report: &mut Report, name: &str) {
        let (unit, points, label) = (self.unit, self.sweep.points(), self.unit.label(name));
        let names = self
            .values
            .iter()
            .map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned));
        let (file, title) = (format!("sweep-{}", self.path), format!("{name} along {}", self.path));
        let mut table = Table::new(&file, &title, [&self.path, &label, "low", "high"]);
        for (value, (_, measure)) in names.clone().zip(points) {
            let figures = [measure.value(), measure.interval().low(), measure.interval().high()];
            table.row([value.into()].into_iter().chain(figures.map(|x| unit.cell(x))));
        }
        let curve = points.iter().map(|(at, measure)| (at.to_f64(), unit.scaled(measure.value())));
        let (x, series) = match self.ordered {
            true => (Axis::new(&self.path), Series::line("", curve)),
            false => (Axis::categories(&self.path, names), Series::dots("", curve)),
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
pub(in crate::kinds) fn with_band_rules(chart: Chart, limits: BandLimits) -> Chart {
    let [low, high] = limits.shares().map(|share| share * 1000.0);
    chart.with(Series::rule("limits of the band", high)).with(Series::rule("", low))
}
