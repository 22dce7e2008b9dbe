//! Arithmetic for game numbers that gives the same bits on every machine.
//!
//! Division floors, and overflow is `None` rather than a wrap.
//!
//! ```
//! use permille_math::{Interval, Permille, Ratio, Z95};
//!
//! // Doubles make this 114.
//! let growth: Ratio = "1.15".parse()?;
//! assert_eq!(Ratio::from(100).checked_mul(growth).map(Ratio::floor), Some(115));
//!
//! assert_eq!("2.5".parse::<Permille>()?.fraction(), (1, 400));
//!
//! let rate = Interval::wilson(0.04, 10_000.0, Z95);
//! assert!(rate.is_within(Interval::new(0.036, 0.045)));
//! # Ok::<(), permille_math::NumberError>(())
//! ```
#![no_std]

#[cfg(any(feature = "big", feature = "serde"))]
extern crate alloc;

#[cfg(feature = "big")]
mod count;
#[cfg(feature = "big")]
mod fraction;
mod integer;
mod interval;
#[cfg(any(feature = "big", feature = "serde"))]
#[doc(hidden)]
pub mod numbers;
mod parse;
mod permille;
mod ratio;
#[cfg(feature = "serde")]
mod serial;

#[cfg(feature = "big")]
pub use count::Count;
#[cfg(feature = "big")]
pub use fraction::Fraction;
#[cfg(feature = "big")]
#[doc(hidden)]
pub use fraction::quotient;
pub use integer::{ceil_div, floor_div, floor_log, floor_root, gcd, log2_fixed};
pub use interval::{Interval, Z95, z_for_tail};
pub use parse::NumberError;
pub use permille::Permille;
pub use ratio::Ratio;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use serial::long_number;
#[doc(hidden)]
pub mod work;
