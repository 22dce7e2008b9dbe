//! The fifteen-level campaign, from the command line.

use crate::harness::{Sheet, best_of, peers_folder, permille, permille_answers};
use anyhow::{Context, Result};

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let campaign = |threads, seed: &str| {
        permille(&["run", "config/campaign.json", "--threads", threads, "--seed", seed])
    };
    let runs = [campaign("1", "20261012")?, campaign("2", "20261012")?, campaign("7", "20261012")?];
    let result = runs[0].json()?;
    let a_level = result["trialsTotal"].as_u64().context("no trials")? / 15;
    sheet.judge("levels hit", &result["hits"], "15", result["hits"] == 15);
    sheet.judge("trials a level", a_level, "12000", a_level <= 12_000);
    let same = runs.iter().all(|run| run.stdout == runs[0].stdout);
    sheet.judge(
        "bytes on 1, 2 and 7 threads",
        if same { "the same" } else { "differ" },
        "the same",
        same,
    );
    sheet.show(
        "time on one thread, on two",
        format_args!("{:.2} s, {:.2} s", runs[0].seconds, runs[1].seconds),
    );
    diagnosis(sheet)?;
    longest(sheet)
}

/// The same targets with twenty seeds on each of three boards.
pub(crate) fn campaigns(sheet: &mut Sheet) -> Result<()> {
    let mut total = 0;
    for (width, height, colors) in [(8, 8, 6), (9, 7, 5), (7, 9, 6)] {
        let board = [("width", width), ("height", height), ("colors", colors)]
            .map(|(key, value)| format!("game.match3.{key}={value}"));
        let (mut costs, mut hits) = (Vec::new(), 0);
        for seed in (1..=20).map(|seed: u32| seed.to_string()) {
            let arguments = [
                "run",
                "config/campaign.json",
                "--seed",
                &seed,
                "--set",
                &board[0],
                "--set",
                &board[1],
                "--set",
                &board[2],
            ];
            let result = permille_answers(&arguments)?.json()?;
            hits += result["hits"].as_u64().context("no hits")?;
            costs.extend(
                result["levels"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter_map(|level| level["trialsSpent"].as_u64()),
            );
        }
        let (mean, most) = (costs.iter().sum::<u64>() / 300, costs.iter().max().unwrap_or(&0));
        sheet.show(
            &format!("{width}×{height}, {colors} colours"),
            format_args!("{hits} of 300 hit; trials a level: mean {mean}, most {most}"),
        );
        total += mean;
    }
    sheet.judge("trials a level", total / 3, "11000", total / 3 <= 11_000);
    Ok(())
}

fn diagnosis(sheet: &mut Sheet) -> Result<()> {
    let simulate = |changes: &[&str]| {
        let sets = changes.iter().flat_map(|change| ["--set", change]);
        let arguments = Vec::from_iter(
            ["run", "config/simulate.json", "--threads", "1", "--set", "trials=100000"]
                .into_iter()
                .chain(sets),
        );
        let (seconds, run) = best_of(5, || permille(&arguments));
        Ok::<_, anyhow::Error>((seconds, run?.json()?))
    };
    let [(with, result), (without, _)] = [simulate(&[])?, simulate(&["diagnose=false"])?];
    sheet.judge(
        "time that diagnosis adds",
        format_args!("{:.0}%", 100.0 * (with / without - 1.0)),
        "20%",
        with <= 1.2 * without,
    );
    let moves = result["game"]["match3"]["moves"].as_u64().context("no moves")?;
    let (_, longer) = simulate(&["seed=2", &format!("game.match3.moves={}", moves + 5)])?;
    let predicted = &result["diagnosis"]["passWithMoreMovesPermille"][4];
    sheet.show(
        "pass rate at +5 moves: predicted, and on fresh trials",
        format_args!("{predicted}‰, {}‰", longer["passPermille"]),
    );
    Ok(())
}

/// The most levels that a study may have.
fn longest(sheet: &mut Sheet) -> Result<()> {
    let out = peers_folder()?.join("longest");
    let ramp = r#"ramp={"count":100000,"startPermille":800,"endPermille":200}"#;
    let folder = out.to_string_lossy();
    let mut arguments = vec!["run", "config/campaign.json", "--out", &folder];
    for change in ["targetsPermille=null", ramp, "maxTrialsPerLevel=20"] {
        arguments.extend(["--set", change]);
    }
    let run = permille_answers(&arguments)?;
    std::fs::remove_dir_all(&out)?;
    if let Some(megabytes) = sheet.or_skip("memory", run.memory()) {
        sheet.judge(
            "100,000 levels",
            format_args!("{megabytes:.0} MB, {:.0} s", run.seconds),
            "1000 MB",
            megabytes <= 1000.0,
        );
    }
    Ok(())
}
