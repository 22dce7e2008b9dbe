//! Elimination games, fast enough to play millions of moves a second. Each game is a cargo
//! feature and a [`Game`](sim::Game).
//!
//! ```
//! use permille_boards::match3::{Greedy, Match3};
//! use permille_boards::sim::{Player, Simulation};
//!
//! let level = Match3::from_json(
//!     r#"{ "moves": 25, "goals": [{ "collect": { "color": 0, "count": 20 } }] }"#,
//! )?;
//! let tally = Simulation::new(level, [Player::new(Greedy)], 1)?.run(0..1000)?;
//! println!("passed {} times in 1000", tally.wins());
//! # assert!(tally.wins() > 500);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game that embeds the rules gets each move's events, to animate:
//!
//! ```
//! use permille_boards::rng::{Purpose, Stream};
//! use permille_boards::sim::{Actions, Game};
//! use permille_boards::{Animate, Event, match3::Match3};
//!
//! let level = Match3::from_json(r#"{ "moves": 20, "goals": [{ "score": 900 }], "specials": {} }"#)?;
//! let mut luck = Stream::new(7, Purpose::new("board"), 0);
//! let mut state = level.start(&mut luck);
//!
//! let (mut swaps, mut events) = (Actions::new(), Vec::new());
//! swaps.list(&level, &state);
//! level.animate(&mut state, *swaps[0], &mut luck, &mut events)?;
//! assert!(events.iter().filter(|event| matches!(event, Event::Cleared(_))).count() >= 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[rustfmt::skip]
pub mod builders;
#[cfg(feature = "bubbles")]
pub mod bubbles;
mod cell;
#[cfg(any(feature = "bubbles", feature = "marbles", feature = "swap"))]
mod clock;
mod event;
#[cfg(feature = "flood")]
pub mod flood;
#[cfg(feature = "marbles")]
pub mod marbles;
#[cfg(feature = "match3")]
pub mod match3;
#[cfg(feature = "swap")]
pub mod swap;
#[cfg(any(feature = "flood", feature = "bubbles", feature = "marbles"))]
mod ties;

pub use cell::Cell;
pub use event::{Animate, Event, Piece, Special};
pub use permille_sim::{self as sim, config, math, rng};
