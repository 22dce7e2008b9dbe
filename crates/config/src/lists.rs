//! Checks of lists that many configs share. Each error is a fault in the list.

use crate::{Fault, Within, choose};
use std::ops::RangeInclusive;

pub fn count(key: &str, found: usize, allowed: RangeInclusive<usize>) -> Result<(), Fault> {
    let (least, most) = (allowed.start(), allowed.end());
    if allowed.contains(&found) {
        return Ok(());
    }
    Err(Fault::at(key, format_args!("expected {least} to {most} of these, found {found}")))
}

/// Checks that the list under `key` has from 1 to `most` entries, no two with the same name.
pub fn names<'a>(
    key: &str,
    names: impl Iterator<Item = &'a String>,
    most: usize,
) -> Result<Vec<&'a str>, Fault> {
    names_at(key, "name", names, most)
}

/// The same, for entries that keep their name at this path.
pub fn names_at<'a>(
    key: &str,
    path: &str,
    names: impl Iterator<Item = &'a String>,
    most: usize,
) -> Result<Vec<&'a str>, Fault> {
    let names = names.map(String::as_str).collect::<Vec<_>>();
    count(key, names.len(), 1..=most)?;
    let mut seen = std::collections::BTreeSet::new();
    match names.iter().position(|name| !seen.insert(name.to_ascii_lowercase())) {
        Some(at) => Err(Fault::at(path, "an earlier one has this name").within(at).within(key)),
        None => Ok(names),
    }
}

pub fn find<'a>(
    what: &str,
    name: &str,
    names: impl Iterator<Item = &'a String>,
) -> Result<usize, Fault> {
    choose(what, name, &names.map(String::as_str).collect::<Vec<_>>())
}

/// An order in which each node follows all that it needs. A cycle is a fault in the list `key`.
pub fn order(key: &str, needs: &[Vec<usize>], names: &[&str]) -> Result<Vec<usize>, Fault> {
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
                let cycle = path[from..]
                    .iter()
                    .chain([&next])
                    .map(|&on| names[on])
                    .collect::<Vec<_>>()
                    .join(" → ");
                return Err(Fault::at(node, format_args!("there is a cycle: {cycle}")).within(key));
            }
            path.push(next);
        }
    }
    Ok(order)
}
