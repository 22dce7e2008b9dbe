//! Verdicts on measures with rare large values, where the truth is known.

use permille_calibration::sim::math::Ratio;
use permille_calibration::sim::rng::{Chance, Purpose, Stream};
use permille_calibration::sim::{Knob, Measure, Model, ModelFn, PASS, Reading};
use permille_calibration::{Calibrator, Target, Verdict};

const SEEDS: u64 = 200;

fn unit(luck: &mut Stream) -> f64 {
    (f64::from(luck.next_u32()) + 0.5) / 4_294_967_296.0
}

/// Every setting meets the same luck in the same range of trials, as in a game.
fn scored(seed: u64, knob: &Knob, score: fn(f64, &mut Stream) -> f64) -> impl Model + use<> {
    ModelFn::new([knob.clone()], move |setting, trials| {
        let x = setting.integer(0) as f64;
        let mut luck = Stream::new(seed, Purpose::new("score"), trials.start);
        Ok(Reading::of("score", Measure::mean(trials.map(|_| (score(x, &mut luck) + 0.5) as i64))?))
    })
}

/// A reachable target is nearly always hit, truly, and is seldom called out of reach.
fn holds<M: Model>(model: impl Fn(u64) -> M, target: &Target, truth: impl Fn(f64) -> f64) {
    let found: Vec<_> =
        (0..SEEDS).map(|seed| Calibrator::new(&model(seed)).calibrate(target).unwrap()).collect();
    let hits: Vec<_> = found.iter().filter(|found| found.verdict == Verdict::Hit).collect();
    let wrong = hits
        .iter()
        .filter(|hit| !target.band().contains(truth(hit.setting.integer(0) as f64)))
        .count();
    let out_of_reach =
        found.iter().filter(|found| matches!(found.verdict, Verdict::OutOfReach(_))).count();
    let trials = found.iter().map(|found| found.trials_spent).sum::<u64>() / SEEDS;
    println!(
        "{} hits, {wrong} false, {out_of_reach} out of reach, {trials} trials each",
        hits.len()
    );
    assert!(hits.len() >= 180 && wrong * 20 <= hits.len() && out_of_reach <= 10);
}

fn wide() -> Knob {
    Knob::integers("x", 100, 3000).unwrap().with_template(1000.into())
}

fn score(tolerance: i64) -> Target {
    Target::new("score", 1000.into(), tolerance.into())
}

#[test]
fn a_chest() {
    let chest =
        |x: f64, luck: &mut Stream| x * (0.5 + unit(luck) + 200.0 * f64::from(luck.odds(1, 1000)));
    holds(|seed| scored(seed, &wide(), chest), &score(100), |x| 1.2 * x);
}

#[test]
fn a_jackpot() {
    let jackpot = |x: f64, luck: &mut Stream| x * (1.0 + 500.0 * f64::from(luck.odds(1, 500)));
    holds(|seed| scored(seed, &wide(), jackpot), &score(150), |x| 2.0 * x);
}

#[test]
fn a_target_that_only_the_chest_brings_within_reach() {
    let knob =
        Knob::stepped("x", 100.into(), 800.into(), 10.into()).unwrap().with_template(500.into());
    let chest =
        |x: f64, luck: &mut Stream| x * (0.5 + unit(luck) + 200.0 * f64::from(luck.odds(1, 500)));
    holds(|seed| scored(seed, &knob, chest), &score(100), |x| 1.4 * x);
}

#[test]
fn a_lognormal() {
    let lognormal = |x: f64, luck: &mut Stream| {
        let normal = libm::sqrt(-2.0 * libm::log(unit(luck)))
            * libm::cos(std::f64::consts::TAU * unit(luck));
        x * libm::exp(1.5 * normal)
    };
    holds(|seed| scored(seed, &wide(), lognormal), &score(100), |x| x * libm::exp(1.125));
}

#[test]
fn a_constant() {
    holds(|seed| scored(seed, &wide(), |x, _| 2.0 * x), &score(10), |x| 2.0 * x);
}

#[test]
fn a_pass_rate_near_two_in_a_thousand() {
    let model = |seed| {
        ModelFn::new([wide()], move |setting, trials| {
            let mut luck = Stream::new(seed, Purpose::new("pass"), trials.start);
            let wins =
                trials.clone().filter(|_| luck.odds(setting.integer(0) as u32, 250_000)).count();
            Ok(Reading::of(PASS, Measure::rate(wins as u64, trials.end - trials.start)))
        })
    };
    let target = Target::new(PASS, Ratio::new(2, 1000).unwrap(), Ratio::new(1, 1000).unwrap());
    holds(model, &target, |x| x / 250_000.0);
}

#[test]
fn a_mean_that_the_knob_cannot_reach_is_still_called_so() {
    for seed in 0..20 {
        let model = scored(seed, &wide(), |x, luck| x / 10.0 * (0.5 + unit(luck)));
        assert!(matches!(
            Calibrator::new(&model).calibrate(&score(100)).unwrap().verdict,
            Verdict::OutOfReach(_)
        ));
    }
}

#[test]
fn two_targets_along_a_narrow_valley_are_met() {
    let knobs =
        ["x", "y"].map(|name| Knob::integers(name, 1, 500).unwrap().with_template(100.into()));
    let pass = |x: f64, y: f64| 1.0 / (1.0 + libm::exp((x - y) / 20.0));
    let targets = [
        Target::new(PASS, Ratio::new(6, 10).unwrap(), Ratio::new(2, 100).unwrap()),
        Target::new("score", 400.into(), 20.into()),
    ];
    for seed in 0..30 {
        let model = ModelFn::new(knobs.clone(), |setting, trials| {
            let [x, y] = [0, 1].map(|knob| setting.integer(knob) as f64);
            let mut luck = Stream::new(seed, Purpose::new("valley"), trials.start);
            let rate = pass(x, y);
            let wins = trials.clone().filter(|_| unit(&mut luck) < rate).count() as u64;
            let scores = Measure::mean(
                trials.clone().map(|_| (0.5 - (x + y) * libm::log(unit(&mut luck))) as i64),
            )?;
            Ok(Reading::of(PASS, Measure::rate(wins, trials.end - trials.start))
                .with("score", scores))
        });
        let found = Calibrator::new(&model).calibrate_all(&targets).unwrap().found;
        let [x, y] = [0, 1].map(|knob| found.setting.integer(knob) as f64);
        assert_eq!(found.verdict, Verdict::Hit, "seed {seed} ends at {x}, {y}");
        assert!(targets[0].band().contains(pass(x, y)) && targets[1].band().contains(x + y));
    }
}
