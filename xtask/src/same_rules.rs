//! Holds each language's binding to the command line, trial for trial, and to the same saves.
//!
//! A binding's program is given a level, a save of it, and some results. It prints:
//!
//! 1. its own save of that level after the first legal move, five times, in trial 3 of the greatest seed;
//! 2. its save after opening the given one and playing first legal moves to the end;
//! 3. for each level of the results, its name and its wins, moves and points in trials 0 to 999, with tabs between.
//!
//! All must write the given save byte for byte, and all open it, so a save made in one opens in the others.

use crate::shell::{built_command, root, scratch};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use similar::TextDiff;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

pub(crate) const STORED: &str = "crates/embed/tests/data";
const EPISODE: &str = "xtask/short-episode.json";
const TRIALS: i64 = 1000;

/// What the command line made of a short episode.
pub(crate) struct Episode {
    /// The result of generating it.
    pub(crate) generated: PathBuf,
    /// The result of simulating its levels.
    measured: PathBuf,
}

/// Generates it, once however many languages are checked.
pub(crate) fn episode() -> Result<&'static Episode> {
    static MADE: OnceLock<Episode> = OnceLock::new();
    if let Some(episode) = MADE.get() {
        return Ok(episode);
    }
    let (permille, folder) = (built_command()?, scratch("short-episode")?);
    let run = |study: &Path, options: &[&str], out: &str| {
        let mut run = Command::new(&permille);
        run.arg("run").arg(study).args(options).arg("--out").arg(folder.join(out));
        run.stdout(Stdio::null());
        crate::shell::run(run).map(|()| folder.join(out).join("result.json"))
    };
    let generated = run(Path::new(EPISODE), &[], "generated")?;
    let trials = format!("trials={TRIALS}");
    let measured = run(&generated.with_file_name("episode.json"), &["--set", &trials], "measured")?;
    Ok(MADE.get_or_init(|| Episode { generated, measured }))
}

pub(crate) fn check(language: &str, mut program: Command) -> Result<()> {
    let (episode, stored) = (episode()?, root()?.join(STORED));
    let mechanics = root()?.join("out/mechanics/result.json");
    let mut expected = String::new();
    for save in ["save-1.json", "end-1.json"] {
        expected += &fs::read_to_string(stored.join(save))?;
    }
    for result in [&episode.measured, &mechanics] {
        let result: Value = serde_json::from_slice(&fs::read(result)?)?;
        for level in result["levels"].as_array().context("a result has no levels")? {
            expected += &line(level).context("a level was not played in trials 0 to 999")?;
        }
    }
    program.args(["level.json", "save-1.json"].map(|file| stored.join(file)));
    let output = program.arg(&episode.generated).arg(mechanics).stderr(Stdio::inherit()).output();
    let output =
        output.with_context(|| format!("cannot start {}", program.get_program().display()))?;
    // An engine prints lines of its own.
    let printed = String::from_utf8_lossy(&output.stdout);
    let printed = printed.lines().filter(|line| line.starts_with('{') || line.contains('\t'));
    let printed: String = printed.map(|line| format!("{line}\n")).collect();
    ensure!(
        output.status.success() && printed == expected,
        "{language} does not play as the command line does ({}):\n{}",
        output.status,
        TextDiff::from_lines(&expected, &printed).unified_diff().context_radius(0)
    );
    let levels = expected.lines().count() - 2;
    println!(
        "from {language}, {TRIALS} trials of {levels} levels and both saves are the command line's"
    );
    Ok(())
}

fn line(level: &Value) -> Option<String> {
    (level["trials"] == TRIALS && level["firstTrial"] == 0).then_some(())?;
    let mean = level["means"]["score"]["fraction"].as_str()?;
    let (part, whole) = mean.split_once('/').unwrap_or((mean, "1"));
    let points = part.parse::<i64>().ok()? * TRIALS / whole.parse::<i64>().ok()?;
    Some(format!(
        "{}\t{}\t{}\t{points}\n",
        level["name"].as_str()?,
        level["wins"],
        level["movesTotal"]
    ))
}
