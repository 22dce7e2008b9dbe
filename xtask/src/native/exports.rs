//! What `crates/c` exports, read from its source.
//!
//! Its signatures use a few types of its own, which say whether a pointer is a handle, a text, a result or a buffer.
//! That is what a safe binding needs to know, and what a reader of bare pointers could not tell.

use anyhow::{Context, Result, bail};
use std::fs;

/// In an order in which C has each type before its use.
const SOURCES: [&str; 14] = [
    "embed/src/tile.rs",
    "embed/src/event.rs",
    "embed/src/match3/view.rs",
    "embed/src/match3/session.rs",
    "embed/src/loot.rs",
    "c/src/arguments.rs",
    "c/src/status.rs",
    "c/src/handles.rs",
    "c/src/match3.rs",
    "c/src/chance.rs",
    "c/src/rewards.rs",
    "c/src/idle.rs",
    STUDIES,
    "c/src/lib.rs",
];
const STUDIES: &str = "c/src/jobs.rs";

/// A field, a variant with its number, or a parameter.
pub(super) struct Member {
    pub(super) docs: Vec<String>,
    pub(super) name: String,
    pub(super) detail: String,
}

pub(super) enum Shape {
    Struct,
    /// With the integer type that holds it.
    Enum(String),
    /// With what it returns.
    Function(String),
}

pub(super) struct Item {
    pub(super) docs: Vec<String>,
    pub(super) name: String,
    pub(super) shape: Shape,
    pub(super) members: Vec<Member>,
    /// Whether only the library for studies has it.
    pub(super) is_for_studies: bool,
}

pub(super) fn read() -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for file in SOURCES {
        let source = fs::read_to_string(format!("crates/{file}"))?;
        items.extend(
            items_of(&source, file == STUDIES).with_context(|| format!("in crates/{file}"))?,
        );
    }
    Ok(items)
}

/// Of source that rustfmt has laid out.
fn items_of(source: &str, is_for_studies: bool) -> Result<Vec<Item>> {
    let (mut items, mut docs, mut repr, mut lines) = (Vec::new(), Vec::new(), None, source.lines());
    while let Some(line) = lines.next() {
        if let Some(text) = line.strip_prefix("///") {
            docs.push(text.trim().to_owned());
            continue;
        } else if line == "#[derive(" {
            lines.find(|&line| line == ")]");
            continue;
        } else if line.starts_with("#[") {
            repr = between(line, "#[repr(", ")]").filter(|&repr| repr != "transparent").or(repr);
            continue;
        }
        let (docs, repr) = (std::mem::take(&mut docs), repr.take());
        let (name, shape, members) = if line.starts_with("pub extern \"C\" fn ") {
            let mut signature = line.to_owned();
            while !signature.ends_with('{') {
                signature += lines.next().context("a signature has no end")?.trim();
            }
            let parameters =
                between(&signature, "(", ") ->").context("a function returns nothing")?;
            let returns = between(&signature, "-> ", " {").unwrap_or_default().to_owned();
            let parameters = members_of(parameters.split(','), ':')?;
            (between(line, "fn ", "("), Shape::Function(returns), parameters)
        } else if let Some(repr) = repr {
            let body = lines.by_ref().take_while(|&line| line != "}");
            match repr {
                "C" => (between(line, "struct ", " {"), Shape::Struct, members_of(body, ':')?),
                _ => (
                    between(line, "enum ", " {"),
                    Shape::Enum(repr.to_owned()),
                    members_of(body, '=')?,
                ),
            }
        } else {
            continue;
        };
        let name = name.with_context(|| format!("`{line}` has no name"))?.to_owned();
        items.push(Item { docs, name, shape, members, is_for_studies });
    }
    Ok(items)
}

fn members_of<'a>(lines: impl Iterator<Item = &'a str>, mark: char) -> Result<Vec<Member>> {
    let (mut members, mut docs) = (Vec::new(), Vec::new());
    for line in lines.map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("#[")) {
        if let Some(text) = line.strip_prefix("///") {
            docs.push(text.trim().to_owned());
            continue;
        }
        let Some((name, detail)) =
            line.trim_start_matches("pub ").trim_end_matches(',').split_once(mark)
        else {
            bail!("expected `{mark}` in `{line}`");
        };
        let [name, detail] = [name, detail].map(|part| part.trim().to_owned());
        members.push(Member { docs: std::mem::take(&mut docs), name, detail });
    }
    Ok(members)
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// `Out<u8>` as `Out` and `u8`.
pub(super) fn unwrapped(name: &str) -> Option<(&str, &str)> {
    name.strip_suffix('>')?.split_once('<')
}
