//! The Python wheel: built, then installed in an empty folder and tested there.
//!
//! The tools in `crates/python/requirements-dev.txt` are taken from the `PATH`.

use crate::shell::{command, files, only_file, run, scratch};
use crate::{same_rules, studies};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub(crate) fn build() -> Result<PathBuf> {
    let built = scratch("wheel")?;
    let mut maturin = command("maturin", ["build", "--release", "--locked", "--manifest-path"]);
    maturin.arg("crates/python/Cargo.toml").arg("--out").arg(&built);
    run(maturin).context("this needs `pip install -r crates/python/requirements-dev.txt`")?;
    only_file(&built)
}

/// Returns the folder that it is installed in.
pub(crate) fn install(wheel: &Path) -> Result<PathBuf> {
    let site = scratch("site")?;
    let mut pip = command("python3", ["-m", "pip", "install", "--quiet", "--no-index"]);
    pip.args(["--disable-pip-version-check", "--target"]).arg(&site).arg(wheel);
    run(pip)?;
    Ok(site)
}

pub(crate) fn check() -> Result<()> {
    let site = install(&build()?)?;
    let python = |arguments: &[&str]| {
        let mut python = command("python3", []);
        python.args(arguments).env("PYTHONPATH", &site);
        python
    };
    // -S hides every other package, since the wheel must need none.
    studies::compare_from("Python", || python(&["-S", "crates/python/tests/studies.py"]))?;
    same_rules::check("Python", python(&["-S", "crates/python/tests/play.py"]))?;
    run(python(&["-m", "pytest", "--quiet", "crates/python/tests"]))?;
    for example in files(Path::new("crates/python/examples"))? {
        run(python(&[&example.to_string_lossy()]))?;
    }
    run(python(&["-m", "mypy.stubtest", "--concise", "permille._native"]))?;
    run(command("mypy", ["--strict", "crates/python/python"]))?;
    run(command("ruff", ["check", "--quiet", "."]))?;
    run(command("ruff", ["format", "--check", "--quiet", "crates/python"]))
}
