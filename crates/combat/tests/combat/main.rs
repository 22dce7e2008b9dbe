//! The crate's tests, as one program: each further program would be compiled and linked apart.

mod banners;
mod battle;
mod character;
mod deck;
mod expressions;
mod fight;
mod loot;
mod matchups;
mod skirmish;
