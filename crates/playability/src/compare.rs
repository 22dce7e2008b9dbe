use crate::{Metric, Metrics, regime_differences};
use itertools::Itertools;
use permille_config::order::Ordered;
use permille_config::{Fault, Within};
use permille_math::Permille;
use std::{cmp::Reverse, collections::BTreeMap};

/// Configs scored under one scaling of the metrics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking(BTreeMap<String, u64>);

impl Ranking {
    /// `floor` is what scales to 0, given a metric's least figure; `flat` is the score if the
    /// greatest is no more than that.
    fn new(
        readings: &BTreeMap<String, Metrics>,
        metrics: &[Metric],
        floor: fn(u64) -> u64,
        flat: u64,
    ) -> Self {
        let mut sums = vec![0; readings.len()];
        for &metric in metrics {
            let figures = readings.values().filter_map(|reading| reading.get(metric));
            let (least, most) = figures.clone().minmax().into_option().unwrap_or_default();
            let zero = floor(least);
            for (sum, figure) in sums.iter_mut().zip(figures) {
                *sum += (1000 * (figure - zero)).checked_div(most - zero).unwrap_or(flat);
            }
        }
        Self(
            readings
                .keys()
                .cloned()
                .zip(sums.iter().map(|sum| sum / metrics.len() as u64))
                .collect(),
        )
    }

    /// Each id's score, from 0 to 1000: the floored mean of its scaled metrics.
    pub fn scores(&self) -> &BTreeMap<String, u64> {
        &self.0
    }

    /// The ids by falling score, and equals by id.
    pub fn order(&self) -> Vec<&str> {
        self.0.iter().ordered_by_key(|(_, score)| Reverse(**score)).map(|(id, _)| &**id).collect()
    }
}

/// Configs ranked under two scalings, and how far the two agree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    by_max: Ranking,
    by_minmax: Ranking,
    /// The pairs ordered alike and all pairs; then the same of those that neither scaling ties.
    pairs: [(u64, u64); 2],
    mixed: Vec<String>,
}

impl Comparison {
    /// The most configs that may be compared.
    pub const MAX_CONFIGS: usize = 1000;

    /// Ranks readings by id. Those of different regimes are refused unless `force`.
    ///
    /// # Errors
    /// If the readings are of different regimes, and `force` is not set.
    pub fn new(readings: &BTreeMap<String, Metrics>, force: bool) -> Result<Self, Fault> {
        let (count, most) = (readings.len(), Self::MAX_CONFIGS);
        let Some((first_id, first)) = readings.first_key_value().filter(|_| count <= most) else {
            return Err(Fault::new(format_args!("expected 1 to {most} configs, found {count}")));
        };
        let metrics = Metric::ALL.into_iter();
        let metrics =
            metrics.filter(|&m| readings.values().any(|r| r.get(m).is_some())).collect_vec();
        if metrics.is_empty() {
            let names = Metric::ALL.map(Metric::name).join(", ");
            return Err(
                Fault::new("no reading has a metric").with_help(format_args!("allowed: {names}"))
            );
        }
        let mut mixed = Vec::new();
        for (id, reading) in readings {
            if let Some(metric) = metrics.iter().find(|&&metric| reading.get(metric).is_none()) {
                let name = metric.name();
                return Err(Fault::at(
                    id,
                    format_args!("the key `{name}` is missing, and others have it"),
                ));
            }
            let differences = regime_differences(first.regime(), reading.regime());
            if !differences.is_empty() && !force {
                let keys = differences.join(", ");
                let fault = Fault::new(format_args!(
                    "its regime is not that of `{first_id}`: they differ in {keys}"
                ));
                return Err(fault.with_help("measure them alike, or set `force`").within(id));
            }
            mixed = mixed.into_iter().merge(differences).dedup().collect();
        }

        let by_max = Ranking::new(readings, &metrics, |_| 0, 0);
        let by_minmax = Ranking::new(readings, &metrics, |least| least, 1000);
        let mut pairs = [(0, 0); 2];
        let scores = by_max.0.values().zip(by_minmax.0.values()).collect_vec();
        for (at, a) in scores.iter().enumerate() {
            for b in &scores[at + 1..] {
                // `a` has the earlier id, so it leads on a tie.
                let (alike, tied) = ((a.0 >= b.0) == (a.1 >= b.1), a.0 == b.0 || a.1 == b.1);
                for (agreed, all) in &mut pairs[..if tied { 1 } else { 2 }] {
                    (*agreed, *all) = (*agreed + u64::from(alike), *all + 1);
                }
            }
        }
        Ok(Self { by_max, by_minmax, pairs, mixed })
    }

    /// With each metric as a share of its greatest figure; 0 if that is 0.
    pub fn by_max(&self) -> &Ranking {
        &self.by_max
    }

    /// With each metric stretched from its least figure to its greatest; 1000 if they are equal.
    pub fn by_minmax(&self) -> &Ranking {
        &self.by_minmax
    }

    /// The floored permille of pairs that both rankings order alike; 1000 for a single config.
    pub fn concordance(&self) -> u64 {
        self.agreement(0).unwrap_or(1000)
    }

    /// The same without the pairs that either ranking ties; `None` if that leaves none.
    pub fn untied_concordance(&self) -> Option<u64> {
        self.agreement(1)
    }

    fn agreement(&self, at: usize) -> Option<u64> {
        let (alike, all) = self.pairs[at];
        (all > 0).then(|| Permille::floored(alike, all))
    }

    /// The conditions in which the regimes differ, if the comparison was forced.
    pub fn mixed_conditions(&self) -> &[String] {
        &self.mixed
    }
}
