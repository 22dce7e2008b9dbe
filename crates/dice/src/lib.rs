//! Dice notation. One parse gives both the exact distribution and seeded rolls.
//!
//! ```
//! use permille_dice::Expr;
//! use permille_dice::rng::{Purpose, Stream};
//!
//! let score: Expr = "4d6kh3".parse()?;
//! let odds = score.distribution()?;
//! assert_eq!(odds.mean().to_string(), "15869/1296");
//! assert_eq!(odds.at_least(15).to_string(), "25/108");
//!
//! let mut luck = Stream::new(7, Purpose::new("scores"), 0);
//! assert!((3..=18).contains(&score.roll(&mut luck)));
//! # Ok::<(), permille_dice::Error>(())
//! ```

mod distribution;
mod error;
mod exact;
mod expr;
mod parse;
mod roll;
mod tree;

pub use distribution::Distribution;
pub use error::Error;
pub use expr::{Dialect, Expr};
pub use permille_math::{Count, Fraction};
pub use {permille_config as config, permille_math as math, permille_rng as rng};
