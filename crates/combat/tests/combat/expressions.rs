//! Fights by a team's own formula.

use permille_combat::fight::{Duel, Effort, Tactic};
use permille_combat::sim::{Player, Simulation, laws};

fn duel(formula: &str, fighters: [&str; 2]) -> Duel {
    try_duel(formula, fighters).unwrap()
}

fn try_duel(
    formula: &str,
    [first, second]: [&str; 2],
) -> Result<Duel, permille_combat::config::Error> {
    Duel::from_json(&format!(
        r#"{{ "formula": {formula}, "fighters": [{{ "name": "hero", {first} }}, {{ "name": "boss", {second} }}] }}"#
    ))
}

fn expression(text: &str) -> String {
    format!(r#"{{ "expression": "{text}" }}"#)
}

#[test]
fn a_formula_with_stats_of_its_own_gives_the_exact_odds() {
    let formula =
        expression("a.attack^2 / (a.attack + b.defense) * a.skill * uniform(95, 105) / 100");
    let by_level = r#""level": 20, "stats": { "hp": "50 * level", "attack": "100 + 10 * level", "defense": 150, "skill": "3/2" }"#;
    for hero in
        [r#""hp": 1000, "attack": 300, "defense": 150, "stats": { "skill": 1.5 }"#, by_level]
    {
        let duel = duel(
            &formula,
            [hero, r#""hp": 2250, "attack": 260, "defense": 120, "stats": { "skill": 1 }"#],
        );
        let hits = duel.swings()[0].on_hit().unwrap();
        assert_eq!((hits.min(), hits.max()), (305, 337));
        assert_eq!(
            duel.odds(Effort::Full).unwrap().wins[0].to_string(),
            "13693050784320/34522712143931"
        );
        let simulation = Simulation::new(duel, [Player::new(Tactic::Front)], 1).unwrap();
        laws::check(&simulation, 20).unwrap();
        assert!(simulation.run(0..20_000).unwrap().pass().projected(4.0, 1.0).contains(0.396_639));
    }
}

#[test]
fn each_built_in_formula_written_out_gives_the_same_duel() {
    let armed = [
        r#""hp": 40, "attack": 4, "defense": 3, "damage": "1d8+2", "hitPermille": 800, "critPermille": 100"#,
        r#""hp": 35, "attack": 2, "defense": 5, "damage": "2d6""#,
    ];
    let odds = |formula: &str, fighters| duel(formula, fighters).odds(Effort::Full).unwrap();
    for (built_in, text) in [
        (r#""plain""#, "power - b.defense"),
        (r#""subtractive""#, "max(1, power - uniform(0, b.defense)) + uniform(0, 2)"),
        (r#"{ "ratio": { "k": 10 } }"#, "power * 10 / (10 + b.defense)"),
    ] {
        assert_eq!(odds(built_in, armed), odds(&expression(text), armed), "{text}");
    }
    let [first, second] =
        [r#""hp": 30, "attack": 5, "defense": 14"#, r#""hp": 25, "attack": 3, "defense": 16"#];
    let with_sword = [first, second].map(|fighter| format!(r#"{fighter}, "damage": "1d8+3""#));
    let text = "if(chance(1/20), 2d8 + 3, if(chance(clamp(20 + a.attack - b.defense, 0, 18) / 19), 1d8 + 3, 0))";
    assert_eq!(
        odds(r#""armorClass""#, [&with_sword[0], &with_sword[1]]),
        odds(&expression(text), [first, second])
    );
}

#[test]
fn faults_name_the_formula_and_the_fighters() {
    let fighters = [r#""hp": 9, "stats": { "magic": 3 }"#, r#""hp": 9"#];
    assert!(
        try_duel(&expression("a.magic"), fighters)
            .unwrap_err()
            .to_string()
            .contains("`boss` has no stat `magic`, which `formula.expression` reads")
    );
    let failing = duel(&expression("1 + 1 / (b.hpLeft - 8)^2 / 99"), fighters);
    assert!(failing.odds(Effort::Full).unwrap_err().message().contains("no exact odds"));
    let fault =
        Simulation::new(failing, [Player::new(Tactic::Front)], 1).unwrap().run(0..1).unwrap_err();
    assert!(fault.to_string().contains("division by zero, where b.hpLeft = 8"), "{fault}");
}
