//! Every test, and the snapshots that they keep.

use crate::shell::{cargo, ends_in, files, run, scratch};
use crate::{Mode, layers};
use anyhow::{Context, Result, ensure};
use std::{collections::BTreeSet, fs, path::Path};

pub(crate) fn test(mode: Mode) -> Result<()> {
    let packages = [
        "--workspace",
        // These have no tests, and would turn on features that nothing else needs.
        "--exclude=permille-bench",
        "--exclude=permille-workspace-hack",
        // These need more than Rust, and `verify --all` tests them as packages.
        "--exclude=permille-python",
        "--exclude=permille-wasm",
        "--exclude=permille-godot",
        "--exclude=permille-bindgen",
    ];
    test_packages(mode, &packages, Path::new("crates"))
}

/// The tests of the crate in `crates/NAME`.
pub(crate) fn test_crate(name: &str) -> Result<()> {
    let name = name.trim_start_matches("permille-");
    let folder = Path::new("crates").join(name);
    ensure!(folder.join("Cargo.toml").exists(), "there is no crate in {}", folder.display());
    let own = format!("--package=permille-{name}");
    let mut packages = if name == "permille" { Vec::new() } else { vec![own.as_str()] };
    // From the engine up, code is tested by running studies through the facade and the command.
    if layers::runs_studies(name) {
        packages.extend(["--package=permille", "--package=permille-cli"]);
    }
    test_packages(Mode::Verify, &packages, &folder)
}

/// Every snapshot below `folder` must be used by a test of these packages.
fn test_packages(mode: Mode, packages: &[&str], folder: &Path) -> Result<()> {
    check_none_is_left_out()?;
    let log = scratch("snapshots")?.join("referenced");
    fs::write(&log, "")?;
    // With no targets named, cargo would also build the examples, which the tests hold as modules.
    let [tested, documented] = ["--tests", "--doc"].map(|targets| {
        let mut tests = cargo(["test", "--all-features", "--no-fail-fast", targets]);
        tests
            .args(packages)
            .env("INSTA_UPDATE", if mode == Mode::Bless { "always" } else { "no" })
            .env("INSTA_SNAPSHOT_REFERENCES_FILE", &log);
        run(tests)
    });
    tested.and(documented).context(
        "tests fail; if a snapshot shown above was meant to change, run `cargo xtask bless`",
    )?;

    let referenced: BTreeSet<_> =
        fs::read_to_string(log)?.lines().filter_map(|line| fs::canonicalize(line).ok()).collect();
    let mut stale = files(folder)?;
    stale.retain(|file| {
        ends_in(file, "snap")
            && fs::canonicalize(file).is_ok_and(|file| !referenced.contains(&file))
    });
    if mode == Mode::Bless {
        return Ok(stale.iter().try_for_each(fs::remove_file)?);
    }
    ensure!(stale.is_empty(), "no test uses {stale:?}; run `cargo xtask bless`");
    Ok(())
}

/// A library with `test = false` is compiled once and not twice, but cargo would pass over a unit test in it.
fn check_none_is_left_out() -> Result<()> {
    for entry in fs::read_dir("crates")? {
        let folder = entry?.path();
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        if manifest.lines().any(|line| line == "test = false") {
            for file in files(&folder.join("src"))?.iter().filter(|file| ends_in(file, "rs")) {
                ensure!(
                    !fs::read_to_string(file)?.contains("#[test]"),
                    "the test in {} would never run: move it to the crate's tests/",
                    file.display()
                );
            }
        }
    }
    Ok(())
}
