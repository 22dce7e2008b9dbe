//! A calibrated campaign.

use super::live::Retuning;
use super::models::{Built, Plan};
use super::{Calibrate, Retune, retunes};
use crate::campaign::{
    AsWritten, FurtherResult, KnobChange, Level, LevelAim, MAX_DETAILED_LEVELS, Quantity, survivors,
};
use crate::people::PeopleForecast;
use itertools::Itertools;
use permille_calibration::{Calibrated, Calibrator, Flow, Reach, Survivors};
use permille_config::{Fault, from_value, path};
use permille_math::{Interval, Permille, Ratio};
use permille_report::{Picture, Report};
use permille_sim::ModelError;
use permille_sim::PASS;
use permille_study::{
    MeanEstimate, Measured, PackedGame, PreparedGame, RegimeSummary, VerdictName, floor_permille,
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

/// The setting of each level, and whether it meets its target.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CalibrateResult {
    /// The version of the search.
    pub method: u32,
    /// What was tuned.
    pub measure: String,
    /// How many levels met their targets.
    pub hits: usize,
    /// The trials that all the searches played.
    pub trials_total: u64,
    /// Verdicts on sampled means assume that no event rarer than one in this many moves them much.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rarest_one_in: Option<u64>,
    /// The conditions under which the figures hold.
    pub regime: RegimeSummary,
    /// Each level.
    pub levels: Vec<CalibratedLevel>,
    /// The live levels that are changed, the most valuable change first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub retunes: Vec<Retune>,
    /// How the campaign feels.
    pub flow: Flow,
    /// Who is left after each level, if players retry.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub survivors: Vec<Survivors>,
    /// How many levels have an opening position worth showing.
    #[serde(skip)]
    pub(crate) boards: usize,
}

/// One level of a calibrated campaign.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CalibratedLevel {
    /// Its place, name and target.
    #[serde(flatten)]
    pub aim: LevelAim,
    /// Whether it met its targets.
    pub verdict: VerdictName,
    /// Why they are out of reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reach>,
    /// Whether every setting was ruled out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exhaustive: Option<bool>,
    /// The study's measure, if that is a percentile, a share or attempts per win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Box<MeanEstimate>>,
    /// What people are predicted to do, if the level is live or the study has a fit or a map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub people: Option<Box<PeopleForecast>>,
    /// The middle strength at which the crowd passes a live level as people do. `measured` is of that crowd.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crowd_middle_permille: Option<u32>,
    /// Its further targets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub also: Option<Vec<FurtherResult>>,
    /// The trials that its search played.
    pub trials_spent: u64,
    /// Each knob's value, by its path.
    pub knobs: Map<String, Value>,
    /// Each knob that is at the end of its range, in words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub at_limits: Vec<String>,
    /// The knobs whose values are not those of the level as written.
    pub changed: Vec<KnobChange>,
    /// What it measures untuned. `check` asks for this, and so does an `expect` that names it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub as_written: Option<Box<AsWritten>>,
    /// The whole game, ready for `simulate`.
    pub game: PackedGame,
    /// How that setting went on fresh trials.
    pub measured: Measured,
    /// The study's measure and the ends of its interval.
    #[serde(skip)]
    pub(crate) tuned: [f64; 3],
    #[serde(skip)]
    pub(crate) pass: [f64; 3],
    #[serde(skip)]
    pub(crate) game_name: String,
    /// For each knob, its path with items given by their names, and whether it scales a group.
    #[serde(skip)]
    pub(crate) knob_names: Vec<(String, bool)>,
    /// False for one of several levels that are only targets for one template.
    #[serde(skip)]
    pub(crate) is_written: bool,
    #[serde(skip)]
    pub(crate) opening: Option<Box<Picture>>,
    /// What an economy says of its players, if it is the study's only one.
    #[serde(skip)]
    pub(crate) closer_look: Option<Box<Report>>,
}

impl CalibrateResult {
    pub(super) fn new(
        keys: &Calibrate,
        written: &[Level],
        regime: RegimeSummary,
        levels: Vec<CalibratedLevel>,
        boards: usize,
    ) -> Result<Self, Fault> {
        let quantity = Quantity::of(keys.measure.as_deref());
        let rates = levels.iter().map(|level| {
            (Permille::clamped(floor_permille(level.pass[0]) as u32), level.aim.r#type.as_deref())
        });
        // Levels that hit one target are equally hard, wherever in its tolerance each fell.
        let intervals = levels.iter().map(|level| {
            let target = level
                .aim
                .human_target_permille
                .or(level.aim.target_permille)
                .filter(|_| level.verdict == VerdictName::Hit);
            let target = target.map_or(level.pass[0], |target| target.share().to_f64());
            Interval::new(level.pass[1].min(target), level.pass[2].max(target))
        });
        let is_mean = |measure: &str| measure != PASS && !measure.contains('(');
        let samples_a_mean = |level: &CalibratedLevel| {
            let mut measures = level
                .also
                .iter()
                .flatten()
                .map(|also| also.measure.as_str())
                .chain([quantity.measure()]);
            !level.is_exact() && measures.any(is_mean)
        };
        Ok(Self {
            method: Calibrator::METHOD,
            measure: quantity.name().to_owned(),
            hits: levels.iter().filter(|level| level.verdict == VerdictName::Hit).count(),
            trials_total: levels.iter().map(|level| level.trials_spent).sum(),
            rarest_one_in: levels.iter().any(samples_a_mean).then(|| keys.rarest_one_in.u64()),
            survivors: survivors::of_campaign(
                &regime,
                keys.habits.as_ref(),
                levels.iter().map(|level| &level.measured),
            )?,
            regime,
            retunes: retunes::ranked(written, &levels, keys.population.as_ref()),
            flow: Flow::read_measured(&rates.collect_vec(), &intervals.collect_vec(), keys.flow)?,
            levels,
            boards,
        })
    }
}

impl CalibratedLevel {
    pub(super) fn new(
        plan: &Plan<'_>,
        at: usize,
        built: &Built<'_>,
        game: &PreparedGame,
        found: &Calibrated,
    ) -> Result<Self, ModelError> {
        let model = &built.model;
        let (level, quantity, reading) = (&plan.levels[at], plan.quantity(), &found.reading);
        let (mut verdict, mut reason) = VerdictName::split(found.verdict);
        let mut tuned = quantity.figures(&reading.measure(quantity.measure())?);
        let knobs = model.paths.values(&found.setting);
        let mut measured = measure(plan, built, game, found)?;
        // A tolerance may reach 0, but a level that nobody wins is not what a target above 0 asks for.
        let wants_wins = level.targets(quantity)?.iter().any(|target| {
            target.measure() == PASS && target.band().low() + target.band().high() > 0.0
        });
        if verdict == VerdictName::Hit && wants_wins && reading.measure(PASS)?.value() == 0.0 {
            verdict = VerdictName::Undecided;
        }
        let mut changed = knobs
            .iter()
            .filter_map(|(path, to)| KnobChange::new(&model.paths, path, to))
            .collect_vec();
        changed.shrink_to_fit();
        let read = reading.measure(PASS)?;
        let mut pass = Quantity::Pass.figures(&read);
        // Under the gate, `game` is the level as written, whatever the search would change.
        let is_changed =
            !changed.is_empty() && game.setup().game() != model.template.setup().game();
        let mix = if built.predictor.is_some() {
            measured.pass_permille as f64 / 1000.0
        } else {
            read.value()
        };
        let mut people = plan.people(at, built, (game, is_changed), &read, mix)?;
        if let Some((people, band)) = people.as_mut().zip(plan.band(at)?) {
            let is_stuck = !is_changed && built.retuning.as_ref().is_some_and(Retuning::is_off);
            if measured.all_cut_short() > 0 {
                verdict = VerdictName::Undecided;
            } else if is_stuck && !people.interval().overlaps(band) {
                // No setting is nearer to the target than the one that people are known to miss it with.
                (verdict, reason) = (VerdictName::OutOfReach, reason.or(Some(Reach::Gap)));
            } else if verdict != VerdictName::OutOfReach || level.also.is_empty() {
                // The search aims at a narrower band than the level's, so for one target only the interval counts.
                let is_met = level.also.is_empty()
                    && people.interval().is_within(band)
                    && people.figures[0] > 0.0;
                verdict = people.judge(if is_met { VerdictName::Hit } else { verdict }, band);
            }
            reason = reason.filter(|_| verdict == VerdictName::OutOfReach);
            pass = people.figures;
            if level.human_target.is_none() && quantity.measure() == PASS {
                tuned = quantity.of_pass(pass);
            }
        }
        // A regression plays each bot alone, and then the mix once.
        let trials_spent = match built.predictor {
            Some(_) => found.trials_spent * game.setup().players().len() as u64 + measured.trials,
            None => found.trials_spent + built.retuning.as_ref().map_or(0, Retuning::trials_spent),
        };
        if plan.levels.len() > MAX_DETAILED_LEVELS {
            measured.drop_details();
        }
        let mut closer_look = None;
        if let Some(tally) = reading.tally().filter(|_| game.is_economy() && plan.levels.len() == 1)
        {
            let look = closer_look.insert(Box::<Report>::default());
            game.describe(tally, look);
            if !plan.study.is_gated() {
                measured.findings.extend(game.examine(found.fresh_trials.clone(), look)?);
            }
        }
        Ok(Self {
            closer_look,
            aim: LevelAim::new(at, level, quantity),
            verdict,
            reason,
            exhaustive: reason.map(|_| found.exhaustive),
            value: quantity.is_derived().then(|| Box::new(MeanEstimate::of(tuned))),
            also: FurtherResult::all(level, reading)?,
            trials_spent,
            knob_names: knobs
                .keys()
                .map(|knob| {
                    (
                        path::named(model.paths.template(), knob),
                        model.paths.written(knob).is_some_and(|written| written.1),
                    )
                })
                .collect(),
            people: people.map(Box::new),
            crowd_middle_permille: built.retuning.as_ref().and_then(|retuning| retuning.middle),
            knobs,
            at_limits: model.paths.at_limits(&found.setting),
            changed,
            as_written: None,
            game: game.setup().game().into(),
            measured,
            tuned,
            pass,
            game_name: game.setup().game().name().to_owned(),
            is_written: level.has_own_game() || plan.levels.len() == 1,
            opening: None,
        })
    }

    pub(super) fn is_exact(&self) -> bool {
        self.measured.exact.is_some()
    }
}

/// How the mix of bots fares at the setting that was found.
fn measure(
    plan: &Plan<'_>,
    built: &Built<'_>,
    game: &PreparedGame,
    found: &Calibrated,
) -> Result<Measured, ModelError> {
    let played = built
        .predictor
        .as_ref()
        .map(|_| game.play(plan.study.host(), found.fresh_trials.clone(), |_| Ok(())))
        .transpose()?;
    let reading = played.as_ref().unwrap_or(&found.reading);
    Ok(reading.tally().map_or_else(
        || Measured::unplayed(reading),
        |tally| Measured::new(game, tally, found.fresh_trials.start),
    ))
}

impl KnobChange {
    pub(super) fn new(
        knobs: &permille_calibration::PathKnobs,
        path: &str,
        to: &Value,
    ) -> Option<Self> {
        let from = &knobs.written(path)?.0;
        let number = |value| from_value::<Ratio>(value).ok();
        let is_same = from == to || number(from).is_some_and(|from| Some(from) == number(to));
        (!is_same).then(|| Self {
            path: path.to_owned(),
            name: path::named(knobs.template(), path),
            from: from.clone(),
            to: to.clone(),
        })
    }
}
