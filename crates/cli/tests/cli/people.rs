//! Predicting people: on public data, and in tuning.

use crate::common::{Folder, data, starter};
use serde_json::{Value, json};
use std::fs;

fn rows(file: &str) -> Vec<Vec<String>> {
    fs::read_to_string(file)
        .unwrap()
        .lines()
        .skip(1)
        .map(|line| line.split(',').map(str::to_owned).collect())
        .collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

/// The error on levels left out, once it is known that 90 to 99% of them lie in their intervals.
fn error(study: &Value) -> f64 {
    let result = Folder::new().run(study, "out").json();
    let levels = result["levels"].as_array().unwrap();
    let holds = |level: &&Value| {
        (number(&level["lowPermille"])..=number(&level["highPermille"]))
            .contains(&number(&level["humanPermille"]))
    };
    let held = levels.iter().filter(holds).count() as f64 / levels.len() as f64;
    assert!(
        (0.9..=0.99).contains(&held) && result["warnings"] == json!([]),
        "{held}, {}",
        result["warnings"]
    );
    number(&result["leftOutErrorPermille"])
}

#[test]
fn sokoban_is_predicted_from_four_columns_and_not_once_shuffled() {
    let Some(file) = data("players/sokoban_levels.csv") else { return };
    let rows = rows(&file);
    let study = |shift: usize| {
        let level = |(at, row): (usize, &Vec<String>)| {
            let [attempts, wins] = [1, 2]
                .map(|column| rows[(at + shift) % rows.len()][column].parse::<u64>().unwrap());
            let features = json!({ "searchSteps": row[3], "shortest": row[4], "boxes": row[5], "area": row[6] });
            json!({ "humanPermille": 1000 * wins / attempts, "humanAttempts": attempts, "features": features })
        };
        json!({ "version": 1, "kind": "fit", "find": "regression", "levels": Vec::from_iter(rows.iter().enumerate().map(level)) })
    };
    assert!(error(&study(0)) <= 88.0);
    assert!(
        Folder::new().run(&study(101), "out").json()["warnings"][0]
            .as_str()
            .unwrap()
            .contains("no better than guessing the mean")
    );
}

#[test]
fn wordle_is_predicted_by_the_starters_bots() {
    let (Some(days), Some(words)) =
        (data("players/wordle_days.csv"), data("players/wordle_words.csv"))
    else {
        return;
    };
    let mut study: Value = serde_json::from_str(&starter("word-guess")).unwrap();
    study["game"]["wordGuess"]["words"] = json!({ "file": words });
    study["levels"] = rows(&days)
        .iter()
        .map(|day| json!({ "humanPermille": day[2], "set": { "answer": day[1] } }))
        .collect();
    assert!(error(&study) <= 71.0);
}

/// Levels of match-3 on which "people" pass half as often as a bot.
fn episode() -> Value {
    let level = |(count, human): (u32, u32)| json!({ "name": format!("goal {count}"), "humanPermille": human, "set": { "goals.0.collect.count": count } });
    let levels =
        [(12, 490), (15, 462), (18, 401), (21, 320), (24, 227), (27, 133), (30, 66), (33, 31)]
            .map(level);
    json!({
        "version": 1, "kind": "fit", "find": "regression", "trials": 1000, "levels": levels, "players": [{ "bot": "greedy" }],
        "game": { "match3": { "width": 8, "height": 8, "colors": 6, "moves": 25, "goals": [{ "collect": { "color": 0, "count": 30 } }] } }
    })
}

#[test]
fn levels_are_tuned_for_people_and_a_live_one_from_its_own_rate() {
    let (folder, fit) = (Folder::new(), episode());
    assert_eq!(folder.run(&fit, "fit").json()["beatsMean"], true);
    let live = |human: u32| json!({ "targetPermille": 220, "humanPermille": human, "set": { "goals.0.collect.count": 24 } });
    let study = json!({
        "version": 1, "kind": "calibrate", "fit": "fit/result.json", "game": fit["game"], "tolerancePermille": 55,
        "knobs": [{ "path": "goals.0.collect.count", "min": 10, "max": 40 }],
        "levels": [{ "targetPermille": 320 }, live(220), live(100)]
    });
    let result = folder.run(&study, "tuned").json();
    let [new, kept, eased] = [0, 1, 2].map(|at| &result["levels"][at]);
    let count = |level: &Value| number(&level["knobs"]["goals.0.collect.count"]);
    assert!(
        kept["verdict"] == "hit"
            && (19.0..=23.0).contains(&count(new))
            && count(kept) == 24.0
            && count(eased) < 22.0,
        "{result}"
    );
    assert!(
        (2.6..3.8).contains(&number(&new["people"]["attemptsPerWin"]))
            && number(&new["measured"]["passPermille"]) > 500.0
    );
    assert!(fs::read_to_string(folder.path("tuned/levels.csv")).unwrap().contains("fit's error"));
}

#[test]
fn a_log_joins_by_name_and_levels_that_nobody_has_played_are_predicted() {
    let (folder, mut fit) = (Folder::new(), episode());
    let mut lines = vec!["level,attempts,wins".to_owned()];
    for level in fit["levels"].as_array_mut().unwrap().iter_mut().rev() {
        let wins = level.as_object_mut().unwrap().remove("humanPermille").unwrap();
        lines
            .extend((level["name"] != "goal 21").then(|| format!("{},1000,{wins}", level["name"])));
    }
    folder.run(&json!({ "version": 1, "kind": "telemetry", "lines": lines }), "measured");
    fit["humanPermille"] = json!({ "$table": "measured/levels.csv", "column": "pass" });
    fit["humanAttempts"] = json!({ "$table": "measured/levels.csv", "column": "attempts" });
    let levels = &folder.run(&fit, "fit").json()["levels"];
    assert!(levels[0]["humanPermille"] == 490 && levels[3]["humanPermille"].is_null(), "{levels}");
    assert!(
        number(&levels[3]["lowPermille"]) < 320.0 && 320.0 < number(&levels[3]["highPermille"])
    );
}

#[test]
fn a_funnel_counts_who_passed_and_who_was_last_seen() {
    let lines = [
        "player,level,won",
        "a,1,1",
        "a,2,0",
        "a,2,1",
        "a,10,0",
        "b,1,1",
        "b,2,0",
        "c,1,0",
        "d,1,1",
    ];
    let result = Folder::new()
        .run(&json!({ "version": 1, "kind": "telemetry", "lines": lines }), "out")
        .json();
    let column = |key: &str| [0, 1, 2].map(|at| number(&result["levels"][at][key]));
    assert_eq!(
        ["players", "passed", "lastSeen"].map(column),
        [[4.0, 2.0, 1.0], [3.0, 1.0, 0.0], [2.0, 1.0, 1.0]]
    );
}

#[test]
fn later_levels_are_harder_when_tuned_for_those_who_are_left() {
    let mut study: Value = serde_json::from_str(&starter("campaign")).unwrap();
    study["players"] = json!([{ "bot": "random" }, { "bot": "greedy" }]);
    (study["targetsPermille"], study["tolerancePermille"]) =
        (json!([300, 300, 300, 300]), json!(40));
    (study["retry"], study["forSurvivors"]) = (json!({ "giveUpAfter": 2 }), json!(true));
    let result = Folder::new().run(&study, "out").json();
    let last = &result["levels"][3]["measured"]["byPlayer"];
    assert!(result["hits"] == 4 && number(&result["survivors"][2]["mixPermille"][1]) > 650.0);
    assert!(number(&last[1]["attempts"]) > 1.7 * number(&last[0]["attempts"]), "{last}");
}
