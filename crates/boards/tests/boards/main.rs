//! The crate's tests, as one program: each further program would be compiled and linked apart.

#[cfg(feature = "bubbles")]
mod bubbles;
mod common;
#[cfg(feature = "match3")]
mod examples;
#[cfg(feature = "flood")]
mod flood;
#[cfg(feature = "marbles")]
mod marbles;
#[cfg(feature = "match3")]
mod match3;
#[cfg(feature = "swap")]
mod swap;
