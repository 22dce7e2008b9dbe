//! Generated levels, held to their rules by checks that share no code with the search.

use crate::common::{Folder, permille, starter};
use crate::level_features::{self, is_on, least_difference, pieces};
use serde_json::{Value, json};
use std::fs;

pub(crate) fn study(changes: &Value) -> Value {
    let mut study: Value = serde_json::from_str(&starter("episode")).unwrap();
    let quick = json!({ "ramp": null, "targetsPermille": [700, 400], "tolerancePermille": 70, "players": [{ "bot": "greedy" }], "apart": [], "sizes": null, "tutorials": false, "sharesPermille": {}, "moves": { "min": 20, "max": 30 }, "pieces": [{ "name": "grass", "from": 1 }, { "name": "crate", "from": 0 }] });
    for (key, value) in [&quick, changes].into_iter().flat_map(|keys| keys.as_object().unwrap()) {
        study[key] = value.clone();
    }
    study
}

fn cells(level: &Value) -> Vec<Vec<String>> {
    level_features::cells(&level["game"]["match3"])
}

pub(crate) fn starters_levels() -> Vec<Value> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../out/episode/result.json");
    let result: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!(result["hits"], 30);
    result["levels"].as_array().unwrap().clone()
}

#[test]
fn the_starters_levels_keep_every_rule() {
    let (levels, study) =
        (starters_levels(), serde_json::from_str::<Value>(&starter("episode")).unwrap());
    let games = Vec::from_iter(levels.iter().map(|level| level["game"]["match3"].clone()));
    for (number, level) in (1..).zip(&levels) {
        let game = &level["game"]["match3"];
        let (mut board, goals) = (cells(level), game["goals"].as_array().unwrap());
        // A tutorial's deal is no part of its shape.
        board.iter_mut().flatten().for_each(|cell| cell.retain(|symbol| !symbol.is_ascii_digit()));
        let has = |x: usize, y: usize| {
            let cell = board.get(y).and_then(|row| row.get(x));
            cell.is_some_and(|cell| {
                cell.contains(|symbol: char| symbol.is_alphabetic() && symbol != 'R')
            })
        };
        for (y, row) in board.iter().enumerate() {
            assert!(row.iter().eq(row.iter().rev()), "level {number}");
            assert!((0..row.len()).all(|x| !has(x, y)
                || row[x].contains(['a', 'k'])
                || has(x + 1, y)
                || has(x.wrapping_sub(1), y)
                || has(x, y + 1)
                || has(x, y.wrapping_sub(1))));
        }
        for piece in study["pieces"].as_array().unwrap() {
            let keys = pieces(game).into_iter().find(|own| piece["name"] == *own.0).unwrap().1;
            let is_there = is_on(&keys, &board.concat().concat());
            let is_goal = goals.iter().any(|goal| goal["remove"]["piece"] == piece["name"]);
            assert!(is_there || !is_goal);
            assert!(!is_there || piece["from"].as_u64() <= Some(number));
            assert!(piece["from"] != number || is_there);
            // A fossil needs something to lie under.
            let is_needed = level["introduces"] == piece["name"]
                || level["introduces"] == "fossil" && piece["name"] == "grass";
            assert!(!is_there || level["introduces"].is_null() || is_needed);
        }
        assert!(least_difference(game, &games[..number as usize - 1]) >= 15);
        let (measured, target) = (&level["measured"], level["targetPermille"].as_i64().unwrap());
        assert!(
            ["lowPermille", "highPermille"]
                .iter()
                .all(|key| (measured[key].as_i64().unwrap() - target).abs()
                    <= study["tolerancePermille"].as_i64().unwrap())
        );
        assert!(goals.len() <= 4 && (18..=30).contains(&level["moves"].as_u64().unwrap()));
        assert!(
            target >= 500
                && (level["introduces"].is_null() || level["waived"]["wish"] == "notHollow")
                || measured["diagnosis"]["goals"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|goal| goal["unmetPermille"].as_u64() >= Some(100))
        );
    }
}

#[test]
fn levels_are_read_back_from_their_files_and_replay_as_measured() {
    let folder = Folder::new();
    let result = folder.run(&study(&json!({})), "out").json();
    let level = &result["levels"][1];
    let with = |changes: &[String]| {
        let mut arguments =
            vec!["run".to_owned(), folder.path("out/episode.json"), "--json".to_owned()];
        arguments.extend(changes.iter().flat_map(|change| ["--set".to_owned(), change.clone()]));
        permille(&Vec::from_iter(arguments.iter().map(String::as_str)), "").json()["levels"][1]
            .clone()
    };
    let again = with(&[
        format!("firstTrial={}", level["measured"]["firstTrial"]),
        format!("trials={}", level["measured"]["trials"]),
    ]);
    assert_eq!((&again["game"], &again["wins"]), (&level["game"], &level["measured"]["wins"]));
    assert_eq!(
        with(&[format!("firstTrial={}", level["winningTrial"]), "trials=1".to_owned()])["wins"],
        1
    );
    assert_eq!(permille(&["check", &folder.path("out/level-01.json")], "").status, 0);
    let report = fs::read_to_string(folder.path("out/report.html")).unwrap();
    assert_eq!(report.matches("<permille-replay><script").count(), 2);
}

#[test]
fn threads_and_a_journal_change_nothing() {
    let folder = Folder::new();
    let (file, journal) =
        (folder.with("study.json", study(&json!({})).to_string()), folder.path("journal"));
    let run = |more: &[&str]| permille(&[&["run", &file, "--json"], more].concat(), "").json();
    let first = run(&["--threads", "3", "--journal", &journal]);
    let whole = fs::read(&journal).unwrap();
    fs::write(&journal, &whole[..whole.len() / 2]).unwrap();
    assert!(first == run(&["--threads", "1"]) && first == run(&["--journal", &journal]));
}

#[test]
fn kept_levels_stay_locked_cells_hold_and_a_drawing_changes_little() {
    let folder = Folder::new();
    let first = folder.run(&study(&json!({})), "first").json();
    let drawn = ["......", "......", "......", "......", "cc..cc", "cccccc"];
    let locked = ["???????", "???????", "???????", "??c_???", "???????", "???????", "???????"];
    let changes = json!({
        "seed": 2, "targetsPermille": [700, 400, 600, 600], "keep": { "from": "first/result.json", "levels": [1] },
        "levels": [{ "index": 3, "locked": locked }, { "index": 4, "set": { "layout": drawn }, "moves": { "min": 25, "max": 30 } }]
    });
    let second = folder.run(&study(&changes), "second").json();
    let [kept, fresh, locked, retuned] = [0, 1, 2, 3].map(|index| &second["levels"][index]);
    assert!(
        second["hits"] == 4
            && kept["game"] == first["levels"][0]["game"]
            && fresh["game"] != first["levels"][1]["game"],
        "{}",
        second["warnings"]
    );
    assert_eq!(cells(locked)[3][2..5], ["c", "_", "c"]);
    let changed = cells(retuned)
        .concat()
        .iter()
        .zip(drawn.concat().chars())
        .filter(|(cell, was)| cell.chars().next().unwrap_or('.') != *was)
        .count();
    assert!(changed > 0 && changed as u64 <= 2 * retuned["edits"].as_u64().unwrap(), "{retuned}");
}

#[test]
fn a_wish_that_cannot_be_met_is_named_and_the_rest_are_still_made() {
    let lopsided = json!({ "index": 2, "locked": ["_???.", "?????", "?????", "?????", "?????"] });
    let hurried = json!({ "index": 3, "moves": { "min": 1, "max": 1 }, "pieces": ["acorn"] });
    let pieces = json!([{ "name": "grass", "from": 1 }, { "name": "acorn", "from": 9 }]);
    let folder = Folder::new();
    let ran = folder.run(&study(&json!({ "targetsPermille": [700, 700, 900], "levels": [lopsided, hurried], "pieces": pieces })), "out");
    let levels = ran.json()["levels"].clone();
    assert_eq!(
        (ran.status, &levels[0]["verdict"], &levels[2]["verdict"]),
        (1, &json!("hit"), &json!("undecided"))
    );
    assert_eq!(
        [&levels[1]["blockedBy"]["wish"], &levels[2]["blockedBy"]["wish"]],
        ["symmetry", "moves"]
    );
    assert!(
        fs::exists(folder.path("out/level-01.json")).unwrap()
            && !fs::exists(folder.path("out/level-03.json")).unwrap()
    );
}

#[test]
fn a_study_that_makes_no_sense_says_where() {
    let cases = [
        (json!({ "pieces": [{ "name": "gras", "from": 1 }] }), "pieces.0.name"),
        (
            json!({ "pieces": [{ "name": "grass", "from": 1 }, { "name": "vine", "from": 1 }] }),
            "pieces.1.from",
        ),
        (json!({ "pieces": [] }), "pieces"),
        (json!({ "moves": { "min": 30, "max": 20 } }), "moves.min"),
        (json!({ "sizes": [{ "width": 40, "height": 8 }] }), "sizes"),
        (json!({ "apart": [["grass", "lava"]] }), "apart.0.1"),
        (json!({ "players": [{ "bot": "clever" }] }), "players.0.bot"),
        (
            json!({ "levels": [{ "index": 1, "locked": ["?????", "??%??", "?????", "?????"] }] }),
            "levels.0.locked",
        ),
        (json!({ "levels": [{ "index": 7 }] }), "levels.0"),
        (json!({ "ideas": ["dig dwn"] }), "ideas.0"),
        (
            json!({ "ideas": [{ "name": "a", "sketches": [["....", "....", "....", ".cc."]] }] }),
            "ideas.0.sketches.0.3",
        ),
        (json!({ "levels": [{ "index": 1, "idea": "fly" }] }), "levels.0.idea"),
        (json!({ "sharesPermille": { "chamber": 300 } }), "sharesPermille.chamber"),
        (json!({ "feel": { "skillSpread": { "min": 0.5 } } }), "feel.skillSpread"),
        (json!({ "examples": [] }), "examples"),
        (json!({ "examples": [{ "set": { "layout": ["..."] } }] }), "examples"),
        (json!({ "examples": { "from": "absent.json" } }), "examples.from"),
        (json!({ "game": { "flood": {} } }), "game.flood"),
    ];
    for (changes, path) in cases {
        let ran = permille(&["run", "-"], &study(&changes).to_string());
        assert!(
            ran.status == 2 && ran.stderr.contains(&format!("at {path}")),
            "{path}: {}",
            ran.stderr
        );
    }
}
