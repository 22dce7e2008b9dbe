//! A log, for people.

use super::{ChangeVerdict, LevelId, ObservedHabits, ObservedLevel, TelemetryResult};
use crate::campaign::survivors::describe_habits;
use itertools::Itertools;
use permille_calibration::LogColumns;
use permille_report::{Axis, Chart, Color, Datum, Report, Series, Table};
use permille_study::StudyResult;

const FEW_PLAYERS: usize = 200;

impl TelemetryResult {
    fn warn(&self, report: &mut Report) {
        let fate = if self.odd_rows.dropped {
            "were dropped"
        } else {
            "count as given (`dropOddRows` leaves them out)"
        };
        for (odd, what, fate) in [
            (&self.odd_rows.more_wins_than_attempts, "have more wins than attempts", fate),
            (&self.odd_rows.no_attempt, "have no attempt", fate),
            (&self.totals, "are totals", "were passed over"),
        ] {
            if odd.count > 0 {
                let rows = odd.rows.iter().take(5).join(", ");
                let more = if odd.count > 5 { ", …" } else { "" };
                report
                    .warn(format_args!("{} rows {what}, and {fate}: rows {rows}{more}", odd.count));
            }
        }
        if self.players.is_none() {
            report.warn("no column names the player, so the intervals take attempts as independent, and are too narrow");
        }
        let named =
            self.levels.iter().filter(|level| level.name.parse::<u32>().is_err()).collect_vec();
        if !named.is_empty() && named.len() < self.levels.len() {
            report.warn(format_args!(
                "some levels are numbers, and {} are not, such as `{}`",
                named.len(),
                named[0].name
            ));
        }
    }
}

impl StudyResult for TelemetryResult {
    fn title(&self) -> String {
        "Real players".to_owned()
    }

    fn is_yes(&self) -> bool {
        !self
            .verdicts()
            .any(|verdict| matches!(verdict, ChangeVerdict::Easier | ChangeVerdict::Harder))
    }

    fn report(&self, report: &mut Report) {
        report.fact("rows", self.rows);
        if let Some(players) = self.players {
            report.fact("players", players);
        }
        let LogColumns {
            player,
            world,
            level,
            attempts,
            wins,
            losses,
            event,
            version,
            date,
            moves_left,
            moves_used,
            boosters,
            bought,
            ..
        } = &self.columns;
        report.fact(
            "columns",
            [
                player, world, level, attempts, wins, losses, event, version, date, moves_left,
                moves_used, boosters, bought,
            ]
            .into_iter()
            .flatten()
            .unique()
            .join(", "),
        );
        self.warn(report);
        self.describe_players(report);
        let columns = [
            "level",
            "players",
            "attempts",
            "wins",
            "pass ‰",
            "low",
            "high",
            "unaided ‰",
            "bought wins",
            "boosted wins",
            "tries/win",
            "players' mean ‰",
            "typical player ‰",
            "got through",
            "last seen",
        ];
        let mut table = Table::new("levels", "Levels", columns);
        for level in &self.levels {
            let tries = (level.wins > 0)
                .then(|| Datum::decimal(level.attempts as f64 / level.wins as f64, 1));
            table.row([
                level.label(),
                level.players.into(),
                level.attempts.into(),
                level.wins.into(),
                level.pass_permille.into(),
                level.low_permille.into(),
                level.high_permille.into(),
                level.unaided_permille.into(),
                level.bought_wins.into(),
                level.boosted_wins.into(),
                tries.into(),
                level.player_mean_permille.into(),
                level.typical_permille.into(),
                level.passed.into(),
                level.last_seen.into(),
            ]);
        }
        report.chart(chart(&self.levels, self.players.is_some()));
        report.table(table.without_empty_columns());
        self.describe_changes(report);
        if self.players.is_some() {
            report.note("A player who was last seen in the log's last days may not have left, so those days cannot show who did.");
            report.chart(funnel(&self.levels));
        }
    }
}

fn chart(levels: &[ObservedLevel], by_player: bool) -> Chart {
    let names = levels.iter().map(|level| &level.name);
    let observed = || levels.iter().map(|level| &level.observed);
    let played = || (0..).map(f64::from).zip(observed()).filter(|(_, seen)| seen.attempts > 0);
    let rates = Series::dots(
        "wins per attempt, with 95% interval",
        played().map(|(x, seen)| (x, 1000.0 * seen.wins as f64 / seen.attempts as f64)),
    );
    let ranges =
        played().map(|(_, seen)| (1000.0 * seen.interval.low(), 1000.0 * seen.interval.high()));
    let means = played().filter(|_| by_player).map(|(x, seen)| (x, 1000.0 * seen.mean_of_rates));
    Chart::new(
        "pass-rates",
        "Pass rates of real players",
        Axis::categories("level", names),
        Axis::new("pass rate, ‰").including(0.0),
    )
    .with(Series::line("mean of players' own rates", means).with_color(Color::GREY))
    .with(rates.with_ranges(ranges).with_color(Color::series(0)))
}

fn funnel(levels: &[ObservedLevel]) -> Chart {
    let points = |count: fn(&ObservedLevel) -> Option<u64>| {
        (0..).map(f64::from).zip(levels.iter().map(move |level| count(level).unwrap_or(0) as f64))
    };
    Chart::new(
        "funnel",
        "Players by level",
        Axis::categories("level", levels.iter().map(|level| &level.name)),
        Axis::new("players").including(0.0),
    )
    .with(Series::bars("last seen here", points(|level| level.last_seen)).with_color(Color::GREY))
    .with(Series::line("reached", points(|level| level.players)))
    .with(Series::line("passed", points(|level| level.passed)))
}

impl ObservedLevel {
    fn label(&self) -> Datum {
        match &self.level {
            LevelId::Number(_) => Datum::number(&self.name),
            LevelId::Name(name) => name.as_str().into(),
        }
    }
}

impl TelemetryResult {
    pub(super) fn verdicts(&self) -> impl Iterator<Item = ChangeVerdict> {
        self.levels.iter().filter_map(|level| level.change.as_ref()?.verdict)
    }

    fn describe_players(&self, report: &mut Report) {
        let Some((spread, skill)) = self.skill_spread.zip(self.skill.as_ref()) else { return };
        report.fact(
            "spread of skill",
            format_args!(
                "{spread:.2} in log-odds (95% interval {:.2} to {:.2})",
                skill.low, skill.high
            ),
        );
        if self.players < Some(FEW_PLAYERS) {
            report.note("With so few players, skills and habits are only rough.");
        }
        let Some(ObservedHabits {
            retry,
            habits,
            predicted_finish_permille: predicted,
            finish_permille: seen,
        }) = &self.fitted
        else {
            report.note("The log does not follow players from each level to the next, so it shows no habits.");
            return;
        };
        describe_habits(report, retry.give_up_after, habits);
        report.fact(
            "finish",
            format_args!("{seen}‰ of those who start, and {predicted}‰ by these habits"),
        );
    }

    fn describe_changes(&self, report: &mut Report) {
        let columns = [
            "level",
            "from",
            "to",
            "since",
            "before ‰",
            "after ‰",
            "change",
            "low",
            "high",
            "predicted ‰",
            "predicted low",
            "predicted high",
            "verdict",
        ];
        let mut table = Table::new(
            "changes",
            "What each level's latest version changed, in unaided wins",
            columns,
        );
        let mut changed = 0;
        for level in &self.levels {
            let (Some(change), [.., before, after]) = (&level.change, &level.versions[..]) else {
                continue;
            };
            let mut row = vec![
                level.label(),
                before.version.as_str().into(),
                after.version.as_str().into(),
                after.dates.as_ref().map(|dates| dates[0].as_str()).into(),
                before.pass_permille.into(),
                after.pass_permille.into(),
            ];
            row.extend(
                [change.change_permille, change.low_permille, change.high_permille]
                    .map(Datum::number),
            );
            row.extend((0..3).map(|at| change.predicted_permille.map(|rates| rates[at]).into()));
            table.row(row.into_iter().chain([change.verdict.map(ChangeVerdict::words).into()]));
            changed += 1;
        }
        if changed > 0 {
            report.fact(
                "versions",
                format_args!(
                    "each level's latest is judged; {changed} of them have an earlier one"
                ),
            );
            report.table(table.without_empty_columns());
        }
        if self.predictions > 0 {
            let held =
                self.verdicts().filter(|&verdict| verdict == ChangeVerdict::AsPredicted).count();
            report.fact("as predicted", format_args!("{held} of {} changes", self.predictions));
        }
        if let unseen @ 1.. = self.predictions.saturating_sub(self.verdicts().count()) {
            report.warn(format_args!("{unseen} of the predicted changes are of levels of which the log has no two versions"));
        }
    }
}
