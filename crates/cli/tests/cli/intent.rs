//! Ideas, lessons, feel and style in generated levels.

#[path = "../../../boards/examples/juicy_match/levels.rs"]
mod juicy_match;

use crate::common::{Folder, permille, starter};
use crate::generate::{starters_levels, study};
use crate::level_features::{cells, is_on, least_difference, pieces, shares};
use permille::boards::match3::Match3;
use permille::rng::{Purpose, Stream};
use permille::sim::{Actions, Game};
use serde_json::{Value, json};
use std::io::Write;

fn game(level: &Value) -> Value {
    level["game"]["match3"].clone()
}

/// The levels of a study in which every one must be accepted.
fn accepted(study: &Value) -> Vec<Value> {
    let ran = permille(&["run", "-", "--json"], &study.to_string());
    assert!(ran.status < 2, "{}", ran.stderr);
    let result = ran.json();
    assert_eq!(ran.status, 0, "{}", result["warnings"]);
    result["levels"].as_array().unwrap().clone()
}

/// One level, made of one of these pieces.
fn made_of(keys: Value, piece: &str) -> Value {
    let changes = json!({ "game": { "match3": keys }, "targetsPermille": [600], "tolerancePermille": 100, "pieces": [{ "name": piece, "from": 0 }] });
    game(&accepted(&study(&changes))[0])
}

#[test]
fn the_starter_is_varied_on_any_seed() {
    let mut loose: Value = serde_json::from_str(&starter("episode")).unwrap();
    (loose["seed"], loose["tolerancePermille"]) = (json!(7), json!(150));
    loose["players"] = json!([{ "bot": "greedy" }]);
    for levels in [starters_levels(), accepted(&loose)] {
        let [chambers, empty, spare, four, spawners, specials, colors, portals] =
            shares(&Vec::from_iter(levels.iter().map(game)));
        assert!(chambers >= 40 && empty >= 10 && colors >= 10, "{chambers} {empty} {colors}");
        assert!([spare, four, spawners, specials, portals].iter().all(|&share| share > 0));
        for level in &levels {
            assert!(4 * levels.iter().filter(|other| other["idea"] == level["idea"]).count() <= 30);
            let is_hard =
                level["targetPermille"].as_u64() < Some(500) && level["introduces"].is_null();
            assert!(!is_hard || level["hardBecause"][0].is_string());
        }
        let outline = |level: &Value| {
            Vec::from_iter(
                cells(&game(level)).concat().iter().map(|cell| cell.contains(['_', '#'])),
            )
        };
        for pair in levels.windows(2) {
            assert!(pair[0]["idea"] != pair[1]["idea"] && pair[0]["pieces"] != pair[1]["pieces"]);
            assert_ne!(outline(&pair[0]), outline(&pair[1]));
        }
    }
}

#[test]
fn a_tutorial_has_a_few_plain_pieces_one_deal_and_one_first_move() {
    let lessons = Vec::from_iter(
        starters_levels().into_iter().filter(|level| level["introduces"].is_string()),
    );
    assert_eq!(lessons.len(), 10);
    for level in lessons {
        let config = game(&level);
        let keys = pieces(&config).into_iter().find(|own| level["introduces"] == *own.0).unwrap().1;
        let own =
            Vec::from_iter(cells(&config).concat().into_iter().filter(|cell| is_on(&keys, cell)));
        let weakest = keys["symbol"].as_str().unwrap().chars().next().unwrap();
        assert!((1..=24).contains(&own.len()) && own.iter().all(|cell| cell.contains(weakest)));
        let rules = Match3::from_json(&config.to_string()).unwrap();
        let starts =
            [1, 2].map(|seed| rules.start(&mut Stream::new(seed, Purpose::new("deal"), 0)));
        assert_eq!(rules.show(&starts[0]), rules.show(&starts[1]));
        let mut moves = Actions::new();
        rules.actions(&starts[0], &mut moves);
        assert_eq!(
            Vec::from_iter(moves.iter().map(|only| only.to_string())),
            [level["firstMove"].as_str().unwrap()]
        );
        assert_eq!(level["feel"]["shownPermille"], 1000);
    }
    let capped =
        json!({ "pieces": [{ "name": "grass", "from": 1, "most": 8 }], "targetsPermille": [700] });
    let board = cells(&game(&accepted(&study(&capped))[0])).concat().concat();
    assert!((1..=8).contains(&board.matches('g').count()) && !board.contains('G'));
}

#[test]
fn a_piece_that_is_slow_to_clear_still_gets_a_first_level() {
    for (piece, seed) in [("potion", 1), ("potion", 2), ("giant", 1), ("giant", 2)] {
        let changes = json!({
            "game": { "match3": { "colors": 5, "specials": {}, "library": [piece] } }, "seed": seed,
            "pieces": [{ "name": piece, "from": 1 }], "targetsPermille": [700], "players": null,
        });
        let level = &accepted(&study(&changes))[0];
        assert_eq!(game(level)["goals"][0]["remove"]["piece"], piece);
        let unmet = &level["measured"]["diagnosis"]["goals"][0]["unmetPermille"];
        assert!(unmet.as_u64() >= Some(100), "{piece}: {unmet}");
    }
}

#[test]
fn digging_towards_a_buried_piece_teaches_it() {
    let changes = json!({
        "game": { "match3": { "colors": 5, "specials": {}, "library": ["grass", "fossil"] } },
        "pieces": [{ "name": "grass", "from": 0 }, { "name": "fossil", "from": 1 }], "targetsPermille": [700],
    });
    let level = &accepted(&study(&changes))[0];
    assert!(level["introduces"] == "fossil" && level["waived"]["wish"] != "teaches", "{level}");
}

#[test]
fn a_teams_own_piece_gets_the_goal_that_suits_it() {
    let own = |pieces: Value| json!({ "colors": 5, "specials": {}, "pieces": pieces });
    // A count would let a win leave some of a spreader on the board.
    let choc = made_of(own(json!({ "choc": { "symbol": "h", "spreads": "idle" } })), "choc");
    assert_eq!(choc["goals"][0], json!({ "remove": { "piece": "choc" } }));
    let grows = json!([{ "on": "moveEnd", "if": "idle", "together": true, "do": [{ "place": "ivy", "at": "beside", "random": 1 }] }]);
    let ivy = made_of(own(json!({ "ivy": { "symbol": "h", "triggers": grows } })), "ivy");
    assert_eq!(ivy["goals"][0], json!({ "remove": { "piece": "ivy" } }));
    let pays = json!([{ "on": "hit", "do": [{ "add": 1, "to": "coins" }] }]);
    let till = made_of(
        own(json!({ "till": { "symbol": "t", "unbreakable": true, "triggers": pays } })),
        "till",
    );
    assert_eq!(till["goals"][0]["reach"]["counter"], "coins");
    let opens = json!([{ "on": "broken", "do": [{ "damage": 1, "of": "gate" }] }]);
    let pair = json!({ "lever": { "symbol": "l", "triggers": opens }, "gate": { "symbol": "g", "hitBy": [] } });
    let gated = made_of(own(pair), "lever");
    assert!(
        gated["goals"][0]["remove"]["piece"] == "gate"
            && cells(&gated).concat().concat().contains('l')
    );
    let jam = json!({ "jam": { "symbol": "m", "layer": "under", "spreads": "clears", "unbreakable": true } });
    assert_eq!(made_of(own(jam), "jam")["goals"][0]["spread"]["piece"], "jam");
}

#[test]
fn a_teams_own_idea_is_drawn_as_it_was_sketched() {
    let sketch = [".......", ".......", ".......", ".......", "WWWWWWW", "EEEEEEE", "_UUUUU_"];
    let changes = json!({
        "ideas": [{ "name": "flood the cellar", "sketches": [sketch] }], "targetsPermille": [600],
        "sizes": [{ "width": 8, "height": 8 }], "moves": { "min": 8, "max": 40 },
        "pieces": [{ "name": "crate", "from": 0 }, { "name": "grass", "from": 0 }],
    });
    let level = &accepted(&study(&changes))[0];
    let board = cells(&game(level));
    assert_eq!(level["idea"], "flood the cellar");
    assert!(board[5].iter().all(|cell| cell.contains(['c', 'C', 'X'])), "{board:?}");
    assert!(board[6].iter().all(|cell| cell.contains(['~', '_'])), "{board:?}");
}

#[test]
fn wishes_for_the_feel_hold_or_are_named() {
    let feel = json!({ "closeLossesPermille": 300, "idleMovesPermille": 400, "movesLeftPermille": 260, "reshufflesPermille": 50 });
    let level = &accepted(&study(
        &json!({ "feel": feel, "targetsPermille": [600], "pieces": [{ "name": "grass", "from": 0 }] }),
    ))[0];
    let (measured, limit) = (&level["measured"], level["moves"].as_f64().unwrap());
    assert!(measured["diagnosis"]["closeLossesPermille"].as_u64() >= Some(300));
    assert!(measured["means"]["redeals"]["value"].as_f64() <= Some(0.05));
    assert!(level["feel"]["idleMovesPermille"].as_u64() <= Some(400));
    // Every loss plays all its moves, so the rest of the total is the wins'.
    let [total, wins, losses] =
        ["movesTotal", "wins", "losses"].map(|key| measured[key].as_f64().unwrap());
    let left = 1000.0 * (1.0 - (total - losses * limit) / wins / limit);
    assert!(
        left <= 261.0 && (left - level["feel"]["movesLeftPermille"].as_f64().unwrap()).abs() <= 1.0
    );
    let never = json!({ "feel": { "movesLeftPermille": 1 }, "targetsPermille": [700], "maxTrialsPerLevel": 3000 });
    let result = permille(&["run", "-", "--json"], &study(&never).to_string()).json();
    assert_eq!(result["levels"][0]["blockedBy"]["wish"], "movesLeft");
}

#[test]
fn retuning_turns_counts_and_then_colours_unless_told_not_to() {
    let drawn = json!({ "layout": vec!["........"; 8], "goals": [{ "collect": { "color": 0, "count": 20 } }] });
    let with = |retune: Value| {
        study(
            &json!({ "targetsPermille": [300], "retune": retune, "levels": [{ "set": drawn }], "moves": { "min": 12, "max": 30 } }),
        )
    };
    let counted = game(&accepted(&with(Value::Null))[0]);
    assert!(counted["goals"][0]["collect"]["count"].as_u64() > Some(20) && counted["colors"] == 5);
    let mut colors_only = with(json!(["colors"]));
    colors_only["tolerancePermille"] = 120.into();
    let coloured = game(&accepted(&colors_only)[0]);
    assert!(coloured["goals"] == drawn["goals"] && coloured["colors"].as_u64() > Some(5));
    let fixed = permille(&["run", "-", "--json"], &with(json!(["pieces"])).to_string()).json();
    assert_eq!(fixed["levels"][0]["blockedBy"]["wish"], "moves");
}

#[test]
fn locked_cells_may_hold_all_that_a_layout_can() {
    let locked = "?R????R?/????????/0??????0/??*??*??/????????/#??????#/???cc???/=??~~??=";
    let changes = json!({ "targetsPermille": [600], "levels": [{ "locked": locked }], "pieces": [{ "name": "grass", "from": 0 }] });
    let board = cells(&game(&accepted(&study(&changes))[0])).concat();
    for (cell, symbol) in board.iter().zip(locked.replace('/', "").chars()) {
        assert!(symbol == '?' || cell.contains(symbol), "{board:?}");
    }
}

#[test]
fn new_levels_belong_with_a_shipped_game_and_copy_none_of_it() {
    let Ok(folder) = std::env::var("PERMILLE_DATA") else {
        let _ = writeln!(std::io::stderr(), "skipped: Juicy Match needs PERMILLE_DATA");
        return;
    };
    let xml = std::fs::read_to_string(format!("{folder}/match3/juicy_match_levels.xml")).unwrap();
    let all = Vec::from_iter(juicy_match::read(&xml).unwrap().into_iter().map(|(_, keys)| {
        let mut game = juicy_match::rules();
        game.as_object_mut().unwrap().extend(keys);
        game
    }));
    let [odd, even] =
        [0, 1].map(|first| Vec::from_iter(all.iter().skip(first).step_by(2).cloned()));
    let study = json!({
        "version": 2, "kind": "generate", "game": { "match3": {} }, "players": [{ "bot": "greedy" }],
        "examples": Vec::from_iter(odd.iter().map(|game| json!({ "game": { "match3": game } }))),
        "targetsPermille": vec![600; 50], "tolerancePermille": 200, "moves": { "min": 10, "max": 35 },
    });
    let new = Vec::from_iter(accepted(&study).iter().map(game));
    let (ours, theirs) = (shares(&new), shares(&even));
    assert!(
        ours.iter().zip(theirs).all(|(ours, theirs)| ours.abs_diff(theirs) <= 15),
        "{ours:?} {theirs:?}"
    );
    assert!(new.iter().all(|game| least_difference(game, &odd) >= 15));
}

#[test]
fn examples_are_taken_from_a_file_by_their_numbers() {
    let folder = Folder::new();
    let levels = starters_levels();
    folder.with("ours.json", json!({ "version": 2, "levels": levels[..5] }).to_string());
    let changes = json!({ "game": { "match3": {} }, "pieces": [], "examples": { "from": "ours.json", "levels": [3, 4, 5] } });
    let result = folder.run(&study(&changes), "out").json();
    assert_eq!(result["hits"], 2, "{}", result["warnings"]);
    for new in result["levels"].as_array().unwrap() {
        assert!(
            new["pieces"].as_array().unwrap().iter().all(|name| name == "grass" || name == "crate")
        );
        assert!(least_difference(&game(new), &Vec::from_iter(levels[2..5].iter().map(game))) >= 15);
    }
}
