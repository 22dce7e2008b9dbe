use crate::campaign::check_level_count;
use crate::campaign::flow::{describe, warn_of_per_cents, word};
use itertools::Itertools;
use permille_calibration::{Flow, FlowConfig};
use permille_config::Within;
use permille_math::Permille;
use permille_report::{Axis, Chart, Color, Datum, Report, Series, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use schemars::JsonSchema;
use serde::Deserialize;
use serde::Serialize;

/// Reads levels whose pass rates are known for boredom, anxiety, peaks and relief.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct FlowStudy {
    /// The levels, in the order played.
    levels: Vec<RatedLevel>,
    /// The pass rates between which a level is in flow.
    #[serde(default)]
    flow: FlowConfig,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct RatedLevel {
    /// Wins per attempt.
    pass_permille: Permille,
    /// Any tag, such as `boss`.
    r#type: Option<String>,
}

/// How a campaign feels.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FlowResult {
    /// Its shares of bored, flowing and anxious levels, and its peaks.
    pub flow: Flow,
    #[serde(skip)]
    levels: Vec<RatedLevel>,
    #[serde(skip)]
    bounds: (Permille, Permille),
}

impl StudyKind for FlowStudy {
    const NAME: &'static str = "flow";

    type Result = FlowResult;

    fn solve(self, _: &Study<'_>) -> Result<FlowResult, Failure> {
        check_level_count(self.levels.len()).within("levels")?;
        let levels = self
            .levels
            .iter()
            .map(|level| (level.pass_permille, level.r#type.as_deref()))
            .collect_vec();
        let flow = Flow::read(&levels, self.flow).within("flow")?;
        Ok(FlowResult { flow, bounds: self.flow.bounds()?, levels: self.levels })
    }
}

impl StudyResult for FlowResult {
    fn title(&self) -> String {
        "Campaign flow".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let Self { flow, levels, bounds: (low, high) } = self;
        let point = |index: u64, pass: Permille| (index as f64, pass.value().to_f64());
        let y = Axis::new("pass rate, ‰").including(0.0).including(1000.0);
        let chart = Chart::new("flow", "Pass rate by level", Axis::new("level"), y)
            .with(Series::line(
                "pass rate",
                (1..).zip(levels).map(|(index, level)| point(index, level.pass_permille)),
            ))
            .with(Series::dots(
                "peak",
                flow.peaks.iter().map(|peak| point(peak.index, peak.pass_permille)),
            ))
            .with(Series::rule("bored above", high.value().to_f64()))
            .with(Series::rule("anxious below", low.value().to_f64()).with_color(Color::ALERT));
        let mut table = Table::new("levels", "Levels", ["level", "type", "pass ‰", "feel"]);
        for ((index, level), &feel) in (1..).zip(levels).zip(&flow.feels) {
            table.row([
                Datum::number(index),
                level.r#type.as_deref().into(),
                Datum::number(level.pass_permille),
                word(feel).into(),
            ]);
        }

        warn_of_per_cents(report, "rate", levels.iter().map(|level| level.pass_permille.share()));
        describe(report.chart(chart).table(table.without_empty_columns()), flow);
    }
}
