use crate::axis::Scale;
use crate::series::{Mark, Series};
use crate::svg::{self, FAINT_INK};
use crate::{Axis, Color};
use itertools::Itertools;

const WIDTH: i32 = 760;
const PLOT_HEIGHT: i32 = 300;

/// Series drawn against two axes.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub(crate) name: String,
    title: String,
    x: Axis,
    y: Axis,
    series: Vec<Series>,
}

/// The scales, and the pixels between which each runs.
struct Frame {
    x: Scale,
    y: Scale,
    across: (i32, i32),
    up: (i32, i32),
}

impl Frame {
    fn at(&self, x: f64, y: f64) -> Option<(i32, i32)> {
        self.x.at(x, self.across).zip(self.y.at(y, self.up))
    }
}

impl Chart {
    /// An empty chart, which is written as `name.svg`.
    pub fn new(name: &str, title: &str, x: Axis, y: Axis) -> Self {
        Self { name: name.to_owned(), title: title.to_owned(), x, y, series: Vec::new() }
    }

    /// Adds a series, unless it has no points. One with an empty label is left out of the legend.
    #[must_use]
    pub fn with(mut self, series: Series) -> Self {
        if !series.points.is_empty() {
            self.series.push(series);
        }
        self
    }

    /// The chart as an SVG file.
    pub fn to_svg(&self) -> String {
        let xs = || {
            self.series
                .iter()
                .flat_map(|series| &series.points)
                .map(|point| point.0)
                .filter(|x| x.is_finite())
        };
        let bars = self.series.iter().filter(|series| series.mark == Mark::Bars).count() as i32;
        let ys = self.series.iter().flat_map(|series| {
            let ends = series.ranges.iter().flat_map(|&(low, high)| [low, high]);
            series.points.iter().map(|point| point.1).chain(ends)
        });
        let spacing = xs()
            .sorted_by(f64::total_cmp)
            .dedup()
            .tuple_windows()
            .map(|(a, b)| b - a)
            .reduce(f64::min);
        let spacing = spacing.unwrap_or(1.0);
        let roomy = bars > 0 || self.series.iter().any(|series| series.mark == Mark::Dots);
        let x =
            self.x.fit(xs(), if roomy && !self.x.is_log() { spacing / 2.0 } else { 0.0 }, false);
        let y = self.y.fit(ys.chain((bars > 0).then_some(0.0)), 0.0, true);

        let left =
            40 + y.ticks((0, 1)).map(|tick| svg::width_of(tick.1).min(140)).max().unwrap_or(0);
        let (legend, top) = self.legend(left);
        let frame = Frame { x, y, across: (left, WIDTH - 24), up: (top + PLOT_HEIGHT, top) };
        let first = xs().next().unwrap_or(0.0);
        let slot = [first - spacing / 2.0, first + spacing / 2.0]
            .map(|x| frame.x.at(x, frame.across).unwrap_or(0));
        let bar_width = ((slot[1] - slot[0]).min(120) * 4 / 5 / bars.max(1)).max(1);

        let mut body = svg::heading(left, &svg::fitted(&self.title, (WIDTH - left) * 7 / 8))
            + &legend
            + &self.grid(&frame);
        let mut bar_offset = -bar_width * bars / 2;
        for (series, color) in self.colored() {
            body += &draw(series, &frame, color, (bar_offset, bar_width));
            bar_offset += if series.mark == Mark::Bars { bar_width } else { 0 };
        }
        svg::document(&self.title, WIDTH, frame.up.0 + 52, &body)
    }

    fn colored(&self) -> impl Iterator<Item = (&Series, Color)> {
        self.series.iter().enumerate().map(|(at, series)| {
            let usual = if series.mark == Mark::Rule { Color::GREY } else { Color::series(at) };
            (series, series.color.unwrap_or(usual))
        })
    }

    /// The legend, and the pixel at which the plot may start below it.
    fn legend(&self, left: i32) -> (String, i32) {
        let (mut legend, mut x, mut y) = (String::new(), left, 46);
        for (series, color) in self.colored().filter(|(series, _)| !series.label.is_empty()) {
            let label = svg::fitted(&series.label, 320);
            let width = svg::width_of(&label) + 36;
            if x + width > WIDTH {
                (x, y) = (left, y + 18);
            }
            let key = y - 4;
            legend += &match series.mark {
                Mark::Dots => {
                    format!("<circle cx=\"{}\" cy=\"{key}\" r=\"4\" fill=\"{color}\"/>\n", x + 8)
                }
                Mark::Bars => {
                    format!("<path d=\"M{x} {key}h16\" stroke=\"{color}\" stroke-width=\"10\"/>\n")
                }
                Mark::Rule => format!(
                    "<path d=\"M{x} {key}h16\" stroke=\"{color}\" stroke-dasharray=\"5 4\"/>\n"
                ),
                _ => format!("<path d=\"M{x} {key}h16\" stroke=\"{color}\" stroke-width=\"2\"/>\n"),
            };
            legend += &svg::text(x + 22, y, "", &label);
            x += width;
        }
        let top = if legend.is_empty() { 42 } else { y + 16 };
        (legend, top)
    }

    fn grid(&self, frame: &Frame) -> String {
        let ((left, right), (bottom, top)) = (frame.across, frame.up);
        let rules: String =
            frame.y.ticks(frame.up).map(|(y, _)| format!("M{left} {y}H{right}")).collect();
        let marks: String =
            frame.x.ticks(frame.across).map(|(x, _)| format!("M{x} {bottom}v4")).collect();
        let mut grid = format!("<path d=\"{rules}\" stroke=\"#e4e7eb\"/>\n");
        grid += &format!("<path d=\"M{left} {bottom}H{right}{marks}\" stroke=\"{FAINT_INK}\"/>\n");
        grid += &format!("<g fill=\"{FAINT_INK}\" text-anchor=\"middle\">\n");
        for (y, label) in frame.y.ticks(frame.up) {
            grid += &svg::text(left - 8, y + 4, "text-anchor=\"end\"", &svg::fitted(label, 140));
        }
        let room = ((right - left) / frame.x.ticks(frame.across).count().max(1) as i32).max(28);
        for (x, label) in frame.x.ticks(frame.across) {
            grid += &svg::text(x, bottom + 18, "", &svg::fitted(label, room));
        }
        grid += &svg::text((left + right) / 2, bottom + 40, "", &self.x.label);
        grid + &svg::text(-(top + bottom) / 2, 20, "transform=\"rotate(-90)\"", &self.y.label)
            + "</g>\n"
    }
}

fn draw(
    series: &Series,
    frame: &Frame,
    color: Color,
    (bar_offset, bar_width): (i32, i32),
) -> String {
    // Points that share a pixel are drawn once, which bounds the file however long the series.
    let pixels = || series.points.iter().filter_map(|&(x, y)| frame.at(x, y)).dedup();
    let ranges = series.points.iter().zip(&series.ranges);
    let ranges = ranges
        .filter_map(|(&(x, _), &(low, high))| frame.at(x, low).zip(frame.at(x, high)))
        .dedup()
        .collect_vec();
    let joined = |points: &mut dyn Iterator<Item = (i32, i32)>| {
        points.map(|(x, y)| format!("{x} {y}")).join("L")
    };
    let path = |d: String, style: String| {
        if d.len() > 1 { format!("<path d=\"{d}\" {style}/>\n") } else { String::new() }
    };
    let whiskers = |shift: i32, color: Color| {
        let whisker =
            |&((x, low), (_, high))| format!("M{} {low}h8m-4 0V{high}m-4 0h8", x + shift - 4);
        path(ranges.iter().map(whisker).collect(), format!("stroke=\"{color}\" fill=\"none\""))
    };
    match series.mark {
        Mark::Line | Mark::Steps => {
            let mut outline =
                ranges.iter().map(|range| range.0).chain(ranges.iter().rev().map(|range| range.1));
            let band = path(
                format!("M{}", joined(&mut outline)),
                format!("fill=\"{color}\" fill-opacity=\".18\""),
            );
            let line = match series.mark {
                Mark::Steps => {
                    let treads = pixels().skip(1).map(|(x, y)| format!("H{x}V{y}"));
                    joined(&mut pixels().take(1)) + &treads.collect::<String>()
                }
                _ => joined(&mut pixels()),
            };
            // A line of one point shows as its round cap.
            let (end, width) = if pixels().count() == 1 { ("h0", 7) } else { ("", 2) };
            let style = format!(
                "stroke=\"{color}\" stroke-width=\"{width}\" stroke-linejoin=\"round\" stroke-linecap=\"round\""
            );
            band + &path(format!("M{line}{end}"), style + " fill=\"none\"")
        }
        Mark::Dots => {
            let (dots, size) = (
                pixels().map(|(x, y)| format!("M{x} {y}h0")),
                if series.points.len() > 60 { 4 } else { 7 },
            );
            let style =
                format!("stroke=\"{color}\" stroke-width=\"{size}\" stroke-linecap=\"round\"");
            whiskers(0, color) + &path(dots.collect(), style)
        }
        Mark::Bars => {
            let base = frame.y.at(0.0, frame.up).unwrap_or(frame.up.0);
            let bars = pixels()
                .map(|(x, y)| format!("M{} {base}V{y}h{bar_width}V{base}z", x + bar_offset));
            path(bars.collect(), format!("fill=\"{color}\""))
                + &whiskers(bar_offset + bar_width / 2, Color::INK)
        }
        Mark::Rule => {
            let rule = frame
                .y
                .at(series.points[0].1, frame.up)
                .map(|y| format!("M{} {y}H{}", frame.across.0, frame.across.1));
            path(rule.unwrap_or_default(), format!("stroke=\"{color}\" stroke-dasharray=\"5 4\""))
        }
    }
}
