//! JavaScript's and C#'s statements: variables, `if` with `else`, and `return`. As in RPG Maker, the
//! value is that of the last statement, or 0 if that is an `if` whose condition fails.

use super::definition::bind;
use super::{Parser, convert, infix};
use crate::node::{Kind, Node, NumericType, too_deep};
use crate::token::{DECLARATIONS, Token};
use crate::{Error, ErrorKind};
use std::cell::Cell;
use std::ops::Range;

enum Statement {
    Value(Node),
    Return(Node),
    Assignment(usize, Node),
    If(Node, [Vec<Statement>; 2]),
}

/// The type that one of C#'s words names.
pub(super) fn declared_type(word: &str) -> Option<NumericType> {
    match word {
        "int" | "long" => Some(NumericType::Integer),
        "float" | "double" => Some(NumericType::Float),
        _ => None,
    }
}

/// The most statements over all the ways through a formula's branches.
const MAX_LOWERED: usize = 4000;

/// The tree of statements that run in order. Those after an `if` go into both of its branches.
fn lower(
    statements: &[&Statement],
    span: &Range<usize>,
    depth: usize,
    lowered: &Cell<usize>,
) -> Result<Node, Error> {
    if depth > crate::MAX_DEPTH {
        return Err(too_deep(span.clone()));
    } else if lowered.replace(lowered.get() + 1) == MAX_LOWERED {
        let message = "there are too many ways through these `if` statements";
        return Err(Error::new(ErrorKind::TooLarge, message, span.clone()));
    }
    match statements {
        [] => Ok(Node::number(0, span)),
        [Statement::Return(node), ..]
        | [Statement::Value(node) | Statement::Assignment(_, node)] => Ok(node.clone()),
        [Statement::Value(node), ..] => Err(Error::syntax(
            "this value is never used, since another statement follows it",
            node.span.clone(),
        )),
        [Statement::Assignment(variable, value), rest @ ..] => {
            bind(vec![(*variable, value.clone())], lower(rest, span, depth + 1, lowered)?, span)
        }
        [Statement::If(condition, [then, otherwise]), rest @ ..] => {
            let branch = |own: &[Statement]| {
                lower(
                    &Vec::from_iter(own.iter().chain(rest.iter().copied())),
                    span,
                    depth + 1,
                    lowered,
                )
            };
            Node::choice([condition.clone(), branch(then)?, branch(otherwise)?], span)
        }
    }
}

impl Parser<'_> {
    /// A whole formula that is not a spreadsheet's. Most are one statement, which is a value.
    pub(super) fn script(&mut self) -> Result<Node, Error> {
        let statements = self.statements()?;
        if statements.is_empty() {
            return Err(self.expected("a number, a name or `(`"));
        }
        let root = lower(&Vec::from_iter(&statements), &(0..self.text.len()), 0, &Cell::new(0))?;
        for (name, variable) in &self.variables {
            if let Kind::Input(input) = variable.kind
                && let Some(span) = root.reading_of(input)
            {
                let message = format_args!("`{name}` may have no value yet");
                return Err(Error::syntax(message, span.clone()));
            }
        }
        Ok(root)
    }

    fn statements(&mut self) -> Result<Vec<Statement>, Error> {
        let mut statements = Vec::new();
        while !matches!(self.next(), Token::End | Token::Sign("}")) {
            if !self.take(";") {
                statements.extend(self.nested(Self::statement)?);
            }
        }
        Ok(statements)
    }

    fn take_keyword(&mut self, word: &str) -> bool {
        let is_next = self.next().word() == word && !self.scope.has(word);
        self.at += usize::from(is_next);
        is_next
    }

    /// Whether `if (…)` comes next with a condition alone, and so is not the function.
    fn is_at_if(&self) -> bool {
        if self.next().word() != "if" || self.tokens[self.at + 1].0.sign() != "(" {
            return false;
        }
        let mut depth = 0;
        let end = self.tokens[self.at + 1..].iter().map(|token| token.0.sign()).find(|&sign| {
            depth += i32::from(sign == "(") - i32::from(sign == ")");
            depth == 0 || depth == 1 && matches!(sign, "," | ";")
        });
        end == Some(")")
    }

    fn block(&mut self) -> Result<Vec<Statement>, Error> {
        if !self.take("{") {
            return Ok(Vec::from_iter(self.nested(Self::statement)?));
        }
        let statements = self.statements()?;
        self.require("}").map(|()| statements)
    }

    /// `None` for a declaration that gives no value.
    fn statement(&mut self) -> Result<Option<Statement>, Error> {
        if self.is_at_if() {
            self.at += 2;
            let condition = self.expression(0)?;
            self.require(")")?;
            let then = self.block()?;
            let otherwise = if self.take_keyword("else") { self.block()? } else { Vec::new() };
            return Ok(Some(Statement::If(condition, [then, otherwise])));
        }
        let (word, second) = (self.next().word(), self.tokens.get(self.at + 1).map(|next| &next.0));
        let is_declaration = DECLARATIONS.contains(&word) && matches!(second, Some(Token::Word(_)));
        // Otherwise `x = 3` is a comparison, or a misspelt name.
        let is_variable = self.variable(word).is_some()
            || !word.is_empty()
                && !word.contains('.')
                && !self.scope.has(word)
                && self.tokens[self.at..].iter().any(|token| matches!(token.0.sign(), ";" | "}"));
        let is_assignment =
            matches!(second, Some(Token::Sign("=" | "+=" | "-=" | "*=" | "/="))) && is_variable;
        let statement = if is_declaration || is_assignment {
            let declared = declared_type(word).filter(|_| is_declaration);
            self.at += usize::from(is_declaration);
            self.assignment(declared)?
        } else if self.take_keyword("return") {
            Some(Statement::Return(self.expression(0)?))
        } else {
            Some(Statement::Value(self.expression(0)?))
        };
        let gap = &self.text[self.tokens[self.at - 1].1.end..self.next_span().start];
        let has_ended = matches!(self.next(), Token::End | Token::Sign("}"))
            || self.next().word() == "else"
            || gap.contains('\n');
        if self.take(";") || has_ended {
            return Ok(statement);
        }
        Err(self.expected("a sign such as `*`, or the end"))
    }

    fn assignment(&mut self, declared: Option<NumericType>) -> Result<Option<Statement>, Error> {
        let (name, span) = (self.next().word().to_owned(), self.next_span());
        self.at += 1;
        let value = match self.next().sign() {
            "=" => {
                self.at += 1;
                Some(self.expression(0)?)
            }
            sign @ ("+=" | "-=" | "*=" | "/=") => {
                self.at += 1;
                let operands = [self.name(&name, &span)?, self.expression(0)?];
                let operator = infix(&sign[..1]).and_then(|found| found.1);
                let whole = self.since(span.start);
                operator.map(|operator| self.binary(operator, operands, &whole)).transpose()?
            }
            _ => None,
        };
        let (input, numeric_type) = match self.variable(&name) {
            Some(&Node { kind: Kind::Input(input), numeric_type, .. }) => (input, numeric_type),
            _ => {
                let (input, numeric_type) =
                    (self.new_variable(), declared.unwrap_or(NumericType::Unknown));
                self.variables.push((name, Node::input(input, &span).of_type(numeric_type)));
                (input, numeric_type)
            }
        };
        let value = value.map(|value| convert(value, numeric_type)).transpose()?;
        Ok(value.map(|value| Statement::Assignment(input, value)))
    }
}
