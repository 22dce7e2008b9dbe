//! Retuning live levels, and verdicts for people.

use crate::common::Folder;
use crate::logs::made_up;
use serde_json::{Value, json};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

fn level(moves: u32, count: u32) -> Value {
    json!({ "match3": { "width": 6, "height": 6, "colors": 5, "moves": moves, "goals": [{ "collect": { "color": 0, "count": count } }] } })
}

fn retune(game: &Value, levels: Value) -> Value {
    json!({
        "version": 2, "kind": "calibrate", "game": game, "levels": levels, "tolerancePermille": 40,
        "players": [{ "bot": "crowd", "of": { "bot": "greedy" }, "gain": 5 }], "knobs": [{ "path": "moves", "min": 8, "max": 40 }]
    })
}

fn pass_rate(game: &Value, players: &Value) -> f64 {
    let study = json!({ "version": 2, "kind": "simulate", "seed": 7, "game": game, "players": players, "trials": 4000, "diagnose": false });
    number(&Folder::new().run(&study, "out").json()["passPermille"])
}

#[test]
fn a_retune_lands_near_its_target_for_people_who_are_none_of_the_bots() {
    let careless = json!([{ "bot": "random" }, { "bot": "skilled", "strengthPermille": 150 }]);
    let careful = json!([{ "bot": "skilled", "strengthPermille": 400, "mistakePermille": 200 }]);
    let mut misses = Vec::new();
    for (people, game, change) in [
        (&careless, level(20, 22), 180.0),
        (&careless, level(20, 18), -160.0),
        (&careful, level(16, 20), -180.0),
    ] {
        let before = pass_rate(&game, people);
        let study = retune(
            &game,
            json!([{ "humanPermille": before, "humanAttempts": 4000, "targetPermille": before + change }]),
        );
        let tuned = Folder::new().run(&study, "out").json()["levels"][0].take();
        let (after, predicted) = (pass_rate(&tuned["game"], people), &tuned["people"]);
        assert!((after - before) * change > 0.0 && predicted["basis"] == "anchored", "{predicted}");
        assert!(
            (number(&predicted["lowPermille"])..=number(&predicted["highPermille"]))
                .contains(&after),
            "{after}: {predicted}"
        );
        // So large a change is known no better than the tolerance.
        assert!(
            tuned["verdict"] != "hit"
                && predicted["doubt"]
                    .as_str()
                    .is_none_or(|doubt| doubt.contains("would settle it"))
        );
        misses.push((after - before - change).abs());
    }
    assert!(
        misses.iter().sum::<f64>() <= 3.0 * 40.0 && misses.iter().all(|&miss| miss <= 90.0),
        "{misses:?}"
    );
}

#[test]
fn the_moves_of_peoples_wins_correct_the_size_of_a_cut() {
    let cut = |moves_left: Value| {
        let row =
            json!([{ "humanPermille": 600, "targetPermille": 420, "humanMovesLeft": moves_left }]);
        let tuned =
            Folder::new().run(&retune(&level(20, 22), row), "out").json()["levels"][0].take();
        let width =
            number(&tuned["people"]["highPermille"]) - number(&tuned["people"]["lowPermille"]);
        (20.0 - number(&tuned["knobs"]["moves"]), width)
    };
    // Three wins in ten are lost to a cut of one move, or of five.
    let (steep, flat) = (
        cut(json!([3000, 2500, 2000, 1500, 1000])),
        cut(json!([600, 600, 600, 600, 600, 700, 700, 5600])),
    );
    assert!(
        steep.0 == 1.0 && (4.0..=6.0).contains(&flat.0) && flat.1 < cut(json!([])).1,
        "{steep:?} {flat:?}"
    );
}

#[test]
fn a_log_and_a_sheet_give_the_few_levels_to_change_by_the_players_that_they_keep() {
    let folder = Folder::new();
    folder.with("log.csv", made_up(1500, 1).0);
    folder.with(
        "sheet.csv",
        "name,targetPermille\nLevel 3,490\nLevel 4,220\nLevel 8,400\nLevel 2,600\nLevel 99,500\n",
    );
    let mut study = retune(&level(20, 24), json!({ "$table": "sheet.csv" }));
    study["log"] = json!({ "file": "log.csv" });
    let result = folder.run(&study, "out").json();
    let retunes = result["retunes"].as_array().unwrap();
    assert_eq!(
        json!(Vec::from_iter(retunes.iter().map(|retune| &retune["name"]))),
        json!(["Level 8", "Level 4", "Level 2"])
    );
    assert!(
        number(&retunes[0]["playersKept"]) > 150.0 && number(&retunes[2]["playersKept"]) < 0.0,
        "{retunes:?}"
    );
    let [kept, unplayed] = [0, 4].map(|at| &result["levels"][at]);
    assert!(
        kept["changed"] == json!([]) && kept["people"]["basis"] == "measured",
        "{}",
        kept["people"]
    );
    assert!(unplayed["changed"] == json!([]) && unplayed["verdict"] == "undecided");
}

#[test]
fn no_fit_gives_a_hit_outside_what_it_has_seen_or_beyond_its_error() {
    // People pass these as a greedy bot does, give or take 40‰.
    let players = json!([{ "bot": "greedy" }]);
    let played = |(at, count): (u32, u32)| {
        let human = pass_rate(&level(14, count), &players) + f64::from(at % 2) * 80.0 - 40.0;
        json!({ "type": "easy", "targetPermille": 800, "set": { "goals.0.collect.count": count }, "humanPermille": human })
    };
    let levels = Vec::from_iter((0..).zip(14..22).map(played));
    for find in ["regression", "map"] {
        let folder = Folder::new();
        folder.run(&json!({ "version": 2, "kind": "fit", "find": find, "game": level(14, 16), "players": players, "trials": 1000, "levels": levels }), "fit");
        let inside = number(&levels[4]["humanPermille"]) + 40.0;
        let study = json!({
            "version": 2, "kind": "calibrate", "fit": "fit/result.json", "game": level(14, 16), "maxTrialsPerLevel": 8000,
            "targetsPermille": [inside, inside, 100], "tolerancePermille": [30, 300, 60], "knobs": [{ "path": "goals.0.collect.count", "min": 5, "max": 60 }]
        });
        let result = folder.run(&study, "out").json();
        let said = [0, 1, 2].map(|at| {
            json!([result["levels"][at]["verdict"], result["levels"][at]["people"]["basis"]])
        });
        assert_eq!(
            json!(said),
            json!([["undecided", "fitted"], ["hit", "fitted"], ["undecided", "unknown"]]),
            "{find}"
        );
    }
}
