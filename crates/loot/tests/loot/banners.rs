//! Banners and boxes: published figures, and pulls against the exact wait.

use permille_loot::Banner;
use permille_loot::math::Permille;
use permille_loot::rng::{Purpose, Stream};

const EVENT: &str = r#""rule": { "chancePermille": 6, "softPity": { "from": 74, "risePermille": 60 }, "hardPity": 90 }, "featured": { "chancePermille": 500, "guaranteedAfter": 1 }"#;

fn banner(keys: &str) -> Banner {
    Banner::from_json(&format!("{{ {keys} }}")).unwrap()
}

fn figures(keys: &str) -> (String, [Option<u64>; 4]) {
    let wait = banner(keys).wait().unwrap();
    (
        format!("{:.6}", wait.mean().to_f64()),
        [500, 900, 990, 1000].map(|share| wait.percentile(Permille::clamped(share))),
    )
}

#[test]
fn waits_are_exact() {
    assert_eq!(figures(EVENT), ("93.445998".to_owned(), [80, 155, 161, 180].map(Some)));
    assert_eq!(
        figures(&format!(r#"{EVENT}, "copies": 7"#)),
        ("654.121986".to_owned(), [654, 801, 917, 1260].map(Some))
    );
    assert_eq!(
        figures(r#""box": { "items": 15, "wanted": 15 }, "copies": 15"#),
        ("15.000000".to_owned(), [Some(15); 4])
    );
    assert_eq!(
        figures(r#""box": { "items": 15 }"#),
        ("8.000000".to_owned(), [8, 14, 15, 15].map(Some))
    );
    assert_eq!(
        figures(r#""rule": { "chancePermille": 500 }, "copies": 2"#),
        ("4.000000".to_owned(), [Some(3), Some(7), Some(11), None])
    );
}

#[test]
fn pulls_that_are_saved_and_loaded_follow_the_exact_wait() {
    for keys in [
        &format!(r#"{EVENT}, "copies": 2, "start": {{ "pulls": 70, "misses": 1 }}"#),
        r#""rule": { "chancePermille": 100, "hardPity": 8 }, "featured": { "chancePermille": 300 }, "copies": 2"#,
        r#""rule": { "chancePermille": 200 }, "featured": { "chancePermille": 250, "guaranteedAfter": 2 }, "copies": 2"#,
        r#""box": { "items": 10, "wanted": 3 }, "copies": 5"#,
    ] {
        let (banner, mut luck) = (banner(keys), Stream::new(1, Purpose::new("pulls"), 0));
        let (wait, copies) = (banner.wait().unwrap(), if keys.contains("box") { 5 } else { 2 });
        let mut pulls = |player: u32| {
            let mut pity = banner.new_player();
            while pity.copies < copies {
                banner.pull(&mut pity, &mut luck);
                if player < 3 {
                    assert_eq!(banner.load(banner.save(&pity)), Ok(pity));
                }
            }
            pity.pulls
        };
        let all = Vec::from_iter((0..20_000).map(&mut pulls));
        for tries in 0..250 {
            assert!(
                (all.iter().filter(|&&pulls| pulls > tries).count() as f64 / 20_000.0
                    - wait.still_waiting(tries))
                .abs()
                    < 0.014,
                "{keys}: {tries}"
            );
        }
        assert!(
            ((0..5000).map(|tries| wait.still_waiting(tries)).sum::<f64>() - wait.mean().to_f64())
                .abs()
                < 1e-9,
            "{keys}"
        );
    }
}

#[test]
fn a_spark_is_a_free_copy_that_pulls_and_the_wait_agree_on() {
    let spark = r#""rule": { "chancePermille": 9 }, "spark": 150, "copies": 2"#;
    assert_eq!(figures(spark).0, "147.216592");
    assert_eq!(banner(spark).guarantee(), Some(300));

    let small = banner(
        r#""chance": "if(pull < 3, 25%, 1)", "featured": { "chancePermille": "50%" }, "spark": 4, "start": { "spark": 1 }, "copies": 2"#,
    );
    let ways = permille_loot::sim::enumerate(1_000_000, |chance| {
        let mut pity = small.new_player();
        while pity.copies < 2 {
            small.pull(&mut pity, chance);
        }
        pity.pulls
    });
    let (ways, wait) = (ways.unwrap(), small.wait().unwrap());
    for pulls in 0..9 {
        let listed: f64 = ways.iter().filter(|way| way.0 > pulls).map(|way| way.1.to_f64()).sum();
        assert!((listed - wait.still_waiting(pulls)).abs() < 1e-12, "{pulls}");
    }
}

#[test]
fn a_bare_per_cent_is_no_chance() {
    assert!(
        Banner::from_json(r#"{ "chance": 35 }"#).unwrap_err().to_string().contains("two readings")
    );
    assert_eq!(figures(r#""chance": "25%""#).0, "4.000000");
}
