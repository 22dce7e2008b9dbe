//! Each library as a team gets it: the only dependency of a project outside the workspace, which
//! runs the examples on its front page.

use crate::shell::{cargo, root, run, target};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::{env, fs, path::Path};

const CRATES: &[&str] = &[
    "rng",
    "math",
    "config",
    "sim",
    "dice",
    "formula",
    "loot",
    "boards",
    "combat",
    "idle",
    "words",
    "levels",
    "progression",
    "calibration",
    "playability",
    "report",
    "tables",
    "study",
    "kinds",
    "permille",
    "embed",
];
/// The first two's examples derive with serde, and `verify install` builds the last.
const ONLY_COUNTED: [&str; 3] = ["config", "study", "permille"];
const PAGE: &str = "docs/architecture.md";

pub(crate) fn check() -> Result<()> {
    let home = env::temp_dir().join(format!("permille-alone-{}", std::process::id()));
    let counts: Result<Vec<_>> =
        CRATES.iter().map(|name| try_out(name, &home.join(name))).collect();
    fs::remove_dir_all(&home)?;
    let page = fs::read_to_string(PAGE)?;
    let rows = CRATES.iter().zip(counts?).map(|(name, count)| format!("| `{name}` | {count} |"));
    let wrong: Vec<_> = rows.filter(|row| !page.contains(row)).collect();
    ensure!(wrong.is_empty(), "{PAGE} should count these dependencies:\n{}", wrong.join("\n"));
    println!("{} crates run their front pages alone", CRATES.len() - ONLY_COUNTED.len());
    Ok(())
}

/// Returns how many other crates the project compiles, build-time ones included.
fn try_out(name: &str, project: &Path) -> Result<usize> {
    let source = root()?.join("crates").join(name);
    let examples = examples(&fs::read_to_string(source.join("src/lib.rs"))?);
    ensure!(!examples.is_empty(), "permille-{name} has no example on its front page");
    fs::create_dir_all(project.join("src"))?;
    let call = |code: &String| {
        let end = if code.contains("Ok::<") { ".unwrap()" } else { "" };
        format!("(|| {{\n{code}}})(){end};\n")
    };
    let calls: String = examples.iter().map(call).collect();
    fs::write(project.join("src/main.rs"), format!("fn main() {{\n{calls}}}\n"))?;
    let package = if name == "permille" { name.to_owned() } else { format!("permille-{name}") };
    let manifest = format!(
        "[package]\nname = 'game'\nedition = '2024'\n\n[dependencies]\n{package}.path = '{}'\n\n[profile.dev]\ndebug = false\n",
        source.display()
    );
    fs::write(project.join("Cargo.toml"), manifest)?;
    // Our versions of other crates, so that the count does not move with their releases.
    fs::copy("Cargo.lock", project.join("Cargo.lock"))?;

    let mut game = cargo(["run", "--quiet", "--target-dir"]);
    game.arg(target()?.join("alone")).current_dir(project);
    if !ONLY_COUNTED.contains(&name) {
        run(game)?;
    }
    let mut tree = cargo(["tree", "--prefix=none", "--target=x86_64-unknown-linux-gnu"]);
    let tree = String::from_utf8(tree.current_dir(project).output()?.stdout)?;
    let crates: BTreeSet<_> =
        tree.lines().skip(2).map(|line| line.trim_end_matches(" (*)")).collect();
    Ok(crates.len())
}

/// The code blocks of a crate's own documentation, hidden lines included.
fn examples(source: &str) -> Vec<String> {
    let lines = source.lines().filter_map(|line| line.strip_prefix("//!"));
    let page: String =
        lines.map(|line| line.strip_prefix(" # ").unwrap_or(line).to_owned() + "\n").collect();
    page.split("```").skip(1).step_by(2).map(str::to_owned).collect()
}

#[test]
fn an_example_keeps_its_hidden_lines() {
    let source =
        "//! Text.\n//! ```\n//! let a = 1;\n//! # Ok(a)\n//! ```\n/// ```\n/// b\n/// ```";
    assert_eq!(examples(source), ["\n let a = 1;\nOk(a)\n "]);
}
