//! A parsed expression, and the rules that rolling and solving share.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    pub(crate) term: Term,
    pub(crate) span: Range<usize>,
    /// No value is outside `low..=high`.
    pub(crate) low: i64,
    pub(crate) high: i64,
    /// The most dice and numbers in one roll.
    pub(crate) size: u64,
    /// Written as `[[…]]`, which becomes its total before anything round it is rolled.
    pub(crate) is_inline: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term {
    Number(i64),
    Pool(Pool),
    Abs(Box<Node>),
    /// An operator on two rolls of the same thing: advantage.
    Twice(Op, Box<Node>),
    Binary(Op, Box<Node>, Box<Node>),
}

impl Node {
    /// The count and sides of dice that are numbered from 1 and have no modifier.
    pub(crate) fn plain_dice(&self) -> Option<(u32, u32)> {
        let Term::Pool(pool) = &self.term else { return None };
        let [Member::Dice(dice)] = &pool.members[..] else { return None };
        let Faces::Run { low: 1, count: sides } = dice.faces else { return None };
        let is_summed = pool.cuts.is_empty() && pool.counts.is_empty();
        let is_plain = dice.rerolls.is_empty() && dice.explosion.is_none();
        (is_summed && is_plain && dice.clamp == Clamp::NONE).then_some((dice.count, sides))
    }

    pub(crate) fn bonus(&self) -> i64 {
        match &self.term {
            Term::Number(number) => *number,
            Term::Binary(op @ (Op::Add | Op::Sub), a, b) => op.apply(a.bonus(), b.bonus()),
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Op {
    Add,
    Sub,
    Mul,
    Floor,
    Ceil,
    Round,
    Min,
    Max,
    Is(Relation),
}

impl Op {
    /// The parser has ruled out overflow and division by zero.
    pub(crate) fn apply(self, a: i64, b: i64) -> i64 {
        let floor = |a: i64, b: i64| (a * b.signum()).div_euclid(b.abs());
        match self {
            Self::Add => a + b,
            Self::Sub => a - b,
            Self::Mul => a * b,
            Self::Floor => floor(a, b),
            Self::Ceil => -floor(-a, b),
            Self::Round => floor(2 * a + b, 2 * b),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Is(relation) => Test(relation, b).passes(a).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Relation {
    Below,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Above,
    /// Leaves the number when halved: 0 for even, and 1 for odd.
    Parity,
}

impl Relation {
    pub(crate) fn negated(self) -> Option<Self> {
        Some(match self {
            Self::Below => Self::AtLeast,
            Self::AtMost => Self::Above,
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::AtLeast => Self::Below,
            Self::Above => Self::AtMost,
            Self::Parity => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Test(pub(crate) Relation, pub(crate) i64);

impl Test {
    pub(crate) fn passes(self, value: i64) -> bool {
        match self.0 {
            Relation::Below => value < self.1,
            Relation::AtMost => value <= self.1,
            Relation::Equal => value == self.1,
            Relation::Unequal => value != self.1,
            Relation::AtLeast => value >= self.1,
            Relation::Above => value > self.1,
            Relation::Parity => value.rem_euclid(2) == self.1,
        }
    }
}

/// Values that are ranked together, of which those kept are scored and summed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pool {
    pub(crate) members: Vec<Member>,
    pub(crate) cuts: Vec<Cut>,
    /// Each test that a kept value passes adds its points. With none, the value itself counts.
    pub(crate) counts: Vec<(Test, i64)>,
    /// Whether only the last test that a value passes gives it points.
    pub(crate) last_count_wins: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Member {
    Dice(Dice),
    Total(Node),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cut {
    pub(crate) keep: bool,
    pub(crate) highest: bool,
    pub(crate) count: u32,
}

impl Pool {
    pub(crate) fn score(&self, value: i64) -> i64 {
        if self.counts.is_empty() {
            return value;
        }
        let mut points =
            self.counts.iter().filter(|(test, _)| test.passes(value)).map(|count| count.1);
        if self.last_count_wins { points.next_back().unwrap_or(0) } else { points.sum() }
    }

    /// The ranks that are kept among `size` values, from the lowest.
    pub(crate) fn kept(&self, size: u32) -> Range<u32> {
        self.cuts.iter().fold(0..size, |Range { start, end }, cut| {
            let named = cut.count.min(end - start);
            let dropped = if cut.keep { end - start - named } else { named };
            if cut.keep == cut.highest { start + dropped..end } else { start..end - dropped }
        })
    }

    /// The fewest and the most values before any is dropped.
    pub(crate) fn sizes(&self) -> (u32, u32) {
        self.members.iter().fold((0, 0), |(fewest, most), member| {
            let (count, each) = match member {
                Member::Dice(dice) => (dice.count, dice.separate().map_or(1, |e| e.depth + 1)),
                Member::Total(_) => (1, 1),
            };
            (fewest + count, most.saturating_add(count * each))
        })
    }
}

/// Some dice that are all alike.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dice {
    pub(crate) count: u32,
    pub(crate) faces: Faces,
    /// The die's own, even if it is always rerolled.
    pub(crate) highest_face: i64,
    pub(crate) rerolls: Vec<Reroll>,
    pub(crate) clamp: Clamp,
    pub(crate) explosion: Option<Explosion>,
}

/// One chance to roll a die again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reroll {
    /// Any of these takes it.
    pub(crate) tests: Vec<Test>,
    /// What the new roll can show, if not the same faces as the first.
    pub(crate) faces: Option<Faces>,
}

impl Reroll {
    pub(crate) fn takes(&self, value: i64) -> bool {
        self.tests.iter().any(|test| test.passes(value))
    }
}

impl Dice {
    pub(crate) fn faces_of<'a>(&'a self, reroll: &'a Reroll) -> &'a Faces {
        reroll.faces.as_ref().unwrap_or(&self.faces)
    }

    /// The explosion, if its extra dice stand apart in the pool.
    pub(crate) fn separate(&self) -> Option<&Explosion> {
        self.explosion.as_ref().filter(|explosion| !explosion.compound)
    }

    /// Bounds on one value in the pool.
    pub(crate) fn bounds(&self) -> (i64, i64) {
        let rerolled = || self.rerolls.iter().map(|reroll| self.faces_of(reroll));
        let low = self.clamp.apply(rerolled().map(Faces::low).fold(self.faces.low(), i64::min));
        let high = self.clamp.apply(rerolled().map(Faces::high).fold(self.faces.high(), i64::max));
        let Some(explosion) = &self.explosion else { return (low, high) };
        let rolls = if explosion.compound { i64::from(explosion.depth) + 1 } else { 1 };
        (explosion.clamp.apply(low.min(low * rolls)), explosion.clamp.apply(high.max(high * rolls)))
    }
}

/// Equally likely faces, rising. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Faces {
    Run { low: i64, count: u32 },
    List(Vec<i64>),
}

impl Faces {
    pub(crate) fn count(&self) -> u32 {
        match self {
            Self::Run { count, .. } => *count,
            Self::List(faces) => faces.len() as u32,
        }
    }

    pub(crate) fn get(&self, at: u32) -> i64 {
        match self {
            Self::Run { low, .. } => low + i64::from(at),
            Self::List(faces) => faces[at as usize],
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = i64> {
        (0..self.count()).map(|at| self.get(at))
    }

    pub(crate) fn low(&self) -> i64 {
        self.get(0)
    }

    pub(crate) fn high(&self) -> i64 {
        self.get(self.count() - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clamp(pub(crate) i64, pub(crate) i64);

impl Clamp {
    pub(crate) const NONE: Self = Self(i64::MIN, i64::MAX);

    pub(crate) fn apply(self, value: i64) -> i64 {
        value.clamp(self.0, self.1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Explosion {
    pub(crate) test: Test,
    pub(crate) depth: u32,
    /// The extra rolls add to their die, and are not dice of their own.
    pub(crate) compound: bool,
    /// The depth is the notation's own rule, so stopping there loses nothing.
    pub(crate) once: bool,
    /// Applied to each value that comes out.
    pub(crate) clamp: Clamp,
}
