//! The crate's tests, as one program: each further program would be compiled and linked apart.

mod builders;
mod campaigns;
mod combat;
mod common;
mod economies;
mod embedding;
mod fights;
mod idle;
mod playability;
mod sheets;
mod studies;
mod versions;
