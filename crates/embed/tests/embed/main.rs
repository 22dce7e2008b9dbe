//! The crate as a game uses it.

mod cases;
mod common;
mod episodes;
#[cfg(feature = "studies")]
mod jobs;
mod parts;
mod sessions;
mod stored;
