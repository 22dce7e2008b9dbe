use crate::Color;

/// One named set of points on a [`Chart`](crate::Chart).
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub(crate) label: String,
    pub(crate) mark: Mark,
    pub(crate) points: Vec<(f64, f64)>,
    pub(crate) ranges: Vec<(f64, f64)>,
    pub(crate) color: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    Line,
    Steps,
    Dots,
    Bars,
    Rule,
}

impl Series {
    fn new(mark: Mark, label: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self {
            label: label.to_owned(),
            mark,
            points: points.into_iter().collect(),
            ranges: Vec::new(),
            color: None,
        }
    }

    /// Points joined by straight lines.
    pub fn line(label: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::new(Mark::Line, label, points)
    }

    /// A value that holds until the next point.
    pub fn steps(label: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::new(Mark::Steps, label, points)
    }

    /// Separate points.
    pub fn dots(label: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::new(Mark::Dots, label, points)
    }

    /// Bars from 0. Several series of bars stand side by side.
    pub fn bars(label: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::new(Mark::Bars, label, points)
    }

    /// A dashed line across the chart, for a threshold.
    pub fn rule(label: &str, y: f64) -> Self {
        // Its x is on no axis. NaN would do, but then a report would not equal its own copy.
        Self::new(Mark::Rule, label, [(f64::INFINITY, y)])
    }

    /// Gives each point a low and a high: a band behind a line, or else whiskers.
    #[must_use]
    pub fn with_ranges(mut self, ranges: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.ranges = ranges.into_iter().collect();
        self
    }

    /// Picks the colour, which otherwise follows the order of the series.
    #[must_use]
    pub fn with_color(mut self, color: Color) -> Self {
        self.color = Some(color);
        self
    }
}
