//! Loot and pity against published values, listing every opening, and play.

use permille_loot::config::from_json;
use permille_loot::math::Fraction;
use permille_loot::rng::{Chance, Purpose, Stream};
use permille_loot::sim::{enumerate, math::Permille};
use permille_loot::{Loot, Luck};

fn luck(keys: &str) -> Luck {
    Luck::new(&from_json(&format!("{{ {keys} }}")).unwrap()).unwrap()
}

fn loot(tables: &str) -> Loot {
    Loot::new(from_json(tables).unwrap()).unwrap()
}

#[test]
fn waits_match_published_values() {
    let plain = luck(r#""chancePermille": 10"#).wait().unwrap();
    assert_eq!(
        (plain.mean().to_string(), plain.percentile(Permille::clamped(500))),
        ("100".to_owned(), Some(69))
    );
    assert_eq!(format!("{:.7}", plain.still_waiting(300)), "0.0490409");
    assert_eq!(plain.percentile(Permille::ALL), None);
    // Exactly 81 in 100 are still waiting after two tries.
    assert_eq!(
        luck(r#""chancePermille": 100"#).wait().unwrap().percentile(Permille::clamped(190)),
        Some(2)
    );

    for (rate, constant) in [
        (50, "0.003801658304"),
        (100, "0.014745844781"),
        (150, "0.032220914373"),
        (250, "0.084744091852"),
        (500, "0.302103025349"),
        (750, "0.666666666667"),
    ] {
        let rule = luck(&format!(r#""chancePermille": {rate}, "pseudoRandom": true"#));
        assert_eq!(format!("{:.12}", rule.constant().unwrap().to_f64()), constant);
        assert!((rule.wait().unwrap().mean().to_f64() * f64::from(rate) - 1000.0).abs() < 1e-8);
    }
    assert_eq!(
        luck(r#""chancePermille": 750, "pseudoRandom": true"#).constant(),
        Some(Fraction::new(2, 3))
    );

    let pity = luck(
        r#""chancePermille": 6, "softPity": { "from": 74, "risePermille": 60 }, "hardPity": 90"#,
    );
    let wait = pity.wait().unwrap();
    assert_eq!(
        format!("{:.6} {:.6}", wait.mean().to_f64(), 1.0 - wait.still_waiting(80)),
        "62.297332 0.918451"
    );
    assert_eq!(
        (pity.chance(73), wait.percentile(Permille::ALL)),
        (Fraction::new(66, 1000), Some(90))
    );
    let (mut failures, mut stream) = (0, Stream::new(1, Purpose::new("test"), 0));
    let wins = (0..1_000_000).filter(|_| pity.roll(&mut failures, &mut stream)).count();
    assert!((1e6 / wins as f64 - 62.3).abs() < 0.8);
}

/// The worst luck, but for one draw.
struct WinsOnce(u32);

impl Chance for WinsOnce {
    fn below(&mut self, n: u32) -> u32 {
        self.0 = self.0.wrapping_sub(1);
        if self.0 == 0 { 0 } else { n - 1 }
    }
}

#[test]
fn a_win_moves_the_guarantee() {
    let (pity, mut failures, mut draws) =
        (luck(r#""chancePermille": 6, "hardPity": 90"#), 0, WinsOnce(20));
    assert_eq!(
        (1..=150).filter(|_| pity.roll(&mut failures, &mut draws)).collect::<Vec<_>>(),
        [20, 110]
    );
}

#[test]
fn table_odds_are_those_of_every_opening() {
    let mut stream = Stream::new(2, Purpose::new("test"), 0);
    for _ in 0..60 {
        let mut table = |name: &str, last: &str| {
            let [a, b, c, draws] = [3, 3, 3, 2].map(|most| 1 + stream.below(most));
            let (drop, again) = (500 + 250 * stream.below(3), stream.odds(1, 2));
            format!(
                r#"{{ "name": "{name}", "dropPermille": {drop}, "draws": {draws}, "replacement": {again},
                "entries": [{{ "item": "x", "weight": {a} }}, {{ "weight": {b} }}, {{ {last}, "weight": {c} }}] }}"#
            )
        };
        let loot = loot(&format!(
            "[{}, {}]",
            table("outer", r#""table": "inner""#),
            table("inner", r#""item": "y""#)
        ));
        let openings = enumerate(100_000, |chance| loot.open(chance)).unwrap();
        let mean = |of: &dyn Fn(&Vec<usize>) -> usize| {
            openings
                .iter()
                .map(|(found, p)| Fraction::from(*p) * &(of(found) as i64).into())
                .sum::<Fraction>()
        };
        for (item, odds) in loot.odds().unwrap().into_iter().enumerate() {
            assert_eq!(
                odds,
                (
                    mean(&|found| found.contains(&item).into()),
                    mean(&|found| found.iter().filter(|&&one| one == item).count())
                )
            );
        }
        // Step the chance of holding each subset forward.
        let (wait, mut held, mut tries) =
            (loot.collect(&[0, 1]).unwrap(), [1.0, 0.0, 0.0, 0.0], 0.0);
        let gains = [0, 1, 2, 3].map(|mask| {
            mean(&|found| (found.iter().fold(0, |all, item| all | 1 << item) == mask).into())
                .to_f64()
        });
        for opened in 0..3000 {
            assert!(opened > 20 || (wait.still_waiting(opened) - (1.0 - held[3])).abs() < 1e-12);
            tries += held[..3].iter().sum::<f64>();
            let mut next = [0.0; 4];
            (0..16)
                .for_each(|pair| next[(pair / 4) | (pair % 4)] += held[pair / 4] * gains[pair % 4]);
            held = next;
        }
        assert!((wait.mean().to_f64() - tries).abs() < 1e-6);
    }
}

#[test]
fn equal_weights_give_the_coupon_collector() {
    let flat = |count: usize| {
        let entries: Vec<_> = (0..count).map(|item| format!(r#"{{ "item": "{item}" }}"#)).collect();
        loot(&format!(r#"[{{ "name": "t", "entries": [{}] }}]"#, entries.join(",")))
    };
    assert_eq!(flat(2).odds().unwrap()[1].0, Fraction::new(1, 2));
    let wait = flat(100).collect(&(0..100).collect::<Vec<_>>()).unwrap();
    assert_eq!(*wait.mean(), (1..=100).map(|left| Fraction::new(100, left)).sum());
    assert!((wait.still_waiting(99) - 1.0).abs() < 1e-15);
}

#[test]
fn an_error_in_text_points_at_its_entry() {
    let text = "[{ \"name\": \"chest\", \"entries\": [\n{ \"item\": \"gold\" },\n{ \"table\": \"chset\" }] }]";
    let error = Loot::from_json(text).unwrap_err();
    assert_eq!(error.fault().path(), "0.entries.1.table");
    assert!(error.excerpt().is_some_and(|(line, span)| line[span].contains("chset")));
}

#[test]
fn the_wait_for_copies_is_that_of_counting_every_opening() {
    let entries =
        r#"{ "item": "a", "weight": 0.5 }, { "item": "b", "weight": "1/3" }, { "weight": 2 }"#;
    for tables in [
        format!(r#"[{{ "name": "t", "entries": [{entries}] }}]"#),
        format!(
            r#"[{{ "name": "t", "draws": 2, "dropPermille": 800, "entries": [{entries}, {{ "table": "u" }}] }},
                {{ "name": "u", "draws": 2, "entries": [{{ "item": "a" }}, {{ "item": "b" }}] }}]"#
        ),
    ] {
        let loot = loot(&tables);
        let mut openings = std::collections::BTreeMap::<_, f64>::new();
        for (found, chance) in enumerate(100_000, |chance| loot.open(chance)).unwrap() {
            let counts = [0, 1].map(|item| found.iter().filter(|&&one| one == item).count());
            *openings.entry(counts).or_default() += chance.to_f64();
        }
        for (set, needs) in
            [(&[0, 0, 0][..], [3, 0]), (&[0, 1, 0, 1, 1], [2, 3]), (&[0, 0, 1], [2, 1])]
        {
            let wait = loot.collect(set).unwrap();
            let (mut lacking, mut mean) = (std::collections::BTreeMap::from([(needs, 1.0)]), 0.0);
            for tries in 0..400 {
                let waiting: f64 = lacking.values().sum();
                assert!(
                    (wait.still_waiting(tries) - waiting).abs() < 1e-12,
                    "{set:?} after {tries}"
                );
                mean += waiting;
                for (need, chance) in std::mem::take(&mut lacking) {
                    for (found, share) in &openings {
                        let left =
                            [0, 1].map(|item| usize::saturating_sub(need[item], found[item]));
                        *lacking.entry(left).or_default() += chance * share;
                    }
                }
                lacking.remove(&[0, 0]);
            }
            assert!((wait.mean().to_f64() - mean).abs() < 1e-9, "{set:?}");
        }
    }
}

#[test]
fn amounts_have_the_odds_of_listing_every_opening() {
    let chest = loot(
        r#"[{ "name": "chest", "dropPermille": "50%", "draws": 2, "entries": [{ "gives": { "gem": "1d3 - 1", "gold": 2 } }, { "item": "gem" }, {}] }]"#,
    );
    let ways = enumerate(100_000, |chance| {
        chest
            .open_amounts(chance)
            .iter()
            .filter(|found| found.0 == 0)
            .map(|found| found.1)
            .sum::<u64>()
    })
    .unwrap();
    let mean_of = |value: &dyn Fn(u64) -> u64| {
        ways.iter()
            .map(|way| Fraction::from(way.1) * &Fraction::from(value(way.0)))
            .sum::<Fraction>()
    };
    assert_eq!(
        chest.odds().unwrap()[0],
        (mean_of(&|gems| (gems > 0).into()), mean_of(&|gems| gems))
    );
    let short = mean_of(&|gems| (gems < 2).into()).to_f64();
    assert!((chest.collect(&[0, 0]).unwrap().still_waiting(1) - short).abs() < 1e-12);
}
