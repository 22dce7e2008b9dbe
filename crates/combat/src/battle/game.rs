//! A battle as a [`Game`], and the bot that follows each fighter's list.

use super::config::Aim;
use super::turn::Condition;
use super::{Battle, BattleAction, BattleState};
use crate::fight::Tactic;
use itertools::Itertools;
use permille_config::Fault;
use permille_rng::{Chance, Stream};
use permille_sim::{Actions, Bot, DONE, Game, Legal, Mechanics, Observe, Outcome, Status, View};

/// The bot that uses the first skill of a fighter's list whose condition holds, and aims at the weakest foe.
#[derive(Clone, Copy, Debug, Default)]
pub struct Priority;

impl Bot<Battle> for Priority {
    fn choose(
        &mut self,
        view: &mut View<'_, Battle>,
        own: &mut Stream,
    ) -> Option<Legal<BattleAction>> {
        let (battle, state) = (view.game(), view.seen());
        let allowed = if view.has_ban() { Some(view.actions()) } else { None };
        let is_allowed = |skill| {
            allowed.is_none_or(|allowed| allowed.iter().any(|action| action.skill == skill))
        };
        // A condition that fails is met again when the action is played, and stops the battle there.
        battle
            .preferred(state, Tactic::Weakest, is_allowed, own)
            .ok()
            .map(Legal::vouch)
            .or_else(|| view.random_action(own))
    }
}

impl Battle {
    fn stop_at_fault(state: &mut BattleState, outcome: Result<(), Fault>) {
        if let Err(fault) = outcome {
            (state.status, state.fault) = (Status::Over(Outcome::Unfinished), Some(fault));
        }
    }

    /// The share of its hit points that a side has left, out of [`DONE`].
    fn health(&self, state: &BattleState, side: std::ops::Range<usize>) -> u32 {
        let full: i64 = self.bodies[side.clone()].iter().map(|body| body.fighter.hp()).sum();
        (state.hp[side].iter().sum::<i64>() * i64::from(DONE) / full) as u32
    }

    /// Fails if the condition of any skill that the actor could use does.
    fn check_conditions(&self, state: &BattleState) -> Result<(), Fault> {
        struct First;
        impl Chance for First {
            fn below(&mut self, _: u32) -> u32 {
                0
            }
        }
        self.preferred(state, Tactic::Weakest, |_| true, &mut First).map(drop)
    }
}

impl Game for Battle {
    type State = BattleState;
    type Action = BattleAction;

    fn start(&self, chance: &mut impl Chance) -> BattleState {
        let mut state = BattleState {
            stats: self.bodies.iter().flat_map(|body| &body.stats).cloned().collect(),
            hp: self.bodies.iter().map(|body| body.fighter.hp()).collect(),
            fighters: vec![Condition::default(); self.bodies.len()],
            timers: vec![(0, 0); self.bodies.len() * self.skills.len()],
            waiting: Vec::new(),
            actor: 0,
            round: 0,
            status: Status::Turn(0),
            fault: None,
        };
        let outcome = self.play_on(&mut state, chance);
        Self::stop_at_fault(&mut state, outcome);
        state
    }

    fn status(&self, state: &BattleState) -> Status {
        state.status
    }

    fn must_end(&self) -> bool {
        true
    }

    /// Only the round limit makes a draw.
    fn is_cut_short(&self, _: &BattleState) -> bool {
        true
    }

    fn actions(&self, state: &BattleState, out: &mut Actions<BattleAction>) {
        for skill in [None].into_iter().chain(self.usable(state).unique().map(Some)) {
            let aim = skill.map_or(Aim::Foe, |skill| self.skills[skill].aim);
            let targets = self
                .reach(state.actor, aim)
                .filter(|&body| state.hp[body] > 0)
                .take(if matches!(aim, Aim::Foe | Aim::Ally) { usize::MAX } else { 1 });
            out.extend(targets.map(|target| BattleAction {
                skill: skill.map(|skill| skill as u8),
                target: target as u8,
            }));
        }
    }

    fn advance(
        &self,
        state: &mut BattleState,
        action: Legal<BattleAction>,
        chance: &mut impl Chance,
    ) {
        let outcome = self
            .check_conditions(state)
            .and_then(|()| self.act(state, *action, chance))
            .and_then(|()| self.play_on(state, chance));
        Self::stop_at_fault(state, outcome);
    }

    /// The share of the enemies' hit points that is gone. While the battle lasts, the party's own count as much, so
    /// that a bot which looks ahead sees the worth of a heal.
    fn progress(&self, state: &BattleState) -> u32 {
        let [own, other] = self.sides(0).map(|side| self.health(state, side));
        if state.status == Status::Turn(0) { (DONE - other + own) / 2 } else { DONE - other }
    }

    fn counters(&self) -> &[&'static str] {
        &["rounds", "hpLeft", "fallen"]
    }

    fn count(&self, state: &BattleState, at: usize) -> i64 {
        let party = &state.hp[..self.party];
        [state.round.into(), party.iter().sum(), party.iter().filter(|&&hp| hp == 0).count() as i64]
            .get(at)
            .copied()
            .unwrap_or(0)
    }

    fn fault(&self, state: &BattleState) -> Option<Fault> {
        state.fault.clone()
    }

    fn show(&self, state: &BattleState) -> String {
        let stacks = |body: usize| {
            state.stats[..(body + 1) * self.width]
                .iter()
                .rev()
                .zip(self.config.statuses.iter().rev())
        };
        let fighter = |body: usize| {
            let held: String = stacks(body)
                .filter(|(count, _)| !count.is_zero())
                .map(|(_, status)| format!(" [{}]", status.name))
                .collect();
            format!("{} {}{held}", self.bodies[body].fighter.name(), state.hp[body])
        };
        let [party, enemies] = self.sides(0).map(|side| side.map(fighter).join(", "));
        format!("round {}: {party} against {enemies}", state.round)
    }

    fn show_action(&self, state: &BattleState, action: &BattleAction) -> String {
        let name = |body: usize| self.bodies.get(body).map_or("nobody", |body| body.fighter.name());
        let skill = action
            .skill
            .and_then(|skill| self.config.skills.get(usize::from(skill)))
            .map_or("attack", |skill| &skill.name);
        format!("{} uses {skill} on {}", name(state.actor), name(action.target.into()))
    }
}

impl Observe for Battle {
    type Seen<'a> = &'a BattleState;

    fn observe<'a>(&'a self, state: &'a BattleState, _: u8) -> &'a BattleState {
        state
    }
}

/// The attack and each skill are kinds of action. A situation is each side's hit points in quarters, and whose turn it is.
impl Mechanics for Battle {
    fn kinds(&self) -> Vec<String> {
        ["attack".to_owned()]
            .into_iter()
            .chain(self.config.skills.iter().map(|skill| skill.name.clone()))
            .collect()
    }

    fn kind(&self, _: &BattleState, action: &BattleAction) -> usize {
        action.skill.map_or(0, |skill| usize::from(skill) + 1)
    }

    fn abstract_state(&self, state: &BattleState) -> u64 {
        let [own, other] =
            self.sides(0).map(|side| u64::from(self.health(state, side).div_ceil(DONE / 4)));
        (state.actor as u64) << 6 | own << 3 | other
    }

    fn rules(&self) -> u32 {
        (4 + self.skills.len() + self.statuses.len()) as u32
    }
}
