//! What a name stands for, and what to say of one that stands for nothing.

use super::{Origin, Parser, functions};
use crate::node::Node;
use crate::scope::Meaning;
use crate::token::CELL_REFERENCE;
use crate::{Error, ErrorKind};
use permille_config::brief;
use std::ops::Range;

/// As `C2` and `AB10` are.
fn is_cell(word: &str) -> bool {
    let row = word.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    (1..=3).contains(&(word.len() - row.len())) && row.parse::<u32>().is_ok()
}

/// Whether a word is a name with an inner letter missing, or two neighbours swapped. A looser test
/// would offer `log` for `log1p`, or `sin` for `sinh`, which give other numbers.
fn is_slip_of(word: &str, name: &str) -> bool {
    let (word, name) = (word.to_ascii_lowercase().into_bytes(), name.as_bytes());
    (1..name.len() - 1).any(|at| {
        let mut swapped = name.to_vec();
        swapped.swap(at, at + 1);
        word == swapped || word.len() > 3 && word == [&name[..at], &name[at + 1..]].concat()
    })
}

fn unknown(what: &str, word: &str, known: &[&str], span: &Range<usize>) -> Error {
    let fault = permille_config::unknown(what, word, known);
    let help = fault.help().map_or(String::new(), |help| format!("; {help}"));
    Error::new(ErrorKind::UnknownName, format_args!("{}{help}", fault.message()), span.clone())
}

impl Parser<'_> {
    pub(super) fn variable(&self, word: &str) -> Option<&Node> {
        self.variables.iter().find(|variable| variable.0 == word).map(|variable| &variable.1)
    }

    pub(super) fn name(&mut self, word: &str, span: &Range<usize>) -> Result<Node, Error> {
        if let Some(mut node) = self.variable(word).cloned() {
            if self.origin != Origin::Definition {
                node.span = span.clone();
            }
            return Ok(node);
        }
        match self.scope.get(word) {
            Some(&Meaning::Input(input)) => {
                if self.inputs.iter().all(|known| known.0 != input) {
                    self.inputs.push((input, word.to_owned()));
                }
                Ok(Node::input(input, span))
            }
            Some(Meaning::Constant(value)) => Ok(Node::number(value.clone(), span)),
            Some(Meaning::Function(_)) => Err(self.expected("`(`, since that is a function")),
            None => match functions::constant(word) {
                Some(definition) => self.define(definition, Vec::new(), span),
                None if is_cell(word)
                    && (self.origin == Origin::Spreadsheet || word == word.to_uppercase()) =>
                {
                    let message = format_args!("`{word}` {CELL_REFERENCE}");
                    Err(Error::new(ErrorKind::UnknownName, message, span.clone()))
                }
                None => Err(unknown("name", word, &Vec::from_iter(self.scope.names()), span)),
            },
        }
    }

    pub(super) fn unknown_function(&self, word: &str, span: &Range<usize>) -> Error {
        let is_function = |name: &&str| matches!(self.scope.get(name), Some(Meaning::Function(_)));
        let own = Vec::from_iter(self.scope.names().filter(is_function));
        let hint = match functions::plain_names().find(|name| is_slip_of(word, name)) {
            Some(name) => format!("; did you mean `{name}`?"),
            None if word.starts_with("a.") || word.starts_with("b.") => {
                "; a formula reads a fighter's numbers, and cannot call its methods".to_owned()
            }
            None if own.is_empty() => String::new(),
            None => return unknown("function", word, &own, span),
        };
        let message = format_args!("unknown function `{}`{hint}", brief(word));
        Error::new(ErrorKind::UnknownName, message, span.clone())
    }
}
