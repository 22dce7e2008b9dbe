//! Studies of idle games: economies, pacing, prestige, meters and big numbers.
//!
//! [`register`] adds them to a registry. Each kind has a struct of keys and a struct of results.

mod chain;
mod economy;
mod economy_result;
mod game;
mod meters;
mod numbers;
mod pacing;
mod players;
mod prestige;
mod salvage;
mod times;
mod tuning;

pub use chain::*;
pub use economy::*;
pub use economy_result::*;
pub use meters::*;
pub use numbers::*;
pub use pacing::*;
pub use players::*;
pub use prestige::*;
pub use tuning::*;

use permille_config::Fault;
use permille_idle::{Runway, RunwayConfig};
use permille_sim::{ModelError, Tally};
use permille_sim::{Random, StandardBot, StandardBotConfig};
use permille_study::{Played, Registry, StudyGame};
use std::ops::Range;

/// Adds this genre's games and kinds to a registry.
pub fn register(registry: &mut Registry) {
    registry.game::<RunwayGame>().game::<game::EconomyGame>();
    registry
        .kind::<EconomyStudy>()
        .kind::<Pacing>()
        .kind::<PrestigeStudy>()
        .kind::<MetersStudy>()
        .kind::<PriceStudy>()
        .kind::<ShortFormStudy>()
        .kind::<ChainStudy>();
}

/// [`Runway`] as studies name it.
struct RunwayGame;

impl StudyGame for RunwayGame {
    type Game = Runway;
    const NAME: &'static str = "runway";
    const BATCH: u64 = 8192;
    type Config = RunwayConfig;
    type BotConfig = StandardBotConfig;
    type Bot = StandardBot<(), Random>;

    fn build(config: RunwayConfig) -> Result<Self::Game, Fault> {
        Runway::new(config)
    }

    fn complete_config(game: &Self::Game) -> &RunwayConfig {
        game.config()
    }

    /// There is nothing to choose, so every bot plays alike.
    fn bot(_: &Self::Game, config: &StandardBotConfig) -> Result<Self::Bot, Fault> {
        config.build::<(), _>(Random).map(|_| StandardBot::Random)
    }

    fn run(simulation: &Played<Self>, trials: Range<u64>) -> Result<Tally, ModelError> {
        Runway::run_trials(simulation, trials)
    }
}
