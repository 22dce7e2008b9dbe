//! Game balance: say what players should experience, and get the numbers that give it.
//!
//! This crate runs *studies*, JSON documents that each ask one question, and re-exports the
//! crates that answer them. A game that needs only one of those should depend on it directly.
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
// What the genres share is partly unused when some are left out.
#![cfg_attr(
    not(all(feature = "boards", feature = "combat", feature = "idle", feature = "words")),
    allow(dead_code, unused_imports)
)]

mod answer;
mod areas;
mod error;
mod gate;
mod host;
mod kinds;
mod play;
#[cfg(feature = "schema")]
mod schema;
mod study;
mod tables;

pub use answer::Answer;
pub use error::Error;
pub use gate::{Check, DiffOptions, Gate, Side, diff};
pub use host::{Call, CallError, Host, Local, Progress};
pub use play::Batch;
#[cfg(feature = "schema")]
pub use schema::schema;
pub use study::run;

#[cfg(feature = "boards")]
pub use permille_boards as boards;
pub use permille_calibration as calibration;
#[cfg(feature = "combat")]
pub use permille_combat as combat;
pub use permille_config as config;
#[cfg(feature = "combat")]
pub use permille_dice as dice;
#[cfg(feature = "idle")]
pub use permille_idle as idle;
#[cfg(feature = "levels")]
pub use permille_levels as levels;
pub use permille_math as math;
pub use permille_playability as playability;
pub use permille_report as report;
pub use permille_rng as rng;
pub use permille_sim as sim;
#[cfg(feature = "words")]
pub use permille_words as words;
