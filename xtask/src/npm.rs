//! The npm package: built, then installed in an empty folder and tested there.

use crate::shell::{cargo, command, copy, files, only_file, root, run, scratch, target, version};
use crate::{same_rules, studies};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub(crate) const SOURCE: &str = "crates/wasm";

/// The features of the wasm crate that each make a file for studies, which has the same name.
const STUDY_PARTS: [&str; 3] = ["boards", "rpg", "puzzles"];

/// A command in the package's folder, such as one of its development tools.
pub(crate) fn tool<const N: usize>(program: &str, arguments: [&str; N]) -> Command {
    let mut tool = command(program, arguments);
    tool.current_dir(SOURCE);
    tool
}

/// Fills `dist/`, and returns the packed package.
pub(crate) fn build() -> Result<PathBuf> {
    let source = Path::new(SOURCE);
    let manifest: serde_json::Value =
        serde_json::from_slice(&fs::read(source.join("package.json"))?)?;
    ensure!(
        manifest["version"] == *version()?,
        "{SOURCE}/package.json and Cargo.toml give different versions"
    );

    let (glue, dist) = (source.join("js/native"), source.join("dist"));
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    fs::create_dir_all(dist.join("native"))?;
    // Each file is shrunk while the next is built.
    std::thread::scope(|scope| {
        let mut shrinking = Vec::new();
        for (feature, name) in
            [("game", "permille")].into_iter().chain(STUDY_PARTS.map(|part| (part, part)))
        {
            let mut bindgen = cargo(["run", "--quiet", "--package", "permille-bindgen", "--"]);
            bindgen.arg(wasm(feature)?).arg(&glue).arg(name);
            run(bindgen)?;
            let [script, binary] = [format!("{name}.js"), format!("{name}_bg.wasm")];
            copy(&glue.join(&script), &dist.join("native").join(script))?;
            let (from, to) = (glue.join(&binary), dist.join("native").join(binary));
            shrinking.push(scope.spawn(move || shrink(&from, &to)));
        }
        shrinking.into_iter().try_for_each(|thread| thread.join().expect("it does not panic"))
    })?;
    run(tool("npm", ["install", "--silent", "--no-audit", "--no-fund", "--no-save"]))?;
    run(tool("npx", ["--no", "--", "tsc"]))?;
    let mut names = tool("node", ["write-names.js"]);
    names.args(STUDY_PARTS);
    run(names)?;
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
fn wasm(feature: &str) -> Result<PathBuf> {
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
    build.args(["--features", feature, "--target-dir"]).arg(&folder);
    if feature == "game" {
        build.args(["--config", "profile.wasm.package.permille-boards.opt-level='z'"]);
    }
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

    let mut player = command("node", []);
    player.arg(home.join("tests/play.js"));
    same_rules::check("JavaScript", player)?;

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
