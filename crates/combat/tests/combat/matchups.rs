//! The equilibrium, held to its own conditions.

use permille_combat::dice::Fraction;
use permille_combat::matchups::Matchups;
use permille_combat::math::Permille;
use permille_combat::rng::{Chance, Purpose, Stream};

#[test]
fn a_cycle_of_three_leaves_the_fourth_out() {
    let rows =
        [[500, 700, 400, 600], [300, 500, 800, 550], [600, 200, 500, 650], [400, 450, 350, 500]];
    let matchups = Matchups::new(&rows.map(|row| row.map(Permille::clamped).to_vec())).unwrap();
    let shares = matchups.equilibrium();
    assert_eq!(Vec::from_iter(shares.iter().map(Fraction::to_string)), ["1/2", "1/6", "1/3", "0"]);
    assert_eq!(
        (matchups.against(3, &shares).to_string(), matchups.worst_pair(), matchups.dominated_by(3)),
        ("47/120".to_owned(), (1, 2), Some(0))
    );
}

#[test]
fn no_pick_beats_the_equilibrium_of_a_random_matrix() {
    let mut luck = Stream::new(1, Purpose::new("matrices"), 0);
    for (size, step) in
        (0..240).map(|case| (2 + case % 11, [1, 100, 500][case % 3])).chain([(50, 1), (40, 500)])
    {
        let mut rows = Vec::from_iter((0..size).map(|_| {
            Vec::from_iter((0..size).map(|_| Permille::clamped(step * luck.below(1000 / step + 1))))
        }));
        // Twins, and coarse rates, make ties.
        if luck.odds(1, 3) {
            rows[1] = rows[0].clone();
            rows.iter_mut().for_each(|row| row[1] = row[0]);
        }
        let matchups = Matchups::new(&rows).unwrap();
        let (shares, half) = (matchups.equilibrium(), Fraction::new(1_u64, 2_u64));
        assert_eq!(shares.iter().cloned().sum::<Fraction>(), Fraction::ONE);
        for (pick, share) in shares.iter().enumerate() {
            let rate = matchups.against(pick, &shares);
            assert!(rate == half || rate < half && share.is_zero());
        }
        let smoothed = matchups.smoothed(Permille::clamped(100));
        let odds = |pick: usize| {
            libm::exp(
                (0..size)
                    .map(|other| matchups.rate(pick, other).to_f64() * smoothed[other])
                    .sum::<f64>()
                    / 0.1,
            )
        };
        assert!(
            (0..size)
                .all(|pick| (odds(pick) / (0..size).map(odds).sum::<f64>() - smoothed[pick]).abs()
                    < 1e-6)
        );
    }
}
