//! Match-3 from outside.

mod classic;
mod engine;
mod pieces;
mod saves;
mod swaps;
mod triggers;

use permille_boards::match3::{Match3, Match3Bot, Match3BotConfig};
use permille_boards::sim::{Player, Simulation, Tally};
use serde_json::{Value, json};

fn level(mut keys: Value) -> Result<Match3, permille_boards::config::Error> {
    let usual = [("moves", json!(9)), ("goals", json!([{ "score": 100_000 }]))];
    for (key, value) in usual {
        keys.as_object_mut().unwrap().entry(key).or_insert(value);
    }
    Match3::from_json(&keys.to_string())
}

fn simulation(game: &Match3, players: &[Value]) -> Simulation<Match3, Match3Bot> {
    let build = |keys: &Value| {
        let config: Match3BotConfig = serde_json::from_value(keys.clone()).unwrap();
        Player::new(config.build(game).unwrap())
    };
    Simulation::new(game.clone(), players.iter().map(build), 1).unwrap()
}

fn tally(game: &Match3, player: Value, trials: u64) -> Tally {
    Match3::run_trials(&simulation(game, &[player]), 0..trials).unwrap()
}
