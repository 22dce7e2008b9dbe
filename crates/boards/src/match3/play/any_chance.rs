//! Luck of any type, behind a reference.

use permille_sim::rng::Chance;

/// The draws that the others are made of. [`Chance`] has generic methods, so it cannot be `dyn` itself.
pub(super) trait AnyChance {
    fn any_below(&mut self, n: u32) -> u32;
    fn any_below_u64(&mut self, n: u64) -> u64;
    fn any_odds(&mut self, hits: u32, out_of: u32) -> bool;
    fn any_weighted(&mut self, weights: &[u32]) -> Option<usize>;
}

impl<C: Chance> AnyChance for C {
    fn any_below(&mut self, n: u32) -> u32 {
        self.below(n)
    }

    fn any_below_u64(&mut self, n: u64) -> u64 {
        self.below_u64(n)
    }

    fn any_odds(&mut self, hits: u32, out_of: u32) -> bool {
        self.odds(hits, out_of)
    }

    fn any_weighted(&mut self, weights: &[u32]) -> Option<usize> {
        self.weighted(weights)
    }
}

impl Chance for &mut dyn AnyChance {
    fn below(&mut self, n: u32) -> u32 {
        (**self).any_below(n)
    }

    fn below_u64(&mut self, n: u64) -> u64 {
        (**self).any_below_u64(n)
    }

    fn odds(&mut self, hits: u32, out_of: u32) -> bool {
        (**self).any_odds(hits, out_of)
    }

    fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        (**self).any_weighted(weights)
    }
}
