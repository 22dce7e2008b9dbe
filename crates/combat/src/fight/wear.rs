//! How many hits it takes to fell a defender.

use super::race::{afford, over_one_total};
use super::{Effort, Swing};
use permille_config::Fault;
use permille_dice::{Count, Distribution, Fraction};
use permille_math::work::products;
use std::cell::OnceCell;

/// One attacker's hits on one defender. Making it is quick, and checks that the rest is affordable.
pub(super) struct Wear {
    /// The damage of a swing that lands.
    pub(super) damage: Distribution,
    /// That of one which also hurts, up to the hit points.
    felt: Distribution,
    hp: i64,
    standing: OnceCell<Vec<Count>>,
}

impl Wear {
    /// `None` if no hit ever hurts.
    pub(super) fn new(swing: &Swing<'_>, effort: Effort) -> Result<Option<Self>, Fault> {
        afford(swing.cost(), effort)?;
        let (damage, hp) = (swing.on_hit()?, swing.hp());
        let felt = damage.ways().filter(|way| way.0 > 0).map(|(value, ways)| (value.min(hp), ways));
        let Some(felt) = Distribution::from_ways(felt).filter(|_| swing.odds(1)[0].0 > 0) else {
            return Ok(None);
        };
        let wear = Self { damage, felt, hp, standing: OnceCell::new() };
        let (hits, each) = (wear.most_hits() as f64, (wear.felt.total().bits() - 1) as f64 + 0.5);
        let spread = wear.felt.max() - wear.felt.min();
        let width = (hp as f64 / 2.0).min((hits - 1.0) * spread as f64 / 2.0) + 1.0;
        let (faces, bits) = (wear.felt.ways().len() as f64, hits * each / 2.0);
        afford(products(hits * (width * faces + 8.0), bits, each), effort)?;
        afford(products(hits, bits, bits) + 50.0 * width * hits * each / 8.0, effort)?;
        Ok(Some(wear))
    }

    pub(super) fn most_hits(&self) -> usize {
        ((self.hp + self.felt.min() - 1) / self.felt.min()) as usize
    }

    /// The ways that the most hits can fall.
    pub(super) fn whole(&self) -> Count {
        self.felt.total().pow(self.most_hits() as u32)
    }

    /// The ways that the defender stands after each number of hits, out of [`whole`](Self::whole).
    pub(super) fn standing(&self) -> &[Count] {
        self.standing.get_or_init(|| self.count_standing())
    }

    /// The mean number of its swings that fell the defender.
    pub(super) fn mean_swings(&self, swing: &Swing<'_>) -> Fraction {
        let hits = Fraction::new(self.standing().iter().cloned().sum::<Count>(), self.whole());
        hits / &(swing.hit_probability() * &self.damage.at_least(1))
    }

    fn count_standing(&self) -> Vec<Count> {
        let (least, total) = (self.felt.min(), self.felt.total());
        let spread = (self.felt.max() - least) as usize;
        let faces: Vec<_> = self
            .felt
            .ways()
            .map(|(value, ways)| ((value - least) as usize, ways.limbs()))
            .collect();
        // The ways of each total of damage, counted from the least that so many hits can do. They
        // lie end to end as limbs, since making a number for each product took most of the time.
        let (mut taken, mut length, mut bound) = (vec![1], 1, Count::ONE);
        let mut standing = vec![Count::ONE];
        for hit in 1..=self.most_hits() as i64 {
            bound = bound * &total;
            let room = ((self.hp - hit * least).max(0) as usize).min(taken.len() / length + spread);
            let longer = bound.bits().div_ceil(64) as usize;
            let mut next = vec![0; room * longer];
            for (extra, ways) in &faces {
                for (cell, before) in next.chunks_mut(longer).skip(*extra).zip(taken.chunks(length))
                {
                    ways.iter()
                        .zip(0..)
                        .for_each(|(&limb, place)| add_product(&mut cell[place..], before, limb));
                }
            }
            let mut sum = vec![0; longer];
            next.chunks(longer).for_each(|cell| add_product(&mut sum, cell, 1));
            standing.push(Count::from_limbs(&sum));
            (taken, length) = (next, longer);
        }
        over_one_total(standing, &total)
    }
}

/// Adds `number · factor` to a sum that has room for it.
fn add_product(sum: &mut [u64], number: &[u64], factor: u64) {
    let (low, high) = sum.split_at_mut(number.len().min(sum.len()));
    let mut carry = 0;
    for (limb, &other) in low.iter_mut().zip(number) {
        (*limb, carry) = other.carrying_mul_add(factor, *limb, carry);
    }
    for limb in high {
        let overflowed;
        (*limb, overflowed) = limb.overflowing_add(carry);
        carry = overflowed.into();
    }
}
