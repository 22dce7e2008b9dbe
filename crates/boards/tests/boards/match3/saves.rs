//! Saved games and levels, of this version and of the first.

use super::{level, tally};
use permille_boards::match3::{Match3, migrate};
use permille_boards::sim::{Game, Playthrough, Positions};
use serde_json::{Value, json};

/// Each line has a level, a save that release 76e4401 made of it, and what that release showed.
#[test]
fn saves_of_version_1_open_at_the_same_position() {
    let files = [include_str!("saves-1.jsonl"), include_str!("saves-1-uncovered.jsonl")];
    for line in files.into_iter().flat_map(str::lines) {
        let mut case: Value = serde_json::from_str(line).unwrap();
        migrate(&mut case["level"]);
        let rules = Match3::from_json(&case["level"].to_string()).unwrap();
        let game = Playthrough::load(rules.clone(), case["save"].as_str().unwrap())
            .unwrap_or_else(|error| panic!("{line}: {error}"));
        let counts = [0, 1].map(|counter| rules.count(game.state(), counter));
        assert_eq!(
            (json!(format!("{:?}", game.status())), json!(counts)),
            (case["status"].take(), case["counts"].take()),
            "{line}"
        );
        assert_eq!(Playthrough::load(rules, game.save()).unwrap().state(), game.state(), "{line}");
    }
}

#[test]
fn levels_of_version_1_keep_their_pass_rates() {
    // Each level's file, and the wins of `random` and `greedy` in 100,000 trials of release 76e4401.
    for (name, wins) in [
        ("jelly", [377, 27165]),
        ("buried", [1030, 10707]),
        ("drop", [1761, 36892]),
        ("specials", [45, 941]),
    ] {
        let mut keys: Value = serde_json::from_str(
            &std::fs::read_to_string(format!("tests/levels/{name}.json")).unwrap(),
        )
        .unwrap();
        migrate(&mut keys);
        let game = level(keys).unwrap();
        for (bot, wins) in ["random", "greedy"].into_iter().zip(wins) {
            let pass = tally(&game, json!({ "bot": bot }), 4000).pass();
            assert!(
                pass.projected(3.5, 1.0).contains(f64::from(wins) / 1e5),
                "{name}, {bot}: {}",
                pass.value()
            );
        }
    }
}

#[test]
fn migrating_writes_out_what_the_old_keys_implied_and_only_once() {
    let classic = json!({ "moves": 9, "goals": [{ "score": 9 }], "layout": "..../.S../....", "specials": { "homing": false }, "pieces": {} });
    let mut mixed = classic.clone();
    mixed["specials"]["homing"] = true.into();
    let [classic, mixed] = [classic, mixed].map(|mut keys| {
        migrate(&mut keys);
        let once = keys.clone();
        migrate(&mut keys);
        assert_eq!(keys, once);
        keys
    });
    assert_eq!((&classic["deal"], &classic["pieces"]), (&json!("cellByCell"), &json!({})));
    assert_eq!(
        (&mixed["deal"], &mixed["pieces"]),
        (&json!("allAtOnce"), &json!({ "stone": { "like": "stone", "feeds": false } }))
    );
}

#[test]
fn a_position_that_the_rules_do_not_allow_is_refused() {
    let game = level(json!({ "library": ["crate"], "layout": "..../..../..../C..C" })).unwrap();
    let position = game.store(Playthrough::new(game.clone(), 1).state());
    let changes = [
        ("/pieces/0/hits", json!(3)),
        ("/pieces/0/cell", json!("b2")),
        ("/pieces/0/name", json!("safe")),
        ("/colors/0", json!("0127")),
        ("/colors/0", json!("012")),
        ("/movesLeft", json!(0)),
        ("/goalsLeft", json!([1, 2])),
        ("/level", json!("0")),
    ];
    assert!(game.restore(&position).is_ok());
    for (pointer, value) in changes {
        let mut changed = position.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        assert!(game.restore(&changed).is_err(), "{changed}");
    }
}
