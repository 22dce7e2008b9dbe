//! Scalings, orders and concordance.

use itertools::Itertools;
use permille_playability::sim::rng::{Chance, Purpose, Stream};
use permille_playability::{Comparison, Metric, Metrics, Minima, Robustness};
use serde_json::Map;
use std::collections::BTreeMap;

fn readings(rows: &[[u64; 4]]) -> BTreeMap<String, Metrics> {
    let reading = |(at, row): (usize, &[u64; 4])| {
        (format!("c{at}"), Metrics::new(row.map(Some), Map::new()).unwrap())
    };
    rows.iter().enumerate().map(reading).collect()
}

fn compare(text: &str, force: bool) -> Result<Comparison, String> {
    Comparison::new(&permille_config::from_json(text).unwrap(), force)
        .map_err(|fault| fault.to_string())
}

#[test]
fn reference_values() {
    let [a, b, c] = [[2251, 1000, 2692, 10], [2321, 1000, 1538, 6], [2235, 1000, 4307, 2]];
    let readings = readings(&[a, a, b, c, c, b]);
    let found = Comparison::new(&readings, false).unwrap();
    assert!(found.by_max().scores().values().eq(&[898, 898, 739, 790, 790, 739]));
    assert!(found.by_minmax().scores().values().eq(&[650, 650, 625, 500, 500, 625]));
    assert_eq!(found.by_max().order().join(" "), "c0 c1 c3 c4 c2 c5");
    assert_eq!(found.by_minmax().order().join(" "), "c0 c1 c2 c5 c3 c4");
    assert_eq!((found.concordance(), found.untied_concordance()), (733, Some(666)));
    for (id, reading) in &readings {
        let robustness = Robustness::new(reading, Minima::default());
        let below: &[Metric] = if id == "c3" || id == "c4" { &[Metric::Band] } else { &[] };
        assert_eq!(robustness.verdict(), below);
        assert_eq!(
            robustness.perturbed().iter().map(|tried| tried.flipped).collect_vec(),
            [false; 2]
        );
    }
}

#[test]
fn concordance_is_that_of_the_two_orders() {
    let mut stream = Stream::new(1, Purpose::new("test"), 0);
    for _ in 0..500 {
        let rows = (0..2 + stream.below(11))
            .map(|_| [90, 0, 10, 3].map(|base| base + stream.below_u64(3)));
        let found = Comparison::new(&readings(&rows.collect_vec()), false).unwrap();
        let (first, second) = (found.by_max().order(), found.by_minmax().order());
        let places =
            first.iter().map(|id| second.iter().position(|other| other == id)).collect_vec();
        let alike = (0..places.len())
            .flat_map(|b| (0..b).map(move |a| (a, b)))
            .filter(|&(a, b)| places[a] < places[b]);
        assert_eq!(
            found.concordance() as usize,
            2000 * alike.count() / (places.len() * (places.len() - 1))
        );
    }
}

#[test]
fn one_config_none_and_equal_ones_have_stated_results() {
    for count in [1, 3] {
        let found = Comparison::new(&readings(&vec![[5, 0, 5, 5]; count]), false).unwrap();
        assert_eq!([found.by_max().scores()["c0"], found.by_minmax().scores()["c0"]], [750, 1000]);
        assert_eq!((found.concordance(), found.untied_concordance()), (1000, None));
    }
    assert_eq!(compare("{}", false).unwrap_err(), "expected 1 to 1000 configs, found 0");
    assert!(compare(r#"{ "a": {} }"#, false).unwrap_err().starts_with("no reading has a metric"));
    let partial = compare(r#"{ "a": { "band": 1, "entropy": 2 }, "b": { "band": 1 } }"#, true);
    assert_eq!(partial.unwrap_err(), "b: the key `entropy` is missing, and others have it");
}

#[test]
fn other_regimes_are_refused_unless_forced() {
    let with = |regime| {
        format!(
            r#"{{ "a": {{ "band": 1, "regime": {{ "turnLimit": 3 }} }}, "b": {{ "band": 2, "regime": {regime} }} }}"#
        )
    };
    assert!(
        compare(&with(r#"{ "turnLimit": "3" }"#), false).unwrap().mixed_conditions().is_empty()
    );
    for regime in [r#"{ "turnLimit": 4 }"#, "{}"] {
        assert!(compare(&with(regime), false).unwrap_err().contains("they differ in turnLimit"));
        assert_eq!(compare(&with(regime), true).unwrap().mixed_conditions(), ["turnLimit"]);
    }
}
