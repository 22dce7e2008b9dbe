//! The two ways in which users get the binary, each tried in an empty folder, and a command of one's own.

use crate::shell::{cargo, ends_in, files, root, run, scratch, target};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

pub(crate) fn check() -> Result<()> {
    let mut all = cargo(["package", "--workspace", "--allow-dirty", "--no-verify", "--target-dir"]);
    let packed = all.arg(scratch("packed")?).output()?;
    let said = String::from_utf8_lossy(&packed.stderr);
    // A slow network warns too, and is no fault of the packages.
    let warns = said.lines().any(|line| line.starts_with("warning") && !line.contains("network"));
    ensure!(packed.status.success() && !warns, "`cargo package --workspace` says:\n{said}");

    // This installs the last commit, not the working tree.
    let mut from_git = cargo(["install", "--locked", "permille-cli", "--git"]);
    from_git.arg(format!("file://{}", root()?.display()));
    try_out("git", from_git)?;

    // Outside the workspace, so that nothing can reach back into it.
    let (packed, unpacked) = (
        scratch("packed")?,
        env::temp_dir().join(format!("permille-packages-{}", std::process::id())),
    );
    fs::create_dir_all(&unpacked)?;
    let result = from_packages(&packed, &unpacked);
    fs::remove_dir_all(&unpacked)?;
    result
}

fn from_packages(packed: &Path, unpacked: &Path) -> Result<()> {
    let mut package = cargo(["package", "--allow-dirty", "--no-verify", "--quiet", "--target-dir"]);
    package.arg(packed);
    run(package)?;
    let (folder, mut cli, mut patches) = (packed.join("package"), None, Vec::new());
    for archive in files(&folder)?
        .iter()
        .filter(|file| ends_in(file, "crate") && file.parent() == Some(&folder))
    {
        let mut tar = Command::new("tar");
        tar.arg("-xzf").arg(archive).arg("-C").arg(unpacked);
        run(tar)?;
        let stem =
            archive.file_stem().and_then(|stem| stem.to_str()).context("an archive has no name")?;
        // The sibling packages stand in for a registry that has them.
        match stem.rsplit_once('-').context("an archive has no version")?.0 {
            "permille-cli" => cli = Some(unpacked.join(stem)),
            name => patches.push(format!(
                "--config=patch.crates-io.{name}.path='{}'",
                unpacked.join(stem).display()
            )),
        }
    }
    let (cli, mut install) = (cli.context("the command is not packed")?, cargo(["install"]));
    install.args(&patches).arg("--path").arg(&cli);
    try_out("packages", install)?;
    crate::own_game::check(&unpacked.join("own-game"), &cli, &patches)
}

/// These builds test what is packed, and release builds would take a quarter of an hour. They share a
/// folder, and so other people's crates.
pub(crate) fn run_unoptimised(mut build: Command) -> Result<()> {
    // The flag also overrides the workspace's levels for each package.
    build.env("RUSTFLAGS", "-C opt-level=0").env("CARGO_PROFILE_DEV_DEBUG", "false");
    build.env("CARGO_PROFILE_DEV_LTO", "off");
    build.env("CARGO_INCREMENTAL", "0").arg("--target-dir").arg(target()?.join("install"));
    run(build)
}

fn try_out(source: &str, mut install: Command) -> Result<()> {
    let (home, empty) = (scratch("installed")?, scratch("empty")?);
    install.arg("--debug").arg("--root").arg(&home);
    run_unoptimised(install)?;
    let permille = || Command::new(home.join("bin/permille"));
    let mut new =
        permille().args(["new", "boss"]).current_dir(&empty).stdout(Stdio::piped()).spawn()?;
    let starter = new.stdout.take().context("no pipe")?;
    let answer =
        permille().args(["run", "-", "--json"]).current_dir(&empty).stdin(starter).output()?;
    let same = new.wait()?.success()
        && answer.status.success()
        && answer.stdout == fs::read("out/boss/result.json")?;
    ensure!(
        same,
        "installed from {source}, `permille new boss | permille run -` does not give out/boss"
    );
    println!("installed from {source}, a starter runs");
    Ok(())
}
