//! Making nodes, with the checks that let a roll never fail.

use crate::Error;
use crate::exact::{Work, solve};
use crate::tree::{Member, Node, Op, Pool, Term};
use std::ops::Range;

/// Every value is exact as a double, and so in JSON.
const MAX_VALUE: i128 = 1_000_000_000_000_000;
const MAX_SIZE: u64 = 10_000_000;

pub(super) fn node(term: Term, span: Range<usize>, work: &mut Work) -> Result<Node, Error> {
    let ends = |node: &Node| (i128::from(node.low), i128::from(node.high));
    let ((low, high), size) = match &term {
        Term::Number(number) => (((*number).into(), (*number).into()), 1),
        Term::Abs(inner) => ((0, ends(inner).1.max(-ends(inner).0)), inner.size),
        Term::Twice(_, inner) => (ends(inner), 2 * inner.size),
        Term::Binary(op, a, b) => (binary(*op, a, b, work)?, a.size + b.size),
        Term::Pool(pool) => pooled(pool),
    };
    if high.max(-low) > MAX_VALUE {
        return Err(Error::new(span, "this could pass the limit of 10^15"));
    }
    if size > MAX_SIZE {
        return Err(Error::new(span, "one roll of this could take more than 10,000,000 dice"));
    }
    Ok(Node { term, span, low: low as i64, high: high as i64, size, is_inline: false })
}

fn extremes(values: impl IntoIterator<Item = i128>) -> (i128, i128) {
    values.into_iter().fold((i128::MAX, i128::MIN), |(low, high), x| (low.min(x), high.max(x)))
}

fn binary(op: Op, a: &Node, b: &Node, work: &mut Work) -> Result<(i128, i128), Error> {
    let corners = [(a.low, b.low), (a.low, b.high), (a.high, b.low), (a.high, b.high)];
    Ok(match op {
        Op::Is(_) => (0, 1),
        Op::Mul => extremes(corners.map(|(x, y)| i128::from(x) * i128::from(y))),
        Op::Floor | Op::Ceil | Op::Round if b.low <= 0 && b.high >= 0 => {
            let unchecked = |_| {
                Error::new(b.span.clone(), "this divisor is too large to show that it is never 0")
                    .help("keep it from 0, as in max(1, …)")
            };
            if solve(b, work).map_err(unchecked)?.iter().any(|way| way.0 == 0) {
                return Err(Error::new(b.span.clone(), "division by zero: this divisor can be 0")
                    .help("keep it from 0, as in max(1, …)"));
            }
            extremes([a.low, a.high, -a.low, -a.high].map(i128::from))
        }
        _ => extremes(corners.map(|(x, y)| op.apply(x, y).into())),
    })
}

fn pooled(pool: &Pool) -> ((i128, i128), u64) {
    let (mut size, mut values) = (1, Vec::new());
    for member in &pool.members {
        let ((low, high), own) = match member {
            Member::Total(node) => ((node.low, node.high), node.size),
            Member::Dice(dice) => {
                let rolls = dice.explosion.as_ref().map_or(1, |explosion| explosion.depth + 1);
                (dice.bounds(), u64::from(dice.count * rolls) * (1 + dice.rerolls.len() as u64))
            }
        };
        values.extend([low, high].map(i128::from));
        size += own;
    }
    if !pool.counts.is_empty() {
        values = pool.counts.iter().map(|count| count.1.into()).chain([0]).collect();
    }
    let ((low, high), (fewest, most)) = (extremes(values), pool.sizes());
    let kept = [fewest, most].map(|size| pool.kept(size).len() as i128);
    (extremes(kept.into_iter().flat_map(|kept| [kept * low, kept * high])), size)
}
