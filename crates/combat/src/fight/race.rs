//! Exact duels. How many hits a fighter needs does not depend on when they land, so a duel is a
//! race between two counts of hits, which is far smaller than all pairs of hit points.

use super::wear::Wear;
use super::{Effort, Swing};
use permille_config::Fault;
use permille_dice::{Count, Fraction};
use permille_math::work::products;

/// How a fight between two ends.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Each fighter's chance to win. What is left of 1 is a draw.
    pub wins: [Fraction; 2],
    /// The mean number of rounds begun; `None` if the fight never ends.
    pub rounds: Option<Fraction>,
}

pub(super) fn afford(cost: f64, effort: Effort) -> Result<(), Fault> {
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
    wear: Option<Wear>,
    /// The most hits that it can need, and the ways that they can fall.
    needed: usize,
    whole: Count,
    /// The most swings that it can need, if streak breaking bounds them.
    horizon: Option<usize>,
}

impl Runner {
    fn new(swing: &Swing<'_>, effort: Effort) -> Result<Self, Fault> {
        let Some(wear) = Wear::new(swing, effort)? else {
            return Ok(Self {
                hits: vec![Count::ZERO],
                tries: Count::ONE,
                wear: None,
                needed: 1,
                whole: Count::ONE,
                horizon: None,
            });
        };
        let (damage, needed, whole) = (&wear.damage, wear.most_hits(), wear.whole());
        if !swing.has_streak() {
            let (hits, tries) = (swing.hit_probability() * &damage.at_least(1)).parts();
            return Ok(Self {
                hits: vec![hits],
                tries,
                wear: Some(wear),
                needed,
                whole,
                horizon: None,
            });
        }
        if damage.min() == 0 {
            return Err(Fault::new("with streak breaking, exact odds need every hit to do damage")
                .with_help("measure this fight with the kind `simulate`"));
        }
        let tries = swing.odds(0)[0].1;
        let rising = (0..).map(|misses| swing.odds(misses)[0].0).take_while(|&hits| hits < tries);
        let hits: Vec<Count> = rising.chain([tries]).map(|hits| u64::from(hits).into()).collect();
        let horizon = Some(hits.len() * needed);
        Ok(Self { hits, tries: u64::from(tries).into(), wear: Some(wear), needed, whole, horizon })
    }

    /// The ways that the defender still stands after each number of hits, out of `whole`.
    fn standing(&self) -> Vec<Count> {
        self.wear.as_ref().map_or(vec![Count::ONE; 2], |wear| wear.standing().to_vec())
    }

    /// The ways that the defender stands after each number of swings t, out of
    /// `whole · tries^t`.
    fn by_swing(&self, swings: usize, effort: Effort) -> Result<Vec<Count>, Fault> {
        // No more hits can land than there are swings.
        let (needed, runs) = (self.needed.min(swings + 1), self.hits.len());
        let bits = swings as f64 * self.tries.bits() as f64 / 2.0;
        let cells = swings as f64 * needed as f64;
        afford(
            products(3.0 * cells * runs as f64, bits, 0.0)
                + products(cells, bits, self.whole.bits() as f64),
            effort,
        )?;
        let mut ways = vec![vec![Count::ZERO; runs]; needed];
        ways[0][0] = Count::ONE;
        let standing = self.standing();
        let step = |_| {
            let rows = ways.iter().zip(&standing);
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

/// Multiplies each count by `step` once for each count after it.
pub(super) fn over_one_total(mut counts: Vec<Count>, step: &Count) -> Vec<Count> {
    let mut scale = Count::ONE;
    for count in counts.iter_mut().rev() {
        *count = &*count * &scale;
        scale = scale * step;
    }
    counts
}

pub(super) fn swings_to_kill(swing: &Swing<'_>, effort: Effort) -> Result<Option<Fraction>, Fault> {
    Ok(Wear::new(swing, effort)?.map(|wear| wear.mean_swings(swing)))
}

/// The odds when the first swing leads each round.
pub(crate) fn odds(
    swings: [Swing<'_>; 2],
    limit: Option<u32>,
    effort: Effort,
) -> Result<Odds, Fault> {
    race(&Runner::new(&swings[0], effort)?, &Runner::new(&swings[1], effort)?, limit, effort)
}

/// The odds when each fighter leads, and the mean swings that each needs.
pub(crate) type Analysis = ([Odds; 2], [Option<Fraction>; 2]);

/// All of these share the counting of hits, which is most of their cost.
pub(super) fn analysis(
    swings: [Swing<'_>; 2],
    limit: Option<u32>,
    effort: Effort,
) -> Result<Analysis, Fault> {
    let runners = [Runner::new(&swings[0], effort)?, Runner::new(&swings[1], effort)?];
    let [a, b] = &runners;
    let mut odds = [race(a, b, limit, effort)?, race(b, a, limit, effort)?];
    odds[1].wins.reverse();
    Ok((odds, [0, 1].map(|side| Some(runners[side].wear.as_ref()?.mean_swings(&swings[side])))))
}

fn race(a: &Runner, b: &Runner, limit: Option<u32>, effort: Effort) -> Result<Odds, Fault> {
    let (win, rounds) =
        match [a.horizon, b.horizon, limit.map(|limit| limit as usize)].into_iter().flatten().min()
        {
            Some(horizon) => return by_rounds(a, b, horizon, effort),
            None if a.hits[0].is_zero() && b.hits[0].is_zero() => {
                return Ok(Odds { wins: [Fraction::ZERO, Fraction::ZERO], rounds: None });
            }
            None => by_hits(a, b, effort)?,
        };
    Ok(Odds { wins: [win.clone(), win.complement()], rounds: Some(rounds) })
}

/// With steady chances, rounds in which both miss change nothing and can be summed away.
fn by_hits(a: &Runner, b: &Runner, effort: Effort) -> Result<(Fraction, Fraction), Fault> {
    let (a_hits, b_hits) = (&a.hits[0], &b.hits[0]);
    let (only_a, only_b) = (a_hits * &(&b.tries - b_hits), (&a.tries - a_hits) * b_hits);
    let eventful = a_hits * b_hits + &only_a + &only_b;
    let both = a_hits * b_hits * &eventful;
    let (rows, columns) = (a.needed, b.needed);
    let (each, cells) = (eventful.bits() as f64, rows as f64 * columns as f64);
    let (reach, wide) =
        ((rows + columns) as f64 * each / 2.0, b.whole.bits() as f64 + columns as f64 * each / 2.0);
    let last = products(2.0 * (rows + columns) as f64, reach + wide, a.whole.bits() as f64 + reach);
    afford(products(cells, reach, wide + 3.0 * each + 400.0) + last, effort)?;

    let b_stands = a.standing();
    // Let w(i, j) be the ways to begin a round with i and j hits landed, out of eventful^(i + j). Row
    // i holds the sums of w(i, d) · stands(j + d) over d. They follow the same recurrence as w, from
    // right to left, and its first is all that is needed, so no two long numbers meet in a cell.
    let mut row = over_one_total(b.standing()[..columns].to_vec(), &eventful);
    row.push(Count::ZERO);
    let (mut wins, mut rounds) = (Count::ZERO, Count::ZERO);
    for i in 0..rows {
        let mut above_right = Count::ZERO;
        for j in (0..columns).rev() {
            let above = std::mem::take(&mut row[j]);
            row[j] = if i == 0 { above.clone() } else { above_right * &both + &(&above * &only_a) };
            let from_right = &row[j + 1] * &only_b;
            row[j] += from_right;
            above_right = above;
        }
        wins = wins * &eventful + &(&row[0] * &(&b_stands[i] - &b_stands[i + 1]));
        rounds = rounds * &eventful + &(&row[0] * &b_stands[i]);
    }
    let whole = eventful.pow((rows + columns - 1) as u32) * &a.whole * &b.whole;
    Ok((
        Fraction::new(wins * a_hits * &b.tries, whole.clone()),
        Fraction::new(rounds * &a.tries * &b.tries, whole),
    ))
}

/// With streak breaking or a limit the fight has a last round, so each round is counted.
fn by_rounds(a: &Runner, b: &Runner, horizon: usize, effort: Effort) -> Result<Odds, Fault> {
    let bits =
        |runner: &Runner| horizon as f64 * runner.tries.bits() as f64 + runner.whole.bits() as f64;
    afford(products(2.0 * horizon as f64, bits(a), bits(b)), effort)?;
    let b_stands = over_one_total(a.by_swing(horizon, effort)?, &a.tries);
    let a_stands = over_one_total(b.by_swing(horizon, effort)?, &b.tries);
    let wins: Count = b_stands.windows(2).zip(&a_stands).map(|(b, a)| (&b[0] - &b[1]) * a).sum();
    let rounds: Count = b_stands[..horizon].iter().zip(&a_stands).map(|(b, a)| b * a).sum();
    let whole = &a_stands[0] * &b_stands[0];
    let losses = &whole - &wins - &(&a_stands[horizon] * &b_stands[horizon]);
    Ok(Odds {
        wins: [wins, losses].map(|ways| Fraction::new(ways, whole.clone())),
        rounds: Some(Fraction::new(rounds, whole)),
    })
}
