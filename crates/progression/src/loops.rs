//! Loops of actions that make something from nothing.

use crate::Progression;
use crate::rules::{Action, Prize, Reward, Rules};
use itertools::Itertools;

const TINY: f64 = 1e-9;
const MAX_PIVOTS: usize = 5000;

impl Rules {
    /// Adds a reward's mean amounts. A banner counts for nothing, since its chance is not steady.
    fn add_mean(&self, net: &mut [f64], reward: &Reward, share: f64, values: &[i64]) {
        for (prize, cell) in reward {
            let amount = share * cell.mean(values);
            match *prize {
                Prize::Resource(resource) => net[resource] += amount,
                Prize::Loot(table) => {
                    for (resource, net) in net.iter_mut().enumerate() {
                        let given = |table: usize, entry: usize| {
                            let own = self.entries[table][entry]
                                .iter()
                                .find(|own| own.0 == Prize::Resource(resource));
                            own.map_or(0.0, |(_, cell)| cell.mean(values))
                        };
                        *net += amount * self.loot.means(&given)[table];
                    }
                }
                Prize::Banner(_) => {}
            }
        }
    }

    fn mean_effect(&self, action: &Action, values: &[i64]) -> Vec<f64> {
        let (mut net, chance) = (
            vec![0.0; self.resources.len()],
            action.chance.as_ref().map_or(1.0, |chance| chance.mean(values)),
        );
        action.costs.iter().for_each(|(resource, cost)| net[*resource] -= cost.mean(values));
        self.add_mean(&mut net, &action.gives, chance, values);
        self.add_mean(&mut net, &action.otherwise, 1.0 - chance, values);
        net
    }
}

impl Progression {
    /// Some actions that, taken in the right proportions at the starting values, on average gain a resource and
    /// lose none. Only actions that have a cost and no timer or daily limit count. It gives their names, and
    /// those of the resources gained.
    pub fn free_loop(&self) -> Option<(Vec<&str>, Vec<&str>)> {
        let (rules, start) = (&*self.0, self.new_player());
        let is_repeatable = |action: &&Action| {
            !action.costs.is_empty()
                && action.price == 0
                && action.per_day == u32::MAX
                && action.cooldown + action.takes == 0
        };
        let actions = rules.actions.iter().filter(is_repeatable).collect_vec();
        let effects =
            actions.iter().map(|action| rules.mean_effect(action, &start.values)).collect_vec();
        // Each resource in its own units, so that gold does not drown gems.
        let row = |resource: usize| {
            let scale = effects.iter().map(|net| net[resource].abs()).fold(TINY, f64::max);
            effects.iter().map(|net| net[resource] / scale).collect_vec()
        };
        let gains = (0..rules.resources.len()).map(row).collect_vec();
        let shares = best_mix(&gains, actions.len());
        let gained = gains.iter().positions(|row| {
            row.iter().zip(&shares).map(|(gain, share)| gain * share).sum::<f64>() > 1e3 * TINY
        });
        let gained = gained.map(|resource| rules.resources[resource].name.as_str()).collect_vec();
        let used = actions
            .iter()
            .zip(&shares)
            .filter(|(_, share)| **share > TINY)
            .map(|(action, _)| action.name.as_str());
        (!gained.is_empty()).then(|| (used.collect(), gained))
    }
}

/// Shares that add up to at most 1, lose on no row, and gain most in all. It is the simplex method with
/// Bland's rule, on a condensed tableau whose last column is the bounds and last row the objective.
fn best_mix(gains: &[Vec<f64>], count: usize) -> Vec<f64> {
    let mut table = gains
        .iter()
        .map(|row| row.iter().map(|gain| -gain).chain([0.0]).collect_vec())
        .collect_vec();
    let objective = (0..=count).map(|column| table.iter().map(|row| row[column]).sum()).collect();
    table.extend([vec![1.0; count + 1], objective]);
    let rows = table.len() - 1;
    let (mut outside, mut inside) = (Vec::from_iter(0..count), Vec::from_iter(count..count + rows));
    for _ in 0..MAX_PIVOTS {
        let Some(column) = (0..count)
            .filter(|&column| table[rows][column] < -TINY)
            .min_by_key(|&column| outside[column])
        else {
            break;
        };
        let ratio = |row: usize| table[row][count].max(0.0) / table[row][column];
        let Some(row) = (0..rows)
            .filter(|&row| table[row][column] > TINY)
            .min_by(|&a, &b| ratio(a).total_cmp(&ratio(b)).then(inside[a].cmp(&inside[b])))
        else {
            break;
        };
        let pivot = std::mem::replace(&mut table[row][column], 1.0);
        table[row].iter_mut().for_each(|cell| *cell /= pivot);
        let leading = table[row].clone();
        for (_, other) in table.iter_mut().enumerate().filter(|(at, _)| *at != row) {
            let factor = std::mem::take(&mut other[column]);
            other.iter_mut().zip(&leading).for_each(|(cell, lead)| *cell -= factor * lead);
        }
        std::mem::swap(&mut outside[column], &mut inside[row]);
    }
    (0..count)
        .map(|action| {
            inside.iter().position(|&own| own == action).map_or(0.0, |row| table[row][count])
        })
        .collect()
}
