//! Exact duels. How many hits a fighter needs does not depend on when they land, so a duel is a
//! race between two counts of hits, which is far smaller than all pairs of hit points.

use super::{Effort, Swing};
use crate::check::products;
use permille_config::Fault;
use permille_dice::{Count, Distribution, Fraction};

/// How a fight between two ends.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Each fighter's chance to win. Both are 0 if neither can hurt the other.
    pub wins: [Fraction; 2],
    /// The mean number of rounds begun; `None` if the fight never ends.
    pub rounds: Option<Fraction>,
}

fn afford(cost: f64, effort: Effort) -> Result<(), Fault> {
    if cost > effort.work() {
        return Err(Fault::new("this fight is too long to solve exactly")
            .with_help("lower the hit points, or measure it with the kind `simulate`"));
    }
    Ok(())
}

/// One fighter's side of the race. Here a hit is a swing that does damage.
struct Runner {
    /// The ways to hit after each run of misses, out of `tries`. The last goes on for ever.
    hits: Vec<Count>,
    tries: Count,
    /// The ways that the defender still stands after each number of hits, out of the first.
    standing: Vec<Count>,
    /// The most swings that it can need, if streak breaking bounds them.
    horizon: Option<usize>,
}

impl Runner {
    fn new(swing: &Swing<'_>, effort: Effort) -> Result<Self, Fault> {
        let Some((damage, standing)) = wear(swing, effort)? else {
            return Ok(Self {
                hits: vec![Count::ZERO],
                tries: Count::ONE,
                standing: vec![Count::ONE; 2],
                horizon: None,
            });
        };
        if !swing.has_streak() {
            let (hits, tries) = (swing.hit_probability() * &damage.at_least(1)).parts();
            return Ok(Self { hits: vec![hits], tries, standing, horizon: None });
        }
        if damage.min() == 0 {
            return Err(Fault::new("with streak breaking, exact odds need every hit to do damage")
                .with_help("measure this fight with the kind `simulate`"));
        }
        let tries = swing.odds(0)[0].1;
        let rising = (0..).map(|misses| swing.odds(misses)[0].0).take_while(|&hits| hits < tries);
        let hits: Vec<Count> = rising.chain([tries]).map(|hits| u64::from(hits).into()).collect();
        let horizon = Some(hits.len() * (standing.len() - 1));
        Ok(Self { hits, tries: u64::from(tries).into(), standing, horizon })
    }

    /// The ways that the defender stands after each number of swings t, out of
    /// `standing[0] · tries^t`.
    fn by_swing(&self, swings: usize, effort: Effort) -> Result<Vec<Count>, Fault> {
        let (needed, runs) = (self.standing.len() - 1, self.hits.len());
        let bits = swings as f64 * self.tries.bits() as f64 / 2.0;
        let cells = swings as f64 * needed as f64;
        afford(
            products(3.0 * cells * runs as f64, bits, 0.0)
                + products(cells, bits, self.standing[0].bits() as f64),
            effort,
        )?;
        let mut ways = vec![vec![Count::ZERO; runs]; needed];
        ways[0][0] = Count::ONE;
        let step = |_| {
            let rows = ways.iter().zip(&self.standing);
            let alive =
                rows.map(|(row, standing)| row.iter().cloned().sum::<Count>() * standing).sum();
            let mut next = vec![vec![Count::ZERO; runs]; needed + 1];
            for (landed, row) in ways.iter().enumerate() {
                for (run, (ways, hits)) in row.iter().zip(&self.hits).enumerate() {
                    next[landed + 1][0] += ways * hits;
                    next[landed][(run + 1).min(runs - 1)] += ways * &(&self.tries - hits);
                }
            }
            next.pop();
            ways = next;
            alive
        };
        Ok((0..=swings).map(step).collect())
    }
}

/// A hit's damage, and the ways that the defender stands after each number of those that hurt.
/// `None` if none ever does.
fn wear(swing: &Swing<'_>, effort: Effort) -> Result<Option<(Distribution, Vec<Count>)>, Fault> {
    afford(swing.cost(), effort)?;
    let (damage, hp) = (swing.on_hit()?, swing.defender.hp());
    let felt = damage.ways().filter(|way| way.0 > 0).map(|(value, ways)| (value.min(hp), ways));
    let felt = Distribution::from_ways(felt).filter(|_| swing.odds(1)[0].0 > 0);
    felt.map(|felt| Ok((damage, standing(&felt, hp, effort)?))).transpose()
}

fn standing(damage: &Distribution, hp: i64, effort: Effort) -> Result<Vec<Count>, Fault> {
    let (least, total) = (damage.min(), damage.total());
    let (most_hits, spread) = ((hp + least - 1) / least, damage.max() - least);
    let faces: Vec<_> =
        damage.ways().map(|(value, ways)| ((value - least) as usize, ways)).collect();
    let (hits, each) = (most_hits as f64, (total.bits() - 1) as f64 + 0.5);
    let width = (hp as f64 / 2.0).min((hits - 1.0) * spread as f64 / 2.0) + 1.0;
    afford(products(hits * (width * faces.len() as f64 + 8.0), hits * each / 2.0, each), effort)?;
    afford(
        products(hits, hits * each / 2.0, hits * each / 2.0) + 50.0 * width * hits * each / 8.0,
        effort,
    )?;
    // The ways of each total of damage, counted from the least that so many hits can do.
    let (mut taken, mut standing) = (vec![Count::ONE], vec![Count::ONE]);
    for hit in 1..=most_hits {
        let room = (hp - hit * least).clamp(0, taken.len() as i64 + spread) as usize;
        let mut next = vec![Count::ZERO; room];
        for (extra, ways) in &faces {
            next.iter_mut()
                .skip(*extra)
                .zip(&taken)
                .for_each(|(cell, before)| *cell += before * ways);
        }
        standing.push(next.iter().cloned().sum());
        taken = next;
    }
    Ok(over_one_total(standing, &total))
}

/// Multiplies each count by `step` once for each count after it.
fn over_one_total(mut counts: Vec<Count>, step: &Count) -> Vec<Count> {
    let mut scale = Count::ONE;
    for count in counts.iter_mut().rev() {
        *count = &*count * &scale;
        scale = scale * step;
    }
    counts
}

pub(super) fn swings_to_kill(swing: &Swing<'_>, effort: Effort) -> Result<Option<Fraction>, Fault> {
    Ok(wear(swing, effort)?.map(|(damage, standing)| {
        let hits = Fraction::new(standing.iter().cloned().sum::<Count>(), standing[0].clone());
        hits / &(swing.hit_probability() * &damage.at_least(1))
    }))
}

/// The odds when the first swing leads each round.
pub(super) fn odds(swings: [Swing<'_>; 2], effort: Effort) -> Result<Odds, Fault> {
    let (a, b) = (Runner::new(&swings[0], effort)?, Runner::new(&swings[1], effort)?);
    let (win, rounds) = match a.horizon.into_iter().chain(b.horizon).min() {
        Some(horizon) => by_rounds(&a, &b, horizon, effort)?,
        None if a.hits[0].is_zero() && b.hits[0].is_zero() => {
            return Ok(Odds { wins: [Fraction::ZERO, Fraction::ZERO], rounds: None });
        }
        None => by_hits(&a, &b, effort)?,
    };
    Ok(Odds { wins: [win.clone(), win.complement()], rounds: Some(rounds) })
}

/// With steady chances, rounds in which both miss change nothing and can be summed away.
fn by_hits(a: &Runner, b: &Runner, effort: Effort) -> Result<(Fraction, Fraction), Fault> {
    let (a_hits, b_hits) = (&a.hits[0], &b.hits[0]);
    let (only_a, only_b) = (a_hits * &(&b.tries - b_hits), (&a.tries - a_hits) * b_hits);
    let eventful = a_hits * b_hits + &only_a + &only_b;
    let both = a_hits * b_hits * &eventful;
    let (rows, columns) = (a.standing.len() - 1, b.standing.len() - 1);
    let (each, cells) = (eventful.bits() as f64, rows as f64 * columns as f64);
    let (reach, wide) = (
        (rows + columns) as f64 * each / 2.0,
        b.standing[0].bits() as f64 + columns as f64 * each / 2.0,
    );
    let last =
        products(2.0 * (rows + columns) as f64, reach + wide, a.standing[0].bits() as f64 + reach);
    afford(products(cells, reach, wide + 3.0 * each + 400.0) + last, effort)?;

    let a_stands = over_one_total(b.standing[..columns].to_vec(), &eventful);
    // The ways to begin a round with i and j hits landed, out of eventful^(i + j), row by row.
    let (mut above, mut wins, mut rounds) = (Vec::<Count>::new(), Count::ZERO, Count::ZERO);
    for i in 0..rows {
        let mut row: Vec<Count> = Vec::with_capacity(columns);
        for j in 0..columns {
            let mut ways =
                above.get(j).map_or(Count::from(u64::from(j == 0)), |ways| ways * &only_a);
            if let Some(left) = j.checked_sub(1) {
                ways += &row[left] * &only_b;
                ways += above.get(left).map_or(Count::ZERO, |ways| ways * &both);
            }
            row.push(ways);
        }
        let alive: Count = row.iter().zip(&a_stands).map(|(ways, stands)| ways * stands).sum();
        wins = wins * &eventful + &(&alive * &(&a.standing[i] - &a.standing[i + 1]));
        rounds = rounds * &eventful + &(alive * &a.standing[i]);
        above = row;
    }
    let whole = eventful.pow((rows + columns - 1) as u32) * &a.standing[0] * &b.standing[0];
    Ok((
        Fraction::new(wins * a_hits * &b.tries, whole.clone()),
        Fraction::new(rounds * &a.tries * &b.tries, whole),
    ))
}

/// With streak breaking the fight has a last round, so each round is counted.
fn by_rounds(
    a: &Runner,
    b: &Runner,
    horizon: usize,
    effort: Effort,
) -> Result<(Fraction, Fraction), Fault> {
    let bits = |runner: &Runner| {
        horizon as f64 * runner.tries.bits() as f64 + runner.standing[0].bits() as f64
    };
    afford(products(2.0 * horizon as f64, bits(a), bits(b)), effort)?;
    let b_stands = over_one_total(a.by_swing(horizon, effort)?, &a.tries);
    let a_stands = over_one_total(b.by_swing(horizon, effort)?, &b.tries);
    let wins: Count = b_stands.windows(2).zip(&a_stands).map(|(b, a)| (&b[0] - &b[1]) * a).sum();
    let rounds: Count = b_stands.iter().zip(&a_stands).map(|(b, a)| b * a).sum();
    let whole = &a_stands[0] * &b_stands[0];
    Ok((Fraction::new(wins, whole.clone()), Fraction::new(rounds, whole)))
}
