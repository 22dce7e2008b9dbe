//! The crate's tests, as one program: each further program would be compiled and linked apart.

mod battle;
mod character;
mod deck;
mod examples;
mod expressions;
mod fight;

mod matchups;
mod saves;
mod skirmish;
mod triggers;
mod twin;
