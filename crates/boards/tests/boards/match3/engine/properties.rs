//! A level means what its values say, however they are spelt.

use super::{LIBRARY, level_count, mechanics, random_level};
use permille_boards::match3::{Greedy, Match3, Match3State, Skilled, inspect};
use permille_sim::{Bot, Game, Outcome, Player, Regime, Simulation, Watch};
use serde_json::{Value, json};

/// How each game ends.
struct Endings<'a>(&'a Match3, Vec<String>);

impl Watch<Match3> for Endings<'_> {
    fn ended(&mut self, state: &Match3State, outcome: Outcome, moves: u32) {
        self.1.push(format!(
            "{outcome:?} after {moves} with {}\n{}",
            self.0.progress(state),
            self.0.show(state)
        ));
    }
}

fn endings_with(rules: &Match3, bot: impl Bot<Match3>) -> Vec<String> {
    let (mut endings, mut regime) = (Endings(rules, Vec::new()), Regime::new(1));
    regime.turn_limit = 40;
    Simulation::new(rules.clone(), [Player::new(bot)], regime)
        .unwrap()
        .watch(0..2, &mut endings)
        .unwrap();
    endings.1
}

/// Any difference in the rules or in what bots make of them shows in these.
fn endings(rules: &Match3) -> Vec<String> {
    [endings_with(rules, Greedy), endings_with(rules, Skilled::new(700))].concat()
}

fn assert_same_after(change: impl Fn(&mut Value, &Match3)) {
    for number in 0..level_count(40) {
        let (mut level, rules) = random_level(1000 + number);
        change(&mut level, &rules);
        let changed = Match3::from_json(&level.to_string())
            .unwrap_or_else(|error| panic!("{level}: {error}"));
        assert_eq!(endings(&changed), endings(&rules), "{level}");
    }
}

/// Sets the keys that are not set.
fn fill_in(keys: &mut Value, defaults: Value) {
    for (key, value) in defaults.as_object().unwrap() {
        keys.as_object_mut().unwrap().entry(key).or_insert(value.clone());
    }
}

#[test]
fn writing_out_every_default_changes_no_bit() {
    assert_same_after(|level, _| {
        let (is_tapping, colors) =
            (level["tap"].is_object(), level["colors"].as_u64().unwrap() as usize);
        fill_in(
            level,
            json!({
                "colorWeights": vec![7; colors], "cellValue": 10, "deal": "allAtOnce", "progress": "hits", "scatter": {}, "covers": {},
                "library": [], "paths": {}, "counters": {}, "triggers": [], "boards": [],
                "specials": { "line": is_tapping, "bomb": is_tapping, "color": is_tapping },
            }),
        );
        fill_in(
            &mut level["falling"],
            json!({ "gravity": "down", "spawn": "top", "slide": "diagonal", "portals": [] }),
        );
        let specials = &mut level["specials"];
        fill_in(
            specials,
            json!({
                "line": true, "bomb": true, "color": true, "combine": true, "chain": true, "homing": false,
                "colorless": is_tapping, "lineClears": "across", "colorTakes": "commonest",
            }),
        );
        let fire = if is_tapping {
            "tap"
        } else if specials["colorless"] == true {
            "tapOrSwap"
        } else {
            "match"
        };
        fill_in(specials, json!({ "fire": fire }));
        for piece in level["pieces"].as_object_mut().unwrap().values_mut() {
            fill_in(
                piece,
                json!({
                    "width": 1, "height": 1, "falls": false, "exits": false, "holds": "nothing", "loosens": false, "feeds": false,
                    "stopsBeams": false, "walls": [], "unbreakable": false, "points": 0, "triggers": [],
                }),
            );
        }
    });
}

#[test]
fn the_config_that_results_write_out_is_the_same_level() {
    assert_same_after(|level, rules| *level = serde_json::to_value(rules.config()).unwrap());
}

#[test]
fn unused_pieces_spawners_and_layers_change_no_bit() {
    assert_same_after(|level, _| {
        level["pieces"]["aa"] = json!({ "symbol": "Q", "hitBy": ["uncovered"], "layer": "under", "leaves": "stone", "family": "kin" });
        level["pieces"]["zz"] = json!({ "symbol": "Z", "like": "timeBomb" });
        level["spawners"]["idle"] =
            json!({ "symbol": "W", "drops": [{ "piece": "zz", "every": 1 }] });
        level["layers"]["blank"] = level["layout"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| ".".repeat(row.as_str().unwrap().len()))
            .collect();
        level["library"] = json!(["mailbox", "hat"]);
    });
}

#[test]
fn the_built_in_pieces_are_ordinary_definitions() {
    let library: Value = serde_json::from_str(LIBRARY).unwrap();
    assert_same_after(|level, _| {
        for name in ["jelly", "ice", "stone", "lock", "blocker", "item"] {
            level["pieces"][name] = library[name].clone();
        }
    });
}

#[test]
fn spreads_produces_and_leaves_are_short_for_triggers() {
    assert_same_after(|level, _| {
        if level.to_string().contains(r#""spread":"#) {
            return;
        }
        for piece in
            level["pieces"].as_object_mut().unwrap().values_mut().filter_map(Value::as_object_mut)
        {
            let mut triggers = Vec::from_iter(
                piece
                    .remove("leaves")
                    .map(|name| json!({ "on": "broken", "do": [{ "place": name }] })),
            );
            if piece.get("spreads").is_some_and(|when| when == "idle") {
                piece.remove("spreads");
                let effect = json!({ "place": "self", "onto": piece.remove("onto"), "at": "beside", "random": 1 });
                triggers.push(
                    json!({ "on": "moveEnd", "if": "idle", "together": true, "do": [effect] }),
                );
            }
            if let Some(name) = piece.remove("produces") {
                let (every, effect) =
                    (piece.remove("every"), json!({ "place": name, "at": "beside", "random": 1 }));
                triggers.push(json!({ "on": "moveEnd", "if": every.is_none().then_some("hit"), "every": every, "do": [effect] }));
            }
            triggers.extend(
                piece.get("triggers").and_then(Value::as_array).into_iter().flatten().cloned(),
            );
            piece.insert("triggers".to_owned(), triggers.into());
        }
    });
}

/// The plain board has a copy of the rules to itself, which a trigger that never acts takes it off.
#[test]
fn a_feature_that_never_acts_changes_no_other_rule() {
    let idle = json!({ "on": "moveEnd", "every": 9999, "do": [{ "damage": 1, "random": 3 }] });
    for side in 4..=12 {
        let mut level = json!({ "width": side, "height": 16 - side, "moves": 20, "goals": [{ "score": 3000 }, { "collect": { "color": 0, "count": 20 } }] });
        let plain = Match3::from_json(&level.to_string()).unwrap();
        level["triggers"] = json!([idle]);
        let full = Match3::from_json(&level.to_string()).unwrap();
        assert!(inspect::has_only_tiles(&plain) && !inspect::has_only_tiles(&full));
        assert_eq!(endings(&plain), endings(&full));
    }
    assert_same_after(|level, _| {
        fill_in(level, json!({ "triggers": [] }));
        level["triggers"]
            .as_array_mut()
            .unwrap()
            .push(json!({ "on": "moveEnd", "every": 9999, "do": [{ "add": 1, "to": "score" }] }));
    });
}

#[test]
fn bots_choose_alike_in_any_number_of_lanes() {
    for number in 0..level_count(80) {
        let (level, rules) = random_level(2000 + number);
        let best = endings(&rules);
        [4, 1].into_iter().for_each(|lanes| {
            assert_eq!(endings(&inspect::narrowed(&rules, lanes)), best, "{lanes} lanes: {level}")
        });
    }
}

/// Slides leave gaps that stay, which must not count for more while a board waits for others.
#[test]
fn bots_choose_alike_in_any_number_of_lanes_where_tiles_slide() {
    for (name, level) in mechanics()
        .into_iter()
        .filter(|level| ["Crates on grass", "Bent gravity"].contains(&&*level.0))
    {
        let rules = Match3::from_json(&level.to_string()).unwrap();
        let [wide, single] = [8, 1].map(|lanes| {
            let players = [Player::new(Skilled::default().with_lanes(lanes))];
            let tally = Simulation::new(rules.clone(), players, 1).unwrap().run(0..1000).unwrap();
            (tally.wins(), tally.moves_total())
        });
        assert_eq!(wide, single, "{name}");
    }
}
