//! The kind `record`: a game in the GCG format, scored afresh.

use itertools::Itertools;
use permille_config::{Fault, Within};
use permille_report::Report;
use permille_report::{Axis, Chart, Picture, Series, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use permille_words::tiles::{Record, RecordLine, RecordTurn, TileGameConfig};
use schemars::JsonSchema;
use serde::Deserialize;
use serde::Serialize;

/// Checks every score and running total in the record of a tile game.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GameRecord {
    /// A GCG file.
    file: Option<String>,
    /// Or its lines.
    lines: Option<Vec<String>>,
    /// The tiles, board and bonus: the classic ones unless set.
    #[serde(default)]
    tiles: TileGameConfig,
}

impl GameRecord {
    fn read(&self, study: &Study<'_>) -> Result<Record, Failure> {
        let (name, text) = match (&self.file, &self.lines) {
            (Some(path), None) => {
                (path.as_str(), study.decode(path, &study.host().read(path).within("file")?)?)
            }
            (None, Some(lines)) => ("lines", lines.join("\n")),
            _ => return Err(Fault::new("give one of `file` and `lines`").into()),
        };
        Record::parse(name, &text, &self.tiles).map_err(|error| {
            match (error.line(), error.fault().clone()) {
                (_, fault) if !fault.path().is_empty() => fault.within("tiles").into(),
                (line, fault) if self.file.is_none() => {
                    fault.within(line.map_or(0, |line| line - 1)).within("lines").into()
                }
                _ => error.into(),
            }
        })
    }
}

impl StudyKind for GameRecord {
    const NAME: &'static str = "record";

    type Result = RecordResult;

    fn solve(self, study: &Study<'_>) -> Result<RecordResult, Failure> {
        let Record { lines, board, layout, bag, warnings, .. } = self.read(study)?;
        // A score that differs under rules which the record does not claim is no mistake of its own.
        if let (Some(warning), false) = (warnings.first(), lines.iter().all(agrees)) {
            return Err(Fault::new(format_args!("the scores cannot be checked: {warning}")).into());
        }
        warnings.iter().for_each(|warning| study.warn(warning));
        let (plays, other_turns) =
            lines.iter().cloned().partition(|line| line.turn == RecordTurn::Placement);
        let board = super::games::draw("The final board", &layout, &bag, &board);
        Ok(RecordResult { agrees: lines.iter().all(agrees), plays, other_turns, lines, board })
    }
}

/// A game record, scored afresh.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RecordResult {
    /// Whether every score and running total is right.
    pub agrees: bool,
    /// Each placement.
    pub plays: Vec<RecordLine>,
    /// Each other turn.
    pub other_turns: Vec<RecordLine>,
    #[serde(skip)]
    lines: Vec<RecordLine>,
    #[serde(skip)]
    board: Picture,
}

fn agrees(line: &RecordLine) -> bool {
    line.recorded == line.computed && line.recorded_total == line.computed_total
}

impl StudyResult for RecordResult {
    fn title(&self) -> String {
        "Game record".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let lines = &self.lines;
        let mut table = Table::new(
            "turns",
            "Turns",
            ["line", "player", "move", "recorded", "computed", "total", "computed total", "agrees"],
        );
        for line in lines {
            let scores = [line.recorded, line.computed, line.recorded_total, line.computed_total]
                .map(Into::into);
            table.row(
                [line.line.into(), line.player.as_str().into(), line.text.as_str().into()]
                    .into_iter()
                    .chain(scores)
                    .chain([agrees(line).into()]),
            );
        }
        report.fact(
            "agree",
            format_args!(
                "{} of {} turns",
                lines.iter().filter(|line| agrees(line)).count(),
                lines.len()
            ),
        );
        let mut chart = Chart::new(
            "totals",
            "Running totals",
            Axis::new("turn"),
            Axis::new("points").including(0.0),
        );
        for player in lines.iter().map(|line| &line.player).unique().take(8) {
            let own = (1..).zip(lines).filter(|(_, line)| line.player == *player);
            chart = chart.with(Series::steps(
                player,
                own.clone().map(|(turn, line)| (f64::from(turn), line.computed_total as f64)),
            ));
            report.fact(player, own.last().map_or(0, |(_, line)| line.computed_total));
        }
        let wrong = lines.iter().find(|line| !agrees(line));
        if let Some(line) = wrong {
            report.warn(format_args!("the first difference is at line {}", line.line));
        }
        report.picture(self.board.clone()).chart(chart).table(table);
    }

    fn is_yes(&self) -> bool {
        self.agrees
    }
}
