//! Stratified sampling of a mix of players.

/// Deals trials to the players of a mix in a fixed rotation, so that who plays adds no noise.
///
/// Each player stands on [`RUNGS`](Self::RUNGS) equal rungs of a ladder of skill. Any run of trials is shared
/// almost exactly by weight, and a whole rotation exactly.
#[derive(Clone, Debug)]
pub struct Strata {
    weights: Vec<u64>,
    slots: u64,
    stride: u64,
}

impl Strata {
    /// The rungs of each player.
    pub const RUNGS: usize = 4;

    /// For players with these weights.
    pub fn new(weights: &[u32]) -> Self {
        let weights = Vec::from_iter(weights.iter().map(|&weight| u64::from(weight)));
        let slots = weights.iter().sum::<u64>().max(1) * Self::RUNGS as u64;
        // A stride near the golden section spreads every run evenly, and a coprime one visits every slot.
        let mut stride = (u128::from(slots) * 618_033_989 / 1_000_000_000) as u64;
        while greatest_common_divisor(stride, slots) != 1 {
            stride += 1;
        }
        Self { weights, slots, stride }
    }

    /// The player of a trial, and its rung.
    pub fn deal(&self, trial: u64) -> (usize, usize) {
        let mut slot =
            (u128::from(trial) * u128::from(self.stride) % u128::from(self.slots)) as u64;
        for (player, &weight) in self.weights.iter().enumerate() {
            match slot.checked_sub(weight * Self::RUNGS as u64) {
                Some(rest) => slot = rest,
                None => return (player, (slot / weight) as usize),
            }
        }
        (0, 0)
    }
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

#[test]
fn trials_are_shared_by_weight_with_no_noise() {
    for weights in [&[1, 1, 1, 1, 1][..], &[3, 0, 7], &[211, 190, 305, 1, 293]] {
        let (strata, total) = (Strata::new(weights), weights.iter().sum::<u32>());
        // A whole rotation is exact, and a part of one is off by a few trials.
        for (trials, allowed) in [(4 * total, 0.0), (777, 5.0)] {
            let mut counts = vec![[0.0; Strata::RUNGS]; weights.len()];
            for trial in 1 << 40..(1 << 40) + u64::from(trials) {
                let (player, rung) = strata.deal(trial);
                counts[player][rung] += 1.0;
            }
            for (rungs, &weight) in counts.iter().zip(weights) {
                let due = f64::from(trials * weight) / f64::from(4 * total);
                assert!(
                    rungs.iter().all(|count: &f64| (count - due).abs() <= allowed),
                    "{counts:?}"
                );
            }
        }
    }
}
