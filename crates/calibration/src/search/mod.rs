//! The search for a setting of the knobs that meets one target.
//!
//! It is noisy root finding, followed by a hypothesis test:
//!
//! 1. `explore` picks settings to try, starting from the template, with `lines` to bisect along a knob.
//!    It first tries two short cuts: `curves`, if the move limit is a knob, and `slope`, for a fine knob.
//! 2. `sample` plays each setting until it is clearly below the target, above it or close to it. Every
//!    setting is played on the same trial numbers (common random numbers), so luck cancels between them.
//! 3. `confirm` tests the close setting nearest the template on *fresh* trials, which had no part in
//!    choosing it. `looks` fixes the stopping rule of that test, and `tail` widens a mean's interval.
//!
//! Only the test carries a statistical promise. The other steps are heuristics, whose mistakes cost
//! trials but never give a false hit. `joint` is the search for several targets at once.
//!
//! A knob's *position* is the index of one of its values. A target's *band* is its value, plus or minus
//! its tolerance. The *template* is the setting that the designer wrote.

mod confirm;
pub(crate) mod crossing;
mod curves;
mod explore;
pub(crate) mod joint;
mod lines;
pub(crate) mod looks;
mod sample;
mod slope;
mod tail;

use crate::{Budget, Calibrated, Target};
use permille_sim::{Knob, Measure, Model, ModelError, Reading};
use std::collections::BTreeMap;
use tail::Tail;
pub(crate) use tail::bounds;

/// A setting, as the position of each knob.
type Point = Vec<u64>;

/// All that has been learnt of one model. The searches for successive targets share it.
#[derive(Default)]
pub(crate) struct History {
    observations: BTreeMap<Point, Observation>,
    /// Settings that the model refused, each with its reason.
    invalid: BTreeMap<Point, ModelError>,
    /// How many fresh trial numbers have been played. None is ever played twice.
    fresh_used: u64,
    /// How far single values of each measure have strayed from its mean, by the name of the measure.
    tails: BTreeMap<String, Tail>,
    /// The statistic, such as `p90(moves)`, that the observations hold beside their plain measures. A
    /// target on another statistic cannot use them.
    statistic: Option<String>,
    /// Pass rates along the move limit. The key is the setting with that limit at its greatest.
    curves: BTreeMap<Point, crossing::PassCurve>,
    /// How many more targets will be sought on this model, and so may reuse its trials.
    pub(crate) targets_to_come: usize,
}

/// The pooled trials of one setting.
struct Observation {
    reading: Reading,
    /// The present target's measure, taken from `reading` and widened for rare values.
    measure: Measure,
    /// The trials numbered from 0 up to this have been played, which are the same for every setting.
    search_trials: u64,
    /// All the trials in `reading`: `search_trials`, and fresh trials whose confirmation is over.
    trials: u64,
}

/// Why a stage of the search ended early. A hit travels as an `Err` too, so that `?` ends every stage at
/// once.
enum Stop {
    Hit(Box<Calibrated>),
    OutOfBudget,
    Error(ModelError),
}

type StageResult<T = ()> = Result<T, Stop>;

/// Where a setting's measure lies, seen from the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Below,
    /// Near enough to the target to be worth confirming.
    Close,
    Above,
    Invalid,
}

/// The state of the search for one target.
pub(crate) struct Search<'a> {
    model: &'a dyn Model,
    knobs: &'a [Knob],
    template: Point,
    target: &'a Target,
    history: &'a mut History,
    budget: Budget,
    /// The spending at which the present stage must stop. It is never above `budget`.
    stage_limit: Budget,
    spent: Budget,
    /// For each knob, the measure at its maximum less that at its minimum, or 0 if noise could explain
    /// that.
    effects: Vec<f64>,
    /// The next setting to confirm: of those close to the target, the one nearest the template.
    candidate: Option<Point>,
    /// Whether `seek_nearer` has had its one turn.
    has_sought_nearer: bool,
    /// The confirmations begun so far. Each makes the next one stricter.
    confirmations: u32,
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        model: &'a dyn Model,
        target: &'a Target,
        budget: Budget,
        history: &'a mut History,
    ) -> Result<Self, ModelError> {
        let statistic = Some(target.measure.clone()).filter(|name| name.contains(['(', '.']));
        if statistic != history.statistic {
            history.observations.clear();
            history.statistic = statistic;
        }
        let tail = history.tails.entry(target.measure.clone()).or_default();
        tail.known_bounds = model.value_bounds(&target.measure);
        for observation in history.observations.values_mut() {
            observation.measure =
                observation.reading.measure(&target.measure).map_err(ModelError::Failed)?;
            tail.learn(&observation.measure);
        }
        for observation in history.observations.values_mut() {
            observation.measure = tail.widen(observation.measure.clone());
        }
        let knobs = model.knobs();
        Ok(Self {
            model,
            knobs,
            template: knobs.iter().map(Knob::home).collect(),
            target,
            history,
            budget,
            stage_limit: budget,
            spent: Budget { trials: 0, settings: 0, ..budget },
            effects: vec![0.0; knobs.len()],
            candidate: None,
            has_sought_nearer: false,
            confirmations: 0,
        })
    }

    pub(crate) fn run(mut self) -> Result<Calibrated, ModelError> {
        self.choose_candidate();
        let decided = match self.decide() {
            Err(Stop::Hit(hit)) => return Ok(*hit),
            Err(Stop::Error(error)) => return Err(error),
            Err(Stop::OutOfBudget) => false,
            Ok(()) => true,
        };
        self.report_miss(decided)
    }

    /// Stops with a hit, or returns once the target is shown to be out of reach.
    fn decide(&mut self) -> StageResult {
        loop {
            let before = self.spent;
            // Exploring may use three fifths of the trials. The rest is for settings on the edge of the
            // band.
            let explored = self.run_stage(
                Budget { trials: self.budget.trials / 5 * 3, ..self.budget },
                Self::explore,
            )?;
            self.resolve_borderline()?;
            if !explored {
                return Err(Stop::OutOfBudget);
            }
            // Before the target is called out of reach, the best setting must have had time to show any
            // rare value that would move its mean.
            if let Some(nearest) = self.closest_to_target(0.0) {
                self.sample(&nearest, self.trials_for_rare_values(&nearest))?;
            }
            // Further trials may have moved a setting to the other side of the target, so explore again
            // until a round spends nothing.
            if self.spent == before {
                return Ok(());
            }
        }
    }

    /// Runs a stage that must stop at `limit`. Returns whether it finished before that.
    fn run_stage(
        &mut self,
        limit: Budget,
        stage: impl FnOnce(&mut Self) -> StageResult,
    ) -> StageResult<bool> {
        let outer = self.stage_limit;
        self.stage_limit = Budget {
            trials: limit.trials.min(outer.trials),
            settings: limit.settings.min(outer.settings),
            ..outer
        };
        let result = stage(self);
        self.stage_limit = outer;
        match result {
            Ok(()) => Ok(true),
            Err(Stop::OutOfBudget) => Ok(false),
            Err(stop) => Err(stop),
        }
    }

    /// The limit for a stage that may spend this many more trials and settings.
    fn budget_for(&self, trials: u64, settings: u64) -> Budget {
        Budget {
            trials: self.spent.trials.saturating_add(trials),
            settings: self.spent.settings + settings,
            ..self.budget
        }
    }

    fn tail(&self) -> Tail {
        self.history.tails.get(&self.target.measure).copied().unwrap_or_default()
    }

    /// The sum of the knobs' weighted distances from their values in the template.
    fn distance_from_template(&self, point: &[u64]) -> f64 {
        self.knobs.iter().zip(point).map(|(knob, &position)| knob.distance(position)).sum()
    }

    /// How many settings the knobs allow.
    fn setting_count(&self) -> u64 {
        self.knobs.iter().fold(1, |size, knob| size.saturating_mul(knob.positions()))
    }
}

/// The point with one knob moved.
fn moved(point: &[u64], knob: usize, position: u64) -> Point {
    let mut point = point.to_vec();
    point[knob] = position;
    point
}
