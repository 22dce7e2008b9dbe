//! Idle games: an economy to run in a game, and the means to see its pacing.
//!
//! - [`Big`] and [`Fraction`] are numbers that pass 1e308, and [`Price`] is an exact price curve.
//! - An [`Economy`] is rules, and a [`Run`] is a game in progress: advance, buy, save and load.
//! - [`Economy::play`] follows a [`Player`] from purchase to purchase, and [`Economy::fastest`]
//!   searches for the best order.
//! - [`Meters`] run down like a virtual pet's, and [`Runway`] is a start-up's race with its cash.
//!
//! ```
//! use permille_idle::{Economy, Run};
//! use std::time::Duration;
//!
//! let economy = Economy::from_json(
//!     r#"{ "producers": [{ "name": "cursor", "price": { "base": 15, "ratio": 1.15 }, "output": 1 }] }"#,
//! )?;
//! let mut run = Run::new(&economy, Duration::ZERO);
//! run.click(32);
//! run.buy("cursor", run.affordable("cursor")?)?;
//! run.advance(Duration::from_millis(1500));
//! assert_eq!(run.bank(), 3.into());
//!
//! // A day away pays for the first eight hours.
//! let mut run = Run::load(&economy, run.save())?;
//! assert_eq!(run.resume(Duration::from_secs(86_400)).short(), "57.6K");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[rustfmt::skip]
pub mod builders;
mod chain;
mod checks;
mod economy;
mod meters;
mod number;
mod pacing;
mod play;
mod price;
mod run;
mod runway;

pub use chain::{Chain, ChainConfig};
pub use economy::{Economy, EconomyConfig, Goal, Loot, Prestige};
pub use meters::{Creature, Meters, MetersConfig, Routine};
pub use number::{Big, Notation, ToBig};
pub use permille_loot as loot;
pub use permille_math::Fraction;
pub use permille_sim::{self as sim, config, math, rng};
pub use play::{Fastest, Limits, Offer, Player, Policy, Purchase, Reset, Timeline, Wall};
pub use price::{Price, PriceConfig, QuickPrice, Rounding};
pub use run::Run;
pub use runway::{Runway, RunwayConfig, RunwayState};

/// The version of the formats in which runs and creatures are saved.
const SAVE_VERSION: u32 = 1;
