//! Battles beside the last release, the starter `rpg`, and the search for teams beside playing them all.

use crate::harness::{
    Sheet, finish, peers_folder, permille, permille_answers, processor_time, released,
};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::{fs, process::Command};

/// Our speed as a multiple of the release's on a study of version 1, which both must play alike.
fn beside_release(sheet: &mut Sheet, what: &str, study: &Value, target: f64) -> Result<()> {
    let file = peers_folder()?.join("fight.json");
    fs::write(&file, study.to_string())?;
    let arguments = ["run", &file.to_string_lossy(), "--threads", "1"];
    let released = released();
    let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
    for _ in 0..3 {
        let (seconds, result) = processor_time(|| permille(&arguments)?.json())?;
        ours = ours.min(seconds);
        if let Ok(released) = &released {
            let (seconds, old) = processor_time(|| {
                finish(Command::new(released).args(arguments).arg("--json"))?.json()
            })?;
            let rates = [&result, &old].map(|result| result["passPermille"].as_u64().unwrap_or(0));
            ensure!(rates[0].abs_diff(rates[1]) <= 10, "the release gives another rate: {rates:?}");
            theirs = theirs.min(seconds);
        }
    }
    sheet.show(
        what,
        format_args!(
            "{:.0} battles a second",
            study["trials"].as_f64().context("no trials")? / ours
        ),
    );
    if sheet.or_skip("  over the release's", released).is_some() {
        sheet.judge(
            "  over the release's",
            format_args!("{:.2} times", theirs / ours),
            &format!("{target} times"),
            theirs / ours >= target,
        );
    }
    Ok(())
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let starter = |name: &str| {
        Ok::<Value, anyhow::Error>(serde_json::from_str(&fs::read_to_string(format!(
            "config/{name}.json"
        ))?)?)
    };
    let study = |game: Value, bot: &str, trials: u64| json!({ "version": 1, "kind": "simulate", "trials": trials, "game": game, "players": [{ "bot": bot }] });
    beside_release(
        sheet,
        "a fight without skills",
        &study(json!({ "party": starter("party")?["game"]["battle"] }), "weakest", 1_000_000),
        1.0,
    )?;
    beside_release(
        sheet,
        "a fight with skills",
        &study(starter("dragon-gate")?["game"].clone(), "greedy", 100_000),
        1.5,
    )?;

    let (seconds, result) =
        processor_time(|| permille_answers(&["run", "config/rpg.json"])?.json())?;
    let hits = result["hits"].as_u64().context("no hits")?;
    sheet.judge(
        "the starter `rpg`",
        format_args!("{hits} of 30 stages in {seconds:.1} s of processor time"),
        "29 in 10 s",
        hits >= 29 && seconds < 10.0,
    );
    Ok(())
}

pub(crate) fn teams(sheet: &mut Sheet) -> Result<()> {
    const SEEDS: u64 = 20;
    let search = |seed: u64, top: u64, trials: u64| {
        let changes = [format!("seed={seed}"), format!("top={top}"), format!("trials={trials}")];
        permille(&[
            "run",
            "config/teams.json",
            "--set",
            &changes[0],
            "--set",
            &changes[1],
            "--set",
            &changes[2],
        ])?
        .json()
    };
    // A far longer search on other luck, which keeps many more teams to the end.
    let truth = search(0, 24, 60_000)?;
    let rate = |team: &Value| {
        truth["teams"].as_array()?.iter().find(|known| known["heroes"] == team["heroes"])?["passPermille"].as_u64()
    };
    let best = rate(&truth["teams"][0]).context("no teams")?;
    let (mut found, mut share) = (0, 0.0_f64);
    for seed in 1..=SEEDS {
        let result = search(seed, 8, 10_000)?;
        found += u64::from(rate(&result["teams"][0]).is_some_and(|rate| rate + 10 >= best));
        share = share.max(
            result["trialsTotal"]
                .as_f64()
                .zip(result["trialsIfAlike"].as_f64())
                .map(|(ours, alike)| ours / alike)
                .context("no trials")?,
        );
    }
    sheet.judge(
        "the best of 495 teams, or one within 10‰",
        format_args!("{found} seeds of {SEEDS}"),
        "19",
        found >= 19,
    );
    sheet.judge("trials, over playing all alike", format_args!("{share:.3}"), "0.1", share <= 0.1);
    Ok(())
}
