//! Why a level is lost, for games that can say.

use crate::estimate::{floor_permille, six_decimals};
use permille_math::Permille;
use permille_sim::{Diagnosis, Tally};
use schemars::JsonSchema;
use serde::Serialize;

/// The extra moves that make a loss a close one.
const CLOSE: u32 = 3;

/// Why attempts were lost. Every share is of the losses examined.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LossDiagnosis {
    /// The losses that were examined.
    pub losses_examined: u64,
    /// Each goal.
    pub goals: Vec<GoalDiagnosis>,
    /// The ways in which games were lost with moves still left, such as a bomb that went off.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub early_losses: Vec<EarlyLoss>,
    /// The share that three more moves would have won.
    pub close_losses_permille: u64,
    /// The pass rate with one to five more moves. It is left out if players retry.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pass_with_more_moves_permille: Vec<u64>,
    /// For each row of the board and each cell in it, the share that left something there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub leftovers_permille: Vec<Vec<u64>>,
    /// The share that five more moves would have won.
    #[serde(skip)]
    pub rescued: f64,
}

/// A way to lose with moves still left.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct EarlyLoss {
    /// What ended the game.
    pub name: String,
    /// Its share of the losses.
    pub share_permille: u64,
}

/// How often one goal lost a level.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GoalDiagnosis {
    /// What it asks for.
    pub name: String,
    /// How much of it there is at the start.
    pub amount: u32,
    /// The share of losses in which it was unmet.
    pub unmet_permille: u64,
    /// How much of it those losses left, on average.
    pub mean_left: Option<f64>,
}

impl LossDiagnosis {
    pub(crate) fn new(
        tally: &Tally,
        goals: Vec<(String, u32)>,
        early_losses: Vec<String>,
        columns: usize,
    ) -> Option<Self> {
        let diagnosis = tally.diagnosis().filter(|diagnosis| diagnosis.losses() > 0)?;
        let share = |count: u64| Permille::floored(count, diagnosis.losses());
        let goal = |((name, amount), &(unmet, left)): ((String, u32), &(u64, u64))| GoalDiagnosis {
            name,
            amount,
            unmet_permille: share(unmet),
            mean_left: (unmet > 0).then(|| six_decimals(left as f64 / unmet as f64)),
        };
        let pass_with = |moves: u32| {
            let saved = tally.losses() as f64 * diagnosis.saved_by(moves) as f64
                / diagnosis.losses() as f64;
            floor_permille((tally.wins() as f64 + saved) / tally.attempts() as f64)
        };
        // More moves would also change who is still retrying.
        let extra_moves =
            if tally.regime().give_up_after == 1 { Diagnosis::EXTRA_MOVES } else { 0 };
        let leftovers =
            Some(diagnosis.leftovers()).filter(|counts| counts.iter().any(|&count| count > 0));
        let rows = leftovers.unwrap_or_default().chunks(columns.max(1));
        let early =
            early_losses.into_iter().zip(diagnosis.early_losses()).filter(|(_, count)| **count > 0);
        Some(Self {
            early_losses: early
                .map(|(name, &count)| EarlyLoss { name, share_permille: share(count) })
                .collect(),
            losses_examined: diagnosis.losses(),
            rescued: diagnosis.saved_by(Diagnosis::EXTRA_MOVES) as f64 / diagnosis.losses() as f64,
            goals: goals.into_iter().zip(diagnosis.goals()).map(goal).collect(),
            close_losses_permille: share(diagnosis.saved_by(CLOSE)),
            pass_with_more_moves_permille: (1..=extra_moves).map(pass_with).collect(),
            leftovers_permille: rows.map(|row| row.iter().copied().map(share).collect()).collect(),
        })
    }

    /// The commonest way to lose early, if most losses come early. No goal is then to blame.
    pub fn main_early_loss(&self) -> Option<&EarlyLoss> {
        let share: u64 = self.early_losses.iter().map(|loss| loss.share_permille).sum();
        self.early_losses
            .iter()
            .rev()
            .max_by_key(|loss| loss.share_permille)
            .filter(|_| share > 500)
    }

    /// The goal that is unmet in the most losses.
    pub fn worst_goal(&self) -> Option<&GoalDiagnosis> {
        self.goals.iter().rev().max_by_key(|goal| goal.unmet_permille)
    }
}
