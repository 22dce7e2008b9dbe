//! The rule that a crate depends only on layers below its own.

use anyhow::{Result, ensure};
use serde_json::Value;

/// From the bottom. Domains and analysis share a layer, since neither may use the other.
const LAYERS: &[&[&str]] = &[
    &["rng", "math", "derive"],
    &["config"],
    &["tables"],
    &["sim", "dice"],
    &["formula"],
    &["loot"],
    &["combat", "idle", "boards", "words", "levels", "progression", "calibration", "playability"],
    &["report"],
    &["study"],
    &["kinds"],
    &[
        "boards-studies",
        "combat-studies",
        "idle-studies",
        "levels-studies",
        "progression-studies",
        "words-studies",
    ],
    &["permille"],
    &["embed", "studio"],
    &["cli", "wasm", "c", "godot"],
    &["python"],
    &["bench", "bindgen", "fuzz", "workspace-hack", "xtask"],
];

const GENRES: [&str; 6] = ["boards", "combat", "idle", "levels", "progression", "words"];

/// What a game that imports one crate must not be made to compile.
const HEAVY: &[&str] =
    &["clap", "indicatif", "rayon", "minijinja", "csv", "calamine", "schemars", "tempfile"];

fn layer(package: &str) -> Option<usize> {
    LAYERS.iter().position(|names| names.contains(&package.trim_start_matches("permille-")))
}

/// Whether a crate is the study engine or is built on it.
pub(crate) fn runs_studies(package: &str) -> bool {
    layer(package) >= layer("study")
}

pub(crate) fn check() -> Result<()> {
    let breaches = breaches(&crate::shell::metadata()?);
    ensure!(breaches.is_empty(), "the layering rule is broken:\n  {}", breaches.join("\n  "));
    Ok(())
}

fn breaches(metadata: &Value) -> Vec<String> {
    let mut breaches = Vec::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let name = package["name"].as_str().unwrap_or_default();
        let Some(own) = layer(name) else {
            breaches.push(format!("{name} is in no layer: add it to xtask/src/layers.rs"));
            continue;
        };
        for dependency in package["dependencies"].as_array().into_iter().flatten() {
            let used = dependency["name"].as_str().unwrap_or_default();
            let ceiling = if name == "permille-report" { layer("sim") } else { Some(own) };
            if dependency["path"].is_string() && layer(used) >= ceiling {
                breaches.push(format!("{name} may not depend on {used}"));
            }
            // An edit to one genre must recompile no other, and the engine knows none.
            let genre = |name: &str| GENRES.iter().position(|genre| name.contains(genre));
            // Duels and banners are joined to an economy here, above both domains.
            let is_join = (name, used) == ("permille-progression-studies", "permille-combat");
            if dependency["path"].is_string()
                && !is_join
                && genre(used).is_some()
                && genre(used) != genre(name)
                && layer(used) < ceiling
                && Some(own) < layer("permille")
            {
                breaches.push(format!("{name} may not depend on the genre of {used}"));
            }
            let always = dependency["kind"].is_null() && dependency["optional"] != true;
            let own_job = name == "permille-tables" && used == "csv";
            if always && !own_job && HEAVY.contains(&used) && Some(own) < layer("report") {
                breaches.push(format!("{name} must keep {used} behind a feature"));
            }
        }
    }
    breaches
}

#[test]
fn sideways_upward_and_heavy_dependencies_are_found() {
    let count = |name: &str, used: &str| {
        let path = used.starts_with("permille").then_some("..");
        breaches(&serde_json::json!({ "packages": [{ "name": name, "dependencies": [{ "name": used, "path": path }] }] })).len()
    };
    assert_eq!(count("permille-boards", "permille-sim") + count("permille-cli", "rayon"), 0);
    for (name, used) in [
        ("permille-boards", "permille-combat"),
        ("permille-calibration", "permille-boards"),
        ("permille-sim", "permille"),
        ("permille-report", "permille-boards"),
        ("permille-idle", "rayon"),
        ("permille-study", "permille-boards"),
        ("permille-study", "permille-kinds"),
        ("permille-kinds", "permille-boards"),
        ("permille-idle-studies", "permille-words"),
        ("permille-new", "serde"),
    ] {
        assert_eq!(count(name, used), 1, "{name} on {used}");
    }
}
