//! Game balance: say what players should experience, and get the numbers that give it.
//!
//! This crate runs *studies*, JSON documents that each ask one question, and re-exports the
//! crates that answer them. A game that needs only one of those should depend on it directly.
//! To add a game or a kind of your own, start from [`registry`].
//!
//! ```
//! use permille::{Local, config::Document};
//!
//! let study = Document::parse("level.json", r#"{
//!     "version": 1, "kind": "simulate", "trials": 2000,
//!     "game": { "match3": { "moves": 25, "goals": [{ "score": 1500 }] } }
//! }"#)?;
//! let answer = permille::run(&study, &Local)?;
//! println!("{}", answer.report().to_text());
//! assert_eq!(answer.result()["trials"], 2000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use permille_kinds::{Check, DiffOptions, Gate, Side};
pub use permille_study::{Answer, Batch, Call, CallError, Error, Host, Local, Progress, Registry};

use config::Document;
use sim::{ModelError, Reading};
use std::sync::LazyLock;

/// Every game and kind that this build has. Add your own to it, and run studies with
/// [`Registry::run`].
pub fn registry() -> Registry {
    let mut registry = Registry::new();
    kinds::register(&mut registry);
    #[cfg(feature = "boards")]
    studies::boards::register(&mut registry);
    #[cfg(feature = "words")]
    studies::words::register(&mut registry);
    #[cfg(feature = "levels")]
    studies::levels::register(&mut registry);
    #[cfg(feature = "combat")]
    studies::combat::register(&mut registry);
    #[cfg(feature = "idle")]
    studies::idle::register(&mut registry);
    #[cfg(feature = "progression")]
    studies::progression::register(&mut registry);
    registry
}

static BUILT_IN: LazyLock<Registry> = LazyLock::new(registry);

/// Runs a study of any built-in kind. The answer is no if one of its hard expectations is broken.
///
/// # Errors
/// If a study or a file that it names is wrong, a program that it runs fails, or the host cancels. An
/// answer of no is not an error.
pub fn run(study: &Document, host: &dyn Host) -> Result<Answer, Error> {
    BUILT_IN.run(study, host)
}

/// Starts a check, which runs studies of the built-in kinds and judges their `expect`.
///
/// ```
/// use permille::{Local, config::Document};
///
/// let study = Document::parse("ranks.json", r#"{
///     "version": 2, "kind": "compare", "readings": { "a": { "band": 4 }, "b": { "band": 8 } },
///     "expect": [{ "path": "scoreMax.a", "min": 600 }]
/// }"#)?;
/// let mut check = permille::check();
/// check.run("ranks.json", &study, &Local);
/// assert!(!check.finish().answer().is_yes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check() -> Check<'static> {
    Check::new(&BUILT_IN)
}

/// Finds what changed between two versions of a study of a built-in kind.
///
/// Studies that play games are played on the same trial numbers, and only differences beyond
/// noise are changes. Other results are compared value by value.
///
/// # Errors
/// As for [`run`].
pub fn diff(old: Side<'_>, new: Side<'_>, options: DiffOptions) -> Result<Gate, Error> {
    kinds::diff(&BUILT_IN, old, new, options)
}

/// Plays a batch of a built-in game on this thread, even one that another process made.
///
/// # Errors
/// If the game cannot be built or fails in play, or the work is cancelled.
pub fn play(batch: &Batch, host: &dyn Host) -> Result<Reading, ModelError> {
    BUILT_IN.play(batch, host)
}

/// The JSON Schema of every built-in kind of study, for editors. It describes the tidy spelling:
/// reading also forgives `"25"` for 25, and another letter case.
#[cfg(feature = "schema")]
pub fn schema() -> serde_json::Value {
    BUILT_IN.schema()
}

/// Each genre's kinds of study and their typed results.
pub mod studies {
    #[cfg(feature = "boards")]
    pub use permille_boards_studies as boards;
    #[cfg(feature = "combat")]
    pub use permille_combat_studies as combat;
    #[cfg(feature = "idle")]
    pub use permille_idle_studies as idle;
    #[cfg(feature = "levels")]
    pub use permille_levels_studies as levels;
    #[cfg(feature = "progression")]
    pub use permille_progression_studies as progression;
    #[cfg(feature = "words")]
    pub use permille_words_studies as words;
}

#[cfg(feature = "boards")]
pub use permille_boards as boards;
pub use permille_calibration as calibration;
#[cfg(feature = "combat")]
pub use permille_combat as combat;
pub use permille_config as config;
#[cfg(feature = "combat")]
pub use permille_dice as dice;
pub use permille_formula as formula;
#[cfg(feature = "idle")]
pub use permille_idle as idle;
pub use permille_kinds as kinds;
#[cfg(feature = "levels")]
pub use permille_levels as levels;
pub use permille_loot as loot;
pub use permille_math as math;
pub use permille_playability as playability;
#[cfg(feature = "progression")]
pub use permille_progression as progression;
pub use permille_report as report;
pub use permille_rng as rng;
pub use permille_sim as sim;
pub use permille_study as study;
pub use permille_tables as tables;
#[cfg(feature = "words")]
pub use permille_words as words;
