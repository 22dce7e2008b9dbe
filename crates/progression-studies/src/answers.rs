//! A designer's first questions, for each kind of player: where the wall is, what is spent, and who gets how far.

use itertools::Itertools;
use permille_math::Permille;
use permille_progression::Progression;
use permille_report::{Axis, Chart, Color, Datum, Report, Series, Table};
use permille_sim::{Histogram, Tally};
use permille_study::{Percentiles, Reached};

const NOT_REACHED: &str = "not reached";

/// The tally of one kind of player.
struct Kind<'a> {
    name: &'a str,
    tally: Tally,
}

impl Kind<'_> {
    fn values(&self, measure: &str) -> Histogram {
        self.tally
            .spreads()
            .find(|own| own.0 == measure)
            .map(|own| own.1.clone())
            .unwrap_or_default()
    }

    /// How many get there at all.
    fn count(&self, measure: &str) -> u64 {
        self.values(measure).if_reached().iter().map(|(_, count)| count).sum()
    }

    fn share(&self, measure: &str) -> u64 {
        Permille::floored(self.count(measure), self.tally.attempts())
    }

    /// The 10th, 50th and 90th percentile, among all or among those who get there.
    fn spread(&self, measure: &str, is_of_all: bool) -> [Option<i64>; 3] {
        let values = self.values(measure);
        let spread = Percentiles::new(&if is_of_all { values } else { values.if_reached() });
        [spread.p10, spread.p50, spread.p90]
    }

    /// Such as "half reach the goal by day 20, and 930‰ in all".
    fn when(&self, measure: &str, does: &str) -> String {
        match (self.spread(measure, true)[1], self.count(measure), self.share(measure)) {
            (_, 0, _) => format!("none {does}"),
            (Some(day), _, 1000) => format!("all {does}, half of them by day {day}"),
            (Some(day), _, share) => format!("{share}‰ {does}, and half of all by day {day}"),
            (None, count, _) => format!("{count} of {} {does}", self.tally.attempts()),
        }
    }

    fn days(&self, measure: &str) -> impl Iterator<Item = Datum> + use<> {
        let days = self
            .spread(measure, true)
            .map(|day| day.map_or(Datum::number(NOT_REACHED), Datum::from));
        [self.share(measure).into()].into_iter().chain(days)
    }
}

pub(crate) fn money(cents: f64) -> Datum {
    Datum::decimal(cents / 100.0, 2)
}

fn sums(cents: [Option<i64>; 3]) -> [Datum; 3] {
    // Percentiles have three digits.
    let places = |cents: i64| 2 - usize::from(cents >= 1000) - usize::from(cents >= 10_000);
    cents.map(|cents| cents.map(|cents| Datum::decimal(cents as f64 / 100.0, places(cents))).into())
}

pub(crate) fn describe(game: &Progression, tally: &Tally, report: &mut Report) {
    let kind = |(at, name): (usize, _)| Some((String::as_str(name), tally.of_player(at)?));
    let kinds = tally
        .player_names()
        .iter()
        .enumerate()
        .filter_map(kind)
        .map(|(name, tally)| Kind { name, tally });
    let (kinds, absent): (Vec<_>, Vec<_>) = kinds.partition(|kind| kind.tally.attempts() > 0);
    for Kind { name, .. } in absent {
        report.note(format_args!("No trial drew the player `{name}`."));
    }
    let (names, progress) = (game.measure_names(), game.progress_names());
    for kind in &kinds {
        let mut parts = Vec::new();
        if let Some(first) = progress.first() {
            let at = kind.spread(names.wall_at, false)[1]
                .map(|at| format!(", typically at {first} {at}"));
            parts.push(kind.when(names.wall, "hit a wall") + &at.unwrap_or_default());
        }
        parts.extend((kind.count(names.quit) > 0).then(|| kind.when(names.quit, "quit")));
        parts.push(kind.when(names.goal, "reach the goal"));
        report.fact(kind.name, parts.join("; "));
    }
    report.fact("days played", format_args!("up to {}", game.days()));
    if !progress.is_empty() {
        let what = progress.iter().map(|name| format!("`{name}`")).join(" or ");
        report.fact("a wall", format_args!("the first wait for progress in {what} that passes a player's patience, dated from its start"));
        report.table(walls(game, &kinds, progress[0]));
        if kinds.iter().any(|kind| kind.count(names.wall) > 0) {
            report.chart(by_day("walls", "Players who have hit a wall", names.wall, game, &kinds));
        }
    }
    if game.has_offers() {
        report.table(spending(game, &kinds));
    }
    report.table(milestones(game, &kinds));
}

fn walls(game: &Progression, kinds: &[Kind<'_>], progress: &str) -> Table {
    let (names, at) = (game.measure_names(), format!("at {progress}"));
    let columns = [
        "player",
        "players",
        "hit a wall ‰",
        "a tenth by day",
        "half by day",
        "nine tenths by day",
        &at,
        "quit ‰",
    ];
    let mut table = Table::new("walls", "Walls", columns);
    let some_quit = kinds.iter().any(|kind| kind.count(names.quit) > 0);
    for kind in kinds {
        let last = [
            kind.spread(names.wall_at, false)[1].into(),
            some_quit.then(|| kind.share(names.quit)).into(),
        ];
        table.row(
            [kind.name.into(), kind.tally.attempts().into()]
                .into_iter()
                .chain(kind.days(names.wall))
                .chain(last),
        );
    }
    table.without_empty_columns()
}

fn spending(game: &Progression, kinds: &[Kind<'_>]) -> Table {
    let columns = [
        "player",
        "p10 by wall",
        "median by wall",
        "p90 by wall",
        "p10 in all",
        "median in all",
        "p90 in all",
        "mean in all",
    ];
    let (names, mut table) = (
        game.measure_names(),
        Table::new(
            "spending",
            "Money spent, by the wall of those who hit one, and in all",
            columns,
        ),
    );
    for kind in kinds {
        let mean =
            kind.tally.means().find(|own| own.0 == names.spent).map(|own| money(own.1.value()));
        let spreads =
            [names.spent_at_wall, names.spent].map(|measure| sums(kind.spread(measure, false)));
        table.row(
            [kind.name.into()]
                .into_iter()
                .chain(spreads.into_iter().flatten())
                .chain([mean.into()]),
        );
    }
    table.without_empty_columns()
}

fn milestones(game: &Progression, kinds: &[Kind<'_>]) -> Table {
    let columns = [
        "milestone",
        "player",
        "reach it ‰",
        "a tenth by day",
        "half by day",
        "nine tenths by day",
        "mean day of those who do",
    ];
    let mut table = Table::new("milestones", "Milestones", columns);
    let reached =
        kinds.iter().map(|kind| Reached::all(&kind.tally).unwrap_or_default()).collect_vec();
    for name in game.milestones().into_iter().chain([game.measure_names().goal]) {
        for (kind, reached) in kinds.iter().zip(&reached) {
            let mean = reached
                .get(name)
                .and_then(|own| own.mean.value)
                .map(|mean| Datum::decimal(mean, 1));
            table.row(
                [name.into(), kind.name.into()]
                    .into_iter()
                    .chain(kind.days(name))
                    .chain([mean.into()]),
            );
        }
    }
    table
}

fn by_day(name: &str, title: &str, measure: &str, game: &Progression, kinds: &[Kind<'_>]) -> Chart {
    let chart = Chart::new(
        name,
        title,
        Axis::new("day"),
        Axis::new("players, ‰").including(0.0).including(1000.0),
    );
    kinds.iter().enumerate().fold(chart, |chart, (number, kind)| {
        let (mut points, mut so_far) = (vec![(0.0, 0.0)], 0);
        let share = |count: u64| 1000.0 * count as f64 / kind.tally.attempts() as f64;
        for (day, count) in kind.values(measure).if_reached().iter() {
            so_far += count;
            points.push((day as f64, share(so_far)));
        }
        points.push((game.days().into(), share(so_far)));
        chart.with(Series::steps(kind.name, points).with_color(Color::series(number)))
    })
}
