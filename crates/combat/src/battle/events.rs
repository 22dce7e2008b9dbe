//! What happens in a battle, for a game to show and for replays.

use super::{Battle, BattleAction, BattleState};
use permille_rng::Chance;
use permille_sim::{Game, IllegalAction};

/// One thing that happens in a battle. Fighters, skills and statuses are given by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields' names say what they are")]
pub enum BattleEvent {
    /// The round of this number begins.
    Round(u32),
    /// A fighter comes in a wave, or is summoned.
    Entered { fighter: usize },
    /// A fighter uses a skill, or its passive works.
    Used { by: usize, skill: usize },
    /// A swing misses.
    Missed { by: usize, target: usize },
    /// A swing hits. A shield takes the first of the damage.
    Hit { by: usize, target: usize, damage: i64, is_critical: bool },
    /// Direct damage, or that of statuses.
    Hurt { target: usize, damage: i64 },
    /// Hit points are restored.
    Healed { target: usize, amount: i64 },
    /// A shield is raised.
    Shielded { target: usize, amount: i64 },
    /// A status is left or renewed.
    StatusLeft { target: usize, status: usize },
    /// A status runs out or is lifted.
    StatusEnded { target: usize, status: usize },
    /// A fighter loses its turn.
    Stunned { fighter: usize },
    /// A fighter begins one of its `phases`, counted from 1.
    Phase { fighter: usize, phase: usize },
    /// A fighter falls.
    Fell { fighter: usize },
    /// A fallen fighter is raised.
    Revived { target: usize, hp: i64 },
}

impl Battle {
    /// [`Game::start`], with all that happens before the party's first choice.
    pub fn start_with_events(&self, chance: &mut impl Chance) -> (BattleState, Vec<BattleEvent>) {
        let (mut state, mut events) = (self.opening.clone(), Vec::new());
        self.play(&mut state, None, chance, Some(&mut events));
        (state, events)
    }

    /// [`Game::apply`], with all that happens up to the party's next choice.
    ///
    /// # Errors
    /// If the battle is over, or the action is not legal now.
    pub fn apply_with_events(
        &self,
        state: &mut BattleState,
        action: BattleAction,
        chance: &mut impl Chance,
    ) -> Result<Vec<BattleEvent>, IllegalAction> {
        let (action, mut events) = (self.check(state, action)?.into_inner(), Vec::new());
        self.play(state, Some(action), chance, Some(&mut events));
        Ok(events)
    }

    /// A fighter's name, with a number after it if others share that.
    pub fn name(&self, fighter: usize) -> String {
        let bodies = self.opening.bodies.len();
        if fighter >= bodies {
            return "nobody".to_owned();
        }
        let name = &self.kind(fighter).name;
        let namesakes = |end: usize| (0..end).filter(|&body| self.kind(body).name == *name).count();
        if namesakes(bodies) > 1 {
            format!("{name} {}", namesakes(fighter + 1))
        } else {
            name.clone()
        }
    }

    /// An event in words.
    pub fn show_event(&self, event: &BattleEvent) -> String {
        let (name, status) =
            (|body| self.name(body), |status: usize| &self.config.statuses[status].name);
        match *event {
            BattleEvent::Round(round) => format!("round {round} begins"),
            BattleEvent::Entered { fighter } => format!("{} enters", name(fighter)),
            BattleEvent::Used { by, skill } if self.skills[skill].on.is_some() => {
                format!("{}'s {} is set off", name(by), self.config.skills[skill].name)
            }
            BattleEvent::Used { by, skill } => {
                format!("{} uses {}", name(by), self.config.skills[skill].name)
            }
            BattleEvent::Missed { by, target } => format!("{} misses {}", name(by), name(target)),
            BattleEvent::Hit { by, target, damage, is_critical } => {
                format!(
                    "{} hits {} for {damage}{}",
                    name(by),
                    name(target),
                    if is_critical { ", a critical" } else { "" }
                )
            }
            BattleEvent::Hurt { target, damage } => format!("{} takes {damage}", name(target)),
            BattleEvent::Healed { target, amount } => format!("{} regains {amount}", name(target)),
            BattleEvent::Shielded { target, amount } => {
                format!("{} gains a shield of {amount}", name(target))
            }
            BattleEvent::StatusLeft { target, status: at } => {
                format!("{} has {}", name(target), status(at))
            }
            BattleEvent::StatusEnded { target, status: at } => {
                format!("{} no longer has {}", name(target), status(at))
            }
            BattleEvent::Stunned { fighter } => format!("{} loses its turn", name(fighter)),
            BattleEvent::Phase { fighter, phase } => {
                format!("{} begins phase {phase}", name(fighter))
            }
            BattleEvent::Fell { fighter } => format!("{} falls", name(fighter)),
            BattleEvent::Revived { target, hp } => format!("{} rises with {hp}", name(target)),
        }
    }
}
