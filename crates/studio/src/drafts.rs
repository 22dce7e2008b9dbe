//! Edits that are not saved yet, kept in a hidden sub-folder so that they outlive the tab and the server.

use crate::problem::Problem;
use crate::{Studio, lock};
use permille::config::{Document, files, manifest};
use serde::Deserialize;
use serde_json::Value;
use std::path::PathBuf;
use std::{fs, io};

const FOLDER: &str = ".permille-drafts";

#[derive(Deserialize)]
pub(crate) struct Keep {
    file: String,
    /// Only pages read what is in it. Null removes it.
    draft: Value,
}

fn place(studio: &Studio, study: &str) -> Result<PathBuf, Problem> {
    let folder = studio.folder.root().join(FOLDER);
    let name = studio.folder.name(&studio.folder.resolve(study)?);
    let file = folder.join(manifest::checksum(name.as_bytes()) + ".json");
    if folder.is_symlink() || file.is_symlink() {
        return Err(Problem::new(format_args!(
            "{FOLDER} has a link, which could lead out of the folder"
        )));
    }
    Ok(file)
}

pub(crate) fn exists(studio: &Studio, study: &str) -> bool {
    place(studio, study).is_ok_and(|file| file.is_file())
}

pub(crate) fn read(studio: &Studio, study: &str) -> Result<Value, Problem> {
    if !exists(studio, study) {
        return Ok(Value::Null);
    }
    let file = place(studio, study)?;
    let bytes = files::read(&file, files::MAX_BYTES)?;
    Ok(Document::parse(&studio.folder.name(&file), bytes)?.value().clone())
}

pub(crate) fn keep(studio: &Studio, Keep { file, draft }: Keep) -> Result<Value, Problem> {
    let (file, _turn) = (place(studio, &file)?, lock(&studio.writing));
    if draft.is_null() {
        return match fs::remove_file(file) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(Problem::new(cause)),
            _ => Ok(Value::Null),
        };
    }
    let ignore = file.with_file_name(".gitignore");
    if ignore.symlink_metadata().is_err() {
        files::write(&ignore, "*\n")?;
    }
    files::write(&file, draft.to_string())?;
    Ok(Value::Null)
}
