//! A call: its values, the commas between them, and its tree.

use super::definition::bind;
use super::functions::{self, Builtin};
use super::{Origin, Parser};
use crate::node::{Kind, Node, NumericType};
use crate::operator::{Binary, Unary};
use crate::scope::Meaning;
use crate::token::{Literal, Token};
use crate::{Error, ErrorKind, Number};
use permille_config::brief;
use std::ops::{Range, RangeInclusive};

fn miscounted(word: &str, arity: &RangeInclusive<usize>, span: &Range<usize>) -> Error {
    let name = |count: usize| ["no", "one", "two", "three", "four"][count];
    let wanted = match (*arity.start(), *arity.end()) {
        (1, 1) => "one value".to_owned(),
        (fewest, most) if fewest == most => format!("{} values", name(most)),
        (fewest, usize::MAX) => format!("{} or more values", name(fewest)),
        (fewest, most) => format!("{} or {} values", name(fewest), name(most)),
    };
    Error::syntax(format_args!("`{}` takes {wanted}", brief(word)), span.clone())
}

impl Parser<'_> {
    /// The name and its bracket have been taken. `values` has the receiver of a method.
    pub(super) fn call(
        &mut self,
        word: &str,
        mut values: Vec<Node>,
        name_span: Range<usize>,
    ) -> Result<Node, Error> {
        let own = match self.scope.get(word).filter(|_| self.origin != Origin::Definition) {
            Some(Meaning::Function(function)) => Some(function),
            _ => None,
        };
        let builtin = functions::function(word, self.origin);
        if own.is_none() && builtin.is_none() {
            if let Some(receiver) = word.strip_suffix(".clamp") {
                let receiver = self.name(receiver, &name_span)?;
                return self.call("clamp", vec![receiver], name_span);
            }
            return Err(self.unknown_function(word, &name_span));
        }
        let mut commas = Vec::new();
        while self.next().sign() != ")" || !commas.is_empty() {
            values.push(self.expression(0)?);
            if !self.take(",") && !self.take(";") {
                break;
            }
            commas.push(self.at - 1);
        }
        if !self.take(")") {
            return Err(self.expected("`,` or `)`"));
        }
        let span = self.since(name_span.start);
        let own = own.filter(|own| own.arguments == values.len() || builtin.is_none());
        let arity = match (own, builtin) {
            (None, Some(builtin)) => builtin.arity(self.origin),
            _ => own.map_or(0..=0, |own| own.arguments..=own.arguments),
        };
        self.check_commas(word, &commas, values.len() > (*arity.start()).max(1))?;
        if !arity.contains(&values.len()) {
            return Err(miscounted(word, &arity, &span));
        }
        match (own, builtin) {
            (Some(own), _) => Node::new(Kind::Call(own.clone(), values), span),
            (_, Some(builtin)) => {
                let node = self.built_in(word, builtin, values, &span)?;
                let is_integer = word.ends_with("ToInt");
                Ok(if is_integer { node.of_type(NumericType::Integer) } else { node })
            }
            _ => Err(self.unknown_function(word, &name_span)),
        }
    }

    /// Refuses a comma between digits that is as likely to be part of a number. `commas` are the
    /// places of a call's commas among the tokens.
    fn check_commas(
        &self,
        word: &str,
        commas: &[usize],
        may_have_fewer: bool,
    ) -> Result<(), Error> {
        if self.origin == Origin::Definition {
            return Ok(());
        }
        let span = |at: usize| &self.tokens[at].1;
        let is_tight = |&at: &usize| span(at).end == span(at + 1).start;
        for &at in commas.iter().filter(|at| is_tight(at)) {
            let [
                (Token::Number(_, Literal::Integer), before),
                (Token::Sign(","), _),
                (Token::Number(..), after),
            ] = &self.tokens[at - 1..=at + 1]
            else {
                continue;
            };
            let (whole, group) = (&self.text[before.clone()], &self.text[after.clone()]);
            let digits = group.bytes().take_while(u8::is_ascii_digit).count();
            let stands_alone = matches!(self.tokens[at - 2].0.sign(), "(" | ",")
                && matches!(self.tokens[at + 2].0.sign(), ")" | ",");
            let name = word.rsplit('.').next().unwrap_or(word).to_lowercase();
            // Nobody writes two plain numbers among three values of `min`, or spaces only some commas.
            let is_odd = commas.len() > 1
                && (!commas.iter().all(is_tight)
                    || stands_alone && (name == "min" || name == "max"));
            let has_leading_zero = digits > 1 && group.starts_with('0');
            let could_be_thousands = digits == 3 && whole.len() <= 3 && whole != "0";
            let could_be_decimal = self.origin != Origin::Spreadsheet
                && matches!(word, "floor" | "round")
                && group != "0";
            let joined = match () {
                () if could_be_thousands && (has_leading_zero || is_odd && may_have_fewer) => "",
                () if has_leading_zero || could_be_decimal => ".",
                () => continue,
            };
            return Err(Error::two_readings(
                format_args!("`{whole},{group}`"),
                format_args!("one number, which is `{whole}{joined}{group}`"),
                format_args!("two values, which is `{whole}, {group}`"),
                before.start..after.end,
            ));
        }
        Ok(())
    }

    /// `values` are as many as it takes.
    fn built_in(
        &mut self,
        word: &str,
        builtin: Builtin,
        mut values: Vec<Node>,
        span: &Range<usize>,
    ) -> Result<Node, Error> {
        let count = values.len();
        if count == 1 && self.origin != Origin::Spreadsheet && matches!(word, "LOG" | "Log") {
            return Err(Error::two_readings(
                format_args!("`{word}`"),
                "base ten as in a spreadsheet, which is `log10` or a formula that starts with `=`",
                "the natural logarithm, which is `ln`",
                span.clone(),
            ));
        } else if let Some(exact) = self.floor_random(word, &values, span) {
            return exact;
        }
        match builtin {
            Builtin::Unary(operator) => Node::unary(operator, values.remove(0), span),
            Builtin::Fold(operator) => {
                let first = values.remove(0);
                values.into_iter().try_fold(first, |a, b| Node::binary(operator, [a, b], span))
            }
            Builtin::Defined(fewest, texts) => self.define(texts[count - fewest], values, span),
            Builtin::Twice(operator) => {
                Node::binary(operator, [values[0].clone(), values.remove(0)], span)
            }
            Builtin::Logical(sign) => {
                let first = Node::unary(Unary::Truth, values.remove(0), span)?;
                values.into_iter().try_fold(first, |a, b| self.logical(sign, [a, b], span))
            }
            Builtin::Irrational(value) => {
                Ok(Node::number(Number::near(value).unwrap_or(Number::ZERO), span))
            }
            Builtin::Refusal(why) => Ok(Node::refusal(why, span)),
            Builtin::Average => {
                let sum = self.built_in(word, Builtin::Fold(Binary::Add), values, span)?;
                Node::binary(Binary::Divide, [sum, Node::number(count as i64, span)], span)
            }
            Builtin::If => {
                values.resize(3, Node::number(0, span));
                match values[0].constant().map(Number::is_zero) {
                    // A definition's checks of a constant cost nothing when the formula is rolled.
                    Some(is_false) if self.origin == Origin::Definition => {
                        Ok(values.remove(1 + usize::from(is_false)))
                    }
                    _ => first_that_holds(values, "", span),
                }
            }
            Builtin::Ifs if count % 2 == 1 => {
                Err(Error::syntax("`IFS` takes pairs of a condition and a value", span.clone()))
            }
            Builtin::Ifs => first_that_holds(values, "none of these conditions holds", span),
            Builtin::Choose => {
                let index = Node::unary(Unary::Floor, values.remove(0), span)?;
                let cases =
                    (1..).zip(values).flat_map(|(at, value)| [Node::number(at, span), value]);
                self.switch(
                    index,
                    cases.collect(),
                    "the first value must count one of the rest, from 1",
                    span,
                )
            }
            Builtin::Switch => {
                self.switch(values.remove(0), values, "no case has this value", span)
            }
            Builtin::Chance if values[0].constant().is_some_and(|odds| *odds > Number::ONE) => {
                let message = "a chance is at most 1; for three in ten, write 0.3 or 30%";
                Err(Error::new(ErrorKind::Domain, message, span.clone()))
            }
            Builtin::Chance => Node::new(Kind::Chance(values.remove(0).into()), span.clone()),
            Builtin::Random => Node::new(Kind::Random, span.clone()),
            Builtin::Uniform => self.uniform([values.remove(0), values.remove(0)], span),
            Builtin::Range => self.unity_range(values, span),
        }
    }

    /// `cases` are pairs of a key and its value, and perhaps a last value for any other key.
    fn switch(
        &mut self,
        key: Node,
        mut cases: Vec<Node>,
        otherwise: &'static str,
        span: &Range<usize>,
    ) -> Result<Node, Error> {
        let mut bindings = Vec::new();
        let key = self.share(key, &mut bindings);
        for case in cases.chunks_exact_mut(2) {
            case[0] = Node::binary(Binary::Equal, [key.clone(), case[0].clone()], span)?;
        }
        bind(bindings, first_that_holds(cases, otherwise, span)?, span)
    }
}

/// `cases` are pairs of a condition and its value, and perhaps a last value for when none holds.
fn first_that_holds(
    mut cases: Vec<Node>,
    otherwise: &'static str,
    span: &Range<usize>,
) -> Result<Node, Error> {
    let last = if cases.len() % 2 == 1 { cases.pop() } else { None };
    let mut node = last.unwrap_or_else(|| Node::refusal(otherwise, span));
    while let Some((value, condition)) = cases.pop().zip(cases.pop()) {
        node = Node::choice([condition, value, node], span)?;
    }
    Ok(node)
}
