//! Exact odds of an opening. All follow from the chance that it gives nothing from some set.

use super::table::Checked;
use super::{Loot, Tables, Wait};
use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use permille_math::Fraction;
use permille_math::work::{Effort, products};
use std::collections::BTreeMap;

const MAX_SET: usize = 100;
const MAX_TERMS: usize = 4096;
/// Passing over an entry, as a share of a step on fractions.
const PASSING: f64 = 0.02;

pub(crate) struct Work(f64);

impl Work {
    /// Pays for steps on fractions of this size, each with its reduction.
    pub(crate) fn spend(&mut self, steps: f64, bits: u64) -> Result<(), Fault> {
        self.0 -= 6.0 * products(steps, bits as f64, bits as f64);
        if self.0 < 0.0 {
            return Err(Fault::new("these tables are too large to solve exactly")
                .with_help("use fewer draws, fewer different weights or a smaller set"));
        }
        Ok(())
    }
}

/// The mean product and the mean sum of the drawn entries' values, when each is drawn at most once.
/// Entries with the same weight and value are alike, so only how many of each are gone matters.
fn without_replacement(
    table: &Checked,
    values: &[Fraction],
    work: &mut Work,
) -> Result<[Fraction; 2], Fault> {
    let kinds = table
        .weights
        .iter()
        .zip(values)
        .filter(|kind| *kind.0 > 0)
        .ordered()
        .dedup_with_count()
        .collect_vec();
    let (mut states, mut sum) = (
        BTreeMap::from([(vec![0_u16; kinds.len()], [Fraction::ONE, Fraction::ONE])]),
        Fraction::ZERO,
    );
    for _ in 0..table.rules.draws.get() {
        let bits = states
            .values()
            .flatten()
            .chain(values)
            .map(Fraction::bits)
            .max()
            .unwrap_or(0)
            .max(sum.bits() / 8);
        work.spend(
            states.len() as f64 * kinds.len() as f64 * (6.0 + kinds.len() as f64 / 10.0),
            bits + 64,
        )?;
        let mut next = BTreeMap::<_, [Fraction; 2]>::new();
        for (gone, [reached, product]) in states {
            let left = kinds.iter().zip(&gone).map(|((count, kind), &gone)| {
                (*count as u64 - u64::from(gone)) * u64::from(*kind.0)
            });
            let all: u64 = left.clone().sum();
            for (at, weight) in left.enumerate().filter(|kind| kind.1 > 0) {
                let (share, value, mut gone) =
                    (Fraction::new(weight, all), kinds[at].1.1, gone.clone());
                gone[at] += 1;
                sum += &reached * &share * value;
                let state = next.entry(gone).or_default();
                state[0] += &reached * &share;
                state[1] += &product * &share * value;
            }
        }
        states = next;
    }
    Ok([states.into_values().map(|[_, product]| product).sum(), sum])
}

impl Loot {
    /// If `missing`, the chance that an opening has none of the items; else their mean number.
    fn solve(&self, items: &[usize], missing: bool, work: &mut Work) -> Result<Fraction, Fault> {
        let (other, Tables { tables, order }) = (Fraction::from(i64::from(missing)), &self.tables);
        let mut solved = vec![Fraction::ZERO; tables.len()];
        for &at in order {
            let (table, rules) = (&tables[at], &tables[at].rules);
            let value = |entry: usize| {
                if let Some(inner) = table.opens[entry] {
                    return Some(solved[inner].clone()).filter(|value| *value != other);
                }
                let wanted =
                    self.amounts[at][entry].iter().filter(|amount| items.contains(&amount.item));
                let each = wanted.map(|amount| {
                    let weighed = |(count, chance): &(u64, Fraction)| {
                        chance
                            * &Fraction::from(if missing { u64::from(*count == 0) } else { *count })
                    };
                    amount.odds.iter().map(weighed).sum::<Fraction>()
                });
                each.reduce(|a, b| if missing { a * &b } else { a + &b })
            };
            // Most entries have nothing to do with these items, and need no arithmetic.
            let entries = table.weights.iter().enumerate();
            let involved =
                entries.filter_map(|(entry, &weight)| Some((value(entry)?, weight))).collect_vec();
            let bits = involved.iter().map(|entry| entry.0.bits()).max().unwrap_or(0);
            work.spend(involved.len() as f64 + table.opens.len() as f64 * PASSING, bits)?;
            let draws = rules.draws.u32();
            let [product, sum] = if involved.is_empty() {
                [other.clone(), other.clone()]
            } else if rules.replacement {
                let all: i64 = table.weights.iter().map(|&weight| i64::from(weight)).sum();
                let shifts = involved
                    .iter()
                    .map(|(value, weight)| (value - &other) * &i64::from(*weight).into());
                let one = shifts.sum::<Fraction>() / &all.into() + &other;
                work.spend(2.0, one.bits() * u64::from(draws))?;
                [one.pow(draws), one * &i64::from(draws).into()]
            } else {
                let values = (0..table.opens.len())
                    .map(|entry| value(entry).unwrap_or_else(|| other.clone()));
                work.spend(table.opens.len() as f64, bits)?;
                without_replacement(table, &values.collect_vec(), work)?
            };
            let drops = Fraction::from(rules.drop_permille);
            solved[at] =
                if missing { product * &drops + &drops.complement() } else { sum * &drops };
        }
        Ok(solved.swap_remove(0))
    }

    /// For each item, the chance that an opening has it, and the mean number that it has.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn odds(&self) -> Result<Vec<(Fraction, Fraction)>, Fault> {
        let mut work = Work(Effort::Full.work());
        let entries: usize = self.amounts.iter().map(Vec::len).sum();
        Work(work.0).spend(2.0 * PASSING * entries as f64 * self.items().len() as f64, 1)?;
        let one = |item| {
            Ok((
                self.solve(&[item], true, &mut work)?.complement(),
                self.solve(&[item], false, &mut work)?,
            ))
        };
        (0..self.items().len()).map(one).collect()
    }

    /// The openings until each of these items has dropped, by inclusion and exclusion. An item that
    /// is named several times is needed as often.
    ///
    /// # Errors
    /// If an item never drops, or the exact answer would take too much work.
    pub fn collect(&self, set: &[usize]) -> Result<Wait, Fault> {
        let mut work = Work(Effort::Full.work());
        permille_config::lists::count("", set.len(), 1..=MAX_SET)?;
        let needs = set.iter().copied().ordered().dedup_with_count().collect_vec();
        let set = needs.iter().map(|need| need.1).collect_vec();
        let too_large = || {
            Fault::new("this set is too large to solve exactly").with_help(
                "up to 12 items can be; more need one item an opening and few different chances",
            )
        };
        let mut chances = Vec::new();
        for &item in &set {
            chances.push(self.solve(&[item], true, &mut work)?.complement());
            if chances.last().is_some_and(Fraction::is_zero) {
                let name = self.items().get(item).map_or("an item", String::as_str);
                return Err(Fault::new(format_args!(
                    "`{name}` never drops, so the set is never complete"
                )));
            }
        }
        if needs.iter().any(|need| need.0 > 1) {
            return self.collect_copies(&needs, &mut work);
        }
        // For each chance of missing all of a subset: how many such subsets are odd, less even.
        let mut terms = BTreeMap::from([(Fraction::ONE, Fraction::from(-1))]);
        if self.tables.tables[0].most == 1
            && self.amounts.iter().flatten().all(|entry| entry.len() < 2)
        {
            // Items exclude each other, so chances add, and subsets with equal sums count as one.
            for chance in &chances {
                for (missed, weight) in terms.clone() {
                    *terms.entry(missed - chance).or_default() += Fraction::ZERO - &weight;
                }
                if terms.len() > MAX_TERMS {
                    return Err(too_large());
                }
            }
        } else if set.len() > MAX_TERMS.ilog2() as usize {
            return Err(too_large());
        } else {
            for subset in set.iter().copied().powerset().skip(1) {
                let sign = if subset.len() % 2 == 1 { 1 } else { -1 };
                *terms.entry(self.solve(&subset, true, &mut work)?).or_default() += sign.into();
            }
        }
        terms.remove(&Fraction::ONE);
        work.spend(1.0, terms.keys().map(Fraction::bits).sum())?;
        Ok(Wait::powers(terms))
    }
}
