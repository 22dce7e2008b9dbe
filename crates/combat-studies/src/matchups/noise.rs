//! How far the luck of the trials could move what players would pick.

use permille_combat::matchups::Matchups;
use permille_config::Fault;
use permille_math::{Permille, Ratio};
use permille_sim::rng::{Chance, Purpose, Stream};

/// The most times that the rates are drawn again. A large roster has fewer, since each is solved exactly.
const REDRAWS: usize = 20;
const PAIRS_DRAWN: usize = 10_000;

/// The same roster as other luck might have measured it. `errors` has the standard error of each pair that was played.
pub(super) fn redrawn(
    measured: &Matchups,
    errors: &[([usize; 2], f64)],
    seed: u64,
) -> Result<Vec<Matchups>, Fault> {
    if errors.is_empty() {
        return Ok(Vec::new());
    }
    let (picks, luck) = (0..measured.picks(), &mut Stream::new(seed, Purpose::new("redraws"), 0));
    let permille = |share: Ratio| Permille::from_share(share).unwrap_or_default();
    let row = |one| Vec::from_iter(picks.clone().map(|other| permille(measured.rate(one, other))));
    let rows = Vec::from_iter(picks.clone().map(row));
    let redraw = |_| {
        let mut rows = rows.clone();
        for &([one, other], error) in errors {
            // Twelve even spreads add up to nearly a normal one.
            let normal = (0..12).map(|_| f64::from(luck.below(1001)) / 1000.0).sum::<f64>() - 6.0;
            let rate = measured.rate(one, other).to_f64() + normal * error;
            let rate = (1000.0 * rate).round().clamp(0.0, 1000.0) as u32;
            (rows[one][other], rows[other][one]) =
                (Permille::clamped(rate), Permille::clamped(1000 - rate));
        }
        Matchups::new(&rows)
    };
    (0..(PAIRS_DRAWN / errors.len()).clamp(2, REDRAWS)).map(redraw).collect()
}
