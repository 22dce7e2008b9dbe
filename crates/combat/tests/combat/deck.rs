//! Exact deck play against a search of every move and draw, and against play.

use permille_combat::config::from_json;
use permille_combat::deck::{DeckFight, DeckFightState, Strategy, Style};
use permille_combat::dice::Fraction;
use permille_combat::fight::Effort;
use permille_combat::rng::{Chance, Purpose, Stream};
use permille_combat::sim::{
    Actions, Game, Outcome, Player, Simulation, Status, enumerate, laws, math::Permille,
    math::Ratio,
};
use std::collections::BTreeMap;

type Value = (Fraction, Fraction);

fn mean(
    fight: &DeckFight,
    states: Vec<(DeckFightState, Ratio)>,
    known: &mut BTreeMap<DeckFightState, Value>,
) -> Value {
    states.into_iter().fold(Value::default(), |sum, (state, chance)| {
        let (value, chance) = (best(fight, state, known), Fraction::from(chance));
        (value.0 * &chance + &sum.0, value.1 * &chance + &sum.1)
    })
}

fn best(
    fight: &DeckFight,
    state: DeckFightState,
    known: &mut BTreeMap<DeckFightState, Value>,
) -> Value {
    if let Status::Over(outcome) = fight.status(&state) {
        return (i64::from(outcome == Outcome::Win).into(), fight.count(&state, 1).into());
    }
    if !known.contains_key(&state) {
        let mut actions = Actions::new();
        actions.list(fight, &state);
        let values = actions.iter().map(|&action| {
            let next = enumerate(100_000, |chance| {
                let mut state = state;
                fight.advance(&mut state, action, chance);
                state
            });
            mean(fight, next.unwrap(), known)
        });
        let value = values.max().unwrap();
        known.insert(state, value);
    }
    known[&state].clone()
}

fn random_fight(stream: &mut Stream) -> DeckFight {
    let [strikes, guards, energy, draw, hp, enemy] =
        [2, 3, 2, 3, 6, 9].map(|most| 1 + stream.below(most));
    let (single, cost) = (stream.odds(1, 2), stream.below(3));
    let text = format!(
        r#"{{ "energy": {energy}, "draw": {draw}, "hp": {hp}, "stallLimit": 3, "enemy": {{ "hp": {enemy}, "attacks": [2, 1] }}, "cards": [
        {{ "name": "strike", "count": {strikes}, "damage": 2 }}, {{ "name": "guard", "count": {guards}, "block": 2 }},
        {{ "name": "rage", "strength": 1, "cost": {cost}, "singleUse": {single} }}] }}"#
    );
    DeckFight::new(from_json(&text).unwrap()).unwrap()
}

#[test]
fn best_play_is_the_best_of_every_line() {
    let mut stream = Stream::new(1, Purpose::new("test"), 0);
    for _ in 0..60 {
        let fight = random_fight(&mut stream);
        let found =
            Strategy::new(&fight, Style::Best).unwrap().prospects(&fight, Effort::Full).unwrap();
        let starts = enumerate(100_000, |chance| fight.start(chance)).unwrap();
        assert_eq!(
            (found.win, found.hp_left),
            mean(&fight, starts, &mut BTreeMap::new()),
            "{fight:?}"
        );
    }
}

#[test]
fn bots_keep_the_laws_and_get_what_is_promised() {
    let mut stream = Stream::new(2, Purpose::new("test"), 0);
    for style in [Style::Best, Style::Attacks].repeat(4) {
        let fight = random_fight(&mut stream);
        let bot = Strategy::new(&fight, style).unwrap();
        let found = bot.prospects(&fight, Effort::Full).unwrap();
        let slipping = Player::new(bot.clone()).with_mistakes(Permille::clamped(300));
        laws::check(&Simulation::new(fight.clone(), [slipping], 1).unwrap(), 30).unwrap();
        let tally = Simulation::new(fight, [Player::new(bot)], 1).unwrap().run(0..5000).unwrap();
        assert!((tally.pass().value() - found.win.to_f64()).abs() < 0.025);
        let turns = tally.means().find(|mean| mean.0 == "turns").unwrap().1;
        assert!((turns.value() - found.turns.to_f64()).abs() < 0.1);
    }
}

fn card_fight(cards: &str, hp: u32, enemy: u32, attacks: &str) -> permille_combat::deck::DeckFight {
    let basics = r#"{ "name": "strike", "count": 4, "damage": 6 }, { "name": "defend", "count": 4, "block": 5 }"#;
    permille_combat::deck::DeckFight::from_json(&format!(r#"{{ "cards": [{basics}, {cards}], "hp": {hp}, "enemy": {{ "hp": {enemy}, "attacks": {attacks} }} }}"#)).unwrap()
}

fn played(
    fight: &permille_combat::deck::DeckFight,
    style: Style,
    trials: u64,
) -> permille_combat::sim::Measure {
    let bot = permille_combat::sim::Player::new(Strategy::new(fight, style).unwrap());
    permille_combat::deck::DeckFight::run_trials(
        &permille_combat::sim::Simulation::new(fight.clone(), [bot], 1).unwrap(),
        0..trials,
    )
    .unwrap()
    .pass()
}

#[test]
fn looking_ahead_is_near_the_best_play() {
    for (cards, hp, enemy, attacks) in [
        (r#"{ "name": "bash", "cost": 2, "damage": 8, "vulnerable": 2 }"#, 16, 60, "[11, 7, 14]"),
        (
            r#"{ "name": "flex", "strength": 2, "singleUse": true }, { "name": "trip", "damage": 3, "weak": 1 }"#,
            14,
            55,
            "[12]",
        ),
    ] {
        let fight = card_fight(cards, hp, enemy, attacks);
        let best = Strategy::new(&fight, Style::Best)
            .unwrap()
            .prospects(&fight, Effort::Full)
            .unwrap()
            .win
            .to_f64();
        let found = played(&fight, Style::Lookahead, 400);
        println!("{} against {best}", found.value());
        assert!(found.projected(3.0, 1.0).high() > best - 0.03, "{} against {best}", found.value());
        assert!(played(&fight, Style::Best, 2000).projected(4.0, 1.0).contains(best));
    }
}

#[test]
fn looking_ahead_beats_random_play_with_cards_that_draw() {
    let cards = r#"{ "name": "study", "count": 2, "cost": 0, "draw": 2 }, { "name": "surge", "cost": 0, "energy": 2 }, { "name": "heavy", "count": 2, "cost": 2, "damage": 14 }, { "name": "flex", "strength": 2 }"#;
    let fight = card_fight(cards, 50, 130, "[14, 9, 20]");
    assert!(Strategy::new(&fight, Style::Best).is_err());
    assert!(
        played(&fight, Style::Lookahead, 40).value()
            > played(&fight, Style::Random, 1000).value() + 0.2
    );
}

#[test]
fn a_deck_of_200_kinds_plays_as_the_same_cards_in_two_kinds() {
    use permille_combat::deck::{DeckFight, Strategy, Style};
    use permille_combat::sim::{Player, Simulation};
    let fight = |cards: String| {
        DeckFight::from_json(&format!(r#"{{ "cards": [{cards}], "energy": 5, "hp": 30, "enemy": {{ "hp": 40, "attacks": [9] }} }}"#)).unwrap()
    };
    let each =
        (0..200).map(|at| format!(r#"{{ "name": "c{at}", "damage": {} }}"#, 1 + at / 100 * 2));
    let many = fight(Vec::from_iter(each).join(","));
    let two = fight(
        r#"{ "name": "a", "count": 100, "damage": 1 }, { "name": "b", "count": 100, "damage": 3 }"#
            .to_owned(),
    );
    let exact = Strategy::new(&two, Style::Attacks)
        .unwrap()
        .prospects(&two, permille_combat::fight::Effort::Full)
        .unwrap()
        .win
        .to_f64();
    assert!(Strategy::new(&many, Style::Best).unwrap_err().message().contains("16 kinds"));
    let player = Player::new(Strategy::new(&many, Style::Lookahead).unwrap());
    let tally = DeckFight::run_trials(&Simulation::new(many, [player], 1).unwrap(), 0..40).unwrap();
    assert!(tally.pass().projected(3.0, 1.0).contains(exact), "{exact}");
}
