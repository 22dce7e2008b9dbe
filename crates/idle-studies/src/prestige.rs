//! The kind `prestige`: when to reset, and what each run gains.

use super::players::Work;
use super::times::{Span, cell, millis};
use super::tuning::{TunedEconomy, Tuning, relative};
use permille_calibration::KnobConfig;
use permille_calibration::Target;
use permille_config::{Fault, Int, Within};
use permille_idle::{Big, Economy, EconomyConfig, Limits, Player, Reset};
use permille_math::Ratio;
use permille_report::Report;
use permille_report::{Axis, Chart, Datum, Series, Table};
use permille_sim::{Measure, ModelError, Reading};
use permille_study::{Failure, GateDetails, Study, StudyKind, StudyResult};
use schemars::JsonSchema;
use serde::Deserialize;
use serde::Serialize;

const SPEED_UP: &str = "speedUp";

/// Finds the best time to reset an idle economy, run after run.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PrestigeStudy {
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
    knobs: Vec<KnobConfig>,
    /// The most settings to read.
    #[serde(default)]
    max_settings: Int<1, 1_000_000, 1000>,
}

impl PrestigeStudy {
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
        // A run that never ends has no speed-up, so no setting with one may be a hit.
        let is_whole = resets.len() == self.runs.usize();
        let mean = Reading::of(
            SPEED_UP,
            Measure::exact(if is_whole { mean_speed_up(resets) } else { 0.0 }),
        );
        (0..self.runs.usize()).fold(mean, |reading, run| {
            reading.with(
                run.to_string(),
                Measure::exact(resets.get(run).map_or(0.0, |reset| reset.speed_up)),
            )
        })
    }
}

fn mean_speed_up(resets: &[Reset]) -> f64 {
    let root = |reset: &Reset| Big::from_f64(reset.speed_up)?.root(resets.len() as u32);
    resets.iter().map(|reset| root(reset).map_or(f64::INFINITY, |root| root.to_f64())).product()
}

impl StudyKind for PrestigeStudy {
    const NAME: &'static str = "prestige";

    type Result = PrestigeResult;

    fn solve(self, study: &Study<'_>) -> Result<PrestigeResult, Failure> {
        let mut economy = Economy::new(self.economy.clone()).within("economy")?;
        economy.first_offers(&self.player).within("player")?;
        if economy.prestige().is_none() {
            return Err(Fault::at("economy", "the key `prestige` is missing").into());
        }
        let work = Work::new(study);
        let mut tuned = None;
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
                ("tune.", &tune.knobs),
                &targets,
                tune.max_settings.u64(),
                &work,
                |economy| Ok(self.reading(&self.play(economy, &work)?)),
            )?;
            tuned = Some(tuning.result);
            economy = tuning.economy;
        }

        let resets = self.play(&economy, &work)?;
        let mean = mean_speed_up(&resets);
        let runs = (1..).zip(&resets).map(|(run, reset)| PrestigeRun {
            run,
            seconds: millis(reset.seconds),
            earned: reset.earned,
            points: reset.points,
            multiplier: reset.multiplier,
            speed_up: millis(reset.speed_up),
        });
        Ok(PrestigeResult {
            tuned,
            mean_speed_up: (resets.len() == self.runs.usize()).then(|| millis(mean)),
            runs: runs.collect(),
            wanted: self.runs.usize(),
            resets,
            mean,
        })
    }
}

/// When to reset, and what each run gains.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PrestigeResult {
    /// The setting, if the study tunes the economy.
    #[serde(flatten)]
    pub tuned: Option<TunedEconomy>,
    /// The geometric mean of the runs' speed-ups, if every run gains a point.
    pub mean_speed_up: Option<f64>,
    /// Each run that gains a point.
    pub runs: Vec<PrestigeRun>,
    #[serde(skip)]
    wanted: usize,
    /// The runs before rounding.
    #[serde(skip)]
    resets: Vec<Reset>,
    #[serde(skip)]
    mean: f64,
}

/// One run, to its best time to reset.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PrestigeRun {
    /// Its number, from 1.
    pub run: u32,
    /// How long it lasts.
    pub seconds: f64,
    /// What it earns.
    pub earned: Big,
    /// The points held after it.
    pub points: Big,
    /// What they multiply income by.
    pub multiplier: Big,
    /// How many times faster the next run earns as much.
    pub speed_up: f64,
}

impl StudyResult for PrestigeResult {
    fn title(&self) -> String {
        "Prestige".to_owned()
    }

    fn is_work(&self) -> bool {
        self.tuned.is_some()
    }

    fn report(&self, report: &mut Report) {
        let Self { resets, mean, .. } = self;
        if let Some(tuned) = &self.tuned {
            tuned.describe(report);
        }
        if resets.len() < self.wanted {
            report
                .warn(format_args!("run {} gains no point in the time allowed", resets.len() + 1));
        }
        let mut table = Table::new(
            "runs",
            "Runs",
            ["run", "reset after", "earned", "points", "multiplier", "speed-up"],
        );
        for (run, reset) in (1..).zip(resets) {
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
        }
        let by_run = |of: fn(&Reset) -> f64| {
            (1..).zip(resets).map(move |(run, reset)| (f64::from(run), of(reset)))
        };
        let chart =
            Chart::new("runs", "Each run against the next", Axis::new("run"), Axis::time("time"))
                .with(Series::line("best time to reset", by_run(|reset| reset.seconds)))
                .with(Series::line(
                    "time for the next run to earn as much",
                    by_run(|reset| reset.seconds / reset.speed_up),
                ));
        let mean = self.mean_speed_up.map_or("not reached".to_owned(), |_| format!("{mean:.2}"));
        report.fact("mean speed-up", mean).table(table).chart(chart);
    }

    fn gate_details(&self) -> Option<GateDetails> {
        Some(self.tuned.as_ref()?.verdict.expectation("verdict"))
    }

    fn is_yes(&self) -> bool {
        self.tuned.as_ref().is_none_or(TunedEconomy::is_hit)
    }
}
