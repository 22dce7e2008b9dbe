//! Several targets at once, against brute force and known truths.

use permille_calibration::sim::math::Ratio;
use permille_calibration::sim::rng::{Chance, Purpose, Stream};
use permille_calibration::sim::{Knob, Measure, Model, ModelError, ModelFn, Reading};
use permille_calibration::{Budget, Calibrator, Reach, Target, Verdict, config::Fault};

fn target(name: &str, value: &str, tolerance: &str) -> Target {
    Target::new(name, value.parse().unwrap(), tolerance.parse().unwrap())
}

/// Two knobs from 1 to `max`, and the measures `a` and `b`.
fn formulas(max: i64, of: impl Fn(f64, f64) -> [f64; 2] + Sync) -> impl Model {
    ModelFn::exact(
        ["x", "y"].map(|name| Knob::integers(name, 1, max).unwrap()),
        move |setting, _| {
            let [a, b] = of(setting.integer(0) as f64, setting.integer(1) as f64);
            Ok(Reading::of("a", Measure::exact(a)).with("b", Measure::exact(b)))
        },
    )
}

#[test]
fn verdicts_on_rough_measures_agree_with_brute_force() {
    let rough = |x: f64, y: f64| [(x * 37.0 + y * y) % 101.0, (x * y * 13.0) % 89.0];
    let (model, mut hits) = (formulas(20, rough), 0);
    for round in 0..60 {
        let mut chance = Stream::new(1, Purpose::new("targets"), round);
        let wanted = [chance.below(101), chance.below(89)];
        let targets = [0, 1].map(|at| Target::new(["a", "b"][at], wanted[at].into(), 2.into()));
        let fits = |x, y| (0..2).all(|at| targets[at].band().contains(rough(x, y)[at]));
        let possible = (1..=20).any(|x| (1..=20).any(|y| fits(f64::from(x), f64::from(y))));
        let joint = Calibrator::new(&model).calibrate_all(&targets).unwrap();
        let setting = &joint.found.setting;
        assert_eq!(fits(setting.integer(0) as f64, setting.integer(1) as f64), possible);
        assert_eq!(joint.found.verdict == Verdict::Hit, possible);
        assert_eq!(joint.met == [true, true], possible);
        assert!(
            possible
                || joint.found.exhaustive && matches!(joint.found.verdict, Verdict::OutOfReach(_))
        );
        hits += u32::from(possible);
    }
    assert!((10..50).contains(&hits), "{hits}");
}

#[test]
fn coupled_targets_in_a_vast_range_take_few_readings() {
    let model = formulas(1_000_000_000, |x, y| [x * y, x / y.sqrt()]);
    let targets = [target("a", "4e9", "4e6"), target("b", "500", "0.5")];
    let joint = Calibrator::new(&model).calibrate_all(&targets).unwrap();
    assert_eq!(joint.found.verdict, Verdict::Hit);
    assert!((joint.found.setting.integer(0) - 100_000).abs() < 200);
    assert!(joint.settings_read < 60, "{}", joint.settings_read);
}

#[test]
fn a_miss_is_called_out_of_reach_only_when_that_is_shown() {
    let verdict = |max, b: &str| {
        let model = formulas(max, |x, y| [x + y, x * y]);
        let joint =
            Calibrator::new(&model).calibrate_all(&[target("a", "10", "1"), target("b", b, "1")]);
        joint.map(|joint| (joint.found.verdict, joint.blocked)).unwrap()
    };
    assert_eq!(verdict(30, "400"), (Verdict::OutOfReach(Reach::Conflict), None));
    assert_eq!(verdict(30, "2000"), (Verdict::OutOfReach(Reach::Limits), Some(1)));
    assert_eq!(verdict(30, "885"), (Verdict::OutOfReach(Reach::Gap), Some(1)));
    assert_eq!(verdict(10_000, "400"), (Verdict::Undecided, None));
    assert_eq!(verdict(10_000, "1e9"), (Verdict::OutOfReach(Reach::Limits), Some(1)));
}

/// The true rates are (x + y) / 200 and x / 100, plus `lift` in 200.
fn coins(seed: u64, max: i64, lift: i64) -> impl Model {
    ModelFn::new(
        ["x", "y"].map(|name| Knob::integers(name, 0, max).unwrap()),
        move |setting, trials| {
            let rate = |purpose, hits: i64| {
                let won = |&trial: &u64| {
                    Stream::new(seed, Purpose::new(purpose), trial).between(0, 199) < hits + lift
                };
                Measure::rate(trials.clone().filter(won).count() as u64, trials.end - trials.start)
            };
            let (x, y) = (setting.integer(0), setting.integer(1));
            Ok(Reading::of("a", rate("a", x + y)).with("b", rate("b", 2 * x)))
        },
    )
}

#[test]
fn sampled_hits_are_true_and_come_from_fresh_trials() {
    let targets = [target("a", "0.45", "0.03"), target("b", "0.2", "0.03")];
    for seed in 0..12 {
        let joint = Calibrator::new(&coins(seed, 100, 0)).calibrate_all(&targets).unwrap();
        let (x, y) = (joint.found.setting.integer(0), joint.found.setting.integer(1));
        assert_eq!(joint.found.verdict, Verdict::Hit);
        assert!((84..=96).contains(&(x + y)) && (17..=23).contains(&x), "{x} {y}");
        assert!(joint.found.fresh_trials.start >= 1_000_000_000);
    }
}

#[test]
fn a_setting_just_outside_a_tolerance_is_seldom_a_hit_and_the_budget_holds() {
    let targets = [target("a", "0.5", "0.05"), target("b", "0.449", "0.05")];
    let mut budget = Budget::default();
    budget.trials = 60_000;
    let hit = |&seed: &u64| {
        let model = coins(seed, 0, 100);
        let found =
            Calibrator::new(&model).with_budget(budget).calibrate_all(&targets).unwrap().found;
        assert!(found.trials_spent <= budget.trials);
        found.verdict == Verdict::Hit
    };
    assert!((0..100).filter(hit).count() <= 3);
}

#[test]
fn choices_and_invalid_settings_are_searched_and_nonsense_is_refused() {
    let knobs = [Knob::choices("board", 5).unwrap(), Knob::integers("x", 0, 1_000_000).unwrap()];
    let model =
        ModelFn::exact(knobs, |setting, _| match (setting.integer(0), setting.integer(1)) {
            (1, _) => Err(ModelError::Invalid(Fault::new("no such board"))),
            (board, x) => Ok(Reading::of("a", Ratio::from(board).into())
                .with("b", Ratio::from(x * (board + 1)).into())),
        });
    let mut calibrator = Calibrator::new(&model);
    let joint =
        calibrator.calibrate_all(&[target("a", "3", "0"), target("b", "4000", "2")]).unwrap();
    assert_eq!(
        (joint.found.verdict, joint.found.setting.positions()),
        (Verdict::Hit, &[3, 1000][..])
    );
    assert!(calibrator.calibrate_all(&[]).unwrap_err().to_string().contains("1 to 64"));
    assert!(
        calibrator.calibrate_all(&[target("c", "1", "1")]).unwrap_err().to_string().contains("`c`")
    );
}
