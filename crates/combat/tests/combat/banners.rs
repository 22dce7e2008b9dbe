//! Banners and boxes: published figures, and pulls against the exact wait.

use permille_combat::loot::Banner;
use permille_combat::math::Permille;
use permille_combat::rng::{Purpose, Stream};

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
