//! A crossword that adapts to its solver.

use crate::{Document, Result};
use permille_config::Fault;
use permille_words::WordSource;
use permille_words::crossword::{self, Entry};
use serde::Serialize;
use serde_json::{Value, json};

/// A word list made ready for any number of sessions.
pub struct Bank(crossword::Bank);

impl Bank {
    /// Reads the name of a built-in list, or `{ "list": [...] }`.
    ///
    /// # Errors
    /// If it is neither, or has too few words.
    pub fn new(words: &Document) -> Result<Self> {
        let no_file = |_: &str| Err(Fault::new("a bank reads no files: give the lines as `list`"));
        Ok(Self(words.read(|words: WordSource| crossword::Bank::new(&words.load(no_file)?))?))
    }
}

/// Something that happened to the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    /// What, such as `solved` or `eased`.
    pub kind: String,
    /// The entry that it happened to, if it was to one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry: Option<u64>,
}

fn events(events: Vec<crossword::Event>) -> Vec<Event> {
    // Serde gives `"eased"` or `{ "solved": 3 }`.
    let flat = |event| match json!(event) {
        Value::Object(keys) => {
            keys.into_iter().next().map(|(kind, entry)| Event { kind, entry: entry.as_u64() })
        }
        kind => Some(Event { kind: kind.as_str()?.to_owned(), entry: None }),
    };
    events.into_iter().filter_map(flat).collect()
}

/// A puzzle being solved.
pub struct Session(crossword::Session);

impl Session {
    /// Lays a puzzle out.
    ///
    /// # Errors
    /// If a key of the rules is wrong.
    pub fn new(bank: &Bank, rules: &Document, seed: u64) -> Result<Self> {
        Ok(Self(rules.read(|rules| crossword::Session::new(&bank.0, rules, seed))?))
    }

    /// The puzzle as it was saved.
    ///
    /// # Errors
    /// If the save is damaged or newer.
    pub fn load(bank: &Bank, save: &str) -> Result<Self> {
        Ok(Self(crossword::Session::load(&bank.0, save)?))
    }

    /// The puzzle as versioned JSON.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// A copy of the puzzle: its size, and each entry with its cells and how far it is solved.
    pub fn view(&self) -> Value {
        let (session, puzzle) = (&self.0, self.0.puzzle());
        let entry = |(at, entry): (usize, &Entry)| {
            let mut keys = json!(entry);
            let cell =
                |(row, column, letter)| json!({ "row": row, "column": column, "letter": letter });
            keys["cells"] = entry.cells().map(cell).collect();
            keys["pattern"] = session.pattern(at).into();
            keys["solved"] = session.is_solved(at).into();
            keys["hint"] = session.is_hint(at).into();
            keys
        };
        json!({
            "width": puzzle.width(),
            "height": puzzle.height(),
            "entries": Value::from_iter(puzzle.entries().iter().enumerate().map(entry)),
            "adaptive": session.is_adaptive(),
            "finished": session.is_finished(),
        })
    }

    /// Tries an answer.
    pub fn guess(&mut self, entry: usize, guess: &str) -> Vec<Event> {
        events(self.0.guess(entry, guess))
    }

    /// Shows an answer.
    pub fn reveal(&mut self, entry: usize) -> Vec<Event> {
        events(self.0.reveal(entry))
    }

    /// Lets time pass.
    pub fn wait(&mut self, millis: u32) -> Vec<Event> {
        events(self.0.wait(millis))
    }

    /// Says which entry the solver is looking at.
    pub fn focus(&mut self, entry: usize) {
        self.0.focus(entry);
    }

    /// Switches the puzzle's help on or off.
    pub fn set_adaptive(&mut self, adaptive: bool) {
        self.0.set_adaptive(adaptive);
    }
}
