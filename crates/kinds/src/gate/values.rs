//! Two results compared value by value, for kinds that list no games to pair.

use super::findings::{Compared, Edit, Finding, Findings};
use super::side::{Side, same_regime};
use itertools::Itertools;
use permille_report::{Report, Table};
use permille_study::expect::brief;
use permille_study::{Error, Registry};
use serde_json::Value;
use std::collections::BTreeMap;

/// Each single value of a result, by its path.
pub(super) type Leaves = BTreeMap<String, Value>;

/// A game's config with each list of named items as an object, so that a diff speaks of `party.knight.attack` and
/// an item that is put in between moves no other.
pub(super) fn by_names(value: Value) -> Value {
    let name =
        |item: &Value| Some(item.get("name")?.as_str()?.to_owned()).filter(|name| !name.is_empty());
    match value {
        Value::Object(entries) => {
            entries.into_iter().map(|(key, value)| (key, by_names(value))).collect()
        }
        Value::Array(items) => match items.iter().map(name).collect::<Option<Vec<_>>>() {
            Some(names) if !names.is_empty() && names.iter().all_unique() => {
                let order = (String::from("(order)"), names.join(", ").into());
                names.into_iter().zip(items.into_iter().map(by_names)).chain([order]).collect()
            }
            _ => items.into_iter().map(by_names).collect(),
        },
        single => single,
    }
}

pub(super) fn leaves(path: String, value: Value, out: &mut Leaves) {
    let below =
        |step: &str| if path.is_empty() { step.to_owned() } else { format!("{path}.{step}") };
    match value {
        Value::Object(entries) => {
            entries.into_iter().for_each(|(key, value)| leaves(below(&key), value, out))
        }
        Value::Array(items) => {
            items
                .into_iter()
                .enumerate()
                .for_each(|(at, value)| leaves(below(&at.to_string()), value, out));
        }
        single => drop(out.insert(path, single)),
    }
}

fn result(registry: &Registry, side: &Side<'_>, seed_shift: u64) -> Result<(Leaves, Value), Error> {
    // Tuning would hide an edit, by finding the same values again.
    let study = side.open(registry)?.gated();
    let seed = study.study().seed().wrapping_add(seed_shift);
    let mut result =
        study.with_seed(seed).answer()?.result().as_object().cloned().unwrap_or_default();
    result.retain(|key, _| key != "note" && key != "warnings");
    let mut out = Leaves::new();
    leaves(String::new(), result.clone().into(), &mut out);
    Ok((out, result.into()))
}

pub(super) fn differing<'a>(a: &'a Leaves, b: &'a Leaves) -> impl Iterator<Item = &'a String> {
    a.keys().merge(b.keys()).dedup().filter(|&path| a.get(path) != b.get(path))
}

/// The path without its list positions: what is sampled in one row is sampled in all.
fn column(path: &str) -> String {
    path.split('.').filter(|step| step.parse::<u64>().is_err()).join(".")
}

pub(super) fn compare(
    registry: &Registry,
    old: &Side<'_>,
    new: &Side<'_>,
    force: bool,
    report: &mut Report,
) -> Result<Findings, Error> {
    let reseeded = old.open(registry)?.study().seed() != new.open(registry)?.study().seed();
    same_regime(reseeded.then(|| "seed".to_owned()).as_slice(), new, force, report)?;
    let ((before, old_result), (after, new_result)) =
        (result(registry, old, 0)?, result(registry, new, 0)?);
    // A figure that moves with the seed is sampled, and here has no interval to be judged by.
    let mut sampled = std::collections::BTreeSet::new();
    for (side, own) in [(old, &before), (new, &after)].into_iter().filter(|_| before != after) {
        sampled.extend(differing(own, &result(registry, side, 1)?.0).map(|path| column(path)));
    }

    let (mut table, mut all) =
        (Table::new("changes", "Changed values", ["path", "old", "new"]), Vec::new());
    for path in differing(&before, &after) {
        let ([was, is], changed) =
            ([before.get(path), after.get(path)], !sampled.contains(&column(path)));
        let [was, is] = [was.cloned(), is.cloned()];
        let [from, to] = [&was, &is].map(|value| match value {
            None => "absent".to_owned(),
            Some(Value::Null) if path.ends_with("econds") => "not reached".to_owned(),
            Some(value) => brief(value),
        });
        let path = &permille_config::path::named(
            if is.is_some() { &new_result } else { &old_result },
            path,
        );
        let verdict = if changed { "changed" } else { "sampled, so not judged" };
        let text = format!("{verdict}: from {from} to {to}");
        if changed {
            table.row([path.as_str().into(), from.into(), to.into()]);
        }
        all.push(Finding {
            name: path.clone(),
            changed,
            text,
            compared: Compared::Value { name: path.clone(), old: was, new: is },
        });
    }
    report.fact("compared", format_args!("{} values of the result", after.len()));
    let unjudged = all.iter().filter(|finding| !finding.changed).count();
    if unjudged > 0 {
        report.warn(format_args!(
            "{unjudged} values differ but also move with the seed, so they are not judged: diff a `simulate` study of the game for paired intervals"
        ));
    }
    let keys = |side: &Side<'_>| {
        let mut keys =
            side.open(registry)?.study().value().as_object().cloned().unwrap_or_default();
        keys.retain(|key, _| !["version", "note", "expect", "$schema"].contains(&key.as_str()));
        Ok::<Value, Error>(keys.into())
    };
    Ok(Findings { all, table, trials: None, edits: Edit::between("", [keys(old)?, keys(new)?]) })
}
