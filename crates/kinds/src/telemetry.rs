//! The kind `telemetry`: pass rates from real players' attempts.

use itertools::Itertools;
use permille_study::{Failure, Study, StudyKind, StudyResult, ceil_permille, floor_permille};
use serde::Serialize;

use permille_calibration::{Log, LogColumns, LogOptions, Observed, OddRows};
use permille_config::{Error, Fault, Within};
use permille_report::{Axis, Chart, Color, Datum, Report, Series, Table};
use permille_tables::{Options, Reader};
use schemars::JsonSchema;
use serde::Deserialize;

/// Measures each level's pass rate from a log of real players' attempts.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Telemetry {
    /// CSV, TSV, JSON lines or xlsx, gzipped or not, with a row for each attempt, or with counts for a player and level.
    file: Option<String>,
    /// Or the lines of a short one.
    lines: Option<Vec<String>>,
    /// Headings, where they are not the usual ones.
    #[serde(default)]
    columns: LogColumns,
    /// Leaves out rows with no attempt, or more wins than attempts.
    #[serde(default)]
    drop_odd_rows: bool,
    /// Keeps apart levels whose names differ only in case.
    #[serde(default)]
    exact_names: bool,
    /// How many rows come before the first of data, titles included: found unless set.
    header_rows: Option<permille_config::Int<1, 1000>>,
    /// What a row that is switched off starts with: `##` unless set, and nothing for `""`.
    comment: Option<String>,
    /// The sheet of a workbook: the first unless set.
    sheet: Option<String>,
    /// The decimal mark, `.` or `,`, for a file that leaves it in doubt.
    decimal: Option<char>,
}

impl Telemetry {
    fn log(&self, study: &Study<'_>) -> Result<Log, Failure> {
        let (name, source) = match (&self.file, &self.lines) {
            (Some(file), None) => (file.as_str(), study.host().open(file).within("file")?),
            (None, Some(lines)) => ("lines", Box::new(std::io::Cursor::new(lines.join("\n"))) as _),
            _ => return Err(Fault::new("give either `file` or `lines`").into()),
        };
        let mut options = Options::default();
        (options.sheet, options.decimal) = (self.sheet.clone(), self.decimal);
        options.encoding = study.encoding().filter(|_| self.file.is_some()).map(str::to_owned);
        options.header_rows = self.header_rows.map(|rows| rows.u64());
        options.comment = self.comment.clone();
        let mut choices = LogOptions::default();
        choices.drop_odd_rows = self.drop_odd_rows;
        choices.exact_names = self.exact_names;
        let reader = Reader::open(name, source, &options, &self.columns.expected())?;
        let going = |rows| study.progress("rows", rows, rows).is_ok();
        let log = Log::read(name, reader, &self.columns, choices, &going)?;
        log.warnings.iter().for_each(|warning| study.warn(warning));
        if study.host().is_cancelled() {
            return Err(Failure::Cancelled);
        }
        if log.rows == 0 {
            Err(Error::new(
                name,
                Fault::new("there are no rows under the header that end an attempt"),
            )
            .into())
        } else {
            Ok(log)
        }
    }
}

/// Real players' pass rates.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TelemetryResult {
    /// The rows that were counted.
    pub rows: u64,
    /// How many players there are, if the log names them.
    pub players: Option<usize>,
    /// The seed of the resampling.
    pub seed: String,
    /// The headings that were used.
    pub columns: LogColumns,
    /// The rows that make no sense.
    pub odd_rows: OddRowCounts,
    /// Each level's pass rate, as a `calibrate` study takes it.
    pub targets_permille: Vec<Option<u64>>,
    /// The levels, in rising order.
    pub levels: Vec<ObservedLevel>,
    #[serde(skip)]
    totals: OddRows,
}

/// The rows of a log that make no sense.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct OddRowCounts {
    /// Whether they were left out.
    pub dropped: bool,
    /// Those with more wins than attempts.
    pub more_wins_than_attempts: OddRows,
    /// Those with no attempt.
    pub no_attempt: OddRows,
}

/// A level's number, or its name if any level of the log has no number.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum LevelId {
    /// Its number.
    Number(u32),
    /// Its name.
    Name(String),
}

/// How real players fared on one level.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ObservedLevel {
    /// Which level.
    pub level: LevelId,
    /// How many played it, if the log names them.
    pub players: Option<u64>,
    /// Their attempts.
    pub attempts: u64,
    /// Their wins.
    pub wins: u64,
    /// Wins per attempt, floored.
    pub pass_permille: Option<u64>,
    /// The low end of its 95% interval.
    pub low_permille: u64,
    /// The high end.
    pub high_permille: u64,
    /// The mean of the players' own pass rates.
    pub player_mean_permille: Option<u64>,
    /// How many of its players passed it, if the log names them.
    pub passed: Option<u64>,
    /// How many played no later level.
    pub last_seen: Option<u64>,
    #[serde(skip)]
    name: String,
    #[serde(skip)]
    observed: Observed,
}

impl StudyKind for Telemetry {
    const NAME: &'static str = "telemetry";
    type Result = TelemetryResult;

    fn solve(self, study: &Study<'_>) -> Result<TelemetryResult, Failure> {
        let log = self.log(study)?;
        let observed = log.levels(study.seed());
        let numbered = observed.iter().all(|(name, _)| name.parse::<u32>().is_ok());
        let level =
            |((name, seen), (passed, last_seen)): ((&str, Observed), (u64, u64))| ObservedLevel {
                passed: log.players().map(|_| passed),
                last_seen: log.players().map(|_| last_seen),
                level: match name.parse() {
                    Ok(number) if numbered => LevelId::Number(number),
                    _ => LevelId::Name(name.to_owned()),
                },
                players: log.players().map(|_| seen.players),
                attempts: seen.attempts,
                wins: seen.wins,
                pass_permille: (1000 * u128::from(seen.wins))
                    .checked_div(seen.attempts.into())
                    .map(|pass| pass as u64),
                low_permille: floor_permille(seen.interval.low()),
                high_permille: ceil_permille(seen.interval.high()),
                player_mean_permille: log.players().map(|_| floor_permille(seen.mean_of_rates)),
                name: name.to_owned(),
                observed: seen,
            };
        let levels = observed.into_iter().zip(log.funnel()).map(level).collect_vec();
        Ok(TelemetryResult {
            rows: log.rows,
            players: log.players(),
            seed: study.seed().to_string(),
            columns: log.columns,
            odd_rows: OddRowCounts {
                dropped: self.drop_odd_rows,
                more_wins_than_attempts: log.more_wins,
                no_attempt: log.no_attempt,
            },
            targets_permille: levels.iter().map(|level| level.pass_permille).collect(),
            levels,
            totals: log.totals,
        })
    }
}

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

    fn report(&self, report: &mut Report) {
        report.fact("rows", self.rows);
        if let Some(players) = self.players {
            report.fact("players", players);
        }
        let LogColumns { player, world, level, attempts, wins, losses, event, .. } = &self.columns;
        report.fact(
            "columns",
            [player, world, level, attempts, wins, losses, event]
                .into_iter()
                .flatten()
                .unique()
                .join(", "),
        );
        self.warn(report);
        let columns = [
            "level",
            "players",
            "attempts",
            "wins",
            "pass ‰",
            "low",
            "high",
            "tries/win",
            "players' mean ‰",
            "got through",
            "last seen",
        ];
        let mut table = Table::new("levels", "Levels", columns);
        for level in &self.levels {
            let tries = (level.wins > 0)
                .then(|| Datum::decimal(level.attempts as f64 / level.wins as f64, 1));
            let label = match &level.level {
                LevelId::Number(_) => Datum::number(&level.name),
                LevelId::Name(name) => name.as_str().into(),
            };
            table.row([
                label,
                level.players.into(),
                level.attempts.into(),
                level.wins.into(),
                level.pass_permille.into(),
                level.low_permille.into(),
                level.high_permille.into(),
                tries.into(),
                level.player_mean_permille.into(),
                level.passed.into(),
                level.last_seen.into(),
            ]);
        }
        report.chart(chart(&self.levels, self.players.is_some()));
        report.table(table.without_empty_columns());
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
