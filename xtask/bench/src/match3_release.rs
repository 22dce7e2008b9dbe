//! Match-3 on one core, beside the last release's command on the same studies of version 1.

use crate::harness::{Sheet, binary, children_seconds, finish, peers_folder, released};
use crate::match3::{CLASSIC, RICH, millions};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const EPISODE: &str = "xtask/bench/studies/episode-1.json";

/// The least processor seconds that each command takes over a study, and its result. They take
/// turns, so that other load spoils them alike.
fn race(commands: &[PathBuf; 2], study: &Path) -> Result<[(f64, Value); 2]> {
    let mut best = [(); 2].map(|()| (f64::MAX, Value::Null));
    for turn in 0..6 {
        let before = children_seconds()?;
        let ended = finish(Command::new(&commands[turn % 2]).arg("run").arg(study).args([
            "--json",
            "--threads",
            "1",
        ]))?;
        best[turn % 2] = (best[turn % 2].0.min(children_seconds()? - before), ended.json()?);
    }
    Ok(best)
}

/// Each command's moves a second and pass rate in permille, over some levels.
fn play(
    commands: &[PathBuf; 2],
    levels: &[Value],
    player: &Value,
    trials: u64,
) -> Result<[(f64, f64); 2]> {
    let set = |level: &Value| json!({ "set": level });
    let mut study = json!({ "version": 1, "kind": "simulate", "seed": 1, "trials": trials, "players": [player] });
    study["game"]["match3"] = json!({ "moves": 1, "goals": [{ "score": 1 }] });
    study["levels"] = levels.iter().map(set).collect();
    let file = peers_folder()?.join("match3.json");
    fs::write(&file, study.to_string())?;
    Ok(race(commands, &file)?.map(|(seconds, result)| {
        let sum = |key: &str| {
            result["levels"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(|level| level[key].as_f64())
                .sum::<f64>()
        };
        (sum("movesTotal") / seconds, 1000.0 * sum("wins") / sum("trials"))
    }))
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let Some(old) = sheet.or_skip("the last release", released()) else { return Ok(()) };
    let commands = [old, binary()?];
    let [(before, episode), (now, _)] = race(&commands, Path::new(EPISODE))?;
    let figures = format!("{before:.1} s, {now:.1} s: {:.2}", now / before);
    sheet.judge("the release's episode study: then, now", figures, "0.4", now <= 0.4 * before);

    let games = episode["levels"].as_array().context("the episode has no levels")?.iter();
    let episode = Vec::from_iter(games.map(|level| level["game"]["match3"].clone()));
    let (plain, rich): (Value, Value) =
        (serde_json::from_str(CLASSIC)?, serde_json::from_str(RICH)?);
    let mut largest = plain.clone();
    (largest["width"], largest["height"]) = (12.into(), 12.into());
    let skilled = |strength: u32| json!({ "bot": "skilled", "strengthPermille": strength });
    let [random, greedy] = ["random", "greedy"].map(|bot| json!({ "bot": bot }));
    let races = [
        ("its levels, skilled at 400", &episode[..], &skilled(400), 3000, 2.5),
        ("its levels, skilled at 1000", &episode, &skilled(1000), 3000, 2.5),
        ("its levels, greedy", &episode, &greedy, 3000, 1.0),
        ("its levels, random", &episode, &random, 10_000, 1.0),
        ("8x8, random", std::slice::from_ref(&plain), &random, 600_000, 0.8),
        ("8x8, greedy", std::slice::from_ref(&plain), &greedy, 400_000, 0.8),
        ("12x12, random", std::slice::from_ref(&largest), &random, 400_000, 1.0),
        (
            "9x9 with specials and obstacles, random",
            std::slice::from_ref(&rich),
            &random,
            200_000,
            1.0,
        ),
        ("9x9, greedy", std::slice::from_ref(&rich), &greedy, 60_000, 1.0),
        ("9x9, skilled", std::slice::from_ref(&rich), &skilled(1000), 40_000, 1.0),
    ];
    for (what, levels, player, trials, target) in races {
        let [(before, passed), (now, passes)] = play(&commands, levels, player, trials)?;
        let figures = format!(
            "{}, {:.2} times; {passed:.0}‰ then, {passes:.0}‰ now",
            millions(now),
            now / before
        );
        // Three standard errors of a difference between rates near a half.
        let noise = 3000.0 * (0.5 / (trials * levels.len() as u64) as f64).sqrt();
        let is_as_strong = player["bot"] != "skilled" || passes > passed - noise;
        sheet.judge(
            what,
            figures,
            &format!("{target} times"),
            now >= target * before && is_as_strong,
        );
    }
    Ok(())
}
