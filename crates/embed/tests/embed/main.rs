//! The crate as a game uses it.

mod common;
mod episodes;
mod sessions;
