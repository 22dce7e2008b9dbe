//! Who is left after each level of a campaign whose players retry.

use itertools::Itertools;
use permille_calibration::{Cohort, Funnel, Habits, Survivors};
use permille_config::Fault;
use permille_math::Permille;
use permille_report::{Axis, Chart, Color, Datum, Report, Series, Table};
use permille_study::{Measured, PlayerKeys, RegimeSummary};

/// The players of a campaign at its start, if they retry.
pub(crate) fn cohort(
    regime: &RegimeSummary,
    habits: Option<&Habits>,
) -> Result<Option<Cohort>, Fault> {
    if habits.is_some() && regime.give_up_after == 1 {
        return Err(Fault::at(
            "habits",
            "`habits` needs `retry`, which says when a player gives up",
        ));
    }
    let weights = regime.players.iter().map(PlayerKeys::weight).collect_vec();
    Ok((regime.give_up_after > 1)
        .then(|| Cohort::new(&weights, regime.give_up_after, habits.cloned().unwrap_or_default())))
}

/// Carries a campaign's players through a level that was measured.
pub(crate) fn carry(cohort: &mut Cohort, measured: &Measured, players: usize) -> Survivors {
    let overall = measured.pass_permille as f64 / 1000.0;
    let own = |index: usize| {
        measured
            .by_player
            .as_ref()?
            .get(index)
            .filter(|player| player.attempts > 0)
            .map(|player| player.wins as f64 / player.attempts as f64)
    };
    cohort.play(
        &(0..players).map(|index| own(index).unwrap_or(overall)).collect_vec(),
        measured.diagnosis.as_ref().map(|losses| losses.rescued),
    )
}

/// Who is left after each of a campaign's levels, if its players retry.
pub(crate) fn of_campaign<'a>(
    regime: &RegimeSummary,
    habits: Option<&Habits>,
    levels: impl Iterator<Item = &'a Measured>,
) -> Result<Vec<Survivors>, Fault> {
    let Some(mut cohort) = cohort(regime, habits)? else { return Ok(Vec::new()) };
    Ok(levels.map(|measured| carry(&mut cohort, measured, regime.players.len())).collect())
}

pub(crate) fn describe_habits(report: &mut Report, give_up_after: u32, habits: &Habits) {
    let Habits {
        quit_after_loss_permille: loss,
        quit_after_level_permille: level,
        buy_permille: buy,
        rescue_permille: rescue,
        ..
    } = habits;
    let limit = if give_up_after < 10_000 {
        format!("; all after {give_up_after} losses on one level")
    } else {
        String::new()
    };
    report
        .fact("quitting", format_args!("{loss}‰ after a loss, and {level}‰ after a level{limit}"));
    if *buy != Permille::ZERO {
        report.fact(
            "buying",
            format_args!("moves at {buy}‰ of losses, which win {rescue}‰ of those"),
        );
    }
}

/// `seen` is what a log shows of the same levels, or nothing.
pub(crate) fn describe(
    report: &mut Report,
    levels: &[Survivors],
    names: &[String],
    seen: &[Funnel],
) {
    let Some(last) = levels.last() else { return };
    report.fact("left at the end", format_args!("{:.1}‰ of those who start", last.left_permille));
    if let Some(days) = last.days {
        report.fact("days to finish", format_args!("{days:.1}"));
    }
    if last.purchases > 0.0 {
        report.fact("purchases", format_args!("{:.2} for each player who starts", last.purchases));
    }
    if seen.is_empty() {
        report.note("Who is left is arithmetic on the habits that the study states. `telemetry` fits them to a log.");
    }
    let kinds = if names.len() > 1 { names } else { &[] };
    let columns =
        ["level", "left ‰", "in the log", "attempts", "days", "purchases", "purchases in the log"]
            .map(str::to_owned)
            .into_iter()
            .chain(kinds.iter().map(|name| format!("{name} ‰")));
    let mut table = Table::new("survivors", "Who is left after each level", columns);
    for (index, level) in (1_u64..).zip(levels) {
        let seen = seen.get(index as usize - 1);
        let cells = [
            index.into(),
            Datum::decimal(level.left_permille, 2),
            seen.map(|seen| Datum::decimal(1000.0 * seen.left, 2)).into(),
            Datum::decimal(level.attempts, 1),
            level.days.map(|days| Datum::decimal(days, 1)).into(),
            (last.purchases > 0.0).then(|| Datum::decimal(level.purchases, 3)).into(),
            seen.filter(|_| last.purchases > 0.0)
                .map(|seen| Datum::decimal(seen.purchases, 3))
                .into(),
        ];
        table.row(
            cells
                .into_iter()
                .chain(level.mix_permille.iter().map(|&share| Datum::decimal(share, 0))),
        );
    }
    let line = |label: &str, value: &dyn Fn(&Survivors) -> f64| {
        Series::line(label, (1..).map(f64::from).zip(levels.iter().map(value)))
    };
    let chart = Chart::new(
        "survivors",
        "Players left after each level",
        Axis::new("level"),
        Axis::new("of those who start, ‰").including(0.0).including(1000.0),
    )
    .with(line("all", &|level| level.left_permille));
    let chart = kinds.iter().enumerate().fold(chart, |chart, (kind, name)| {
        chart.with(line(name, &|level| level.left_permille * level.mix_permille[kind] / 1000.0))
    });
    let logged = (1..).map(f64::from).zip(seen.iter().map(|seen| 1000.0 * seen.left));
    let chart = if seen.is_empty() {
        chart
    } else {
        chart.with(Series::dots("in the log", logged).with_color(Color::INK))
    };
    report.chart(chart).table(table.without_empty_columns());
}
