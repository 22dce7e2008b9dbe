//! Even spreads. A comparison of one, or its floor, is turned into whole-number luck, so that a rare
//! event or a die made from `Math.random()` does not depend on the grid.

use super::{Origin, Parser};
use crate::Error;
use crate::node::{Kind, Node, NumericType};
use crate::operator::{Binary, Unary};
use std::ops::Range;

/// The start and the width of a node that is an even spread whose ends have no luck.
fn as_spread(node: &Node) -> Option<[Node; 2]> {
    let span = &node.span;
    let (operator, [a, b]) = match &node.kind {
        Kind::Random => return Some([Node::number(0, span), Node::number(1, span)]),
        Kind::Binary(operator, operands) => (*operator, &**operands),
        _ => return None,
    };
    let is_first = a.has_luck;
    let (lucky, other) = if is_first { (a, b) } else { (b, a) };
    if other.has_luck || !lucky.has_luck {
        return None;
    }
    let [start, width] = as_spread(lucky)?;
    let apply = |part: Node| {
        let operands = if is_first { [part, other.clone()] } else { [other.clone(), part] };
        Node::binary(operator, operands, span).ok()
    };
    let width = match (operator, is_first) {
        (Binary::Add, _) | (Binary::Subtract, true) => width,
        (Binary::Subtract, false) => Node::unary(Unary::Negate, width, span).ok()?,
        (Binary::Multiply, _) | (Binary::Divide, true) => apply(width)?,
        _ => return None,
    };
    Some([apply(start)?, width])
}

impl Parser<'_> {
    pub(super) fn compare_random(
        &mut self,
        operator: Binary,
        [a, b]: &[Node; 2],
        span: &Range<usize>,
    ) -> Option<Result<Node, Error>> {
        use Binary::{AtLeast, AtMost, Greater, Less};
        if self.origin == Origin::Definition
            || !matches!(operator, Less | AtMost | Greater | AtLeast)
        {
            return None;
        }
        let (is_first, is_strict) = (a.has_luck, matches!(operator, Less | Greater));
        let ([start, width], bound) =
            if is_first { (as_spread(a)?, b.clone()) } else { (as_spread(b)?, a.clone()) };
        // Only a spread of no width can equal its bound.
        let definition = match (matches!(operator, Less | AtMost) == is_first, is_strict) {
            (true, true) => "random_below(a, b, c)",
            (true, false) => "!random_below(-a, -b, -c)",
            (false, true) => "random_below(-a, -b, -c)",
            (false, false) => "!random_below(a, b, c)",
        };
        Some(self.define(definition, vec![start, width, bound], span))
    }

    pub(super) fn floor_random(
        &mut self,
        word: &str,
        values: &[Node],
        span: &Range<usize>,
    ) -> Option<Result<Node, Error>> {
        let ([only], true) = (values, self.origin != Origin::Definition) else { return None };
        let definition = match &word.rsplit('.').next()?.to_lowercase()[..] {
            "floor" | "floortoint" => "random_floor(a, b)",
            "int" if word != "int" => "random_floor(a, b)",
            "ceil" | "ceiling" | "ceiltoint" => "random_floor(a + 1, b)",
            _ => return None,
        };
        Some(self.define(definition, as_spread(only)?.into(), span))
    }

    /// An end that is written like `1.0` or `100%` asks for a spread, as a fraction does.
    pub(super) fn uniform(&mut self, ends: [Node; 2], span: &Range<usize>) -> Result<Node, Error> {
        let is_fractional = |end: &Node| {
            let is_literal = || self.text[end.span.clone()].parse::<f64>().is_ok();
            end.constant().is_some_and(|value| *value != value.floored())
                || self.text[end.span.clone()].contains('.') && is_literal()
                || self.text[end.span.clone()]
                    .strip_suffix(['%', '‰'])
                    .is_some_and(|rest| rest.parse::<f64>().is_ok())
        };
        let is_ordered = ends[0].constant().zip(ends[1].constant()).is_none_or(|(a, b)| a <= b);
        if self.origin != Origin::Definition && is_ordered && ends.iter().any(is_fractional) {
            return self.define("a + (b - a) * rand()", ends.into(), span);
        }
        Node::new(Kind::Uniform(ends.into()), span.clone())
    }

    /// Unity leaves out the upper end if both are integers, and otherwise gives a spread.
    pub(super) fn unity_range(
        &mut self,
        ends: Vec<Node>,
        span: &Range<usize>,
    ) -> Result<Node, Error> {
        match ends[0].numeric_type.max(ends[1].numeric_type) {
            NumericType::Float => self.define("a + (b - a) * rand()", ends, span),
            NumericType::Unknown => Err(Error::two_readings(
                "`Random.Range` of a name",
                "a whole number below its second value, which needs `(int)` before the name",
                "an even spread, which needs `(float)`",
                span.clone(),
            )),
            _ => {
                let definition = "a + sign(b - a) * uniform(0, max(abs(b - a) - 1, 0))";
                Ok(self.define(definition, ends, span)?.of_type(NumericType::Integer))
            }
        }
    }
}
