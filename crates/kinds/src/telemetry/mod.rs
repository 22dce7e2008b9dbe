//! The kind `telemetry`: pass rates, skills and habits from real players' attempts.

mod audience;
mod change;
mod report;
mod result;

pub(crate) use audience::Audience;
pub use change::{ChangeVerdict, ShippedChange};
pub use result::{
    LevelId, ObservedHabits, ObservedLevel, ObservedSkill, ObservedVersion, OddRowCounts,
    TelemetryResult,
};

use change::Predictions;
use permille_calibration::{Log, LogColumns, LogOptions};
use permille_config::{Error, Fault, Within};
use permille_study::{Failure, Study, StudyKind};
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
    /// The result.json of the `calibrate` study whose changes have shipped, to hold its predictions against.
    predicted: Option<String>,
}

impl Telemetry {
    /// The log of another kind of study, which gives these keys under `log`.
    pub(crate) fn nested_log(&self, study: &Study<'_>) -> Result<Log, Failure> {
        if self.predicted.is_some() {
            return Err(
                Fault::at("log.predicted", "only a `telemetry` study checks predictions").into()
            );
        }
        self.log(study).map_err(|failure| match failure {
            Failure::Fault(fault) => fault.within("log").into(),
            other => other,
        })
    }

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

impl StudyKind for Telemetry {
    const NAME: &'static str = "telemetry";
    type Result = TelemetryResult;

    fn solve(mut self, study: &Study<'_>) -> Result<TelemetryResult, Failure> {
        if study.version() == 1 {
            // Version 1 pools a level's versions and counts every win, unless it names these columns.
            let LogColumns { version, date, moves_left, moves_used, boosters, bought, .. } =
                &mut self.columns;
            for column in [version, date, moves_left, moves_used, boosters, bought] {
                column.get_or_insert_default();
            }
        }
        let predictions =
            self.predicted.as_deref().map(|file| Predictions::read(study, file)).transpose()?;
        let log = self.log(study)?;
        if predictions.is_some() && log.columns.version.is_none() {
            return Err(Fault::at(
                "predicted",
                "the log has no column of versions, so it cannot show what a change did",
            )
            .with_help("name one with `columns.version`")
            .into());
        }
        let audience = Audience::new(&log, study.seed());
        let result = TelemetryResult::new(
            &log,
            &audience,
            predictions.as_ref(),
            study.seed(),
            self.drop_odd_rows,
        );
        if predictions.is_some() && result.verdicts().next().is_none() {
            return Err(Fault::at(
                "predicted",
                "the log has two versions of none of the levels that were changed",
            )
            .with_help("export attempts from before the change as well as after it")
            .into());
        }
        Ok(result)
    }
}
