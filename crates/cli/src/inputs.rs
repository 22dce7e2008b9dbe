//! The files that a run reads, remembered so that it never writes over one.

use permille::config::{Document, Error, Fault, files};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// The files read so far.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

pub(crate) fn record_input(path: &Path) -> &Path {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).extend(path.canonicalize());
    path
}

pub(crate) fn is_input(path: &Path) -> bool {
    path.canonicalize()
        .is_ok_and(|path| INPUTS.lock().unwrap_or_else(PoisonError::into_inner).contains(&path))
}

/// Refuses to write to a file that this run has read.
pub(crate) fn refuse_overwrite(path: &Path, help: &str) -> Result<(), Error> {
    if !is_input(path) {
        return Ok(());
    }
    let fault = Fault::new("this input would be replaced, so nothing was written there");
    Err(Error::new(path.display().to_string(), fault.with_help(help)))
}

/// The files that these arguments name. A Unix shell has expanded any `*` or `?` already.
#[cfg(not(windows))]
pub(crate) fn expanded(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.to_vec()
}

/// The files that these arguments name. Windows leaves `*` and `?` to the program, and has no file with them in its
/// name. A pattern that matches nothing stays, so that the error names it.
#[cfg(windows)]
pub(crate) fn expanded(paths: &[PathBuf]) -> Vec<PathBuf> {
    let options =
        glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::default() };
    let matches = |path: &PathBuf| {
        let pattern = path.to_str().filter(|text| text.contains(['*', '?']))?;
        let found = glob::glob_with(&pattern.replace('[', "[[]"), options).ok()?;
        let found = found.map(|file| file.unwrap_or_else(|unreadable| unreadable.path().into()));
        Some(Vec::from_iter(found)).filter(|found| !found.is_empty())
    };
    paths.iter().flat_map(|path| matches(path).unwrap_or_else(|| vec![path.clone()])).collect()
}

/// Reads a file, or standard input for `-`. Returns its name for messages, and its bytes.
pub(crate) fn read_input(path: &Path, limit: usize) -> Result<(String, Vec<u8>), Error> {
    if path == Path::new("-") {
        Ok(("<stdin>".to_owned(), files::read_from("<stdin>", std::io::stdin(), limit)?))
    } else {
        Ok((path.display().to_string(), files::read(record_input(path), limit)?))
    }
}

/// Reads a study with its name for messages, and says so if it was given a spreadsheet.
pub(crate) fn read_study(path: &Path) -> Result<(String, Document), Error> {
    let (name, bytes) = read_input(path, Document::MAX_BYTES)?;
    let is_table = [".csv", ".tsv", ".xlsx"].iter().any(|end| name.to_lowercase().ends_with(end));
    match Document::parse(&name, bytes) {
        Err(_) if is_table => {
            let help = format!("a study names it, as in \"levels\": {{ \"$table\": {name:?} }}");
            Err(Error::new(name, Fault::new("this is a spreadsheet, not a study").with_help(help)))
        }
        study => Ok((name, study?)),
    }
}
