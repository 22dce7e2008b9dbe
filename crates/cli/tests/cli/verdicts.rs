//! What a verdict may rest on: values as they are written, and games that were played out.

use crate::common::{Folder, permille, starter};
use serde_json::{Value, json};

fn case(name: &str) -> String {
    format!("{}/tests/data/cases/safety/{name}.json", env!("CARGO_MANIFEST_DIR"))
}

fn edited(name: &str, edit: impl FnOnce(&mut Value)) -> String {
    let study = permille::config::Document::parse(name, starter(name)).unwrap();
    let mut study = study.value().clone();
    edit(&mut study);
    study.to_string()
}

#[test]
fn no_kind_passes_on_values_that_it_tuned() {
    let hit = |path: &str| json!([{ "path": path, "equals": "hit" }]);
    let level = json!({ "match3": { "colors": 5, "moves": 3, "goals": [{ "score": 1400 }] } });
    let studies = [
        std::fs::read_to_string(case("gate-tunes-first")).unwrap(),
        edited("pacing", |study| study["expect"] = hit("verdict")),
        edited("pacing", |_| {}),
        json!({
            "version": 2, "kind": "calibrate", "game": level, "targetsPermille": [500], "tolerancePermille": 100,
            "knobs": [{ "path": "moves", "min": 3, "max": 40 }],
            "expect": [{ "path": "levels.0.measured.passPermille", "min": 400 }, { "path": "levels.0.verdict", "equals": "hit" }]
        })
        .to_string(),
        json!({
            "version": 2, "kind": "generate", "game": { "match3": { "colors": 5 } }, "moves": { "min": 3, "max": 40 },
            "levels": [{ "targetPermille": 500, "tolerancePermille": 100, "game": level }]
        })
        .to_string(),
    ];
    for study in studies {
        let [run, check] = ["run", "check"].map(|command| permille(&[command, "-"], &study));
        assert_eq!(
            (run.status, check.status),
            (0, 1),
            "{}{}{}",
            run.stderr,
            check.stdout,
            check.stderr
        );
    }
}

#[test]
fn diff_sees_an_edit_that_tuning_would_undo() {
    let (folder, old) = (Folder::new(), case("gate-tunes-first"));
    let mut study: Value = serde_json::from_slice(&std::fs::read(&old).unwrap()).unwrap();
    study["roster"]["fighters"][0]["attack"] = 11.into();
    let new = folder.with("new.json", study.to_string());
    assert!(permille(&["diff", &old, &new], "").stdout.contains("worstPair.winPermille"));
}

#[test]
fn no_verdict_rests_on_games_that_were_cut_short() {
    let ran = permille(&["run", &case("turn-limit"), "--json"], "");
    let level = &ran.json()["levels"][0];
    assert_eq!((ran.status, &level["blockedBy"]["wish"]), (1, &json!("finished")));
    assert!(level["measured"]["unfinished"].as_u64() > Some(0));

    let side =
        |name: &str| json!({ "name": name, "hp": 100, "damage": "2d6", "stats": { "speed": 1 } });
    let battle = |loses: bool| json!({ "battle": { "party": [side("hero")], "enemies": [side("orc")], "roundLimit": 14, "roundLimitLoses": loses } });
    let calibrate = |game| {
        json!({ "version": 2, "kind": "calibrate", "game": game, "targetsPermille": [300], "tolerancePermille": 100,
            "knobs": [{ "path": "enemies.0.hp", "min": 50, "max": 200 }] })
    };
    let simulate = json!({
        "version": 2, "kind": "simulate", "trials": 200, "turnLimit": 12,
        "game": { "match3": { "moves": 30, "goals": [{ "score": 1400 }] } },
        "expect": [{ "path": "passPermille", "max": 999 }]
    });
    let roster = json!({
        "version": 2, "kind": "matchups", "trials": 200, "roster": { "fighters": [side("hero"), side("orc")], "roundLimit": 2 },
        "knobs": [{ "path": "fighters.0.hp", "min": 50, "max": 200 }]
    });
    for (study, status) in
        [(calibrate(battle(false)), 1), (calibrate(battle(true)), 0), (simulate, 1), (roster, 1)]
    {
        let ran = permille(&["run", "-"], &study.to_string());
        assert_eq!(ran.status, status, "{study}: {}{}", ran.stdout, ran.stderr);
    }
}

#[test]
fn the_usual_turn_limit_spares_a_game_that_must_end() {
    let result = permille(&["run", &case("banner-budget"), "--json"], "").json();
    assert_eq!(result["unfinished"], 0);
    assert!(
        result["lowPermille"].as_u64() <= Some(864) && result["highPermille"].as_u64() >= Some(865)
    );
}

#[test]
fn rates_in_per_cent_are_no_match_ups_and_an_interval_holds_its_estimate() {
    let ran = permille(&["run", &case("matchups-percent")], "");
    assert!(ran.status == 2 && ran.stderr.contains("add up to 100,"), "{}", ran.stderr);
    let rare = r#"{ "version": 2, "kind": "simulate", "trials": 20000, "game": { "banner": { "rule": { "chancePermille": 0.3 }, "budget": 1 } } }"#;
    let result = permille(&["run", "-", "--json"], rare).json();
    assert!(result["wins"].as_u64() > Some(0));
    assert_eq!((&result["lowPermille"], &result["highPermille"]), (&0.into(), &1.into()));
}
