//! The kind `prestige`: when to reset, and what each run gains.

use super::players::Work;
use super::times::{Span, cell, millis};
use super::tuning::{Tuning, relative};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::play::KnobKeys;
use crate::study::Study;
use permille_calibration::Target;
use permille_config::{Fault, Int, Within};
use permille_idle::{Economy, EconomyConfig, Limits, Player, Reset};
use permille_math::Ratio;
use permille_report::{Axis, Chart, Datum, Series, Table};
use permille_sim::{Measure, ModelError, Reading};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

const SPEED_UP: &str = "speedUp";

/// Finds the best time to reset an idle economy, run after run.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Resets {
    /// The rules, with `prestige`.
    economy: EconomyConfig,
    /// Who plays.
    player: Player,
    /// How many runs to play: 8 unless set.
    #[serde(default)]
    runs: Int<1, 60, 8>,
    /// The shortest run that the player will make: a minute unless set.
    shortest: Option<Span>,
    /// The longest that one run may last: 30 days unless set.
    time: Option<Span>,
    /// Tunes the economy first.
    tune: Option<PrestigeTuning>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct PrestigeTuning {
    /// The geometric mean of the runs' speed-ups that is wanted.
    speed_up: Ratio,
    /// The share of that by which it may miss: 5% unless set.
    relative_tolerance: Option<Ratio>,
    /// The share of it by which each single run may miss: any unless set.
    run_tolerance: Option<Ratio>,
    /// What may be tuned, such as `prestige.coefficient`.
    knobs: Vec<KnobKeys>,
    /// The most settings to read.
    #[serde(default)]
    max_settings: Int<1, 1_000_000, 1000>,
}

impl Resets {
    fn play(&self, economy: &Economy, work: &Work<'_>) -> Result<Vec<Reset>, ModelError> {
        let limits = Limits::until(self.time.unwrap_or(Span::days(30)).whole_seconds());
        let shortest = self.shortest.map_or(60.min(limits.seconds), Span::whole_seconds);
        if shortest > limits.seconds {
            return Err(Fault::at("shortest", "this is longer than `time`").into());
        }
        let resets =
            economy.resets(&self.player, self.runs.u32(), shortest, limits).within("economy")?;
        work.add(resets.iter().map(|reset| reset.steps).sum()).map(|()| resets)
    }

    /// The mean speed-up, and each run's under its number.
    fn reading(&self, resets: &[Reset]) -> Reading {
        let mean = Reading::of(SPEED_UP, Measure::exact(self.mean_speed_up(resets)));
        (0..self.runs.usize()).fold(mean, |reading, run| {
            reading.with(
                run.to_string(),
                Measure::exact(resets.get(run).map_or(1.0, |reset| reset.speed_up)),
            )
        })
    }

    /// A run that gains nothing counts as a speed-up of 1.
    fn mean_speed_up(&self, resets: &[Reset]) -> f64 {
        let root =
            |reset: &Reset| permille_idle::Big::from_f64(reset.speed_up)?.root(self.runs.u32());
        resets.iter().map(|reset| root(reset).map_or(f64::INFINITY, |root| root.to_f64())).product()
    }
}

impl Question for Resets {
    const KIND: &'static str = "prestige";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let mut economy = Economy::new(self.economy.clone()).within("economy")?;
        economy.first_offers(&self.player).within("player")?;
        if economy.prestige().is_none() {
            return Err(Fault::at("economy", "the key `prestige` is missing").into());
        }
        let (work, mut report) = (Work::new(study), study.report("Prestige"));
        let (mut result, mut yes) = (json!({}), true);
        if let Some(tune) = &self.tune {
            if tune.speed_up <= Ratio::ONE {
                return Err(Fault::at("tune.speedUp", "a speed-up must be above 1").into());
            }
            let tolerance = relative(tune.speed_up, tune.relative_tolerance)
                .within("tune.relativeTolerance")?;
            let mut targets = vec![Target::new(SPEED_UP, tune.speed_up, tolerance)];
            if tune.run_tolerance.is_some() {
                let each =
                    relative(tune.speed_up, tune.run_tolerance).within("tune.runTolerance")?;
                targets.extend(
                    (0..self.runs.u32())
                        .map(|run| Target::new(run.to_string(), tune.speed_up, each)),
                );
            }
            let tuning = Tuning::search(
                &economy,
                ("tune.knobs", &tune.knobs),
                &targets,
                tune.max_settings.u64(),
                &work,
                |economy| Ok(self.reading(&self.play(economy, &work)?)),
            )?;
            (result, yes, economy) =
                (tuning.describe(&mut report), tuning.is_hit(), tuning.economy);
        }

        let resets = self.play(&economy, &work)?;
        if resets.len() < self.runs.usize() {
            report
                .warn(format_args!("run {} gains no point in the time allowed", resets.len() + 1));
        }
        let columns = ["run", "reset after", "earned", "points", "multiplier", "speed-up"];
        let (mut table, mut runs) = (Table::new("runs", "Runs", columns), Vec::new());
        for (run, reset) in (1..).zip(&resets) {
            let [earned, points, multiplier] = [reset.earned, reset.points, reset.multiplier]
                .map(|sum| Datum::number(sum.short()));
            table.row([
                Datum::number(run),
                cell(Some(reset.seconds)),
                earned,
                points,
                multiplier,
                Datum::decimal(reset.speed_up, 2),
            ]);
            runs.push(json!({
                "run": run,
                "seconds": millis(reset.seconds),
                "earned": reset.earned,
                "points": reset.points,
                "multiplier": reset.multiplier,
                "speedUp": millis(reset.speed_up),
            }));
        }
        let mean = self.mean_speed_up(&resets);
        (result["meanSpeedUp"], result["runs"]) =
            (millis((!runs.is_empty()).then_some(mean)), runs.into());
        let by_run = |of: fn(&Reset) -> f64| {
            (1..).zip(&resets).map(move |(run, reset)| (f64::from(run), of(reset)))
        };
        let chart =
            Chart::new("runs", "Each run against the next", Axis::new("run"), Axis::time("time"))
                .with(Series::line("best time to reset", by_run(|reset| reset.seconds)))
                .with(Series::line(
                    "time for the next run to earn as much",
                    by_run(|reset| reset.seconds / reset.speed_up),
                ));
        report.fact("mean speed-up", format_args!("{mean:.2}")).table(table).chart(chart);
        Ok(Answer::new(result, report).yes_if(yes))
    }
}
