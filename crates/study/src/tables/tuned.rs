use permille_config::path;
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

/// What a study's tuned values may be. A tuned copy of its levels has a new column for any that had none.
#[derive(Default)]
pub(super) struct Tunable {
    game: Value,
    knobs: Vec<String>,
}

impl Tunable {
    pub(super) fn of(study: &Value) -> Self {
        let game = path::get(study, "game").ok().and_then(|game| game.as_object()?.values().next());
        let knobs = path::get(study, "knobs").ok().and_then(Value::as_array).into_iter().flatten();
        let paths =
            knobs.filter_map(|knob| Some(path::get(knob, "path").ok()?.as_str()?.to_owned()));
        Self { game: game.cloned().unwrap_or_default(), knobs: paths.collect() }
    }

    /// The key of a level that such a column gives, if this heading is spelt just as it would be written.
    pub(super) fn key(&self, heading: &str) -> Option<String> {
        let is_knob = |path: &str| self.knobs.iter().any(|knob| knob == path);
        let is_in_game = || {
            let value = match heading.contains('.') {
                true => path::get(&self.game, heading).ok(),
                false => self.game.get(heading),
            };
            value.is_some_and(Value::is_number)
        };
        match heading.strip_prefix("scale.") {
            Some(_) => Some(heading.to_owned()),
            None => (is_knob(heading) || is_in_game()).then(|| format!("set.{heading}")),
        }
    }
}
