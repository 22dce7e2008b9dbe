//! Each fighter of a roster against each other, from both sides.

use crate::battle::{Battle, BattleConfig, Priority, SkillConfig, StatusConfig};
use crate::check;
use crate::fight::{Damage, Duel, DuelConfig, Effort, Fighter, Tactic};
use permille_config::{Fault, Int, Within};
use permille_dice::Fraction;
use permille_sim::{Measure, ModelError, Player, Simulation, StandardBot};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Fighters who meet one against one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Roster"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RosterConfig {
    /// How a plain attack does damage.
    #[serde(default)]
    pub(crate) formula: Damage,
    /// What fighters can do besides attack, as in a battle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) skills: Vec<SkillConfig>,
    /// What skills can leave on a fighter.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) statuses: Vec<StatusConfig>,
    /// The roster.
    pub(crate) fighters: Vec<Fighter>,
    /// The rounds after which a battle is a draw, which is half a win for each.
    #[serde(default)]
    pub(crate) round_limit: Int<1, 10_000, 100>,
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
        check::count("fighters", config.fighters.len(), 2..=100)?;
        check::names("fighters", config.fighters.iter().map(|fighter| &fighter.name), 100)?;
        let this = Self(config);
        (0..this.0.fighters.len()).try_for_each(|at| this.battle(at, at).map(drop))?;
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

    fn battle(&self, first: usize, second: usize) -> Result<Battle, Fault> {
        let RosterConfig { formula, skills, statuses, fighters, round_limit } = &self.0;
        let [party, enemies] = [first, second].map(|at| vec![fighters[at].clone()]);
        let config = BattleConfig {
            formula: formula.clone(),
            skills: skills.clone(),
            statuses: statuses.clone(),
            party,
            enemies,
            enemy_tactic: Tactic::Front,
            ambushed: false,
            round_limit: *round_limit,
            round_limit_loses: false,
        };
        Battle::knowing(config, fighters).map_err(|fault| {
            let path = fault.path();
            let own = [("party.0", first), ("enemies.0", second)]
                .into_iter()
                .find_map(|(side, at)| Some((path.strip_prefix(side)?, at)));
            own.map_or(fault.clone(), |(rest, at)| {
                fault.detached().within(rest).within(at).within("fighters")
            })
        })
    }

    /// One fighter's exact chance against another, over both orders of striking, if neither needs a battle and the
    /// duel is quick to work out.
    pub fn exact(&self, one: usize, other: usize) -> Option<Fraction> {
        let pair = [one, other].map(|at| &self.0.fighters[at]);
        if pair.iter().any(|fighter| fighter.stat_names().any(|name| name == "speed")) {
            return None;
        }
        let lead = |first: usize| {
            let odds = Duel::new(DuelConfig::new(
                self.0.formula.clone(),
                [first, 1 - first].map(|side| pair[side].clone()),
            ))
            .ok()?
            .odds(Effort::Quick)
            .ok()?;
            Some(&odds.wins[first] - &odds.wins[1 - first])
        };
        Some((lead(0)? + &lead(1)? + &2.into()) / &4.into())
    }

    /// One fighter's rate against another, from playing each trial from both sides. A draw is half a win.
    ///
    /// # Errors
    /// If a formula fails.
    pub fn play(
        &self,
        one: usize,
        other: usize,
        seed: u64,
        trials: Range<u64>,
    ) -> Result<Measure, ModelError> {
        self.play_counting(one, other, seed, trials).map(|(rate, _)| rate)
    }

    /// [`play`](Self::play), with the number of battles that the round limit cut short.
    ///
    /// # Errors
    /// If a formula fails.
    pub fn play_counting(
        &self,
        one: usize,
        other: usize,
        seed: u64,
        trials: Range<u64>,
    ) -> Result<(Measure, u64), ModelError> {
        let count = trials.end - trials.start;
        let (mut halves, mut cut_short) = (2 * count, 0);
        // Each side has luck of its own, so that the two results are independent.
        for (first, second, seed) in [(one, other, seed), (other, one, !seed)] {
            let simulation = Simulation::new(
                self.battle(first, second)?,
                [Player::new(StandardBot::Greedy(Priority))],
                seed,
            )?;
            let tally = Battle::run_trials(&simulation, trials.clone())?;
            let (won, lost) = if first == one {
                (tally.wins(), tally.losses())
            } else {
                (tally.losses(), tally.wins())
            };
            halves = halves + won - lost;
            cut_short += tally.cut_short();
        }
        Ok((Measure::rate(halves / 2, 2 * count), cut_short))
    }
}
