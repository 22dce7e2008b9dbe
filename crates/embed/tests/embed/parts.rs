//! Chance, formulas, loot, idle runs and progressions.

use permille_embed::chance::{Dice, stream};
use permille_embed::formula::{Formula, number, number_from_float};
use permille_embed::loot::{Banner, Loot, Pity, Pull};
use permille_embed::{Deal, Document, ErrorKind, EventKind, flood, idle, parse, progression};
use std::time::Duration;

fn config(text: &str) -> Document {
    parse("<config>", text).unwrap()
}

#[test]
fn a_formula_is_exact_and_a_failure_draws_nothing() {
    let formula =
        Formula::new("attack * rate / guard + 1d1", &["attack", "rate", "guard"]).unwrap();
    let mut luck = stream(1, "fight", None, 0);
    let mut values = [number("100").unwrap(), number_from_float(0.1).unwrap(), 3.into()];
    assert_eq!(formula.evaluate(&values, Some(&mut luck)).unwrap().to_string(), "13/3");
    assert!(
        formula.evaluate(&values, None).is_err() && formula.evaluate(&values[1..], None).is_err()
    );
    values[2] = 0.into();
    let before = luck.clone();
    assert!(formula.evaluate(&values, Some(&mut luck)).is_err() && luck == before);
    assert_eq!(Formula::new("1 + atack", &["attack"]).unwrap_err().column(), Some(5));
    assert!(Formula::new("a", &["a", "A"]).is_err() && number_from_float(f64::NAN).is_err());
    assert_eq!(Dice::new("2d6 + ?", "default", Dice::DEPTH).unwrap_err().column(), Some(7));
}

#[test]
fn loot_has_names_and_pity_outlasts_a_save() {
    let mut luck = stream(1, "loot", None, 0);
    let loot =
        Loot::new(&config(r#"[{ "name": "chest", "entries": [{ "gives": { "gold": 7 } }] }]"#));
    let drops = loot.unwrap().open(&mut luck);
    assert_eq!(permille_embed::to_json(&drops), r#"[{"item":"gold","amount":7}]"#);

    let banner = Banner::new(&config(r#"{ "box": { "items": 10 } }"#)).unwrap();
    let mut pity = Pity::new(&banner);
    let prizes = (0..10).filter(|_| {
        pity = Pity::load(&banner, &pity.save()).unwrap();
        pity.counts().copies == 0 && pity.pull(&mut luck) == Pull::Featured
    });
    assert_eq!(prizes.count(), 1);
}

#[test]
fn refusals_of_every_genre_have_the_same_kinds() {
    let economy = r#"{ "producers": [{ "name": "cursor", "price": { "base": 15, "ratio": 1.15 }, "output": 1 }] }"#;
    let economy = idle::Economy::new(&config(economy)).unwrap();
    let mut run = idle::Run::new(&economy, Duration::ZERO);
    assert_eq!(run.buy("cursor", 1).unwrap_err().kind(), ErrorKind::CannotAfford);
    run.click(15);
    run.buy("cursor", 1).unwrap();
    run.advance(idle::seconds(2.5).unwrap());
    assert_eq!(idle::Run::load(&economy, &run.save()).unwrap().view().bank, "2.5");
    assert_eq!(idle::Run::load(&economy, "{").unwrap_err().kind(), ErrorKind::SaveDamaged);

    let rules = r#"{ "days": 7, "goal": "gold >= 10",
        "resources": [{ "name": "energy", "start": 6, "cap": 30, "regainSeconds": 600 }, { "name": "gold" }],
        "actions": [{ "name": "fight", "costs": { "energy": 6 }, "gives": { "gold": "10 + 1d6" } }] }"#;
    let rules = progression::Progression::new(&config(rules)).unwrap();
    let (mut player, mut luck) = (progression::Player::new(&rules), stream(1, "rewards", None, 0));
    player.take("fight", &mut luck).unwrap();
    assert_eq!(player.take("fight", &mut luck).unwrap_err().kind(), ErrorKind::CannotAfford);
    assert!(player.view().has_won && player.view().available.is_empty());
    player.wait(3600, &mut luck).unwrap();
    assert_eq!(progression::Player::load(&rules, &player.save()).unwrap().amount("energy"), Ok(6));
    assert!(player.amount("enrgy").unwrap_err().to_string().contains("`energy`"));
}

#[test]
fn flood_has_the_same_events() {
    let mut game = flood::Session::new(&config(r#"{ "moves": 40 }"#), Deal::default()).unwrap();
    let flooded = |game: &flood::Session| {
        game.view().rows.iter().flatten().filter(|spot| spot.flooded).count()
    };
    while let Some(color) = game.greedy() {
        let before = flooded(&game);
        let joined = game
            .play(color)
            .unwrap()
            .iter()
            .filter(|event| event.kind == EventKind::Joined)
            .count();
        assert_eq!(flooded(&game), before + joined);
    }
    assert_eq!(game.play(0).unwrap_err().kind(), ErrorKind::GameOver);
}
