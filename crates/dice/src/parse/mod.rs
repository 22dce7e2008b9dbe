//! Text to a tree, by recursive descent: arithmetic here, and dice in `pool`.

mod check;
mod comment;
mod counts;
mod cursor;
mod die;
mod pool;
mod rounding;

use crate::exact::Work;
use crate::tree::{Node, Op, Relation, Term};
use crate::{Dialect, Error};
use cursor::Cursor;
use rounding::Division;
use std::ops::Range;

const MAX_CHARACTERS: usize = 1000;
const MAX_NESTING: u32 = 32;

/// What Roll20's and Foundry's chats take before a roll, the longer of two alike first.
const COMMANDS: [&str; 11] = [
    "/roll",
    "/r",
    "/gmroll",
    "/gmr",
    "/gr",
    "/blindroll",
    "/br",
    "/selfroll",
    "/sr",
    "/publicroll",
    "/pr",
];

/// A part that is read one way, and may be meant another.
#[derive(Clone, Debug)]
pub(crate) struct Doubt {
    pub(crate) span: Range<usize>,
    /// A sentence without its subject, which is that part.
    pub(crate) message: String,
    /// What would stand there for the other reading.
    pub(crate) other: Option<String>,
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    dialect: Dialect,
    depth: u32,
    nesting: u32,
    divisions: Vec<Division>,
    doubts: Vec<Doubt>,
    /// Faces gone through one by one, which is bounded over the whole text.
    faces_listed: u64,
    work: Work,
}

pub(crate) fn parse(text: &str, dialect: Dialect, depth: u32) -> Result<(Node, Vec<Doubt>), Error> {
    if let Some((at, _)) = text.char_indices().nth(MAX_CHARACTERS) {
        return Err(Error::new(at..text.len(), "an expression may have at most 1,000 characters"));
    }
    let (cursor, work) = (Cursor { text, at: 0 }, Work::new());
    let mut parser = Parser {
        cursor,
        dialect,
        depth,
        nesting: 0,
        divisions: Vec::new(),
        doubts: Vec::new(),
        faces_listed: 0,
        work,
    };
    let is_chat = parser.command() && dialect == Dialect::Default || dialect == Dialect::Roll20;
    let comment = comment::start(text, parser.cursor.at).filter(|_| is_chat);
    parser.cursor.text = &text[..comment.unwrap_or(text.len())];
    let node = parser.comparison()?;
    match parser.cursor.peek() {
        None => {}
        // The rest is a description.
        Some('#') if dialect == Dialect::Foundry => {}
        Some(_) => return Err(parser.cursor.expected("an operator or the end")),
    }
    parser.check_whole()?;
    if let Some(start) = comment {
        parser.cursor = Cursor { text, at: start };
        if parser.advantage().is_some() {
            let message = "is read as a comment, as Roll20 reads it; two rolls of a d20 are `2d20kh1` or `2d20kl1`";
            parser.doubt(start, message, None);
        }
    }
    Ok((node, parser.doubts))
}

fn computed_dice(span: Range<usize>) -> Error {
    Error::new(span, "a worked-out number of dice or sides is not supported")
        .help("write the number")
}

fn whose_advantage(span: Range<usize>) -> Error {
    Error::new(span, "it is not clear what is rolled twice")
        .help("put that in brackets, as in `adv(d20)+5` or `dis(d20+d4)`")
}

impl Parser<'_> {
    fn node(&mut self, term: Term, start: usize) -> Result<Node, Error> {
        check::node(term, self.cursor.since(start), &mut self.work)
    }

    fn binary(&mut self, op: Op, a: Node, b: Node) -> Result<Node, Error> {
        let start = a.span.start;
        self.node(Term::Binary(op, a.into(), b.into()), start)
    }

    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            let at = self.cursor.at;
            let span = self.cursor.text.floor_char_boundary(at - 1)..at;
            return Err(Error::new(
                span,
                format_args!("this is nested more than {MAX_NESTING} deep"),
            ));
        }
        let result = inner(self);
        self.nesting -= 1;
        result
    }

    fn comparison(&mut self) -> Result<Node, Error> {
        let left = self.sum()?;
        let at = self.cursor.next();
        let unequal = self.cursor.eat("!=").then_some(Relation::Unequal);
        let Some(relation) = unequal.or_else(|| self.cursor.relation()) else { return Ok(left) };
        let right = self.sum()?;
        match self.dialect {
Dialect::Default => {}
Dialect::Roll20 => self.doubt(at, "is read as comparing the total, which Roll20 does only for a group, as in `{d20+5}>15`", None),
Dialect::Foundry => self.doubt(at, "is read as comparing the total, but Foundry drops such a comparison; `cs` counts dice, and `{…}cs` tests a total", Some(String::new())),
}
        self.binary(Op::Is(self.read(relation)), left, right)
    }

    /// What the dialect means by a sign.
    fn read(&self, relation: Relation) -> Relation {
        match (self.dialect, relation) {
            (Dialect::Roll20, Relation::Below) => Relation::AtMost,
            (Dialect::Roll20, Relation::Above) => Relation::AtLeast,
            _ => relation,
        }
    }

    fn sum(&mut self) -> Result<Node, Error> {
        let mut left = self.product()?;
        while let Some(op) = self.cursor.eat_any(&[("+", Op::Add), ("-", Op::Sub)]) {
            let right = self.product()?;
            // In `d20+d4 adv` the word is seldom meant for the d4.
            if matches!(&right.term, Term::Twice(_, inner) if inner.span.start == right.span.start)
                && left.low < left.high
                && !matches!(left.term, Term::Twice(..))
            {
                return Err(whose_advantage(right.span));
            }
            left = self.binary(op, left, right)?;
        }
        Ok(left)
    }

    fn product(&mut self) -> Result<Node, Error> {
        let mut left = self.signed()?;
        loop {
            let at = self.cursor.next();
            let Some(op) = self.cursor.eat_any(&[("*", Op::Mul), ("x", Op::Mul), ("/", Op::Floor)])
            else {
                return Ok(left);
            };
            if self.cursor.eat("*") {
                return Err(Error::new(self.cursor.since(at), "powers are not supported"));
            }
            let right = self.signed()?;
            self.divisions.extend((op == Op::Floor).then_some(Division { at, is_decimal: false }));
            left = self.binary(op, left, right)?;
        }
    }

    fn signed(&mut self) -> Result<Node, Error> {
        let start = self.cursor.next();
        let Some(op) = self.cursor.eat_any(&[("+", Op::Add), ("-", Op::Sub)]) else {
            return self.atom();
        };
        let (zero, inner) = (self.node(Term::Number(0), start)?, self.nested(Self::signed)?);
        self.binary(op, zero, inner)
    }

    fn bracketed(&mut self) -> Result<Node, Error> {
        let inner = self.nested(Self::comparison)?;
        self.cursor.expect(")").map(|()| inner)
    }

    /// Expressions with commas between, up to `close`.
    fn list(&mut self, close: &str) -> Result<Vec<Node>, Error> {
        let mut items = vec![self.nested(Self::comparison)?];
        while self.cursor.eat(",") {
            items.push(self.nested(Self::comparison)?);
        }
        self.cursor.expect(close).map(|()| items)
    }

    fn atom(&mut self) -> Result<Node, Error> {
        let (start, divisions) = (self.cursor.next(), self.divisions.len());
        let mut node = if self.cursor.eat("(") {
            self.bracketed()?
        } else if self.cursor.eat("[[") {
            self.command();
            let inner = self.nested(Self::comparison)?;
            self.cursor.expect("]]").map(|()| Node { is_inline: true, ..inner })?
        } else if self.cursor.eat("{") {
            self.group(start)?
        } else if let Some(op) = self.advantage() {
            self.cursor.expect("(")?;
            let inner = self.bracketed()?;
            self.node(Term::Twice(op, inner.into()), start)?
        } else if self.cursor.eat("abs") {
            self.cursor.expect("(")?;
            let inner = self.bracketed()?;
            self.node(Term::Abs(inner.into()), start)?
        } else if let Some(op) = self.cursor.eat_any(&[("min", Op::Min), ("max", Op::Max)]) {
            self.cursor.expect("(")?;
            let mut items = self.list(")")?;
            let first = items.remove(0);
            items.into_iter().try_fold(first, |all, item| self.binary(op, all, item))?
        } else if let Some(op) =
            self.cursor.eat_any(&[("floor", Op::Floor), ("ceil", Op::Ceil), ("round", Op::Round)])
        {
            self.cursor.expect("(")?;
            let inner = self.bracketed()?;
            self.rounded(op, inner, divisions)?
        } else {
            let number = self.cursor.number()?;
            let is_word = { self.cursor }.eat("dis");
            match (number, !is_word && self.cursor.eat("d")) {
                (count, true) => self.dice(count.unwrap_or(1), start)?,
                (Some(number), false) => self.decimal(number, start)?,
                (None, false) if matches!(self.cursor.peek(), Some('@' | '?')) => {
                    return Err(Error::new(
                        start..self.cursor.text.ceil_char_boundary(start + 1),
                        "an attribute or a query has no value here",
                    )
                    .help("write its number"));
                }
                (None, false) => return Err(self.cursor.expected("a number, dice or a bracket")),
            }
        };
        node.span = self.cursor.since(start);
        let mut ahead = self.cursor;
        if ahead.next() == ahead.at
            && ahead.eat("d")
            && ahead.peek().is_some_and(|c| c.is_ascii_digit() || c == '(')
        {
            return Err(computed_dice(node.span));
        }
        self.labels()?;
        match self.advantage() {
            Some(_) if matches!(node.term, Term::Number(_)) => {
                Err(whose_advantage(self.cursor.since(start)))
            }
            Some(op) => self.node(Term::Twice(op, node.into()), start),
            None => Ok(node),
        }
    }

    /// Passes over labels, as in `2d6[fire]`.
    fn labels(&mut self) -> Result<(), Error> {
        while self.cursor.eat("[") {
            let length = self.cursor.text[self.cursor.at..].find(']');
            self.cursor.at =
                length.map_or(self.cursor.text.len(), |length| self.cursor.at + length);
            self.cursor.expect("]")?;
        }
        Ok(())
    }

    /// Passes over a chat's command, and says whether there was one.
    fn command(&mut self) -> bool {
        self.cursor.eat_any(&COMMANDS.map(|command| (command, ()))).is_some()
    }

    /// Notes a doubt about what has been read since `start`.
    fn doubt(&mut self, start: usize, message: impl Into<String>, other: Option<String>) {
        self.doubts.push(Doubt { span: self.cursor.since(start), message: message.into(), other });
    }

    fn advantage(&mut self) -> Option<Op> {
        let words =
            [("advantage", Op::Max), ("adv", Op::Max), ("disadvantage", Op::Min), ("dis", Op::Min)];
        self.cursor.eat_any(&words)
    }
}
