//! The crate's tests, as one program: each further program would be compiled and linked apart.

mod curve;
mod families;
mod generate;
mod joint;
mod people;
mod players;
mod search;
mod verdicts;
