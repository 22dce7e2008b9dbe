//! What a game needs of Permille, in plain types with no generics. The C library, the Unity package, the
//! Godot add-on, the npm package and the wheel are all thin shells round this crate.
//!
//! ```
//! use permille_embed::match3::{Level, Session};
//! use permille_embed::{Deal, EventKind};
//!
//! let level = Level::from_json(r#"{ "moves": 20, "goals": [{ "score": 900 }] }"#)?;
//! let mut game = Session::new(&level, Deal { seed: 7, trial: 0 });
//! while let Some(hint) = game.hint() {
//!     let events = game.play(hint)?;
//!     assert!(events.iter().filter(|event| event.kind == EventKind::Cleared).count() >= 3);
//!     game = Session::load(&level, &game.save())?;
//! }
//! println!("{:?}", game.view().outcome);
//! # Ok::<(), permille_embed::Error>(())
//! ```

pub mod chance;
#[cfg(feature = "crossword")]
pub mod crossword;
mod deal;
mod error;
mod event;
pub mod flood;
pub mod formula;
pub mod idle;
#[cfg(feature = "studies")]
pub mod jobs;
pub mod loot;
pub mod match3;
pub mod progression;
mod text;
mod tile;

pub use deal::{Deal, Outcome};
pub use error::{Error, ErrorKind, Result};
pub use event::{Cell, Event, EventKind};
pub use permille_config::Document;
pub use text::{parse, parse_generated, to_json};
pub use tile::{Tile, TileKind};
