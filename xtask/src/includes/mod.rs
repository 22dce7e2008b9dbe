//! The examples that pages show, written in place so that a page reads whole without being built.
//!
//! A line `<!-- include PATH | OPTION: VALUE; VALUE -->` opens one, and `<!-- end -->` closes it.
//! docs/architecture.md lists the options.

mod excerpt;
mod table;

use crate::Mode;
use crate::shell::{ends_in, files};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const OPEN: &str = "<!-- include ";
const END: &str = "<!-- end -->";

/// The book's pages and the README.
pub(crate) fn pages() -> Result<Vec<PathBuf>> {
    let book = files(Path::new("docs"))?.into_iter().filter(|file| ends_in(file, "md"));
    Ok(book.chain(["README.md".into()]).collect())
}

pub(crate) fn compare(mode: Mode) -> Result<()> {
    let mut stale = Vec::new();
    for page in pages()? {
        let text = fs::read_to_string(&page)?;
        let to_root = "../".repeat(page.iter().count() - 1);
        let fresh = fill(&text, |marker| render(marker, &to_root))
            .with_context(|| page.display().to_string())?;
        if fresh != text {
            stale.push((page, fresh));
        }
    }
    if mode == Mode::Bless {
        return Ok(stale.iter().try_for_each(|(page, text)| fs::write(page, text))?);
    }
    let stale: Vec<_> = stale.iter().map(|page| &page.0).collect();
    ensure!(stale.is_empty(), "{stale:?} show outdated examples; run `cargo xtask bless docs`");
    Ok(())
}

/// A page without the text that is written into it.
pub(crate) fn emptied(page: &str) -> Result<String> {
    fill(page, |_| Ok(String::new()))
}

/// Replaces what is between each marker and its end with what `content` makes of the marker.
fn fill(page: &str, content: impl Fn(&str) -> Result<String>) -> Result<String> {
    let (mut filled, mut lines) = (String::new(), page.split_inclusive('\n'));
    while let Some(line) = lines.next() {
        filled += line;
        let Some(marker) = line.trim_end().strip_prefix(OPEN) else { continue };
        let marker = marker.trim_end_matches("-->").trim();
        // Stopping at the next marker keeps the prose that a forgotten end would swallow.
        let end = lines.find(|line| line.trim_end() == END || line.starts_with(OPEN));
        ensure!(end.is_some_and(|line| line.starts_with(END)), "`{marker}` needs a line `{END}`");
        filled += &content(marker).with_context(|| format!("in `{marker}`"))?;
        filled += &format!("{END}\n");
    }
    Ok(filled)
}

fn render(marker: &str, to_root: &str) -> Result<String> {
    let mut parts = marker.split('|').map(str::trim);
    let path = parts.next().unwrap_or_default();
    let mut text = fs::read_to_string(path)?.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let (mut columns, mut rows) = (None, None);
    for option in parts {
        let (name, value) = option.split_once(": ").unwrap_or((option, ""));
        let values: Vec<_> = value.split(';').map(str::trim).collect();
        match name {
            "anchor" => text = excerpt::anchored(&text, value)?,
            "omit" => text = excerpt::omitting(&text, &values)?,
            "columns" => columns = Some(values),
            "rows" => rows = Some(value.parse().context("`rows` takes a number")?),
            _ => bail!("unknown option `{name}`; allowed: anchor, omit, columns, rows"),
        }
    }
    let shown = match columns {
        Some(columns) => table::markdown(&text, &columns, rows)?,
        None if rows.is_some() => bail!("`rows` needs `columns`"),
        None => format!("```{}\n{}\n```\n", language(path), text.trim_end()),
    };
    Ok(format!("\n{shown}\n<sub>[{path}]({to_root}{path})</sub>\n"))
}

fn language(path: &str) -> &'static str {
    match path.rsplit_once('.').unwrap_or_default() {
        (_, "rs") => "rust,ignore",
        (_, "py") => "python",
        (_, "c") => "c",
        (_, "cs") => "csharp",
        (_, "gd") => "gdscript",
        (_, "js" | "mjs") => "js",
        (_, "json") => "json",
        (name, _) if name.starts_with("docs/console/") => "console",
        _ => "text",
    }
}

#[test]
fn only_what_is_between_markers_is_replaced() {
    let page = "a\n<!-- include x | rows: 2 -->\nold\n<!-- end -->\nb\n";
    let filled = fill(page, |marker| Ok(format!("[{marker}]\n"))).unwrap();
    assert_eq!(filled, page.replace("old", "[x | rows: 2]"));
    assert!(emptied(&format!("<!-- include y -->\nprose\n{page}")).is_err());
    assert!(emptied("<!-- include y -->\nprose\n").is_err());
}
