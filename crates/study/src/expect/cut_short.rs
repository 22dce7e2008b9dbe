//! Finding the work in a result that a limit ended early.

use super::Judged;
use crate::answer::Answer;
use serde_json::Value;

/// The keys under which results count such work, or flag it.
pub(crate) const KEYS: [&str; 2] = ["unfinished", "cutShort"];

/// The path to the first of those keys that is neither 0 nor false, innermost step first, and its value.
fn find(value: &Value) -> Option<(Vec<String>, Value)> {
    let within = |step: &dyn ToString, (mut path, found): (Vec<String>, Value)| {
        path.push(step.to_string());
        (path, found)
    };
    match value {
        Value::Array(items) => {
            items.iter().enumerate().find_map(|(at, item)| Some(within(&at, find(item)?)))
        }
        // A game's own config may have any keys.
        Value::Object(keys) => keys.iter().filter(|key| key.0 != "game").find_map(|(key, own)| {
            let is_set = KEYS.contains(&&key[..]) && (*own == true || own.as_u64() > Some(0));
            Some(within(key, if is_set { (Vec::new(), own.clone()) } else { find(own)? }))
        }),
        _ => None,
    }
}

/// A broken expectation, if any of the answer's figures rest on work that was cut short.
pub(crate) fn judge(answer: &Answer) -> Option<Judged> {
    let packed = || {
        let list = answer.packed.as_ref()?;
        (0..list.len()).find_map(|at| {
            let (mut path, found) = find(&list.item(at))?;
            path.extend([at.to_string(), list.key.to_owned()]);
            Some((path, found))
        })
    };
    let (mut path, found) = find(&answer.result).or_else(packed)?;
    path.reverse();
    let expected = if found.is_boolean() { "false" } else { "0" };
    Some(Judged { found, ..Judged::implied(path.join("."), expected, "", true) })
}
