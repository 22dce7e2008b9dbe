use crate::common::mechanics;
use permille_embed::match3::{Level, Move, Player, Session};
use permille_embed::{Cell, Deal, ErrorKind, EventKind, Outcome, TileKind};
use serde_json::json;

fn deal(trial: u64) -> Deal {
    Deal { seed: 5, trial }
}

fn plain() -> Level {
    Level::from_json(r#"{ "moves": 3, "goals": [{ "score": 100000 }] }"#).unwrap()
}

#[test]
fn saving_and_hints_change_nothing_that_follows() {
    let player = Player::named("skilled", Some(300)).unwrap();
    for level in mechanics() {
        let (mut straight, mut broken) =
            (Session::new(&level, deal(1)), Session::new(&level, deal(1)));
        while let Some(action) = straight.choose(&player).unwrap() {
            broken = Session::load(&level, broken.save()).unwrap();
            let hint = broken.hint().unwrap();
            assert!(broken.hint() == Some(hint) && broken.legal_moves().contains(&hint));
            assert_eq!(broken.choose(&player).unwrap(), Some(action));
            assert_eq!(broken.play(action).unwrap(), straight.play(action).unwrap());
        }
        assert_eq!(broken.view(), straight.view());
    }
}

/// A study's player who buys moves has them in reserve, so its game never stops short.
#[test]
fn moves_bought_after_a_loss_play_as_a_studys_purchase_does() {
    let random = Player::named("random", None).unwrap();
    let buyer = Player::from_json(r#"{ "bot": "random", "help": { "extraMoves": 5 } }"#).unwrap();
    let mut purchases = 0;
    for level in mechanics() {
        for trial in 0..8 {
            let mut study = Session::for_player(&level, deal(trial), &buyer).unwrap();
            study.play_out(&buyer).unwrap();
            let mut game = Session::new(&level, deal(trial));
            game.play_out(&random).unwrap();
            if game.is_out_of_moves() {
                game = Session::load(&level, game.save()).unwrap();
                assert_eq!(game.add_moves(5).unwrap()[0].kind, EventKind::MovesAdded);
                game.play_out(&random).unwrap();
                purchases += 1;
            }
            let end = |game: &Session| (game.view().spots, game.score(), game.outcome());
            assert!(end(&game) == end(&study), "{}, trial {trial}", level.name());
        }
    }
    assert!(purchases > 100);
}

#[test]
fn specials_at_the_start_are_those_of_a_studys_help() {
    let helped = r#"{ "bot": "random", "help": { "specials": ["bomb", "line"] } }"#;
    let study =
        Session::for_player(&plain(), deal(2), &Player::from_json(helped).unwrap()).unwrap();
    let mut game = Session::new(&plain(), deal(2));
    let [bomb] = *game.add_special("bomb").unwrap() else { panic!() };
    assert_eq!((bomb.kind, bomb.tile.kind), (EventKind::Spawned, TileKind::Bomb));
    game.add_special("line").unwrap();
    assert_eq!(Session::load(&plain(), game.save()).unwrap().view(), study.view());
}

#[test]
fn a_hammer_costs_no_move_and_leaves_a_game_that_can_be_saved() {
    for level in mechanics() {
        let mut game = Session::new(&level, deal(3));
        for cell in (0..6).map(|at| Cell::new(at, at + 1)) {
            let had = i64::from(game.moves_left());
            let Ok(events) = game.hammer(cell) else { continue };
            let added = events.iter().filter(|event| event.kind == EventKind::MovesAdded);
            let added: i64 = added.map(|event| event.value).sum();
            assert!(
                events.iter().any(|event| (event.kind, event.cell) == (EventKind::Blasted, cell))
            );
            assert_eq!(i64::from(game.moves_left()), had + added, "{}", level.name());
            assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
            assert_eq!(Session::load(&level, game.save()).unwrap().view(), game.view());
        }
    }
    let jelly = r#"{ "moves": 1, "goals": [{ "clear": "jelly" }], "layout": ["j....", ".....", ".....", ".....", "....."] }"#;
    let mut game = Session::new(&Level::from_json(jelly).unwrap(), deal(0));
    let last = *game.legal_moves().last().unwrap();
    game.play(last).unwrap();
    assert!(game.is_out_of_moves());
    game.hammer(Cell::new(0, 0)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Win));
    assert_eq!(game.add_moves(1).unwrap_err().kind(), ErrorKind::GameOver);
}

#[test]
fn a_refusal_has_a_kind_and_changes_nothing() {
    let mut game = Session::new(&plain(), deal(0));
    let (before, legal) = (game.save(), game.legal_moves().to_vec());
    let swap = |from: (u8, u8), to: (u8, u8)| Move::from([from, to].map(|(c, r)| Cell::new(c, r)));
    let idle = (0..7).map(|at| swap((at, 0), (at + 1, 0))).find(|swap| !legal.contains(swap));
    for (action, kind) in [
        (idle.unwrap(), ErrorKind::NoMatch),
        (swap((0, 0), (2, 0)), ErrorKind::CannotMove),
        (swap((255, 255), (255, 254)), ErrorKind::CannotMove),
    ] {
        assert_eq!(game.play(action).unwrap_err().kind(), kind);
    }
    assert_eq!(game.hammer(Cell::new(8, 0)).unwrap_err().kind(), ErrorKind::CannotMove);
    assert!(game.add_moves(0).is_err() && game.add_moves(u32::MAX).is_err());
    assert!(game.add_special("bomm").is_err());
    assert_eq!(game.save(), before);

    let kind = |level: &Level, save: &str| Session::load(level, save).unwrap_err().kind();
    assert_eq!(kind(&plain(), &before[1..]), ErrorKind::SaveDamaged);
    assert_eq!(kind(&plain(), &before.replace("n\":1,", "n\":9,")), ErrorKind::SaveNewer);
    assert_eq!(kind(&mechanics()[0], &before), ErrorKind::SaveOtherRules);
    game.play_out(&Player::named("random", None).unwrap()).unwrap();
    assert_eq!(game.play(legal[0]).unwrap_err().kind(), ErrorKind::GameOver);
}

#[test]
fn the_view_and_the_events_are_plain_json() {
    let level = r#"{ "moves": 5, "goals": [{ "remove": { "piece": "log" } }, { "collect": { "color": 2, "count": 9 } }],
        "pieces": { "log": { "symbol": "b", "hits": 5, "width": 2, "height": 2 } },
        "layout": ["_0.0..", "..0...", "......", "......", "....bb", "....bb"] }"#;
    let mut game = Session::new(&Level::from_json(level).unwrap(), deal(0));
    let view = json!(game.view());
    assert_eq!(
        (&view["spots"][0][0]["ground"], &view["spots"][0][0]["tile"]),
        (&json!("hole"), &json!(null))
    );
    assert_eq!(view["spots"][0][1]["tile"], json!({ "kind": "plain", "color": 0 }));
    let log = &view["spots"][5][5]["pieces"][0];
    assert_eq!((&log["hits"], &log["corner"]), (&json!(5), &json!({ "column": 4, "row": 4 })));
    assert_eq!(
        view["goals"],
        json!([
            { "name": "log", "board": 0, "amount": 5, "left": 5, "color": null, "piece": 0 },
            { "name": "colour 2", "board": 0, "amount": 9, "left": 9, "color": 2, "piece": null },
        ])
    );
    let cells = json!([{ "column": 2, "row": 0 }, { "column": 2, "row": 1 }]);
    let events = json!(game.play(serde_json::from_value(cells.clone()).unwrap()).unwrap());
    assert_eq!(events[0], json!({ "kind": "swapped", "cells": cells }));
    assert!(events.as_array().unwrap().contains(&json!({ "kind": "scored", "points": 30 })));
}
