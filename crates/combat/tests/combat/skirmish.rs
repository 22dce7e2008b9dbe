//! The short fight against values worked out by hand, and bans in it and in the deck fight.

use permille_combat::config::from_json;
use permille_combat::deck::{self, DeckFight, Style};
use permille_combat::fight::Effort;
use permille_combat::rng::{Purpose, Stream};
use permille_combat::sim::math::{Permille, Ratio};
use permille_combat::sim::{Game, Mechanics, Outcome, Player, Simulation, Status, enumerate, laws};
use permille_combat::skirmish::{Skirmish, Strategy};

fn fight(enemy: &str) -> Skirmish {
    let text = format!(
        r#"{{ "hp": 10, "enemy": {enemy}, "moves": [
        {{ "name": "strike", "damage": 4 }}, {{ "name": "smash", "damage": 6, "spread": 2, "hitPermille": 750 }},
        {{ "name": "venom", "poison": 2 }}, {{ "name": "focus", "boost": 5 }},
        {{ "name": "parry", "block": 2 }}, {{ "name": "mend", "heal": 100 }}] }}"#
    );
    Skirmish::new(from_json(&text).unwrap()).unwrap()
}

#[test]
fn each_effect_does_what_it_says() {
    let (fight, mut luck) = (
        fight(r#"{ "hp": 30, "damage": 3, "defense": 1 }"#),
        Stream::new(1, Purpose::new("test"), 0),
    );
    let mut state = fight.start(&mut luck);
    let turns = [
        (3, "7 HP against 30; poison 0, boost 5"),
        (2, "4 HP against 28; poison 2, boost 5"),
        (4, "3 HP against 26; poison 2, boost 5"),
        (5, "7 HP against 24; poison 2, boost 5"),
        (0, "4 HP against 14; poison 2, boost 0"),
        (0, "1 HP against 9; poison 2, boost 0"),
        (0, "0 HP against 4; poison 2, boost 0"),
    ];
    for (action, shown) in turns {
        fight.apply(&mut state, action, &mut luck).unwrap();
        assert_eq!(fight.show(&state), shown);
    }
    assert_eq!((fight.status(&state), fight.rules()), (Status::Over(Outcome::Loss), 11));
}

#[test]
fn a_smash_kills_as_often_as_its_numbers_say() {
    let fight = fight(r#"{ "hp": 7, "damage": 3 }"#);
    let ways = enumerate(1000, |chance| {
        let mut state = fight.start(chance);
        fight.apply(&mut state, 1, chance).unwrap();
        fight.status(&state) == Status::Over(Outcome::Win)
    });
    let wins = ways
        .unwrap()
        .into_iter()
        .filter(|way| way.0)
        .try_fold(Ratio::ZERO, |sum, way| sum.checked_add(way.1));
    // It lands three times in four, and then two of its three rolls are enough.
    assert_eq!(wins, Ratio::new(1, 2));
}

#[test]
fn bots_keep_the_laws_their_openings_and_their_bans() {
    let fight = fight(r#"{ "hp": 25, "damage": 1, "spread": 2 }"#);
    let bot = |text: &str| Strategy::new(&fight, &from_json(text).unwrap());
    let bots = [r#"{ "bot": "greedy", "opening": ["Focus", "venom"] }"#, r#"{ "bot": "random" }"#];
    let players = bots.map(|text| Player::new(bot(text).unwrap()));
    laws::check(&Simulation::new(fight.clone(), players.clone(), 1).unwrap().banning(1, 5), 100)
        .unwrap();
    let moves = |simulation: Simulation<Skirmish, Strategy>| {
        let replay = simulation.replay(0).unwrap();
        replay
            .lines()
            .filter_map(|line| line.strip_prefix("Move "))
            .take(3)
            .collect::<Vec<_>>()
            .join(", ")
    };
    let planner = Simulation::new(fight.clone(), [players[0].clone()], 1).unwrap();
    assert_eq!(moves(planner.clone()), "1: focus, 2: venom, 3: strike");
    assert_eq!(moves(planner.banning(0, 3)), "1: smash, 2: venom, 3: smash");
    assert_eq!(bot(r#"{ "bot": "greedy", "opening": ["kick"] }"#).unwrap_err().path(), "opening.0");
}

#[test]
fn a_deck_without_a_banned_card_plays_as_if_it_could_not_afford_it() {
    let deck = |cost: u32| {
        let text = format!(
            r#"{{ "hp": 12, "draw": 3, "energy": 2, "enemy": {{ "hp": 14, "attacks": [4] }}, "cards": [
            {{ "name": "jab", "count": 3, "damage": 3 }}, {{ "name": "slam", "count": 2, "damage": 7, "cost": {cost} }},
            {{ "name": "guard", "count": 2, "block": 3 }}] }}"#
        );
        DeckFight::new(from_json(&text).unwrap()).unwrap()
    };
    let bot = |fight: &DeckFight| deck::Strategy::new(fight, Style::Attacks).unwrap();
    let exact = bot(&deck(9)).prospects(&deck(9), Effort::Full).unwrap().win.to_f64();
    let banned = |player| Simulation::new(deck(1), [player], 1).unwrap().banning(0, 1);
    let played = banned(Player::new(bot(&deck(1)))).run(0..4000).unwrap().pass();
    assert!(exact > 0.0 && exact < 0.9 && (played.value() - exact).abs() < 0.025, "{exact}");
    laws::check(&banned(Player::new(bot(&deck(1))).with_mistakes(Permille::clamped(300))), 30)
        .unwrap();
    assert_eq!(
        (deck(1).kinds().join(" "), deck(1).rules()),
        ("jab slam guard end turn".to_owned(), 8)
    );
}

#[test]
fn a_card_cannot_take_the_name_of_ending_the_turn() {
    let text =
        r#"{ "hp": 1, "enemy": { "hp": 1, "attacks": [1] }, "cards": [{ "name": "End turn" }] }"#;
    assert_eq!(
        DeckFight::new(from_json(text).unwrap()).unwrap().kinds(),
        ["End turn", "(end turn)"]
    );
}
