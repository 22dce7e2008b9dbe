//! A team's own command, built outside the workspace from `examples/own-game`, and tried on its own game.

use crate::shell::{cargo, command, copy, target};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::{fs, path::Path};

/// It builds on the unpacked package at `cli`, whose siblings cargo finds by the `patches`.
pub(crate) fn check(home: &Path, cli: &Path, patches: &[String]) -> Result<()> {
    build(home, cli, patches)?;
    try_out(home).map(|()| println!("a game of one's own gets every general command"))
}

fn build(home: &Path, cli: &Path, patches: &[String]) -> Result<()> {
    let source = Path::new("examples/own-game");
    for part in ["src", "delve.json"] {
        copy(&source.join(part), &home.join(part))?;
    }
    let manifest = fs::read_to_string(source.join("Cargo.toml"))?;
    let path = json!(cli).to_string();
    fs::write(home.join("Cargo.toml"), manifest.replace("\"../../crates/cli\"", &path))?;
    let mut build = cargo(["build", "--quiet"]);
    build.args(patches).current_dir(home);
    crate::install::run_unoptimised(build)
}

fn try_out(home: &Path) -> Result<()> {
    let binary = target()?.join("install/debug/delve-balance");
    let ask = |arguments: &[&str]| -> Result<Value> {
        let output = command(&binary, []).args(arguments).current_dir(home).output()?;
        ensure!(
            output.status.success(),
            "{arguments:?} fails: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(serde_json::from_slice(&output.stdout)?)
    };
    let save = |name: &str, study: Value| fs::write(home.join(name), study.to_string());
    let game = |quota: u32| json!({ "delve": { "quota": quota } });
    let simulation =
        |quota| json!({ "version": 2, "kind": "simulate", "game": game(quota), "trials": 2000 });
    save("new.json", ask(&["new", "delve"])?)?;
    save("easy.json", simulation(80))?;
    save("hard.json", simulation(120))?;
    let knobs = json!([{ "path": "quota", "min": 80, "max": 120, "step": 20 }]);
    save(
        "sweep.json",
        json!({ "version": 2, "kind": "sweep", "game": game(100), "knobs": knobs, "trials": 500 }),
    )?;

    ensure!(
        ask(&["schema"])?.to_string().contains("The turns that the torch burns for"),
        "the schema lacks the game"
    );
    ensure!(
        ask(&["run", "new.json", "--json", "--out", "out"])?["hits"] == 3,
        "calibration misses"
    );
    ensure!(
        fs::read_to_string(home.join("out/report.html"))?.contains("quota"),
        "the report lacks the knob"
    );
    ensure!(
        ask(&["run", "easy.json", "--json"])?["passPermille"].as_u64() > Some(500),
        "the easy dungeon is hard"
    );
    ensure!(ask(&["run", "sweep.json", "--json"])?["kind"] == "sweep", "there is no sweep");
    // The gate judges a game as it is written, and the starter's is yet to be tuned.
    let mut guarded = simulation(80);
    guarded["expect"] = json!([{ "path": "passPermille", "min": 500 }]);
    save("guarded.json", guarded)?;
    ensure!(ask(&["check", "guarded.json", "--json"])?["met"] == 1, "the check meets nothing");
    ensure!(
        ask(&["diff", "easy.json", "hard.json", "--json"])?["changes"][0]["measure"] == "pass",
        "the diff finds no change"
    );
    Ok(())
}
