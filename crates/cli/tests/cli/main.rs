//! The crate's tests, as one program: each further program would be compiled and linked apart.

mod boards;
mod cases;
mod common;
mod conformance;
mod crossword;
mod crowd;
mod dice;
mod external;
mod gate;
mod generate;
mod idle;
mod intent;
#[path = "../../../../xtask/bench/src/level_features.rs"]
mod level_features;
mod levels;
mod live;
mod logs;
mod outputs;
mod people;
mod proposers;
mod recipe;
mod run;
mod safety;
mod slips;
mod stored;
mod tables;
mod verdicts;
mod words;
