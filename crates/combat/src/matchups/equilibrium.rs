//! What a matrix of win rates says of the picks.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};
use itertools::Itertools;
use permille_config::{Fault, Within};
use permille_dice::{Count, Fraction};
use permille_math::{Permille, Ratio, gcd};
use std::collections::BTreeMap;

/// Twice the finest part of a rate, so that the mean of two is whole.
const PARTS: i64 = 2_000_000_000;

/// Each pick's chance against each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matchups {
    /// Out of `PARTS`. Each and its mirror add up to that.
    wins: Vec<Vec<i64>>,
}

impl Matchups {
    /// From the rate of each row against each column. Where a rate and its mirror do not add up to 1000, as when one
    /// side strikes first, the two sides are averaged.
    ///
    /// # Errors
    /// If the matrix is not square, with 2 to 100 rows.
    pub fn new(rows: &[Vec<Permille>]) -> Result<Self, Fault> {
        permille_config::lists::count("", rows.len(), 2..=100)?;
        for (at, row) in rows.iter().enumerate() {
            permille_config::lists::count("", row.len(), rows.len()..=rows.len()).within(at)?;
        }
        let half = |rate: Permille| {
            i64::from(rate.fraction().0) * (PARTS / 2) / i64::from(rate.fraction().1)
        };
        let row = |one: usize| {
            (0..rows.len())
                .map(|other| PARTS / 2 + half(rows[one][other]) - half(rows[other][one]))
                .collect()
        };
        Ok(Self { wins: (0..rows.len()).map(row).collect() })
    }

    /// How many picks there are.
    pub fn picks(&self) -> usize {
        self.wins.len()
    }

    /// One pick's chance against another.
    pub fn rate(&self, one: usize, other: usize) -> Ratio {
        Ratio::new(self.wins[one][other].into(), PARTS.into()).unwrap_or_default()
    }

    /// A pick's mean chance against the others.
    pub fn mean(&self, pick: usize) -> f64 {
        (self.wins[pick].iter().sum::<i64>() - PARTS / 2) as f64
            / (PARTS * (self.picks() as i64 - 1)) as f64
    }

    /// The most one-sided pair, with its winner first.
    pub fn worst_pair(&self) -> (usize, usize) {
        let pairs = (0..self.picks())
            .cartesian_product(0..self.picks())
            .filter(|(one, other)| one != other);
        pairs.min_by_key(|&(one, other)| -self.wins[one][other]).unwrap_or((0, 1))
    }

    /// A pick that does at least as well as this one against everyone, and better against someone.
    pub fn dominated_by(&self, pick: usize) -> Option<usize> {
        self.wins.iter().position(|row| {
            *row != self.wins[pick]
                && row.iter().zip(&self.wins[pick]).all(|(other, own)| other >= own)
        })
    }

    /// A pick's chance against players who pick in these shares.
    pub fn against(&self, pick: usize, shares: &[Fraction]) -> Fraction {
        shares.iter().enumerate().map(|(other, share)| share * &self.rate(pick, other).into()).sum()
    }

    /// Shares of play that no pick beats more than half the time. Where there are many such, picks that are as good
    /// as each other get equal shares, so far as that opens no way to beat them.
    pub fn equilibrium(&self) -> Vec<Fraction> {
        let (corner, half) = (self.corner(), Fraction::new(1_u64, 2_u64));
        let rates = (0..self.picks()).map(|pick| self.against(pick, &corner)).collect_vec();
        let even =
            self.spread(&corner, &rates.iter().positions(|rate| *rate == half).collect_vec());
        // The best picks do no better against `even`, but another may, so go only as far toward it as holds.
        let room = rates.iter().enumerate().filter_map(|(pick, before)| {
            let after = self.against(pick, &even);
            (after > half).then(|| (&half - before) / &(after - before))
        });
        let step = room.min().unwrap_or(Fraction::ONE);
        corner.iter().zip(&even).map(|(from, to)| (to - from) * &step + from).collect()
    }

    /// Averages shares within groups of the `best` picks that have the same total against each group.
    fn spread(&self, shares: &[Fraction], best: &[usize]) -> Vec<Fraction> {
        let mut groups = vec![best.to_vec()];
        loop {
            let totals = |pick: usize| {
                groups
                    .iter()
                    .map(|group| group.iter().map(|&other| self.wins[pick][other]).sum::<i64>())
                    .collect_vec()
            };
            let split = |group: &Vec<usize>| {
                let mut parts = BTreeMap::<_, Vec<_>>::new();
                group.iter().for_each(|&pick| parts.entry(totals(pick)).or_default().push(pick));
                parts.into_values()
            };
            let finer = groups.iter().flat_map(split).collect_vec();
            if finer.len() == groups.len() {
                break;
            }
            groups = finer;
        }
        let mut even = shares.to_vec();
        for group in groups {
            let mean = group.iter().map(|&pick| shares[pick].clone()).sum::<Fraction>()
                / &Fraction::from(group.len() as u64);
            group.iter().for_each(|&pick| even[pick] = mean.clone());
        }
        even
    }

    /// One equilibrium, by the simplex method on whole numbers, in which each pivot divides exactly by the one before.
    fn corner(&self) -> Vec<Fraction> {
        let size = self.picks();
        let unit = self.wins.iter().flatten().fold(0, |unit, &wins| gcd(unit, wins as u128)) as i64;
        // The most y with (wins + 1) y ≤ 1. The last column is the bounds, and the last row the objective.
        let mut table = self
            .wins
            .iter()
            .map(|row| {
                row.iter().map(|wins| IBig::from(wins / unit + 1)).chain([IBig::ONE]).collect_vec()
            })
            .collect_vec();
        table.push(std::iter::repeat_n(IBig::NEG_ONE, size).chain([IBig::ZERO]).collect());
        let (mut outside, mut inside) = (Vec::from_iter(0..size), Vec::from_iter(size..2 * size));
        let (mut divisor, mut has_stalled) = (IBig::ONE, false);
        loop {
            let gainful = (0..size).filter(|&column| table[size][column] < IBig::ZERO);
            // Bland's rule is slower, but cannot go round in circles among ties.
            let entering = if has_stalled {
                gainful.min_by_key(|&column| outside[column])
            } else {
                gainful.min_by_key(|&column| &table[size][column])
            };
            let Some(column) = entering else { break };
            let tighter = |&a: &usize, &b: &usize| {
                (&table[a][size] * &table[b][column])
                    .cmp(&(&table[b][size] * &table[a][column]))
                    .then(inside[a].cmp(&inside[b]))
            };
            let row = (0..size)
                .filter(|&row| table[row][column] > IBig::ZERO)
                .min_by(tighter)
                .expect("every payoff is above 0, so y is bounded");
            let leading = table[row].clone();
            has_stalled = leading[size].is_zero();
            for (_, other) in table.iter_mut().enumerate().filter(|(at, _)| *at != row) {
                let factor = other[column].clone();
                other.iter_mut().zip(&leading).for_each(|(cell, lead)| {
                    *cell = (&*cell * &leading[column] - &factor * lead) / &divisor
                });
                other[column] = -factor;
            }
            table[row][column] = std::mem::replace(&mut divisor, leading[column].clone());
            std::mem::swap(&mut outside[column], &mut inside[row]);
        }
        let total = count(table[size][size].clone().unsigned_abs());
        let share = |pick: usize| {
            inside.iter().position(|&own| own == pick).map_or(Fraction::ZERO, |row| {
                Fraction::new(count(table[row][size].clone().unsigned_abs()), total.clone())
            })
        };
        (0..size).map(share).collect()
    }

    /// The shares if players only lean toward what wins: a pick that wins `softness` more is e times as common.
    /// This is the logit quantal response equilibrium. A softness under 10‰ counts as 10‰.
    pub fn smoothed(&self, softness: Permille) -> Vec<f64> {
        let softness = softness.share().to_f64().max(0.01);
        let edges = self
            .wins
            .iter()
            .map(|row| {
                row.iter().map(|&wins| (wins as f64 / PARTS as f64 - 0.5) / softness).collect_vec()
            })
            .collect_vec();
        // Mirror descent, whose steps must be this small not to spiral out round a cycle of counters.
        let step =
            1.0 / (1.0 + edges.iter().flatten().fold(0.0_f64, |most, edge| most.max(edge * edge)));
        let (mut logits, mut shares) =
            (vec![0.0; self.picks()], vec![1.0 / self.picks() as f64; self.picks()]);
        for _ in 0..(30.0 / step) as u32 {
            for (logit, row) in logits.iter_mut().zip(&edges) {
                *logit += step
                    * (row.iter().zip(&shares).map(|(edge, share)| edge * share).sum::<f64>()
                        - *logit);
            }
            shares.iter_mut().zip(&logits).for_each(|(share, &logit)| *share = libm::exp(logit));
            let total: f64 = shares.iter().sum();
            shares.iter_mut().for_each(|share| *share /= total);
        }
        shares
    }
}

fn count(number: UBig) -> Count {
    number
        .to_be_bytes()
        .iter()
        .fold(Count::ZERO, |count, &byte| count * &256.into() + &u64::from(byte).into())
}
