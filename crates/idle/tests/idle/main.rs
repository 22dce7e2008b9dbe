//! The crate's tests, as one program: each further program would be compiled and linked apart.

mod classics;
mod common;
mod examples;
mod meters;
mod numbers;
mod play;
mod prices;
mod run;
mod runway;
