//! Economies over days: never is no day, blockers are found by experiment, and fights are real ones.
#![cfg(all(feature = "progression", feature = "idle", feature = "combat"))]

use permille::config::Document;
use permille::kinds::{DiffOptions, Side, diff};
use permille::{Answer, Local};
use serde_json::{Value, json};

fn case(name: &str) -> Value {
    let path = format!("{}/tests/economies/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn answer(study: &Value) -> Result<Answer, String> {
    permille::run(&Document::from_value("study", study.clone()), &Local)
        .map_err(|error| error.to_string())
}

fn run(study: &Value) -> Value {
    answer(study).unwrap().result().clone()
}

fn changes(old: &Value, new: &Value) -> Value {
    let [old, new] = [old, new].map(|study| Document::from_value("study", study.clone()));
    let [old, new] = [&old, &new].map(|study| Side::new("study", study, &Local));
    diff(&permille::registry(), old, new, DiffOptions::default()).unwrap().answer().result().clone()
}

fn change<'a>(found: &'a Value, name: &str) -> &'a Value {
    found["changes"]
        .as_array()
        .unwrap()
        .iter()
        .find(|change| change["name"] == name)
        .unwrap_or(&Value::Null)
}

/// The well-known idle game, as a study of this kind with these keys.
fn capitalist(kind: &str, mut keys: Value) -> Value {
    (keys["version"], keys["kind"], keys["economy"]) =
        (2.into(), kind.into(), case("idle-pacing")["economy"].take());
    keys
}

#[test]
fn never_is_not_a_day() {
    let mut study = case("milestone-never-met");
    study["expect"] = json!([{ "path": "means.level6.value", "max": 100 }]);
    let found = answer(&study).unwrap();
    let result = found.result();
    assert!(!found.is_yes() && result["percentiles"]["level6"]["p50"].is_null());
    assert_eq!(
        json!([
            result["milestones"]["level6"]["reached"],
            result["milestones"]["goal"]["mean"]["value"]
        ]),
        json!([0, 5.0])
    );
    let text = found.report().to_text();
    assert!(["pass rate", "skill gap", "moves"].iter().all(|word| !text.contains(word)), "{text}");

    for measure in ["median(level10)", "level10", "day", "p90(free.day)"] {
        let mut study = case("milestone-false-hit");
        study["measure"] = measure.into();
        let level = &run(&study)["levels"][0];
        let cost = level["knobs"]["constants.cost"].as_u64().unwrap();
        assert!(level["verdict"] == "hit" && (28..=30).contains(&cost), "{measure}: {cost}");
    }
}

#[test]
fn a_share_who_never_get_there_leaves_the_lower_percentiles() {
    let actions = json!([{ "name": "try", "perDay": 1, "chance": 0.5, "gives": { "won": 1 } }]);
    let rules =
        json!({ "days": 2, "resources": [{ "name": "won" }], "actions": actions, "goal": "won" });
    let result = run(
        &json!({ "version": 2, "kind": "simulate", "trials": 4000, "game": { "progression": rules } }),
    );
    let (goal, spread) = (&result["milestones"]["goal"], &result["percentiles"]["goal"]);
    assert!(goal["reachedPermille"].as_u64().unwrap().abs_diff(750) < 25);
    assert!((goal["mean"]["value"].as_f64().unwrap() - 4.0 / 3.0).abs() < 0.03);
    assert_eq!(
        json!([spread["p25"], spread["p90"], result["means"]["goal"]["value"]]),
        json!([1, null, null])
    );
}

#[test]
fn timers_caps_and_blockers_are_as_arithmetic_has_them() {
    let player = &run(&case("wrong-blocker"))["economy"]["players"][0];
    assert_eq!(
        json!([player["blockedBy"], player["experiments"][0]["daysSaved"]]),
        json!(["gold", 20.0])
    );
    assert_eq!(run(&case("short-timer"))["means"]["goal"]["value"], 10.0);
    let mut study = case("regain-at-cap");
    assert_eq!(run(&study)["means"]["raids"]["value"], 30.0);
    study["game"]["progression"]["resources"][0]["clockRunsAtCap"] = true.into();
    assert_eq!(run(&study)["means"]["raids"]["value"], 48.0);
}

#[test]
fn a_heros_nerf_is_days_lost_for_each_kind_of_player() {
    let study = |attack: u32| {
        let table = |name: &str, lines: Value| json!({ "$table": name, "lines": lines });
        let mut stages =
            table("stages.csv", json!(["name,set.enemies", "one,rat x2", "two,rat x3"]));
        stages["links"] = json!({ "set.enemies": ["monsters"] });
        let victory = json!({ "inputs": ["stage", "level"], "set": { "party.*.level": "level" }, "stages": stages, "battle": { "party": { "$sheet": "heroes" } } });
        let actions = json!([
            { "name": "train", "perDay": 1, "gives": { "level": 1 } },
            { "name": "fight", "cooldownSeconds": 3600, "chance": "victory(stage, level)", "gives": { "stage": 1 } },
        ]);
        let resources = json!([{ "name": "level" }, { "name": "stage", "start": 1 }]);
        json!({
            "version": 2, "kind": "simulate", "trials": 200, "players": [{ "name": "keen", "sessionsPerDay": 3 }, { "name": "busy" }],
            "sheets": {
                "heroes": table("heroes.csv", json!(["name,hp,damage,attack", format!("knight,20 + 4 * level,1d6,{attack}")])),
                "monsters": table("monsters.csv", json!(["name,hp,damage", "rat,14,1d6"])),
            },
            "game": { "progression": { "days": 40, "functions": { "victory": victory }, "resources": resources, "actions": actions, "goal": "stage > 2" } },
        })
    };
    let found = changes(&study(4), &study(1));
    for name in ["keen: goal", "busy: goal"] {
        assert!(change(&found, name)["low"].as_f64().unwrap() > 2.0, "{found}");
    }
    assert_eq!(found["edits"][0]["path"], "functions.victory.battle.party.knight.attack");
}

#[test]
fn an_idle_game_is_played_by_visitors_with_every_policy() {
    let visits = json!({ "everySeconds": "4 h", "seconds": "5 min" });
    let policies = ["paybackPlusWait", "towardBonus", "payback", "cheapest", "nextTier"];
    let players = policies.map(|policy| json!({ "policy": policy, "visits": visits }));
    let result = run(&capitalist("economy", json!({ "players": players, "time": "30 d" })));
    assert!(result["players"].as_array().unwrap().iter().all(|player| player["cutShort"] == false));
    assert!(result["players"][0]["milestones"][0]["seconds"].as_f64().unwrap() < 300.0);
    let short = run(&capitalist(
        "economy",
        json!({ "players": [{ "sessionsPerDay": 6 }], "time": "30 d" }),
    ));
    assert_eq!(short["players"][0], result["players"][0]);
    let resets =
        run(&capitalist("prestige", json!({ "player": players[1], "runs": 3, "time": "3 d" })));
    assert_eq!(resets["runs"].as_array().unwrap().len(), 3);

    let days = run(&case("chain-stops-buying"))["sums"][2]["seconds"].as_f64().unwrap() / 86_400.0;
    assert!((days - 69.7).abs() < 0.05);
}

#[test]
fn an_idle_game_is_swept_and_its_changes_are_named() {
    let mut old =
        capitalist("economy", json!({ "players": [{ "name": "active" }], "time": "1 h" }));
    old["economy"]["milestones"] = json!([{ "name": "wash", "when": "Car Wash >= 1" }, { "name": "far", "when": "earned >= 1e99" }]);
    let mut new = old.clone();
    new["economy"]["producers"][2]["price"]["base"] = 9000.into();
    let found = changes(&old, &new);
    let times = change(&found, "players.active.milestones.wash.seconds");
    assert_eq!(found["edits"][0]["path"], "economy.producers.Car Wash.price.base");

    let knob = json!({ "path": "producers.Car Wash.price.base", "choices": [720, 9000] });
    let swept = run(
        &json!({ "version": 2, "kind": "sweep", "game": { "economy": old["economy"] }, "players": old["players"], "knobs": [knob], "measure": "wash", "trials": 5 }),
    );
    for (point, side) in swept["knobs"][0]["points"].as_array().unwrap().iter().zip(["old", "new"])
    {
        assert_eq!(point["value"], times[side].as_f64().unwrap().round());
        assert_eq!(point["players"][0]["milestones"]["far"]["reached"], 0);
    }
}

#[test]
fn pacing_spends_its_budget_and_meets_the_targets_that_can_be_met() {
    let mut study = case("idle-pacing");
    study["targets"] = json!([{ "milestone": "first Car Wash", "at": "2 min" }, { "milestone": "first Donut", "at": "20 d" }]);
    study["maxSettings"] = 150.into();
    let result = run(&study);
    assert_eq!(
        json!([result["targets"][0]["met"], result["targets"][1]["met"]]),
        json!([true, false])
    );
    assert!((100..=150).contains(&result["settingsRead"].as_u64().unwrap()));
}

#[test]
fn a_stat_reaches_every_fighter_and_a_misspelt_one_is_refused() {
    let party = json!([{ "name": "a", "hp": 9, "attack": 1 }, { "name": "b", "hp": 9, "attack": 1, "stats": { "rank": 1 } }]);
    let battle = json!({ "formula": { "expression": "a.attack + a.gear" }, "stats": { "gear": 0 }, "party": party,
        "enemies": [{ "name": "ogre", "hp": 22, "attack": 100, "swings": 2 }], "turnOrder": "sides" });
    let study = |key: &str| {
        json!({ "version": 2, "kind": "simulate", "trials": 4, "game": { "progression": {
            "days": 1, "goal": "stage >= 1", "resources": [{ "name": "stage" }],
            "functions": { "victory": { "inputs": ["gear"], "battle": battle, "set": { key: "gear" } } },
            "actions": [{ "name": "fight", "perDay": 1, "chance": "victory(10)", "gives": { "stage": 1 } }] } } })
    };
    // Only two blows of 11 kill the enemy before it strikes.
    assert_eq!(run(&study("party.*.stats.gear"))["passPermille"], 1000);
    assert!(answer(&study("party.*.stats.gaer")).err().unwrap().contains("no stat `gaer`"));

    let mut alone =
        json!({ "version": 2, "kind": "simulate", "trials": 4, "game": { "battle": battle } });
    alone["game"]["battle"]["party"][1]["stats"] = json!({ "gaer": 3 });
    assert!(answer(&alone).err().unwrap().contains("nothing reads `gaer`"));
}
