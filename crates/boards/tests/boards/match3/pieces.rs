//! Levels with their own pieces, from outside: laws, worked cases, and levels that make no sense.

use super::{level, simulation, tally};
use crate::common::luck;
use permille_boards::match3::{Ground, Match3BotConfig, Swap};
use permille_boards::sim::*;
use permille_boards::{Animate, Cell, Event, Piece, Special};
use serde_json::{Value, json};

fn bot_level(name: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(format!("tests/levels/{name}.json")).unwrap())
        .unwrap()
}

fn orchard() -> Value {
    json!({
        "colors": 5, "moves": 14, "specials": { "homing": true, "fire": "tapOrSwap" },
        "pieces": { "crate": { "symbol": "cC" }, "grass": { "symbol": "g", "layer": "under" } },
        "layout": ["_....._", ".......", ".#...#.", ".......", "gggggg.", "cC...Cc"],
        "goals": [{ "remove": { "piece": "crate", "count": 3 } }, { "remove": { "piece": "grass" } }],
    })
}

#[test]
fn the_laws_hold_for_every_bot_with_help_and_without() {
    let help =
        json!({ "specials": ["line", "color"], "extraMoves": 2, "purchases": 2, "hammers": 2 });
    let players = [
        json!({ "bot": "random" }),
        json!({ "bot": "greedy" }),
        json!({ "bot": "lookahead", "samples": 1 }),
        json!({ "bot": "skilled" }),
        json!({ "bot": "search", "budget": 9 }),
        json!({ "bot": "skilled", "strengthPermille": 100, "help": help }),
        json!({ "bot": "greedy", "help": help }),
    ];
    let mut tapping = orchard();
    (tapping["tap"], tapping["specials"]) = (json!({}), json!({}));
    tapping["falling"] = json!({ "gravity": "left" });
    for keys in [orchard(), tapping, json!({ "width": 6, "height": 6 })] {
        let simulation = simulation(&level(keys).unwrap(), &players);
        laws::check(&simulation, 30).unwrap();
        laws::check(&(0..players.len()).fold(simulation, |all, player| all.banning(player, 0)), 15)
            .unwrap();
    }
}

#[test]
fn progress_counts_hits_with_a_count_or_without() {
    let keys = |goal: Value| {
        json!({
            "library": ["cupboard"], "layout": "....../....../....../uu..uu/uu..uu", "goals": [{ "remove": goal }],
        })
    };
    let [with, without] =
        [json!({ "piece": "cupboard", "count": 2 }), json!({ "piece": "cupboard" })].map(|goal| {
            let buyer =
                json!({ "bot": "random", "help": { "extraMoves": 5, "buyFromPermille": 600 } });
            let tally = tally(&level(keys(goal)).unwrap(), buyer, 300);
            (tally.wins(), tally.moves_total())
        });
    assert!(with == without && with.1 > 300 * 9, "{with:?} {without:?}");
}

#[test]
fn an_unbreakable_piece_scores_for_each_hit() {
    let game = level(json!({
        "pieces": { "mail": { "symbol": "m", "unbreakable": true, "points": 1 } }, "cellValue": 0,
        "tap": {}, "layout": ["123", "0m2", "031"], "goals": [{ "score": 1 }],
    }))
    .unwrap();
    let mut state = game.start(&mut luck(0));
    game.apply(&mut state, Swap::tap(Cell::new(0, 1)), &mut luck(1)).unwrap();
    assert_eq!((state.score(), game.status(&state)), (1, Status::Over(Outcome::Win)));
}

#[test]
fn a_piece_with_a_colour_is_written_out_with_what_really_hits_it() {
    let game = level(
        json!({ "pieces": { "red": { "symbol": "r", "color": 0 } }, "layout": "..../..../r..." }),
    )
    .unwrap();
    assert_eq!(json!(game.config())["pieces"]["red"]["hitBy"], json!(["beside"]));
}

#[test]
fn a_tile_slides_round_a_wall_from_the_upper_right() {
    let mut keys = json!({
        "tap": {}, "layout": ["2#3", "102", "303"], "falling": { "spawn": "typed" }, "colors": 4,
    });
    let play = |keys: &Value| {
        let (game, mut events) = (level(keys.clone()).unwrap(), Vec::new());
        let mut state = game.start(&mut luck(0));
        game.animate(&mut state, Swap::tap(Cell::new(1, 1)), &mut luck(1), &mut events).unwrap();
        assert_eq!(game.spot(&state, Cell::new(1, 0)).ground, Ground::Wall);
        Vec::from_iter(events.into_iter().filter_map(|event| match event {
            Event::Fell { from, to } => Some(format!("{from} {to}")),
            _ => None,
        }))
    };
    assert_eq!(play(&keys), ["c2 b3", "c1 b2"]);
    keys["falling"]["slide"] = "off".into();
    assert!(play(&keys).is_empty());
}

#[test]
fn a_square_makes_a_homing_piece_where_the_tile_landed() {
    let game =
        level(json!({ "layout": ["001", "010", "122"], "specials": { "homing": true } })).unwrap();
    let (mut state, mut events, landing) = (game.start(&mut luck(0)), Vec::new(), Cell::new(1, 1));
    let swap = Swap::between(landing, Cell::new(2, 1)).unwrap();
    game.animate(&mut state, swap, &mut luck(1), &mut events).unwrap();
    assert!(events.contains(&Event::Spawned(landing, Piece::Special(0, Special::Homing))));
}

#[test]
fn rows_may_be_one_text_as_a_spreadsheet_holds_them() {
    let mut keys = orchard();
    keys["layout"] = "_....._/......./.#...#.\r\n.......\ngggggg./ cC...Cc /".into();
    assert_eq!(level(keys).unwrap().config(), level(orchard()).unwrap().config());
}

#[test]
fn each_kind_of_help_helps() {
    let mut classic = bot_level("jelly");
    classic["moves"] = 18.into();
    for game in [classic, orchard()].map(|keys| level(keys).unwrap()) {
        let wins = |help| tally(&game, json!({ "bot": "greedy", "help": help }), 400).wins();
        let alone = tally(&game, json!({ "bot": "greedy" }), 400).wins();
        assert_eq!(
            (wins(json!({})), wins(json!({ "extraMoves": 5, "buyFromPermille": 1000 }))),
            (alone, alone)
        );
        for help in [json!({ "specials": ["bomb", "color", "line"] }), json!({ "hammers": 2 })] {
            assert!(wins(help.clone()) > alone + 20, "{help}");
        }
    }
}

#[test]
fn bought_moves_play_as_moves_that_the_level_gave() {
    for mut keys in [bot_level("buried"), orchard()] {
        let buyer = json!({ "bot": "greedy", "help": { "extraMoves": 3, "purchases": 2 } });
        let bought = tally(&level(keys.clone()).unwrap(), buyer, 200);
        keys["moves"] = (keys["moves"].as_u64().unwrap() + 6).into();
        let given = tally(&level(keys).unwrap(), json!({ "bot": "greedy" }), 200);
        assert_eq!((bought.wins(), bought.moves_total()), (given.wins(), given.moves_total()));
    }
}

#[test]
fn the_skilled_bot_closes_the_gap_from_greedy_to_lookahead() {
    // The pass rates of `greedy` and of `lookahead` at depth 2.
    for (name, greedy, lookahead) in
        [("jelly", 282, 923), ("buried", 89, 696), ("drop", 373, 766), ("specials", 8, 653)]
    {
        let wins = tally(&level(bot_level(name)).unwrap(), json!({ "bot": "skilled" }), 250).wins();
        assert!(4 * wins >= greedy + (lookahead - greedy) * 3 / 4, "{name}: {wins}");
    }
}

#[test]
fn strength_and_budget_order_the_bots() {
    let mut keys = orchard();
    keys["moves"] = 8.into();
    let game = level(keys).unwrap();
    let skilled = |strength| json!({ "bot": "skilled", "strengthPermille": strength });
    let players = [skilled(0), skilled(300), skilled(1000), json!({ "bot": "search" })];
    let wins = players.map(|player| tally(&game, player, 300).wins());
    assert!(wins.windows(2).all(|pair| pair[0] + 10 < pair[1]), "{wins:?}");
}

#[test]
fn senseless_levels_are_refused() {
    let piece =
        |keys: Value| json!({ "pieces": { "box": keys }, "layout": ["....", ".b..", "...."] });
    let with = |mut keys: Value, key: &str, value: Value| {
        keys[key] = value;
        keys
    };
    let remove = |name: &str| json!([{ "remove": { "piece": name } }]);
    let plain = piece(json!({ "symbol": "b" }));
    let errors = [
        piece(json!({ "symbol": "*" })),
        piece(json!({ "symbol": "c" })),
        piece(json!({ "symbol": "b", "width": 2, "height": 2 })),
        with(
            piece(json!({ "symbol": "b", "layer": "over", "holds": "all", "color": 2 })),
            "goals",
            remove("box"),
        ),
        piece(json!({ "symbol": "b", "holds": "tile" })),
        piece(json!({ "symbol": "b", "leaves": "bom" })),
        piece(json!({ "symbol": "b", "color": 7 })),
        piece(json!({ "symbol": "b", "family": "bomb" })),
        with(piece(json!({ "symbol": "b", "unbreakable": true })), "goals", remove("box")),
        with(plain.clone(), "goals", remove("bx")),
        with(plain.clone(), "goals", json!([{ "remove": { "piece": "box", "count": 2 } }])),
        with(plain.clone(), "goals", json!([{ "remove": { "piece": "bomb", "count": 2 } }])),
        with(plain.clone(), "goals", json!([{ "spread": { "piece": "box", "count": 2 } }])),
        with(plain.clone(), "layers", json!({ "more": ["....", ".S..", "...."] })),
        with(plain.clone(), "layers", json!({ "more": ["....", "...."] })),
        with(plain.clone(), "scatter", json!({ "stones": 12 })),
        with(
            plain.clone(),
            "spawners",
            json!({ "top": { "symbol": "X", "drops": [{ "piece": "egg", "every": 2 }] } }),
        ),
        with(plain.clone(), "falling", json!({ "portals": [{ "from": "a3", "to": "a1" }] })),
        with(plain.clone(), "falling", json!({ "portals": [{ "from": "a3", "to": "e1" }] })),
        with(plain, "specials", json!({ "colorless": true, "fire": "match" })),
        json!({ "layout": ["....", "....", "####", ".~~."], "layers": { "floor": "..../..../..../.j.." },
            "falling": { "slide": "off" }, "goals": remove("jelly") }),
        json!({ "layout": ["...#v", "...#.", "===#."], "goals": remove("item") }),
        json!({ "layout": [".#.", "#.#", ".#."] }),
        json!({ "tap": {}, "falling": { "spawn": "typed" }, "goals": [{ "collect": { "color": 0, "count": 99 } }] }),
    ];
    insta::assert_snapshot!(errors.map(|keys| level(keys).unwrap_err().to_string()).join("\n"));
}

#[test]
fn senseless_players_are_refused() {
    let game = level(json!({})).unwrap();
    for (keys, message) in [
        (json!({ "bot": "greedy", "budget": 5 }), "only the search bot has `budget`"),
        (json!({ "bot": "search", "depth": 5 }), "only the lookahead bot has `depth`"),
        (json!({ "bot": "random", "help": { "purchases": 2 } }), "say how many moves"),
        (json!({ "bot": "random", "help": { "specials": ["bom"] } }), "unknown special"),
    ] {
        let fault =
            serde_json::from_value::<Match3BotConfig>(keys).unwrap().build(&game).unwrap_err();
        assert!(fault.message().contains(message), "{fault}");
    }
}

#[test]
fn a_playthrough_reads_well() {
    let mut keys = orchard();
    keys["moves"] = 3.into();
    let players = [json!({ "bot": "skilled" })];
    insta::assert_snapshot!(simulation(&level(keys).unwrap(), &players).replay(0).unwrap());
}
