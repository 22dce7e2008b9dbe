//! The crate's tests, as one program: each further program would be compiled and linked apart.

mod common;
mod crossword;
mod examples;
mod guess;
mod lists;
mod small_games;
mod tiles;
