//! The tree of a parsed formula.

use crate::evaluate::{NoLuck, Roll};
use crate::operator::{Binary, Unary};
use crate::scope::Function;
use crate::{Error, ErrorKind, MAX_DEPTH, Number};
use permille_dice::{Distribution, Expr};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// The most nodes in a tree. Only `adv` and branching statements make it larger than its text.
const MAX_SIZE: usize = 20_000;

/// A part of a formula, with the bytes of the text that it came from.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) kind: Kind,
    pub(crate) span: Range<usize>,
    pub(crate) has_luck: bool,
    pub(crate) numeric_type: NumericType,
    depth: usize,
    size: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Constant(Number),
    /// One of the scope's inputs, or a variable that a `Let` binds.
    Input(usize),
    Unary(Unary, Box<Node>),
    Binary(Binary, Box<[Node; 2]>),
    /// Only the branch that is chosen is worked out. `and` and `or` are made of this.
    If(Box<[Node; 3]>),
    /// The second node, in which the input with this number has the first node's value.
    Let(usize, Box<[Node; 2]>),
    Dice(Arc<Dice>),
    Uniform(Box<[Node; 2]>),
    /// An even spread between 0 and 1.
    Random,
    Chance(Box<Node>),
    Call(Function, Vec<Node>),
    /// A branch that has no value, and why.
    Refusal(&'static str),
}

#[derive(Debug)]
pub(crate) struct Dice {
    pub(crate) expr: Expr,
    pub(crate) distribution: OnceLock<Option<Distribution>>,
}

/// The type that C# would give a value, which decides what its `/` and `Random.Range` do. An
/// operation has the later of its operands' types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NumericType {
    IntegerLiteral,
    Integer,
    Unknown,
    Float,
}

pub(crate) fn too_deep(span: Range<usize>) -> Error {
    Error::new(
        ErrorKind::TooLarge,
        format_args!("a formula may have {MAX_DEPTH} operations inside one another"),
        span,
    )
}

impl Kind {
    /// An operation, with the two numbers of `a * uniform(…) / b` made one: most formulas of damage have that shape.
    fn gathered(operator: Binary, mut operands: Box<[Node; 2]>) -> Self {
        let [product, last] = &mut *operands;
        if let (Binary::Divide | Binary::Multiply, Self::Binary(Binary::Multiply, factors)) =
            (operator, &mut product.kind)
            && matches!(factors[1].kind, Self::Uniform(_) | Self::Dice(_))
            && let Some((a, b)) = factors[0]
                .constant()
                .and_then(Number::small)
                .zip(last.constant().and_then(Number::small))
            && let Some(both) = a.apply(operator, b)
        {
            factors[0].kind = Self::Constant(Number::from(both).in_lowest_terms());
            return Self::Binary(Binary::Multiply, factors.clone());
        }
        Self::Binary(operator, operands)
    }

    pub(crate) fn operands(&self) -> &[Node] {
        match self {
            Self::Unary(_, operand) | Self::Chance(operand) => std::slice::from_ref(operand),
            Self::Binary(_, operands) | Self::Uniform(operands) | Self::Let(_, operands) => {
                &operands[..]
            }
            Self::If(parts) => &parts[..],
            Self::Call(_, arguments) => arguments,
            Self::Constant(_)
            | Self::Input(_)
            | Self::Dice(_)
            | Self::Random
            | Self::Refusal(_) => &[],
        }
    }

    fn numeric_type(&self) -> NumericType {
        use Binary::{Add, Divide, Max, Min, Multiply, Remainder, Subtract};
        match self {
            Self::Unary(Unary::Negate | Unary::Abs, operand) => operand.numeric_type,
            Self::Binary(Add | Subtract | Multiply | Divide | Remainder | Min | Max, operands) => {
                operands[0].numeric_type.max(operands[1].numeric_type)
            }
            Self::If(parts) => {
                parts[1].numeric_type.max(parts[2].numeric_type).max(NumericType::Integer)
            }
            _ => NumericType::Unknown,
        }
    }
}

impl Node {
    /// A node, which is worked out at once if it depends on nothing. One that fails is kept, since
    /// its branch may never be taken.
    pub(crate) fn new(kind: Kind, span: Range<usize>) -> Result<Self, Error> {
        let operands = kind.operands();
        let depth = operands.iter().map(|operand| operand.depth + 1).max().unwrap_or(0);
        let size = 1 + operands.iter().map(|operand| operand.size).sum::<usize>();
        if depth > MAX_DEPTH {
            return Err(too_deep(span));
        } else if size > MAX_SIZE {
            let message = format_args!("a formula may come to {MAX_SIZE} operations");
            return Err(Error::new(ErrorKind::TooLarge, message, span));
        }
        let has_luck =
            matches!(kind, Kind::Dice(_) | Kind::Uniform(_) | Kind::Random | Kind::Chance(_))
                || operands.iter().any(|operand| operand.has_luck);
        let is_fixed = matches!(kind, Kind::Unary(..) | Kind::Binary(..) | Kind::If(_))
            && operands.iter().all(|operand| operand.constant().is_some());
        let node = Self { numeric_type: kind.numeric_type(), kind, span, has_luck, depth, size };
        Ok(match is_fixed.then(|| Roll::<[i64], _>::new(&[], &mut NoLuck).number(&node)) {
            Some(Ok(value)) => Self::number(value, &node.span).of_type(node.numeric_type),
            _ => node,
        })
    }

    fn leaf(kind: Kind, span: &Range<usize>) -> Self {
        let (span, numeric_type) = (span.clone(), NumericType::Unknown);
        Self { kind, span, has_luck: false, numeric_type, depth: 0, size: 1 }
    }

    pub(crate) fn number(value: impl Into<Number>, span: &Range<usize>) -> Self {
        Self::leaf(Kind::Constant(value.into()), span)
    }

    pub(crate) fn input(input: usize, span: &Range<usize>) -> Self {
        Self::leaf(Kind::Input(input), span)
    }

    pub(crate) fn refusal(why: &'static str, span: &Range<usize>) -> Self {
        Self::leaf(Kind::Refusal(why), span)
    }

    pub(crate) fn unary(operator: Unary, x: Self, span: &Range<usize>) -> Result<Self, Error> {
        Self::new(Kind::Unary(operator, x.into()), span.clone())
    }

    pub(crate) fn binary(
        operator: Binary,
        operands: [Self; 2],
        span: &Range<usize>,
    ) -> Result<Self, Error> {
        Self::new(Kind::Binary(operator, operands.into()), span.clone())
    }

    pub(crate) fn choice(parts: [Self; 3], span: &Range<usize>) -> Result<Self, Error> {
        Self::new(Kind::If(parts.into()), span.clone())
    }

    pub(crate) fn of_type(self, numeric_type: NumericType) -> Self {
        Self { numeric_type, ..self }
    }

    #[inline]
    pub(crate) fn constant(&self) -> Option<&Number> {
        if let Kind::Constant(value) = &self.kind { Some(value) } else { None }
    }

    /// The tree with constants in place of the `known` inputs.
    pub(crate) fn specialised(&self, known: &dyn Fn(usize) -> Option<Number>) -> Self {
        let one = |node: &Self| node.specialised(known);
        let two = |nodes: &[Self; 2]| Box::new([one(&nodes[0]), one(&nodes[1])]);
        let kind = match &self.kind {
            Kind::Input(input) => known(*input).map_or(Kind::Input(*input), Kind::Constant),
            Kind::Unary(operator, operand) => Kind::Unary(*operator, one(operand).into()),
            Kind::Binary(operator, operands) => Kind::gathered(*operator, two(operands)),
            Kind::If(parts) => {
                let condition = one(&parts[0]);
                if let Some(value) = condition.constant() {
                    return one(&parts[1 + usize::from(value.is_zero())]);
                }
                Kind::If([condition, one(&parts[1]), one(&parts[2])].into())
            }
            Kind::Let(variable, parts) => {
                let value = one(&parts[0]);
                if let Some(value) = value.constant() {
                    return parts[1].specialised(&|input| {
                        if input == *variable { Some(value.clone()) } else { known(input) }
                    });
                }
                Kind::Let(*variable, [value, one(&parts[1])].into())
            }
            Kind::Uniform(ends) => Kind::Uniform(two(ends)),
            Kind::Chance(odds) => Kind::Chance(one(odds).into()),
            Kind::Call(function, arguments) => {
                let arguments = Vec::from_iter(arguments.iter().map(one));
                let values = Option::<Vec<_>>::from_iter(
                    arguments.iter().map(|node| node.constant().cloned()),
                );
                match values.map(|values| function.apply(&values, &self.span)) {
                    Some(Ok(value)) => Kind::Constant(value),
                    _ => Kind::Call(function.clone(), arguments),
                }
            }
            other => other.clone(),
        };
        let mut node = Self::new(kind, self.span.clone()).expect("it is no larger than it was");
        if let Kind::Constant(value) = &mut node.kind {
            *value = value.in_lowest_terms();
        }
        node
    }

    /// Where it reads an input that nothing inside it binds.
    pub(crate) fn reading_of(&self, input: usize) -> Option<&Range<usize>> {
        match &self.kind {
            Kind::Input(own) => (*own == input).then_some(&self.span),
            Kind::Let(own, parts) if *own == input => parts[0].reading_of(input),
            kind => kind.operands().iter().find_map(|operand| operand.reading_of(input)),
        }
    }
}
