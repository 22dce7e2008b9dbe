//! Proxy metrics of how a game plays, and comparisons that tell a change from noise.
//!
//! A [`Protocol`] measures four [`Metrics`] of a [`Playtest`], and a [`Comparison`] ranks configs
//! by them. A [`Sweep`] walks one knob of any [`Model`](permille_sim::Model). Two [`Sample`]s of
//! the same trials give a paired [`Change`].
//!
//! ```
//! use permille_playability::{Metric, Playtest, Protocol};
//! use permille_playability::rng::Chance;
//! use permille_playability::sim::{Actions, Game, Legal, Mechanics, Outcome, Player, Random, Status};
//!
//! /// Three rolls, each of a d4 or a d6, to reach a total.
//! #[derive(Clone)]
//! struct Reach(u32);
//!
//! impl Game for Reach {
//!     type State = (u32, u32);
//!     type Action = u32;
//!     // …
//! #   fn start(&self, _: &mut impl Chance) -> (u32, u32) { (0, 0) }
//! #   fn status(&self, &(rolls, total): &(u32, u32)) -> Status {
//! #       match rolls {
//! #           _ if total >= self.0 => Status::Over(Outcome::Win),
//! #           3 => Status::Over(Outcome::Loss),
//! #           _ => Status::Turn(0),
//! #       }
//! #   }
//! #   fn actions(&self, _: &(u32, u32), out: &mut Actions<u32>) { out.extend([4, 6]) }
//! #   fn advance(&self, state: &mut (u32, u32), sides: Legal<u32>, chance: &mut impl Chance) {
//! #       *state = (state.0 + 1, state.1 + 1 + chance.below(*sides));
//! #   }
//! }
//!
//! impl Mechanics for Reach {
//!     fn kinds(&self) -> Vec<String> { vec!["d4".into(), "d6".into()] }
//!     fn kind(&self, _: &(u32, u32), sides: &u32) -> usize { usize::from(*sides == 6) }
//!     fn abstract_state(&self, state: &(u32, u32)) -> u64 { state.1.into() }
//!     fn rules(&self) -> u32 { 3 }
//! }
//!
//! let playtest = Playtest::new(Reach(9), [("random", Player::new(Random))])
//!     .with_difficulty(3..=18, |total| Reach(total as u32))?;
//! let findings = Protocol::new(1, 2000).measure(&playtest)?;
//! assert_eq!(findings.metrics().get(Metric::Emergence), Some(5000));
//! assert_eq!(findings.metrics().get(Metric::Band), Some(6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compare;
mod dominance;
mod metrics;
mod paired;
mod playtest;
mod protocol;
mod robustness;
mod survey;
mod sweep;

pub use compare::{Comparison, Ranking};
pub use dominance::Dominance;
pub use metrics::{Metric, Metrics, emergence, entropy, regime_differences};
pub use paired::{Change, Sample, blocks};
pub use permille_sim::{self as sim, config, math, rng};
pub use playtest::Playtest;
pub use protocol::{Case, Findings, Protocol, Subject};
pub use robustness::{Minima, Perturbation, Perturbed, Robustness};
pub use survey::{Survey, SurveyLimits};
pub use sweep::{Band, BandLimits, Sweep};
