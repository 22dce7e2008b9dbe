//! Every value of a formula with its exact chance. Each roll appears once in the tree, so once the variables
//! have their values the operands of an operation are independent.

use crate::evaluate::{spread, whole_range};
use crate::node::{Dice, Kind, Node};
use crate::operator::{Binary, too_large};
use crate::{Error, ErrorKind, Number, SPREAD_PARTS};
use permille_dice::Count;
use std::collections::BTreeMap;
use std::ops::Range;

/// About a second's worth, where an outcome with small numbers counts as 1.
const MAX_WORK: usize = 3_000_000;

type Odds = BTreeMap<Number, Number>;

pub(crate) fn of(
    root: &Node,
    inputs: &dyn Fn(usize) -> Number,
) -> Result<Vec<(Number, Number)>, Error> {
    Ok(Lister { inputs, variables: Vec::new(), work: 0 }.odds(root)?.into_iter().collect())
}

fn certain(value: Number) -> Odds {
    Odds::from([(value, Number::ONE)])
}

fn too_many_outcomes(span: &Range<usize>) -> Error {
    Error::new(ErrorKind::TooLarge, "this has too many outcomes to list exactly", span.clone())
}

struct Lister<'a> {
    inputs: &'a dyn Fn(usize) -> Number,
    /// The innermost last.
    variables: Vec<(usize, Number)>,
    work: usize,
}

impl Lister<'_> {
    fn spend(&mut self, work: usize, span: &Range<usize>) -> Result<(), Error> {
        self.work = self.work.saturating_add(work);
        if self.work > MAX_WORK {
            return Err(too_many_outcomes(span));
        }
        Ok(())
    }

    /// Adds a value whose chance is the product of two.
    fn add(
        &mut self,
        odds: &mut Odds,
        value: Number,
        chances: [&Number; 2],
        span: &Range<usize>,
    ) -> Result<(), Error> {
        let chance = chances[0].checked_mul(chances[1]).ok_or_else(|| too_large(span))?;
        let words = (value.extra_bits() + chance.extra_bits()).div_ceil(64);
        self.spend(1 + 4 * words + words * words / 8, span)?;
        if !chance.is_zero() {
            let total = odds.entry(value).or_insert(Number::ZERO);
            *total = total.checked_add(&chance).ok_or_else(|| too_large(span))?;
        }
        Ok(())
    }

    /// Weighs the odds that follow from each outcome by its chance.
    fn mix<T>(
        &mut self,
        outcomes: impl IntoIterator<Item = (T, Number)>,
        span: &Range<usize>,
        mut then: impl FnMut(&mut Self, T) -> Result<Odds, Error>,
    ) -> Result<Odds, Error> {
        let mut odds = Odds::new();
        for (outcome, chance) in outcomes {
            for (value, own) in then(self, outcome)? {
                self.add(&mut odds, value, [&chance, &own], span)?;
            }
        }
        Ok(odds)
    }

    fn combine(
        &mut self,
        operator: Binary,
        left: &Odds,
        right: &Odds,
        span: &Range<usize>,
    ) -> Result<Odds, Error> {
        let mut odds = Odds::new();
        for (a, a_chance) in left {
            for (b, b_chance) in right {
                let value = operator.apply(a, b).ok_or_else(|| operator.error(a, b, span))?;
                self.add(&mut odds, value, [a_chance, b_chance], span)?;
            }
        }
        Ok(odds)
    }

    fn uniform(&mut self, low: i64, high: i64, span: &Range<usize>) -> Result<Odds, Error> {
        let count = i128::from(high) - i128::from(low) + 1;
        self.spend(count.try_into().unwrap_or(usize::MAX), span)?;
        Ok((low..=high).map(|value| (value.into(), Number::wide(1, count))).collect())
    }

    fn spread(&mut self, low: &Number, high: &Number, span: &Range<usize>) -> Result<Odds, Error> {
        let parts = (0..SPREAD_PARTS).map(|part| (part, Number::wide(1, SPREAD_PARTS.into())));
        self.mix(parts, span, |_, part| spread(low, high, part, span).map(certain))
    }

    fn dice(&mut self, dice: &Dice, span: &Range<usize>) -> Result<Odds, Error> {
        let (low, high) = dice.expr.bounds();
        // Paid first, so that many large terms are refused before they are solved.
        let work =
            high.abs_diff(low).min(dice.expr.size() * 1_000_000).saturating_mul(dice.expr.size());
        self.spend(work.try_into().unwrap_or(usize::MAX), span)?;
        let Some(exact) = dice.distribution.get_or_init(|| dice.expr.distribution().ok()) else {
            return Err(too_many_outcomes(span));
        };
        let number = |count: Count| Number::decimal(&count.to_string(), 0);
        let each = number(exact.total()).and_then(|total| Number::ONE.checked_div(&total));
        let mut odds = Odds::new();
        for (value, ways) in exact.ways() {
            let (ways, each) = number(ways).zip(each.as_ref()).ok_or_else(|| too_large(span))?;
            self.add(&mut odds, value.into(), [&ways, each], span)?;
        }
        Ok(odds)
    }

    /// Each way for these nodes to fall together.
    fn joint(
        &mut self,
        nodes: &[Node],
        span: &Range<usize>,
    ) -> Result<Vec<(Vec<Number>, Number)>, Error> {
        let mut ways = vec![(Vec::new(), Number::ONE)];
        for node in nodes {
            let odds = self.odds(node)?;
            self.spend(ways.len().saturating_mul(8 * odds.len()), span)?;
            let longer = ways.iter().flat_map(|way| odds.iter().map(move |outcome| (way, outcome)));
            let extended = longer.map(|((values, chance), (value, own))| {
                Some((
                    [&values[..], std::slice::from_ref(value)].concat(),
                    chance.checked_mul(own)?,
                ))
            });
            ways = extended.collect::<Option<_>>().ok_or_else(|| too_large(span))?;
        }
        Ok(ways)
    }

    fn odds(&mut self, Node { kind, span, .. }: &Node) -> Result<Odds, Error> {
        match kind {
            Kind::Constant(value) => Ok(certain(value.clone())),
            Kind::Input(input) => {
                let variable = self.variables.iter().rfind(|variable| variable.0 == *input);
                Ok(certain(variable.map_or_else(|| (self.inputs)(*input), |found| found.1.clone())))
            }
            Kind::Let(variable, parts) => {
                let odds = self.odds(&parts[0])?;
                self.mix(odds, span, |this, value| {
                    this.variables.push((*variable, value));
                    let odds = this.odds(&parts[1]);
                    this.variables.pop();
                    odds
                })
            }
            Kind::Refusal(why) => Err(Error::new(ErrorKind::Domain, why, span.clone())),
            Kind::Random => self.spread(&Number::ZERO, &Number::ONE, span),
            Kind::Unary(operator, operand) => {
                let odds = self.odds(operand)?;
                self.mix(odds, span, |_, x| {
                    operator.apply(&x).map(certain).ok_or_else(|| operator.error(&x, span))
                })
            }
            Kind::Binary(operator, operands) => {
                let (left, right) = (self.odds(&operands[0])?, self.odds(&operands[1])?);
                self.combine(*operator, &left, &right, span)
            }
            Kind::If(parts) => {
                let condition = self.odds(&parts[0])?;
                let truths =
                    self.mix(condition, span, |_, x| Ok(certain((!x.is_zero()).into())))?;
                self.mix(truths, span, |this, truth| {
                    this.odds(&parts[if truth.is_zero() { 2 } else { 1 }])
                })
            }
            Kind::Dice(dice) => self.dice(dice, span),
            Kind::Uniform(ends) => {
                let ways = self.joint(&ends[..], span)?;
                self.mix(ways, span, |this, ends| match whole_range(&ends[0], &ends[1], span)? {
                    Some((low, high)) => this.uniform(low, high, span),
                    None => this.spread(&ends[0], &ends[1], span),
                })
            }
            Kind::Chance(odds) => {
                let odds = self.odds(odds)?;
                self.mix(odds, span, |_, chance| {
                    let (hits, out_of) = chance.to_odds();
                    Ok([(Number::ZERO, out_of - hits), (Number::ONE, hits)]
                        .map(|(value, ways)| (value, Number::wide(ways.into(), out_of.into())))
                        .into())
                })
            }
            Kind::Call(function, arguments) => {
                let ways = self.joint(arguments, span)?;
                self.mix(ways, span, |_, arguments| function.apply(&arguments, span).map(certain))
            }
        }
    }
}
