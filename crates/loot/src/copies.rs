//! The wait for several copies of items.
//!
//! Let G be the generating function of one opening's counts of some items, and g its constant term.
//! All those items are still short after n openings with the chance Σ C(n, j) · g^(n − j) · a(j),
//! where a(j) adds up the coefficients of (G − g)^j that are short of every need. Inclusion and
//! exclusion over the items gives the chance that any is short.

use super::odds::Work;
use super::table::Amount;
use super::{Loot, Wait};
use itertools::Itertools;
use permille_config::Fault;
use permille_math::Fraction;
use std::collections::BTreeMap;

const MAX_ITEMS: usize = 10;
const MAX_TERMS: usize = 512;

/// The chance of each combination of counts in which every item is short.
type Counts = BTreeMap<Vec<u8>, Fraction>;
/// How many copies, and of which item.
type Need = (usize, usize);

fn product(a: &Counts, b: &Counts, needs: &[Need], work: &mut Work) -> Result<Counts, Fault> {
    let bits = a.values().chain(b.values()).map(Fraction::bits).max().unwrap_or(0);
    work.spend(2.0 * a.len() as f64 * b.len() as f64, bits + 64)?;
    let mut product = Counts::new();
    for ((first, one), (second, other)) in a.iter().cartesian_product(b) {
        let counts = first.iter().zip(second).map(|(x, y)| x + y).collect_vec();
        if counts.iter().zip(needs).all(|(&count, need)| usize::from(count) < need.0) {
            *product.entry(counts).or_default() += one * other;
        }
    }
    Ok(product)
}

/// The counts of an amount that leave its item short, if that item is needed.
fn short_of(amount: &Amount, needs: &[Need]) -> Option<Counts> {
    let (needed, _) = needs.iter().find(|need| need.1 == amount.item)?;
    let mut counts = Counts::new();
    for (count, chance) in amount.odds.iter().filter(|odds| odds.0 < *needed as u64) {
        let key = needs.iter().map(|need| if need.1 == amount.item { *count as u8 } else { 0 });
        *counts.entry(key.collect()).or_default() += chance.clone();
    }
    Some(counts)
}

fn add_share(sum: &mut Counts, part: &Counts, share: &Fraction) {
    for (counts, chance) in part.iter().filter(|_| !share.is_zero()) {
        *sum.entry(counts.clone()).or_default() += chance * share;
    }
}

impl Loot {
    fn counts(&self, needs: &[Need], work: &mut Work) -> Result<Counts, Fault> {
        let nothing = Counts::from([(vec![0; needs.len()], Fraction::ONE)]);
        let mut solved = vec![Counts::new(); self.amounts.len()];
        for &index in &self.tables.order {
            let table = &self.tables.tables[index];
            let all: u64 = table.weights.iter().map(|&weight| u64::from(weight)).sum();
            let mut draw = Counts::new();
            for (entry, &weight) in table.weights.iter().enumerate() {
                let own = match table.opens[entry] {
                    Some(inner) => solved[inner].clone(),
                    None => self.amounts[index][entry].iter().try_fold(
                        nothing.clone(),
                        |so_far, amount| match short_of(amount, needs) {
                            Some(counts) => product(&so_far, &counts, needs, work),
                            None => Ok(so_far),
                        },
                    )?,
                };
                work.spend(
                    2.0 * own.len() as f64,
                    own.values().map(Fraction::bits).max().unwrap_or(0) + 64,
                )?;
                add_share(&mut draw, &own, &Fraction::new(u64::from(weight), all));
            }
            let draws = if draw == nothing { 1 } else { table.rules.draws.get() };
            if draws > 1 && !table.rules.replacement {
                return Err(Fault::new("several copies of an item cannot be solved for a table that draws without replacement").with_help("name each item once"));
            }
            let opening = (1..draws)
                .try_fold(draw.clone(), |so_far, _| product(&so_far, &draw, needs, work))?;
            let drops = Fraction::from(table.rules.drop_permille);
            add_share(&mut solved[index], &opening, &drops);
            add_share(&mut solved[index], &nothing, &drops.complement());
        }
        Ok(solved.swap_remove(0))
    }

    pub(crate) fn collect_copies(&self, needs: &[Need], work: &mut Work) -> Result<Wait, Fault> {
        let too_large = || {
            Fault::new("this set has too many items and copies to solve exactly")
                .with_help("ask for fewer different items")
        };
        if needs.len() > MAX_ITEMS {
            return Err(too_large());
        }
        let mut terms = BTreeMap::<_, Fraction>::new();
        for short in needs.iter().copied().powerset().skip(1) {
            let mut some = self.counts(&short, work)?;
            let base = some.remove(&vec![0; short.len()]).unwrap_or_default();
            let sign = Fraction::from(if short.len() % 2 == 1 { 1 } else { -1 });
            let (mut power, mut order) = (Counts::from([(vec![0; short.len()], sign)]), 0);
            while !power.is_empty() {
                *terms.entry((base.clone(), order)).or_default() += power.values().cloned().sum();
                power = product(&power, &some, &short, work)?;
                order += 1;
            }
            if terms.len() > MAX_TERMS {
                return Err(too_large());
            }
        }
        work.spend(1.0, terms.iter().map(|((base, _), weight)| base.bits() + weight.bits()).sum())?;
        Ok(Wait::binomials(terms))
    }
}
