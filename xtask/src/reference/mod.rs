//! The pages of the book and the result types that the command writes about itself, so that they cannot go stale.

mod commands;
mod kinds;
mod types;

use crate::Mode;
use crate::shell::{built_command, files};
use anyhow::{Context, Result, ensure};
use std::{fs, path::Path, process::Command};

pub(crate) fn compare(mode: Mode) -> Result<()> {
    let binary = built_command()?;
    let permille = |words: &[&str]| {
        let output = Command::new(&binary).args(words).output()?;
        let said = String::from_utf8([output.stdout, output.stderr].concat())?;
        Ok(said.replace("permille.exe", "permille"))
    };
    let schema = serde_json::from_str(&permille(&["schema"])?)?;
    let starters = serde_json::from_str(&permille(&["new", "--json"])?)?;
    let results = serde_json::from_str(&permille(&["schema", "--results"])?)?;
    let helps = commands::helps(&permille, &[])?;

    let mut pages = vec![
        ("docs/commands.md".into(), commands::page(&helps)),
        ("docs/kinds.md".into(), kinds::page(&schema, &starters)?),
        ("crates/python/python/permille/results.py".into(), types::python(&results)?),
        ("crates/wasm/js/results.ts".into(), types::typescript(&results)?),
    ];
    // A transcript's first line is its command, which is run again.
    for file in files(Path::new("docs/console"))? {
        let text = fs::read_to_string(&file)?;
        let line = text.lines().next().and_then(|line| line.strip_prefix("$ permille "));
        let line = line.with_context(|| format!("{} names no command", file.display()))?;
        let said = permille(&line.split(' ').collect::<Vec<_>>())?;
        pages.push((file, format!("$ permille {line}\n{said}")));
    }

    pages.retain(|(file, text)| fs::read_to_string(file).ok().as_ref() != Some(text));
    if mode == Mode::Bless {
        return Ok(pages.iter().try_for_each(|(file, text)| fs::write(file, text))?);
    }
    let stale: Vec<_> = pages.iter().map(|page| &page.0).collect();
    ensure!(stale.is_empty(), "{stale:?} are out of date; run `cargo xtask bless reference`");
    Ok(())
}
