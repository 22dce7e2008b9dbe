//! The player `crowd`, and fixing a board's luck.

use crate::common::Folder;
use serde_json::{Value, json};

fn level() -> Value {
    json!({ "match3": { "width": 6, "height": 6, "colors": 5, "moves": 10, "goals": [{ "collect": { "color": 0, "count": 14 } }] } })
}

fn simulate(players: Value, trials: u32) -> Value {
    json!({ "version": 2, "kind": "simulate", "game": level(), "players": players, "trials": trials, "diagnose": false })
}

fn column(result: &Value, key: &str) -> Vec<u64> {
    result["byPlayer"]
        .as_array()
        .unwrap()
        .iter()
        .map(|player| player[key].as_u64().unwrap())
        .collect()
}

#[test]
fn any_bot_makes_a_crowd_whose_fifths_are_equal_in_order_and_spread_as_asked() {
    let crowd = json!([{ "bot": "Crowd"}]);
    let mut study = simulate(crowd, 5000);
    study["game"] = json!({ "wordGuess": { "answer": "mound" } });
    let result = Folder::new().run(&study, "out").json();
    let rates = column(&result, "passPermille");
    assert!(column(&result, "attempts") == [1000; 5] && rates.is_sorted(), "{rates:?}");
    // The means of the outer fifths of a normal distribution lie 2.8 deviations apart.
    let odds = |at: usize| permille::calibration::odds::logit(rates[at] as f64 / 1000.0);
    assert!((0.5..0.85).contains(&((odds(4) - odds(0)) / 2.8)), "{rates:?}");
    // The fifths that a result lists play as the crowd did.
    study["players"] = result["regime"]["players"].clone();
    let again = Folder::new().run(&study, "out").json();
    assert_eq!(again["byPlayer"], result["byPlayer"]);
}

#[test]
fn match3_is_played_by_its_crowd_unless_the_study_is_of_version_1() {
    let mut study = simulate(Value::Null, 5000);
    let result = Folder::new().run(&study, "out").json();
    assert!(
        column(&result, "attempts") == [1000; 5] && column(&result, "passPermille").is_sorted(),
        "{}",
        result["byPlayer"]
    );
    study["version"] = json!(1);
    assert_eq!(Folder::new().run(&study, "out").json()["regime"]["players"][0]["bot"], "random");
}

#[test]
fn a_crowd_keeps_its_weight_and_its_place_among_other_players() {
    let crowd = json!({ "bot": "crowd", "of": { "bot": "greedy" }, "gain": 4, "weight": 3 });
    let result =
        Folder::new().run(&simulate(json!([crowd, { "bot": "random" }]), 800), "out").json();
    assert_eq!(column(&result, "attempts"), [120, 120, 120, 120, 120, 200]);
    for (other, said) in [
        (json!({ "bot": "greedy", "depht": 2 }), "players.1.depht"),
        (json!({ "bot": "crowd", "sprad": 1 }), "spread"),
        (json!({ "bot": "crowd", "spread": -1 }), "players.1.spread"),
        (json!({ "bot": "crowd", "of": { "bot": "gready" } }), "players.1.of.bot"),
    ] {
        let ran = Folder::new().run(&simulate(json!([crowd, other]), 10), "out");
        assert!(ran.status == 2 && ran.stderr.contains(said), "{}", ran.stderr);
    }
}

#[test]
fn a_board_seed_fixes_the_deal_and_a_pool_holds_on_other_trials() {
    let with_seed = |players: Value, seed: &Value| {
        let mut study = simulate(players, 1500);
        (study["boardSeed"], study["seed"]) = (seed.clone(), json!(99));
        Folder::new().run(&study, "out").json()
    };
    let players = json!([{ "bot": "greedy", "mistakePermille": 300 }]);
    let study = json!({ "version": 2, "kind": "seeds", "game": level(), "players": players, "targetPermille": 400, "tolerancePermille": 60, "count": 3 });
    let pool = Folder::new().run(&study, "out").json();
    assert!(
        pool["seeds"].as_array().unwrap().len() == 3 && pool["seedsTried"].as_u64() > Some(3),
        "{pool}"
    );
    for seed in pool["seeds"].as_array().unwrap() {
        let rate = with_seed(players.clone(), &seed["boardSeed"])["passPermille"].as_u64().unwrap();
        assert!((330..=470).contains(&rate), "{seed}: {rate}");
    }
}
