//! The closed-form curve against reference values, and the campaign reading.

use permille_calibration::config::{Fault, from_value};
use permille_calibration::sim::math::Permille;
use permille_calibration::*;
use serde_json::{Value, json};

const SEED: u64 = 20_261_012;

fn curve(changes: Value) -> Result<Curve, Fault> {
    let mut config = json!({
        "abilityStart": 40, "abilityGainPerLevel": 2, "slopeNum": 12, "passMinPermille": 50,
        "passMaxPermille": 980, "jitterPassMax": 40, "levelCount": 12, "targetPassStart": 880, "targetPassEnd": 520,
    });
    config.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Curve::new(from_value(&config)?)
}

fn column(changes: Value, pick: fn(&CurveLevel) -> i64) -> Vec<i64> {
    curve(changes).unwrap().levels(SEED).iter().map(pick).collect()
}

#[test]
fn it_matches_the_reference_bit_for_bit() {
    let plain = |pick| column(json!({}), pick);
    assert_eq!(
        plain(|l| l.target_pass),
        [880, 847, 814, 781, 749, 716, 683, 650, 618, 585, 552, 520]
    );
    assert_eq!(
        plain(|l| l.target_jitter),
        [868, 843, 814, 797, 740, 728, 689, 686, 658, 599, 574, 511]
    );
    assert_eq!(plain(|l| l.difficulty), [10, 14, 18, 22, 28, 31, 37, 39, 43, 50, 54, 62]);
    assert_eq!(
        plain(|l| l.modeled_pass),
        [860, 836, 812, 788, 740, 728, 680, 680, 656, 596, 572, 500]
    );
    assert_eq!(plain(|l| l.line_error)[7..9], [30, 38]);
    let steeper = column(json!({ "targetPassEnd": 300 }), |l| l.difficulty);
    assert_eq!(steeper, [10, 16, 22, 27, 35, 40, 47, 51, 57, 65, 71, 80]);
    let curve = curve(json!({})).unwrap();
    assert_eq!([30, 40, 50].map(|difficulty| curve.pass(50, difficulty)), [740, 620, 500]);
    assert_eq!(curve.difficulty(40, 880), Some(9));
}

#[test]
fn difficulty_rises_strictly_for_two_seeds_in_five() {
    let curve = curve(json!({})).unwrap();
    let rising = (0..50_000).filter(|&seed| curve.warnings(&curve.levels(seed)).is_empty()).count();
    assert!((rising as f64 / 500.0 - 41.8).abs() < 0.8, "{rising}");
}

#[test]
fn edges_have_stated_results() {
    assert_eq!(column(json!({ "levelCount": 1 }), |l| l.target_pass), [880]);
    assert_eq!(column(json!({ "abilityStart": 0 }), |l| l.difficulty)[0], -30);
    for (key, value) in [
        ("levelCount", 0),
        ("slopeNum", 0),
        ("slopeDen", -1),
        ("jitterPassMax", -1),
        ("passMinPermille", 990),
        ("slopeNum", 466),
    ] {
        assert_eq!(curve(json!({ key: value })).unwrap_err().path(), key);
    }
}

#[test]
fn warnings_name_their_levels() {
    let warnings =
        |changes| curve(changes).map(|curve| curve.warnings(&curve.levels(SEED))).unwrap();
    assert!(warnings(json!({})).is_empty());
    insta::assert_debug_snapshot!([
        warnings(json!({ "slopeNum": 120, "slopeDen": 10 })),
        warnings(json!({ "slopeNum": 50, "abilityGainPerLevel": 0 })),
    ]);
}

#[test]
fn the_coarse_slope_warning_is_given_just_when_a_level_can_miss() {
    for (num, den, tolerance) in
        (1..30).flat_map(|n| (1..5).flat_map(move |d| (0..8).map(move |t| (n, d, t))))
    {
        let curve =
            curve(json!({ "slopeNum": num, "slopeDen": den, "tolerancePermille": tolerance }))
                .unwrap();
        let misses = (400..600).any(|target| {
            (curve.pass(0, curve.difficulty(0, target).unwrap()) - target).abs() > tolerance
        });
        assert!(!misses || !curve.warnings(&[]).is_empty(), "{num}/{den} within {tolerance}");
        assert!(
            misses || den > 1 || curve.warnings(&[]).is_empty(),
            "{num}/{den} within {tolerance}"
        );
    }
}

#[test]
fn a_ramp_wobbles_as_the_curve_does() {
    let ramp =
        json!({ "count": 12, "startPermille": 880, "endPermille": 520, "jitterPermille": 40 });
    let targets = from_value::<Ramp>(&ramp).unwrap().targets(SEED);
    let targets: Vec<_> = targets.iter().map(|target| target.value().floor() as i64).collect();
    assert_eq!(targets, column(json!({}), |l| l.target_jitter));
}

#[test]
fn a_campaign_is_read_for_feel_and_peaks() {
    let levels = [900, 800, 300, 300, 700, 500, 450, 600, 100].map(|pass| {
        (Permille::clamped(pass), (pass < 400).then_some(if pass < 200 { " Boss" } else { "boss" }))
    });
    let flow = Flow::read(&levels, FlowConfig::default()).unwrap();
    assert_eq!(
        [flow.bored, flow.flow, flow.anxious].map(|share| share.share_permille),
        [111, 444, 444]
    );
    assert_eq!(flow.types["boss"].levels, 3);
    let peaks: Vec<_> =
        flow.peaks.iter().map(|peak| (peak.index, peak.gap, peak.relief_permille)).collect();
    assert_eq!(peaks, [(3, None, Some(400)), (7, Some(4), Some(150)), (9, Some(2), None)]);
    assert!(
        Flow::read(&levels, from_value(&json!({ "boredAbovePermille": 400 })).unwrap()).is_err()
    );
}
