//! The command on Windows: its archive is built, and then tried under Wine.

use crate::shell::{command, copy, root, run, scratch, target};
use crate::{Mode, dist, studies};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

const TARGET: &str = "x86_64-pc-windows-gnu";
const NEEDS: &str = "this needs Debian's gcc-mingw-w64-x86-64-win32, wine, wine64 and zip";

fn wine(program: &Path) -> Command {
    let mut wine = command("wine", []);
    wine.arg(program).env("WINEDEBUG", "-all").env("WINEDLLOVERRIDES", "mscoree,mshtml=");
    wine.env("WINEPREFIX", target().unwrap_or_default().join("wine"));
    wine
}

fn compile(source: &str, options: &[&str], output: &Path) -> Result<()> {
    let mut gcc = command("x86_64-w64-mingw32-gcc", ["-Wall", "-Werror", source, "-o"]);
    gcc.arg(output).args(options);
    run(gcc).context(NEEDS)
}

pub(crate) fn check() -> Result<()> {
    let (archive, home) = (dist::build(&[TARGET])?.remove(0), scratch("windows")?);
    let permille = home.join("permille.exe");
    copy(&archive.with_extension("").join("permille.exe"), &permille)?;
    compile("xtask/windows/bcryptprimitives.c", &["-shared"], &home.join("bcryptprimitives.dll"))?;
    let said = |arguments: &[&str]| -> Result<String> {
        let output = wine(&permille).args(arguments).current_dir(&home).output().context(NEEDS)?;
        Ok(String::from_utf8([output.stdout, output.stderr].concat())?)
    };

    // The first run has Wine's own words about setting itself up.
    said(&["--version"])?;
    let help = said(&["run", "--help"])?;
    ensure!(help.contains("Usage: permille run") && !help.contains(".exe"), "help says:\n{help}");

    for name in ["one.json", "TWO.JSON", "three.txt"] {
        copy(Path::new("config/dice.json"), &home.join("balance [old]").join(name))?;
    }
    let checked = said(&["check", r"balance [old]\*.json"])?;
    let is_expanded =
        checked.contains("one.json") && checked.contains("TWO.JSON") && !checked.contains("three");
    ensure!(is_expanded, "`*.json` is not expanded:\n{checked}");
    let unmatched = said(&["check", "*.yaml"])?;
    ensure!(
        unmatched.contains("*.yaml") && unmatched.contains("error"),
        "a pattern that matches nothing gives:\n{unmatched}"
    );

    check_children_end(&permille, &home)?;
    let chosen = studies::one_of_each()?;
    let from_root = || {
        let mut wine = wine(&permille);
        wine.current_dir(root().unwrap_or_default());
        wine
    };
    studies::compare_with(
        Mode::Verify,
        &Vec::from_iter(chosen.iter().map(String::as_str)),
        &from_root,
    )?;
    println!("under Wine, help and `*.json` are right, and a killed run leaves no program running");
    Ok(())
}

/// The game's own child writes to a file for as long as it lives.
fn check_children_end(permille: &Path, home: &Path) -> Result<()> {
    compile("xtask/windows/stuck_game.c", &[], &home.join("stuck_game.exe"))?;
    let study = r#"{ "version": 2, "kind": "simulate", "trials": 10, "game": { "external": { "command": ["./stuck_game.exe"] } } }"#;
    fs::write(home.join("stuck.json"), study)?;
    let mut running = wine(permille);
    running.args(["run", "stuck.json", "--allow-exec"]).current_dir(home).stderr(Stdio::null());
    let (mut running, beats) =
        (running.spawn()?, || fs::metadata(home.join("beats")).map_or(0, |file| file.len()));
    let has_started = (0..300).any(|_| {
        sleep(Duration::from_millis(100));
        beats() > 0
    });
    running.kill()?;
    running.wait()?;
    ensure!(has_started, "the game was not started");
    sleep(Duration::from_secs(3));
    let before = beats();
    sleep(Duration::from_secs(2));
    ensure!(beats() == before, "a program outlives the run that was killed");
    Ok(())
}
