//! The book. mdbook succeeds even with an include or link that leads nowhere, so those are
//! checked here.

use crate::labs;
use crate::shell::{ends_in, files, run};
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
    let pages = files(Path::new("docs"))?.into_iter().filter(|file| ends_in(file, "md"));
    for page in pages.chain(["README.md".into()]) {
        let text = fs::read_to_string(&page)?;
        for (target, anchor) in references(&text) {
            let path = if target.is_empty() { page.clone() } else { page.with_file_name(target) };
            if !path.exists() || anchor.is_some_and(|anchor| !has_anchor(&path, anchor)) {
                faults.push(format!(
                    "{}: nothing at {target} {}",
                    page.display(),
                    anchor.unwrap_or("")
                ));
            }
        }
        let pasted = pasted_code(&text)
            .map(|code| format!("include this from an example that runs: {code}"));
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

/// The file and anchor of each include and local link.
fn references(text: &str) -> Vec<(&str, Option<&str>)> {
    let between = |open: &'static str, close: &'static str| {
        text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0.trim()))
    };
    let includes = between("{{#include ", "}}").map(|include| (include, ':'));
    let links = between("](", ")").filter(|link| !link.contains("://")).map(|link| (link, '#'));
    includes
        .chain(links)
        .map(|(whole, mark)| {
            whole.split_once(mark).map_or((whole, None), |(file, anchor)| (file, Some(anchor)))
        })
        .collect()
}

/// The first line of each program or transcript that is not an include, and so is never run.
fn pasted_code(text: &str) -> impl Iterator<Item = &str> {
    let is_code = |fence: &str| {
        ["```rust", "```python", "```js\n", "```console"]
            .iter()
            .any(|start| format!("{fence}\n").starts_with(start))
    };
    let blocks = text.lines().zip(text.lines().skip(1)).filter(move |pair| is_code(pair.0));
    blocks.map(|pair| pair.1).filter(|first| !first.starts_with("{{#include "))
}

/// An anchor is a heading or an `ANCHOR:` comment. Line numbers would drift, so they are refused.
fn has_anchor(path: &Path, anchor: &str) -> bool {
    let slug = |heading: &str| {
        let kept = heading
            .trim_start_matches('#')
            .trim()
            .chars()
            .filter(|&c| c.is_alphanumeric() || " -_".contains(c));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    let marks = |line: &str| {
        line.ends_with(&format!("ANCHOR: {anchor}"))
            || line.starts_with('#') && slug(line) == anchor
    };
    fs::read_to_string(path).is_ok_and(|text| text.lines().any(marks))
}

#[test]
fn pasted_programs_are_found() {
    let text = "```rust\n{{#include a.rs}}\n```\n```json\n{}\n```\n```js\nrun()\n```";
    assert_eq!(pasted_code(text).collect::<Vec<_>>(), ["run()"]);
}

#[test]
fn includes_and_local_links_are_found() {
    let text = "{{#include ../a.rs:demo }} [b](b.md#part) [c](https://example.org) ![d](d.svg)";
    assert_eq!(
        references(text),
        [("../a.rs", Some("demo")), ("b.md", Some("part")), ("d.svg", None)]
    );
}
