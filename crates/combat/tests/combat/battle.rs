//! Skills and statuses, against a plain enumeration written apart from the rules.

use permille_combat::battle::{Battle, Priority};
use permille_combat::fight::{Duel, Effort};
use permille_combat::math::Ratio;
use permille_combat::rng::{Purpose, Stream};
use permille_combat::sim::{
    Actions, Bot, Game, Outcome, Player, Random, Simulation, Status, View, enumerate, laws,
};

/// The party's exact chance, from every way that the rules' draws can fall.
fn chance_to_win(battle: &Battle) -> f64 {
    let ways = enumerate(50_000_000, |chance| {
        let mut state = battle.start(chance);
        while battle.status(&state) == Status::Turn(0) {
            let action = Priority
                .choose(
                    &mut View::new(battle, &state, 0, &mut Actions::new()),
                    &mut Stream::new(0, Purpose::new("own"), 0),
                )
                .unwrap();
            battle.advance(&mut state, action, chance);
        }
        battle.status(&state) == Status::Over(Outcome::Win)
    });
    ways.unwrap()
        .into_iter()
        .filter(|way| way.0)
        .map(|way| way.1)
        .fold(Ratio::ZERO, |sum, chance| sum.checked_add(chance).unwrap())
        .to_f64()
}

#[derive(Clone, Copy)]
struct Plain {
    hero: i64,
    ogre: i64,
    mana: i64,
    has_potion: bool,
    bash_in: u32,
    poison: [u32; 2],
    is_enraged: bool,
}

/// The same fight, round by round. The hero is faster. Its list is potion, venom, bash, and then an attack.
fn plain(mut s: Plain, rounds: u32, max_stacks: usize) -> f64 {
    if rounds == 0 {
        return 0.0;
    }
    s.bash_in = s.bash_in.saturating_sub(1);
    let mut ways = Vec::new();
    if s.has_potion && s.hero <= 4 {
        ways.push((Plain { hero: (s.hero + 5).min(9), has_potion: false, ..s }, false, 1.0));
    } else if s.mana >= 2 {
        let poison = if max_stacks == 1 { [2, 0] } else { [2, s.poison[0]] };
        ways.push((Plain { mana: s.mana - 2, poison, ..s }, false, 1.0));
    } else if s.bash_in == 0 {
        ways.extend([true, false].map(|stuns| {
            (Plain { ogre: s.ogre - 2, bash_in: 3, ..s }, stuns, if stuns { 0.25 } else { 0.75 })
        }));
    } else {
        ways.extend((1..=3).map(|roll| (Plain { ogre: s.ogre - 1 - roll, ..s }, false, 1.0 / 3.0)));
    }
    let ogres_turn = |(mut s, is_stunned, chance): (Plain, bool, f64)| {
        for turns in s.poison.iter_mut().filter(|turns| **turns > 0) {
            (*turns, s.ogre) = (*turns - 1, s.ogre - 1);
        }
        s.is_enraged |= s.ogre < 6;
        let hit = |roll: i64| {
            let damage = roll + i64::from(s.is_enraged);
            let after = Plain { hero: s.hero - damage, ..s };
            if after.hero > 0 { plain(after, rounds - 1, max_stacks) / 3.0 } else { 0.0 }
        };
        chance
            * if s.ogre <= 0 {
                1.0
            } else if is_stunned {
                plain(s, rounds - 1, max_stacks)
            } else {
                (1..=3).map(hit).sum()
            }
    };
    ways.into_iter().map(ogres_turn).sum()
}

fn ogre_fight(stacking: &str) -> Battle {
    Battle::from_json(&format!(r#"{{
    "roundLimit": 7,
    "statuses": [{{ "name": "poison", "turns": 2, "damage": 1, "stacking": "{stacking}" }}, {{ "name": "dazed", "stun": true }}],
    "skills": [
        {{ "name": "potion", "target": "user", "uses": 1, "heal": 5, "when": "a.hpLeft <= 4" }},
        {{ "name": "venom", "costs": {{ "mana": 2 }}, "status": "poison" }},
        {{ "name": "bash", "cooldown": 2, "damage": 2, "status": "dazed", "statusChance": 0.25 }}
    ],
    "party": [{{ "name": "hero", "hp": 9, "attack": 1, "damage": "1d3", "stats": {{ "mana": 4, "speed": 2 }}, "skills": ["potion", "venom", "bash"] }}],
    "enemies": [{{ "name": "ogre", "hp": 12, "damage": "1d3", "phases": [{{ "belowPermille": 500, "stats": {{ "attack": "a.attack + 1" }} }}] }}],
    "ambushed": true
}}"#)).unwrap()
}

#[test]
fn skills_statuses_and_phases_agree_with_a_plain_enumeration() {
    for (stacking, max_stacks) in [("stack", 2), ("refresh", 1)] {
        let start = Plain {
            hero: 9,
            ogre: 12,
            mana: 4,
            has_potion: true,
            bash_in: 0,
            poison: [0; 2],
            is_enraged: false,
        };
        let (ours, twin) = (chance_to_win(&ogre_fight(stacking)), plain(start, 7, max_stacks));
        assert!(
            (ours - twin).abs() < 1e-12 && 0.05 < twin && twin < 0.95,
            "{stacking}: {ours} against {twin}"
        );
        laws::check(&Simulation::new(ogre_fight(stacking), [Player::new(Random)], 1).unwrap(), 50)
            .unwrap();
    }
}

#[test]
fn with_no_skills_it_is_a_duel() {
    let [first, second] = [
        r#"{ "name": "a", "hp": 7, "damage": "1d3+1" }"#,
        r#"{ "name": "b", "hp": 8, "damage": "1d4" }"#,
    ];
    let battle = Battle::from_json(&format!(
        r#"{{ "party": [{first}], "enemies": [{second}], "ambushed": true }}"#
    ))
    .unwrap();
    let duel =
        Duel::from_json(&format!(r#"{{ "fighters": [{first}, {second}], "ambushed": true }}"#))
            .unwrap();
    assert!(
        (chance_to_win(&battle) - duel.odds(Effort::Full).unwrap().wins[0].to_f64()).abs() < 1e-12
    );
}

#[test]
fn shields_changed_stats_and_whole_sides_come_out_as_by_hand() {
    let battle = Battle::from_json(r#"{
    "statuses": [{ "name": "frail", "turns": 2, "changes": { "attack": -2 }, "stacking": "extend" }],
    "skills": [
        { "name": "curse", "target": "allFoes", "uses": 2, "status": "frail" },
        { "name": "barrier", "target": "allAllies", "uses": 1, "shield": "a.level + 4" }
    ],
    "party": [{ "name": "witch", "hp": 100, "skills": ["curse", "barrier"] }],
    "enemies": [{ "name": "rat", "hp": 5, "attack": 3, "count": 2 }]
}"#).unwrap();
    let mut luck = Stream::new(0, Purpose::new("world"), 0);
    let mut state = battle.start(&mut luck);
    let hp = [(); 6].map(|()| {
        let action = Priority
            .choose(&mut View::new(&battle, &state, 0, &mut Actions::new()), &mut luck)
            .unwrap();
        battle.advance(&mut state, action, &mut luck);
        state.hp()[0]
    });
    // Four rounds of bites for 1 each. The shield of 5 takes two rounds of them, and 1 of the next.
    assert_eq!(hp, [98, 96, 96, 96, 91, 85]);
}
