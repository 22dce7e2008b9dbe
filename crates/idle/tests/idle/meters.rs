//! The virtual pet, and the least care against a plain search.

use permille_idle::config::from_value;
use permille_idle::sim::rng::{Chance, Purpose, Stream};
use permille_idle::{Creature, Meters};
use serde_json::json;
use std::collections::BTreeMap;
use std::time::Duration;

/// A pet whose meters go up to `max`.
fn pet(max: i64, below: i64, [feed, play, tire, heal]: [i64; 4], pause: bool) -> Meters {
    let need = |name| json!({ "name": name, "start": max * 4 / 5, "max": max, "drift": -1 });
    let config = json!({
        "tickSeconds": 2,
        "pauseWhileAway": pause,
        "meters": [need("fullness"), need("mood"), { "name": "health", "start": max, "max": max, "vital": true }],
        "rules": [{ "any": ["fullness", "mood"], "below": below, "then": { "health": -2 }, "otherwise": { "health": 1 } }],
        "actions": [
            { "name": "feed", "changes": { "fullness": feed } },
            { "name": "play", "changes": { "mood": play, "fullness": -tire } },
            { "name": "heal", "changes": { "health": heal } },
        ],
    });
    Meters::new(from_value(&config).unwrap()).unwrap()
}

#[test]
fn the_pet_dies_on_tick_110_however_time_is_cut() {
    let (meters, seconds) = (pet(100, 20, [25, 25, 5, 20], false), Duration::from_secs);
    let (mut whole, mut pieces) = (meters.start(seconds(50)), meters.start(seconds(50)));
    assert_eq!(meters.dies_in(&whole), Ok(Some(110)));
    meters.advance(&mut whole, seconds(219)).unwrap();
    for _ in 0..730 {
        meters.advance(&mut pieces, Duration::from_millis(300)).unwrap();
        pieces = meters.load(meters.save(&pieces)).unwrap();
    }
    assert_eq!((&whole, meters.levels(&whole)), (&pieces, &[0, 0, 2][..]));
    meters.resume(&mut pieces, seconds(0)).unwrap();
    meters.resume(&mut pieces, seconds(269)).unwrap();
    assert_eq!(whole, pieces);

    meters.resume(&mut whole, Duration::MAX).unwrap();
    assert!(!meters.is_alive(&whole) && meters.act(&mut whole, "heal").is_err());
    meters.revive(&mut whole);
    meters.act(&mut whole, "play").unwrap();
    assert_eq!((meters.levels(&whole), whole.age()), (&[75, 100, 100][..], 110));

    pet(100, 20, [25, 25, 5, 20], true).resume(&mut pieces, seconds(9999)).unwrap();
    assert_eq!(pieces.age(), 109);
}

#[test]
fn skipping_rounds_of_a_cycle_matches_ticking() {
    let config = json!({
        "tickSeconds": 1,
        "meters": [{ "name": "tide", "start": 40, "drift": -1 }],
        "rules": [{ "any": ["tide"], "below": 3, "then": { "tide": 7 } }],
    });
    let meters = Meters::new(from_value(&config).unwrap()).unwrap();
    let mut ticked = meters.start(Duration::ZERO);
    for ticks in 1..400 {
        let mut skipped = meters.start(Duration::ZERO);
        meters.advance(&mut skipped, Duration::from_secs(ticks)).unwrap();
        meters.advance(&mut ticked, Duration::from_secs(1)).unwrap();
        assert_eq!(skipped, ticked);
    }
    assert_eq!(meters.dies_in(&ticked), Ok(None));
}

/// The fewest actions that keep it alive for some ticks, by following every living state.
fn fewest_actions(meters: &Meters, ticks: u32) -> Option<u32> {
    let keep = |states: &mut BTreeMap<Vec<i32>, (u32, Creature)>, cost, creature: Creature| {
        let levels = meters.levels(&creature).to_vec();
        let better =
            meters.is_alive(&creature) && states.get(&levels).is_none_or(|known| cost < known.0);
        better.then(|| states.insert(levels, (cost, creature))).is_some()
    };
    let mut open = vec![(0, meters.start(Duration::ZERO))];
    for _ in 0..ticks {
        let mut states = BTreeMap::new();
        while let Some((cost, creature)) = open.pop() {
            if !keep(&mut states, cost, creature.clone()) {
                continue;
            }
            for action in meters.actions() {
                let mut next = creature.clone();
                meters.act(&mut next, action).unwrap();
                open.insert(0, (cost + 1, next));
            }
        }
        open = states.into_values().collect();
        open.iter_mut()
            .for_each(|(_, creature)| meters.advance(creature, meters.tick_length()).unwrap());
        open.retain(|(_, creature)| meters.is_alive(creature));
    }
    open.iter().map(|state| state.0).min()
}

#[test]
fn the_least_care_is_the_long_run_rate_of_the_best_plan() {
    for round in 0..8 {
        let mut chance = Stream::new(1, Purpose::new("pet"), round);
        let effects = [
            chance.between(2, 6),
            chance.between(2, 6),
            chance.between(0, 1),
            chance.between(0, 4),
        ];
        let meters = pet(6, chance.between(1, 3), effects, false);
        let routine = meters.least_care().unwrap().unwrap();
        let expected = 300.0 * routine.actions.len() as f64 / routine.ticks as f64;
        let fewest = f64::from(fewest_actions(&meters, 300).unwrap());
        // The full meters at the start, and running them out at the end, save a few actions.
        assert!(
            (expected - 7.0..=expected + 1.0).contains(&fewest),
            "{round}: {fewest} against {expected}"
        );
    }
    let hopeless = pet(2, 2, [0, 0, 0, 0], false);
    assert_eq!((hopeless.least_care(), fewest_actions(&hopeless, 10)), (Ok(None), None));
    assert!(
        pet(1000, 2, [1, 1, 1, 1], false)
            .least_care()
            .unwrap_err()
            .message()
            .contains("combinations")
    );
}

#[test]
fn a_creature_stored_in_version_1_opens_whole() {
    let rules = pet(100, 20, [25, 25, 5, 20], false);
    let mut creature = rules.load(include_str!("../data/creature-1.json")).unwrap();
    // Half of a tick had gone by.
    rules.resume(&mut creature, Duration::from_secs(22)).unwrap();
    assert_eq!((rules.levels(&creature), creature.age()), (&[69, 64, 100][..], 11));
}
