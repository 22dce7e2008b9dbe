//! Budgets for exact answers.

/// How much work an exact answer may take before it is refused. It counts steps, not time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// About a tenth of a second, for an answer that is one of many.
    Quick,
    /// A few seconds.
    Full,
}

impl Effort {
    /// In units of about a nanosecond.
    pub fn work(self) -> f64 {
        match self {
            Self::Quick => 2e8,
            Self::Full => 6e9,
        }
    }
}

/// The work of `count` products of numbers with these many bits.
pub fn products(count: f64, first: f64, second: f64) -> f64 {
    count * (30.0 + (1.0 + first / 64.0) * (2.0 + second / 64.0))
}
