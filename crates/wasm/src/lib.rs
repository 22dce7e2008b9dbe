//! The WebAssembly half of the npm package. Nothing here is its API: `js/` checks the arguments
//! and gives the types. Structured values cross as JSON text.
//!
//! It is built once for each feature: one file for games, and one for each family of studies.

// wasm-bindgen exports only what is `pub`, though no Rust can reach it.
#![allow(unreachable_pub, missing_docs)]

#[cfg(any(feature = "game", feature = "puzzles"))]
mod english;
#[cfg(any(feature = "game", feature = "boards", feature = "rpg", feature = "puzzles"))]
mod error;
#[cfg(feature = "game")]
mod game;
#[cfg(any(feature = "boards", feature = "rpg", feature = "puzzles"))]
mod study;
