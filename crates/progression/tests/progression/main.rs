//! The crate's tests, as one program: each further program would be compiled and linked apart.

mod bottlenecks;
mod economies;
mod examples;
mod twin;
