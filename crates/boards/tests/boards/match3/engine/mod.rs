//! The engine on random levels, against its slow twin and against itself.

mod agreement;
mod foresight;
mod levels;
mod picture;
mod properties;
mod tune;
mod twin;

use levels::random_level;

const LIBRARY: &str = include_str!("../../../../src/match3/level/library.json");

/// How many random levels to try. `PERMILLE_TWIN_LEVELS` asks for a longer run.
fn level_count(usual: u64) -> u64 {
    std::env::var("PERMILLE_TWIN_LEVELS").map_or(usual, |count| count.parse().unwrap())
}

/// The levels of the starter `mechanics`, by name.
fn mechanics() -> Vec<(String, serde_json::Value)> {
    let study: serde_json::Value =
        serde_json::from_str(include_str!("../../../../../../config/mechanics.json")).unwrap();
    let level = |level: &serde_json::Value| {
        let mut config = study["game"]["match3"].clone();
        config.as_object_mut().unwrap().extend(level["set"].as_object().unwrap().clone());
        (level["name"].as_str().unwrap().to_owned(), config)
    };
    study["levels"].as_array().unwrap().iter().map(level).collect()
}
