//! The Unity package, on Mono as Unity has it and on .NET. `crates/unity/tests/Bench.cs` takes the times.

use crate::harness::{Sheet, finish};
use anyhow::{Context, Result, ensure};
use std::{env, fs, path::PathBuf, process::Command};

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let Some(program) = sheet.or_skip("C#", program()) else { return Ok(()) };
    let library = format!("{}permille_c{}", env::consts::DLL_PREFIX, env::consts::DLL_SUFFIX);
    let megabytes = fs::metadata(program.with_file_name(library))?.len() as f64 / 1e6;
    sheet.judge("the game's library", format_args!("{megabytes:.2} MB"), "3 MB", megabytes < 3.0);

    for (runtime, name) in [("mono", "Mono"), ("dotnet", ".NET")] {
        let mut bench = Command::new(runtime);
        bench.arg(&program).arg("bench").env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
        let Some(finished) = sheet.or_skip(name, finish(&mut bench)) else { continue };
        let figures = finished.json()?;
        let [micros, events, tuned, bare, trials] =
            ["moveMicros", "events", "tunedSeconds", "bareSeconds", "trials"]
                .map(|key| figures[key].as_f64().unwrap_or(f64::NAN));
        sheet.judge(
            &format!("{name}: a move of the episode, with its {events:.0} events"),
            format_args!("{micros:.1} µs"),
            "20 µs",
            micros < 20.0,
        );
        sheet.judge(
            &format!(
                "{name}: tuning a game of {:.0} µs a trial, against its bare loop",
                1e6 * bare / trials
            ),
            format_args!(
                "{trials} trials in {tuned:.2} s against {bare:.2} s, {:.2} of its speed",
                bare / tuned
            ),
            "0.8",
            bare / tuned >= 0.8,
        );
    }
    Ok(())
}

/// Where `cargo xtask bench` left it.
fn program() -> Result<PathBuf> {
    let binary = env::current_exe()?;
    let program = binary
        .ancestors()
        .nth(2)
        .context("no target folder")?
        .join("csharp/bin/Tests/release/Tests.dll");
    ensure!(program.exists(), "it needs version 8 of the .NET SDK");
    Ok(program)
}
