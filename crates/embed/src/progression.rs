//! Energy, currencies and rewards, for one player of a live game.

use crate::chance::Stream;
use crate::{Document, Result};
use permille_config::unknown;
use permille_progression::ProgressionState;
use serde::Serialize;

/// The checked rules of a progression.
#[derive(Clone, Debug)]
pub struct Progression(permille_progression::Progression);

impl Progression {
    /// Reads what a study has under `game.progression`.
    ///
    /// # Errors
    /// If a key or a formula is wrong.
    #[inline]
    pub fn new(config: &Document) -> Result<Self> {
        Ok(Self(config.read(permille_progression::Progression::new)?))
    }

    /// The names of the resources, in order.
    pub fn resources(&self) -> Vec<String> {
        self.0.resources().into_iter().map(str::to_owned).collect()
    }

    /// The names of the actions, in order.
    pub fn actions(&self) -> Vec<String> {
        self.0.actions().into_iter().map(str::to_owned).collect()
    }
}

/// A copy of what a player has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlayerView {
    /// Each resource, in order.
    pub resources: Vec<Holding>,
    /// The names of the actions that can be taken now.
    pub available: Vec<String>,
    /// The time since the start.
    pub seconds: u64,
    /// The day, from 1.
    pub day: u64,
    /// The day on which each milestone was first reached, if it has been.
    pub milestones: Vec<Option<u32>>,
    /// Whether the goal has held.
    pub has_won: bool,
}

/// How much there is of one resource.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Holding {
    /// The resource's name.
    pub name: String,
    /// How much.
    pub amount: i64,
}

/// One player's holdings and timers. What is refused changes neither them nor the stream.
#[derive(Clone, Debug)]
pub struct Player {
    rules: permille_progression::Progression,
    state: ProgressionState,
}

impl Player {
    /// A player at the start.
    pub fn new(rules: &Progression) -> Self {
        Self { rules: rules.0.clone(), state: rules.0.new_player() }
    }

    /// The player as they were saved. The rules may have been retuned.
    ///
    /// # Errors
    /// If the save is damaged or newer, or holds something that these rules do not have.
    #[inline]
    pub fn load(rules: &Progression, save: &str) -> Result<Self> {
        Ok(Self { rules: rules.0.clone(), state: rules.0.load(save)? })
    }

    /// The player as versioned JSON.
    pub fn save(&self) -> String {
        self.rules.save(&self.state)
    }

    /// A copy of what they have.
    pub fn view(&self) -> PlayerView {
        let holding = |(name, &amount): (&str, &i64)| Holding { name: name.to_owned(), amount };
        let available = self.rules.actions().into_iter().filter(|name| self.check(name).is_ok());
        PlayerView {
            resources: self
                .rules
                .resources()
                .into_iter()
                .zip(self.state.amounts())
                .map(holding)
                .collect(),
            available: available.map(str::to_owned).collect(),
            seconds: self.state.seconds(),
            day: self.state.day(),
            milestones: self.state.milestones().collect(),
            has_won: self.state.has_won(),
        }
    }

    /// How much they have of a resource.
    ///
    /// # Errors
    /// If there is no such resource.
    pub fn amount(&self, resource: &str) -> Result<i64> {
        let amount = self.rules.amount(&self.state, resource);
        amount.ok_or_else(|| unknown("resource", resource, &self.rules.resources()).into())
    }

    /// Finds out whether an action can be taken now.
    ///
    /// # Errors
    /// With the reason why not: `CannotAfford`, `NotReady` or `Locked`, or `Invalid` if there is no such action.
    pub fn check(&self, action: &str) -> Result<()> {
        Ok(self.rules.can_take(&self.state, action)?)
    }

    /// Takes an action, and says whether its `chance` came up.
    ///
    /// # Errors
    /// As for [`Player::check`], or if one of its formulas fails.
    pub fn take(&mut self, action: &str, stream: &mut Stream) -> Result<bool> {
        tentatively(stream, |luck| Ok(self.rules.take(&mut self.state, action, luck)?))
    }

    /// Gives an amount of a resource, or openings of a loot table or a banner, as after a purchase.
    ///
    /// # Errors
    /// If nothing has that name, or the amount is past its limit.
    pub fn give(&mut self, prize: &str, amount: i64, stream: &mut Stream) -> Result<()> {
        tentatively(stream, |luck| Ok(self.rules.give(&mut self.state, prize, amount, luck)?))
    }

    /// Lets time pass. Resources regain, and rewards that fall due are paid.
    ///
    /// # Errors
    /// If a formula fails, or a resource passes its limit.
    pub fn wait(&mut self, seconds: u64, stream: &mut Stream) -> Result<()> {
        tentatively(stream, |luck| Ok(self.rules.wait(&mut self.state, seconds, luck)?))
    }
}

fn tentatively<T>(stream: &mut Stream, work: impl FnOnce(&mut Stream) -> Result<T>) -> Result<T> {
    let mut ahead = stream.clone();
    work(&mut ahead).inspect(|_| *stream = ahead)
}
