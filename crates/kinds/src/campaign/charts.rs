//! A campaign's chart of targets, and its galleries of boards.

use super::{LevelAim, Quantity};
use permille_report::{Axis, Chart, Color, Picture, Report, Series};

/// The most boards in a gallery, since each adds kilobytes to the page.
pub(crate) const MAX_PICTURES: usize = 60;

/// A level on the chart.
pub(crate) struct Plotted<'a> {
    pub(crate) aim: &'a LevelAim,
    /// Its value and the ends of its interval.
    pub(crate) figures: [f64; 3],
    pub(crate) is_off_target: bool,
}

/// `labels` are for the levels that are on target and those that are not.
pub(crate) fn targets_chart(
    quantity: Quantity<'_>,
    levels: &[Plotted<'_>],
    labels: [&str; 2],
) -> Chart {
    let targets = levels.iter().filter_map(|level| {
        let aim = level.aim.aim()?;
        Some((
            level.aim.index as f64,
            [aim.target, aim.tolerance].map(|x| quantity.plot(x.to_f64())),
        ))
    });
    let (least, most) = if quantity.is_rate() { (0.0, 1000.0) } else { (f64::MIN, f64::MAX) };
    let band = targets.clone().map(|(_, [target, tolerance])| {
        ((target - tolerance).max(least), (target + tolerance).min(most))
    });
    let line = Series::line(
        "target, with tolerance",
        targets.clone().map(|(index, [target, _])| (index, target)),
    );
    let measured = |is_off_target: bool, color: Color| {
        let chosen = levels.iter().filter(|level| {
            level.is_off_target == is_off_target && level.figures.iter().all(|x| x.is_finite())
        });
        let points =
            chosen.clone().map(|level| (level.aim.index as f64, quantity.plot(level.figures[0])));
        let ranges =
            chosen.map(|level| (quantity.plot(level.figures[1]), quantity.plot(level.figures[2])));
        Series::dots(labels[usize::from(is_off_target)], points)
            .with_ranges(ranges)
            .with_color(color)
    };
    let y = match quantity {
        Quantity::Pass => "pass rate, ‰".to_owned(),
        Quantity::Share(name) => format!("{name}, ‰"),
        _ => quantity.name().to_owned(),
    };
    let title =
        if targets.count() > 0 { "Target against measured" } else { "Each level as measured" };
    Chart::new("targets", title, Axis::new("level"), Axis::new(&y).including(0.0))
        .with(line.with_ranges(band))
        .with(measured(false, Color::INK))
        .with(measured(true, Color::ALERT))
}

/// What a gallery calls a level.
pub(crate) fn title(aim: &LevelAim) -> String {
    match &aim.name {
        Some(name) => format!("{}. {name}", aim.index),
        None => format!("Level {}", aim.index),
    }
}

/// Adds the pictures, which are the first of `total`.
pub(crate) fn gallery(
    report: &mut Report,
    name: &str,
    title: &str,
    pictures: &[Picture],
    total: usize,
) {
    let shown = pictures.len();
    if shown == 0 {
        return;
    }
    let mut title = title.to_owned();
    if shown < total {
        title += &format!(": the first {shown} of {total} levels");
        report.note(format_args!("{name}.svg shows the first {shown} of {total} levels."));
    }
    report.picture(Picture::gallery(name, &title, 5, pictures));
}
