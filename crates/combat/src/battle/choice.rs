//! What a fighter may do with its turn, and what it does if it follows its list.

use super::skill::{Amounts, Cleanse, Effect};
use super::skill_config::Aim;
use super::state::Held;
use super::{Battle, BattleAction, BattleState};
use permille_config::Fault;
use permille_rng::Chance;
use permille_sim::Actions;
use serde::{Deserialize, Serialize};

/// Which foe to aim at. As a [`Bot`](permille_sim::Bot), it follows each fighter's list of skills and aims so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "FightTactic")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Tactic {
    /// Anyone standing, with equal chance.
    #[default]
    Random,
    /// Whoever has the fewest hit points left.
    #[serde(alias = "greedy")]
    Weakest,
    /// The first in the list who stands.
    Front,
}

/// For a tactic that draws nothing.
pub(super) struct NoLuck;

impl Chance for NoLuck {
    fn below(&mut self, _: u32) -> u32 {
        0
    }
}

impl Tactic {
    #[inline(always)]
    fn pick(
        self,
        mut among: impl Iterator<Item = usize> + Clone,
        hp: &[i64],
        chance: &mut impl Chance,
    ) -> Option<usize> {
        match self {
            Self::Random => among.nth(chance.below(among.clone().count() as u32) as usize),
            Self::Weakest => among.min_by_key(|&body| hp[body]),
            Self::Front => among.next(),
        }
    }
}

impl Battle {
    /// The foes who may be picked as one target: those who taunt, if any do.
    fn exposed<'a>(
        &'a self,
        state: &'a BattleState,
        user: usize,
    ) -> impl Iterator<Item = usize> + Clone + 'a {
        let taunts =
            |&body: &usize| state.held(body).iter().any(|held| self.statuses[held.status].taunt);
        let is_forced =
            self.has_taunts && state.standing(self.foes(user)).any(|body| taunts(&body));
        state.standing(self.foes(user)).filter(move |body| !is_forced || taunts(body))
    }

    #[inline(always)]
    pub(super) fn pick_foe(
        &self,
        state: &BattleState,
        user: usize,
        tactic: Tactic,
        chance: &mut impl Chance,
    ) -> Option<usize> {
        if self.has_taunts {
            return self.pick_exposed(state, user, tactic, chance);
        }
        tactic.pick(state.standing(self.foes(user)), &state.hp, chance)
    }

    #[inline(never)]
    fn pick_exposed(
        &self,
        state: &BattleState,
        user: usize,
        tactic: Tactic,
        chance: &mut impl Chance,
    ) -> Option<usize> {
        tactic.pick(self.exposed(state, user), &state.hp, chance)
    }

    /// The one with the least share of its hit points left, and the first of equals.
    pub(super) fn neediest(
        state: &BattleState,
        among: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        let share = |body: usize, other: usize| {
            i128::from(state.hp[body]) * i128::from(state.bodies[other].max_hp)
        };
        among.reduce(|best, body| if share(body, best) < share(best, body) { body } else { best })
    }

    pub(super) fn fallen<'a>(
        &self,
        state: &'a BattleState,
        user: usize,
    ) -> impl Iterator<Item = usize> + use<'a> {
        self.allies(user).filter(|&body| state.hp[body] == 0 && state.bodies[body].is_here)
    }

    /// A free place for one of the `summons` on the user's side.
    pub(super) fn free_place(
        &self,
        state: &BattleState,
        user: usize,
        summon: usize,
    ) -> Option<usize> {
        let kind = self.summoned_kind(self.side(user), summon);
        self.allies(user)
            .find(|&body| usize::from(state.bodies[body].kind) == kind && state.hp[body] == 0)
    }

    pub(super) fn lifts(&self, effect: &Effect, holder: usize, held: &Held) -> bool {
        let is_harmful = self.side(held.source.into()) != self.side(holder);
        effect.cleanse.iter().any(|cleanse| match *cleanse {
            Cleanse::Status(status) => status == held.status,
            Cleanse::Harmful => is_harmful,
            Cleanse::Helpful => !is_harmful,
            Cleanse::All => true,
        })
    }

    /// Whether a skill is off its cooldown, has uses left and can be paid for.
    #[inline(always)]
    pub(super) fn is_ready(&self, state: &BattleState, user: usize, at: usize) -> bool {
        let (skill, timer) = (&self.skills[at], state.timers[self.timer(user, at)]);
        timer.ready_at <= state.bodies[user].turns
            && skill.uses.is_none_or(|uses| timer.used < uses)
            && match &skill.fixed_costs {
                Some(costs) => {
                    costs.iter().all(|(stat, cost)| cost <= self.stat(state, user, *stat))
                }
                None => self.can_pay(state, user, &skill.costs),
            }
            && skill
                .only_summons
                .is_none_or(|summon| self.free_place(state, user, summon).is_some())
    }

    /// A cost that fails is met again when it is paid, and stops the battle there.
    fn can_pay(&self, state: &BattleState, user: usize, costs: &Amounts) -> bool {
        costs.iter().all(|(stat, cost)| {
            let own = self.stat(state, user, *stat);
            !cost.value(&self.pair(state, [user; 2], 0)).is_ok_and(|cost| cost > *own)
        })
    }

    /// The actor's skills, in its order. It has none between two swings of an attack.
    #[inline]
    fn own_skills(&self, state: &BattleState) -> &[usize] {
        if self.is_plain || state.clock.swung > 0 {
            return &[];
        }
        &self.kind(state.actor()).phases[usize::from(state.bodies[state.actor()].phase)].skills
    }

    pub(super) fn list_actions(&self, state: &BattleState, out: &mut Actions<BattleAction>) {
        let user = state.actor();
        out.extend(
            self.exposed(state, user)
                .map(|target| BattleAction { skill: None, target: target as u8 }),
        );
        for &skill in
            self.own_skills(state).iter().filter(|&&skill| self.is_ready(state, user, skill))
        {
            let action =
                |target: usize| BattleAction { skill: Some(skill as u8), target: target as u8 };
            match self.skills[skill].aim {
                Aim::Foe => out.extend(self.exposed(state, user).map(action)),
                Aim::Ally => out.extend(state.standing(self.allies(user)).map(action)),
                Aim::FallenAlly => out.extend(self.fallen(state, user).map(action)),
                aim => out.push(action(self.stand_in(state, aim))),
            }
        }
    }

    /// The target that an action names when there is no choice.
    fn stand_in(&self, state: &BattleState, aim: Aim) -> usize {
        let user = state.actor();
        let side = if aim.is_at_foes() { self.foes(user) } else { self.allies(user) };
        state.standing(side).next().filter(|_| aim != Aim::User).unwrap_or(user)
    }

    /// The first skill of the actor's list that is ready, has something to do and whose condition holds, or else an attack.
    #[inline(always)]
    pub(super) fn preferred(
        &self,
        state: &BattleState,
        tactic: Tactic,
        allowed: Option<&[Option<u8>]>,
        chance: &mut impl Chance,
    ) -> Result<BattleAction, Fault> {
        let foe = self.pick_foe(state, state.actor(), tactic, chance).unwrap_or(0);
        let attack = BattleAction { skill: None, target: foe as u8 };
        if self.is_plain {
            Ok(attack)
        } else {
            Ok(self.preferred_skill(state, foe, allowed)?.unwrap_or(attack))
        }
    }

    fn preferred_skill(
        &self,
        state: &BattleState,
        foe: usize,
        allowed: Option<&[Option<u8>]>,
    ) -> Result<Option<BattleAction>, Fault> {
        let user = state.actor();
        for &at in self.own_skills(state) {
            if !self.is_ready(state, user, at)
                || allowed.is_some_and(|allowed| !allowed.contains(&Some(at as u8)))
            {
                continue;
            }
            let skill = &self.skills[at];
            let is_of_use = |&body: &usize| {
                !skill.only_cleanses
                    || state.held(body).iter().any(|held| self.lifts(&skill.effects[0], body, held))
            };
            // A skill for allies is judged by the one who needs it most.
            let judged = match skill.aim {
                Aim::Foe | Aim::RandomFoe => Some(foe).filter(is_of_use),
                Aim::AllFoes => {
                    [foe].into_iter().chain(state.standing(self.foes(user))).find(is_of_use)
                }
                Aim::WeakestFoe => self.pick_foe(state, user, Tactic::Weakest, &mut NoLuck),
                Aim::Ally | Aim::AllAllies | Aim::WeakestAlly => {
                    Self::neediest(state, state.standing(self.allies(user)).filter(is_of_use))
                }
                Aim::FallenAlly => self.fallen(state, user).next(),
                Aim::User => Some(user).filter(is_of_use),
            };
            let Some(judged) = judged else { continue };
            if let Some(when) = &skill.when
                && when.value(&self.pair(state, [user, judged], 0))?.is_zero()
            {
                continue;
            }
            let is_chosen = matches!(skill.aim, Aim::Foe | Aim::Ally | Aim::FallenAlly);
            let target = if is_chosen { judged } else { self.stand_in(state, skill.aim) };
            return Ok(Some(BattleAction { skill: Some(at as u8), target: target as u8 }));
        }
        Ok(None)
    }
}
