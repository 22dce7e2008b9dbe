use crate::NEVER;
use permille_math::Permille;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;

/// Counts of values, each rounded toward zero to three significant digits, so that its size is
/// bounded however many are added.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Histogram {
    /// The count in each bucket, as far as the last that has any.
    positive: Vec<u64>,
    negative: Vec<u64>,
    never: u64,
}

/// Sizes under 1000 have a bucket each, and every further power of ten has 900.
#[inline]
fn bucket(mut size: u64) -> usize {
    let mut powers = 0;
    while size >= 1000 {
        size /= 10;
        powers += 1;
    }
    900 * powers + size as usize
}

/// The least size in a bucket.
fn size(bucket: usize) -> u64 {
    let powers = bucket.saturating_sub(100) / 900;
    (bucket - 900 * powers) as u64 * 10_u64.pow(powers as u32)
}

impl Histogram {
    #[inline]
    pub(crate) fn add(&mut self, value: i64) {
        self.add_many(value, 1);
    }

    #[inline]
    fn add_many(&mut self, value: i64, count: u64) {
        if value == NEVER {
            self.never = self.never.saturating_add(count);
            return;
        }
        let counts = if value < 0 { &mut self.negative } else { &mut self.positive };
        let bucket = bucket(value.unsigned_abs());
        if bucket >= counts.len() {
            counts.resize(bucket + 1, 0);
        }
        counts[bucket] = counts[bucket].saturating_add(count);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.never = self.never.saturating_add(other.never);
        for (ours, theirs) in
            [(&mut self.positive, &other.positive), (&mut self.negative, &other.negative)]
        {
            ours.resize(ours.len().max(theirs.len()), 0);
            for (count, more) in ours.iter_mut().zip(theirs) {
                *count = count.saturating_add(*more);
            }
        }
    }

    /// Each value with its count, in rising order.
    pub fn iter(&self) -> impl Iterator<Item = (i64, u64)> {
        let is_used = |&(_, &count): &(usize, &u64)| count > 0;
        let negative = self
            .negative
            .iter()
            .enumerate()
            .rev()
            .filter(is_used)
            .map(|(bucket, &count)| (-(size(bucket) as i64), count));
        let positive = self
            .positive
            .iter()
            .enumerate()
            .filter(is_used)
            .map(|(bucket, &count)| (size(bucket) as i64, count));
        negative.chain(positive).chain((self.never > 0).then_some((NEVER, self.never)))
    }

    /// The same without the values that are [`NEVER`].
    #[must_use]
    pub fn if_reached(&self) -> Self {
        Self { never: 0, ..self.clone() }
    }

    /// The least value that at least this share do not exceed; `None` if there are no values, or it is [`NEVER`].
    pub fn percentile(&self, share: Permille) -> Option<i64> {
        percentile(&Vec::from_iter(self.iter()), share).filter(|&value| value != NEVER)
    }
}

/// The same, for values with their counts in rising order.
pub(crate) fn percentile(counts: &[(i64, u64)], share: Permille) -> Option<i64> {
    let (part, whole) = share.fraction();
    let needed =
        counts.iter().map(|&(_, count)| u128::from(count)).sum::<u128>() * u128::from(part);
    let mut seen = 0;
    counts.iter().find_map(|&(value, count)| {
        seen += u128::from(count) * u128::from(whole);
        (seen >= needed).then_some(value)
    })
}

impl std::fmt::Debug for Histogram {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Histogram").field(&BTreeMap::from_iter(self.iter())).finish()
    }
}

impl Serialize for Histogram {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BTreeMap::from_iter(self.iter()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Histogram {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut histogram = Self::default();
        for (value, count) in BTreeMap::<i64, u64>::deserialize(deserializer)? {
            if count > 0 {
                histogram.add_many(value, count);
            }
        }
        Ok(histogram)
    }
}

#[test]
fn values_keep_their_first_three_digits() {
    let sizes = (0..63)
        .flat_map(|bits| [(1_i64 << bits) - 1, 1 << bits])
        .chain((0..19).flat_map(|zeros| [10_i64.pow(zeros) - 1, 10_i64.pow(zeros)]));
    for value in sizes.flat_map(|size| [size, -size]).chain([i64::MIN, NEVER - 1]) {
        let unit = 10_i64.pow(value.unsigned_abs().checked_ilog10().unwrap_or(0).saturating_sub(2));
        let mut histogram = Histogram::default();
        histogram.add(value);
        assert_eq!(Vec::from_iter(histogram.iter()), [(value - value % unit, 1)]);
    }
}
