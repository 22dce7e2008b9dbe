//! The general kinds, through the facade.
#![cfg(feature = "boards")]

use crate::common::{Remote, answer, refusal, study};
use permille::Host;
use serde_json::json;

fn levels(changes: &[&str]) -> Vec<serde_json::Value> {
    answer("campaign", changes).result()["levels"].as_array().unwrap().clone()
}

#[test]
fn calibrated_levels_hold_under_another_seed_and_repeat_under_their_own() {
    let players = format!("players={}", study("campaign", &[]).value()["players"]);
    for level in levels(&["targetsPermille=[619, 280, 38]"]) {
        let (game, measured) = (format!("game={}", level["game"]), &level["measured"]);
        let other = answer("simulate", &[&game, &players, "trials=30000"]);
        let (target, rate) = (
            level["targetPermille"].as_i64().unwrap(),
            other.result()["passPermille"].as_i64().unwrap(),
        );
        assert!(level["verdict"] == "hit" && (rate - target).abs() <= 20, "{rate} for {target}");

        let [trials, first] =
            ["trials", "firstTrial"].map(|key| format!("{key}={}", measured[key]));
        let same = answer("simulate", &[&game, &players, &trials, &first, "seed=20261012"]);
        assert!(
            // A short simulation examines only some of its losses.
            measured
                .as_object()
                .unwrap()
                .iter()
                .all(|(key, value)| key == "diagnosis" || same.result()[key] == *value)
        );
    }
}

#[test]
fn the_executor_changes_nothing() {
    let changes = ["targetsPermille=[100]", "tolerancePermille=40", "retry.giveUpAfter=3"];
    assert_eq!(
        permille::run(&study("campaign", &changes), &Remote).unwrap(),
        answer("campaign", &changes)
    );
}

#[test]
fn a_host_can_cancel() {
    struct Impatient;
    impl Host for Impatient {
        fn is_cancelled(&self) -> bool {
            true
        }
    }
    for name in ["simulate", "campaign"] {
        assert!(matches!(
            permille::run(&study(name, &[]), &Impatient),
            Err(permille::Error::Cancelled)
        ));
    }
}

#[test]
fn levels_may_have_their_own_templates_knobs_and_tolerances() {
    let rows = json!([
        { "targetPermille": 500, "type": "normal", "set": { "colors": 5 } },
        { "targetPermille": 200.5, "relativeTolerance": "20%", "knobs": [{ "path": "goals.0.score", "min": 500, "max": 5000, "step": 10 }],
          "game": { "match3": { "moves": 10, "goals": [{ "score": 900 }] } } },
    ]);
    let levels =
        levels(&["targetsPermille=null", &format!("levels={rows}"), "tolerancePermille=[50, 1]"]);
    assert!(levels.iter().all(|level| level["verdict"] == "hit"));
    assert_eq!([&levels[0]["game"]["match3"]["colors"], &levels[0]["tolerancePermille"]], [5, 50]);
    assert_eq!([&levels[1]["targetPermille"], &levels[1]["tolerancePermille"]], [200.5, 40.1]);
}

#[test]
fn ramps_choices_and_other_measures_calibrate() {
    let ramp = r#"ramp={ "count": 3, "startPermille": 800, "endPermille": 400 }"#;
    let knobs = r#"knobs.0={ "path": "colors", "choices": [5, 6, 7] }"#;
    let found = levels(&["targetsPermille=null", ramp, knobs, "tolerancePermille=60"]);
    assert_eq!(
        found.iter().map(|level| level["targetPermille"].clone()).collect::<Vec<_>>(),
        [800, 600, 400]
    );
    assert!(found.iter().all(|level| level["verdict"] == "hit"));

    let found = levels(&[
        "targetsPermille=null",
        "tolerancePermille=null",
        "measure=moves",
        "targets=[18]",
        "tolerance=0.5",
    ]);
    assert!(
        (found[0]["measured"]["means"]["moves"]["value"].as_f64().unwrap() - 18.0).abs() <= 0.5
    );
}

#[test]
fn studies_that_make_no_sense_say_where() {
    let simulate = [
        "trials=0",
        "version=3",
        "kind=simulat",
        "trails=5",
        "seed=-1",
        "game={}",
        "game={\"match4\":{}}",
        "game.match3.goals.0.collect.color=6",
        "players=[]",
        "players.0.bot=gredy",
        "players.0.wieght=2",
        "players.0.depth=2",
        "players.0.mistakePermille=1001",
        "players.0=7",
    ];
    let campaign = [
        "knobs=[]",
        "knobs.0.path=move",
        "knobs.1.path=goals.1.collect.count",
        "knobs.0.path=goals",
        "knobs.1.path=Moves",
        "knobs.0.min=0",
        "knobs.0.min=36",
        "knobs.0.step=0",
        "knobs.0.step=0.5",
        "knobs.0.choices=[1]",
        "knobs.0.weight=-1",
        "targetsPermille=[]",
        "targetsPermille=null",
        "targets=[1]",
        "measure=moves",
        "tolerancePermille=0",
        "tolerancePermille=[20]",
        "relativeTolerance=0.1",
        "levels=[{}]",
        "game=null",
        "flow.boredAbovePermille=100",
    ];
    let rows = [
        "{}",
        r#"{"targetPermille":5,"set":{"colors":2}}"#,
        r#"{"targetPermille":5,"game":{"match3":{"moves":5,"goals":[{"score":5}]}}}"#,
    ];
    let faults =
        (simulate.map(|change| refusal("simulate", &[change])).into_iter())
            .chain(campaign.map(|change| refusal("campaign", &[change])))
            .chain(rows.map(|row| {
                refusal("campaign", &["targetsPermille=null", &format!("levels=[{row}]")])
            }));
    // The lists of kinds and games grow, and are not what is being pinned.
    let faults = faults.map(|fault| fault.split("allowed: ").next().unwrap().to_owned());
    insta::assert_snapshot!(faults.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_whole_rate_may_be_in_per_cent_and_a_count_may_not() {
    let ice = |rate: &str| {
        let change = format!("game.match3.covers.icePermille={rate}");
        answer("match3-covers", &["trials=20", &change]).to_json()
    };
    assert!(ice("20%") == ice("200") && ice("20%") != ice("20"));
    assert!(refusal("match3-covers", &["game.match3.moves=2%"]).contains("a whole number"));
}

#[test]
fn keys_that_would_do_nothing_are_refused() {
    let both = ["targetsPermille=[300]", r#"levels=[{ "targetPermille": 900 }]"#];
    assert!(refusal("campaign", &both).starts_with("targetsPermille: this is not used"));
    let random = ["game.tiles.opponent.bot=random", "game.tiles.opponent.vocabulary=100"];
    assert!(refusal("tiles-opponent", &random).contains("only the greedy bot"));
}

#[test]
fn a_cryptogram_reads_past_contractions_and_notices_another_alphabet() {
    let text = "text=The keeper didn’t know. It's the captain's boat, and we don't think he'll be back before the morning.";
    let found = answer("cryptogram", &[text]);
    assert!(found.result()["byWords"]["rightPermille"].as_u64() > Some(800), "{}", found.to_json());
    let russian = answer("cryptogram", &["text=Привет мир"]);
    assert!(russian.report().warnings()[0].contains("not in the word list"));
}
