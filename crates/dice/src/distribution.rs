use crate::exact::{Ways, Work, combine, gather, total};
use crate::{Count, Error, Fraction};
use dashu_int::{IBig, UBig, ops::Gcd};
use permille_math::quotient;

/// Whole-number outcomes, each with its exact chance. There is always at least one.
#[derive(Clone, Debug)]
pub struct Distribution {
    ways: Ways,
    total: UBig,
}

impl Distribution {
    pub(crate) fn new(ways: Ways) -> Self {
        Self { total: total(&ways), ways }
    }

    /// Outcomes with chances in proportion to their ways. `None` if there are no ways at all.
    pub fn from_ways(ways: impl IntoIterator<Item = (i64, Count)>) -> Option<Self> {
        let mut ways = gather(ways.into_iter().map(|(value, ways)| (value, UBig::from(ways))));
        let first = ways.first()?.1.clone();
        let common = ways.iter().fold(first, |common, way| common.gcd(&way.1));
        ways.iter_mut().for_each(|way| way.1 /= &common);
        Some(Self::new(ways))
    }

    /// Each number from `low` to `low + span`, equally likely.
    pub fn uniform(low: i32, span: u32) -> Self {
        Self::new((0..=span).map(|step| (i64::from(low) + i64::from(step), UBig::ONE)).collect())
    }

    /// How many of the `marked` cards are among `drawn` from a deck of `cards`. `None` if the
    /// deck has fewer than either.
    pub fn hypergeometric(cards: u32, marked: u32, drawn: u32) -> Option<Self> {
        let others = cards.checked_sub(marked)?;
        let ways = |got| Count::choose(marked, got) * &Count::choose(others, drawn - got);
        Self::from_ways((0..=marked.min(drawn)).map(|got| (got.into(), ways(got))))
    }

    /// The distribution of `rule` applied to the outcome.
    #[must_use]
    pub fn map(&self, rule: impl Fn(i64) -> i64) -> Self {
        Self::new(gather(self.ways.iter().map(|(value, ways)| (rule(*value), ways.clone()))))
    }

    /// The distribution of `rule` applied to this outcome and an independent one. It is refused
    /// if there are too many pairs.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn combine(&self, other: &Self, rule: impl Fn(i64, i64) -> i64) -> Result<Self, Error> {
        let ways = combine(&self.ways, &other.ways, rule, &mut Work::new());
        ways.map(Self::new).map_err(|refusal| refusal.at(0..0))
    }

    /// The least outcome.
    pub fn min(&self) -> i64 {
        self.ways[0].0
    }

    /// The greatest outcome.
    pub fn max(&self) -> i64 {
        self.ways[self.ways.len() - 1].0
    }

    /// The mean.
    pub fn mean(&self) -> Fraction {
        Fraction::from_big_parts(self.moment(1), self.total.clone())
    }

    /// The variance.
    pub fn variance(&self) -> Fraction {
        Fraction::from_big_parts(self.moment(2), self.total.clone()) - &self.mean().pow(2)
    }

    fn moment(&self, power: usize) -> IBig {
        self.ways.iter().map(|(value, ways)| IBig::from(*value).pow(power) * ways).sum()
    }

    /// The chance of exactly this outcome.
    pub fn chance(&self, outcome: i64) -> Fraction {
        let found = self.ways.binary_search_by_key(&outcome, |way| way.0);
        found.map_or(Fraction::ZERO, |at| {
            Fraction::from_big_parts(self.ways[at].1.clone(), self.total.clone())
        })
    }

    /// The chance of this outcome or a greater one.
    pub fn at_least(&self, outcome: i64) -> Fraction {
        let from = self.ways.partition_point(|way| way.0 < outcome);
        Fraction::from_big_parts(total(&self.ways[from..]), self.total.clone())
    }

    /// The chance that this outcome is above an independent one.
    pub fn beats(&self, other: &Self) -> Fraction {
        let (mut rivals, mut below) = (other.ways.iter().peekable(), UBig::ZERO);
        let wins = self.ways.iter().map(|(value, ways)| {
            while let Some(rival) = rivals.next_if(|rival| rival.0 < *value) {
                below += &rival.1;
            }
            ways * &below
        });
        Fraction::from_big_parts(wins.sum::<UBig>(), &self.total * &other.total)
    }

    /// The least outcome that at least this share of rolls do not pass: 500‰ gives the median.
    pub fn percentile(&self, share: permille_math::Permille) -> i64 {
        let (part, whole) = share.fraction();
        let (needed, mut passed) = ((&self.total * part + (whole - 1)) / whole, UBig::ZERO);
        let reached = self.ways.iter().find(|way| {
            passed += &way.1;
            passed >= needed
        });
        reached.map_or(self.max(), |way| way.0)
    }

    /// Each possible outcome, rising, with its ways out of [`total`](Self::total).
    pub fn ways(&self) -> impl ExactSizeIterator<Item = (i64, Count)> {
        self.ways.iter().map(|(value, ways)| (*value, Count::from(ways.clone())))
    }

    /// The ways of all outcomes together.
    pub fn total(&self) -> Count {
        Count::from(self.total.clone())
    }

    /// Each possible outcome, rising, with its chance as a float.
    pub fn chances(&self) -> impl ExactSizeIterator<Item = (i64, f64)> {
        self.ways.iter().map(|(value, ways)| (*value, quotient(ways, &self.total)))
    }
}

/// Equal chances, whatever the number of ways behind them.
impl PartialEq for Distribution {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.ways.iter().zip(&other.ways);
        self.ways.len() == other.ways.len()
            && pairs.all(|(a, b)| a.0 == b.0 && &a.1 * &other.total == &b.1 * &self.total)
    }
}
