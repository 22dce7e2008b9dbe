use super::Outcome;
use crate::inputs::{expanded, read_input};
use crate::output::Output;
use permille::Registry;
use permille::config::{Document, Error, Fault, decode};
use permille::levels::{ArcsConfig, LevelFile};
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Level {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Say whether each level can be finished, and find its tight jumps and traps
    Check(Check),
}

#[derive(clap::Args)]
struct Check {
    /// Text rows, LDtk projects or Tiled maps; - alone for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Read the files as VGLC text levels with these jump arcs
    #[arg(long, value_name = "FILE")]
    arcs: Option<PathBuf>,
    /// Take the physics, mapping and margins from this levelCheck study
    #[arg(long, value_name = "STUDY")]
    rules: Option<PathBuf>,
    /// Say what a character, tile or entity is, as in Chest=goal. May be repeated
    #[arg(long, value_name = "NAME=KIND")]
    map: Vec<String>,
    /// Check only this level of an LDtk project
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// The start's column and row, in place of the file's
    #[arg(long, value_name = "X,Y")]
    start: Option<String>,
    /// The goal's column and row, in place of the file's
    #[arg(long, value_name = "X,Y")]
    goal: Option<String>,
    /// Change a rule, as in physics.runSpeed=2.5. May be repeated
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<String>,
    #[command(flatten)]
    output: Output,
}

impl Level {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        let Command::Check(check) = self.command;
        check.output.answer(registry, &check.study()?, Path::new(""))
    }
}

fn document(path: &Path) -> Result<Document, Error> {
    let (name, bytes) = read_input(path, Document::MAX_BYTES)?;
    Document::parse(&name, bytes)
}

fn pair<'a>(flag: &str, text: Option<(&'a str, &'a str)>) -> Result<(&'a str, &'a str), Error> {
    text.ok_or_else(|| Error::new(flag, Fault::new("expected a name, `=` and a value")))
}

impl Check {
    fn study(&self) -> Result<Document, Error> {
        let plain = json!({ "version": permille::study::FORMAT_VERSION, "kind": "levelCheck", "level": {} });
        let plain = || Ok(Document::from_value("permille level check", plain));
        let mut study = self.rules.as_deref().map_or_else(plain, document)?;
        let kind = study.value()["kind"].as_str();
        if kind.is_some_and(|kind| !kind.eq_ignore_ascii_case("levelCheck")) {
            return Err(study.locate(Fault::at("kind", "--rules takes a `levelCheck` study")));
        }
        if self.files == [Path::new("-")] {
            let (name, bytes) = read_input(&self.files[0], LevelFile::MAX_BYTES)?;
            let rows = json!(decode(&name, &bytes)?.lines().collect::<Vec<_>>());
            study.set(&name, "level.rows", &rows.to_string())?;
            study.set(&name, "level.file", "null")?;
            study.set(&name, "files", "null")?;
        } else {
            let files = expanded(&self.files);
            let files: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
            study.set("FILE", "files", &json!(files).to_string())?;
        }
        if let Some(path) = &self.arcs {
            let arcs = document(path)?.read(|arcs: ArcsConfig| arcs.check().map(|()| arcs))?;
            study.set("--arcs", "level.arcs", &json!(arcs).to_string())?;
        }
        if !self.map.is_empty() {
            // A name may be a dot or a digit, which a path cannot hold.
            let mut map = study.value()["level"]["map"].as_object().cloned().unwrap_or_default();
            for entry in &self.map {
                let (name, kind) = pair("--map", entry.rsplit_once('='))?;
                map.insert(name.to_owned(), kind.into());
            }
            study.set("--map", "level.map", &json!(map).to_string())?;
        }
        if let Some(name) = &self.level {
            study.set("--level", "level.name", &json!(name).to_string())?;
        }
        for (key, cell) in [("start", &self.start), ("goal", &self.goal)] {
            if let Some(cell) = cell {
                let cell = json!(cell.split(',').collect::<Vec<_>>()).to_string();
                study.set(&format!("--{key}"), &format!("level.{key}"), &cell)?;
            }
        }
        for change in &self.set {
            let (path, value) = pair("--set", change.split_once('='))?;
            study.set("--set", &format!("level.{}", path.trim()), value.trim())?;
        }
        Ok(study)
    }
}
