//! The game `progression` for studies. Fights and drop rules are joined to it here, so that neither domain
//! needs the other.

mod answers;
mod blockers;
mod diagram;
mod fights;
mod joined;
mod report;

use permille_config::Fault;
use permille_progression::{Progression, ProgressionConfig, Routine, RoutineConfig};
use permille_report::Report;
use permille_sim::{ModelError, Tally};
use permille_study::{Played, Registry, StudyGame};
use serde_json::{Map, Value};
use std::ops::Range;

/// Adds the game to a registry.
pub fn register(registry: &mut Registry) {
    registry.game::<ProgressionGame>();
}

/// [`Progression`] as studies name it.
struct ProgressionGame;

impl StudyGame for ProgressionGame {
    const NAME: &'static str = "progression";
    const BATCH: u64 = 128;
    type Game = Progression;
    type Config = ProgressionConfig;
    type BotConfig = RoutineConfig;
    type Bot = Routine;

    fn build(config: ProgressionConfig) -> Result<Progression, Fault> {
        Progression::joined(config, &joined::define)
    }

    fn complete_config(game: &Progression) -> &ProgressionConfig {
        game.config()
    }

    fn bot(game: &Progression, config: &RoutineConfig) -> Result<Routine, Fault> {
        Routine::new(game, config)
    }

    fn describe(game: &Progression, tally: &Tally, report: &mut Report) {
        answers::describe(game, tally, report);
    }

    fn examine(
        game: &Progression,
        players: &[(String, Routine)],
        seed: u64,
        trials: Range<u64>,
        report: &mut Report,
    ) -> Result<Map<String, Value>, Fault> {
        report::examine(game, players, seed, trials, report)
    }

    fn run(simulation: &Played<Self>, trials: Range<u64>) -> Result<Tally, ModelError> {
        Progression::run_trials(simulation, trials)
    }
}
