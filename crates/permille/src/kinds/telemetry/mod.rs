//! The kind `telemetry`: pass rates from real players' attempts.

mod log;

use super::Question;
use crate::Answer;
use crate::error::Failure;
use crate::host::map_in_order;
use crate::play::floor_permille;
use crate::study::Study;
use itertools::Itertools;
use log::Log;
use permille_calibration::Observed;
use permille_config::table::{Options, Reader};
use permille_config::{Error, Fault, Within};
use permille_report::{Axis, Chart, Color, Datum, Report, Series, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

/// Measures each level's pass rate from a log of real players' attempts.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Telemetry {
    /// A CSV, TSV or xlsx file, with a row for each attempt, or with counts for a player and level.
    file: Option<String>,
    /// Or the lines of a short one.
    lines: Option<Vec<String>>,
    /// Headings, where they are not the usual ones.
    #[serde(default)]
    columns: Columns,
    /// Leaves out rows with no attempt, or more wins than attempts.
    #[serde(default)]
    drop_odd_rows: bool,
    /// The sheet of a workbook: the first unless set.
    sheet: Option<String>,
    /// The decimal mark, `.` or `,`, for a file that leaves it in doubt.
    decimal: Option<char>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "TelemetryColumns")]
struct Columns {
    /// Who played.
    player: Option<String>,
    /// Which level.
    level: Option<String>,
    /// How many attempts: one a row if there is no such column.
    attempts: Option<String>,
    /// How many were won, or whether the one was.
    wins: Option<String>,
}

impl Telemetry {
    fn log(&self, study: &Study<'_>) -> Result<Log, Failure> {
        let (name, source) = match (&self.file, &self.lines) {
            (Some(file), None) => (file.as_str(), study.host.open(file).within("file")?),
            (None, Some(lines)) => ("lines", Box::new(std::io::Cursor::new(lines.join("\n"))) as _),
            _ => return Err(Fault::new("give either `file` or `lines`").into()),
        };
        let mut options = Options::default();
        (options.sheet, options.decimal) = (self.sheet.clone(), self.decimal);
        let reader = Reader::open(name, source, &options, &self.columns.expected())?;
        let going = |rows| study.progress("rows", rows, rows).map_err(Failure::from);
        let log = Log::read(name, reader, &self.columns, self.drop_odd_rows, going)?;
        if log.rows == 0 {
            Err(Error::new(name, Fault::new("there are no rows under the header")).into())
        } else {
            Ok(log)
        }
    }

    fn warn(&self, report: &mut Report, log: &Log) {
        let fate = if self.drop_odd_rows {
            "were dropped"
        } else {
            "count as given (--drop-odd-rows leaves them out)"
        };
        for (odd, what, fate) in [
            (&log.more_wins, "have more wins than attempts", fate),
            (&log.no_attempt, "have no attempt", fate),
            (&log.totals, "are totals", "were passed over"),
        ] {
            if odd.count > 0 {
                let (rows, more) =
                    (odd.rows.iter().take(5).join(", "), if odd.count > 5 { ", …" } else { "" });
                report
                    .warn(format_args!("{} rows {what}, and {fate}: rows {rows}{more}", odd.count));
            }
        }
        if log.players().is_none() {
            report.warn("no column names the player, so the intervals take attempts as independent, and are too narrow");
        }
    }
}

impl Question for Telemetry {
    const KIND: &'static str = "telemetry";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let log = self.log(study)?;
        let levels = log.levels();
        let observed = map_in_order(&levels, |(_, players)| {
            Observed::of(players.values().copied(), study.seed)
        });

        let mut report = study.report("Real players");
        report.fact("rows", log.rows);
        log.players().into_iter().for_each(|players| _ = report.fact("players", players));
        report.fact("columns", log.headings.iter().flatten().join(", "));
        self.warn(&mut report, &log);
        let mut table = Table::new(
            "levels",
            "Levels",
            [
                "level",
                "players",
                "attempts",
                "wins",
                "pass ‰",
                "low",
                "high",
                "tries/win",
                "players' mean ‰",
            ],
        );
        let numbered = levels.iter().all(|level| level.0.parse::<u32>().is_ok());
        let named = levels
            .iter()
            .map(|level| level.0)
            .filter(|name| name.parse::<u32>().is_err())
            .collect_vec();
        if !numbered && named.len() < levels.len() {
            report.warn(format_args!(
                "some levels are numbers, and {} are not, such as `{}`",
                named.len(),
                named[0]
            ));
        }
        let mut rows = Vec::new();
        for (&(name, _), seen) in levels.iter().zip(&observed) {
            let pass = (1000 * u128::from(seen.wins))
                .checked_div(seen.attempts.into())
                .map(|pass| pass as u64);
            let [low, high] = [seen.interval.low(), seen.interval.high()].map(floor_permille);
            let (players, mean) =
                log.players().map(|_| (seen.players, floor_permille(seen.mean_of_rates))).unzip();
            let tries =
                (seen.wins > 0).then(|| Datum::decimal(seen.attempts as f64 / seen.wins as f64, 1));
            let label = if numbered { Datum::number(name) } else { name.into() };
            table.row([
                label,
                players.into(),
                seen.attempts.into(),
                seen.wins.into(),
                pass.into(),
                low.into(),
                high.into(),
                tries.into(),
                mean.into(),
            ]);
            let level = name
                .parse::<u32>()
                .ok()
                .filter(|_| numbered)
                .map_or(Value::from(name), Value::from);
            rows.push(json!({
                "level": level, "players": players, "attempts": seen.attempts, "wins": seen.wins,
                "passPermille": pass, "lowPermille": low, "highPermille": high, "playerMeanPermille": mean,
            }));
        }
        report.chart(chart(levels.iter().map(|level| level.0), &observed, log.players().is_some()));
        report.table(table.without_empty_columns());

        let [player, level, attempts, wins] = &log.headings;
        let result = json!({
            "rows": log.rows, "players": log.players(), "seed": study.seed.to_string(),
            "columns": { "player": player, "level": level, "attempts": attempts, "wins": wins },
            "oddRows": { "dropped": self.drop_odd_rows, "moreWinsThanAttempts": log.more_wins, "noAttempt": log.no_attempt },
            "targetsPermille": rows.iter().map(|row| &row["passPermille"]).collect_vec(),
            "levels": rows,
        });
        Ok(Answer::new(result, report))
    }
}

fn chart<'a>(
    names: impl Iterator<Item = &'a str>,
    observed: &[Observed],
    by_player: bool,
) -> Chart {
    let played = || (0..).map(f64::from).zip(observed).filter(|(_, seen)| seen.attempts > 0);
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
