//! What generated levels have on them: the starter's on several seeds, and new levels in Juicy Match's style.

use crate::harness::{Sheet, finish, peers_folder, permille_answers};
use crate::level_features::{FEATURES, least_difference, shares};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::process::Command;
use std::{env, fs};

const SEEDS: [&str; 3] = ["1", "2", "3"];
/// The least per cent of the starter's levels that have each feature.
const LEAST: [usize; FEATURES.len()] = [40, 10, 1, 1, 1, 1, 10, 1];

fn levels(result: &Value) -> impl Iterator<Item = &Value> {
    result["levels"].as_array().into_iter().flatten()
}

fn games(result: &Value) -> Vec<Value> {
    levels(result).map(|level| level["game"]["match3"].clone()).collect()
}

fn starter(sheet: &mut Sheet) -> Result<()> {
    let run = |seed| permille_answers(&["run", "config/episode.json", "--seed", seed])?.json();
    let results: Vec<Value> = SEEDS.into_iter().map(run).collect::<Result<_>>()?;
    for (at, name) in FEATURES.iter().enumerate() {
        let each = Vec::from_iter(results.iter().map(|result| shares(&games(result))[at]));
        let is_met = each.iter().all(|&share| share >= LEAST[at]);
        sheet.judge(
            &format!("starter, % with {name}"),
            format_args!("{each:?}"),
            &LEAST[at].to_string(),
            is_met,
        );
    }
    let uses = |result: &Value| {
        let alike =
            |level: &Value| levels(result).filter(|other| other["idea"] == level["idea"]).count();
        100 * levels(result).map(alike).max().unwrap_or(0) / levels(result).count()
    };
    let most = results.iter().map(uses).max().unwrap_or(0);
    sheet.judge("starter, % with the commonest idea", most, "25", most <= 25);
    Ok(())
}

/// Juicy Match's levels as a study.
fn juicy_match() -> Result<Value> {
    let data = env::var("PERMILLE_DATA").context("PERMILLE_DATA does not name the public data")?;
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "-q", "-p", "permille-boards", "--example", "juicy_match"]);
    finish(cargo.arg(format!("{data}/match3/juicy_match_levels.xml")))?.json()
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    starter(sheet)?;
    let Some(shipped) = sheet.or_skip("Juicy Match", juicy_match()) else { return Ok(()) };
    let whole = |row: &Value| {
        let mut game = shipped["game"]["match3"].clone();
        row["set"]
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(key, value)| game[key] = value.clone());
        game
    };
    let [odd, even] =
        [0, 1].map(|first| Vec::from_iter(levels(&shipped).skip(first).step_by(2).map(whole)));
    let study = json!({
        "version": 2, "kind": "generate", "game": { "match3": {} },
        "examples": Vec::from_iter(odd.iter().map(|game| json!({ "game": { "match3": game } }))),
        "ramp": { "count": 50, "startPermille": 800, "endPermille": 400 },
        "tolerancePermille": 60, "moves": { "min": 15, "max": 30 },
    });
    let file = peers_folder()?.join("style.json");
    fs::write(&file, study.to_string())?;
    for seed in SEEDS {
        let result = permille_answers(&["run", &file.to_string_lossy(), "--seed", seed])?.json()?;
        let new = games(&result);
        sheet.judge(
            &format!("style, seed {seed}: accepted"),
            &result["hits"],
            "50",
            result["hits"] == 50,
        );
        for ((name, ours), theirs) in FEATURES.iter().zip(shares(&new)).zip(shares(&even)) {
            sheet.judge(
                &format!("% with {name}"),
                ours,
                &format!("{theirs} ± 15"),
                ours.abs_diff(theirs) <= 15,
            );
        }
        let least = new.iter().map(|game| least_difference(game, &odd)).min().unwrap_or(0);
        sheet.judge("% of cells unlike the nearest example", least, "15", least >= 15);
    }
    Ok(())
}
