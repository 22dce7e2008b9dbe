//! What the generator learns from playing a design.

use crate::search::crossing::square;
use permille_sim::{Measure, ModelError, Tally};
use serde_json::Value;
use std::ops::Range;

/// With fewer trials than this, a player's own rate is too rough to be weighted.
const LEAST_STRATUM: u64 = 10;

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
    /// Each player's weight in the mix, if known. They make the pass rate surer for the same trials.
    pub weights: Vec<u32>,
    /// Whether its players are the five fifths of a crowd, the weakest first.
    pub is_crowd: bool,
    /// Whether that crowd has its game's own ladder and the usual spread, which each level should then bear out.
    pub has_usual_spread: bool,
}

impl From<Tally> for Evaluation {
    fn from(tally: Tally) -> Self {
        let (pass, cost) = (tally.pass(), tally.trials());
        Self { pass, cost, tally, weights: Vec::new(), is_crowd: false, has_usual_spread: false }
    }
}

impl Evaluation {
    pub(super) fn merge(&mut self, other: &Self) -> Result<(), ModelError> {
        self.tally.merge(&other.tally)?;
        self.cost += other.cost;
        self.pass.merge(&other.pass)
    }

    /// The pass rate by post-stratification: each player's own rate counts for that player's weight, so the
    /// luck of who played adds no noise. Its count is that of the independent trials that would be as sure.
    pub(super) fn stratified(&self) -> Measure {
        let tally = &self.tally;
        let strata = || tally.by_player().iter().zip(&self.weights).filter(|own| *own.1 > 0);
        if self.weights.len() != tally.by_player().len()
            || tally.attempts() != tally.trials()
            || self.pass != tally.pass()
            || strata().count() < 2
            || strata().any(|(&(_, tries), _)| tries < LEAST_STRATUM)
        {
            return self.pass.clone();
        }
        let total: f64 = self.weights.iter().copied().map(f64::from).sum();
        let (mut rate, mut variance) = (0.0, 0.0);
        for (&(wins, tries), &weight) in strata() {
            let (wins, tries, share) = (wins as f64, tries as f64, f64::from(weight) / total);
            // Laplace's rule, since a player who has not yet won or lost still may.
            let own = (wins + 1.0) / (tries + 2.0);
            rate += share * wins / tries;
            variance += square(share) * own * (1.0 - own) / tries;
        }
        match (rate * (1.0 - rate) / variance).floor() {
            count if count > tally.trials() as f64 => {
                Measure::rate((rate * count).round() as u64, count as u64)
            }
            _ => self.pass.clone(),
        }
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
