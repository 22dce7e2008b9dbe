//! What a log of play says about a player.

use crate::Cell;
use permille_config::Int;
use permille_config::order::Order;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// With fewer events of a skill, or less confidence than this, its grade is unknown.
const EVIDENCE: (u64, u64) = (5, 600);
/// The success rates, in permille, at which `middle` and `high` begin.
const BANDS: [usize; 4] = [0, 600, 850, 1000];
/// A spot is this many failures within this many tiles.
const SPOT: (u64, i32) = (3, 3);
const MAX_SPOTS: usize = 10;

/// How good a player is at something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// Succeeds less than 60% of the time.
    Low,
    /// From 60% to 85%.
    Middle,
    /// More often.
    High,
}

impl Grade {
    /// From low to high.
    pub const ALL: [Self; 3] = [Self::Low, Self::Middle, Self::High];
}

/// Something that the player did.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "PlayEvent"))]
#[serde(deny_unknown_fields)]
pub struct Event {
    /// What happened.
    event: Happening,
    /// The tile.
    at: Cell,
    /// How many times.
    #[serde(default)]
    count: Int<1, 1_000_000>,
}

/// Each skill's success, then its failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "PlayEventKind")
)]
#[serde(rename_all = "camelCase")]
enum Happening {
    Landed,
    Fell,
    Steered,
    Drifted,
    Found,
    Lost,
    Dodged,
    Hit,
}

/// One skill of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rating {
    /// `None` is unknown.
    pub grade: Option<Grade>,
    /// The chance that the player's true rate is in the likeliest grade, from a flat prior.
    pub confidence_permille: u64,
    /// The events that went well.
    pub successes: u64,
    /// Those that did not.
    pub failures: u64,
}

impl Rating {
    fn new([successes, failures]: [u64; 2]) -> Self {
        // The posterior by the midpoint rule, in logs so that long logs do not underflow.
        let log = |step: usize| {
            let rate = (step as f64 + 0.5) / 1000.0;
            successes as f64 * libm::log(rate) + failures as f64 * libm::log(1.0 - rate)
        };
        let peak = (0..1000).map(log).fold(f64::MIN, f64::max);
        let mass =
            |band: usize| (BANDS[band]..BANDS[band + 1]).map(|at| libm::exp(log(at) - peak)).sum();
        let masses: [f64; 3] = [0, 1, 2].map(mass);
        let best = (0..3).max_by(|&a, &b| masses[a].total_cmp(&masses[b])).unwrap_or(0);
        let confidence_permille = (1000.0 * masses[best] / masses.iter().sum::<f64>()) as u64;
        let confidence_permille = if successes + failures == 0 { 0 } else { confidence_permille };
        let known = successes + failures >= EVIDENCE.0 && confidence_permille >= EVIDENCE.1;
        Self { grade: known.then_some(Grade::ALL[best]), confidence_permille, successes, failures }
    }
}

/// A place where the player keeps failing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[non_exhaustive]
pub struct Spot {
    /// The tile with most failures.
    pub at: Cell,
    /// The failures near it.
    pub failures: u64,
}

/// A player's skills and trouble spots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Profile {
    /// From `landed` and `fell`.
    pub jump_precision: Rating,
    /// From `steered` and `drifted`.
    pub air_control: Rating,
    /// From `found` and `lost`.
    pub route_finding: Rating,
    /// From `dodged` and `hit`.
    pub reaction: Rating,
    /// The worst first.
    pub spots: Vec<Spot>,
}

impl Profile {
    /// Grades a log.
    pub fn new(events: &[Event]) -> Self {
        let (mut counts, mut failures) = ([[0; 2]; 4], BTreeMap::<Cell, u64>::new());
        for Event { event, at, count } in events {
            counts[*event as usize / 2][*event as usize % 2] += count.u64();
            if *event as usize % 2 == 1 {
                *failures.entry(*at).or_default() += count.u64();
            }
        }
        let mut worst: Vec<_> = failures.iter().map(|(&at, &count)| (at, count)).collect();
        worst.order_by_key(|&(_, count)| std::cmp::Reverse(count));
        let mut spots = Vec::new();
        for (at, _) in worst {
            if failures.contains_key(&at) {
                let round = -SPOT.1..=SPOT.1;
                let near = round
                    .clone()
                    .flat_map(|x| round.clone().map(move |y| Cell(at.0 + x, at.1 + y)));
                spots.push(Spot {
                    at,
                    failures: near.filter_map(|cell| failures.remove(&cell)).sum(),
                });
            }
        }
        spots.retain(|spot| spot.failures >= SPOT.0);
        spots.order_by_key(|spot| std::cmp::Reverse(spot.failures));
        spots.truncate(MAX_SPOTS);
        let [jump_precision, air_control, route_finding, reaction] = counts.map(Rating::new);
        Self { jump_precision, air_control, route_finding, reaction, spots }
    }

    /// The agent that stands for this player: the lowest known grade of the skills of the hand.
    pub fn tier(&self) -> Option<Grade> {
        [self.jump_precision, self.air_control, self.reaction].iter().filter_map(|r| r.grade).min()
    }
}
