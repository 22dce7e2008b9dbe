use permille_math::{Count, Fraction};

/// Tails are kept to this many binary places, since an exact one may have millions of digits.
pub(crate) const PLACES: u32 = 320;
/// Far above any rounding, and far below any difference that is not a tie.
const SLACK: u32 = 128;

/// The number of tries until something has happened, which it does in the end.
#[derive(Clone, Debug)]
pub struct Wait {
    mean: Fraction,
    tail: Tail,
    is_exact: bool,
}

#[derive(Clone, Debug)]
enum Tail {
    /// The chance to be still waiting after each number of tries, up to a certain one.
    Listed(Vec<Count>),
    /// The same with rounding of either sign, and whether the list ends where the wait must.
    Rounded(Vec<Count>, bool),
    /// That chance after n tries is the sum of weight · base^n, added or taken away.
    Powers(Vec<(bool, Count, Count)>),
    /// Or the sum of these.
    Binomials(Vec<Binomial>),
}

/// The term weight · C(n, order) · base^(n − order).
#[derive(Clone, Debug)]
struct Binomial {
    weight: Fraction,
    order: u32,
    /// To twice the usual places, since the binomial coefficient magnifies its rounding.
    base: Count,
}

impl Binomial {
    /// Its size, to the usual places.
    fn after(&self, tries: u64) -> Count {
        let Some(rest) = tries.checked_sub(self.order.into()) else { return Count::ZERO };
        let (mut top, mut bottom) = self.weight.parts();
        for step in 1..=u64::from(self.order) {
            top = top * &(rest + step).into();
            bottom = bottom * &step.into();
        }
        (top * &power(&self.base, rest, 2 * PLACES)).over(&bottom) >> PLACES
    }
}

/// A power of a number that is kept to so many binary places.
fn power(base: &Count, exponent: u64, places: u32) -> Count {
    (0..u64::BITS - exponent.leading_zeros()).rev().fold(
        Fraction::ONE.scaled(places),
        |power, bit| {
            let square = (&power * &power) >> places;
            if exponent >> bit & 1 == 1 { (square * base) >> places } else { square }
        },
    )
}

impl Wait {
    pub(crate) fn listed(mean: Fraction, waiting: Vec<Count>) -> Self {
        Self { mean, is_exact: true, tail: Tail::Listed(waiting) }
    }

    pub(crate) fn rounded(mean: Fraction, waiting: Vec<Count>, is_bounded: bool) -> Self {
        Self { mean, is_exact: true, tail: Tail::Rounded(waiting, is_bounded) }
    }

    /// From each base below 1 with its whole weight.
    pub(crate) fn powers(terms: impl IntoIterator<Item = (Fraction, Fraction)>) -> Self {
        let (mut mean, mut powers) = (Fraction::ZERO, Vec::new());
        for (base, weight) in terms {
            mean += &weight / &base.complement();
            powers.push((weight > Fraction::ZERO, weight.parts().0, base.scaled(PLACES)));
        }
        Self { mean, is_exact: true, tail: Tail::Powers(powers) }
    }

    /// From the weight of each base below 1 and order.
    pub(crate) fn binomials(terms: impl IntoIterator<Item = ((Fraction, u32), Fraction)>) -> Self {
        let (mut mean, mut binomials) = (Fraction::ZERO, Vec::new());
        for ((base, order), weight) in terms {
            mean += &weight / &base.complement().pow(order + 1);
            binomials.push(Binomial { weight, order, base: base.scaled(2 * PLACES) });
        }
        Self { mean, is_exact: true, tail: Tail::Binomials(binomials) }
    }

    /// A bounded wait whose mean is the sum of its tail.
    pub(crate) fn summed(waiting: Vec<Count>) -> Self {
        let mean =
            Fraction::new(waiting.iter().cloned().sum::<Count>(), Fraction::ONE.scaled(PLACES));
        Self { mean, is_exact: false, tail: Tail::Rounded(waiting, true) }
    }

    /// Whether the mean is exact. With a spark it is within 10^−40.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The mean.
    pub fn mean(&self) -> &Fraction {
        &self.mean
    }

    fn waiting(&self, tries: u64) -> Count {
        let mut sums = [Count::ZERO, Count::ZERO];
        match &self.tail {
            Tail::Listed(waiting) | Tail::Rounded(waiting, _) => {
                return usize::try_from(tries)
                    .ok()
                    .and_then(|at| waiting.get(at))
                    .cloned()
                    .unwrap_or_default();
            }
            Tail::Powers(powers) => {
                for (added, weight, base) in powers {
                    sums[usize::from(*added)] += power(base, tries, PLACES) * weight;
                }
            }
            Tail::Binomials(terms) => {
                for term in terms {
                    sums[usize::from(term.weight > Fraction::ZERO)] += term.after(tries);
                }
            }
        }
        if sums[1] > sums[0] { &sums[1] - &sums[0] } else { Count::ZERO }
    }

    /// The chance of having had nothing after this many tries, to within 10^−40.
    pub fn still_waiting(&self, tries: u64) -> f64 {
        Fraction::new(self.waiting(tries) >> SLACK, Fraction::ONE.scaled(PLACES - SLACK)).to_f64()
    }

    /// The fewest tries that are enough for this share of players; `None` if no number up to
    /// 2^53 is.
    pub fn percentile(&self, share: permille_math::Permille) -> Option<u64> {
        if let (Tail::Rounded(waiting, true), true) =
            (&self.tail, share == permille_math::Permille::ALL)
        {
            return Some(waiting.len() as u64);
        }
        let endless = match &self.tail {
            Tail::Listed(_) => false,
            Tail::Rounded(..) => true,
            Tail::Powers(powers) => powers.iter().any(|power| !power.2.is_zero()),
            Tail::Binomials(terms) => terms.iter().any(|term| !term.base.is_zero()),
        };
        let unlucky = Fraction::from(share).complement();
        let slack = if endless {
            Fraction::ONE.scaled(PLACES - SLACK)
        } else {
            Count::from(u64::from(!unlucky.is_zero()))
        };
        let allowed = unlucky.scaled(PLACES) + &slack;
        let enough =
            |tries: &u64| self.waiting(*tries) <= allowed && !(endless && unlucky.is_zero());
        let mut high = (0..=53).map(|bits| 1 << bits).find(enough)?;
        let mut low = high / 2;
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            if enough(&middle) { high = middle } else { low = middle }
        }
        Some(high)
    }
}
