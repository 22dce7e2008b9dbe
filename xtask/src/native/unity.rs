//! The Unity package: put together, then compiled as Unity would have it and run on Mono and on .NET.

use super::{Library, Platform, meta};
use crate::same_rules;
use crate::shell::{built_command, command, copy, files, licences, run, scratch, target, version};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const SOURCE: &str = "crates/unity/package";
const STUDY: &str = "crates/unity/package/Samples~/OwnGame/gems.json";

/// Builds the package with libraries for this machine and for these targets, and returns its archive.
pub(crate) fn build(triples: &[&str]) -> Result<PathBuf> {
    let mut platforms = Platform::each(triples)?;
    // The editor needs this machine's, whatever the game is built for.
    let host = Platform::host()?;
    if platforms.iter().all(|platform| platform.triple != host.triple) {
        platforms.push(host);
    }
    let manifest: serde_json::Value =
        serde_json::from_slice(&fs::read(format!("{SOURCE}/package.json"))?)?;
    ensure!(
        manifest["version"] == *version()?,
        "{SOURCE}/package.json and Cargo.toml give different versions"
    );
    for (at, platform) in platforms.iter().enumerate() {
        let is_alike = |other: &&Platform| {
            (other.system, other.processor) == (platform.system, platform.processor)
        };
        if let Some(other) = platforms[..at].iter().find(is_alike) {
            anyhow::bail!(
                "Unity could not choose between {} and {}",
                other.triple,
                platform.triple
            );
        }
    }

    let folder = scratch("unity")?;
    let package = folder.join("package");
    copy(Path::new(SOURCE), &package)?;
    copy(Path::new("CHANGELOG.md"), &package.join("CHANGELOG.md"))?;
    copy(Path::new("docs/unity.md"), &package.join("Documentation~/unity.md"))?;
    fs::write(package.join("LICENSE.md"), licences()?)?;
    for platform in &platforms {
        let plugins = package.join("Plugins").join(&platform.triple);
        for library in [Library::Game, Library::Studies] {
            if library == Library::Game || platform.is_desktop() {
                let file = library.build(platform, &plugins)?;
                meta::write_for_library(&package, &file, platform, library == Library::Studies)?;
            }
        }
    }
    meta::write_the_rest(&package)?;
    let archive = format!("{}-{}.tgz", manifest["name"].as_str().unwrap_or_default(), version()?);
    let mut tar = command("tar", ["-czf", &archive, "package"]);
    tar.current_dir(&folder);
    run(tar).map(|()| folder.join(archive))
}

fn dotnet() -> Command {
    let mut dotnet = command("dotnet", []);
    for quiet in [
        "NOLOGO",
        "CLI_TELEMETRY_OPTOUT",
        "CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE",
        "SYSTEM_GLOBALIZATION_INVARIANT",
    ] {
        dotnet.env(format!("DOTNET_{quiet}"), "1");
    }
    dotnet
}

/// Builds the package and its test program, and returns that with the package's libraries beside it.
pub(crate) fn test_program() -> Result<PathBuf> {
    let package = build(&[])?.with_file_name("package");
    let artifacts = target()?.join("csharp");
    let mut compile = dotnet();
    compile.args([
        "build",
        "crates/unity/tests",
        "--disable-build-servers",
        "--verbosity",
        "quiet",
    ]);
    compile.arg("--artifacts-path").arg(&artifacts);
    run(compile).context("this needs version 8 of the .NET SDK")?;
    let folder = artifacts.join("bin/Tests/release");
    for library in
        files(&package.join("Plugins"))?.iter().filter(|file| !crate::shell::ends_in(file, "meta"))
    {
        copy(library, &folder.join(library.file_name().context("a file has no name")?))?;
    }
    Ok(folder.join("Tests.dll"))
}

pub(crate) fn check() -> Result<()> {
    let program = test_program()?;
    let start = |runtime: &str, job: &str| {
        let mut start = if runtime == "dotnet" { dotnet() } else { command(runtime, []) };
        start.arg(&program).arg(job);
        start
    };
    for (runtime, name) in [("mono", "C# on Mono"), ("dotnet", "C# on .NET")] {
        run(start(runtime, "test")).with_context(|| format!("the tests fail from {name}"))?;
        same_rules::check(name, start(runtime, "same-rules"))?;
    }

    // One game, tuned in its own process under one runtime and served to the command line under the other.
    let result = |mut command: Command| -> Result<serde_json::Value> {
        let output = command.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "{command:?} fails");
        Ok(serde_json::from_slice(&output.stdout)?)
    };
    let server = serde_json::json!(["dotnet", program, "serve"]);
    let mut permille = Command::new(built_command()?);
    permille.args([
        "run",
        STUDY,
        "--allow-exec",
        "--json",
        "--set",
        &format!("game.external.command={server}"),
    ]);
    permille.envs(dotnet().get_envs().filter_map(|(name, value)| Some((name, value?))));
    let (tuned, served) = (result(start("mono", "tune"))?, result(permille)?);
    // A result repeats the study's command.
    let served = served.to_string().replace(&server.to_string(), r#"["dotnet","Gems.dll"]"#);
    ensure!(
        tuned["hits"] == 3 && tuned == serde_json::from_str::<serde_json::Value>(&served)?,
        "the C# game is tuned otherwise when it is served"
    );
    println!("a C# game is tuned alike in its own process and served to the command line");
    Ok(())
}
