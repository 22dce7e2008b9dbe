//! What the studio says of a level is what the engine says.

use super::*;
use permille::boards::Cell;
use permille::boards::match3::{Match3, Move};
use permille::sim::{Game, Regime};
use std::collections::{BTreeMap, BTreeSet};

const STUDY: &[u8] = br#"{ "version": 2, "kind": "simulate", "seed": 5, "players": [{ "bot": "greedy" }],
    "game": { "match3": { "colors": 5, "moves": 9, "layout": "...../...../.jjj./.jjj./.....", "goals": [{ "remove": { "piece": "jelly" } }] } },
    "levels": [{ "targetPermille": 500, "tolerancePermille": 60 }] }"#;

#[test]
fn the_last_reading_is_the_result_and_fewer_moves_are_as_played() {
    let served = Served::new(&[("level.json", STUDY)]);
    let shown = served.work(json!({ "file": "level.json", "measure": { "level": level(&served.open("level.json"), 0) } })).unwrap();
    let result = &served.run("level.json", &[])["levels"][0];
    for key in [
        "trials",
        "passPermille",
        "lowPermille",
        "highPermille",
        "verdict",
        "diagnosis",
        "byPlayer",
    ] {
        assert_eq!(shown[key], result[key], "{key}");
    }
    let shorter = served
        .run("level.json", &[("game.match3.moves", "7"), ("trials", &shown["trials"].to_string())]);
    assert_eq!(shown["passWithFewerMovesPermille"][1], shorter["levels"][0]["passPermille"]);
}

#[test]
fn each_way_to_tune_holds_on_other_luck() {
    let served = Served::new(&[("level.json", STUDY)]);
    let mut level = level(&served.open("level.json"), 0);
    (level["config"]["moves"], level["config"]["goals"]) =
        (16.into(), json!([{ "collect": { "color": 0, "count": 40 } }]));
    let found = served.work(json!({ "file": "level.json", "tune": { "level": level } })).unwrap();
    let ways = &found["ways"];
    assert!((2..=3).contains(&ways.as_array().unwrap().len()), "{ways}");
    for way in ways.as_array().unwrap() {
        let result = served.run(
            "level.json",
            &[("game.match3", &way["config"].to_string()), ("seed", "77"), ("trials", "4000")],
        );
        assert!(
            result["levels"][0]["passPermille"].as_u64().unwrap().abs_diff(500) <= 60 + 20,
            "{way}"
        );
    }
}

#[test]
fn a_cancelled_job_ends() {
    let served = Served::new(&[("level.json", STUDY)]);
    let measure = json!({ "level": level(&served.open("level.json"), 0), "keys": { "trials": 10_000_000_000_u64 } });
    let mut news = served
        .call(
            "start",
            json!({ "job": "long", "task": { "file": "level.json", "measure": measure } }),
        )
        .unwrap();
    served.call("cancel", json!({ "job": "long" })).unwrap();
    while news["isDone"] == false {
        news = served.call("follow", json!({ "job": "long", "count": news["count"] })).unwrap();
    }
    assert_eq!(news["problem"]["message"], "cancelled");
}

/// A film, acted out as the board component does it, shows the engine's own board after each move.
#[test]
fn films_show_the_game() {
    let served = Served::new(&[(
        "mechanics.json",
        &std::fs::read(repository("config/mechanics.json")).unwrap(),
    )]);
    let opened = served.open("mechanics.json");
    for source in 0..opened["levels"].as_array().unwrap().len() {
        let level = level(&opened, source);
        let watched = served.work(json!({ "file": "mechanics.json", "watch": { "level": level, "first": 0, "wins": true } })).unwrap();
        let (film, game) =
            (&watched["film"], Match3::from_json(&level["config"].to_string()).unwrap());
        let mut luck = Regime::new(opened["study"]["seed"].as_u64().unwrap())
            .world(watched["trial"].as_u64().unwrap());
        let (mut state, mut sprites) = (game.start(&mut luck), BTreeMap::new());
        let list = |value: &Value| {
            serde_json::from_value::<Option<Vec<Value>>>(value.clone()).unwrap().unwrap_or_default()
        };
        let number = |value: &Value| value.as_u64().unwrap() as usize;
        let cell =
            |number: usize| Cell::new(number as u8 % game.width(), number as u8 / game.width());
        for frame in list(&film["frames"]) {
            if let [a, b] = &list(&frame["cells"])[..] {
                game.apply(
                    &mut state,
                    Move::between(cell(number(a)), cell(number(b))).unwrap(),
                    &mut luck,
                )
                .unwrap();
            }
            for step in list(&frame["steps"]) {
                sprites.extend(
                    list(&step["add"])
                        .iter()
                        .map(|new| (number(&new[0]), (number(&new[1]), number(&new[2])))),
                );
                list(&step["change"])
                    .iter()
                    .for_each(|new| sprites.get_mut(&number(&new[0])).unwrap().1 = number(&new[1]));
                list(&step["move"])
                    .iter()
                    .for_each(|new| sprites.get_mut(&number(&new[0])).unwrap().0 = number(&new[1]));
                list(&step["remove"])
                    .iter()
                    .for_each(|old| assert!(sprites.remove(&number(old)).is_some()));
            }
            let shown = sprites.values().map(|&(at, look)| {
                let look = &film["looks"][look];
                (cell(at), look["kind"].as_u64(), look["hits"].as_u64().or(look["color"].as_u64()))
            });
            let mut real = BTreeSet::new();
            for at in (0..usize::from(game.width() * game.height())).map(cell) {
                use permille::boards::Piece::{Colorless, Plain, Rainbow, Special};
                let spot = game.spot(&state, at);
                real.extend(match spot.tile {
                    Some(Plain(color) | Special(color, _)) => Some((at, None, Some(color.into()))),
                    Some(Rainbow | Colorless(_)) => Some((at, None, None)),
                    _ => None,
                });
                let pieces = spot.pieces.iter().filter(|piece| piece.corner == at);
                real.extend(
                    pieces.map(|piece| (at, Some(piece.kind.into()), piece.hits.map(u64::from))),
                );
            }
            assert_eq!(
                (sprites.len(), shown.collect::<BTreeSet<_>>()),
                (real.len(), real),
                "{}",
                level["name"]
            );
        }
        assert_eq!(list(&film["frames"]).last().unwrap()["outcome"], "win", "{}", level["name"]);
    }
}
