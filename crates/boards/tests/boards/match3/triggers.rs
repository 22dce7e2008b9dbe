//! The library's mechanics, what bots make of them, and triggers that make no sense.

use super::{level, simulation, tally};
use crate::common::luck;
use permille_boards::match3::{Match3, Match3State, Move, Skilled};
use permille_boards::sim::*;
use permille_boards::{Animate, Cell, Event};
use serde_json::{Value, json};

/// The levels of the starter `mechanics`, by name.
fn mechanics() -> Vec<(String, Value)> {
    let study: Value =
        serde_json::from_str(include_str!("../../../../../config/mechanics.json")).unwrap();
    let level = |level: &Value| {
        let mut keys = study["game"]["match3"].clone();
        keys.as_object_mut().unwrap().extend(level["set"].as_object().unwrap().clone());
        (level["name"].as_str().unwrap().to_owned(), keys)
    };
    study["levels"].as_array().unwrap().iter().map(level).collect()
}

fn mechanic(name: &str) -> Value {
    mechanics().into_iter().find(|level| level.0 == name).unwrap().1
}

#[test]
fn the_skilled_bot_clearly_beats_random_play_on_every_mechanic() {
    for (name, keys) in mechanics() {
        let game = level(keys).unwrap();
        let [random, skilled] =
            ["random", "skilled"].map(|bot| tally(&game, json!({ "bot": bot }), 200).wins());
        assert!(skilled >= random + 30, "{name}: {random} and {skilled} of 200");
        laws::check(
            &simulation(
                &game,
                &[json!({ "bot": "greedy" }), json!({ "bot": "search", "budget": 4 })],
            ),
            2,
        )
        .unwrap();
    }
}

/// The wins in 400 games of `game`, when the skilled bot judges each position by the rules that it `believes`.
fn wins_believing(game: &Match3, believes: &Match3) -> usize {
    let is_won = |trial: &u64| {
        let (world, own) = (&mut luck(*trial), &mut luck(1000 + trial));
        let mut state: Match3State = game.start(world);
        while let Status::Turn(_) = game.status(&state) {
            let seen = believes.restore(&game.store(&state)).unwrap();
            let action = Skilled::default()
                .choose(&mut View::new(believes, &seen, 0, &mut Actions::new()), own);
            game.apply(&mut state, *action.unwrap(), world).unwrap();
        }
        game.status(&state) == Status::Over(Outcome::Win)
    };
    (0..400).filter(is_won).count()
}

#[test]
fn the_skilled_bot_beats_one_that_ignores_the_bomb_or_the_key() {
    let harmless = json!({ "timeBomb": { "like": "timeBomb", "triggers": [{ "on": "moveEnd", "do": [{ "add": -1 }] }] } });
    // The padlocks must still be able to open, so here they wait for a move that never comes.
    let useless = json!({ "key": { "like": "key", "triggers": [] } });
    let late =
        json!([{ "on": "moveEnd", "every": 9999, "do": [{ "damage": 1, "of": "padlock" }] }]);
    for (name, pieces, triggers) in
        [("Time bombs", harmless, json!([])), ("Keys and padlocks", useless, late)]
    {
        let mut keys = mechanic(name);
        let game = level(keys.clone()).unwrap();
        (keys["pieces"], keys["triggers"]) = (pieces, triggers);
        let [aware, ignorant] =
            [&game, &level(keys).unwrap()].map(|believed| wins_believing(&game, believed));
        println!("{name}: {aware} against {ignorant}");
        assert!(aware > ignorant + 40, "{name}: {aware} against {ignorant} of 400");
    }
}

#[test]
fn a_bomb_loses_the_game_when_it_reaches_zero_and_diagnosis_names_it() {
    let game = level(json!({
        "tap": {}, "pieces": { "fuse": { "like": "timeBomb", "counter": 1 } },
        "layout": ["0012", "1234", "234t"], "layers": { "color": "..../..../...5" },
    }))
    .unwrap();
    let (mut state, mut events) = (game.start(&mut luck(0)), Vec::new());
    game.animate(&mut state, Move::tap(Cell::new(0, 0)), &mut luck(1), &mut events).unwrap();
    assert!(events.contains(&Event::Ticked { cell: Cell::new(3, 2), piece: 0, value: 0 }));
    assert_eq!((game.status(&state), state.moves_left()), (Status::Over(Outcome::Loss), 8));
    assert_eq!(game.early_loss_names()[game.early_loss(&state).unwrap()], "fuse");
}

#[test]
fn a_score_goal_follows_the_score_down_again() {
    let game = level(json!({
        "tap": {}, "layout": ["0001", "1234", "2345"], "goals": [{ "score": 10 }, { "collect": { "color": 1, "count": 99 } }],
        "triggers": [{ "on": "moveEnd", "do": [{ "add": -15, "to": "score" }] }],
    })).unwrap();
    let mut state = game.start(&mut luck(0));
    game.apply(&mut state, Move::tap(Cell::new(0, 0)), &mut luck(1)).unwrap();
    assert_eq!((state.score(), game.goals_left(&state)[0]), (15, 0));
}

#[test]
fn senseless_triggers_are_refused() {
    let with = |triggers: Value| json!({ "pieces": { "box": { "symbol": "b", "triggers": triggers } }, "layout": "..../.b../...." });
    let on_hit = |effect: Value| with(json!([{ "on": "hit", "do": [effect] }]));
    let errors = [
        with(json!([{ "on": "broken", "do": [{ "place": "box" }, { "damage": 1, "of": "box" }] }])),
        with(json!([{ "on": "broken", "every": 2, "do": [{ "add": 1, "to": "score" }] }])),
        with(json!([{ "on": "counter", "do": [{ "end": "lose" }] }])),
        with(json!([{ "on": "counter", "reaches": 0, "do": [{ "end": "lose" }] }])),
        with(json!([{ "on": "arrive", "where": "z9", "do": [{ "end": "win" }] }])),
        with(json!([{ "on": "hit", "do": [] }])),
        on_hit(json!({ "damage": 1, "remove": true })),
        on_hit(json!({ "place": "crat" })),
        on_hit(json!({ "place": "cupboard", "at": "beside" })),
        on_hit(json!({ "place": ["line", "bomb"], "weights": [1] })),
        on_hit(json!({ "move": "road" })),
        on_hit(json!({ "damage": 1, "at": "row", "radius": 2 })),
        on_hit(json!({ "recolor": 1 })),
        json!({ "triggers": [{ "on": "hit", "do": [{ "end": "win" }] }] }),
        json!({ "triggers": [{ "on": "moveEnd", "do": [{ "damage": 1, "at": "beside" }] }] }),
        json!({ "paths": { "road": "a1-b2" } }),
        json!({ "library": ["mailbx"] }),
        json!({ "library": ["padlock"], "layout": "..../..../.K..", "goals": [{ "remove": { "piece": "padlock" } }] }),
        json!({ "library": ["mailbox"], "goals": [{ "reach": { "counter": "mail", "count": 5 } }] }),
        json!({ "library": ["flowRight", "flowLeft"], "layout": "..../.→←./...." }),
        json!({ "boards": [{ "goals": [{ "clear": "jelly" }] }] }),
    ];
    insta::assert_snapshot!(errors.map(|keys| level(keys).unwrap_err().to_string()).join("\n"));
}
