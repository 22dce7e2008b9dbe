//! Price curves against known values and unit-by-unit sums.

use permille_idle::config::{Fault, from_json};
use permille_idle::{Big, Fraction, Price, Rounding, ToBig};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn exact(text: &str) -> Fraction {
    text.parse().unwrap()
}

fn geometric(base: &str, ratio: &str, rounding: Rounding) -> Price {
    Price::geometric(exact(base), exact(ratio), rounding).unwrap()
}

fn curve(json: &str) -> Result<Price, Fault> {
    Price::new(&from_json(json).unwrap())
}

/// The exact cost, which the quick curve must match.
fn cost(price: &Price, owned: u64, count: u64) -> String {
    let cost = price.cost(owned, count).unwrap();
    assert_eq!(price.quick().unwrap().cost(owned, count).unwrap(), cost.to_big());
    cost.to_string()
}

#[test]
fn costs_that_floats_get_wrong() {
    let floor = |base, ratio| geometric(base, ratio, Rounding::Floor);
    assert_eq!(
        [cost(&floor("100", "1.15"), 1, 1), cost(&floor("12000", "1.15"), 2, 1)],
        ["115", "15870"]
    );
    let cursor = floor("15", "1.15");
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 29].map(|owned| cost(&cursor, owned, 1)),
        ["15", "17", "19", "22", "26", "30", "863"]
    );
    assert_eq!([30, 50].map(|count| cost(&cursor, 0, count)), ["6506", "108240"]);
    let ceil = geometric("15", "1.15", Rounding::Ceil);
    assert_eq!(
        [(0, 1), (1, 1), (2, 1), (0, 10)].map(|(owned, n)| cost(&ceil, owned, n)),
        ["15", "18", "20", "308"]
    );
    assert_eq!(cost(&floor("10", "2"), 0, 2), "30");
    assert_eq!(cost(&floor("50", "1.6"), 4, 5), "5178");
    assert_eq!(cursor.refund(3, 2, &exact("50%")).unwrap(), 18.into());
    assert!(cursor.refund(3, 4, &exact("50%")).is_err() && cursor.refund(3, 1, &2.into()).is_err());
}

#[test]
fn counts_that_logarithms_get_wrong() {
    for (budget, base, ratio, owned, rounding, count) in [
        ("4399999999", "4", "10", 8, Rounding::Floor, 1),
        ("1007594153", "4", "1.5", 16, Rounding::None, 29),
        ("7", "1", "2", 0, Rounding::Floor, 3),
        ("729", "1", "3", 6, Rounding::Floor, 1),
        ("207", "100", "1.07", 0, Rounding::None, 2),
        ("100", "10", "1", 0, Rounding::Floor, 10),
        ("1e15", "10", "1", 0, Rounding::Floor, 100_000_000_000_000),
        ("100", "10", "0.5", 0, Rounding::Ceil, 84),
        ("100", "10", "2", 1_000_000_000_000, Rounding::Floor, 0),
        ("0", "10", "2", 0, Rounding::None, 0),
    ] {
        let price = geometric(base, ratio, rounding);
        assert_eq!(price.buy_max(owned, &exact(budget)).unwrap().0, count, "{budget}");
        assert_eq!(
            price.quick().unwrap().buy_max(owned, budget.parse().unwrap()),
            count,
            "{budget}"
        );
    }
}

#[test]
fn quick_prices_keep_their_bound_far_past_floats() {
    for (ratio, rounding) in
        [("1.15", Rounding::Floor), ("4/3", Rounding::None), ("1.07", Rounding::Ceil)]
    {
        let price = geometric("15", ratio, rounding);
        for owned in [0, 250, 300, 600, 5000, 20_000] {
            let (quick, truth) =
                (price.quick().unwrap().unit(owned).unwrap(), price.unit(owned).unwrap().to_big());
            let error = ((quick - truth) / truth).to_f64().abs();
            assert!(error <= (owned + 4) as f64 * 1e-17, "{ratio} {owned} {error}");
        }
        let (count, spent) = price.buy_max(10, &exact("1e400")).unwrap();
        assert!(
            spent <= exact("1e400") && spent + price.unit(10 + count).unwrap() > exact("1e400")
        );
        assert_eq!(price.quick().unwrap().buy_max(10, "1e400".parse().unwrap()), count);
    }
}

#[test]
fn senseless_or_endless_prices_are_refused() {
    for (json, fault) in [
        (r#"{"base": 0}"#, "base: a price must be above 0"),
        (r#"{"base": -5, "ratio": 2}"#, "base: a price must be above 0"),
        (r#"{"base": 0.5, "ratio": 2}"#, "base: the first price rounds down to 0"),
        (r#"{"base": 5, "ratio": 0}"#, "ratio: the ratio must be above 0"),
        (r#"{"base": 5, "ratio": -2}"#, "ratio: the ratio must be above 0"),
        (
            r#"{"base": 5, "ratio": 0.9}"#,
            "ratio: a ratio under 1 lets a finite budget buy for ever",
        ),
        (
            r#"{"base": 5, "ratio": 0.9, "max": 50}"#,
            "ratio: the price falls until it rounds down to 0",
        ),
        (
            r#"{"base": 5, "ratio": 2, "softCap": {"after": 3, "ratio": 0.5}}"#,
            "softCap.ratio: a ratio under 1",
        ),
        (r#"{"base": 5, "terms": [-1]}"#, "terms.0: a term cannot be negative"),
        (r#"{"base": 5, "ratio": 2, "terms": [1]}"#, "terms: give `ratio` or `terms`"),
    ] {
        let found = curve(json).unwrap_err().to_string();
        assert!(found.starts_with(fault), "{found}");
    }
    let refusal = |ratio, budget| {
        geometric("10", ratio, Rounding::Floor).buy_max(0, &exact(budget)).unwrap_err().to_string()
    };
    assert!(refusal("1.000001", "1e100").contains("limit on work"));
    assert!(refusal("1", "1e100").contains("10^15 units"));
    assert!(refusal("2", "-1").contains("negative"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_curve_matches_its_units_added_one_by_one(
        base in 4..4000_u32,
        ratio in prop_oneof![Just(100_u32), Just(200), 102..300_u32, 97..100_u32],
        terms in prop::option::of(prop::collection::vec(0..50_u32, 1..4)),
        cap in prop::option::of((0..30_u64, 105..200_u32)),
        rounding in prop::sample::select(vec!["floor", "ceil", "none"]),
        (owned, wanted, off) in (0..30_u64, 0..30_u64, -1..2_i32),
    ) {
        let fraction = |top: u32, bottom: u32| exact(&format!("{top}/{bottom}"));
        let base = fraction(base + 30, 4);
        let mut config = serde_json::json!({ "base": base, "rounding": rounding, "max": 60 });
        match &terms {
            Some(terms) => config["terms"] = terms.iter().map(|term| format!("{term}/12")).collect(),
            None => config["ratio"] = format!("{ratio}%").into(),
        }
        if let Some((after, ratio)) = cap {
            config["softCap"] = serde_json::json!({ "after": after, "ratio": format!("{ratio}%") });
        }
        let power = |x: Fraction, n: u64| (0..n).fold(Fraction::ONE, |power, _| &power * &x);
        let unit = |n: u64| {
            let (head, tail) = cap.map_or((n, Fraction::ONE), |(after, r)| (n.min(after), power(fraction(r, 100), n.saturating_sub(after))));
            let plain = tail * match &terms {
                Some(terms) => (1..).zip(terms).fold(base.clone(), |sum, (k, &t)| sum + fraction(t, 12) * power(head.into(), k)),
                None => &base * &power(fraction(ratio, 100), head),
            };
            match rounding { "floor" => plain.floored(), "ceil" => plain.ceiled(), _ => plain }
        };
        let sum = |count: u64| (owned..owned + count).map(unit).fold(Fraction::ZERO, |sum, unit| sum + unit);
        let price = curve(&config.to_string()).unwrap();
        prop_assert_eq!(price.cost(owned, wanted).unwrap(), sum(wanted));

        // A budget on the very edge, or a hair to either side.
        let budget = (sum(wanted) + fraction(1, 1000) * Fraction::from(off)).max(Fraction::ZERO);
        let (count, cost) = price.buy_max(owned, &budget).unwrap();
        prop_assert!(cost == sum(count) && cost <= budget && budget < sum(count + 1));

        let (quick, budget): (_, Big) = (price.quick().unwrap(), budget.to_big());
        let count = quick.buy_max(owned, budget);
        prop_assert!(quick.cost(owned, count).unwrap() <= budget && budget < quick.cost(owned, count + 1).unwrap());
        let error = (quick.cost(owned, wanted).unwrap() - sum(wanted).to_big()).to_f64().abs();
        prop_assert!(error <= 1e-14 * sum(wanted).to_big().to_f64());
    }
}
