//! The result of playing each level of a campaign as it is written.

use super::Simulate;
use crate::campaign::{
    CheckedLevel, FurtherResult, Judgement, Level, LevelAim, MAX_DETAILED_LEVELS, MAX_PICTURES,
    Plotted, Quantity, describe_levels, flow, gallery, play_until_judged, survivors, targets_chart,
    title, worst_goal,
};
use itertools::Itertools;
use permille_calibration::{Budget, Flow, Survivors};
use permille_config::{Fault, Within};
use permille_math::Permille;
use permille_report::{Datum, Picture, Report, Table};
use permille_study::{Failure, MeanEstimate, Measured, PackedGame, RegimeSummary, Study};
use schemars::JsonSchema;
use serde::Serialize;

/// The most levels that each get a warning of one sort. The table has them all.
const MAX_WARNINGS: usize = 20;

/// How each level of a campaign goes as it is written.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SimulatedLevels {
    /// What the targets are for.
    pub measure: String,
    /// How many levels meet their targets.
    pub hits: usize,
    /// How many are shown to miss them.
    pub misses: usize,
    /// The trials of all levels.
    pub trials_total: u64,
    /// The conditions under which the figures hold.
    pub regime: RegimeSummary,
    /// Each level.
    pub levels: Vec<SimulatedLevel>,
    /// How the campaign feels.
    pub flow: Flow,
    /// Who is left after each level, if players retry.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub survivors: Vec<Survivors>,
    #[serde(skip)]
    openings: Vec<Picture>,
}

/// How one level goes as it is written.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SimulatedLevel {
    /// Its place, name and target.
    #[serde(flatten)]
    pub aim: LevelAim,
    /// Whether it meets its targets, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Judgement>,
    /// The study's measure, if that is a percentile, a share or attempts per win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Box<MeanEstimate>>,
    /// Its further targets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub also: Option<Vec<FurtherResult>>,
    /// The counts, the pass rate and the means.
    #[serde(flatten)]
    pub measured: Measured,
    /// The game, with its defaults filled in.
    pub game: PackedGame,
    /// The study's measure and the ends of its interval.
    #[serde(skip)]
    figures: [f64; 3],
}

impl SimulatedLevels {
    pub(super) fn play(
        keys: &Simulate,
        levels: &[Level],
        study: &Study<'_>,
    ) -> Result<Self, Failure> {
        let quantity = Quantity::of(keys.measure.as_deref());
        let thresholds = keys.flow.unwrap_or_default();
        thresholds.bounds().within("flow")?;
        // Every level is checked before any is played. They are built again in turn, since all would fill memory.
        let regime = keys.level_game(study, 0, &levels[0])?.setup().summary();
        for (at, level) in levels.iter().enumerate().skip(1) {
            keys.level_game(study, at, level)?;
        }
        survivors::cohort(&regime, keys.habits.as_ref())?;
        let (first, total) = (keys.first_trial.u64(), levels.len() as u64);
        let (mut played, mut openings, mut intervals) =
            (Vec::with_capacity(levels.len()), Vec::new(), Vec::new());
        for (at, level) in levels.iter().enumerate() {
            study.progress("levels", at as u64, total)?;
            let (game, targets) = (keys.level_game(study, at, level)?, level.targets(quantity)?);
            if quantity != Quantity::Pass || !level.also.is_empty() {
                level.check_measures(
                    quantity,
                    &game.play(study.host(), first..first + 1, |_| Ok(()))?,
                    &format!("levels.{at}"),
                )?;
            }
            let reading = match keys.trials {
                Some(count) => {
                    game.play(study.host(), keys.trial_range(count.u64()), |_| Ok(()))?
                }
                None => play_until_judged(
                    &|trials| game.play(study.host(), trials, |_| Ok(())),
                    &targets,
                    first,
                    Budget::default().rarest,
                )?,
            };
            let tally = reading.tally().ok_or_else(|| Fault::new("the host returned no tally"))?;
            let mut measured = Measured::new(&game, tally, first);
            if levels.len() > MAX_DETAILED_LEVELS {
                measured.drop_details();
            }
            let aim = LevelAim::new(at, level, quantity);
            if at < MAX_PICTURES {
                openings.extend(game.picture(first).map(|picture| picture.titled(&title(&aim))));
            }
            // A game that can be worked out is judged on that, and not on the luck of these trials.
            let has_all = |exact: &permille_sim::Reading| {
                targets.iter().all(|target| exact.measure(target.measure()).is_ok())
                    && exact.measure(quantity.measure()).is_ok()
            };
            let exact = (!targets.is_empty()).then(|| game.exact()).flatten().filter(has_all);
            measured.exact = exact.as_ref().map(permille_study::ExactValue::all);
            let judged = exact.as_ref().unwrap_or(&reading);
            let figures = quantity.figures(&judged.measure(quantity.measure())?);
            intervals.push(tally.pass().interval());
            played.push(SimulatedLevel {
                aim,
                verdict: Judgement::of(&targets, judged)?,
                value: quantity.is_derived().then(|| Box::new(MeanEstimate::of(figures))),
                also: FurtherResult::all(level, judged)?,
                measured,
                game: game.setup().game().into(),
                figures,
            });
        }
        study.progress("levels", total, total)?;
        let count = |verdict| played.iter().filter(|level| level.verdict == Some(verdict)).count();
        let rates = played.iter().map(|level| {
            (Permille::clamped(level.measured.pass_permille as u32), level.aim.r#type.as_deref())
        });
        Ok(Self {
            measure: quantity.name().to_owned(),
            hits: count(Judgement::Hit),
            misses: count(Judgement::Miss),
            trials_total: played.iter().map(|level| level.measured.trials).sum(),
            survivors: survivors::of_campaign(
                &regime,
                keys.habits.as_ref(),
                played.iter().map(|level| &level.measured),
            )?,
            regime,
            flow: Flow::read_measured(&rates.collect_vec(), &intervals, thresholds)?,
            levels: played,
            openings,
        })
    }

    fn quantity(&self) -> Quantity<'_> {
        Quantity::of(Some(&self.measure))
    }

    pub(super) fn checked(&self) -> Vec<CheckedLevel> {
        let checked = |level: &SimulatedLevel| {
            Some(CheckedLevel::new(&level.aim, self.quantity(), level.figures, level.verdict?))
        };
        self.levels.iter().filter_map(checked).collect()
    }

    pub(super) fn report(&self, report: &mut Report) {
        let Self { hits, misses, levels, regime, .. } = self;
        let judged = levels.iter().filter(|level| level.verdict.is_some()).count();
        report.fact("levels", levels.len());
        if judged > 0 {
            report.fact(
                "verdicts",
                format_args!("{hits} hit, {misses} missed, {} undecided", judged - hits - misses),
            );
        }
        report.fact(
            "trials",
            format_args!(
                "{} ({} a level)",
                self.trials_total,
                self.trials_total / levels.len() as u64
            ),
        );
        report.fact("players", regime.players_text()).fact("seed", &regime.seed);
        self.warn(report);
        let plotted = levels.iter().map(|level| Plotted {
            aim: &level.aim,
            figures: level.figures,
            is_off_target: level.verdict == Some(Judgement::Miss),
        });
        report
            .chart(targets_chart(
                self.quantity(),
                &plotted.collect_vec(),
                ["measured, with 95% interval", "missed"],
            ))
            .table(self.table());
        if levels[0].measured.milestones.is_some() {
            return;
        }
        flow::describe(report, &self.flow);
        survivors::describe(report, &self.survivors, &regime.labels(), &[]);
        gallery(report, "boards", "Opening positions", &self.openings, levels.len());
        describe_levels(
            report,
            regime,
            &levels.iter().map(|level| (&level.aim, &level.measured)).collect_vec(),
        );
    }

    fn warn(&self, report: &mut Report) {
        let (quantity, suffix) = (self.quantity(), self.quantity().suffix().trim());
        let with = |verdict| self.levels.iter().filter(move |level| level.verdict == Some(verdict));
        for level in with(Judgement::Miss).take(MAX_WARNINGS) {
            let own = level.aim.aim().map(|aim| {
                format!(
                    "{}{suffix} for a target of {:#}{suffix}",
                    quantity.text(level.figures[0]),
                    quantity.scale(aim.target)
                )
            });
            let further = level.also.iter().flatten().map(|also| {
                format!(
                    "{:.2} {} for a target of {:#}",
                    also.measured.figures()[0],
                    also.measure,
                    also.target
                )
            });
            report.warn(format_args!(
                "level {} misses: it gives {}",
                level.aim.index,
                own.into_iter().chain(further).join(", and ")
            ));
        }
        if self.misses > MAX_WARNINGS {
            report.warn(format_args!("{} more levels miss", self.misses - MAX_WARNINGS));
        }
        if let Some(first) = with(Judgement::Undecided).next() {
            report.warn(format_args!("{} of the levels cannot be judged, the first being level {}: an interval crosses the edge of the tolerance, so raise `trials`; or attempts were cut short", with(Judgement::Undecided).count(), first.aim.index));
        }
        let unjudged = self.levels.iter().filter(|level| level.verdict.is_none()).collect_vec();
        if let Some(first) = unjudged.first().filter(|_| unjudged.len() < self.levels.len()) {
            report.warn(format_args!(
                "{} of the levels have no target, so nothing guards them; the first is level {}",
                unjudged.len(),
                first.aim.index
            ));
        }
        let cut_short =
            |level: &SimulatedLevel| Some((level.aim.index, level.measured.cut_short_text()?));
        for (index, warning) in self.levels.iter().filter_map(cut_short).take(MAX_WARNINGS) {
            report.warn(format_args!("level {index}: {warning}"));
        }
    }

    fn table(&self) -> Table {
        let quantity = self.quantity();
        let further = self
            .levels
            .iter()
            .flat_map(|level| level.also.iter().flatten())
            .map(|also| also.measure.as_str())
            .unique()
            .collect_vec();
        let [target, measured] =
            ["target", "measured"].map(|name| format!("{name}{}", quantity.suffix()));
        let columns = [
            &["level", "name", "type", &target, "±", &measured, "low", "high"][..],
            &further,
            &["tries/win", "progress ‰", "feel", "verdict", "loses on"],
        ];
        let mut table = Table::new("levels", "Levels", columns.concat());
        for (level @ SimulatedLevel { aim, measured, .. }, &feel) in
            self.levels.iter().zip(&self.flow.feels)
        {
            let mut row =
                vec![aim.index.into(), aim.name.as_deref().into(), aim.r#type.as_deref().into()];
            row.extend(quantity.aim_cells(aim.aim()));
            row.extend(quantity.cells(level.figures));
            let further_cell = |name: &&str| {
                level
                    .also
                    .iter()
                    .flatten()
                    .find(|also| also.measure == *name)
                    .map(|also| Datum::number(Quantity::Plain("").text(also.measured.figures()[0])))
                    .into()
            };
            row.extend(further.iter().map(further_cell));
            let tries = measured
                .attempts
                .filter(|_| measured.wins > 0)
                .map(|attempts| Datum::decimal(attempts as f64 / measured.wins as f64, 1));
            let is_level = measured.milestones.is_none();
            row.extend([
                tries.filter(|_| is_level).into(),
                measured.progress_permille.filter(|_| is_level).into(),
                is_level.then(|| flow::word(feel)).into(),
                level.verdict.map(Judgement::word).into(),
                worst_goal(measured),
            ]);
            table.row(row);
        }
        table.without_empty_columns()
    }
}
