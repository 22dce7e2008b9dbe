use crate::{Metric, Metrics, Protocol, Subject};
use permille_config::Int;
use permille_sim::ModelError;
use serde::{Deserialize, Serialize};

/// The least that each metric should be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Minima {
    /// In millibits.
    entropy: Int<0, 1_000_000_000_000, 2000>,
    /// In permille of strategies.
    dominance_free: Int<0, 1000, 800>,
    /// In states for each rule, times 1000.
    emergence: Int<0, 1_000_000_000_000, 1000>,
    /// In values of the difficulty knob.
    band: Int<0, 1_000_000_000_000, 4>,
}

impl Minima {
    /// One metric's minimum.
    pub fn get(&self, metric: Metric) -> u64 {
        match metric {
            Metric::Entropy => self.entropy.u64(),
            Metric::DominanceFree => self.dominance_free.u64(),
            Metric::Emergence => self.emergence.u64(),
            Metric::Band => self.band.u64(),
        }
    }

    /// The metrics that are below their minimum. One that was not measured is not among them.
    pub fn verdict(&self, metrics: &Metrics) -> Vec<Metric> {
        self.shifted_verdict(metrics, 0)
    }

    fn shifted_verdict(&self, metrics: &Metrics, steps: i64) -> Vec<Metric> {
        let below = |&metric: &Metric| {
            let step = if metric == Metric::Band { 1 } else { 100 };
            let minimum = self.get(metric).saturating_add_signed(steps * step);
            metrics.get(metric).is_some_and(|figure| figure < minimum)
        };
        Metric::ALL.into_iter().filter(below).collect()
    }
}

/// A change that ought not to matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Perturbation {
    /// Every minimum one step up (1) or down (−1). A step is 100, or 1 for the band.
    Minima(i64),
    /// This turn limit.
    TurnLimit(u32),
    /// The seed moved on by this much, which gives a pool of other trials.
    Seed(u64),
}

/// What one [`Perturbation`] gave.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Perturbed {
    /// What was changed.
    pub by: Perturbation,
    /// The metrics then.
    pub metrics: Metrics,
    /// Those below their minimum.
    pub verdict: Vec<Metric>,
    /// Whether that is not the verdict without the change.
    pub flipped: bool,
}

/// A verdict, and whether it survives changes that ought not to matter.
#[derive(Clone, Debug, PartialEq)]
pub struct Robustness {
    minima: Minima,
    verdict: Vec<Metric>,
    perturbed: Vec<Perturbed>,
}

impl Robustness {
    /// The usual turn limits to try, which suit a very short game.
    pub const TURN_LIMITS: [u32; 4] = [2, 3, 4, 5];
    /// The usual shifts of the seed.
    pub const SEED_SHIFTS: [u64; 3] = [100, 200, 400];

    /// Judges a reading, and again with the minima moved down and up.
    pub fn new(metrics: &Metrics, minima: Minima) -> Self {
        let mut this = Self { minima, verdict: minima.verdict(metrics), perturbed: Vec::new() };
        [-1, 1]
            .into_iter()
            .for_each(|steps| this.add(Perturbation::Minima(steps), metrics.clone()));
        this
    }

    /// Measures the subject afresh under each turn limit, then with each shift of the seed.
    ///
    /// # Errors
    /// If the game or model refuses a setting or fails, or the work is cancelled.
    pub fn replayed(
        mut self,
        protocol: &Protocol,
        subject: &impl Subject,
        turn_limits: &[u32],
        seed_shifts: &[u64],
    ) -> Result<Self, ModelError> {
        let limits = turn_limits.iter().map(|&limit| Perturbation::TurnLimit(limit));
        for by in limits.chain(seed_shifts.iter().map(|&shift| Perturbation::Seed(shift))) {
            let mut other = *protocol;
            match by {
                Perturbation::TurnLimit(limit) => other.regime.turn_limit = limit,
                Perturbation::Seed(shift) => {
                    other.regime.seed = other.regime.seed.wrapping_add(shift)
                }
                Perturbation::Minima(_) => {}
            }
            self.add(by, other.measure(subject)?.metrics().clone());
        }
        Ok(self)
    }

    fn add(&mut self, by: Perturbation, metrics: Metrics) {
        let steps = if let Perturbation::Minima(steps) = by { steps } else { 0 };
        let verdict = self.minima.shifted_verdict(&metrics, steps);
        self.perturbed.push(Perturbed { by, metrics, flipped: verdict != self.verdict, verdict });
    }

    /// The metrics below their minimum, with nothing changed.
    pub fn verdict(&self) -> &[Metric] {
        &self.verdict
    }

    /// Each change tried, in order: minima, turn limits, seeds.
    pub fn perturbed(&self) -> &[Perturbed] {
        &self.perturbed
    }
}
