//! The RPG's economy, a plain one beside the last release, and a well-known idle game's numbers.

use crate::harness::{
    Sheet, finish, peers_folder, permille, permille_answers, processor_time, released,
};
use crate::systems::idle_rpg;
use anyhow::Result;
use serde_json::{Value, json};
use std::{fs, process::Command};

const IDLE_GAME: &str = "crates/permille/tests/economies/idle-pacing.json";

fn written(study: &Value) -> Result<String> {
    let file = peers_folder()?.join("economy.json");
    fs::write(&file, study.to_string())?;
    Ok(file.to_string_lossy().into_owned())
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let (seconds, result) =
        processor_time(|| permille_answers(&["run", "config/rpg-economy.json"])?.json())?;
    let figure = format!("{} of 1 hit in {seconds:.1} s of processor time", result["hits"]);
    sheet.judge("the starter `rpg-economy`", figure, "10 s", result["hits"] == 1 && seconds < 10.0);

    let (rules, players) = idle_rpg();
    let file = written(
        &json!({ "version": 1, "kind": "simulate", "trials": 100_000, "game": { "progression": rules }, "players": players }),
    )?;
    let (arguments, mut ours, mut theirs) = (["run", &file, "--threads", "1"], f64::MAX, f64::MAX);
    let released = sheet.or_skip("the last release", released());
    for _ in 0..3 {
        ours = ours.min(processor_time(|| permille(&arguments))?.0);
        if let Some(released) = &released {
            theirs = theirs.min(
                processor_time(|| finish(Command::new(released).args(arguments).arg("--json")))?.0,
            );
        }
    }
    sheet.show("a plain economy", format_args!("{:.0} players a second", 1e5 / ours));
    if released.is_some() {
        sheet.judge(
            "  over the release's",
            format_args!("{:.2} times", theirs / ours),
            "1 times",
            ours <= theirs,
        );
    }

    let pacing: Value = serde_json::from_str(&fs::read_to_string(IDLE_GAME)?)?;
    let players = ["paybackPlusWait", "towardBonus", "payback", "cheapest", "nextTier"]
        .map(|policy| json!({ "policy": policy, "sessionsPerDay": 6 }));
    let economy = &pacing["economy"];
    let month = json!({ "version": 2, "kind": "economy", "economy": economy, "players": players, "time": "30 d" });
    let resets = json!({ "version": 2, "kind": "prestige", "economy": economy, "player": players[1], "runs": 8, "time": "30 d" });
    for (what, study) in [
        ("an idle game: a month by five policies", &month),
        ("  eight resets", &resets),
        ("  pacing", &pacing),
    ] {
        let file = written(study)?;
        let (seconds, result) = processor_time(|| permille_answers(&["run", &file])?.json())?;
        let met = result["targets"].as_array().map(|targets| {
            let met = targets.iter().filter(|target| target["met"] == true).count();
            format!(
                ", for {met} of {} targets in {} settings",
                targets.len(),
                result["settingsRead"]
            )
        });
        sheet.judge(
            what,
            format_args!("{seconds:.2} s{}", met.unwrap_or_default()),
            "5 s",
            seconds < 5.0,
        );
    }
    Ok(())
}
