//! Economies with one planted bottleneck.

use permille_progression::config::from_json;
use permille_progression::rng::{Chance, Purpose, Stream};
use permille_progression::{Flow, Lever, Progression, Routine};

/// A level costs four things, which come from a daily quest, a timer, a pool that fills its cap, and a pool that does not.
/// One of them comes half as fast as the others or slower.
#[test]
fn the_planted_bottleneck_is_named() {
    let mut named = 0;
    for seed in 0..100 {
        let mut luck = Stream::new(seed, Purpose::new("planted"), 0);
        let (planted, sessions) = (luck.below(4) as usize, luck.between(2, 4));
        let (quest, mine, cap, regain) =
            (luck.between(20, 90), luck.between(4, 30), luck.between(10, 40), luck.between(20, 90));
        let daily = [
            0.8 * (quest as f64 + 5.5),
            sessions as f64 * 0.7 * (mine as f64 + 3.5),
            (sessions * cap) as f64,
            1440.0 / regain as f64,
        ];
        let days = luck.between(10, 25) as f64 / 10.0;
        let [a, b, c, d] = [0, 1, 2, 3].map(|at| {
            (daily[at] * days
                / if at == planted { 1.0 } else { luck.between(20, 50) as f64 / 10.0 })
            .ceil()
        });
        let game = Progression::from_json(&format!(
            r#"{{ "days": 60, "goal": "level >= 12",
            "resources": [{{ "name": "gold" }}, {{ "name": "ore" }}, {{ "name": "wood" }}, {{ "name": "dust" }}, {{ "name": "level" }},
                {{ "name": "energy", "cap": {cap}, "regainSeconds": 60 }}, {{ "name": "mana", "cap": 500, "regainSeconds": "{regain} min" }}],
            "actions": [
                {{ "name": "train", "costs": {{ "gold": {a}, "ore": {b}, "wood": {c}, "dust": {d} }}, "gives": {{ "level": 1 }} }},
                {{ "name": "quest", "perDay": 1, "chance": 0.8, "gives": {{ "gold": "{quest} + d10" }} }},
                {{ "name": "mine", "takesSeconds": "3 h", "chance": 0.7, "gives": {{ "ore": "{mine} + d6" }} }},
                {{ "name": "chop", "costs": {{ "energy": 1 }}, "gives": {{ "wood": "uniform(0, 2)" }} }},
                {{ "name": "grind", "costs": {{ "mana": 1 }}, "gives": {{ "dust": "uniform(0, 2)" }} }},
                {{ "name": "feast", "when": "gold > 2 * {a}", "costs": {{ "gold": 5 }} }}
            ] }}"#
        ))
        .unwrap();
        let routine =
            format!(r#"{{ "sessionsPerDay": {sessions}, "visits": {{ "seconds": 30 }} }}"#);
        let routine = Routine::new(&game, &from_json(&routine).unwrap()).unwrap();
        let ledger = game.survey(&routine, seed, 0..4).unwrap().ledger;
        let found = game
            .bottlenecks(&routine, (&ledger, 4), seed, 0)
            .unwrap()
            .worst(None)
            .map(|worst| worst.0);
        let source = Lever::Source(Flow::Action(planted + 1), planted);
        let upstream =
            [Lever::PerDay(1), Lever::Timer(2), Lever::Cap(5), Lever::Regain(6)][planted];
        named += u32::from(found == Some(source) || found == Some(upstream));
    }
    assert!(named >= 95, "{named}");
}
