//! Exact swings and duels against listing every roll, a plain solver and play.

use permille_combat::battle::Battle;
use permille_combat::config::from_json;
use permille_combat::dice::Fraction;
use permille_combat::fight::{Duel, Effort, Swing, Tactic};
use permille_combat::sim::{Player, Simulation, enumerate, laws};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeMap;

fn duel(formula: &str, first: &str, second: &str, ambushed: bool) -> Duel {
    let text = format!(
        r#"{{ "formula": {formula}, "ambushed": {ambushed}, "fighters": [{{ "name": "a", {first} }}, {{ "name": "b", {second} }}] }}"#
    );
    Duel::new(from_json(&text).unwrap()).unwrap()
}

/// Each damage and new run of misses, from every way that a rolled swing can fall.
fn listed(swing: &Swing<'_>, misses: u32) -> BTreeMap<(i64, u32), Fraction> {
    let mut chances = BTreeMap::<_, Fraction>::new();
    let rolls = enumerate(1_000_000, |chance| {
        let mut misses = misses;
        (swing.roll(&mut misses, chance), misses.min(4))
    });
    rolls
        .unwrap()
        .into_iter()
        .for_each(|(end, chance)| *chances.entry(end).or_default() += chance.into());
    chances
}

/// Steps every pair of hit points forward in floats, for the wins and the rounds.
fn plain(duel: &Duel, first: usize) -> [f64; 3] {
    let swings = duel.swings().map(|swing| {
        [0, 1, 2, 3, 4].map(|misses| {
            listed(&swing, misses).into_iter().map(|(end, p)| (end, p.to_f64())).collect::<Vec<_>>()
        })
    });
    let mut states = BTreeMap::from([((duel.hp(), [0, 0]), 1.0)]);
    let mut totals = [0.0; 3];
    for turn in first..first + 3000 {
        let (who, alive, mut next) = (turn % 2, states.values().sum::<f64>(), BTreeMap::new());
        totals[2] += if who == first { alive } else { 0.0 };
        for ((hp, misses), reached) in states.into_iter().filter(|_| alive > 1e-13) {
            for &((damage, run), chance) in &swings[who][misses[who] as usize] {
                let (mut hp, mut misses) = (hp, misses);
                (hp[1 - who], misses[who]) = (hp[1 - who] - damage, run);
                *if hp[1 - who] <= 0 {
                    &mut totals[who]
                } else {
                    next.entry((hp, misses)).or_default()
                } += reached * chance;
            }
        }
        states = next;
    }
    totals
}

fn fighter() -> impl Strategy<Value = (String, &'static str)> {
    let luck = [
        "",
        r#", "hitPermille": 600"#,
        r#", "hitPermille": 0"#,
        r#", "hitPermille": 300, "streakPermille": 250"#,
        r#", "hitPermille": 0, "streakPermille": 500"#,
        r#", "hitPermille": 800, "critPermille": 100, "critMultiplier": 1.5"#,
    ];
    (1..9, 0..4, 0..4, select(&["0", "d4", "2d3+1", "d6-2"][..]), select(luck.to_vec())).prop_map(
        |(hp, attack, defense, dice, luck)| {
            (
                format!(
                    r#""hp": {hp}, "attack": {attack}, "defense": {defense}, "damage": "{dice}""#
                ),
                luck,
            )
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn exact_odds_are_those_of_the_rolled_swings(
        formula in select(&[r#""plain""#, r#""subtractive""#, r#""armorClass""#, r#"{ "ratio": { "k": 3, "rounding": "ceil" } }"#][..]),
        fighters in [fighter(), fighter()],
        ambushed: bool,
    ) {
        let [a, b] = fighters.map(|(stats, luck)| stats + if formula.contains("armor") { "" } else { luck });
        let duel = duel(formula, &a, &b, ambushed);
        for swing in duel.swings() {
            let (exact, mut rolled) = (swing.distribution().unwrap(), BTreeMap::<_, Fraction>::new());
            listed(&swing, 0).into_iter().for_each(|((damage, _), chance)| *rolled.entry(damage).or_default() += chance);
            prop_assert_eq!(exact.ways().map(|way| (way.0, exact.chance(way.0))).collect::<BTreeMap<_, _>>(), rolled);
        }
        match duel.odds(Effort::Full) {
            Err(fault) => prop_assert!(fault.message().contains("streak"), "{fault}"),
            Ok(odds) => {
                let exact = [odds.wins[0].to_f64(), odds.wins[1].to_f64(), odds.rounds.map_or(1500.0, |rounds| rounds.to_f64())];
                let plain = plain(&duel, ambushed.into());
                prop_assert!(exact.iter().zip(plain).all(|(a, b)| (a - b).abs() < 1e-8), "{exact:?} {plain:?}");
            }
        }
    }
}

#[test]
fn long_duels_match_other_implementations() {
    let fight = |a: u32, b: u32| {
        let (a, b) = (
            format!(r#""hp": {a}, "damage": "1d8+3", "hitPermille": 650"#),
            format!(r#""hp": {b}, "damage": "2d6+2", "hitPermille": 550"#),
        );
        duel("\"plain\"", &a, &b, false).odds(Effort::Full)
    };
    for (a, b, win) in
        [(20, 15, "0.736868105159"), (50, 40, "0.735930223499"), (500, 400, "0.945579136721")]
    {
        assert_eq!(format!("{:.12}", fight(a, b).unwrap().wins[0].to_f64()), win);
    }
    assert!(fight(1_000_000_000, 1_000_000_000).unwrap_err().message().contains("too long"));
}

#[test]
fn means_follow_their_closed_forms() {
    let mean = |formula, attacker, defense| {
        let fight = duel(
            formula,
            &format!(r#""hp": 1, {attacker}"#),
            &format!(r#""hp": 1, "defense": {defense}"#),
            false,
        );
        fight.swings()[0].mean().unwrap().to_string()
    };
    // 7 · (0.9 + 0.1 · 3) + 3.
    assert_eq!(
        mean("\"plain\"", r#""damage": "2d6+3", "critPermille": 100, "critMultiplier": 3"#, 0),
        "57/5"
    );
    // Half of the swings hit, then all: two hits in three swings.
    assert_eq!(
        mean("\"plain\"", r#""attack": 10, "hitPermille": 500, "streakPermille": 500"#, 1),
        "6"
    );
    assert_eq!(mean("\"ratio\"", r#""attack": 100"#, 50), "66");
    assert_eq!(mean(r#"{ "ratio": { "rounding": "nearest" } }"#, r#""attack": 100"#, 50), "67");
    // Only a 20 hits, for 2d8+3; then only a 1 misses.
    assert_eq!(mean("\"armorClass\"", r#""damage": "1d8+3""#, 40), "3/5");
    assert_eq!(mean("\"armorClass\"", r#""damage": "1d8+3", "attack": 50"#, 10), "147/20");
}

#[test]
fn play_keeps_the_laws_and_agrees_with_the_odds() {
    for ambushed in [false, true] {
        let (a, b) = (
            r#""hp": 20, "damage": "1d8+3", "hitPermille": 400, "streakPermille": 150"#,
            r#""hp": 18, "damage": "2d6", "hitPermille": 550"#,
        );
        let duel = duel("\"subtractive\"", a, b, ambushed);
        let odds = duel.odds(Effort::Quick).unwrap();
        let simulation = Simulation::new(duel, [Player::new(Tactic::Random)], 1).unwrap();
        laws::check(&simulation, 50).unwrap();
        let tally = simulation.run(0..30_000).unwrap();
        let rounds = tally.means().find(|mean| mean.0 == "rounds").unwrap().1;
        assert!(tally.pass().projected(3.5, 1.0).contains(odds.wins[0].to_f64()));
        assert!(rounds.projected(3.5, 1.0).contains(odds.rounds.unwrap().to_f64()));
    }
}

#[test]
fn a_party_fight_takes_turns_and_ends_when_nobody_can_hurt() {
    let play = |enemies: &str| {
        let text = format!(
            r#"{{ "party": [{{ "name": "p", "count": 2, "hp": 5, "attack": 3 }}], "enemies": [{enemies}], "enemyTactic": "front" }}"#
        );
        let simulation = Simulation::new(
            Battle::new(from_json(&text).unwrap()).unwrap(),
            [Player::new(Tactic::Weakest)],
            1,
        )
        .unwrap();
        laws::check(&simulation, 5).unwrap();
        simulation.run(0..1).unwrap()
    };
    // Round 1 fells one and takes 4; round 2 fells one and loses a member; the last takes two rounds.
    let tally = play(r#"{ "name": "e", "count": 3, "hp": 6, "attack": 2 }"#);
    let mean = |name| tally.means().find(|mean| mean.0 == name).unwrap().1.value();
    assert_eq!((tally.wins(), mean("rounds"), mean("hpLeft"), mean("fallen")), (1, 4.0, 3.0, 1.0));
    assert_eq!(
        play(r#"{ "name": "e", "hp": 1 }, { "name": "wall", "hp": 9, "defense": 3 }"#).draws(),
        1
    );
}

#[test]
fn further_swings_and_swings_at_all_do_what_a_count_by_hand_says() {
    let play = |heroes: &str, boss: &str| {
        let fight = Battle::from_json(&format!(
            r#"{{ "enemyTactic": "front",
                "party": [{{ "name": "hero", "count": 3, "hp": 20, "attack": 5 {heroes} }}],
                "enemies": [{{ "name": "boss", "hp": 45, "attack": 4 {boss} }}] }}"#
        ));
        let game = Simulation::new(fight.unwrap(), [Player::new(Tactic::Front)], 1).unwrap();
        laws::check(&game, 3).unwrap();
        let tally = game.run(0..1).unwrap();
        ["rounds", "hpLeft"]
            .map(|name| tally.means().find(|mean| mean.0 == name).unwrap().1.value())
    };
    // Nine swings fell the boss, who answers twice; at two a hero, once.
    assert_eq!(play("", ""), [3.0, 52.0]);
    assert_eq!(play("", r#", "swings": 2"#), [3.0, 44.0]);
    assert_eq!(play("", r#", "hitsAll": true"#), [3.0, 36.0]);
    assert_eq!(play(r#", "swings": 2"#, ""), [2.0, 56.0]);
}

#[test]
fn one_analysis_gives_what_each_question_does_alone() {
    let text = r#"{ "ambushed": true, "fighters": [{ "name": "a", "hp": 30, "damage": "d6", "hitPermille": 700 },
        { "name": "b", "hp": 25, "damage": "2d4", "hitPermille": 500 }] }"#;
    let duel = Duel::from_json(text).unwrap();
    let swapped = Duel::from_json(&text.replace("true", "false")).unwrap();
    let odds = [&duel, &swapped].map(|duel| duel.odds(Effort::Full).unwrap());
    let swings = duel.swings().map(|swing| swing.swings_to_kill(Effort::Full).unwrap());
    assert_eq!(duel.analysis(Effort::Full).unwrap(), (odds, swings));
}
