//! Each fighter of a roster against each other, from both sides.

use crate::battle::{Battle, Tactic, moved};
use crate::fight::{Effort, Fighter};
use permille_config::{Fault, lists};
use permille_dice::Fraction;
use serde::{Deserialize, Serialize};

crate::with_battle_rules! {
    /// Fighters who meet one against one.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "Roster"))]
    pub struct RosterConfig {
        /// The roster.
        pub(crate) fighters: Vec<Fighter>,
    }
}

/// A checked roster.
#[derive(Clone, Debug)]
pub struct Roster(RosterConfig);

impl Roster {
    /// Checks the config.
    ///
    /// # Errors
    /// If there are not 2 to 100 fighters with names of their own, or as [`Battle::new`].
    pub fn new(config: RosterConfig) -> Result<Self, Fault> {
        let count = config.fighters.len();
        lists::count("fighters", count, 2..=100)?;
        lists::names("fighters", config.fighters.iter().map(|fighter| &fighter.name), 100)?;
        let mut this = Self(config);
        (0..count).try_for_each(|at| this.battle(at, (at + 1) % count).map(drop))?;
        this.0.fighters.iter_mut().for_each(|fighter| fighter.complete(&this.0.stats));
        Ok(this)
    }

    /// The config with its defaults filled in.
    pub fn config(&self) -> &RosterConfig {
        &self.0
    }

    /// The fighters' names.
    pub fn names(&self) -> Vec<&str> {
        self.0.fighters.iter().map(Fighter::name).collect()
    }

    /// The battle of one fighter, as the party, against another. Running out of time is a draw, whatever the rules say.
    ///
    /// # Errors
    /// As [`Battle::new`]. The fault's path is into the roster.
    pub fn battle(&self, first: usize, second: usize) -> Result<Battle, Fault> {
        let [party, enemies] = [first, second].map(|at| vec![self.0.fighters[at].clone()]);
        let mut config =
            self.0.battle(party, enemies).with_enemies(Tactic::Front, false, Vec::new());
        config.round_limit_loses = false;
        Battle::new(config).map_err(|fault| {
            moved(
                fault,
                &[
                    ("party.0", &format!("fighters.{first}")),
                    ("enemies.0", &format!("fighters.{second}")),
                ],
            )
        })
    }

    /// Whether the round limit is a rule of the game, so that it cuts nothing short.
    pub fn is_timed(&self) -> bool {
        self.0.round_limit_loses
    }

    /// Each of two fighters' exact chance against the other, over both sides, if that is quick to work out
    /// and no limit cuts their battles short.
    pub fn exact(&self, one: usize, other: usize) -> Option<[Fraction; 2]> {
        // Tuning asks this of every pair at every setting, and building a battle is most of a short measurement.
        if [one, other].iter().any(|&at| !self.0.fighters[at].skills.is_empty()) {
            return None;
        }
        let wins = |first, second| {
            let battle = self.battle(first, second).ok()?;
            let wins = battle.odds(Effort::Quick).ok()?.wins;
            let may_be_cut_short = battle.round_limit().is_some() && !self.is_timed();
            (!may_be_cut_short || wins[0].complement() == wins[1]).then_some(wins)
        };
        let (leading, following) = (wins(one, other)?, wins(other, one)?);
        Some([0, 1].map(|side| (&leading[side] + &following[1 - side]) / &2.into()))
    }
}
