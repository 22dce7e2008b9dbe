//! Every copy of the engine against the slow twin, move for move.

use super::picture::Picture;
use super::twin::Twin;
use super::{level_count, mechanics, random_level};
use permille_boards::Animate;
use permille_boards::match3::{Match3, Move, inspect};
use permille_sim::rng::{Chance, Purpose, Stream};
use permille_sim::{Actions, Game, Positions, Status};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Plays one game on the twin and on every copy. The events of each move must rebuild its board,
/// and each position must come back from its save.
fn play_together(level: &Value, best: &Match3, number: u64) -> Twin {
    let copies = [best.clone(), inspect::narrowed(best, 4), inspect::narrowed(best, 1)];
    let [mut world, mut own] =
        ["world", "own"].map(|purpose| Stream::new(3, Purpose::new(purpose), number));
    let mut games = copies.each_ref().map(|rules| {
        let mut world = world.clone();
        (rules, rules.start(&mut world), world)
    });
    let mut twin = Twin::start(level, &best.piece_names(), &mut world);
    let mut story = format!("game {number} of {level}\n{:?}", best.piece_names());
    for _ in 0..30 {
        let (_, state, luck) = &games[0];
        story += &format!("\n{}", best.show(state));
        let mut picture = Picture::of(best, state);
        let goals =
            best.goal_progress(state).filter(|goal| goal.board < state.board_number()).count();
        assert_eq!(picture.differences(&Picture::of_twin(best, &twin)), [""; 0], "{story}");
        assert!(
            best.goals_left(state)[goals..].starts_with(&twin.left()),
            "{story}\n{:?}",
            twin.left()
        );
        assert_eq!(
            (best.status(state), best.count(state, 1), state.board_number(), luck),
            (
                twin.outcome.map_or(Status::Turn(0), Status::Over),
                twin.redeals.into(),
                twin.board_number,
                &world
            ),
            "{story}"
        );
        assert!(games.iter().all(|game| (&game.1, &game.2) == (state, luck)), "{story}");
        assert_eq!(best.restore(&best.store(state)).as_ref(), Ok(state), "{story}");
        if twin.outcome.is_some() {
            break;
        }
        let (moves, mut listed) = (twin.moves(), Actions::new());
        let as_move =
            |&(a, b)| Move::between(twin.cell(a), twin.cell(b)).unwrap_or(Move::tap(twin.cell(a)));
        listed.list(best, state);
        assert_eq!(
            Vec::from_iter(listed.iter().map(|action| **action)),
            Vec::from_iter(moves.iter().map(as_move)),
            "{story}"
        );
        let chosen = *own.pick(&moves).unwrap();
        let (action, mut animated, mut events) = (as_move(&chosen), state.clone(), Vec::new());
        story += &format!("\n{action}");
        best.animate(&mut animated, action, &mut luck.clone(), &mut events).unwrap();
        if animated.board_number() == state.board_number() {
            picture.act_out(best, &events);
            assert_eq!(
                picture.differences(&Picture::of(best, &animated)),
                [""; 0],
                "{story}\n{events:?}"
            );
        }
        games.iter_mut().for_each(|(rules, state, luck)| rules.apply(state, action, luck).unwrap());
        assert_eq!(animated, games[0].1, "{story}");
        twin.play(chosen, &mut world);
    }
    twin
}

#[test]
fn the_twin_agrees_on_random_levels_and_definitions() {
    let mut games = BTreeMap::new();
    for number in 0..level_count(250) {
        let (level, rules) = random_level(number);
        let end = play_together(&level, &rules, number);
        for rule in end.seen.into_iter().chain([format!("{:?}", end.outcome)]) {
            *games.entry(rule).or_insert(0) += 1;
        }
    }
    assert!(games.len() >= 95, "{} rules were tried: {games:?}", games.len());
}

#[test]
fn the_twin_agrees_on_every_mechanic_of_the_library() {
    for (number, (name, level)) in (0..).zip(mechanics()) {
        let rules =
            Match3::from_json(&level.to_string()).unwrap_or_else(|error| panic!("{name}: {error}"));
        play_together(&level, &rules, number);
    }
}

#[test]
fn an_endless_cascade_is_cut_and_dealt_again() {
    let level = json!({ "colors": 3, "colorWeights": [1000, 1, 1], "moves": 3, "goals": [{ "score": 1_000_000_000 }], "layout": vec!["......"; 6] });
    let end = play_together(&level, &Match3::from_json(&level.to_string()).unwrap(), 0);
    assert!(end.redeals > 0 && end.score > 500_000);
}
