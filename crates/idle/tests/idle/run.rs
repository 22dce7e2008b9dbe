//! A game in progress: income, time, saves and prestige.

use crate::common::{big, clicker};
use permille_idle::config::LoadError;
use permille_idle::sim::rng::{Chance, Purpose, Stream};
use permille_idle::{Big, Economy, Run, ToBig};
use serde_json::json;
use std::time::Duration;

fn hours(hours: u64) -> Duration {
    Duration::from_secs(3600 * hours)
}

/// A run that earns 2 a second, and has nothing in the bank.
fn started(economy: &Economy) -> Run {
    let mut run = Run::new(economy, hours(100));
    run.click(32);
    run.buy("cursor", 2).unwrap();
    run
}

#[test]
fn ticks_and_saves_change_nothing() {
    let economy = clicker(json!({
        "start": 500,
        "refund": "1/3",
        "upgrades": [{ "name": "oil", "price": { "base": 50, "ratio": 3 }, "target": "all", "multiply": "22/7" }],
        "prestige": { "scale": 1000, "bonus": "1/3" },
    }));
    let mut chance = Stream::new(1, Purpose::new("ticks"), 0);
    let (mut whole, mut pieces) = (Run::new(&economy, hours(1)), Run::new(&economy, hours(1)));
    for round in 0..400 {
        let ticks: Vec<_> = (0..chance.below(50))
            .map(|_| Duration::from_nanos(chance.below_u64(1 << 33)))
            .collect();
        whole.advance(ticks.iter().sum());
        for &tick in &ticks {
            pieces.advance(tick);
        }
        pieces = Run::load(&economy, pieces.save()).unwrap();
        let item = *chance.pick(&economy.items()).unwrap();
        for run in [&mut whole, &mut pieces] {
            let count = run.affordable(item).unwrap();
            assert!(run.buy(item, count + 1).is_err());
            run.buy(item, count).unwrap();
            run.sell(item, count / 3).unwrap();
            if round % 50 == 49 {
                run.reset();
            }
            assert!(run.bank() >= Big::ZERO);
        }
        assert_eq!((&whole, whole.save()), (&pieces, pieces.save()));
    }
    assert!(whole.lifetime() > big("1e30"), "{}", whole.lifetime());
}

#[test]
fn time_away_is_paid_once_up_to_the_cap() {
    let economy = clicker(json!({ "offline": { "rate": "50%" } }));
    let mut run = started(&economy);
    assert_eq!(run.resume(hours(101)), 3600.into());
    assert_eq!(run.resume(hours(101)), Big::ZERO);
    assert_eq!(run.resume(hours(200)), (8 * 3600).into());
    // The clock goes back, the game is saved, and the clock is put right.
    assert_eq!(run.resume(hours(150)), Big::ZERO);
    let mut run = Run::load(&economy, run.save()).unwrap();
    assert_eq!(run.resume(hours(200)), Big::ZERO);
    run.advance(hours(1));
    assert_eq!(run.resume(hours(202)), 3600.into());
    assert_eq!(
        started(&clicker(json!({ "offline": { "pause": true } }))).resume(hours(200)),
        Big::ZERO
    );
}

#[test]
fn no_damaged_or_newer_save_loads() {
    let economy = clicker(json!({}));
    let mut run = started(&economy);
    run.advance(Duration::from_millis(12_345));
    let save = run.save();
    for at in 0..save.len() {
        assert!(matches!(Run::load(&economy, &save[..at]), Err(LoadError::Damaged(_))));
        for bit in 0..8 {
            let mut bytes = save.clone().into_bytes();
            bytes[at] ^= 1 << bit;
            // A key in another letter case is still the same save.
            assert!(Run::load(&economy, bytes).ok().is_none_or(|loaded| loaded == run));
        }
    }
    let newer = Run::load(&economy, r#"{"version": 2, "other": []}"#).unwrap_err();
    assert_eq!(newer.to_string(), "the save has version 2, which needs a later release");
    assert!(matches!(Run::load(&economy, "[1]"), Err(LoadError::Damaged(_))));

    let rules = |name: &str| {
        clicker(json!({ "producers": [{ "name": name, "price": { "base": 1 }, "output": 50 }] }))
    };
    assert!(matches!(Run::load(&rules("mine"), &save), Err(LoadError::OtherRules(_))));
    let retuned = Run::load(&rules("cursor"), &save).unwrap();
    assert_eq!((retuned.bank(), retuned.income()), (big("24.69"), 100.into()));
}

#[test]
fn income_follows_its_formula() {
    let rules = |soft_cap| {
        clicker(json!({
            "start": 1e6,
            "click": { "flat": 2, "share": "10%" },
            "producers": [{ "name": "mine", "price": { "base": 1 }, "output": 3, "bonuses": [{ "at": 4, "every": 3, "multiply": 2 }] }],
            "upgrades": [
                { "name": "pick", "price": { "base": 1, "ratio": 2 }, "target": "mine", "add": 1, "boost": "50%" },
                { "name": "cart", "price": { "base": 1 }, "target": "all", "boost": 1, "multiply": 3, "requires": { "item": "pick", "count": 2 } },
                { "name": "glove", "price": { "base": 1 }, "target": "click", "multiply": 5 },
            ],
            "milestones": [{ "name": "rich", "income": 3600 }, { "name": "crew", "own": { "item": "mine", "count": 10 } }],
            "softCap": soft_cap,
        }))
    };
    let built = |economy: &Economy| {
        let mut run = Run::new(economy, Duration::ZERO);
        assert!(
            run.buy("cart", 1).is_err()
                && run.buy("glove", 2).is_err()
                && run.sell("mine", 1).is_err()
        );
        for (item, count) in [("mine", 10), ("pick", 2), ("cart", 1), ("glove", 1)] {
            run.buy(item, count).unwrap();
        }
        run
    };
    // 10 mines · (3 + 2) · (1 + 1 + 1) · 3 · 2^3, and a click of 2 · 5 + a tenth of that.
    let run = built(&rules(json!(null)));
    assert_eq!((run.income(), run.click_value()), (3600.into(), 370.into()));
    assert_eq!(run.milestones().collect::<Vec<_>>(), ["rich", "crew"]);
    let run = built(&rules(json!({ "above": 100, "power": 0.5 })));
    assert_eq!((run.income(), run.milestones().count()), (600.into(), 1));
}

#[test]
fn prestige_keeps_a_multiplier_and_no_assets() {
    for (from, second) in [("lifetime", 5), ("run", 8)] {
        let economy = clicker(
            json!({ "prestige": { "from": from, "scale": 1e12, "root": 3, "bonus": "25%" } }),
        );
        let points = |earned| economy.prestige().unwrap().points(big(earned));
        assert_eq!(
            ["64e12", "63999999999999.9999", "0", "1e912"].map(points),
            [4.into(), 3.into(), 0.into(), big("1e300")]
        );
        let mut run = started(&economy);
        run.click(64_000_000_000_000 - 32);
        run.reset();
        assert_eq!(
            (run.points(), run.click_value(), run.bank(), run.owned("cursor")),
            (4.into(), 2.into(), 0.into(), Ok(0))
        );
        run.click(32_000_000_000_000);
        assert_eq!((run.points_after_reset(), run.lifetime()), (second.into(), big("128e12")));
    }
}

#[test]
fn drops_average_their_exact_mean_at_any_level() {
    let drops = [(5, 1), (8, 1), (15, 2), (20, 2), (45, 3), (150, 4)]
        .map(|(value, rarity)| json!({ "value": value, "rarity": rarity }));
    let economy = clicker(json!({
        "start": 1e6,
        "click": { "loot": { "level": "rod", "drops": drops } },
        "producers": [{ "name": "rod", "price": { "base": 1 }, "output": 0 }],
    }));
    let loot = economy.loot().unwrap();
    assert_eq!(
        [1, 5, 10].map(|level| loot.mean(level).to_string()),
        ["81/2", "20063/162", "51621/374"]
    );
    // At the last level the odds pass 32 bits.
    for (level, slack) in [(1, 1.0), (5, 1.0), (2000, 0.05)] {
        let (mut run, mut chance) =
            (Run::new(&economy, Duration::ZERO), Stream::new(1, Purpose::new("fish"), level));
        run.buy("rod", level - 1).unwrap();
        let mean = loot.mean(level).to_big().to_f64();
        assert!((run.click_value().to_f64() - mean).abs() < 1e-12);
        let total: Big = (0..40_000).map(|_| run.click_for_loot(&mut chance).unwrap().1).sum();
        assert!((total.to_f64() / 40_000.0 - mean).abs() < slack, "{level}: {total}");
    }
}

#[test]
fn a_run_stored_in_version_1_opens_whole() {
    let run = Run::load(&clicker(json!({})), include_str!("../data/run-1.json")).unwrap();
    assert_eq!((run.bank(), run.earned(), run.owned("cursor").unwrap()), (10.into(), 42.into(), 2));
}
