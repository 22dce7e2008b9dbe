//! One roll of a formula.

use crate::node::{Kind, Node};
use crate::operator::{Binary, Unary, too_large};
use crate::scope::Function;
use crate::small::Small;
use crate::{Error, ErrorKind, Number, SPREAD_PARTS};
use permille_math::Ratio;
use permille_rng::Chance;
use std::ops::Range;

/// The values of a scope's inputs, by their numbers. A slice gives 0 past its end.
pub trait Inputs {
    /// The value of one.
    fn get(&self, input: usize) -> Number;
}

macro_rules! slices {
    ($($item:ty)*) => {$(
        impl Inputs for [$item] {
            #[inline]
            fn get(&self, input: usize) -> Number {
                <[$item]>::get(self, input).cloned().map_or(Number::ZERO, Number::from)
            }
        }
    )*};
}
slices!(i64 Ratio Number);

pub(crate) struct NoLuck;

impl Chance for NoLuck {
    fn below(&mut self, _: u32) -> u32 {
        0
    }
}

/// Some inputs, and one more that a `let` has bound.
struct Bound<'a> {
    variable: usize,
    value: Number,
    outer: &'a dyn Fn(usize) -> Number,
}

impl Inputs for Bound<'_> {
    fn get(&self, input: usize) -> Number {
        if input == self.variable { self.value.clone() } else { (self.outer)(input) }
    }
}

/// The ends of `uniform` if both are whole, or `None` if it is an even spread between them.
#[inline]
pub(crate) fn whole_range(
    low: &Number,
    high: &Number,
    span: &Range<usize>,
) -> Result<Option<(i64, i64)>, Error> {
    match low.to_integer().zip(high.to_integer()) {
        Some((low, high)) if low <= high => Ok(Some((low, high))),
        _ if low <= high && low.floor().and(high.floor()).is_some() => Ok(None),
        _ => Err(Error::new(
            ErrorKind::Domain,
            "`uniform` needs a first value that is not above its second, and both within 64 bits",
            span.clone(),
        )),
    }
}

/// The middle of one of the [`SPREAD_PARTS`] from 0 to 1.
pub(crate) fn middle(part: u32) -> Number {
    Number::wide((2 * part + 1).into(), (2 * SPREAD_PARTS).into())
}

/// The middle of one of the [`SPREAD_PARTS`] from `low` to `high`.
#[cold]
pub(crate) fn spread(
    low: &Number,
    high: &Number,
    part: u32,
    span: &Range<usize>,
) -> Result<Number, Error> {
    let value = || high.checked_sub(low)?.checked_mul(&middle(part))?.checked_add(low);
    value().ok_or_else(|| too_large(span))
}

impl Function {
    pub(crate) fn apply(&self, arguments: &[Number], span: &Range<usize>) -> Result<Number, Error> {
        (self.call)(arguments).map_err(|why| Error::new(ErrorKind::Domain, why, span.clone()))
    }
}

/// One roll in progress. Values pass from node to node in registers, and anything else through `spilled`.
pub(crate) struct Roll<'a, I: ?Sized, C> {
    inputs: &'a I,
    chance: &'a mut C,
    /// The large number or the error that the latest [`Small::SPILLED`] stands for.
    spilled: Option<Result<Number, Error>>,
}

impl<'a, I: Inputs + ?Sized, C: Chance> Roll<'a, I, C> {
    #[inline(always)]
    pub(crate) fn new(inputs: &'a I, chance: &'a mut C) -> Self {
        Self { inputs, chance, spilled: None }
    }

    #[inline(always)]
    pub(crate) fn number(&mut self, node: &Node) -> Result<Number, Error> {
        let value = self.value(node);
        self.restore(value)
    }

    #[inline(always)]
    fn restore(&mut self, value: Small) -> Result<Number, Error> {
        match value.is_spilled().then(|| self.spilled.take()).flatten() {
            Some(spilled) => spilled,
            None => Ok(value.into()),
        }
    }

    #[inline(always)]
    fn pass(&mut self, result: Result<Number, Error>) -> Small {
        match result.as_ref().ok().and_then(Number::small) {
            Some(small) => small,
            None => self.spill(result),
        }
    }

    #[cold]
    fn spill(&mut self, result: Result<Number, Error>) -> Small {
        self.spilled = Some(result);
        Small::SPILLED
    }

    /// Most operands are leaves, which are not worth a call.
    #[inline(always)]
    fn value(&mut self, node: &Node) -> Small {
        match &node.kind {
            Kind::Constant(value) => value.small().unwrap_or_else(|| self.spill(Ok(value.clone()))),
            Kind::Input(input) => self.pass(Ok(self.inputs.get(*input))),
            Kind::Binary(operator, operands) => self.binary(*operator, operands, &node.span),
            _ => self.other(node),
        }
    }

    fn binary(&mut self, operator: Binary, operands: &[Node; 2], span: &Range<usize>) -> Small {
        let a = self.value(&operands[0]);
        if a.is_spilled() {
            return self.binary_in_full(operator, a, Err(&operands[1]), span);
        }
        let b = self.value(&operands[1]);
        a.apply(operator, b).unwrap_or_else(|| self.binary_in_full(operator, a, Ok(b), span))
    }

    /// `b` is its value, or its node if it has not been worked out yet.
    #[inline(always)]
    fn both(&mut self, a: Small, b: Result<Small, &Node>) -> Result<[Number; 2], Error> {
        let a = self.restore(a)?;
        let b = b.unwrap_or_else(|node| self.value(node));
        Ok([a, self.restore(b)?])
    }

    #[inline(never)]
    fn binary_in_full(
        &mut self,
        operator: Binary,
        a: Small,
        b: Result<Small, &Node>,
        span: &Range<usize>,
    ) -> Small {
        let result = self
            .both(a, b)
            .and_then(|[a, b]| operator.apply(&a, &b).ok_or_else(|| operator.error(&a, &b, span)));
        self.pass(result)
    }

    #[inline(never)]
    fn other(&mut self, node: &Node) -> Small {
        match &node.kind {
            Kind::Unary(operator, operand) => match (operator, self.value(operand)) {
                (Unary::Floor, x) if !x.is_spilled() => x.floored(),
                (_, x) => {
                    let result = self.restore(x).and_then(|x| {
                        operator.apply(&x).ok_or_else(|| operator.error(&x, &node.span))
                    });
                    self.pass(result)
                }
            },
            Kind::If(parts) => match self.number(&parts[0]) {
                Ok(condition) => self.value(&parts[1 + usize::from(condition.is_zero())]),
                error => self.spill(error),
            },
            Kind::Dice(dice) => Small::whole(dice.expr.roll(self.chance)),
            Kind::Uniform(ends) => {
                let low = self.value(&ends[0]);
                if low.is_spilled() {
                    return self.uniform_in_full(low, Err(&ends[1]), &node.span);
                }
                let high = self.value(&ends[1]);
                if (low.denominator, high.denominator) == (1, 1) && low.numerator <= high.numerator
                {
                    return Small::whole(self.chance.between(low.numerator, high.numerator));
                }
                self.uniform_in_full(low, Ok(high), &node.span)
            }
            Kind::Random => {
                let part = self.chance.below(SPREAD_PARTS);
                self.pass(Ok(middle(part)))
            }
            Kind::Let(variable, parts) => {
                let result = self.bind(*variable, parts);
                self.pass(result)
            }
            Kind::Refusal(why) => {
                self.spill(Err(Error::new(ErrorKind::Domain, why, node.span.clone())))
            }
            Kind::Chance(odds) => match self.number(odds).map(|odds| odds.to_odds()) {
                Ok((hits, out_of)) => Small::whole(self.chance.odds(hits, out_of).into()),
                Err(error) => self.spill(Err(error)),
            },
            Kind::Call(function, arguments) => {
                let result = self.call(function, arguments, &node.span);
                self.pass(result)
            }
            Kind::Constant(_) | Kind::Input(_) | Kind::Binary(..) => self.value(node),
        }
    }

    #[inline(never)]
    fn uniform_in_full(
        &mut self,
        low: Small,
        high: Result<Small, &Node>,
        span: &Range<usize>,
    ) -> Small {
        let result =
            self.both(low, high).and_then(|[low, high]| match whole_range(&low, &high, span)? {
                Some((low, high)) => Ok(self.chance.between(low, high).into()),
                None => spread(&low, &high, self.chance.below(SPREAD_PARTS), span),
            });
        self.pass(result)
    }

    #[inline(never)]
    fn bind(&mut self, variable: usize, [value, body]: &[Node; 2]) -> Result<Number, Error> {
        let (value, inputs) = (self.number(value)?, self.inputs);
        let bound = Bound { variable, value, outer: &|input| inputs.get(input) };
        Roll::new(&bound, &mut *self.chance).number(body)
    }

    #[inline(never)]
    fn call(
        &mut self,
        function: &Function,
        arguments: &[Node],
        span: &Range<usize>,
    ) -> Result<Number, Error> {
        let mut values = [const { Number::ZERO }; Function::MAX_ARGUMENTS];
        for (value, argument) in values.iter_mut().zip(arguments) {
            *value = self.number(argument)?;
        }
        function.apply(&values[..arguments.len()], span)
    }
}
