//! Real players' rates, and fitting bots to them, against made-up people whose truth is known.

use permille_calibration::sim::rng::{Chance, Purpose, Stream};
use permille_calibration::{HumanMap, Observed, fit_mix};

fn luck(index: u64) -> Stream {
    Stream::new(1, Purpose::new("test"), index)
}

/// The attempts and wins of a player who stops at a win, or after `patience` attempts.
fn retry(permille: u32, patience: u64, chance: &mut Stream) -> (u64, u64) {
    (1..=patience)
        .find(|_| chance.odds(permille, 1000))
        .map_or((patience, 0), |attempts| (attempts, 1))
}

#[test]
fn intervals_hold_the_truth_though_a_players_attempts_are_alike() {
    // Half pass 1 in 10 and half 7 in 10, twenty times each: 400‰ in all.
    for (players, runs, least) in [(150, 200, 182), (5200, 100, 90)] {
        let holds = |&run: &u64| {
            let chance = &mut luck(run);
            let mut player = |_| {
                let skill = if chance.odds(1, 2) { 1 } else { 7 };
                (20, (0..20).filter(|_| chance.odds(skill, 10)).count() as u64)
            };
            let seen = Observed::of((0..players).map(&mut player), run);
            // The spread between players gives a half-width of 0.615 over the root of their number.
            assert!((seen.interval.width() / 2.0 * f64::from(players).sqrt() - 0.615).abs() < 0.1);
            seen.interval.contains(0.4)
        };
        assert!((0..runs).filter(holds).count() >= least);
    }
    let stuck = Observed::of([(1, 1), (99, 0), (0, 0)], 0);
    assert_eq!((stuck.attempts, stuck.wins, stuck.players, stuck.mean_of_rates), (100, 1, 2, 0.5));
    assert!(Observed::of([(5, 0)], 0).interval.high() > 0.4);
}

#[test]
fn a_hidden_mix_of_players_who_retry_is_recovered() {
    let (hidden, chance) = ([550, 0, 300, 150], &mut luck(0));
    let level = |_| {
        let bots = [0, 100, 300, 500].map(|edge| chance.between(edge, edge + 450) as u32);
        let people = (0..40_000).map(|_| retry(bots[chance.weighted(&hidden).unwrap()], 8, chance));
        let (attempts, wins) = people.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        (wins as f64 / attempts as f64, bots.map(|rate| f64::from(rate) / 1000.0).to_vec())
    };
    let levels: Vec<_> = (0..25).map(level).collect();
    let worst = |patience| {
        let fit = fit_mix(&levels, patience).unwrap();
        assert_eq!(fit.model.iter().sum::<u32>(), 1000);
        (
            fit.left_out
                .iter()
                .zip(&levels)
                .map(|(guess, level)| (guess - level.0).abs())
                .fold(0.0, f64::max),
            fit.model,
        )
    };
    let (error, weights) = worst(8);
    assert!(
        error < 0.008
            && weights.iter().zip(hidden).all(|(found, hidden)| found.abs_diff(hidden) < 30),
        "{error} {weights:?}"
    );
    assert!(worst(1).0 > 3.0 * error);
    assert!(fit_mix(&levels[..4], 8).unwrap_err().message().contains("at least 5"));
}

#[test]
fn a_map_pools_what_fails_to_rise_and_inverts() {
    let fit = HumanMap::fit(&[(0.6, 0.5), (0.2, 0.1), (0.4, 0.3), (0.5, 0.2), (0.2, 0.2)]).unwrap();
    let points: Vec<_> =
        fit.model.points().iter().map(|pair| pair.map(|rate| rate.to_string())).collect();
    assert_eq!(points, [["200", "150"], ["450", "250"], ["600", "500"]]);
    assert!((fit.model.human(0.8) - 0.75).abs() < 1e-12);
    assert!(
        (0..=100).map(|step| f64::from(step) / 100.0).all(|rate| (fit
            .model
            .bot(fit.model.human(rate))
            - rate)
            .abs()
            < 1e-12)
    );
    // Without the first level, the line runs on from (450, 250) to (1000, 1000).
    assert!((fit.left_out[0] - (0.25 + 0.75 * 0.15 / 0.55)).abs() < 1e-12);
    assert!(HumanMap::new(fit.model.points().iter().rev().copied().collect()).is_err());
}
