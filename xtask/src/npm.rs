//! The npm package: built, then installed in an empty folder and tested there.

use crate::shell::{cargo, command, copy, files, only_file, root, run, scratch, target};
use crate::studies;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub(crate) const SOURCE: &str = "crates/wasm";

/// A command in the package's folder, such as one of its development tools.
pub(crate) fn tool<const N: usize>(program: &str, arguments: [&str; N]) -> Command {
    let mut tool = command(program, arguments);
    tool.current_dir(SOURCE);
    tool
}

/// Fills `dist/`, and returns the packed package.
pub(crate) fn build() -> Result<PathBuf> {
    let (source, wasm) = (Path::new(SOURCE), wasm()?);
    let manifest: serde_json::Value =
        serde_json::from_slice(&fs::read(source.join("package.json"))?)?;
    let version = format!("version = {}", manifest["version"]);
    ensure!(
        fs::read_to_string("Cargo.toml")?.lines().any(|line| line == version),
        "{SOURCE}/package.json and Cargo.toml give different versions"
    );

    let (glue, dist) = (source.join("js/native"), source.join("dist"));
    let mut bindgen = cargo(["run", "--quiet", "--package", "permille-bindgen", "--"]);
    bindgen.arg(wasm).arg(&glue);
    run(bindgen)?;
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    run(tool("npm", ["install", "--silent", "--no-audit", "--no-fund", "--no-save"]))?;
    run(tool("npx", ["--no", "--", "tsc"]))?;
    copy(&glue.join("permille.js"), &dist.join("native/permille.js"))?;
    shrink(&glue.join("permille_bg.wasm"), &dist.join("native/permille_bg.wasm"))?;
    for file in [
        "crates/words/data/english.txt",
        "crates/words/data/NOTICE",
        "LICENSE-MIT",
        "LICENSE-APACHE",
    ]
    .map(Path::new)
    {
        copy(file, &dist.join(file.file_name().context("a file has no name")?))?;
    }

    let (packed, mut pack) = (scratch("npm")?, tool("npm", ["pack", "--silent"]));
    pack.arg("--pack-destination").arg(&packed);
    run(pack)?;
    only_file(&packed)
}

/// `PERMILLE_WASM_RUST` names the folder of another `cargo` and `rustc`, for a machine whose own
/// cannot add the target.
fn wasm() -> Result<PathBuf> {
    const TARGET: &str = "wasm32-unknown-unknown";
    let arguments =
        ["build", "--package", "permille-wasm", "--profile", "wasm", "--target", TARGET];
    let mut build = cargo(arguments);
    if let Some(bin) = env::var_os("PERMILLE_WASM_RUST").map(PathBuf::from) {
        build = command(bin.join("cargo"), arguments);
        build.env("RUSTC", bin.join("rustc"));
    }
    // Apart from the other builds, so that two compilers do not undo each other's work.
    let folder = target()?.join("npm");
    build.arg("--target-dir").arg(&folder);
    run(build).with_context(|| format!("this needs `rustup target add {TARGET}`"))?;
    Ok(folder.join(TARGET).join("wasm/permille_wasm.wasm"))
}

/// Sorted by name, the copies of each generic function lie together, and gzip finds their likeness.
/// `-Oz` would inline them, which makes the file smaller and the download larger.
fn shrink(from: &Path, to: &Path) -> Result<()> {
    let mut shrink = command("wasm-opt", ["--optimize-level", "2", "--shrink-level", "2"]);
    shrink.args(["--dce", "--vacuum", "--remove-unused-brs", "--remove-unused-names", "--vacuum"]);
    shrink.args(["--reorder-locals", "--duplicate-function-elimination", "--code-folding"]);
    shrink.arg("--duplicate-function-elimination");
    shrink.args(["--remove-unused-module-elements", "--memory-packing"]);
    shrink.args(["--reorder-functions-by-name", "--strip-debug"]);
    shrink.arg(from).arg("--output").arg(to);
    run(shrink).context("this needs Binaryen's wasm-opt")
}

/// Returns the folder that it is installed in.
pub(crate) fn install(package: &Path) -> Result<PathBuf> {
    let home = scratch("node")?;
    fs::write(home.join("package.json"), r#"{ "private": true, "type": "module" }"#)?;
    let mut install = command("npm", ["install", "--silent", "--offline", "--no-audit"]);
    install.arg(package).current_dir(&home);
    run(install)?;
    Ok(home)
}

pub(crate) fn check() -> Result<()> {
    let home = install(&build()?)?;
    // Copied, so that their `import "permille"` finds what was installed.
    copy(&Path::new(SOURCE).join("tests/package"), &home.join("tests"))?;
    studies::compare_from("Node", || {
        let mut driver = command("node", []);
        driver.arg(home.join("tests/studies.js"));
        driver
    })?;

    let mut tests = command("node", ["--test", "--test-reporter", "spec"]);
    let found = files(&home.join("tests"))?;
    tests.args(found.iter().filter(|file| file.to_string_lossy().ends_with(".test.js")));
    tests.current_dir(root()?);
    run(tests)?;

    copy(&Path::new(SOURCE).join("examples"), &home.join("examples"))?;
    for example in files(&home.join("examples"))? {
        run(command("node", [&example.to_string_lossy()]))?;
    }

    let mut types = tool("npx", ["--no", "--", "tsc", "--project"]);
    types.arg(home.join("tests"));
    run(types)?;
    run(tool("npx", ["--no", "--", "eslint"]))?;
    check_example()?;
    run(tool("npx", ["--no", "--", "prettier", "--check", "--log-level", "warn", "."]))
}

/// The external game for Node, which lies outside the folder that the tools look in.
fn check_example() -> Result<()> {
    let example = root()?.join("config/external/data/delve.mjs");
    let mut lint = tool("npx", ["--no", "--", "eslint", "--stdin", "--stdin-filename=delve.js"]);
    lint.stdin(fs::File::open(&example)?);
    run(lint)?;
    let mut types = tool("npx", ["--no", "--", "tsc", "--ignoreConfig", "--noEmit", "--strict"]);
    types.args(["--allowJs", "--module", "nodenext", "--types", "node"]).arg(example);
    run(types)
}
