//! Saves that the first release wrote.

use permille_combat::battle::Battle;
use permille_combat::deck::DeckFight;
use permille_combat::fight::{Duel, PartyFight};
use permille_combat::loot::Banner;
use permille_combat::sim::{Game, Playthrough};
use serde_json::Value;

/// The position that a save opens at, which must last through another save and play on to the end.
fn opened<G: Game + Clone>(game: G, save: &str) -> String {
    let first = Playthrough::load(game.clone(), save).unwrap();
    let mut again = Playthrough::load(game.clone(), first.save()).unwrap();
    assert_eq!(again.state(), first.state());
    while let Some(action) = again.actions().first() {
        again.play((**action).clone()).unwrap();
    }
    game.show(first.state())
}

#[test]
fn saves_of_version_1_open_at_the_same_position() {
    for line in include_str!("../fixtures/saves-version-1.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (config, save) = (case["config"].to_string(), case["save"].to_string());
        let shown = match case["game"].as_str().unwrap() {
            "party" => opened(PartyFight::from_json(&config).unwrap(), &save),
            "duel" => opened(Duel::from_json(&config).unwrap(), &save),
            "battle" => opened(Battle::from_json(&config).unwrap(), &save),
            "deck" => opened(DeckFight::from_json(&config).unwrap(), &save),
            "banner" => opened(Banner::from_json(&config).unwrap(), &save),
            _ => Banner::from_json(&config)
                .map(|banner| banner.show(&banner.load(&save).unwrap()))
                .unwrap(),
        };
        assert_eq!(shown, case["shown"], "{line}");
    }
}
