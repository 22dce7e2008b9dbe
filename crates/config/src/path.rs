//! Dotted paths into a JSON tree, such as `goals.0.collect.count`.
//!
//! Keys match in any letter case, and lists count from 0. An item that has a `name` may be given by that.

use crate::{Fault, choose, parse::MAX_DEPTH, text::brief};
use serde_json::{Map, Value};

/// The value at `path`. The fault says which step matched nothing, and what is there instead.
///
/// # Errors
/// If the path matches nothing that it could.
pub fn get<'a>(root: &'a Value, path: &str) -> Result<&'a Value, Fault> {
    path.split('.').try_fold(root, |value, step| {
        let child = match value {
            Value::Object(object) => key_of(object, step).map(|key| &object[&key]),
            Value::Array(items) => index_of(step, items).map(|at| &items[at]),
            _ => Err(single_value(step)),
        };
        child.map_err(|fault| nothing_at(path, &fault))
    })
}

/// Puts `new` at `path`, adding keys that are missing. An index one past the end adds an item.
///
/// # Errors
/// If the path leads through something that is not an object or a list, or past the end of a list.
pub fn set(root: &mut Value, path: &str, new: Value) -> Result<(), Fault> {
    if path.split('.').any(str::is_empty) || path.split('.').count() > MAX_DEPTH {
        return Err(Fault::new(format_args!(
            "`{}` is not a path such as `goals.0.score`",
            brief(path)
        )));
    }
    let slot = path.split('.').try_fold(root, |value, step| {
        if value.is_null() {
            *value = if step == "0" { Value::Array(Vec::new()) } else { Map::new().into() };
        }
        match value {
            Value::Object(object) => {
                let key = key_of(object, step).unwrap_or_else(|_| step.to_owned());
                Ok(object.entry(key).or_insert(Value::Null))
            }
            Value::Array(items) => {
                if step.parse() == Ok(items.len()) {
                    items.push(Value::Null);
                }
                index_of(step, items).map(|at| &mut items[at])
            }
            _ => Err(single_value(step)),
        }
    });
    *slot.map_err(|fault| nothing_at(path, &fault))? = new;
    Ok(())
}

fn key_of(object: &Map<String, Value>, step: &str) -> Result<String, Fault> {
    if object.contains_key(step) {
        return Ok(step.to_owned());
    }
    let keys: Vec<&str> = object.keys().map(String::as_str).collect();
    choose("key", step, &keys).map(|at| keys[at].to_owned())
}

fn name_of(item: &Value) -> Option<&str> {
    item.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case("name"))?.1.as_str()
}

fn index_of(step: &str, items: &[Value]) -> Result<usize, Fault> {
    let mut named = (0..items.len())
        .filter(|&at| name_of(&items[at]).is_some_and(|name| name.eq_ignore_ascii_case(step)));
    match step
        .parse()
        .ok()
        .filter(|&at| at < items.len())
        .ok_or_else(|| (named.next(), named.next()))
    {
        Ok(at) | Err((Some(at), None)) => Ok(at),
        Err((Some(_), Some(_))) => {
            Err(Fault::new(format_args!("several items are called `{}`", brief(step)))
                .with_help("give the item's number, counted from 0"))
        }
        Err((None, _)) => {
            let names: Vec<_> = items.iter().filter_map(name_of).collect();
            if !names.is_empty() && step.parse::<i64>().is_err() {
                return Err(crate::unknown("item", step, &names));
            }
            Err(Fault::new(format_args!("no item `{}`", brief(step)))
                .with_help(format_args!("the list has {}, counted from 0", items.len())))
        }
    }
}

/// The path with each item respelt, for as far as it leads somewhere.
fn respelt(root: &Value, path: &str, spell: fn(&[Value], usize) -> String) -> String {
    let mut value = Some(root);
    let step = |step: &str| {
        let items = value.and_then(Value::as_array);
        let item = items.and_then(|items| Some(spell(items, index_of(step, items).ok()?)));
        value = value.and_then(|value| get(value, step).ok());
        item.unwrap_or_else(|| step.to_owned())
    };
    path.split('.').map(step).collect::<Vec<_>>().join(".")
}

/// The path with each item given by its number.
pub fn numbered(root: &Value, path: &str) -> String {
    respelt(root, path, |_, at| at.to_string())
}

/// The path with each item given by its name, where that leads to it alone: `party.knight.attack`.
pub fn named(root: &Value, path: &str) -> String {
    respelt(root, path, |items, at| {
        let name = name_of(&items[at]).filter(|name| {
            !name.is_empty() && !name.contains('.') && index_of(name, items) == Ok(at)
        });
        name.map_or_else(|| at.to_string(), str::to_owned)
    })
}

/// Each value that a pattern matches, with its path. A step may be `*` for any one, `**` for any number of them,
/// or several keys or names with `|` between them.
pub fn matching<'a>(root: &'a Value, pattern: &str) -> Vec<(String, &'a Value)> {
    fn children(value: &Value) -> Vec<(String, &Value)> {
        match value {
            Value::Object(object) => {
                object.iter().map(|(key, child)| (key.clone(), child)).collect()
            }
            Value::Array(items) => {
                items.iter().enumerate().map(|(at, child)| (at.to_string(), child)).collect()
            }
            _ => Vec::new(),
        }
    }
    let mut found = vec![(String::new(), root)];
    for step in pattern.split('.').take(MAX_DEPTH) {
        let mut next = std::collections::BTreeMap::new();
        while let Some((path, value)) = found.pop() {
            for (key, child) in children(value) {
                let is_named = |own: &str| {
                    key.eq_ignore_ascii_case(own)
                        || value.is_array()
                            && name_of(child).is_some_and(|name| name.eq_ignore_ascii_case(own))
                };
                let is_match = step == "*" || step.split('|').map(str::trim).any(is_named);
                let below = if path.is_empty() { key } else { format!("{path}.{key}") };
                if step == "**" {
                    found.push((below, child));
                } else if is_match {
                    next.insert(below, child);
                }
            }
            if step == "**" {
                next.insert(path, value);
            }
        }
        found = next.into_iter().collect();
    }
    found
}

fn single_value(step: &str) -> Fault {
    Fault::new(format_args!("`{}` comes after a single value", brief(step)))
}

fn nothing_at(path: &str, cause: &Fault) -> Fault {
    let fault =
        Fault::new(format_args!("the path `{}` matches nothing: {}", brief(path), cause.message()));
    cause.help().into_iter().fold(fault, Fault::with_help)
}
