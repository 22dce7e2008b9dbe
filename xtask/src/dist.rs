//! Archives of the command, for people who have no Rust.

use crate::native::{Platform, cross_cargo};
use crate::shell::{command, copy, run, scratch, version};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const MAX_BYTES: u64 = 25_000_000;

/// An archive for each target, or with none for this machine.
pub(crate) fn build(triples: &[&str]) -> Result<Vec<PathBuf>> {
    let (platforms, folder) = (Platform::each(triples)?, scratch("dist")?);
    platforms.iter().map(|platform| archive(platform, &folder)).collect()
}

fn archive(platform: &Platform, folder: &Path) -> Result<PathBuf> {
    let (binary, name) =
        (command_for(platform)?, format!("permille-{}-{}", version()?, platform.triple));
    let file_name = binary.file_name().context("a file has no name")?;
    copy(&binary, &folder.join(&name).join(file_name))?;
    for text in
        ["README.md", "LICENSE-MIT", "LICENSE-APACHE", "crates/words/data/NOTICE"].map(Path::new)
    {
        copy(text, &folder.join(&name).join(text.file_name().context("a file has no name")?))?;
    }
    let is_zip = binary.extension().is_some();
    let archive = format!("{name}.{}", if is_zip { "zip" } else { "tar.gz" });
    // The tar of Windows and of macOS writes zip files, and GNU's does not.
    let mut pack = match is_zip && cfg!(target_os = "linux") {
        true => command("zip", ["--quiet", "--recurse-paths", "-9", &archive, &name]),
        false => command("tar", ["-caf", &archive, &name]),
    };
    pack.current_dir(folder);
    run(pack).map(|()| folder.join(archive))
}

/// The command, optimised and stripped.
pub(crate) fn command_for(platform: &Platform) -> Result<PathBuf> {
    ensure!(platform.is_desktop(), "the command is for Linux, Windows and macOS");
    let (mut build, folder) = cross_cargo("build", platform)?;
    build.args(["--locked", "--package", "permille-cli", "--profile", "dist"]);
    // The profile inherits these levels, which save build time at the cost of size.
    let manifest = fs::read_to_string("Cargo.toml")?;
    for name in barely_optimised(&manifest).filter(|&name| name != "permille-cli") {
        build.arg(format!("--config=profile.dist.package.{name}.opt-level='s'"));
    }
    if platform.triple.ends_with("msvc") {
        // So that it starts where Visual C++'s runtime has not been installed.
        build.arg(format!(
            "--config=target.{}.rustflags=['-Ctarget-feature=+crt-static']",
            platform.triple
        ));
    }
    run(build).with_context(|| {
        format!("this needs `rustup target add {}`, and a C compiler for it", platform.triple)
    })?;
    let binary = folder.join("dist").join(if platform.triple.contains("windows") {
        "permille.exe"
    } else {
        "permille"
    });
    let bytes = fs::metadata(&binary)?.len();
    ensure!(bytes < MAX_BYTES, "{} has {bytes} bytes, and may have {MAX_BYTES}", binary.display());
    println!("the command for {} has {:.1} MB", platform.triple, bytes as f64 / 1e6);
    Ok(binary)
}

fn barely_optimised(manifest: &str) -> impl Iterator<Item = &str> {
    let table = manifest.lines().skip_while(|&line| line != "[profile.release.package]").skip(1);
    let entries = table.take_while(|line| !line.starts_with('['));
    entries.filter_map(|line| {
        line.strip_suffix(".opt-level = 0").or(line.strip_suffix(".opt-level = 1"))
    })
}

#[test]
fn only_the_release_profiles_low_levels_are_raised() {
    let manifest = "[profile.dev.package]\na.opt-level = 1\n[profile.release.package]\n# Why.\nb.opt-level = 0\nc.opt-level = 3\n\n[other]\nd.opt-level = 0";
    assert_eq!(Vec::from_iter(barely_optimised(manifest)), ["b"]);
}
