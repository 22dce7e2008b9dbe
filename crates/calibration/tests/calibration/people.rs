//! Predicting people's rates, and who is left.

use permille_calibration::config::from_json;
use permille_calibration::rng::{Chance, Purpose, Stream};
use permille_calibration::{Accuracy, Cohort, Habits, Regression, Sample};

fn unit(luck: &mut Stream) -> f64 {
    (f64::from(luck.next_u32()) + 0.5) / 4_294_967_296.0
}

/// A level whose logit is 1.5 a − ln(b) / 2, plus noise. Its third feature is idle, and its fourth is a's copy.
fn level(luck: &mut Stream, noise: f64) -> (Sample, f64) {
    let (a, log_b) = (2.0 * unit(luck) - 1.0, 8.0 * unit(luck));
    let logit = 1.5 * a - (log_b - 4.0) / 2.0;
    let [truth, own] = [logit, logit + noise * (unit(luck) + unit(luck) - 1.0)]
        .map(|logit| 1.0 / (1.0 + libm::exp(-logit)));
    let attempts = 50 + luck.below(500);
    let wins = (0..attempts).filter(|_| unit(luck) < own).count();
    (
        Sample::new(
            vec![a, libm::exp(log_b), unit(luck), a, 7.0],
            wins as f64 / f64::from(attempts),
            Some(attempts.into()),
        ),
        truth,
    )
}

fn levels(seed: u64, count: usize, noise: f64) -> (Vec<Sample>, Vec<f64>) {
    let mut luck = Stream::new(seed, Purpose::new("levels"), 0);
    (0..count).map(|_| level(&mut luck, noise)).unzip()
}

fn accuracy(levels: &[Sample]) -> Accuracy {
    let left_out = Regression::fit(levels).unwrap().left_out;
    Accuracy::of(&Vec::from_iter(levels.iter().map(|level| level.rate).zip(left_out)))
}

#[test]
fn a_known_law_is_recovered_through_a_skewed_feature() {
    for count in [300, 1500] {
        let model = Regression::fit(&levels(1, count, 0.0).0).unwrap().model;
        let (unseen, truths) = levels(2, 200, 0.0);
        let error = unseen
            .iter()
            .zip(truths)
            .map(|(level, truth)| (model.predict(&level.features) - truth).abs())
            .sum::<f64>()
            / 200.0;
        assert!(error < 0.015, "{count}: {error}");
        assert!(
            model.effects()[4] == 0.0
                && model.effects()[2].abs() < 0.03
                && (model.effects()[0] - model.effects()[3]).abs() < 1e-6
        );
    }
}

#[test]
fn intervals_hold_nineteen_new_levels_in_twenty() {
    for count in [12, 30, 200] {
        let inside = |seed: u64| {
            let model = Regression::fit(&levels(seed, count, 1.5).0).unwrap().model;
            let holds = |level: &&Sample| {
                let forecast =
                    model.forecast(&level.features, model.predict(&level.features), level.attempts);
                (forecast.low..=forecast.high).contains(&level.rate)
            };
            levels(seed + 1000, 50, 1.5).0.iter().filter(holds).count()
        };
        let held: usize = (0..20).map(inside).sum();
        assert!((920..=995).contains(&held), "{count} levels: {held} in 1000");
    }
}

#[test]
fn shuffled_rates_are_no_better_than_the_mean() {
    let fooled = |&seed: &u64| {
        let (mut levels, _) = levels(seed, 60, 1.0);
        assert!(accuracy(&levels).beats_mean);
        let rates = Vec::from_iter(levels.iter().map(|level| level.rate));
        levels
            .iter_mut()
            .zip(rates.into_iter().cycle().skip(7))
            .for_each(|(level, rate)| level.rate = rate);
        accuracy(&levels).beats_mean
    };
    assert!((0..40).filter(fooled).count() <= 1);
}

#[test]
fn awkward_levels_give_a_result_or_an_error() {
    let (mut all, _) = levels(3, 50, 1.0);
    assert!(Regression::fit(&all[..4]).unwrap_err().to_string().contains("too few"));
    all[3].features[1] = f64::NAN;
    all[4].features[2] = 1e300;
    for rates in
        [|level: &Sample| f64::from(level.features[0] > 0.0), |_: &Sample| 0.0, |_: &Sample| 1.0]
    {
        all.iter_mut().for_each(|level| level.rate = rates(level));
        let fit = Regression::fit(&all).unwrap();
        assert!(
            fit.left_out.iter().all(|rate| (0.0..=1.0).contains(rate))
                && accuracy(&all).error < 0.2
        );
    }
    all.iter_mut().for_each(|level| level.features = vec![1.0]);
    assert!(Regression::fit(&all).unwrap_err().to_string().contains("no feature differs"));
}

#[test]
fn the_weak_leave_first() {
    let mut cohort = Cohort::new(&[1, 1], 3, Habits::default());
    let [first, _, third] = [(); 3].map(|()| cohort.play(&[0.2, 0.6], None));
    assert_eq!(
        (first.left_permille, (third.left_permille * 100.0).round(), third.mix_permille[1].round()),
        (712.0, 46812.0, 876.0)
    );
}

#[test]
fn habits_agree_with_players_played_one_by_one() {
    let habits = r#"{ "quitAfterLossPermille": 100, "quitAfterLevelPermille": 50, "buyPermille": 200, "rescuePermille": 500, "lives": { "cap": 2, "regainSeconds": "1 h" } }"#;
    let mut cohort = Cohort::new(&[3, 1], 4, from_json(habits).unwrap());
    let worked_out = [(); 3].map(|()| cohort.play(&[0.3, 0.7], None))[2].clone();
    let (mut luck, mut left, mut losses, mut purchases) =
        (Stream::new(1, Purpose::new("players"), 0), 0.0, 0.0, 0.0);
    'players: for player in 0..100_000 {
        let mut own_losses = 0.0;
        for _level in 0..3 {
            for attempt in 1.. {
                if luck.odds(if player % 4 == 0 { 7 } else { 3 }, 10) {
                    break;
                }
                let buys = luck.odds(1, 5);
                purchases += f64::from(buys);
                if buys && luck.odds(1, 2) {
                    break;
                }
                own_losses += 1.0;
                if attempt == 4 || luck.odds(1, 10) {
                    continue 'players;
                }
            }
            if luck.odds(1, 20) {
                continue 'players;
            }
        }
        left += 1.0;
        losses += own_losses;
    }
    let is_near = |a: f64, b: f64| (a / b - 1.0).abs() < 0.02;
    assert!(
        is_near(worked_out.left_permille, left / 100.0)
            && is_near(worked_out.purchases, purchases / 100_000.0)
    );
    assert!(is_near(worked_out.days.unwrap(), losses / left / 6.0));
}
