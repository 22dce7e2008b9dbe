//! Checks that many configs share.

use itertools::Itertools;
use permille_config::{Fault, Within, choose};
use std::ops::RangeInclusive;

pub(crate) fn count(key: &str, found: usize, allowed: RangeInclusive<usize>) -> Result<(), Fault> {
    let (least, most) = (allowed.start(), allowed.end());
    if allowed.contains(&found) {
        return Ok(());
    }
    Err(Fault::at(key, format_args!("expected {least} to {most} of these, found {found}")))
}

/// Checks that the list under `key` has from 1 to `most` entries, no two with the same name.
pub(crate) fn names<'a>(
    key: &str,
    names: impl Iterator<Item = &'a String>,
    most: usize,
) -> Result<Vec<&'a str>, Fault> {
    names_at(key, "name", names, most)
}

/// The same, for entries that keep their name at this path.
pub(crate) fn names_at<'a>(
    key: &str,
    path: &str,
    names: impl Iterator<Item = &'a String>,
    most: usize,
) -> Result<Vec<&'a str>, Fault> {
    let names = names.map(String::as_str).collect_vec();
    count(key, names.len(), 1..=most)?;
    let mut seen = std::collections::BTreeSet::new();
    match names.iter().position(|name| !seen.insert(name.to_ascii_lowercase())) {
        Some(at) => Err(Fault::at(path, "an earlier one has this name").within(at).within(key)),
        None => Ok(names),
    }
}

pub(crate) fn find<'a>(
    what: &str,
    name: &str,
    names: impl Iterator<Item = &'a String>,
) -> Result<usize, Fault> {
    choose(what, name, &names.map(String::as_str).collect_vec())
}

/// An order in which each node follows all that it needs. A cycle is a fault in the list `key`.
pub(crate) fn order(key: &str, needs: &[Vec<usize>], names: &[&str]) -> Result<Vec<usize>, Fault> {
    let (mut order, mut placed) = (Vec::new(), vec![false; needs.len()]);
    for root in 0..needs.len() {
        let mut path = vec![root];
        while let Some(&node) = path.last().filter(|_| !placed[root]) {
            let Some(&next) = needs[node].iter().find(|&&need| !placed[need]) else {
                placed[node] = true;
                order.extend(path.pop());
                continue;
            };
            if let Some(from) = path.iter().position(|&on| on == next) {
                let cycle = path[from..].iter().chain([&next]).map(|&on| names[on]).join(" → ");
                return Err(Fault::at(node, format_args!("there is a cycle: {cycle}")).within(key));
            }
            path.push(next);
        }
    }
    Ok(order)
}

/// How much work an exact answer may take before it is refused. It counts steps, not time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// About a tenth of a second, for an answer that is one of many.
    Quick,
    /// A few seconds.
    Full,
}

impl Effort {
    /// In units of about a nanosecond.
    pub(crate) fn work(self) -> f64 {
        match self {
            Self::Quick => 2e8,
            Self::Full => 6e9,
        }
    }
}

/// The work of `count` products of numbers with these many bits.
pub(crate) fn products(count: f64, first: f64, second: f64) -> f64 {
    count * (30.0 + (1.0 + first / 64.0) * (2.0 + second / 64.0))
}
