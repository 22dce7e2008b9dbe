//! A game's `Diagnose`, reached from code that must also serve games without it.

use super::{Played, StudyGame};
use crate::diagnosis::LossDiagnosis;
use permille_rng::{Purpose, Stream};
use permille_sim::{Diagnose, Simulation, Tally};
use std::ops::Range;

/// The functions of a game's [`Diagnose`], for [`StudyGame::DIAGNOSE`].
pub struct DiagnoseVTable<G: StudyGame> {
    pub(crate) limit_path: &'static str,
    diagnosing: fn(Played<G>, Range<u64>) -> Played<G>,
    move_limit: fn(&G::Game) -> u32,
    goals: fn(&G::Game) -> Vec<(String, u32)>,
    early_losses: fn(&G::Game) -> Vec<String>,
    board_size: fn(&G::Game) -> (usize, usize),
}

impl<G: StudyGame> DiagnoseVTable<G> {
    /// The table of a game that implements [`Diagnose`], and whose config has its move limit at this path.
    pub const fn new(limit_path: &'static str) -> Self
    where
        G::Game: Diagnose,
    {
        Self {
            limit_path,
            diagnosing: Simulation::diagnosing,
            move_limit: G::Game::move_limit,
            goals: goals::<G::Game>,
            early_losses: G::Game::early_loss_names,
            board_size: G::Game::board_size,
        }
    }

    /// Has the simulation examine the losses among the first of these trials.
    pub(crate) fn examine(&self, simulation: Played<G>, trials: &Range<u64>) -> Played<G> {
        let count =
            trials_examined(trials.end - trials.start, (self.move_limit)(simulation.game()));
        (self.diagnosing)(simulation, trials.start..trials.start + count)
    }

    pub(crate) fn read(&self, game: &G::Game, tally: &Tally) -> Option<LossDiagnosis> {
        LossDiagnosis::new(
            tally,
            (self.goals)(game),
            (self.early_losses)(game),
            (self.board_size)(game).0,
        )
    }
}

/// Each goal's name, and how much of it there is at the start.
fn goals<G: Diagnose>(game: &G) -> Vec<(String, u32)> {
    let start = game.start(&mut Stream::new(0, Purpose::new("goals"), 0));
    let names = game.goal_names().into_iter().enumerate();
    names.map(|(goal, name)| (name, game.goal_left(&start, goal))).collect()
}

/// Playing a loss on takes six more moves, so a short level examines fewer of its trials. That keeps the
/// added time under a seventh.
fn trials_examined(trials: u64, move_limit: u32) -> u64 {
    let affordable = u128::from(trials) * u128::from(move_limit.min(42)) / 42;
    (affordable as u64).max(trials.min(1000))
}
