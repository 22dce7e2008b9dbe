/// One axis of a [`Chart`](crate::Chart).
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub(crate) label: String,
    kind: Kind,
    includes: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Linear,
    Log,
    Exponents,
    Time,
    Categories(Vec<String>),
}

impl Axis {
    /// A linear axis that fits the data. If all the data are whole numbers, so are its ticks.
    pub fn new(label: &str) -> Self {
        Self { label: label.to_owned(), kind: Kind::Linear, includes: Vec::new() }
    }

    /// A logarithmic axis. Values that are not above 0 are left out.
    pub fn log(label: &str) -> Self {
        Self { kind: Kind::Log, ..Self::new(label) }
    }

    /// A logarithmic axis whose data are already base-10 logarithms, for values past 1e308.
    pub fn exponents(label: &str) -> Self {
        Self { kind: Kind::Exponents, ..Self::new(label) }
    }

    /// A logarithmic axis of seconds, marked in minutes, hours, days and years.
    pub fn time(label: &str) -> Self {
        Self { kind: Kind::Time, ..Self::new(label) }
    }

    /// An axis on which 0, 1, 2 and so on have these names.
    pub fn categories(label: &str, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            kind: Kind::Categories(names.into_iter().map(Into::into).collect()),
            ..Self::new(label)
        }
    }

    /// Makes it reach this value too, such as 0.
    #[must_use]
    pub fn including(mut self, value: f64) -> Self {
        self.includes.push(value);
        self
    }

    pub(crate) fn is_log(&self) -> bool {
        matches!(self.kind, Kind::Log | Kind::Time)
    }

    /// Fits the axis to values. `margin` is room to add at each end, in the axis's units; with
    /// `round`, the ends then move out to ticks.
    pub(crate) fn fit(&self, values: impl Iterator<Item = f64>, margin: f64, round: bool) -> Scale {
        let log = self.is_log();
        let placed: Vec<f64> =
            values.chain(self.includes.iter().copied()).filter_map(|v| place(v, log)).collect();
        let end = |pick: fn(f64, f64) -> f64| placed.iter().copied().reduce(pick).unwrap_or(0.0);
        let (mut low, mut high) = (end(f64::min) - margin, end(f64::max) + margin);
        if let Kind::Categories(names) = &self.kind {
            let every = names
                .len()
                .div_ceil(if names.iter().all(|name| name.chars().count() < 3) { 40 } else { 24 })
                .max(1);
            let ticks = names
                .iter()
                .zip(0..)
                .step_by(every)
                .map(|(name, at)| (f64::from(at), name.clone()));
            return Scale {
                low: -0.5,
                high: names.len().max(1) as f64 - 0.5,
                log,
                ticks: ticks.collect(),
            };
        }
        if self.kind == Kind::Time
            && let Some(scale) = time_scale(low, high)
        {
            return scale;
        }
        if high - low <= high.abs() * 1e-9 + 1e-300 {
            let room = (high.abs() / 10.0).max(1.0);
            (low, high) = (if low == 0.0 { 0.0 } else { low - room }, high + room);
        }
        let whole = self.kind != Kind::Linear || placed.iter().all(|value| value.fract() == 0.0);
        let most_ticks = if round {
            8.0
        } else if high.abs().max(low.abs()) < 100.0 {
            16.0
        } else {
            10.0
        };
        let step = round_step((high - low) / most_ticks).max(if whole { 1.0 } else { 0.0 });
        if round || log {
            (low, high) = ((low / step).floor() * step, (high / step).ceil() * step);
        }
        let (first, last) =
            ((low / step - 1e-9).ceil() as i64, (high / step + 1e-9).floor() as i64);
        let ticks = (first..=last).map(|count| count as f64 * step).map(|at| match self.kind {
            Kind::Linear => (at, numeral(at, step)),
            _ if (-3.0..=5.0).contains(&at) => (at, numeral(libm::exp10(at), libm::exp10(at))),
            _ => (at, format!("1e{at}")),
        });
        Scale { low, high, log, ticks: ticks.collect() }
    }
}

/// From the mark at or below `low` to the one above `high`, which are logarithms; `None` if they
/// lie beyond the marks.
fn time_scale(low: f64, high: f64) -> Option<Scale> {
    const UNITS: [(&str, f64, &[f64]); 5] = [
        ("s", 1.0, &[0.01, 0.1, 1.0, 10.0]),
        ("min", 60.0, &[1.0, 10.0]),
        ("h", 3600.0, &[1.0, 6.0]),
        ("d", 86_400.0, &[1.0, 7.0, 30.0]),
        ("y", 31_536_000.0, &[1.0, 10.0, 100.0, 1000.0, 10_000.0]),
    ];
    let marks = UNITS.iter().flat_map(|(name, unit, counts)| {
        counts.iter().map(move |count| (libm::log10(count * unit), format!("{count} {name}")))
    });
    let marks: Vec<_> = marks.collect();
    let first = marks.iter().rposition(|mark| mark.0 <= low)?;
    let last = marks.iter().position(|mark| mark.0 >= high)?.max(first + 1);
    let ticks = marks.get(first..=last)?.to_vec();
    Some(Scale { low: marks[first].0, high: marks[last].0, log: true, ticks })
}

/// Where a value lies along an axis, if it can be drawn.
fn place(value: f64, log: bool) -> Option<f64> {
    Some(if log { libm::log10(value) } else { value }).filter(|placed| placed.abs() < 1e300)
}

/// The least of 1, 2, 5, 10, 20 and so on that is not below `least`.
fn round_step(least: f64) -> f64 {
    let unit = libm::exp10(libm::log10(least).floor());
    [1.0, 2.0, 5.0]
        .map(|times| times * unit)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * unit)
}

fn numeral(value: f64, step: f64) -> String {
    let magnitude = |x: f64| (libm::log10(x.abs()) + 1e-9).floor();
    if value == 0.0 {
        "0".to_owned()
    } else if value.abs() >= 1e7 || step < 1e-5 {
        format!("{value:.*e}", (magnitude(value) - magnitude(step)).max(0.0) as usize)
    } else {
        format!("{value:.*}", (-magnitude(step)).max(0.0) as usize)
    }
}

/// An axis fitted to its data.
pub(crate) struct Scale {
    low: f64,
    high: f64,
    log: bool,
    ticks: Vec<(f64, String)>,
}

impl Scale {
    fn pixel(&self, placed: f64, (from, to): (i32, i32)) -> i32 {
        let share = ((placed - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        from + (share * f64::from(to - from)).round() as i32
    }

    /// The pixel of a value, on an axis that runs between two pixels.
    pub(crate) fn at(&self, value: f64, span: (i32, i32)) -> Option<i32> {
        place(value, self.log).map(|placed| self.pixel(placed, span))
    }

    pub(crate) fn ticks(&self, span: (i32, i32)) -> impl Iterator<Item = (i32, &str)> {
        self.ticks.iter().map(move |(placed, label)| (self.pixel(*placed, span), label.as_str()))
    }
}
