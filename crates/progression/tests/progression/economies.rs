//! Figures worked out elsewhere, the ledger, and saves.

use itertools::Itertools;
use permille_progression::config::from_json;
use permille_progression::rng::{Purpose, Stream};
use permille_progression::sim::{Game, Player, Simulation, Status, laws};
use permille_progression::{Ledger, Progression, ProgressionState, Routine};

const IDLE_RPG: &str = r#"{
    "days": 18,
    "resources": [
        { "name": "energy", "start": 30, "cap": 30, "regainSeconds": 600 }, { "name": "gold" }, { "name": "gems" },
        { "name": "stage", "start": 1 }, { "name": "level", "start": 1 }
    ],
    "actions": [
        { "name": "login", "perDay": 1, "gives": { "gems": 20 } },
        { "name": "train", "costs": { "gold": "floor(50 * 1.1 ^ level)" }, "gives": { "level": 1 } },
        { "name": "fight", "costs": { "energy": 6 }, "chance": "clamp(0.3 + (level - stage) / 20, 0, 0.9)",
          "gives": { "stage": 1, "gold": "20 * stage" }, "otherwise": { "gold": "stage * 1d10" } },
        { "name": "refill", "when": "energy < 6", "perDay": 2, "costs": { "gems": 50 }, "gives": { "energy": 30 } }
    ],
    "milestones": [{ "name": "rich", "when": "gold > 900" }, { "name": "spent", "when": "energy = 0" }],
    "goal": "stage >= 60"
}"#;

const GACHA: &str = r#"{
    "days": 12, "tables": { "price": [5, 9, 14] },
    "resources": [{ "name": "gems" }, { "name": "ore", "limit": 40 }, { "name": "heroes" }, { "name": "others" }],
    "loot": { "chest": [{ "weight": 3, "gives": { "ore": "2d6" } }, { "gives": { "gems": 30 } }] },
    "banners": { "event": { "chance": "if(pull < 10, 0.05, 1)", "featured": { "chancePermille": 500, "guaranteedAfter": 1 },
        "gives": { "heroes": 1 }, "unfeatured": { "others": 1 } } },
    "actions": [
        { "name": "mine", "takesSeconds": "9 h", "gives": { "chest": 2 } },
        { "name": "wish", "costs": { "gems": "price(heroes + 1)" }, "gives": { "event": 1 } }
    ],
    "milestones": [{ "name": "first", "when": "heroes > 0" }],
    "goal": "heroes >= 99"
}"#;

fn simulation(game: &str, routine: &str) -> Simulation<Progression, Routine> {
    let game = Progression::from_json(game).unwrap();
    let routine = Routine::new(&game, &from_json(routine).unwrap()).unwrap();
    Simulation::new(game, [Player::new(routine)], 1).unwrap()
}

#[test]
fn an_idle_rpg_gives_the_figures_of_an_independent_simulation() {
    let figures = |routine: &str| {
        let tally = simulation(IDLE_RPG, routine).run(0..5000).unwrap();
        let mean = |name: &str| tally.means().find(|mean| mean.0 == name).unwrap().1.value();
        [1000.0 * tally.pass().value(), mean("day"), mean("level")]
    };
    let (free, payer) = (
        figures(r#"{ "sessionsPerDay": 3 }"#),
        figures(r#"{ "sessionsPerDay": 4, "daily": { "gems": 100 } }"#),
    );
    assert!(
        (free[0] - 782.0).abs() < 20.0
            && (free[1] - 17.55).abs() < 0.04
            && (free[2] - 54.31).abs() < 0.06,
        "{free:?}"
    );
    assert!(payer[0] == 1000.0 && (payer[1] - 10.25).abs() < 0.04, "{payer:?}");
    laws::check(&simulation(IDLE_RPG, "{}"), 5).unwrap();
}

/// With no ledger, most actions take a quicker path, which must end in the same state.
pub(crate) fn play_day_both_ways(
    game: &Progression,
    player: &mut ProgressionState,
    routine: &Routine,
    luck: &mut Stream,
    ledger: &mut Ledger,
) {
    let mut quick = player.clone();
    game.play_day(&mut quick, routine, &mut luck.clone(), None).unwrap();
    game.play_day(player, routine, luck, Some(ledger)).unwrap();
    assert_eq!(quick, *player);
}

pub(crate) fn assert_balances(ledger: &Ledger, starts: &[i64], ends: &[i64]) {
    for (resource, (&start, &end)) in starts.iter().zip(ends).enumerate() {
        let net: i128 = ledger
            .flows()
            .map(|flow| ledger.made(flow, resource) - ledger.used(flow, resource))
            .sum();
        assert_eq!(i128::from(start) + net - ledger.wasted(resource), end.into());
    }
}

#[test]
fn a_save_from_any_day_resumes_to_the_same_end_and_the_ledger_balances() {
    for (text, trial) in [IDLE_RPG, GACHA].into_iter().cartesian_product(0..20) {
        let game = Progression::from_json(text).unwrap();
        let routine = Routine::new(
            &game,
            &from_json(r#"{ "sessionsPerDay": 3, "daily": { "gems": 25 } }"#).unwrap(),
        )
        .unwrap();
        let (mut player, mut luck, mut ledger) =
            (game.new_player(), Stream::new(1, Purpose::new("world"), trial), Ledger::new(&game));
        while game.status(&player) == Status::Turn(0) {
            assert_eq!(game.load(game.save(&player)).unwrap(), player);
            play_day_both_ways(&game, &mut player, &routine, &mut luck, &mut ledger);
        }
        assert_balances(&ledger, game.new_player().amounts(), player.amounts());
        assert!(game.load(game.save(&player).replace("gems", "gens")).is_err());
        if text == GACHA {
            let [heroes, others] =
                ["heroes", "others"].map(|name| game.amount(&player, name).unwrap());
            assert!(
                others <= heroes + 1
                    && 20 * (heroes + 1) > ledger.taken(1) as i64
                    && ledger.wasted(1) > 0
            );
        }
    }
}

#[test]
fn faults_say_where_they_are() {
    let fault = |from: &str, to: &str| match Progression::from_json(&IDLE_RPG.replace(from, to)) {
        Err(error) => error.fault().to_string(),
        Ok(_) => simulation(&IDLE_RPG.replace(from, to), "{}").run(0..1).unwrap_err().to_string(),
    };
    assert!(fault(r#""perDay": 1, "#, "").starts_with("actions.0: a session on day 1 never ends"));
    assert!(
        fault("floor(50 * 1.1 ^ level)", "10 - 4 * level")
            .starts_with("actions.1.costs.gold: a cost cannot be negative")
    );
    assert!(fault("20 * stage", "20 * stag").starts_with("actions.2.gives.gold: "));
    assert!(fault("20 * stage", "20 / (stage - 1)").contains("division by zero, where stage = 1"));
    assert!(fault("energy < 6", "energy < d6").contains("may not have luck"));
}

#[test]
fn a_loop_that_makes_something_from_nothing_is_named() {
    let market = |price: u32| {
        let trades = [
            ("buy", "gold", 10, "ore", 3),
            ("smelt", "ore", 2, "bars", 1),
            ("sell", "bars", 1, "gold", price),
            ("rest", "gold", 1, "fame", 0),
        ];
        let actions = trades.map(|(name, pays, cost, gets, amount)| format!(r#"{{ "name": "{name}", "costs": {{ "{pays}": {cost} }}, "gives": {{ "{gets}": {amount} }} }}"#)).join(",");
        let resources = ["gold", "ore", "bars", "fame"]
            .map(|name| format!(r#"{{ "name": "{name}" }}"#))
            .join(",");
        Progression::from_json(&format!(
            r#"{{ "days": 1, "resources": [{resources}], "actions": [{actions}], "goal": 0 }}"#
        ))
        .unwrap()
    };
    assert_eq!(market(7).free_loop().unwrap().0, ["buy", "smelt", "sell"]);
    assert_eq!(
        (market(6).free_loop(), Progression::from_json(IDLE_RPG).unwrap().free_loop()),
        (None, None)
    );
}

#[test]
fn a_player_stored_in_version_1_opens_whole_and_regains_when_it_would_have() {
    let game = Progression::from_json(IDLE_RPG).unwrap();
    let mut player = game.load(include_str!("../data/player-1.json")).unwrap();
    assert_eq!((player.amounts(), player.seconds()), (&[7, 123, 40, 6, 4][..], 90_060));
    assert_eq!(player.milestones().collect_vec(), [None, Some(1)]);
    assert!(game.can_take(&player, "login").is_err());
    let energy = [539, 1].map(|seconds| {
        game.wait(&mut player, seconds, &mut Stream::new(0, Purpose::new("rewards"), 0)).unwrap();
        player.amounts()[0]
    });
    assert_eq!(energy, [7, 8]);
}

#[test]
fn a_payer_keeps_to_a_budget_and_buys_only_what_helps() {
    let game = Progression::from_json(
        r#"{ "days": 20, "resources": [{ "name": "gems" }, { "name": "paint" }, { "name": "level" }], "goal": "level >= 99", "actions": [
            { "name": "train", "perDay": 1, "costs": { "gems": 150 }, "gives": { "level": 1 } },
            { "name": "dye", "when": "level > 50", "costs": { "paint": 1 } },
            { "name": "tin", "price": 0.99, "gives": { "paint": 5 } },
            { "name": "pack", "price": 2.5, "gives": { "gems": 100 } }
        ] }"#,
    )
    .unwrap();
    let end = |routine: &str| {
        let (routine, mut player) =
            (Routine::new(&game, &from_json(routine).unwrap()).unwrap(), game.new_player());
        for _ in 0..20 {
            game.play_day(
                &mut player,
                &routine,
                &mut Stream::new(0, Purpose::new("world"), 0),
                None,
            )
            .unwrap();
        }
        (player.amounts()[2], player.spent_cents(), player.wall_day())
    };
    assert_eq!(end("{}"), (0, 0, Some(1)));
    assert_eq!(end(r#"{ "budget": 1000 }"#), (20, 7500, None));
    // Three packs are two levels. A fourth would be within the budget, and buy nothing.
    assert_eq!(end(r#"{ "budget": 10, "budgetDays": 10 }"#), (4, 1500, Some(2)));
    assert_eq!(end(r#"{ "budget": 1000, "buys": "whenStuck" }"#), (10, 3750, None));
}
