//! Commands and folders.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs};

/// The workspace's folder.
pub(crate) fn root() -> Result<PathBuf> {
    let xtask =
        PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?);
    Ok(xtask.parent().context("xtask has no parent folder")?.to_owned())
}

pub(crate) fn cargo<const N: usize>(arguments: [&str; N]) -> Command {
    command(env::var_os("CARGO").unwrap_or("cargo".into()), arguments)
}

pub(crate) fn command<const N: usize>(program: impl AsRef<OsStr>, arguments: [&str; N]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    // Build scripts that watch these would otherwise rebuild on each switch to plain cargo.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}

pub(crate) fn run(mut command: Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let words: Vec<_> = command.get_args().map(|word| word.to_string_lossy()).collect();
    ensure!(status.success(), "`{} {}` failed", command.get_program().display(), words.join(" "));
    Ok(())
}

/// The workspace's own packages, as cargo describes them.
pub(crate) fn metadata() -> Result<Value> {
    let output = cargo(["metadata", "--format-version", "1", "--no-deps"])
        .stderr(Stdio::inherit())
        .output()?;
    serde_json::from_slice(&output.stdout).context("`cargo metadata` failed")
}

pub(crate) fn target() -> Result<PathBuf> {
    Ok(metadata()?["target_directory"].as_str().context("cargo names no target folder")?.into())
}

/// Whether the checks run the release build of the command, which is the one that gets packaged.
pub(crate) static USE_RELEASE: AtomicBool = AtomicBool::new(false);

/// The command, built if need be. It is the build that the tests make, unless [`USE_RELEASE`] is set.
pub(crate) fn built_command() -> Result<PathBuf> {
    let mut build = cargo(["build", "--package", "permille-cli"]);
    if USE_RELEASE.load(Ordering::Relaxed) {
        // The second package makes this build share its dependencies with the wheel's.
        build.args(["--release", "--package", "permille-workspace-hack"]);
        run(build)?;
        return release_binary("permille");
    }
    // Asking for examples, though there are none, turns on the same features as testing does.
    build.args(["--quiet", "--bin", "permille", "--examples"]);
    run(build)?;
    Ok(target()?.join("debug/permille").with_extension(env::consts::EXE_EXTENSION))
}

pub(crate) fn release_binary(name: &str) -> Result<PathBuf> {
    Ok(target()?.join("release").join(name).with_extension(env::consts::EXE_EXTENSION))
}

/// An empty folder under the target folder.
pub(crate) fn scratch(name: &str) -> Result<PathBuf> {
    let folder = target()?.join("xtask").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Every file below a folder, in order, without following links or entering `node_modules`. None
/// if it is missing.
pub(crate) fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            found.push(entry.path())
        } else if entry.file_name() != "node_modules" {
            found.extend(files(&entry.path())?)
        }
    }
    found.sort();
    Ok(found)
}

/// What a build left in a folder that was empty.
pub(crate) fn only_file(folder: &Path) -> Result<PathBuf> {
    let mut found = files(folder)?;
    ensure!(found.len() == 1, "expected one file in {}, found {found:?}", folder.display());
    Ok(found.remove(0))
}

/// Copies a file or a folder, making the folders above it.
pub(crate) fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        let below = |file: &PathBuf| copy(file, &to.join(file.strip_prefix(from)?));
        return files(from)?.iter().try_for_each(below);
    }
    to.parent().into_iter().try_for_each(fs::create_dir_all)?;
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {}", from.display()))
}

pub(crate) fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found == ending)
}

/// The version of every crate and package.
pub(crate) fn version() -> Result<String> {
    let manifest = fs::read_to_string("Cargo.toml")?;
    let version = manifest.lines().find_map(|line| line.strip_prefix("version = "));
    Ok(version.context("Cargo.toml has no version")?.trim_matches('"').to_owned())
}

/// Both licences and the word list's notice, for a package that has one file for them.
pub(crate) fn licences() -> Result<String> {
    let mut text = "Permille is under either of these two licences, as you choose.\n".to_owned();
    for file in ["LICENSE-MIT", "LICENSE-APACHE", "crates/words/data/NOTICE"] {
        text += &format!("\n```text\n{}```\n", fs::read_to_string(file)?);
    }
    Ok(text)
}
