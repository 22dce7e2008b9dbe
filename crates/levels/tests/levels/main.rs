//! The crate's tests, as one program: each further program would be compiled and linked apart.

mod adapt;
mod check;
mod common;
mod examples;
mod files;
