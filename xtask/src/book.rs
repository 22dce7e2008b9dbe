//! The book. mdbook succeeds even with a link that leads nowhere, so links are checked here.

use crate::shell::run;
use crate::{Mode, includes, labs};
use anyhow::{Context, Result, ensure};
use std::{fs, path::Path, process::Command};

/// What each chapter of the course has, and the text that shows it.
const CHAPTER: [(&str, &str); 3] = [
    ("a designer's question", "?*\n"),
    ("a chart from out/", "](../out/"),
    ("its last section", "\n## Where it stops being true\n"),
];

/// The npm package must have been built, for the labs.
pub(crate) fn build() -> Result<()> {
    let mut mdbook = Command::new("mdbook");
    mdbook.args(["build", "docs"]);
    run(mdbook).context("the book needs mdbook: `cargo install mdbook`")?;
    labs::add()
}

pub(crate) fn check() -> Result<()> {
    let (summary, mut faults) = (fs::read_to_string("docs/SUMMARY.md")?, Vec::new());
    faults.extend(includes::compare(Mode::Verify).err().map(|error| format!("{error:#}")));
    for page in includes::pages()? {
        // A page whose markers are broken has just been reported.
        let Ok(text) = includes::emptied(&fs::read_to_string(&page)?) else { continue };
        for (target, anchor) in references(&text) {
            let path = if target.is_empty() { page.clone() } else { page.with_file_name(target) };
            if !path.exists() || anchor.is_some_and(|anchor| !has_heading(&path, anchor)) {
                faults.push(format!(
                    "{}: nothing at {target} {}",
                    page.display(),
                    anchor.unwrap_or("")
                ));
            }
        }
        let pasted = pasted_code(&text)
            .map(|code| format!("include this with a marker, from an example that runs: {code}"));
        faults.extend(pasted.map(|fault| format!("{}: {fault}", page.display())));
        faults
            .extend(labs::faults(&text).iter().map(|fault| format!("{}: {fault}", page.display())));
        let name = page.strip_prefix("docs").map(|name| name.to_string_lossy().replace('\\', "/"));
        if name.is_ok_and(|name| name != "SUMMARY.md" && !summary.contains(&format!("({name})"))) {
            faults.push(format!("{} is not in docs/SUMMARY.md", page.display()));
        }
    }
    let course = summary.split("\n# ").skip(1).filter(|part| !part.starts_with("Reference"));
    for (chapter, _) in course.flat_map(references) {
        let text = fs::read_to_string(Path::new("docs").join(chapter)).unwrap_or_default();
        let lacks = CHAPTER.iter().filter(|part| !text.contains(part.1));
        faults.extend(lacks.map(|part| format!("docs/{chapter} lacks {}", part.0)));
    }
    ensure!(faults.is_empty(), "the book is broken:\n  {}", faults.join("\n  "));
    Ok(())
}

/// The file and heading of each local link.
fn references(text: &str) -> Vec<(&str, Option<&str>)> {
    let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0.trim()));
    links
        .filter(|link| !link.contains("://"))
        .map(|link| link.split_once('#').map_or((link, None), |(file, part)| (file, Some(part))))
        .collect()
}

/// The first line of each program or transcript that was typed in, and so is never run, and of each
/// block that only mdbook would fill.
fn pasted_code(text: &str) -> impl Iterator<Item = &str> {
    let is_code = |fence: &str| {
        ["```rust", "```python", "```js\n", "```c\n", "```csharp", "```gdscript", "```console"]
            .iter()
            .any(|start| format!("{fence}\n").starts_with(start))
    };
    let blocks = text.lines().zip(text.lines().skip(1));
    blocks.filter(move |pair| is_code(pair.0) || pair.1.starts_with("{{#")).map(|pair| pair.1)
}

fn has_heading(path: &Path, anchor: &str) -> bool {
    let slug = |heading: &str| {
        let kept = heading
            .trim_start_matches('#')
            .trim()
            .chars()
            .filter(|&c| c.is_alphanumeric() || " -_".contains(c));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    let marks = |line: &str| line.starts_with('#') && slug(line) == anchor;
    fs::read_to_string(path).is_ok_and(|text| text.lines().any(marks))
}

#[test]
fn pasted_programs_are_found() {
    let text = "```csv\n{{#include a.csv}}\n```\n```json\n{}\n```\n```js\nrun()\n```";
    assert_eq!(pasted_code(text).collect::<Vec<_>>(), ["{{#include a.csv}}", "run()"]);
}

#[test]
fn local_links_are_found() {
    let text = "[b](b.md#part) [c](https://example.org) ![d](d.svg)";
    assert_eq!(references(text), [("b.md", Some("part")), ("d.svg", None)]);
}
