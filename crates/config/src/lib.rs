//! Text to validated types, with errors that say where and what to do.
//!
//! Reading forgives what editors and people do to JSON (a byte-order mark, comments,
//! trailing commas, `"25"` or `25.0` for 25, another letter case in a name) and refuses what
//! could hide a mistake (an unknown, repeated or missing key, a value out of range).
//!
//! Code that checks a value reports a [`Fault`], which has a path. The [`Document`] turns it
//! into an [`Error`], which has a file, line and column too.
//!
//! ```
//! use permille_config::{Int, from_json};
//!
//! #[derive(Debug, serde::Deserialize)]
//! struct Level {
//!     moves: Int<1, 99>,
//! }
//!
//! let level: Level = from_json(r#"{ "moves": "25", /* generous */ }"#)?;
//! assert_eq!(level.moves.get(), 25);
//!
//! let error = from_json::<Level>(r#"{ "moevs": 25 }"#).unwrap_err();
//! assert_eq!((error.line(), error.column()), (Some(1), Some(3)));
//! assert!(error.to_string().contains("did you mean `moves`?"));
//! # Ok::<(), permille_config::Error>(())
//! ```
//!
//! Types read this way should not use serde's `flatten`, `untagged` or `tag`: those copy values
//! aside, and the copy has neither the leniency nor the paths.

#[doc(hidden)]
pub mod builder;
mod de;
mod document;
#[doc(hidden)]
pub mod duration;
#[cfg(feature = "encodings")]
#[doc(hidden)]
pub mod encoding;
mod error;
mod fault;
#[cfg(feature = "files")]
#[doc(hidden)]
pub mod files;
mod int;
#[doc(hidden)]
pub mod lists;
#[doc(hidden)]
pub mod manifest;
mod names;
#[doc(hidden)]
pub mod order;
mod parse;
#[doc(hidden)]
pub mod path;
mod read_back;
#[doc(hidden)]
pub mod save;

mod text;

pub use builder::NumberOrText;
pub use de::from_value;
#[doc(hidden)]
pub use de::{from_value_only, from_value_without};
pub use document::{Document, from_json};
pub use error::Error;
pub use fault::{Fault, FaultKind, Within};
pub use int::Int;
#[doc(hidden)]
pub use names::choose;
#[doc(hidden)]
pub use names::{is_near_miss, unknown};
#[cfg(feature = "schema")]
#[doc(hidden)]
pub use permille_derive::LazySchema;
#[doc(hidden)]
pub use permille_math::numbers;
pub use read_back::ReadBack;
#[doc(inline)]
pub use save::LoadError;
pub use serde_json::Value;
#[doc(hidden)]
pub use text::{brief, decode, escape_xml, escape_xml_text, printable};
