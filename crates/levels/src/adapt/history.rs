//! Every version that a player has had, so that any can be given back.

use permille_config::save::{self, LoadError};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// A knob's move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "KnobChange")
)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Change {
    /// The knob's name.
    pub knob: String,
    /// Its old value.
    pub from: i32,
    /// Its new value.
    pub to: i32,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {} to {}", self.knob, self.from, self.to)
    }
}

/// What came of a request to change a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "LevelChangeStatus")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Status {
    /// The player has a new version.
    Applied,
    /// A version has passed, and waits for a person.
    NeedsReview,
    /// A version has passed, and waits for a load, respawn or restore.
    Deferred,
    /// Nothing changed.
    Unchanged,
    /// The player has the version before.
    RolledBack,
}

/// A line of the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Record {
    /// What came of it.
    pub status: Status,
    /// The knobs that moved, or that wait to.
    pub changes: Vec<Change>,
    /// A sentence for the player. No proposer's words are in it.
    pub summary: String,
}

/// A level's text, and the knobs that differ from the original's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Saved {
    pub(super) values: BTreeMap<String, i32>,
    pub(super) changes: Vec<Change>,
    pub(super) text: String,
}

/// One player's versions of one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub(super) records: Vec<Record>,
    pub(super) original: String,
    /// Each version in force on top of the original, the latest last.
    pub(super) applied: Vec<Saved>,
    /// A version that waits, and whether it is for a person.
    pub(super) waiting: Option<(Saved, bool)>,
}

/// Apart from `History`, so that the only way to store one has a version.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    records: Vec<Record>,
    original: String,
    applied: Vec<Saved>,
    waiting: Option<(Saved, bool)>,
}

impl History {
    const VERSION: u32 = 1;

    pub(super) fn new(original: String) -> Self {
        Self { records: Vec::new(), original, applied: Vec::new(), waiting: None }
    }

    /// The text to store: JSON with a version and a checksum.
    pub fn save(&self) -> String {
        let Self { records, original, applied, waiting } = self.clone();
        save::seal(Self::VERSION, Stored { records, original, applied, waiting })
    }

    /// Reads what [`save`](Self::save) gave.
    ///
    /// # Errors
    /// If the save is damaged, is from a later release, or does not fit these rules.
    pub fn load(save: impl AsRef<[u8]>) -> Result<Self, LoadError> {
        let Stored { records, original, applied, waiting } =
            save::open(Self::VERSION, save.as_ref())?;
        Ok(Self { records, original, applied, waiting })
    }

    /// The level's file as the player has it now.
    pub fn text(&self) -> &str {
        self.applied.last().map_or(&self.original, |saved| &saved.text)
    }

    /// What has happened, the oldest first.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub(super) fn record(&mut self, status: Status, changes: Vec<Change>, why: &str) -> Record {
        let list = changes.iter().map(Change::to_string).collect::<Vec<_>>().join(" and ");
        let summary = match status {
            Status::Applied => format!("Changed {list}, {why}."),
            Status::NeedsReview => format!("A change of {list} waits for a designer: {why}."),
            Status::Deferred => format!("A change of {list} waits for the next load or respawn."),
            Status::Unchanged => format!("Nothing changed: {why}."),
            Status::RolledBack => format!("Undid the change of {list}."),
        };
        let record = Record { status, changes, summary };
        self.records.push(record.clone());
        record
    }
}
