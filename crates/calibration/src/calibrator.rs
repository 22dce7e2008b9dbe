use crate::Target;
use crate::search::{History, Search, joint};
use permille_sim::{Model, ModelError, Reading, Setting};
use serde::Serialize;
use std::ops::Range;

/// The most work to spend on one target. It counts work, not time, so results repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Budget {
    /// Trials, for searching and confirming together.
    pub trials: u64,
    /// Settings read for the first time. Only this limits an exact model.
    pub settings: u64,
    /// A verdict on a mean with no known bounds plays enough trials to have met an event that happens
    /// once in this many. No sample can rule out a rarer, larger value.
    pub rarest: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self { trials: 1_000_000, settings: 20_000, rarest: 2000 }
    }
}

/// What a search showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The 95% interval from fresh trials lies within the tolerance.
    Hit,
    /// No setting meets the target.
    OutOfReach(Reach),
    /// The budget ran out before either was shown.
    Undecided,
}

/// Why a target is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reach {
    /// The knobs' limits stop short of it.
    Limits,
    /// Some settings give more and some less, and it falls between neighbours.
    Gap,
    /// Each of several targets can be met, but no setting meets them all.
    Conflict,
}

/// The answer for one target.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Calibrated {
    /// What was shown.
    pub verdict: Verdict,
    /// The setting that hit, or else the one that came nearest.
    pub setting: Setting,
    /// That setting's reading on `fresh_trials`.
    pub reading: Reading,
    /// The trials behind `reading`, which the search never saw. Empty for an exact model.
    pub fresh_trials: Range<u64>,
    /// All trials played for this target.
    pub trials_spent: u64,
    /// Whether every setting has been read. If not, "out of reach" rests on the measure having
    /// no spike too narrow for the search's samples.
    pub exhaustive: bool,
}

impl Calibrated {
    /// What games that were stopped early would have come to is not known, so they decide nothing.
    fn doubted_if_cut_short(self) -> Self {
        if self.reading.tally().is_some_and(|tally| tally.cut_short() > 0) {
            return Self { verdict: Verdict::Undecided, exhaustive: false, ..self };
        }
        self
    }
}

/// The answer for several targets that one setting must meet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Joint {
    /// The verdict on them all, with the setting that hit or else came nearest.
    pub found: Calibrated,
    /// For each target, whether that setting's 95% interval lies within its tolerance.
    pub met: Vec<bool>,
    /// A target that is out of reach even alone, by its place in the list.
    pub blocked: Option<usize>,
    /// How many settings were read.
    pub settings_read: u64,
}

/// Searches one model, and keeps what it learns for the next target.
pub struct Calibrator<'a> {
    model: &'a dyn Model,
    budget: Budget,
    history: History,
}

impl<'a> Calibrator<'a> {
    /// The version of the search. Its guarantees hold in every release, but a later version may
    /// find another setting, so store what it finds.
    pub const METHOD: u32 = 3;

    /// The search numbers its own trials from 0, and those that confirm or measure a setting from here.
    pub const FIRST_FRESH_TRIAL: u64 = 1_000_000_000;

    /// A calibrator with the default budget.
    pub fn new(model: &'a dyn Model) -> Self {
        Self { model, budget: Budget::default(), history: History::default() }
    }

    /// Sets the budget for each target.
    #[must_use]
    pub fn with_budget(mut self, budget: Budget) -> Self {
        self.budget = budget;
        self
    }

    /// Says how many more targets will follow, so that readings which they share are worth more.
    pub(crate) fn expect_more(&mut self, targets: usize) {
        self.history.targets_to_come = targets;
    }

    /// Finds a setting near the template that meets the target.
    ///
    /// However many settings it tries, the chance that it calls one outside the tolerance a hit
    /// is at most about 2.5%.
    ///
    /// # Errors
    /// If a model fails, lacks a target's measure or refuses every setting, or the work is cancelled. A target
    /// that is missed is a verdict, not an error.
    pub fn calibrate(&mut self, target: &Target) -> Result<Calibrated, ModelError> {
        Search::new(self.model, target, self.budget, &mut self.history)?
            .run()
            .map(Calibrated::doubted_if_cut_short)
    }

    /// Finds one setting near the template that meets every target. The budget is for them all.
    ///
    /// The chance of a false hit is as for one target. They are called out of reach only if every
    /// setting has been ruled out, or if one is out of reach alone: a search that merely fails
    /// is undecided.
    ///
    /// # Errors
    /// If a model fails, lacks a target's measure or refuses every setting, or the work is cancelled. A target
    /// that is missed is a verdict, not an error.
    pub fn calibrate_all(&mut self, targets: &[Target]) -> Result<Joint, ModelError> {
        let joint = joint::search(self.model, targets, self.budget, &mut self.history)?;
        let found = joint.found.doubted_if_cut_short();
        Ok(Joint {
            blocked: joint.blocked.filter(|_| found.verdict != Verdict::Undecided),
            found,
            ..joint
        })
    }
}
