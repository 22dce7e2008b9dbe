//! Calibration on models whose true values are known.

use permille_calibration::config::Fault;
use permille_calibration::sim::math::{Permille, Ratio};
use permille_calibration::sim::rng::{Chance, Purpose, Stream};
use permille_calibration::sim::*;
use permille_calibration::*;
use std::sync::Mutex;

fn knob(max: i64, template: i64) -> Knob {
    Knob::integers("x", 0, max).unwrap().with_template(template.into())
}

fn target(permille: u32) -> Target {
    Target::pass(Permille::clamped(permille), Permille::clamped(20))
}

/// A coin whose true rate in permille is `truth` of the setting.
fn coin<T: Fn(&Setting) -> i64 + Sync>(seed: u64, knobs: &[Knob], truth: T) -> impl Model + use<T> {
    ModelFn::new(knobs, move |setting, trials| {
        // Luck differs between settings, which is the harder case for a search.
        let purpose =
            setting.positions().iter().fold(Purpose::new("coin"), |p, &at| p.numbered(at as u32));
        let (mut luck, rate) =
            (Stream::new(seed, purpose, trials.start), truth(setting).clamp(0, 1000) as u32);
        let wins = trials.clone().filter(|_| luck.odds(rate, 1000)).count();
        Ok(Reading::of(PASS, Measure::rate(wins as u64, trials.end - trials.start)))
    })
}

fn formula(knobs: &[Knob], truth: impl Fn(&Setting) -> i64 + Sync) -> impl Model {
    ModelFn::exact(knobs, move |setting, _| {
        Ok(Reading::of(PASS, Ratio::new(truth(setting).into(), 1000).unwrap().into()))
    })
}

fn solve(model: &impl Model, permille: u32) -> Calibrated {
    Calibrator::new(model).calibrate(&target(permille)).unwrap()
}

/// Over 300 seeds: the hits, and those among them that are truly outside 480 to 520.
fn hits_among(rates: &[i64]) -> (usize, usize) {
    let truth = |setting: &Setting| rates[setting.integer(0) as usize];
    let found =
        (0..300).map(|seed| solve(&coin(seed, &[knob(rates.len() as i64 - 1, 0)], truth), 500));
    let hits: Vec<_> = found.filter(|found| found.verdict == Verdict::Hit).collect();
    let wrong = hits.iter().filter(|hit| (truth(&hit.setting) - 500).abs() > 20).count();
    println!("{} hits, {wrong} wrong, among {rates:?}", hits.len());
    (hits.len(), wrong)
}

#[test]
fn hits_are_honest_beside_settings_just_outside() {
    for inside in [500, 512, 515] {
        let (hits, wrong) = hits_among(&[521, 522, 523, 524, 525, inside, 479, 478, 477, 476, 475]);
        assert!(hits >= 270 && wrong * 20 <= hits, "{wrong} of {hits}");
    }
}

#[test]
fn with_every_setting_just_outside_hits_are_rare() {
    assert!(hits_among(&[521, 521, 521, 522, 525, 479, 479, 479, 478, 475]).0 <= 7);
}

#[test]
fn confirming_uses_trials_that_nothing_saw_before() {
    let (inner, log) = (coin(1, &[knob(100, 0)], |s| s.integer(0) * 10), Mutex::new(Vec::new()));
    let model = ModelFn::new(inner.knobs(), |setting, trials| {
        log.lock().unwrap().push(trials.clone());
        inner.read(setting, trials)
    });
    let mut calibrator = Calibrator::new(&model);
    let found = [300, 300].map(|permille| calibrator.calibrate(&target(permille)).unwrap());
    let log = log.lock().unwrap();
    for fresh in found.iter().map(|found| &found.fresh_trials) {
        let touching = log.iter().filter(|seen| seen.start < fresh.end && fresh.start < seen.end);
        assert!(touching.cloned().flatten().eq(fresh.clone()), "each is played once");
    }
    for found in &found {
        assert_eq!(
            found.reading.measure(PASS).unwrap().count(),
            found.fresh_trials.clone().count() as u64
        );
    }
    assert_eq!(
        log.iter().map(|seen| seen.end - seen.start).sum::<u64>(),
        found[0].trials_spent + found[1].trials_spent
    );
    assert!(found[1].trials_spent < found[0].trials_spent, "readings are shared");
}

#[test]
fn misses_say_why_and_give_the_nearest() {
    for seed in 0..20 {
        let limited = solve(
            &coin(seed, &[knob(10, 5), knob(5, 0)], |s| 30 * s.integer(0) - 40 * s.integer(1)),
            600,
        );
        assert_eq!(
            (limited.verdict, limited.setting.positions()),
            (Verdict::OutOfReach(Reach::Limits), &[10, 0][..])
        );
        let gap = solve(&coin(seed, &[knob(5, 0)], |s| 200 * s.integer(0)), 460);
        assert_eq!(
            (gap.verdict, gap.setting.integer(0), gap.exhaustive),
            (Verdict::OutOfReach(Reach::Gap), 2, true)
        );
    }
    let wide = solve(
        &coin(1, &[knob(1_000_000, 9), knob(1_000_000, 9)], |s| {
            (s.integer(0) + s.integer(1)) / 5000
        }),
        900,
    );
    assert_eq!((wide.verdict, wide.exhaustive), (Verdict::OutOfReach(Reach::Limits), false));
}

#[test]
fn a_budget_is_never_passed_and_too_little_is_undecided() {
    for trials in [1, 100, 1500, 20_000, 100_000] {
        let (model, mut budget) = (coin(1, &[knob(3, 0)], |_| 520), Budget::default());
        budget.trials = trials;
        let found = Calibrator::new(&model).with_budget(budget).calibrate(&target(500)).unwrap();
        assert!(found.verdict == Verdict::Undecided && found.trials_spent <= trials, "{found:?}");
    }
}

#[test]
fn awkward_knobs_are_coped_with() {
    type Truth = fn(&Setting) -> i64;
    let boards = Knob::choices("board", 200).unwrap();
    let cases: [(&str, Vec<Knob>, Truth); 7] = [
        ("falling", vec![knob(1000, 0)], |s| 1000 - s.integer(0)),
        ("a flat knob with most values", vec![knob(9999, 5), knob(50, 0)], |s| 20 * s.integer(1)),
        ("a hump", vec![knob(100_000, 0)], |s| 700 - (s.integer(0) - 70_000).abs() / 10),
        ("a spike", vec![knob(500, 0)], |s| if s.integer(0) == 377 { 600 } else { 100 }),
        ("flat unless both move", vec![knob(999, 0), knob(999, 0)], |s| {
            s.integer(0).min(s.integer(1))
        }),
        ("two coarse knobs", vec![knob(9, 0), knob(9, 0)], |s| {
            130 * s.integer(0) + 170 * s.integer(1)
        }),
        ("boards", vec![boards, knob(5, 0)], |s| {
            s.integer(0) * 7919 % 190 + 200 * s.integer(1) - 170
        }),
    ];
    for (name, knobs, truth) in cases {
        for seed in 0..10 {
            for found in
                [solve(&coin(seed, &knobs, truth), 600), solve(&formula(&knobs, truth), 600)]
            {
                assert!(
                    found.verdict == Verdict::Hit && (truth(&found.setting) - 600).abs() <= 20,
                    "{name}: {found:?}"
                );
            }
        }
    }
}

#[test]
fn a_template_that_already_hits_is_left_alone() {
    let truth = |s: &Setting| 400 + s.integer(0);
    let kept = (0..100).filter(|&seed| {
        solve(&coin(seed, &[knob(200, 103)], truth), 500).setting.integer(0) == 103
    });
    assert!(kept.count() >= 90);
}

#[test]
fn exact_models_get_the_setting_that_brute_force_finds_nearest() {
    for seed in 0..200 {
        let luck = &mut Stream::new(seed, Purpose::new("case"), 0);
        let mut any =
            |max| knob(max, luck.between(0, max)).with_weight(luck.between(1, 3).into()).unwrap();
        let knobs = [any(40), any(12), any(5)];
        let slopes = [(); 3].map(|()| luck.between(-90, 90));
        let truth = |s: &Setting| 300 + (0..3).map(|at| slopes[at] * s.integer(at)).sum::<i64>();
        let distance =
            |s: &Setting| (0..3).map(|at| knobs[at].distance(s.positions()[at])).sum::<f64>();
        let all = (0..41 * 13 * 6).map(|n| Setting::new(&knobs, &[n % 41, n / 41 % 13, n / 533]));
        let best = all
            .filter(|s| (truth(s) - 500).abs() <= 20)
            .map(|s| distance(&s))
            .min_by(f64::total_cmp);
        let found = solve(&formula(&knobs, truth), 500);
        assert_eq!(
            (found.verdict == Verdict::Hit, found.trials_spent),
            (best.is_some(), 0),
            "seed {seed}"
        );
        assert!(best.is_none_or(|best| distance(&found.setting) < best + 1e-9), "seed {seed}");
    }
}

#[test]
fn a_mean_can_be_the_target() {
    let model = ModelFn::new([knob(1000, 10)], |setting, trials| {
        let roll =
            |trial| Stream::new(1, Purpose::new("time"), trial).between(0, setting.integer(0));
        Ok(Reading::of("seconds", Measure::mean(trials.map(roll))?))
    });
    let found =
        Calibrator::new(&model).calibrate(&Target::new("seconds", 300.into(), 10.into())).unwrap();
    assert!(found.verdict == Verdict::Hit && (580..=620).contains(&found.setting.integer(0)));
    let error = Calibrator::new(&model).calibrate(&target(500)).unwrap_err();
    assert!(error.to_string().contains("allowed: seconds"));
}

#[test]
fn invalid_settings_are_gone_round_and_failures_are_not() {
    let with = |error: fn(Fault) -> ModelError, from: i64| {
        let model = ModelFn::exact([knob(100, 10)], move |setting, _| match setting.integer(0) {
            x if x >= from => Err(error(Fault::new("too large"))),
            x => Ok(Reading::of(PASS, Measure::exact(x as f64 / 100.0))),
        });
        Calibrator::new(&model).calibrate(&target(500)).map(|found| found.setting.integer(0))
    };
    assert_eq!(with(ModelError::Invalid, 60), Ok(48));
    assert!(matches!(with(ModelError::Invalid, 0), Err(ModelError::Invalid(_))));
    assert!(matches!(with(ModelError::Failed, 60), Err(ModelError::Failed(_))));
}

#[test]
fn a_fine_knob_is_followed_to_the_target_honestly_and_cheaply() {
    // An S-curve that moves at most 6‰ a step.
    let truth = |setting: &Setting| {
        (1000.0 / (1.0 + libm::exp((setting.integer(0) - 200) as f64 / 42.0))) as i64
    };
    let targets = [850, 500, 100].into_iter().cycle();
    let found = (0..210).zip(targets).map(|(seed, permille)| {
        (solve(&coin(seed, &[knob(400, 30)], truth), permille), i64::from(permille))
    });
    let found: Vec<_> = found.collect();
    assert!(found.iter().all(|found| found.0.verdict == Verdict::Hit));
    let wrong = found.iter().filter(|(found, wanted)| (truth(&found.setting) - wanted).abs() > 20);
    assert!(wrong.count() <= 5);
    let trials = found.iter().map(|found| found.0.trials_spent).sum::<u64>() / 210;
    assert!(trials < 16_000, "{trials}");
}

#[test]
fn a_mean_that_has_not_varied_yet_is_no_hit() {
    let hits = |per_million: u32| {
        let is_hit = |&seed: &u64| {
            let model = ModelFn::new([knob(1, 0)], |_, trials| {
                let mut luck = Stream::new(seed, Purpose::new("rare"), trials.start);
                let events = trials.map(|_| i64::from(luck.odds(per_million, 1_000_000)));
                Ok(Reading::of("events", Measure::mean(events)?))
            });
            let target = Target::new("events", 0.into(), Ratio::new(1, 2000).unwrap());
            Calibrator::new(&model).calibrate(&target).unwrap().verdict == Verdict::Hit
        };
        (0..60).filter(is_hit).count()
    };
    assert_eq!([hits(0), hits(1000)], [60, 0]);
}
