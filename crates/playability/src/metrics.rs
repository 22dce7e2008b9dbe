use itertools::Itertools;
use permille_config::order::Ordered;
use permille_config::{Fault, Int, from_value};
use permille_math::{Ratio, log2_fixed};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

type Figure = Int<0, 1_000_000_000_000>;

/// One of the four proxies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Metric {
    /// How varied winning play is: see [`entropy`].
    Entropy,
    /// The permille of strategies that no other dominates.
    DominanceFree,
    /// How many situations each rule buys: see [`emergence`].
    Emergence,
    /// How many values of a difficulty knob are neither a sure win nor a sure loss.
    Band,
}

impl Metric {
    /// All of them, in the order of reports.
    pub const ALL: [Self; 4] = [Self::Entropy, Self::DominanceFree, Self::Emergence, Self::Band];

    /// Its key in studies and results.
    pub fn name(self) -> &'static str {
        ["entropy", "dominanceFree", "emergence", "band"][self as usize]
    }
}

/// One config's metrics, and the regime under which they hold. One not measured is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "PlayabilityReading")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Metrics {
    /// The entropy of the kinds of action in winning runs, in millibits.
    entropy: Option<Figure>,
    /// The permille of strategies that no other dominates.
    dominance_free: Option<Int<0, 1000>>,
    /// The abstract states reached for each rule, times 1000.
    emergence: Option<Figure>,
    /// The values of the difficulty knob that are neither a sure win nor a sure loss.
    band: Option<Figure>,
    /// The turn limit, bots, seeds and thresholds. Readings compare only if theirs are alike.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    regime: Map<String, Value>,
}

impl Metrics {
    /// Figures in the order of [`Metric::ALL`].
    ///
    /// # Errors
    /// If a figure is out of its metric's range.
    pub fn new(figures: [Option<u64>; 4], regime: Map<String, Value>) -> Result<Self, Fault> {
        let [entropy, free, emergence, band] =
            figures.map(|figure| figure.map(|figure| figure.try_into().unwrap_or(i64::MAX)));
        Ok(Self {
            entropy: entropy.map(Int::new).transpose()?,
            dominance_free: free.map(Int::new).transpose()?,
            emergence: emergence.map(Int::new).transpose()?,
            band: band.map(Int::new).transpose()?,
            regime,
        })
    }

    /// One figure, if it was measured.
    pub fn get(&self, metric: Metric) -> Option<u64> {
        match metric {
            Metric::Entropy => self.entropy.map(Int::u64),
            Metric::DominanceFree => self.dominance_free.map(Int::u64),
            Metric::Emergence => self.emergence.map(Int::u64),
            Metric::Band => self.band.map(Int::u64),
        }
    }

    /// The conditions of measurement, by name.
    pub fn regime(&self) -> &Map<String, Value> {
        &self.regime
    }
}

/// The names of the conditions that two regimes do not share. `"3"` is the same as 3.
#[doc(hidden)]
pub fn regime_differences(a: &Map<String, Value>, b: &Map<String, Value>) -> Vec<String> {
    let number = |value| from_value::<Ratio>(value).ok();
    let same = |key: &String| {
        let both = a.get(key).zip(b.get(key));
        both.is_some_and(|(a, b)| a == b || number(a).is_some_and(|a| Some(a) == number(b)))
    };
    a.keys().chain(b.keys()).filter(|key| !same(key)).ordered().dedup().cloned().collect()
}

/// The Shannon entropy of these counts in floored millibits; 0 if there are none.
///
/// ```
/// assert_eq!(permille_playability::entropy(&[2, 1, 1, 1, 1]), 2251);
/// ```
pub fn entropy(counts: &[u64]) -> u64 {
    // Counts whose sum passes 64 bits lose their lowest bits, which cannot move a millibit.
    let sum: u128 = counts.iter().map(|&count| u128::from(count)).sum();
    let spare = 64_u32.saturating_sub(sum.leading_zeros());
    let counts = counts.iter().map(|count| count >> spare);
    let total: u64 = counts.clone().sum();
    let log = |n: u64| u128::from(log2_fixed(n).unwrap_or(0));
    let weighted: u128 =
        counts.map(|count| u128::from(count) * log(total).saturating_sub(log(count))).sum();
    // The logarithms are up to 2 units low, and an exact 1.5 bits must not floor to 1499.
    weighted.checked_div(total.into()).map_or(0, |bits| (((bits + 4) * 1000) >> 56) as u64)
}

/// 1000 × `states` ÷ `rules`, floored; `None` with no rules.
pub fn emergence(states: u64, rules: u32) -> Option<u64> {
    states.checked_mul(1000)?.checked_div(rules.into())
}
