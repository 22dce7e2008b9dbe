//! Any listed game, with its players, as something that studies can play and tune.

mod amount;
mod arena;
mod batch;
mod external;
mod knobs;
mod measured;
mod probe;
mod setup;
mod tuned;
mod units;

pub(crate) use amount::{Amount, is_permille};
pub(crate) use arena::{GameEntry, Playable};
pub use batch::Batch;
pub(crate) use batch::Prepared;
pub(crate) use external::EXTERNAL;
pub(crate) use knobs::{KnobKeys, PathKnobs};
pub(crate) use measured::{
    exact_json, floor_permille, measure_json, measured_json, pass_text, unplayed_json,
};
pub(crate) use probe::Probe;
pub(crate) use setup::{GameKeys, PlayerKeys, Retry, Setup, TurnLimit};
pub(crate) use tuned::Tuned;
pub(crate) use units::Unit;
