//! Every study in `config/` against its result in `out/`, byte for byte.

use crate::Mode;
use crate::shell::{built_command, ends_in, files, run, scratch};
use anyhow::{Result, ensure};
use serde_json::Value;
use similar::TextDiff;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

type Tree = BTreeMap<PathBuf, String>;

/// `only` names the studies to run; with none, all are but those in `external`, which need Python and
/// Node.
pub(crate) fn compare(mode: Mode, only: &[&str]) -> Result<()> {
    let permille = built_command()?;
    compare_with(mode, only, &|| Command::new(&permille))
}

/// The same, with any way to start the command.
pub(crate) fn compare_with(
    mode: Mode,
    only: &[&str],
    permille: &dyn Fn() -> Command,
) -> Result<()> {
    let fresh = scratch("out")?;
    let chosen = |name: &Path| {
        only.is_empty() && !name.starts_with("external")
            || only.iter().any(|only| name.starts_with(only))
    };
    let mut count = 0;
    for study in files(Path::new("config"))?.iter().filter(|file| is_study(file)) {
        let name = study.strip_prefix("config")?.with_extension("");
        if chosen(&name) {
            let output = permille()
                .args(["run", "--allow-exec"])
                .arg(study)
                .arg("--out")
                .arg(fresh.join(name))
                .output()?;
            // 1 is a question answered with no, which a study may be there to show.
            let answered = matches!(output.status.code(), Some(0 | 1));
            ensure!(
                answered,
                "{} fails:\n{}",
                study.display(),
                String::from_utf8_lossy(&output.stderr)
            );
            count += 1;
        }
    }
    ensure!(count > 0, "no study in config/ is called {only:?}");

    let (mut kept, mut made) = (tree(Path::new("out"))?, tree(&fresh)?);
    kept.retain(|name, _| chosen(name));
    made.retain(|name, _| !ends_in(name, "html"));
    if mode == Mode::Bless {
        return replace(&kept, &made);
    }
    let differences = differences(&kept, &made);
    ensure!(
        differences.is_empty(),
        "out/ is not what config/ gives:\n{differences}\nIf that was meant, run `cargo xtask bless`."
    );
    println!("{count} studies give the {} files in out/", made.len());
    Ok(())
}

/// Holds a package to `out/`. `driver` is given a folder, then studies, and writes each one's files
/// where the command line would.
pub(crate) fn compare_from(package: &str, driver: impl Fn() -> Command) -> Result<()> {
    let (fresh, mut studies) = (scratch(&format!("out-{package}"))?, files(Path::new("config"))?);
    studies.retain(|file| is_study(file) && !file.starts_with("config/external"));
    // Two at once, since wasm has one thread and so do many kinds of study.
    let half = |first| {
        let mut driver = driver();
        driver.arg(&fresh).args(studies.iter().skip(first).step_by(2));
        driver
    };
    let mut other = half(1).spawn()?;
    let (ran, other) = (run(half(0)), other.wait()?);
    ran?;
    ensure!(other.success(), "a study fails from {package}");

    let (mut kept, mut made) = (tree(Path::new("out"))?, tree(&fresh)?);
    let study_of =
        |file: &Path| Path::new("config").join(file.with_file_name("")).with_extension("json");
    kept.retain(|file, _| studies.contains(&study_of(file)));
    made.retain(|name, _| !ends_in(name, "html"));
    let differences = differences(&kept, &made);
    ensure!(differences.is_empty(), "{package} does not give out/:\n{differences}");
    println!("from {package}, {} studies give their {} files in out/", studies.len(), made.len());
    Ok(())
}

/// For each kind and each game, the study with the shortest result, which is usually the quickest.
pub(crate) fn one_of_each() -> Result<BTreeSet<String>> {
    let mut shortest = BTreeMap::new();
    for study in files(Path::new("config"))?
        .iter()
        .filter(|file| is_study(file) && !file.starts_with("config/external"))
    {
        let name = study.strip_prefix("config")?.with_extension("");
        let text = fs::read(Path::new("out").join(&name).join("result.json"))?;
        let result: Value = serde_json::from_slice(&text)?;
        let game = [&result["game"], &result["levels"][0]["game"]]
            .into_iter()
            .find_map(|game| game.as_object()?.keys().next().cloned());
        let entry = (text.len(), name.to_string_lossy().into_owned());
        for key in [Some(result["kind"].to_string()), game].into_iter().flatten() {
            shortest
                .entry(key)
                .and_modify(|best| *best = entry.clone().min(std::mem::take(best)))
                .or_insert(entry.clone());
        }
    }
    Ok(shortest.into_values().map(|(_, name)| name).collect())
}

/// Files that studies read sit in folders called `data`.
pub(crate) fn is_study(file: &Path) -> bool {
    ends_in(file, "json") && file.iter().all(|part| part != "data")
}

fn tree(folder: &Path) -> Result<Tree> {
    let entry = |file: PathBuf| {
        Ok((
            file.strip_prefix(folder)?.to_owned(),
            String::from_utf8_lossy(&fs::read(&file)?).into_owned(),
        ))
    };
    files(folder)?.into_iter().map(entry).collect()
}

fn replace(kept: &Tree, made: &Tree) -> Result<()> {
    for name in kept.keys().filter(|name| !made.contains_key(*name)) {
        fs::remove_file(Path::new("out").join(name))?;
    }
    for (name, text) in made.iter().filter(|&(name, text)| kept.get(name) != Some(text)) {
        let path = Path::new("out").join(name);
        path.parent().into_iter().try_for_each(fs::create_dir_all)?;
        fs::write(&path, text)?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

fn differences(kept: &Tree, made: &Tree) -> String {
    let describe = |name: &PathBuf| match (kept.get(name), made.get(name)) {
        (None, _) => format!("missing: out/{}\n", name.display()),
        (_, None) => format!("stale: out/{}\n", name.display()),
        (Some(old), Some(new)) if old == new => String::new(),
        (Some(old), Some(new)) => {
            let diff = TextDiff::from_lines(old, new).unified_diff().context_radius(2).to_string();
            let lines = diff.lines().take(30).map(|line| format!("  {line:.160}\n"));
            format!("changed: out/{}\n", name.display()) + &lines.collect::<String>()
        }
    };
    kept.keys().chain(made.keys()).collect::<BTreeSet<_>>().into_iter().map(describe).collect()
}

#[test]
fn missing_stale_and_changed_files_are_each_named() {
    let tree =
        |files: [(&str, &str); 3]| files.map(|(name, text)| (name.into(), text.to_owned())).into();
    let (kept, made) = (
        tree([("a", "1\n"), ("b", "1\n"), ("c", "")]),
        tree([("a", "1\n"), ("b", "2\n"), ("d", "")]),
    );
    assert_eq!(
        differences(&kept, &made),
        "changed: out/b\n  @@ -1 +1 @@\n  -1\n  +2\nstale: out/c\nmissing: out/d\n"
    );
    assert_eq!(differences(&kept, &kept), "");
}
