use crate::campaign::flow;
use itertools::Itertools;
use permille_calibration::{Curve, CurveConfig, CurveLevel, Flow};
use permille_math::Permille;
use permille_report::Report;
use permille_report::{Axis, Chart, Color, Series, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// The keys of a `curve` study.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct CurveStudy(CurveConfig);

impl JsonSchema for CurveStudy {
    fn schema_name() -> Cow<'static, str> {
        CurveConfig::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        CurveConfig::json_schema(generator)
    }
}

/// A campaign of levels along a difficulty curve.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CurveResult {
    /// The seed of the jitter.
    pub seed: String,
    /// Each level.
    pub levels: Vec<CurveLevel>,
    /// How the campaign feels.
    pub flow: Flow,
    #[serde(skip)]
    curve: Curve,
}

impl StudyKind for CurveStudy {
    const NAME: &'static str = "curve";

    type Result = CurveResult;

    fn solve(self, study: &Study<'_>) -> Result<CurveResult, Failure> {
        let curve = Curve::new(self.0)?;
        let levels = curve.levels(study.seed());
        let rates = levels
            .iter()
            .map(|level| (Permille::clamped(level.modeled_pass as u32), None))
            .collect_vec();
        let flow = Flow::read(&rates, curve.flow())?;
        Ok(CurveResult { seed: study.seed().to_string(), levels, flow, curve })
    }
}

impl StudyResult for CurveResult {
    fn title(&self) -> String {
        self.curve
            .name()
            .map_or("Difficulty curve".to_owned(), |name| format!("Difficulty curve of {name}"))
    }

    fn report(&self, report: &mut Report) {
        let Self { seed, levels, flow, curve } = self;
        let within = levels.iter().filter(|level| level.in_tolerance).count();
        report.fact(
            "within tolerance",
            format_args!("{within} of {} (±{}‰)", levels.len(), curve.tolerance()),
        );
        report.fact("seed", seed);
        let line = levels.iter().map(|level| Permille::clamped(level.target_pass as u32).share());
        flow::warn_of_per_cents(report, "target", line);
        for warning in curve.warnings(levels) {
            report.warn(warning);
        }
        let column = |pick: fn(&CurveLevel) -> i64| {
            levels.iter().map(move |level| (level.index.into(), pick(level) as f64))
        };
        let band = column(|level| level.target_jitter)
            .map(|(_, y)| (y - curve.tolerance() as f64, y + curve.tolerance() as f64));
        report.chart(
            Chart::new(
                "pass",
                "Target and modelled pass rate",
                Axis::new("level"),
                Axis::new("pass rate, ‰"),
            )
            .with(
                Series::line("target, with tolerance", column(|level| level.target_jitter))
                    .with_ranges(band),
            )
            .with(
                Series::line("before jitter", column(|level| level.target_pass))
                    .with_color(Color::GREY),
            )
            .with(
                Series::dots("modelled", column(|level| level.modeled_pass))
                    .with_color(Color::series(1)),
            ),
        );
        report.chart(
            Chart::new(
                "difficulty",
                "Ability and difficulty",
                Axis::new("level"),
                Axis::new("points"),
            )
            .with(Series::line("ability", column(|level| level.ability)))
            .with(Series::line("difficulty", column(|level| level.difficulty))),
        );
        let columns = [
            "level",
            "ability",
            "line ‰",
            "jitter",
            "target ‰",
            "difficulty",
            "modelled ‰",
            "off line",
            "within",
            "feel",
        ];
        let mut table = Table::new("levels", "Levels", columns);
        for (l, &feel) in levels.iter().zip(&flow.feels) {
            let numbers = [
                l.index.into(),
                l.ability,
                l.target_pass,
                l.jitter,
                l.target_jitter,
                l.difficulty,
                l.modeled_pass,
                l.line_error,
            ];
            table.row(
                numbers
                    .map(Into::into)
                    .into_iter()
                    .chain([l.in_tolerance.into(), flow::word(feel).into()]),
            );
        }
        flow::describe(report.table(table), flow);
    }
}
