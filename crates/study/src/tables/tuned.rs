use serde_json::Value;

/// A value that a study found, for a cell of one of its spreadsheets.
#[derive(Clone, Debug, PartialEq)]
pub struct TunedValue {
    pub(super) paths: Vec<String>,
    pub(super) value: Value,
    /// Whether it is dropped if no column has it already.
    pub(super) only_replaces: bool,
}

impl TunedValue {
    /// The key and heading of a column of verdicts, which is written only if the answer is no or the sheet has one.
    pub const VERDICT: &str = "Permille verdict";

    /// `paths` are the places in the study where the value could stand. The first that has a column
    /// is taken, or else the first that is in a table.
    pub fn new(paths: Vec<String>, value: Value) -> Self {
        Self { paths, value, only_replaces: false }
    }

    /// A value that is written only if its table has a column for it.
    pub fn replacing(path: String, value: Value) -> Self {
        Self { paths: vec![path], value, only_replaces: true }
    }
}
