//! Functions that are defined by a formula of their own, which is parsed in place of the call.

use super::{Origin, Parser};
use crate::Error;
use crate::node::{Kind, Node, NumericType};
use crate::token::tokens;
use std::mem::replace;
use std::ops::Range;

const PARAMETERS: [&str; 3] = ["a", "b", "c"];

impl Parser<'_> {
    /// The tree of a definition whose parameters have these values. Each value is worked out, and so
    /// rolled, at most once.
    pub(super) fn define(
        &mut self,
        definition: &str,
        values: Vec<Node>,
        span: &Range<usize>,
    ) -> Result<Node, Error> {
        let mut tokens = tokens(definition, &|_| true)?;
        tokens.iter_mut().for_each(|token| token.1 = span.clone());
        let (mut parameters, mut bindings) = (Vec::new(), Vec::new());
        for (name, value) in PARAMETERS.into_iter().zip(values) {
            let uses = tokens.iter().filter(|token| token.0.word() == name).count();
            let value = if uses > 1 { self.share(value, &mut bindings) } else { value };
            parameters.push((name.to_owned(), value));
        }
        let outer = (
            replace(&mut self.tokens, tokens),
            replace(&mut self.at, 0),
            replace(&mut self.origin, Origin::Definition),
            replace(&mut self.variables, parameters),
        );
        let body = self.expression(0);
        (self.tokens, self.at, self.origin, self.variables) = outer;
        Ok(bind(bindings, body?, span)?.of_type(NumericType::Unknown))
    }

    /// A node that may stand for a value in several places, once `bindings` are bound round them.
    pub(super) fn share(&mut self, value: Node, bindings: &mut Vec<(usize, Node)>) -> Node {
        if matches!(value.kind, Kind::Constant(_) | Kind::Input(_)) {
            return value;
        }
        let variable = self.new_variable();
        let reading = Node::input(variable, &value.span);
        bindings.push((variable, value));
        reading
    }
}

pub(super) fn bind(
    bindings: Vec<(usize, Node)>,
    body: Node,
    span: &Range<usize>,
) -> Result<Node, Error> {
    bindings.into_iter().try_rfold(body, |body, (variable, value)| {
        Node::new(Kind::Let(variable, Box::new([value, body])), span.clone())
    })
}
