//! Any listed game, with its players, as something that studies can play and tune.

mod built;
mod crowds;
mod entry;
mod external;
mod games;
mod prepared;

pub(crate) use entry::GameEntry;
pub(crate) use games::Games;
pub use prepared::PreparedGame;
