//! Paired changes and sweeps, on models whose truth is known.

use permille_playability::sim::rng::{Chance, Purpose, Stream};
use permille_playability::sim::{Knob, Measure, ModelFn, PASS, Reading, Setting};
use permille_playability::{BandLimits, Change, Sample, Sweep, blocks};
use std::ops::Range;

/// Wins at `rate` permille. Coins of one seed share their luck.
fn coin(seed: u64, rate: u32, trials: Range<u64>) -> Reading {
    let wins = trials
        .clone()
        .filter(|&trial| Stream::new(seed, Purpose::new("coin"), trial).below(1000) < rate);
    Reading::of(PASS, Measure::rate(wins.count() as u64, trials.end - trials.start))
}

fn sample((seed, rate): (u64, u32), trials: u64) -> Sample {
    let readings: Vec<_> =
        blocks(0..trials).into_iter().map(|block| coin(seed, rate, block)).collect();
    Sample::new(&readings, PASS).unwrap()
}

fn change(old: (u64, u32), new: (u64, u32), trials: u64) -> Change {
    sample(old, trials).change_to(&sample(new, trials), 1).unwrap()
}

#[test]
fn measures_that_move_together_count_as_one_and_others_as_many() {
    let samples: Vec<_> = (0..10).map(|seed| sample((seed, 500), 5000)).collect();
    let apart: Vec<_> = samples.chunks(2).map(|pair| (&pair[0], &pair[1])).collect();
    let width =
        |pairs: &[(&Sample, &Sample)]| Change::together(pairs).unwrap()[0].interval().width();
    // Five unrelated normal values all stay within 2.569 deviations as often as one does within 1.960.
    assert!((width(&apart) / width(&apart[..1]) - 2.569 / 1.960).abs() < 0.04);
    assert!((width(&[apart[0]; 5]) / width(&apart[..1]) - 1.0).abs() < 0.04);
}

#[test]
fn blocks_cover_each_trial_once() {
    for count in [0, 1, 255, 256, 257, 10_001] {
        assert!(blocks(7..7 + count).into_iter().flatten().eq(7..7 + count));
    }
    assert_eq!(blocks(0..u64::MAX).last().map(|block| block.end), Some(u64::MAX));
}

#[test]
fn with_no_real_change_alarms_stay_near_five_per_cent() {
    for (rate, trials, least) in [(500, 1000, 70), (50, 1000, 70), (500, 30, 40), (500, 6, 0)] {
        let alarms = (0..2000)
            .filter(|&seed| change((seed, rate), (seed + 5000, rate), trials).is_real())
            .count();
        assert!((least..=130).contains(&alarms), "{alarms} of 2000 at {rate}‰ in {trials}");
    }
    assert_eq!(change((1, 0), (1, 1000), 40).interval().high(), 1.0);
    let same = change((1, 500), (1, 500), 1000);
    assert!(same.difference() == 0.0 && !same.is_real() && same.interval().width() > 0.0);
    assert!(!change((1, 0), (1, 1000), 4).is_real() && change((1, 0), (1, 1000), 5).is_real());
}

#[test]
fn a_shift_of_20_permille_takes_the_trials_that_theory_says() {
    // (1.96 + 0.84)² × variance ÷ 0.02², with a variance of 0.02 × 0.98 paired and 0.4996 not.
    let (paired, unpaired) = change((1, 500), (1, 520), 400_000).trials_needed(400_000).unwrap();
    assert!(
        (320..460).contains(&paired) && (8200..11_800).contains(&unpaired),
        "{paired} {unpaired}"
    );
    let found = |shift| {
        (0..500).filter(|&seed| change((seed, 500), (seed + shift, 520), 385).is_real()).count()
    };
    assert!(found(0) >= 400 && found(5000) <= 60, "{} and {} of 500", found(0), found(5000));
    let covered =
        (0..500).filter(|&seed| change((seed, 500), (seed, 520), 4000).interval().contains(0.02));
    assert!((460..=490).contains(&covered.count()));
}

fn sweep(seed: u64, apart: u64, rates: &[u32], first: i64) -> Sweep {
    let knob = Knob::integers("x", first, first + rates.len() as i64 - 1).unwrap();
    let model = ModelFn::new([knob], |setting: &Setting, trials| {
        let at = setting.positions()[0];
        Ok(coin(seed + apart * at, rates[at as usize], trials))
    });
    Sweep::of(&model, 0, PASS, 0..1000).unwrap()
}

fn exact_band(rates: &[u32], first: i64) -> Option<(i128, i128, u64, bool)> {
    let knob = Knob::integers("x", first, first + rates.len() as i64 - 1).unwrap();
    let model = ModelFn::exact([knob], |setting: &Setting, _| {
        Ok(Reading::of(
            PASS,
            Measure::exact(f64::from(rates[setting.positions()[0] as usize]) / 1000.0),
        ))
    });
    let band = Sweep::of(&model, 0, PASS, 0..1).unwrap().band(BandLimits::default())?;
    Some((band.from.floor(), band.to.floor(), band.width, band.clipped))
}

#[test]
fn a_band_includes_both_ends_and_neither_limit() {
    let mut rates = [1000, 900, 899, 800, 700, 600, 500, 400, 300, 200, 150, 101, 100, 0];
    assert_eq!(exact_band(&rates, 33), Some((35, 44, 10, false)));
    rates.reverse();
    assert_eq!(exact_band(&rates, 33), Some((35, 44, 10, false)));
    assert_eq!(exact_band(&[500], 1), Some((1, 1, 1, true)));
    assert_eq!(exact_band(&[1000, 500, 950, 0], 1), Some((2, 3, 2, false)));
    for rates in [[1000, 1000], [0, 0], [1000, 0], [0, 1000]] {
        assert_eq!(exact_band(&rates, 1), None);
    }
}

#[test]
fn a_real_bump_is_flagged_and_noise_is_not() {
    let shapes = [[900, 500, 650, 100], [900, 500, 500, 100], [100, 110, 500, 900], [500; 4]];
    let sweeps = shapes.map(|rates| sweep(1, 1, &rates, 0));
    assert_eq!(sweeps.each_ref().map(Sweep::direction), ["both", "falls", "rises", "flat"]);
    assert_eq!(sweeps.each_ref().map(Sweep::is_monotone), [false, true, true, true]);
    let plateau = [900, 500, 500, 500, 500, 500, 500, 500, 500, 100];
    assert!((0..100).filter(|&seed| !sweep(seed * 10, 1, &plateau, 0).is_monotone()).count() <= 5);
}

#[test]
fn knobs_rank_by_how_far_they_move_the_measure() {
    let sweeps = [[500, 520, 540], [500, 500, 500], [400, 700, 400], [600, 550, 500]]
        .map(|rates| sweep(1, 0, &rates, 0));
    assert_eq!(Sweep::rank(&sweeps), [2, 3, 0, 1]);
    assert!(sweeps[2].effect().interval().contains(0.3) && !sweeps[1].effect().is_real());
}
