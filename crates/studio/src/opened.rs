//! A study as it was last read from disk.

use crate::host::{Sources, Stamp, StudioHost};
use crate::level::{Level, levels_of};
use crate::problem::Problem;
use crate::{Studio, drafts, lock, palette};
use itertools::Itertools;
use permille::config::{Document, manifest};
use serde_json::{Value, json};
use std::sync::Arc;

/// The studies that are kept read, for pages that ask about them at each stroke.
const MAX_RECENT: usize = 8;

pub(crate) struct Opened {
    /// Its path from the top of the folder.
    pub(crate) file: String,
    pub(crate) bytes: Vec<u8>,
    /// A checksum of it and of the sheets that it reads.
    pub(crate) revision: String,
    sources: Sources,
    pub(crate) document: Result<Document, Problem>,
    /// With its sheets read in, or null if it cannot be opened.
    pub(crate) whole: Value,
    /// None unless it is of match-3 levels that the editor can take.
    pub(crate) levels: Vec<Level>,
}

impl Studio {
    /// The study in a file, which is read again only if it or one of its sheets has changed.
    pub(crate) fn open(&self, file: &str) -> Result<Arc<Opened>, Problem> {
        let known = lock(&self.recent).iter().find(|opened| opened.file == file).cloned();
        let is_fresh = |opened: &Arc<Opened>| {
            opened.sources.iter().all(|(file, (stamp, _))| Stamp::of(file) == *stamp)
        };
        known.filter(is_fresh).map_or_else(|| self.open_afresh(file), Ok)
    }

    pub(crate) fn open_afresh(&self, file: &str) -> Result<Arc<Opened>, Problem> {
        let opened = Arc::new(Opened::read(self, file, &StudioHost::new(self, file)?)?);
        let mut recent = lock(&self.recent);
        recent.retain(|other| other.file != file);
        recent.insert(0, opened.clone());
        recent.truncate(MAX_RECENT);
        Ok(opened)
    }
}

/// A page would round a whole number above 2^53, and every reader of studies takes it as text.
fn with_large_numbers_as_text(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(with_large_numbers_as_text).collect(),
        Value::Object(keys) => keys
            .iter()
            .map(|(key, value)| (key.clone(), with_large_numbers_as_text(value)))
            .collect(),
        Value::Number(number) if number.as_i128().is_some_and(|whole| whole.abs() > 1 << 53) => {
            number.to_string().into()
        }
        other => other.clone(),
    }
}

impl Opened {
    pub(crate) fn read(
        studio: &Studio,
        file: &str,
        host: &StudioHost<'_>,
    ) -> Result<Self, Problem> {
        let bytes = host.load(file)?;
        let document = Document::parse(file, &bytes).map_err(Problem::from);
        let open =
            document.as_ref().ok().and_then(|document| studio.registry.open(document, host).ok());
        let whole = open.as_ref().map(|open| open.study().value().clone()).unwrap_or_default();
        let levels = open.as_ref().and_then(levels_of).unwrap_or_default();
        drop(open);
        let sources = host.sources();
        let revision =
            manifest::checksum(sources.values().map(|source| &source.1).join(" ").as_bytes());
        Ok(Self { file: file.to_owned(), bytes, revision, sources, document, whole, levels })
    }

    pub(crate) fn document(&self) -> Result<&Document, Problem> {
        self.document.as_ref().map_err(Problem::clone)
    }

    /// The study's own keys, as its form shows them.
    pub(crate) fn form(&self) -> Result<Value, Problem> {
        Ok(with_large_numbers_as_text(self.document()?.value()))
    }

    pub(crate) fn level(&self, at: usize) -> Result<&Level, Problem> {
        self.levels.get(at).ok_or_else(Problem::conflict)
    }

    /// Levels mostly share their pieces, so each palette is sent once.
    pub(crate) fn to_page(&self, studio: &Studio) -> Result<Value, Problem> {
        let definitions = self.levels.iter().map(|level| palette::definitions(&level.config));
        let palettes = definitions.unique_by(Value::to_string).filter_map(|definitions| {
            Some(json!({ "kinds": palette::of(&definitions).ok()?, "definitions": definitions }))
        });
        Ok(json!({
            "file": self.file,
            "revision": self.revision,
            "study": self.form().ok(),
            "problem": self.document.as_ref().err(),
            "levels": self.levels,
            "palettes": palettes.collect_vec(),
            "draft": drafts::read(studio, &self.file)?,
        }))
    }
}
