//! The economy of a free-to-play game: resources that regain with time, and actions that trade one for another.
//!
//! A game runs a [`Progression`] live, and a study plays the same rules for weeks with a [`Routine`].
//!
//! ```
//! use permille_progression::rng::{Purpose, Stream};
//! use permille_progression::{Progression, Refusal};
//!
//! let rules = Progression::from_json(
//!     r#"{
//!         "days": 7,
//!         "resources": [{ "name": "energy", "start": 6, "cap": 30, "regainSeconds": 600 }, { "name": "gold" }],
//!         "actions": [{ "name": "fight", "costs": { "energy": 6 }, "gives": { "gold": "10 + 1d6" } }],
//!         "goal": "gold >= 100"
//!     }"#,
//! )?;
//! let (mut player, mut luck) = (rules.new_player(), Stream::new(1, Purpose::new("rewards"), 0));
//! rules.take(&mut player, "fight", &mut luck)?;
//! assert_eq!(rules.take(&mut player, "fight", &mut luck), Err(Refusal::CannotAfford("energy".into())));
//!
//! let mut player = rules.load(rules.save(&player))?;
//! rules.wait(&mut player, 3600, &mut luck)?;
//! assert_eq!(rules.amount(&player, "energy"), Some(6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[rustfmt::skip]
pub mod builders;
mod cell;
mod experiment;
mod journey;
mod keys;
mod ledger;
mod live;
mod loops;
mod memo;
mod plain;
mod probe;
mod routine;
mod rules;
mod save;
mod session;
mod spending;
mod state;
mod turn;

pub use experiment::{Bottlenecks, DaysSaved, Effect, MoneysWorth, Stretch};
pub use keys::{ProgressionConfig, RoutineConfig};
pub use ledger::{Flow, Ledger, Survey};
pub use live::Refusal;
pub use permille_formula as formula;
pub use permille_loot as loot;
pub use permille_sim::{self as sim, config, math, rng};
pub use probe::Lever;
pub use routine::{Day, Routine};
pub use rules::{Definer, MeasureNames, Progression};
pub use state::ProgressionState;

/// The most of a resource.
pub const MAX_AMOUNT: i64 = 1_000_000_000_000_000;
const DAY: u64 = 86_400;
