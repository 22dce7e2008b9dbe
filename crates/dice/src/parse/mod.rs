//! Text to a tree, by recursive descent: arithmetic here, and dice in `pool`.

mod check;
mod cursor;
mod die;
mod pool;

use crate::exact::Work;
use crate::tree::{Node, Op, Relation, Term};
use crate::{Dialect, Error};
use cursor::Cursor;

const MAX_CHARACTERS: usize = 1000;
const MAX_NESTING: u32 = 32;

struct Parser<'a> {
    cursor: Cursor<'a>,
    dialect: Dialect,
    depth: u32,
    nesting: u32,
    /// Where each `/` is that no `floor`, `ceil` or `round` has yet claimed.
    divisions: Vec<usize>,
    /// Faces gone through one by one, which is bounded over the whole text.
    faces_listed: u64,
    work: Work,
}

pub(crate) fn parse(text: &str, dialect: Dialect, depth: u32) -> Result<Node, Error> {
    if let Some((at, _)) = text.char_indices().nth(MAX_CHARACTERS) {
        return Err(Error::new(at..text.len(), "an expression may have at most 1,000 characters"));
    }
    let (cursor, work) = (Cursor { text, at: 0 }, Work::new());
    let mut parser =
        Parser { cursor, dialect, depth, nesting: 0, divisions: Vec::new(), faces_listed: 0, work };
    let node = parser.comparison()?;
    if parser.cursor.peek().is_some() {
        return Err(parser.cursor.expected("an operator or the end"));
    }
    match parser.divisions.first() {
        Some(&at) if dialect != Dialect::Default => Err(Error::new(
            at..text.ceil_char_boundary(at + 1),
            "this dialect keeps fractions, and outcomes here are whole",
        )
        .help("write floor(a/b), ceil(a/b) or round(a/b)")),
        _ => Ok(node),
    }
}

fn whose_advantage(span: std::ops::Range<usize>) -> Error {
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
        let unequal = self.cursor.eat("!=").then_some(Relation::Unequal);
        let Some(relation) = unequal.or_else(|| self.cursor.relation()) else { return Ok(left) };
        let right = self.sum()?;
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
            let right = self.signed()?;
            self.divisions.extend((op == Op::Floor).then_some(at));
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
                (Some(number), false) => self.node(Term::Number(number), start)?,
                (None, false) => return Err(self.cursor.expected("a number, dice or a bracket")),
            }
        };
        node.span = self.cursor.since(start);
        match self.advantage() {
            Some(_) if matches!(node.term, Term::Number(_)) => {
                Err(whose_advantage(self.cursor.since(start)))
            }
            Some(op) => self.node(Term::Twice(op, node.into()), start),
            None => Ok(node),
        }
    }

    fn advantage(&mut self) -> Option<Op> {
        let words =
            [("advantage", Op::Max), ("adv", Op::Max), ("disadvantage", Op::Min), ("dis", Op::Min)];
        self.cursor.eat_any(&words)
    }

    /// Gives a rounding to the division that is the last step of `inner`.
    fn rounded(&mut self, op: Op, inner: Node, divisions: usize) -> Result<Node, Error> {
        match (self.divisions.len() - divisions, inner.term) {
            (1, Term::Binary(Op::Floor, a, b))
                if self.divisions[divisions] >= a.span.end
                    && self.divisions[divisions] < b.span.start =>
            {
                self.divisions.pop();
                self.binary(op, *a, *b)
            }
            (0, term) => Ok(Node { term, ..inner }),
            _ => Err(Error::new(inner.span, "only one division can be rounded, as the last step")
                .help("write floor((a + b)/c), or floor(a/b) + c")),
        }
    }
}
