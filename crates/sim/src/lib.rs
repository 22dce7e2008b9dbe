//! The seams between rules, players and analysis, and the runner that joins them.
//!
//! A [`Game`] is rules. A [`Bot`] picks actions from a [`View`]. A [`Simulation`] plays numbered
//! trials with a mix of [`Player`]s and counts them in a [`Tally`]. Analysis sees only a
//! [`Model`]: a [`Setting`] of [`Knob`]s in, a [`Reading`] out.
//!
//! ```
//! use permille_sim::rng::Chance;
//! use permille_sim::{Actions, Game, Legal, Outcome, Player, Random, Simulation, Status, laws};
//!
//! /// Roll a d4 or a d6 until the total is 10 or more. Exactly 10 wins.
//! struct Ten;
//!
//! impl Game for Ten {
//!     type State = u32;
//!     type Action = u32;
//!
//!     fn start(&self, _: &mut impl Chance) -> u32 {
//!         0
//!     }
//!
//!     fn status(&self, total: &u32) -> Status {
//!         match total {
//!             ..10 => Status::Turn(0),
//!             10 => Status::Over(Outcome::Win),
//!             _ => Status::Over(Outcome::Loss),
//!         }
//!     }
//!
//!     fn actions(&self, _: &u32, out: &mut Actions<u32>) {
//!         out.extend([4, 6]);
//!     }
//!
//!     fn advance(&self, total: &mut u32, sides: Legal<u32>, chance: &mut impl Chance) {
//!         *total += 1 + chance.below(*sides);
//!     }
//! }
//!
//! let simulation = Simulation::new(Ten, [Player::new(Random)], 1)?;
//! laws::check(&simulation, 50)?;
//! let tally = simulation.run(0..10_000)?;
//! assert!((3_100..3_600).contains(&tally.wins()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[rustfmt::skip]
pub mod builders;
mod bot;
mod diagnosis;
mod enumerate;
mod game;
mod histogram;
mod knob;
pub mod laws;
mod lookahead;
mod measure;
mod mechanics;
mod model;
#[cfg(feature = "parallel")]
mod parallel;
mod playthrough;
mod precompile;
mod reading;
mod replay;
mod simulation;
mod standard;
mod statistic;
mod strata;
mod tally;

pub use bot::{Bot, Player, Random, View};
pub use diagnosis::{Diagnose, Diagnosis};
pub use enumerate::{Branches, TooManyBranches, enumerate};
#[doc(hidden)]
pub use game::interned;
pub use game::{
    Actions, DONE, Game, IllegalAction, Legal, NEVER, Observe, Outcome, Positions, Status,
};
pub use histogram::Histogram;
pub use knob::{Knob, Setting};
pub use lookahead::Lookahead;
pub use measure::Measure;
pub use mechanics::Mechanics;
pub use model::{Model, ModelError, ModelFn};
#[cfg(feature = "parallel")]
pub use parallel::Parallel;
pub use playthrough::Playthrough;
#[doc(hidden)]
pub use precompile::map_in_order;
pub use reading::{PASS, Reading};
pub use simulation::{Regime, Simulation, Watch};
pub use standard::{StandardBot, StandardBotConfig};
pub use strata::Strata;
pub use tally::{Attempt, Tally};
pub use {permille_config as config, permille_math as math, permille_rng as rng};
