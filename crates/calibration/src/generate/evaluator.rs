//! What the generator learns from playing a design.

use permille_sim::{Measure, ModelError, Tally};
use serde_json::Value;
use std::ops::Range;

/// Plays designs.
pub trait Evaluator {
    /// Plays these trials of a whole config, and examines their losses if the game can. It answers
    /// `ModelError::Invalid` for a config that the game refuses.
    ///
    /// # Errors
    /// If the game refuses the config or fails, or the work is cancelled.
    fn play(&self, config: &Value, trials: Range<u64>) -> Result<Evaluation, ModelError>;
}

/// How some trials of a design went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The bots' counts.
    pub tally: Tally,
    /// The rate that the target is for: the tally's own, unless it is predicted for people.
    pub pass: Measure,
    /// The trials that it took.
    pub cost: u64,
    /// Whether its players are the five fifths of a crowd, the weakest first.
    pub is_crowd: bool,
    /// Whether that crowd has its game's own ladder and the usual spread, which each level should then bear out.
    pub has_usual_spread: bool,
}

impl From<Tally> for Evaluation {
    fn from(tally: Tally) -> Self {
        let (pass, cost) = (tally.pass(), tally.trials());
        Self { pass, cost, tally, is_crowd: false, has_usual_spread: false }
    }
}

impl Evaluation {
    pub(super) fn merge(&mut self, other: &Self) -> Result<(), ModelError> {
        self.tally.merge(&other.tally)?;
        self.cost += other.cost;
        self.pass.merge(&other.pass)
    }

    /// The variance of its pass rate, as a share of what independent trials would have. A crowd's fifths take
    /// their turns, so the differences between them add none.
    pub(super) fn design_effect(&self) -> f64 {
        let (tally, rate) = (&self.tally, self.pass.value());
        let is_stratified =
            self.is_crowd && tally.attempts() == tally.trials() && self.pass == tally.pass();
        let turns = tally.by_player().iter().map(|player| player.1);
        let is_even = turns
            .clone()
            .max()
            .zip(turns.min())
            .is_some_and(|(most, least)| 50 * (most - least) <= most);
        if !is_stratified || !is_even || rate <= 0.0 || rate >= 1.0 {
            return 1.0;
        }
        let within = tally
            .by_player()
            .iter()
            .map(|&(wins, tries)| (wins * (tries - wins)) as f64 / (tries.max(2) - 1) as f64);
        // The floor keeps the plain 95% interval that results show inside the tolerance.
        (within.sum::<f64>() / (tally.trials() as f64 * rate * (1.0 - rate))).clamp(0.85, 1.0)
    }

    /// The goals that lose least and most often, each with its share of the losses, if the game says.
    pub(super) fn goal_range(&self) -> Option<[(usize, f64); 2]> {
        let diagnosis = self.tally.diagnosis().filter(|diagnosis| diagnosis.losses() >= 30)?;
        let goals = diagnosis.goals().iter().enumerate();
        let ends =
            [goals.clone().min_by_key(|(_, goal)| goal.0)?, goals.max_by_key(|(_, goal)| goal.0)?];
        Some(ends.map(|(index, goal)| (index, goal.0 as f64 / diagnosis.losses() as f64)))
    }
}
