//! Levels as written, their diagnosis, and the targets that a campaign can have.

use crate::common::{Remote, answer, refusal, study};
use permille::config::Document;
use permille::{DiffOptions, Local, Side};
use serde_json::{Value, json};

fn result(name: &str, changes: &[&str]) -> Value {
    answer(name, changes).result().clone()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

fn checked(study: &Document) -> Value {
    let mut check = permille::check();
    check.run("study", study, &Local);
    check.finish().answer().result().clone()
}

/// What a tuned level measures on other luck.
fn replayed(level: &Value, regime: &Value) -> Value {
    let study = json!({ "version": 2, "kind": "simulate", "seed": 77, "trials": 10_000, "game": level["game"], "players": regime["players"] });
    permille::run(&Document::from_value("study", study), &Local).unwrap().result().clone()
}

#[test]
fn a_level_among_others_measures_what_it_does_alone_on_any_host() {
    let levels = answer("as-written", &["trials=10000", "seed=77"]);
    let (level, regime) = (&levels.result()["levels"][3], &levels.result()["regime"]);
    let alone = replayed(level, regime);
    for key in ["wins", "progressPermille", "percentiles", "byPlayer", "diagnosis"] {
        assert!(!alone[key].is_null() && level[key] == alone[key], "{key}");
    }
    assert_eq!(
        permille::run(&study("as-written", &["trials=10000", "seed=77"]), &Remote)
            .unwrap()
            .to_json(),
        levels.to_json()
    );
}

#[test]
fn the_rate_with_more_moves_is_that_of_a_longer_level() {
    // With 42 moves every loss is examined, so the very same games are won.
    let with = |moves: u32| {
        result(
            "simulate",
            &[
                &format!("game.match3.moves={moves}"),
                "game.match3.goals.0.collect.count=40",
                "trials=1500",
            ],
        )
    };
    let predicted = &with(42)["diagnosis"]["passWithMoreMovesPermille"];
    assert_eq!(
        [&predicted[0], &predicted[4]],
        [&with(43)["passPermille"], &with(47)["passPermille"]]
    );
    assert!(number(&predicted[4]) > number(&predicted[0]) + 30.0);
}

#[test]
fn diagnosis_changes_no_other_figure_and_finds_the_goal_that_loses() {
    let goals = r#"game.match3.goals=[{"collect":{"color":0,"count":2}},{"collect":{"color":1,"count":40}}]"#;
    let [mut with, without] = ["diagnose=true", "diagnose=false"]
        .map(|key| result("simulate", &[goals, "trials=1500", key]));
    let diagnosis = with.as_object_mut().unwrap().remove("diagnosis").unwrap();
    assert_eq!(with, without);
    assert!(
        number(&diagnosis["goals"][0]["unmetPermille"]) < 20.0
            && number(&diagnosis["goals"][1]["unmetPermille"]) > 990.0
    );
}

#[test]
fn the_gate_fails_a_level_that_was_made_harder() {
    assert_eq!(checked(&study("as-written", &[]))["passed"], true);
    let broken = checked(&study("as-written", &["levels.3.set.moves=9", "expect=[]"]));
    assert_eq!(
        (&broken["hardBroken"], &broken["studies"][0]["levels"][3]["verdict"]),
        (&json!(1), &json!("miss"))
    );
    assert!(
        refusal("as-written", &["trials=10", "expect.0.path=levels.Sumit.wins"])
            .contains("none is named `Sumit`")
    );
}

#[test]
fn tuning_does_not_hide_an_edit_from_the_gate() {
    let campaign = |count: u32| {
        study(
            "campaign",
            &[
                "targetsPermille=[500]",
                "tolerancePermille=50",
                &format!("game.match3.goals.0.collect.count={count}"),
            ],
        )
    };
    let (old, new) = (campaign(30), campaign(42));
    let level = &checked(&new)["studies"][0]["levels"][0];
    assert!(
        level["verdict"] == "miss"
            && number(&level["asWritten"]["value"]) < 0.3
            && level["changed"][0]["path"].is_string(),
        "{level}"
    );
    let diff = permille::diff(
        Side::new("old", &old, &Local),
        Side::new("new", &new, &Local),
        DiffOptions::default(),
    )
    .unwrap();
    let find = |list: &str, key: &str, name: &str| {
        diff.answer().result()[list]
            .as_array()
            .unwrap()
            .iter()
            .find(|item| item[key] == name)
            .unwrap()
            .clone()
    };
    assert!(
        number(&find("changes", "name", "template as written: pass")["changePermille"]) < -100.0
    );
    assert_eq!(find("edits", "game", "template as written")["new"], 42);
}

#[test]
fn attempts_per_win_percentiles_and_shares_are_hit() {
    let tuned = |keys: &[&str]| {
        let found = result(
            "campaign",
            &[&["targetsPermille=null", "tolerancePermille=null"], keys].concat(),
        );
        assert_eq!(found["hits"], 1, "{keys:?}");
        replayed(&found["levels"][0], &found["regime"])
    };
    assert!((2.7..=3.3).contains(
        &(10_000.0 / number(&tuned(&["measure=attemptsPerWin", "targets=[3]"])["wins"]))
    ));
    assert!(
        (11.0..=13.0).contains(&number(
            &tuned(&["measure=p25(moves)", "targets=[12]", "tolerance=1"])["percentiles"]["moves"]
                ["p25"]
        ))
    );
    let spread = &tuned(&["measure=share(moves, , 14)", "targets=[0.5]", "tolerance=0.05"])["percentiles"]
        ["moves"];
    assert!((14.0..=15.0).contains(&number(&spread["p50"])), "{spread}");
    assert!(
        refusal(
            "campaign",
            &[
                "targetsPermille=null",
                "tolerancePermille=null",
                "measure=share(moves,1,9)",
                "targets=[80]"
            ]
        )
        .contains("a share cannot be 80")
    );
}

#[test]
fn a_rising_knob_never_falls() {
    let smooth = r#"smooth={"rising":["goals.0.collect.count"],"nearPrevious":true}"#;
    let found =
        result("campaign", &["targetsPermille=[500,200,600,300]", "tolerancePermille=50", smooth]);
    let counts: Vec<_> = found["levels"]
        .as_array()
        .unwrap()
        .iter()
        .map(|level| number(&level["knobs"]["goals.0.collect.count"]))
        .collect();
    assert!(found["hits"] == 4 && counts.is_sorted(), "{counts:?}");
    assert!(refusal("campaign", &[r#"smooth={"rising":["move"]}"#]).contains("moves"));
}

#[test]
fn equal_targets_make_no_peaks() {
    let found = result(
        "campaign",
        &["targetsPermille=[400,400,400,400,400,400,400,400]", "tolerancePermille=40"],
    );
    assert_eq!(found["flow"]["peaks"], json!([]));
}

#[test]
fn a_long_campaign_gives_the_same_document_packed_as_unpacked() {
    let levels = Vec::from_iter((0..1200).map(|number| json!({ "name": format!("v1.{number}") })));
    let long = answer(
        "as-written",
        &[
            "trials=1",
            &format!("levels={}", json!(levels)),
            r#"expect=[{"path":"levels.v1.1100.index","equals":1101}]"#,
        ],
    );
    assert!(long.is_yes() && long.to_json() == format!("{:#}\n", long.result()));
    assert_eq!(long.result()["levels"].as_array().unwrap().len(), 1200);
    assert!(long.report().to_text().contains("boards.svg shows the first 60 of 1200 levels"));
}
