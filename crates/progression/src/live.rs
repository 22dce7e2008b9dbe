//! The calls of a game that runs the rules as it is played. One that fails changes nothing.

use crate::rules::Prize;
use crate::turn::{Obstacle, Turn};
use crate::{Flow, Progression, ProgressionState};
use permille_config::Fault;
use permille_sim::rng::Chance;
use std::fmt;

/// A thousand years, so that no sum of times overflows.
pub(crate) const MAX_SECONDS: u64 = 1000 * 365 * crate::DAY;

/// Why something was not done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing has this name.
    Unknown(String),
    /// The action has been taken as often as a day allows.
    DailyLimit,
    /// Its timer has this many seconds to run.
    NotReady(u64),
    /// Its `when` does not hold.
    Condition,
    /// There is too little of this resource.
    CannotAfford(String),
    /// A formula failed, or a number passed its limit.
    Rules(Fault),
}

impl Refusal {
    /// Its kind, in the terms that every genre shares.
    pub fn kind(&self) -> permille_config::FaultKind {
        use permille_config::FaultKind;
        match self {
            Self::Unknown(_) | Self::Rules(_) => FaultKind::Invalid,
            Self::DailyLimit | Self::NotReady(_) => FaultKind::NotReady,
            Self::Condition => FaultKind::Locked,
            Self::CannotAfford(_) => FaultKind::CannotAfford,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(name) => write!(f, "nothing is called `{name}`"),
            Self::DailyLimit => f.write_str("that cannot be done again today"),
            Self::NotReady(seconds) => write!(f, "that is not ready for {seconds} s"),
            Self::Condition => f.write_str("the condition for that does not hold"),
            Self::CannotAfford(resource) => write!(f, "there is not enough `{resource}`"),
            Self::Rules(fault) => fault.fmt(f),
        }
    }
}

impl std::error::Error for Refusal {}

impl Progression {
    fn change<C: Chance, T>(
        &self,
        player: &mut ProgressionState,
        chance: &mut C,
        work: impl FnOnce(&mut Turn<'_, C>) -> Result<T, Fault>,
    ) -> Result<T, Refusal> {
        let mut state = player.clone();
        let done = work(&mut Turn::new(&self.0, &mut state, chance)).map_err(Refusal::Rules)?;
        *player = state;
        Ok(done)
    }

    /// How much a player has of a resource.
    pub fn amount(&self, player: &ProgressionState, resource: &str) -> Option<i64> {
        player.amounts().get(self.0.resources.iter().position(|own| own.name == resource)?).copied()
    }

    fn possible(&self, player: &ProgressionState, action: &str) -> Result<usize, Refusal> {
        let at = self
            .0
            .actions
            .iter()
            .position(|own| own.name == action)
            .ok_or_else(|| Refusal::Unknown(action.to_owned()))?;
        Err(match self.0.obstacle(player, at).map_err(Refusal::Rules)? {
            None => return Ok(at),
            Some(Obstacle::DailyLimit) => Refusal::DailyLimit,
            Some(Obstacle::NotReady) => {
                Refusal::NotReady(player.timers[at].ready_at - player.seconds)
            }
            Some(Obstacle::Condition) => Refusal::Condition,
            Some(Obstacle::Lacks(resource)) => {
                Refusal::CannotAfford(self.0.resources[resource].name.clone())
            }
        })
    }

    /// Whether an action can be taken now.
    ///
    /// # Errors
    /// With the reason why not.
    pub fn can_take(&self, player: &ProgressionState, action: &str) -> Result<(), Refusal> {
        self.possible(player, action).map(drop)
    }

    /// Takes an action, and says whether its `chance` came up.
    ///
    /// # Errors
    /// If it cannot be taken now, or one of its formulas fails.
    pub fn take(
        &self,
        player: &mut ProgressionState,
        action: &str,
        chance: &mut impl Chance,
    ) -> Result<bool, Refusal> {
        let at = self.possible(player, action)?;
        self.change(player, chance, |turn| turn.take(at))
    }

    /// Gives an amount of a resource, or up to 1000 openings of a loot table or banner, as after a purchase.
    ///
    /// # Errors
    /// If nothing has that name, or the amount is past its limit.
    pub fn give(
        &self,
        player: &mut ProgressionState,
        prize: &str,
        amount: i64,
        chance: &mut impl Chance,
    ) -> Result<(), Refusal> {
        let index = self
            .0
            .names
            .prizes
            .iter()
            .position(|own| own == prize)
            .ok_or_else(|| Refusal::Unknown(prize.to_owned()))?;
        let prize = self.0.names.prize(index);
        if !matches!(prize, Prize::Resource(_)) && amount > 1000 {
            return Err(Refusal::Rules(Fault::new("a reward has 0 to 1000 openings")));
        }
        self.change(player, chance, |turn| {
            turn.grant_amounts(Flow::Gift, &[(prize, amount)])
                .and_then(|()| turn.rules.judge(turn.state))
        })
    }

    /// Lets time pass. Resources regain, and rewards that fall due are paid, with `chance` for any loot among them.
    ///
    /// # Errors
    /// If a formula fails, or a resource passes its limit.
    pub fn wait(
        &self,
        player: &mut ProgressionState,
        seconds: u64,
        chance: &mut impl Chance,
    ) -> Result<(), Refusal> {
        let until = player.seconds.saturating_add(seconds).min(MAX_SECONDS);
        self.change(player, chance, |turn| turn.wait_until(until))
    }
}
