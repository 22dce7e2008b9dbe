//! Pools: what is in them, what is kept, and what is counted.

use super::Parser;
use crate::tree::{Cut, Member, Node, Op, Pool, Term};
use crate::{Dialect, Error};

/// Each word, with whether it keeps and whether it names the highest.
const CUTS: &[(&str, (bool, bool))] = &[
    ("kh", (true, true)),
    ("kl", (true, false)),
    ("k", (true, true)),
    ("dh", (false, true)),
    ("dl", (false, false)),
];

/// The single dice of a term that neither keeps nor counts.
fn loose(node: &Node) -> Option<&[Member]> {
    match &node.term {
        _ if node.is_inline => None,
        Term::Pool(pool) if pool.cuts.is_empty() && pool.counts.is_empty() => Some(&pool.members),
        _ => None,
    }
}

/// Sorts a sum into its single dice, and its numbers and inline rolls, each with its sign. It gives
/// false for anything else.
fn summed<'a>(node: &'a Node, dice: &mut Vec<Member>, added: &mut Vec<(Op, &'a Node)>) -> bool {
    let is_number = |node: &Node| node.is_inline || matches!(node.term, Term::Number(_));
    match &node.term {
        _ if is_number(node) => added.push((Op::Add, node)),
        Term::Binary(Op::Add, a, b) => return summed(a, dice, added) && summed(b, dice, added),
        Term::Binary(Op::Sub, a, b) if is_number(b) && summed(a, dice, added) => {
            added.push((Op::Sub, b));
        }
        _ => return loose(node).map(|own| dice.extend_from_slice(own)).is_some(),
    }
    true
}

impl Parser<'_> {
    pub(super) fn dice(&mut self, count: i64, start: usize) -> Result<Node, Error> {
        let dice = self.die(count, start)?;
        let pool = self.pool(vec![Member::Dice(dice)], start)?;
        let node = self.node(Term::Pool(pool), start)?;
        self.margin(node)
    }

    /// What follows a `{`.
    pub(super) fn group(&mut self, start: usize) -> Result<Node, Error> {
        let items = self.list("}")?;
        if let (Dialect::Roll20, [only]) = (self.dialect, &items[..]) {
            return self.lone_group(only, start);
        }
        let totals: Vec<_> = items
            .iter()
            .map(|item| format!("{}+0", &self.cursor.text[item.span.clone()]))
            .collect();
        let (mut members, end) = (Vec::new(), self.cursor.at);
        for item in items {
            match loose(&item).filter(|_| self.dialect == Dialect::Default) {
                Some(dice) => members.extend_from_slice(dice),
                None => members.push(Member::Total(item)),
            }
        }
        let pool = self.pool(members, start)?;
        // Keeping five of two totals makes no sense, but keeping one of them does.
        let could_rank_totals =
            pool.cuts.first().is_some_and(|cut| (cut.count as usize) < totals.len());
        if could_rank_totals && pool.sizes().1 as usize > totals.len() {
            let other =
                format!("{{{}}}{}", totals.join(","), &self.cursor.text[self.cursor.since(end)]);
            let message = format!(
                "is read as ranking single dice, and Roll20 and Foundry rank each member's total, which is `{other}`"
            );
            self.doubt(start, message, Some(other));
        }
        self.node(Term::Pool(pool), start)
    }

    /// Roll20 looks at the single dice of a group without a comma. It adds the group's number to
    /// each die that it tests, and otherwise to the total.
    fn lone_group(&mut self, only: &Node, start: usize) -> Result<Node, Error> {
        let (mut members, mut added, end) = (Vec::new(), Vec::new(), self.cursor.at);
        let plain = summed(only, &mut members, &mut added);
        let has_dice = plain && !members.is_empty();
        let mut pool =
            self.pool(if has_dice { members } else { vec![Member::Total(only.clone())] }, start)?;
        if self.cursor.at == end {
            return Ok(only.clone());
        } else if !plain {
            return Err(Error::new(
                only.span.clone(),
                "a group without a comma must be a sum of plain dice and numbers",
            ));
        }
        let mut bonus = self.node(Term::Number(0), start)?;
        for (op, node) in added.into_iter().filter(|_| has_dice) {
            bonus = self.binary(op, bonus, node.clone())?;
        }
        if !pool.counts.is_empty() {
            if bonus.low == bonus.high {
                pool.counts.iter_mut().for_each(|(test, _)| test.1 -= bonus.low);
            } else if pool.kept(pool.sizes().1).len() == 1 {
                let counts = std::mem::take(&mut pool.counts);
                let die = self.node(Term::Pool(pool), start)?;
                let members = vec![Member::Total(self.binary(Op::Add, die, bonus)?)];
                pool = Pool { members, cuts: Vec::new(), counts, last_count_wins: false };
            } else {
                let message = "adding one inline roll to each of several dice is not supported";
                return Err(Error::new(only.span.clone(), message).help("write its number"));
            }
            return self.node(Term::Pool(pool), start);
        }
        let pool = self.node(Term::Pool(pool), start)?;
        self.binary(Op::Add, pool, bonus)
    }

    fn pool(&mut self, members: Vec<Member>, start: usize) -> Result<Pool, Error> {
        let mut pool =
            Pool { members, cuts: Vec::new(), counts: Vec::new(), last_count_wins: false };
        self.skip_display()?;
        while self.cut(&mut pool)? {
            self.skip_display()?;
        }
        match self.dialect {
            Dialect::Default => self.default_counts(&mut pool, start)?,
            Dialect::Roll20 => self.roll20_counts(&mut pool)?,
            Dialect::Foundry => self.foundry_counts(&mut pool)?,
        }
        self.refuse_modifier()?;
        Ok(pool)
    }

    /// Reads one keep or drop, if there is one.
    fn cut(&mut self, pool: &mut Pool) -> Result<bool, Error> {
        let (at, mut ahead) = (self.cursor.next(), self.cursor);
        // A bare `d` drops, unless it stands apart like dice of its own.
        let drops =
            at == ahead.at && ahead.eat("d") && ahead.peek().is_some_and(|c| c.is_ascii_digit());
        let word = if drops {
            self.cursor.eat_any(&[("d", (false, false))])
        } else {
            self.cursor.eat_any(CUTS)
        };
        let Some((keep, highest)) = word else { return Ok(false) };
        let (count, present) =
            (self.cursor.number()?.unwrap_or(1) as u32, pool.kept(pool.sizes().1).len());
        // Foundry takes a count of 0 for none at all, and so for 1.
        let count = if self.dialect == Dialect::Foundry { count.max(1) } else { count };
        if self.dialect == Dialect::Default && count as usize > present {
            let verb = if keep { "keep" } else { "drop" };
            return Err(Error::new(
                self.cursor.since(at),
                format_args!("cannot {verb} {count} of {present} dice"),
            ));
        }
        pool.cuts.push(Cut { keep, highest, count });
        Ok(true)
    }
}
