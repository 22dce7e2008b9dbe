//! The flags, study keys and result keys that users may rely on. The list only grows.

use super::commands::Help;
use super::kinds::{forms, kinds};
use crate::shell::files;
use anyhow::{Result, ensure};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

pub(super) const FILE: &str = "xtask/released.txt";

/// Names, by where they may stand.
type Names = BTreeMap<String, BTreeSet<String>>;

/// The keys under these are a study's own words, or are listed as study keys.
const OPEN: &[&str] = &[
    "game",
    "economy",
    "set",
    "owned",
    "types",
    "key",
    "bag",
    "scoreMax",
    "scoreMinmax",
    "verdicts",
    "readings",
    "configs",
    "from",
    "knobs",
];

fn study_names(schema: &Value, names: &mut BTreeSet<String>) {
    let values = schema["enum"].as_array().into_iter().flatten().chain(schema.get("const"));
    names.extend(values.map(Value::to_string));
    for (key, own) in schema["properties"].as_object().into_iter().flatten() {
        if own != true {
            names.insert(key.clone());
            study_names(own, names);
        }
    }
    forms(schema).for_each(|form| study_names(form, names));
}

fn result_names(value: &Value, at: &str, names: &mut Names) {
    value.as_array().into_iter().flatten().for_each(|item| result_names(item, at, names));
    for (key, below) in value.as_object().into_iter().flatten() {
        names.entry(at.to_owned()).or_default().insert(key.clone());
        if !OPEN.contains(&key.as_str()) || below.is_array() {
            result_names(below, &format!("{at}.{key}"), names);
        }
    }
}

/// The list with today's new names, or an error if any of it is gone.
pub(super) fn extended(helps: &[Help], schema: &Value) -> Result<String> {
    let mut names = Names::new();
    for (command, help) in helps {
        let options = help.lines().map(str::trim_start).filter(|line| line.starts_with('-'));
        let flags = options.filter_map(|line| line.split(' ').find(|word| word.starts_with("--")));
        names.insert(command.clone(), flags.map(str::to_owned).collect());
    }
    let values = schema["definitions"].as_object().into_iter().flatten();
    for (name, keys) in kinds(schema).chain(values.map(|(name, keys)| (name.as_str(), keys))) {
        study_names(keys, names.entry(format!("study {name}")).or_default());
    }
    for file in files(Path::new("out"))?.iter().filter(|file| file.ends_with("result.json")) {
        let result: Value = serde_json::from_slice(&fs::read(file)?)?;
        let kind = result["kind"].as_str().unwrap_or_default();
        result_names(&result, &format!("result {kind}"), &mut names);
    }
    names.retain(|_, names| !names.is_empty());

    let gone = gone(&fs::read_to_string(FILE)?, &names);
    ensure!(
        gone.is_empty(),
        "these were released, and must keep working:\n  {}",
        gone.join("\n  ")
    );
    let line =
        |(at, names): (_, BTreeSet<_>)| format!("{at}: {}\n", Vec::from_iter(names).join(" "));
    Ok(names.into_iter().map(line).collect())
}

fn gone(released: &str, today: &Names) -> Vec<String> {
    let lines = released.lines().filter_map(|line| line.split_once(": "));
    let names = lines.flat_map(|(at, names)| names.split(' ').map(move |name| (at, name)));
    let missing = names.filter(|&(at, name)| today.get(at).is_none_or(|own| !own.contains(name)));
    missing.map(|(at, name)| format!("{at}: {name}")).collect()
}

#[test]
fn a_renamed_key_is_missed_and_a_new_one_is_not() {
    let mut today = Names::new();
    result_names(
        &serde_json::json!({ "levels": [{ "rate": 1, "wins": 2 }] }),
        "result",
        &mut today,
    );
    assert_eq!(gone("result: levels\nresult.levels: pass wins\n", &today), ["result.levels: pass"]);
}
