//! From tokens to a tree, by precedence climbing.

mod call;
mod definition;
mod functions;
mod names;
mod random;
mod statements;

use crate::node::{Kind, Node, NumericType, too_deep};
use crate::operator::{Binary, Unary};
use crate::token::{self, Literal, Token, Tokens};
use crate::{Error, ErrorKind, Formula, MAX_DEPTH, MAX_LENGTH, Scope};
use std::ops::Range;

// How tightly each sign binds.
const CONDITIONAL: u8 = 1;
const OR: u8 = 2;
const AND: u8 = 3;
const NOT: u8 = 4;
const COMPARISON: u8 = 5;
const SUM: u8 = 6;
const PRODUCT: u8 = 7;
const NEGATION: u8 = 8;
const POWER: u8 = 9;

fn infix(sign: &str) -> Option<(u8, Option<Binary>)> {
    Some(match sign {
        "?" => (CONDITIONAL, None),
        "or" | "||" => (OR, None),
        "and" | "&&" => (AND, None),
        "<" => (COMPARISON, Some(Binary::Less)),
        "<=" => (COMPARISON, Some(Binary::AtMost)),
        ">" => (COMPARISON, Some(Binary::Greater)),
        ">=" => (COMPARISON, Some(Binary::AtLeast)),
        "=" | "==" | "===" => (COMPARISON, Some(Binary::Equal)),
        "!=" | "!==" => (COMPARISON, Some(Binary::Unequal)),
        "+" => (SUM, Some(Binary::Add)),
        "-" => (SUM, Some(Binary::Subtract)),
        "*" => (PRODUCT, Some(Binary::Multiply)),
        "/" => (PRODUCT, Some(Binary::Divide)),
        "%" => (PRODUCT, Some(Binary::Remainder)),
        "^" | "**" => (POWER, Some(Binary::Power)),
        _ => return None,
    })
}

/// Where a formula came from, so far as its text shows.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
enum Origin {
    /// Nothing marks it as another language's.
    Plain,
    JavaScript,
    CSharp,
    Spreadsheet,
    /// The text of a built-in function.
    Definition,
}

/// The type that these tokens cast to, as `(int)` does.
fn cast(tokens: &[(Token, Range<usize>)]) -> Option<NumericType> {
    let [(Token::Sign("("), _), (Token::Word(word), _), (Token::Sign(")"), _), ..] = tokens else {
        return None;
    };
    statements::declared_type(word)
}

impl Origin {
    fn of(tokens: &Tokens, scope: &Scope) -> Self {
        let mark = |at: usize| match &tokens[at].0 {
            Token::Number(_, Literal::Float) => Self::CSharp,
            Token::Sign("===" | "!==") => Self::JavaScript,
            Token::Word(word) if scope.has(word) => Self::Plain,
            Token::Word(word) if statements::declared_type(word).is_some() => {
                if tokens[at + 1].0.sign() == "(" { Self::Plain } else { Self::CSharp }
            }
            Token::Word(word) => functions::origin(word),
            _ => Self::Plain,
        };
        (0..tokens.len()).map(mark).max().unwrap_or(Self::Plain)
    }
}

pub(crate) fn formula(text: &str, scope: &Scope) -> Result<Formula, Error> {
    let parse = || {
        if let Some((cut, _)) = text.char_indices().nth(MAX_LENGTH) {
            return Err(Error::new(
                ErrorKind::TooLarge,
                format_args!("a formula may have {MAX_LENGTH} characters"),
                cut..cut,
            ));
        }
        let tokens = token::tokens(text, &|word| scope.has(word))?;
        let is_spreadsheet = token::is_spreadsheet(text);
        let mut parser = Parser {
            origin: if is_spreadsheet { Origin::Spreadsheet } else { Origin::of(&tokens, scope) },
            text,
            tokens,
            at: 0,
            depth: 0,
            scope,
            inputs: Vec::new(),
            variables: Vec::new(),
            last_variable: usize::MAX,
        };
        let root = if parser.take("=") { parser.expression(0)? } else { parser.script()? };
        if !matches!(parser.next(), Token::End) {
            return Err(parser.expected("a sign such as `*`, or the end"));
        }
        let (inputs, input_names) = parser.inputs.into_iter().unzip();
        Ok(Formula { text: text.into(), root, inputs, input_names })
    };
    parse().map_err(|error| error.within(text))
}

struct Parser<'a> {
    text: &'a str,
    tokens: Tokens,
    at: usize,
    depth: usize,
    origin: Origin,
    scope: &'a Scope,
    inputs: Vec<(usize, String)>,
    /// The formula's own variables, or a definition's parameters, with what stands for each.
    variables: Vec<(String, Node)>,
    /// Variables are inputs numbered down from the top, where no scope's are.
    last_variable: usize,
}

impl Parser<'_> {
    fn next(&self) -> &Token {
        &self.tokens[self.at].0
    }

    fn next_span(&self) -> Range<usize> {
        self.tokens[self.at].1.clone()
    }

    fn expected(&self, what: &str) -> Error {
        Error::syntax(format_args!("expected {what}"), self.next_span())
    }

    fn take(&mut self, sign: &str) -> bool {
        let is_next = self.next().sign() == sign;
        self.at += usize::from(is_next);
        is_next
    }

    fn require(&mut self, sign: &str) -> Result<(), Error> {
        if self.take(sign) { Ok(()) } else { Err(self.expected(&format!("`{sign}`"))) }
    }

    /// From `start` to the end of the last token taken.
    fn since(&self, start: usize) -> Range<usize> {
        start..self.tokens[self.at - 1].1.end
    }

    fn new_variable(&mut self) -> usize {
        self.last_variable -= 1;
        self.last_variable
    }

    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(too_deep(self.next_span()));
        }
        let result = inner(self);
        self.depth -= 1;
        result
    }

    /// Takes operands for as long as the signs between them bind more tightly than `looser`.
    fn expression(&mut self, looser: u8) -> Result<Node, Error> {
        let start = self.next_span().start;
        let (mut left, mut has_compared) = (self.nested(Self::operand)?, false);
        while let sign = self.next().sign()
            && let Some((binding, operator)) = infix(sign).filter(|found| found.0 > looser)
        {
            if binding == COMPARISON && std::mem::replace(&mut has_compared, true) {
                return Err(self.expected("`and` between two comparisons, as in a < b and b < c"));
            }
            self.check_sign(sign)?;
            self.at += 1;
            let right = self.nested(|parser| match binding {
                CONDITIONAL => parser.expression(0),
                // A power binds to the right, except in a spreadsheet.
                POWER if parser.origin != Origin::Spreadsheet => parser.expression(NEGATION),
                _ => parser.expression(binding),
            })?;
            left = match operator {
                Some(operator) => self.binary(operator, [left, right], &self.since(start))?,
                None if binding == CONDITIONAL => {
                    self.require(":")?;
                    let otherwise = self.nested(|parser| parser.expression(0))?;
                    Node::choice([left, right, otherwise], &self.since(start))?
                }
                None => self.logical(sign, [left, right], &self.since(start))?,
            };
        }
        Ok(left)
    }

    /// Refuses the next sign if it means something else where this formula came from.
    fn check_sign(&self, sign: &str) -> Result<(), Error> {
        let is_code = matches!(self.origin, Origin::JavaScript | Origin::CSharp);
        let is_doubled = matches!(sign, "+" | "-")
            && self.tokens[self.at + 1].0.sign() == sign
            && self.tokens[self.at + 1].1.start == self.next_span().end;
        if is_code && sign == "^" {
            let (power, bits) = ("a power, which is `**`", "JavaScript's and C#'s exclusive or");
            return Err(Error::two_readings("`^`", power, bits, self.next_span()));
        } else if is_code && is_doubled {
            return Err(
                self.expected("a space between the signs, since `++` and `--` are not read")
            );
        }
        Ok(())
    }

    /// The words give 1 or 0. JavaScript's signs give the operand that settles the matter.
    fn logical(
        &mut self,
        sign: &str,
        [a, b]: [Node; 2],
        span: &Range<usize>,
    ) -> Result<Node, Error> {
        let truth = |node| Node::unary(Unary::Truth, node, span);
        match sign {
            "or" => Node::choice([a, Node::number(1, span), truth(b)?], span),
            "and" => Node::choice([a, truth(b)?, Node::number(0, span)], span),
            "&&" => Node::choice([a, b, Node::number(0, span)], span),
            _ if matches!(a.kind, Kind::Binary(operator, _) if operator.is_comparison()) => {
                Node::choice([a, Node::number(1, span), b], span)
            }
            _ => self.define("if(a, a, b)", vec![a, b], span),
        }
    }

    fn binary(
        &mut self,
        operator: Binary,
        operands: [Node; 2],
        span: &Range<usize>,
    ) -> Result<Node, Error> {
        if let Some(exact) = self.compare_random(operator, &operands, span) {
            return exact;
        }
        let node = Node::binary(operator, operands, span)?;
        if (self.origin, operator) != (Origin::CSharp, Binary::Divide) {
            return Ok(node);
        }
        match (node.numeric_type, node.constant()) {
            (NumericType::IntegerLiteral, Some(value)) if value.to_integer().is_none() => {
                let fraction = format_args!("{value}, for which one number needs an `f`");
                let whole = format_args!("{} as in C#, which drops the rest", value.truncated());
                Err(Error::two_readings("this division", fraction, whole, span.clone()))
            }
            (NumericType::Integer, _) => convert(node, NumericType::Integer),
            _ => Ok(node),
        }
    }

    fn operand(&mut self) -> Result<Node, Error> {
        let start = self.next_span().start;
        let mut node = self.primary()?;
        loop {
            // RPG Maker gives every number the method `clamp`.
            if self.next().word() == ".clamp" {
                self.at += 1;
                self.require("(")?;
                node = self.call("clamp", vec![node], start..start)?;
            } else if self.origin == Origin::Spreadsheet && self.take("%") {
                node = self.define("a / 100", vec![node], &self.since(start))?;
            } else {
                return Ok(node);
            }
        }
    }

    fn primary(&mut self) -> Result<Node, Error> {
        let (token, span) = self.tokens[self.at].clone();
        if let Some(to) = cast(&self.tokens[self.at..]).filter(|_| self.origin == Origin::CSharp) {
            self.at += 3;
            return convert(self.expression(POWER)?, to);
        } else if matches!(token, Token::End) {
            return Err(self.expected("a number, a name or `(`"));
        }
        self.at += 1;
        let is_spreadsheet = self.origin == Origin::Spreadsheet;
        let signed = if is_spreadsheet { POWER } else { NEGATION };
        let (operator, operand) = match token {
            Token::Number(value, Literal::Integer) => {
                return Ok(Node::number(value, &span).of_type(NumericType::IntegerLiteral));
            }
            Token::Number(value, _) => {
                return Ok(Node::number(value, &span).of_type(NumericType::Float));
            }
            Token::Dice(dice) => return Node::new(Kind::Dice(dice), span),
            Token::Word(word) if self.take("(") => return self.call(&word, Vec::new(), span),
            Token::Word(word) => return self.name(&word, &span),
            Token::Sign(word @ ("and" | "or")) if self.take("(") => {
                return self.call(word, Vec::new(), span);
            }
            Token::Sign("(") => {
                let inner = self.expression(0)?;
                return self.require(")").map(|()| inner);
            }
            Token::Sign("+") => return self.expression(signed),
            Token::Sign("-") => (Unary::Negate, self.expression(signed)?),
            Token::Sign("!") => (Unary::Not, self.expression(POWER)?),
            Token::Sign("not") if self.next().sign() == "(" => {
                let operand = self.nested(Self::primary)?;
                if !is_spreadsheet && infix(self.next().sign()).is_some_and(|next| next.0 > NOT) {
                    return Err(Error::two_readings(
                        "`not(…)` before a sign",
                        "the opposite of the bracket alone, as in a spreadsheet, which is `!(…)`",
                        "the opposite of all that follows, which needs brackets round it all",
                        self.since(span.start),
                    ));
                }
                (Unary::Not, operand)
            }
            Token::Sign("not") => (Unary::Not, self.expression(NOT)?),
            _ => return Err(Error::syntax("expected a number, a name or `(`", span)),
        };
        Node::unary(operator, operand, &self.since(span.start))
    }
}

/// C#'s conversion, in which an integer drops its fraction.
fn convert(node: Node, to: NumericType) -> Result<Node, Error> {
    let span = node.span.clone();
    let is_integer = to == NumericType::Integer;
    Ok(if is_integer { Node::unary(Unary::Truncate, node, &span)? } else { node }.of_type(to))
}
