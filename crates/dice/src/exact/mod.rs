//! Exact distributions, as counts of ways.

mod keep;
mod pool;
mod sum;
mod work;

pub(crate) use pool::one_die;
pub(crate) use work::Work;

use crate::tree::{Member, Node, Op, Term};
use crate::{Error, Fraction};
use dashu_int::{UBig, ops::BitTest};
use std::collections::BTreeMap;
use work::TooLarge;

/// Outcomes in rising order, each with a number of ways above 0.
pub(crate) type Ways = Vec<(i64, UBig)>;

pub(crate) fn total(ways: &[(i64, UBig)]) -> UBig {
    ways.iter().fold(UBig::ZERO, |total, way| total + &way.1)
}

fn bits(ways: &Ways) -> f64 {
    total(ways).bit_len() as f64
}

/// The numbers from the least outcome to the greatest.
fn span(ways: &Ways) -> f64 {
    ways.first().zip(ways.last()).map_or(0.0, |(low, high)| high.0 as f64 - low.0 as f64 + 1.0)
}

fn certain(value: i64) -> Ways {
    vec![(value, UBig::ONE)]
}

/// Adds up the ways of equal outcomes.
pub(crate) fn gather(ways: impl IntoIterator<Item = (i64, UBig)>) -> Ways {
    let mut ways: Ways = ways.into_iter().filter(|way| !way.1.is_zero()).collect();
    ways.sort_by_key(|way| way.0);
    ways.dedup_by(|later, kept| {
        let same = later.0 == kept.0;
        if same {
            kept.1 += &later.1;
        }
        same
    });
    ways
}

/// From the ways of each outcome from `low`, `stride` apart.
fn from_dense(low: i64, stride: i64, dense: Vec<UBig>) -> Ways {
    let outcomes = (0..).map(|step| low + step * stride);
    dense.into_iter().zip(outcomes).filter(|way| !way.0.is_zero()).map(|(w, v)| (v, w)).collect()
}

fn map(ways: Ways, rule: impl Fn(i64) -> i64) -> Ways {
    gather(ways.into_iter().map(|(value, ways)| (rule(value), ways)))
}

/// Any rule on two independent outcomes, pair by pair.
pub(crate) fn combine(
    a: &Ways,
    b: &Ways,
    rule: impl Fn(i64, i64) -> i64,
    work: &mut Work,
) -> Result<Ways, TooLarge> {
    let (pairs, sizes) = (a.len() as f64 * b.len() as f64, (bits(a), bits(b)));
    // Finding a pair's place in the tree costs about as much as two small products.
    work.multiply(2.0 * pairs, 0.0, 0.0)?;
    work.multiply(pairs, sizes.0, sizes.1)?;
    let mut sums = BTreeMap::<i64, UBig>::new();
    for (x, first) in a {
        b.iter().for_each(|(y, second)| *sums.entry(rule(*x, *y)).or_default() += first * second);
        work::hold(sums.len() as f64, sizes.0 + sizes.1)?;
    }
    Ok(sums.into_iter().collect())
}

/// The greater of two outcomes, in one pass.
fn greater(a: &Ways, b: &Ways, work: &mut Work) -> Result<Ways, TooLarge> {
    work.multiply((a.len() + b.len()) as f64, bits(a), bits(b))?;
    let mut events: Vec<_> =
        a.iter().map(|way| (way, 0)).chain(b.iter().map(|way| (way, 1))).collect();
    events.sort_by_key(|event| event.0.0);
    let mut passed = [UBig::ZERO, UBig::ZERO];
    Ok(gather(events.into_iter().map(|((value, ways), side)| {
        passed[side] += ways;
        (*value, ways * &passed[1 - side])
    })))
}

fn binary(op: Op, a: Ways, b: Ways, work: &mut Work) -> Result<Ways, TooLarge> {
    let negated = |ways| map(ways, |value| -value);
    match op {
        Op::Add => sum::add(&a, &b, work),
        Op::Sub => sum::add(&a, &negated(b), work),
        Op::Max => greater(&a, &b, work),
        Op::Min => greater(&negated(a), &negated(b), work).map(negated),
        Op::Is(_) => Ok(map(sum::add(&a, &negated(b), work)?, |lead| op.apply(lead, 0))),
        _ => combine(&a, &b, |x, y| op.apply(x, y), work),
    }
}

pub(crate) fn solve(node: &Node, work: &mut Work) -> Result<Ways, Error> {
    let ways = match &node.term {
        Term::Number(number) => Ok(certain(*number)),
        Term::Pool(pool) => return pool::solve(pool, &node.span, work),
        Term::Abs(inner) => Ok(map(solve(inner, work)?, i64::abs)),
        Term::Twice(op, inner) => {
            let once = solve(inner, work)?;
            binary(*op, once.clone(), once, work)
        }
        Term::Binary(op, a, b) => binary(*op, solve(a, work)?, solve(b, work)?, work),
    };
    ways.map_err(|refusal| refusal.at(node.span.clone()))
}

/// The chance that no explosion is stopped by the depth.
pub(crate) fn uncut(node: &Node, work: &mut Work) -> Result<Fraction, Error> {
    let mut factors = Vec::new();
    match &node.term {
        Term::Number(_) => {}
        Term::Abs(inner) => factors.push((uncut(inner, work)?, 1)),
        Term::Twice(_, inner) => factors.push((uncut(inner, work)?, 2)),
        Term::Binary(_, a, b) => factors.extend([(uncut(a, work)?, 1), (uncut(b, work)?, 1)]),
        Term::Pool(pool) => {
            for member in &pool.members {
                match member {
                    Member::Total(inner) => factors.push((uncut(inner, work)?, 1)),
                    Member::Dice(dice) => {
                        let Some(explosion) = dice.explosion.as_ref().filter(|e| !e.once) else {
                            continue;
                        };
                        let mut die = one_die(dice);
                        let all = total(&die);
                        die.retain(|way| explosion.test.passes(way.0));
                        let cut =
                            Fraction::from_big_parts(total(&die), all).pow(explosion.depth + 1);
                        factors.push((cut.complement(), dice.count));
                    }
                }
            }
        }
    }
    let size = factors.iter().map(|(base, power)| base.bits() as f64 * f64::from(*power)).sum();
    work.multiply(4.0, size, size).map_err(|refusal| refusal.at(node.span.clone()))?;
    Ok(factors.iter().fold(Fraction::ONE, |all, (base, power)| all * &base.pow(*power)))
}
