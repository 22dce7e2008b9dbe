//! The README's first command from a fresh clone, beside the last release's.

use crate::harness::{Sheet, children_seconds, finish, peers_folder};
use anyhow::Result;
use std::fs;
use std::process::Command;

const LAST_RELEASE: &str = "76e4401";

/// The processor seconds of building a commit from nothing, and then of its episode.
fn cost(commit: &str) -> Result<[f64; 2]> {
    let clone = peers_folder()?.join("clone");
    if clone.exists() {
        fs::remove_dir_all(&clone)?;
    }
    finish(Command::new("git").args(["clone", "--quiet", "."]).arg(&clone))?;
    let timed = |program: &str, arguments: &[&str]| {
        let before = children_seconds()?;
        finish(
            Command::new(program)
                .args(arguments)
                .current_dir(&clone)
                .env_remove("CARGO_TARGET_DIR"),
        )?;
        Ok::<_, anyhow::Error>(children_seconds()? - before)
    };
    timed("git", &["checkout", "--quiet", commit])?;
    timed("cargo", &["fetch", "--quiet"])?;
    let command =
        ["run", "--quiet", "--release", "--", "run", "config/episode.json", "--out", "results"];
    let whole = timed("cargo", &command)?;
    let episode = timed(&clone.join("target/release/permille").to_string_lossy(), &command[4..])?;
    fs::remove_dir_all(&clone)?;
    Ok([whole, episode])
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let Some(old) = sheet.or_skip("the last release", cost(LAST_RELEASE)) else { return Ok(()) };
    let new = cost("HEAD")?;
    let share = new[0] / old[0];
    sheet.judge(
        "the README's first command, in processor seconds",
        format_args!("{:.1} against {:.1}, or {share:.2}", new[0], old[0]),
        "1",
        share <= 1.0,
    );
    sheet.show("its episode alone", format_args!("{:.1} against {:.1}", new[1], old[1]));
    Ok(())
}
