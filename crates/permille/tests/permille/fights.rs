//! One engine under every spelling and kind, and fights that once came out wrong.
#![cfg(feature = "combat")]

use crate::common;
use permille::Local;
use permille::config::Document;
use serde_json::{Value, json};

fn case(name: &str, changes: &[(&str, &str)]) -> Result<Value, String> {
    let text =
        std::fs::read(format!("{}/tests/fights/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut study = Document::parse(name, text).unwrap();
    changes.iter().for_each(|(path, value)| study.set("--set", path, value).unwrap());
    permille::run(&study, &Local)
        .map(|answer| answer.result().clone())
        .map_err(|error| error.to_string())
}

fn run(study: Value) -> Value {
    permille::run(&Document::from_value("study", study), &Local).unwrap().result().clone()
}

#[test]
fn each_case_gives_the_value_that_a_count_by_hand_does() {
    let hp_left = "/means/hpLeft/fraction";
    for (name, pointer, right) in [
        ("self-guard-one-round-too-long", hp_left, json!("39")),
        ("rpg-maker-current-hp", hp_left, json!("270")),
        ("status-raises-most-hp", hp_left, json!("105")),
        ("speed-changes-within-a-round", hp_left, json!("103")),
        ("drain", hp_left, json!("800")),
        ("party-speed", "/wins", json!(0)),
        ("damage-kind-own-formula", "/cases/0/meanDamage", json!("62")),
        ("negative-or-fractional-defense", "/fighters/0/meanDamage", json!("101")),
        ("running-total-of-xp", "/curves/0/values/29", json!(39_389)),
        ("spark-exchange", "/drops/0/guarantee", json!(300)),
        ("stalemate", "/winPermille/0/1", json!(0)),
        ("stalemate", "/drawPermille/0/1", json!(1000)),
        ("stalemate", "/equilibrium", json!(["1/2", "1/2"])),
    ] {
        assert_eq!(case(name, &[]).unwrap().pointer(pointer), Some(&right), "{name}");
    }
    let sorted_again =
        case("speed-changes-within-a-round", &[("game.battle.turnOrder", "dynamic")]);
    assert_eq!(sorted_again.unwrap().pointer(hp_left), Some(&json!("120")));
    assert_eq!(case("drain", &[]).unwrap()["fighters"][0]["healing"], 100.0);
}

#[test]
fn a_missing_or_misspelt_stat_and_a_bare_per_cent_are_refused_at_their_places() {
    for (name, words) in [
        ("misspelt-stat", ["cell D2", "did you mean `might`"]),
        ("blank-stat", ["cell D3", "`mage` has no stat `might`"]),
        ("unused-stat", ["stats.defence", "did you mean `defense`"]),
        ("status-chance-40", ["statusChance", "two readings"]),
    ] {
        let error = case(name, &[]).unwrap_err();
        assert!(words.iter().all(|word| error.contains(word)), "{error}");
    }
    assert!(case("blank-stat", &[("roster.stats.might", "100")]).is_ok());
    assert!(case("status-chance-40", &[("game.battle.skills.0.statusChance", "40%")]).is_ok());
}

#[test]
fn looking_ahead_is_no_weaker_than_the_list() {
    let wins = |players: &str| {
        case("lookahead-worse", &[("players", players), ("trials", "60")]).unwrap()["wins"]
            .as_u64()
            .unwrap()
    };
    assert!(wins(r#"[{ "bot": "lookahead" }]"#) >= wins(r#"[{ "bot": "greedy" }]"#));
}

#[test]
fn party_and_battle_agree_and_version_1_keeps_what_each_meant() {
    let wins = |version: u32, name: &str, swing_target: Option<&str>| {
        let mut config = json!({
            "party": [{ "name": "hero", "count": 3, "hp": 20, "damage": "1d8" }],
            "enemies": [{ "name": "troll", "hp": 55, "damage": "1d8", "swings": 3 }],
        });
        swing_target.into_iter().for_each(|own| config["swingTarget"] = own.into());
        run(json!({ "version": version, "kind": "simulate", "trials": 2000, "game": { name: config } }))["wins"].clone()
    };
    assert_eq!(
        [wins(2, "battle", None), wins(1, "party", None)],
        [(); 2].map(|()| wins(2, "party", None))
    );
    assert_eq!(wins(1, "battle", None), wins(2, "party", Some("same")));
    assert_ne!(wins(1, "battle", None), wins(1, "party", None));
}

#[test]
fn every_kind_takes_skills_and_elements() {
    let smite = [
        r#"skills=[{ "name": "smite", "uses": 1, "damage": 15 }]"#,
        r#"party.0.skills=["smite"]"#,
        "tactic=null",
        r#"players=[{ "bot": "greedy" }]"#,
        "trials=200",
    ];
    let figure = |name: &str, changes: &[&str], pointer: &str| {
        common::answer(name, changes).result().pointer(pointer).unwrap().as_f64().unwrap()
    };
    for (name, pointer) in [
        ("challenge", "/monsters/3/evenCount"),
        ("encounters", "/encounters/0/measured/passPermille"),
    ] {
        assert!(figure(name, &smite, pointer) > figure(name, &["trials=200"], pointer), "{name}");
    }
    let bolt = json!({
        "name": "bolt", "skill": "bolt", "skills": [{ "name": "bolt", "element": "fire", "damage": "a.magic" }], "elements": { "fire": { "ice": "150%" } },
        "attacker": { "name": "mage", "hp": 1, "stats": { "magic": 10 }, "skills": ["bolt"] }, "defender": { "name": "yeti", "hp": 30, "element": "ice" },
    });
    assert_eq!(
        run(json!({ "version": 2, "kind": "damage", "cases": [bolt] }))["cases"][0]["meanDamage"],
        "15"
    );
}

#[test]
fn picks_that_are_as_good_as_each_other_share_the_equilibrium() {
    let shares = |rows: Value| {
        run(json!({ "version": 2, "kind": "matchups", "winPermille": rows }))["equilibrium"].clone()
    };
    assert_eq!(
        shares(json!([[500, 500, 500], [500, 500, 500], [500, 500, 500]])),
        json!(["1/3", "1/3", "1/3"])
    );
    assert_eq!(
        shares(json!([[500, 500, 600], [500, 500, 700], [400, 300, 500]])),
        json!(["1/2", "1/2", "0"])
    );
}

/// Twelve quick heroes, of whom the last two are stronger together.
fn roster(seed: u64) -> Value {
    let mut heroes = Vec::from_iter((0..12).map(|at| json!({ "name": format!("h{at}"), "hp": 8 + at * 5 % 7, "attack": at * 7 % 3, "damage": "1d6" })));
    (heroes[10]["skills"], heroes[11]["skills"]) = (json!(["soak"]), json!(["shock"]));
    json!({
        "version": 2, "kind": "teams", "seed": seed, "heroes": heroes, "trials": 4000,
        "statuses": [{ "name": "wet", "turns": 9 }],
        "skills": [{ "name": "soak", "on": "start", "target": "allFoes", "status": "wet" }, { "name": "shock", "uses": 1, "when": "b.wet", "directDamage": 12 }],
        "stages": [{ "name": "ogre", "enemies": [{ "name": "ogre", "hp": 55, "damage": "3d8" }] }],
    })
}

#[test]
fn teams_finds_the_best_of_495_and_the_planted_pair_in_a_tenth_of_the_trials() {
    let mut every = roster(99);
    (every["top"], every["trials"]) = (40.into(), 20_000.into());
    let truth = run(every)["teams"].clone();
    for seed in 1..=3 {
        let found = run(roster(seed));
        let same = truth
            .as_array()
            .unwrap()
            .iter()
            .find(|team| team["heroes"] == found["teams"][0]["heroes"])
            .unwrap();
        assert!(
            same["passPermille"].as_u64().unwrap() + 10
                >= truth[0]["passPermille"].as_u64().unwrap()
        );
        assert!(
            found["teamsTotal"] == 495 && 10 * found["trialsTotal"].as_u64().unwrap() <= 495 * 4000
        );
        assert_eq!(found["pairs"][0]["heroes"], json!(["h10", "h11"]));
    }
}

#[test]
fn the_planted_healer_is_first_in_teams_and_middling_alone() {
    assert_eq!(
        common::answer("teams", &["trials=100", "top=1"]).result()["heroes"][0]["name"],
        "oracle"
    );
    let mut roster = common::study("teams", &[]).value().as_object().unwrap().clone();
    let [mut sheets, fighters] = ["sheets", "heroes"].map(|key| roster.remove(key).unwrap());
    sheets.as_object_mut().unwrap().remove("monsters");
    roster.retain(|key, _| {
        !["version", "kind", "note", "seed", "size", "stages", "trials"].contains(&key.as_str())
    });
    roster.insert("fighters".to_owned(), fighters);
    let alone = run(
        json!({ "version": 2, "kind": "matchups", "trials": 100, "sheets": sheets, "roster": roster }),
    );
    let means = Vec::from_iter(
        alone["meanPermille"].as_array().unwrap().iter().map(|mean| mean.as_f64().unwrap()),
    );
    assert!((3..9).contains(&means.iter().filter(|&&mean| mean > means[11]).count()), "{means:?}");
}
