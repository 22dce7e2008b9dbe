//! What the folder holds, and new studies for it.

use crate::folder::beside;
use crate::problem::Problem;
use crate::{Studio, drafts, lock, palette};
use itertools::Itertools;
use permille::config::{Document, files, manifest, path};
use permille::study::FORMAT_VERSION;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::path::Path;

/// The most entries that are looked at, nearest the top first, since the folder may be a whole game's.
const MAX_ENTRIES: usize = 20_000;
/// These hold what tools made, in great numbers.
const PASSED_OVER: [&str; 3] = ["node_modules", "target", "Library"];
const SHEETS: [&str; 4] = ["csv", "tsv", "xlsx", "xlsm"];

const NEW_LEVEL: &str = r#"{
  "version": 2,
  "kind": "simulate",
  "seed": 1,
  "game": {
    "match3": {
      "colors": 5,
      "moves": 20,
      "specials": { "homing": true },
      "layout": [
        "........",
        "........",
        "........",
        "........",
        "........",
        "........",
        "........",
        "........"
      ],
      "goals": [{ "collect": { "color": 0, "count": 68 } }]
    }
  },
  "levels": [{ "targetPermille": 600, "tolerancePermille": 30 }]
}
"#;

/// What every page needs.
pub(crate) fn about(studio: &Studio) -> Value {
    let root = studio.folder.root();
    json!({
        "folder": root.file_name().unwrap_or(root.as_os_str()).to_string_lossy(),
        "id": manifest::checksum(root.as_os_str().as_encoded_bytes()),
        "firstStudy": studio.first_study,
        "library": palette::library(),
    })
}

/// Each file's path from the top, and whether there were too many to look at.
fn walk(studio: &Studio) -> (Vec<String>, bool) {
    let (mut folders, mut found, mut seen) =
        (VecDeque::from([studio.folder.root().to_owned()]), Vec::new(), 0);
    while let Some(folder) = folders.pop_front() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            seen += 1;
            let name = entry.file_name().to_string_lossy().into_owned();
            if seen > MAX_ENTRIES {
                return (found, true);
            } else if name.starts_with(['.', '~']) || PASSED_OVER.contains(&&*name) {
                continue;
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push_back(entry.path());
            } else {
                found.push(studio.folder.name(&entry.path()));
            }
        }
    }
    (found, false)
}

fn has_ending(file: &str, endings: &[&str]) -> bool {
    let own = Path::new(file).extension().unwrap_or_default();
    endings.iter().any(|ending| own.eq_ignore_ascii_case(ending))
}

fn summary(file: &str, study: &Value) -> Value {
    let at = |key| path::get(study, key).ok();
    let game = at("game").and_then(|game| game.as_object()?.keys().next());
    json!({ "file": file, "kind": at("kind"), "note": at("note").filter(|note| note.is_string()), "game": game })
}

pub(crate) fn list(studio: &Studio) -> Value {
    let (files, is_cut_short) = walk(studio);
    let (mut studies, mut readers) = (Vec::new(), BTreeMap::new());
    for file in files.iter().sorted().filter(|file| has_ending(file, &["json", "jsonc"])) {
        let read = |found: std::path::PathBuf| files::read(&found, Document::MAX_BYTES);
        let Ok(bytes) = studio.folder.existing(file).and_then(read) else { continue };
        let mut entry = match Document::parse(file, &bytes) {
            // A result has a kind too, but only a result has warnings.
            Ok(study)
                if path::get(study.value(), "kind").is_ok_and(Value::is_string)
                    && study.value().get("warnings").is_none() =>
            {
                for (_, sheet) in path::matching(study.value(), "**.$table") {
                    let sheet =
                        studio.folder.resolve(&beside(file, sheet.as_str().unwrap_or_default()));
                    readers.extend(sheet.map(|sheet| (studio.folder.name(&sheet), file)));
                }
                summary(file, study.value())
            }
            Err(error) if String::from_utf8_lossy(&bytes).contains("\"kind\"") => {
                json!({ "file": file, "problem": Problem::from(error) })
            }
            _ => continue,
        };
        entry["hasDraft"] = drafts::exists(studio, file).into();
        studies.push(entry);
    }
    let sheets = files.iter().sorted().filter(|file| has_ending(file, &SHEETS));
    let starter = |(name, text)| Some(summary(name, Document::parse(name, text).ok()?.value()));
    json!({
        "studies": studies,
        "sheets": sheets.map(|file| json!({ "file": file, "study": readers.get(file) })).collect_vec(),
        "starters": studio.registry.starters().filter_map(starter).collect_vec(),
        "isCutShort": is_cut_short,
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum New {
    Level,
    Starter(String),
    /// A study whose levels are the rows of this sheet.
    ForSheet(String),
}

/// Writes a study under a name that nothing has, and returns that.
pub(crate) fn create(studio: &Studio, new: New) -> Result<Value, Problem> {
    let (stem, text) = match new {
        New::Level => ("level".to_owned(), NEW_LEVEL.to_owned()),
        New::Starter(name) => {
            let found = studio.registry.starters().find(|starter| starter.0 == name);
            (name, found.ok_or_else(|| Problem::new("there is no such starter"))?.1.to_owned())
        }
        New::ForSheet(file) => {
            let sheet = studio.folder.existing(&file)?;
            let game = json!({ "match3": { "colors": 5, "moves": 20, "goals": [{ "collect": { "color": 0, "count": 40 } }] } });
            let levels =
                json!({ "$table": sheet.file_name().unwrap_or_default().to_string_lossy() });
            let study = json!({ "version": FORMAT_VERSION, "kind": "simulate", "seed": 1, "game": game, "levels": levels });
            (studio.folder.name(&sheet.with_extension("")), format!("{study:#}\n"))
        }
    };
    let _turn = lock(&studio.writing);
    let name = studio.folder.free_name(&stem, ".json");
    files::write(&studio.folder.resolve(&name)?, text)?;
    Ok(name.into())
}
