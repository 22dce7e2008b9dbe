//! A fit, for people.

use super::{FitResult, FittedLevel, FittedRegression};
use itertools::Itertools;
use permille_math::Permille;
use permille_report::{Axis, Chart, Color, Datum, Report, Series, Table};
use permille_study::{PlayerKeys, StudyResult};

const SURPRISES: usize = 10;
/// A longer table of levels is left to the files.
const MAX_PRINTED: usize = 60;

fn human(level: &FittedLevel) -> Option<f64> {
    Some(level.human_permille?.value().to_f64())
}

impl StudyResult for FitResult {
    fn title(&self) -> String {
        if self.regime.is_some() { "Bots fitted to people" } else { "Features fitted to people" }
            .to_owned()
    }

    fn is_work(&self) -> bool {
        true
    }

    fn report(&self, report: &mut Report) {
        let Self { left_out_error_permille: error, mean_guess_error_permille: guess, .. } = self;
        if let Some(map) = &self.human_map {
            report.chart(map_chart(map, &self.levels));
        }
        if let Some(regime) = &self.regime {
            report.fact("players", regime.players_text());
        }
        report.fact(
            "mean error",
            format_args!(
                "{error}‰ on levels left out of the fit, {}‰ on those in it",
                self.error_permille
            ),
        );
        report.fact("guessing the mean", format_args!("{guess}‰"));
        if let Some(regime) = &self.regime {
            report
                .fact("trials", format_args!("{} for each level and bot", self.trials))
                .fact("seed", &regime.seed);
        }
        if !self.beats_mean {
            report.warn(format_args!("the fit is no better than guessing the mean, as far as these levels can show ({error}‰ of error against {guess}‰), so do not tune with it"));
        }
        report
            .chart(by_level(&self.levels))
            .chart(against_people(&self.levels))
            .table(self.table())
            .table(surprises(&self.levels));
        if let Some(regression) = &self.regression {
            let ranged = self
                .levels
                .iter()
                .filter_map(|level| {
                    Some(
                        (level.low_permille? as f64..=level.high_permille? as f64)
                            .contains(&human(level)?),
                    )
                })
                .collect_vec();
            report.fact(
                "intervals",
                format_args!(
                    "hold {} of the {} levels that were played",
                    ranged.iter().filter(|&&holds| holds).count(),
                    ranged.len()
                ),
            );
            report.table(effects(regression));
        }
    }
}

impl FitResult {
    fn table(&self) -> Table {
        let bots = match self.human_map {
            Some(_) => vec!["bots".to_owned()],
            None => self.players.iter().map(PlayerKeys::label).collect(),
        };
        let left_out = if self.regression.is_some() { "predicted" } else { "left out" };
        let columns =
            ["level", "name", "type", "target", "±", "people", "fitted", left_out, "low", "high"]
                .map(str::to_owned);
        let mut table = Table::new("levels", "Pass rates, ‰", columns.into_iter().chain(bots));
        for level in &self.levels {
            let cells = [
                level.index.into(),
                level.name.clone().into(),
                level.r#type.clone().into(),
                level.target_permille.map(Datum::number).into(),
                level.tolerance_permille.map(Datum::number).into(),
                level.human_permille.map(Datum::number).into(),
                level.fitted_permille.into(),
                level.left_out_permille.into(),
                level.low_permille.into(),
                level.high_permille.into(),
            ];
            table.row(cells.into_iter().chain(level.bot_permille.iter().map(|&rate| rate.into())));
        }
        let table = table.without_empty_columns();
        if self.levels.len() > MAX_PRINTED && self.regression.is_some() {
            table.files_only()
        } else {
            table
        }
    }
}

fn surprises(levels: &[FittedLevel]) -> Table {
    let missed = levels
        .iter()
        .filter_map(|level| Some((level, human(level)? - level.left_out_permille as f64)));
    let mut table = Table::new(
        "surprises",
        "The levels that surprise most, ‰",
        ["level", "name", "people", "predicted", "surprise"],
    );
    for (level, miss) in missed
        .sorted_by(|a, b| b.1.abs().total_cmp(&a.1.abs()))
        .take(SURPRISES.min(levels.len().div_ceil(4)))
    {
        table.row([
            level.index.into(),
            level.name.clone().into(),
            level.human_permille.map(Datum::number).into(),
            level.left_out_permille.into(),
            Datum::decimal(miss, 0),
        ]);
    }
    table.without_empty_columns()
}

fn effects(regression: &FittedRegression) -> Table {
    let mut table = Table::new(
        "features",
        "What a standard deviation more of each feature adds to the logit",
        ["feature", "effect"],
    );
    let effects = regression
        .features
        .iter()
        .zip(regression.model.effects())
        .filter(|(_, effect)| **effect != 0.0);
    for (name, &effect) in effects.sorted_by(|a, b| b.1.abs().total_cmp(&a.1.abs())) {
        table.row([name.as_str().into(), Datum::decimal(effect, 3)]);
    }
    table
}

fn by_level(levels: &[FittedLevel]) -> Chart {
    let people = levels.iter().filter_map(|level| Some((level.index as f64, human(level)?)));
    let predicted = levels.iter().map(|level| (level.index as f64, 1000.0 * level.left_out));
    Chart::new(
        "fit",
        "People's pass rates, and the fit's guess at each unseen",
        Axis::new("level"),
        Axis::new("pass rate, ‰").including(0.0),
    )
    .with(Series::line("people", people))
    .with(Series::dots("predicted, with the level left out", predicted).with_color(Color::INK))
}

fn against_people(levels: &[FittedLevel]) -> Chart {
    let points = levels.iter().filter_map(|level| Some((1000.0 * level.left_out, human(level)?)));
    Chart::new(
        "predicted",
        "Predicted against real, on levels left out of the fit",
        Axis::new("predicted, ‰"),
        Axis::new("people, ‰"),
    )
    .with(
        Series::line("a perfect prediction", [(0.0, 0.0), (1000.0, 1000.0)])
            .with_color(Color::GREY),
    )
    .with(Series::dots("levels", points).with_color(Color::series(0)))
}

fn map_chart(map: &[[Permille; 2]], levels: &[FittedLevel]) -> Chart {
    let own = map.iter().map(|pair| pair.map(|rate| 1000.0 * rate.share().to_f64()).into());
    Chart::new(
        "map",
        "From the bots' pass rate to people's",
        Axis::new("bots, ‰"),
        Axis::new("people, ‰"),
    )
    .with(Series::line("map", [(0.0, 0.0)].into_iter().chain(own).chain([(1000.0, 1000.0)])))
    .with(
        Series::dots(
            "levels",
            levels.iter().filter_map(|level| Some((1000.0 * level.first_bot, human(level)?))),
        )
        .with_color(Color::INK),
    )
}
