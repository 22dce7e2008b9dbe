//! The keys that every study has, and what a kind can ask of the engine.

use crate::answer::Answer;
use crate::error::Failure;
use crate::expect::Expectation;
use crate::host::{Host, Progress};
use crate::json::object;
use crate::play::{Games, PreparedGame};
use crate::result::Presentation;
use crate::setup::{GameKeys, Setup};
use crate::tables::Tables;
use crate::version::{FORMAT_VERSION, read_version};
use indexmap::IndexSet;
use permille_calibration::generate::Designer;
use permille_config::{
    Fault, Within, choose, from_value, from_value_only, from_value_without, path,
};
use permille_report::Report;
use permille_sim::ModelError;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use std::sync::{Mutex, PoisonError};

const COMMON_KEYS: &[&str] =
    &["version", "kind", "seed", "note", "encoding", "sheets", "expect", "$schema"];

/// What a kind is given beside its own keys.
pub struct Study<'a> {
    /// With its tables read in.
    pub(crate) value: Value,
    version: u32,
    pub(crate) tables: Tables,
    warnings: Mutex<IndexSet<String>>,
    note: Option<String>,
    encoding: Option<String>,
    pub(crate) expect: Vec<Expectation>,
    games: &'a Games,
    pub(crate) kind: &'static str,
    pub(crate) seed: u64,
    pub(crate) host: &'a dyn Host,
    pub(crate) is_gated: bool,
}

#[derive(Deserialize)]
struct Common {
    kind: Option<String>,
    #[serde(default)]
    seed: u64,
    note: Option<String>,
    expect: Option<Vec<Expectation>>,
}

impl<'a> Study<'a> {
    /// Reads and checks the keys that every study has. Its kind must be one of `kinds`.
    pub(crate) fn open(
        value: &Value,
        kinds: &[&'static str],
        games: &'a Games,
        host: &'a dyn Host,
    ) -> Result<Self, Failure> {
        let version = if value.is_object() { read_version(value)? } else { FORMAT_VERSION };
        let (written, mut value) = (value, value.clone());
        let encoding = encoding(&value).within("encoding")?;
        let mut tables = Tables::read(&mut value, host, encoding.as_deref())?;
        tables.pair_with_levels(&mut value)?;
        tables.keep_workings(written, &mut value, host, encoding.as_deref())?;
        let common = from_value_only(&value, &["kind", "seed", "note", "expect"]);
        let Common { kind, seed, note, expect } =
            common.map_err(|fault| tables.locate(fault.into()))?;
        let kind = kind.ok_or_else(|| {
            let help = format!("add it; allowed: {}", kinds.join(", "));
            Fault::new("the key `kind` is missing").with_help(help)
        })?;
        let kind = kinds[choose("kind", &kind, kinds).within("kind")?];
        let expect = expect.unwrap_or_default();
        Expectation::check_all(&expect).within("expect")?;
        Ok(Self {
            value,
            version,
            tables,
            warnings: Mutex::default(),
            encoding,
            note,
            expect,
            games,
            kind,
            seed,
            host,
            is_gated: false,
        })
    }

    /// Whether the gate is running it. A kind that tunes must then give the figures of what is written.
    pub fn is_gated(&self) -> bool {
        self.is_gated
    }

    /// The key of all the study's randomness.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The way to the study's files, and to whoever plays its trials.
    pub fn host(&self) -> &'a dyn Host {
        self.host
    }

    /// Checks a setup and builds its game, once the host has read any file that it names and tried any
    /// program. The game is migrated if the study is of version 1. A fault's path starts with `game` or `players`.
    ///
    /// # Errors
    /// If a key is wrong. The fault's path names it.
    pub fn prepare(&self, setup: Setup) -> Result<PreparedGame, Fault> {
        self.games.prepare(setup, self.version, self.host, &|path| self.text(path))
    }

    /// The version of the format that the study is written in.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// A whole game that was written in this version of the format, as the present version has it.
    /// [`prepare`](Self::prepare) does this itself, for the study's own version.
    ///
    /// # Errors
    /// If the game is unknown, or its config cannot be migrated. The fault's path starts with `game`.
    pub fn migrate(&self, game: GameKeys, version: u32) -> Result<GameKeys, Fault> {
        self.games.migrate(game, version)
    }

    /// What draws and edits levels that share these keys. A fault's path starts with `game`.
    ///
    /// # Errors
    /// If a key is wrong, or the game has no designer.
    pub fn designer(&self, template: &GameKeys) -> Result<Box<dyn Designer + 'a>, Fault> {
        let entry = self.games.find(template)?;
        (entry.designer)(template.entry()?.1, self.host).within(entry.name).within("game")
    }

    /// Adds a warning to the answer, for something that was read in one of two ways.
    pub fn warn(&self, warning: impl std::fmt::Display) {
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        warnings.insert(warning.to_string());
    }

    /// The whole study, with its tables read in.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// The kind's own keys.
    ///
    /// # Errors
    /// If a key is unknown, missing or out of range.
    pub fn keys<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        from_value_without(&self.value, COMMON_KEYS)
    }

    /// Whether the study gives a value at this path, for a default that may surprise.
    pub fn states(&self, path: &str) -> bool {
        path::get(&self.value, path).is_ok_and(|value| !value.is_null())
    }

    /// The encoding that the study gives for its files.
    pub fn encoding(&self) -> Option<&str> {
        self.encoding.as_deref()
    }

    /// The text of a file that the study names, in any encoding. A workbook gives its first sheet.
    ///
    /// # Errors
    /// If the file cannot be read as text or as a workbook.
    pub fn text(&self, path: &str) -> Result<String, Fault> {
        self.decode(path, &self.host.read(path)?).map_err(Fault::new)
    }

    /// [`text`](Self::text), for a file that has been read. A guessed encoding is warned of.
    ///
    /// # Errors
    /// If the file cannot be read as text or as a workbook.
    pub fn decode(&self, path: &str, bytes: &[u8]) -> Result<String, permille_config::Error> {
        let (text, warning) = permille_tables::text_in(path, bytes, self.encoding())?;
        warning.into_iter().for_each(|warning| self.warn(warning));
        Ok(text)
    }

    /// Whether the path of any expectation has this key in it.
    pub fn expects(&self, key: &str) -> bool {
        self.expect.iter().any(|expectation| expectation.names(key))
    }

    /// The same for one of its `levels`, which is at this place from 0 and may have a name.
    pub fn expects_of_level(&self, key: &str, at: usize, name: Option<&str>) -> bool {
        self.expect.iter().any(|one| one.names(key) && one.covers("levels", at, name))
    }

    /// Whether it has any expectation.
    pub fn has_expectations(&self) -> bool {
        !self.expect.is_empty()
    }

    /// Makes the answer of a kind's result.
    pub(crate) fn present(&self, result: &mut dyn Presentation) -> Result<Answer, Failure> {
        let mut report = Report::new(&result.title());
        if let Some(note) = &self.note {
            report.note(note);
        }
        self.tables.describe(&mut report);
        for warning in self.warnings.lock().unwrap_or_else(PoisonError::into_inner).iter() {
            report.warn(warning);
        }
        result.report(&mut report);
        if !self.tables.is_empty() {
            self.tables.write_back(
                &self.value,
                &mut report,
                &result.tuned_values(),
                result.is_yes(),
            );
        }
        let (yes, made, is_work) = (result.is_yes(), result.files(), result.is_work());
        let gate_details = self.is_gated.then(|| result.gate_details()).flatten();
        let packed = result.take_long_list();
        let mut keys =
            Map::from_iter(self.note.clone().map(|note| ("note".to_owned(), note.into())));
        keys.extend(object(result.to_value().map_err(Fault::new)?));
        Ok(Answer {
            made,
            is_work,
            gate_details,
            packed,
            ..Answer::new(self.kind, keys.into(), report, yes)
        })
    }

    /// Tells the host how far the work has come, and stops if it has cancelled.
    ///
    /// # Errors
    /// If the host has cancelled.
    pub fn progress(&self, unit: &str, done: u64, total: u64) -> Result<(), ModelError> {
        self.host.progress(Progress { unit, done, total });
        if self.host.is_cancelled() { Err(ModelError::Cancelled) } else { Ok(()) }
    }
}

fn encoding(study: &Value) -> Result<Option<String>, Fault> {
    let label: Option<String> = path::get(study, "encoding").map_or(Ok(None), from_value)?;
    label.as_deref().map(permille_config::encoding::encoding_named).transpose()?;
    Ok(label)
}
