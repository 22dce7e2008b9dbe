//! What a skill does to its targets.

use super::cell::{Cell, Pair};
use super::choice::{NoLuck, Tactic};
use super::skill::{Amounts, Effect};
use super::skill_config::{Aim, Trigger};
use super::state::Total;
use super::turn::Play;
use super::{Battle, BattleEvent};
use crate::fight::{MAX_AMOUNT, whole};
use permille_config::Fault;
use permille_formula::Number;
use permille_rng::Chance;
use std::ops::Range;

/// One use of a skill.
struct Use {
    user: usize,
    element: Option<usize>,
    /// The hit points that it has taken so far or, for a passive, that its event took.
    dealt: i64,
    /// Those whom its latest hit at them missed.
    missed: Vec<usize>,
}

impl<C: Chance> Play<'_, C> {
    #[inline]
    pub(super) fn roll(
        &mut self,
        cell: &Cell,
        bodies: [usize; 2],
        dealt: i64,
    ) -> Result<Number, Fault> {
        match cell.formula.constant() {
            Some(value) => Ok(value.clone()),
            None => cell.roll(&self.battle.pair(self.state, bodies, dealt), self.chance),
        }
    }

    #[inline]
    fn amount(
        &mut self,
        cell: &Option<Cell>,
        bodies: [usize; 2],
        dealt: i64,
    ) -> Result<i64, Fault> {
        cell.as_ref().map_or(Ok(0), |cell| Ok(whole(&self.roll(cell, bodies, dealt)?).max(0)))
    }

    #[inline]
    pub(super) fn amounts(
        &mut self,
        amounts: &Amounts,
        bodies: [usize; 2],
        dealt: i64,
    ) -> Result<Vec<(usize, Number)>, Fault> {
        let mut rolled = Vec::new();
        for (stat, cell) in amounts {
            rolled.push((*stat, self.roll(cell, bodies, dealt)?));
        }
        Ok(rolled)
    }

    #[inline]
    pub(super) fn holds(
        &self,
        when: &Option<Cell>,
        bodies: [usize; 2],
        dealt: i64,
    ) -> Result<bool, Fault> {
        when.as_ref().map_or(Ok(true), |when| {
            Ok(!when.value(&self.battle.pair(self.state, bodies, dealt))?.is_zero())
        })
    }

    #[inline(always)]
    pub(super) fn happens(
        &mut self,
        chance: &Option<Cell>,
        bodies: [usize; 2],
        dealt: i64,
    ) -> Result<bool, Fault> {
        let Some(cell) = chance else { return Ok(true) };
        let (hits, tries) = self.roll(cell, bodies, dealt)?.to_odds();
        Ok(self.chance.odds(hits, tries))
    }

    /// One swing, by an expression or else the built-in formula. It gives the hit points that it took, unless it missed.
    #[inline]
    pub(super) fn strike(
        &mut self,
        [user, target]: [usize; 2],
        expression: Option<&Cell>,
        element: Option<usize>,
        dealt: i64,
    ) -> Result<Option<i64>, Fault> {
        let battle = self.battle;
        let kinds = [battle.kind(user), battle.kind(target)];
        let (defense, own) = (self.state.bodies[target].defense, &mut self.state.bodies[user]);
        let Some([roll, power, critical]) =
            kinds[0].weapon.connect(&mut own.misses, [own.attack, defense], self.chance)
        else {
            self.tell(BattleEvent::Missed { by: user, target });
            return Ok(None);
        };
        let factor = battle.factor(element, kinds);
        let damage = match expression {
            Some(cell) => {
                let pair = Pair {
                    head: [roll, power, critical, dealt],
                    ..battle.pair(self.state, [user, target], 0)
                };
                kinds[0].weapon.damage(
                    cell.roll(&pair, self.chance)?,
                    critical != 0 && cell.ignores_criticals,
                    factor,
                )
            }
            None => match battle.config.formula.wound(power, defense, self.chance) {
                damage if factor.is_some() => kinds[0].weapon.damage(damage.into(), false, factor),
                damage => damage,
            },
        };
        self.tell(BattleEvent::Hit { by: user, target, damage, is_critical: critical != 0 });
        let lost = self.take(target, damage);
        if battle.side(user) != battle.side(target) {
            self.state.add(user, Total::Damage, lost);
            self.set_off(Trigger::Hit, user, target, lost);
            self.set_off(Trigger::BeingHit, target, user, lost);
        }
        self.after_loss(target, user, lost).map(|()| Some(lost))
    }

    /// Uses a skill on the fighter that was chosen or, for a passive, the other fighter in its event.
    #[inline(never)]
    pub(super) fn use_skill(
        &mut self,
        user: usize,
        at: usize,
        chosen: usize,
        dealt: i64,
    ) -> Result<(), Fault> {
        let battle = self.battle;
        let (skill, is_passive) = (&battle.skills[at], self.is_reacting);
        self.tell(BattleEvent::Used { by: user, skill: at });
        let bill = if skill.fixed_costs.is_some() {
            None
        } else {
            Some((
                self.amounts(&skill.costs, [user; 2], 0)?,
                self.amounts(&skill.gains, [user; 2], dealt)?,
            ))
        };
        let timer = &mut self.state.timers[battle.timer(user, at)];
        timer.ready_at = self.state.bodies[user].turns + skill.cooldown + u32::from(!is_passive);
        timer.used = timer.used.saturating_add(1);
        let works = is_passive || self.happens(&skill.chance, [user, chosen], 0)?;
        let mut using = Use { user, element: skill.element, dealt, missed: Vec::new() };
        // Every effect that takes the skill's own target gets the same one.
        let own = if works { self.targets(user, skill.aim, chosen) } else { 0..0 };
        'effects: for effect in skill.effects.iter().filter(|_| works) {
            for time in 0..effect.times {
                if !self.is_on() || self.state.hp[user] == 0 && skill.on != Some(Trigger::Death) {
                    break 'effects;
                }
                let is_own = effect.aim == skill.aim && (time == 0 || effect.aim != Aim::RandomFoe);
                let targets =
                    if is_own { own.clone() } else { self.targets(user, effect.aim, chosen) };
                let before = using.dealt;
                for target in targets {
                    self.apply(effect, target, before, &mut using)?;
                }
                if !is_passive {
                    self.settle()?;
                }
            }
        }
        // Last, so that the skill's formulas see the user as it was.
        match (&bill, skill.fixed_costs.as_deref()) {
            (Some((costs, gains)), _) => {
                self.change(user, costs, true)?;
                self.change(user, gains, false)
            }
            (None, None | Some([])) => Ok(()),
            (None, Some(costs)) => self.change(user, costs, true),
        }
    }

    fn summon(&mut self, body: usize) {
        self.enter(body);
        self.set_off(Trigger::Start, body, body, 0);
    }

    #[inline(always)]
    fn targets(&mut self, user: usize, aim: Aim, chosen: usize) -> Range<usize> {
        let (battle, state) = (self.battle, &*self.state);
        let is_foe = battle.side(chosen) != battle.side(user);
        let neediest = || Battle::neediest(state, state.standing(battle.allies(user)));
        let one = match aim {
            Aim::AllFoes => return battle.foes(user),
            Aim::AllAllies => return battle.allies(user),
            Aim::User => Some(user),
            Aim::Foe if is_foe => Some(chosen),
            Aim::Foe => battle.pick_foe(state, user, Tactic::Front, &mut NoLuck),
            Aim::WeakestFoe => battle.pick_foe(state, user, Tactic::Weakest, &mut NoLuck),
            Aim::RandomFoe => battle.pick_foe(state, user, Tactic::Random, self.chance),
            Aim::Ally if !is_foe && !self.is_reacting => Some(chosen),
            Aim::Ally | Aim::WeakestAlly => neediest(),
            Aim::FallenAlly => battle
                .fallen(state, user)
                .find(|&body| body == chosen)
                .or_else(|| battle.fallen(state, user).next()),
        };
        one.map_or(0..0, |body| body..body + 1)
    }

    /// One effect on one target. `dealt` is what the skill had dealt before this effect.
    #[inline]
    fn apply(
        &mut self,
        effect: &Effect,
        target: usize,
        mut dealt: i64,
        using: &mut Use,
    ) -> Result<(), Fault> {
        let (battle, user) = (self.battle, using.user);
        let (pair, is_hit) = ([user, target], effect.attack || effect.damage.is_some());
        let is_reached = match self.state.hp[target] {
            0 if effect.revive.is_some() => self.state.bodies[target].is_here,
            0 => target == user && effect.summon.is_some(),
            _ => is_hit || !using.missed.contains(&target),
        };
        if !is_reached
            || !self.holds(&effect.when, pair, dealt)?
            || !self.happens(&effect.chance, pair, dealt)?
        {
            return Ok(());
        }
        if is_hit && self.state.hp[target] > 0 {
            using.missed.retain(|&missed| missed != target);
            let Some(lost) = self.strike(
                pair,
                effect.damage.as_ref().or(battle.attack.as_ref()),
                using.element,
                dealt,
            )?
            else {
                using.missed.push(target);
                return Ok(());
            };
            (dealt, using.dealt) = (lost, (using.dealt + lost).min(MAX_AMOUNT));
        }
        if effect.direct_damage.is_some() && self.state.hp[target] > 0 {
            let damage = self.amount(&effect.direct_damage, pair, dealt)?;
            self.tell(BattleEvent::Hurt { target, damage });
            let lost = self.take(target, damage);
            if battle.side(user) != battle.side(target) {
                self.state.add(user, Total::Damage, lost);
                (dealt, using.dealt) =
                    (lost + if is_hit { dealt } else { 0 }, (using.dealt + lost).min(MAX_AMOUNT));
            }
            self.after_loss(target, user, lost)?;
        }
        if effect.revive.is_some()
            && self.state.hp[target] == 0
            && self.state.bodies[target].is_here
        {
            let hp = self.amount(&effect.revive, pair, dealt)?;
            self.revive(target, user, hp)?;
        }
        let helped = if effect.helps_user { user } else { target };
        if self.state.hp[helped] > 0 && (effect.heal.is_some() || effect.shield.is_some()) {
            let (heal, shield) = (
                self.amount(&effect.heal, pair, dealt)?,
                self.amount(&effect.shield, pair, dealt)?,
            );
            let healed = self.restore(helped, heal);
            self.state.add(user, Total::Healing, healed);
            if shield > 0 {
                let held = &mut self.state.bodies[helped].shield;
                *held = (*held + shield).min(MAX_AMOUNT);
                self.state.add(user, Total::Shielding, shield);
                self.tell(BattleEvent::Shielded { target: helped, amount: shield });
            }
        }
        if self.state.hp[target] > 0 {
            if !effect.cleanse.is_empty() {
                self.lift(target, |held| battle.lifts(effect, target, held))?;
            }
            if let Some(status) = effect.status
                && self.happens(&effect.status_chance, pair, dealt)?
            {
                self.leave_status(pair, status, dealt)?;
            }
            if !effect.gains.is_empty() {
                let gains = self.amounts(&effect.gains, pair, dealt)?;
                self.change(target, &gains, false)?;
            }
        }
        if let Some(body) =
            effect.summon.and_then(|summon| battle.free_place(self.state, user, summon))
        {
            self.summon(body);
        }
        Ok(())
    }
}
