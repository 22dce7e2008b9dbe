//! Dice and combat studies, through the facade.
#![cfg(feature = "combat")]

use crate::common;
use crate::common::{answer, refusal};
use serde_json::{Value, json};

fn result(name: &str, changes: &[&str]) -> Value {
    answer(name, changes).result().clone()
}

/// A fraction whose parts fit a float.
fn value(fraction: &Value) -> f64 {
    fraction
        .as_str()
        .unwrap()
        .split('/')
        .map(|part| part.parse::<f64>().unwrap())
        .reduce(|a, b| a / b)
        .unwrap()
}

#[test]
fn the_duel_matches_another_implementation() {
    let duel = result("duel", &[]);
    assert_eq!(
        duel["winProbability"][0],
        "25261238002889301191855743337/25459349576433083663757890625"
    );
    let figures = [&duel["winProbabilitySwapped"][0], &duel["meanRounds"]]
        .map(|x| format!("{:.12}", value(x)));
    assert_eq!(figures, ["0.962680184379", "4.425593428811"]);
    let [hero, orc] = [0, 1].map(|at| &duel["fighters"][at]);
    assert_eq!(
        [&hero["meanDamage"], &orc["meanDamage"], &hero["meanSwings"]],
        ["207/20", "36/5", "413845/93312"]
    );
    assert_eq!(format!("{:.3}", value(&hero["hpOverMeanDamage"])), "3.865");

    let stuck =
        result("duel", &["formula=plain", "fighters.0.attack=3", "fighters.1.hitPermille=0"]);
    assert_eq!(
        [&stuck["winProbability"], &stuck["meanRounds"], &stuck["stalemate"]],
        [&json!(["0", "0"]), &json!(null), &json!(true)]
    );
}

#[test]
fn the_deck_matches_another_implementation() {
    let deck = result("deck", &["dilution=[2]"]);
    let (best, attacks) = (&deck["best"], &deck["attacks"]);
    assert_eq!(
        [
            &best["winProbability"],
            &best["meanHpLeft"],
            &attacks["winProbability"],
            &attacks["winByTurn"][2]
        ],
        ["1", "67615/2646", "5275/5292", "25/63"]
    );
    assert_eq!(
        deck["firstHand"][0]["copies"],
        json!(["1/252", "25/252", "25/63", "25/63", "25/252", "1/252"])
    );
    assert_eq!(
        [&deck["firstHand"][2]["atLeastOne"], &deck["dilution"][0]["atLeastOne"][2]],
        ["1/2", "5/12"]
    );
    assert_eq!(
        result("deck", &["dilution=[]", "fight.cards.2.singleUse=true"])["best"]["meanHpLeft"],
        "139709/5292"
    );
}

#[test]
fn characters_match_their_tables() {
    let growth = result("growth", &[]);
    let ends = |list: &Value| [0, 19].map(|at| list[at].as_i64().unwrap());
    assert_eq!(
        [
            &growth["curves"][0]["values"],
            &growth["curves"][2]["values"],
            &growth["gaps"][0]["abovePermille"]
        ]
        .map(ends),
        [[13, 70], [9, 66], [444, 60]]
    );
    assert_eq!(ends(&growth["hitsToKill"][0]["hits"]), [4, 4]);

    let skills = result("skills", &["goals=[\"Whirlwind\", \"Meteor\"]"]);
    assert_eq!(
        [
            &skills["routes"][0]["cost"],
            &skills["routes"][1]["cost"],
            &skills["exclusive"][0]["cost"]
        ],
        [5, 4, 8]
    );
    assert_eq!(
        skills["buildsByPoints"],
        json!("1 1 2 5 7 9 8 6 3 1".split(' ').collect::<Vec<_>>())
    );
    assert_eq!(result("damage", &[])["cases"][1]["effectiveHp"], "50");
}

#[test]
fn calibration_is_exact_where_it_can_be_and_play_agrees() {
    let boss = result("boss", &["targetsPermille=[600]"]);
    let (level, measured) = (&boss["levels"][0], &boss["levels"][0]["measured"]);
    assert!(
        level["verdict"] == "hit"
            && boss["trialsTotal"] == 0
            && measured["lowPermille"] == measured["highPermille"]
    );
    let played = result("party", &[&format!("game={}", level["game"]), "trials=20000"]);
    assert_eq!(played["exact"], measured["exact"]);
    assert!((played["passPermille"].as_i64().unwrap() - 600).abs() < 15);

    // A measure that has no exact value, a lowered turn limit, and a knob that goes too far.
    let hp_left = [
        "targetsPermille=null",
        "tolerancePermille=null",
        "measure=hpLeft",
        "targets=[30]",
        "tolerance=3",
    ];
    for changes in [
        &hp_left[..],
        &["turnLimit=500", "tolerancePermille=40"],
        &["knobs.0.max=1000000", "targetsPermille=[600]", "tolerancePermille=40"],
    ] {
        let level = &result("boss", changes)["levels"][0];
        assert!(level["verdict"] == "hit" && level["measured"]["trials"] != 0, "{changes:?}");
    }
}

#[test]
fn a_deck_and_a_party_can_be_calibrated() {
    let calibrated = |game: Value, rest: [&str; 2]| {
        result(
            "boss",
            &[
                &format!("game={game}"),
                "targetsPermille=[400]",
                "tolerancePermille=100",
                rest[0],
                rest[1],
            ],
        )["levels"][0]
            .clone()
    };
    let deck = json!({ "deck": common::study("deck", &[]).value()["fight"] });
    let level = calibrated(
        deck,
        [
            r#"players=[{ "bot": "attacks" }]"#,
            r#"knobs=[{ "path": "enemy.hp", "min": 40, "max": 80 }, { "path": "hp", "min": 15, "max": 30 }]"#,
        ],
    );
    assert!(level["verdict"] == "hit" && level["measured"]["trials"] == 0, "{level}");
    let party = common::study("party", &[]).value()["game"].clone();
    let level = calibrated(
        party,
        [
            r#"players=[{ "bot": "weakest" }]"#,
            r#"knobs=[{ "path": "enemies.0.hp", "min": 10, "max": 150 }]"#,
        ],
    );
    assert!(level["verdict"] == "hit" && level["measured"]["trials"] != 0);
}

#[test]
fn studies_that_make_no_sense_say_where() {
    for (name, change, start) in [
        (
            "skills",
            "tree.skills.0.requires=[\"Meteor\"]",
            "tree.skills.2: there is a cycle: Core → Meteor → Fire → Magic → Core",
        ),
        (
            "loot",
            "tables.1.entries=[{ \"table\": \"chest\" }]",
            "tables.1: there is a cycle: chest → relics → chest",
        ),
        (
            "encounters",
            "monsters.1.fighter.name=ditch hound",
            "monsters.1.fighter.name: an earlier one",
        ),
        ("loot", "tables.0.draws=4", "tables.0.entries: the draws need at least 4"),
        ("loot", "tables.1.entries.2.weight=0", "sets.1: `signet` never drops"),
        ("drops", "drops.0.rule.chancePermille=0", "drops.0.rule.chancePermille: with no chance"),
        ("duel", "fighters.0.damage=2d6+", "fighters.0.damage: expected a number"),
        ("duel", "formula=armorClass", "fighters.0.hitPermille: with `armorClass`"),
        ("duel", "fighters.0.hp=999999999", "fighters: this fight is too long"),
        (
            "encounters",
            "filter.tags=[\"marhs\"]",
            "filter.tags.0: unknown tag `marhs` (did you mean `marsh`?",
        ),
        ("inventory", "items.0.shape=[\"#x\"]", "items.0.shape.0: expected `#`"),
        ("growth", "levels=1000", "curves.6.curve: at level"),
        ("spells", "schools=[\"fire\"]", "schools.0: unknown school"),
    ] {
        let fault = refusal(name, &[change]);
        assert!(fault.starts_with(start), "{fault}");
    }
}

#[test]
fn an_ambushed_duel_plays_as_it_is_worked_out() {
    let game = format!("game={}", common::study("boss", &[]).value()["game"]);
    let played = result("party", &[&game, "game.duel.ambushed=true", "trials=40000"]);
    for name in ["moves", "rounds"] {
        let [exact, mean] =
            ["exact", "means"].map(|key| played[key][name]["value"].as_f64().unwrap());
        assert!((exact - mean).abs() < 0.06, "{name}: {exact} against {mean}");
    }
}

#[test]
fn a_win_rate_and_a_length_are_met_together_and_hold_on_another_seed() {
    let tuned = result("party-boss", &[]);
    let level = &tuned["levels"][0];
    assert_eq!((&level["verdict"], &level["also"][0]["met"]), (&"hit".into(), &true.into()));
    let game = format!("game={}", level["game"]);
    let again =
        result("party", &[&game, r#"players=[{"bot":"weakest"}]"#, "trials=20000", "seed=9"]);
    assert!((575..=625).contains(&again["passPermille"].as_u64().unwrap()));
    assert!((7.45..8.55).contains(&again["means"]["rounds"]["value"].as_f64().unwrap()));

    // With one knob, the exact duel's length follows from its win rate.
    let also = r#"also=[{"measure":"rounds","target":5,"tolerance":0.5}]"#;
    let duel = result("boss", &[also, "targetsPermille=[600]"]);
    assert_eq!(
        (&duel["levels"][0]["reason"], &duel["trialsTotal"]),
        (&"conflict".into(), &0.into())
    );
    let own = result(
        "boss",
        &[
            also,
            "targetsPermille=[600]",
            r#"levels=[{"also":[{"target":20,"relativeTolerance":"50%"}]}]"#,
        ],
    );
    assert_eq!((&own["levels"][0]["also"][0]["tolerance"], &own["hits"]), (&10.into(), &1.into()));
    for (name, path, value) in [
        ("party-boss", "also.0.measure", "round"),
        ("party-boss", "also.0.tolerance", "10%"),
        ("damage", "cases.0.attacker.swings", "2"),
        ("encounters", "monsters.0.fighter.count", "3"),
    ] {
        assert!(refusal(name, &[&format!("{path}={value}")]).starts_with(path), "{path}");
    }
}

#[test]
fn a_critical_with_no_weapon_multiplies_attack() {
    let fighters = r#"[{ "name": "a", "hp": 9, "attack": 100, "critPermille": 250 }, { "name": "b", "hp": 900, "defense": 10 }]"#;
    let found = result("duel", &["formula=plain", &format!("fighters={fighters}")]);
    assert_eq!(found["fighters"][0]["meanDamage"], "115");
}

#[test]
fn encounters_say_why_there_are_none_and_when_nobody_wins() {
    let warning = |changes: &[&str]| result("encounters", changes)["warnings"][0].to_string();
    assert!(warning(&[r#"filter={ "name": "nobody" }"#]).contains("passes the filter"));
    let statues = [
        r#"monsters=[{ "fighter": { "name": "statue", "hp": 1 }, "challenge": 1 }]"#,
        r#"party=[{ "name": "monk", "hp": 1 }]"#,
        r#"budget={ "challenge": 1 }"#,
        "filter={}",
        "formula=plain",
    ];
    assert!(warning(&statues).contains("neither side wins"));
}

#[test]
fn a_stopped_fight_counts_only_the_rounds_that_had_a_swing() {
    let rounds = |ambushed: bool, limit: u32| {
        let game = json!({ "party": {
            "ambushed": ambushed,
            "party": [{ "name": "hero", "count": 2, "hp": 99, "attack": 1 }],
            "enemies": [{ "name": "boss", "hp": 99, "attack": 1 }],
        } });
        let (game, limit) = (format!("game={game}"), format!("turnLimit={limit}"));
        let knobs = r#"knobs=[{ "path": "enemies.0.hp", "min": 98, "max": 99 }]"#;
        let changes = [&game, &limit, knobs, "players=null", "measure=rounds", "trials=5"];
        result("sweep", &changes)["knobs"][0]["points"][0]["value"].as_f64().unwrap()
    };
    assert_eq!([3, 4, 5].map(|limit| rounds(false, limit)), [2.0, 2.0, 3.0]);
    // The enemies have already swung in the third.
    assert_eq!([3, 4, 5].map(|limit| rounds(true, limit)), [2.0, 3.0, 3.0]);
}

#[test]
fn a_spell_that_fits_no_slot_is_named() {
    let warnings = |changes: &[&str]| answer("spells", changes).report().warnings().to_vec();
    assert!(warnings(&[]).is_empty());
    for slots in ["book.slots=[null, 4, 3, 3]", "book.slots.4=0"] {
        assert_eq!(warnings(&[slots]), ["`winter's ledger` fits no slot, so it is never cast"]);
    }
}

#[test]
fn a_monster_that_is_the_party_is_rated_as_an_even_fight() {
    // Swinging first is worth little in a long fight.
    let twin = r#"{ "name": "twin", "hp": 200, "damage": "1d20", "hitPermille": 500 }"#;
    let changes = [
        "formula=plain".to_owned(),
        format!("party=[{}]", twin.replace("twin", "hero")),
        format!("monsters=[{twin}, {}]", twin.replace("twin", "half").replace("200", "67")),
        "trials=500".to_owned(),
    ];
    let answer = common::answer("challenge", &changes.each_ref().map(String::as_str));
    let rating = |index: usize| answer.result()["monsters"][index]["challenge"].as_f64().unwrap();
    // Two that fall one after the other deal three times what one does, so a third of the hit points makes a pair even.
    assert!(
        (2.7..3.3).contains(&rating(0)) && (1.3..1.7).contains(&rating(1)),
        "{}",
        answer.result()
    );
}

#[test]
fn deep_and_wide_builds_spend_the_same_points() {
    let answer = common::answer("skills", &[]);
    let shape = |name: &str| {
        ["points", "depth", "value"].map(|key| answer.result()[name][key].as_u64().unwrap())
    };
    // Core, Magic, Fire, Meteor and Ice; against Core, both schools, Fire and Slash.
    assert_eq!([shape("deep"), shape("wide")], [[5, 4, 23], [5, 3, 13]]);
}
