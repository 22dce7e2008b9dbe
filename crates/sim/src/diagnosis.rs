//! Why attempts are lost: the goals left unmet, what stays on the board, and what more moves would buy.

use crate::Game;
use serde::{Deserialize, Serialize};

/// A game of one seat with goals, whose every action uses one of a limited number of moves.
pub trait Diagnose: Game {
    /// What each goal asks for, in a few words.
    fn goal_names(&self) -> Vec<String>;

    /// How much of a goal is still to do.
    fn goal_left(&self, state: &Self::State, goal: usize) -> u32;

    /// The moves that a game starts with.
    fn move_limit(&self) -> u32;

    /// Gives a game in progress more moves.
    fn add_moves(&self, state: &mut Self::State, moves: u32);

    /// The columns and rows of the board, in a game that has one.
    fn board_size(&self) -> (usize, usize) {
        (0, 0)
    }

    /// Adds 1 to the count of each cell, row by row, that still holds something to be cleared.
    fn count_leftovers(&self, _state: &Self::State, _counts: &mut [u64]) {}

    /// The ways to lose with moves still left, such as a bomb that goes off.
    fn early_loss_names(&self) -> Vec<String> {
        Vec::new()
    }

    /// Which of those lost this game, if one did.
    fn early_loss(&self, _state: &Self::State) -> Option<usize> {
        None
    }
}

/// A game's [`Diagnose`], for a runner that also serves games without it.
#[derive(Debug)]
pub(crate) struct DiagnoseVTable<G: Game> {
    pub(crate) trials: std::ops::Range<u64>,
    pub(crate) move_limit: u32,
    pub(crate) add_moves: fn(&G, &mut G::State, u32),
    goals: usize,
    cells: usize,
    goal_left: fn(&G, &G::State, usize) -> u32,
    count_leftovers: fn(&G, &G::State, &mut [u64]),
    early_loss: fn(&G, &G::State) -> Option<usize>,
}

impl<G: Game> Clone for DiagnoseVTable<G> {
    fn clone(&self) -> Self {
        Self { trials: self.trials.clone(), ..*self }
    }
}

impl<G: Game> DiagnoseVTable<G> {
    pub(crate) fn new(game: &G, trials: std::ops::Range<u64>) -> Self
    where
        G: Diagnose,
    {
        let (columns, rows) = game.board_size();
        Self {
            trials,
            move_limit: game.move_limit(),
            add_moves: G::add_moves,
            goals: game.goal_names().len(),
            cells: columns * rows,
            goal_left: G::goal_left,
            count_leftovers: G::count_leftovers,
            early_loss: G::early_loss,
        }
    }

    /// Counts a loss that ended in `state`, and that this many more moves would have won.
    pub(crate) fn add_loss(
        &self,
        diagnosis: &mut Diagnosis,
        game: &G,
        state: &G::State,
        needed: Option<u32>,
    ) {
        diagnosis.losses += 1;
        diagnosis.goals.resize(self.goals, (0, 0));
        diagnosis.leftovers.resize(self.cells, 0);
        for (goal, (unmet, total)) in diagnosis.goals.iter_mut().enumerate() {
            let left = (self.goal_left)(game, state, goal);
            *unmet += u64::from(left > 0);
            *total += u64::from(left);
        }
        (self.count_leftovers)(game, state, &mut diagnosis.leftovers);
        if let Some(way) = (self.early_loss)(game, state) {
            diagnosis.early_losses.resize(diagnosis.early_losses.len().max(way + 1), 0);
            diagnosis.early_losses[way] += 1;
        }
        if let Some(moves) = needed {
            diagnosis.saved[moves.max(1) as usize - 1] += 1;
        }
    }
}

/// What some losses had in common.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    losses: u64,
    goals: Vec<(u64, u64)>,
    leftovers: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    early_losses: Vec<u64>,
    /// The losses that one more move would have won, those that took two, and so on.
    saved: [u64; Self::EXTRA_MOVES as usize],
}

impl Diagnosis {
    /// The moves that a loss is played on for.
    pub const EXTRA_MOVES: u32 = 5;

    /// The losses that were examined.
    pub fn losses(&self) -> u64 {
        self.losses
    }

    /// For each goal, the losses in which it was unmet, and how much of it they left in all.
    pub fn goals(&self) -> &[(u64, u64)] {
        &self.goals
    }

    /// For each cell, row by row, the losses that left something in it.
    pub fn leftovers(&self) -> &[u64] {
        &self.leftovers
    }

    /// The losses in each of [`Diagnose::early_loss_names`]. Those after the last that happened are left out.
    pub fn early_losses(&self) -> &[u64] {
        &self.early_losses
    }

    /// The losses that at most this many more moves would have won.
    pub fn saved_by(&self, moves: u32) -> u64 {
        self.saved.iter().take(moves as usize).sum()
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.losses += other.losses;
        self.goals.resize(self.goals.len().max(other.goals.len()), (0, 0));
        self.leftovers.resize(self.leftovers.len().max(other.leftovers.len()), 0);
        for (ours, theirs) in self.goals.iter_mut().zip(&other.goals) {
            *ours = (ours.0 + theirs.0, ours.1.saturating_add(theirs.1));
        }
        self.early_losses.resize(self.early_losses.len().max(other.early_losses.len()), 0);
        let counts = self.leftovers.iter_mut().zip(&other.leftovers);
        let counts = counts.chain(self.early_losses.iter_mut().zip(&other.early_losses));
        for (ours, theirs) in counts.chain(self.saved.iter_mut().zip(&other.saved)) {
            *ours += theirs;
        }
    }
}
