//! Hit points, statuses and stats, as they change.

use super::BattleEvent;
use super::skill_config::{Stacking, Trigger};
use super::state::{Body, Held, Timer, Total};
use super::turn::Play;
use crate::fight::{MAX_AMOUNT, whole};
use permille_config::Fault;
use permille_formula::Number;
use permille_math::Permille;
use permille_rng::Chance;

#[inline]
pub(super) fn is_below(hp: i64, most: i64, share: Permille) -> bool {
    let (part, whole) = share.fraction();
    i128::from(hp) * i128::from(whole) < i128::from(most) * i128::from(part)
}

impl<C: Chance> Play<'_, C> {
    /// Does damage, of which a shield takes the first, and gives the hit points that were lost.
    #[inline]
    pub(super) fn take(&mut self, body: usize, damage: i64) -> i64 {
        let shield = &mut self.state.bodies[body].shield;
        let absorbed = damage.min(*shield);
        *shield -= absorbed;
        let lost = self.state.hp[body].min(damage - absorbed);
        self.state.hp[body] -= lost;
        self.state.add(body, Total::Taken, lost);
        lost
    }

    /// Heals one who stands, and gives the hit points that were gained.
    pub(super) fn restore(&mut self, body: usize, amount: i64) -> i64 {
        let gained = amount.min(self.state.bodies[body].max_hp - self.state.hp[body]);
        self.state.hp[body] += gained;
        if gained > 0 {
            self.tell(BattleEvent::Healed { target: body, amount: gained });
        }
        gained
    }

    /// What a loss of hit points leads to: phases, passives and a fall.
    #[inline(always)]
    pub(super) fn after_loss(&mut self, body: usize, cause: usize, lost: i64) -> Result<(), Fault> {
        if !self.battle.is_plain {
            if self.due_phase(body).is_some() {
                self.begin_phases(body)?;
            }
            self.set_off(Trigger::LowHp, body, body, lost);
        }
        if self.state.hp[body] == 0 {
            self.fall(body, cause, lost);
        }
        Ok(())
    }

    #[inline(never)]
    fn fall(&mut self, body: usize, cause: usize, lost: i64) {
        let battle = self.battle;
        self.state.standing[battle.side(body)] -= 1;
        self.state.add(body, Total::Deaths, 1);
        // A summoned fighter leaves nothing to revive.
        self.state.bodies[body].is_here = battle.kind(body).wave.is_some();
        self.has_news = true;
        self.tell(BattleEvent::Fell { fighter: body });
        if battle.triggers != 0 {
            self.set_off(Trigger::Death, body, cause, lost);
            if battle.side(cause) != battle.side(body) {
                self.set_off(Trigger::Kill, cause, body, lost);
            }
            for ally in battle.allies(body) {
                if self.state.hp[ally] > 0 {
                    self.set_off(Trigger::AllyDeath, ally, body, lost);
                }
            }
        }
    }

    /// The number of a fighter's next phase, if its hit points are low enough for that.
    #[inline(always)]
    fn due_phase(&self, body: usize) -> Option<u8> {
        let own = &self.state.bodies[body];
        let phase = self.battle.kind(body).phases.get(usize::from(own.phase) + 1)?;
        is_below(self.state.hp[body], own.max_hp, phase.below).then_some(own.phase + 1)
    }

    #[inline(never)]
    fn begin_phases(&mut self, body: usize) -> Result<(), Fault> {
        let battle = self.battle;
        while let Some(number) = self.due_phase(body) {
            let (phase, hp) = (&battle.kind(body).phases[usize::from(number)], self.state.hp[body]);
            self.state.bodies[body].phase = number;
            if hp > 0 {
                self.tell(BattleEvent::Phase { fighter: body, phase: number.into() });
            }
            // Statuses are lifted meanwhile, so that what they change is given back when they end.
            let held = std::mem::take(&mut self.state.held[body]);
            held.iter().try_for_each(|held| self.change(body, &held.changes, true))?;
            for (stat, value) in self.amounts(&phase.stats, [body; 2], 0)? {
                battle.set_stat(self.state, body, stat, value);
            }
            held.iter().try_for_each(|held| self.change(body, &held.changes, false))?;
            self.state.held[body] = held;
            self.state.hp[body] = hp.min(self.state.bodies[body].max_hp);
        }
        Ok(())
    }

    /// Raises a fallen fighter, with no status or shield.
    pub(super) fn revive(&mut self, body: usize, by: usize, hp: i64) -> Result<(), Fault> {
        self.lift(body, |_| true)?;
        let own = &mut self.state.bodies[body];
        let hp = hp.clamp(1, own.max_hp);
        (own.shield, own.gauge, self.state.hp[body]) = (0, 0, hp);
        self.state.standing[self.battle.side(body)] += 1;
        self.state.add(by, Total::Healing, hp);
        self.tell(BattleEvent::Revived { target: body, hp });
        Ok(())
    }

    /// Brings a fighter of a wave, or a summoned one, onto the field afresh.
    pub(super) fn enter(&mut self, body: usize) {
        let (battle, state) = (self.battle, &mut *self.state);
        let Body { totals, ends_statuses, .. } = state.bodies[body];
        state.bodies[body] =
            Body { is_here: true, totals, ends_statuses, ..battle.kind(body).fresh };
        state.hp[body] = battle.kind(body).hp;
        state.standing[battle.side(body)] += 1;
        let row = body * battle.width..(body + 1) * battle.width;
        state.stats[row.clone()].clone_from_slice(&battle.opening.stats[row]);
        state.clock.is_stale |= battle.width > 0;
        if !battle.is_plain {
            state.held[body].clear();
            for timer in &mut state.timers[battle.timer(body, 0)..battle.timer(body + 1, 0)] {
                *timer = Timer { is_in_chain: timer.is_in_chain, ..Timer::default() };
            }
        }
        self.tell(BattleEvent::Entered { fighter: body });
    }

    /// Adds amounts to a fighter's stats, or takes them away.
    #[inline]
    pub(super) fn change(
        &mut self,
        body: usize,
        amounts: &[(usize, Number)],
        is_taken: bool,
    ) -> Result<(), Fault> {
        for (stat, amount) in amounts {
            let value = self.battle.stat(self.state, body, *stat);
            let Some(value) =
                (if is_taken { value.checked_sub(amount) } else { value.checked_add(amount) })
            else {
                let kind = self.battle.kind(body);
                return Err(Fault::at(
                    &kind.path,
                    format_args!("a stat of `{}` overflows", kind.name),
                ));
            };
            self.battle.set_stat(self.state, body, *stat, value.in_lowest_terms());
            self.state.hp[body] = self.state.hp[body].min(self.state.bodies[body].max_hp);
        }
        Ok(())
    }

    /// Ends those of a fighter's statuses that pass a test.
    #[inline]
    pub(super) fn lift(&mut self, body: usize, test: impl Fn(&Held) -> bool) -> Result<(), Fault> {
        while let Some(at) = self.state.held[body].iter().position(&test) {
            self.end_status(body, at)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn end_status(&mut self, body: usize, at: usize) -> Result<(), Fault> {
        let held = self.state.held[body].remove(at);
        self.change(body, &held.changes, true)?;
        if self.state.hp[body] > 0 {
            self.tell(BattleEvent::StatusEnded { target: body, status: held.status });
        }
        Ok(())
    }

    /// Ends the spent statuses that were left in this fighter's turn, so that each has lasted whole rounds.
    pub(super) fn end_statuses(&mut self, actor: u8) -> Result<(), Fault> {
        for body in 0..self.state.held.len() {
            self.lift(body, |held| held.turns == 0 && held.ends_with == actor)?;
        }
        Ok(())
    }

    /// Lets a fighter's statuses act at the start of its turn, and says whether it is stunned.
    pub(super) fn tick_statuses(&mut self, body: usize) -> Result<bool, Fault> {
        self.lift(body, |held| held.turns == 0)?;
        let (battle, state) = (self.battle, &mut *self.state);
        let (mut damage, mut is_stunned) = (0_i64, false);
        for held in &mut state.held[body] {
            held.turns -= 1;
            damage = (damage + held.damage).clamp(-MAX_AMOUNT, MAX_AMOUNT);
            is_stunned |= battle.statuses[held.status].stun;
            if let (0, Some(timer)) =
                (held.turns, state.bodies.get_mut(usize::from(held.ends_with)))
            {
                timer.ends_statuses = true;
            }
        }
        if damage == 0 {
            return Ok(is_stunned);
        } else if damage > 0 {
            self.tell(BattleEvent::Hurt { target: body, damage });
        }
        let changed =
            if damage > 0 { self.take(body, damage) } else { self.restore(body, -damage) };
        // Those who left the statuses share the credit, oldest first.
        let (mut left, mut cause) = (changed, body);
        for at in 0..self.state.held[body].len() {
            let Held { damage: own, source, .. } = self.state.held[body][at];
            let (share, source) = ((own * damage.signum()).clamp(0, left), usize::from(source));
            if share > 0 && (damage < 0 || battle.side(source) != battle.side(body)) {
                self.state.add(
                    source,
                    if damage > 0 { Total::Damage } else { Total::Healing },
                    share,
                );
                cause = source;
            }
            left -= share;
        }
        if damage > 0 {
            self.after_loss(body, cause, changed)?;
        }
        Ok(is_stunned)
    }

    pub(super) fn leave_status(
        &mut self,
        [user, target]: [usize; 2],
        at: usize,
        dealt: i64,
    ) -> Result<(), Fault> {
        let (status, ends_with, hp) =
            (&self.battle.statuses[at], self.state.clock.actor, self.state.hp[target]);
        let held = &mut self.state.held[target];
        if let Some(oldest) = held.iter().position(|held| held.status == at) {
            match status.stacking {
                Stacking::Ignore => return Ok(()),
                Stacking::Extend => {
                    held[oldest].turns = held[oldest].turns.saturating_add(status.turns);
                    self.tell(BattleEvent::StatusLeft { target, status: at });
                    return Ok(());
                }
                Stacking::Stack
                    if held.iter().filter(|held| held.status == at).count() < status.max_stacks => {
                }
                Stacking::Stack | Stacking::Refresh => {
                    let replaced = held.remove(oldest);
                    self.change(target, &replaced.changes, true)?;
                }
            }
        }
        let damage = status
            .damage
            .as_ref()
            .map(|cell| self.roll(cell, [user, target], dealt))
            .transpose()?;
        let changes = self.amounts(&status.changes, [user, target], dealt)?;
        self.change(target, &changes, false)?;
        // Renewing a status that raises the most hit points takes none away.
        self.state.hp[target] = hp.min(self.state.bodies[target].max_hp);
        let damage = damage.as_ref().map_or(0, whole);
        self.state.held[target].push(Held {
            status: at,
            turns: status.turns,
            damage,
            changes,
            source: user as u8,
            ends_with,
        });
        self.tell(BattleEvent::StatusLeft { target, status: at });
        Ok(())
    }
}
