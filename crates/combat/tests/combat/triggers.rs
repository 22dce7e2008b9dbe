//! Passives, effects and orders of turns, against counts by hand.

use permille_combat::battle::{Battle, Priority};
use permille_combat::fight::Effort;
use permille_combat::sim::{Player, Simulation};

fn replay(keys: &str) -> String {
    let battle = Battle::from_json(&format!("{{ {keys} }}")).unwrap();
    Simulation::new(battle, [Player::new(Priority)], 1).unwrap().replay(0).unwrap()
}

fn last_position(keys: &str) -> String {
    replay(keys).lines().rfind(|line| line.contains(" against ")).unwrap().to_owned()
}

#[test]
fn counters_of_counters_end_and_the_replay_shows_everyone() {
    let text = replay(
        r#""roundLimit": 1, "skills": [{ "name": "riposte", "on": "beingHit", "attack": true }],
        "party": [{ "name": "a", "hp": 99, "attack": 1, "skills": ["riposte"] }], "enemies": [{ "name": "b", "hp": 99, "attack": 10, "skills": ["riposte"] }]"#,
    );
    let hits =
        Vec::from_iter(text.lines().filter(|line| line.contains(" hits ")).map(|line| &line[2..3]));
    assert_eq!(hits, ["a", "b", "a", "b", "a", "b"], "{text}");
}

#[test]
fn lifesteal_thorns_and_a_second_life_come_out_as_by_hand() {
    let keys = r#""roundLimit": 2, "skills": [{ "name": "leech", "on": "hit", "heal": "dealt / 2" }, { "name": "thorns", "on": "beingHit", "directDamage": "dealt" },
            { "name": "rise", "on": "death", "uses": 1, "revive": 7 }],
        "party": [{ "name": "a", "hp": 50, "attack": 10, "skills": ["leech"] }], "enemies": [{ "name": "b", "hp": 15, "attack": 3, "skills": ["thorns", "rise"] }]"#;
    // 50 − 10 − 3, then + 2 for the five that were left, with no thorns from the fallen, and − 3.
    assert_eq!(last_position(keys), "round 2: a 36 against b 7");
}

#[test]
fn a_guard_of_one_turn_covers_one_round_whoever_gives_it_and_whenever() {
    for [giver, holder, boar] in [[3, 2, 1], [3, 1, 2], [2, 3, 1], [1, 3, 2], [2, 1, 3], [1, 2, 3]]
    {
        let keys = format!(
            r#""roundLimit": 4, "enemyTactic": "front", "statuses": [{{ "name": "guard", "changes": {{ "defense": 6 }} }}],
            "skills": [{{ "name": "cover", "target": "allAllies", "uses": 1, "status": "guard" }}],
            "party": [{{ "name": "a", "hp": 60, "speed": {holder} }}, {{ "name": "b", "hp": 9, "speed": {giver}, "skills": ["cover"] }}],
            "enemies": [{{ "name": "boar", "hp": 9, "attack": 9, "speed": {boar} }}]"#
        );
        assert_eq!(last_position(&keys), "round 4: a 30, b 9 against boar 9");
    }
}

#[test]
fn a_gauge_gives_turns_in_proportion_to_speed() {
    let keys = r#""roundLimit": 10, "turnOrder": "gauge", "party": [{ "name": "a", "hp": 99, "attack": 1, "speed": 3 }], "enemies": [{ "name": "b", "hp": 99, "attack": 1, "speed": 1 }]"#;
    assert_eq!(last_position(keys), "round 10: a 94 against b 84");
}

#[test]
fn stats_see_one_another_constants_and_tables() {
    let keys = r#""roundLimit": 1, "constants": { "bonus": 2 }, "tables": { "base": { "tank": { "1": 10, "5": 40 }, "mage": [3] } },
        "stats": { "hp": "base(role, level) * bonus", "attack": "hp / 10" },
        "party": [{ "name": "a", "level": 7, "stats": { "role": "tank" } }], "enemies": [{ "name": "b", "level": 4, "stats": { "role": "tank" } }]"#;
    assert_eq!(last_position(keys), "round 1: a 78 against b 12");
    let cycle =
        Battle::from_json(&format!("{{ {} }}", keys.replace("* bonus", "* attack"))).unwrap_err();
    assert!(cycle.to_string().contains("there is a cycle"), "{cycle}");
}

#[test]
fn exact_odds_know_the_round_limit_and_who_is_faster() {
    let odds = |more: &str| {
        let fighter = r#""name": "a", "hp": 1, "attack": 1, "hitPermille": 500"#;
        let battle = Battle::from_json(&format!(
            r#"{{ "party": [{{ {fighter} }}], "enemies": [{{ {fighter}, "speed": 1 }}] {more} }}"#
        ))
        .unwrap();
        battle.odds(Effort::Quick).unwrap().wins.map(|wins| wins.to_string())
    };
    assert_eq!(odds(""), ["1/3", "2/3"]);
    assert_eq!(odds(r#", "turnOrder": "sides""#), ["2/3", "1/3"]);
    assert_eq!(odds(r#", "roundLimit": 2"#), ["5/16", "5/8"]);
}
