//! Coverage-guided fuzzing of the parsers, with libFuzzer and the ordinary toolchain.

use crate::shell::{cargo, files, run, target};
use anyhow::{Context, Result, ensure};
use std::{fs, path::Path, process::Command};

const INPUTS: &str = "xtask/fuzz/inputs";
const FLAGS: &str = "--cfg fuzzing -Cdebug-assertions -Coverflow-checks -Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=4 -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
    -Cllvm-args=-sanitizer-coverage-pc-table -Cllvm-args=-sanitizer-coverage-trace-compares";

/// Gives each parser, or the named ones, this many seconds. A find is left among the kept inputs,
/// where it fails the tests until it is mended.
pub(crate) fn run_for(seconds: &str, only: &[&str]) -> Result<()> {
    let seconds: u32 = seconds.parse().context("expected a number of seconds")?;
    let (folder, version) = (target()?.join("fuzz"), cargo(["-vV"]).output()?.stdout);
    let version = String::from_utf8(version)?;
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).context("no host")?;
    // Naming the target keeps the flags from build scripts.
    let mut build =
        cargo(["build", "--package", "permille-fuzz", "--target", host, "--target-dir"]);
    build.arg(&folder).env("RUSTFLAGS", FLAGS);
    run(build)?;

    let mut names: Vec<_> = files(Path::new(INPUTS))?
        .iter()
        .filter_map(|file| Some(file.parent()?.file_name()?.to_str()?.to_owned()))
        .collect();
    names.dedup();
    let known = only.iter().all(|name| names.iter().any(|known| known == name));
    ensure!(known, "the parsers are {}", names.join(", "));
    let mut finds = Vec::new();
    for name in names.iter().filter(|name| only.is_empty() || only.contains(&name.as_str())) {
        let (grown, kept) = (folder.join("corpus").join(name), format!("{INPUTS}/{name}/"));
        fs::create_dir_all(&grown)?;
        let mut fuzzer = Command::new(folder.join(host).join("debug/permille-fuzz"));
        fuzzer.env("PERMILLE_PARSER", name).arg(grown).arg(&kept);
        fuzzer.args([format!("-artifact_prefix={kept}"), format!("-max_total_time={seconds}")]);
        fuzzer.args(["-timeout=20", "-max_len=2048", "-verbosity=0", "-print_final_stats=1"]);
        println!("{name}");
        if run(fuzzer).is_err() {
            finds.push(name.as_str());
        }
    }
    ensure!(finds.is_empty(), "there are new inputs in {INPUTS} that break {}", finds.join(", "));
    Ok(())
}
