//! Playability, comparison, sweeps and the gate, through the facade.
#![cfg(all(feature = "boards", feature = "combat"))]

use crate::common::{Remote, answer, refusal, study};
use permille::{Gate, Host, Local, Side};
use serde_json::{Value, json};

/// A game that has no kinds of action.
const DUEL: &str = r#"game={ "duel": { "fighters": [{ "name": "a", "hp": 9, "damage": "1d4" }, { "name": "b", "hp": 9, "damage": "1d4" }] } }"#;

fn diff_on(
    host: &dyn Host,
    name: &str,
    old: &[&str],
    new: &[&str],
    force: bool,
) -> Result<Gate, permille::Error> {
    let (old, new) = (study(name, old), study(name, new));
    let mut options = permille::DiffOptions::default();
    (options.force, options.fail_on_change) = (force, true);
    permille::diff(Side::new("old", &old, host), Side::new("new", &new, host), options)
}

fn changes(name: &str, old: &[&str], new: &[&str]) -> Vec<Value> {
    diff_on(&Local, name, old, new, false).unwrap().answer().result()["changes"]
        .as_array()
        .unwrap()
        .clone()
}

const QUICK: [&str; 3] = ["trials=100", "turnLimits=[3]", "seedShifts=[]"];

#[test]
fn a_planted_dominant_strategy_is_named() {
    let planted =
        answer("playability", &[&QUICK[..], &["game.skirmish.moves.2.poison=5"]].concat());
    assert_eq!(planted.result()["dominant"], "poisoner");
    assert_eq!(planted.result()["reading"]["dominanceFree"], 250);
    assert!(
        planted.is_yes() && planted.report().to_text().contains("`poisoner` dominates every other")
    );
    assert_eq!(answer("playability", &QUICK[1..]).result()["dominant"], Value::Null);
}

#[test]
fn a_price_is_the_loss_that_simulating_the_ban_gives() {
    let players = r#"players=[{ "bot": "greedy" }]"#;
    let found = answer("playability", &[players, "trials=500", QUICK[1], QUICK[2]]);
    let game = format!("game={}", found.result()["game"]);
    let wins = |ban| {
        answer("simulate", &[&game, players, "trials=500", "turnLimit=5", ban]).result()["wins"]
            .as_f64()
            .unwrap()
    };
    let loss = 2.0 * (wins("players.0.ban=[]") - wins(r#"players.0.ban=["Smash"]"#));
    assert!(loss != 0.0 && found.result()["prices"][1]["lossPermille"] == loss);
}

#[test]
fn readings_carry_their_regime_into_a_comparison() {
    let reading =
        |limit| answer("playability", &[&QUICK[..], &[limit]].concat()).result()["reading"].clone();
    let readings =
        format!("readings={}", json!({ "a": reading("turnLimit=4"), "b": reading("turnLimit=5") }));
    let ready = ["base=null", "configs=null", &readings, "force=true"];
    assert!(refusal("compare", &ready[..3]).contains("they differ in stepLimit, turnLimit"));
    assert!(answer("compare", &ready).report().to_text().contains("forced"));
}

#[test]
fn a_grid_is_every_combination() {
    let grid = r#"grid={ "hp": [14, 20], "enemy.defense": [1, 2, 3] }"#;
    let found = answer(
        "compare",
        &["configs=null", grid, "base.trials=100", "base.turnLimits=[]", "base.seedShifts=[]"],
    );
    assert_eq!(found.result()["configs"]["c4"]["set"], json!({ "enemy.defense": 3, "hp": 14 }));
    assert_eq!(found.result()["orderMax"].as_array().unwrap().len(), 6);
    assert_eq!(found.result()["readings"]["c1"], answer("playability", &QUICK).result()["reading"]);
}

#[test]
fn the_state_bound_and_missing_mechanics_are_stated() {
    let capped = answer("playability", &[&QUICK[..], &["maxStates=10"]].concat());
    assert_eq!(capped.result()["states"], json!({ "count": 10, "capped": true, "rules": 14 }));
    assert!(capped.report().to_text().contains("reached its bound of 10"));
    let party = answer("party", &["kind=playability", "trials=200", DUEL]);
    assert_eq!(
        [&party.result()["reading"]["entropy"], &party.result()["reading"]["band"]],
        [&Value::Null; 2]
    );
    assert!(party.report().to_text().contains("entropy and emergence are not measured"));
}

#[test]
fn a_sweep_gives_what_simulating_each_value_gives() {
    let swept = answer("sweep", &["trials=300"]);
    let point = &swept.result()["knobs"][1]["points"][2];
    let simulated = answer("gate", &["trials=300", "game.match3.moves=18"]);
    assert_eq!(
        [&point["at"], &point["passPermille"]],
        [&json!(18), &simulated.result()["passPermille"]]
    );
    assert_eq!(swept.result()["ranking"], json!(["goals.0.score", "colors", "moves", "width"]));
}

#[test]
fn a_sweep_is_exact_where_the_game_is() {
    let duel = json!({ "duel": { "formula": "subtractive", "fighters": study("duel", &[]).value()["fighters"] } });
    let knobs = r#"knobs=[{ "path": "fighters.0.hp", "min": 10, "max": 20, "step": 10 }]"#;
    let swept = answer("sweep", &[&format!("game={duel}"), "players=null", knobs]);
    let fraction = &swept.result()["knobs"][0]["points"][1]["fraction"];
    assert_eq!(fraction, &answer("duel", &["fighters.0.hp=20"]).result()["winProbability"][0]);
}

#[test]
fn the_executor_changes_nothing() {
    let small = ["trials=40", "turnLimits=[]", "seedShifts=[]", "difficulty.step=30"];
    for (name, changes) in [("playability", &small[..]), ("sweep", &small[..1])] {
        assert!(
            permille::run(&study(name, changes), &Remote).unwrap() == answer(name, changes),
            "{name}"
        );
    }
    let diff = |host| {
        diff_on(host, "gate", &["trials=600"], &["trials=600", "game.match3.moves=21"], false)
            .unwrap()
    };
    assert_eq!(diff(&Remote).answer(), diff(&Local).answer());
}

#[test]
fn a_study_does_not_differ_from_itself() {
    let cases: [(&str, &[&str]); 6] = [
        ("gate", &[]),
        ("sweep", &["trials=50"]),
        ("playability", &QUICK),
        ("compare", &["base.trials=50"]),
        ("campaign", &["targetsPermille=[500]", "tolerancePermille=80"]),
        ("duel", &[]),
    ];
    for (name, both) in cases {
        let gate = diff_on(&Local, name, both, both, false).unwrap();
        assert!(gate.answer().is_yes() && gate.answer().result()["changes"] == json!([]), "{name}");
    }
}

#[test]
fn diff_finds_a_small_shift_and_refuses_another_regime() {
    let found = changes("gate", &["trials=2000"], &["trials=1", "game.match3.goals.0.score=1420"]);
    let pass = found.iter().find(|change| change["name"] == "pass").unwrap();
    let [change, paired, unpaired] =
        ["changePermille", "trialsPaired", "trialsUnpaired"].map(|key| pass[key].as_f64().unwrap());
    assert!((-35.0..-10.0).contains(&change) && 10.0 * paired < unpaired, "{pass}");

    for other in ["seed=2", "turnLimit=10", "players.0.weight=1"] {
        assert!(
            diff_on(&Local, "gate", &[], &[other], false)
                .unwrap_err()
                .to_string()
                .contains("regimes differ")
        );
        assert!(
            diff_on(&Local, "gate", &[], &[other], true).unwrap().to_markdown().contains("forced")
        );
    }
    let shorter = changes("sweep", &["trials=20"], &["trials=20", "knobs.1.max=23"]);
    assert_eq!(shorter, [json!({ "name": "moves = 24", "removed": true })]);
}

#[test]
fn false_alarms_stay_near_five_per_cent_when_players_retry() {
    let [old, new] = [0, 1].map(|color| format!(r#"game={{ "match3": {{ "moves": 4, "goals": [{{ "collect": {{ "color": {color}, "count": 6 }} }}] }} }}"#));
    // The colours are alike, so only luck differs.
    let alarm = |&seed: &u32| {
        let both = [&format!("seed={seed}"), "trials=200", "retry.giveUpAfter=3"];
        !changes("gate", &[&both[..], &[&old]].concat(), &[&both[..], &[&new]].concat()).is_empty()
    };
    let alarms = (0..300).filter(alarm).count();
    assert!((5..=26).contains(&alarms), "{alarms} of 300");
}

#[test]
fn other_results_are_compared_by_value_and_luck_is_left_out() {
    let exact = changes("duel", &[], &["fighters.0.hp=31"]);
    assert!(exact.iter().any(|change| change["name"] == "winProbability.0"));
    let sampled =
        diff_on(&Local, "encounters", &["trials=200"], &["trials=200", "seed=9"], true).unwrap();
    assert_eq!(sampled.answer().result()["changes"], json!([]));
    assert!(sampled.to_markdown().contains("not judged"));
}

#[test]
fn expectations_read_every_kind_of_value() {
    let met = |name, change, expectation: Value| {
        let found = answer(name, &[change, &format!("expect=[{expectation}]")]);
        assert_eq!(found.is_yes(), found.result()["expectations"][0]["met"]);
        found.is_yes()
    };
    let long =
        answer("duel", &["fighters.0.hp=90"]).result()["winProbability"][0].as_str().unwrap().len();
    assert!(long > 80);
    assert!(met(
        "duel",
        "fighters.0.hp=90",
        json!({ "path": "winProbability.0", "min": "99%", "max": 1 })
    ));
    assert!(!met("duel", "fighters.0.hp=90", json!({ "path": "winProbability.1", "min": 0.01 })));
    assert!(met("gate", "trials=50", json!({ "path": "Trials", "min": 50, "max": "50" })));
    assert!(met(
        "gate",
        "trials=50",
        json!({ "path": "regime.players.1.bot", "equals": "Greedy" })
    ));
    assert!(!met("gate", "trials=50", json!({ "path": "warnings", "equals": ["any"] })));
    // No wins, so no attempts per win.
    assert!(!met(
        "gate",
        "game.match3.goals.0.score=999999",
        json!({ "path": "attemptsPerWin", "max": 1e9 })
    ));
}

#[test]
fn check_reports_each_study_in_every_form() {
    let odd = r#"readings={ "<a|b> @c.d": { "band": 1 }, "e": { "band": 2 } }"#;
    let expect = json!([{ "path": "scoreMax.*", "min": 600 }, { "path": "orderMax.0", "equals": "f", "severity": "soft" }]);
    let mut check = permille::check();
    check.run(
        "odd",
        &study("compare", &["base=null", "configs=null", odd, &format!("expect={expect}")]),
        &Local,
    );
    check.run("bare", &study("duel", &[]), &Local);
    check.run(
        "bad",
        &study("duel", &[r#"expect=[{ "path": "warnings.*", "min": 0, "severity": "soft" }]"#]),
        &Local,
    );
    let gate = check.finish();
    assert!(!gate.answer().is_yes() && gate.errors().len() == 1);
    insta::assert_snapshot!(gate.to_markdown() + "\n" + &gate.to_junit());
}

#[test]
fn studies_that_make_no_sense_say_where() {
    let cases: [(&str, &[&str]); 4] = [
        (
            "gate",
            &[
                "expect.0.path=passPermile",
                "expect.0.path=byPlayer.2.wins",
                "expect.0.path=",
                "expect.0.path=wins.*",
                "expect.0.path=means",
                "expect.0.path=kind",
                "expect.0.max=1",
                "expect.0.equals=1",
                "expect.1.max=null",
                "expect.0.severity=firm",
                "expect.0.mni=1",
                "expect=3",
                r#"players.0.ban=["six"]"#,
            ],
        ),
        (
            "sweep",
            &[
                "knobs=[]",
                "knobs.1.path=move",
                "knobs.1.min=0",
                "knobs.0.step=1",
                "measure=fun",
                "band.abovePermille=900",
            ],
        ),
        (
            "playability",
            &[
                "difficulty.min=0",
                "difficulty.max=9000",
                r#"difficulty={ "path": "hp", "choices": [1, 2] }"#,
                r#"scenarios.giant={ "enemy.hp": 0 }"#,
                "players=[]",
                "maxStates=0",
                "turnLimits=[0]",
                "players.2.opening.1=kick",
            ],
        ),
        (
            "compare",
            &[
                "configs={}",
                "configs=null",
                "readings={}",
                r#"configs.wild={ "hq": 1 }"#,
                "base.game.skirmish.hp=0",
            ],
        ),
    ];
    let faults =
        cases.iter().flat_map(|(name, all)| all.iter().map(|change| refusal(name, &[change])));
    let faults = faults.chain([
        refusal("party", &[r#"players.0.ban=["attack"]"#, DUEL]),
        refusal("compare", &["configs=null", r#"grid={ "hp": [] }"#]),
        refusal(
            "compare",
            &["configs=null", &format!("grid={}", json!({ "hp": (1..=900).collect::<Vec<_>>() }))],
        ),
    ]);
    insta::assert_snapshot!(
        faults
            .map(|fault| fault.split("allowed: ").next().unwrap().to_owned())
            .collect::<Vec<_>>()
            .join("\n")
    );
}

#[test]
fn a_band_beside_a_mean_is_said_to_do_nothing() {
    let warns = |change: &str, measure: &str| {
        let swept = answer("sweep", &["trials=5", change, measure]);
        swept.report().warnings().iter().any(|warning| warning.contains("`band` does nothing"))
    };
    let band = r#"band={ "belowPermille": 800 }"#;
    assert!(warns(band, "measure=moves"));
    assert!(!warns(band, "measure=pass") && !warns("seed=2", "measure=moves"));
}
