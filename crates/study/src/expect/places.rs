//! The places in a result that an expectation's path stands for.

use crate::answer::Answer;
use itertools::Itertools;
use permille_config::{Fault, path};
use serde_json::Value;
use std::borrow::Cow;

/// Each path that a pattern stands for, at least one, with its value.
pub(super) fn places(answer: &Answer, pattern: &str) -> Result<Vec<(String, Value)>, Fault> {
    let mut walk = Walk { answer, found: Vec::new() };
    walk.descend(&answer.result, "", &pattern.split('.').collect_vec())?;
    Ok(walk.found)
}

struct Walk<'a> {
    answer: &'a Answer,
    found: Vec<(String, Value)>,
}

impl Walk<'_> {
    fn descend(&mut self, value: &Value, here: &str, steps: &[&str]) -> Result<(), Fault> {
        let packed = self.answer.packed.as_ref().filter(|list| here.eq_ignore_ascii_case(list.key));
        let is_packed = packed.is_some();
        let below =
            |key: &str| if here.is_empty() { key.to_owned() } else { format!("{here}.{key}") };
        let Some((&step, rest)) = steps.split_first() else {
            self.found.push((
                here.to_owned(),
                if is_packed { "a list too long to compare".into() } else { value.clone() },
            ));
            return Ok(());
        };
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        let count = packed.map_or(items.len(), |list| list.len());
        let item = |index: usize| match packed {
            Some(list) => Cow::Owned(list.item(index)),
            None => Cow::Borrowed(&items[index]),
        };
        let index = step.parse::<usize>().ok();
        match (step, value) {
            ("*", _) if count > 0 => (0..count)
                .try_for_each(|index| self.descend(&item(index), &below(&index.to_string()), rest)),
            ("*", Value::Object(entries)) if !entries.is_empty() => {
                entries.iter().try_for_each(|(key, value)| self.descend(value, &below(key), rest))
            }
            ("*", _) => {
                Err(Fault::new(format_args!("the path matches nothing: `{here}` has no items")))
            }
            _ if index < Some(count) && index.is_some() => {
                self.descend(&item(index.unwrap_or(0)), &below(step), rest)
            }
            _ if count > 0
                && (is_packed
                    || index.is_none() && items.iter().any(|item| item["name"].is_string())) =>
            {
                let names = (0..count)
                    .map(|index| item(index)["name"].as_str().map(str::to_owned))
                    .collect_vec();
                let (index, used) = by_name(&names, steps, here)?;
                self.descend(&item(index), &below(&steps[..used].join(".")), &steps[used..])
            }
            _ => match path::get(value, step) {
                Ok(inner) => self.descend(inner, &below(step), rest),
                Err(fault) => {
                    // Asking again from the top gives a message with the whole path in it, unless a name led here.
                    let is_plain = here.is_empty() || path::get(&self.answer.result, here).is_ok();
                    let whole =
                        path::get(&self.answer.result, &below(step)).err().filter(|_| is_plain);
                    Err(whole.unwrap_or_else(|| Fault::new(format_args!("in `{here}`: {fault}"))))
                }
            },
        }
    }
}

/// The item whose name the steps start with, and how many steps that takes, since a name may have dots in it.
fn by_name(names: &[Option<String>], steps: &[&str], here: &str) -> Result<(usize, usize), Fault> {
    for used in (1..=steps.len()).rev() {
        let wanted = steps[..used].join(".").trim().to_lowercase();
        let mut matching = names.iter().positions(|name| {
            name.as_ref().is_some_and(|name| name.trim().to_lowercase() == wanted)
        });
        match (matching.next(), matching.next()) {
            (Some(index), None) => return Ok((index, used)),
            (Some(first), Some(second)) => {
                return Err(Fault::new(format_args!(
                    "items {first} and {second} of `{here}` are both named `{wanted}`"
                ))
                .with_help("give the position of one"));
            }
            _ => {}
        }
    }
    let fault = Fault::new(format_args!(
        "`{here}` has {} items, and none is named `{}`",
        names.len(),
        steps[0]
    ));
    let known = names.iter().flatten().take(10).join(", ");
    Err(if known.is_empty() {
        fault
    } else {
        fault.with_help(format_args!("the first names are {known}"))
    })
}
