//! A session as text, which opens in every language and on every machine.

use super::session::LastMove;
use super::{Level, Move, Session};
use crate::Result;
use permille_boards::match3::Match3State;
use permille_config::{Fault, LoadError, Value, save};
use permille_rng::Stream;
use permille_sim::Positions;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Saved {
    position: Value,
    luck: String,
    player_luck: String,
    /// Only when moves have just run out, since buying more plays it again.
    last_move: Option<SavedMove>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMove {
    position: Value,
    luck: String,
    cells: Move,
}

impl Session {
    /// The game so far, as versioned JSON. It holds the luck too, so reloading does not change what comes next.
    pub fn save(&self) -> String {
        let position = |state| save::to_value(&self.level.rules().store(state));
        let last = self.last.action.filter(|_| self.is_out_of_moves());
        let saved = Saved {
            position: position(&self.state),
            luck: self.world.to_string(),
            player_luck: self.own.to_string(),
            last_move: last.map(|cells| SavedMove {
                position: position(&self.last.state),
                luck: self.last.world.to_string(),
                cells,
            }),
        };
        save::seal(VERSION, saved)
    }

    /// Resumes what [`Session::save`] gave.
    ///
    /// # Errors
    /// If the save is damaged, is from a later release, or is of a level with another shape, moves or goals.
    pub fn load(level: &Level, save: impl AsRef<[u8]>) -> Result<Self> {
        let saved: Saved = save::open(VERSION, save.as_ref())?;
        let (state, world) = restore(level, &saved.position, &saved.luck)?;
        let mut this = Self::resume(level, state, world, stream(&saved.player_luck)?);
        if let Some(last) = saved.last_move {
            let (state, world) = restore(level, &last.position, &last.luck)?;
            // Under retuned pieces the move may lead elsewhere, and then it must not be played again.
            let mut again = Self::resume(level, state.clone(), world.clone(), this.own.clone());
            if again.play(last.cells).is_ok() && again.state == this.state {
                this.last = LastMove { state, world, action: Some(last.cells) };
            }
        }
        Ok(this)
    }
}

fn restore(level: &Level, position: &Value, luck: &str) -> Result<(Match3State, Stream)> {
    Ok((level.rules().restore(position).map_err(LoadError::OtherRules)?, stream(luck)?))
}

fn stream(text: &str) -> Result<Stream> {
    Ok(text.parse().map_err(|error| LoadError::Damaged(Fault::at("luck", error)))?)
}
