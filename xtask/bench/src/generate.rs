//! A hundred generated levels, beside random layouts and MAP-Elites.

use crate::generate_peers::{self, Workshop};
use crate::harness::{
    Sheet, finish, peers_folder, permille_answers, processor_time, python_peer, released,
};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::process::Command;
use std::{env, fs};

/// The peers make every fifth level, since they take so much longer.
const PEER_STEP: usize = 5;

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let (out, file) = (peers_folder()?.join("episode"), peers_folder()?.join("episode.json"));
    let (folder, study) = (out.to_string_lossy(), file.to_string_lossy());
    fs::write(&file, generate_peers::study()?.to_string())?;
    let (seconds, run) = processor_time(|| permille_answers(&["run", &study, "--out", &folder]))?;
    let result = run.json()?;
    let ours = result["trialsTotal"].as_f64().context("no trials")? / 100.0;
    sheet.judge("levels accepted", &result["hits"], "100", result["hits"] == 100);
    sheet.judge("trials a level", format_args!("{ours:.0}"), "20000", ours <= 20_000.0);
    sheet.show("processor time", format_args!("{seconds:.0} s"));
    if let Some(command) = sheet.or_skip("the last release", released()) {
        let (theirs, _) =
            processor_time(|| finish(Command::new(command).args(["run", &study, "--json"])))?;
        let share = seconds / theirs;
        sheet.judge("of the last release's", format_args!("{share:.2}"), "0.5", share <= 0.5);
    }
    if let Some(megabytes) = sheet.or_skip("memory", run.memory()) {
        sheet.judge("memory", format_args!("{megabytes:.0} MB"), "500 MB", megabytes < 500.0);
    }

    let again = permille_answers(&[
        "run",
        &format!("{folder}/episode.json"),
        "--seed",
        "2",
        "--set",
        "trials=10000",
        "--set",
        "diagnose=false",
    ])?
    .json()?;
    let is_within = |level: &&Value| {
        level["wins"]
            .as_f64()
            .zip(level["targetPermille"].as_f64())
            .is_some_and(|(wins, target)| (wins / 10.0 - target).abs() <= 20.0)
    };
    let within = again["levels"].as_array().into_iter().flatten().filter(is_within).count();
    sheet.judge("within 20‰ on 10,000 trials of another seed", within, "95", within >= 95);

    let tap = |threads| {
        permille_answers(&["run", "config/episode-tap.json", "--threads", threads])
            .map(|run| run.stdout)
    };
    let same = tap("1")? == tap("7")?;
    sheet.judge(
        "bytes on 1 and 7 threads",
        if same { "the same" } else { "differ" },
        "the same",
        same,
    );

    let targets: Vec<u32> = result["levels"]
        .as_array()
        .into_iter()
        .flatten()
        .skip(PEER_STEP / 2)
        .step_by(PEER_STEP)
        .filter_map(|level| Some(level["targetPermille"].as_u64()? as u32))
        .collect();
    let mut best = Workshop::new()?.random_layouts(&targets)?;
    sheet.show("random layouts, then calibration", format_args!("{best:.0}"));
    let server = env::current_exe()?;
    if let Some(peer) = sheet.or_skip(
        "pyribs",
        python_peer(
            "ribs==0.12.2",
            "map_elites.py",
            &[&server.to_string_lossy(), &json!(targets).to_string()],
        ),
    ) {
        let theirs = peer["trials"].as_f64().context("the peer gave no figure")?;
        sheet.show("pyribs 0.12.2, then calibration", format_args!("{theirs:.0}"));
        best = best.min(theirs);
    }
    sheet.judge(
        "the better one's trials over ours",
        format_args!("{:.1}", best / ours),
        "3",
        best >= 3.0 * ours,
    );
    Ok(())
}
