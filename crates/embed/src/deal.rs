//! How a game starts, and how it ends.

use permille_rng::{Purpose, Stream};
use permille_sim::Status;
use serde::Serialize;

/// Which luck a game has: that of this trial in a study with this seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    /// The study's seed.
    pub seed: u64,
    /// The trial's number.
    pub trial: u64,
}

impl Deal {
    /// The game's own luck.
    pub(crate) fn world(self) -> Stream {
        Stream::new(self.seed, Purpose::new("world"), self.trial)
    }

    /// The luck of the player in the first seat.
    pub(crate) fn player(self) -> Stream {
        Stream::new(self.seed, Purpose::new("player").numbered(0), self.trial)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// The player won.
    Win,
    /// The player lost.
    Loss,
}

impl Outcome {
    /// Of a game for one player, which has no draws.
    pub(crate) fn of(status: Status) -> Option<Self> {
        match status {
            Status::Turn(_) => None,
            Status::Over(permille_sim::Outcome::Win) => Some(Self::Win),
            Status::Over(_) => Some(Self::Loss),
        }
    }
}
